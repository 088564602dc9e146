import type { ReactiveElement } from 'lit';
import { Job, type Steps } from '../../job.js';
import { nextTask } from '../../next-task.js';
import type { Size } from '../../numbers.js';
import { windowOf } from '../../element/page.js';
import { afterFrame, FRESH_PACE, FULL_QUALITY, pixelRatio, qualityAt, type Quality } from '../quality.js';
import { rendererFor } from './renderer.js';
import type { GameScene } from './scene.js';
import { Screen } from '../screen.js';
import type { SharedCanvas } from '../shared-canvas.js';
import { watchTheme, type Theme } from '../theme.js';

/**
 * After coarse frames the sharp one waits this long, since it is slow and would hold up a move that comes at once, as
 * in typing or a drag.
 */
const SHARPEN_MS = 350;

/** Where a scene is shown. */
export interface SceneSlot {
  readonly host: ReactiveElement;
  readonly shared: SharedCanvas;
  /** Holds the canvas. */
  readonly slot: HTMLElement;
  readonly swatches: HTMLElement;
  readonly colours: readonly string[];
  /** The scene has thrown while it was built. */
  failed(thrown: unknown): void;
}

function sameFields(a: object | null, b: object): boolean {
  return a !== null && Object.entries(b).every(([key, value]) => value === a[key as keyof object]);
}

/** One scene on one element's screen, from being built to being freed. It loads with three, not with the flat game. */
export class LiveScene<View extends object> {
  readonly screen: Screen;
  /** A frame of the scene is what the player sees. */
  drawn = false;
  #first: 'unbuilt' | 'building' | 'built' = 'unbuilt';
  readonly #scene: GameScene<View>;
  readonly #place: SceneSlot;
  readonly #ending = new AbortController();
  readonly #readTheme: () => Theme;
  #shown: View | null = null;
  #size: Size | null = null;
  #dressed = false;
  #pace = FRESH_PACE;
  #quality: Quality = FULL_QUALITY;
  /** The next frame will differ from the last. */
  #stale = true;
  /** The frame just before this was drawn, so the time since says what a frame costs. */
  #justDrew = false;
  #drawnAt = -Infinity;

  constructor(scene: GameScene<View>, place: SceneSlot) {
    const { host, shared, slot, swatches, colours } = place;
    const { signal } = this.#ending;
    this.#scene = scene;
    this.#place = place;
    this.screen = new Screen(shared, slot, () => this.#paint());
    this.#readTheme = watchTheme(swatches, colours, signal, () => this.undress());
    const startAfresh = (): void => {
      this.screen.clear();
      this.drawn = false;
      this.#shown = null;
      host.requestUpdate();
    };
    for (const type of ['webglcontextlost', 'webglcontextrestored'])
      shared.canvas.addEventListener(type, startAfresh, { signal });
  }

  /** The owner's colours may have changed. */
  undress(): void {
    this.#dressed = false;
    this.#place.host.requestUpdate();
  }

  /** Hands the scene a view, and says whether that was news. */
  show(view: View, size: Size, calm: boolean): boolean {
    if (this.#first === 'unbuilt') void this.#buildInSlices(view, size);
    if (this.#first !== 'built') return false;
    if (size !== this.#size) this.#shown = null;
    if (this.#dressed && sameFields(this.#shown, view)) return false;
    new Job(this.#build(view, size)).finish();
    this.#stale = true;
    this.#shown = view;
    this.#size = size;
    this.#scene.show(view, size, calm);
    return true;
  }

  /** Draws a frame, and says whether another is wanted. */
  frame(now: number, elapsed: number, othersMoving: boolean): boolean {
    if (!this.#shown || this.#place.shared.context.isContextLost()) return false;
    if (this.#justDrew && elapsed > 0) this.#pace = afterFrame(this.#pace, elapsed);
    const moving = this.#scene.advance(now) || othersMoving;
    const changed = moving || this.#stale;
    const sharpen = !changed && this.#quality !== FULL_QUALITY && now - this.#drawnAt > SHARPEN_MS;
    this.#stale = moving;
    this.#justDrew = changed && this.drawn;
    if (changed || sharpen) this.#draw(changed && this.drawn ? qualityAt(this.#pace) : FULL_QUALITY, now);
    // One more frame follows a change, to learn what it cost.
    this.screen.moving = this.#justDrew || this.#quality !== FULL_QUALITY;
    return moving || this.screen.moving;
  }

  end(): void {
    this.#ending.abort();
    this.screen.clear();
    this.#scene.dispose();
  }

  /** The flat game is played meanwhile. */
  async #buildInSlices(view: View, size: Size): Promise<void> {
    const { host, shared, failed } = this.#place;
    const { signal } = this.#ending;
    this.#first = 'building';
    try {
      await new Job(this.#build(view, size)).run(signal);
      await nextTask();
      if (!shared.context.isContextLost()) rendererFor(shared);
      await nextTask();
      this.#first = 'built';
      host.requestUpdate();
    } catch (thrown) {
      if (!signal.aborted) failed(thrown);
    }
  }

  *#build(view: View, size: Size): Steps {
    if (!this.#dressed) this.#scene.dress(this.#readTheme());
    this.#dressed = true;
    yield* this.#scene.build(view, size);
  }

  #draw(quality: Quality, now: number): void {
    this.#quality = quality;
    this.#drawnAt = now;
    this.screen.present();
    if (!this.drawn) this.#place.host.requestUpdate();
    this.drawn = true;
  }

  #paint(): void {
    const { host, shared } = this.#place;
    const { width, height } = this.#size!;
    const ratio = pixelRatio(this.#quality, windowOf(host).devicePixelRatio);
    const pixels = { width: Math.ceil(width * ratio), height: Math.ceil(height * ratio) };
    this.#scene.draw(shared, pixels);
  }
}
