import { css, type CSSResult } from 'lit';

/** A newspaper's grid. The system's colours follow the page's `color-scheme`. */
export const paperStyles: CSSResult = css`
  /* It must not outrank the rule that suits text to the owner's colours. */
  :where(.paper) .frame {
    color-scheme: inherit;
    /* Forced colours would leave a bare system colour alone, also where it is the ink of a message. */
    --background: var(--game-background, color-mix(in srgb, Canvas, Canvas));
    --text: CanvasText;
    --accent: var(--game-accent, #ffd83d);
    --on-accent: black;
    --stone: var(--game-stone, color-mix(in srgb, Canvas 82%, white));
    --word: var(--game-word, #2b7de0);
    --lit: color-mix(in srgb, var(--word) 26%, var(--stone));
    --carved: var(--game-font, Charter, Georgia, 'Noto Serif', serif);
  }
  .paper .grid {
    font-family: inherit;
    font-weight: 500;
  }
  /* Each cell has all four of its lines, and shares them with its neighbours. */
  .paper .cell::before,
  .paper .block {
    margin: 0 -1px -1px 0;
    border: 1px solid var(--line, #555);
    border-radius: 0;
    background: var(--face);
    box-shadow: none;
  }
  .paper .block {
    margin: 0;
    border-width: 1px 0 0 1px;
    background: #111;
    box-shadow:
      1px 0 var(--line, #555),
      0 1px var(--line, #555),
      1px 1px var(--line, #555);
  }
  .paper .hole {
    background: var(--tint);
  }
  .paper .cell[data-number]::after {
    margin: 0.3em 0.36em 0;
    font-size: clamp(0.25em, 7.5px, 0.34em);
    font-weight: 500;
    letter-spacing: -0.02em;
  }
  .paper .cell [data-length='1'] {
    margin-top: clamp(0.16em, 4.5px, 0.32em);
  }
  .paper .cell b {
    font-weight: inherit;
    text-decoration: none;
  }
  .paper .cell.locked b {
    font-weight: 700;
  }
  .paper .given b {
    color: inherit;
  }
  .paper .cell svg {
    width: calc(100% - 1px);
    height: calc(100% - 1px);
    margin: 1px 0 0 1px;
  }
  .paper .cell rect {
    scale: 1;
    rx: 0;
  }
  .paper .active rect {
    opacity: 0.35;
  }
  .paper .cell circle {
    scale: 1;
    stroke-width: 1;
  }
  .paper .cell path {
    stroke: var(--on-lit, currentColor);
    stroke-width: 6;
    stroke-linecap: butt;
  }
  .paper .cell .break {
    stroke-width: 3.8;
  }
  .paper .grid:not(:has(.bar)) .break {
    stroke-dasharray: none;
  }
  .paper .cell .hyphen {
    stroke-width: 2;
  }
  .paper .mentioned::before {
    outline-offset: -2px;
  }
  .paper .active.active {
    --face: var(--lit);
    --under: var(--lit);
  }
  .paper .cell[aria-selected='true'] {
    --face: var(--accent);
    --under: var(--accent);
    --on-stone: var(--on-accent);
    border-radius: 0;
    outline-color: var(--line, #555);
    outline-offset: -1px;
  }
  /* Its frame is in the ink of its word, and so shows against that word in any colours. */
  .paper .cell[aria-selected='true']::before {
    box-shadow: inset 0 0 0 max(1px, 0.045em) var(--on-lit, var(--ink));
  }
  .paper .clue-bar {
    border-color: transparent;
    border-radius: 4px;
    background: color-mix(in srgb, var(--word) 14%, var(--background));
    --card: color-mix(in srgb, var(--word) 14%, var(--background));
  }
  .paper .clue-list {
    background: none;
  }
  .paper .clue-group > .entry {
    margin-bottom: 2px;
    border-bottom: 1px solid;
    background: var(--background);
    color: var(--ink);
    font: 700 17px/1.3 var(--carved);
    letter-spacing: 0;
  }
  .paper .listing {
    border-radius: 0;
  }
  .paper .filled .wording {
    color: var(--faint);
  }
  .paper .key:not([data-held]) {
    background-color: color-mix(in srgb, var(--ink) 11%, var(--background));
    box-shadow: none;
    font-weight: 500;
  }

  @container frame (min-width: 900px) and (min-height: 481px) {
    /* The grid is square, and the clues have the rest. With no keys under it, its clue stands over it. */
    .paper .layout {
      --board-column: clamp(50%, 100cqh - 100px, 100% - 310px);
    }
    .paper .layout:not(:has(.keyboard)) {
      grid-template-areas: 'heading . switches' 'clue list list' 'board list list' 'aids list list' 'keys list list';
      grid-template-rows: auto var(--clue-row) var(--board-row) auto auto;
    }
    .paper .clue-bar {
      margin-bottom: 2px;
    }
  }
`;
