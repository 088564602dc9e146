import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { messageOf } from '../../core/errors.js';
import type { Presence } from '../../core/presence.js';
import type { Progress } from '../../core/progress/progress.js';
import { clockTime } from '../../core/strings.js';
import type { Announcer } from '../../core/ui/announcer.js';
import type { Action } from '../../core/ui/controls.js';
import type { Dialog, Dialogs } from '../../core/ui/dialogs.js';
import { copyable } from '../../core/ui/share.js';
import type { Toast } from '../../core/ui/toast.js';
import type { Dealer } from '../dealer.js';
import type { Movement } from '../movement.js';
import { NO_BELONGINGS, SPEEDS, type Belongings, type Position } from '../rules.js';
import type { BoxWords } from '../strings.js';
import { TUNINGS, type Tuning } from '../tuning.js';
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
  readonly movement: Movement;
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
    const { progress, movement } = this.#options;
    const composition = readComposition(text);
    this.cutShort();
    if (progress.position.puzzle) progress.goTo(0);
    movement.play(cued(progress.position, composition), new Replay(composition));
  }

  /** What stands under the level's name during a recording or a replay. */
  status(): TemplateResult | string | null {
    const { movement, words } = this.#options;
    const { recorder, replay } = movement;
    if (!recorder) return replay && words('replaying', { time: clockTime(replay.playedMs) });
    const text = words(recorder.lengthMs > 0 ? 'recording' : 'recordNote', {
      time: clockTime(recorder.lengthMs),
    });
    return html`<span class="on-air">${text}</span>`;
  }

  /** Ends a replay; or a recording, and shows what can be done with it. */
  stop(): void {
    const { movement, toast, words } = this.#options;
    movement.pause();
    if (!movement.recorder) return;
    movement.crank.halt();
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
    this.#unkept = this.#options.movement.recorder = null;
  }

  #end(): string | null {
    const { movement } = this.#options;
    const take = movement.recorder?.finish() ?? null;
    movement.recorder = null;
    return take;
  }

  #keep(changes: Partial<Belongings>): void {
    const { progress, dealer } = this.#options;
    const { position } = progress;
    dealer.belongings = { ...position.belongings, ...changes };
    progress.step({ position: { ...position, belongings: dealer.belongings } });
  }

  #keepSafe(): void {
    const { progress, presence, movement } = this.#options;
    // A page that is hidden may never be shown again, so what has been recorded so far is saved then too.
    const take = this.#unkept ?? (presence.visible ? null : movement.recorder?.finish());
    if (!take || !progress.round) return;
    this.#unkept = null;
    if (take !== progress.position.belongings.take) this.#keep({ take });
  }

  #record(): void {
    const { progress, movement, announcer, words } = this.#options;
    const { position } = progress;
    const recorder = (movement.recorder = new Recorder(position.spheres, movement.tuning, position.turns));
    announcer.say(words('recordNote'));
    progress.step({ position: { ...position, turns: recorder.turns, spent: [] } });
  }

  #settings(): Dialog {
    const { host, progress, movement, words } = this.#options;
    const { speed, take } = progress.position.belongings;
    const scales = choices({
      name: 'tuning',
      label: words('tuning'),
      values: TUNINGS,
      chosen: movement.tuning,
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
