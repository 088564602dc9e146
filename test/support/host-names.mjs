/** The public names that the manifest does not hold: those of the classic scripts, the iframe page and the WordPress plugin. */
import { strFromU8, unzipSync } from 'fflate';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createContext, runInContext } from 'node:vm';
import ts from 'typescript';
import { ROOT } from '../../scripts/run.mjs';

const read = (path) => readFileSync(join(ROOT, path), 'utf8');

/** Each classic script is run with just enough of a page for it to load. */
export function globalNames() {
  const scripts = readdirSync(join(ROOT, 'dist')).filter((file) => file.endsWith('.min.js'));
  return scripts.flatMap((file) => {
    const page = createContext({
      HTMLElement: class {},
      CSSStyleSheet: class {},
      document: { createTreeWalker() {} },
      TextEncoder,
      TextDecoder,
      URL,
    });
    runInContext(read(`dist/${file}`), page);
    return Object.keys(page.ParlourGames).map((name) => `global ${file} ParlourGames.${name}`);
  });
}

/** The iframe page's scripts are no modules, so its lists are read from the scope that they run in. */
function inIframePage(expression) {
  const page = createContext({ window: {} });
  for (const script of ['games', 'address']) runInContext(read(`demo/embed/${script}.js`), page);
  return [...new Set(runInContext(expression, page))];
}

export const iframeParameters = () => inIframePage('Object.values(window.GAMES).flatMap(parametersFor)');

/** The arguments of each call that the iframe page's scripts make of this function. */
function argumentsOf(name) {
  const found = [];
  const visit = (node) => {
    if (ts.isCallExpression(node) && node.expression.getText() === name) found.push(node.arguments);
    ts.forEachChild(node, visit);
  };
  for (const file of readdirSync(join(ROOT, 'demo/embed')).filter((file) => file.endsWith('.js')))
    visit(ts.createSourceFile(file, read(`demo/embed/${file}`), ts.ScriptTarget.Latest, true));
  return found;
}

export const iframeCodes = () => [...new Set(argumentsOf('refusal').map(([code]) => code.text))];

/** The fields of a message to the parent, with the value of any that is fixed, and each `type`. */
export function iframeMessages() {
  const [[message]] = argumentsOf('parent.postMessage');
  return [
    ...message.properties.map(({ name, initializer }) =>
      `field ${name.text} ${initializer?.text ?? ''}`.trim(),
    ),
    ...inIframePage('Object.values(window.GAMES).flatMap(({ events }) => events)').map(
      (type) => `type ${type}`,
    ),
  ];
}

/** From the plugin's zip. There may be no PHP here, so its code is read by pattern: one that stops matching loses a name. */
export function wordPressNames() {
  const zipped = unzipSync(readFileSync(join(ROOT, 'dist/parlour-games-wordpress.zip')));
  const file = (name) => strFromU8(zipped[`parlour-games/${name}`]);
  const php = Object.keys(zipped)
    .flatMap((path) => (path.endsWith('.php') ? strFromU8(zipped[path]) : []))
    .join('\n');
  const all = (pattern, text = php) => [...text.matchAll(pattern)].map(([, found]) => found);
  const quotedIn = (pattern, quoted = /'([\w-]+)'/g) => all(quoted, all(pattern).join());
  const keysIn = (pattern) => quotedIn(pattern, /'([\w-]+)' *=>/g);
  const ending = keysIn(/const ENDING += array\(([^]*?)\n\);/g);
  const ofShortcodes = [
    ...ending,
    ...quotedIn(/\$allowed += .*, array\((.*?)\)/g),
    ...keysIn(/\$properties += .*\+ array\((.*?)\)/g),
  ];
  const ofBlocks = [...ending, ...keysIn(/function block_names[^]*?\+ array\((.*?)\)/g)];
  const ofGames = JSON.parse(file('games.json')).flatMap(({ tag, settings, styles }) => {
    const tagged = (pattern) => all(pattern).map((prefix = '') => prefix + tag);
    const withNames = (kind, extras, field) => (owner) =>
      [[], ...extras, ...[...settings, ...styles].map((each) => each[field])].map((name) =>
        [kind, owner, name].flat().join(' '),
      );
    return [
      ...tagged(/add_shortcode\(\s*\$game\['tag'\]/g).flatMap(withNames('shortcode', ofShortcodes, 'name')),
      ...tagged(/register_block_type\(\s*'(.*?)' \. \$game\['tag'\]/g).flatMap(
        withNames('block', ofBlocks, 'key'),
      ),
      ...tagged(/function script_handle[^]*?'(.*?)' \. \$game\['tag'\]/g).map((handle) => `script ${handle}`),
    ];
  });
  return [
    ...Object.keys(zipped)
      .filter((path) => /Plugin Name:/.test(strFromU8(zipped[path])))
      .map((path) => `plugin ${path}`),
    ...all(/Text Domain: (\S+)/g).map((domain) => `text-domain ${domain}`),
    ...all(/wp_register_script\( '(.*?)'/g).map((handle) => `script ${handle}`),
    ...all(/(?:apply_filters|do_action)\( '(.*?)'/g).map((hook) => `hook ${hook}`),
    ...keysIn(/const FILE_STARTS += array\(([^]*?)\n\);/g).map((extension) => `upload .${extension}`),
    ...ofGames,
  ];
}
