import { css, type CSSResult } from 'lit';

/** The heading and the buttons, as they are in an upright element. */
export const toolStyles: CSSResult = css`
  .level,
  .swatches,
  .title {
    font-family: var(--carved);
    font-weight: 700;
  }
  .graveyard .title {
    color: color-mix(in srgb, var(--solved) 60%, var(--ink));
  }
  .heading {
    padding: 4px 0 4px 2px;
  }
  /* It runs on under the buttons, and a long title gives way to the tally. */
  .status {
    display: flex;
    column-gap: 10px;
    width: calc(100cqw - 24px);
    margin-top: -2px;
    line-height: 18px;
    white-space: nowrap;
    pointer-events: none;
  }
  .status bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  /* A graveyard's name is short enough to have a line of its own instead. */
  .status:has(.whole) {
    flex-wrap: wrap;
  }
  .status bdi,
  .clock {
    color: var(--ink);
  }
  .heading:has(.alone) .level span {
    font-size: clamp(14px, 4.4cqw, 19px);
  }
  .tools,
  .switches {
    flex-flow: row;
    align-items: start;
    gap: 0;
    padding: 4px 4px 0 0;
  }
  /* Each name stands under its icon, so that the buttons share a phone's top row with the heading. */
  .layout .tools .control {
    flex: none;
    flex-flow: column;
    gap: 1px;
    min-width: clamp(44px, 12cqw, 52px);
    padding: 0 3px;
    border-radius: 10px;
  }
  .tools .control:not(:hover) {
    background: none;
  }
  .layout .tools .labelled .label {
    display: block;
    /* It is all or nothing, by whether the heading keeps its room. */
    font-size: clamp(
      0px,
      (100cqw - var(--tools, var(--narrow-tools)) - var(--beside, max(120px, 36cqw))) * 99,
      11px
    );
  }
  .layout .tools .split {
    align-items: start;
    min-width: 44px;
  }
  .layout .tools [part='pencil'][aria-pressed='true'] {
    background: var(--ink);
    color: var(--background);
    border-width: 3px;
  }
  .layout .tools .control.hand-in {
    background: var(--accent);
    color: var(--on-accent);
  }
  @container frame (max-width: 350px) {
    .layout:has(.hand-in) .level .icon {
      display: none;
    }
    .paper .level {
      font-size: 14px;
    }
  }
  @container frame (max-width: 319px) {
    .paper .level .icon {
      display: none;
    }
    /* Five buttons leave the heading no room beside them, nor do four the game's name in a translation. */
    .layout.layout:has(.hand-in, .named) {
      --beside: 8px;
      grid-template-areas: 'tools tools' 'heading heading' 'board board' 'aids aids' 'clue clue' 'keys keys';
      grid-template-rows: auto auto var(--board-row) auto var(--clue-row) auto;
    }
    .layout:has(.hand-in, .named) .tools {
      justify-content: space-between;
      padding-left: 4px;
    }
    .layout:has(.hand-in, .named) .heading {
      padding-top: 0;
    }
  }
  /* A dot on the Clues button says that the puzzle has notes. */
  .noted::after {
    content: '';
    position: absolute;
    margin: 0 0 30px 28px;
    border: 4px solid var(--word);
    border-radius: 50%;
  }
`;
