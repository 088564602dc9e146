<script lang="ts">
  import 'parlour-games';
  import type { GameWinDetail, TheBlack } from 'parlour-games';
  import type {} from 'parlour-games/types/svelte';
  import { puzzleAt } from '../puzzle';

  let level = $state(3);
  let mute = $state(true);
  let renders = $state(0);
  let tiles: TheBlack;
  const wins: string[] = $state([]);
  const hear = ({ game, level }: GameWinDetail) => wins.push(`${game} ${level}`);
</script>

<button id="level" onclick={() => level++}>Harder</button>
<button id="mute" onclick={() => (mute = !mute)}>Sound</button>
<button id="render" onclick={() => renders++}>{renders}</button>
<button id="reset" onclick={() => tiles.reset()}>Again</button>
<output>{wins.join()}</output>
<the-black
  bind:this={tiles}
  {level}
  {mute}
  storage="none"
  strings={{ reset: 'Afresh' }}
  ongame-win={(event) => hear(event.detail)}
></the-black>
<whitney-box grid-size={12} {mute} storage="none" view="flat" ongame-win={(event) => hear(event.detail)}
></whitney-box>
<creepy-crossword
  puzzle={puzzleAt(renders)}
  {mute}
  storage="none"
  view="flat"
  ongame-win={(event) => hear(event.detail)}
></creepy-crossword>
