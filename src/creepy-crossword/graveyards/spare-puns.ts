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
BONELY: How a skeleton feels with no body to talk to
RATTLESNAKE: The reptile that a skeleton is mistaken for when he shivers
ORGANS: Church instruments that a skeleton wishes he still had
X-RAY: A skeleton’s school photo
SKELEVISION: What a bony family watches from the sofa
BONE DRY: How a skeleton ends up after a good rub with a towel
NUMBSKULL: A silly skeleton who ate his ice cream too fast
SCARE SPRAY: What keeps a witch’s hairdo frightful in a high wind
BREW: A witch’s cup of tea, newts optional
WART: A witch’s beauty spot
ITCH: What a broomstick rider gets when she loses her W
NEWT: Pond creature who keeps one eye on the witch’s recipe
FAMILIAR: How a witch’s cat looks, though you can’t think where you met
PURRFECT: Flawless, as a witch’s cat will tell you from your lap
VROOM: The sound of a witch’s stick with an engine fitted
TOAD: A witch’s pet that parks in the wrong place gets ___ away
HANDLE: What a cross witch flies off, at some risk on a broom
WITCHFUL: The kind of thinking done by a hag who hopes for the best
COVEN: Witches’ club that is mostly a cooker
WRAP: The music that a mummy is really into
SPHINX: Stone lion that sounds as if it needs a bath
TOOT: ___ and come in: how to call on a boy king with no doorbell
TIED UP: Why a mummy can’t come to the phone right now
CAIROPRACTOR: Who a mummy sees about a bad back, in Egypt’s capital
GIFT: What a mummy is often mistaken for under the Christmas tree
SECRET: What a mummy is good at keeping under wraps
TOMB: “___ it may concern,” begins a letter to a pharaoh’s grave
DATES: What a lonely mummy goes on, or picks from a palm tree
LOOSE ENDS: What a mummy detective ties up, in the case and on himself
GAUZE: “Here ___ nothing!” says a mummy, short of bandage
DUNE: “How are you ___?” one sandhill asks another
WAREHOUSE: Big storage shed that sounds as if it turns into a home at full moon
FULL: How the moon feels after a big dinner, to a werewolf’s delight
UNAWARE: A ___ wolf has no idea that he is one
FLEA MARKET: Where a werewolf goes for bargains, and comes home itching
HAIRY: Like a narrow escape, and like the werewolf you escaped from
PACK: What wolves do before a trip, and who they go with
BARK: What a werewolf and a tree have in common
FURNITURE: Tables and chairs, after a moulting werewolf has sat on them
RUFF: How a werewolf says he feels the morning after
MOOR: What a hungry werewolf asks for, out on the heath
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
SEEDY: Like a run-down hotel, or the inside of a pumpkin
STALK: What corn does when it creeps along behind you
PIE: A pumpkin’s circumference divided by its diameter, served with cream
CORNY: Like a scarecrow’s jokes, and the field he tells them in
BOB: Good name for a boy with his head in a tub of apples
STRAW: The last ___: what a fed-up scarecrow is down to
VINE: “I’m ___, thanks,” says a pumpkin, still attached to its stem
HAY: How one scarecrow greets another
LIFEGOURD: The pumpkin who watches over the swimming pool
SPIN: The gym class that spiders are best at
FLIES: What time does, and what a spider has for lunch
HANG OUT: What bats do with their friends
CRICKET: The insect that is most afraid of a bat, and the game too
TICK: Tiny biter that a teacher puts beside a right answer
SHOES: Why a centipede takes all morning to get ready
BOOKWORM: Wriggler who really does devour a good story
THREAD: What a spider loses halfway through telling a story
BEETLE: Six-legged member of a Liverpool pop group
SHOCKING: How the monster found his first morning, and the electricity bill
CURRENT: The fruit that gives a monster’s bun its buzz
WATT: “___ did you say?” asks the monster, feeling a bit dim
OHM: There’s no place like it, says a monster who has stopped resisting
CHARGE: What the doctor gives his monster for free, oddly enough
SPARK: Bright ___: the cleverest pupil in the lightning class
ATOMS: Tiny things that a scientist can’t trust, as they make up everything
HYDE: What Dr Jekyll does while you count to ten
FRANK: Honest and direct, like the first half of a famous doctor
ELEMENT: What a mad chemist is in when he is happiest
PLUG: What the monster gives his new book, and pulls out at bedtime
NERVE: What the doctor had a lot of, in a drawer, to build a monster
CREW: Skeleton ___: the very few who sail a ghost ship
WAVE: How a sea ghost says hello
SAIL: The best time to buy a ghost ship, with half off the canvas
AYE: What a pirate says twice, though he has only one
ARMED: Well ___, like an octopus going into battle
SOLE: The fish that a ghost pirate is left with once his body has gone
BOOTY: A ghost pirate’s treasure, which starts with a fright
SHIVER: What a cold ghost pirate’s timbers do
WHALE: What a sea ghost does when sad, in a very big way
EXTRA: A spare head, or a monster with no lines to say
STARS: What a film has, and what its hero sees when the monster bops him
REEL: “Don’t cry, the monster isn’t ___,” says the projectionist
BIGFOOT: Shy, hairy star whose shoes have to be made specially
SEQUEL: A monster film that has come back from the dead
OGRE: “It’s all ___!” says a swamp giant as the credits roll
GOBLIN: What a greedy little monster is doing to the popcorn
MEDUSA: Star whose hair hisses, and whose audience sits like stone
SCENE: What a monster makes when he is refused a ticket
ROLE: A part in a film, which the monster ate with butter
GRIM: Like the Reaper, and, by the sound of it, his favourite fairy tales
REHEARSE: What undertakers do to practise loading the car again
RIP: What the Reaper’s robe does when it snags on a headstone
SOUL: The music that the Reaper collects
HOOD: The part of town where the Reaper grew up, and hides his face
CEMETERY: Place in the dead centre of town`;
