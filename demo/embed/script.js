/* global refusal */
/** The script of the game that is asked for. */
'use strict';

const scriptRules = { createScriptURL: (name) => `../dist/${name}.min.js` };
const scriptPolicy = window.trustedTypes?.createPolicy('game', scriptRules) ?? scriptRules;

/** Settles when the script has run, or has failed to load. */
function runScript(name) {
  return new Promise((settle) => {
    const script = document.createElement('script');
    script.src = scriptPolicy.createScriptURL(name);
    script.onload = script.onerror = settle;
    document.head.append(script);
  });
}

/** `tag` is one of `GAMES`. An owner may have copied only the script with every game. */
window.defineGame = async (tag) => {
  for (const name of [tag, 'parlour-games']) if (!customElements.get(tag)) await runScript(name);
  if (!customElements.get(tag)) throw refusal('no-script', `The game could not load ../dist/${tag}.min.js.`);
};
