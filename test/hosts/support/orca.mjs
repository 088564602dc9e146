/* global document, window */
/** Orca and Chromium on a desktop of their own. Keys go in through X, and speech is read from Orca's log. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHROMIUM_FLAGS, ensureBrowser } from '../../../scripts/setup/browser.mjs';
import { puppeteerTab, virtualScreen } from './browsers.mjs';
import { scratchFolder, start, succeed, until } from './processes.mjs';

/** Orca echoes no key and reads no page unasked, so what it says is the game's doing. The rest is as it comes. */
const SETTINGS = {
  profile: ['Default', 'default'],
  enableKeyEcho: false,
  sayAllOnLoad: false,
  pageSummaryOnLoad: false,
  enableSound: false,
  enableBraille: false,
};
const FILES = {
  'user-settings.conf': JSON.stringify({
    general: SETTINGS,
    profiles: { default: SETTINGS },
    pronunciations: {},
    keybindings: {},
  }),
  // The log is otherwise written in blocks.
  'orca-customizations.py': 'import orca.debug\norca.debug.debugFile.reconfigure(line_buffering=True)\n',
};
const XDG_FOLDERS = ['CONFIG_HOME', 'DATA_HOME', 'CACHE_HOME', 'STATE_HOME', 'RUNTIME_DIR'];
/** The text, and then the voice. */
const SPEECH = /SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)? ?(?:\{.*|None)?$/gm;
const ALL_SAID = 'LIVE REGIONS: messages in queue: 0';
const MARK = 'Bookmark';
const POLL_MS = 10;

function environment(home) {
  return {
    ...Object.fromEntries(XDG_FOLDERS.map((name) => [`XDG_${name}`, home])),
    HOME: home,
    // Orca needs Debian's own Python.
    PATH: `/usr/bin:${process.env.PATH}`,
    LC_ALL: 'C.UTF-8',
    LANGUAGE: 'en',
    WAYLAND_DISPLAY: '',
    DBUS_SESSION_BUS_ADDRESS: `unix:path=${join(home, 'session')}`,
    AT_SPI_BUS_ADDRESS: undefined,
    NO_AT_BRIDGE: undefined,
    ACCESSIBILITY_ENABLED: '1',
    GSETTINGS_BACKEND: 'memory',
    // With no synthesiser to start, Orca still logs each thing that it would say.
    SPEECHD_ADDRESS: `unix_socket:${join(home, 'speech')}`,
    SPEECHD_CMD: '/bin/false',
  };
}

/** Runs in the page: counts the keys that are let go, and adds a live region for the marks. */
function prepare() {
  window.keysUp = 0;
  window.addEventListener('keyup', () => window.keysUp++, { capture: true });
  const region = '<div id="mark" aria-live="polite" style="position: fixed; top: 0; opacity: 0"></div>';
  document.body.insertAdjacentHTML('beforeend', region);
}

async function sayLast(textContent) {
  for (let frames = 0; frames < 2; frames++) await new Promise(window.requestAnimationFrame);
  document
    .querySelector('#mark')
    .replaceChildren(Object.assign(document.createElement('p'), { textContent }));
}

/** Starts all but the browser, adding each program to `programs`. */
async function startDesktop(env, log, programs) {
  const run = (command, ...args) => programs[programs.push(start(command, args, { env })) - 1];
  mkdirSync(join(env.HOME, 'orca'));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(env.HOME, 'orca', name), text);
  writeFileSync(log, '');

  const screen = await virtualScreen();
  programs.push(screen);
  env.DISPLAY = screen.display;
  // The session's bus starts the accessibility bus, in its own process group.
  const address = `--address=${env.DBUS_SESSION_BUS_ADDRESS}`;
  await run('dbus-daemon', '--session', '--nofork', '--print-address', address).until((output) =>
    output.includes('guid='),
  );
  run('openbox');
  await run('orca', `--debug-file=${log}`).until(() => readFileSync(log).includes('Screen reader on'));
}

/** A tab with `visit`, `press` and `listen`. The last two give what Orca has said, one text for each utterance. */
export async function orca() {
  const env = environment(scratchFolder());
  const log = join(env.HOME, 'orca.log');
  const programs = [];
  const stop = async () => {
    while (programs.length > 0) await programs.pop().stop();
  };
  let tab;
  try {
    await startDesktop(env, log, programs);
    const args = [...CHROMIUM_FLAGS, '--force-renderer-accessibility'];
    const executablePath = await ensureBrowser();
    tab = await puppeteerTab(
      { executablePath, args, headless: false, env: { ...process.env, ...env } },
      stop,
    );
  } catch (error) {
    await stop();
    throw error;
  }

  let [bytesRead, marks, keys] = [0, 0, 0];
  const unread = () => readFileSync(log).subarray(bytesRead);

  /** Orca speaks in order, so once it has said a mark that the page makes, it has said all that came before. */
  async function listenToMark() {
    const mark = `${MARK} ${++marks}`;
    await tab.evaluate(sayLast, mark);
    const upToMark = () => {
      const bytes = unread();
      const [at, end] = [bytes.indexOf(`SPEECH OUTPUT: '${mark}`), bytes.lastIndexOf(ALL_SAID)];
      return at >= 0 && end > at && bytes.subarray(0, end);
    };
    const bytes = await until(`Orca to say "${mark}"`, upToMark, POLL_MS);
    bytesRead += bytes.length;
    return [...String(bytes).matchAll(SPEECH)]
      .map(([, text]) => text.trim())
      .filter((text) => text && !text.startsWith(MARK));
  }

  /** Goes on until something that matches `awaited` has been said, if that is given. */
  async function listen(awaited = /^/) {
    const said = [];
    const heard = async () => (said.push(...(await listenToMark())), said.join(' ').match(awaited));
    await until(`Orca to say ${awaited}`, heard, POLL_MS).catch((error) => {
      throw new Error(`${error.message} It said: ${said.join(' | ')}`);
    });
    return said;
  }

  return {
    ...tab,
    listen,
    /** Opens a page, and waits for Orca to have taken it in. */
    async visit(address) {
      await tab.goto(address);
      await tab.page.bringToFront();
      await tab.evaluate(prepare);
      // Marks are lost until then.
      const first = `${MARK} ${++marks}`;
      await until('Orca to follow the page', async () => {
        await tab.evaluate(sayLast, `${first} at ${Date.now()}`);
        return unread().includes(`SPEECH OUTPUT: '${first}`);
      });
      keys = 0;
    },
    /** The key is named as X names it, such as `shift+Tab`. Orca keeps some from a page that it is only reading. */
    async press(key, awaited) {
      keys += key.split('+').length;
      await succeed('xdotool', ['key', key], { env });
      const arrived = () => tab.evaluate((keys) => window.keysUp >= keys, keys);
      await until(`the page to get ${key}`, arrived, POLL_MS);
      return listen(awaited);
    },
  };
}
