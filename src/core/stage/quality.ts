/** How much work a frame may do: a share of the full resolution, along each side. */
export type Quality = number;

/** Finer than the most costs battery and shows no gain. Coarser than the least, letters cannot be read. */
const PIXEL_RATIOS = { min: 0.5, max: 2 };

export const FULL_QUALITY: Quality = 1;

const TIERS: readonly Quality[] = [FULL_QUALITY, 0.7, 0.5, 0.35];
/** Above a 30 Hz frame, which a phone that is saving power gives however little we draw. */
const SLOW_MS = 40;
/** Two frames as slow as this are enough to drop a tier. */
const CRAWLING_MS = 100;
const FAST_MS = 20;
const SLOW_FRAMES_TO_DROP = 3;
const FAST_FRAMES_TO_RISE = 120;

/** The tier in use, and the run of slow (negative) or fast (positive) frames at it. */
export interface Pace {
  readonly tier: number;
  readonly run: number;
}

export const FRESH_PACE: Pace = { tier: 0, run: 0 };

export function afterFrame({ tier, run }: Pace, milliseconds: number): Pace {
  if (milliseconds > SLOW_MS) {
    const slow = Math.min(run, 0) - (milliseconds > CRAWLING_MS ? 2 : 1);
    return slow > -SLOW_FRAMES_TO_DROP
      ? { tier, run: slow }
      : { tier: Math.min(tier + 1, TIERS.length - 1), run: 0 };
  }
  const fast = milliseconds < FAST_MS ? Math.max(run, 0) + 1 : 0;
  return fast < FAST_FRAMES_TO_RISE ? { tier, run: fast } : { tier: Math.max(tier - 1, 0), run: 0 };
}

export function qualityAt({ tier }: Pace): Quality {
  return TIERS[tier]!;
}

/** Pixels drawn to a CSS pixel, on a screen that has this many. */
export function pixelRatio(scale: Quality, ofScreen: number): number {
  return Math.max(PIXEL_RATIOS.min, Math.min(ofScreen, PIXEL_RATIOS.max) * scale);
}
