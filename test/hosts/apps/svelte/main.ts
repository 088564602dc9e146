import { mount } from 'svelte';
import App from './App.svelte';
import Manual from './Manual.svelte';

mount(location.search === '?manual' ? Manual : App, { target: document.querySelector('#app')! });
