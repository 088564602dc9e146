import { css, type CSSResult } from 'lit';

/** These load late, and so must be more specific than the rules for every dialog. */
export const menuStyles: CSSResult = css`
  /* A menu lies over the keys, and leaves in view the grid that it acts on. */
  .dialog.dialog:has(.menu) {
    gap: 8px;
    width: min(420px, 100% - 8px);
    max-height: calc(100% - 8px);
    margin-bottom: 4px;
    padding: 13px 10px 10px;
  }
  .scrim:has(+ .dialog .menu) {
    background: #0002;
  }
  .dialog:has(.menu, .listed, .enlarged) .title {
    font-size: 19px;
  }
  .tiles {
    display: grid;
    grid-template-columns: repeat(var(--across, 4), minmax(min-content, 1fr));
    gap: 2px;
  }
  @container frame (max-width: 380px) {
    .tiles {
      --across: 3;
    }
  }
  .tiles .control {
    flex-direction: column;
    justify-content: start;
    gap: 3px;
    min-width: auto;
    min-height: 60px;
    padding: 9px 2px 4px;
    border-radius: 10px;
  }
  .tiles .label.label {
    display: block;
    font-size: clamp(11px, 3.4cqw, 12px);
    line-height: 1.15;
    white-space: normal;
  }
  .tiles [aria-pressed='true'] {
    background: var(--tint);
  }
  .scopes {
    display: grid;
    grid-template-columns: repeat(3, minmax(max-content, 1fr));
    gap: 6px;
    padding: 2px 4px 8px;
  }
  .scopes p {
    grid-column: 1 / -1;
    contain: inline-size;
    margin: 2px 6px 0;
    color: var(--faint);
    font-size: 13px;
    text-align: start;
  }
  .scopes b {
    margin-inline-end: 4px;
    color: var(--ink);
    font-size: 15px;
  }
  .scopes .action {
    padding-inline: 4px;
  }
  .setting.setting {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 12px;
    width: 100%;
    min-height: 48px;
    padding: 0 10px;
    border-radius: 10px;
    text-align: start;
  }
  .setting::after {
    content: '';
    flex: none;
    width: 44px;
    height: 26px;
    border: 1px solid var(--faint);
    border-radius: 13px;
    background: radial-gradient(circle at 12px, var(--faint) 7.5px, transparent 8.5px);
    forced-color-adjust: preserve-parent-color;
  }
  .setting[aria-checked='true']::after {
    background: radial-gradient(circle at 30px, var(--on-accent) 8.5px, var(--accent) 9.5px);
  }

  .dialog.dialog:has(.listed) {
    gap: 4px;
    width: min(480px, 100% - 24px);
    padding: 14px 10px;
  }

  @container frame (min-width: 900px) and (min-height: 481px) {
    .dialog.dialog:has(.menu) {
      margin: 58px 12px auto auto;
      max-height: calc(100% - 66px);
    }
    .tiles .wide {
      display: none;
    }
  }
  @container frame (max-height: 480px) and (min-width: 400px) {
    .dialog.dialog:has(.menu) {
      width: min(720px, 100% - 8px);
    }
    .tiles {
      --across: 5;
    }
    .menu:has(.scopes) {
      display: flex;
    }
    .scopes {
      flex: 1;
      align-content: space-between;
    }
  }
  @container frame (max-height: 480px) and (min-width: 728px) {
    .tiles {
      --across: 8;
    }
  }
  @media (forced-colors: active) {
    .setting.setting::after {
      background: radial-gradient(circle at 12px, currentColor 7.5px, transparent 8.5px);
    }
    .setting.setting[aria-checked='true']::after {
      background: radial-gradient(circle at 30px, transparent 8.5px, currentColor 9.5px);
    }
  }
`;
