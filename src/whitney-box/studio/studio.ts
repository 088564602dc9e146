import { html, type TemplateResult } from 'lit';
import { clockTime } from '../../core/i18n/time.js';
import type { Action, Control } from '../../core/ui/controls.js';
import { PAUSE, PLAY } from '../board/tools.js';
import { learnLateStrings } from '../locales/late.js';
import { recordingsOf, withRecordings } from '../rules/belongings.js';
import type { Wiring } from '../wiring.js';
import { startTurns } from './composition.js';
import { Gift } from './gift.js';
import { panelStyles } from './panels.styles.js';
import { Pieces } from './pieces.js';
import { pieceStyles } from './pieces.styles.js';
import { Recorder } from './recorder.js';
import { Replay } from './replay.js';
import { settingsPanel } from './settings.js';
import { readComposition } from './text.js';

const STOP = 'M7 7h10v10H7z';

/** The player's settings, and all that is done with a recording. It is loaded when first wanted. */
export class Studio {
  readonly #wiring: Wiring;
  readonly #pieces: Pieces;
  readonly gift: Gift;
  readonly read = readComposition;
  /** The recording under way, as it was when it was last stored. */
  #soFar: string | null = null;

  constructor(wiring: Wiring) {
    this.#wiring = wiring;
    this.#pieces = new Pieces(wiring, (text) => this.replay(text));
    this.gift = new Gift(wiring, this.#pieces);
    learnLateStrings();
    wiring.sheets.add(panelStyles);
    wiring.sheets.add(pieceStyles);
  }

  open(): void {
    const { dialogs, words } = this.#wiring;
    dialogs.open(() => ({
      title: words('studio'),
      body: settingsPanel(this.#wiring, () => this.open()),
      actions: this.#actions(),
    }));
  }

  /** Plays a share string from its beginning, in free play. */
  replay(text: string): void {
    const { engine, driver } = this.#wiring;
    const composition = readComposition(text);
    this.end();
    if (engine.position.puzzle) engine.visit(0);
    driver.play(
      { type: 'cue', spheres: composition.spheres, turns: startTurns(composition) },
      new Replay(composition),
    );
  }

  /** What stands under the level's name during a recording or a replay, or after a bad link until the crank is `stirred`. */
  status(stirred: boolean): TemplateResult | string | null {
    const { engine, driver, words } = this.#wiring;
    const { recorder, replay } = driver;
    const { playing, puzzle } = engine.position;
    if (replay) return words(playing ? 'replaying' : 'paused', { time: clockTime(replay.playedMs) });
    if (!recorder) return this.gift.refused && !stirred && !puzzle ? words('badLink') : null;
    const text = words(recorder.lengthMs > 0 ? 'recording' : 'recordNote', {
      time: clockTime(recorder.lengthMs),
    });
    return html`<span class="on-air">${text}</span>`;
  }

  /** The buttons during a recording or a replay, in the places of the motor's and the Studio's. */
  tools([, motor = null]: readonly (Control | null)[]): (Control | null)[] | null {
    const { host, engine, driver, words } = this.#wiring;
    const { playing } = engine.position;
    if (!driver.recorder && !driver.replay) return null;
    const pause = playing
      ? { label: words('pause'), icon: PAUSE, run: (): void => host.pause() }
      : { label: words('resume'), icon: PLAY, run: (): void => host.play() };
    const stop = { label: words('stop'), icon: STOP, run: (): void => this.stop() };
    return [null, driver.replay ? { ...pause, part: 'motor' } : motor, null, stop, null];
  }

  /** Ends a replay; or a recording, and shows what can be done with it. */
  stop(): void {
    const { driver, dialogs, words } = this.#wiring;
    driver.stop();
    if (!driver.recorder) return;
    driver.crank.halt();
    const text = this.end();
    if (text) this.#show(text);
    else dialogs.toast(words('nothingRecorded'));
  }

  /** Ends any recording, keeps it and gives it. */
  end(): string | null {
    const { driver } = this.#wiring;
    const { recorder } = driver;
    driver.recorder = null;
    return this.keepSoFar(recorder);
  }

  /** Keeps what has been recorded, beside any earlier recording and never in its place. */
  keepSoFar(recorder = this.#wiring.driver.recorder): string | null {
    const [text, before] = [recorder?.finish(), this.#soFar];
    if (!text) return null;
    this.#soFar = text;
    this.#rearrange((all) => [...all.map((each) => (each === before ? text : each)), text]);
    return text;
  }

  #rearrange(change: (recordings: string[]) => string[]): void {
    this.#wiring.engine.keep((belongings) => withRecordings(belongings, change(recordingsOf(belongings))));
  }

  #record(): void {
    const { engine, driver, announcer, words } = this.#wiring;
    const { spheres, turns } = engine.position;
    const recorder = new Recorder(spheres, turns);
    announcer.say(words('recordNote'));
    engine.dispatch({ type: 'align', turns: recorder.turns });
    [driver.recorder, this.#soFar] = [recorder, null];
  }

  #actions(): Action[] {
    const { engine, words } = this.#wiring;
    const { take, drafts } = engine.belongings;
    const shower = (key: 'lastRecording' | 'otherRecording', text?: string | null): Action[] =>
      text ? [{ label: words(key), run: () => this.#show(text) }] : [];
    return [
      ...(this.gift.text ? [{ label: words('gift'), run: (): void => this.gift.open() }] : []),
      ...shower('lastRecording', take),
      ...shower('otherRecording', drafts?.at(-1)),
      { label: words(take ? 'recordAgain' : 'record'), primary: true, run: () => this.#record() },
    ];
  }

  /** Shows one of the player's recordings. A second one also asks which to keep. */
  #show(text: string): void {
    const { engine, words } = this.#wiring;
    const { take, drafts } = engine.belongings;
    const keepOld = (): void => this.#rearrange((all) => all.filter((each) => each !== text));
    const keepNew = (): void => {
      this.#rearrange((all) => [text, ...all.filter((each) => each !== take)]);
      this.#show(text);
    };
    const choice = [
      { label: words('keepOld'), run: keepOld },
      { label: words('keepNew'), run: keepNew },
    ];
    this.#pieces.show(text, 'recordingTitle', drafts?.includes(text) ? choice : []);
  }
}
