/** Ignores the second click of a double click, which may land on whatever the first put in its place. */
export const onceOnly =
  (act: () => void) =>
  ({ detail }: { detail: number }): void => {
    if (detail < 2) act();
  };
