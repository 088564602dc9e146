import { installApps } from './setup/hosts/apps.mjs';
import { ensureDebianPackages } from './setup/hosts/debian.mjs';
import { report, suite } from './tally.mjs';

await ensureDebianPackages(['sox']).catch(({ message }) =>
  console.log(`One test will be skipped. ${message}`),
);
await ensureDebianPackages(['libegl1', 'libegl-mesa0', 'libgles2', 'libgl1-mesa-dri']).then(
  () => (process.env.PARLOUR_WEBGL = 'mesa'),
  ({ message }) => console.log(`The 3D tests will be slower. ${message}`),
);
await ensureDebianPackages(['chromium-headless-shell']).catch(({ message }) =>
  console.log(`The tests in Chromium will be slower. ${message}`),
);
// A core is idle while the project's own packages install. If this fails, the host tests try again and say why.
await Promise.all([suite('npm test', 'npm', ['test']), installApps().catch(() => {})]);
await suite('npm run test:hosts', 'npm', ['run', 'test:hosts']);
report();
