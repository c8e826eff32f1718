import { useState } from 'react';
import type { Game } from '../../../core/game/game.ts';
import type { Match } from '../../../core/game/match.ts';
import { isUnderway } from '../../../core/game/round.ts';
import { MAX_PLAYERS } from '../../../together/matches.ts';
import { nameKey, namesOf, seatNames } from '../../../together/names.ts';
import { Thumbnail } from '../../parts/board/Thumbnail.tsx';
import { Dialog } from '../../parts/Dialog.tsx';
import { FormDialog } from './FormDialog.tsx';
import { NameField } from './NameField.tsx';
import { useTally, useTogether } from './use-together.ts';
import { describeTerms, listNames, ON_TRUST } from './wording.ts';

export function Invitation({ game, match }: { game: Game; match: Match }) {
  const { matches } = useTogether();
  const usualName = useTally().name;
  const [name, setName] = useState(match.name || usualName);
  const [secondTry] = useState(() => matches.isSecondTry(game));
  const { puzzle, round, playedMs } = game;
  const { players } = match;
  const begun = isUnderway(round) && playedMs > 0;
  const names = listNames(seatNames(namesOf(players)));
  const isNamesake =
    match.against === 'friends' && players.some((other) => nameKey(other.name) === nameKey(name.trim()));
  const title =
    players.length === 0 ? 'Your challenge' : `${names} challenge${players.length === 1 ? 's' : ''} you`;

  const claims = (
    <div className="row">
      {players.map(({ id, name: theirs }) => (
        <button key={id} type="button" className="button small" onClick={() => matches.claim(id)}>
          I am <bdi>{theirs}</bdi>
        </button>
      ))}
    </div>
  );

  if (players.length >= MAX_PLAYERS && !begun) {
    return (
      <Dialog title="This challenge is full">
        <p role="alert">
          It has reached the limit of {MAX_PLAYERS} players. If you are one, choose your name.
        </p>
        {claims}
      </Dialog>
    );
  }

  return (
    <FormDialog
      title={players.length > 3 ? `${players.length} friends challenge you` : title}
      action={begun ? 'Carry on' : 'Start'}
      onSubmit={() => matches.accept(name, secondTry)}
    >
      {players.length > 3 && <p>{names} have played.</p>}
      <div className="match-terms">
        <Thumbnail puzzle={puzzle} covered label="The board, covered" />
        <ul>
          {describeTerms(puzzle, match).map((term) => (
            <li key={term}>{term}</li>
          ))}
        </ul>
      </div>
      {match.against === 'friends' && <NameField value={name} onChange={setName} others={namesOf(players)} />}
      {begun && <p className="callout">You have begun this round. It goes on from where you left it.</p>}
      {secondTry && <p className="callout">You have seen this board before, and the results will say so.</p>}
      <p className="soft">You get one try. {match.against === 'friends' && ON_TRUST}</p>
      {(players.length > 1 || isNamesake) && !begun && (
        <details>
          <summary>Played it already, in another browser?</summary>
          {claims}
        </details>
      )}
    </FormDialog>
  );
}
