/* global wp */
/** Each game's block in the editor: the game itself as a preview, and its settings in the sidebar. */
(({ games, home, lang }) => {
  const { createElement: h, useEffect, useRef } = wp.element;
  const { InspectorAdvancedControls, InspectorControls, MediaUpload, MediaUploadCheck } = wp.blockEditor;
  const { PanelColorSettings, useBlockProps } = wp.blockEditor;
  const { BaseControl, Button, PanelBody, SelectControl, TextareaControl, TextControl, ToggleControl } =
    wp.components;
  const { __ } = wp.i18n;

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
    label: __('Height', 'parlour-games'),
    help: __('Pixels, or a length such as 80vh. Empty suits the game.', 'parlour-games'),
  };
  const ID = {
    key: 'id',
    label: __('ID', 'parlour-games'),
    help: __('Two like games on one page need one each, to keep their progress apart.', 'parlour-games'),
  };
  const WORDS = {
    key: 'words',
    kind: 'lines',
    label: __('Word list', 'parlour-games'),
    help: __(
      'One to a line, such as “broom: Sweeping form of transport”. Empty plays the built-in puzzles.',
      'parlour-games',
    ),
  };
  const FILE = {
    key: 'src',
    label: __('Puzzle file', 'parlour-games'),
    help: __('A .puz, .ipuz, .jpz, .xd or CSV file. It wins over the list.', 'parlour-games'),
  };
  const ENDING = [
    {
      key: 'ending-heading',
      label: __('Heading', 'parlour-games'),
      help: __(
        'The ending shows once the last level, your own puzzle or the day’s puzzle is won.',
        'parlour-games',
      ),
    },
    { key: 'ending-text', label: __('Message', 'parlour-games') },
    {
      key: 'ending-code',
      label: __('Code', 'parlour-games'),
      help: __('Anyone can read it in the page’s source.', 'parlour-games'),
    },
    {
      key: 'ending-link',
      label: __('Link', 'parlour-games'),
      help: __('An address that starts with https:// or http://. Any other is left out.', 'parlour-games'),
    },
  ];

  /** From 6.7 the editor warns of each control that has not opted into its newer spacing and size. */
  const NO_MARGIN = { __nextHasNoMarginBottom: true };
  const TALL = { __next40pxDefaultSize: true };

  /** Text is stored as HTML, since WordPress filters an Author's attributes as HTML and would drop a “<b>” in a clue. */
  const stored = (value) =>
    typeof value === 'string'
      ? value.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;') || undefined
      : value;
  const plain = (value) => (typeof value === 'string' ? wp.htmlEntities.decodeEntities(value) : value);

  function control({ key, kind, label, help, options }, values, set) {
    const common = {
      ...NO_MARGIN,
      key,
      label,
      help,
      value: values[key] ?? '',
      onChange: (value) => set(key, value),
    };
    switch (kind) {
      case 'boolean':
        return h(ToggleControl, {
          ...NO_MARGIN,
          key,
          label,
          help,
          checked: values[key] === true,
          onChange: (on) => set(key, on || undefined),
        });
      case 'number':
        return h(TextControl, {
          ...common,
          ...TALL,
          type: 'number',
          onChange: (text) => set(key, text === '' ? undefined : Number(text)),
        });
      case 'choice':
        return h(SelectControl, {
          ...common,
          ...TALL,
          options: [{ value: '', label: __('Default', 'parlour-games') }, ...options],
        });
      case 'lines':
        return h(TextareaControl, { ...common, rows: 8 });
      default:
        return h(TextControl, { ...common, ...TALL });
    }
  }

  function fileChooser(set) {
    const render = ({ open }) =>
      h(
        BaseControl,
        NO_MARGIN,
        h(
          Button,
          { ...TALL, variant: 'secondary', onClick: open },
          __('Choose or upload a file', 'parlour-games'),
        ),
      );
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
        h(
          PanelBody,
          { title: __('Your own puzzle', 'parlour-games') },
          controls([WORDS, FILE]),
          fileChooser(set),
        ),
      h(PanelBody, { title: __('Game', 'parlour-games') }, controls(usual)),
      h(PanelColorSettings, { title: __('Colours', 'parlour-games'), colorSettings }),
      h(
        PanelBody,
        { title: __('Size and type', 'parlour-games'), initialOpen: false },
        controls([HEIGHT, ...styles.filter(({ kind }) => kind !== 'colour')]),
      ),
      h(PanelBody, { title: __('Ending', 'parlour-games'), initialOpen: false }, controls(ENDING)),
      h(PanelBody, { title: __('More settings', 'parlour-games'), initialOpen: false }, controls(rare)),
    );
  }

  /** The editor's canvas may be a frame, with custom elements of its own. */
  function loadGame(page, { script }) {
    if (![...page.scripts].some(({ src }) => src === script))
      page.head.append(Object.assign(page.createElement('script'), { src: script }));
  }

  /** Where visitors will find the game, but on the editor's own origin, from which alone it may read files. */
  function postAddress() {
    const { pathname } = new URL(wp.data.select('core/editor')?.getPermalink() || home, home);
    return location.origin + pathname;
  }

  /**
   * The game reads a relative address against its `baseURI`, which here is the editor's, or a `blob:` that nothing can
   * be relative to. A `<base>` would move every other block's addresses too.
   */
  const createGame = (page, tag) =>
    Object.defineProperty(page.createElement(tag), 'baseURI', { get: postAddress });

  function Preview({ game, values }) {
    const holder = useRef(null);
    useEffect(() => {
      const page = holder.current.ownerDocument;
      loadGame(page, game);
      const element = holder.current.firstChild ?? createGame(page, game.tag);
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
