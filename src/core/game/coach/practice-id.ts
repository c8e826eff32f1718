// Apart from the rest of the coach, since the playing screen needs it.

/** A practice game's id holds its pattern, which is empty if it only brings missed words back. */
export const practiceId = (pattern: string, seed: string): string => `practice:${pattern}:${seed}`;
export const practisedIn = ({ id }: { id: string }): string | undefined => /^practice:(.*?):/.exec(id)?.[1];
