import { css, type CSSResult } from 'lit';

/**
 * The element's box and the frame's layout. A game sets `--background`, `--accent` and `--text` on `.frame`, and the
 * height that suits it on `.sizer`; `contrast.ts` then suits `--text` to the owner's background. Sizes are in px, since
 * a page may have changed the size of a rem.
 */
export const frameStyles: CSSResult = css`
  :host {
    display: block;
    position: relative;
    box-sizing: border-box;
    width: 100%;
    min-width: 0;
    overflow: clip;
    isolation: isolate;
    container-type: inline-size;
    contain-intrinsic-inline-size: 280px;
    border-radius: var(--game-radius, 16px);
    break-inside: avoid;
  }
  :host([hidden]) {
    display: none;
  }
  :host(:fullscreen) {
    border-radius: 0;
  }
  *,
  ::before,
  ::after {
    box-sizing: border-box;
  }

  /* Gives the element a height when the page gives none. */
  .sizer {
    min-height: clamp(240px, 100svh, 300px);
    max-height: 100svh;
  }

  .frame {
    all: initial;
    visibility: inherit;
    pointer-events: inherit;
    direction: ltr;
    position: absolute;
    inset: 0;
    container: frame / size;
    font: 400 16px/1.3 var(--game-font, system-ui, sans-serif);
    color: var(--ink);
    background: var(--background);
    cursor: default;
    word-break: auto-phrase;
    -webkit-user-select: none;
    user-select: none;
    -webkit-tap-highlight-color: transparent;
    -webkit-text-size-adjust: 100%;
    touch-action: manipulation;
    --ink: var(--game-text, var(--text));
    --on-accent: var(--background);
    --faint: color-mix(in srgb, var(--ink) 72%, var(--background));
    --tint: color-mix(in srgb, var(--ink) 8%, transparent);
    --card: color-mix(in srgb, white 7%, var(--background));
  }

  .layout {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template:
      'heading switches' auto 'board board' minmax(0, 1fr) 'tools tools' auto / minmax(0, 1fr)
      auto;
  }
  .heading {
    grid-area: heading;
    min-width: 0;
    padding: 8px 0 4px 10px;
  }
  .status {
    margin: -6px 0 0 10px;
    font-size: 14px;
    color: var(--faint);
    font-variant-numeric: tabular-nums;
    overflow-wrap: anywhere;
  }
  .switches {
    grid-area: switches;
    display: flex;
    align-items: start;
    justify-content: end;
    padding: 8px 8px 0 0;
  }
  .tools {
    grid-area: tools;
    display: flex;
    justify-content: center;
    gap: 8px;
    padding: 4px 8px 16px;
  }
  .board {
    grid-area: board;
    position: relative;
    overflow: clip;
    container: board / size;
  }
  .screen,
  canvas,
  .table {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  .screen {
    pointer-events: none;
  }
  .swatches {
    position: absolute;
    forced-color-adjust: none;
  }
  .swatches i {
    transition: color 1ms;
  }
  /* It has a row of its own, unless the game finds it a better place. */
  .leftover {
    grid-column: 1 / -1;
    place-self: end center;
    margin: 0 8px 8px;
  }
  .message {
    grid-area: 1 / 1 / -1 / -1;
    place-self: center;
    z-index: 1;
    max-width: 480px;
    max-height: 100%;
    padding: 24px;
    overflow: auto;
    text-align: center;
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }
  .message summary {
    padding: 12px;
    cursor: pointer;
    color: var(--faint);
  }
  .unseen {
    position: absolute;
    width: 1px;
    height: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  /* Short and wide: the controls move to the sides and leave the board the height. */
  @container frame (max-height: 480px) and (min-aspect-ratio: 3 / 2) {
    .layout {
      grid-template:
        'heading board switches' auto '. board tools' minmax(0, 1fr) / 140px minmax(0, 1fr)
        140px;
    }
    .tools {
      flex-flow: column wrap;
      place-content: end;
      gap: 6px;
      padding: 0 12px 12px 0;
    }
  }

  @media print {
    .sizer,
    .screen,
    .switches,
    .tools,
    .leftover,
    .level .icon {
      display: none;
    }
    /* Chromium prints every page of the document blank if a size container is out of the flow. */
    .frame.frame {
      position: relative;
      display: block;
      height: 720px;
      max-height: 100%;
      --background: white;
      --text: black !important;
      --ink: black;
      print-color-adjust: exact;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .layout *,
    .layout ::before,
    .layout ::after {
      animation: none !important;
    }
    .table *,
    .control {
      transition: none !important;
    }
  }
`;
