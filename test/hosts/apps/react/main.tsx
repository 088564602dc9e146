import { StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { App } from './App';
import { Reward } from './manual';
import { Plain } from './manual-tags';

const Page = { '?manual': Reward, '?tags': Plain }[location.search] ?? App;
const page = (
  <StrictMode>
    <Page />
  </StrictMode>
);
const root = document.querySelector('#app')!;

// Hydration waits to be asked for, as it would wait on a slow network, so that the games start before it.
if (root.hasChildNodes()) addEventListener('hydrate', () => hydrateRoot(root, page));
else createRoot(root).render(page);

addEventListener('press', () => import('./manual-dom'));
