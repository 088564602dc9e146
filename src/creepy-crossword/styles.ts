import { css, type CSSResult } from 'lit';
import { gridStyles } from './flat/grid.styles.js';
import { keyboardStyles } from './flat/keyboard.styles.js';
import { panelStyles } from './flat/panel.styles.js';
import { printStyles } from './flat/print.styles.js';

const layoutStyles = css`
  .sizer {
    height: min(100cqw + 440px, 844px);
    min-height: 340px;
  }
  .frame {
    --background: var(--game-background, #17122e);
    --text: #f3efff;
    --accent: var(--game-accent, #4ff0ff);
    --stone: var(--game-stone, #62637a);
    --word: var(--game-word, #ff9436);
    --solved: var(--game-solved, #ffd65a);
    --carved: var(--game-font, Rockwell, 'Roboto Slab', 'Noto Serif', Georgia, serif);
  }
  .level,
  .swatches,
  .title {
    font-family: var(--carved);
    font-weight: 700;
  }
  .title {
    color: color-mix(in srgb, var(--solved) 60%, var(--ink));
  }
  .status {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .layout {
    grid-template:
      'heading switches' auto
      'board board' minmax(var(--least-board), 1fr)
      'tools zoom' auto
      'clue clue' minmax(var(--least-clue), auto)
      'keys keys' auto / minmax(0, 1fr) auto;
    --least-board: 0px;
    --least-clue: auto;
  }
  /* A long clue takes what room there is, but leaves the board some, and scrolls if it must. */
  .layout:has(.room .scroller) {
    --least-board: clamp(0px, 100cqh - 450px, 200px);
    --least-clue: 52px;
  }
  .tools,
  .zoom {
    display: flex;
    flex-flow: row wrap;
    align-items: center;
    gap: 0;
    padding: 4px 0 4px 2px;
  }
  .tools {
    justify-content: start;
  }
  .zoom {
    grid-area: zoom;
    justify-content: end;
    padding: 4px 2px 4px 0;
  }
  .switches {
    padding-right: 2px;
  }
  /* Each name stands under its icon, so that all the buttons fit one row of a phone. */
  .layout .tools .control {
    flex: 1 0 44px;
    flex-direction: column;
    gap: 1px;
    max-width: 64px;
    padding: 0;
    border-radius: 12px;
  }
  .layout .tools .control:not(:hover) {
    background: none;
  }
  .layout .tools .control .label {
    display: block;
    max-width: calc(100% + 6px);
    font-size: 11px;
  }
  /* A dot on the Clues button says that the puzzle has notes. */
  .clue-list:has(.notes) ~ .tools > :first-child::after {
    content: '';
    position: absolute;
    margin: 0 0 30px 28px;
    border: 4px solid var(--word);
    border-radius: 50%;
  }
  /* The last button folds the keyboard away, which only those with a mouse are likely to want. */
  .tools > [aria-pressed='true'] {
    display: none;
  }
  @media (any-pointer: fine), (any-pointer: none) {
    @container frame (min-width: 480px) {
      .tools > [aria-pressed] {
        display: flex;
      }
    }
  }

  /* Where the row has no room for Share, the list of clues offers it. */
  .dialog:has(.listed) .actions {
    display: none;
  }
  @container frame (max-width: 355px) {
    .tools [part='share'] {
      display: none;
    }
    .dialog:has(.listed) .actions {
      display: flex;
    }
  }
  @container frame (max-height: 480px) and (aspect-ratio < 3 / 2) {
    .status {
      display: none;
    }
    .heading,
    .switches,
    .tools,
    .zoom {
      padding-block: 0;
    }
  }

  @container frame (min-width: 780px) {
    .layout {
      grid-template:
        'heading tools zoom switches' auto
        'board board board board' minmax(var(--least-board), 1fr)
        'clue clue clue clue' minmax(var(--least-clue), auto)
        'keys keys keys keys' auto / minmax(0, 1fr) auto auto auto;
    }
    .tools,
    .zoom {
      align-items: start;
      padding: 8px 12px 0 0;
    }
    .layout .tools .control {
      width: 58px;
    }
    .clue-bar {
      margin-top: 8px;
    }
  }
  @container frame (min-width: 900px) and (min-height: 481px) {
    .layout {
      grid-template:
        'heading tools zoom switches' auto
        'board board board list' minmax(var(--least-board), 1fr)
        'clue clue clue list' minmax(var(--least-clue), auto)
        'keys keys keys list' auto / minmax(0, 1fr) auto auto 310px;
    }
    .board {
      margin: 0 0 0 8px;
      border-radius: 12px;
    }
    .clue-list {
      display: block;
    }
    /* The list is on show, so its button is not. */
    .tools > :first-child {
      display: none;
    }
  }
  @container frame (max-height: 480px) and (min-aspect-ratio: 3 / 2) {
    .layout {
      grid-template:
        'heading board switches' minmax(46px, 1fr)
        'heading board tools' min-content
        'zoom board tools' min-content
        'clue clue clue' minmax(var(--least-clue), auto)
        'keys keys keys' min-content / 148px minmax(0, 1fr) var(--tools-width, 148px);
    }
    /* With another row of keys there is no height for two rows of buttons. */
    @container frame (max-height: 365px) {
      .layout:has(.extras) {
        --tools-width: 240px;
      }
    }
    /* Here a toast takes the heading's place, so as to cover no cell. */
    .layout:has(~ .toast) .status {
      opacity: 0;
    }
    .toast {
      inset: 4px auto auto 4px;
      width: 140px;
      padding: 8px;
      border-radius: 12px;
      font-size: 13px;
    }
    .heading {
      padding-top: 2px;
      overflow: hidden;
    }
    .status {
      white-space: normal;
      text-wrap: balance;
    }
    .switches {
      padding-top: 2px;
    }
    .board {
      margin-top: 2px;
      border-radius: 12px;
    }
    .tools,
    .zoom {
      place-content: end center;
      padding: 0 4px;
    }
    .layout .tools .control {
      flex: none;
      width: 46px;
    }
  }
`;

export const styles: CSSResult[] = [gridStyles, panelStyles, keyboardStyles, layoutStyles, printStyles];
