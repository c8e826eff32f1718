// Every player has an animal's face, as a piece has a colour.
import chipmunk from 'emoji:chipmunk';
import eagle from 'emoji:eagle';
import fox from 'emoji:fox';
import frog from 'emoji:frog';
import koala from 'emoji:koala';
import lion from 'emoji:lion';
import monkey from 'emoji:monkey-face';
import octopus from 'emoji:octopus';
import owl from 'emoji:owl';
import panda from 'emoji:panda';
import penguin from 'emoji:penguin';
import rabbit from 'emoji:rabbit';
import snail from 'emoji:snail';
import tiger from 'emoji:tiger-face';
import turtle from 'emoji:turtle';
import unicorn from 'emoji:unicorn';
import type { Player } from '../../../core/game/match.ts';
import { hashText } from '../../../core/puzzle/random.ts';
import { nameKey } from '../../../together/names.ts';
import { RIVAL_IDS, type RivalId } from '../../../together/rivals.ts';

const FACES = [fox, owl, turtle, panda, frog, penguin, lion, octopus, koala, unicorn, tiger, monkey];

export const RIVAL_FACES: Record<RivalId, string> = {
  snail,
  squirrel: chipmunk,
  hare: rabbit,
  falcon: eagle,
};

export const faceAt = (seat: number): string => FACES[seat % FACES.length] ?? fox;

/** A friend's follows from their name, so it is the same in every match and on every device. */
export function faceOf({ id, name }: Pick<Player, 'id' | 'name'>): string {
  const rival = RIVAL_IDS.find((each) => each === id);
  return rival ? RIVAL_FACES[rival] : faceAt(name === '' ? 0 : hashText(nameKey(name)) >>> 0);
}
