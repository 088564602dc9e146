import { css, type CSSResultGroup } from 'lit';
import { drawingStyles } from './drawings.styles.js';
import { statusStyles } from './status.styles.js';

const layoutStyles = css`
  .sizer {
    height: min(150cqw + 130px, 760px);
  }
  .frame {
    --background: var(--game-background, #111);
    --text: #f4f4f4;
    /* Pale gold, or bronze where that would be lost on the owner's light background. */
    --accent: var(--game-accent, color-mix(in oklab, oklch(0.874 0.162 85), var(--text)));
    --metal: var(--game-metal, #e3b866);
    --wood: var(--game-wood, #a8582c);
  }
  .table {
    display: grid;
    grid-template: 2fr 1fr / 1fr;
  }
  .bay {
    display: grid;
    place-items: center;
    container-type: size;
  }
  .dial,
  .crank {
    position: relative;
    width: 96cqmin;
    aspect-ratio: 1;
    border-radius: 50%;
  }
  /* The buttons stand either side of the crank, or under it where its bay is narrow. */
  .winder {
    display: grid;
    grid-template: 'a crank d' 1fr 'b crank c' 1fr / 44px auto 44px;
    place-items: center;
    gap: 0 min(3cqw, 24px);
  }
  .crank {
    grid-area: crank;
    width: min(98cqh, 94cqw - 96px, 280px);
    cursor: grab;
    touch-action: none;
  }
  .crank:active {
    cursor: grabbing;
  }
  .winder .control {
    background: var(--tint);
  }
  .turnBack {
    grid-area: a / a / b;
  }
  .turnForward {
    grid-area: d / d / c;
  }
  .nudgeBack {
    grid-area: b;
  }
  .nudgeForward {
    grid-area: c;
  }
  .fine .turnBack {
    grid-area: a;
  }
  .fine .turnForward {
    grid-area: d;
  }
  @container board (min-aspect-ratio: 1 / 1) {
    .table {
      grid-template: 1fr / 2fr minmax(190px, 1fr);
      max-width: max(160cqh, 100cqh + 190px);
      margin: auto;
    }
    .winder {
      display: flex;
      flex-wrap: wrap;
      justify-content: center;
      gap: 4px;
      width: min(100cqw, 300px);
    }
    .crank {
      --side: min(98cqw, 100cqh - 56px, 300px);
      width: var(--side);
      margin: 0 calc((99% - var(--side)) / 2);
    }
  }
  /* On a small phone on its side the buttons take two rows, and leave the spheres the width. */
  @container board (min-aspect-ratio: 1 / 1) and (max-width: 450px) and (min-height: 230px) {
    .table {
      grid-template-columns: 1fr 128px;
    }
    .nudgeBack,
    .nudgeForward {
      order: 1;
    }
  }
`;

export const styles: CSSResultGroup = [layoutStyles, statusStyles, drawingStyles];
