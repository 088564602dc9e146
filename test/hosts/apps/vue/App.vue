<script setup lang="ts">
import 'parlour-games';
import type { GameWinDetail } from 'parlour-games';
import type {} from 'parlour-games/types/vue';
import { ref, useTemplateRef } from 'vue';
import { puzzleAt } from '../puzzle';

const level = ref(3);
const mute = ref(true);
const renders = ref(0);
const wins = ref<string[]>([]);
const tiles = useTemplateRef<HTMLElementTagNameMap['the-black']>('tiles');
const hear = ({ game, level }: GameWinDetail) => wins.value.push(`${game} ${level}`);
</script>

<template>
  <button id="level" @click="level++">Harder</button>
  <button id="mute" @click="mute = !mute">Sound</button>
  <button id="render" @click="renders++">{{ renders }}</button>
  <button id="reset" @click="tiles?.reset()">Again</button>
  <output>{{ wins.join() }}</output>
  <the-black
    ref="tiles"
    :level
    :mute
    storage="none"
    :strings="{ reset: 'Afresh' }"
    @game-win="hear($event.detail)"
  />
  <whitney-box :grid-size="12" :mute storage="none" view="flat" @game-win="hear($event.detail)" />
  <creepy-crossword
    :puzzle="puzzleAt(renders)"
    :mute
    storage="none"
    view="flat"
    @game-win="hear($event.detail)"
  />
</template>
