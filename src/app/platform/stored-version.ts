import * as v from 'valibot';

/** The version of every record in localStorage, and of the backup file. */
export const STORAGE_VERSION = 2;

const Versioned = v.object({ version: v.number() });

/** 0 for data that states none. */
export const versionOf = (data: unknown): number => (v.is(Versioned, data) ? data.version : 0);
