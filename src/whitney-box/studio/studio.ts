import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import { messageOf } from '../../core/errors.js';
import type { Progress } from '../../core/progress/progress.js';
import { clockTime } from '../../core/strings.js';
import type { Announcer } from '../../core/ui/announcer.js';
import type { Action } from '../../core/ui/controls.js';
import type { Dialog, Dialogs } from '../../core/ui/dialogs.js';
import type { Toast } from '../../core/ui/toast.js';
import type { Movement } from '../movement.js';
import { NO_BELONGINGS, SPEEDS, type Belongings, type Position } from '../rules.js';
import type { BoxWords } from '../strings.js';
import { TUNINGS, type Tuning } from '../tuning.js';
import { cued, lengthMs, type Composition } from './composition.js';
import { saveAs, type FileKind } from './files.js';
import { linkTo } from './link.js';
import { adoptPanelStyles, choices, copyable } from './panels.js';
import { Recorder } from './recorder.js';
import { Replay } from './replay.js';
import { readComposition } from './text.js';

export interface StudioOptions {
  readonly host: ReactiveElement & { readonly tuning: Tuning; readonly noHints: boolean };
  readonly progress: Progress<Position>;
  readonly movement: Movement;
  readonly dialogs: Dialogs;
  readonly toast: Toast;
  readonly announcer: Announcer;
  readonly words: BoxWords;
  keep(belongings: Partial<Belongings>): void;
  share(text: string, address: string | false): void;
}

/** The player's scale and motor speed, and all that is done with a recording. It is loaded when first wanted. */
export class Studio {
  readonly #options: StudioOptions;
  readonly read = readComposition;
  #saving: { readonly kind: FileKind; readonly percent: number } | null = null;

  constructor(options: StudioOptions) {
    this.#options = options;
    adoptPanelStyles(options.host);
  }

  open(): void {
    this.#options.dialogs.open(() => this.#settings());
  }

  /** Plays a share string from its beginning, in free play. */
  replay(text: string): void {
    const { progress, movement } = this.#options;
    const composition = readComposition(text);
    this.finish();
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
    const take = this.finish();
    if (take) this.#show(take);
    else toast.show(words('nothingRecorded'));
  }

  /** Ends any recording, and keeps it. */
  finish(recorder = this.#options.movement.recorder): string | null {
    const { movement, progress, keep } = this.#options;
    if (movement.recorder === recorder) movement.recorder = null;
    const take = recorder?.finish() ?? null;
    if (take && progress.round) keep({ take });
    return take;
  }

  #record(): void {
    const { progress, movement, announcer, words } = this.#options;
    const { position } = progress;
    const recorder = (movement.recorder = new Recorder(position.spheres, movement.tuning, position.turns));
    announcer.say(words('recordNote'));
    progress.step({ position: { ...position, turns: recorder.turns, spent: [] } });
  }

  #settings(): Dialog {
    const { host, progress, movement, words, keep } = this.#options;
    const { speed, take } = progress.round?.position.belongings ?? NO_BELONGINGS;
    const scales = choices({
      name: 'tuning',
      label: words('tuning'),
      values: TUNINGS,
      chosen: progress.round ? movement.tuning : host.tuning,
      textOf: (tuning) => words(tuning),
      choose: (chosen) => keep({ tuning: { chosen, over: host.tuning } }),
    });
    const speeds = choices({
      name: 'speed',
      label: words('speed'),
      values: SPEEDS,
      chosen: speed,
      textOf: (value) => words('times', { times: value / NO_BELONGINGS.speed }),
      choose: (value) => keep({ speed: value }),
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
      title: words('recorded', { time: clockTime(lengthMs(composition)) }),
      body: copyable(words('shareString'), text),
      actions: [
        saver('wav'),
        saver('midi'),
        {
          label: words('share'),
          stays: true,
          run: () => share(link ? words('shared') : text, link ?? false),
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
