import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** This only ends a hang. Drawing may be in software, on a busy machine. */
export const PATIENCE_MS = 60_000;
const POLL_MS = 100;

const running = new Set();
const folders = [];

function killGroup(child) {
  if (!running.delete(child)) return;
  try {
    process.kill(-child.pid, 'SIGKILL');
  } catch {
    // The whole group has ended already.
  }
}

process.on('exit', () => {
  running.forEach(killGroup);
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(1));

/** An empty folder outside the project, removed when this process ends. */
export function scratchFolder() {
  folders.push(mkdtempSync(join(tmpdir(), 'parlour-hosts-')));
  return folders.at(-1);
}

/** Starts a program in a process group of its own, so that whatever it starts ends with it, and with us. */
export function start(command, args, { cwd, env } = {}) {
  const options = { cwd, env: { ...process.env, ...env }, detached: true, stdio: ['ignore', 'pipe', 'pipe'] };
  const child = spawn(command, args, options);
  running.add(child);
  const program = {
    stdout: '',
    output: '',
    over: false,
    ended: new Promise((resolve) => child.on('close', resolve)),
    async stop() {
      killGroup(child);
      await program.ended;
    },
    /** Waits for a sign that the program has started, and fails with its output if it ends instead. */
    until(check) {
      return until(`${command} to start`, () => {
        if (program.over) throw new Error(`${command} ended:\n${program.output}`);
        return check(program.output);
      });
    },
  };
  child.stdout.setEncoding('utf8').on('data', (text) => (program.stdout += text));
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (program.output += text));
  child.on('error', ({ message }) => (program.output += message));
  child.on('exit', () => killGroup(child));
  child.on('close', () => (program.over = true));
  return program;
}

/** Runs a program to its end, whatever its status. */
export async function attempt(command, args, options) {
  const program = start(command, args, options);
  const status = await program.ended;
  return { status, output: program.output, stdout: program.stdout };
}

/** Runs a program that must succeed, and gives its standard output. */
export async function succeed(command, args, options) {
  const { status, output, stdout } = await attempt(command, args, options);
  if (status !== 0) throw new Error(`"${[command, ...args].join(' ')}" failed:\n${output}`);
  return stdout;
}

export async function until(what, check, pollMs = POLL_MS) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(pollMs)) {
    const found = await check();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}
