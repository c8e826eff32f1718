// Puts notes into words, for the page and the command alike.
import { noteOf } from '../../core/puzzle/input-error.ts';
import { APP } from './app.ts';
import { CORE } from './core.ts';
import { EARLY, sayWith } from './early.ts';
import { MAKE } from './make.ts';
import { PICTURES } from './pictures.ts';
import { TEXT } from './text.ts';

export const say = sayWith({ ...EARLY, ...CORE, ...TEXT, ...PICTURES, ...MAKE, ...APP });

export const explain = (error: unknown): string => say(noteOf(error));
