/** A ref for something that appears where it may have to be scrolled to. */
export const bringIntoView = (element: HTMLElement | null): void =>
  element?.scrollIntoView({ block: 'nearest' });
