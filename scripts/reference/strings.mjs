import '../typescript/register.mjs';

/** The English text of `core` or of a game, as `{ key, use, text }`. */
export async function stringsOf(folder) {
  const path = `src/${folder}/${folder === 'core' ? 'i18n/strings' : 'locales/en'}.ts`;
  const { SHOWN = {}, SPOKEN = {}, SHARED = {}, STRINGS, CORE_STRINGS } = await import(`../../${path}`);
  const groups = Object.entries({ Shown: SHOWN, Spoken: SPOKEN, Shared: SHARED });
  return Object.entries(STRINGS ?? CORE_STRINGS).map(([key, text]) => {
    const uses = groups.filter(([, group]) => Object.hasOwn(group, key)).map(([use]) => use);
    if (uses.length !== 1) throw new Error(`In ${path}, put ${key} in just one of SHOWN, SPOKEN and SHARED.`);
    return { key, use: uses[0], text };
  });
}
