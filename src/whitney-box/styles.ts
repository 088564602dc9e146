import { css, type CSSResult } from 'lit';

export const styles: CSSResult = css`
  .sizer {
    height: min(150cqw + 130px, 760px);
  }
  .frame {
    --background: var(--game-background, #111);
    --text: #f4f4f4;
    --accent: var(--game-accent, #ffe2a8);
    --metal: var(--game-crank-metal, #e3b866);
    --wood: var(--game-crank-wood, #a8582c);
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
    width: 94cqmin;
    height: 94cqmin;
    border-radius: 50%;
  }
  .crank {
    width: min(98cqmin, 280px);
    height: min(98cqmin, 280px);
    cursor: grab;
    touch-action: none;
  }
  .crank:active {
    cursor: grabbing;
  }
  @container board (min-aspect-ratio: 1 / 1) {
    .table {
      grid-template: 1fr / 2fr 1fr;
      max-width: 160cqh;
      margin: auto;
    }
  }
  @container frame (max-height: 480px) and (min-aspect-ratio: 3 / 2) {
    .table {
      grid-template-columns: 9fr 5fr;
    }
  }

  .drawing,
  .arrow {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  @media screen {
    .solid .drawing {
      display: none;
    }
  }
  .orbit,
  .way,
  .line,
  .arrow {
    fill: none;
    stroke: var(--accent);
  }
  .orbit {
    stroke: color-mix(in srgb, var(--ink) 14%, transparent);
    stroke-width: 0.4;
  }
  .plate {
    fill: var(--tint);
    stroke: var(--tint);
    stroke-width: 3;
  }
  .arm {
    stroke: var(--metal);
    stroke-width: 15;
  }
  .hub {
    fill: color-mix(in srgb, var(--metal) 55%, black);
    stroke: var(--metal);
    stroke-width: 12;
  }
  .knob {
    fill: var(--wood);
    stroke: color-mix(in srgb, var(--wood) 70%, black);
    stroke-width: 3;
  }
  .arrow {
    stroke-width: 2.5;
    animation: beckon 2.2s ease-in-out 2;
  }
  @keyframes beckon {
    to {
      rotate: 1turn;
    }
  }

  /* The flourish: one ring of light runs out from the centre. */
  .cycled::after {
    content: '';
    position: absolute;
    inset: 1%;
    border: 2px solid var(--accent);
    border-radius: 50%;
    box-shadow:
      0 0 24px var(--accent),
      inset 0 0 24px var(--accent);
    opacity: 0;
    animation: flourish 1.8s ease-out;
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

  @media (forced-colors: active), print {
    .orbit,
    .way,
    .line,
    .arrow,
    .arm,
    .plate {
      stroke: CanvasText;
    }
  }
`;
