const anyOf = (choices: string) => `(?:${choices.trim().split(/,\s+/).join('|')})`;
const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`, 'iu');
const within = (pattern: string): RegExp => new RegExp(`(?<!\\p{L})${pattern}(?!\\p{L})`, 'iu');

const WORDS = anyOf(
  'words, palabras, mots, w(?:ö|oe)rter, palavras, parole, woorden, слова?, λέξεις, s[łl]owa',
);
const BEFORE_WORDS =
  anyOf(`the, these, those, all, of, your, my, our, here, are, following, list, hidden, search,
  target, spelling, sight, key, bonus, secret, extra, vocabulary, find, can, you, look, for, \\d+, lista, liste, de,
  des, du, las, les, estas, ces, busca, encuentra, trouvez?, gesuchte, versteckte, finde, die, список, найди(?:те)?`);
const AFTER_WORDS =
  anyOf(`to, find, be, search, for, look, list, bank, used, hidden, below, are, in, the, this, puzzle,
  grid, a, à, para, por, da, buscar, encontrar, ocultas, escondidas, trouver, chercher, cachés, trovare, для, поиска`);

const WORDS_HEADING = whole(
  `(?:${BEFORE_WORDS} ){0,6}${WORDS}(?: ${AFTER_WORDS}){0,5}|` +
    anyOf(`word[ _-]?(?:list|bank|box), (?:spelling|vocab|vocabulary|search) (?:list|terms), vocabulary, vocab, spellings, targets, clues,
      find(?: these)?, to find, search for, word, terms, keywords, wortliste, vocabulario, vocabulaire`),
);

export const ANSWERS_HEADING = whole(
  `(?:[\\p{L}\\d' ]{0,40} )?${anyOf(`answer ?(?:key|sheet|grid), answers, solutions?, solved(?: puzzle| grid)?,
    soluci[oó]n(?:es)?, respuestas, corrigé, réponses, lösung(?:en)?, soluzione, oplossing, gabarito, ответы, решение,
    words found, found words, word (?:locations|positions)`)}(?: key| grid| (?:for|to) .{1,40})?|answer|key`,
);

const GRID_HEADING = whole(
  `(?:the |letter |puzzle |game )?${anyOf(`grid, board, puzzle, letters, matrix, rows, tablero, grille, gitter`)}`,
);

/** Says what kind of page this is, and so marks its title. */
export const TITLE_WORDS = within(
  anyOf(`word ?(?:search|find|hunt|list)(?:es)?, boggle, week of, sopa de letras, mots (?:mêlés|meles|cachés), caça.palavras,
    buchstabensalat, suchsel, филворд, (?:week|wk|unit|lesson|chapter|grade|year|list|level|puzzle|set|group|term|day|part|stage|phase|module|semana|unidad|semaine|lektion)s? ?#?(?:\\d+|one|two|three|four|five|six|[a-f](?![ '])),
    \\p{L}+ (?:words|vocabulary|spellings|list), (?:spelling|vocabulary) \\p{L}+`),
);

const TITLE_LABEL = whole(
  anyOf('title, theme, topic, category, t[ií]tulo, tema, titre, thème, titel, thema'),
);

const FACT_LABEL = whole(
  anyOf(`(?:student |your |first |last )?name, date, class, period, teacher, grade, score, time, author, by, source,
    (?:grid |board |puzzle )?(?:size|dimensions), rows, columns, cols, width, height, level, difficulty, seed, page,
    (?:created|generated|exported|made|printed)(?: \\p{L}+)?, instructions?, directions?, description, notes?, hint,
    tip, rules?, language, (?:total|number)(?: \\p{L}+){0,3}, (?:hidden|secret) message, from, to, cc, sent, subject, focus, pattern, school, layout, tags, how to (?:play|solve), test, due, \\p{L}+ date, nombre, fecha, curso, nom,
    prénom, classe, instrucciones, consigne, datum, klasse`),
);

export const CREDIT =
  /https?:|www\.|\w\.(?:com|org|net|edu|co\.uk)\b|©|\(c\) ?\d|^Copyright .*\d|ll [Rr]ights [Rr]eserved|^(?:Page|PAGE|Página|Seite) \d|^By \p{Lu}\S+ \p{Lu}\p{Ll}+$|^(?:Created|Generated|Made|Powered|Printed|Exported|Puzzle|Compiled|Written|Prepared) (?:by|with|using|on|at|from) .*[A-Z\d]/u;

export const PAGE_MARK =
  /\b(?:page|p\.|p[áa]gina|seite) ?\d|^\W*\d{1,3}(?: ?(?:\/|of) ?\d{1,3})?\W*$|^\W*(?:continued|page break|p\.?t\.?o\b)/i;

const INSTRUCTION = new RegExp(
  `^(?:${anyOf(`(?:find|circle|locate|highlight|search|look|cross) (?:the|all|each|every|these|for|and|as|words|\\d+),
    solve (?:the|each|these), go from each, the (?:leftover|remaining|unused) letters,
    can you, try to, how to (?:play|solve)$, all (?:of )?the words, (?:the |all )?words (?:can|may|are|go|run|appear|might|will), good luck, have fun,
    (?:encuentra|busca|encierra) (?:las|los|estas|en|\\d+), (?:re)?(?:trouvez?|cherchez?|entourez?) (?:les|ces|tous|\\d+),
    finde (?:die|alle), найди(?:те)?`)})(?!\\p{L})`,
  'iu',
);

export const MEANINGS = {
  words: WORDS_HEADING,
  answers: ANSWERS_HEADING,
  grid: GRID_HEADING,
  instruction: INSTRUCTION,
  title: TITLE_LABEL,
  fact: FACT_LABEL,
  name: TITLE_WORDS,
};

/** Where an answer lies: `(3, 4)`, `0:0 2:0`, `row 4`, `B2 to B6`. */
export const PLACE =
  /\(\s*\d+\s*,\s*\d+|\d[,:]\d+\b.*\b(?:\d[,:]\d+|[NSEW]{1,2})\b|\b(?:row|col(?:umn)?)\b\W*\d|\b[A-Z]\d{1,2}\b.{1,8}\b[A-Z]\d{1,2}\b/i;

const DIRECTION_WORD = whole(
  anyOf(`across, down, up, left, right, from, top, bottom, even, both, also, any, all, ways?, directions?,
    (?:back|for|up|down)wards?, (?:diagonal|horizontal|vertical)(?:s|ly)?`),
);

export const GREETING = /^(?:Dear|Hi|Hello|Hey) (?:\p{Lu}[^,:=]{1,40}[,!]?|[^,:=]{1,40},)$/u;
export const SIGN_OFF = whole(
  `${anyOf(`(?:many )?thanks(?: again)?, thank you, (?:(?:kind|best|warm|many) )?(?:regards|wishes), (?:all the )?best,
    cheers, (?:yours )?sincerely, yours(?: \\p{L}+)?, merci, cordialement, gracias, saludos`)}(?:[,.!]|, \\p{L}+\\.?(?: \\p{L}+)?)`,
);

export const SITE_LINK = whole(
  anyOf(`home, menu, search, puzzles, games, browse, create, (?:log|sign) ?(?:in|out|up), register, print, share,
    download, save, edit, calendar, news, staff, gallery, links, resources, photos, parents, homework, about(?: us)?, contact(?: us)?, help, blog, skip to .+, advertisement`),
);

export const LIST_NAME = within('(?:spellings?|vocab\\p{L}*|word|' + WORDS + ')');
export const NOTICES =
  /^(?:\p{L}+ )?(?:reminders?|announcements?|notices|events|dates|news|links|menu|contact(?: us)?)\W*$/iu;

export const ADVICE_HEADING = within(
  anyOf(`how to, instructions, steps, tips, usage, getting started, set ?up, install\\p{L}*, import(?:ing)?, to do,
    anleitung, tipps, instrucciones, consejos, consignes, conseils`),
);
export const STEP = new RegExp(
  `^\\W*${anyOf(`Add, Ask, Check, Choose, Circle, Click, Copy, Cover, Create, Download, Enter, Go to, Include, Keep, Learn, Log, Look,
    Open, Paste, Practi[cs]e, Press, Print, Read, Repeat, Review, Save, Say, Select, Spell, Start, Tap, Test, Try, Type,
    Underline, Upload, Use, Write`)} `,
);
export const ABOUT_WORDS = within(
  '(?:words|vocabulary|terms|vowels|consonants?|(?:pre|suf)fixes|syllables?|endings)',
);

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\\.?';
export const DATELINE = whole(
  `(?:\\p{L}+day,? )?(?:(?:\\d\\d?(?:st|nd|rd|th)? ${MONTH}|${MONTH} \\d\\d?(?:st|nd|rd|th)?)(?:,? \\d{4})?|${MONTH} \\d{4}|\\d+[-/.]\\d+[-/.]\\d+(?:,? \\d+:\\d.*)?)`,
);

/** Words that hold a sentence or a name together, and that no list of separate words is full of. */
const LINKING_WORD = within(
  anyOf(`the, of, and, in, to, an?, is, are, for, with, on, or, as, it, you, your, they, can, that, de, del, la, el,
    los, las, les, le, des, et, y, und, der`),
);
export const isLinked = (text: string): boolean => LINKING_WORD.test(text);
export const wordsIn = (text: string): string[] => text.slice(0, 500).match(/[\p{L}'’]+/gu) ?? [];

/** `across, down or diagonally`, which has the form of a list. */
export const namesDirections = (text: string): boolean =>
  /across|down|wards|diagonal/.test(text) &&
  isLinked(text) &&
  wordsIn(text).filter((word) => !DIRECTION_WORD.test(word) && !isLinked(word)).length < 3;

export const WORD_COLUMN = whole(
  anyOf(
    `(?:(?:spelling|key|vocab(?:ulary)?|sight|head) ?)?(?:words?|terms?), answers?, targets?, entry, vocab(?:ulary)?, spellings?,
    lemma, text, phrase, (?:first|pupil|student) ?names?, palabras?, mots?, wort, слово, слова, термин, фраза, wörter, begriff, vokabeln?, término, terme,
    palavras?, termo, parola, woord, s[łl]owo, słówko, hasło, slovo, ord, sana, szó, kelime, kata, từ, λέξη, 単語, 单词, 單字, 단어, كلمة`,
  ),
);
export const CLUE_COLUMN = whole(
  anyOf(`clues?, hints?, d[eé]f(?:initions?|inición|inição|inizione|inicja|initie)?, meanings?, descriptions?, questions?,
    translations?, explanation, gloss, pistas?, indices?, перевод, переклад, значение, определение, übersetzung, bedeutung,
    erklärung, hinweis, traduc(?:ción|tion), tradução, traduzione, significa[dt]o, vertaling, betekenis, tłumaczenie,
    znaczenie, překlad, översättning, anlamı?, arti, nghĩa, μετάφραση, 意味, 意思, 释义, 翻译, 뜻, 의미, معنى`),
);
export const LIST_COLUMN = whole('week|unit|lesson|list|set|group|chapter|category|theme|topic|grade|year');
export const OTHER_COLUMN = whole(
  `#|no|id|class|(?:last ?|sur)name|n|number|count|freq\\w*|rank|length|level|difficulty|type|notes?|rule|pattern|sound|focus|date|pos|part of speech|gender|pronunciation|ipa|(?:example ?)?(?:sentence)?s?(?<=..)`,
);
export const LANGUAGE = whole(
  anyOf(`english, spanish, french, german, italian, dutch, portuguese, latin, welsh, irish, russian, polish, chinese,
    japanese, español, inglés, français, anglais, deutsch, englisch, en, es, fr, front, back, singular, plural, de, pl, ru, pt, nl, eng,
    arabic, czech, danish, finnish, greek, hebrew, hindi, hungarian, indonesian, korean, norwegian, romanian, swedish,
    thai, turkish, ukrainian, vietnamese, italiano, português, inglês, inglese, nederlands, engels, polski, angielski,
    svenska, engelska, türkçe, französisch, spanisch, latein, allemand, espagnol, alemán, francés, русский, английский,
    日本語, 英語, 中文, 英文, 한국어, 영어, kanji, kana, hiragana, romaji, hanzi, pinyin, source, original, foreign, native,
    (?:side|face|lang(?:uage)?) ?[12ab], vorderseite, rückseite, recto, verso, frage, antwort, pregunta, respuesta, вопрос, ответ`),
);
