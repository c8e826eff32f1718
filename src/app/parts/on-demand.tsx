import { useEffect, useEffectEvent, useState, type ComponentType } from 'react';
import { messageOf } from '../../core/puzzle/input-error.ts';
import { loadPart } from '../store/load-part.ts';
import { useActions } from './use-store.ts';

/** A module that the screen can do without until it arrives, or for good. `load` must be a constant. */
export function useLoaded<Module>(load: () => Promise<Module>): Module | null {
  const [module, setModule] = useState<Module | null>(null);
  useEffect(() => void load().then(setModule, () => undefined), [load]);
  return module;
}

/**
 * A component whose code loads when first used. If it cannot be loaded, the game goes on without it.
 * React's own `lazy` would hold every first use back for 300 ms, and turn a failed download into a crash.
 */
export function onDemand<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  let loaded: { default: ComponentType<Props> } | null = null;
  const preload = async () => (loaded ??= await loadPart(load()));

  function OnDemand(props: Props & { onGiveUp?: () => void }) {
    const { setAlert } = useActions();
    const [module, setModule] = useState(loaded);
    const giveUp = useEffectEvent((error: unknown) => {
      props.onGiveUp?.();
      setAlert(messageOf(error));
    });
    useEffect(() => {
      if (module === null) preload().then(setModule, (error: unknown) => giveUp(error));
    }, [module]);
    return module && <module.default {...props} />;
  }

  return Object.assign(OnDemand, { preload });
}
