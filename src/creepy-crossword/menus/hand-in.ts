import type { Action } from '../../core/ui/controls.js';
import type { Dialog } from '../../core/ui/dialogs.js';
import { isFilled, pencilled } from '../rules/position.js';
import { scoreOf } from '../rules/score.js';
import type { Wiring } from '../wiring.js';

/** Asks before the attempt is ended, and afterwards says how it went. */
export function handInDialog({ game, engine, words, moves, dialogs, position: now }: Wiring): Dialog {
  const position = now();
  if (position.handedIn) {
    const score = scoreOf(position);
    const next = { label: words('next'), part: 'next', primary: true, run: () => game.next() };
    return {
      title: words('handedIn'),
      body: score ? words('score', { ...score }) : words('handedInNote'),
      actions: engine.require().level < engine.lastLevel ? [next] : [],
      ends: engine.complete,
    };
  }

  // Handing in opens the result in this dialog's place.
  const submit: Action = { label: words('handIn'), run: () => game.submit() };
  if (engine.won)
    return { title: words('won'), body: words('handInWon'), actions: [{ ...submit, primary: true }] };

  const { entries } = position.puzzle;
  const filled = entries.filter((entry) => isFilled(position, entry)).length;
  const inPencil = pencilled(position).length > 0;
  const ink = { label: words('inkPencil'), stays: true, run: () => moves.make({ type: 'ink' }) };
  return {
    title: words('handIn'),
    body: [
      words('handInNote', { filled, total: entries.length }),
      ...(inPencil ? [words('pencilNote')] : []),
    ].join(' '),
    actions: [
      { label: words('cancel'), primary: true, run: () => dialogs.closeOpened() },
      ...(inPencil ? [ink] : []),
      submit,
    ],
  };
}
