import { createLexicon, type Lexicon } from '../../core/dictionary/lexicon.ts';
import type { WordData } from '../../core/dictionary/word-data.ts';
import type { List } from '../../make/generator/list-language.ts';
import { InputError } from '../../core/puzzle/input-error.ts';
import { LANGUAGES, type Language } from '../../core/puzzle/languages.ts';
import { hasTargets, isMosaic } from '../../core/puzzle/puzzle.ts';
import { createRandom } from '../../core/puzzle/random.ts';
import { SHORTEST_SPARE_WORD } from '../../core/puzzle/rules.ts';
import { fold } from '../../core/puzzle/spelling.ts';
import { placeTargets } from '../../core/solver/place-targets.ts';
import { solveWithLexicon } from '../../core/solver/solve.ts';
import { fetchFile } from './fetch-file.ts';
import type { JobInput, JobName, JobOutput, OnProgress, RunJob } from './jobs.ts';
import type { OwnList } from './own-list.ts';

type Handlers = {
  [Name in JobName]: (input: JobInput<Name>, onProgress?: OnProgress) => Promise<JobOutput<Name>>;
};

async function readOwnList({ file }: OwnList) {
  const [{ decodeText }, { readWordList }] = await Promise.all([
    import('../../read/text/decode.ts'),
    import('../../read/text/word-list.ts'),
  ]);
  return readWordList(decodeText(new Uint8Array(await file.arrayBuffer()), 'list'));
}

/** Does jobs on the calling thread. Whatever a first game does not need is loaded when first used. */
export function createJobRunner(data: WordData, site = ''): RunJob {
  let own: { key: string; lexicon: Lexicon } | null = null;

  async function lexiconFor(language: Language, names: boolean, ownList: OwnList | null): Promise<Lexicon> {
    if (ownList === null) return data.lexicon(language, { names });
    const key = `${ownList.id} ${language}`;
    if (own?.key === key) return own.lexicon;
    const [{ words }, rudeWords] = await Promise.all([readOwnList(ownList), data.rudeWords(language)]);
    own = { key, lexicon: createLexicon(words, rudeWords, language) };
    return own.lexicon;
  }

  const readFont = (path: string) => fetchFile(new URL(path, site), 'A font');

  const checkedAs = async (list: List) =>
    (await import('../../make/generator/list-language.ts')).checkedAs(list);
  const avoidedIn = async (list: List) => data.wordsToAvoid(await checkedAs(list));

  const handlers: Handlers = {
    async solve({ puzzle, ownList, forPlay }) {
      const lexicon = () => lexiconFor(puzzle.language, puzzle.names, ownList);
      if (!hasTargets(puzzle)) return solveWithLexicon(puzzle, await lexicon());
      if (!forPlay || !isMosaic(puzzle)) return placeTargets(puzzle);
      if (!ownList && !LANGUAGES[puzzle.language].playable) return { ...placeTargets(puzzle), spare: [] };
      const rules = { ...puzzle.rules, min: SHORTEST_SPARE_WORD, max: null };
      return {
        ...placeTargets(puzzle),
        spare: solveWithLexicon({ ...puzzle, rules }, await lexicon()).answers,
      };
    },

    async countList(ownList) {
      const { words, skipped } = await readOwnList(ownList);
      if (words.length === 0) throw new InputError('It holds no words.');
      return { words: words.length, skipped };
    },

    define: ({ word, language, familyFilter }) => data.define(word, language, { familyFilter }),

    async audit(puzzle) {
      const language = await checkedAs(puzzle);
      const { auditPuzzle } = await import('../../make/generator/audit.ts');
      return auditPuzzle(puzzle, await data.rudeWords(language), await data.letterWeights(language));
    },

    async fill({ puzzle, seed }) {
      const { fillEmptyCells } = await import('../../make/generator/fill.ts');
      const [avoided, weights] = [await avoidedIn(puzzle), await data.letterWeights(puzzle.language)];
      return fillEmptyCells(puzzle, avoided, weights, createRandom(seed));
    },

    async roll({ request, ownList }, onProgress) {
      const [{ rollBoard }, lexicon, weights] = await Promise.all([
        import('../../make/generator/boards.ts'),
        lexiconFor(request.language, false, ownList),
        data.letterWeights(request.language),
      ]);
      return rollBoard(request, { lexicon, weights }, onProgress);
    },

    async daily({ date, language = 'en' }, onProgress) {
      const { designDaily } = await import('../../make/generator/daily/designer.ts');
      return designDaily(data, date, language, onProgress);
    },

    async make(request, onProgress) {
      const { makePuzzle } = await import('../../make/generator/make-puzzle.ts');
      return makePuzzle(request, await avoidedIn(request), onProgress);
    },

    async makeFromTheme(request) {
      const { makeThemePuzzle } = await import('../../make/themes/theme-puzzle.ts');
      return makeThemePuzzle(request, await data.wordsToAvoid('en'));
    },

    async makeSet(request, onProgress) {
      const { makeSet } = await import('../../make/recipes/sets.ts');
      return makeSet(request, await avoidedIn(request.puzzle), onProgress);
    },

    async makeBookSheet(request, onProgress) {
      const { makeBookSheet } = await import('../../make/recipes/book.ts');
      const targets = 'targets' in request.source ? request.source.targets : [];
      return makeBookSheet(request, await avoidedIn({ ...request, targets }), onProgress);
    },

    async suggestClues(words) {
      const { clueFrom } = await import('../../make/recipes/clues.ts');
      const define = (word: string) => data.define(fold(word, 'en'), 'en', { familyFilter: true });
      return Promise.all(words.map(async (word) => clueFrom(word, await define(word))));
    },

    wordsToAvoid: async (languages) => (await Promise.all(languages.map(data.wordsToAvoid))).flat(),

    pdf: async (run, onProgress) =>
      (await import('../../make/print/pdf.ts')).makePdf(run, readFont, onProgress),

    async svg({ run, index }) {
      const [{ layOut }, { makeSvg }] = await Promise.all([
        import('../../make/print/lay-out.ts'),
        import('../../make/print/svg.ts'),
      ]);
      return makeSvg(layOut(run).slice(index, index + 1), readFont);
    },

    async covers({ puzzle, solution, size }) {
      const { findCovers } = await import('../../core/solver/covers.ts');
      // Phrases only put the sets in order, so a player who is offline can do without them.
      const phrases = await data.phrases(puzzle.language).catch(() => null);
      return { ...findCovers(puzzle, solution, size, phrases ?? []), withoutPhrases: phrases === null };
    },

    scan: async (request, onProgress) => (await import('./scan.ts')).scan(request, site, onProgress),
  };

  return (name, input, options) => handlers[name](input, options?.onProgress);
}
