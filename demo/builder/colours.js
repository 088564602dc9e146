/** The two colour wells, and the ready-made pairs that fill them. */
import { byId, make } from './dom.js';

const PALETTES = {
  Baize: { background: '#12382f', accent: '#f0c674' },
  Claret: { background: '#45152a', accent: '#ffb3a1' },
  Harbour: { background: '#122c4a', accent: '#7fd8ff' },
  Paper: { background: '#f6ecd9', accent: '#b23a1e' },
};

export class Colours {
  #wells = { background: byId('background'), accent: byId('accent') };
  #original = {};
  #buttons = new Map();
  #changed;

  constructor(changed) {
    this.#changed = changed;
  }

  /** Offers a game's own colours. Those that the owner chose stay as they are. */
  offer(original) {
    const chosen = Object.keys(this.#original).length > 0 ? this.read() : {};
    this.#original = original;
    this.#fill({ ...original, ...chosen });
    const palettes = Object.entries({ Original: original, ...PALETTES });
    this.#buttons = new Map(palettes.map(([name, palette]) => [this.#button(name, palette), palette]));
    byId('palettes').replaceChildren(...this.#buttons.keys());
  }

  /** The colours that differ from the game's own. It also marks the pair in use. */
  read() {
    const values = Object.entries(this.#wells).map(([name, well]) => [name, well.value]);
    for (const [button, palette] of this.#buttons) {
      button.setAttribute(
        'aria-pressed',
        values.every(([name, value]) => palette[name] === value),
      );
    }
    return Object.fromEntries(values.filter(([name, value]) => value !== this.#original[name]));
  }

  #fill(palette) {
    for (const [name, well] of Object.entries(this.#wells)) well.value = palette[name];
  }

  #button(name, palette) {
    const button = make('button', { type: 'button' }, make('span', { class: 'swatch' }), name);
    for (const [role, colour] of Object.entries(palette)) button.style.setProperty(`--${role}`, colour);
    button.addEventListener('click', () => {
      this.#fill(palette);
      this.#changed();
    });
    return button;
  }
}
