/** The controls and dialogs that every game has. */
import { html, nothing, type ReactiveElement } from 'lit';
import type { Sound } from '../audio/sound.js';
import type { Progress } from '../engine/progress.js';
import type { CommonSettings } from '../element/common-settings.js';
import type { Words } from '../i18n/strings.js';
import { figures, type Action, type Control } from './controls.js';
import type { Dialog } from './dialogs.js';
import { fullscreenControl } from './fullscreen.js';
import { ICONS } from './icons.js';
import { marks } from './picker.js';

export type Figures = Parameters<typeof figures>[0];

export function switches(
  host: ReactiveElement & CommonSettings,
  sound: Sound,
  words: Words,
  muteToggled: () => void,
): (Control | null)[] {
  const music: Control = {
    part: 'music',
    label: words('music'),
    icon: ICONS.music + (sound.musicWanted ? '' : ICONS.slash),
    pressed: sound.musicWanted,
    run: () => sound.toggleMusic(),
  };
  const mute: Control = {
    part: 'mute',
    label: words('mute'),
    icon: host.mute ? ICONS.muted : ICONS.sound,
    pressed: host.mute,
    run: () => {
      sound.toggleMute();
      muteToggled();
    },
  };
  return [sound.hasMusic ? music : null, mute, fullscreenControl(host, words('fullscreen'))];
}

export function resetControl(words: Words, run: () => void): Control {
  return { part: 'reset', label: words('reset'), icon: ICONS.reset, run };
}

/** What the win dialog says of a round. */
export interface Win {
  readonly figures: Figures;
  readonly rating: number | undefined;
  readonly share: (() => void) | null;
}

export function winDialog<Position>(progress: Progress<Position>, words: Words, win: Win): Dialog {
  const { hasNext } = progress;
  // The main action takes the focus, where one Enter too many must not wipe the solved board.
  const actions: Action[] = [
    { label: words('playAgain'), primary: !hasNext && !win.share, run: () => progress.reset() },
  ];
  if (win.share)
    actions.push({ label: words('share'), part: 'share', primary: !hasNext, stays: true, run: win.share });
  if (hasNext)
    actions.push({ label: words('next'), part: 'next', primary: true, run: () => progress.next() });
  const body = html`${win.rating ? marks(win.rating, words) : nothing}${figures(win.figures)}`;
  return { title: words('won'), body, actions };
}
