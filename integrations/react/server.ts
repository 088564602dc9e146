import * as React from 'react';
import type { Description } from './component.js';

function attributeText(value: unknown): string | undefined {
  if (value === undefined || value === null || value === false) return undefined;
  if (typeof value !== 'object') return value === true ? '' : String(value);
  const isBinary = value instanceof Blob || value instanceof ArrayBuffer || ArrayBuffer.isView(value);
  return isBinary ? undefined : JSON.stringify(value);
}

/**
 * Writes the settings as attributes, where @lit/react would leave them out. Without them a game that is defined before
 * hydration would start on the wrong puzzle, and moving it to the right one would pass over the player's saved progress.
 */
export function serverComponent({
  tagName,
  attributes,
  events,
}: Description): React.ForwardRefExoticComponent<Record<string, unknown>> {
  return React.forwardRef<HTMLElement, Record<string, unknown>>(({ className, hidden, ...others }, ref) => {
    const written = Object.entries(others)
      .filter(([name]) => !Object.hasOwn(events, name))
      .map(([name, value]) =>
        Object.hasOwn(attributes, name) ? [attributes[name], attributeText(value)] : [name, value],
      );
    // On a custom element React 18 writes `className` and `hidden="false"` just as they stand.
    const standard = { class: className, hidden: hidden ? '' : undefined };
    return React.createElement(tagName, { ...standard, ...Object.fromEntries(written), ref });
  });
}
