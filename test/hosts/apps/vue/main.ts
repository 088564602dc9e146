import { createApp } from 'vue';
import App from './App.vue';
import Manual from './Manual.vue';

createApp(location.search === '?manual' ? Manual : App).mount('#app');
