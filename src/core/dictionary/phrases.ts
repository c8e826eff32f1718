/**
 * Known phrases of two or three folded words, best known first. Spaces separate the words, and slashes
 * separate the forms that one word may take: `HOT DOG/DOGS`.
 */
export type Phrases = readonly string[];

export const formatPhrase = (words: readonly (readonly string[])[]): string =>
  words.map((forms) => forms.join('/')).join(' ');

/** Each wording of a phrase that has the given number of words, all of them different and at hand. */
export function phrasesFrom(phrases: Phrases, size: number, isAtHand: (word: string) => boolean): string[][] {
  return phrases.flatMap((phrase) => {
    const words = phrase.split(' ');
    if (words.length !== size) return [];
    let wordings: string[][] = [[]];
    for (const forms of words) {
      const atHand = forms.split('/').filter(isAtHand);
      if (atHand.length === 0) return [];
      wordings = wordings.flatMap((start) => atHand.map((word) => [...start, word]));
    }
    return wordings.filter((wording) => new Set(wording).size === size);
  });
}
