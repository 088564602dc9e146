/** Every tool that has no button beside the board, and the player's settings. */
import { html, nothing, type TemplateResult } from 'lit';
import { control, type Control } from '../../core/ui/controls.js';
import type { Dialog } from '../../core/ui/dialogs.js';
import { clueOf } from '../board/labels.js';
import { KEYBOARD_ICON, wideTools } from '../board/tools.js';
import { lacksTouch } from '../input/page.js';
import type { Preference } from '../input/preferences.js';
import { hasLetters, isOver, pencilled } from '../rules/position.js';
import type { Wiring } from '../wiring.js';

const ZOOM_OUT_ICON = 'M17 10.5a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0M15.3 15.3L20 20M8 10.5h5';
const ICON = {
  zoomOut: ZOOM_OUT_ICON,
  zoomIn: `${ZOOM_OUT_ICON}M10.5 8v5`,
  zoomToFit: 'M4.5 4.5h15v15h-15zM9.5 4.5v15M14.5 4.5v15M4.5 9.5h15M4.5 14.5h15',
  inkPencil: 'M12 4c3 4 5.5 7 5.5 10.5a5.5 5.5 0 0 1-11 0C6.5 11 9 8 12 4',
  print: 'M7.5 8.5V4h9v4.5M7.5 16.5H4v-8h16v8h-3.5M7.5 13h9v7h-9z',
  printKey: 'M11.5 12a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0H20v3.5M16.5 12v2.5',
  shareClue: 'M12 15V4M8 7.5l4-4 4 4M7.5 11.5H5.5v8.5h13v-8.5h-2',
  settings: 'M4 7.5h8m4 0h4M4 16.5h4m4 0h8M14 5.5a2 2 0 1 0 .01 0M10 14.5a2 2 0 1 0 .01 0',
  deviceKeyboard: KEYBOARD_ICON,
};
/** The factor of one press of a zoom button. */
const ZOOM_STEP = 1.4;
const SETTING_KEYS = { autocheck: 'autocheck', skip: 'skipFilled', clock: 'showClock' } as const;

export function moreDialog(wiring: Wiring): Dialog {
  const { game, words, dialogs, moves, camera, keys, language, preferences, open } = wiring;
  const position = wiring.position();
  const { puzzle, entry } = position;
  const { undo, redo, pause, keyboard, reset } = wideTools(wiring);
  const closing = (tool: Control): Control => ({ ...tool, run: () => (dialogs.closeOpened(), tool.run()) });
  const item = (key: keyof typeof ICON, run: () => unknown, more?: Partial<Control>): Control =>
    closing({ label: words(key), icon: ICON[key], run, ...more });
  const zoom = (key: keyof typeof ICON, factor: number, able: boolean): Control => ({
    label: words(key),
    icon: ICON[key],
    disabled: !able,
    run: () => camera.zoom(factor),
  });

  // Those that may be wanted several times in a row leave the menu open.
  const tools = [
    undo,
    redo,
    preferences.has('clock') && pause,
    !isOver(position) &&
      pencilled(position).length > 0 &&
      item('inkPencil', () => moves.make({ type: 'ink' })),
    zoom('zoomOut', 1 / ZOOM_STEP, camera.canZoomOut),
    zoom('zoomIn', ZOOM_STEP, camera.canZoomIn),
    zoom('zoomToFit', 0, camera.canZoomOut),
    ...wiring.switches().map((each) => {
      const tool = each && { ...each, kind: 'wide' };
      return tool?.part === 'fullscreen' ? closing(tool) : tool;
    }),
    (lacksTouch(game) || !keys.shown) && closing(keyboard),
    item('deviceKeyboard', () => language.askForKeyboard()),
    item(
      'shareClue',
      () => dialogs.views!.share(words('sharedClue', { clue: clueOf(puzzle, entry, words) })),
      {
        part: 'share',
      },
    ),
    item('print', () => game.print('puzzle'), { part: 'print' }),
    !game.noHints && !puzzle.contest && item('printKey', () => game.print('key'), { part: 'print hint' }),
    item('settings', () => open('settings')),
    closing(reset),
  ];
  return {
    title: words('more'),
    body: html`<div class="menu tiles">${tools.map((tool) => (tool ? control(tool) : nothing))}</div>`,
    actions: [],
  };
}

export function settingsDialog({ game, words, preferences, position }: Wiring): Dialog {
  const setting = (name: Preference): TemplateResult => {
    const toggle = (): void => {
      preferences.toggle(name);
      // What is in the grid already is marked too, as it would have been when it was typed.
      if (name === 'autocheck' && preferences.has(name) && hasLetters(position())) game.check();
    };
    return html`<button
      type="button"
      class="setting"
      role="switch"
      aria-checked=${preferences.has(name)}
      @click=${toggle}
    >
      ${words(SETTING_KEYS[name])}
    </button>`;
  };
  const marks = !game.noAutocheck && !position().puzzle.contest;
  return {
    title: words('settings'),
    body: html`<div class="menu">
      ${marks ? setting('autocheck') : nothing}${setting('skip')}${setting('clock')}
    </div>`,
    actions: [],
  };
}
