import { css, type CSSResult } from 'lit';

/** The calendar, and the streak in the win dialog. */
export const dailyStyles: CSSResult = css`
  .streak {
    display: grid;
    gap: 6px;
    margin-top: 14px;
    font-size: 14px;
    color: var(--faint);
  }
  .flames {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 20px;
    padding: 8px 12px;
    border-radius: 12px;
    background: var(--tint);
    color: var(--ink);
  }
  .flames span {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .flames b {
    font-size: 20px;
    font-weight: 650;
  }
  .lit .icon {
    fill: var(--accent);
    stroke: var(--accent);
  }

  .dialog.dialog:has(.calendar) {
    gap: 6px;
    width: min(346px, 100% - 8px);
    max-height: calc(100% - 8px);
    padding: 12px clamp(4px, 50cqw - 160px, 16px) 10px;
  }
  .dialog:has(.calendar) .title {
    font-size: 20px;
  }
  .calendar {
    display: grid;
    gap: 4px;
  }
  .calendar .figures {
    display: grid;
    grid: auto auto / auto-flow 1fr;
    gap: 6px 4px;
    padding: 8px 4px;
    border-radius: 12px;
    background: var(--tint);
  }
  .calendar .figures div {
    display: grid;
    align-content: space-between;
  }
  .calendar .figures dt {
    font-size: 12px;
  }
  .calendar .figures dd {
    font-size: 19px;
    line-height: 1.15;
  }
  .turner {
    display: flex;
    align-items: center;
    justify-content: space-between;
    font-size: 16px;
    font-weight: 600;
  }
  /* Every month is as high as the longest, so that its arrows stay under the finger. */
  .weeks {
    min-height: 282px;
  }
  .calendar table {
    width: 100%;
    border-spacing: 0;
    table-layout: fixed;
    font: inherit;
    color: inherit;
  }
  .calendar th {
    padding: 0 0 2px;
    font-size: 12px;
    font-weight: 500;
    color: var(--faint);
  }
  .calendar td {
    padding: 0;
  }
  .day {
    position: relative;
    isolation: isolate;
    display: grid;
    place-content: center;
    place-items: center;
    width: 100%;
    height: 44px;
    border-radius: 13px;
    font-variant-numeric: tabular-nums;
    font-weight: 600;
    line-height: 1;
  }
  span.day {
    font-weight: 400;
    color: var(--faint);
  }
  button.day::before {
    content: '';
    position: absolute;
    inset: 3px;
    z-index: -1;
  }
  button.day::before,
  .legend i {
    border: 2px solid transparent;
    border-radius: 10px;
    background: var(--tint);
  }
  .day .icon {
    height: 12px;
    margin-bottom: -3px;
    stroke-width: 3.5;
  }
  button.dayInStreak {
    color: var(--on-accent);
  }
  button.day.dayInStreak::before,
  .legend .dayInStreak {
    background: var(--accent);
  }
  button.day.daySolved::before,
  .legend .daySolved {
    border-color: var(--accent);
  }
  button.day.dayBegun::before,
  .legend .dayBegun {
    border: 2px dashed var(--faint);
  }
  .day[aria-current] {
    text-decoration: underline 2px;
    text-underline-offset: 3px;
  }
  .day[aria-current]:has(.icon) {
    text-decoration: none;
  }
  [aria-selected='true'] .day {
    box-shadow: inset 0 0 0 1px var(--ink);
  }
  @media (hover: hover) {
    button.day:hover::before {
      inset: 1px;
      border-radius: 12px;
    }
  }
  .foot {
    display: grid;
    justify-items: center;
    align-content: space-between;
  }
  .foot .action {
    background: none;
    font-size: 13px;
    font-weight: 400;
    color: var(--faint);
    text-decoration: underline;
  }
  .legend {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px 14px;
    font-size: 12px;
    color: var(--faint);
  }
  .legend span {
    display: flex;
    align-items: center;
    gap: 5px;
  }
  .legend i {
    width: 13px;
    height: 13px;
    border-radius: 4px;
  }
  @media (forced-colors: active) {
    button.day.dayInStreak::before,
    .legend .dayInStreak {
      border: 4px double;
    }
    button.day.dayUntouched::before {
      border-width: 1px;
    }
  }

  /* Where not all fits, the days come first. */
  @container frame (max-height: 460px) and (max-width: 579px) {
    .month {
      order: -1;
    }
  }
  /* Short and wide: the month has a column to itself, and all of the height. */
  @container frame (max-height: 600px) and (min-width: 580px) {
    .dialog.dialog:has(.calendar) {
      display: grid;
      grid-template: 'title month' auto 'figures month' auto 'legend month' 1fr 'actions month' auto / 1fr 322px;
      gap: 8px 20px;
      width: min(690px, 100% - 8px);
      padding: 10px 44px 10px 16px;
      overflow: auto;
    }
    .dialog .body:has(.calendar),
    .calendar {
      display: contents;
    }
    .dialog:has(.calendar) .title {
      padding-top: 8px;
    }
    .month {
      grid-area: month;
    }
  }
`;
