import { Component, computed, CUSTOM_ELEMENTS_SCHEMA, signal } from '@angular/core';
import 'parlour-games';
import type { GameWinDetail } from 'parlour-games';
import { puzzleAt } from '../puzzle';

@Component({
  selector: 'app-games',
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <button id="level" (click)="level.set(level() + 1)">Harder</button>
    <button id="mute" (click)="mute.set(!mute())">Sound</button>
    <button id="render" (click)="renders.set(renders() + 1)">{{ renders() }}</button>
    <button id="reset" (click)="tiles.reset()">Again</button>
    <output>{{ wins().join() }}</output>
    <the-black
      #tiles
      [level]="level()"
      [mute]="mute()"
      storage="none"
      [strings]="{ reset: 'Afresh' }"
      (game-win)="hear($event.detail)"
    />
    <whitney-box
      [gridSize]="12"
      [mute]="mute()"
      storage="none"
      view="flat"
      (game-win)="hear($event.detail)"
    />
    <creepy-crossword
      [puzzle]="puzzle()"
      [mute]="mute()"
      storage="none"
      view="flat"
      (game-win)="hear($event.detail)"
    />
  `,
})
export class App {
  readonly level = signal(3);
  readonly mute = signal(true);
  readonly renders = signal(0);
  readonly wins = signal<string[]>([]);
  readonly puzzle = computed(() => puzzleAt(this.renders()));

  hear({ game, level }: GameWinDetail) {
    this.wins.update((wins) => [...wins, `${game} ${level}`]);
  }
}
