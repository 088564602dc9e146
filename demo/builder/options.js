/** The fields for a game's options, and the attributes that they come to. */
import { make, say } from './dom.js';

const CONTROLS = {
  number: ({ min, max, placeholder = 'Auto' }) => make('input', { type: 'number', min, max, placeholder }),
  text: () => make('input', { type: 'text', autocapitalize: 'off', spellcheck: 'false' }),
  flag: () => make('input', { type: 'checkbox' }),
  choice: ({ choices }) =>
    make('select', {}, ...Object.entries(choices).map(([value, label]) => make('option', { value }, label))),
};

function isWording(json) {
  try {
    const wording = JSON.parse(json);
    return (
      wording.constructor === Object &&
      Object.values(wording).every((each) => typeof (each.other ?? each) === 'string')
    );
  } catch {
    return false;
  }
}

function problemWith({ kind, min, max, json }, { validity, value }) {
  if (kind === 'number' && !validity.valid) return `Give a whole number from ${min} to ${max}.`;
  return json && value.trim() && !isWording(value)
    ? 'This is not a JSON object of texts, so it is left out.'
    : '';
}

function valueOf({ kind, value = true }, control) {
  if (kind === 'flag') return control.checked ? value : '';
  return kind === 'number' && control.value ? control.valueAsNumber : control.value.trim();
}

function field(option, index) {
  const id = `option-${index}`;
  const control = Object.assign(CONTROLS[option.kind](option), { id, name: option.name });
  const problem = make('p', { id: `${id}-problem`, class: 'problem', 'aria-live': 'polite' });
  const hint = make('p', { id: `${id}-hint`, class: 'hint' }, option.hint ?? '');
  let element = make('label', { class: 'flag' }, control, option.label);
  if (option.kind !== 'flag') {
    const isWide = option.wide || option.kind === 'text';
    control.setAttribute('aria-describedby', `${problem.id} ${hint.id}`);
    element = make(
      'div',
      { class: isWide ? 'field wide' : 'field' },
      make('label', { for: id }, option.label),
      control,
      hint,
      problem,
    );
  }
  return { option, control, problem, element };
}

/** One game's fields. They keep what was entered while another game's are on show. */
export class Options {
  #fields;

  constructor(options) {
    this.#fields = options.map(field);
  }

  showIn(usual, folded) {
    const elements = (rare) =>
      this.#fields.filter(({ option }) => Boolean(option.rare) === rare).map(({ element }) => element);
    usual.replaceChildren(...elements(false));
    folded.replaceChildren(...elements(true));
  }

  /** The values that were entered, by name. A bad one is pointed out and left out. */
  read() {
    const values = {};
    for (const { option, control, problem } of this.#fields) {
      const message = problemWith(option, control);
      say(problem, message);
      control.setAttribute('aria-invalid', message !== '');
      const value = valueOf(option, control);
      if (!message && value !== '') values[option.name] = value;
    }
    return values;
  }
}
