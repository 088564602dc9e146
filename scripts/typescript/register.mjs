/** Lets Node import `src` with no build: pass this to `node --import`, or import it before an `import()` of the source. */
import { register } from 'node:module';

process.setSourceMapsEnabled(true);
register('./hooks.mjs', import.meta.url);
