// Shows, under each game, the last event that the page heard from it.
for (const type of ['game-start', 'game-move', 'game-win', 'game-mute', 'game-error']) {
  document.addEventListener(type, ({ target, detail }) => {
    target.parentElement.querySelector('samp').textContent = `${type} ${JSON.stringify(detail)}`;
  });
}
