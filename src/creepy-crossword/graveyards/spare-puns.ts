/** The puns that are in no graveyard, one a line. */
export const SPARE_PUNS: string = `I SCREAM: Cold treat in a cone, ordered at the top of a ghost’s voice
GHOULASH: Hungarian stew that comes back to haunt you
BOOMERANG: A ghost’s favourite thing to throw, as it also returns from beyond
PEEKABOO: The game that every baby ghost is born good at
TRANSPARENTS: A little ghost’s mum and dad, who can never hide anything
MOANDAY: Start of the week, when ghosts do most of their complaining
LIVING ROOM: The one part of the house where a ghost feels out of place
MIST: “You will be ___,” sobbed the fog as the ghost left town
SPOOKTACLES: What a ghost puts on its nose to read the small print
EERIE: The Great Lake that gives swimmers the creeps
SCAREPLANE: It has two wings, a ghost pilot and very nervous passengers
ROLLER GHOSTER: Fairground ride on which phantoms loop the loop
HIDE AND SHRIEK: Game in which a banshee counts to ten, then finds you loudly
BOOQUET: Bunch of flowers that makes the bride jump
BLOODHOUND: The only dog that Dracula would take for walks
COUNT: What Dracula is, and what he does to sheep when he can’t sleep
QUACKULA: Vampire who rises from the duck pond
SUCKER: A lollipop, or a vampire who believes anything
GIRAFFE: Zoo animal that a vampire calls an all-you-can-eat buffet
REFLECTION: Quiet thought, which a vampire can’t manage even with a mirror
VAMPIRATE: He sails the seven seas with an eyepatch and two pointy teeth
FANG CLUB: What Dracula’s keenest admirers join, for a badge and a bite
SPARE RIBS: What a skeleton orders at a barbecue, in case he loses some
XYLOBONE: Instrument that a skeleton plays by tapping his own chest
SKULLPTURE: A statue by an artist who works with his head
RATTLESNAKE: The reptile that a skeleton is mistaken for when he shivers
ORGANS: Church instruments that a skeleton wishes he still had
X-RAY: A skeleton’s school photo
SKELEVISION: What a bony family watches from the sofa
NUMBSKULL: A silly skeleton who ate his ice cream too fast
SPELLCHECK: What a careful witch runs before she casts anything
CHARM: What a polite witch has lots of, some of it on a bracelet
BREW: A witch’s cup of tea, newts optional
WART: A witch’s beauty spot
WANDER: What a wizard does when he strolls about with his magic stick
ITCH: What a broomstick rider gets when she loses her W
NEWT: Pond creature who keeps one eye on the witch’s recipe
FAMILIAR: How a witch’s cat looks, though you can’t think where you met
HEXERCISE: What keeps a witch fit enough to curse
HANDLE: What a cross witch flies off, at some risk on a broom
BANDAGE: How long a mummy’s pop group has been together
CAIROPRACTOR: Who a mummy sees about a bad back, in Egypt’s capital
SANDALS: Shoes that are mostly desert already
SECRET: What a mummy is good at keeping under wraps
DEAD SEA: Where mummies go for a salty swim
TOMB: “___ it may concern,” begins a letter to a pharaoh’s grave
DATES: What a lonely mummy goes on, or picks from a palm tree
DUNE: “How are you ___?” one sandhill asks another
UNDERDOG: The werewolf in the bottom bunk
FLEA MARKET: Where a werewolf goes for bargains, and comes home itching
HAIRY: Like a narrow escape, and like the werewolf you escaped from
PACK: What wolves do before a trip, and who they go with
BARK: What a werewolf and a tree have in common
FURNITURE: Tables and chairs, after a moulting werewolf has sat on them
RUFF: Frilly collar, or how a werewolf with a sore throat says he feels
HOWL: “___ I get home?” wails a lost werewolf
WATCHDOG: A werewolf who can tell you the time
BRAIN FOOD: What a zombie eats before an exam, and at every other meal
STIFF: Like the competition at a zombie sports day
DEADLINE: When a zombie’s homework is due, or the queue to hand it in
EYE: What a zombie keeps out for you, sometimes on a saucer
PIECES: What a nervous zombie goes to
COMEBACK: What every zombie pop star has made
MOURNING: “Good ___!” says a zombie, dressed in black for breakfast
DEADPAN: How a zombie tells jokes, and what he fries eggs in
FOOT: What a zombie puts down firmly, then walks off without
SCARECROW: Straw fellow who won a prize for being out standing in his field
CORNY: Like a scarecrow’s jokes, and the field he tells them in
BOB: Good name for a boy with his head in a tub of apples
STRAW: The last ___: what a fed-up scarecrow is down to
HAY: How one scarecrow greets another
LIFEGOURD: The pumpkin who watches over the swimming pool
FLIES: What time does, and what a spider has for lunch
HANG OUT: What bats do with their friends
CRICKET: Chirping insect who goes very well with a bat
TICK: Tiny biter that a teacher puts beside a right answer
SHOES: Why a centipede takes all morning to get ready
BOOKWORM: Wriggler who really does devour a good story
BEETLE: Shiny insect who dreams of joining John, Paul, George and Ringo
WATT: “___ did you say?” asks the monster, feeling a bit dim
SOLUTION: What a mad chemist has for every problem, bubbling in a flask
CHARGE: What the doctor gives his monster for free, oddly enough
ATOMS: Tiny things that a scientist can’t trust, as they make up everything
SCREW: What a mad inventor has loose, and so does his robot
CREW: Skeleton ___: the very few who sail a ghost ship
WAVE: How a sea ghost says hello
ARMED: Well ___, like an octopus going into battle
REEL: Spool of film, which proves that the monster is genuine
BIGFOOT: Shy, hairy star whose shoes have to be made specially
SEQUEL: A monster film that has come back from the dead
OGRE: “It’s all ___!” says a swamp giant as the credits roll
GOBLIN: What a greedy little monster is doing to the popcorn
MEDUSA: Star whose hair hisses, and whose audience sits like stone
GRIM: Like the Reaper, and, by the sound of it, his favourite fairy tales
REHEARSE: What undertakers do to practise loading the car again
RIP: What the Reaper’s robe does when it snags on a headstone
CEMETERY: Place in the dead centre of town`;
