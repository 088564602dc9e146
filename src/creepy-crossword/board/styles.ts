import { css, type CSSResult } from 'lit';
import { gridStyles } from './grid.styles.js';
import { inkStyles } from './ink.styles.js';
import { keyboardStyles } from './keyboard.styles.js';
import { panelStyles } from './panel.styles.js';
import { paperStyles } from './paper.styles.js';
import { printStyles } from './print.styles.js';
import { toolStyles } from './tools.styles.js';

/** The colours, and where everything stands in each shape of element. */
const layoutStyles = css`
  .look {
    display: contents;
  }
  .sizer {
    height: min(100cqw + 440px, 844px);
    min-height: clamp(260px, 100svh, 340px);
  }
  .frame {
    --background: var(--game-background, #17122e);
    --text: #f3efff;
    --accent: var(--game-accent, #4ff0ff);
    --stone: var(--game-stone, #62637a);
    --word: var(--game-word, #ff9436);
    --solved: var(--game-solved, #ffd65a);
    --lit: color-mix(in srgb, var(--word) 24%, color-mix(in srgb, var(--stone) 80%, black));
    --carved: var(--game-font, Rockwell, 'Roboto Slab', 'Noto Serif', Georgia, serif);
  }
  /* A refusal has a line for each fault. */
  .message[role='alert'] {
    white-space: pre-line;
    text-align: start;
  }
  .layout {
    grid-template:
      'heading tools' auto
      'board board' var(--board-row)
      'aids aids' auto
      'clue clue' var(--clue-row)
      'keys keys' auto / minmax(0, 1fr) auto;
    --board-row: minmax(0, 1fr);
    --clue-row: auto;
  }
  /* A long clue takes what room there is, but leaves the board some, and scrolls if it must. */
  .layout:has(.room .scroller) {
    --board-row: minmax(clamp(0px, 100cqh - 400px, 200px), 1fr);
    --clue-row: minmax(52px, auto);
  }
  /* Once the win dialog is closed, its button takes the place of the keys. */
  .leftover {
    grid-area: keys;
    margin-bottom: 6px;
  }
  .leftover ~ .keyboard,
  .switches,
  .tools .wide {
    display: none;
  }
  @media screen {
    .paused .clue,
    .paused .picture,
    .paused .clue-list > *,
    .paused .aids {
      visibility: hidden;
    }
  }

  @container frame (min-width: 900px) and (min-height: 481px) {
    .layout {
      grid-template:
        'heading . switches' auto
        'board list list' var(--board-row)
        'aids list list' auto
        'clue list list' var(--clue-row)
        'keys list list' auto / var(--board-column) minmax(0, 1fr) auto;
      /* The lists stand side by side, 490 px wide, wherever that leaves the board 690. */
      --board-column: calc(100% - clamp(310px, (100cqw - 1179px) * 999, 490px));
    }
    .heading {
      max-width: max(150px, 100cqw - max(700px, var(--wide-tools) + 170px));
    }
    .tools {
      --tools: var(--wide-tools);
      --beside: 320px;
      grid-area: 1 / 1 / 2 / 3;
      justify-self: end;
    }
    .board {
      margin: 0 0 0 8px;
      border-radius: 12px;
    }
    .clue-bar {
      margin-block: 6px 8px;
    }
    .clue-list,
    .switches,
    .tools .wide {
      display: flex;
    }
    .tools .narrow {
      display: none;
    }
  }
  @container frame (max-height: 480px) and (min-width: 400px) {
    .layout {
      grid-template:
        'heading board tools' minmax(0, auto)
        'aids board tools' minmax(clamp(0px, 100cqh - 310px, 72px), 1fr)
        'clue clue clue' var(--clue-row)
        'keys keys keys' min-content / clamp(96px, 19cqw, 168px) minmax(0, 1fr) auto;
    }
    /* Here a toast stays in the heading's column, so as to cover no cell. */
    .toast {
      inset: 46px auto auto 4px;
      width: clamp(96px, 19cqw - 8px, 160px);
      padding: 4px 6px;
      font-size: 13px;
      line-height: 1.2;
    }
    .layout:has(~ .toast) .status {
      opacity: 0;
    }
    .heading {
      padding: 2px 0 0;
      overflow: hidden;
    }
    .heading:has(.alone) .level span {
      font-size: 16px;
    }
    .status {
      flex-wrap: wrap;
      width: auto;
    }
    .board {
      margin-top: 2px;
      border-radius: 12px;
    }
    .tools {
      --beside: 300px;
      display: grid;
      grid-template-rows: repeat(var(--tool-rows, 2), 44px);
      grid-auto-flow: column;
      place-content: center;
      padding: 0 4px;
    }
  }
`;

export const styles: CSSResult[] = [
  gridStyles,
  panelStyles,
  keyboardStyles,
  toolStyles,
  layoutStyles,
  paperStyles,
  inkStyles,
  printStyles,
];
