import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mustRun, ROOT } from '../run.mjs';

function installedVersion(folder) {
  try {
    return JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8')).version;
  } catch {
    return undefined;
  }
}

/** Installs the locked packages, unless they are all there already. */
export function ensurePackages() {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  const missing = Object.entries(packages).some(
    ([folder, { version, optional }]) => folder && !optional && installedVersion(folder) !== version,
  );
  if (!missing) return;
  console.log('Installing packages...');
  // No package needs its install script, and ours would build, which the caller does next.
  mustRun('npm', ['ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund']);
}
