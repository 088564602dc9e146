export const HOWLING_MOOR_PUNS: string = `
1 ash: The ghost of a tree, after the bonfire
1 baa-baa: Who gives a woolly-coated wolf his haircut
1 baad: How big and wicked the wolf is, according to the sheep
1 bark: What a werewolf and a tree have in common
1 beast: “___ wishes,” writes a werewolf at the end of a letter
1 beg: “I ___ your pardon,” says a werewolf, up on his hind legs
1 biscuit: A really cheeky werewolf takes it, bone-shaped if possible
1 blue: Sad, like a werewolf who only changes once in this sort of moon
1 bow: A polite werewolf takes one, and the crowd adds “wow”
1 boxer: The dog that a werewolf turns into when he puts on big gloves
1 chop: The karate move that a little pig is afraid to use on the wolf
1 coat: A werewolf wears one all year, and a painter gives a wall two
1 cubs: Young werewolves, or the club where they earn their badges
1 deer: “Oh ___!” says a stag, on meeting a werewolf
1 fast food
1 fir: The tree that sounds as hairy as a werewolf
1 fur: “So ___, so good,” says a werewolf, halfway through changing
1 furry tale: Bedtime story for werewolves, in which all live hairily ever after
1 hairy: Like a narrow escape, and like the werewolf you escaped from
1 hedgehog: Prickly beast of the night who will not share the bushes
1 howl: “___ I get home?” wails a lost werewolf
1 howliday
1 huff: The sulk that the Big Bad Wolf goes off in, before he puffs
1 log: How a haunted tree gets on to its computer: it must ___ in
1 mud: A bog monster’s name is this, and so is his bath
1 pack: What wolves do before a trip, and who they go with
1 pants: Underwear that a werewolf does after a long run
1 pat: Good name for someone brave enough to stroke a werewolf
1 paws
1 pen: Where sheep hide from the wolf, and what they write for help with
1 pet: What the teacher’s favourite werewolf is, lead and all
1 puffin: Seabird that comes after huffin’, for the Big Bad Wolf
1 puppet: A werewolf’s baby, with strings attached
1 santa claws
1 sit: Werewolves do this to exams, and on command
1 sniff: To read the news, if you are a werewolf at a lamp post
1 tail
1 twit: Silly person, or the first half of an owl’s remark
1 vet: To check a werewolf carefully, or the person who has to
1 walkies: Werewolves keep in touch on their ___-talkies, when out on the lead
1 watchdog: A werewolf who can tell you the time
1 wherewolf
1 wool: A disguised wolf pulls it over your eyes, and his own
2 aware: ___ wolf: a monster who knows exactly what is going on
2 barbercue: Outdoor meal where werewolves line up for a haircut
2 barn: The kind of owl who leaves doors open, having been born in one
2 blow: Bad news for the little pigs, and how the wolf delivered it
2 bog roll: What a marsh monster has for lunch, or keeps beside the loo
2 branch: Where a haunted tree does its banking
2 change
2 crook: A sheep-stealing wolf, or what the shepherd catches him with
2 doghouse: Where a werewolf is when in disgrace, and also when at home
2 dye: “I’ll never go grey!” vows the old werewolf. “I’d rather ___!”
2 flea market: Where a werewolf goes for bargains, and comes home itching
2 furniture: Tables and chairs, after a moulting werewolf has sat on them
2 greyhound: A racing werewolf, once he is old enough to be a grandad
2 hambush: The wolf’s surprise attack on a pig, from behind a shrub
2 heel: “___!” you tell a werewolf, and he chews that bit of your shoe
2 honeymoon: Sweet, sticky thing that just-married werewolves howl at
2 knot: “Is your fur tangled?” “It is ___!” snaps the werewolf, truthfully
2 lambulance: It rushes to a young sheep who has fainted at a wolf
2 litter
2 moor: What Oliver Twist’s ghost asks for on a wild, windy heath
2 poodle: After raining cats and werewolves, it is what you step in
2 ruff: Frilly collar, or how a werewolf with a sore throat says he feels
2 scent: How a werewolf’s letter was posted, and how he tracked it
2 shampoodle: Curly dog that a werewolf washes his hair with
2 shed
2 sheepish: How a wolf looks when caught in a woolly disguise
2 shepherd: The kind of pie that disappoints a werewolf, as there isn’t one in it
2 short cut: Quick way through the woods to the werewolves’ barber
2 silver: The reason that a werewolf is terrified of coming second
2 squeal: To tell on the wolf, as a little pig would
2 stumped: How a haunted tree feels about the woodcutter’s riddle
2 timber: The kind of wolf that lumberjacks are always calling
2 underdog: The werewolf in the bottom bunk
2 wolf down
2 woo: When it rains, a lovesick owl finds it too wet to do this
3 bay: Where werewolves go to the seaside, and what they do at the moon there
3 copse: Small wood that sounds as if it could arrest a werewolf
3 disgruntled: How a little pig feels when the wolf scares the oink out of him
3 dog-eared: Like a well-read book, or a boy just starting to turn werewolf
3 elder: The haunted tree that all the younger ones must respect
3 ewe-turn: What a lady sheep does on seeing a wolf in the road ahead
3 feller: A chap that haunted trees are terrified of
3 geometree: A haunted oak’s best subject, since it has square roots
3 lumber: How a haunted tree walks, and what it fears becoming
3 lunatick: Tiny biter that lives on a werewolf and goes wild at full moon
3 owlgebra: Maths with letters, as taught at night school in a hollow tree
3 pawpaw: Tropical fruit that sounds like half a werewolf’s feet
3 peat: Good name for a boy who lives in a bog
3 phase
3 poplar: Like the haunted tree that has the most friends
3 rambling: Walking on the moor, or a male sheep’s flashy jewellery
3 retriever: The phantom hound who always gets his own back
3 snip: A real bargain at the werewolves’ barber
3 swine: “You rotten ___!” yells the wolf, quite correctly, at the brick house
3 thicket: What you must buy to get into the densest part of the dark wood
3 wallow: What a sad bog monster does in self-pity, and in his bath
3 waxing: How the moon gets bigger, and a werewolf’s legs get smoother
`;
