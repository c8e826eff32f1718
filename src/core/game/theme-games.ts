/** A theme's game is known by its id alone: `theme:cats:hard:SEED`. Its mark is the middle of that. */
export const themeMark = (themeId: string, way: string): string => `${themeId}:${way}`;

export const themeGameId = (mark: string, seed: string): string => `theme:${mark}:${seed}`;

export const themeMarkOf = (gameId: string): string | undefined => /^theme:([^:]+:[^:]+):/.exec(gameId)?.[1];
