/** The controls that every game has. */
import type { ReactiveElement } from 'lit';
import type { Sound } from '../audio/sound.js';
import type { CommonSettings } from '../element/common-settings.js';
import type { Words } from '../i18n/strings.js';
import type { Control } from './controls.js';
import { fullscreenControl } from './fullscreen.js';
import { ICONS } from './icons.js';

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
