import { css, type CSSResult } from 'lit';

export const keyboardStyles: CSSResult = css`
  .keyboard {
    --key-height: 52px;
    grid-area: keys;
    justify-self: center;
    width: min(100% - 8px, 680px);
    margin-top: -4px;
    padding: 2px 0 6px;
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
    width: 10%;
    min-width: 24px;
    height: var(--key-height);
    border: solid transparent;
    border-width: 3px 2px;
    border-radius: 9px;
    background: color-mix(in srgb, var(--ink) 17%, var(--background)) padding-box;
    box-shadow: inset 0 -2px #0004;
    font-size: 19px;
    font-weight: 600;
  }
  .key.wide {
    flex-shrink: 3;
    width: 20%;
  }
  .key[data-held] {
    background-color: var(--accent);
    color: var(--on-accent);
  }
  .extras {
    --key-height: 44px;
    flex-wrap: wrap;
  }
  .extras .key {
    flex: 1 0 9%;
    max-width: 10%;
  }
  /* Half a row shows that there are more. */
  .extras.scroller {
    max-height: clamp(66px, 100cqh - 520px, 198px);
  }

  @container frame (max-height: 620px) {
    .keyboard {
      --key-height: 44px;
      padding: 0 0 2px;
    }
    .key {
      border-width: 2px;
    }
  }
  @container frame (min-width: 600px) {
    .extras .key {
      flex-basis: 4.5%;
      width: 0;
    }
  }
`;
