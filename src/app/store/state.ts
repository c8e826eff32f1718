import type { Outcome } from '../../core/game/outcome.ts';
import type { Play } from '../../core/game/play.ts';
import type { Records } from '../../core/game/records.ts';
import type { Settings } from '../../core/game/settings.ts';
import type { OwnList } from '../platform/own-list.ts';
import type { Trouble } from '../platform/record-storage.ts';

export interface Dialog {
  readonly name:
    | 'today'
    | 'result'
    | 'solve'
    | 'new'
    | 'open'
    | 'picture'
    | 'make'
    | 'puzzles'
    | 'share'
    | 'together'
    | 'print'
    | 'help'
    | 'settings'
    | 'menu'
    | 'summary'
    | 'covers';
  /** What it starts with: the text to read, or the words to make a puzzle from. */
  readonly text?: string;
  /** Where that text came from, or the title that goes with it. */
  readonly source?: string;
  /** Which printed version of the source it starts with. */
  readonly printedAt?: number;
  /** The file that it starts with. */
  readonly file?: File;
}

/** The invitation or the results, whichever the match in hand calls for. */
export const MATCH_DIALOG: Dialog = { name: 'together', text: 'match' };

export interface State {
  /** The puzzle, the path and the found words. Only `update` changes it. */
  readonly play: Play;
  /** What the latest move came to. */
  readonly outcomes: readonly Outcome[];
  readonly player: {
    readonly settings: Settings;
    readonly records: Records;
    /** Undefined until storage has been asked for it. */
    readonly ownList: OwnList | null | undefined;
    /** The date on the player's calendar. */
    readonly today: string;
    /** The latest date whose puzzles the player has been offered. */
    readonly greetedOn: string;
  };
  readonly saving: {
    readonly trouble: Trouble | null;
    readonly ownListKept: boolean;
    /** Whether the browser has promised not to clear its storage. */
    readonly persistent: boolean;
    /** Counts changes to the stored games, so that a list of them knows to read them again. */
    readonly revision: number;
  };
  readonly screen: {
    readonly dialog: Dialog | null;
    /** What will replace the puzzle once the player has answered whether to save its edits. */
    readonly replacement: (() => void) | null;
    readonly alert: string | null;
    /** While a newcomer is being shown how to trace. */
    readonly firstVisit: boolean;
    /** Switches to a new version of the site, when one is waiting. */
    readonly update: (() => void) | null;
  };
}

/** New values for some fields of some groups. */
export type Change = Partial<Pick<State, 'play' | 'outcomes'>> & {
  readonly [Group in 'player' | 'saving' | 'screen']?: Partial<State[Group]>;
};

export const applyChange = (state: State, { player, saving, screen, ...rest }: Change): State => ({
  ...state,
  ...rest,
  player: player ? { ...state.player, ...player } : state.player,
  saving: saving ? { ...state.saving, ...saving } : state.saving,
  screen: screen ? { ...state.screen, ...screen } : state.screen,
});
