import type { Action } from '../../core/ui/controls.js';
import type { Dialog, Dialogs } from '../../core/ui/dialogs.js';
import type { LessonOffer } from '../lesson/offer.js';
import type { TileWords } from '../locales/en.js';
import type { Variants } from '../variants/variants.js';

/** Adds the variants and the lesson to the level picker. A calendar has room only for a button that leads to them. */
export function menuOf(
  dialogs: Dialogs,
  variants: Variants,
  offer: LessonOffer,
): (dialog: Dialog, isCalendar: boolean) => Dialog {
  const adding = (dialog: Dialog, action: Action | null): Dialog => ({
    ...dialog,
    actions: [...dialog.actions, ...(action ? [action] : [])],
  });
  const whole = (dialog: Dialog): Dialog => ({
    ...adding(dialog, offer.action('learn')),
    choices: variants.renderChooser(),
  });
  return (dialog, isCalendar) => {
    if (!isCalendar || !variants.renderChooser()) return whole(dialog);
    const title = (dialogs.context.words as TileWords)('variants');
    return adding(dialog, { label: title, run: () => dialogs.open(() => whole({ title, actions: [] })) });
  };
}
