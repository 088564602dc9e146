/** The owner's own wording: a field for each text, or for each of its plural forms. */
import type { Text } from '../../../src/core/i18n/strings.js';
import { ON_PAPER } from '../../../src/creepy-crossword/locales/en.js';
import type { Game, Phrase } from '../catalogue.js';
import type { Values } from '../draft/draft.js';
import type { Translation } from './languages.js';

export interface WordingField {
  readonly name: string;
  readonly phrase: Phrase;
  /** What the game says otherwise, in the chosen language. */
  readonly usual: string;
  readonly form?: string;
}

/** These lead the list. */
const COMMON_KEYS = ['name', 'won', 'complete', 'level', 'next', 'reset', 'hint', 'share'];

function usualText({ key, text }: Phrase, { theme }: Values, language?: Translation): Text {
  const texts: Readonly<Record<string, Text>> = {
    ...language?.common,
    ...language?.own,
    ...(theme === 'paper' && (language?.paper ?? ON_PAPER)),
  };
  return texts[key] ?? text;
}

export function wordingFields(game: Game, values: Values, language?: Translation): WordingField[] {
  const rank = ({ key, use }: Phrase): number =>
    COMMON_KEYS.includes(key) ? COMMON_KEYS.indexOf(key) : use === 'Shown' ? 100 : 200;
  return [...game.phrases]
    .sort((a, b) => rank(a) - rank(b))
    .flatMap((phrase): WordingField[] => {
      const [name, usual] = [`strings.${phrase.key}`, usualText(phrase, values, language)];
      if (typeof usual === 'string') return [{ name, phrase, usual }];
      const forms = Object.entries(usual).filter(([form]) => form !== 'by');
      // The text that has no forms in another language is this one's "other".
      return forms.map(([form, text]) => ({
        name: form === 'other' ? name : `${name}.${form}`,
        phrase,
        usual: text,
        form,
      }));
    });
}

/** The value of `strings`. A form that the owner leaves empty stays as it was. */
export function stringsOf(game: Game, values: Values, language?: Translation): Record<string, Text> {
  const fields = wordingFields(game, values, language).filter(({ name }) => values[name]?.trim());
  const strings: Record<string, Text> = {};
  for (const { name, phrase, form } of fields) {
    const forms = (strings[phrase.key] ?? usualText(phrase, values, language)) as Exclude<Text, string>;
    strings[phrase.key] = form ? { ...forms, [form]: values[name] } : values[name]!;
  }
  return strings;
}

/** A name in braces that the game has no value for would be shown as it is. */
export function problemIn({ phrase, usual }: WordingField, text: string): string {
  const known = JSON.stringify(phrase.text) + usual;
  const stray = text.match(/\{\w+\}/g)?.find((name) => !known.includes(name));
  return stray ? `The game has nothing to put for ${stray} here.` : '';
}
