import { Component, CUSTOM_ELEMENTS_SCHEMA } from '@angular/core';
import 'parlour-games';

@Component({
  schemas: [CUSTOM_ELEMENTS_SCHEMA],
  template: `
    <the-black #tiles (click)="tiles.level = 'three'" /><!-- wrong -->
    <the-black (game-win)="($event.detail.sphere)" /><!-- wrong -->
    <whitney-box (game-note)="($event.detail.sphere)" />
  `,
})
export class Mistakes {}
