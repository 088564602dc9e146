export const RATTLEBONE_ROW_PUNS: string = `
1 ankle: Low joint who is married to a skeleton’s auntie
1 beat: What a skeleton drummer keeps, though his chest has lost it
1 bed: Where a fossil has had a million-year lie-in
1 belly: A diving skeleton can never do this kind of flop
1 blood: It’s as hard to get out of a skeleton as out of a stone
1 bottom: A skeleton detective can never get to this, as he hasn’t one
1 bowling: Sport in which a skeleton really uses his head, fingers in the sockets
1 cage: Where a skeleton keeps his budgie, just behind the breastbone
1 cap: Hat that a skeleton wears on each knee
1 cheeky: What a skull can’t be, however rude, with no sides to its face
1 dinosore: How a T. rex skeleton feels after standing up all day
1 empty: Like a skull’s threats, and its head
1 floss: Dance that a skull does between its teeth
1 fossil: What a cheeky young skeleton calls his grandad
1 funny: The bone that gets all the laughs at a skeleton’s party
1 gum: Chewy treat that a skull is missing, just above the teeth
1 guts
1 heartless: Like a skeleton who sends no valentines, and has a good excuse
1 hip
1 hollow: How one empty skull says hi to another
1 hooray: What a skeleton shouts after counting both sides of his pelvis
1 key: The skeleton who can get into any house
1 lazybones
1 lungs: A skeleton can’t shout at the top of these, or even the bottom
1 milk: Drink that goes straight to a skeleton’s bones, then the floor
1 muscle: A skeleton playing statues never moves one
1 nobody
1 nosy: What a skull can never be, however much it snoops
1 rattlesnake: The reptile that a skeleton is mistaken for when he shivers
1 rib: To tease a skeleton, who has twenty-four ways to take it
1 ribbit: A frog skeleton’s word for a small piece of its chest
1 saxobone: Jazzy horn for a skeleton, if he only had the puff
1 skelephant: Jumbo set of bones with a trunk
1 skeleton: What two thousand pounds of bones weigh
1 skelevision: What a bony family watches from the sofa
1 skinny: Odd word for a skeleton, who is all bone and none of the other
1 skull: Where bony children go for lessons, by the sound of it
1 spare ribs: What a skeleton orders at a barbecue, in case he loses some
1 spine
1 treat: What a dog sees when a skeleton comes to play tricks
1 trombone
1 x-ray: A skeleton’s school photo
2 amber: The traffic light at which a fossil fly got stuck
2 arch: Part of a bridge that a skeleton keeps under each foot
2 blades: A skeleton needs no skates: he has a pair behind his shoulders
2 bonjour: How a French skeleton greets you
2 click: What two skeletons do when they get on well, or just bend their knees
2 collar: The bone that a skeleton turns up in cold weather
2 comb: Gift that a bald skull will never part with
2 digits: A skeleton’s phone number has ten, and so do his hands
2 disc: What a skeleton DJ slips out of his back and plays
2 flesh: You can meet a skeleton in person, but never in this
2 grin: All a skull can do, apart from bear it
2 headroom: The part of the house where the skulls are kept
2 hearty: The kind of laugh or breakfast that an empty ribcage can’t manage
2 hippy: Like a peace-loving skeleton with a very wide pelvis
2 husky: How a skeleton sounds with a sledge dog at his throat
2 inside: The kind of information that a skeleton has, from his old job
2 kidney: Bean that a skeleton would love to have a pair of
2 leek: Vegetable that a skeleton springs whenever he drinks soup
2 liver: Organ that a skeleton lacks, and what he was before he died
2 locks: A bald skull has none, so it needs no keys
2 marrow: The vegetable that a skeleton grows inside his legs
2 numbskull: A silly skeleton who ate his ice cream too fast
2 organs: Church instruments that a skeleton wishes he still had
2 pelvis: Hip-shaking skeleton who was the King of Rock and Roll
2 scrape: A spot of trouble in which a skeleton can never skin his knee
2 sieve: A skull has a memory like one, and holds tea like one too
2 skin deep: Beauty is only this, which is bad news for a skeleton
2 skullpture: A statue by an artist who works with his head
2 splinter: A skeleton who runs very fast with his leg strapped to a stick
2 stand: What a museum skeleton is fixed to, and has to do all day
2 stomach: Skeletons can’t ___ sprouts, or anything else
2 sweat: “No ___!” says a skeleton after a marathon, quite truthfully
2 t-bone: The steak that a skeleton has with his cuppa
2 thigh: A thad thkeleton’th deep breath, or the top of hith leg
2 tomarrow
2 tuba: Horn in the skeleton band, or what a skull’s toothpaste comes in
2 tusk: Said twice, it’s how a mammoth’s skeleton tells you off
2 waist: “What a ___!” sighs a skeleton as his new belt hits the floor
2 xylobone: Instrument that a skeleton plays by tapping his own chest
3 appendix: A skeleton’s life story has one at the back, though he does not
3 canine: The tooth in a skull that sits up and begs
3 carpal: Wrist bone that is a good friend on a long drive
3 collie: Dog who gives a skeleton the wobbles
3 column: A skeleton writes a spinal one for the newspaper
3 disjointed: Like a story told by a skeleton whose knees and elbows have come off
3 fibula: The leg bone that tells little lies
3 frame: What crooks do to an innocent skeleton, who is nothing else
3 headway: What a skull makes as it rolls along the road
3 humerus
3 impression: What a fossil is good at doing, and at leaving
3 lyre: Harp played by a skeleton whose fibs you can see right through
3 sedimental: Like a fossil who goes all soppy about his old rock
3 shindig: A skeletons’ party, or a hunt for buried leg bones
3 skullery: Little room where a bony head does the washing-up
3 sternum: The strictest bone in the chest
3 tibia: “___ or not to be?” wonders Hamlet, picking up a shin bone
3 unhinged: Like a wild skeleton whose jaw has dropped off
3 vacant: The look on a skull’s face, or the sign on a free loo
`;
