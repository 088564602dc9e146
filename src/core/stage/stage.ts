import { html, type ReactiveController, type ReactiveElement, type TemplateResult } from 'lit';
import { messageOf } from '../errors.js';
import type { Size } from '../numbers.js';
import { windowOf } from '../element/page.js';
import type { Presence } from '../element/presence.js';
import type { CommonSettings } from '../element/common-settings.js';
import type { Frames } from './frames.js';
import type { GameScene } from './scene/scene.js';
import type { LiveScene } from './scene/live-scene.js';
import { sharedCanvas } from './shared-canvas.js';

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
  readonly engine: { readonly round: object | null };
}

/** Builds a game's scene when it is needed, draws it when it changes and frees it when it is not. */
export class Stage<View extends object, Scene extends GameScene<View>> implements ReactiveController {
  readonly #host: ReactiveElement & CommonSettings;
  readonly #options: StageOptions<View, Scene>;
  #sizeObserver?: ResizeObserver;
  #Scene: (new () => Scene) | 'loading' | 'failed' | undefined;
  #built: { scene: Scene; live: LiveScene<View> } | null = null;
  /** The board's size in CSS pixels, in either view. */
  size: Size = { width: 0, height: 0 };

  constructor(host: ReactiveElement & CommonSettings, options: StageOptions<View, Scene>) {
    this.#host = host;
    this.#options = options;
    options.frames.drawWith((now, elapsed, moving) =>
      this.#orFlat(() => {
        this.#show();
        return this.#built?.live.frame(now, elapsed, moving);
      }),
    );
    host.addController(this);
  }

  /** The scene, while it is what the player sees. */
  get scene(): Scene | null {
    return this.#built?.live.drawn ? this.#built.scene : null;
  }

  /** Gives this game first claim on the live canvas. */
  touch(): void {
    if (this.#built) this.#built.live.screen.touchedAt = performance.now();
  }

  /** Takes the board's size. A board that is hidden keeps the size that it had. */
  measure(): void {
    const { clientWidth: width, clientHeight: height } = this.#find('.screen');
    if (width === 0 || height === 0 || (width === this.size.width && height === this.size.height)) return;
    this.size = { width, height };
    this.#host.requestUpdate();
  }

  render(): TemplateResult {
    return html`<div class="screen" aria-hidden="true"></div>
      <div class="swatches"></div>`;
  }

  hostUpdate(): void {
    if (this.#built && !this.#allowed) this.#strike();
  }

  hostUpdated(): void {
    if (!this.#host.isConnected) return;
    if (!this.#sizeObserver) {
      this.#sizeObserver = new (windowOf(this.#host).ResizeObserver)(() => this.measure());
      this.#sizeObserver.observe(this.#find('.screen'));
    }
    if (!this.#built && this.#options.presence.near && this.#allowed) this.#orFlat(() => this.#build());
    if (!this.#options.presence.visible && this.#built) this.#built.live.screen.moving = false;
    if (this.#orFlat(() => this.#show())) this.#options.frames.request();
  }

  hostDisconnected(): void {
    this.#sizeObserver?.disconnect();
    this.#sizeObserver = undefined;
    this.#built?.live.undress();
  }

  get #allowed(): boolean {
    const { isConnected, view } = this.#host;
    return (
      isConnected &&
      view !== 'flat' &&
      !this.#options.presence.forcedColours &&
      this.#options.engine.round !== null
    );
  }

  #find(selector: string): HTMLElement {
    return this.#host.renderRoot.querySelector<HTMLElement>(selector)!;
  }

  #build(): void {
    const shared = sharedCanvas();
    if (!shared || this.#Scene === 'loading' || this.#Scene === 'failed') return;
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
    const [slot, swatches] = [this.#find('.screen'), this.#find('.swatches')];
    const live = scene.showIn({
      host: this.#host,
      shared,
      slot,
      swatches,
      colours: this.#options.colours,
    });
    this.#built = { scene, live };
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
    this.#built?.live.end();
    this.#built = null;
  }

  /** Hands the scene the current view, and says whether that was news. */
  #show(): boolean {
    if (!this.#built || !this.#allowed || this.size.width === 0) return false;
    const view = this.#options.view();
    const news = this.#built.live.show(view, this.size, this.#options.presence.calm);
    if (news) this.#options.shown?.(this.#built.scene, view);
    return news;
  }
}
