export const COBWEB_CRYPT_PUNS: string = `
1 acrobat
1 adder: The snake that is best at sums
1 alphabat
1 ant: Tiny insect who sounds as if she married your uncle
1 ate: What the spider did to the fly, and her number of legs, said aloud
1 batminton: Game played in the belfry with rackets and a shuttlecock
1 batroom: Where a cave flier goes to brush its fangs
1 battery
1 beetle: Shiny insect who dreams of joining John, Paul, George and Ringo
1 bookworm: Wriggler who really does devour a good story
1 brat: Spoilt child who is three-quarters rodent
1 bug
1 buggy: A pushchair full of creepy-crawlies
1 butterfly: What you see when a monster throws the spread out of the window
1 caterpillar: Crawler that sounds like a kitten holding up the roof
1 cave: To give in, as a bat’s roof might
1 cheese: What cellar rats say for a photograph, and mean it
1 cobweb
1 cricket: Chirping insect who goes very well with a bat
1 dragonfly: Insect that a knight goes after with a very small sword
1 earwig: Creepy-crawly that sounds like false hair for the side of your head
1 flea: Tiny jumper that comes free with a dog’s coat
1 flee: What tiny hoppers do when the dog has a bath
1 flies: What time does, and what a spider has for lunch
1 fly: The zip on a spider’s trousers, or her dinner
1 french flies: What a spider orders with her burger in Paris
1 fruit: The kind of bat that counts as one of your five a day
1 giant: The biggest insect of all, who lives up a beanstalk
1 glow: What a proud worm does when her school report is brilliant
1 goo: “Ready, steady, ___!” starts the slug race
1 hang out: What bats do with their friends
1 hang: A baby bat soon gets the ___ of sleeping upside down
1 hisstory: A snake’s favourite lesson, all about the passst
1 ladders: What snakes get in their tights, and share a board game with
1 ladybird: Spotty beetle who sounds as if she is married to Lord Sparrow
1 mine: Ask a greedy goblin whose coal pit this is, and he says it
1 mother: Parent who is mostly a wardrobe pest
1 nit: What a head louse does with wool and two needles, by the sound of it
1 pest: “___ wishes,” writes a cockroach on a birthday card
1 python: Snake that sounds as if it starts with a pastry
1 race: The rat ___: sports day in the sewer
1 rat: To tell tales on your friends in the sewer
1 shell: A snail must ___ out if he wants a new house
1 shoes: Why a centipede takes all morning to get ready
1 slug
1 spotted: Why a ladybird always loses at hide-and-seek
1 spyder
1 squeak: “___ up!” says a deaf old bat to a mouse
1 squeaky: How clean a mouse is after a bath
1 stuck: What a fly gets on a hard sum, or on a web
1 tap: The dance that a spider does at the end of the bath
1 tick: Tiny biter that a teacher puts beside a right answer
1 website
1 worm: “A ___ welcome to you!” says the wriggler at the crypt door
2 antique
2 boa: Feathery scarf that hugs you much too tightly
2 ceiling: A bat’s bedroom floor
2 charming: Delightful, like a man playing his flute to a cobra
2 drop in: What spiders do when they visit you from the ceiling
2 dung: The sound of a bell rung by a ball-rolling beetle
2 echo
2 firefly: Insect that sounds like an order to sack a bluebottle
2 flypaper: Where bluebottles read the news, and can’t put it down
2 grass: The kind of snake that tells the police everything
2 hissy: The kind of fit that a spoilt snake throws
2 leech: Clingy pond friend who gets very attached to you
2 litterbug: Insect who drops sweet wrappers all over the crypt
2 mammoth
2 mite: Will the tiny bug come to the party? It ___
2 mothball: Grand dance held in a wardrobe
2 mothematics: Sums, as taught to the insects round the lamp
2 nitwit: A foolish head louse, or one who tells clever jokes
2 pied: Like Hamelin’s piper, or a clown hit with custard
2 salt: A slug’s least favourite season
2 sewer: A rat’s home, or a rat with a needle and thread
2 slither: A very thin slice of cake, as asked for by a snake
2 sluggish: How a snail feels, and looks, without his shell
2 snailor: Slow, slimy seaman who carries his cabin on his back
2 soldier: The kind of ant you might dip in a boiled egg
2 steps: What you must take to get out of a haunted cellar
2 trap: A noisy mouse is told to keep his shut, and wishes the cook would
2 tunnel: The kind of vision that a mole has
2 viper: Windscreen ___: snake that keeps Dracula’s car clear in the rain
2 webcam: How a spider keeps an eye on her home while she is out
3 antelope: Graceful animal, or what two small insects do to marry in secret
3 dingbat: Silly cave flier who has just hit the belfry bell
3 host: Who throws a party for fleas, and is also the buffet
3 itch-hike: How fleas travel, thumbing a lift on a passing dog
3 length: A python swims one without leaving the end of the pool
3 locust: Crop-munching insect that sounds like a bargain price
3 newlywebs
3 pipsqueak: Tiny nobody, or the noise of a mouse swallowing an apple seed
3 pupa: Party ___: a young moth who stays wrapped up and will not dance
3 recoil: To jump back in horror, or wind your snake up again
3 suspense: What a dangling spider’s stories keep you in, and her too
3 tenant: Lodger who sounds like one more than nine little insects
3 termite
3 weevil: Wicked little beetle, the lesser of two
3 widow: Black spider who is single again, and could not eat another thing
3 wormhole: A short cut across space, or through an apple
`;
