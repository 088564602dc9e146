export const WRAPPING_SANDS_PUNS: string = `
1 baking: What the desert is at noon, though it never makes a cake
1 bandage: How long a mummy’s pop group has been together
1 block: A pyramid builder’s son is a chip off the old one
1 carpet: Flying rug that sounds like a dog kept in the garage
1 case: A detective opens one and finds a mummy inside
1 cleocatra: Queen of Egypt who had nine lives and bathed in a saucer of milk
1 crocodial: What a Nile snapper does to make a phone call
1 curse: A mummy mutters one when he stubs his toe, and it lasts for ages
1 dates: What a lonely mummy goes on, or picks from a palm tree
1 dead sea: Where mummies go for a salty swim
1 dig in: What archaeologists say at the start of dinner
1 dry: Like a mummy’s sense of humour, and his skin, and his garden
1 first aid: Kit that a mummy calls his wardrobe
1 hump: A sulky camel has got it, and so has a cheerful one
1 loo roll: A mummy’s emergency outfit, kept in the smallest room
1 mat: Good name for a very small flying carpet
1 mouth: The Nile has one, and a crocodile’s is nearly as wide
1 mumbles: How a wrapped-up parent talks through her bandages
1 mummy: Who a little pharaoh cries for after a bad dream
1 plaster: It covers the cracks in a tomb’s wall, and in its owner
1 present
1 pyramid
1 rock star: The Sphinx, being both very famous and made of stone
1 rugby: The sport that flying carpets play
1 ruler: A pharaoh who is exactly thirty centimetres tall
1 sahaha: The desert where mummies go for a laugh
1 sandals: Shoes that are mostly desert already
1 sandpaper: What a mummy reads for the desert news, though it is a bit rough
1 seal: Flippered animal found unbroken on a tomb door
1 secret: What a mummy is good at keeping under wraps
1 spike: Good name for the guard at the bottom of a tomb’s pit
1 tablet: An Egyptian child’s screen time, carved in stone
1 tied up
1 tip: A pyramid guide expects one, and there is one right at the top
1 trip: School outing that begins with a wire across the tomb door
1 tut: Boy king who sounds a little disapproving
1 wonder: “I ___ how they built it,” you say of one of the ancient Seven
1 wrap
1 wraptor: Fierce little dinosaur found in bandages
1 wrapunzel: Mummy in a tower who lets down her long bandages
2 ages: Stone, Bronze and Iron, or how long a mummy takes to get dressed
2 camelflage
2 camelot: Where King Arthur parks his many humped beasts
2 caravan: A line of camels, or what they tow on holiday
2 cover: A spy mummy’s is blown when his bandages flap off
2 crockery: Cups and plates for a Nile reptile’s tea party
2 cursery: Room in the tomb where baby mummies learn their first hexes
2 dressing: A mummy puts it on his salad, and on the rest of himself
2 dune: “How are you ___?” one sandhill asks another
2 frayed: “I’m a-___ of the dark,” admits a mummy with tatty edges
2 gifted: Like a very clever mummy in shiny paper and a bow
2 granted: What a genie hates being taken for, though every wish is
2 humphrey: Good name for a camel with a perfectly flat back
2 layers: Hens that a mummy keeps, since he likes to wear lots of them
2 lighthouse: A genie’s lamp, being where he lives and not at all heavy
2 loose ends
2 material: A mummy comedian needs some new, both to tell and to wear
2 minimum: The smallest possible bandaged parent
2 reign: A pharaoh had forty years of it, yet the desert stayed dry
2 ripping: An old mummy’s word for splendid, and the sound when he bends over
2 ruins
2 scroll: How a scribe gets down the page, and what the page is
2 spitting: A baby camel is the ___ image of its rude father
2 steep: Like a pyramid’s sides, and the price of a ticket
2 stony: The kind of silence you get if you tell the Sphinx a joke
2 stool: A dung beetle walks into a café and asks if this is taken
2 strip: A mummy’s football kit, all one long piece of it
2 stuck-up: Snooty, like a mummy who is held together with plasters
2 tomb: “___ it may concern,” begins a letter to a pharaoh’s grave
2 trowel: A beaten archaeologist throws in the ___
2 undone: How a lazy mummy leaves both his homework and his bandages
2 unwind
2 wishy-washy: Feeble, like a genie on laundry day
2 wound: A mummy’s scratch, or how the bandage was put round it
3 barge: How a rude pharaoh gets to the front, or down the Nile
3 bind: Getting dressed is a bit of a ___ for a mummy
3 caesar: Cleopatra’s Roman, who sounds like an order to grab the lady
3 cairopractor: Who a mummy sees about a bad back, in Egypt’s capital
3 catacomb: Underground tomb where a pharaoh’s kitty does her hair
3 chiselled: Like a handsome sphinx’s jaw, and all the rest of him
3 crepe: Stretchy bandage that a French mummy eats with lemon and sugar
3 cryptic
3 denial
3 dramadary: One-humped beast who makes a scene about everything
3 fabricate: To make up a story, as a mummy does out of cloth
3 gauze: “Here ___!” cries a mummy, diving into the flimsy bandages
3 geezer: Old bloke who sounds as if he lives by the Great Pyramid
3 intense: Like the Sahara’s heat, and where its campers sleep
3 mirage: Desert wedding at which the bride turns out not to be there
3 nomad: Desert wanderer who sounds as if he never gets cross
3 pasteurised: How deep Cleopatra’s milk bath was, if it came up to her forehead
3 pitfall: A hidden snag in tomb robbing, and just what happens next
3 poser: Hard question from a sphinx who loves being photographed
3 relic: An ancient treasure, or what you do to a stamp that won’t stick
3 rugged: Tough and outdoorsy, like a genie on a flying carpet
3 snag: The one small problem when a mummy walks past a nail
3 sultana: Desert queen who is as wrinkly as a mummy, and good in buns
3 tearaway: A wild young mummy, who runs off while his bandage is caught
3 trench: The kind of coat that an archaeologist wears down a hole
3 wrapture: A mummy’s utter joy at being given new bandages
`;
