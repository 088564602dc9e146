import { css, type CSSResult } from 'lit';

/** Further keys, and the text field. These load late, so each must be more specific than any rule that it overrides. */
export const languageStyles: CSSResult = css`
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
  .extras.squeezed .key {
    flex-basis: 7%;
    width: 0;
  }
  .keys.chart {
    --key-height: 44px;
    flex-wrap: wrap;
    justify-content: start;
    max-height: calc(var(--rows, 3.5) * 44px);
  }
  .keys.chart .key {
    width: var(--key-width, 10%);
    font-weight: 500;
  }
  .mark {
    font-size: 24px;
    line-height: 1;
  }
  /* These sit in the top left of their square. */
  .voicing {
    translate: 0.3em 0.25em;
    font-size: 30px;
    line-height: 1;
  }
  .broad {
    font-size: 16px;
  }
  .broadest {
    scale: 0.65 1;
    font-size: 16px;
  }
  .offering .device {
    display: grid;
  }
  /* It takes what is left of a chart's last row. */
  .bare {
    flex: 1 0 calc(2 * var(--key-width, 10%));
    container: bare / inline-size;
  }
  .keys.bare.bare .key {
    flex: 1 1 0;
    width: 0;
    max-width: 136px;
  }
  @container bare (min-width: 240px) {
    .keys.bare.bare .device {
      flex-grow: 3;
      grid-auto-flow: column;
      place-items: center;
      gap: 8px;
      max-width: none;
      font-size: 15px;
    }
    .bare .device::after {
      content: attr(aria-label);
    }
  }
  .key.device[aria-pressed='true'] {
    background-color: var(--accent);
    color: var(--on-accent);
  }
  .cell b[data-length='square'] {
    font-size: 0.48em;
  }
  /* A solid rule would turn ー into ニ, and 二 into 三. */
  @media screen {
    .locked b[data-length='square'] {
      text-decoration-style: dotted;
      text-underline-offset: 4px;
    }
  }
  #field,
  .draft {
    position: absolute;
    bottom: 4px;
    left: 50%;
    translate: -50%;
    pointer-events: none;
  }
  /* iOS zooms in on smaller text. */
  #field {
    width: 4em;
    font-size: 16px;
    opacity: 0;
    scroll-margin-bottom: 130px;
  }
  .draft:not(:empty) {
    z-index: 1;
    padding: 4px 12px;
    border-radius: 9px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 19px;
  }
  .frame:not(.by-pointer) #field:focus ~ .grid [aria-selected='true'] {
    outline: 1.5px solid var(--ink);
    outline-offset: 1.5px;
  }

  @container frame (min-height: 570px) {
    .chart {
      --rows: 5.5;
    }
  }
  @container frame (min-height: 650px) {
    .chart {
      --rows: 7.5;
    }
  }
  @container frame (min-width: 600px) {
    .chart {
      --key-width: 5%;
    }
    .chart.long {
      --key-width: 4.16%;
    }
    .extras .key,
    .extras.squeezed .key {
      flex-basis: 4.5%;
      width: 0;
    }
  }
  /* With another row of keys there is no height for two rows of buttons. */
  @container frame (max-height: 365px) {
    .layout:has(.extras) {
      --tool-rows: 1;
    }
  }
`;
