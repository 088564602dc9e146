import { css, type CSSResult } from 'lit';

/** The words that ask for a tap, in a puzzle. */
export const askStyles: CSSResult = css`
  /* With no room beside the nearness, it drops whole to a line that is cut off. */
  .ask {
    display: inline-block;
    color: var(--ink);
  }
  .nearness:has(.ask) {
    overflow: hidden;
  }
`;
