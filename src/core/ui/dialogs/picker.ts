import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { upTo } from '../../numbers.js';
import type { Action } from '../controls.js';
import type { Dialog, DialogContext, Dialogs } from '../dialogs.js';
import type { Journey } from '../ending.js';
import { icon } from '../icons.js';
import { marks, TICK_ICON } from './figures.js';

const COLUMNS = 5;
const LOCK_ICON = 'M7 11h10v8H7zM9 11V8.5a3 3 0 0 1 6 0V11';

/** Scrolls the list alone: `scrollIntoView` would move the page too. */
function bringIntoView(button: Element | undefined): void {
  if (!button) return;
  queueMicrotask(() => {
    const list = button.closest<HTMLElement>('.body')!;
    let top = button.clientHeight / 2 - list.offsetTop;
    for (let box: Element | null = button; list.contains(box); box = (box as HTMLElement).offsetParent)
      top += (box as HTMLElement).offsetTop;
    list.scrollTop = top - list.clientHeight / 2;
  });
}

export function startOver({ engine, loader, words }: DialogContext, dialogs: Dialogs): Action {
  const run = (): void => {
    const { levels, firstLevel } = loader.progress!;
    // The first level is laid out while the player thinks.
    let preparing: Promise<unknown> | undefined = levels
      .prepare?.(firstLevel, [])
      ?.then(() => (preparing = undefined));
    const clear = (): unknown => engine.round && engine.clear();
    dialogs.open((views) =>
      views.confirm(
        words('startOver'),
        words(loader.dailies ? 'startOverDays' : 'startOverNote'),
        () => preparing?.then(clear) ?? clear(),
      ),
    );
  };
  return { label: words('startOver'), run };
}

/** The levels reached, each with its best result. Those of a journey are on its map. */
export function levelPicker(
  context: DialogContext,
  dialogs: Dialogs,
  actions: readonly Action[],
  journey?: Journey,
): Dialog {
  const { engine, words, levelName } = context;
  const { results, lastLevel } = engine;
  const playing = engine.require().level;
  const isNumbered = (level: number): boolean =>
    lastLevel > 1 && levelName(level).includes(words('level', { level }));

  const choose = (level: number): void => {
    const picker = dialogs.opened;
    const go = (): void => {
      if (dialogs.opened !== picker) return;
      dialogs.closeOpened();
      if (level !== playing) engine.visit(level);
    };
    const preparing = level !== playing && engine.prepare(level);
    if (preparing) void preparing.then(go);
    else go();
  };

  const button = (level: number, caption?: string): TemplateResult => {
    const best = results.get(level);
    const current = level === playing;
    const [name, numbered] = [levelName(level), isNumbered(level)];
    const label = best
      ? words(best.rating ? 'ratedLevel' : 'solvedLevel', {
          level: name,
          rating: best.rating,
          moves: best.moves,
        })
      : name;
    return html`<button
      type="button"
      class="pick ${current ? 'primary' : ''} ${numbered ? '' : 'wide'}"
      title=${label}
      aria-label=${label}
      aria-describedby=${caption ?? nothing}
      aria-current=${current || nothing}
      ${current ? ref(bringIntoView) : nothing}
      @click=${(): void => choose(level)}
    >
      <span
        >${numbered ? level : name}${best ? (best.rating ? marks(best.rating, words) : icon(TICK_ICON)) : nothing}</span
      >
    </button>`;
  };

  const lock = html`<span class="pick ahead"><span>${icon(LOCK_ICON)}</span></span>`;
  const map = journey?.map((level, caption) => (results.has(level) ? button(level, caption) : lock));
  const listed = [...results.keys()].filter((level) => !journey || level > journey.last);
  // The levels to come fill the last row.
  const count = listed.filter(isNumbered).length;
  const ahead = Math.min((COLUMNS - (count % COLUMNS)) % COLUMNS, lastLevel - Math.max(...results.keys()));
  return {
    title: words('name'),
    body: html`<div class="picker" role="group" aria-label=${words('levels')}>
      ${map}${listed.map((level) => button(level))}${upTo(ahead).map(() => lock)}
    </div>`,
    actions,
  };
}
