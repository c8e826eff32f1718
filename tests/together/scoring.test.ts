import fc from 'fast-check';
import { expect, test } from 'vitest';
import { joinPlayers } from '../../src/core/game/match.ts';
import { placeTargets } from '../../src/core/solver/place-targets.ts';
import { faultOf, scorePlayers } from '../../src/together/scoring.ts';
import { anyPlayers, BOARD, playerOf, SEARCH, SOLUTION, withShuffle } from './players.ts';

const score = (players, terms = {}) =>
  scorePlayers(BOARD, SOLUTION, players, { clock: 180, cancel: true, ...terms });
const table = ({ ranking }) => ranking.map(({ name, points, place }) => `${place} ${name} ${points}`);
const verdicts = ({ words }) => words.map(({ word, verdict }) => `${word} ${verdict}`);

test('a shared word scores for neither, unless the challenger says that it does', () => {
  const players = [playerOf('Ann', 'CAT CATS TEN'), playerOf('Bob', 'CAT CRATE')];
  expect(table(score(players))).toEqual(['1 Ann 2', '1 Bob 2']);
  expect(table(score(players, { cancel: false }))).toEqual(['1 Ann 3', '1 Bob 3']);
  expect(verdicts(score(players).ranking[1])).toEqual(['CAT shared', 'CRATE counts']);
});

test('only words that the board spells count, once each and in time, and the rest cancel nothing', () => {
  const cheat = playerOf('Ann', 'CAT@1 CAT@2 ZEBRA@3 CTA@4 AT@5 TEN@180 CRATE@181');
  const { ranking } = score([cheat, playerOf('Bob', 'CRATE LINE')]);
  expect(table({ ranking })).toEqual(['1 Bob 3', '2 Ann 2']);
  expect(verdicts(ranking[1])).toEqual([
    'CAT counts',
    'ZEBRA refused',
    'CTA refused',
    'AT refused',
    'TEN counts',
    'CRATE late',
  ]);
});

test('in a sprint, only good words buy time', () => {
  const [{ words }] = score([playerOf('Ann', 'ZEBRA@1 CAT@29 TEN@34 CRATE@39')], { clock: 'sprint' }).ranking;
  expect(words.map(({ verdict }) => verdict)).toEqual(['refused', 'counts', 'counts', 'late']);
});

test('a race goes to the most words, and then to the quickest', () => {
  const players = [
    playerOf('Ann', 'CAT@1'),
    playerOf('Bob', 'CAT@5 DOG@90'),
    playerOf('Cy', 'DOG@50 CAT@60 XYZ@99'),
  ];
  const scores = scorePlayers(SEARCH, placeTargets(SEARCH), players, { clock: 'race', cancel: false });
  expect(table(scores)).toEqual(['1 Cy 2', '2 Bob 2', '3 Ann 1']);
});

test('the best that nobody found are common and clean, and leave out shared words', () => {
  const [best, next] = score([]).unfound;
  const { unfound } = score([playerOf('Ann', best.word), playerOf('Bob', best.word)]);
  expect(unfound[0]).toEqual(next);
  expect(unfound.filter(({ common, rude, score }) => !common || rude || score > next.score)).toEqual([]);
});

test('namesakes are told apart', () => {
  expect(table(score([playerOf('Sam', 'CAT'), playerOf('Sam', '', { id: 'z' })]))).toEqual([
    '1 Sam 1',
    '2 Sam (2) 0',
  ]);
});

test.each([
  ['AT', 'short'],
  ['ZEBRA', 'off-board'],
  ['CRO', 'unknown'],
])('%s is %s', (word, fault) => expect(faultOf(BOARD, word).fault).toBe(fault));

test('the order of the players makes no difference', () => {
  const terms = fc.record({ cancel: fc.boolean(), clock: fc.constantFrom(60, 180, 'sprint', 'race') });
  fc.assert(
    fc.property(withShuffle(anyPlayers), terms, ([players, shuffled], chosen) => {
      expect(score(shuffled, chosen)).toEqual(score(players, chosen));
    }),
    { seed: 1 },
  );
});

test('replies join into the same scores in any order, however often each is opened', () => {
  const replies = anyPlayers.chain((players) => fc.array(fc.subarray(players), { minLength: 1 }));
  const join = (lists) => lists.reduce((players, more) => joinPlayers(players, more), []);
  fc.assert(
    fc.property(withShuffle(replies), ([lists, shuffled]) => {
      expect(score(join([...shuffled, ...lists]))).toEqual(score([...new Set(lists.flat())]));
    }),
    { seed: 1 },
  );
});

test('replies that disagree about a player join alike in either order', () => {
  const [a, b] = [[playerOf('Bob', 'CAT@2 TEN@9')], [playerOf('Bob', 'CAT@1 CRATE@5', { hints: 1 })]];
  expect([joinPlayers(a, b), joinPlayers(b, a)]).toEqual(
    Array(2).fill([playerOf('Bob', 'CAT@1 CRATE@5 TEN@9', { hints: 1 })]),
  );
});
