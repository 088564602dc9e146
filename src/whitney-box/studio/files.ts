import type { Composition } from './composition.js';

/** Safari asks before it saves, and needs the file until it has its answer. */
const KEEP_MS = 60_000;

/** The writers load when they are first wanted. */
const FILES = {
  wav: { name: 'whitney-box.wav', type: 'audio/wav', load: async () => (await import('./wav.js')).wavOf },
  midi: { name: 'whitney-box.mid', type: 'audio/midi', load: async () => (await import('./midi.js')).midiOf },
};

export type FileKind = keyof typeof FILES;

/** Hands the player a composition as a file. `progress` is told the share that is done. */
export async function saveAs(
  kind: FileKind,
  composition: Composition,
  document: Document,
  progress: (share: number) => void,
): Promise<void> {
  const { name, type, load } = FILES[kind];
  const write = await load();
  const href = URL.createObjectURL(new Blob([await write(composition, progress)], { type }));
  // The link is never put in the page, so the page's own listeners do not see its click.
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
