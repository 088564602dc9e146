export const BOLT_MANOR_PUNS: string = `
1 bang: A mad chemist’s parties always go with one, as do his eyebrows
1 bolt
1 boom: A mad chemist’s business does it, and so does his shed
1 brains: Igor is the ___ of the team, as he is the one carrying the jar
1 buttons: A robot’s little brother knows just how to push them
1 cheek: A rude monster has a lot of it, as the doctor sewed on extra
1 clap: How thunder shows that it enjoyed the experiment
1 cookies: Biscuits that a robot always accepts
1 copy: Clones always do it in tests, and each of them is one
1 crash: A tired robot does it on the sofa, and loses all his work
1 data: A baby robot’s first word for its father
1 electrick: A practical joke that gives the monster a shock
1 frank: Honest, like the first bit of the monster’s maker
1 friends
1 frightning: Scary flashes in the sky over the monster’s castle
1 heart
1 iron: The metal that gets the creases out of a robot
1 juice: The monster’s breakfast drink, straight from the socket
1 lab
1 leg: Teasing the monster is risky: pull this and it comes off
1 magnet: The most attractive thing that a robot has ever met
1 menu: It drops down when a robot goes to a restaurant
1 metal: A robot’s favourite music, the heavier the better
1 monster mash
1 multiply: Clones are good at maths, because this is what they do
1 oil: “___ be back,” says a squeaky robot, off to find the can
1 parts: The monster gets lots in the school play, all from different people
1 power: A mad scientist is hungry for it, and gets a bill for it
1 rowbot: Mechanical man who is good with a pair of oars
1 rusty: Out of practice, like a robot left in the rain
1 same: “I’ll have the ___,” says every clone in the café
1 screw: What a mad inventor has loose, and so does his robot
1 shocking
1 slide: A germ’s favourite thing in the playground, or under a microscope
1 stitches
1 storm: How a cross scientist leaves the room, in his favourite weather
1 thunderwear: Pants for a monster who was born in a storm
1 together: Where a panicking monster must pull himself, with strong thread
1 tube: How a mad chemist’s potion travels across London
1 virus: Why a robot is off school, and mustn’t open any emails
2 assembly: School gathering at which young monsters are put together
2 atoms: Tiny things that a scientist can’t trust, as they make up everything
2 attached: The monster has grown very ___ to his new ears
2 bodybuilder: Dr Frankenstein, though he never goes to the gym
2 brainstorm
2 charge: What the doctor gives his monster for free, oddly enough
2 chemistry: The monster and his bride have it, on Tuesdays after maths
2 circuit: One lap of the track, for an electric monster
2 clone
2 conductor
2 copper: The metal that comes to arrest a mad chemist
2 degrees: A clever scientist has several, but his thermometer has more
2 element
2 engaged: Like the monster and his bride-to-be, or a loo with both bolts across
2 experimint: A mad scientist tries one out to freshen his breath
2 fizzics: The science of making potions bubble
2 grounded: How a naughty monster is kept home, and safe from lightning
2 hard drive: A robot’s difficult journey by car
2 helium: Gas that a mad scientist speaks very highly of
2 hunch: Igor has a funny feeling, and it is right behind him
2 hyde
2 igor
2 mains: What an electric monster plugs into, between starters and pudding
2 matter: “What’s the ___?” “Solid, liquid or gas,” says the scientist
2 open-minded: Ready for new ideas, like a monster with a hinged head
2 power nap: The monster’s short sleep, taken while plugged in
2 pupil: A mad scientist’s student, who stares at him from a jar
2 reaction: A mad chemist tells a joke and mixes two potions, hoping for one
2 reboot: To start a robot again, or put his wellies back on
2 recycled: How the monster was made, or what he did when he rode his bike again
2 revolting
2 rod: Good name for a boy who stands on the roof in thunderstorms
2 second-hand: Like the monster’s left mitt, sewn on just after the first
2 sew-sew: How the monster feels when half stitched: not good, not bad
2 socket: Where the monster puts his plug, or his spare eye
2 solution: What a mad chemist has for every problem, bubbling in a flask
2 striking: Very good-looking, like the bride and the lightning that woke her
2 table: A mad chemist eats his dinner at it, but only periodically
2 thumbs: A clumsy monster is all these, after a mix-up with the order
2 torch: Angry villagers carry one for the monster, but not out of love
2 watt: “___ did you say?” asks the monster, feeling a bit dim
2 wire: “___ you plugging me in?” asks the monster
3 argon: “All my gases ___!” wails a chemist who has been burgled
3 automate: A robot’s best pal, who does everything by himself
3 barium: What a mad chemist does with dead elements
3 bearings: A lost robot tries to find his, as they have rolled under the sofa
3 belittle: To put someone down, or an order from a man with a shrink ray
3 concentrate: What a mad chemist must do to make really strong squash
3 cyclone: A whirling wind, or a scientist’s copy on a bike
3 eureka: A scientist’s happy cry, or how he tells Igor to take a bath
3 fetching: How Igor looks in his best sack, and what he spends all day doing
3 level-headed: Calm and sensible, like a monster who is flat on top
3 motherboard: A robot’s mum with nothing to do, by the sound of it
3 old flame: The bride’s last boyfriend, now seen on a villager’s torch
3 paradox: Two doctors, who are the same one after a trip in a time machine
3 reduced: Like a shrink ray in the sales, and whoever tested it
3 resistance: “___ is useless!” the mad scientist tells his wires
3 riveting: Like a gripping book on how to hold a robot together
3 static: Why the bride can’t move, and why her hair stands on end
3 tacky: Like a cheap monster whose glue has not dried
`;
