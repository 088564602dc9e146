import type { ReactiveController, ReactiveElement } from 'lit';
import { messageOf } from '../errors.js';
import type { Size } from '../numbers.js';
import { windowOf } from '../element/page.js';
import type { Presence } from '../element/presence.js';
import type { CommonSettings } from '../element/common-settings.js';
import type { Frames } from './frames.js';
import type { GameScene } from './scene/scene.js';
import type { SceneKeeper } from './scene/keeper.js';
import { sharedCanvas } from './shared-canvas.js';

/** What a game tells its stage. */
export interface Staging<View, Scene> {
  /** The colours that the scene needs, each a `--<name>` in the game's style sheet. */
  readonly colours: readonly string[];
  /** Imports the scene, and three with it. */
  load(): Promise<(new () => Scene) & Pick<typeof GameScene, 'Keeper'>>;
  /** The game's present look has no scene. */
  plain?(): boolean;
  /** What to show. It is asked for once the DOM is up to date, and its fields are compared by `===`. */
  view(): View;
  /** The scene has taken a new view, so the DOM can be laid over it. */
  shown?(scene: Scene, view: View): void;
}

export interface StageOptions<View, Scene> extends Staging<View, Scene> {
  readonly host: ReactiveElement & CommonSettings;
  readonly presence: Presence;
  readonly frames: Frames;
  readonly engine: { readonly round: object | null };
}

/** The board's place on the page: it knows its size, and loads the 3D view once that is near and allowed. */
export class Stage<View extends object, Scene extends GameScene<View>> implements ReactiveController {
  readonly #options: StageOptions<View, Scene>;
  #sizeObserver?: ResizeObserver;
  #asked = false;
  #keeper?: SceneKeeper<View, Scene>;
  /** The board's size in CSS pixels, in either view. */
  size: Size = { width: 0, height: 0 };

  constructor(options: StageOptions<View, Scene>) {
    this.#options = options;
    options.host.addController(this);
  }

  /** The scene, while it is what the player sees. */
  get scene(): Scene | null {
    return this.#keeper?.scene ?? null;
  }

  get allowed(): boolean {
    const { host, presence, engine, plain } = this.#options;
    return (
      host.isConnected && host.view !== 'flat' && !plain?.() && !presence.forcedColours && !!engine.round
    );
  }

  /** Takes the board's size. A board that is hidden keeps the size that it had. */
  measure(): void {
    const { clientWidth: width, clientHeight: height } = this.#screen;
    if (width === 0 || height === 0 || (width === this.size.width && height === this.size.height)) return;
    this.size = { width, height };
    this.#options.host.requestUpdate();
  }

  giveUp(thrown: unknown): void {
    const { host } = this.#options;
    console.warn(`<${host.localName}> plays flat, as its 3D view failed: ${messageOf(thrown)}`);
    this.#keeper?.free();
    this.#keeper = undefined;
    host.requestUpdate();
  }

  hostUpdate(): void {
    if (!this.allowed) this.#keeper?.free();
  }

  hostUpdated(): void {
    const { host, presence, load } = this.#options;
    if (host.isConnected && !this.#sizeObserver)
      (this.#sizeObserver = new (windowOf(host).ResizeObserver)(() => this.measure())).observe(this.#screen);
    if (!this.allowed) return;
    this.#keeper?.update();
    if (this.#asked || !presence.near || !sharedCanvas()) return;
    this.#asked = true;
    load().then(
      (Scene) => {
        this.#keeper = new Scene.Keeper(Scene, this, this.#options);
        host.requestUpdate();
      },
      (thrown: unknown) => this.giveUp(thrown),
    );
  }

  hostDisconnected(): void {
    this.#sizeObserver?.disconnect();
    this.#sizeObserver = undefined;
  }

  get #screen(): HTMLElement {
    return this.#options.host.renderRoot.querySelector('.screen')!;
  }
}
