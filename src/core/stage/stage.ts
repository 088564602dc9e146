import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { messageOf } from '../errors.js';
import type { Size } from '../numbers.js';
import { windowOf } from '../page.js';
import type { Presence } from '../presence.js';
import type { CommonSettings } from '../settings/common.js';
import type { Frames } from './frames.js';
import { afterFrame, FRESH_PACE, FULL_QUALITY, qualityAt, type Quality } from './quality.js';
import type { GameScene } from './scene.js';
import { Screen } from './screen.js';
import { pageSurface, type Surface } from './surface.js';
import { watchTheme, type Theme } from './theme.js';

/** Finer than this costs battery and shows no gain. */
const MAX_PIXEL_RATIO = 2;
/** Input that comes this soon after a frame is part of the same motion, as in a drag. */
const SETTLE_MS = 150;

/** What a game tells its stage. */
export interface Staging<View, Scene> {
  /** The colours that the scene needs, each a `--<name>` in the game's style sheet. */
  readonly colours: readonly string[];
  /** Imports the scene, and three with it. */
  load(): Promise<new () => Scene>;
  /** What to show. It is asked for once the DOM is up to date, and its fields are compared by `===`. */
  view(): View;
  /** The scene has taken a new view, so the DOM can be laid over it. */
  shown?(scene: Scene, view: View): void;
}

interface StageOptions<View, Scene> extends Staging<View, Scene> {
  readonly presence: Presence;
  readonly frames: Frames;
  readonly progress: { readonly round: object | null };
}

function sameFields(a: object | null, b: object): boolean {
  return a !== null && Object.entries(b).every(([key, value]) => value === a[key as keyof object]);
}

/** Builds a game's scene when it is needed, draws it when it changes and frees it when it is not. */
export class Stage<View extends object, Scene extends GameScene<View>> implements ReactiveController {
  readonly #host: ReactiveElement & CommonSettings;
  readonly #options: StageOptions<View, Scene>;
  #sizeObserver?: ResizeObserver;
  #readTheme?: () => Theme;
  #Scene: (new () => Scene) | 'loading' | 'failed' | undefined;
  #live: { scene: Scene; screen: Screen; surface: Surface } | null = null;
  #shown: View | null = null;
  #dressed = false;
  #drawn = false;
  #pace = FRESH_PACE;
  #quality: Quality = FULL_QUALITY;
  #changedAt = -Infinity;
  /** The board's size in CSS pixels, in either view. */
  size: Size = { width: 0, height: 0 };

