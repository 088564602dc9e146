import { css, type CSSResult } from 'lit';

/** Millimetres that both A4 and Letter have inside their margins. */
export const WIDTH = 186;
export const HEIGHT = 250;
/** Millimetres between columns, and under the grid. */
export const GUTTER = 4;

/** For the host's document. What is important in a layer wins over what is important outside one. */
export const pageStyles: CSSResult = css`
  @media print {
    @page {
      size: portrait !important;
      margin: 13mm 11.5mm !important;
      background: none !important;
      /* The running heads and feet that a host may give its own pages. */
      @top-left {
        content: none !important;
      }
      @top-center {
        content: none !important;
      }
      @top-right {
        content: none !important;
      }
      @bottom-left {
        content: none !important;
      }
      @bottom-center {
        content: none !important;
      }
      @bottom-right {
        content: none !important;
      }
    }
    @layer {
      :root,
      :root > :not(parlour-sheet),
      :root::before,
      :root::after,
      ::backdrop {
        all: initial !important;
        display: none !important;
      }
      :root {
        display: block !important;
        color-scheme: only light !important;
        direction: ltr !important;
      }
    }
  }
`;

/** `fit` sets the article's class, `--type` in points, `--cell` in millimetres, and the counts of columns. */
export const sheetStyles: CSSResult = css`
  :host {
    all: initial !important;
    display: block !important;
  }
  :host::before,
  :host::after {
    display: none !important;
  }
  /* It is laid out, to be measured, but has no place on the screen. */
  @media not print {
    :host {
      position: fixed !important;
      top: 0 !important;
      contain: strict !important;
      visibility: hidden !important;
    }
  }
  * {
    margin: 0;
    min-width: 0;
  }
  article {
    width: ${WIDTH}mm;
    margin: auto;
    color: #000;
    font: calc(var(--type) * 1pt) / 1.2 var(--font, 'Helvetica Neue', Helvetica, Arial, sans-serif);
    overflow-wrap: break-word;
    text-rendering: geometricPrecision;
    -webkit-text-size-adjust: none;
    forced-color-adjust: none;
  }
  header {
    padding-bottom: ${GUTTER}mm;
  }
  .masthead,
  .pupil,
  .pupil span,
  .clue,
  aside div,
  aside p {
    display: flex;
  }
  .masthead {
    flex-wrap: wrap;
    align-items: baseline;
    gap: 1mm 4mm;
    padding-bottom: 1.5mm;
    border-bottom: 1.5pt solid;
    font-size: 10pt;
  }
  h1 {
    margin-inline-end: auto;
    font: 700 22pt / 1.1 var(--font, Georgia, 'Times New Roman', serif);
  }
  h2 {
    font-size: 0.9em;
    letter-spacing: 0.07em;
    text-transform: uppercase;
  }
  [dir='rtl'] h2 {
    letter-spacing: 0;
  }
  .masthead h2 {
    padding: 1mm 2mm;
    border: 1pt solid;
  }
  .pupil {
    gap: 8mm;
    padding: 3mm 0 4mm;
    font-size: 10pt;
  }
  .pupil span {
    flex: 1;
    gap: 2mm;
  }
  .pupil :first-child {
    flex: 2;
  }
  .pupil ::after {
    content: '';
    flex: 1;
    border-bottom: 0.5pt solid;
  }
  .notes {
    padding-top: 2mm;
    font-style: italic;
    white-space: pre-line;
  }
  footer {
    padding-top: 2mm;
    font-size: 7pt;
    break-before: avoid;
  }

  svg {
    display: block;
    overflow: visible;
    direction: ltr;
    stroke-width: calc(20px / var(--cell));
  }
  /* The rest is measured without it. */
  .grid {
    display: none;
    width: calc(var(--cell) * var(--across) * 1mm);
    margin: 0 auto ${GUTTER}mm;
  }
  .outline,
  .rule,
  .bar,
  .break,
  .hyphen {
    stroke: #000;
  }
  .outline {
    stroke-width: calc(70px / var(--cell));
  }
  .cells {
    fill: #fff;
  }
  .rule {
    fill: none;
  }
  .tint {
    fill: #ddd;
  }
  .bar {
    stroke-width: 11;
  }
  .break {
    stroke-width: 9;
    stroke-dasharray: 12 10;
  }
  .hyphen {
    stroke-width: 6;
  }
  .number,
  .index {
    font-size: calc(16px + 100px / var(--cell));
  }
  .index {
    font-style: italic;
    font-weight: 700;
  }
  /* A ring passes behind a number. */
  .rule ~ .number {
    stroke: #fff;
    stroke-width: 9;
    stroke-linejoin: round;
    paint-order: stroke;
  }

  aside {
    display: grid;
  }
  aside div {
    align-items: center;
    justify-content: center;
    gap: 4mm;
    margin: 2mm 0;
    break-inside: avoid;
  }
  aside h2 {
    flex: none;
  }
  aside p {
    flex-wrap: wrap;
  }
  .solution svg {
    --cell: 9;
    width: 9mm;
  }
  .solution .spaced {
    margin-inline-start: 4mm;
  }
  .bank {
    align-items: baseline;
    padding: 0.6em 1em;
    border: 0.5pt solid;
  }
  .bank p {
    flex: 1;
    gap: 0.3em 1.4em;
    font-size: max(0.9em, 8pt);
  }

  main {
    columns: var(--columns);
    column-gap: ${GUTTER}mm;
    text-wrap: pretty;
  }
  .condensed .clue {
    gap: 0.35em;
    font-family: var(
      --font,
      'Arial Narrow',
      'Liberation Sans Narrow',
      sans-serif-condensed,
      'Times New Roman',
      serif
    );
    line-height: 1.12;
  }
  main h2 {
    padding: 0.7em 0 0.45em;
    break-inside: avoid;
    break-after: avoid;
  }
  main h2::after {
    content: '';
    display: block;
    padding-top: 0.25em;
    border-bottom: 0.5pt solid;
  }
  .clue {
    gap: 0.5em;
    padding-bottom: calc((var(--type) - 6.5) * 0.8pt);
    break-inside: avoid;
  }
  .clue > b {
    flex: none;
    min-width: calc(var(--digits) * 1ch);
    text-align: end;
  }
  .clue > div {
    flex: 1;
  }
  .length {
    white-space: nowrap;
  }
  .bare .length {
    display: none;
  }
  sub,
  sup {
    font-size: 0.72em;
    line-height: 0;
  }
  img {
    display: block;
    width: 100%;
    height: 6em;
    margin-bottom: 0.2em;
    object-fit: contain;
    object-position: 0 0;
  }
  figure {
    font-style: italic;
  }

  .paired main,
  .tiled section,
  .wrapped {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    column-gap: ${GUTTER}mm;
  }
  .paired main {
    column-gap: 8mm;
  }
  .tiled main {
    columns: auto;
  }
  .tiled main h2,
  .wrapped > * {
    grid-column: 1 / -1;
  }
  .wrapped {
    grid-template-rows: auto auto 1fr;
  }
  .wrapped main {
    display: contents;
  }
  .wrapped .grid {
    grid-area: 2 / span var(--span) / 3 / -1;
    margin-inline-end: 0;
  }
  .wrapped section {
    grid-row: 3;
  }
  .wrapped .beside {
    grid-row: 2 / 4;
  }
  .running section:first-child h2,
  .wrapped section h2:first-child {
    padding-top: 0;
  }
`;
