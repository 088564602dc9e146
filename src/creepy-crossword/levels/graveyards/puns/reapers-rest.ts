export const REAPERS_REST_PUNS: string = `
1 bowls: Gentle lawn game, or the three things Cerberus needs at dinner
1 bury
1 cemetery: Place in the dead centre of town
1 dead tired: How the cemetery’s residents feel, which is why they lie in
1 death: The Reaper’s dull stories could bore you to himself
1 deep: Like a gravedigger’s thoughts, by about six feet
1 demonade: Fizzy yellow drink sold by little devils
1 dig: “I really ___ this job,” says a groovy cemetery worker
1 doug: Good name for a man with a spade in the cemetery
1 dying
1 earth: A sensible gravedigger is very down to it
1 extra time: What a footballer begs the Reaper for
1 ferry: The kind of tales that the underworld’s boatman reads at bedtime
1 fetch: What the Reaper does with souls, and Cerberus with three sticks
1 flip: What an hourglass will do if it loses its temper, or runs out
1 full stop: The only mark on a grammar teacher’s headstone
1 grave: How serious a sexton looks, and what he is looking into
1 gravy
1 grim: Like the Reaper, and, by the sound of it, his favourite fairy tales
1 headstone
1 history: The subject the late teacher taught, and what he is now
1 hole: A gravedigger never does half a job, only the ___ thing
1 hood: The Reaper’s part of town, and the part he pulls over his head
1 hot dog: Snack that guards the fiery gates of the underworld
1 ivy: Clingy girl who is all over every headstone
1 keeper: The Grim ___: Death in goal
1 late
1 lying: Why you can’t believe anyone in a cemetery: they are all doing it
1 number: What is up when the Reaper calls on a bingo player
1 passed: What the late footballer finally did, after years of hogging the ball
1 pasta: On an Italian chef’s headstone: “Sadly, he ___ way”
1 pick: What a gravedigger takes when offered a choice of tools
1 prey: Vultures do it before meals, by the sound of it, and then eat it
1 quicksand: What is in an hourglass that runs fast
1 rip: What the Reaper’s robe does when it snags on a headstone
1 rise: Keep the baker’s grave warm, says his headstone, and he may do this
1 sand: It’s always running out on the Reaper, but never leaves the glass
1 seconds: What the Reaper asks for at dinner, and tips from his hourglass
1 sew: A tailor’s headstone says “___ long!”
1 sleeper
1 soul
1 time: The Reaper kills it while he is waiting
1 top: Where a gravedigger starts his career, before working his way down
1 willow: The tree that cries at every funeral
2 absent: A teacher’s headstone marks her this, for the very first time
2 batter: The sort of place that the late pancake chef has gone to
2 body: The undertaker’s shampoo gives plenty of it
2 boring: How a gravedigger finds making holes with a drill
2 clogs: Wooden shoes that the Reaper comes to hear you pop
2 current: The only thing in the underworld’s river that is up to date
2 daisies: Flowers that the cemetery’s residents do push-ups with
2 deadicated
2 departed: Like a late train driver, and his late train
2 depth: A new gravedigger who can’t climb back up is out of his
2 drained: How the old plumber felt at the very end
2 dyed: What the wool colourer did every day, and then once more
2 exhausted: Worn out, says the headstone of a man who fixed cars’ tailpipes
2 fill in: What a spare gravedigger does for a colleague, and to the hole
2 folded: How the origami master’s life and business ended
2 headcount: It always comes to three when Cerberus is home alone
2 impatient: A little devil who can’t wait to see the doctor
2 kneaded: On a baker’s headstone: “Gone when we ___ him most”
2 licked: Beaten by Cerberus, or greeted by him three times over
2 living: What the Reaper works hard to make, oddly enough
2 mate: A chess player’s last word, and how he greets the Reaper
2 opening: A job going at the cemetery, freshly dug
2 overdue: Like a librarian who kept the Reaper waiting, and like her books
2 overtaker: A funeral director in the fast lane
2 parting: A barber’s last farewell, straight down the middle
2 phil: The gravedigger’s mate, whose job is to put the earth back
2 plaice: A fishmonger’s final resting spot
2 sender: A postman’s headstone asks for him to be returned to this person
2 spades
2 talon: The kind of show that a gifted vulture enters, feet first
2 tense: Nervous, like a grammar teacher’s ghost who is now in the past one
2 undertaker
2 vault: A gymnast’s last resting place, and her best event
2 wake: Funeral party at which the guest of honour does no such thing
2 whey: A cheesemaker’s epitaph: “Where there’s a will, there’s a ___”
2 yew
3 aftermath: What comes next for a departed teacher of sums
3 carrion: The only luggage that a vulture takes on a plane
3 cavity: The last thing that a dentist fills, according to his headstone
3 darn: The one cross word on a sock mender’s headstone
3 dead heat: Result of a cemetery race in the middle of summer
3 dead ringer: A late bell-puller’s exact double
3 deadlock: What keeps the cemetery gates shut when no one can agree
3 encore: What an opera singer’s hopeful fans carved on her headstone
3 expired: On a parking warden’s headstone, as on so many tickets
3 hearse
3 lichen: “I’ve taken a ___ to you,” the green crust tells the headstone
3 murder: Crows never meet in groups, in case they are accused of this
3 ohm: An electrician’s tomb is his ___ from ___
3 rehearse: What undertakers do to practise loading the car again
3 remains
3 scythe
3 styx: Underworld river that a three-headed dog would love to fetch
3 tiers: What the wedding-cake maker’s funeral ended in, three of them iced
3 urn
3 will
`;
