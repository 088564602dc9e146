import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../run.mjs';

/** Each game as custom-elements.json describes it. An event also gets `detail`, the name of its detail's type. */
export function readGames() {
  const { modules } = JSON.parse(readFileSync(join(ROOT, 'custom-elements.json'), 'utf8'));
  return modules
    .flatMap(({ declarations }) => declarations)
    .map((game) => ({
      ...game,
      events: game.events.map((event) => {
        const detail = /^CustomEvent<(\w+)>$/.exec(event.type?.text)?.[1];
        if (!detail)
          throw new Error(`The ${event.name} event needs a type such as {CustomEvent<GameDetail>}.`);
        return { ...event, detail };
      }),
    }));
}

export const pascalCase = (name) => name.replace(/(?:^|-)(\w)/g, (match, letter) => letter.toUpperCase());
