import { css, type CSSResult } from 'lit';

/** The DOM board: the flat game, and in 3D the transparent layer over the scene. */
export const tileStyles: CSSResult = css`
  .grid {
    --cell: min(94cqw / (var(--cols) + 0.4), 94cqh / (var(--rows) + 0.4));
    position: absolute;
    inset: 0;
    display: grid;
    grid-auto-rows: var(--cell);
    width: fit-content;
    height: fit-content;
    margin: auto;
    isolation: isolate;
  }
  .rank {
    display: flex;
  }
  .place {
    position: relative;
    width: var(--cell);
  }
  .tile {
    position: absolute;
    inset: 4%;
    z-index: 1;
    width: 92%;
    border-radius: 8%;
    perspective: 400px;
    --edges: inset 1px 1px 1px #fff6, inset -1px -2px 1px #0003, 1px 2px 4px #0005;
  }
  .tile:focus-visible {
    z-index: 2;
    outline: 3px solid white;
    outline-offset: 0;
    box-shadow: 0 0 0 6px black;
  }
  .by-pointer .tile {
    box-shadow: none;
  }
  @media screen {
    /* The scene's transform lays it over the pieces. A cell's side is CELL_PX. */
    .solid .grid {
      --cell: 80px;
      width: max-content;
      margin: 0;
      transform: var(--overlay);
      transform-origin: 0 0;
    }
    .solid .grid .tile {
      inset: 1%;
      width: 98%;
    }
    .solid .grid .tile::before,
    .solid .grid .tile::after {
      display: none;
    }
  }

  /* The flat game. The cells' shadows join to make the slab. Each tile has two faces, and turns over. */
  .flat .place:not(.gap) {
    background: var(--tray);
    box-shadow: 0 0 0 calc(var(--cell) * 0.16) var(--tray);
    border-radius: 5%;
  }
  .tile::before,
  .tile::after {
    content: '';
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow: var(--edges);
    backface-visibility: hidden;
    forced-color-adjust: none;
    transition: transform 320ms var(--lag, 0s) ease-out;
  }
  .tile::before {
    --reverse: var(--white);
    background: var(--mark, none), var(--dot, none), linear-gradient(135deg, #fff2, #fff0 60%), var(--black);
  }
  .tile::after {
    --reverse: var(--black);
    background: var(--mark, none), var(--dot, none), var(--white);
    transform: rotateY(-180deg);
  }
  .white::before {
    transform: rotateY(180deg);
  }
  .white::after {
    transform: none;
  }
  .follows {
    --lag: 55ms;
  }
  /* An accent may be lost on one face or the other, so the ring is edged in the colour of the tile's reverse. */
  .hinted::before,
  .hinted::after,
  .hinted i {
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
  .would-turn::after,
  .would-turn i {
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
    /* Print ignores backface-visibility. */
    .tile::after {
      display: none;
    }
    .table .tile.tile::before {
      border: 1px solid black;
      background: black;
      box-shadow: none;
      transform: none;
      transition: none;
    }
    .table .tile.white::before {
      background: white;
    }
  }
`;
