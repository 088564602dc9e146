import { css, type CSSResult } from 'lit';
import { CELL_PX } from './view.js';

/** A cell is 1em a side, so that print can size the whole grid by its font. */
export const gridStyles: CSSResult = css`
  /* A pinch is always ours. */
  .table {
    touch-action: pan-x pan-y;
  }
  .captive {
    touch-action: none;
    cursor: grab;
  }
  .grid {
    position: absolute;
    left: 0;
    transform-origin: 0 0;
    font: 700 ${CELL_PX}px / 1 var(--carved);
  }
  .row {
    display: flex;
    contain: layout;
  }
  /* Rows out of sight are then not painted. Without the margin, a glow would be cut off. */
  @supports (overflow-clip-margin: 12px) {
    .row {
      contain: layout paint;
      overflow-clip-margin: 12px;
    }
  }
  /* Nothing in a cell is positioned or clipped: each would be a layer, to be walked at every key. */
  .gap,
  .cell {
    display: grid;
    grid-template: 100% / 100%;
    flex: none;
    width: 1em;
    height: 1em;
    contain: size;
  }
  /* Its face is its stone, and its ink suits what is under the letter, which may be a setter's shading. */
  .cell {
    --face: var(--stone);
    --under: var(--face);
    border-radius: 6px;
    color: var(--on-stone, white);
    cursor: pointer;
  }
  .cell:focus-visible {
    outline: 1.5px solid var(--ink);
    outline-offset: 1.5px;
  }
  .cell::before,
  .cell::after,
  .cell > * {
    grid-area: 1 / 1;
  }
  .cell::before {
    content: '';
    margin: 1.5px;
    border-radius: 5px;
    background: var(--face);
    box-shadow:
      inset 0 1px #fff3,
      inset 0 -2px #0005,
      0 0 var(--glow, 0) var(--word);
  }
  .cell[data-number]::after {
    content: attr(data-number);
    align-self: start;
    margin: 0.3em 0.38em 0;
    font: 700 0.3em/1 var(--game-font, system-ui, sans-serif);
    letter-spacing: -0.04em;
    white-space: nowrap;
  }
  .cell b {
    margin: 0.19em 0 0;
    display: grid;
    place-content: center;
    font-size: 0.58em;
    white-space: nowrap;
  }
  .cell [data-length='2'] {
    font-size: 0.44em;
  }
  .cell [data-length='3'] {
    font-size: 0.35em;
  }
  .cell [data-length='4'],
  .cell [data-length='5'] {
    margin: 1em 0.2em 0.2em;
    overflow: hidden;
    font-size: 0.27em;
    text-align: center;
    white-space: normal;
    word-break: break-all;
  }
  .cell [data-length='5'] {
    margin-inline: 0.5em;
  }
  .cell svg {
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .cell rect,
  .cell circle {
    transform-origin: center;
    scale: 0.82;
    rx: 4px;
  }
  .cell circle {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    opacity: 0.75;
  }
  .cell path {
    stroke: var(--ink);
    stroke-width: 4;
    stroke-linecap: round;
  }
  /* A bar lies on both the stone and the ground, and may be the colour of either. */
  .graveyard .cell path:not(.flag) {
    filter: drop-shadow(0 0 0.5px var(--background)) drop-shadow(0 0 0.5px var(--background));
  }
  .cell .break,
  .cell .hyphen {
    stroke-width: 2.6;
  }
  /* It is shorter than a setter's bar. */
  .cell .break {
    stroke-dasharray: 0 7 26 7;
    stroke-linecap: butt;
  }
  .cell path.flag.flag {
    fill: currentColor;
    stroke: none;
  }
  .cell path.flag.wrong {
    stroke: #f0442e;
    stroke-width: 2;
  }
  .cell i {
    place-self: end;
    margin: 0.12em 0.16em;
    border-radius: 30%;
    background: var(--face);
    font: 700 0.27em/1 var(--game-font, system-ui, sans-serif);
  }
  .cell i::after {
    content: attr(data-index);
  }
  /* The rule under a locked letter says so without colour. */
  .locked b {
    color: var(--game-solved, var(--gilt, currentColor));
    text-decoration: underline 1.5px;
    text-underline-offset: 2px;
  }
  .cell.pencil.pencil b {
    font-style: italic;
    font-weight: 400;
  }
  .pale {
    --under: #bbb;
    --on-stone: black;
  }
  .dark {
    --under: #767676;
    --on-stone: white;
  }
  .active {
    --face: var(--lit);
    --glow: 5px;
  }
  .graveyard .active.pale,
  .graveyard .active.dark {
    --face: var(--word);
  }
  .mentioned {
    --face: color-mix(in srgb, var(--accent) 22%, var(--stone));
  }
  .mentioned::before {
    outline: 1px dashed color-mix(in srgb, currentColor 70%, transparent);
    outline-offset: -4px;
  }
  /* Its inner ring is in the ink of its word, and so shows against that word in any colours. */
  .cell[aria-selected='true']::before {
    border: 2.5px solid var(--accent);
    box-shadow:
      inset 0 0 0 1.5px var(--on-lit, currentColor),
      0 0 8px var(--accent);
  }

  @media screen {
    .solid .cell::before,
    .solid .cell::after,
    .solid .cell i,
    .solid .cell svg {
      display: none;
    }
    .solid .cell b {
      opacity: 0;
    }
    .graveyard .flat .board {
      background: radial-gradient(closest-side, #6c56b83d 40%, transparent);
    }
  }
  @media (forced-colors: active) {
    .cell::before {
      border: 1px solid;
    }
    .paper .block.block {
      background: CanvasText;
    }
    .cell.cell.active::before {
      border: 2px dashed;
    }
    .cell.cell.cell[aria-selected='true']::before {
      border: 4px solid Highlight;
    }
    .cell rect {
      fill: GrayText;
      opacity: 0.4;
    }
    .cell.cell.cell path,
    .cell circle {
      stroke: CanvasText;
    }
  }
`;
