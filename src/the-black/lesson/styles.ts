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
  .notes {
    display: grid;
    align-items: center;
    text-wrap: balance;
  }
  .notes div {
    grid-area: 1 / 1;
  }
  .room {
    visibility: hidden;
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
      width: min(580px, 100% - 24px);
    }
    .practice {
      grid-template-columns: 1fr auto;
      align-items: center;
      gap: 20px;
    }
    .practice .tiles {
      width: clamp(124px, 100cqh - 190px, 216px);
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
  .aside {
    font-size: 13px;
    color: var(--faint);
  }
  .lines {
    display: grid;
    gap: 4px;
  }
  .lines div {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .lines span {
    flex: 1;
  }
  .lines .icon {
    width: 16px;
    height: 16px;
  }
  .strip {
    display: flex;
    gap: 2px;
    padding: 3px;
    border-radius: 5px;
    background: var(--tray);
    forced-color-adjust: none;
  }
  /* The other tiles are only places: whatever colour they have, the line is the same. */
  .strip i {
    flex: 1;
    height: 18px;
    border-radius: 3px;
    background: #0002;
  }
  .strip .lit {
    background: var(--white);
    box-shadow: 0 0 0 1px var(--black);
  }
  .strip .ringed {
    background: radial-gradient(
      circle closest-side,
      var(--black) 36%,
      var(--white) 42% 68%,
      var(--black) 74%
    );
  }
  @container frame (max-height: 480px) and (min-width: 520px) {
    .key:has(.lines) {
      grid-template-columns: 1fr 1fr;
      align-items: center;
      gap: 4px 20px;
    }
    .lines {
      grid-area: 1 / 2 / 3;
    }
  }
`;
