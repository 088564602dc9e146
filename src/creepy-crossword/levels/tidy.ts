import { digest } from '../../core/storage/keys.js';
import { migrate } from '../../core/storage/migration.js';
import { attempt } from '../../core/errors.js';
import { writeRecord } from '../../core/storage/record.js';
import type { Store } from '../../core/storage/store.js';
import { Job, type Steps } from '../../core/job.js';
import { creepyCrossword } from '../game.js';
import { readPosition } from '../rules/save.js';
import { gridIdentity, listIdentity, WHOLE_FILE_KEY } from './identity.js';
import { answerOf, workIn } from './work.js';

/** Leaves a save whole unless its key names its very puzzle: `restore` may have put in one that is in no file. */
function cutDown(key: string, text: string): string | undefined {
  const record = migrate(creepyCrossword, text);
  const round = record.rounds[0]!;
  const position = readPosition(round.body.position!);
  const { puzzle } = position;
  const names = (identity: string): boolean => key.endsWith(`"${digest(identity)}"]`);
  const laidOut = names(listIdentity(puzzle.entries.map((entry) => answerOf(puzzle, entry))));
  if (!laidOut && !names(gridIdentity(puzzle))) return undefined;
  return writeRecord({ ...record, rounds: [{ ...round, body: { work: workIn(position, laidOut) } }] });
}

function* tidying(store: Store, keys: readonly string[]): Steps {
  for (const key of keys) {
    const text = store.get(key);
    const smaller = text?.startsWith('{"version":1,') && attempt(() => cutDown(key, text));
    if (smaller) store.set(key, smaller);
    yield;
  }
}

/** The keys that this page has dealt with. */
const tidied = new Set<string>();

/** Version 1 stored each owner's file whole, which may have filled the site's storage. Each stays under its key. */
export function tidy(store: Store): void {
  const keys = store.keys().filter((key) => WHOLE_FILE_KEY.test(key) && !tidied.has(key));
  if (keys.length === 0) return;
  for (const key of keys) tidied.add(key);
  void new Job(tidying(store, keys)).run();
}
