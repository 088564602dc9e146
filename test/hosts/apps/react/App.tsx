import { CreepyCrossword, TheBlack, WhitneyBox } from 'parlour-games/react';
import type * as Games from 'parlour-games';
import { useRef, useState } from 'react';
import { puzzleAt } from '../puzzle';

export function App() {
  const [level, setLevel] = useState(3);
  const [mute, setMute] = useState(true);
  const [renders, setRenders] = useState(0);
  const [wins, setWins] = useState<string[]>([]);
  const tiles = useRef<Games.TheBlack>(null);
  const hear = ({ game, level }: Games.GameWinDetail) => setWins((wins) => [...wins, `${game} ${level}`]);

  return (
    <>
      <button id="level" onClick={() => setLevel(level + 1)}>
        Harder
      </button>
      <button id="mute" onClick={() => setMute(!mute)}>
        Sound
      </button>
      <button id="render" onClick={() => setRenders(renders + 1)}>
        {renders}
      </button>
      <button id="reset" onClick={() => tiles.current?.reset()}>
        Again
      </button>
      <output>{wins.join()}</output>
      <TheBlack
        ref={tiles}
        id="tiles"
        className="game"
        style={{ '--game-accent': 'teal' }}
        level={level}
        mute={mute}
        storage="none"
        strings={{ reset: 'Afresh' }}
        onGameWin={(event) => hear(event.detail)}
      />
      <WhitneyBox
        gridSize={12}
        mute={mute}
        storage="none"
        view="flat"
        onGameWin={(event) => hear(event.detail)}
      />
      <CreepyCrossword
        puzzle={puzzleAt(renders)}
        mute={mute}
        storage="none"
        view="flat"
        onGameWin={(event) => hear(event.detail)}
      />
    </>
  );
}
