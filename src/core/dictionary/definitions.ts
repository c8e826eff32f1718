import * as v from 'valibot';

export interface Definition {
  /** As it is spelled. It differs from the word if that is inflected. */
  readonly base: string;
  /** Likeliest first. `part` is the part of speech: noun, verb and so on. */
  readonly senses: readonly { readonly part: string; readonly text: string }[];
}

const Sense = v.object({ part: v.string(), text: v.string(), rude: v.optional(v.literal(true)) });
const Headword = v.object({ spelling: v.string(), senses: v.array(Sense) });
/** An inflected form, with its folded base and the parts of speech in which it is a form of that base. */
const Inflection = v.object({ base: v.string(), parts: v.array(v.string()) });

/** One piece of the definitions, by folded word. */
export const DefinitionPiece = v.record(v.string(), v.union([Headword, Inflection]));

export type Sense = v.InferOutput<typeof Sense>;
export type Headword = v.InferOutput<typeof Headword>;
export type Inflection = v.InferOutput<typeof Inflection>;
export type Entry = Headword | Inflection;

export async function lookUp(
  folded: string,
  entryOf: (folded: string) => Promise<Entry | undefined>,
  familyFilter: boolean,
): Promise<Definition | null> {
  const entry = await entryOf(folded);
  const inflection = entry && 'base' in entry ? entry : null;
  const headword = inflection ? await entryOf(inflection.base) : entry;
  if (!headword || 'base' in headword) return null;
  const senses = headword.senses
    .filter(({ part, rude }) => !(familyFilter && rude) && (inflection?.parts.includes(part) ?? true))
    .map(({ part, text }) => ({ part, text }));
  return senses.length > 0 ? { base: headword.spelling, senses } : null;
}
