import { useState } from 'react';

/** The same object for as long as the value's JSON is the same, so that a job is not run again for nothing. */
export function useSteady<T>(value: T): T {
  const text = JSON.stringify(value);
  const [held, setHeld] = useState({ text, value });
  if (held.text === text) return held.value;
  setHeld({ text, value });
  return value;
}
