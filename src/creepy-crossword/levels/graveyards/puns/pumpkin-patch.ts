export const PUMPKIN_PATCH_PUNS: string = `
1 apple: A doctor can’t come to the Halloween party if you bob for one a day
1 bob: Good name for a boy with his head in a tub of apples
1 bright: Like a pumpkin who is top of the class, thanks to his candle
1 carve: An ambitious pumpkin hopes to ___ out a career
1 coach
1 core: “___!” says a maggot, amazed to reach the middle of the apple
1 cornflakes: A scarecrow’s dandruff, served with milk
1 corny: Like a scarecrow’s jokes, and the field he tells them in
1 crab: The apple that pinches you back when you bob for it
1 crowd: Two black birds are company, but three are this
1 duck: What you do for apples, or when a low witch flies over
1 ewe: “It’s behind ___!” the lambs shout to their mother
1 fall: Humpty Dumpty’s American Halloween: he had a great one
1 field: A scarecrow’s job in cricket, as he’s standing there already
1 granny: Old Mrs Smith, who turns green and gets bobbed for
1 grumpkin: A jack-o’-lantern carved with a sulk
1 guy: Straw chap who gets all fired up in November
1 hay: How one scarecrow greets another
1 hoe: Garden tool that a scarecrow says three times at Christmas
1 holloween
1 hoot: A barn owl’s Halloween party is always one
1 jelly: Halloween pudding that your legs turn to
1 jumpkin: Orange vegetable on a trampoline
1 kid: Young goat who was only joking about the ghost
1 knock: Halloween callers do it twice, and your knees join in
1 leaf: A wicked tree turns over a new one when it decides to be good
1 leaves: What a scared tree does in autumn, or drops as it goes
1 lettuce: “___ in!” wail the salad leaves at the farmhouse door
1 mask: “I ___ you a question: who’s under that false face?”
1 milkshake: What a cow gives after seeing a ghost
1 moosic: What ghost cows dance to in the barn
1 nuts: A haunted wood drives squirrels this, and they bury them
1 patch
1 pear: Fruit that never goes trick-or-treating alone
1 peas: Dead vegetables rest in this
1 plumpkin
1 pumpking: Big orange ruler of the vegetable plot
1 scarecrow: Straw fellow who won a prize for being out standing in his field
1 soup: A pumpkin in trouble is in this, with a bread roll
1 squash
1 starecrow: Straw man who never blinks
1 straw: The last ___: what a fed-up scarecrow is down to
1 stuffed: Why a scarecrow always says no to pudding
1 tractor: Haunted farm machine that went down the lane and turned into a field
1 trick: A magician never takes the treat, as he prefers this
1 turnip: Root vegetable that may ___ uninvited at your Halloween party
1 tweet
2 barley: Crop in which a ghost can only just be seen
2 cawliflower: A crow’s favourite vegetable
2 caws: Crows will always give to a good one
2 celery: What a scarecrow is paid each month, in crunchy sticks
2 cereal: Ghost story told in episodes, out in the wheat field
2 conker: What a chestnut army sets out to do to the world
2 coward: A group of cattle too scared to enter the haunted barn
2 crowbar: Where black birds meet for a lemonade, and force the door
2 crumble: What a frightened apple does under questioning, with custard
2 cut out: A pumpkin with no face just isn’t ___ for Halloween
2 fowl: The kind of play suspected in the haunted henhouse
2 fungi: A toadstool who is the life and soul of the Halloween party
2 glowing: The sort of school report that a jack-o’-lantern gets
2 gobstopper: The one sweet that can silence a banshee
2 gutted: How a pumpkin feels on losing the contest, and his insides
2 hare: Field animal that is raised by a really scary story
2 haywire: How a robot scarecrow goes when he breaks down
2 humbug: The only sweet that Scrooge gives to trick-or-treaters
2 jacket: A potato jumps out of this when frightened
2 lightheaded
2 maize
2 meltdown: A Halloween candle’s tantrum
2 mushroom: There isn’t ___ in a fairy ring, so squeeze up
2 pail: How a bucket looks after a Halloween fright
2 peckish: How a crow feels on seeing a field of corn
2 peeled: How a potato keeps its eyes on a haunted farm
2 pickle: A cucumber is in one when the witch gets out her jar
2 pie
2 post: A scarecrow never leaves his, so his letters come to him
2 raisin: Dried fruit that is good at ___ the dead
2 rapper: Musician left over once the Halloween sweet is eaten
2 runner: The first bean to leave when the ghost appears
2 sack: A bad scarecrow gets this, and wears it as a face
2 shockolate: Brown bar that gives trick-or-treaters a jolt
2 smashing: How a pumpkin looks in her party dress, or falling off a wall
2 stalk
2 thyme: Herb that runs out at midnight
2 udder: “If it’s not one ghost, it’s the ___,” sighs the cow
2 unicorn: Magical beast in a field with only one cob
2 wick: An annoying pumpkin gets on a candle’s
2 wicked
3 blowout: A huge Halloween feast, dreaded by the candles
3 crochet: A black bird’s hobby, done with wool and a hook
3 delighted: How a happy pumpkin feels, oddly, when his candle is taken out
3 gourdgeous
3 kernel: Officer in charge of the haunted corn army
3 pasture: “It’s ___ bedtime,” a ghost cow tells her calf in the field
3 put out: How an offended pumpkin feels, and his candle too
3 ravenous: As hungry as a big black bird
3 retreat: To run from a scary house, or go back for a second sweet
3 rooted: Why a terrified parsnip stays on the spot
3 scoop: Big news story that leaves a pumpkin feeling empty
3 turnover: What a restless apple does in its grave, wrapped in pastry
`;
