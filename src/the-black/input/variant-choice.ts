import { browserStore } from '../../core/element/browser-store.js';
import type { CommonSettings } from '../../core/element/common-settings.js';
import { isSet } from '../../core/element/settings.js';
import { keyOf, type Address } from '../../core/storage/keys.js';
import { versioned } from '../../core/storage/record.js';
import { VARIANTS, type Variant } from '../rules/grid.js';

type VariantHost = CommonSettings & { readonly variant: Variant; readonly board: string | null };

/** Which variant is played: the owner's, or else the player's, which is remembered beside their progress. */
export class VariantChoice {
  readonly #host: VariantHost;
  /** `undefined` until the player has chosen, and so has progress in no other. */
  chosen?: Variant;
  #key = '';

  constructor(host: VariantHost) {
    this.#host = host;
  }

  get ownBoard(): string | null {
    return this.#host.board?.trim() || null;
  }

  get isOpen(): boolean {
    return !isSet(this.#host, 'variant') && !this.ownBoard;
  }

  get variant(): Variant {
    return (this.isOpen && this.chosen) || this.#host.variant;
  }

  /** The variant as an address has it. Storage is read only at a new address, so another tab's choice snatches no game away. */
  at(address: Address): string {
    // An app may bind `level` to the level being played.
    const key = keyOf({ ...address, level: 0 }, '', 'variant');
    if (key !== this.#key) {
      const text = browserStore(this.#host.storage).get((this.#key = key));
      const stored = VARIANTS.find((variant) => text === versioned({ variant }));
      if (stored) this.chosen = stored;
      else if (this.chosen) this.choose(this.chosen);
    }
    return this.variant === 'classic' ? '' : this.variant;
  }

  choose(variant?: Variant): void {
    this.chosen = variant;
    browserStore(this.#host.storage).set(this.#key, variant ? versioned({ variant }) : null);
  }
}
