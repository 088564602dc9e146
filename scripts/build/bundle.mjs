/** Writes one of the builds in rollup.config.mjs, by its place there. Any warning fails it. */
import { rollup } from 'rollup';
import builds from '../../rollup.config.mjs';

const { output, ...input } = builds[process.argv[2]];
const onLog = (level, log, handle) => handle(level === 'warn' ? 'error' : level, log);
await (await rollup({ ...input, onLog })).write(output);
console.log(`Built ${output.file ?? output.dir}.`);
