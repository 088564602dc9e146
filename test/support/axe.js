export const AXE = '<script src="/node_modules/axe-core/axe.min.js"></script>';

/** What axe finds in a page's game, once any dialog has faded in. */
export async function violations({ window, game }) {
  await Promise.all(
    game.shadowRoot
      .querySelector('[role="dialog"]')
      ?.getAnimations()
      .map(({ finished }) => finished) ?? [],
  );
  const { violations } = await window.axe.run(game, { rules: { 'target-size': { enabled: true } } });
  return [...violations].flatMap(({ id, nodes }) => [...nodes].map(({ html }) => `${id}: ${html}`));
}
