/** Safari asks before it saves, and needs the file until it has its answer. */
const KEEP_MS = 60_000;

/** Hands the player a file. The link is never put in the page, so the page's own listeners do not see its click. */
export function download(document: Document, name: string, type: string, bytes: BlobPart): void {
  const href = URL.createObjectURL(new Blob([bytes], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
