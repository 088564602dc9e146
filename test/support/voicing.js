/** How the music box sounds with no setting given. */
export const PLAIN_VOICING = { instrument: 'celesta', tuning: 'major', reverse: false, pins: null };

/** A composition of one passage. */
export const pieceOf = (path, { spheres = 48, ...voicing } = {}) => ({
  spheres,
  passages: [{ voicing: { ...PLAIN_VOICING, ...voicing }, path }],
});

/** A whole cycle from where free play starts, at this many turns a second. */
export const cycleAt = (speed, { spheres = 48, turns = spheres, ...voicing } = {}) =>
  pieceOf(
    [
      [0, (spheres - turns) * 3600 + 3240],
      [Math.round((turns * 200) / speed), spheres * 3600 + 3240],
    ],
    { spheres, ...voicing },
  );
