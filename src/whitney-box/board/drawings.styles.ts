import { css, type CSSResult } from 'lit';

export const drawingStyles: CSSResult = css`
  .drawing,
  .overlay,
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
  .star,
  .upright,
  .arrow {
    fill: none;
    stroke: var(--accent);
  }
  .orbit {
    stroke: color-mix(in srgb, var(--ink) 14%, transparent);
    stroke-width: 0.4;
  }
  /* A pale sphere needs an edge on a light background, and on paper. */
  .sphere {
    stroke: #0007;
    stroke-width: 0.4;
  }
  .silent {
    fill: none;
    stroke: color-mix(in srgb, currentColor 75%, var(--ink));
    stroke-width: 0.6;
  }
  .star {
    stroke-width: 0.8;
  }
  .picture .star {
    stroke-width: 2.2;
  }
  .upright {
    stroke-width: 2;
    opacity: 0.3;
  }
  .rim,
  .plate {
    fill: none;
    stroke: var(--metal);
    stroke-width: 1.4;
  }
  .plate {
    fill: color-mix(in srgb, var(--wood) 45%, black);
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
  }
  .anticlockwise {
    scale: -1 1;
  }
  @media (forced-colors: active), print {
    .orbit,
    .way,
    .line,
    .arrow,
    .star,
    .arm,
    .plate {
      stroke: CanvasText;
    }
  }
  @media print {
    .winder .control,
    .arrow {
      display: none;
    }
  }
`;
