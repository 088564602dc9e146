import { messageOf } from '../errors.js';
import type { Dialogs } from './dialogs.js';

/** Tells the player that something has failed, though the game goes on. */
export function complain(dialogs: Dialogs, thrown: unknown): void {
  const { words } = dialogs.context;
  const { wording } = words;
  const translated = wording.owners('error') ? undefined : wording.edition.language?.failures.passing;
  dialogs.toast(translated ?? words('error', { message: messageOf(thrown) }));
}
