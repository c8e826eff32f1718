// Ways for a test to see what a browser has stored.
import { GAME } from '../../../src/app/shelf/play-kinds.ts';
import { exportBackup, importBackup } from '../../../src/app/store/backups.ts';
import { puzzleOf } from '../../helpers.ts';
import { openTab, settled } from '../fake-platform.ts';

export const PETS = puzzleOf('CAT/DOG/HEN', { title: 'Pets', targets: ['cat', 'dog', 'hen'] });
export const BIRDS = puzzleOf('OWL', { title: 'Birds', targets: ['owl'] });

export const gameOf = (tab) => tab.get().play.game;

export const rowsOf = ({ browser }, kind) =>
  [...browser.rows.values()].filter((row) => row.kind === kind.name);

export const valuesOf = async ({ shelf }, kind) => (await shelf.list(kind)).map(({ value }) => value);

/** Each game's title and words, apart from the board that a tab starts with. */
export async function cards(tab) {
  await settled();
  return (await valuesOf(tab, GAME))
    .filter(({ game }) => game.origin !== 'rolled')
    .map(({ game }) => [game.puzzle.title, ...game.found.map(({ word }) => word)].join(' '))
    .sort();
}

/** A tab that has started as a visit does. */
export async function visit(options = {}) {
  const tab = openTab({ address: '', ...options });
  await tab.solved();
  return tab;
}

export const secondTab = ({ browser, clock }) => visit({ browser, clock });

export async function backupOf(tab) {
  await exportBackup(tab.core);
  return tab.downloads.at(-1).text;
}

/** Exports from one tab and imports in another. Resolves to what became of each kind of record. */
export const carry = async (from, to) =>
  Object.fromEntries((await importBackup(to.core, await backupOf(from))).fates);
