import { css, type CSSResult } from 'lit';

/** The DOM board: the flat game, and in 3D the transparent layer over the scene. */
export const tileStyles: CSSResult = css`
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
    --reverse: var(--white);
    background: var(--mark, none), var(--dot, none), var(--black);
    box-shadow:
      inset 2px 2px 1px #fff4,
      0 2px 4px #0006;
  }
  .tile::after {
    --reverse: var(--black);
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
  .follows::before,
  .follows::after {
    transition-delay: 55ms;
  }
  /* An accent may be lost on one face or the other, so the ring is edged in the colour of the tile's reverse. */
  .hinted::before,
  .hinted::after {
    --mark: radial-gradient(
      closest-side,
      transparent 30%,
      var(--marker) 32% 45%,
      var(--reverse) 47% 53%,
      transparent 55%
    );
  }
  .flat .tile {
    transition: scale 100ms;
  }
  .would-turn::before,
  .would-turn::after {
    --dot: radial-gradient(closest-side, var(--reverse) 15%, transparent 18%);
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
