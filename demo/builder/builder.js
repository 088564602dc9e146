/** Reads the form into a design, and shows that as a live game and as a snippet. */
import { Colours } from './colours.js';
import { byId, say } from './dom.js';
import { GAMES } from './games.js';
import { logEvents } from './log.js';
import { Options } from './options.js';
import { copySnippet, showSnippet } from './output.js';
import { Preview } from './preview.js';
import { PuzzleField } from './puzzle.js';

/** A half-typed line is often an error, so the preview waits for a pause. */
const TYPING_PAUSE_MS = 400;
const THIS_HOME = new URL('../..', import.meta.url).href;

const form = byId('builder');
const options = new Map(Object.entries(GAMES).map(([tag, game]) => [tag, new Options(game.options)]));
const colours = new Colours(update);
const preview = new Preview(byId('preview'));
const puzzle = new PuzzleField(byId('build'), {
  changed: update,
  arriving: () => choose('creepy-crossword'),
});
let shownTag = null;
let pause = 0;

/** @returns {import('../snippets/parts.js').Design} */
function readDesign() {
  const { name, takesPuzzle } = GAMES[shownTag];
  const { height = null, ...attributes } = options.get(shownTag).read();
  return {
    tag: shownTag,
    name,
    attributes,
    colours: colours.read(),
    height,
    puzzle: takesPuzzle && !attributes.src && !attributes.series ? puzzle.read() : null,
    home: (byId('home').value.trim() || THIS_HOME).replace(/\/?$/, '/'),
  };
}

function showFields(tag) {
  shownTag = tag;
  options.get(tag).showIn(byId('usual-options'), byId('rare-options'));
  colours.offer(GAMES[tag].colours);
  byId('puzzle').hidden = !GAMES[tag].takesPuzzle;
  byId('events').replaceChildren();
}

async function showPreview(design) {
  const error = await preview.show(design);
  say(byId('puzzle-problem'), error && design.puzzle !== null ? error.message : '');
  // A file on the owner's site may be out of this page's reach, and yet play there.
  const warning =
    design.attributes.src || design.attributes.series
      ? 'The preview cannot play your puzzle file, so try it on your own site'
      : 'Visitors would see an error';
  say(byId('snippet-problem'), error ? `${warning}: ${error.message}` : '');
}

function update(event) {
  if (form.elements.game.value !== shownTag) showFields(form.elements.game.value);
  const design = readDesign();
  showSnippet(form.elements.kind.value, design);
  clearTimeout(pause);
  if (event instanceof InputEvent && event.inputType)
    pause = setTimeout(showPreview, TYPING_PAUSE_MS, design);
  else void showPreview(design);
}

function choose(tag) {
  form.elements.game.value = tag;
  update();
}

byId('home').value = THIS_HOME;
form.addEventListener('input', (event) => byId('preview').contains(event.target) || update(event));
form.addEventListener('submit', (event) => event.preventDefault());
byId('copy').addEventListener('click', copySnippet);
for (const link of document.querySelectorAll('[data-build]')) {
  link.addEventListener('click', () => choose(link.dataset.build));
}
logEvents(byId('preview'), byId('events'));
update();
