import { TheBlack, WhitneyBox } from 'parlour-games/react';

export const mistakes = [
  <TheBlack level="three" />, // wrong
  <TheBlack storage="cloud" />, // wrong
  <TheBlack onGameWin={(event) => event.detail.sphere} />, // wrong
  <WhitneyBox onGameNote={(event) => event.detail.sphere} />,
  <TheBlack onGameStart={({ target }) => target.state?.turns} />, // wrong
  <TheBlack onGameStart={({ target }) => target.state?.par} />,
  <the-black level="three" />, // wrong
  <the-black last-level="nine" />, // wrong
  <the-black last-level={9} strings='{"reset": "Afresh"}' />,
];
