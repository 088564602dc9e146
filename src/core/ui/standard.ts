/** The controls and dialogs that every game has. */
import type { ReactiveElement } from 'lit';
import type { Sound } from '../audio/sound.js';
import type { Progress } from '../progress/progress.js';
import type { CommonSettings } from '../settings/common.js';
import type { Words } from '../strings.js';
import { figures, type Control } from './controls.js';
import type { Dialog } from './dialogs.js';
import { fullscreenControl } from './fullscreen.js';
import { ICONS } from './icons.js';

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

export function winDialog<Position>(progress: Progress<Position>, words: Words, shown: Figures): Dialog {
  const again = { label: words('playAgain'), primary: !progress.hasNext, run: (): void => progress.reset() };
  const next = { label: words('next'), part: 'next', primary: true, run: (): void => progress.next() };
  return { title: words('won'), body: figures(shown), actions: progress.hasNext ? [again, next] : [again] };
}

export function menuDialog<Position>(progress: Progress<Position>, words: Words<'name'>): Dialog {
  return {
    title: words('name'),
    body: words('startOverNote'),
    actions: [
      { label: words('cancel'), primary: true, run: (): void => {} },
      { label: words('startOver'), run: (): void => progress.clear() },
    ],
  };
}
