import { css, type CSSResult } from 'lit';

/** Pictures, explanations, the word bank and the solution word. These load late, so the game's own styles win a tie. */
export const aidStyles: CSSResult = css`
  .aids {
    grid-area: aids;
    justify-self: center;
    display: flex;
    flex-direction: column;
    gap: 6px;
    width: min(100% - 8px, 680px);
    min-height: 0;
    padding: 4px 0 6px;
  }
  .strip,
  .strip span,
  .bank {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
  .strip {
    flex: none;
    gap: 4px 12px;
  }
  .strip b {
    position: relative;
    width: 30px;
    margin: 0 -1px -1px 0;
    border: 1px solid var(--faint);
    background: var(--stone);
    color: var(--on-stone, white);
    height: 30px;
    font-size: 17px;
    line-height: 26px;
    text-align: center;
    white-space: nowrap;
  }
  .strip b::after {
    content: attr(data-index);
    position: absolute;
    inset: auto 1px 1px auto;
    font-size: 8px;
    font-weight: 400;
    line-height: 1;
  }
  /* Half a line shows that there is more. */
  .bank {
    gap: 0 14px;
    max-height: clamp(50px, 100cqh - 640px, 90px);
    margin: 0;
    padding: 0 6px;
    list-style: none;
    font-size: 13px;
    font-weight: 600;
    letter-spacing: 0.03em;
    line-height: 20px;
  }
  .bank li {
    position: relative;
  }
  .bank s {
    color: var(--faint);
    font-weight: 400;
  }
  .explanation {
    height: 46px;
    align-content: safe center;
    padding: 5px 10px;
    border-radius: 8px;
    background: var(--tint);
    font-size: 14px;
    line-height: 18px;
    overflow-wrap: anywhere;
  }
  .why {
    display: block;
    margin-top: 2px;
    font-size: 13px;
    font-style: italic;
  }
  .alt {
    font-style: italic;
  }

  .picture.picture {
    flex: none;
    align-self: center;
    width: 64px;
    height: 56px;
    margin: 3px 6px;
    border-radius: 6px;
    cursor: zoom-in;
  }
  /* A drawing with a clear ground was made for white paper. */
  img {
    display: block;
    width: 100%;
    height: 100%;
    border-radius: 6px;
    background: white;
    color: black;
    object-fit: contain;
  }
  .clue-bar.pictured {
    min-height: 76px;
  }
  .clue-bar .picture.picture {
    width: 84px;
    height: 68px;
  }
  .dialog.dialog:has(.enlarged) {
    gap: 8px;
    width: min(640px, 100% - 24px);
    padding: 12px;
  }
  .enlarged img {
    height: min(100cqh - 170px, 100cqw - 50px, 480px);
  }

  @container frame (min-width: 900px) and (min-height: 481px) {
    .bank {
      max-height: 110px;
    }
    /* The lists beside the board show each explanation under its clue. */
    .explanation,
    .aids:not(:has(.strip, .bank)) {
      display: none;
    }
  }
  @container frame (max-height: 480px) and (min-width: 400px) {
    .aids {
      align-self: stretch;
      justify-content: safe end;
      contain: size;
      overflow-y: auto;
      padding-block: 0 2px;
    }
    .strip b {
      width: 23px;
      height: 26px;
      font-size: 14px;
      line-height: 20px;
    }
    .bank,
    .explanation {
      height: auto;
      min-height: 30px;
      max-height: none;
    }
    .explanation {
      font-size: 13px;
      line-height: 16px;
    }
    .clue-bar.pictured {
      min-height: 0;
    }
    .clue-bar .picture.picture {
      height: 44px;
      margin-block: 0;
    }
  }
  @container frame (max-height: 330px) {
    .layout:has(.aids) .status {
      display: none;
    }
  }
  @media print {
    .listed.listed:has(+ .picture) {
      flex: 0 1 auto;
    }
    .explanation,
    .why {
      display: none;
    }
    .bank.bank {
      max-height: none;
    }
    .bank s {
      color: inherit;
      font-weight: inherit;
      text-decoration: none;
    }
    .strip b {
      background: none;
      color: transparent;
    }
    .strip b::after {
      color: black;
    }
  }
`;
