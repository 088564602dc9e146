import { css, type CSSResult } from 'lit';

/** The Studio's choices, and its pins. */
export const panelStyles: CSSResult = css`
  .on-air::before {
    content: '';
    display: inline-block;
    margin-right: 6px;
    border: 5px solid #f54;
    border-radius: 50%;
  }
  .frame .dialog:has(.panel) {
    width: min(356px, 100% - 24px);
  }
  .panel {
    display: grid;
    gap: 12px;
    font-size: 14px;
  }
  fieldset,
  .row {
    display: flex;
    flex-wrap: wrap;
    gap: 5px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0 0 5px;
    font-size: 13px;
    color: var(--faint);
  }
  .panel .chip {
    position: relative;
    display: flex;
    flex: 1 0 auto;
    align-items: center;
    justify-content: center;
    gap: 8px;
    min-width: 44px;
    min-height: 44px;
    padding: 0 3px;
    border-radius: 12px;
    background: var(--tint);
  }
  .panel .tuning .chip,
  .panel .presets .chip {
    flex-basis: 30%;
    min-width: fit-content;
  }
  .panel .speed .chip {
    flex-basis: 0;
  }
  .chip input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    border-radius: inherit;
    appearance: none;
    cursor: pointer;
  }
  .chip :checked,
  .chip[aria-pressed='true']::after {
    content: '';
    position: absolute;
    inset: 0;
    border: 2px solid var(--accent);
    border-radius: inherit;
  }
  .tick::before {
    content: '';
    width: 16px;
    height: 16px;
    border: 1.5px solid;
    border-radius: 4px;
  }
  .tick:has(:checked)::before {
    width: 8px;
    height: 15px;
    margin: -4px 4px 0;
    border-width: 0 2.5px 2.5px 0;
    border-color: var(--accent);
    border-radius: 0;
    rotate: 45deg;
  }
  .onward::after {
    content: '';
    width: 7px;
    height: 7px;
    border: solid;
    border-width: 1.5px 1.5px 0 0;
    rotate: 45deg;
  }

  .pinning p {
    margin: 0 0 10px;
    color: var(--faint);
  }
  /* A shade at the foot says that there are more, until the last has scrolled over it. */
  .body:has(.pegs) {
    background:
      linear-gradient(var(--card) 0 0) bottom / 100% 16px no-repeat local,
      linear-gradient(transparent, var(--faint) 250%) bottom / 100% 16px no-repeat;
  }
  .pegs {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(44px, 1fr));
  }
  .panel .peg {
    display: grid;
    place-items: center;
    height: 44px;
    border-radius: 22px;
  }
  /* As on the box, one that rings is solid and a silent one is an empty ring. */
  .peg span {
    display: grid;
    place-items: center;
    width: 32px;
    height: 32px;
    border: 1px dashed hsl(var(--hue) 60% 55%);
    border-radius: 50%;
    color: var(--faint);
    font-variant-numeric: tabular-nums;
  }
  .peg[aria-pressed='true'] span {
    width: 38px;
    height: 38px;
    border: 0;
    background: hsl(var(--hue) 90% 72%);
    color: black;
    font-weight: 650;
    forced-color-adjust: none;
  }

  @container frame (max-width: 340px) {
    .frame .dialog:has(.panel) {
      gap: 8px;
      width: calc(100% - 12px);
      max-height: calc(100% - 12px);
      padding: 12px 10px 10px;
    }
    .panel {
      gap: 8px;
      font-size: 13px;
    }
  }
  @container frame (max-height: 480px) and (min-width: 560px) {
    .frame .dialog:has(.panel) {
      gap: 10px;
      width: min(720px, 100% - 24px);
      padding-block: 12px 16px;
    }
    .settings {
      grid-template-columns: 1fr 1fr;
      font-size: clamp(13px, 2cqw, 14px);
      align-items: end;
      gap: 10px 2.4cqw;
    }
    .settings .tuning {
      grid-area: 1 / 2 / 3;
      align-self: start;
    }
    .settings .speed {
      grid-area: 2 / 1 / 4;
    }
    .pinning {
      grid-template-columns: 200px 1fr;
    }
    .panel .presets .chip {
      flex-basis: 40%;
    }
  }
`;
