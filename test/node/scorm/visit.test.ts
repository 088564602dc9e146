import { afterEach, beforeEach, describe, it, mock } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { forAll } from '../../support/properties.js';
import { moodleLike, tilesGame } from '../../support/scorm.js';
import { FIRST_RETRY_MS, LAST_RETRY_MS, WORK_DELAY_MS } from '../../../integrations/scorm/committer.js';
import { connect, findApi } from '../../../integrations/scorm/lms.js';
import { NOTICES } from '../../../integrations/scorm/notice-texts.js';
import { SCORE, STATUS, SUSPEND_DATA, visitOf } from '../../../integrations/scorm/report.js';
import { Visit } from '../../../integrations/scorm/visit.js';
import { LANGUAGES } from '../../../src/the-black/locales/index.js';

const wait = (milliseconds = 0) => mock.timers.tick(milliseconds);

/** Launches two levels of tiles. */
function launch(held = {}, api = moodleLike(held)) {
  const page = { now: 0, offline: false, notice: undefined };
  const game = tilesGame({ lastLevel: 2 });
  const visit = new Visit(connect(api), {
    now: () => page.now,
    cutOff: () => page.offline,
    show: (notice) => (page.notice = notice),
  });
  visit.setVisible(true);
  visit.begin(game);
  game.changed = () => visit.changed();
  wait();
  const finish = () => (game.solve(), game.next(), game.solve(), wait());
  return { api, page, game, visit, finish, grade: () => [api.server[STATUS], api.server[SCORE]] };
}

describe('finding the LMS', () => {
  const API = moodleLike();
  const top = (more = {}) => {
    const frame = { opener: null, ...more };
    return Object.assign(frame, { parent: frame });
  };
  const inside = (parent, more = {}) => ({ parent, opener: null, ...more });
  const foreign = (frame) => Object.defineProperty(frame, 'API', { get: () => expect.fail('SecurityError') });

  it("takes the nearest API, past another origin's frame and a global that only shares its name", () => {
    const player = inside(top({ API: moodleLike() }), { API });
    expect(findApi(inside(foreign(inside(inside(player, { API: {} })))))).to.equal(API);
  });

  it('looks round the window that opened the top one, and the one that opened that', () => {
    expect(findApi(inside(top({ opener: top({ opener: inside(top({ API })) }) })))).to.equal(API);
  });

  it('gives up on windows that opened each other', () => {
    const first = top();
    first.opener = foreign(top({ opener: first }));
    expect(findApi(first)).to.equal(undefined);
  });

  it('takes a refusal or an exception for no LMS, and the boolean true for yes', () => {
    const answers = [() => 'false', () => expect.fail('gone'), () => true];
    expect(answers.map((LMSInitialize) => !!connect({ ...API, LMSInitialize }))).to.eql([false, false, true]);
  });
});

