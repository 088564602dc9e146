export { Outlet } from './outlet.js';
export { flourish } from './sounds.js';
