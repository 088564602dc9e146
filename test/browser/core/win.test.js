import { winEveryGame } from '../../support/wins.js';

describe('in 3D', () => winEveryGame({ webgl: true }));
