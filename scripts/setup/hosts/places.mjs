import { join } from 'node:path';
import { ROOT } from '../../run.mjs';

/** What the host tests install, and what they leave to be looked at. */
export const HOSTS = join(ROOT, '.cache', 'hosts');
export const APPS = join(HOSTS, 'apps');
export const TOOLS = join(APPS, 'node_modules', '.bin');
export const TARBALL = join(HOSTS, 'parlour-games.tgz');
/** Debian packages that are unpacked here and not installed. */
export const UNPACKED = join(HOSTS, 'debian');
export const WORDPRESS = join(UNPACKED, 'usr', 'share', 'wordpress');
export const SCREENSHOTS = join(HOSTS, 'screenshots');
