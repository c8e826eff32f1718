const DOUBLE_TAP_MS = 450;
const FINGER_PX = 30;

/** The second tap of a double tap that closed a dialog would land on whatever is beneath, or comes next. */
export function ignoreSecondTap(first: PointerEvent): void {
  const signal = AbortSignal.timeout(
    Math.max(0, Math.ceil(first.timeStamp + DOUBLE_TAP_MS - performance.now())),
  );
  function ignore(event: MouseEvent): void {
    const isNear = Math.hypot(event.clientX - first.clientX, event.clientY - first.clientY) < FINGER_PX;
    const isRepeat = first.pointerType === 'touch' || event.detail > 1;
    if (!isNear || !isRepeat) return;
    event.stopPropagation();
    event.preventDefault();
  }
  for (const type of ['pointerdown', 'click'] as const)
    addEventListener(type, ignore, { capture: true, signal });
}
