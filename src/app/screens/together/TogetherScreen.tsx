import './together.css';
import { Bot, Send, Swords, Trophy, Users } from 'lucide-react';
import type { ComponentType } from 'react';
import { hasPlayed } from '../../../core/game/match.ts';
import { selectStanding } from '../../store/selectors.ts';
import { championOf } from '../../../together/table.ts';
import { headToHeads } from '../../../together/tally.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { useActions, useGame } from '../../parts/use-store.ts';
import { ComputerSetup } from './ComputerDialog.tsx';
import { Countdown } from './CountdownDialog.tsx';
import { FriendSetup, SendSetup } from './ChallengeDialog.tsx';
import { MatchDialog } from './MatchDialog.tsx';
import { TableDialog } from './table/TableScreen.tsx';
import { useTable, useTally } from './use-together.ts';
import { describeHeadToHead, describeTable } from './wording.ts';

/** By the dialog's `text`. */
const VIEWS: Partial<Record<string, ComponentType>> = {
  friend: FriendSetup,
  send: SendSetup,
  computer: ComputerSetup,
  match: MatchDialog,
  countdown: Countdown,
  table: TableDialog,
};

export default function TogetherDialog() {
  const View = VIEWS[useGame((state) => state.screen.dialog?.text) ?? ''] ?? Menu;
  return <View />;
}

function Menu() {
  const { showDialog } = useActions();
  const { match, round, puzzle } = useGame((state) => state.play.game);
  const { finished } = useGame(selectStanding);
  const friends = headToHeads(useTally(), 'friends');
  const table = useTable();
  const first = table && championOf(table) === undefined ? 'table' : 'friend';
  const hasResults = match !== undefined && hasPlayed(match);
  const canSend = !match && (round ? round.result !== null : finished && puzzle.targets.length > 0);

  const ways = [
    ['friend', Swords, 'Challenge a friend', 'Play a round, then send it as a link'],
    ['computer', Bot, 'Play the computer', 'Four rivals, from gentle to fierce'],
    ['table', Users, 'At the table', table ? describeTable(table) : 'For real dice, or one screen for all'],
    canSend && (['send', Send, 'Send this game', 'See if a friend can beat what you just did'] as const),
    hasResults && (['match', Trophy, 'Results', 'Of the game that is on the board'] as const),
  ] as const;

  return (
    <Dialog title="Together">
      <div className="together-ways">
        {ways
          .filter((way) => way !== false)
          .map(([text, Icon, name, about]) => (
            <button
              key={text}
              type="button"
              className="together-way"
              data-autofocus={text === first || undefined}
              data-waiting={(text === 'table' && first === 'table') || undefined}
              onClick={() => showDialog({ name: 'together', text })}
            >
              <Icon size={28} />
              <strong>{name}</strong> <span className="soft">{about}</span>
            </button>
          ))}
      </div>
      {friends.length > 0 && (
        <section className="stack">
          <h3>You and your friends</h3>
          <ul className="tallies">
            {friends.map((friend) => (
              <li key={friend.name}>
                <bdi>{friend.name}</bdi> <span className="soft">{describeHeadToHead(friend)}</span>
              </li>
            ))}
          </ul>
        </section>
      )}
    </Dialog>
  );
}
