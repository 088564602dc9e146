import { css, type CSSResult } from 'lit';

/** The light that follows a move, and the arrow that invites one. */
export const lightStyles: CSSResult = css`
  .strand {
    fill: none;
    stroke: color-mix(in srgb, currentColor 75%, var(--ink));
  }
  @media print {
    .strand {
      display: none;
    }
  }

  .arrow {
    animation: beckon 2.2s ease-in-out 2;
  }
  .either {
    animation-direction: alternate;
  }
  @keyframes beckon {
    to {
      transform: rotate(1turn);
    }
  }

  /* The flourish: one ring of light runs out from the centre. */
  .won::after,
  .holding::before {
    content: '';
    position: absolute;
    inset: 2%;
    border: 2px solid var(--accent);
    border-radius: 50%;
    box-shadow:
      0 0 24px var(--accent),
      inset 0 0 24px var(--accent);
    opacity: 0;
    animation: flourish 1.8s ease-out;
  }
  /* The same ring gathers while a figure is held. */
  .holding::before {
    opacity: 0.8;
    animation: gather 600ms linear;
  }
  @keyframes gather {
    from {
      opacity: 0;
    }
  }
  @keyframes flourish {
    from {
      scale: 0;
      opacity: 1;
    }
    60% {
      scale: 1;
      opacity: 0.8;
    }
  }
`;
