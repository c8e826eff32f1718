/** Every code, with the function that words it. Each table in `app/messages/` adds its own to this. */
export interface Wording {}

export type Code = keyof Wording;

/** Something to tell a person, as plain data: it is put into their language only where it is shown. */
export interface Note {
  readonly code: Code;
  readonly values: readonly unknown[];
}

/** A note can stand wherever its wording takes text. */
type Given<Value> = string extends Value
  ? Value | Note
  : Value extends readonly string[]
    ? readonly (Value[number] | (string extends Value[number] ? Note : never))[]
    : Value;
type AllGiven<Values> = { [Place in keyof Values]: Given<Values[Place]> };

export const note = <Chosen extends Code>(
  code: Chosen,
  ...values: AllGiven<Parameters<Wording[Chosen]>>
): Note => ({ code, values });

export const isNote = (value: unknown): value is Note =>
  typeof value === 'object' && value !== null && 'code' in value && 'values' in value;

/** `stage` says what is being done, where the work has stages. */
export type OnProgress = (fraction: number, stage?: Note) => void;
