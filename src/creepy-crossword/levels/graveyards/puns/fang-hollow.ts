export const FANG_HOLLOW_PUNS: string = `
1 bank: Where Dracula saves up his blood for a rainy day
1 bat: Dracula can turn into one, so he needs only a ball for rounders
1 blood bath: Where a vampire soaks with his rubber duck
1 bloodhound: The only dog that Dracula would take for walks
1 boil: What a vampire’s blood does when he’s cross, or leaves it on the hob
1 box: Dracula does his best thinking outside it
1 cloakroom: Where Dracula’s guests go to hang up, still in their capes
1 coffee: Hot drink that Dracula takes de-coffin-ated
1 coffin
1 count: What Dracula is, and what he does to sheep when he can’t sleep
1 countdown: Three, two, one, or the cry when Dracula trips on his cape
1 dark: Where Dracula likes to be kept when there’s a secret
1 dim: Like a vampire who is not very bright, and likes his lamps to match
1 dinner: Be careful if Dracula says he would love to have you for this
1 drawbridge: The way into Dracula’s castle, or an art teacher’s order
1 fang club: What Dracula’s keenest admirers join, for a badge and a bite
1 fangs
1 frostbite
1 giraffe: Zoo animal that a vampire calls an all-you-can-eat buffet
1 hampire: A pig with fangs and a cape
1 lid: What a furious vampire flips on getting out of bed
1 pain: Dracula’s little brother is a real ___ in the neck
1 pull: “___ the other one!” scoffs Dracula, as the dentist takes the wrong fang
1 quackula: Vampire who rises from the duck pond
1 red: Dracula’s library books have all been this, like his favourite drink
1 roof: An angry gargoyle hits it, without having far to go
1 scarf: Woolly wrapper that Dracula must take off his snack
1 selfie: Dracula’s holiday snap, showing a lovely view and nothing else
1 skin: Dracula escapes sunrise by the ___ of his teeth
1 son: Dracula’s boy, who sounds too bright for his dad to look at
1 stake
1 stink: What Dracula kicks up on finding garlic in his soup
1 stone: A gargoyle weighs twenty of these, and is one
1 sucker: A lollipop, or a vampire who believes anything
1 sundae: Ice cream that sounds far too bright for a vampire
1 sweet: The kind of tooth that makes a vampire bite a gingerbread man
1 taste: Dracula has very good this in capes, and would like one of you
1 test: School exam that a vampire enjoys, if it’s the blood kind
1 tooth hurty: Half past two, when Dracula is due at the dentist
1 vampirate: He sails the seven seas with an eyepatch and two pointy teeth
2 bloodstream: The little river where Dracula goes paddling
2 blunt: Like a vampire who speaks his mind, but can’t bite through butter
2 brush: A close encounter with Dracula, best had twice a day with paste
2 bulb: Dracula hates this whether it’s the light kind or the garlic kind
2 cellar: Dracula’s book about his basement was a best-___
2 cells: Dungeon rooms that Dracula has in both red and white
2 chip: A young gargoyle is one off the old block
2 dawned: Dracula forgot why he had to be home, and then it ___ on him
2 daylights: Dracula scares the living ___ out of you, as he can’t stand them
2 discount: Money off in the shops, as opposed to dat other vampire
2 draw: What a vampire does with blood, curtains and crayons
2 drill: Dracula has seen the dentist so often that he knows this
2 dust: What a sunbathing vampire bites
2 flap: Dracula gets in one when he’s late, and turns into a bat
2 flight: Dracula takes one to get upstairs, with or without the steps
2 fortnight: Two weeks, or one dark evening in a castle
2 gargle: What a stone monster on the roof does for a sore throat
2 keep: The castle tower that Dracula will never give away
2 marbles: What a dotty old gargoyle has lost, chip by chip
2 mistake: A vampire hunter’s error, when his wooden spike goes wide
2 mosquito: Dracula’s little cousin, who whines about every meal
2 mouthful: Dracula’s full name is a bit of a ___, and so are his fangs
2 necktarine
2 necktie: The result when two vampires bite at once, worn with a shirt
2 nip: A vampire feels one in the air, then gives you one in the neck
2 pointless: Like arguing with a vampire who has lost both fangs
2 positive: Be this, says a cheery vampire: it’s his motto and his blood group
2 reflection: Quiet thought, which a vampire can’t manage even with a mirror
2 sentence: A spell in Dracula’s dungeon, ending with a full stop
2 shady: Like Dracula’s business deals, and his picnic spots
2 shave: Dracula has a close one every dawn, without a mirror
2 snappy: Like a smartly dressed vampire, or a cross one’s jaws
2 spatula: Dracula’s cousin, who rises at night to flip pancakes
2 stairs: Dracula’s castle has long, cold ones, and so do his eyes
2 type: “You’re just my ___,” sighs a vampire to a blood donor
2 vein
3 artery: Where a vampire hangs his paintings: like a gallery, but with a pulse
3 bad blood: An old grudge between vampires, well past its use-by date
3 bitter: How a lady felt about Dracula, and what it sounds as if he did
3 bloodshed: The hut in Dracula’s garden where he stores his drinks
3 bottleneck: Traffic jam that a vampire can’t resist biting
3 casketball
3 clot: A silly vampire, who is a bit thick even for blood
3 dentures: Grandpa Dracula’s are like the stars: they come out at night
3 eavesdrop: How gargoyles listen in, until they fall off the edge of the roof
3 granite: Gargoyles hate being taken for this
3 gravelly: Like a gargoyle’s voice, and his dandruff
3 manors: A polite vampire has good ones, each with twenty bedrooms
3 munchkin: Little one who sounds like a vampire nibbling his relatives
3 nerve: What Dracula’s dentist needs a lot of, and must try not to hit
3 overbite: Dracula’s dental problem, or what he does at too big a buffet
3 pine: What a homesick vampire does for his coffin, which is made of it
3 plaque: Award on the wall for the vampire who never brushes
3 polo: Game on horseback, or the kind of neck that spoils Dracula’s dinner
3 ramparts: Castle walls, or the bits for building a monster sheep
3 stakeout: A long police watch, or a takeaway that terrifies Dracula
3 stretch: A long stay in the dungeon, from which you come out taller
3 succeed: What a vegetarian vampire does to a pip, if he tries hard
3 tiles: A gargoyle has a night on these, every night
3 vessel: Dracula’s ship, which must of course be the blood kind
`;
