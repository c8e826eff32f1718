import { useEffect, useEffectEvent } from 'react';

export function useDocumentEvent<Type extends keyof DocumentEventMap>(
  type: Type,
  listener: (event: DocumentEventMap[Type]) => void,
): void {
  const onEvent = useEffectEvent(listener);
  useEffect(() => {
    const handle = (event: DocumentEventMap[Type]) => onEvent(event);
    document.addEventListener(type, handle);
    return () => document.removeEventListener(type, handle);
  }, [type]);
}

const TYPED_IN = 'textarea, select, input:not([type=radio], [type=checkbox], .cell-input)';

/** Whether a key or a paste is meant for the game, and not for a text field or a dialog. */
export const isForGame = ({ target }: Event): boolean =>
  !(target instanceof Element && target.matches(TYPED_IN)) && document.querySelector('dialog[open]') === null;
