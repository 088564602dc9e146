import type { Step } from '../../core/engine/history.js';
import { STEP_ICONS } from '../../core/input/grid-play.js';
import type { Control } from '../../core/ui/controls.js';
import { ICONS } from '../../core/ui/icons.js';
import { resetControl } from '../../core/ui/switches.js';
import { hasLetters, isComplete, isOver } from '../rules/position.js';
import type { Menu } from '../menus/menus.js';
import type { Wiring } from '../wiring.js';

const LIST_ICON = 'M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1';
const PENCIL_ICON = 'M4.5 19.5l1-4.5L16 4.5l3.5 3.5L9 18.5zM13.5 7l3.5 3.5';
const MORE_ICON = 'M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0';
const CHECK_ICON = 'M5 12.5l4.5 4.5L19 7';
const PAUSE_ICON = 'M9 6v12M15 6v12';
const HAND_IN_ICON = 'M4.5 14v5.5h15V14M12 4v11M8 11l4 4 4-4';
export const KEYBOARD_ICON = 'M3 6.5h18v11H3zM7 10.5h.1M10.3 10.5h.1M13.6 10.5h.1M17 10.5h.1M8 14h8';

/** The buttons that stand beside a wide board, and are in a menu beside a narrow one. */
export function wideTools({
  game,
  words,
  dialogs,
  moves,
  keys,
  open,
  position,
}: Wiring): Record<Step | 'pause' | 'keyboard' | 'reset', Control> {
  const stepper = (step: Step): Control => ({
    part: step,
    kind: 'wide',
    label: words(step),
    icon: STEP_ICONS[step],
    disabled: moves.stepsTo(step) === 0,
    run: () => moves.step(step),
  });
  // An attempt that is to be handed in goes on, with its hints, and is not begun again.
  const empty = (): void => (game.handIn ? moves.make({ type: 'wipe' }) : game.reset());
  const reset = (): void =>
    hasLetters(position()) && !isComplete(position())
      ? dialogs.open((views) => views.confirm(words('reset'), words('resetNote'), empty))
      : empty();
  const over = isOver(position());
  return {
    reset: { ...resetControl(words, reset), kind: 'wide', disabled: game.handIn && over },
    undo: stepper('undo'),
    redo: stepper('redo'),
    pause: {
      kind: 'wide',
      label: words('pause'),
      icon: PAUSE_ICON,
      disabled: over,
      run: () => open('pause'),
    },
    keyboard: {
      kind: 'wide',
      label: words('keyboard'),
      icon: KEYBOARD_ICON,
      pressed: keys.shown,
      run: () => keys.toggle(),
    },
  };
}

/** The buttons beside the board. The styles show either the `wide` ones or the `narrow`. */
export function toolsFor(wiring: Wiring): (Control | null)[] {
  const { game, words, moves, preferences, open, position } = wiring;
  const { puzzle, handedIn } = position();
  const { undo, redo, pause, keyboard, reset } = wideTools(wiring);
  const opener = (menu: Menu, label: string, icon: string, more?: Partial<Control>): Control => ({
    label,
    icon,
    run: () => open(menu),
    ...more,
  });
  const helps = !puzzle.contest && !handedIn;
  return [
    opener('clues', words('clues'), LIST_ICON, { kind: `narrow ${puzzle.notes ? 'noted' : ''}` }),
    preferences.has('clock') ? pause : null,
    undo,
    redo,
    {
      part: 'pencil',
      label: words('pencil'),
      icon: PENCIL_ICON,
      pressed: moves.manner.pencil,
      run: () => moves.togglePencil(),
    },
    ...[
      opener('help', words('help'), ICONS.hint, { kind: 'narrow' }),
      { part: 'check', kind: 'wide', label: words('check'), icon: CHECK_ICON, run: () => game.check() },
      opener('check', words('checkChoices'), ICONS.down, {
        part: 'check',
        kind: 'wide split',
        compact: true,
      }),
      game.noHints ? null : opener('reveal', words('reveal'), ICONS.hint, { part: 'hint', kind: 'wide' }),
    ].map((tool) => (helps ? tool : null)),
    reset,
    keyboard,
    opener('more', words('more'), MORE_ICON),
    game.handIn
      ? opener('handIn', words(handedIn ? 'handInResult' : 'handIn'), handedIn ? CHECK_ICON : HAND_IN_ICON, {
          part: 'hand-in',
          kind: 'hand-in',
        })
      : null,
  ];
}
