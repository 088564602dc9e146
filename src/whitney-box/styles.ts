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
  .turnOn {
    grid-area: d / d / c;
  }
  .nudgeBack {
    grid-area: b;
  }
  .nudgeOn {
    grid-area: c;
  }
  .fine .turnBack {
    grid-area: a;
  }
  .fine .turnOn {
    grid-area: d;
  }
  @container board (min-aspect-ratio: 1 / 1) {
    .table {
      grid-template: 1fr / 2fr minmax(190px, 1fr);
      max-width: 160cqh;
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

  .brief {
    display: flex;
    align-items: center;
    gap: 12px;
    margin-right: -80px;
  }
  .brief div {
    min-width: 0;
  }
  .goal {
    font-size: 16px;
    font-weight: 500;
    color: var(--ink);
  }
  /* The board must not change size as this line does. */
  .nearness {
    height: 1.3em;
  }
  .picture {
    flex: none;
    width: 92px;
    margin-top: 6px;
    border: 1px solid var(--metal);
    border-radius: 50%;
    overflow: hidden;
  }
  .on-air::before {
    content: '';
    display: inline-block;
    margin-right: 6px;
    border: 5px solid #f54;
    border-radius: 50%;
  }
  /* A solved figure stays in view. */
  .dialog.win {
    margin-bottom: 12px;
  }
  @container frame (min-aspect-ratio: 5 / 4) {
    .brief {
      position: relative;
      margin: 0;
    }
    .picture {
      position: absolute;
      top: calc(100% + 12px);
      width: 14cqw;
      max-width: 160px;
    }
    .dialog.win {
      margin: auto 12px auto auto;
    }
  }
  @container frame (max-height: 480px) and (min-aspect-ratio: 3 / 2) {
    .heading {
      grid-row: 1 / -1;
    }
    .tools .control.control {
      justify-content: start;
      padding: 0 16px 0 12px;
    }
    .tools .label {
      display: block;
    }
    .nearness {
      height: 2.6em;
    }
    .picture {
      top: 100%;
    }
  }

  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  fieldset + fieldset {
    margin-top: 14px;
  }
  legend {
    padding: 0 0 6px;
    font-size: 13px;
    color: var(--faint);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 0 44px;
    place-items: center;
    min-height: 44px;
    border-radius: 12px;
    background: var(--tint);
  }
  .tuning label {
    flex-basis: 40%;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  :checked {
    border: 2px solid var(--accent);
  }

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
  .wanted,
  .barred,
  .arrow {
    fill: none;
    stroke: var(--accent);
  }
  .orbit {
    stroke: color-mix(in srgb, var(--ink) 14%, transparent);
    stroke-width: 0.4;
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
  .barred {
    stroke: var(--ink);
    stroke-dasharray: 0.1 2.7;
  }
  text {
    font-size: 6.8px;
    font-weight: 700;
    text-anchor: middle;
    dominant-baseline: central;
    fill: white;
    stroke: #000c;
    stroke-width: 1.5;
    paint-order: stroke;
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
  .anticlockwise {
    scale: -1 1;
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

  @media (forced-colors: active), print {
    .orbit,
    .way,
    .line,
    .arrow,
    .star,
    .wanted,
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