describe('a visit', () => {
  beforeEach(() => mock.timers.enable({ apis: ['setTimeout'] }));
  afterEach(() => mock.timers.reset());

  it('is incomplete with no score at launch, has part marks on the way, and is completed at the end', () => {
    const { game, grade, api } = launch();
    expect([grade(), api.server['cmi.core.exit']]).to.eql([['incomplete', undefined], 'suspend']);
    game.solve();
    wait();
    expect(grade()).to.eql(['incomplete', '50']);
    game.next();
    game.solve();
    wait();
    expect(grade()).to.eql(['completed', '100']);
  });

  it('passes at the pass mark and fails below it, but only once it is finished', () => {
    const grades = [75, 75.01].map((passMark) => {
      const { game, grade, finish } = launch({ 'cmi.launch_data': `pass-mark=${passMark}` });
      game.play({ type: 'hint' });
      wait(WORK_DELAY_MS);
      const before = grade();
      finish();
      return [...before, ...grade()];
    });
    expect(grades).to.eql([
      ['incomplete', '0', 'passed', '75'],
      ['incomplete', '0', 'failed', '75'],
    ]);
  });

  it("obeys an LMS's own mastery score, and holds back a part mark that it would fail", () => {
    const { game, grade, finish } = launch({
      'cmi.launch_data': 'pass-mark=10',
      'cmi.student_data.mastery_score': '80',
    });
    game.play({ type: 'hint' });
    game.solve();
    wait();
    expect(grade()).to.eql(['incomplete', undefined]);
    finish();
    expect(grade()).to.eql(['failed', '75']);
  });

  it('never lowers the mark or the status that the LMS holds, even with the work lost', () => {
    const statuses = fc.constantFrom('failed', 'completed', 'passed');
    forAll(fc.integer({ min: 0, max: 100 }), statuses, (mark, status) => {
      const { game, visit, grade } = launch({
        [SCORE]: String(mark),
        [STATUS]: status,
        [SUSPEND_DATA]: 'junk',
      });
      game.solve();
      visit.end();
      expect(grade()).to.eql([status, String(Math.max(mark, 50))]);
    });
  });

  it('changes no mark and no work in a review, a preview or for no credit, and says so', () => {
    const held = { [SCORE]: '10', [STATUS]: 'failed', [SUSPEND_DATA]: 'kept' };
    for (const mode of [
      { 'cmi.core.lesson_mode': 'review' },
      { 'cmi.core.lesson_mode': 'browse' },
      { 'cmi.core.credit': 'no-credit' },
    ]) {
      const { api, page, visit, finish } = launch({ ...held, ...mode });
      finish();
      visit.end();
      expect(api.server).to.include(held);
      expect([page.notice, launch(mode).grade()]).to.eql(['noCredit', ['browsed', undefined]]);
    }
  });

  it('leaves the work alone, and is not left to be completed, if the game never opens', () => {
    const api = moodleLike({ [SUSPEND_DATA]: 'kept' });
    new Visit(connect(api), { now: () => 0, cutOff: () => false, show() {} }).end();
    expect(api.server).to.include({ [SUSPEND_DATA]: 'kept', [STATUS]: 'incomplete' });
  });

  it('shares one commit among a run of moves, makes it early if the page is hidden, and none at rest', () => {
    const { api, game, visit } = launch();
    game.press(0, 1, 2);
    wait(WORK_DELAY_MS - 1);
    game.press(3);
    expect(api.commits).to.equal(1);
    wait(1);
    expect(api.commits).to.equal(2);
    game.press(4);
    visit.setVisible(false);
    expect(launch(api.server).game.state.moves).to.equal(5);
    wait(LAST_RETRY_MS);
    expect(api.commits).to.equal(3);
  });

  it("counts the time that the page is seen, in the standard's form", () => {
    const { api, page, visit } = launch();
    for (const visible of [false, true, false]) {
      page.now += 1_831_000;
      visit.setVisible(visible);
    }
    visit.end();
    expect(api.server['cmi.core.session_time']).to.equal('01:01:02');
    expect(visitOf(1e12)['cmi.core.session_time']).to.equal('9999:59:59');
  });

  it('finishes once, and says nothing after that', () => {
    const { api, game, visit } = launch();
    game.press(0);
    visit.end();
    visit.end();
    game.solve();
    wait(LAST_RETRY_MS);
    expect([api.finishes, api.commits]).to.eql([1, 2]);
  });

  it('gets a lost mark through to an LMS that takes it as sent, and warns until it has', () => {
    const { api, page, grade, finish } = launch();
    api.failing = true;
    finish();
    for (let tries = 0; tries < 8; tries++) wait(LAST_RETRY_MS);
    expect([page.notice, grade()]).to.eql(['unsaved', ['incomplete', undefined]]);
    api.failing = false;
    wait(LAST_RETRY_MS);
    expect([page.notice, grade()]).to.eql([undefined, ['completed', '100']]);
    expect(launch(api.server).game.state).to.include({ level: 2, won: true });
  });

  it('gets it through at the close, if no retry came first', () => {
    const { api, visit, grade, finish } = launch();
    api.failing = true;
    finish();
    api.failing = false;
    visit.end();
    expect(grade()).to.eql(['completed', '100']);
  });

  it('trusts no commit while the browser is offline', () => {
    const { api, page, grade, finish } = launch();
    page.offline = true;
    finish();
    expect([page.notice, api.commits]).to.eql(['unsaved', 1]);
    page.offline = false;
    wait(FIRST_RETRY_MS);
    expect([page.notice, grade()]).to.eql([undefined, ['completed', '100']]);
  });

  it('warns if the LMS refuses the work, but not if it only lacks an optional element', () => {
    const notices = [SUSPEND_DATA, 'cmi.core.score.max'].map((refused) => {
      const api = moodleLike();
      const { LMSSetValue } = api;
      api.LMSSetValue = (name, value) => (name === refused ? 'false' : LMSSetValue(name, value));
      const { page, finish } = launch({}, api);
      finish();
      return page.notice;
    });
    expect(notices).to.eql(['unsaved', undefined]);
  });

  it("has its notices in each of the games' languages", () => {
    expect(NOTICES).to.have.keys('en', ...Object.keys(LANGUAGES));
  });
});
