import { t } from '@lingui/core/macro';
import { Icon } from '../../../parts/Icon.tsx';
import { hasDefinitions, targetFor } from '../../../../core/game/kinds.ts';
import type { Answer } from '../../../../core/puzzle/solution.ts';
import { fold } from '../../../../core/puzzle/spelling.ts';
import { useActions, useGame } from '../../../parts/use-store.ts';
import { useDefinition } from './use-definition.ts';

export function DefinitionCard({ answer }: { answer: Answer }) {
  const { stopReplay } = useActions();
  const clue = useGame((state) => targetFor(state.play.game.puzzle, answer.word)?.clue);
  const canDefine = useGame((state) => hasDefinitions(state.play.game.puzzle));
  const { output, working, error } = useDefinition(clue || !canDefine ? null : answer.word);
  const absence = working
    ? t`Looking it up…`
    : error
      ? t`Its definition could not be downloaded.`
      : t`There is no definition of this word.`;
  return (
    <div className="definition">
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- so that keys can scroll it */}
      <div aria-live="polite" tabIndex={0}>
        <strong translate="no">{answer.spelling}</strong>
        {output && fold(output.base, 'en') !== answer.word && (
          <span className="soft"> {t`from ${{ word: output.base }}`}</span>
        )}
        {output?.senses.map(({ part, text }) => (
          <p key={text} translate="no">
            <i className="soft">{part}</i> {text}
          </p>
        )) ??
          ((clue || canDefine) && <p>{clue ? <bdi>{clue}</bdi> : absence}</p>)}
      </div>
      <button
        type="button"
        className="button small quiet icon"
        aria-label={canDefine ? t`Close the definition` : t`Close the word`}
        onClick={stopReplay}
      >
        <Icon name="close" size={16} />
      </button>
    </div>
  );
}
