// Runs before a build or a test. It is plain, old JavaScript, since nothing is installed yet and Node may be any age.
import { spawnSync } from 'child_process';
import { existsSync, readFileSync } from 'fs';

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

/** The range in package.json, in words. */
const SUPPORTED = '20.19 or a later 20, or 22.12 or later';
const [major, minor] = process.versions.node.split('.').map(Number);
const isSupported = (major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22;

/** Native packages are optional, and npm silently leaves them out under a Node that they do not support. */
const isNeeded = (folder, { optional, os = [], cpu = [] }) =>
  !optional || (os.includes(process.platform) && cpu.includes(process.arch) && !folder.endsWith('musl'));

function isInstalled() {
  const hasVersion = (manifest, version) => existsSync(manifest) && readJson(manifest).version === version;
  return (
    // npm writes this last.
    existsSync('node_modules/.package-lock.json') &&
    Object.entries(readJson('package-lock.json').packages).every(
      ([folder, entry]) =>
        !folder || !isNeeded(folder, entry) || hasVersion(`${folder}/package.json`, entry.version),
    )
  );
}

if (!isSupported) {
  console.error(`Wordtrail needs Node ${SUPPORTED}, but this is ${process.versions.node}.`);
  process.exitCode = 1;
} else if (!isInstalled()) {
  const { status } = spawnSync('npm install --include=dev --ignore-scripts --no-save', {
    shell: true,
    stdio: 'inherit',
  });
  process.exitCode = status === 0 ? 0 : 1;
}
