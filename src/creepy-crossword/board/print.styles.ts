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
      color-scheme: light;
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
    .clue-bar,
    .keyboard,
    .doubt,
    .cell .flag,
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
      font-size: var(--printed-cell) !important;
      transform: none !important;
      break-inside: avoid;
    }
    .row {
      contain: none;
    }
    .frame .gap.block {
      background: black;
    }
    .hole {
      background: #ddd;
    }
    .cell.cell.cell.cell::before {
      margin: 0 -1px -1px 0;
      border: 1px solid;
      border-radius: 0;
      outline: none;
      background: none;
      box-shadow: none;
    }
    .cell.cell.cell.cell,
    .cell.cell.cell.cell b {
      --face: white !important;
      --line: black;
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
      container: none;
      columns: 150px;
      gap: 10px;
      margin: 12px 0 0;
      overflow: visible;
      background: none;
    }
    .clue-list.clue-list * {
      background: none;
      box-shadow: none;
      outline: none;
      color: black;
      text-decoration: none;
    }
    .clue-list.clue-list .clue-groups,
    .clue-list .clue-group,
    .clue-list .notes {
      display: block;
      max-height: none;
      overflow: visible;
    }
    .clue-list .clue-group > .entry {
      position: static;
      padding: 0 0 2px;
      font-size: 13px;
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
      padding: 1px 0;
      font-size: 10.5px;
    }
    .listing {
      break-inside: avoid;
    }
    .notes {
      column-span: all;
      margin-bottom: 10px;
    }
  }
`;
