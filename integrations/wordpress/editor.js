/* global wp */
/** Each game's block in the editor: the game itself as a preview, and its settings in the sidebar. */
(({ games, lang, script }) => {
  const { createElement: h, useEffect, useRef } = wp.element;
  const { InspectorAdvancedControls, InspectorControls, MediaUpload, MediaUploadCheck } = wp.blockEditor;
  const { PanelColorSettings, useBlockProps } = wp.blockEditor;
  const { BaseControl, Button, PanelBody, SelectControl, TextareaControl, TextControl, ToggleControl } =
    wp.components;

  const ICONS = {
    'the-black': 'screenoptions',
    'whitney-box': 'format-audio',
    'creepy-crossword': 'grid-view',
  };
  /** The word list and the file stand in for these. */
  const PUZZLE_SETTINGS = ['puzzle', 'src'];
  const RARE_SETTINGS = ['board', 'recording', 'no-dialog', 'strings', 'storage', 'view'];
  const HEIGHT = {
    key: 'height',
    label: 'Height',
    help: 'Pixels, or a length such as 80vh. Empty suits the game.',
  };
  const ID = {
    key: 'id',
    label: 'ID',
    help: 'Two like games on one page need one each, to keep their progress apart.',
  };
  const WORDS = {
    key: 'words',
    kind: 'lines',
    label: 'Word list',
    help: 'One to a line, such as “broom: Sweeping form of transport”. Empty plays the built-in puzzles.',
  };
  const FILE = {
    key: 'src',
    label: 'Puzzle file',
    help: 'A .puz, .ipuz, .jpz, .xd or CSV file. It wins over the list.',
  };

  /** Text is stored as HTML, since WordPress filters an Author's attributes as HTML and would drop a “<b>” in a clue. */
  const stored = (value) =>
    typeof value === 'string'
      ? value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;') || undefined
      : value;
  const plain = (value) => (typeof value === 'string' ? wp.htmlEntities.decodeEntities(value) : value);

  function control({ key, kind, label, help, choices }, values, set) {
    const common = { key, label, help, value: values[key] ?? '', onChange: (value) => set(key, value) };
    switch (kind) {
      case 'boolean':
        return h(ToggleControl, {
          key,
          label,
          help,
          checked: values[key] === true,
          onChange: (on) => set(key, on || undefined),
        });
      case 'number':
        return h(TextControl, {
          ...common,
          type: 'number',
          onChange: (text) => set(key, text === '' ? undefined : Number(text)),
        });
      case 'choice':
        return h(SelectControl, {
          ...common,
          options: [{ value: '', label: 'Default' }, ...choices.map((value) => ({ value, label: value }))],
        });
      case 'lines':
        return h(TextareaControl, { ...common, rows: 8 });
      default:
        return h(TextControl, common);
    }
  }

  function fileChooser(set) {
    const render = ({ open }) =>
      h(BaseControl, null, h(Button, { variant: 'secondary', onClick: open }, 'Choose or upload a file'));
    return h(MediaUploadCheck, null, h(MediaUpload, { onSelect: ({ url }) => set('src', url), render }));
  }

  function sidebar({ settings, styles }, values, set) {
    const controls = (list) => list.map((each) => control(each, values, set));
    const usual = settings.filter(({ name }) => ![...PUZZLE_SETTINGS, ...RARE_SETTINGS].includes(name));
    const rare = settings.filter(({ name }) => RARE_SETTINGS.includes(name));
    const colorSettings = styles
      .filter(({ kind }) => kind === 'colour')
      .map(({ key, label }) => ({ label, value: values[key], onChange: (value) => set(key, value) }));
    return h(
      InspectorControls,
      null,
      settings.some(({ name }) => name === 'src') &&
        h(PanelBody, { title: 'Your own puzzle' }, controls([WORDS, FILE]), fileChooser(set)),
      h(PanelBody, { title: 'Game' }, controls(usual)),
      h(PanelColorSettings, { title: 'Colours', colorSettings }),
      h(
        PanelBody,
        { title: 'Size and type', initialOpen: false },
        controls([HEIGHT, ...styles.filter(({ kind }) => kind !== 'colour')]),
      ),
      h(PanelBody, { title: 'More settings', initialOpen: false }, controls(rare)),
    );
  }

  /** The editor's canvas may be a frame, with custom elements of its own. */
  function loadGames(page) {
    if (![...page.scripts].some(({ src }) => src === script))
      page.head.append(Object.assign(page.createElement('script'), { src: script }));
  }

  function Preview({ game, values }) {
    const holder = useRef(null);
    useEffect(() => {
      const page = holder.current.ownerDocument;
      loadGames(page);
      const element = holder.current.firstChild ?? page.createElement(game.tag);
      // Inert, so that a click selects the block.
      element.inert = true;
      element.lang = lang;
      const shown = {
        ...values,
        storage: 'none',
        puzzle: values.src || !values.words?.trim() ? undefined : values.words,
      };
      for (const { key, name } of game.settings) {
        if (shown[key] === undefined || shown[key] === false) element.removeAttribute(name);
        else element.setAttribute(name, shown[key]);
      }
      for (const { key } of [HEIGHT, ...game.styles])
        element.style.setProperty(key, String(values[key] ?? '').replace(/^[\d.]+$/, '$&px'));
      if (!element.isConnected) holder.current.append(element);
    });
    return h('div', { ref: holder });
  }

  for (const game of games) {
    wp.blocks.registerBlockType(`parlour-games/${game.tag}`, {
      icon: ICONS[game.tag] ?? 'games',
      edit({ attributes, setAttributes }) {
        const values = Object.fromEntries(
          Object.entries(attributes).map(([key, value]) => [key, plain(value)]),
        );
        const set = (key, value) => setAttributes({ [key]: stored(value) });
        return h(
          'div',
          useBlockProps(),
          sidebar(game, values, set),
          h(InspectorAdvancedControls, null, control(ID, values, set)),
          h(Preview, { game, values }),
        );
      },
      save: () => null,
    });
  }
})(window.parlourGamesEditor);
