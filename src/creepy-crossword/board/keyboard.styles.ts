import { css, type CSSResult } from 'lit';

export const keyboardStyles: CSSResult = css`
  .keyboard {
    --key-height: 52px;
    grid-area: keys;
    justify-self: center;
    width: min(100% - 8px, 680px);
    padding: 0 0 6px;
    touch-action: none;
  }
  .keys {
    display: flex;
    justify-content: center;
  }
  /* The gaps between keys are their own clear borders, so that no tap falls between two. */
  .key {
    display: grid;
    place-content: center;
    width: var(--share, 10%);
    min-width: min(24px, var(--share, 24px));
    height: var(--key-height);
    border: solid transparent;
    border-width: 3px 2px;
    border-radius: 9px;
    background: color-mix(in srgb, var(--ink) 17%, var(--background)) padding-box;
    box-shadow: inset 0 -2px #0004;
    font-size: 19px;
    font-weight: 600;
  }
  [data-longest='11'] {
    --share: 9.09%;
  }
  [data-longest='12'] {
    --share: 8.33%;
    margin-inline: -4px;
  }
  .key.wide {
    flex-shrink: 3;
    width: 20%;
  }
  .key[data-held] {
    background-color: var(--accent);
    color: var(--on-accent);
  }
  /* In a narrow game the device's keyboard is offered only in the menu. */
  .device {
    display: none;
  }

  @container frame (min-width: 900px) and (min-height: 481px) {
    .device {
      display: grid;
    }
  }
  /* A phone under its browser's bars then has room for a 15×15. */
  @container frame (max-height: 700px) {
    .keyboard {
      --key-height: 44px;
      padding: 0 0 2px;
    }
    .key {
      border-width: 2px;
    }
  }
`;
