// Export all, and Import. A backup is JSON with one record on each line, so that neither has to hold it all in memory.
import * as v from 'valibot';
import { InputError } from '../../core/puzzle/input-error.ts';
import { note } from '../../core/puzzle/note.ts';
import { ALL_KINDS, kindNamed } from './bin.ts';
import { FILE } from './file-kinds.ts';
import { completed, UPGRADES, upgradeWordList } from './migrations.ts';
import {
  holdsNothing,
  isNewer,
  keptFrom,
  Row,
  rowOf,
  STORAGE_VERSION,
  type Kept,
  type RecordKind,
} from './record.ts';
import type { Fate, Shelf } from './shelf.ts';

const FORMAT = 'wordtrail-backup';
const FIRST_LINE = `{"format":"${FORMAT}","version":${STORAGE_VERSION},"records":[`;
const LAST_LINE = ']}';
const RECORDS_AT_A_TIME = 250;
/** For a backup that is not laid out in lines, and so must be read whole. */
const MAX_WHOLE_MB = 128;

function toBase64(content: ArrayBuffer): string {
  const bytes = new Uint8Array(content);
  let binary = '';
  for (let i = 0; i < bytes.length; i += 0x8000)
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(i, i + 0x8000));
  return btoa(binary);
}

function fromBase64(text: string): ArrayBuffer {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes.buffer;
}

const batchSize = (kind: RecordKind<unknown>) => (kind.isLarge ? 1 : RECORDS_AT_A_TIME);

/** Includes the changes that storage has refused. Rejects if storage cannot be read, since it would be incomplete. */
export async function formatBackup(shelf: Shelf): Promise<Blob> {
  const parts: Blob[] = [];
  const fileIds = new Set<string>();
  try {
    for (const kind of ALL_KINDS) {
      const ids = kind === FILE ? [...fileIds] : await shelf.idsOf(kind);
      for (let start = 0; start < ids.length; start += batchSize(kind)) {
        const records = await shelf.read(kind, ids.slice(start, start + batchSize(kind)));
        const lines = records.flatMap((kept) => {
          if (holdsNothing(kind, kept)) return [];
          if (kind.fileOf) fileIds.add(kind.fileOf(kept.value, kept.id));
          const { value, ...rest } = rowOf(kind, kept);
          return JSON.stringify({ ...rest, value: value instanceof ArrayBuffer ? toBase64(value) : value });
        });
        if (lines.length > 0) parts.push(new Blob([parts.length > 0 ? ',\n' : '', lines.join(',\n')]));
      }
    }
  } catch {
    throw new InputError(note('storage-unreadable'));
  }
  return new Blob([`${FIRST_LINE}\n`, ...parts, `\n${LAST_LINE}\n`], { type: 'application/json' });
}

const headOf = (file: Blob): Promise<string> => file.slice(0, 200).text();

export const isBackup = async (file: Blob): Promise<boolean> => (await headOf(file)).includes(`"${FORMAT}"`);

async function* linesOf(file: Blob): AsyncGenerator<string> {
  const reader = file.stream().pipeThrough(new TextDecoderStream()).getReader();
  let line = '';
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const [rest = '', ...others] = piece.value.split('\n');
    line += rest;
    for (const next of others) {
      yield line.trim();
      line = next;
    }
  }
  yield line.trim();
}

const WholeBackup = v.union([
  v.object({ version: v.literal(STORAGE_VERSION), records: v.array(v.unknown()) }),
  v.looseObject({
    version: v.picklist([1, 2]),
    games: v.array(v.unknown()),
    wordList: v.nullable(v.object({ name: v.string(), text: v.string() })),
  }),
]);

/** Null stands for a record that is damaged. */
function orNull<T>(read: () => T): T | null {
  try {
    return read();
  } catch {
    return null;
  }
}

