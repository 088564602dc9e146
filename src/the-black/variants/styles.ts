import { css, type CSSResult } from 'lit';

/** The variants' flat tiles, their marks in both views, and the buttons that choose one. */
export const variantStyles: CSSResult = css`
  .tile svg,
  .tile i,
  .joins {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke-linecap: round;
    pointer-events: none;
    forced-color-adjust: none;
  }
  @media screen {
    .solid .tile > * {
      display: none;
    }
  }

  /* An engraving is the same on both faces, so it only narrows as its tile turns. */
  .tile svg {
    stroke: color-mix(in oklab, var(--white) 78%, var(--black));
    animation: show-black 320ms var(--lag, 0s) ease-out;
  }
  .tile.white svg {
    stroke: color-mix(in oklab, var(--black) 72%, var(--white));
    animation-name: show-white;
  }
  @keyframes show-black {
    36% {
      scale: 0 1;
    }
  }
  @keyframes show-white {
    36% {
      scale: 0 1;
    }
  }

  /* Of three faces, one is up, one has gone to the right and one waits at the left. */
  .shades .tile::before,
  .shades .tile::after,
  .shades .tile i {
    z-index: 0;
    transform: translateX(calc(var(--side) * 50%)) scaleX(calc(1 - var(--side) * var(--side)));
  }
  .tile i {
    border-radius: inherit;
    background: var(--mark, none), var(--dot, none), var(--grey);
    box-shadow: var(--edges);
    transition: transform 320ms var(--lag, 0s) ease-out;
    --reverse: var(--white);
  }
  .black::before,
  .white::after,
  .grey i {
    --side: 0;
  }
  .white::before,
  .grey::after,
  .black i {
    --side: 1;
  }
  .grey::before,
  .black::after,
  .white i {
    --side: -1;
  }
  @media print {
    .shades .grid .tile.grey::before {
      background: grey;
    }
    .tile i {
      display: none;
    }
  }

  .joins {
    stroke: color-mix(in oklab, var(--ink) 50%, var(--tray));
    stroke-width: 0.035;
  }
  /* The slab lies lower than the tiles, and so is seen a little nearer. */
  .solid .joins {
    translate: 0 4px;
  }
  .rail {
    stroke-width: 0.012;
    opacity: 0.6;
  }
  .spark {
    stroke: var(--white);
    stroke-width: 0.06;
    stroke-dasharray: 0.3 2;
    filter: drop-shadow(0 0 0.025px black);
    stroke-dashoffset: 0.35;
    animation: travel 560ms ease-in-out;
  }
  @keyframes travel {
    to {
      stroke-dashoffset: -1.05;
    }
  }
  .wrap .tile.far {
    --lag: 340ms;
  }

  .variants {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin: -4px clamp(-14px, 10cqw - 42px, -4px);
  }
  .variants button {
    display: grid;
    flex: auto;
    justify-items: center;
    gap: 4px;
    min-width: 44px;
    max-width: 96px;
    padding: 8px 2px 6px;
    border-radius: 12px;
    font-size: clamp(11px, 3.6cqw, 12px);
    color: var(--faint);
  }
  .variants [aria-pressed='true'] {
    box-shadow: inset 0 0 0 1.5px;
    color: var(--ink);
    outline: 1px solid transparent;
  }
  .variants :focus-visible {
    outline: 3px solid var(--ink);
  }
  .variants svg {
    width: 32px;
    padding: 1px;
    border-radius: 5px;
    background: var(--black);
    forced-color-adjust: none;
  }
  rect.black {
    fill: color-mix(in oklab, var(--white) 14%, var(--black));
  }
  rect.white {
    fill: var(--white);
  }
  rect.grey {
    fill: var(--grey);
  }
`;
