import { CircleGeometry, Color, Group, Mesh, MeshBasicMaterial, PlaneGeometry } from 'three';
import { upTo } from '../../core/numbers.js';
import { between, type Random } from '../../core/random.js';
import { merged, type Part } from '../../core/stage/shapes.js';
import { drawnTexture, glowTexture, wash } from '../../core/stage/textures.js';
import type { Haunt } from './haunts.js';
import { cutout } from './props.js';

const HEIGHT = 3.2;
const MOON = { y: 1.4, radius: 0.68 };
const WING = [0, -0.1, 0.07, 0, 0.15, -0.04, 0.2, 0.04, 0.33, 0.02, 0.22, 0.17, 0.06, 0.08, 0.045, 0.16];

function hills(reach: number, height: number, phase: number): number[] {
  const ridge = upTo(Math.ceil(reach * 3)).flatMap((step) => {
    const x = reach - step * 0.7;
    return [x, height * (1 + 0.45 * Math.sin(x * 0.6 + phase) + 0.2 * Math.sin(x * 1.5 - phase))];
  });
  return [ridge.at(-2)!, -1, reach, -1, ...ridge];
}

function bat(): number[] {
  const left = upTo(WING.length / 2 - 1).flatMap((point) => [
    -WING.at(-2 * point - 2)!,
    WING.at(-2 * point - 1)!,
  ]);
  return [...WING, 0, 0.1, ...left];
}

/** The backdrop: flat, facing the camera, with the horizon at height 0. */
export function makeSky(
  random: Random,
  haunt: Haunt,
  background: Color,
  reach: number,
  moonX: number,
): Group {
  const fog = new Color(haunt.fog);
  const moon = new Color(haunt.moon);
  const crater = moon.clone().lerp(fog, 0.22);
  const parts: Part[] = [
    [new CircleGeometry(MOON.radius, 40).translate(moonX, MOON.y, -0.5), moon],
    ...[
      [-0.25, 0.2, 0.14],
      [0.22, -0.05, 0.1],
      [-0.08, -0.33, 0.08],
      [0.2, 0.38, 0.06],
    ].map(([x, y, radius]): Part => [
      new CircleGeometry(radius, 14).translate(moonX + x!, MOON.y + y!, -0.45),
      crater,
    ]),
    ...upTo(reach * 5).map((): Part => {
      const star = new CircleGeometry(between(random, 0.012, 0.034), 4);
      return [
        star.translate(between(random, -reach, reach), between(random, 0.9, HEIGHT + 1.5), -0.6),
        moon.clone().lerp(fog, random() * 0.8),
      ];
    }),
    ...upTo(haunt.bats).map((index): Part => {
      const size = between(random, 0.8, 1.2);
      const shape = cutout(bat())
        .scale(size, size, 1)
        .rotateZ(between(random, -0.4, 0.4));
      return [
        shape.translate(moonX - 0.25 - index * 0.75, MOON.y + Math.sin(index * 2.2) * 0.3, -0.4),
        new Color('#120c24'),
      ];
    }),
    [cutout(hills(reach, 0.55, random() * 6)).translate(0, 0, -0.3), fog.clone().lerp(background, 0.45)],
    [cutout(hills(reach, 0.24, random() * 6)).translate(0, 0, -0.2), fog.clone().lerp(background, 0.66)],
  ];

  const soft = { transparent: true, depthWrite: false, fog: false };
  const fade = drawnTexture(64, (pen) =>
    wash(pen, pen.createLinearGradient(0, 0, 0, 1), ['#fff0', '#fff3', '#fffa', '#ffff']),
  );
  const dusk = new PlaneGeometry(2 * reach, HEIGHT).translate(0, HEIGHT / 2 - 0.4, -0.8);
  const halo = new PlaneGeometry(3.2, 3.2).translate(moonX, MOON.y, -0.7);
  const glows = [
    new Mesh(dusk, new MeshBasicMaterial({ ...soft, map: fade, color: fog.clone().multiplyScalar(1.3) })),
    new Mesh(halo, new MeshBasicMaterial({ ...soft, map: glowTexture(), color: moon, opacity: 0.5 })),
  ];
  glows.forEach((glow, index) => (glow.renderOrder = index - 2));
  return new Group().add(
    new Mesh(merged(parts), new MeshBasicMaterial({ vertexColors: true, fog: false })),
    ...glows,
  );
}
