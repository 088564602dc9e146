import { attempt } from '../errors.js';

/** A language tag as `Intl` spells it, if it is one. WordPress writes `pt_BR`. */
export function canonicalTag(written: unknown): string | undefined {
  return attempt(() => Intl.getCanonicalLocales((written as string).trim().replaceAll('_', '-'))[0]);
}
