import './effects.css';
import { t } from '@lingui/core/macro';
import star from 'emoji:glowing-star';
import popper from 'emoji:party-popper';
import { useEffect } from 'react';
import type { Outcome } from '../../../../core/game/outcome.ts';
import { rankName } from '../../../messages/names.ts';
import { useDocumentEvent } from '../../../parts/use-document-event.ts';
import { useGame, useGameStore } from '../../../parts/use-store.ts';
import { selectRules, selectView } from '../../../store/selectors.ts';
import type { State } from '../../../store/state.ts';
import type { GameStore } from '../../../store/store.ts';
import { rankPicture } from '../rank-pictures.ts';
import { cueFor, CUES, stepTone } from './cues.ts';
import { announce, celebrate, endFlash, endMoments, flashTiles, flyToList } from './motion.ts';
import { playStep, playTones, wakeSound } from './sound.ts';

const CELEBRATION_MS = 1_600;

function perform(outcome: Outcome, now: State, before: State): void {
  const { sound, vibration } = now.player.settings;
  if (outcome.kind === 'traced')
    return sound && outcome.cells > 0 ? playStep(stepTone(outcome.cells)) : undefined;
  const cue = cueFor(outcome);
  const { listed } = selectRules(now);
  // A word search has no ranks to speak of.
  if (cue === null || (cue === 'ranked-up' && listed)) return;
  if (sound) playTones(CUES[cue].tones);
  if (vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([...CUES[cue].pulse]);

  const path = outcome.kind === 'found' ? outcome.answer.path : (before.play.drag ?? before.play.trace.path);
  flashTiles(cue, path.map(selectView(now).toView));
  if (outcome.kind === 'found') flyToList(outcome.answer.word, outcome.answer.spelling, cue);
  if (cue === 'star') announce(cue, star, listed ? t`The key word!` : t`The long word!`);
  if (outcome.kind === 'ranked-up') announce(cue, rankPicture(outcome.level), rankName(outcome.level));
  if (cue === 'finished') {
    announce(cue, popper, t`All found!`);
    celebrate();
  }
}

/** Acts on each outcome as it comes. Returns the way to stop. */
function watchOutcomes({ state, actions }: GameStore): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = state.subscribe((now, before) => {
    // Whoever plays on, or goes elsewhere, is not interrupted by the result.
    if (now.outcomes !== before.outcomes || now.view.route !== before.view.route) clearTimeout(timer);
    if (now.outcomes === before.outcomes) return;
    for (const outcome of now.outcomes) perform(outcome, now, before);
    if (now.outcomes.some(({ kind }) => kind === 'finished') && !now.play.game.round)
      timer = setTimeout(() => actions.navigate({ name: 'result' }), CELEBRATION_MS);
  });
  return () => {
    stop();
    clearTimeout(timer);
    endMoments();
  };
}

/** Sound, touch and motion. */
export default function Effects() {
  const store = useGameStore();
  const sound = useGame((state) => state.player.settings.sound);
  useEffect(() => watchOutcomes(store), [store]);
  useDocumentEvent('pointerdown', ({ pointerType }) => sound && pointerType === 'mouse' && wakeSound());
  useDocumentEvent('pointerdown', endFlash);
  // A finger counts as the player's consent to sound only as it lifts.
  useDocumentEvent('pointerup', () => sound && wakeSound());
  return null;
}
