const REGISTRATION = /if \( window\.__THREE__ \) \{[^]*?window\.__THREE__ = REVISION;\s*\}/;

/**
 * A rollup plugin that stops the bundled three from setting `window.__THREE__`, which would make a page's own copy
 * warn of "multiple instances". It fails the build if three no longer registers itself this way.
 */
export function noGlobals() {
  let removed = false;
  return {
    name: 'no-globals',
    transform(code, id) {
      if (!id.includes('node_modules') || !REGISTRATION.test(code)) return null;
      removed = true;
      return { code: code.replace(REGISTRATION, ''), map: null };
    },
    buildEnd(error) {
      if (!error && !removed)
        this.error('three no longer sets window.__THREE__ where this plugin looks for it.');
    },
  };
}
