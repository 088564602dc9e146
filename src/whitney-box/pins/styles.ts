import { css, type CSSResult } from 'lit';

export const pinStyles: CSSResult = css`
  .bay:first-child,
  .over {
    grid-area: 1 / 1;
  }
  .pins {
    position: relative;
    width: 96cqmin;
    aspect-ratio: 1;
    border-radius: 50%;
  }
  .aimed {
    cursor: pointer;
  }
  .pins svg {
    position: absolute;
    inset: 0;
    fill: transparent;
  }
  .mark,
  .mark * {
    position: absolute;
    pointer-events: none;
  }
  .mark {
    inset: 0;
  }
  .mark i {
    top: var(--y);
    left: var(--x);
    width: calc(var(--size) + 12px);
    aspect-ratio: 1;
    border: 2px solid var(--ink);
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--background);
    translate: -50% -50%;
  }
  .mark span {
    top: calc(var(--y) - 46px);
    left: clamp(44px, var(--x), 100% - 44px);
    padding: 3px 10px;
    border: 1px solid transparent;
    border-radius: 13px;
    background: var(--ink);
    color: var(--background);
    font-size: 14px;
    font-weight: 600;
    white-space: nowrap;
    translate: -50% -50%;
  }
  .mark.left span,
  .mark.right span {
    top: var(--y);
    left: calc(var(--x) + 34px);
    translate: 0 -50%;
  }
  .mark.left span {
    left: calc(var(--x) - 34px);
    translate: -100% -50%;
  }
  @media print {
    .mark {
      display: none;
    }
  }
`;
