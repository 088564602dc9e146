import { css, type CSSResult } from 'lit';

/** The clue bar and the clue list. */
export const panelStyles: CSSResult = css`
  .clue-bar {
    grid-area: clue;
    justify-self: center;
    display: flex;
    width: min(100% - 8px, 680px);
    margin-block: 2px 4px;
    border: 1px solid color-mix(in srgb, var(--word) 40%, transparent);
    border-radius: 12px;
    background: var(--card);
  }
  .clue-bar .control {
    flex: none;
    border-radius: 11px;
  }
  .clue {
    flex: 1;
    display: flex;
    flex-direction: column;
    justify-content: center;
    min-width: 0;
    padding: 5px 0;
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }
  /* The longest clue lies unseen under each, so that the board keeps its size from one to the next. */
  .room {
    display: grid;
    grid-template-rows: minmax(0, auto);
    align-items: center;
    align-self: stretch;
    min-height: 0;
  }
  .room::after {
    content: attr(data-longest);
    max-height: 12cqh;
    overflow: hidden;
    visibility: hidden;
  }
  .room::after,
  .room > * {
    grid-area: 1 / 1;
  }
  .scroller,
  .clue-list .notes,
  .clue-list .clue-group {
    overflow-y: auto;
    scrollbar-width: thin;
    scrollbar-color: var(--faint) transparent;
  }
  /* A glow at the foot says that there is more, until the end of the text covers it. */
  .room .scroller {
    max-height: 100%;
    background:
      linear-gradient(var(--card) 0 0) bottom / 100% 12px no-repeat local,
      radial-gradient(farthest-side at bottom, var(--word), transparent) bottom / 100% 10px no-repeat;
    font-size: 13.5px;
    text-align: start;
  }
  .wording {
    unicode-bidi: isolate;
  }
  sub,
  sup {
    line-height: 0;
  }
  .entry {
    flex: none;
    font-size: 13px;
    font-weight: 700;
    letter-spacing: 0.03em;
    color: color-mix(in srgb, var(--word) 62%, var(--ink));
  }
  .doubt {
    margin-left: 4px;
    padding: 0 7px;
    border-radius: 8px;
    background: var(--ink);
    color: var(--background);
    font-size: 13px;
    font-style: normal;
    font-weight: 700;
    white-space: nowrap;
  }
  .length {
    display: inline-block;
    color: var(--faint);
  }

  .clue-list {
    grid-area: list;
    display: none;
    flex-direction: column;
    contain: strict;
    container: list / size;
    margin: 0 8px 8px;
    padding: 0 8px 8px;
    border-radius: 12px;
    background: var(--card);
  }
  .clue-list .notes {
    flex: none;
    max-height: 25%;
  }
  /* Across and Down each scroll for themselves: side by side where there is room, and else one over the other. */
  .clue-list .clue-groups {
    flex: 1;
    display: flex;
    flex-direction: column;
    gap: 0 16px;
    min-height: 0;
  }
  .clue-list .clue-group {
    flex: 1 1 0;
  }
  @container list (min-width: 440px) {
    .clue-list .clue-groups {
      flex-direction: row;
    }
  }
  .clue-group > .entry {
    position: sticky;
    top: 0;
    z-index: 1;
    padding: 12px 10px 4px;
    background: var(--card);
    text-align: start;
  }
  .listing {
    display: flex;
    border-radius: 8px;
  }
  .listed {
    position: relative;
    flex: 1;
    display: flex;
    align-items: baseline;
    align-content: center;
    flex-wrap: wrap;
    column-gap: 8px;
    min-width: 0;
    min-height: 44px;
    padding: 4px 10px;
    font-size: 15px;
    line-height: 1.2;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .listed > span {
    flex: 1 1 0;
  }
  .listed b {
    flex: none;
    min-width: 2ch;
    max-width: 30%;
  }
  .current,
  .crossing {
    box-shadow: inset 3px 0 var(--word);
  }
  .current {
    background: color-mix(in srgb, var(--word) 16%, transparent);
  }
  @media (forced-colors: active) {
    .current {
      outline: 2px solid Highlight;
      outline-offset: -2px;
    }
  }
  .listing.mentioned {
    outline: 1px dashed var(--faint);
    outline-offset: -1px;
  }
  .solved .wording {
    color: var(--faint);
    text-decoration: line-through;
  }
  .notes,
  .credit {
    margin: 10px 0 0;
    padding: 0 10px;
    text-align: start;
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
  .notes {
    padding: 10px;
    border-radius: 8px;
    background: var(--tint);
    font-size: 14px;
  }
  .credit {
    font-size: 13px;
    color: var(--faint);
  }
  .credit + .credit {
    margin: 0;
  }

  @container frame (max-height: 480px) and (min-width: 400px) {
    .clue-bar.clue-bar {
      width: calc(100% - 8px);
      margin: 2px 0;
    }
    .clue {
      flex-direction: row;
      align-items: center;
      justify-content: center;
      gap: 10px;
      padding: 2px 0;
      font-size: 15px;
      text-align: start;
    }
  }
`;
