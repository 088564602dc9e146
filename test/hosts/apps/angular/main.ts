import { createApplication } from '@angular/platform-browser';
import { App } from './app';
import { Reward } from './manual';

const application = await createApplication();
if (location.search === '?manual') application.bootstrap(Reward, '#app');
else application.bootstrap(App, '#app');
