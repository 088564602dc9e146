import { sharedCanvas } from '../shared-canvas.js';
import type { Stage, StageOptions } from '../stage.js';
import { LiveScene } from './live-scene.js';
import type { GameScene } from './scene.js';

/** Builds a game's scene when it is needed, draws it when it changes and frees it when it is not. */
export class SceneKeeper<View extends object, Scene extends GameScene<View>> {
  readonly #Scene: new () => Scene;
  readonly #stage: Stage<View, Scene>;
  readonly #options: StageOptions<View, Scene>;
  #built: { scene: Scene; live: LiveScene<View> } | null = null;

  constructor(Scene: new () => Scene, stage: Stage<View, Scene>, options: StageOptions<View, Scene>) {
    this.#Scene = Scene;
    this.#stage = stage;
    this.#options = options;
    const { host, frames } = options;
    frames.drawWith((now, elapsed, moving) =>
      this.#orFlat(() => {
        this.#show();
        return this.#built?.live.frame(now, elapsed, moving);
      }),
    );
    host.addController({ hostDisconnected: () => this.#built?.live.undress() });
    // The game last touched has first claim on the live canvas.
    for (const type of ['pointerdown', 'keydown'])
      host.addEventListener(
        type,
        () => this.#built && (this.#built.live.screen.touchedAt = performance.now()),
        true,
      );
  }

  /** The scene, while it is what the player sees. */
  get scene(): Scene | null {
    return this.#built?.live.drawn ? this.#built.scene : null;
  }

  /** For when the DOM is up to date. */
  update(): void {
    const { presence, frames } = this.#options;
    if (!this.#built && presence.near) this.#orFlat(() => this.#build());
    if (!presence.visible && this.#built) this.#built.live.screen.moving = false;
    if (this.#orFlat(() => this.#show())) frames.request();
  }

  free(): void {
    this.#built?.live.end();
    this.#built = null;
  }

  #build(): void {
    const { host, colours } = this.#options;
    const find = (selector: string): HTMLElement => host.renderRoot.querySelector(selector)!;
    this.#stage.measure();
    const scene = new this.#Scene();
    const place = {
      host,
      shared: sharedCanvas()!,
      slot: find('.screen'),
      swatches: find('.swatches'),
      colours,
      failed: (thrown: unknown): void => this.#stage.giveUp(thrown),
    };
    this.#built = { scene, live: new LiveScene(scene, place) };
  }

  /** A scene that fails costs the 3D view and not the game. */
  #orFlat(work: () => boolean | void): boolean {
    try {
      return work() === true;
    } catch (thrown) {
      this.#stage.giveUp(thrown);
      return false;
    }
  }

  /** Hands the scene the current view, and says whether that was news. */
  #show(): boolean {
    const { allowed, size } = this.#stage;
    if (!this.#built || !allowed || size.width === 0) return false;
    const view = this.#options.view();
    const news = this.#built.live.show(view, size, this.#options.presence.calm);
    if (news) this.#options.shown?.(this.#built.scene, view);
    return news;
  }
}
