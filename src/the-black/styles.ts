import { css, type CSSResult } from 'lit';

export const styles: CSSResult = css`
  .sizer {
    height: min(100cqw + 190px, 720px);
  }
  .frame {
    --background: var(--game-background, #f5f5f5);
    --text: #111;
    --accent: var(--game-accent, var(--ink));
    --marker: var(--game-accent, #858585);
    --white: var(--game-tile-white, #fff);
    --black: var(--game-tile-black, #111);
    --tray: var(--game-tray, #b4b4b4);
    --card: color-mix(in oklab, white 12%, var(--background));
  }
  .layout {
    grid-template:
      'heading switches' auto
      'board board' minmax(0, 1fr)
      'lesson lesson' auto
      'tools tools' auto / minmax(0, 1fr) auto;
  }
  .lesson {
    grid-area: lesson;
    padding: 0 12px 10px;
    font-size: 14px;
    text-align: center;
    text-wrap: balance;
    color: var(--faint);
  }
  /* It keeps its room, so that the board does not move under the player's second tap. */
  .lesson.learnt {
    visibility: hidden;
  }
  /* Where there is room, the won board is left in view. */
  @container frame (min-height: 640px) and (max-aspect-ratio: 3 / 5) {
    .dialog.win {
      margin-bottom: 72px;
    }
  }
  @container frame (min-width: 780px) and (max-height: 480px) {
    .dialog.win {
      width: 252px;
      margin: auto auto 12px 12px;
      padding-inline: 12px;
    }
  }
  @container frame (max-height: 480px) and (min-aspect-ratio: 3 / 2) {
    .layout {
      grid-template:
        'heading board switches' auto 'lesson board tools' minmax(0, 1fr) / 150px minmax(0, 1fr)
        150px;
    }
    .lesson {
      align-self: end;
      padding: 0 0 16px 20px;
      text-align: start;
    }
  }

  .grid {
    position: absolute;
    display: grid;
    grid-auto-rows: minmax(0, 1fr);
  }
  [role='row'] {
    display: grid;
    grid-auto-flow: column;
    grid-auto-columns: minmax(0, 1fr);
  }
  [role='gridcell'] {
    position: relative;
  }
  .tile {
    position: absolute;
    inset: 4%;
    width: 92%;
    border-radius: 9%;
    perspective: 400px;
  }
  .tile:focus-visible {
    z-index: 1;
    outline: 3px solid white;
    outline-offset: 0;
    box-shadow: 0 0 0 6px black;
  }
  .by-pointer .tile {
    box-shadow: none;
  }
  .solid .grid {
    transform-origin: 0 0;
  }
  .solid .tile {
    inset: 1%;
    width: 98%;
  }

  /* The flat game. Each tile has two faces, and turns over. */
  @media screen {
    .solid .tile::before,
    .solid .tile::after {
      display: none;
    }
  }
  .flat .grid {
    inset: 0;
    width: 88cqmin !important;
    height: 88cqmin !important;
    margin: auto;
    transform: none !important;
    border-radius: 1.5cqmin;
    background: var(--tray);
    box-shadow:
      0 0 0 2cqmin var(--tray),
      0 1.2cqmin 2.4cqmin 2cqmin #0003;
  }
  .tile::before,
  .tile::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    backface-visibility: hidden;
    forced-color-adjust: none;
    transition: transform 320ms ease-out;
  }
  .tile::before {
    background: var(--mark, none), var(--dot, none), var(--black);
    box-shadow:
      inset 2px 2px 1px #fff4,
      0 2px 4px #0006;
  }
  .tile::after {
    background: var(--mark, none), var(--dot, none), var(--white);
    box-shadow:
      inset -2px -2px 1px #0002,
      0 2px 4px #0006;
    transform: rotateY(-180deg);
  }
  .white::before {
    transform: rotateY(180deg);
  }
  .white::after {
    transform: none;
  }
  .hinted {
    --mark: radial-gradient(closest-side, transparent 33%, var(--marker) 35% 48%, transparent 50%);
  }
  .flat .tile {
    transition: scale 100ms;
  }
  .would-turn::before {
    --dot: radial-gradient(closest-side, var(--white) 15%, transparent 18%);
  }
  .would-turn::after {
    --dot: radial-gradient(closest-side, var(--black) 15%, transparent 18%);
  }
  .flat .held {
    scale: 0.9;
  }

  @media (forced-colors: active) {
    .tile::before,
    .tile::after {
      border: 2px solid #808080;
    }
  }
  @media print {
    .solid .grid {
      inset: 0;
      width: 88cqmin !important;
      height: 88cqmin !important;
      margin: auto;
      transform: none !important;
    }
    /* Print ignores backface-visibility. */
    .tile::after {
      display: none;
    }
    .tile.tile::before {
      border: 1px solid black;
      background: black;
      box-shadow: none;
      transform: none;
      transition: none;
    }
    .tile.white::before {
      background: white;
    }
  }
`;
