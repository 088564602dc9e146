import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { messageOf } from '../../core/errors.js';
import type { Presence } from '../../core/element/presence.js';
import type { Progress } from '../../core/engine/progress.js';
import { clockTime } from '../../core/i18n/strings.js';
import type { Announcer } from '../../core/ui/announcer.js';
import type { Action } from '../../core/ui/controls.js';
import type { Dialog, Dialogs } from '../../core/ui/dialogs.js';
import { copyable } from '../../core/ui/share.js';
import type { Toast } from '../../core/ui/toast.js';
import type { Dealer } from '../levels/levels.js';
import type { CrankDriver } from '../input/driver.js';
import { NO_BELONGINGS, SPEEDS, type Belongings, type Position } from '../rules/rules.js';
import type { BoxWords } from '../locales/en.js';
import { TUNINGS, type Tuning } from '../rules/tuning.js';
import { cued, lengthMs, type Composition } from './composition.js';
import { saveAs, type FileKind } from './files.js';
import { adoptPanelStyles, choices } from './panels.js';
import { Recorder } from './recorder.js';
import { Replay } from './replay.js';
import { linkTo, readComposition } from './text.js';

export interface StudioOptions {
  readonly host: ReactiveElement & { readonly tuning: Tuning; readonly noHints: boolean };
  readonly progress: Progress<Position>;
  readonly presence: Presence;
  readonly driver: CrankDriver;
  readonly dealer: Dealer;
  readonly dialogs: Dialogs;
  readonly toast: Toast;
  readonly announcer: Announcer;
  readonly words: BoxWords;
  share(text: string, address: string | false): void;
}

/** The player's scale and motor speed, and all that is done with a recording. It is loaded when first wanted. */
export class Studio {
  readonly #options: StudioOptions;
  readonly read = readComposition;
  #saving: { readonly kind: FileKind; readonly percent: number } | null = null;
  /** A recording that has ended, and waits for a round to be saved with. */
  #unkept: string | null = null;

  constructor(options: StudioOptions) {
    this.#options = options;
    adoptPanelStyles(options.host);
    options.host.addController({ hostUpdated: () => this.#keepSafe() });
  }

  open(): void {
    this.#options.dialogs.open(() => this.#settings());
  }

  /** Plays a share string from its beginning, in free play. */
  replay(text: string): void {
    const { progress, driver } = this.#options;
    const composition = readComposition(text);
    this.cutShort();
    if (progress.position.puzzle) progress.goTo(0);
    driver.play(cued(progress.position, composition), new Replay(composition));
  }

  /** What stands under the level's name during a recording or a replay. */
  status(): TemplateResult | string | null {
    const { driver, words } = this.#options;
    const { recorder, replay } = driver;
    if (!recorder) return replay && words('replaying', { time: clockTime(replay.playedMs) });
    const text = words(recorder.lengthMs > 0 ? 'recording' : 'recordNote', {
      time: clockTime(recorder.lengthMs),
    });
    return html`<span class="on-air">${text}</span>`;
  }

  /** Ends a replay; or a recording, and shows what can be done with it. */
  stop(): void {
    const { driver, toast, words } = this.#options;
    driver.pause();
    if (!driver.recorder) return;
    driver.crank.halt();
    const take = this.#end();
    if (!take) return toast.show(words('nothingRecorded'));
    this.#keep({ take });
    this.#show(take);
  }

  /** Ends any recording. It is kept at the next update, since a round that is just beginning can take no step. */
  cutShort(): void {
    this.#unkept = this.#end() ?? this.#unkept;
  }

  /** Drops any recording, as the player is starting over. */
  discard(): void {
    this.#unkept = this.#options.driver.recorder = null;
  }

  #end(): string | null {
    const { driver } = this.#options;
    const take = driver.recorder?.finish() ?? null;
    driver.recorder = null;
    return take;
  }

  #keep(changes: Partial<Belongings>): void {
    const { progress, dealer } = this.#options;
    const { position } = progress;
    dealer.belongings = { ...position.belongings, ...changes };
    progress.step({ position: { ...position, belongings: dealer.belongings } });
  }

  #keepSafe(): void {
    const { progress, presence, driver } = this.#options;
    // A page that is hidden may never be shown again, so what has been recorded so far is saved then too.
    const take = this.#unkept ?? (presence.visible ? null : driver.recorder?.finish());
    if (!take || !progress.round) return;
    this.#unkept = null;
    if (take !== progress.position.belongings.take) this.#keep({ take });
  }

  #record(): void {
    const { progress, driver, announcer, words } = this.#options;
    const { position } = progress;
    const recorder = (driver.recorder = new Recorder(position.spheres, driver.tuning, position.turns));
    announcer.say(words('recordNote'));
    progress.step({ position: { ...position, turns: recorder.turns, spent: [] } });
  }

  #settings(): Dialog {
    const { host, progress, driver, words } = this.#options;
    const { speed, take } = progress.position.belongings;
    const scales = choices({
      name: 'tuning',
      label: words('tuning'),
      values: TUNINGS,
      chosen: driver.tuning,
      textOf: (tuning) => words(tuning),
      choose: (chosen) => this.#keep({ tuning: { chosen, over: host.tuning } }),
    });
    const speeds = choices({
      name: 'speed',
      label: words('speed'),
      values: SPEEDS,
      chosen: speed,
      textOf: (value) => words('speedFactor', { factor: value / NO_BELONGINGS.speed }),
      choose: (value) => this.#keep({ speed: value }),
    });
    const last: Action[] = take ? [{ label: words('lastRecording'), run: () => this.#show(take) }] : [];
    return {
      title: words('studio'),
      body: html`${scales}${host.noHints ? nothing : speeds}`,
      actions: [
        ...last,
        { label: words(take ? 'recordAgain' : 'record'), primary: true, run: () => this.#record() },
      ],
    };
  }

  #show(text: string): void {
    const { host, dialogs, words, share } = this.#options;
    let composition: Composition;
    try {
      composition = readComposition(text);
    } catch (thrown) {
      return this.#complain(thrown);
    }
    const link = linkTo(text, host.ownerDocument);
    const saver = (kind: FileKind): Action => ({
      label: this.#saving?.kind === kind ? words('saving', this.#saving) : words(kind),
      stays: true,
      run: () => void this.#save(kind, composition),
    });
    dialogs.open(() => ({
      title: words('recordingTitle', { time: clockTime(lengthMs(composition)) }),
      body: copyable(words('shareString'), text),
      actions: [
        saver('wav'),
        saver('midi'),
        {
          label: words('share'),
          stays: true,
          run: () => share(link ? words('sharedRecording') : text, link ?? false),
        },
        { label: words('replay'), primary: true, run: () => this.replay(text) },
      ],
    }));
  }

  async #save(kind: FileKind, composition: Composition): Promise<void> {
    if (this.#saving) return;
    const { host, announcer, words } = this.#options;
    const show = (share: number): void => {
      this.#saving = { kind, percent: Math.floor(100 * share) };
      host.requestUpdate();
    };
    show(0);
    announcer.say(words('saving', { percent: 0 }));
    await saveAs(kind, composition, host.ownerDocument, show).catch((thrown) => this.#complain(thrown));
    this.#saving = null;
    host.requestUpdate();
  }

  #complain(thrown: unknown): void {
    const { toast, words } = this.#options;
    toast.show(words('error', { message: messageOf(thrown) }));
  }
}
