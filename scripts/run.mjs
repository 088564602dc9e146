import { execFile, spawn, spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

function optionsWith(env) {
  const PATH = [join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  // On Windows npm and the tools are batch files, which only a shell can start.
  return { cwd: ROOT, shell: process.platform === 'win32', env: { ...process.env, PATH, ...env } };
}

/** Runs a program, or one of the project's own tools, in the project's folder. Says whether it succeeded. */
export function run(command, args = [], env = {}) {
  const { status, error } = spawnSync(command, args, { ...optionsWith(env), stdio: 'inherit' });
  if (error) console.error(`Could not run ${command}: ${error.message}`);
  return status === 0;
}

/** As `run`, but other work may go on meanwhile. */
export function runAlongside(command, args = [], env = {}) {
  return new Promise((resolve) => {
    spawn(command, args, { ...optionsWith(env), stdio: 'inherit' })
      .on('error', (error) => console.error(`Could not run ${command}: ${error.message}`))
      .on('close', (status) => resolve(status === 0));
  });
}

/** Does these jobs in order, so many at a time. */
export async function inLanes(lanes, jobs) {
  const waiting = [...jobs];
  const work = async () => {
    while (waiting.length > 0) await waiting.shift()();
  };
  await Promise.all(Array.from({ length: lanes }, work));
}

export function mustRun(command, args, env) {
  if (!run(command, args, env)) throw new Error(`"${[command, ...args].join(' ')}" failed.`);
}

/** Runs a program beside other work. Its output is shown only if it fails. */
export function runQuietly(command, args, cwd = ROOT, env = {}) {
  return new Promise((resolve, reject) => {
    const options = { cwd, env: { ...process.env, ...env }, maxBuffer: Infinity };
    execFile(command, args, options, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`.trim())) : resolve(),
    );
  });
}

/** Runs a script's work, and ends with its error's message in place of a stack trace. */
export async function main(work) {
  try {
    await work();
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
