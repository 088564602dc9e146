/** The pieces of TypeScript that the generated declarations share. In all of them `Games` is the package's index. */

export const IMPORT_GAMES = "import type * as Games from '../lib/index.js';";

export const documented = ({ description = '' }, line) =>
  `/** ${description.replace(/\s+/g, ' ')} */\n${line}`;

export const eventType = ({ detail }) => `CustomEvent<Games.${detail}>`;

/** Frameworks pass `null` and `undefined` freely, and either gives the default. */
export const propertyType = (game, { fieldName }) => `Games.${game.name}['${fieldName}'] | null | undefined`;

export const AS_ATTRIBUTE = `/** An attribute can hold an object only as its text, and a number either way. */
  type AsAttribute<Value> = Value extends object ? string : Value extends number ? Value | \`\${Value}\` : Value;`;

export const attributeType = (game, attribute) => `AsAttribute<${propertyType(game, attribute)}>`;

/** Optional members: one for each item, under the name and with the type that `member` gives. */
export function members(items, member) {
  return items
    .map((item) => {
      const [name, type] = member(item);
      return documented(item, `'${name}'?: ${type};`);
    })
    .join('\n');
}

export const properties = (game) =>
  members(game.attributes, (each) => [each.fieldName, propertyType(game, each)]);

/** On a bare tag a framework sets the property, which also takes its attribute's text. */
export const propertiesOrText = (game) =>
  members(game.attributes, (each) => [
    each.fieldName,
    `Games.${game.name}['${each.fieldName}'] | ${attributeType(game, each)}`,
  ]);

/** The attributes whose names differ from their properties'. */
export const hyphenated = (game) =>
  members(
    game.attributes.filter(({ name, fieldName }) => name !== fieldName),
    (each) => [each.name, attributeType(game, each)],
  );

/** A listener on the element itself knows its target. */
export const listeners = (game, nameOf) =>
  members(game.events, (event) => [
    nameOf(event.name),
    `((event: ${eventType(event)} & { readonly target: Games.${game.name} }) => void) | undefined`,
  ]);

/** A member for each tag. */
export const tags = (games, typeOf) =>
  games.map((game) => documented(game, `'${game.tagName}': ${typeOf(game)};`)).join('\n');
