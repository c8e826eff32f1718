import type { OwnList } from '../platform/own-list.ts';
import { messageOf } from '../../core/puzzle/input-error.ts';
import { MAX_LIST_BYTES } from '../../core/puzzle/limits.ts';
import type { Core } from './core.ts';

/** The player's own word list. */
export function createWordListActions({ get, change, dispatch, askToPersist, platform }: Core) {
  const adopt = (ownList: OwnList | null) => dispatch({ type: 'goal-outdated' }, { player: { ownList } });

  async function keep(ownList: OwnList | null): Promise<void> {
    adopt(ownList);
    const kept = await platform.ownList.save(ownList).then(
      () => true,
      () => false,
    );
    change({ saving: { ownListKept: kept || ownList === null } });
    if (ownList) askToPersist();
  }

  return {
    async restoreOwnList(): Promise<void> {
      const stored = await platform.ownList.load().catch((error: unknown) => {
        change({ screen: { alert: messageOf(error) } });
        return null;
      });
      const { player, saving } = get();
      // Whatever was solved before the list was known did not need it.
      if (player.ownList === undefined) dispatch({ type: 'tick' }, { player: { ownList: stored } });
      else if (saving.ownListKept && stored?.id !== player.ownList?.id) adopt(stored);
    },

    /** Rejects, and leaves the dictionary as it was, if the file is no word list. */
    async loadOwnList(name: string, file: Blob): Promise<{ words: number; skipped: number }> {
      // One byte past the limit is enough for the reader to refuse it by name.
      const bytes = await file.slice(0, MAX_LIST_BYTES + 1).arrayBuffer();
      const list = { id: platform.newId(), name, file: new Blob([bytes]) };
      const counts = await platform.run('countList', list);
      await keep(list);
      return counts;
    },

    forgetOwnList: () => keep(null),
  };
}
