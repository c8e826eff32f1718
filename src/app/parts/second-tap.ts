export const DOUBLE_TAP_MS = 450;
const FINGER_PX = 30;

let lastTap: PointerEvent | undefined;

/** Returns the way to stop. */
export function watchTaps(): () => void {
  const note = (event: PointerEvent) => (lastTap = event);
  addEventListener('pointerup', note, true);
  return () => removeEventListener('pointerup', note, true);
}

/** For when a tap changes what lies under the finger, so that a double tap would act on that too. */
export function ignoreSecondTap(): void {
  const first = lastTap;
  const msLeft = first ? Math.ceil(first.timeStamp + DOUBLE_TAP_MS - performance.now()) : 0;
  if (!first || msLeft <= 0) return;
  const ignore = (event: MouseEvent): void => {
    const isNear = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < FINGER_PX;
    const isRepeat = first.pointerType === 'touch' || event.detail > 1;
    if (!isNear || !isRepeat) return;
    event.stopPropagation();
    event.preventDefault();
  };
  const signal = AbortSignal.timeout(msLeft);
  for (const type of ['pointerdown', 'click'] as const)
    addEventListener(type, ignore, { capture: true, signal });
}
