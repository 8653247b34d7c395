// Runs a TypeScript script, installing the dependencies first when they are missing or out of date.
// It is plain JavaScript with no imports from packages, since a fresh clone has nothing but Node.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const OLDEST_NODE = { major: 20, minor: 19 };
const root = fileURLToPath(new URL('../..', import.meta.url));

/** @typedef {{ version?: string, optional?: boolean }} LockedPackage */

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @returns {void} */
function checkNodeVersion() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major > OLDEST_NODE.major || (major === OLDEST_NODE.major && minor >= OLDEST_NODE.minor)) return;
  fail(`Gardawan needs Node ${OLDEST_NODE.major}.${OLDEST_NODE.minor} or later; this is ${process.versions.node}.`);
}

/**
 * @param {string} lockFile
 * @returns {Record<string, LockedPackage>}
 */
function packagesIn(lockFile) {
  const file = path.join(root, lockFile);
  // oxlint-disable-next-line typescript/no-unsafe-return, typescript/no-unsafe-member-access -- npm's own format, and zod is not installed yet
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')).packages : {};
}

/**
 * npm writes its record of node_modules last, so an interrupted install counts as missing.
 * @returns {boolean}
 */
function dependenciesAreCurrent() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([location, wanted]) => location === '' || wanted.optional || installed[location]?.version === wanted.version,
  );
}

/** @returns {void} */
function installDependencies() {
  console.error('Installing dependencies with npm ci...');
  // The two options undo what NODE_ENV=production or an enclosing `npm install --global` would ask for.
  const { status } = spawnSync('npm ci --ignore-scripts --include=dev --global=false', {
    cwd: root,
    shell: true,
    stdio: ['ignore', process.stderr, process.stderr],
  });
  if (status !== 0) fail('Installing the dependencies failed. Mend the cause above, then try again.');
}

const [script] = process.argv.splice(2, 1);
if (!script) fail('Usage: node infra/scripts/run.js SCRIPT.ts [arguments]');
checkNodeVersion();
if (!dependenciesAreCurrent()) installDependencies();
const { register } = await import('tsx/esm/api');
register();
try {
  await import(pathToFileURL(path.resolve(root, script)).href);
} catch (error) {
  if (error instanceof Error && error.name === 'SetupError') fail(error.message);
  throw error;
}
