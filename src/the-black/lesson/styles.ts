import { css, type CSSResult } from 'lit';

export const lessonStyles: CSSResult = css`
  .dialog:has(.practice, .key) .title {
    font-size: 20px;
  }
  .practice {
    display: grid;
    justify-items: center;
    gap: 12px;
  }
  /* It keeps its room, so that the tiles stay under the finger. */
  .note {
    display: grid;
    align-items: center;
    height: 5.2em;
    overflow: auto;
    text-wrap: balance;
  }
  .practice .tiles {
    display: grid;
    grid-template-columns: repeat(var(--cols), 1fr);
    width: clamp(124px, 100cqh - 280px, 216px);
    padding: 8px;
    border-radius: 10px;
    background: var(--tray);
  }
  .practice .tiles div {
    position: relative;
    aspect-ratio: 1;
  }
  @container frame (max-height: 480px) and (min-width: 520px) {
    .frame .dialog:has(.practice, .key) {
      width: 480px;
    }
    .practice {
      grid-template-columns: 1fr auto;
      align-items: center;
      gap: 20px;
    }
    .practice .tiles {
      width: clamp(124px, 100cqh - 190px, 216px);
    }
    .note {
      height: auto;
    }
  }
  @media (prefers-reduced-motion: reduce) {
    .practice .tile::before,
    .practice .tile::after {
      transition-duration: 0s !important;
    }
  }

  .key {
    display: grid;
    gap: 12px;
    font-size: 14px;
  }
  .key table {
    width: 100%;
    table-layout: fixed;
    border-spacing: 4px;
  }
  .key th,
  .aside {
    font-size: 13px;
    font-weight: 400;
    color: var(--faint);
  }
  .key td div {
    display: flex;
    gap: 2px;
    max-width: 150px;
    margin: auto;
    padding: 3px;
    border-radius: 5px;
    background: var(--tray);
    forced-color-adjust: none;
  }
  .key i {
    flex: 1;
    aspect-ratio: 1;
    border-radius: 14%;
    background: var(--black);
  }
  .key .lit {
    background: var(--white);
  }
  .key .ringed {
    background: radial-gradient(closest-side, var(--black) 36%, var(--white) 42% 68%, var(--black) 74%);
  }
`;
