import { messageOf } from '../core/errors.js';
import type { Wiring } from './wiring.js';

/** Tells the player that something has failed, though the box plays on. */
export function complain({ dialogs, words }: Wiring, thrown: unknown): void {
  const { wording } = words;
  const translated = wording.owners('error') ? undefined : wording.edition.language?.failures.passing;
  dialogs.toast(translated ?? words('error', { message: messageOf(thrown) }));
}
