/** How much work a frame may do. */
export interface Quality {
  /** A share of the full resolution, along each side. */
  readonly scale: number;
  readonly shadows: boolean;
}

export const FULL_QUALITY: Quality = { scale: 1, shadows: true };

const TIERS: readonly Quality[] = [
  FULL_QUALITY,
  { scale: 0.7, shadows: true },
  { scale: 0.5, shadows: true },
  { scale: 0.5, shadows: false },
];
/** Above a 30 Hz frame, which a phone that is saving power gives however little we draw. */
const SLOW_MS = 40;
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
    const slow = Math.min(run, 0) - 1;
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
