export const DEAD_MANS_COVE_PUNS: string = `
1 armed: Well ___, like an octopus going into battle
1 arr: A ghost pirate’s favourite letter, as he says it
1 arrgument: What two pirates have when they disagree
1 arrt: A pirate’s favourite lesson, with paints
1 aye: What a pirate says twice, though he has only one under his hat
1 bars: Pirates love gold ones, and end up behind iron ones
1 bell: A sunken ship’s name may ring one
1 bite: A quick snack for a shark, and how it takes it
1 cannon: The pirate ship’s worker who gets fired every day
1 chest
1 compass: It helps a pirate to find north, or to go round in circles
1 crabby: How a monster with pincers feels first thing in the morning
1 crew: Skeleton ___: the very few who sail a ghost ship
1 cross: How a pirate feels when there is no treasure under one
1 deck
1 dock: Where a poorly ghost ship goes for a check-up
1 eel: Slippery biter at the back of a Cockney pirate’s boot
1 fin: The last word in a French shark film, seen sticking out of the sea
1 fishy: Like a mermaid’s excuse, and her bottom half
1 gold: A well-behaved little pirate is as good as it
1 gull: “Is it a buoy or a ___?” ask the sea monster’s aunties
1 hook: A pirate boxer’s best punch
1 hooked
1 iceberg: The lettuce that ghost ships dread
1 locker: Where Davy Jones keeps his PE kit
1 lookout: The pirate up the mast, and what he yells as he drops his telescope
1 mermalade: What a fish-tailed girl spreads on her toast
1 nessie
1 nurse: The shark to see when you feel poorly
1 oar: “Row ___ else!” growls the ghost captain
1 octopuss: Eight-legged sea monster that purrs
1 parrot
1 plank
1 pod: What killer whales have in common with peas
1 poop: The deck that makes young pirates giggle, right under the parrot
1 ring: What a ghost pirate gives his mum, by phone or from his hoard
1 rocks: What a siren’s band does, and where the ships end up
1 sale: Where a ghost ship gets its canvas at half price
1 scales
1 school: Where a young shark goes for lessons, and for lunch
1 sea: A pirate’s true love, and the only letter he gets on his report
1 shellfie: Photo that a mermaid takes of her own face, and a scallop
1 shellfish: Like a giant crab who won’t share
1 ships
1 shore: “Are you ___?” a doubtful ghost pirate asks the beach
1 sink: Where ghost pirates wash up, and what their ship did
1 skate: Fish that a sea monster straps to each foot in winter
1 socktopus: Sea monster who needs four pairs to keep its toes warm
1 sponge: Sea creature that a mermaid has for her birthday cake
1 squid: “Here’s the sick ___ I owe you,” says a shark, paying back £6
1 starfish: The most famous actor in the deep
1 surf: What a sea serpent does on the waves, or on the internet
1 tentacles
1 tiger: The shark that has earned its stripes
1 trunk: Where an elephant pirate keeps his treasure
1 wave: How a sea ghost says hello
1 whale: The sort of time that a ghost crew has inside Moby Dick
2 anchor
2 bass: The fish with the lowest voice in the sirens’ choir
2 beacon: What a lighthouse ghost has with his eggs
2 blubber: What a sad sea monster does, and what keeps it warm
2 charts: Where a hit sea shanty goes, along with the maps
2 claws: The grabbing part of a sentence, according to a giant crab
2 cod: Fish that a sea monster with a blocked nose has caught
2 cruise: Ghost ship holiday that sounds like several lots of sailors
2 cutlass: A pirate’s sword, or a girl who has just been to the barber
2 eighty: The age of an old pirate who cries “Aye, matey!”
2 finish: Like a shark from Helsinki, or what it does to its dinner
2 hatch: What pirate plots and parrot eggs do, or a door in the deck
2 hold: Where a ghost ship puts its cargo, and its phone callers
2 junk: Chinese ship that a sea monster’s mum says is bad food
2 kelp: What a mermaid shouts when tangled in seaweed
2 kipper: The sleepiest fish on the ghost ship
2 kraken
2 krill: “Dressed to ___,” says a whale, off out to dinner
2 limpet: Clingy shellfish that walks like a peg-legged pirate
2 maroon: The colour of a pirate left on a desert island
2 mussels
2 nipper: A monster crab’s small child
2 overboard: Where a pirate goes when he gets carried away on the plank
2 polygon: The shape of the cage when a pirate’s parrot has flown
2 porpoise: A sea monster never sinks you by accident, always on this
2 port: The only place left for a ghost ship, as it isn’t starboard
2 prawn: The smallest piece on a sea monster’s chessboard
2 rowing: What two ghost pirates are doing in a boat, loudly or with oars
2 sub: Underwater boat that a kraken keeps on the bench, or eats as a sandwich
2 triangle: The instrument that keeps vanishing from a Bermuda band
2 tuna: Fish that a mermaid calls when her piano sounds wrong
2 washed up: Like a ghost pirate’s career, his dishes and his ship
2 wreck
3 algebra: A mermaid’s favourite maths, as it starts with seaweed
3 buccaneer
3 conger: Monster eel that leads a long dance round the wreck
3 high seas
3 inkling: A baby squid, or the faint idea that one is near
3 pressure: What a deep-sea monster works best under
3 quay: What unlocks a haunted harbour
3 rigging: How pirates cheat in a rope-climbing contest
3 shallow: Like a vain mermaid, and the rock pool she gazes into
3 spoils: What a pirate grandad does to the children, with his plunder
`;
