export { Outlet } from './outlet.js';
export { cadence, flourish } from './sounds.js';
