// What a game keeps of playing with others. The rest is in `together/`, which loads on demand.

/** A friend, a computer rival and someone at the table are all this. */
export interface Player {
  readonly id: string;
  readonly name: string;
  /** Folded, each with the milliseconds played when it was found. Nothing vouches for them. */
  readonly words: readonly { readonly word: string; readonly at: number }[];
  readonly hints: number;
  /** What was seen that should not have been: the board off the clock, or its answers. */
  readonly saw: (typeof SIGHTS)[number];
}

export const SIGHTS = ['nothing', 'board', 'answers'] as const;
export const OPPONENTS = ['friends', 'computer', 'table'] as const;

export interface Match {
  /** The same for everyone who plays it. */
  readonly id: string;
  readonly against: (typeof OPPONENTS)[number];
  /** A number is the seconds of a timed round. */
  readonly clock: number | 'sprint' | 'race';
  /** Whether a word that two players found scores for neither. */
  readonly cancel: boolean;
  /** The id and the name of whoever plays this game. The name is empty until a challenge is accepted. */
  readonly me: string;
  readonly name: string;
  /** Those who have finished. */
  readonly players: readonly Player[];
}

/** Each player once. The order of the lists makes no difference, even if they disagree about someone. */
export function joinPlayers(...lists: (readonly Player[])[]): Player[] {
  const sorted = lists.flat().sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
  return [...new Map(sorted.map((player) => [player.id, player])).values()];
}

export const joinMatches = (a?: Match, b?: Match): Match | undefined =>
  a && a.id === b?.id
    ? { ...a, name: a.name || b.name, players: joinPlayers(a.players, b.players) }
    : (a ?? b);

export const hasPlayed = ({ me, players }: Match): boolean => players.some(({ id }) => id === me);
