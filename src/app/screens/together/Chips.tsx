import { useLayoutEffect, useRef, type KeyboardEvent, type ReactNode } from 'react';

const buttonsIn = (list: HTMLElement | null) => [...(list?.querySelectorAll('button') ?? [])];

function makeStop(list: HTMLElement | null, stop: EventTarget | undefined): void {
  for (const button of buttonsIn(list)) button.tabIndex = button === stop ? 0 : -1;
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const buttons = buttonsIn(event.currentTarget);
  const at = buttons.findIndex((button) => button === event.target);
  const [back, on, last] = [at - 1, at + 1, buttons.length - 1];
  const places: Partial<Record<string, number>> = {
    ArrowLeft: back,
    ArrowUp: back,
    ArrowRight: on,
    ArrowDown: on,
    Home: 0,
    End: last,
  };
  const next = places[event.key];
  if (next === undefined || event.altKey || event.metaKey) return;
  event.preventDefault();
  buttons[next]?.focus();
}

/** A list of words that is one Tab stop. The arrow keys, Home and End move within it. */
export function Chips({ label, children }: { label: string; children: ReactNode }) {
  const list = useRef<HTMLDivElement>(null);
  // The word that was the stop may have gone.
  useLayoutEffect(() => {
    const buttons = buttonsIn(list.current);
    makeStop(list.current, buttons.find((button) => button.getAttribute('tabindex') === '0') ?? buttons[0]);
  });
  return (
    // oxlint-disable-next-line jsx-a11y/interactive-supports-focus -- its words take the focus
    <div
      ref={list}
      role="toolbar"
      aria-label={label}
      onKeyDown={moveFocus}
      onFocus={({ currentTarget, target }) => makeStop(currentTarget, target)}
    >
      <ul className="score-words">{children}</ul>
    </div>
  );
}
