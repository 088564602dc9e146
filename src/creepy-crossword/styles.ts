import { css, type CSSResult } from 'lit';
import { gridStyles } from './flat/grid.styles.js';
import { panelStyles } from './flat/panel.styles.js';

const layoutStyles = css`
  .sizer {
    height: min(100cqw + 420px, 820px);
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
      'board board' minmax(0, 1fr)
      'tools tools' auto
      'clue clue' auto
      'keys keys' auto / minmax(0, 1fr) auto;
  }
  .tools {
    padding: 6px 8px;
  }
  .clue-list {
    grid-area: list;
    display: none;
  }

  @container frame (min-width: 700px) {
    .layout {
      grid-template:
        'heading tools switches' auto
        'board board board' minmax(0, 1fr)
        'clue clue clue' auto
        'keys keys keys' auto / minmax(0, 1fr) auto auto;
    }
    .tools {
      align-items: start;
      padding: 8px 12px 0;
    }
    .clue-bar {
      margin-top: 8px;
    }
  }
  @container frame (min-width: 900px) and (min-height: 481px) {
    .layout {
      grid-template:
        'heading tools switches' auto
        'board board list' minmax(0, 1fr)
        'clue clue list' auto
        'keys keys list' auto / minmax(0, 1fr) auto 310px;
    }
    .board {
      margin: 0 0 0 8px;
      border-radius: 0 0 12px 12px;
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
        'heading board switches' auto
        '. board tools' minmax(0, 1fr)
        'clue clue clue' auto
        'keys keys keys' auto / 148px minmax(0, 1fr) 148px;
    }
    .status {
      white-space: normal;
      text-wrap: balance;
    }
    .board {
      margin-top: 2px;
      border-radius: 12px;
    }
    .tools {
      flex-flow: row;
      align-items: end;
      gap: 2px;
      padding: 0 8px 6px 0;
    }
    .tools .labelled {
      padding: 0;
    }
    .tools .labelled .label {
      display: none;
    }
  }
  @media print {
    .layout {
      grid-template: 'heading' auto 'board' minmax(0, 1fr) 'list' auto / minmax(0, 1fr);
    }
    .clue-list {
      display: grid;
      grid-template-columns: 1fr 1fr;
    }
  }
`;

export const styles: CSSResult[] = [gridStyles, panelStyles, layoutStyles];
