import { css, type CSSResult } from 'lit';

/** The clue bar, the clue list and the keyboard. */
export const panelStyles: CSSResult = css`
  .clue-bar,
  .keyboard {
    justify-self: center;
    width: min(100% - 8px, 680px);
  }
  .clue-bar {
    grid-area: clue;
    display: flex;
    align-items: center;
    /* Room for two lines, so that the board keeps its size from one clue to the next. */
    min-height: 70px;
    border: 1px solid color-mix(in srgb, var(--word) 40%, transparent);
    border-radius: 12px;
    background: var(--card);
  }
  .clue-bar .control {
    flex: none;
    align-self: stretch;
    border-radius: 11px;
  }
  .clue {
    flex: 1;
    display: flex;
    flex-direction: column;
    min-width: 0;
    padding: 4px 0;
    line-height: 1.25;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .entry {
    flex: none;
    font-size: 13px;
    font-weight: 700;
    letter-spacing: 0.03em;
    color: color-mix(in srgb, var(--word) 62%, var(--ink));
  }
  .entry em {
    margin-left: 4px;
    padding: 0 7px;
    border-radius: 8px;
    background: var(--ink);
    color: var(--background);
    font-style: normal;
  }
  .length {
    color: var(--faint);
    white-space: nowrap;
  }

  .keyboard {
    grid-area: keys;
    padding: 4px 0 6px;
    touch-action: none;
  }
  .keys {
    display: flex;
    justify-content: center;
  }
  /* The gaps between keys are their own clear borders, so that no tap falls between two. */
  .key {
    display: grid;
    place-content: center;
    width: 10%;
    height: 52px;
    border: solid transparent;
    border-width: 3px 2px;
    border-radius: 9px;
    background: color-mix(in srgb, var(--ink) 17%, var(--background)) padding-box;
    box-shadow: inset 0 -2px #0004;
    font-size: 19px;
    font-weight: 600;
    touch-action: none;
  }
  .key.wide {
    width: 20%;
  }
  .key[data-held] {
    background-color: var(--accent);
    color: var(--on-accent);
  }

  .clue-list {
    margin: 0 8px 8px;
    padding: 0 8px;
    overflow: auto;
    border-radius: 12px;
    background: var(--card);
  }
  .clue-group .entry {
    padding: 14px 10px 4px;
    text-align: start;
  }
  .listed {
    position: relative;
    display: flex;
    align-items: baseline;
    gap: 8px;
    width: 100%;
    min-height: 44px;
    padding: 9px 10px;
    border-radius: 8px;
    font-size: 15px;
    text-align: start;
    overflow-wrap: anywhere;
  }
  .listed b {
    flex: none;
    min-width: 18px;
  }
  .listed[aria-current] {
    background: color-mix(in srgb, var(--word) 16%, transparent);
    box-shadow: inset 3px 0 var(--word);
  }
  .listed.solved bdi {
    color: var(--faint);
    text-decoration: line-through;
  }

  @container frame (max-height: 620px) {
    .keyboard {
      padding: 2px 0;
    }
    .key {
      height: 44px;
      border-width: 2px;
    }
  }
  @container frame (max-height: 480px) and (min-aspect-ratio: 3 / 2) {
    .clue-bar.clue-bar {
      min-height: 46px;
      margin-top: 2px;
    }
    .clue {
      flex-direction: row;
      align-items: center;
      justify-content: center;
      gap: 10px;
      padding: 0;
      font-size: 15px;
    }
  }
  @media print {
    .keyboard,
    .clue-bar {
      display: none;
    }
    .listed.listed {
      min-height: 0;
      padding-block: 2px;
      background: none;
      box-shadow: none;
      font-size: 13px;
    }
  }
`;
