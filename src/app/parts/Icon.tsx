const STROKES = {
  undo: 'M8 4 3 9l5 5M3 9h11.5a6 6 0 0 1 0 12H10',
  redo: 'm16 4 5 5-5 5m5-5H9.5a6 6 0 0 0 0 12H14',
  pause: 'M8 5v14m8-14v14',
  play: 'm7 4 13 8-13 8z',
};

/** The few icons of the first screen, which then does without the icon library. */
export const Icon = ({ name, size }: { name: keyof typeof STROKES; size: number }) => (
  <svg className="stroked" viewBox="0 0 24 24" width={size} height={size} aria-hidden>
    <path d={STROKES[name]} />
  </svg>
);
