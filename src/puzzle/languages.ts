interface Definition {
  readonly name: string;
  /** Marked letters and ligatures that are letters in their own right. Folding takes any other apart. */
  readonly letters?: string;
  /** Letters that are compared as if they were written another way. */
  readonly sameAs?: Readonly<Record<string, string>>;
  /** Whether its capitals follow rules of its own, which the platform knows by the language's code. */
  readonly ownCase?: true;
  /** Whether it has a built-in dictionary. The others serve word searches and own word lists. */
  readonly playable?: true;
}

const DEFINITIONS = {
  // English is also what a puzzle that names no language is in, so it keeps Ñ for lists in Spanish.
  en: { name: 'English', letters: 'Ñ', playable: true },
  es: { name: 'Spanish', letters: 'Ñ', playable: true },
  fr: { name: 'French', letters: 'Ñ', playable: true },
  nl: { name: 'Dutch', playable: true },
  pt: { name: 'Portuguese', playable: true },
  ru: { name: 'Russian', playable: true },
  sv: { name: 'Swedish', letters: 'ÅÄÖ', playable: true },
  da: { name: 'Danish', letters: 'ÆØÅ', playable: true },
  pl: { name: 'Polish', letters: 'ĄĆĘŁŃÓŚŹŻ', playable: true },
  de: { name: 'German', letters: 'ÄÖÜ', sameAs: { Ä: 'AE', Ö: 'OE', Ü: 'UE' } },
  it: { name: 'Italian' },
  tr: { name: 'Turkish', letters: 'ÇĞİÖŞÜ', sameAs: { Î: 'İ' }, ownCase: true },
} as const satisfies Record<string, Definition>;

export type Language = keyof typeof DEFINITIONS;
export const LANGUAGES: Readonly<Record<Language, Definition>> = DEFINITIONS;

const isLanguage = (code: string): code is Language => Object.hasOwn(LANGUAGES, code);
export const LANGUAGE_CODES: readonly Language[] = Object.keys(LANGUAGES).filter(isLanguage);
export const PLAYABLE_CODES: readonly Language[] = LANGUAGE_CODES.filter((code) => LANGUAGES[code].playable);
