import { css, type CSSResult } from 'lit';

/** Dialogs, what they hold, and the toast. */
export const dialogStyles: CSSResult = css`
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
  /* The finale is seen first. */
  @media (prefers-reduced-motion: no-preference) {
    .dialog.last,
    .scrim:has(+ .last) {
      --wait: 1280ms;
      animation-delay: 1.8s;
      animation-fill-mode: backwards;
    }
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
    font-size: clamp(19px, 6.2cqw, 24px);
    font-weight: 650;
    letter-spacing: -0.01em;
    overflow-wrap: anywhere;
  }
  .body {
    overflow: auto;
    font-size: 15px;
  }
  /* A shade at the foot says that there is more. A cover that scrolls with the content hides it at the end. */
  .ended .body,
  .body:has(.calendar) {
    background:
      linear-gradient(transparent, var(--card) 50%) bottom / 100% 32px no-repeat local,
      linear-gradient(transparent, var(--faint) 300%) bottom / 100% 14px no-repeat;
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
    padding-inline: 12px;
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

  .tally-note {
    margin-top: 12px;
    color: var(--faint);
  }
  slot {
    cursor: auto;
    overflow-wrap: anywhere;
    -webkit-user-select: text;
    user-select: text;
  }
  ::slotted(img) {
    max-height: 40cqh;
    object-fit: contain;
  }
  ::slotted(*) {
    display: block;
    box-sizing: border-box;
    max-width: 100%;
    margin: 14px auto 4px;
  }
  /* The owner hides it for the time before the script has loaded. */
  ::slotted([hidden]) {
    display: block !important;
  }

  textarea {
    width: 100%;
    padding: 10px;
    border: 0;
    border-radius: 10px;
    background: var(--tint);
    font: inherit;
    color: inherit;
    resize: none;
    -webkit-user-select: text;
    user-select: text;
  }

  .marks {
    display: flex;
    justify-content: center;
    gap: 0.4em;
    font-size: 8px;
  }
  .marks i {
    width: 1em;
    height: 1em;
    border: max(1px, 0.06em) solid;
    border-radius: 22%;
    opacity: 0.55;
    forced-color-adjust: preserve-parent-color;
  }
  .marks .earned {
    background: currentColor;
    opacity: 1;
  }
  .body > .marks {
    margin-bottom: 16px;
    font-size: 32px;
    color: var(--accent);
  }
  @media (prefers-reduced-motion: no-preference) {
    .body > .marks .earned {
      animation: earn 300ms calc(var(--wait, 0ms) + 700ms) ease-out backwards;
    }
    .body > .marks .earned:nth-child(2) {
      animation-delay: calc(var(--wait, 0ms) + 850ms);
    }
    .body > .marks .earned:nth-child(3) {
      animation-delay: calc(var(--wait, 0ms) + 1s);
    }
  }
  @keyframes earn {
    from {
      transform: rotateY(90deg);
    }
  }

  .picker {
    position: relative;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(max(44px, 18%), 1fr));
    gap: 6px;
  }
  .pick {
    display: grid;
    place-content: center;
    place-items: center;
    gap: 3px;
    min-height: 54px;
    border: 1px solid transparent;
    border-radius: 12px;
    background: var(--tint);
    font-size: 17px;
    font-weight: 600;
  }
  .pick > span {
    display: contents;
  }
  .pick.primary {
    background: var(--accent);
    color: var(--on-accent);
  }
  .pick:focus-visible {
    outline-color: currentColor;
    outline-offset: -5px;
  }
  .pick.wide {
    grid-column: 1 / -1;
  }
  button.pick .icon {
    height: 14px;
    stroke-width: 3;
  }
  .ahead {
    opacity: 0.35;
  }

  /* It lies over the status line, under the buttons. */
  .toast {
    position: absolute;
    inset: 52px 8px auto;
    z-index: 3;
    width: fit-content;
    margin: auto;
    padding: 4px 14px;
    border-radius: 14px;
    background: var(--ink);
    color: var(--background);
    font-size: 14px;
    font-weight: 600;
    text-align: center;
    text-wrap: balance;
    opacity: 0;
    pointer-events: none;
    animation: toast 3.5s;
  }
  .toast.long {
    animation-duration: 7s;
  }
  /* The status would show round a toast's edges, cut in half. */
  @container frame (max-width: 640px) {
    .layout:has(~ .toast) .status {
      opacity: 0;
    }
  }
  @keyframes toast {
    4%,
    90% {
      opacity: 1;
    }
  }

  /* The owner's ending needs the room more than the board does. */
  @container frame (max-height: 480px) {
    .frame .dialog.dialog.ended {
      gap: 8px;
      width: min(560px, 100% - 24px);
      margin: auto;
      padding: 12px 20px;
    }
    .ended .body > .marks {
      margin-bottom: 6px;
      font-size: 20px;
    }
    .ended .figures {
      flex-wrap: wrap;
      justify-content: center;
      gap: 0 24px;
    }
    .ended .figures > * {
      display: flex;
      align-items: baseline;
      gap: 6px;
    }
    .ended .figures dd {
      font-size: 17px;
    }
    .ended .tally-note {
      margin-top: 2px;
    }
  }
  @container frame (max-height: 360px) {
    .dialog {
      gap: 8px;
      padding-block: 12px;
    }
    .body > .marks {
      margin-bottom: 8px;
      font-size: 22px;
    }
  }

  @media print {
    .scrim,
    .toast,
    .dialog {
      display: none;
    }
  }
`;