/** A backup of an earlier version, or one that an editor has laid out anew. */
async function readWhole(file: Blob): Promise<unknown[]> {
  if (file.size > MAX_WHOLE_MB * 2 ** 20) throw new InputError(note('backup-too-large', MAX_WHOLE_MB));
  const text = await file.text();
  const data = orNull((): unknown => JSON.parse(text));
  if (isNewer(data)) throw new InputError(note('backup-newer'));
  if (!v.is(WholeBackup, data)) throw new InputError(note('backup-damaged'));
  if (data.version === STORAGE_VERSION) return data.records;

  const { version, games, wordList } = data;
  const parts = Object.entries(UPGRADES).flatMap(([name, upgrade]) =>
    (name === 'game' ? games : [data[name] ?? []].flat()).flatMap(
      (part) => orNull(() => upgrade(part, version)) ?? [null],
    ),
  );
  return [
    ...parts.filter((part) => part === null),
    ...completed(parts.filter((part) => part !== null)),
    ...(wordList ? upgradeWordList(wordList.name, await new Blob([wordList.text]).arrayBuffer()) : []),
  ];
}

export interface ImportReport {
  /** How many records of each kind met each fate, by the kind's name. */
  readonly fates: Map<string, Partial<Record<Fate | 'not-kept', number>>>;
  /** The ids of the games that were merged. */
  readonly joined: string[];
  /** The titles of the records that differed from ones that were here, and were kept beside them. */
  readonly keptTwice: string[];
  damaged: number;
  isCutShort: boolean;
}

/** Merges a backup with what is here. Rejects, having changed nothing, if the file is no backup that can be read. */
export async function importBackup(shelf: Shelf, file: Blob): Promise<ImportReport> {
  if (!(await isBackup(file))) throw new InputError(note('not-a-backup'));
  const report: ImportReport = { fates: new Map(), joined: [], keptTwice: [], damaged: 0, isCutShort: false };
  let batch: { kind: RecordKind<unknown>; records: Kept<unknown>[] } | null = null;

  async function store(kind: RecordKind<unknown>, records: Kept<unknown>[]): Promise<void> {
    const fates = await shelf.takeIn(kind, records).catch(() => null);
    // Halving a refused batch stores as many of its records as there is room for.
    if (fates === null && records.length > 1) {
      await store(kind, records.slice(0, records.length >> 1));
      return store(kind, records.slice(records.length >> 1));
    }
    const counts = report.fates.get(kind.name) ?? {};
    for (const [i, fate] of (fates ?? (['not-kept'] as const)).entries()) {
      counts[fate] = (counts[fate] ?? 0) + 1;
      if (fate === 'joined' && kind.name === 'game') report.joined.push(records[i]!.id);
      if (fate === 'beside') report.keptTwice.push(kind.title?.(records[i]!.value) ?? '');
    }
    report.fates.set(kind.name, counts);
  }

  async function finishBatch(): Promise<void> {
    if (batch) await store(batch.kind, batch.records);
    batch = null;
  }

  async function take(data: unknown): Promise<void> {
    const row = v.is(Row, data) ? data : null;
    const kind = row && kindNamed(row.kind);
    const value = row?.value;
    const kept =
      kind &&
      keptFrom(
        kind,
        kind === FILE && typeof value === 'string' ? { ...row, value: orNull(() => fromBase64(value)) } : row,
      );
    if (!kept) report.damaged++;
    if (!kind || !kept || holdsNothing(kind, kept)) return;
    if (batch && (batch.kind !== kind || batch.records.length === batchSize(kind))) await finishBatch();
    (batch ??= { kind, records: [] }).records.push(kept);
  }

  if ((await headOf(file)).split(/\r?\n/)[0] === FIRST_LINE) {
    report.isCutShort = true;
    for await (const line of linesOf(file)) {
      if (line === LAST_LINE) report.isCutShort = false;
      else if (line !== '' && line !== FIRST_LINE)
        await take(orNull((): unknown => JSON.parse(line.replace(/,$/, ''))));
    }
  } else for (const data of await readWhole(file)) await take(data);
  await finishBatch();
  return report;
}
