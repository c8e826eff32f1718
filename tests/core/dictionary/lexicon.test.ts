import { describe, expect, it } from 'vitest';
import { listWords } from '../../../src/core/dictionary/dictionary.ts';
import { createLexicon } from '../../../src/core/dictionary/lexicon.ts';
import { packLexicon, unpackLexicon } from '../../../src/core/dictionary/pack-lexicon.ts';
import { fold } from '../../../src/core/puzzle/spelling.ts';

const spellingsOf = (lexicon) => listWords(lexicon.dictionary).map((word) => lexicon.describe(word).spelling);

describe('a player’s own list', () => {
  it('shows each word as it was first written', () => {
    const lexicon = createLexicon(['Paris', 'café', 'cafe', 'ice cream', 'mere', 'mère', '42']);
    expect(spellingsOf(lexicon)).toEqual(['café', 'ice cream', 'mere', 'Paris']);
  });

  it('shows a list in capitals in lower case', () => {
    expect(spellingsOf(createLexicon(['CAT', 'ÉTÉ']))).toEqual(['cat', 'été']);
  });

  it('counts every word as common, and marks the rude ones', () => {
    const lexicon = createLexicon(['drat', 'cat'], ['DRAT']);
    expect(lexicon.describe('DRAT')).toEqual({ spelling: 'drat', common: true, rude: true });
    expect(lexicon.describe('CAT')).toEqual({ spelling: 'cat', common: true, rude: false });
  });
});

describe('a packed lexicon', () => {
  it('keeps every spelling and mark, past 256 kinds of word', () => {
    const patterned = Array.from({ length: 300 }, (_, i) => `${'a'.repeat(i % 20)}é${'b'.repeat(i / 20)}ü`);
    const spellings = ['año', 'cœur', 'straße', 'McCoy', 'Édith', 'λόγος', 'ёж', 'cat', ...patterned];
    const words = new Map(
      spellings.map((spelling, i) => [fold(spelling), { spelling, common: i % 2 === 0 }]),
    );
    const lexicon = unpackLexicon(packLexicon(words, new Set(['CAT'])));
    for (const [word, facts] of words)
      expect(lexicon.describe(word)).toEqual({ ...facts, rude: word === 'CAT' });
    expect(lexicon.describe('DOG')).toEqual({ spelling: 'dog', common: false, rude: false });
  });
});
