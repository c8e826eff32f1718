// The computer's players. A rival's whole round is drawn before it starts, so it cannot react to anyone.
import type { Player } from '../core/game/match.ts';
import type { Random } from '../core/puzzle/random.ts';
import type { Answer, Solution } from '../core/puzzle/solution.ts';
import { countLetters } from '../core/puzzle/spelling.ts';

export const RIVAL_IDS = ['snail', 'squirrel', 'hare', 'falcon'] as const;
export type RivalId = (typeof RIVAL_IDS)[number];

interface Rival {
  /** Seconds spent looking for a word on a fresh board, and then tracing each of its letters. */
  readonly look: number;
  readonly trace: number;
  /** How likely a word is to be seen, beside one that is a letter shorter. */
  readonly reach: number;
  /** The share of uncommon words that it knows. */
  readonly learning: number;
  /** How often one word leads to a relative, if there is one: RATE, RATES, LATE. */
  readonly runs: number;
}

/** `npm run bench -- rivals` shows what these come to. */
export const RIVALS: Record<RivalId, Rival> = {
  snail: { look: 19, trace: 0.9, reach: 0.25, learning: 0, runs: 0.25 },
  squirrel: { look: 8.5, trace: 0.55, reach: 0.45, learning: 0.03, runs: 0.4 },
  hare: { look: 4, trace: 0.35, reach: 0.65, learning: 0.2, runs: 0.55 },
  falcon: { look: 2.1, trace: 0.25, reach: 0.9, learning: 0.7, runs: 0.7 },
};

/** How likely an uncommon word that is known is to be seen, beside a common one. */
export const UNCOMMON = 0.3;
/** A relative takes this share of the usual looking. */
export const RELATIVE = 0.3;
/** After this many seconds, looking takes twice as long, however much is left. */
export const TIRING_SECONDS = 300;

/** The eye goes to short words at first, and to longer ones as the round wears on. */
export const steepnessAt = (shareOfRound: number): number => 2.2 - 2 * shareOfRound;

const areRelated = (a: string, b: string): boolean =>
  a.slice(0, 3) === b.slice(0, 3) ||
  a.slice(1) === b.slice(1) ||
  a.includes(b) ||
  b.includes(a) ||
  (a.length === b.length && [...a].sort().join('') === [...b].sort().join(''));

export function playAsRival(id: RivalId, { answers }: Solution, seconds: number, random: Random): Player {
  const { look, trace, reach, learning, runs } = RIVALS[id];
  let left = answers.filter(({ rude, common }) => !rude && (common || random() < learning));
  const ease = ({ word, common }: Answer, steepness = 1) =>
    reach ** (countLetters(word) * steepness) * (common ? 1 : UNCOMMON);
  const easeOfAll = () => left.reduce((sum, answer) => sum + ease(answer), 0);
  const atFirst = easeOfAll();

  const words: { word: string; at: number }[] = [];
  for (let time = 0; left.length > 0;) {
    const last = words.at(-1)?.word;
    const relatives = last && random() < runs ? left.filter(({ word }) => areRelated(word, last)) : [];
    const { word } = draw(
      relatives.length > 0 ? relatives : left,
      (answer) => ease(answer, steepnessAt(time / seconds)),
      random,
    );
    const slowing = relatives.length > 0 ? RELATIVE : Math.sqrt(atFirst / easeOfAll());
    const luck = 0.3 + 1.4 * random();
    time += look * slowing * (1 + time / TIRING_SECONDS) * luck + trace * countLetters(word);
    if (time > seconds) break;
    words.push({ word, at: Math.floor(time * 1000) });
    left = left.filter((answer) => answer.word !== word);
  }
  return { id, name: '', words, hints: 0, saw: 'nothing' };
}

function draw(answers: readonly Answer[], weigh: (answer: Answer) => number, random: Random): Answer {
  let mark = random() * answers.reduce((sum, answer) => sum + weigh(answer), 0);
  return answers.find((answer) => (mark -= weigh(answer)) < 0) ?? answers[0]!;
}

export const rivalIn = (players: readonly Pick<Player, 'id'>[]): RivalId | undefined =>
  RIVAL_IDS.find((id) => players.some((player) => player.id === id));
