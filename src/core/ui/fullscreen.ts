import type { ReactiveElement } from 'lit';
import type { Control } from './controls.js';
import { ICONS } from './icons.js';

/** `null` where the browser or an enclosing frame does not allow full screen. */
export function fullscreenControl(host: ReactiveElement, label: string): Control | null {
  const document = host.ownerDocument;
  if (!document.fullscreenEnabled) return null;
  const pressed = host.matches(':fullscreen');
  return {
    part: 'fullscreen',
    label,
    pressed,
    icon: pressed ? ICONS.shrink : ICONS.expand,
    run: () => (pressed ? document.exitFullscreen() : host.requestFullscreen()).catch(() => {}),
  };
}
