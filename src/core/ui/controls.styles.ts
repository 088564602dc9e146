import { css, type CSSResult } from 'lit';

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
    font-size: clamp(17px, 5.2cqw, 20px);
    font-weight: 600;
    letter-spacing: -0.01em;
  }
  /* Two lines are no higher than the button. */
  .level span {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    margin-block: 3px;
    padding-block: 2px;
    overflow: hidden;
    overflow-wrap: anywhere;
    line-height: 1.1;
    text-align: start;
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
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    font-size: clamp(13px, 3.4cqw, 14px);
    font-weight: 500;
  }
  .tools .control {
    background: var(--tint);
  }
  @container frame (min-width: 350px) {
    /* A long translation goes under its icon before it is cut short. */
    .tools .labelled {
      flex-wrap: wrap;
      align-content: center;
      row-gap: 0;
      padding: 0 clamp(10px, 3cqw, 14px);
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
  .message .action {
    margin: 16px auto 0;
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

  @media (forced-colors: active) {
    .control,
    .action {
      border: 1px solid;
    }
  }
`;
