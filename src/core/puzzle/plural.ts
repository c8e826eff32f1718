/** 1200 is "1,200". `toLocaleString` is far slower, and holds up the first screen while it starts. */
export const formatCount = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

/** "1 word", "1,200 words". */
export const plural = (count: number, noun: string): string =>
  `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
