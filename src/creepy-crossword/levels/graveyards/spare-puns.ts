/** The puns that are in no graveyard, one a line. Answers in small letters compress better among the clues. */
export const SPARE_PUNS: readonly string[] =
  `i scream: Cold treat in a cone, ordered at the top of a ghost’s voice
ghoulash: Hungarian stew that comes back to haunt you
boomerang: A ghost’s favourite thing to throw, as it also returns from beyond
peekaboo: The game that every baby ghost is born good at
transparents: A little ghost’s mum and dad, who can never hide anything
moanday: Start of the week, when ghosts do most of their complaining
living room: The one part of the house where a ghost feels out of place
mist: “You will be ___,” sobbed the fog as the ghost left town
spooktacles: What a ghost puts on its nose to read the small print
eerie: The Great Lake that gives swimmers the creeps
scareplane: It has two wings, a ghost pilot and very nervous passengers
roller ghoster: Fairground ride on which phantoms loop the loop
hide and shriek: Game in which a banshee counts to ten, then finds you loudly
booquet: Bunch of flowers that makes the bride jump
bloodhound: The only dog that Dracula would take for walks
count: What Dracula is, and what he does to sheep when he can’t sleep
quackula: Vampire who rises from the duck pond
sucker: A lollipop, or a vampire who believes anything
giraffe: Zoo animal that a vampire calls an all-you-can-eat buffet
reflection: Quiet thought, which a vampire can’t manage even with a mirror
vampirate: He sails the seven seas with an eyepatch and two pointy teeth
fang club: What Dracula’s keenest admirers join, for a badge and a bite
spare ribs: What a skeleton orders at a barbecue, in case he loses some
xylobone: Instrument that a skeleton plays by tapping his own chest
skullpture: A statue by an artist who works with his head
rattlesnake: The reptile that a skeleton is mistaken for when he shivers
organs: Church instruments that a skeleton wishes he still had
x-ray: A skeleton’s school photo
skelevision: What a bony family watches from the sofa
numbskull: A silly skeleton who ate his ice cream too fast
spellcheck: What a careful witch runs before she casts anything
charm: What a polite witch has lots of, some of it on a bracelet
brew: A witch’s cup of tea, newts optional
wart: A witch’s beauty spot
wander: What a wizard does when he strolls about with his magic stick
itch: What a broomstick rider gets when she loses her W
newt: Pond creature who keeps one eye on the witch’s recipe
familiar: How a witch’s cat looks, though you can’t think where you met
hexercise: What keeps a witch fit enough to curse
handle: What a cross witch flies off, at some risk on a broom
bandage: How long a mummy’s pop group has been together
cairopractor: Who a mummy sees about a bad back, in Egypt’s capital
sandals: Shoes that are mostly desert already
secret: What a mummy is good at keeping under wraps
dead sea: Where mummies go for a salty swim
tomb: “___ it may concern,” begins a letter to a pharaoh’s grave
dates: What a lonely mummy goes on, or picks from a palm tree
dune: “How are you ___?” one sandhill asks another
underdog: The werewolf in the bottom bunk
flea market: Where a werewolf goes for bargains, and comes home itching
hairy: Like a narrow escape, and like the werewolf you escaped from
pack: What wolves do before a trip, and who they go with
bark: What a werewolf and a tree have in common
furniture: Tables and chairs, after a moulting werewolf has sat on them
ruff: Frilly collar, or how a werewolf with a sore throat says he feels
howl: “___ I get home?” wails a lost werewolf
watchdog: A werewolf who can tell you the time
brain food: What a zombie eats before an exam, and at every other meal
stiff: Like the competition at a zombie sports day
deadline: When a zombie’s homework is due, or the queue to hand it in
eye: What a zombie keeps out for you, sometimes on a saucer
pieces: What a nervous zombie goes to
comeback: What every zombie pop star has made
mourning: “Good ___!” says a zombie, dressed in black for breakfast
deadpan: How a zombie tells jokes, and what he fries eggs in
foot: What a zombie puts down firmly, then walks off without
scarecrow: Straw fellow who won a prize for being out standing in his field
corny: Like a scarecrow’s jokes, and the field he tells them in
bob: Good name for a boy with his head in a tub of apples
straw: The last ___: what a fed-up scarecrow is down to
hay: How one scarecrow greets another
lifegourd: The pumpkin who watches over the swimming pool
flies: What time does, and what a spider has for lunch
hang out: What bats do with their friends
cricket: Chirping insect who goes very well with a bat
tick: Tiny biter that a teacher puts beside a right answer
shoes: Why a centipede takes all morning to get ready
bookworm: Wriggler who really does devour a good story
beetle: Shiny insect who dreams of joining John, Paul, George and Ringo
watt: “___ did you say?” asks the monster, feeling a bit dim
solution: What a mad chemist has for every problem, bubbling in a flask
charge: What the doctor gives his monster for free, oddly enough
atoms: Tiny things that a scientist can’t trust, as they make up everything
screw: What a mad inventor has loose, and so does his robot
crew: Skeleton ___: the very few who sail a ghost ship
wave: How a sea ghost says hello
armed: Well ___, like an octopus going into battle
reel: Spool of film, which proves that the monster is genuine
bigfoot: Shy, hairy star whose shoes have to be made specially
sequel: A monster film that has come back from the dead
ogre: “It’s all ___!” says a swamp giant as the credits roll
goblin: What a greedy little monster is doing to the popcorn
medusa: Star whose hair hisses, and whose audience sits like stone
grim: Like the Reaper, and, by the sound of it, his favourite fairy tales
rehearse: What undertakers do to practise loading the car again
rip: What the Reaper’s robe does when it snags on a headstone
cemetery: Place in the dead centre of town`.split('\n');
