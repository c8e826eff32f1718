import './effects.css';
import { RotateCwSquare, Volume2, VolumeX } from 'lucide-react';
import { useEffect } from 'react';
import type { Outcome } from '../../../../core/game/outcome.ts';
import { selectRules, selectPaused, selectView } from '../../../store/selectors.ts';
import type { State } from '../../../store/state.ts';
import type { GameStore } from '../../../store/store.ts';
import { useDocumentEvent } from '../../../parts/use-document-event.ts';
import { useGame, useGameStore } from '../../../parts/use-store.ts';
import { cueFor, CUES, stepTone } from './cues.ts';
import { celebrate, endFlash, flashTiles, flyToList } from './motion.ts';
import { playStep, playTones, wakeSound } from './sound.ts';

const CELEBRATION_MS = 1_400;

function perform(outcome: Outcome, now: State, before: State): void {
  const { sound, vibration } = now.player.settings;
  if (outcome.kind === 'traced')
    return sound && outcome.cells > 0 ? playStep(stepTone(outcome.cells)) : undefined;
  const cue = cueFor(outcome);
  // A word search has no ranks to speak of.
  if (cue === null || (cue === 'ranked-up' && selectRules(now).listed)) return;
  if (sound) playTones(CUES[cue].tones);
  if (vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.([...CUES[cue].pulse]);

  const path = outcome.kind === 'found' ? outcome.answer.path : (before.play.drag ?? before.play.trace.path);
  flashTiles(cue, path.map(selectView(now).toView));
  if (outcome.kind === 'found') flyToList(outcome.answer.word, outcome.answer.spelling, cue);
  if (cue === 'finished') celebrate();
}

/** Acts on each outcome as it comes. Returns the way to stop. */
function watchOutcomes({ state, actions }: GameStore): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const stop = state.subscribe((now, before) => {
    if (now.outcomes === before.outcomes) return;
    for (const outcome of now.outcomes) perform(outcome, now, before);
    const { id, origin } = now.play.game;
    if (origin !== 'daily' || !now.outcomes.some(({ kind }) => kind === 'finished')) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      const { play, screen } = state.getState();
      if (play.game.id === id && screen.dialog === null) actions.showDialog({ name: 'result' });
    }, CELEBRATION_MS);
  });
  return () => {
    stop();
    clearTimeout(timer);
  };
}

/** Sound, touch and motion, and the two buttons that flank the word above the board. */
export default function Effects() {
  const store = useGameStore();
  const { turn, changeSettings } = store.actions;
  const sound = useGame((state) => state.player.settings.sound);
  const paused = useGame(selectPaused);
  useEffect(() => watchOutcomes(store), [store]);
  useDocumentEvent('pointerdown', ({ pointerType }) => sound && pointerType === 'mouse' && wakeSound());
  useDocumentEvent('pointerdown', endFlash);
  // A finger counts as the player's consent to sound only as it lifts.
  useDocumentEvent('pointerup', () => sound && wakeSound());

  return (
    <div className="board-tools">
      <button
        type="button"
        className="button small quiet icon"
        aria-label="Turn the board"
        title="Turn the board ( ] )"
        aria-disabled={paused}
        onClick={() => turn(1)}
      >
        <RotateCwSquare size={21} />
      </button>
      <button
        type="button"
        className="button small quiet icon"
        aria-label="Mute"
        title={sound ? 'Mute' : 'Muted'}
        aria-pressed={!sound}
        onClick={() => changeSettings({ sound: !sound })}
      >
        {sound ? <Volume2 size={21} /> : <VolumeX size={21} />}
      </button>
    </div>
  );
}
