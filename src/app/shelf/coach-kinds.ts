import * as v from 'valibot';
import { mergeLessons, type Lesson } from '../../core/game/coach/habits.ts';
import type { RecordKind } from './record.ts';

const words = v.array(v.string());
const StoredLessons = v.array(v.object({ id: v.string(), at: v.number(), found: words, missed: words }));

/** The latest rounds in one language, whose code is the id. */
export const LESSONS: RecordKind<readonly Lesson[]> = {
  name: 'lessons',
  growsOnly: true,
  parse: (data) => v.parse(StoredLessons, data),
  merge: mergeLessons,
};
