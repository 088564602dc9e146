import { windowsLetter } from './encoding.js';

const SIGNS =
  `amp& lt< gt> quot" apos' nbsp\xa0 ensp\u2002 emsp\u2003 thinsp\u2009 shy\xad lsquo‘ rsquo’ ldquo“ rdquo” bdquo„ ` +
  'laquo« raquo» ndash– mdash— hellip… bull• middot· copy© reg® trade™ deg° sect§ para¶ dagger† cent¢ pound£ yen¥ ' +
  'euro€ iexcl¡ iquest¿ times× divide÷ minus− plusmn± frac12½ frac14¼ frac34¾ sup2² sup3³ larr← rarr→ uarr↑ darr↓ ' +
  'spades♠ clubs♣ hearts♥ diams♦ szligß aeligæ AEligÆ oeligœ OEligŒ oslashø OslashØ ethð thornþ';
const ACCENTS = 'grave\u0300 acute\u0301 circ\u0302 tilde\u0303 uml\u0308 ring\u030a caron\u030c cedil\u0327';
/** In the order of their code points, from α. */
const GREEK =
  'alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho sigmaf sigma tau upsilon phi chi psi omega';

function tableOf(pairs: string): Map<string, string> {
  return new Map(pairs.split(' ').map((pair) => [pair.slice(0, -1), pair.slice(-1)]));
}

const signs = tableOf(SIGNS);
const accents = tableOf(ACCENTS);
GREEK.split(' ').forEach((name, index) => {
  const letter = String.fromCharCode(0x3b1 + index);
  signs.set(name, letter).set(name[0]!.toUpperCase() + name.slice(1), letter.toUpperCase());
});

function characterNamed(name: string): string | undefined {
  if (name[0] === '#') {
    // As in HTML, 128 to 159 mean what they do in Windows-1252.
    const code = Number(`0${name.slice(1)}`);
    return code > 0 && code <= 0x10ffff ? windowsLetter(code) : undefined;
  }
  const accent = accents.get(name.slice(1));
  return signs.get(name) ?? (accent && (name[0] + accent).normalize());
}

/** Text with its character references replaced. One that is not known stays as it was written. */
export function unescaped(text: string): string {
  return text.replace(/&(#?\w{1,9});/g, (whole, name: string) => characterNamed(name) ?? whole);
}
