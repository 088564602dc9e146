/** A `data:image/` address is far longer than a line may be, and has a comma and a semicolon of its own. */

/** All of a quoted cell; or else its type, its own comma, and what follows as far as any separator. */
const INLINE = /(?<=")data:image\/[^"\n]*(?:""[^"\n]*){0,9999}|data:image\/[\w.+;=-]{1,99}, ?[^\s",;|:]*/gi;
/** No list has a control code of its own. */
const STAND_IN = /\0(\d+)\0/g;

/** The file with a short stand-in for each such address, and what puts them back in any part of it. */
export function setAside(file: string): { text: string; restore: (part: string) => string } {
  const addresses: string[] = [];
  return {
    text: file.replace(INLINE, (address) => `\0${addresses.push(address.replaceAll('""', '"')) - 1}\0`),
    restore: (part) => part.replace(STAND_IN, (_, index: string) => addresses[Number(index)]!),
  };
}
