import { css, type CSSResult } from 'lit';

export const panelStyles: CSSResult = css`
  .on-air::before {
    content: '';
    display: inline-block;
    margin-right: 6px;
    border: 5px solid #f54;
    border-radius: 50%;
  }
  p {
    margin: 8px 0 0;
  }
  /* The two recordings get equal buttons, in a row of their own. */
  .dialog:has(p) .actions {
    display: grid;
    grid-template-columns: 1fr 1fr;
  }
  .dialog:has(p) .actions .action {
    padding-inline: 6px;
  }
  .dialog:has(p) .primary {
    grid-column: 1 / -1;
  }
  @container frame (max-height: 480px) {
    .frame .dialog:has(fieldset) {
      width: min(500px, 100% - 24px);
    }
    .tuning.tuning label {
      flex-basis: 20%;
    }
  }
  textarea {
    word-break: break-all;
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
`;
