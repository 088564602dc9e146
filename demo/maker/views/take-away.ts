/** The last step: the forms in which a game leaves the maker. */
import { html, nothing } from 'lit';
import { messageOf } from '../../../src/core/errors.js';
import { isList } from '../../../src/puzzles/formats/level.js';
import type { Plan } from '../design.js';
import { withValues } from '../draft/draft.js';
import { ipuzOf } from '../forms/ipuz.js';
import { formsOf, obstacleTo, type Form } from '../forms/obstacles.js';
import { coursePackage, singleFile } from '../forms/page.js';
import { fieldsOf } from '../settings/fields.js';
import { button, choices, count, newsView, NO_NEWS, type News, type View } from './controls.js';
import { fieldView } from './field.js';
import { download, loadScripts } from './files.js';
import type { IntakeView } from './intake.js';
import { linkView } from './link.js';
import { snippetView, type KindName } from './snippets.js';
import type { Action, Wiring } from './wiring.js';
import type { WordsView } from './words.js';

/** They bear on a mark, so they are offered again beside the package. */
const COURSE_FIELDS = ['pass-mark', 'no-hints', 'hand-in'];
const NAMES: Readonly<Record<Form, readonly [name: string, use: string]>> = {
  file: ['One file', 'Plays offline'],
  link: ['Link and QR code', 'For phones'],
  course: ['SCORM', 'Marks in Moodle'],
  print: ['Print', 'Worksheet and key'],
  ipuz: ['.ipuz', 'For crossword apps'],
  snippet: ['Snippet', 'For your own site'],
};

export class TakeAwayView {
  readonly #wiring: Wiring;
  readonly #words: WordsView;
  readonly #intake: IntakeView;
  #chosen: Form = 'file';
  #kind: KindName = 'html';
  #news: News = NO_NEWS;
  /** The plan that the news is about. */
  #about?: Plan;
  #busy = false;

  constructor(wiring: Wiring, words: WordsView, intake: IntakeView) {
    this.#wiring = wiring;
    this.#words = words;
    this.#intake = intake;
  }

