import { css, type CSSResult } from 'lit';

/** On paper: the title, the grid, empty unless it is complete, and the clues, over as many sheets as they need. */
export const printStyles: CSSResult = css`
  .masthead {
    display: none;
  }
  @media print {
    :host {
      height: auto !important;
      max-height: none !important;
      overflow: visible;
      break-inside: auto;
    }
    .frame.frame.frame,
    .board {
      height: auto;
      max-height: none;
      overflow: visible;
      container: none;
    }
    .layout,
    .table {
      position: static;
      height: auto;
    }
    .layout {
      display: flex;
      flex-direction: column;
    }
    .heading,
    .tools,
    .zoom,
    .clue-bar,
    .keyboard,
    .doubt,
    .grid:not(.complete) .cell:not(.given) b {
      display: none;
    }
    .masthead {
      display: block;
      order: -1;
      margin-bottom: 12px;
      font: 700 22px var(--carved);
      text-align: center;
      break-after: avoid;
    }
    .grid {
      position: static;
      width: fit-content;
      margin: 2px auto;
      font-size: var(--printed-cell);
      transform: none !important;
      break-inside: avoid;
    }
    .row {
      contain: none;
    }
    /* Blocks are black as in a newspaper. In a sparse grid only those are that would pass for a cell. */
    .dense .gap,
    .walled {
      background: black;
    }
    .cell.cell.cell::before {
      margin: 0 -1px -1px 0;
      border: 1px solid;
      border-radius: 0;
      background: none;
      box-shadow: none;
    }
    .cell.cell,
    .cell.cell b {
      --halo: transparent;
      color: black;
      outline: none;
      text-decoration: none;
    }
    .cell[data-number]::after {
      font-weight: 400;
    }
    .cell rect {
      opacity: 0.45;
    }
    .clue-list {
      display: block;
      contain: none;
      columns: 200px;
      margin: 16px 0 0;
      overflow: visible;
      background: none;
    }
    .clue-list.clue-list * {
      background: none;
      box-shadow: none;
      color: black;
      text-decoration: none;
    }
    .clue-group .entry {
      padding: 0 0 2px;
      font-size: 15px;
      break-after: avoid;
    }
    .clue-group {
      margin-bottom: 10px;
    }
    .listed,
    .notes,
    .credit {
      min-height: 0;
      margin: 0;
      padding: 2px 0;
      font-size: 12px;
    }
    .listed {
      break-inside: avoid;
    }
    .notes {
      column-span: all;
      margin-bottom: 10px;
    }
  }
`;
