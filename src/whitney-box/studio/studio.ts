import { html, nothing, type ReactiveElement, type TemplateResult } from 'lit';
import type { Engine } from '../../core/engine/engine.js';
import { messageOf } from '../../core/errors.js';
import { clockTime } from '../../core/i18n/time.js';
import type { Announcer } from '../../core/ui/announcer.js';
import type { Action } from '../../core/ui/controls.js';
import type { Dialog, Dialogs } from '../../core/ui/dialogs.js';
import { windowOf } from '../../core/element/page.js';
import { ownersAddress } from '../../core/ui/dialogs/share-address.js';
import { copyable } from '../../core/ui/dialogs/share.js';
import type { Sheets } from '../../core/ui/sheets.js';
import type { Types } from '../game.js';
import type { CrankDriver } from '../input/driver.js';
import { learnLateStrings } from '../locales/late.js';
import type { BoxWords } from '../locales/en.js';
import { NO_BELONGINGS, recordingsOf, SPEEDS, withRecordings, type Belongings } from '../rules/belongings.js';
import { TUNINGS, type Tuning } from '../rules/tuning.js';
import { lengthMs, STEPS_A_TURN, type Composition } from './composition.js';
import { saveAs, type FileKind } from './files.js';
import { choices } from './panels.js';
import { panelStyles } from './panels.styles.js';
import { Recorder } from './recorder.js';
import { Replay } from './replay.js';
import { linkTo, readComposition } from './text.js';

export interface StudioOptions {
  readonly host: ReactiveElement & {
    readonly tuning: Tuning;
    readonly noHints: boolean;
    readonly shareUrl: string | null;
  };
  readonly engine: Engine<Types>;
  readonly driver: CrankDriver;
  readonly dialogs: Dialogs;
  readonly sheets: Sheets;
  readonly announcer: Announcer;
  readonly words: BoxWords;
}

/** The player's scale and motor speed, and all that is done with a recording. It is loaded when first wanted. */
export class Studio {
  readonly #options: StudioOptions;
  readonly read = readComposition;
  #saving: { readonly kind: FileKind; readonly percent: number } | null = null;
  /** The recording under way, as it was when it was last stored. */
  #soFar: string | null = null;

  constructor(options: StudioOptions) {
    this.#options = options;
    learnLateStrings();
    options.sheets.add(panelStyles);
  }

  open(): void {
    this.#options.dialogs.open(() => this.#settings());
  }

  /** Plays a share string from its beginning, in free play. */
  replay(text: string): void {
    const { engine, driver } = this.#options;
    const composition = readComposition(text);
    const { spheres, path } = composition;
    this.end();
    if (engine.position.puzzle) engine.visit(0);
    driver.play({ type: 'cue', spheres, turns: path[0]![1] / STEPS_A_TURN }, new Replay(composition));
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
    const { driver, dialogs, words } = this.#options;
    driver.pause();
    if (!driver.recorder) return;
    driver.crank.halt();
    const text = this.end();
    if (text) this.#show(text);
    else dialogs.toast(words('nothingRecorded'));
  }

  /** Ends any recording, keeps it and gives it. */
  end(): string | null {
    const { driver } = this.#options;
    const { recorder } = driver;
    driver.recorder = null;
    return this.keepSoFar(recorder);
  }

  /** Keeps what has been recorded, beside any earlier recording and never in its place. */
  keepSoFar(recorder = this.#options.driver.recorder): string | null {
    const [text, before] = [recorder?.finish(), this.#soFar];
    if (!text) return null;
    this.#soFar = text;
    this.#rearrange((all) => [...all.map((each) => (each === before ? text : each)), text]);
    return text;
  }

  #keep(changes: Partial<Belongings>): void {
    this.#options.engine.keep((belongings) => ({ ...belongings, ...changes }));
  }

  #rearrange(change: (recordings: string[]) => string[]): void {
    this.#options.engine.keep((belongings) => withRecordings(belongings, change(recordingsOf(belongings))));
  }

  #record(): void {
    const { engine, driver, announcer, words } = this.#options;
    const { spheres, turns } = engine.position;
    const recorder = new Recorder(spheres, driver.tuning, turns);
    announcer.say(words('recordNote'));
    engine.dispatch({ type: 'align', turns: recorder.turns });
    [driver.recorder, this.#soFar] = [recorder, null];
  }

  #settings(): Dialog {
    const { host, engine, driver, words } = this.#options;
    const { speed, take, drafts } = engine.belongings;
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
    const shower = (key: 'lastRecording' | 'otherRecording', text?: string | null): Action[] =>
      text ? [{ label: words(key), run: () => this.#show(text) }] : [];
    return {
      title: words('studio'),
      body: html`${scales}${host.noHints ? nothing : speeds}`,
      actions: [
        ...shower('lastRecording', take),
        ...shower('otherRecording', drafts?.at(-1)),
        { label: words(take ? 'recordAgain' : 'record'), primary: true, run: () => this.#record() },
      ],
    };
  }

  #show(text: string): void {
    const { host, engine, dialogs, words } = this.#options;
    let composition: Composition;
    try {
      composition = readComposition(text);
    } catch (thrown) {
      return this.#complain(thrown);
    }
    // The page round a frame would not pass the recording on.
    const { parent, window } = windowOf(host);
    const link = linkTo(text, (parent === window && ownersAddress(host)?.href) || host.ownerDocument.URL);
    const saver = (kind: FileKind): Action => ({
      label: this.#saving?.kind === kind ? words('saving', this.#saving) : words(kind),
      stays: true,
      run: () => void this.#save(kind, composition),
    });
    const title = words('recordingTitle', { time: clockTime(lengthMs(composition)) });
    const body = copyable(words('shareString'), text);
    const replay = { label: words('replay'), primary: true, run: (): void => this.replay(text) };
    const { take, drafts } = engine.belongings;
    if (drafts?.includes(text)) {
      const keepNew = (): void => {
        this.#rearrange((all) => [text, ...all.filter((each) => each !== take)]);
        this.#show(text);
      };
      return dialogs.open(() => ({
        title,
        body: html`${body}
          <p>${words('draftNote')}</p>`,
        actions: [
          replay,
          {
            label: words('keepOld'),
            run: () => this.#rearrange((all) => all.filter((each) => each !== text)),
          },
          { label: words('keepNew'), run: keepNew },
        ],
      }));
    }
    const share = (): unknown => dialogs.views!.share(link ? words('sharedRecording') : text, link);
    dialogs.open(() => ({
      title,
      body,
      actions: [saver('wav'), saver('midi'), { label: words('share'), stays: true, run: share }, replay],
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
    const { dialogs, words } = this.#options;
    dialogs.toast(words('error', { message: messageOf(thrown) }));
  }
}
