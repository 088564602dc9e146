import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import { memoryStore, openTab, PLAIN } from '../../support/engine.js';
import { forAll, mutations } from '../../support/properties.js';
import { pageName } from '../../../src/core/storage/keys.js';
import { theBlack } from '../../../src/the-black/game.js';
import { levelsFor } from '../../../src/the-black/levels/levels.js';
import { whitneyBox } from '../../../src/whitney-box/game.js';
import { levelsFor as boxLevels } from '../../../src/whitney-box/levels/levels.js';

const tiles = (...rest) => openTab(theBlack, levelsFor(PLAIN, null), ...rest);
const press = ({ engine }, tile = 0) => engine.dispatch({ type: 'press', tile });
const nameOf = (address, canonical) =>
  pageName(new URL(address, 'https://example.org'), canonical && new URL(canonical, 'https://example.org'));

describe('a page’s name', () => {
  it('is one for all the ways to reach a page', () => {
    const ways = [
      '/',
      '/index.html',
      '/index.php',
      '?utm_source=a&utm_medium=b',
      '/?fbclid=1',
      '?gclid=1#top',
    ];
    const more = ['#recording=wb1-a', '#comments', '#/', '#!', '?'];
    expect([...new Set([...ways, ...more].map((way) => nameOf(`/post${way}`)))]).to.eql(['/post']);
    expect(nameOf('/?b=2&a=1&utm_id=3')).to.equal(nameOf('/index.php?a=1&b=2'));
    expect(nameOf('/#/a/?utm_source=x')).to.equal(nameOf('/#!/a'));
  });

  it('differs between pages that differ only in a parameter or a route', () => {
    const pages = [
      '/',
      '/?p=7',
      '/?p=8',
      '/#/a',
      '/#/b',
      '/#/a?id=1',
      '/#/a?id=2',
      '/?p=7#/a',
      '/a',
      '/reindex.html',
    ];
    expect(new Set(pages.map((page) => nameOf(page))).size).to.equal(pages.length);
  });

  it('is the canonical link’s, with any route', () => {
    expect(nameOf('/amp/post?replytocom=3', 'https://www.example.com/post/')).to.equal('/post');
    expect(nameOf('/#/a', '/')).to.not.equal(nameOf('/#/b', '/'));
  });
});

describe('stored progress', () => {
  it('is kept apart by page, first and last level, size and seed', () => {
    const first = tiles();
    press(first);
    for (const other of [{ owner: '/other' }, { level: 2 }, { lastLevel: 3 }, { gridSize: 4 }, { seed: 'x' }])
      expect(tiles(first.store, other).engine.round.moves, JSON.stringify(other)).to.equal(0);
  });

  it('stays on screen when the page empties its storage, and is not brought back by leaving', () => {
    const tab = tiles();
    press(tab);
    tab.store.texts.clear();
    tab.clock.now += 1000;
    tab.engine.setVisible(false);
    expect([tab.engine.round.moves, tab.store.size]).to.eql([1, 0]);
    press(tab);
    expect(tiles(tab.store).engine.round.moves).to.equal(2);
  });

  it('joins what began at a level to which an app then binds its own, and loses neither', () => {
    const store = memoryStore();
    const later = tiles(store, { level: 2 });
    later.engine.visit(4);
    press(later);
    const first = tiles(store);
    press(first);
    first.engine.visit(2);
    first.progress.alias(2);
    for (const level of [1, 2]) {
      const { round, unfinished } = tiles(store, { level }).engine;
      expect([round.level, unfinished.map((each) => each.level).sort()]).to.eql([2, [1, 4]]);
    }
  });

  it('loses only the round that is damaged', () => {
    const first = tiles();
    press(first);
    first.engine.visit(2);
    press(first);
    const [[key, text]] = first.store.texts;
    const damaged = text.replace('"start":"', '"start":"x');
    const tab = tiles(memoryStore({ [key]: damaged }));
    press(tab);
    expect([tab.engine.round.moves, [...tab.store.texts.values()].includes(damaged)]).to.eql([2, true]);
  });

  it('takes moves although the belongings do not fit', () => {
    const open = (store) => openTab(whitneyBox, boxLevels(PLAIN), store);
    const tab = open();
    tab.store.room = 1000;
    tab.engine.keep((belongings) => ({ ...belongings, take: 'x'.repeat(2000) }));
    tab.engine.visit(3);
    expect([tab.unsaved > 0, open(tab.store).engine.round.level]).to.eql([true, 3]);
  });

  it('opens when damaged in any way, and what cannot be read is set aside whole', () => {
    const first = tiles();
    press(first);
    first.engine.visit(2);
    const [[key, text]] = first.store.texts;
    forAll(mutations(text), (damaged) => {
      const tab = tiles(memoryStore({ [key]: damaged }));
      const opened = tab.engine.results.size > 1 || tab.engine.unfinished.length > 0;
      press(tab, 5);
      expect(opened || [...tab.store.texts.values()].includes(damaged)).to.equal(true);
      expect(tiles(tab.store).engine.position).to.eql(tab.engine.position);
    });
  });
});

describe('what version 1 stored', () => {
  const cases = JSON.parse(readFileSync(new URL('../../samples/v1/storage.json', import.meta.url), 'utf8'));
  const named = (name) => cases.find((each) => each.name.startsWith(name));
  const PAGE = { owner: '/plain/page' };

  it('is offered to every page that shared it, until one of them plays on', () => {
    const { storage, state } = named('tiles with results');
    const store = memoryStore(storage);
    const open = (query) => tiles(store, { ...PAGE, owner: `/plain/page?p=${query}` });
    const looked = open(8);
    looked.engine.engage();
    looked.engine.setVisible(false);
    expect([looked.engine.round.level, Object.fromEntries(store.texts)]).to.eql([state.level, storage]);
    press(open(7));
    expect([open(7).engine.round.level, open(8).engine.round.level]).to.eql([state.level, 1]);
  });

  it('is merged from the several addresses of one page', () => {
    const [slash, index] = [
      named('tiles on a path that ends in a slash'),
      named('tiles on a path that ends in index'),
    ];
    const store = memoryStore({ ...slash.storage, ...index.storage });
    const tab = tiles(store, { owner: '/plain/post', level: 6 });
    expect(tab.engine.round.moves).to.equal(Math.max(slash.state.moves, index.state.moves));
    press(tab);
    expect(store.texts.size).to.equal(1);
  });

  it('is left as it was by a store too full for what replaces it', () => {
    const { storage } = named('tiles with results');
    const store = memoryStore(storage);
    store.room = store.size;
    const tab = tiles(store, PAGE);
    for (let count = 0; count < 60; count++) press(tab, 5);
    expect(tab.unsaved).to.be.above(0);
    expect(tiles(store, PAGE).engine.results).to.eql(tab.engine.results);
  });
});
