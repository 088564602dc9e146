import { html, type TemplateResult } from 'lit';
import type { GameError } from '../engine/events.js';
import type { Words } from '../i18n/strings.js';

/** An error as the player is shown it. A translation folds away the message of one that is the owner's to mend. */
export function renderFailure({ code, message }: GameError, { wording }: Words): TemplateResult | string {
  const failures: Partial<Record<string, string>> | undefined = wording.edition.language?.failures;
  if (!failures || wording.owners('error')) return message;
  return (
    failures[code] ??
    html`${failures.other}
      <details>
        <summary>${failures.details}</summary>
        <span lang="en">${message}</span>
      </details>`
  );
}
