/**
 * Three browser engines behind one small interface, a tab: `goto`, `evaluate`, `click`, `drag`, `type`, `screenshot`
 * (base64) and `close`. All of its input is real.
 */
import puppeteer from 'puppeteer-core';
import { ensureBrowser, PAGE_FLAGS } from '../../../scripts/setup/browser.mjs';
import { findProgram } from '../../../scripts/setup/programs.mjs';
import { freePort, PATIENCE_MS, scratchFolder, start } from './processes.mjs';

const WINDOW = { width: 900, height: 700 };
/** Software drawing reports its own slowness, and lit's development build announces itself. */
const NO_PROBLEM = /GL Driver Message|^Lit is in dev mode/;

export async function puppeteerTab(options, afterClosing) {
  const browser = await puppeteer.launch({
    defaultViewport: WINDOW,
    timeout: PATIENCE_MS,
    userDataDir: scratchFolder(),
    ...options,
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE_MS);
  return {
    page,
    goto: (address) => page.goto(address),
    evaluate: (work, ...args) => page.evaluate(work, ...args),
    click: ({ x, y }) => page.mouse.click(x, y),
    async drag([first, ...rest]) {
      await page.mouse.move(first.x, first.y);
      await page.mouse.down();
      for (const { x, y } of rest) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    async close() {
      await browser.close();
      await afterClosing?.();
    },
  };
}

/** Its tab also has `problems`: every uncaught error, console error and warning so far. */
export async function chromium() {
  const tab = await puppeteerTab({ executablePath: await ensureBrowser(), args: [...PAGE_FLAGS] });
  const problems = [];
  tab.page.on('pageerror', (error) => problems.push(String(error)));
  tab.page.on('console', (message) => {
    if (['error', 'warn'].includes(message.type()) && !NO_PROBLEM.test(message.text()))
      problems.push(`${message.text()} ${message.location().url}`);
  });
  return { ...tab, problems };
}

export async function virtualScreen() {
  const size = `${WINDOW.width + 200}x${WINDOW.height + 300}x24`;
  const screen = start('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', size]);
  const number = await screen.until(() => /^(\d+)\n/.exec(screen.stdout)?.[1]);
  return { display: `:${number}`, stop: screen.stop };
}

/** A virtual screen, since Firefox and WebKit have no WebGL without one, and a home for what they write. */
async function desktop() {
  const { display, stop } = await virtualScreen();
  const env = { DISPLAY: display, WAYLAND_DISPLAY: '', HOME: scratchFolder(), NO_AT_BRIDGE: '1' };
  return { env: { ...process.env, ...env, DBUS_SESSION_BUS_ADDRESS: 'disabled:' }, stop };
}

export async function firefox() {
  const { env, stop } = await desktop();
  const options = {
    browser: 'firefox',
    executablePath: findProgram('firefox-esr', 'firefox'),
    headless: false,
    env,
    extraPrefsFirefox: { 'webgl.force-enabled': true, 'network.dns.disabled': true },
  };
  return puppeteerTab(options, stop).catch(async (error) => {
    await stop();
    throw error;
  });
}

export async function webkit() {
  const { env, stop } = await desktop();
  const port = await freePort();
  const driver = start('WebKitWebDriver', ['--host=127.0.0.1', `--port=${port}`], { env });
  const close = () => driver.stop().then(stop);

  let address = `http://127.0.0.1:${port}`;
  async function send(path, body) {
    const request = body && { method: 'POST', body: JSON.stringify(body) };
    const response = await fetch(address + path, { ...request, signal: AbortSignal.timeout(PATIENCE_MS) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit refused ${path}: ${value.error}, ${value.message}`);
    return value;
  }
  try {
    await driver.until(() => send('/status').catch(() => false));
    address += `/session/${(await send('/session', { capabilities: {} })).sessionId}`;
    // The window includes its toolbar.
    await send('/window/rect', { x: 0, y: 0, width: WINDOW.width, height: WINDOW.height + 40 });
  } catch (error) {
    await close();
    throw error;
  }

  const act = (type, actions) => send('/actions', { actions: [{ type, id: type, actions }] });
  const move = ({ x, y }) => ({ type: 'pointerMove', duration: 0, x: Math.round(x), y: Math.round(y) });
  const drag = ([first, ...rest]) =>
    act('pointer', [
      move(first),
      { type: 'pointerDown', button: 0 },
      ...rest.map(move),
      { type: 'pointerUp', button: 0 },
    ]);
  return {
    goto: (url) => send('/url', { url }),
    evaluate: (work, ...args) => send('/execute/sync', { script: `return (${work})(...arguments)`, args }),
    click: (point) => drag([point]),
    drag,
    type: (text) =>
      act(
        'key',
        [...text].flatMap((value) => ['keyDown', 'keyUp'].map((type) => ({ type, value }))),
      ),
    screenshot: () => send('/screenshot'),
    close,
  };
}
