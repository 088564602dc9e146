import { css, type CSSResult } from 'lit';
import { CELL_PX } from '../view.js';

export const gridStyles: CSSResult = css`
  .pannable {
    touch-action: none;
  }
  .grid {
    position: absolute;
    transform-origin: 0 0;
  }
  .row {
    display: flex;
  }
  .gap,
  .cell {
    position: relative;
    flex: none;
    width: ${CELL_PX}px;
    height: ${CELL_PX}px;
  }
  .cell {
    border-radius: 6px;
    color: white;
    cursor: pointer;
  }
  .cell:focus-visible {
    z-index: 1;
    outline: 1.5px solid white;
    outline-offset: 1.5px;
  }
  .cell::before {
    content: '';
    position: absolute;
    inset: 1.5px;
    border-radius: 5px;
    background: linear-gradient(160deg, #fff1, #0002), var(--face, var(--stone));
    box-shadow:
      inset 0 1px #fff3,
      inset 0 -2px #0005,
      0 0 var(--glow, 0) var(--word);
  }
  .cell small,
  .cell b {
    position: absolute;
    font-family: var(--carved);
    font-weight: 700;
    line-height: 1;
  }
  .cell small {
    top: 4px;
    left: 4.5px;
    font-size: 10px;
  }
  .cell small::before {
    content: attr(data-number);
  }
  .cell b {
    inset: 4px 0 0 2px;
    display: grid;
    place-content: center;
    font-size: 23px;
    text-shadow: 0 1px #0008;
  }
  .locked {
    --face: color-mix(in srgb, var(--stone) 90%, white);
  }
  /* The rule under a locked letter says so without colour. */
  .locked b {
    color: var(--solved);
    text-decoration: underline 1.5px;
    text-underline-offset: 2px;
  }
  .active {
    --face: color-mix(in srgb, var(--word) 26%, var(--stone));
    --glow: 5px;
  }
  .cell[aria-selected='true']::before {
    border: 2.5px solid var(--accent);
    box-shadow: 0 0 8px var(--accent);
  }

  @media screen {
    .solid .cell::before {
      display: none;
    }
    .solid .cell > * {
      opacity: 0;
    }
    .flat .board {
      background:
        radial-gradient(circle at 88% 40px, #f6edc8 16px, #f6edc826 17px, transparent 40px),
        radial-gradient(ellipse 70% 50% at 50% 50%, #6c56b83d, transparent);
    }
  }
  @media (forced-colors: active) {
    .cell::before {
      border: 1px solid;
    }
    .active::before {
      border: 2px dashed;
    }
    .cell[aria-selected='true']::before {
      border: 4px solid Highlight;
    }
  }
  @media print {
    .grid {
      left: 50%;
      transform: translateX(-50%) !important;
    }
    .cell.cell::before {
      inset: -0.5px;
      border: 1px solid black;
      border-radius: 0;
      background: none;
      box-shadow: none;
    }
    .cell.cell > * {
      color: black;
      text-shadow: none;
    }
  }
`;
