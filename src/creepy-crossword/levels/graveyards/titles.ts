import { wrap } from '../../../core/numbers.js';
import { hash } from '../../../core/random.js';

/** For each theme, five moods and four places. The counts share no factor, so every pair comes up before any comes again. */
const WORDS: readonly (readonly [moods: string, places: string])[] = [
  ['Phantom Wailing Spectral Haunted Whispering', 'Heights Hall Passage Green'],
  ['Vampire Crimson Toothy Moonless Dracula’s', 'Castle Tower Pass Vaults'],
  ['Skeleton Bony Clattering Knuckle Marrow', 'Yard Alley Ridge Terrace'],
  ['Broomstick Cackling Bubbling Witching Toadstool', 'Wood Cottage Copse Common'],
  ['Pharaoh’s Bandage Scarab Mummy’s Sphinx', 'Dunes Oasis Valley Tombs'],
  ['Werewolf Shaggy Moonlit Growling Wolfsbane', 'Heath Forest Crag Glen'],
  ['Zombie Lurching Groaning Mouldy Shambling', 'Street Marsh Avenue Park'],
  ['Lantern Scarecrow Toffee Harvest Halloween', 'Field Farm Orchard Lane'],
  ['Spider Scuttling Batty Beetle Creepy-Crawly', 'Cellar Cavern Attic Belfry'],
  ['Lightning Crackling Professor’s Igor’s Test-Tube', 'Laboratory Workshop Turret Peak'],
  ['Pirate Kraken Shipwreck Barnacle Cutlass', 'Bay Reef Lagoon Harbour'],
  ['Monster Popcorn Flickering Creature Late-Night', 'Cinema Studios Drive-In Premiere'],
  ['Scythe Hourglass Undertaker’s Tombstone Sexton’s', 'Acre Gardens Gate Parlour'],
];

/** A title in a theme's own words, for this visit to it. */
export function titleOf(theme: number, visit: number, seed: string): string {
  return WORDS[theme]!.map((list) => list.split(' '))
    .map((words) => words[wrap(hash(seed) + theme + visit, words.length)])
    .join(' ');
}
