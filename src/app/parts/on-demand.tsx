import { useEffect, useEffectEvent, useState, type ComponentType } from 'react';
import { loadPart } from '../../core/puzzle/load-part.ts';
import { useActions } from './use-store.ts';

/**
 * A component whose code loads when first used. If it cannot be loaded, the game goes on without it.
 * React's own `lazy` would hold every first use back for 300 ms, and turn a failed download into a crash.
 */
export function onDemand<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  let loaded: { default: ComponentType<Props> } | null = null;
  const preload = async () => (loaded ??= await loadPart(load()));

  function OnDemand(props: Props & { onGiveUp?: () => void }) {
    const { complain } = useActions();
    const [module, setModule] = useState(loaded);
    const giveUp = useEffectEvent((error: unknown) => {
      props.onGiveUp?.();
      void complain(error);
    });
    useEffect(() => {
      if (module === null) preload().then(setModule, (error: unknown) => giveUp(error));
    }, [module]);
    return module && <module.default {...props} />;
  }

  return Object.assign(OnDemand, { preload });
}
