export const BOO_HILL_PUNS: string = `
1 air: A ghost on a diet vanishes into the thin sort
1 alarm: The kind of clock that a ghost causes
1 bamboo
1 boo-boo: A ghost’s little mistake, which makes you jump twice
1 boo-hoo: How a ghost cries
1 booberry
1 boogie: How a ghost dances, starting with a shout
1 book: It starts with a fright, and a ghost can’t put it down
1 boomerang: A ghost’s favourite thing to throw, as it also returns from beyond
1 boos: A ghost on stage likes these far better than cheers
1 boots
1 break: A poltergeist’s favourite part of the school day
1 bump: Clumsy ghosts go this in the night, and have one to show for it
1 chill: What a ghost does on his day off, and sends down your spine
1 clear: “Have I made myself ___?” asks a ghost teacher, fading away
1 cool: Like a ghost in sunglasses, and any room he drifts into
1 dishes: A poltergeist does them after dinner, and then you need new ones
1 fade: What a ghost does at dawn, and after too many hot washes
1 faint: Like a very pale ghost, and what you do on meeting him
1 freeze: What you do on seeing a ghost, and what he does to the room
1 fright: “Fasten your seat belts, and enjoy your ___,” says a ghost pilot
1 ghoul: What a spooky striker scores
1 goosebumps: What you get when a honking ghost flies into you
1 hair: It stands up for you when a ghost comes in
1 hide and shriek: Game in which a banshee counts to ten, then finds you loudly
1 i scream: Cold treat in a cone, ordered at the top of a ghost’s voice
1 igboo: A ghost’s house, built of snow
1 jumpy: Like a kangaroo in a haunted house, or anywhere else
1 knees: They knock at the haunted house before you do
1 living room: The one part of the house where a ghost feels out of place
1 loud: Like a banshee’s shirt, and the rest of her
1 mist: “You will be ___,” sobbed the fog as the ghost left town
1 moanday: Start of the week, when ghosts do most of their complaining
1 party: A poltergeist throws one on his birthday, along with the plates
1 peekaboo: The game that every baby ghost is born good at
1 pegs: They help a ghost to hang about on washing day
1 roller ghoster: Fairground ride on which phantoms loop the loop
1 scare: A young ghost goes to day-___ while his parents are at work
1 scareplane: It has two wings, a ghost pilot and very nervous passengers
1 scream: A very funny banshee is an absolute one
1 see: “Long time no ___!” says one invisible ghost to another
1 shake: Milky drink served by a terrified waiter
1 sheet
1 shiver: It runs down your spine without any legs
1 shout: “If you need me, give me a ___,” you should never tell a banshee
1 spirit
1 spookhetti: Long, thin pasta that haunts an Italian kitchen
1 teeth: The chattiest part of a frightened person
1 train: What new ghosts must do before working on a fairground ride
1 wail: A banshee’s cry, which sounds like the biggest thing in the sea
1 yellow: The colour of a cowardly ghost, starting with a scream
2 appear: Ghosts do it suddenly, and it sounds like a seaside walkway
2 blank: A ghost’s passport photo, and his look when asked about it
2 chain mail: What a clanking ghost gets from the postman
2 channel: A medium changes it when she is bored with one ghost
2 china: A poltergeist’s dream holiday: a whole country to smash
2 chuck: Good name for a poltergeist who likes to throw things
2 cracking: A poltergeist gets this first thing, starting with the plates
2 creek: Little stream that sounds like a haunted staircase
2 creeps: What a ghost does on tiptoe, and gives you while he’s at it
2 fold: How a ghost gives up at cards, and puts himself away
2 ghouldfish: Orange pet that haunts a bowl
2 ghoulfriend: A young ghost’s sweetheart
2 guest: “You ___ it!” says a ghost who has come to stay
2 haunt: A ghost’s favourite café is his usual one
2 hauntie: A little ghost’s uncle is married to her
2 high spirits: Cheerful ghosts at the top of a tower
2 links: Bits of a ghost’s chain that take you to other web pages
2 moving: Like a sad story, or a poltergeist’s furniture
2 night shift: A poltergeist’s working hours, spent moving your bed in the dark
2 phantomime: Christmas show where the ghost really is behind you
2 racket: What a banshee makes, and takes to tennis
2 rattled: How a nervous ghost feels, and what his chains did
2 scarecase: How a ghost gets up to the landing
2 shattered: How a poltergeist feels after work, and how he leaves the vases
2 spooktacles: What a ghost puts on its nose to read the small print
2 start: A ghost gives runners a good one by leaping out at them
2 tantrum: The only thing left for a cross poltergeist to throw
2 terrier
2 transparents: A little ghost’s mum and dad, who can never hide anything
2 upset: How a sad poltergeist feels, and what he did to the milk jug
2 window: A ghost standing in front of the telly makes a very good one
3 allowed: Banshees aren’t ___ in the library, as that’s how they read
3 booquet: Bunch of flowers that makes the bride jump
3 calling: A medium’s true purpose in life, and what she does to spirits
3 contact: The kind of lens that a medium wears to reach the spirits
3 eerie: The Great Lake that gives swimmers the creeps
3 fitted: The kind of sheet that a ghost gets from his tailor
3 fling: The Highland dance that a poltergeist does with your furniture
3 ghoulash: Hungarian stew that comes back to haunt you
3 howler: A banshee’s silly mistake
3 hurling: The Irish sport that a poltergeist plays with your teapot
3 inspectre: Senior police officer who walks through the suspect’s wall
3 lodger: A ghost who pays rent, and gets stuck in the wall
3 mugs: Silly people who lend a poltergeist their cups
3 possessed: Like a haunted doll, or anything else that you have owned
3 solid: The one kind of food that a baby ghost never moves on to
3 sound: How a banshee sleeps, and why nobody else does
3 terrortory: The patch of land that a ghost has the right to frighten
3 trance: The dance music that is played at a séance
`;
