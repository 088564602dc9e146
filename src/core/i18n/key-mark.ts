import { hash } from '../random.js';

/** Three characters that stand for a key. One unknown key in 140 or so passes for a known one. */
export const markOf = (key: string): string => (hash(key) % 36 ** 3).toString(36).padStart(3, '0');
