import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, runQuietly } from '../../run.mjs';
import { APPS, HOSTS, TARBALL } from './places.mjs';

const SOURCE = join(ROOT, 'test', 'hosts', 'apps');
/** React 18 is a project of its own, so that the package finds that React and not the other. */
const PROJECTS = [APPS, join(APPS, 'react-18')];
const QUICKLY = ['--include=dev', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund'];

/** Copies the apps to where they are built, and installs their locked packages unless that has been done. */
export async function installApps() {
  mkdirSync(APPS, { recursive: true });
  for (const project of PROJECTS.filter(existsSync)) {
    for (const name of readdirSync(project).filter((name) => !['node_modules', 'react-18'].includes(name)))
      rmSync(join(project, name), { recursive: true });
  }
  cpSync(SOURCE, APPS, { recursive: true });
  for (const cwd of PROJECTS) {
    const [lock, installed] = [join(cwd, 'package-lock.json'), join(cwd, 'node_modules', '.installed-lock')];
    if (existsSync(installed) && readFileSync(installed).equals(readFileSync(lock))) continue;
    await runQuietly('npm', ['ci', ...QUICKLY], cwd);
    cpSync(lock, installed);
  }
}

/** Packs the package, which builds it first if it has changed. */
export async function pack() {
  mkdirSync(HOSTS, { recursive: true });
  await runQuietly('npm', ['pack', '--ignore-scripts=false', '--pack-destination', HOSTS]);
  const { name, version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  renameSync(join(HOSTS, `${name}-${version}.tgz`), TARBALL);
}

export async function installPackage() {
  for (const cwd of PROJECTS) {
    rmSync(join(cwd, 'node_modules', 'parlour-games'), { recursive: true, force: true });
    await runQuietly('npm', ['install', '--no-save', TARBALL, ...QUICKLY], cwd);
  }
}
