import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { runQuietly } from '../../run.mjs';
import { aptDownload, aptInstall, hasApt } from '../apt.mjs';
import { isRoot } from '../browser.mjs';
import { UNPACKED } from './places.mjs';

/** Installing these starts no service. That is why MariaDB is its `-core` packages. */
export const PACKAGES = {
  engines: ['firefox-esr', 'webkit2gtk-driver', 'xvfb', 'libgl1-mesa-dri', 'libegl1', 'libgles2'],
  wordpress: ['php-cli', 'php-mysql', 'mariadb-server-core', 'mariadb-client-core'],
  'screen-reader': ['orca', 'at-spi2-core', 'dbus-daemon', 'xvfb', 'openbox', 'xdotool', 'procps'],
};
/** Installing `wordpress` would start Apache on every interface, so it and the files that it links to are only unpacked. */
const WORDPRESS_FILES = [
  'wordpress',
  'wordpress-theme-twentytwentythree',
  'libjs-underscore',
  'libjs-cropper',
  'php-getid3',
];

function isInstalled(name) {
  const { stdout } = spawnSync('dpkg-query', ['--show', '--showformat=${db:Status-Status}\n', name], {
    encoding: 'utf8',
  });
  return /^installed$/m.test(stdout ?? '');
}

/** Installs those of the packages that are missing, or says who can. */
export async function ensureDebianPackages(names) {
  const missing = names.filter((name) => !isInstalled(name));
  if (missing.length === 0) return;
  if (!hasApt()) throw new Error(`This needs Debian, with these packages: ${missing.join(' ')}`);
  if (!isRoot) {
    throw new Error(
      `Packages are missing. Run:\n  sudo apt-get install --no-install-recommends ${missing.join(' ')}`,
    );
  }
  console.log(`Installing with apt: ${missing.join(' ')}`);
  await aptInstall(missing);
}

export async function unpackWordPress() {
  if (existsSync(UNPACKED)) return;
  if (!hasApt()) throw new Error("This needs Debian's apt, to fetch WordPress.");
  const folder = `${UNPACKED}-unfinished`;
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  await aptDownload(WORDPRESS_FILES, folder);
  for (const file of readdirSync(folder)) {
    await runQuietly('dpkg-deb', ['--extract', file, '.'], folder);
    rmSync(join(folder, file));
  }
  renameSync(folder, UNPACKED);
}
