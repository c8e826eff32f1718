import { expect, test } from 'vitest';
import { msLeft } from '../../../src/core/game/clock.ts';
import { createGame } from '../../../src/core/game/game.ts';
import { isPaused, startPlay } from '../../../src/core/game/play.ts';
import { createRound } from '../../../src/core/game/round.ts';
import { DEFAULT_SETTINGS } from '../../../src/core/game/settings.ts';
import { update } from '../../../src/core/game/update.ts';
import { GAME } from '../../../src/app/shelf/play-kinds.ts';
import { createRandom, pick, randomBelow } from '../../../src/core/puzzle/random.ts';
import { scoreLength } from '../../../src/core/puzzle/scoring.ts';
import { puzzleOf } from '../../helpers.ts';
import { createModel, pathOf, WORDS, wordsIn } from './model.ts';

const OFFERS = [...WORDS, 'TE', 'TES', 'RAE', 'AST', 'TXEA', 'SEAX'];
const boardOf = (letters) => puzzleOf(letters.match(/.../g).join('/'));

function freeze(value) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

function playOneGame(random, seen) {
  const seconds = pick(random, [null, 60, 60]);
  const round = seconds && createRound({ ...DEFAULT_SETTINGS.board, clock: 1, list: null });
  const model = createModel(pick(random, ['STREAXEXX', 'TEAXXSXXX', 'RSXATXEEX']), seconds);
  let now = 0;
  let play = startPlay(createGame('first', 'own', boardOf(model.state.letters), round), now);

  function send(event) {
    const { outcomes, play: next } = update(freeze(play), JSON.parse(JSON.stringify(event)), now);
    play = next;
    for (const { kind, why } of outcomes) seen.add(why ?? kind);
    return outcomes;
  }

  /** Steps through the letters too, until a word comes or goes. If none does, it steps back. */
  function travel(way) {
    const [start, { length }] = [play, play.game.found];
    for (let last; last !== play && play.game.found.length === length;) {
      last = play;
      send({ type: 'travel', way });
    }
    if (play.game.found.length === length) play = start;
    model.play(way);
  }

  function reload() {
    send({ type: 'pause' });
    const saved = { game: play.game, count: null, wordedAt: 0 };
    play = startPlay(GAME.parse(JSON.parse(JSON.stringify(GAME.format(saved)))).game, now);
  }

  const both = (name, event) => () => {
    send(event);
    model.play(name);
  };

  function offer() {
    const word = pick(random, OFFERS);
    const path = pathOf(model.state.letters, word);
    send({ type: 'clear' });
    if (path && random() < 0.5) for (const cell of path) send({ type: 'click', cell });
    else for (const key of word.toLowerCase()) send({ type: 'type', key });
    send({ type: 'submit' });
    model.play('offer', word);
  }

  const moves = [
    ...Array(12).fill(offer),
    ...Array(2).fill(() => travel('undo')),
    () => travel('redo'),
    ...Array(4).fill(both('resume', { type: 'resume' })),
    both('pause', { type: 'pause' }),
    () => random() < 0.1 && both('solve', { type: 'solve' })(),
    ...Array(4).fill(() => {
      const ms = randomBelow(random, 20_000);
      now += ms;
      send({ type: 'tick' });
      model.play('wait', ms);
    }),
    () => {
      const { letters } = model.state;
      const answers = wordsIn(letters).map((word) => ({
        word,
        spelling: word,
        score: scoreLength(word.length),
        path: pathOf(letters, word),
        common: true,
        rude: false,
      }));
      both('dictionary', {
        type: 'goal',
        solution: { answers, missing: [], undecided: [] },
        familyFilter: true,
      })();
    },
    () => {
      reload();
      model.play('reload');
    },
    () => {
      const [cell, letter] = [randomBelow(random, 9), pick(random, [...'AERST'])];
      if (random() < 0.6 || model.state.letters[cell] === letter || model.state.solved) return;
      const { puzzle, found, round: before } = play.game;
      const edited = { ...puzzle, grid: { ...puzzle.grid, tiles: puzzle.grid.tiles.with(cell, letter) } };
      const outcomes = send({
        type: 'edit',
        puzzle: edited,
        field: null,
        copyId: `copy at ${now}${cell}${letter}`,
      });
      const spared = before || found.length > 0 ? [{ left: { puzzle, found, round: before } }] : [];
      expect(outcomes).toMatchObject(spared);
      reload();
      model.play('edit', cell, letter);
    },
  ];

  for (let move = 0; move < 80; move++) {
    pick(random, moves)();
    const { words, revealed, spent, score } = model.state;
    const { found, round: current } = play.game;
    expect({
      words: found.map(({ word, revealed: marked = false }) => [word, marked]),
      waits: play.goal !== null && found.some(({ waiting }) => waiting),
      covered: isPaused(play),
      left: msLeft(play, now),
      score: current?.result?.score ?? null,
    }).toEqual({
      words: words.map((word) => [word, revealed.has(word)]),
      waits: false,
      covered: model.covered(),
      left: model.racing() ? 60_000 - spent : null,
      score,
    });
  }
}

test.each(['one', 'two', 'three'])(
  'a random player (seed %s) gets what a plain model of the rules gets',
  (seed) => {
    const random = createRandom(seed);
    const seen = new Set();
    for (let game = 0; game < 90; game++) playOneGame(random, seen);
    const expected = [
      'found',
      'waiting',
      'repeated',
      'unknown',
      'untraceable',
      'short',
      'finished',
      'round-scored',
      'copied',
    ];
    expect(expected.filter((kind) => !seen.has(kind))).toEqual([]);
  },
);
