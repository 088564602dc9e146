import { runQuietly } from '../run.mjs';
import { findProgram } from './programs.mjs';

let updated;

export const hasApt = () => findProgram('apt-get') !== undefined;

/** Only root may do this. For anyone else the lists stay as they are. */
function update() {
  return (updated ??= process.getuid?.() === 0 && runQuietly('apt-get', ['update', '-qq']));
}

export async function aptInstall(packages) {
  await update();
  const options = ['-y', '-qq', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=300'];
  await runQuietly('apt-get', ['install', ...options, ...packages], undefined, {
    DEBIAN_FRONTEND: 'noninteractive',
  });
}

/** Fetches packages into a folder, and installs nothing. */
export async function aptDownload(packages, folder) {
  await update();
  await runQuietly('apt-get', ['download', '-qq', ...packages], folder);
}
