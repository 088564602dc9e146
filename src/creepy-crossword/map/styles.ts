import { css, type CSSResult } from 'lit';
import { upTo } from '../../core/numbers.js';
import { PLACES } from './places.js';
import { COLUMNS, stopAt } from './route.js';

/** A rule places each stop, since a strict CSP allows it no style of its own. */
function inRowsOf(columns: number): CSSResult {
  return upTo(PLACES.length + 1).reduce(
    (rules, index) => {
      const { row, col, dip } = stopAt(index, columns);
      return css`
        ${rules} .place:nth-of-type(${index + 1}) {
          grid-area: ${row + 1} / ${col + 1};
          top: ${dip}%;
          --tree: ${col < columns - 1 ? 0.5 : 0};
        }
      `;
    },
    css`
      .map {
        grid-template-columns: repeat(${columns}, 1fr);
      }
      .map .trail {
        display: none;
      }
      .map .by-${columns} {
        display: block;
      }
    `,
  );
}

const [TALL, WIDE, LOW] = COLUMNS;

const look = css`
  .dialog:has(.map) {
    gap: 8px;
    width: min(400px, 100% - 12px);
    max-height: calc(100% - 12px);
    padding: 12px 8px 8px;
  }
  .dialog:has(.map) .actions {
    margin: auto;
  }
  .map {
    position: relative;
    grid-column: 1 / -1;
    display: grid;
    grid-auto-rows: clamp(96px, 31cqw, 118px);
    padding: 14px;
    overflow: hidden;
    border-radius: 14px;
    background:
      radial-gradient(circle at 20% 30%, var(--faint) 0.6px, transparent 1.4px) 0 0 / 97px 131px,
      radial-gradient(circle at 70% 10%, #fd6 0.6px, transparent 1.4px) 0 0 / 149px 83px,
      linear-gradient(#64d3, #3aa2),
      var(--background);
  }
  .map svg {
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .trail {
    position: absolute;
    inset: 14px;
    width: calc(100% - 28px);
    height: calc(100% - 28px);
    fill: none;
  }
  .trail path {
    stroke: #98c4;
    stroke-width: 11;
    vector-effect: non-scaling-stroke;
  }
  .trail path + path {
    stroke: color-mix(in srgb, #fb3 70%, var(--ink));
    stroke-width: 3;
    stroke-dasharray: 1 7;
  }
  .place {
    position: relative;
    min-width: 0;
  }
  .place > svg {
    display: block;
    width: 84%;
    height: 66%;
    margin: auto;
  }
  .place ellipse {
    stroke: none;
    filter: brightness(0.5);
  }
  .halo {
    opacity: 0;
    filter: blur(6px);
  }
  .tree {
    fill: #578;
    stroke: none;
    opacity: var(--tree);
  }
  .lights,
  .walker {
    fill: #213;
    fill-rule: evenodd;
    stroke: none;
  }
  .rested .halo {
    opacity: 0.35;
  }
  .rested .lights {
    fill: #fe8;
  }
  .walker {
    fill: #fff;
    stroke: #213;
  }
  .unreached > svg {
    filter: saturate(0.6);
    opacity: 0.5;
  }
  .place b {
    display: block;
    width: fit-content;
    margin: 3px auto;
    padding: 0 3px;
    border-radius: 8px;
    font: 600 clamp(12px, 3.4cqw, 14px) / 1.1 var(--carved);
    background: color-mix(in srgb, var(--background) 70%, transparent);
  }
  .unreached b {
    font-weight: 400;
  }
  .place .pick {
    position: absolute;
    inset: 0;
    place-content: start;
    border: 0;
    background: none;
    opacity: 1;
  }
  .place .pick:focus-visible {
    outline-color: var(--ink);
    outline-offset: -2px;
  }
  .place .pick > span {
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: 20px;
    height: 20px;
    margin: 2px;
    padding: 0 2px;
    border: 1px solid transparent;
    border-radius: 10px;
    background: var(--background);
    font-size: 12px;
  }
  .place .pick .icon {
    width: 13px;
  }
  .place .primary > span,
  .place .primary + b {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: 0 0 0 2px var(--accent);
  }
`;

const wide = css`
  .dialog:has(.map) {
    width: min(780px, 100% - 12px);
  }
  .map {
    grid-auto-rows: clamp(108px, 19cqh, 144px);
  }
`;

const low = css`
  .dialog:has(.map) {
    width: min(900px, 100% - 12px);
  }
  .map {
    grid-auto-rows: 106px;
  }
  .gate > svg {
    scale: -1 1;
  }
`;

// The build leaves a sheet unminified if whole rules are put into it, so this one holds nothing else.
export const mapStyles: CSSResult = css`
  ${look}${inRowsOf(TALL)}
  @container frame (min-width: 600px) and (min-aspect-ratio: 1) {
    ${wide}${inRowsOf(WIDE)}
  }
  @container frame (min-width: 700px) and (max-height: 480px) {
    ${low}${inRowsOf(LOW)}
  }
`;
