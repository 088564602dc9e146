/** What every game's finale shares: its clock, a layer to draw on, and the reasons to stop. It loads with the endings. */
import { css, render, type CSSResult } from 'lit';
import type { Voice } from '../audio/voice.js';
import { windowOf } from '../element/page.js';
import type { GameTypes } from '../engine/game.js';
import { clamp, type Point, type Size } from '../numbers.js';
import type { Theatre } from './ending.js';

const HUSH_SECONDS = 0.05;

/** The middle of an element, and its size. */
export interface Spot extends Point, Size {}

/** A drawing over the game, in CSS pixels from its own top left. */
export interface Layer extends Size {
  spotOf(element: Element): Spot;
}

/** What is seen of a finale. It is a function of time alone, so a slow frame skips ahead. */
export interface Act {
  readonly seconds: number;
  /** The same for every act of a game. A rule can tell that one is playing by the layer, which is `.finale`. */
  readonly styles: CSSResult;
  /** Selects the element at the back of which the layer lies, which it fills. */
  readonly within: string;
  /** Poses the pieces as they are at this time, and gives any SVG to draw on the layer. */
  pose(time: number, layer: Layer): unknown;
  /** Puts the pieces back. */
  rest(): void;
  /** The game's look is no longer the one that the act began in. */
  stale?(): boolean;
}

type Play = (voice: Voice, act: Act) => void;

const layerStyles = css`
  .finale {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
`;

const players = new WeakMap<object, Play>();

/** Rises smoothly from 0 to 1 over `seconds`, starting at `from`. */
export function ease(time: number, from: number, seconds: number): number {
  return (1 - Math.cos(Math.PI * clamp((time - from) / seconds, 0, 1))) / 2;
}

/** Rises smoothly from 0 to 1 and falls back over `seconds`, starting at `from`. */
export function pulse(time: number, from: number, seconds: number): number {
  return ease(time, from, seconds / 2) - ease(time, from + seconds / 2, seconds / 2);
}

export function mix(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

function measure(svg: SVGElement): Layer {
  const { clientWidth: width, clientHeight: height } = svg.parentElement!;
  const own = svg.getBoundingClientRect();
  // The page may have scaled the element.
  const scale = width / own.width || 1;
  return {
    width,
    height,
    spotOf(element) {
      const box = element.getBoundingClientRect();
      return {
        x: (box.x + box.width / 2 - own.x) * scale,
        y: (box.y + box.height / 2 - own.y) * scale,
        width: box.width * scale,
        height: box.height * scale,
      };
    },
  };
}

/** Made once for an element, as a mover and a style sheet cannot be taken away again. */
function playerFor<T extends GameTypes>(theatre: Theatre<T>, styles: CSSResult): Play {
  const { host, engine, presence, frames, sheets, sound, scene } = theatre;
  let playing: { act: Act; svg: SVGElement; from: number; scene: object | null } | undefined;
  let fader: GainNode | undefined;
  /** It ends the whole game, and not only a journey. */
  let final = false;

  const stop = (): void => {
    if (!playing) return;
    playing.act.rest();
    playing.svg.remove();
    windowOf(host).removeEventListener('beforeprint', stop);
    playing = undefined;
    frames.request();
  };
  const cancel = (): void => {
    fader?.gain.setTargetAtTime(0, fader.context.currentTime, HUSH_SECONDS);
    fader = undefined;
    stop();
  };
  const review = (): void => {
    if (!(final ? engine.complete : engine.won)) cancel();
    else if (!presence.visible || presence.calm || playing?.scene !== scene() || playing.act.stale?.())
      stop();
  };

  sheets.add(layerStyles);
  sheets.add(styles);
  host.addController({ hostUpdate: review, hostDisconnected: stop });
  // A restored round may be a won one too.
  host.addEventListener('game-start', cancel);
  frames.add((now) => {
    review();
    if (!playing) return false;
    const { act, svg, from } = playing;
    const time = (now - from) / 1000;
    if (time < act.seconds) render(act.pose(time, measure(svg)), svg);
    else stop();
    // The frame that stops it must still draw the scene at rest.
    return true;
  });

  return (voice, act) => {
    final = engine.complete;
    sound.play(() => (context, out, at) => {
      (fader = new GainNode(context)).connect(out);
      return voice(context, fader, at);
    });
    sound.player?.restMusic(act.seconds);
    if (presence.calm || !presence.visible) return;
    const svg = host.ownerDocument.createElementNS('http://www.w3.org/2000/svg', 'svg');
    svg.classList.add('finale');
    svg.setAttribute('aria-hidden', 'true');
    host.renderRoot.querySelector(act.within)?.prepend(svg);
    windowOf(host).addEventListener('beforeprint', stop);
    playing = { act, svg, from: performance.now(), scene: scene() };
    frames.request();
  };
}

/** Plays a finale. Under reduced motion, or out of sight, it is only heard. */
export function perform<T extends GameTypes, Voices>(
  theatre: Theatre<T, Voices>,
  choose: (voices: Voices) => Voice,
  act: Act,
): void {
  const { host, sound } = theatre;
  if (!players.has(host)) players.set(host, playerFor(theatre, act.styles));
  players.get(host)!((...given) => choose(sound.voices!)(...given), act);
}
