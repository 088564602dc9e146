import { winEveryGame } from '../../support/wins.js';

describe('with WebGL off', () => winEveryGame({ webgl: false }));
