import { InputError } from '../../core/puzzle/input-error.ts';
import { note } from '../../core/puzzle/note.ts';

export type JsonObject = Record<string, unknown>;

export const isObject = (value: unknown): value is JsonObject =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const isList = (value: unknown): value is unknown[] => Array.isArray(value);
export const isText = (value: unknown): value is string => typeof value === 'string';

export function memberOf(object: JsonObject, names: readonly string[]): unknown {
  const members = new Map(
    Object.entries(object).map(([key, value]) => [key.toLowerCase().replace(/[_\s-]/g, ''), value]),
  );
  return names.map((name) => members.get(name)).find((value) => value !== undefined && value !== null);
}

export function parseJson(given: string): unknown {
  const text = /^\s*ipuz\(/.test(given) ? given.replace('ipuz(', '').replace(/\);?\s*$/, '') : given;
  const bare = /^\s*(\/\/|\/\*|[[{])/.test(text)
    ? text.replace(/("(?:[^"\\\n]|\\.)*(?:"|$))|\/\/.*|,(?=\s*[\]}])/gm, (_, quoted?: string) => quoted ?? '')
    : '';
  if (!/^\s*[[{]/.test(bare)) return undefined;
  try {
    return JSON.parse(bare);
  } catch (error) {
    // Rows in brackets, as programs print them, are not JSON but can still be read.
    if (!/^\s*\{\s*"[^"]*"\s*:/.test(bare)) return undefined;
    const position = Number(/position (\d+)/.exec(String(error))?.[1] ?? bare.trimEnd().length);
    throw new InputError(note('json-damaged'), bare.slice(0, position).split('\n').length);
  }
}

export function objectsIn(value: unknown): JsonObject[] {
  const queue = [value];
  for (const item of queue) {
    const children = isObject(item) ? Object.values(item) : isList(item) ? item : [];
    for (const child of children) if (typeof child === 'object') queue.push(child);
  }
  return queue.filter(isObject);
}
