export const MIDNIGHT_MATINEE_PUNS: string = `
1 ahead: Where the Headless Horseman longs to get in a race, and what he needs
1 bananas: What King Kong goes when he is cross, and eats to calm down
1 bogeyman: Night-time monster who really should use a hanky
1 butt: “No ifs,” said the troll, so the billy goat gave him one of these
1 clouds: Where a daydreaming giant has his head, like every other giant
1 crush: A lovestruck giant has one on you, so mind his hugs
1 dinomite: What a T. rex uses to blow up rocks
1 dinosnore: Prehistoric rumble from the next bedroom
1 dragon
1 face: What the Headless Horseman can’t do to his fears
1 fans: They adore a yeti film star, and whirl round to keep him cool
1 fee: What a giant charges, before the fi, fo and fum
1 fired: What happened to the dragon who sneezed at work, and to his desk
1 flat: Any home in town, once Godzilla has sat on it
1 flop: What a bad film does, and so does the Blob off a diving board
1 full: Why the alien couldn’t get a room on the big, round Moon
1 goblin: What a greedy little monster is doing to the popcorn
1 goodzilla
1 heads: The Hydra’s call whenever a coin is tossed
1 horns: Why a triceratops is so noisy in a traffic jam
1 ice: What a shy yeti has to break at parties, and at bath time
1 invisible
1 jam: What Godzilla spreads on his toast at rush hour
1 jaws
1 king pong
1 knights: Dragons sleep all day because they work these
1 launch: An alien’s midday meal, served after a countdown
1 make-up: What two monsters do after a quarrel, with lipstick and powder
1 moovie: “Attack of the Fifty-Foot Cow”, for example
1 neptune: A little song hummed by aliens on the eighth planet
1 nightmare: The Headless Horseman’s lady horse, who only goes out after dark
1 ogre: “It’s all ___!” says a swamp giant as the credits roll
1 planet: How do aliens get ready for a big trip? They ___ carefully
1 popcorn
1 roar: How a T. rex likes his dinner: loud and uncooked
1 rocket: The salad leaf that gets an alien home fastest
1 saturn: The planet where aliens always give you a ring
1 slime: “Once upon a ___,” begins the Blob’s bedtime story
1 snow: “There’s ___ place like home,” sighs the yeti
1 space
1 tea rex: Tiny-armed terror who stops roaring for a cuppa at four
1 troll
1 trolley: What a monster from under a bridge pushes round the supermarket
1 yeti
2 amazed: How the Minotaur felt on first seeing his twisty new home
2 apricot: Fruit that sounds like the place where baby Kong sleeps
2 atmosphere: What the aliens’ party on the Moon was sadly lacking
2 beam: An alien’s smile, so bright that it lifts you into his ship
2 bedbug: What the monster under your mattress catches when he is off school
2 blobsleigh: Winter racer for a team of jelly monsters
2 blockbuster: A hit film, or a giant who sits on your flats
2 boulder: What Medusa made the timid knight: a little ___
2 cast
2 centaur: ___ forward: football position for someone who is half horse
2 cliffhanger: Tense ending, or where a giant puts his coat at the seaside
2 cyclops
2 extinct: Like a dinosaur who used to be smelly, but isn’t any more
2 extra: ___-terrestrial: an alien hired just for the crowd scenes
2 film: Thin layer of slime left by the Blob, now showing at a cinema near you
2 gravity: An alien who floats off doesn’t grasp the ___ of the situation
2 grilla: Giant ape who is in charge of the barbecue
2 high tea: A giant’s afternoon meal, served well out of reach
2 light year: Twelve months that an alien can lift with one finger
2 martian
2 match: A dragon’s perfect partner, who is really rather striking
2 meteor: How a hungry alien wishes his vegetable stew was, like a shooting star
2 mothership: Flying saucer that asks the little ones if they have packed a vest
2 neck: The Headless Horseman can win a race by this, but never by a nose
2 ooze: “___ there?” calls the Blob, when someone knocks
2 plates: What a stegosaurus brings to every picnic, on his back
2 plot
2 raptor: Clawed dinosaur who performs hip-hop
2 scene: Part of a film that the Invisible Man has never been
2 set: Where the Blob is filmed, and what it did overnight in the fridge
2 shape: What the Blob goes to the gym to get into, as any one would do
2 shoulder: An offended yeti gives you a cold one, having no other kind
2 siren: Sea singer who lures sailors by going “nee-naw, nee-naw”
2 sleepover: What you do to the monster under your bed, or a pyjama party
2 spagyeti: Long, thin pasta eaten by the Abominable Snowman
2 spring: The season that the monster under the bed keeps bumping his head on
2 tinned: The kind of food that a dragon calls a man in armour
2 toast: A speech at a dragon’s wedding, or the bread after he has made it
2 trailer
2 undercover: How a spy monster works, when he hides in your duvet
2 wings: Where a dragon waits before going on stage, and how she gets there
3 abdominal: The ___ Snowman: a yeti who does lots of sit-ups
3 absorbed: Lost in a good film, or lost in the Blob
3 eclipse: How does the Man in the Moon trim his hedge? ___ it
3 footage: What the camera gets when it only films a giant below the ankle
3 gorgonzola: Medusa’s favourite cheese
3 heartburn: What a dragon gets from swallowing his words
3 horrorscope: Where a scary film star reads what the stars have in store
3 petrified: Scared stiff, like Medusa’s hairdresser
3 screamplay
3 snapdragon: Flower that is also a fire-breather’s favourite card game
3 stalls: Cinema seats where the centaurs feel most at home
3 swamped: How the Bog Monster feels when he has too much work
3 thesaurus: Dinosaur who is big, large, huge, vast and enormous
3 titan: What a giant of Greek myth does to a loose belt
3 trifle: The Blob fell in the custard and felt a ___ silly
`;
