/** The owner's ending, made of an address's plain text. */
'use strict';

function holding(tag, content) {
  const element = document.createElement(tag);
  element.dir = 'auto';
  element.append(content);
  return element;
}

/** In a tab of its own the page speaks for this site, so a stranger's address must not lead from it to another. */
function linkTo(address) {
  const { origin, host, pathname, search, hash } = new URL(address);
  const text = host + `${pathname}${search}${hash}`.replace(/^\/$/, '');
  if (parent === window && origin !== location.origin) return holding('span', text);
  // A campaign's tags can run to several lines, and tell the player nothing.
  const short = text.replace(/\/?[?&]utm_.*/, '');
  return Object.assign(holding('a', short), { href: address, target: '_blank', rel: 'noopener noreferrer' });
}

window.endingOf = ({ heading, text, code, link }) => {
  const ending = Object.assign(document.createElement('div'), { slot: 'ending', hidden: true });
  if (heading) ending.append(holding('h3', heading));
  if (text) ending.append(holding('p', text));
  if (code) ending.append(holding('p', holding('code', code)));
  if (link) ending.append(holding('p', linkTo(link)));
  return ending;
};
