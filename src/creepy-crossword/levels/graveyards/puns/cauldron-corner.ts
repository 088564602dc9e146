export const CAULDRON_CORNER_PUNS: string = `
1 ball: A fortune-teller has a ___ at parties, and at work
1 beard: A wizard may not like his at first, but it grows on him
1 brew: A witch’s cup of tea, newts optional
1 broom: Who stands beside the bride at a wedding of cleaning things
1 copycat: Witch’s pet who peeps at your answers in the potions test
1 crumbs: “Oh, ___!” cried Hansel, when the birds ate his trail
1 fortune: What a crystal ball costs, and what it tells
1 future: Why be a fortune-teller? It’s a job with a great ___
1 happy: Six out of seven dwarfs are not this
1 hat trick: Three goals by a wizard, who then pulls out a rabbit
1 home: Hansel and Gretel ate the witch out of house and this
1 hopping: How mad the prince was when the witch made him a frog
1 hopscotch: Playground game for a frog prince in a kilt
1 icing: What a gingerbread roof has on it, even in July
1 itch: What a broomstick rider gets when she loses her W
1 jumper: Woolly top that a witch knits for her frog
1 leap: The kind of year that a frog prince likes best
1 lift: What a kind witch gives you on her broom, or does to a curse
1 lily: The frog prince’s girlfriend, who has a lovely pad
1 mirror: The wicked queen’s adviser, who likes a moment to reflect
1 mop: A witch’s untidy hair, or her ride in wet weather
1 newt: Pond creature who keeps one eye on the witch’s recipe
1 nose: Pinocchio can’t fib in secret, because everybody ___
1 owl: “___ be back!” hoots a wizard’s pet
1 palm: The tree that a fortune-teller reads on holiday
1 point: A witch who has sat on her hat can no longer see this in it
1 pond: Secret agent frog: “The name’s ___, James ___”
1 potty: A bit daft, like a witch who collects cauldrons
1 purrfect
1 sandwitch
1 slipper: Cinderella’s shoe, or Cinderella on a polished floor
1 snap: What a ginger biscuit man will do if he loses his temper
1 spell: A witch’s weather forecast always promises a sunny one
1 spelling
1 spin: Rumpelstiltskin takes his new wheel out for one
1 sweep: Clean ___: when one witch wins every broom race
1 toad
1 toadstool: Where a witch’s warty pet sits at the breakfast bar
1 turn: A witch can make you do it into a side road, or into a frog
1 vroom
1 wart: A witch’s beauty spot
2 brim: A witch’s hat and her cauldron are both full to this
2 broommate
2 catnap: Forty winks for a witch’s pet, or the crime of stealing it
2 charm: What a polite witch has lots of, some of it on a bracelet
2 coldron: A witch’s big pot, after the fire has gone out
2 crystal: How clear a fortune-teller makes herself
2 cursor: A witch who puts hexes on people, and blinks on your screen
2 dough: You need a lot of it to buy a gingerbread house, or to build one
2 fairest: Why Snow White makes the best referee: she is this of them all
2 feline: “How are you ___?” the vet asks a witch’s cat
2 float: Ice-cream drink that a wizard can’t keep on the table
2 frogman: A diver, or a prince whose kiss only half worked
2 ground: To keep a naughty young witch at home, and off her broom
2 handle: What a cross witch flies off, at some risk on a broom
2 hexagon
2 hexams: What young witches sit at the end of term
2 hopera: Grand musical show, sung entirely by enchanted frogs
2 kittens: A panicking witch has these, and so does her cat
2 landing: Top of the stairs, and the best place for a broom to touch down
2 lead: An alchemist turns it into gold, so now he can’t walk the dog
2 let down: How Rapunzel’s hair felt when the prince didn’t turn up
2 medium: A fortune-teller’s dress size
2 ostwitch: Huge bird in a pointy hat, who needs a broom as she can’t fly
2 overswept: Why the witch’s broom was late getting up this morning
2 page: A boy whom a wizard has turned, or a bit of his book he has turned
2 pesto: “Hey ___!” cries a wizard, and green sauce appears
2 puff: An out-of-breath wizard has too little of it left to vanish in
2 saucerer
2 scare spray
2 scratch: Where a witch’s cat starts from when it bakes a cake
2 soar: How brooms fly, and how bottoms feel afterwards
2 spellcheck: What a careful witch runs before she casts anything
2 staff: A wizard’s big stick, or all the people who work for him
2 stew: A worried witch gets in one, and so do her carrots
2 strings: Pinocchio’s wish was granted with none attached
2 tadpole: A very slightly long stick, or a frog prince in his pram
2 toadally: How completely a witch turns you into a warty hopper
2 vanish: Wizard’s spell to disappear, or how a small lorry looks
2 volume: A wizard turns it up when his spell book is too quiet
2 whisker: It beats a witch’s eggs, and grows on her cat
2 wishful: The kind of thinking that a genie does
3 bristle: What a broom will do if you insult it
3 capsize: What a wizard’s boat may do, or what his hatter needs to know
3 croakery: The cups and plates at a frog prince’s palace
3 croakus: Spring flower grown by a witch’s frog
3 cursive: Joined-up writing, ideal for a witch’s nastier spells
3 entrance: A witch’s front door, or what she does to you with a swinging watch
3 familiar: How a witch’s cat looks, though you can’t think where you met
3 foresee: What a crystal-gazer can do, and her class at school, after 4A and 4B
3 haggle: What an old witch does to get a broom cheaper
3 has-bean: What Jack’s magic seed is, now that its glory days are over
3 labracador: A wizard’s dog, who appears when you say the magic word
3 minute: Tiny, like the pet a witch calls “my newt”
3 newtral: Like a witch’s pond pet who won’t take sides
3 pot luck: What you take when you dine from a witch’s cauldron
3 simmer: “___ down!” a witch tells her overexcited cauldron
3 spellbound: How a wizard’s book is held together, and how it leaves its readers
3 unforeseen: The circumstances that closed the fortune-teller’s tent
3 warlock: What a battling wizard puts on his door
`;
