import { documented, IMPORT_GAMES, listeners, properties } from './declarations.mjs';
import { pascalCase } from './games.mjs';

const listenerProp = (event) => `on${pascalCase(event)}`;

function componentModule({ name, tagName, attributes, events }) {
  const description = {
    tagName,
    displayName: name,
    attributes: Object.fromEntries(attributes.map((each) => [each.fieldName, each.name])),
    events: Object.fromEntries(events.map((each) => [listenerProp(each.name), each.name])),
  };
  return `import { ${name} as elementClass } from '../lib/${tagName}/index.js';
    import { gameComponent } from './component.js';

    export const ${name} = gameComponent({ elementClass, ${JSON.stringify(description).slice(1)});`;
}

function declarations(games) {
  const perGame = (game) => `
    export interface ${game.name}Props extends StandardProps<Games.${game.name}> {
      ${properties(game)}\n${listeners(game, listenerProp)}
    }
    ${documented(
      game,
      `export declare const ${game.name}: ForwardRefExoticComponent<${game.name}Props & RefAttributes<Games.${game.name}>>;`,
    )}`;
  const colours = new Set(games.flatMap(({ cssProperties }) => cssProperties.map(({ name }) => `'${name}'`)));
  return `import type { CSSProperties, ForwardRefExoticComponent, HTMLAttributes, RefAttributes } from 'react';
    ${IMPORT_GAMES}

    interface StandardProps<Element> extends HTMLAttributes<Element> {
      style?: (CSSProperties & { [Name in ${[...colours].join(' | ')}]?: string }) | undefined;
    }
    ${games.map(perGame).join('\n')}

    export {};`;
}

/** `parlour-games/react`, by path under dist. Each game has a module of its own, so that bundlers can drop it. */
export function reactFiles(games) {
  const exports = games.map(({ name, tagName }) => `export { ${name} } from './${tagName}.js';`);
  return {
    'react/index.js': ["'use client';", ...exports].join('\n'),
    'react/package.json': JSON.stringify({ type: 'module', sideEffects: false }),
    'react/index.d.ts': declarations(games),
    ...Object.fromEntries(games.map((game) => [`react/${game.tagName}.js`, componentModule(game)])),
  };
}
