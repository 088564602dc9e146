import { css, type CSSResult } from 'lit';

/** The game's colours, and where its parts go in the frame. */
export const styles: CSSResult = css`
  .sizer {
    height: min(100cqw + 190px, 720px);
  }
  .frame {
    --background: var(--game-background, #f5f5f5);
    --text: #111;
    --accent: var(--game-accent, var(--ink));
    --marker: var(--game-accent, #858585);
    --white: var(--game-tile-white, #fff);
    --black: var(--game-tile-black, #111);
    --grey: var(--game-tile-grey, color-mix(in oklab, var(--white) 52%, var(--black)));
    --tray: var(--game-tray, color-mix(in oklab, #968f84 48%, var(--background)));
    --card: color-mix(in oklab, white 12%, var(--background));
  }
  .layout {
    --spare: 0px;
    grid-template:
      'heading switches' auto
      'board board' minmax(0, 1fr)
      'lesson lesson' minmax(var(--spare), auto)
      'tools tools' auto / minmax(0, 1fr) auto;
  }
  .lesson {
    grid-area: lesson;
    align-self: end;
    padding: 0 28px 10px;
    font-size: 14px;
    text-align: center;
    text-wrap: balance;
    color: var(--faint);
  }
  /* It keeps its room, so that the board does not move under the player's second tap. */
  .lesson.learnt {
    visibility: hidden;
  }
  /* The tally runs on under the switches: were it to wrap, the board would move in the middle of play. */
  .status {
    margin-right: -128px;
  }
  /* The button that a closed win dialog leaves takes the lesson's place. */
  @container frame (min-height: 470px) {
    .layout {
      --spare: 52px;
    }
  }
  .leftover {
    grid-area: lesson;
  }
  @container frame (max-height: 480px) and (min-aspect-ratio: 3 / 2) {
    .layout {
      grid-template:
        'heading board switches' auto 'lesson board tools' minmax(0, 1fr) / minmax(156px, 1fr)
        minmax(0, 110cqh) minmax(156px, 1fr);
    }
    .status {
      margin-right: 0;
    }
    .leftover {
      justify-self: start;
    }
    .tools .control {
      justify-content: start;
      padding: 0 10px;
    }
    .tools .label {
      display: block;
    }
    .lesson {
      padding: 0 0 16px 20px;
      text-align: start;
    }
  }
`;
