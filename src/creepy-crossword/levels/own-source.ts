/** All that is loaded only for an owner's puzzle. */
import type { Schedule } from '../../core/dailies/schedule.js';
import { hash } from '../../core/random.js';
import { loaded } from '../../puzzles/formats/loaded.js';
import { download, fileName } from './download.js';
import type { Sent } from './head-start.js';
import type { OwnRecipe } from './own-level.js';
import { ownLevels, type OwnLevels } from './own-puzzle.js';

// Most readers need these. Named here, they come with this chunk, and not later in a tiny file each.
export * from '../../puzzles/formats/markup.js';
export * from '../../puzzles/formats/pictured.js';
export * from '../../puzzles/formats/words.js';
export * from '../../puzzles/scripts.js';

/** Where an owner's puzzle is: in a series, else at an address, else inline. */
export interface OwnSource {
  readonly series?: string;
  readonly src?: string | false;
  readonly inline: unknown;
  /** The request for the series' index or for the file. */
  readonly sent?: Sent;
  readonly signal: AbortSignal;
  /** The identities of the page's other crosswords. */
  others(): string[];
  /** The puzzle is the content of the page's only crossword. */
  isSole(): boolean;
}

export async function openSource(
  { series, src, inline, sent, signal, others, isSole }: OwnSource,
  recipe: OwnRecipe & { readonly base: string; follow(schedule: Schedule): string | undefined },
): Promise<OwnLevels> {
  const { base, follow } = recipe;
  const issue = series
    ? await (await loaded(import('./series.js'))).issueFor(series, base, follow, signal, sent)
    : undefined;
  const file = issue?.file ?? (src ? await download(src, base, signal, 'puzzle', sent) : undefined);
  const terms = { ...recipe, ...issue?.recipe, base: file?.address ?? base };
  const levels = await ownLevels(file?.bytes ?? inline, terms, others);
  // A file is known by its address, and the words in a page's only crossword by that page. Any other could be anyone's.
  return { ...levels, source: src ? hash(fileName(new URL(src, base))) : +isSole() };
}
