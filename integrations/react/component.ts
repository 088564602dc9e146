import { createComponent } from '@lit/react';
import * as React from 'react';
import { serverComponent } from './server.js';

type GameElement = HTMLElement & { mute: boolean };
type Props = Record<string, unknown> & { mute?: boolean | null };

/** What the manifest says of a game. */
export interface Description {
  readonly tagName: string;
  readonly displayName: string;
  readonly elementClass: new () => GameElement;
  /** Each property's attribute. */
  readonly attributes: Readonly<Record<string, string>>;
  /** Each listener prop's event. */
  readonly events: Readonly<Record<string, string>>;
}

function browserComponent(description: Description): React.ForwardRefExoticComponent<Props> {
  const Wrapped = createComponent<GameElement, Record<never, string>>({ react: React, ...description });
  return React.forwardRef<GameElement, Props>(({ mute, ...others }, ref) => {
    const element = React.useRef<GameElement>(null);
    React.useImperativeHandle(ref, () => element.current!, []);

    // @lit/react assigns every prop at every render, which would undo what the player did with the mute button.
    const passedOn = React.useRef(false);
    React.useLayoutEffect(() => {
      if (passedOn.current !== Boolean(mute)) element.current!.mute = passedOn.current = Boolean(mute);
    }, [mute]);

    return React.createElement(Wrapped, { ...others, ref: element });
  });
}

export function gameComponent(description: Description): React.ForwardRefExoticComponent<Props> {
  const component =
    typeof document === 'undefined' ? serverComponent(description) : browserComponent(description);
  component.displayName = description.displayName;
  return component;
}
