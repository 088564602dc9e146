import { css, type CSSResult } from 'lit';

/** The dialog of a recording. */
export const pieceStyles: CSSResult = css`
  /* The body would cut off a button's focus ring. */
  .body:has(.piece) {
    margin: -6px -6px -12px;
    padding: 6px;
  }
  .disc {
    display: block;
    width: min(168px, 26cqh);
    margin: 0 auto 10px;
  }
  .face {
    fill: #0c0c0e;
    stroke: var(--metal);
    stroke-width: 2.5;
  }
  .spindle {
    fill: var(--metal);
  }
  .piece p {
    margin: 14px 0 10px;
    text-wrap: balance;
  }
  .piece .about {
    margin: 0 0 14px;
    color: var(--faint);
  }
  .piece .actions .action {
    padding-inline: 8px;
  }
  .piece .actions .primary {
    flex-basis: 100%;
  }
  /* The two recordings get equal buttons. */
  .piece .either .action {
    flex: 1;
  }
  summary {
    margin-top: 4px;
    font-size: 13px;
    line-height: 44px;
    color: var(--faint);
    cursor: pointer;
  }
  textarea {
    word-break: break-all;
  }
  @container frame (max-height: 660px) {
    .draft .disc {
      display: none;
    }
  }
  @container frame (max-height: 480px) and (min-width: 500px) {
    .frame .dialog:has(.piece) {
      width: min(540px, 100% - 24px);
    }
    .piece {
      display: flex;
      align-items: center;
      gap: 24px;
    }
    .piece > div {
      flex: 1;
    }
    .disc {
      width: min(168px, 48cqh);
    }
    .draft .about {
      display: none;
    }
  }
`;