  render(): View {
    const { game, plan } = this.#wiring;
    const options = formsOf(game.tag).map(
      (form) => [form, html`<b>${NAMES[form][0]}</b> <span>${NAMES[form][1]}</span>`] as const,
    );
    return html`${choices('forms', 'Form', options, this.#form, (form) => this.#choose(form))}
      <div id="form" class="form" tabindex="-1">
        ${plan ? html`${this.#cautions(plan)}${this.#hindrance(plan) ?? this.#panel(plan)}` : nothing}
      </div>
      ${newsView(this.#about === plan ? this.#news : NO_NEWS)}`;
  }

  get #form(): Form {
    return formsOf(this.#wiring.game.tag).includes(this.#chosen) ? this.#chosen : 'file';
  }

  #choose(form: Form, kind = this.#kind): void {
    [this.#chosen, this.#kind, this.#news] = [form, kind, NO_NEWS];
    this.#wiring.draw();
  }

  /** A button that acts on the draft as it stands, unless its last keys have put something in the way. */
  readonly #action: Action = (label, act, kind = 'primary') => {
    const run = async (): Promise<void> => {
      if (this.#busy) return;
      this.#busy = true;
      try {
        const plan = (this.#about = await this.#wiring.planner.current());
        this.#news = NO_NEWS;
        this.#wiring.draw();
        if (!this.#hindrance(plan)) this.#news = { lines: [await act(plan)] };
      } catch (thrown) {
        this.#news = { lines: [messageOf(thrown)], bad: true };
      }
      this.#busy = false;
      this.#wiring.draw();
    };
    return button(label, run, { kind });
  };

  /** What the game will be without, though the owner typed it. */
  #cautions({ settings, conflicts }: Plan): View {
    const labels = fieldsOf(this.#wiring.game).flatMap(({ name, label }) =>
      settings.problems.has(name) ? `“${label}”` : [],
    );
    const lines = [
      labels.length > 0 && `Left out, for a mistake: ${labels.join(', ')}.`,
      ...conflicts.map(({ message }) => message),
    ];
    return html`${lines.map((line) => (line ? html`<p class="conflict">${line}</p>` : nothing))}`;
  }

  #hindrance(plan: Plan): View | undefined {
    const { planner, open } = this.#wiring;
    const stop = (message: string, label?: string, run?: () => unknown): View => {
      const remedy = async (): Promise<void> => {
        await run!();
        this.#wiring.focus('#form');
      };
      return html`<p class="problem">${message}</p>
        ${label ? html`<div class="buttons">${button(label, remedy)}</div>` : nothing}`;
    };
    const { pasted } = plan.draft;
    if (plan.review && pasted.trim())
      return stop('The words in the paste box are not in the puzzle yet.', 'Add these words', () =>
        this.#intake.takeText(pasted),
      );
    const faults = plan.review?.faults.size;
    if (faults)
      return stop(
        `First fix the ${count(faults, 'row')} marked in the table, or the puzzle would be without ${faults === 1 ? 'it' : 'them'}.`,
        'Fix all',
        () => this.#words.fixAll(),
      );
    if (planner.refusal) return stop(`The game cannot be played yet. ${planner.refusal}`);
    const { message, remedy } = obstacleTo(this.#form, plan) ?? {};
    return message
      ? stop(message, remedy?.label, () => open.change((draft) => withValues(draft, remedy!.values)))
      : undefined;
  }

  #panel(plan: Plan): View {
    const saved = (name: string): string => `Saved as ${name}. To edit it later, open it here.`;
    const { planner, game } = this.#wiring;
    switch (this.#form) {
      case 'file':
        return html`<p>
            One web page with the whole game in it. It plays with no connection, from a disk or a USB stick,
            or as an upload to any course page.
          </p>
          <div class="buttons">
            ${this.#action('Download the file', async (plan) => saved(download(plan.design.name, '.html', singleFile(plan, await loadScripts(plan.design.tag)))))}
          </div>`;
      case 'course': {
        const fields = fieldsOf(game)
          .filter(({ name }) => COURSE_FIELDS.includes(name))
          .reverse();
        const act = async (plan: Plan): Promise<string> =>
          saved(
            download(
              plan.design.name,
              '-scorm.zip',
              coursePackage(plan, await loadScripts(plan.design.tag)) as BlobPart,
            ),
          );
        return html`<p>
            A SCORM 1.2 package, which gives each pupil’s mark and time to your gradebook and lets them carry
            on later. Upload the zip as it is.
            <a href="manual/classroom.html#3-collect-marks-in-moodle">How to add it to a course</a>
          </p>
          <div class="fields">${fields.map((field) => fieldView(this.#wiring, field, 'course'))}</div>
          <div class="buttons">${this.#action('Download the package', act)}</div>`;
      }
      case 'print': {
        const print = (kind: 'puzzle' | 'key') => (): Promise<string> =>
          planner.preview.print(kind).then(() => '');
        const hasKey = plan.levels.every((level) => isList(level) || !level.contest);
        return html`<p>
            The puzzle in the preview, on a sheet of its own. For a PDF, choose “Save as PDF” as the printer.
          </p>
          <div class="buttons">
            ${this.#action('Print the worksheet', print('puzzle'))}
            ${hasKey ? this.#action('Print the key', print('key'), '') : nothing}
          </div>`;
      }
      case 'ipuz':
        return html`<p>
            The grid and its clues in an open format, for other crossword programs. They take none of the
            settings.
          </p>
          <div class="buttons">
            ${this.#action('Download the .ipuz', async (plan) => saved(download(plan.design.name, '.ipuz', await ipuzOf(plan))))}
          </div>`;
      case 'link':
        return linkView(this.#wiring, plan, this.#action);
      case 'snippet':
        return snippetView(this.#wiring, plan, this.#action, this.#kind, (kind) =>
          this.#choose('snippet', kind),
        );
    }
  }
}
