import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function isProgram(path) {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The path of the first of these programs that is on PATH. */
export function onPath(names, { PATH = '' }) {
  return names.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))).find(isProgram);
}

/** Also looks where Debian keeps servers, which is on the PATH of root alone. */
export function findProgram(...names) {
  return onPath(names, { PATH: [process.env.PATH, '/usr/sbin'].join(delimiter) });
}