  constructor(host: ReactiveElement & CommonSettings, options: StageOptions<View, Scene>) {
    this.#host = host;
    this.#options = options;
    options.frames.drawWith((now, elapsed, moving) => this.#orFlat(() => this.#frame(now, elapsed, moving)));
    host.addController(this);
  }

  /** The scene, while it is what the player sees. */
  get scene(): Scene | null {
    return (this.#drawn && this.#live?.scene) || null;
  }

  /** Gives this game first claim on the live canvas. */
  touch(): void {
    if (this.#live) this.#live.screen.touchedAt = performance.now();
  }

  /** Takes the board's size. A board that is hidden keeps the size that it had. */
  measure(): void {
    const { clientWidth: width, clientHeight: height } = this.#find('.screen');
    if (width === 0 || height === 0 || (width === this.size.width && height === this.size.height)) return;
    this.size = { width, height };
    this.#shown = null;
    this.#host.requestUpdate();
  }

  render(): TemplateResult {
    return html`<div class="screen" aria-hidden="true"></div>
      <div class="swatches"></div>`;
  }

  hostUpdate(): void {
    if (this.#live && !this.#allowed) this.#strike();
  }

  hostUpdated(): void {
    if (!this.#host.isConnected) return;
    if (!this.#sizeObserver) {
      this.#sizeObserver = new (windowOf(this.#host).ResizeObserver)(() => this.measure());
      this.#sizeObserver.observe(this.#find('.screen'));
    }
    if (!this.#live && this.#options.presence.near && this.#allowed) this.#orFlat(() => this.#build());
    if (!this.#options.presence.visible && this.#live) this.#live.screen.moving = false;
    if (this.#orFlat(() => this.#show())) this.#options.frames.request();
  }

  hostDisconnected(): void {
    this.#sizeObserver?.disconnect();
    this.#sizeObserver = undefined;
    this.#dressed = false;
  }

  get #allowed(): boolean {
    const { isConnected, view } = this.#host;
    return (
      isConnected &&
      view !== 'flat' &&
      !this.#options.presence.forcedColours &&
      this.#options.progress.round !== null
    );
  }

  #find(selector: string): HTMLElement {
    return this.#host.renderRoot.querySelector<HTMLElement>(selector)!;
  }

  #build(): void {
    const surface = pageSurface();
    if (!surface || this.#Scene === 'loading' || this.#Scene === 'failed') return;
    if (!this.#Scene) {
      this.#Scene = 'loading';
      this.#options.load().then(
        (loaded) => {
          this.#Scene = loaded;
          this.#host.requestUpdate();
        },
        (thrown: unknown) => this.#giveUp(thrown),
      );
      return;
    }
    this.measure();
    const scene = new this.#Scene();
    const screen = new Screen(surface, this.#find('.screen'), () => this.#paint(scene, surface));
    this.#live = { scene, screen, surface };
    this.#readTheme ??= watchTheme(this.#find('.swatches'), this.#options.colours, () => {
      this.#dressed = false;
      this.#host.requestUpdate();
    });
    surface.canvas.addEventListener('webglcontextlost', this.#onContextChange);
    surface.canvas.addEventListener('webglcontextrestored', this.#onContextChange);
  }

  /** A scene that fails costs the 3D view and not the game. */
  #orFlat(work: () => boolean | void): boolean {
    try {
      return work() === true;
    } catch (thrown) {
      this.#giveUp(thrown);
      return false;
    }
  }

  #giveUp(thrown: unknown): void {
    console.warn(`<${this.#host.localName}> plays flat, as its 3D view failed: ${messageOf(thrown)}`);
    this.#Scene = 'failed';
    this.#strike();
    this.#host.requestUpdate();
  }

  #strike(): void {
    if (!this.#live) return;
    const { scene, screen, surface } = this.#live;
    surface.canvas.removeEventListener('webglcontextlost', this.#onContextChange);
    surface.canvas.removeEventListener('webglcontextrestored', this.#onContextChange);
    screen.clear();
    scene.dispose();
    this.#live = this.#shown = null;
    this.#drawn = this.#dressed = false;
  }

  readonly #onContextChange = (): void => {
    this.#live?.screen.clear();
    this.#drawn = false;
    this.#shown = null;
    this.#host.requestUpdate();
  };

  /** Hands the scene the current view, and says whether that was news. */
  #show(): boolean {
    const view = this.#live && this.#allowed && this.size.width > 0 ? this.#options.view() : null;
    if (!view || (this.#dressed && sameFields(this.#shown, view))) return false;
    const { scene } = this.#live!;
    if (!this.#dressed) scene.dress(this.#readTheme!());
    this.#dressed = true;
    if (this.#shown) this.#changedAt = performance.now();
    this.#shown = view;
    scene.show(view, this.size, this.#options.presence.calm);
    this.#options.shown?.(scene, view);
    return true;
  }

  #frame(now: number, elapsed: number, othersMoving: boolean): boolean {
    this.#show();
    if (!this.#live || !this.#shown || this.#live.surface.context.isContextLost()) return false;
    const { scene, screen } = this.#live;
    const moving = scene.advance(now) || othersMoving || now - this.#changedAt < SETTLE_MS;
    if (elapsed > 0) this.#pace = afterFrame(this.#pace, elapsed);
    this.#quality = moving && this.#drawn ? qualityAt(this.#pace) : FULL_QUALITY;
    screen.moving = moving;
    screen.present();
    if (!this.#drawn) this.#host.requestUpdate();
    this.#drawn = true;
    return moving;
  }

  #paint(scene: Scene, surface: Surface): void {
    const ratio = Math.min(windowOf(this.#host).devicePixelRatio, MAX_PIXEL_RATIO) * this.#quality.scale;
    const pixels = { width: Math.ceil(this.size.width * ratio), height: Math.ceil(this.size.height * ratio) };
    scene.draw(surface, pixels, this.#quality.shadows);
  }
}
