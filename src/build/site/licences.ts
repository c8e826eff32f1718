import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Plugin } from 'vite';

/** The Apache licence, and the licence of any package that ships none, as `NAME.txt` or `@SCOPE.txt`. */
const OWN_TEXTS = 'src/build/site/licences';
const APACHE = 'Apache-2.0';

const ManifestSchema = v.object({ name: v.string(), version: v.string(), license: v.optional(v.string()) });

const read = (...path: string[]): string => readFileSync(join(...path), 'utf8').trim();

/** The folder of the package that a module comes from, if any. */
const packageOf = (id: string): string[] =>
  /^[^\0].*\/node_modules\/(?:@[^/]+\/)?[^/.][^/]*/.exec(id.replaceAll('\\', '/')) ?? [];

function noticeOf(folder: string, warn: (message: string) => void) {
  const {
    name,
    version,
    license = 'see below',
  } = v.parse(ManifestSchema, JSON.parse(read(folder, 'package.json')));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice)(?!.*\.[cm]?js$)/i.test(entry.name))
    .map((entry) => read(folder, entry.name));
  const ownText = join(OWN_TEXTS, `${name.replace(/\/.*/, '')}.txt`);
  if (existsSync(ownText)) texts.push(read(ownText));
  if (texts.length === 0) warn(`${name} ships no licence text. Put it in ${ownText}.`);
  return { license, text: [`## ${name} - ${version} (${license})`, ...texts].join('\n\n') };
}

export function formatLicences(moduleIds: Iterable<string>, warn: (message: string) => void): string {
  const folders = [...new Set([...moduleIds].flatMap(packageOf))].sort();
  const notices = folders.map((folder) => noticeOf(folder, warn));
  const sections = ['# Licences of bundled code', ...notices.map(({ text }) => text)];
  // The Apache licence must be included in full, but its packages often give only a link.
  if (notices.some(({ license }) => license.includes(APACHE))) {
    sections.push(
      '## The Apache License, for the packages above that are under it',
      read(OWN_TEXTS, `${APACHE}.txt`),
    );
  }
  return `${sections.join('\n\n')}\n`;
}

/** Vite's own list leaves out whatever only a worker uses, so `collect` goes into the workers' builds too. */
export function licencePlugins(): { collect: Plugin; all: Plugin[] } {
  const moduleIds = new Set<string>();
  const collect: Plugin = {
    name: 'collect-modules',
    apply: 'build',
    renderChunk(_, chunk) {
      for (const id of chunk.moduleIds) moduleIds.add(id);
    },
  };
  const write: Plugin = {
    name: 'licences',
    apply: 'build',
    generateBundle() {
      const source = formatLicences(moduleIds, (message) => this.warn(message));
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source });
    },
  };
  return { collect, all: [collect, write] };
}
