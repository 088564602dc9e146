import {
  AS_ATTRIBUTE,
  attributeType,
  documented,
  eventType,
  hyphenated,
  IMPORT_GAMES,
  listeners,
  members,
  propertiesOrText,
  tags,
} from './declarations.mjs';
import { pascalCase } from './games.mjs';

function dom(games) {
  const events = new Map(games.flatMap(({ events }) => events).map((event) => [event.name, event]));
  return `${IMPORT_GAMES}

    declare global {
      // The events bubble, so every element, the document and the window may hear them.
      interface GlobalEventHandlersEventMap {
        ${[...events.values()].map((event) => documented(event, `'${event.name}': ${eventType(event)};`)).join('\n')}
      }
    }`;
}

function react(games) {
  const perGame = (game) => `
    interface ${game.name}In18 {
      ${members(game.attributes, (each) => [each.name, attributeType(game, each)])}
    }
    interface ${game.name}In19 {
      ${propertiesOrText(game)}\n${hyphenated(game)}\n${listeners(game, (name) => `on${name}`)}
    }`;
  return `import type * as React from 'react';
    ${IMPORT_GAMES}

    ${AS_ATTRIBUTE}

    /** React 18 gives a custom element nothing but attributes. React 19, the first with \`useActionState\`, sets properties and listens. */
    type Props<Element, In18, In19> = React.RefAttributes<Element> &
      ('useActionState' extends keyof typeof React
        ? React.HTMLAttributes<Element> & In19
        : Omit<React.HTMLAttributes<Element>, 'className'> & { class?: string } & In18);
    ${games.map(perGame).join('\n')}

    declare module 'react' {
      namespace JSX {
        interface IntrinsicElements { ${tags(games, ({ name }) => `Props<Games.${name}, ${name}In18, ${name}In19>`)} }
      }
    }`;
}

function vue(games) {
  const perGame = (game) => `
    interface ${game.name}Props {
      ${propertiesOrText(game)}\n${listeners(game, (name) => `on${pascalCase(name)}`)}
    }`;
  return `import type { HTMLAttributes, PublicProps } from 'vue';
    ${IMPORT_GAMES}

    ${AS_ATTRIBUTE}

    type Tag<Element, Props> = new () => Element & { $props: HTMLAttributes & PublicProps & Props };
    ${games.map(perGame).join('\n')}

    declare module 'vue' {
      interface GlobalComponents { ${tags(games, ({ name }) => `Tag<Games.${name}, ${name}Props>`)} }
    }`;
}

function svelte(games) {
  const perGame = (game) => `
    interface ${game.name}Attributes extends HTMLAttributes<Games.${game.name}> {
      ${propertiesOrText(game)}\n${hyphenated(game)}
      ${listeners(game, (name) => `on${name}`)}\n${listeners(game, (name) => `on:${name}`)}
    }`;
  return `import type { HTMLAttributes } from 'svelte/elements';
    ${IMPORT_GAMES}

    ${AS_ATTRIBUTE}
    ${games.map(perGame).join('\n')}

    declare module 'svelte/elements' {
      interface SvelteHTMLElements { ${tags(games, ({ name }) => `${name}Attributes`)} }
    }`;
}

/** The declarations that teach TypeScript and each framework our tags, by path under dist. */
export function typeFiles(games) {
  return Object.fromEntries(
    Object.entries({ dom, react, vue, svelte }).map(([name, write]) => [
      `types/${name}.d.ts`,
      `${write(games)}\n\nexport {};`,
    ]),
  );
}
