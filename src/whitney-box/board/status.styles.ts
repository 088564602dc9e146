import { css, type CSSResult } from 'lit';

/** A puzzle's goal and picture, and where the frame's other parts make way for them. */
export const statusStyles: CSSResult = css`
  .brief {
    display: flex;
    align-items: center;
    gap: 12px;
    margin-right: -80px;
  }
  .brief div {
    min-width: 0;
  }
  .goal {
    font-size: 16px;
    font-weight: 500;
    color: var(--ink);
  }
  /* The board must not change size as this line does. */
  .nearness {
    height: 1.3em;
  }
  .picture {
    flex: none;
    width: clamp(72px, 13cqh, 130px);
    margin-top: 6px;
    border: 1px solid var(--metal);
    border-radius: 50%;
    overflow: hidden;
  }
  /* Here there is room for the picture beside the spheres. */
  @container frame (min-aspect-ratio: 8 / 5) or ((max-height: 480px) and (min-aspect-ratio: 3 / 2)) {
    .brief {
      position: relative;
      margin: 0;
    }
    .picture {
      position: absolute;
      top: calc(100% + 12px);
      width: 14cqw;
      max-width: 160px;
    }
  }
  /* There is room to name every button. */
  @container frame (min-width: 600px) or ((max-height: 480px) and (min-aspect-ratio: 3 / 2)) {
    .tools .control.control {
      padding: 0 16px 0 12px;
    }
    .tools .label {
      display: block;
    }
  }
  @container frame (max-height: 480px) and (min-aspect-ratio: 3 / 2) {
    .heading {
      grid-row: 1 / -1;
    }
    .level {
      font-size: 17px;
    }
    .tools .control.control {
      justify-content: start;
    }
    .nearness {
      height: 2.6em;
    }
    .picture {
      top: 100%;
    }
  }
`;
