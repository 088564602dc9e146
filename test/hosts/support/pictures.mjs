/* global createImageBitmap, document */
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SCREENSHOTS } from '../../../scripts/setup/hosts/places.mjs';

/** Takes a screenshot, and keeps it for a person to look at. */
export async function keepPicture(tab, name) {
  const picture = await tab.screenshot();
  mkdirSync(SCREENSHOTS, { recursive: true });
  writeFileSync(join(SCREENSHOTS, `${name}.png`), picture, 'base64');
  return picture;
}

/** The share of pixels, from 0 to 1, that plainly differ between two screenshots. The browser decodes them. */
export function difference(tab, ...pictures) {
  return tab.evaluate(async (pictures) => {
    const [first, second] = await Promise.all(
      pictures.map(async (base64) => {
        const image = await createImageBitmap(
          new Blob([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))]),
        );
        const { width, height } = image;
        const context = Object.assign(document.createElement('canvas'), { width, height }).getContext('2d');
        context.drawImage(image, 0, 0);
        return context.getImageData(0, 0, width, height).data;
      }),
    );
    let differing = 0;
    for (let at = 0; at < first.length; at += 4)
      if ([0, 1, 2].some((channel) => Math.abs(first[at + channel] - second[at + channel]) > 32)) differing++;
    return differing / (first.length / 4);
  }, pictures);
}
