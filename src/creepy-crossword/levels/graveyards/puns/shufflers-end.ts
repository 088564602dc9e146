export const SHUFFLERS_END_PUNS: string = `
1 apart: You can’t tell zombie twins this, but they do come this
1 arm: A zombie’s holiday costs this and a leg, left at the desk
1 bad: Even a very good zombie goes this in warm weather
1 bits: A zombie loves you to these, and arrives in them
1 brain food: What a zombie eats before an exam, and at every other meal
1 brain freeze: A zombie’s favourite ice cream, and what he gets from it
1 catch: A zombie can ___ your eye, if you throw it gently
1 dead end
1 deadmaster: The man in charge of a zombie school
1 deady bear: A baby zombie’s cuddly toy
1 dribble: What a zombie does with a football, and at the thought of brains
1 drop off: What a sleepy zombie does, and so do his ears
1 ears
1 eye: What a zombie keeps out for you, sometimes on a saucer
1 eyeball: Game that zombies play when they can’t find the ping-pong one
1 fall out: What zombie friends do in a quarrel, and so do their teeth
1 fast: What a zombie is only when he’s asleep
1 fingers
1 foot: What a zombie puts down firmly, then walks off without
1 foul: What the referee calls on getting a sniff of a zombie
1 groan up
1 grows: Mould is like a zombie’s charm: it ___ on you
1 hand
1 handball: A zombie footballer’s foul, even when he is ten yards away
1 header: Zombie footballer’s goal, after which he is fetched from the net
1 hop: The only dance left to a zombie after a really high kick
1 human beans
1 jigsaw: Puzzle that a zombie does every morning, and calls getting dressed
1 moanopoly: A board game that zombies grumble through for hours
1 pieces: What a nervous zombie goes to
1 pong: Zombies play table tennis without the ping, leaving only this
1 runny: The only way that a zombie’s nose is faster than he is
1 smell: With no nose, how does a zombie do it? Dreadfully
1 snack: What a zombie calls someone with only a little brain
1 zombee
2 behind: Where a zombie is with his homework, and what he left on his chair
2 brainwash: What a fussy zombie does before he eats
2 brainwave: A bright idea, or how a zombie’s lunch says goodbye
2 comeback: What every zombie pop star has made
2 crawl: A zombie’s best swimming stroke, and his top speed
2 deadline: When a zombie’s homework is due, or the queue to hand it in
2 deaducation: What young zombies go to school for
2 eye drops: A zombie gets these from the chemist, and whenever he looks down
2 eyelid: What a zombie puts on the jar that he keeps his peepers in
2 fresh: The one kind of start that a zombie can never make
2 gone off: Where is the zombie? Like his milk, he has done this
2 grains
2 grip: “Get a ___!” a zombie is told, so he goes to look for his hand
2 groanola: Crunchy breakfast oats that a zombie moans over
2 grub: A zombie’s lunch, especially if it wriggles
2 hands-free: Like a zombie’s phone, and, after a big clap, the zombie
2 head start: A zombie gets one by rolling his top bit down the track
2 jog: A zombie can do it to his memory, but never round the park
2 lap: One circuit of the track, which a zombie loses when he stands up
2 legend: A famous zombie, or the place where his foot used to be
2 live: The one way that a zombie band can never play
2 lost: The sort of property office where a zombie goes to find himself
2 mould: A zombie’s jelly is made in one, and covered in it
2 no-brainer
2 pop-up: The kind of shop that a zombie opens, straight out of the ground
2 return: The ticket that a zombie buys for a trip to the graveyard
2 rotten
2 rotter: A cad, or any zombie if you give him time
2 scatter: The sort of brain that a forgetful zombie leaves all over the place
2 shuffle
2 slowcoach: Who trains the zombie team, or the bus that takes them to matches
2 smart: The kind of cookie that a zombie likes best
2 split: What a zombie does when it’s time to go, half by each door
2 spoilt: Like a zombie child who gets everything, and is past his best-before
2 teaser: A brain ___ is a puzzle, or someone who waves lunch at a zombie
2 thought: A zombie’s lunch is food for this
2 zombrero: Wide Mexican hat for the walking dead
3 arose: What a zombie did from his grave, and the flower he brought along
3 assemble: What zombie pupils do each morning, first at home, then in the hall
3 dead set: Very determined, like a zombie’s jelly
3 deadpan: How a zombie tells jokes, and what he fries eggs in
3 decompose
3 detached: The kind of house that suits a zombie, and his left ear
3 disarm: What a charming zombie does to you, or a firm handshake does to him
3 earworm: Catchy tune that really does live in a zombie’s head
3 footloose: Carefree, like a zombie whose ankle needs tightening
3 footnote: A message that a zombie leaves tied to his lost toes
3 gather: What a zombie does to his thoughts, and then to his fingers
3 gross: A dozen dozen zombies, and how they look
3 handout: A worksheet at zombie school, or the first sign of one rising
3 hum: What a zombie choir does, even when it is silent
3 joint: The sort of effort that it takes to put a zombie’s knee back
3 lurch: Where a zombie leaves his friends, and how he walks off
3 noodle: A zombie wants you to use yours, ideally in a stir-fry
3 odour: “___ in court!” shouts the smelly zombie judge
3 offhand: Like a zombie’s casual remark, as his glove falls with a thud
3 rank: A zombie sergeant’s position, and his smell
3 recover: What a poorly zombie does, pulling the turf back over himself
3 ripe: Like a zombie’s grand old age, and his socks
3 shambles: What a zombie does down the road, and what his bedroom is
3 stagger: To amaze someone, as a zombie does just by walking
3 staple: A zombie’s basic food, which also keeps his ear on
3 stiff: Like the competition at a zombie sports day
3 unstuck: How a zombie’s plans come, along with his ears
3 uprising: A zombie rebellion, or just zombies getting out of bed
`;
