import { css, type CSSResult } from 'lit';

/** Buttons, and the dialogs that hold them. */
export const controlStyles: CSSResult = css`
  button {
    margin: 0;
    padding: 0;
    border: 0;
    background: none;
    font: inherit;
    color: inherit;
    cursor: pointer;
    touch-action: manipulation;
  }
  :focus-visible {
    outline: 3px solid var(--ink);
    outline-offset: -3px;
  }
  .by-pointer.by-pointer :focus-visible {
    outline: none;
  }
  .icon {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .level,
  .control,
  .action {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    min-width: 44px;
    min-height: 44px;
    border-radius: 22px;
  }
  .level {
    gap: 2px;
    max-width: 100%;
    padding: 0 4px 0 10px;
    font-size: 20px;
    font-weight: 600;
    letter-spacing: -0.01em;
  }
  .level span,
  .label {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .level .icon {
    width: 18px;
    color: var(--faint);
  }
  .control {
    transition:
      background-color 120ms,
      scale 120ms;
  }
  .label {
    display: none;
    font-size: 14px;
    font-weight: 500;
  }
  .tools .control {
    background: var(--tint);
  }
  @container frame (min-width: 350px) {
    .tools .labelled {
      padding: 0 16px 0 12px;
    }
    .tools .labelled .label {
      display: block;
    }
  }
  .control[aria-disabled] {
    opacity: 0.4;
    cursor: default;
  }
  .control:not([aria-disabled]):active,
  .action:active {
    scale: 0.96;
  }
  .action {
    padding: 8px 20px;
    background: var(--tint);
    font-size: 15px;
    font-weight: 600;
  }
  .action.primary {
    background: var(--accent);
    color: var(--on-accent);
  }
  .action:focus-visible {
    outline-offset: 2px;
  }
  @media (hover: hover) {
    .control:not([aria-disabled]):hover,
    .action:not(.primary):hover {
      background: color-mix(in srgb, var(--ink) 15%, transparent);
    }
  }

  .scrim {
    position: absolute;
    inset: 0;
    z-index: 2;
    background: #0006;
    animation: arrive 160ms ease-out;
  }
  .dialog {
    position: absolute;
    inset: 0;
    z-index: 2;
    display: flex;
    flex-direction: column;
    gap: 16px;
    width: min(330px, 100% - 24px);
    height: fit-content;
    max-height: calc(100% - 24px);
    margin: auto;
    padding: 24px 20px 20px;
    border: 1px solid var(--tint);
    border-radius: var(--game-radius, 20px);
    background: var(--card);
    box-shadow: 0 18px 50px -8px #0007;
    text-align: center;
    animation: arrive 160ms ease-out backwards;
  }
  /* The winning move is seen through first. */
  .dialog.win {
    animation: arrive 280ms 520ms ease-out backwards;
  }
  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
  /* A thumb that taps once too often must not press a button that it cannot yet see. */
  @media (pointer: coarse) {
    @keyframes arrive {
      from {
        opacity: 0;
        pointer-events: none;
      }
    }
  }
  .dialog > .control {
    position: absolute;
    top: 4px;
    right: 4px;
    color: var(--faint);
  }
  .title {
    padding: 0 26px;
    font-size: 24px;
    font-weight: 650;
    letter-spacing: -0.01em;
    overflow-wrap: anywhere;
  }
  .body {
    overflow: auto;
    font-size: 15px;
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .actions:empty {
    display: none;
  }
  .actions .action {
    flex: auto;
  }
  .figures {
    display: flex;
    justify-content: space-evenly;
    gap: 12px;
    margin: 0;
  }
  .figures dt {
    font-size: 13px;
    color: var(--faint);
  }
  .figures dd {
    margin: 0;
    font-size: 24px;
    font-weight: 600;
    font-variant-numeric: tabular-nums;
  }

  @media (forced-colors: active) {
    .control,
    .action {
      border: 1px solid;
    }
  }
  @media print {
    .scrim,
    .dialog {
      display: none;
    }
  }
`;
