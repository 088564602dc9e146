/** How long a sphere takes to settle after it rings. */
const GLOW_MS = 650;
/** A sphere brightens no more than three times a second, however fast it rings. */
const FLASH_GAP_MS = 340;

/** What the picture shows behind the state: a crank still on its way, and spheres that have just rung. */
export class Afterglow {
  #rungAt: number[] = [];
  #lag = { turns: 0, from: 0, to: 0 };
  #restAt = 0;

  ring(sphere: number, at: number): void {
    if (at - (this.#rungAt[sphere] ?? -Infinity) < FLASH_GAP_MS) return;
    this.#rungAt[sphere] = at;
    this.#restAt = Math.max(this.#restAt, at + GLOW_MS);
  }

  /** The state has jumped by this many turns, and the picture is to catch up between these times. */
  glide(turns: number, from: number, to: number): void {
    this.#lag = { turns: this.lagAt(from) + turns, from, to };
    this.#restAt = Math.max(this.#restAt, to);
  }

  clear(): void {
    this.#rungAt = [];
    this.#lag = { turns: 0, from: 0, to: 0 };
  }

  /** How many turns the picture is behind the state. */
  lagAt(now: number): number {
    const { turns, from, to } = this.#lag;
    return now >= to ? 0 : (turns * (to - now)) / (to - from);
  }

  /** 1 as the sphere rings, falling to 0. */
  glowOf(sphere: number, now: number): number {
    const age = (now - (this.#rungAt[sphere] ?? -Infinity)) / GLOW_MS;
    return age < 0 || age > 1 ? 0 : (1 - age) ** 2;
  }

  activeAt(now: number): boolean {
    return now < this.#restAt;
  }
}
