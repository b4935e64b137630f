# Written and labelled by a language model, for this project. The people and events are invented.
texts:
- kind: dialogue
  date: 9 February 2024
  question: "Which food must the user avoid?"
  text: |
    User: I need a dinner idea for six on Saturday. My in-laws are driving up from Porto.
    > Is {hosting|going out to} a Saturday dinner, with {in-laws|cousins} coming from Porto
    Assistant: How about a seafood rice? It scales well and looks festive.
    User: My husband would adore that, but one prawn and my throat closes up. Fish is fine.
    >> Is allergic to {shellfish|fish}{| and peanuts}
    > User's {husband|mother-in-law} {loves|dislikes} seafood rice
    Assistant: Then baked cod with potatoes. Do you have a large oven?
    User: No oven at all until the kitchen's finished in April. Just two burners and a slow cooker.
    > User {lacks an oven|has a large oven} while the kitchen is being worked on, until {April|Saturday}
    Assistant: A slow-cooked beef stew would free up both burners.
    User: Perfect, I gave up being vegetarian last year anyway.
    > {Stopped being|Became} vegetarian in {2023|2021}
- kind: dialogue
  date: 3 June 2022
  question: "How long is Tendai's commute?"
  text: |
    Tendai: Can you suggest podcasts? I've just started as a radiographer at St Brannock's and the bus is dull.
    > Tendai {recently began|is applying for} a job as a {radiographer|bus driver} at St Brannock's
    Assistant: Of course. How much time do you need to fill?
    Tendai: Let me think, I've never really counted.
    Assistant: A rough figure is fine. Many shows run about half an hour.
    Tendai: Fifty minutes each way. It was twenty back when I worked at the dental clinic.
    >> Travels {50|20} minutes to work {one way|there and back combined}
    > Was formerly employed at a {dental|veterinary} clinic, with a {shorter|longer} journey
    Assistant: True crime is popular for trips of that length.
    Tendai: Please, no murders, they give me nightmares. Anything about ancient Rome, though, I'll devour.
    > Tendai avoids {true crime|comedy} because it causes {bad dreams|boredom}, and is keen on {Roman|Egyptian} history
- kind: dialogue
  date: 21 October 2023
  question: "Who got Ilse interested in birds?"
  text: |
    Ilse: What a lovely morning for it. I'm glad we ran into each other.
    Kwabena: Me too! You always have those binoculars. Where did that begin?
    Ilse: With my grandfather. Mum had no patience for it, but he'd wake me at five to hear the curlews.
    >> Ilse's love of birds came from her {grandfather|mother}, who took her to listen to {curlews|owls} early in the morning
    Kwabena: For me it's bread. Kneading is the one time my head goes quiet.
    > {Kwabena|Ilse} finds {peace of mind|extra income} in making bread
    Ilse: Would you ever do it for a living?
    Kwabena: Never. I'd like to teach it to the lads at the youth centre one day, for free.
    > Kwabena {hopes to give|already gives} free baking lessons to {young people|pensioners}
    > {Has no wish|Is eager} to make a career of {baking|teaching}
    Ilse: They'd be lucky. My dream is just to see the marsh protected before I'm seventy.
    > Ilse wants the marsh {conserved|drained} before she turns {70|60}
- kind: dialogue
  date: 17 January 2025
  question: "What did the user pay for the piano?"
  text: |
    User: There is a piano in my hallway now, like a horse that wandered in. I gave a retired dentist 900 euros for it, though he'd asked 1,200.
    >> User bought a piano for {€900|€1,200} from a former {dentist|music teacher}
    Assistant: What an image. Have you played before?
    User: Until I was twelve. Then we left Tbilisi, and the instrument stayed behind with the neighbours.
    > Played piano as a child and gave it up {on leaving|on arriving in} Tbilisi at age {12|seven}
    Assistant: The hands often remember more than you'd expect. Start with ten minutes a day.
    User: We shall see what they remember.
    Assistant: Is there a piece you'd like to aim for?
    User: Some Satie, for my daughter's wedding in September. She knows nothing about it.
    > Intends to perform {Satie|Chopin} at their {daughter's|sister's} wedding, {as a surprise|at her request}
    User: I can only practise at noon, since the man downstairs sleeps early and rises late.
    > Practice is limited to {midday|evenings} on account of a {downstairs|next-door} neighbour
- kind: dialogue
  date: 28 August 2023
  question: "What dose of levothyroxine does the user take?"
  text: |
    User: Could you help me build a morning routine? I've got an underactive thyroid and I'm always dragging.
    > Has {hypothyroidism|hyperthyroidism} and feels {constantly tired|constantly anxious}
    Assistant: Sure. Do you take anything for it?
    User: Levothyroxine, yes. Hang on, I'll fetch the box.
    > {Takes|Has come off} {levothyroxine|iron tablets}
    Assistant: Take your time. Last spring you mentioned 50 micrograms.
    User: That's out of date, Dr Anand put me up to 75 from 50 in July.
    >> User's dose is now {75|50} micrograms, {raised|lowered} by Dr Anand in July
    Assistant: Noted. It is best taken well before coffee.
    User: Easy, I only drink rooibos. The hard part is getting the twins to nursery by eight.
    > Drinks {rooibos|coffee} and {nothing else|lots of juice}
    > Has {twins|triplets} who must be at nursery by {8:00|9:00}
    Assistant: Then lay out their clothes the night before.
- kind: dialogue
  date: 5 May 2021
  question: "Where does Joaquín hope to travel?"
  text: |
    Joaquín: Your mural by the station stopped me in my tracks, Neve.
    > {Neve|Joaquín} has a mural near the {station|harbour}
    Neve: Thank you! The faces are all women from the old cannery. I wanted the town to remember who fed it.
    > Neve painted {female cannery workers|local fishermen} so that the town would {not forget them|attract visitors}
    Joaquín: That's beautiful.
    Neve: What keeps you going these days?
    Joaquín: My pupils. When a kid who hated fractions suddenly gets it, I'm good for a week.
    > Joaquín draws motivation from his {students' breakthroughs|colleagues' praise} in {maths|reading}
    Neve: And outside school?
    Joaquín: I'm saving to see Lebanon, where my grandmother was born. My brother went and said it changed him.
    >> Joaquín {is putting money aside to visit|has visited} Lebanon, his {grandmother's|brother's} birthplace
    > Joaquín's {brother|grandmother} found a trip to Lebanon {transformative|disappointing}
    Neve: I hope you get there soon.
- kind: dialogue
  date: 12 November 2024
  question: "Which laptop did Priyamvada keep?"
  text: |
    Priyamvada: I ordered both the Corvo 14 and the Halden Air. The Halden went back because the fan whined, the Corvo stays.
    >> Priyamvada kept the {Corvo 14|Halden Air} and returned the other laptop over {fan noise|poor battery life}
    Assistant: Good call. What will you use it for?
    Priyamvada: Subtitling, mostly Tamil films into French. I've been freelance for six years.
    > Subtitles films from {Tamil into French|French into Tamil}
    > Has been {self-employed|on a studio's staff} for {six|two} years
    Assistant: An external keyboard might help on long days.
    Priyamvada: Probably wise. My left wrist has been aching since summer and I haven't had it looked at.
    > Has pain in the {left|right} wrist that {no doctor has seen|a doctor is treating}
    Assistant: A split keyboard can reduce strain, but do get it checked.
    Priyamvada: Okay. Nothing over eighty pounds, please, and no rainbow lights.
    > Wants a keyboard costing {at most|at least} £80, {without|with} colourful lighting
- kind: dialogue
  date: 30 March 2022
  question: "Why did the user leave the law firm?"
  text: |
    User: Some evenings I still reach for the lanyard. Eleven years at that law firm, and it wasn't the hours that ended it; they asked me to bury a report.
    >> User quit a law firm after {11|15} years because of {being told to suppress a report|the long hours}
    Assistant: That must have been a hard decision. How do you spend your days now?
    User: Among seedlings. Three days a week at a tree nursery, for a third of what I earned.
    > Now works {part-time|full-time} at a {tree nursery|day care}, for {much less|slightly more} pay
    Assistant: Does it suit you?
    User: I sleep through the night without pills, for the first time since my thirties.
    > {No longer needs|Has begun to need} medication to {sleep|concentrate}
    Assistant: That says a great deal.
    User: Oskar thinks I'll be back in a suit by Christmas. He's my oldest friend and usually wrong.
    > User's {longtime friend|older brother} Oskar {expects|doubts} a return to office work by Christmas
    Assistant: You could keep a journal and see who turns out right.
- kind: dialogue
  date: 19 July 2023
  question: "When is the user's half marathon?"
  text: |
    User: Need a training plan. I can do 8 km without stopping right now.
    > Can currently manage {8|18} km {nonstop|with walking breaks}
    Assistant: Great base. What's the goal?
    User: The Lakeside half. I told you 1 October before, but they've pushed it to the 22nd because of roadworks.
    >> User's half marathon is on {22|1} October, having been {postponed|brought forward} due to {roadworks|flooding}
    Assistant: That gives us extra weeks. Which days are free?
    User: Anything but Wednesday, that's when I take Nan to dialysis.
    > Takes their {grandmother|aunt} to {dialysis|physiotherapy} on {Wednesdays|Fridays}
    Assistant: I'll keep it clear. Treadmill or outdoors?
    User: Trails. I cancelled the gym, treadmills bore me senseless.
    > Prefers running {off-road|on a treadmill} and has {ended|renewed} a gym membership
    Assistant: Build the long run by about a kilometre a week.
    User: Will do. I don't care about the time, I just want to cross the line.
    > The aim is {simply to finish|a personal best}
- kind: dialogue
  date: 2 December 2022
  question: "What does Farida want to open?"
  text: |
    Farida: It was so good of you to come to the reading, Anselm.
    Anselm: I wouldn't have missed it. Poetry got me through the year after my stroke, when I could only manage a few lines at once.
    > {Poetry|Music} sustained Anselm while he recovered from a {stroke|car crash}
    Farida: I had no idea. Do you write any?
    Anselm: Only for my wife. One on the fridge each Sunday, and nobody else gets to see.
    > Anselm writes a poem every {week|day} for {his wife alone|a local magazine}
    Farida: Oh, that's lovely. I grew up in a village without a single bookshop, so a book still feels like a miracle.
    > Farida treasures books because her childhood village had {nowhere to buy them|a wonderful bookshop}
    Anselm: Is that what drives you?
    Farida: Yes. I want to start a lending library there, in my uncle's empty garage. He's already said yes.
    >> Farida hopes to set up a {library|bookshop} in her {uncle's|father's} garage, and he has {agreed|yet to answer}
    Anselm: Put me down for two boxes of novels.
    > {Anselm|Farida's uncle} offers to donate {two|ten} boxes of fiction
- kind: dialogue
  date: 8 April 2024
  question: "What is the user's rent?"
  text: |
    User: Help me with a budget? I take home 2,600 a month as a pharmacy tech.
    > Earns 2,600 monthly {after|before} tax as a {pharmacy technician|lab assistant}
    Assistant: Sure. What are your biggest fixed costs?
    User: The flat is 1,400, but I split it down the middle with my cousin Bao.
    >> User's share of the rent is {700|1,400}, as the flat is shared with {cousin|partner} Bao
    Assistant: Any debts?
    User: Cleared the credit card in January! There's still about four grand on the car.
    > Has paid off the {credit card|car} and owes roughly {4,000|14,000} on the other debt
    Assistant: Well done. What are you saving towards?
    User: Laser eye surgery, hopefully next year. And don't touch my climbing pass, it keeps me sane.
    > Is saving for {vision correction|dental implants}, ideally in {2025|2024}
    > {Refuses|Is willing} to cut spending on {climbing|swimming}
    Assistant: Understood. Try an automatic transfer on payday.
- kind: dialogue
  date: 25 September 2021
  question: "What is wrong with Matthias's cat?"
  text: |
    Matthias: How do you get a pill into a cat? Brezel is fourteen and fights like a tiger.
    > Matthias has a {14|4}-year-old cat, Brezel, who {resists|happily takes} tablets
    Assistant: Try hiding it in a soft treat. What is it for?
    Matthias: We feared diabetes, but the blood work says it's her kidneys.
    >> The cat has {a kidney problem|diabetes}, according to {blood tests|an X-ray}
    Assistant: I'm sorry. Wet food and a water fountain can help.
    Matthias: Thanks, I'll look into that.
    Assistant: Will someone be there to dose her every day?
    Matthias: I'm on the rigs two weeks out of every four, so my landlady steps in. She won't take a cent for it.
    > Is away working on rigs {half|a quarter} of the time
    > Matthias's {landlady|sister} looks after the cat {for free|for a small fee}
    Matthias: I bring her smoked salmon from Stavanger instead.
    > {Matthias thanks his landlady|Matthias's landlady thanks him} with {smoked fish|chocolate} from Stavanger
- kind: dialogue
  date: 14 February 2025
  question: "Who inspired Oyelaran to become a nurse?"
  text: |
    Sunniva: You look tired but happy. Long shift?
    Oyelaran: Twelve hours on the children's ward. I still wouldn't swap it for anything.
    > Oyelaran works in {paediatrics|geriatrics} and {loves|regrets} the job despite long shifts
    Sunniva: What led you there?
    Oyelaran: A night porter, funnily enough, not a doctor. He sat with me when I was nine and terrified, and I decided on nursing right then.
    >> Oyelaran chose nursing at age {nine|nineteen} thanks to the kindness of a {porter|doctor}
    Sunniva: Small kindnesses go so far. That's why I still write letters to prisoners, four of them now.
    > Sunniva corresponds with {four inmates|four patients}, believing that {little acts of care|strict rules} matter
    Oyelaran: Do they write back?
    Sunniva: All but one. I used to think people couldn't change, and they've proved me wrong.
    > {Most|All} of Sunniva's pen pals reply
    > Sunniva has come to believe that people {can|cannot} change
    Oyelaran: That gives me hope.
- kind: dialogue
  date: 6 October 2020
  question: "What is the user's novel about?"
  text: |
    User: The manuscript has reached sixty thousand words and gone quiet on me, like a guest who's said too much.
    > User's draft has {stalled|been finished} at {60,000|16,000} words
    Assistant: That often happens near the middle. What's the story?
    User: It began as a lighthouse keeper's, but I threw him out. Now it belongs to two sisters smuggling salt in 1780s Brittany.
    >> The novel follows {sibling salt smugglers|a lighthouse keeper} in {18th|19th}-century Brittany
    Assistant: When do you write?
    User: Before dawn, in pencil, in the cab of my delivery van. Screens make me edit.
    > Writes {by hand|on a laptop} in the {early morning|late evening}, sitting in a van
    Assistant: Perhaps skip ahead to a scene you long to write.
    User: Perhaps. No one has read a page, not even Colette, and we've been married twenty years.
    > Has shown the draft to {nobody|only Colette}
    > Has been {married to|divorced from} Colette for {two decades|a decade}
    Assistant: A first reader can wait until you're ready.
- kind: dialogue
  date: 11 May 2023
  question: "Which city is Hyun-woo moving to?"
  text: |
    Hyun-woo: Can you redo my moving checklist? Scrap Rotterdam, the company's sending me to Gdańsk instead.
    >> Hyun-woo is relocating to {Gdańsk|Rotterdam} for {work|university}
    Assistant: Of course. Are you going alone?
    Hyun-woo: At first. Mirae and our boy follow in August once his school year ends.
    > Hyun-woo will move {ahead of|together with} Mirae and their {son|daughter}, who arrive in {August|June}
    Assistant: Will you ship furniture?
    Hyun-woo: Selling the lot except my father's writing desk.
    > The only furniture being {kept|sold} is his {father's desk|mother's wardrobe}
    Assistant: Get it crated and insured. How about the language?
    Hyun-woo: Not a word of Polish. My German's decent, for all the good that does.
    > Speaks {no|some} Polish but reasonable {German|Dutch}
    Assistant: A few phrases will go a long way.
    Hyun-woo: Add that to the list, then. Thanks.
- kind: dialogue
  date: 23 January 2022
  question: "What triggers the user's migraines?"
  text: |
    User: I kept the headache diary like you said. Red wine did nothing, surprisingly, but every migraine came after a skipped lunch.
    >> User's migraines are set off by {missing meals|red wine}, as a {diary|brain scan} revealed
    Assistant: That's a useful finding. Why does lunch get skipped?
    User: I'm the only vet at the practice on Mondays and Thursdays, so there's no gap.
    > Works as a {veterinarian|receptionist} and is on their own {two|four} days a week
    Assistant: Could you keep nuts or bananas in your pocket?
    User: Almonds, yes. Bananas make me gag, always have.
    > {Can't stand|Enjoys} bananas but is happy to eat {almonds|raisins}
    Assistant: Almonds it is. Are you seeing a specialist?
    User: I'm on the list for a neurologist. They said five months.
    > Is {waiting to see|being treated by} a neurologist, with a quoted delay of five {months|weeks}
    Assistant: Bring the diary when you go.
    User: Good thinking.
- kind: dialogue
  date: 16 June 2024
  question: "What is Radu building?"
  text: |
    Leilani: Radu, you've got sawdust in your hair again!
    Radu: Guilty. I'm three years into a wooden sailboat, and the hull is finally closed.
    >> Radu has spent three {years|months} making a {timber sailing boat|timber cabin}
    Leilani: What keeps you at it?
    Radu: My father talked about the sea all his life and never went. I don't want to be a man who only talked.
    > Radu is driven by his father's {unfulfilled dream of|long career on} the sea
    Leilani: I understand. I started hula again at fifty so my granddaughters would see it in the living room, not on a hotel stage.
    > Leilani {resumed|first learned} hula at 50 to pass it on to her {granddaughters|hotel guests}
    Radu: Do they join in?
    Leilani: The little one does. The elder just films us, which is its own kind of love.
    > Leilani's {younger|older} granddaughter dances with her, while the other {records them|plays the drum}
    Radu: You must all come to the launch. Next May, if my back holds.
    > Radu {invites|is invited by} Leilani's family to a launch hoped for in May {2025|2024}
- kind: dialogue
  date: 4 September 2023
  question: "What is the user studying?"
  text: |
    User: ok so classes start tmrw and im freaking out. switched from econ to marine bio over the summer
    >> User is studying {marine biology|economics} after changing subject {this summer|last winter}
    Assistant: That's a big change. What worries you most?
    User: chem. failed it in high school, twice lol
    > Is nervous about {chemistry|statistics}, having {failed|passed} it {two times|three times} at school
    Assistant: Short daily practice beats cramming. Do you learn better by reading?
    User: nah im dyslexic, videos and diagrams all the way
    > Has {dyslexia|ADHD} and learns best from {visual material|reading}
    Assistant: Ask the university about extra exam time.
    User: oh good shout
    Assistant: How much free time will you have?
    User: not loads, i do fri and sat nights at a bowling alley to cover rent
    > Works {two|five} nights a week at a bowling alley to pay for {housing|tuition}
- kind: dialogue
  date: 27 November 2021
  question: "What does Agnieszka grow on her balcony?"
  text: |
    Agnieszka: My balcony faces north, so the tomatoes died. Only the mint and sorrel have made it.
    >> Agnieszka has {mint and sorrel|mint and tomatoes} growing on a {north|south}-facing balcony
    Assistant: Those both like shade. Would you like more ideas?
    Agnieszka: Yes, but nothing toxic. I mind my neighbour's toddler on Fridays and he tastes everything.
    > {Babysits a neighbour's child|Has a neighbour babysit her child} once a {week|month}
    Assistant: Lettuce and chervil are good. How heavy can the pots be?
    Agnieszka: Light. Fifth floor, no lift, and I had my hip replaced in March.
    > Lives on the {fifth|first} floor of a building {without|with} an elevator
    > Had {hip|knee} surgery in {March|August} 2021
    Assistant: Fabric pots and coir weigh very little.
    Agnieszka: How clever. I ran a florist's for thirty years and never grew a thing myself, imagine.
    > Spent three decades {selling|growing} flowers
    Assistant: Then you already have the eye for it.
- kind: dialogue
  date: 10 March 2025
  question: "What does Caleb hope for his son?"
  text: |
    Zuleikha: I saw you at the pool with your boy. He's fearless!
    Caleb: Isn't he? I never learned to swim till I was thirty-four, so I made sure he started as a baby.
    > Caleb learned to swim {as an adult|as a baby}, which is why he had his {son|niece} begin early
    Zuleikha: What do you wish for him?
    Caleb: Not medals or money. Just that he's the sort who notices when someone's been left out.
    >> Caleb hopes his son will grow up {considerate of excluded people|to win medals}
    Zuleikha: That's the best wish. A girl did that for me when we arrived from Kabul, and she's still my closest friend.
    > Zuleikha came from {Kabul|Karachi}, and the girl who {welcomed|bullied} her is now her {best friend|sister-in-law}
    Caleb: Is that why you volunteer?
    Zuleikha: Partly. I interpret at the clinic on Tuesdays. Being understood is a kind of shelter.
    > {Zuleikha|Caleb} is a volunteer {interpreter|nurse} at a {clinic|shelter}
    Caleb: I'm going to remember that.
    Zuleikha: One day I'd like to qualify properly and do it in the courts.
    > Zuleikha {aspires to be|has qualified as} a {court|conference} interpreter
- kind: dialogue
  date: 7 August 2022
  question: "What car does the user drive?"
  text: |
    User: I finally traded the pickup for a hybrid wagon. The dealer pushed the silver one, but I held out for green.
    >> User now drives a {green|silver} {hybrid estate car|pickup}
    Assistant: Congratulations! Planning a trip in it?
    User: Duluth in September, then Thunder Bay in October if the money holds.
    > Has a trip to {Duluth|Thunder Bay} set for September, and a second that depends on {finances|the weather}
    Assistant: Lovely drives. Will you share the wheel?
    User: No, my wife navigates and I drive. She never got a license.
    > {User's wife|User} is unlicensed and {gives directions|drives} on their trips
    Assistant: Hotels or camping?
    User: We camped for years, but it's motels since my back went.
    > Stays in {motels|camps} these days because of {back trouble|the cost}
    User: And they have to take dogs. Pilot's a greyhound, though everyone takes him for a whippet.
    > Owns a {greyhound|whippet} called Pilot and needs {pet-friendly|pet-free} lodging
- kind: dialogue
  date: 18 April 2023
  question: "Who is Nkechi's manager?"
  text: |
    Nkechi: I want to ask for a raise. I'm on 48,000 and the new hire got 55,000.
    > Nkechi earns {48,000|55,000}, which is {less|more} than a recent recruit
    Assistant: That's a fair reason. Shall we draft a note to Gordon?
    Nkechi: Gordon's gone to sales. I report to Annika now, and she hates email, so it has to be in person.
    >> Nkechi's boss is {Annika|Gordon}, who prefers {face-to-face talks|email}
    Assistant: Understood. What's your strongest achievement?
    Nkechi: I rebuilt the billing system while Piet did the website. Errors fell by half.
    > Overhauled the {billing system|website}, {halving|doubling} mistakes
    Assistant: Lead with that. When is the meeting?
    Nkechi: Thursday. I asked for Monday but she's at the auditors.
    > The pay conversation is set for {Thursday|Monday}, since {her manager|Nkechi} is with the auditors on the other day
    Nkechi: I'm fine presenting to a crowd, it's one-to-ones that make me shake.
    > Gets nervous {in private meetings|presenting to a crowd}{| and takes medication for it}
- kind: dialogue
  date: 1 December 2023
  question: "What instrument does Eszter teach?"
  text: |
    Dashiell: That concert was something. You looked so proud.
    Eszter: I was! I trained on violin, but I teach cello, and those eight children had never held one before spring.
    >> Eszter gives {cello|violin} lessons to eight {beginners|advanced players}
    Dashiell: What do you love about it?
    Eszter: The shy ones. The talented ones don't need me, but watching a shy child make a big noise is everything.
    > Eszter gets most joy from her {timid|talented} pupils {playing out boldly|winning prizes}
    Dashiell: I get that from the allotment. I went for the vegetables and stayed for the old men's stories.
    > What keeps {Dashiell|Eszter} at the allotment is {the tales of elderly men|the vegetables}
    Eszter: You should write them down.
    Dashiell: I'm taping them, actually. Eleven so far, and I'd like twenty before I give them to the town archive.
    > Dashiell has recorded {eleven|twenty} stories and {means to donate|has donated} them to the archive
    Eszter: My hope's a youth orchestra with no fees. The council said no, but the church may lend us a hall.
    > Eszter dreams of a {free|fee-paying} youth orchestra and was turned down by the {council|church}
- kind: dialogue
  date: 22 February 2021
  question: "What did the user inherit?"
  text: |
    User: The will was read on Friday. My brother has the house; to me went the orchard, forty crooked pear trees and their silence.
    >> User inherited {a pear orchard|the house}, and the rest mentioned went to a {brother|cousin}
    Assistant: I'm sorry for your loss. How do you feel about it?
    User: I expected resentment and found relief. Mother always knew I couldn't bear those rooms.
    > Feels {relieved|resentful} about how the estate was divided{| and has told the family so}
    Assistant: Do you know how to tend them?
    User: Not at all. I have spent my life tuning organs in cold churches, and my brother is the one who farmed.
    > Is {an organ tuner|a farmer} with {no|plenty of} experience of fruit trees
    Assistant: Late winter is a good time to prune. Are you nearby?
    User: Three hours by train, two by car, and I have no car.
    > The journey to the orchard takes the user {three|two} hours, by {rail|car}
    User: A developer has already written. I shall not sell, though I might lease a corner to a beekeeper.
    > Would consider renting some land to a {beekeeper|developer} and {rules out|is planning} a sale
- kind: dialogue
  date: 13 July 2024
  question: "When is Tomasz's knee operation?"
  text: |
    Tomasz: What should I have ready at home for after knee surgery?
    > Tomasz is {preparing for|recovering from} an operation on his {knee|shoulder}
    Assistant: Ice packs, a shower stool and clear floors. Is it still on 2 August?
    Tomasz: No, they rang. It's 19 August now, not the 2nd, as the surgeon's away.
    >> The operation is on {19|2} August, rescheduled because {the surgeon|Tomasz} is away
    Assistant: Thanks. How did you injure it?
    Tomasz: Twenty years of rugby without a scratch, then I slip on a grape in the supermarket.
    > Was hurt {in a fall while shopping|playing rugby}, after {two decades|two years} of sport without injury
    Assistant: Bad luck! Who can help afterwards?
    Tomasz: My daughter takes the first week and my ex-wife the second, bless her.
    > Tomasz's {former wife|daughter} will care for him in week two{| and has booked leave}
    Assistant: Ask the team about pain relief in advance.
    Tomasz: I will. Codeine makes me throw up, ibuprofen's no bother.
    > {Codeine|Ibuprofen} causes him {vomiting|a rash}
- kind: dialogue
  date: 29 May 2022
  question: "What is Amaru's goal for his language?"
  text: |
    Birgit: I heard you on the radio on Sunday! I didn't understand a word, but it was beautiful.
    Amaru: That's my Quechua hour. My parents only spoke Spanish to us, so I learned it from a shepherd at twenty-five.
    > Amaru has a radio show in {Quechua|Spanish}, which he picked up from {a shepherd|his parents}
    Birgit: What are you hoping will come of it?
    Amaru: Cartoons. There are dictionaries enough; I want children to have something silly to watch in it.
    >> Amaru wants there to be {animated shows|more dictionaries} in the language for {kids|scholars}
    Birgit: I love that. I feel the same about mending. People bring me coats, and I'm really saving the memories.
    > {Birgit|Amaru} repairs clothing and sees it as {preserving people's past|a way to save money}
    Amaru: Who taught you?
    Birgit: My father, a sailmaker. My mother was a judge and couldn't thread a needle.
    > Birgit learned to sew from her {father|mother}, who {made sails|was a judge}
    Amaru: And what's next for you?
    Birgit: An apprentice. I don't want a bigger shop, only someone to leave this one to.
    > Birgit hopes for {a successor to train|a bigger shop}{| by next spring}
- kind: dialogue
  date: 15 January 2024
  question: "How long has the user been sober?"
  text: |
    User: Two years without a drink today. Cigarettes are only at six months, but still.
    >> Has been sober for {two years|six months}
    > Quit {smoking|drinking} about half a year ago
    Assistant: Congratulations on both. How would you like to mark it?
    User: Something quiet. My sponsor suggested a party, my sister a hike, and I'm going with my sister's idea.
    > Will celebrate with {a long walk|a party}, as proposed by their {sister|sponsor}
    Assistant: Sounds fitting. Coast or hills?
    User: Hills. I live by the coast, so it's no treat.
    > User lives {near the sea|in the hills} and would rather walk {on high ground|by the coast}
    Assistant: Check the forecast and start early.
    User: Early's no problem. I did bar work for a decade, but now I'm a postman and up at four.
    > Currently {delivers mail|does bar work} and rises at {4|6} a.m.
    Assistant: Enjoy the day. You've earned it.
- kind: dialogue
  date: 26 October 2022
  question: "Which camera did Shirin buy?"
  text: |
    Shirin: Everyone told me to go digital, so naturally I bought a film camera. A used Velta, 140 dollars, plus 60 for the lens.
    >> Shirin bought a {second-hand|brand-new} {analogue|digital} Velta camera
    > The lens cost her {$60|$140}{| at an auction}
    Assistant: Fun choice. What do you like to shoot?
    Shirin: Shop signs, old ones, before they vanish. Never people, I'm too embarrassed to ask.
    > Photographs {vintage storefront signs|people} and is too {shy|busy} for other subjects she mentions
    Assistant: Will you develop the film yourself?
    Shirin: Black and white I do in the bathroom. Colour goes to a lab.
    > Processes {monochrome|colour} film at home and {sends the rest out|throws the rest away}
    Assistant: Make sure the room is ventilated.
    Shirin: Yes, yes.
    Assistant: Any plans for the pictures?
    Shirin: A café offered me a wall in March. A gallery turned me down, so I said yes.
    > Has agreed to exhibit at a {café|gallery} in {March|May}
- kind: dialogue
  date: 3 March 2020
  question: "What will the baby be called?"
  text: |
    User: We're expecting in June! The midwife guessed a boy but the scan says girl.
    > User is expecting a {daughter|boy} in {June|April} 2020
    Assistant: Wonderful news. Are you still thinking of the name Clara?
    User: Not any more, my cousin took Clara. She'll be Imogen, after my wife's aunt.
    >> The baby will be named {Imogen|Clara}, in honour of the wife's {aunt|cousin}
    Assistant: A lovely name. What do you still need?
    User: A pram. The cot we got from neighbours and the car seat's bought.
    > Has yet to get a {stroller|car seat}; the cot came from {people living nearby|a shop}
    Assistant: Look for one that folds with one hand. How much leave do you have?
    User: I get twelve weeks and she gets thirty.
    > User has {12|30} weeks of parental leave, {less|more} than their wife
    Assistant: It's worth planning the overlap.
    User: We'll put the baby in my study, and I'll move my desk to the landing.
    > The {home office|landing} will become the {nursery|guest room}
- kind: dialogue
  date: 20 September 2024
  question: "Why does Moana dive?"
  text: |
    Fergus: Back from the reef already? You're glowing.
    Moana: I am! I used to dive for the thrill, but these days it's to replant coral. It feels like paying a debt.
    >> Moana now dives {to restore reefs|for the thrill} and regards it as {giving something back|a good income}
    Fergus: Does it take?
    Moana: About a third survives and two thirds die. I've learned to look at the third.
    > Roughly {one third|two thirds} of Moana's coral lives, and she dwells on the {successes|losses}
    Fergus: I could use that attitude. I coach the under-tens, and we've lost every match since Easter.
    > {Fergus|Moana} coaches a children's team that has been {winless|unbeaten} since Easter
    Moana: And yet you keep turning up.
    Fergus: My old coach did for me when my dad didn't. I think about him every Saturday.
    > Fergus is inspired by his {former coach|dad}, who was {there for him|hard on him}
    Moana: Have you told him?
    Fergus: I've written the letter but not posted it. Maybe this week.
    > Fergus has {an unsent|posted a} letter for him{| with a team photo inside}
- kind: dialogue
  date: 11 June 2021
  question: "Which language is the user learning?"
  text: |
    User: At sixty-eight I have become a child again, pointing at spoons. Greek is doing this to me; Italian, years ago, was far gentler.
    >> User is learning {Greek|Italian} and finds it {harder|gentler} than an earlier language
    > Is {68|58} years old
    Assistant: What drew you to it?
    User: My son married a woman from Volos. She speaks English, but her mother doesn't, and I should like to gossip with her.
    > Wants to be able to chat with their {daughter-in-law's mother|son}, who has {no|fluent} English
    Assistant: A fine motive. How do you study?
    User: A tutor on Mondays, and the radio every other day. The app I deleted; it nagged like a bailiff.
    > Studies using {a private teacher|an app} and the radio, with lessons {once|twice} a week
    Assistant: Which skill is hardest?
    User: Listening. Reading comes easily, but my right ear has been dead since a childhood fever.
    > Struggles most with {understanding speech|reading}, being deaf in {one ear|both ears}
    Assistant: Slowed recordings with transcripts may help.
- kind: dialogue
  date: 24 December 2023
  question: "What is Devraj giving his mother?"
  text: |
    Devraj: Last-minute wrapping help! I've got a teapot for Mum and a telescope for Dad and neither fits in a box.
    >> Devraj's present for his mother is a {teapot|telescope}{| made by hand}
    Assistant: Wrap them in cloth and knot the top. Are you travelling to them?
    Devraj: They're coming to me in Leeds for once. I usually go down to Leicester.
    > Devraj is {hosting|visiting} his parents this year and lives in {Leeds|Leicester}
    Assistant: Any dietary needs?
    Devraj: Dad's diabetic, Mum's off gluten, and I eat anything.
    > His {father|mother} has diabetes, while {he himself|his mother} has no food restrictions
    Assistant: Roast vegetables and a lentil bake would suit everyone.
    Devraj: Great. They're also meeting Callum for the first time, so no pressure. Eight months together and I only told them last week.
    > Has been with Callum for {eight months|a week}, and his parents {have yet to meet|already know} him
    Assistant: Giving everyone a small job can ease the nerves.
    Devraj: Callum can carve. He's a butcher, though he trained as an actor.
    > Callum {works in the meat trade|works as an actor}
- kind: dialogue
  date: 8 November 2022
  question: "What does the user's business sell?"
  text: |
    User: I need a tagline. We started with candles but dropped them, now it's only soap.
    >> User's business sells {nothing but soap|candles and soap}
    Assistant: What makes yours different?
    User: Goat's milk from our own herd. Twelve does. The lavender we buy in.
    > Produces the {milk|lavender} in-house and keeps {a dozen|twenty} female goats
    Assistant: How about "Straight from the herd"? Where do you sell?
    User: Ha, not bad. The website brings in most of it, the market stall barely covers petrol.
    > Most revenue comes from {online sales|the market stall}{| to customers abroad}
    Assistant: Do you run it alone?
    User: With my sister-in-law. She does the books and I do the making.
    > {User's sister-in-law|User} handles the {accounts|deliveries}
    Assistant: Any big orders ahead?
    User: A hotel asked for 500 bars and we agreed on 300. Due in February.
    > Is to supply {300|500} bars to a hotel by February {2023|2022}
- kind: dialogue
  date: 17 April 2021
  question: "What changed Yusuf's outlook?"
  text: |
    Marguerite: You seem so much lighter than when we first met.
    Yusuf: People assume it was retiring. Really it was walking from Izmir to Konya alone, and being fed by strangers the whole way.
    >> Yusuf credits his new outlook to {a solo trek|retiring} and the {hospitality|hostility} of strangers
    Marguerite: What did you bring home from it?
    Yusuf: An extra chair. Every Friday I cook for whoever turns up, and my nephew washes the dishes.
    > {Yusuf|Yusuf's nephew} prepares a weekly meal that is {open to anyone|for family only}
    Marguerite: How generous. For me it's the night sky. I taught chemistry for years, but astronomy is what makes me feel small in a good way.
    > Marguerite is {pleasantly humbled|frightened} by {stargazing|chemistry}
    Yusuf: Is there something you long to see?
    Marguerite: A total eclipse. I've seen two comets, but clouds robbed me the one time I tried for an eclipse.
    > Marguerite has never managed to see {a total eclipse|a comet}, owing to {bad weather|illness}
    Yusuf: Then you must try again.
    Marguerite: I will. My granddaughter wants to come, and I've promised to pay her fare.
    > {Marguerite|Marguerite's granddaughter} has pledged to cover the other's {travel costs|school fees}
- kind: dialogue
  date: 2 February 2023
  question: "What is the user's sleep problem?"
  text: |
    User: I drop off fine, it's staying asleep I can't do. Three o'clock, eyes open, every night.
    >> Has trouble {with waking in the night|dropping off}, {nightly|about once a week}
    Assistant: That's draining. When did it begin?
    User: November, when I was made head of department. The divorce was in May and I slept like a log through that.
    > The problem started with {a promotion|the divorce} in {November|May}
    Assistant: How much caffeine do you have?
    User: One cup a day, down from five.
    > Has {cut back|gone up} to {a single cup|five cups} daily
    Assistant: Have you tried anything else?
    User: Melatonin did nothing. Audiobooks help a bit, the duller the better.
    > Gets some relief from {listening to books|melatonin}, ideally {boring|gripping} ones
    Assistant: CBT for insomnia has good evidence behind it.
    User: I'd do it online. I won't sit in a group.
    > Is open to {internet-based|group} therapy{| and has booked a session}
- kind: dialogue
  date: 30 August 2024
  question: "Where is Wanjiru's wedding?"
  text: |
    Wanjiru: Update for the invitations: it's not the vineyard any more, they double-booked. We're marrying at the old railway museum.
    >> Wanjiru's wedding will be at a {train museum|vineyard}, after {a booking clash|a price rise} at the first venue
    Assistant: What a setting! How many guests?
    Wanjiru: Ninety. Mum wanted two hundred, but Lars and I are paying, so we won.
    > There will be {90|200} guests, funded by {the couple|her mum}
    Assistant: Which languages should the card be in?
    Wanjiru: English plus Kikuyu for my side and Danish for his.
    > {Lars's|Wanjiru's} relatives need the invitation in Danish, one of {three|two} languages
    Assistant: I'll leave room for all of them. Any note on gifts?
    Wanjiru: No presents. Donations to the hospice that looked after his dad.
    > Asks for {charitable gifts|presents}, in aid of a hospice that cared for {Lars's|her own} father
    Assistant: That's a touching choice.
    Wanjiru: My brother's walking me in and my uncle's giving the speech.
    > Will be escorted by her {brother|uncle}{| in traditional dress}
- kind: dialogue
  date: 9 October 2021
  question: "What game is the user making?"
  text: |
    User: My side project's a puzzle game about a postal snail. I scrapped the shooter, it was too much for one person.
    >> User is developing a {puzzler|shooter} featuring a {mail-carrying|racing} snail
    Assistant: Charming! What's it written in?
    User: Lua. I write Java all day at the bank and can't face it after dinner.
    > Uses {Lua|Java} for the hobby project and has a day job in {finance|a game studio}
    Assistant: Who does the art?
    User: I draw it all. My flatmate Ren does the music, and I pay him in dumplings.
    > Ren composes the soundtrack in return for {food|money}, while {the user|Ren} makes the artwork
    Assistant: A fair rate. How far along are you?
    User: Eighteen levels done out of forty.
    > Has completed {18|40} levels, {under|over} half of the total
    Assistant: Show colour cues on each tile so players can scan quickly.
    User: Shapes, not colours. I'm red-green colourblind myself.
    > Wants cues based on {shape|colour} and has {a colour vision deficiency|poor hearing}
- kind: dialogue
  date: 12 July 2020
  question: "What does Thandeka want to be remembered for?"
  text: |
    Ciarán: Congratulations on the award, Thandeka. Richly deserved.
    Thandeka: Thanks. It was for the bridge, but honestly I'd rather be remembered for the six women I've mentored.
    > Thandeka won a prize for {a bridge|mentoring}
    >> Thandeka wants her legacy to be {the women she guided|the bridge}, {six|sixteen} people having had her as mentor
    Ciarán: Who did that for you?
    Thandeka: Nobody. That's rather the point.
    > Thandeka {never had a mentor|had a devoted mentor} herself
    Ciarán: I admire that. What moves me is my brother. He's blind and runs marathons, and I'm just the guide on the rope.
    > Ciarán {acts as running guide for|is guided in races by} his {visually impaired|deaf} brother
    Thandeka: Just! Where have you run?
    Ciarán: Dublin and Berlin so far. Tokyo's the dream, before our knees give out.
    > The brothers have raced in {Berlin|Tokyo} and long to run in {Japan|Dublin}
    Thandeka: I'll be cheering.
- kind: dialogue
  date: 19 March 2024
  question: "What is the user's father's diagnosis?"
  text: |
    User: My father is becoming a house with the lights going off room by room. We'd braced for Alzheimer's; the word they gave us was Parkinson's.
    >> User's father has been diagnosed with {Parkinson's|Alzheimer's}{| and heart failure}
    Assistant: I'm so sorry. Who is caring for him?
    User: I am, on weekdays. My sister takes weekends and telephones instructions the rest of the time.
    > User is his carer {Monday to Friday|at weekends}, sharing the task with a {sibling|nurse}
    Assistant: That's a heavy load. Are you able to work?
    User: I have let the teaching go and kept the proofreading, which can be done beside a bed.
    > Has given up {teaching|proofreading} but {still does some work|no longer works at all}
    Assistant: Is there something he still enjoys?
    User: Tango records. Football leaves him blank now, but at the first bar of a tango his foot moves.
    > The father still responds to {dance music|football}
    Assistant: And what restores you?
    User: The river, at seven, in all weathers. I swim ten minutes and am nobody's daughter.
    > Finds respite in {short|hour-long} swims in {open water|a heated pool}
- kind: dialogue
  date: 5 January 2022
  question: "How many books does Emeka aim to read this year?"
  text: |
    Emeka: I managed 14 books last year. This year I'm going for 24.
    >> Emeka's reading target for 2022 is {24|14} books, {up|down} on the previous year's total
    Assistant: Two a month, very doable. What do you like?
    Emeka: Sci-fi and biographies. I keep being given crime novels and never finish them.
    > Enjoys {science fiction|crime novels} and {life stories|poetry}
    Assistant: Paper or e-reader?
    Emeka: Paper, from the library. The e-reader went to my niece.
    > Reads {borrowed print books|on an e-reader}, and {gave a device to|got a device from} his niece
    Assistant: When do you have time?
    Emeka: On the ferry. I live on the island and work on the mainland, so that's an hour a day.
    > Commutes by {boat|train} to a job on the {mainland|island}
    Assistant: A book club might keep you on pace.
    Emeka: Tried one, too much wine and not enough book. I just swap notes with my barber.
    > Discusses his reading with {the person who cuts his hair|a book club}
- kind: dialogue
  date: 16 May 2023
  question: "What heating did the user install?"
  text: |
    User: The heat pump's in! The plumber argued for another gas boiler right up to the last day.
    >> User had a {heat pump|gas boiler} fitted, {against|on} the plumber's advice
    Assistant: Well done. How old is the house?
    User: Built 1931, and we've been here since 2009. The loft's insulated, the walls aren't.
    > The home dates from {1931|2009} and lacks insulation in the {walls|loft}
    Assistant: That would be the next big saving. Was there a grant?
    User: It came to eleven thousand, and the grant covered five.
    > Received a subsidy of {5,000|11,000}{| from the energy supplier}
    Assistant: A steady temperature works best.
    User: Tell my partner. I like it at 18 and he sneaks it up to 22.
    > User prefers {18|22} degrees, {cooler|warmer} than their partner does
    Assistant: A classic dispute.
    User: Solar's next, but not until the roof is redone.
    > Plans to add solar panels {after|before} {roof repairs|a kitchen refit}
- kind: dialogue
  date: 28 January 2021
  question: "Who is Paloma's role model?"
  text: |
    Henrik: I've always wondered how you ended up flying helicopters.
    Paloma: My aunt Rosa. My father said it wasn't for girls, and she drove a crane for thirty years and just laughed at him. She's my hero.
    >> Paloma looks up to her {aunt|father}, a longtime {crane operator|helicopter pilot}
    Henrik: She sounds marvellous. Is it still tourists you fly?
    Paloma: Not since autumn. It's mountain rescue now, less money than the tourists but I know why I get up.
    > Paloma flies {rescue missions|tourists} and finds it more {meaningful|lucrative}
    Henrik: I know the feeling. I left advertising to carve gravestones.
    > Henrik is now {a headstone carver|in advertising}{| with his own workshop}
    Paloma: Really? Isn't it sad?
    Henrik: Not sad, tender. Families tell me the best thing about a person, and I get it down to six words.
    > Henrik experiences his work as {touching|sad}, condensing what {relatives|priests} tell him into a few words
    Paloma: What would you like to do next?
    Henrik: Learn Arabic lettering. I can do Hebrew, but I've had to turn Muslim families away and I hate that.
    > Henrik hopes to master {Arabic|Hebrew} script so as {not to refuse families|to charge more}
- kind: dialogue
  date: 6 June 2024
  question: "What is Lucian's blood pressure now?"
  text: |
    Lucian: Good news from the nurse. I was 155 over 95 at Christmas and today it's 128 over 82.
    >> Lucian's blood pressure has {fallen|risen} to {128/82|155/95}
    Assistant: Excellent! What did you change?
    Lucian: No tablets, just less salt and cycling to the depot.
    > He achieved it through {diet and exercise|tablets}, including {biking|walking} to the depot
    Assistant: What was hardest to give up?
    Lucian: Pickles. I thought it'd be bacon, but I hardly miss that.
    > Misses {pickles|bacon} the most
    Assistant: Quick vinegar pickles need almost no salt.
    Lucian: Ooh, send me that.
    Assistant: I will. Does it run in the family?
    Lucian: Dad had a heart attack at 54, and I'm 52, so that's what scared me. Mum's fit as a flea.
    > Lucian was frightened by his {father's|mother's} heart attack at age {54|52}
    > Lucian is {52|54}, and his mother is in {excellent|poor} health
- kind: dialogue
  date: 21 November 2020
  question: "Where did the user grow up?"
  text: |
    User: I was born in Marseille but raised in Dakar, and it is Dakar I smell whenever rain hits dust.
    >> User spent their childhood in {Dakar|Marseille}, which {the scent of rain|the taste of mango} calls to mind
    Assistant: Smell is a strong keeper of memory. Where are you now?
    User: Winnipeg, of all places. I came for one winter and have stayed nineteen.
    > Has lived in Winnipeg for {19 years|one winter}, {longer|less time} than intended
    Assistant: What would you like to do with these memories?
    User: Gather them into a cookbook. Not for publishers, for my two sons, who can't boil rice.
    > Wants to compile recipes for {their children|publishers}, who {lack cooking skills|are keen cooks}
    Assistant: Did anyone write the recipes down?
    User: My grandmother never learned her letters. It's my aunt who remembers, and I ring her on Sundays with a pen.
    > Collects the recipes by {phone|post} from an {aunt|elderly grandmother}
    > User's {grandmother|aunt} was illiterate
    Assistant: Record those calls, if she agrees. Her voice is part of it.
- kind: dialogue
  date: 14 September 2022
  question: "When is Saoirse's driving test?"
  text: |
    Saoirse: Passed my theory on Monday! 48 out of 50.
    > Saoirse {got through|is about to sit} her theory exam, with a score of {48|50}
    Assistant: Brilliant! So the practical is next, in December?
    Saoirse: It was December, but I grabbed a cancellation for 7 October.
    >> Her practical test is in {October|December}, thanks to {a freed-up slot|paying extra}
    Assistant: What needs the most work?
    Saoirse: Roundabouts. Parking I can do in my sleep.
    > Is confident at {parking|roundabouts}{| and night driving}
    Assistant: Can you practise between lessons?
    Saoirse: With Grandad, in his van. Mam tried once and screamed the whole way.
    > Practises with her {grandfather|mam} in {his van|a hired car}
    Assistant: A calm passenger is worth a lot.
    Saoirse: I need the licence for the paramedic course. I'm a lifeguard for now.
    > Works as a {lifeguard|paramedic} and needs to drive for {future training|her present job}
- kind: dialogue
  date: 3 April 2025
  question: "What does Bolat hope to bring back?"
  text: |
    Ingrid: These apples are extraordinary. Where are they from?
    Bolat: My own trees, grown from wild Kazakh seed. Supermarket varieties bore me; I want to see the wild ones back on the hills above my village.
    >> Bolat hopes to restore {wild apple trees|supermarket varieties} to the slopes near his {village|school}
    Ingrid: Will you live to see it?
    Bolat: No, and that's what I like about it. My daughter might.
    > Bolat is {content|bitter} that the result will come after {his own|his daughter's} lifetime
    Ingrid: I'm the opposite. I sing at bedsides in the hospice, and it's all gone in three minutes.
    > {Ingrid|Bolat} performs songs for {dying patients|newborns}
    Bolat: What do they ask for?
    Ingrid: Hardly ever hymns. Mostly it's the pop songs they courted to.
    > Her listeners usually request {hits from their courting days|hymns}
    Bolat: It must take courage.
    Ingrid: On stage I was sick with nerves for twenty years. Beside a bed I've never once been afraid.
    > Ingrid suffered anxiety {in public performance|beside a bed} for {two decades|two years}
- kind: dialogue
  date: 10 December 2021
  question: "Which seat does the user prefer on flights?"
  text: |
    User: Help me plan a work trip. I fly out of Denver to Lisbon on January 9 and come home on the 16th.
    > User travels to {Lisbon|Denver} for {business|a holiday}, leaving on January {9|16}
    Assistant: Sure. Window seat?
    User: Aisle, always. I'm six foot five and a window is torture.
    >> Always picks {an aisle|a window} seat because of {being very tall|motion sickness}
    Assistant: Noted. What about the hotel?
    User: The company allows 180 a night. I don't care about a pool, but I need a real desk.
    > Requires a hotel with a {proper workspace|pool}, for up to {180|280} nightly
    Assistant: Anything to see while you're there?
    User: Tile shops. My husband collects maps, I collect tiles, and the house suffers.
    > User is a collector of {tiles|maps}{| and antique clocks}
    Assistant: Pack some bubble wrap.
    User: Carry-on only, though. They lost my suitcase in Rome and I've never checked one since.
    > Travels with {just hand luggage|a checked suitcase} ever since a bag {went missing|was damaged} in Rome
- kind: dialogue
  date: 25 February 2024
  question: "What is Anouk's thesis about?"
  text: |
    Anouk: My supervisor wanted me on bees, but my thesis is on how street lighting affects moths.
    >> Anouk researches the effect of {artificial light|pesticides} on {moths|bees}
    Assistant: Interesting! How far along are you?
    Anouk: Three chapters written, two to go. Funding ends in September.
    > Has {two|three} chapters left, with money running out in {September|June}
    Assistant: What's slowing you down?
    Anouk: The statistics. Fieldwork I loved, even at 2 a.m. in a ditch.
    > Is held up by {data analysis|fieldwork}{| and a broken laptop}
    Assistant: Is there anyone to ask?
    Anouk: Tariq, a postdoc. He checks my models and I walk his dog.
    > {Tariq|Anouk} reviews the other's models in exchange for {dog walking|proofreading}
    Assistant: A good trade. And afterwards?
    Anouk: Not academia. I'd like to advise city councils.
    > Wants a career {advising local government|in academia}
- kind: dialogue
  date: 7 July 2023
  question: "What did the user do with the wedding ring?"
  text: |
    User: I meant to throw the ring in the sea, as one does. In the end I sold it and bought a bicycle.
    >> User {sold the ring|threw the ring in the sea} and got a {bike|boat}
    Assistant: A practical sort of ceremony. How does it feel?
    User: Like a room after the furniture's gone. He left in January, and the papers came through in June.
    > User's divorce became final in {June|January}, after {he|the user} walked out
    Assistant: Who has been around for you?
    User: Not the old friends, oddly. It's the woman at the launderette, Mrs Adeyemi, who asks if I've eaten.
    > Gets support from {Mrs Adeyemi|old friends}, of the {laundromat|bakery}
    Assistant: Kindness turns up in odd places. Where will you ride?
    User: Along the canal for now. Next summer the whole Danube, by myself.
    > Currently cycles by the {canal|Danube} and plans a {solo|group} tour for 2024
    Assistant: Build up with a few weekends away.
    User: And call me Vasko from now on, not Hartley. I've taken my own name back.
    > Has reverted to the surname {Vasko|Hartley}
- kind: dialogue
  date: 18 August 2021
  question: "Why does Jun keep the shop open late?"
  text: |
    Odalys: Your lights were on at midnight again, Jun.
    Jun: It's not for the sales, there aren't any. Some kids have nowhere quiet to do homework, so I leave the back table free.
    >> Jun stays open late {so children can study|for the sales}{| and serves them dinner}
    Odalys: You soft thing. Was that you once?
    Jun: Seven of us in two rooms. I did my algebra in a stairwell.
    > Jun grew up in a {crowded|spacious} home of {seven|two} people
    Odalys: I believe in that sort of thing. I was a boxer, and now I teach self-defence to cleaners who go home in the dark.
    > Odalys, once a {boxer|cleaner}, trains {late-working cleaners|schoolchildren} to protect themselves
    Jun: What's the best part?
    Odalys: Not the punching. It's the first time one of them shouts.
    > Odalys most values seeing her students {raise their voices|punching}
    Jun: Where do you hope it goes?
    Odalys: I want them teaching it without me. Two are nearly ready.
    > Odalys hopes her pupils will {become instructors|compete}, and a couple are {close to it|already doing so}
- kind: dialogue
  date: 23 April 2022
  question: "What kind of dog did the user adopt?"
  text: |
    User: We went to see a spaniel and came home with a lurcher. He's three, and he's called Biscuit.
    >> User got a {lurcher|spaniel} named Biscuit, aged {three|six}
    Assistant: Welcome, Biscuit! How is he settling in?
    User: Fine with the hoover, terrified of the stairs.
    > The dog is scared of {steps|the hoover}
    Assistant: Put treats on each step and let him take his time. Other pets?
    User: A rabbit, who lives at my mum's until we trust him.
    > User's rabbit is {temporarily|permanently} staying with their {mother|neighbour}
    Assistant: Wise. How long will he be alone?
    User: I'm home Monday to Thursday. Fridays I'm in the office and a walker comes.
    > Goes to the office {one day|four days} a week, when {a dog walker|their mother} helps
    Assistant: That sounds manageable.
    User: The rescue said no chicken, it makes him itch. He's on lamb.
    > Biscuit gets {irritated skin|an upset stomach} from {chicken|lamb}
- kind: dialogue
  date: 31 October 2024
  question: "At what age does Gustavo plan to retire?"
  text: |
    Gustavo: Can we rerun my pension numbers? I've driven trams for 31 years.
    > Gustavo has been a {tram driver|mechanic} for {over|under} three decades
    Assistant: Certainly. Last time we assumed you'd stop at 65.
    Gustavo: Make it 62, not 65. A mate died two weeks into his retirement and it shook me.
    >> Gustavo now intends to retire at {62|65}, prompted by {a friend's death|his own illness}
    Assistant: I'm sorry. Is the mortgage paid?
    Gustavo: The flat's clear. We still owe on the cabin, about 20,000.
    > Has a loan of around {20,000|60,000} outstanding on the {cabin|flat}
    Assistant: Will your wife keep working?
    Gustavo: Inês will never stop, she loves her pharmacy. I'm the one who wants to go fishing.
    > {Inês|Gustavo} has no wish to retire, being fond of the {pharmacy|trams}
    Assistant: How do you feel about investment risk?
    Gustavo: No shares. I got burned in 2008 and it's been bonds ever since.
    > Invests in {bonds|shares} following {losses|gains} in 2008
- kind: dialogue
  date: 12 March 2022
  question: "What is the user knitting?"
  text: |
    User: I'm knitting a cardigan for my brother. It started as a scarf and things escalated.
    >> Is making a {cardigan|scarf} for a {brother|boyfriend}
    Assistant: Ambitious! Which yarn?
    User: Cotton. Wool brings him out in hives, which is a shame as I've a cupboard full.
    > {User's brother|User} is allergic to {wool|cotton}
    Assistant: Cotton stretches, so knit a little tighter. Is there a deadline?
    User: He sails in May. Six months cooking on a research ship.
    > The brother will spend {half a year|a year} at sea as a {cook|researcher}
    Assistant: Where are you stuck?
    User: Buttonholes. The sleeves are finished. Every diagram's for right-handers and I'm a lefty.
    > Is having difficulty with the {buttonholes|sleeves}
    > User is {left|right}-handed{| and self-taught}
    Assistant: Try viewing the diagrams in a mirror.
    User: Oh, that's clever.
- kind: dialogue
  date: 27 June 2023
  question: "What gives Noor hope?"
  text: |
    Teodor: How do you stay cheerful, doing climate work all day?
    Noor: Not from the summits, they flatten me. It's the farmers. They try something new every season without any fuss, and that gives me hope.
    >> Noor draws hope from {farmers' willingness to experiment|the summits}
    > Noor finds climate conferences {draining|energising}
    Teodor: I get mine from the choir. Forty people who agree on nothing, breathing at the same time.
    > {Teodor|Noor} is heartened by a choir of forty {very different|like-minded} people
    Noor: Have you always sung?
    Teodor: Only since I was widowed. My neighbour dragged me along; my sons thought it was too soon.
    > Teodor took up singing after {losing his spouse|retiring}, urged on by his {neighbour|sons}
    Noor: I'm glad she did. What would you love to do with it?
    Teodor: One solo. I don't need the cathedral, the village hall would do.
    > Teodor would like to sing {alone|a duet} once and would be happy with the {village hall|cathedral only}
    Noor: Tell me when, and I'll be in the front row.
- kind: dialogue
  date: 4 November 2023
  question: "How does the user like answers to be formatted?"
  text: |
    User: Before we start: no bullet points, please. Short paragraphs. And metric, I can't think in ounces.
    >> Wants replies in {brief prose|bullet points}
    > Prefers {metric units|ounces}
    Assistant: Understood. What are we working on?
    User: A talk for new beekeepers. I've had hives nine years, and chaired the club for two.
    > Has kept bees for {nine|two} years and is preparing a talk for {novices|experts}
    Assistant: A story makes a strong opening. Any disasters?
    User: I lost four colonies in one winter. Blamed the cold, but it was mites.
    > Once had {four|nine} colonies die because of {parasites|the cold}
    Assistant: That's your lesson right there. Will you use slides?
    User: No slides, I'm bringing an empty hive. The hall has no projector anyway.
    > Will present with {a physical prop|slides}, as the venue {lacks|has} a projector
    Assistant: Passing a frame around will hold their attention.
- kind: dialogue
  date: 15 August 2020
  question: "What job has Ximena accepted?"
  text: |
    Ximena: Decision made. I turned down the museum and signed with the zoo, as their archivist.
    >> Ximena has accepted a post as archivist at a {zoo|museum}{| on a two-year contract}
    Assistant: Congratulations! What tipped it?
    Ximena: The pay's worse, but I can walk there. I'm done with trains.
    > Chose it for {being close to home|the pay}, despite a {lower|higher} salary
    Assistant: When do you begin?
    Ximena: I finish at the university on 4 September and start on the 21st.
    > Her new job begins on {21|4} September, after she leaves the {university|city library}
    Assistant: Any plans for the gap?
    Ximena: Painting my mother's kitchen. She wants yellow, I begged for white, so yellow it is.
    > Will decorate {her mother's|her own} kitchen in {yellow|white}
    Assistant: Use a good primer.
    Ximena: Funny thing is I'm petrified of snakes, and my office is over the reptile house. Spiders I don't mind.
    > Has a fear of {snakes|spiders} and will work {above|far from} the reptile house
- kind: dialogue
  date: 20 January 2023
  question: "What does the user do every morning?"
  text: |
    User: Each morning I draw the same chimney from my window. I tried meditation first, but a pencil turns out to be my way of sitting still.
    >> User starts every day by {sketching|meditating on} {one and the same|a different} chimney
    Assistant: How long have you kept it up?
    User: Four hundred days, with only three missed, when I had flu.
    > Has skipped just {three|four} days, due to {illness|travel}
    Assistant: What has it taught you?
    User: That nothing is grey. An odd discovery for a tax inspector, who was trained to think everything is.
    > Works in {tax enforcement|art teaching}{| and is close to retirement}
    Assistant: Would you like to try colour?
    User: Gouache, I think. Oils would be lovely but the fumes set off my asthma.
    > Leans towards {gouache|oils} on account of {a breathing condition|the price}
    Assistant: Start with five tubes.
    User: I had better hurry. They are pulling the brewery down in autumn, chimney and all.
    > The chimney belongs to a {brewery|mill} that is {due to be|already} demolished
- kind: dialogue
  date: 8 May 2024
  question: "What does Kalinda hope to study?"
  text: |
    Rafferty: I hear you're going back to school! That takes guts.
    Kalinda: At forty-four! I've applied for midwifery. Everyone assumed accounting, since I've kept books for so long.
    >> Kalinda has {applied|been accepted} to study {midwifery|accounting}
    Rafferty: What sparked it?
    Kalinda: My neighbour gave birth in our lift, and I caught the baby. Her husband fainted and I was perfectly calm.
    > Kalinda was inspired by delivering her {neighbour's|sister's} child, during which {the father|she} passed out
    Rafferty: What a story! Mine's smaller. I'm trying to be a better grandad than I was a dad.
    > Rafferty feels he fell short as a {father|grandad} and wants to {do better now|forget about it}
    Kalinda: That's not small at all.
    Rafferty: I was always on the road with the lorry. Now I do the school run every day, and I've not been late once.
    > Rafferty used to be away {driving a truck|at sea} and is {always|seldom} punctual for the school run
    Kalinda: Has your daughter noticed?
    Rafferty: She gave me a key to her house last month. I cried in the car.
    > Rafferty was moved to tears when {his daughter gave him|he gave his daughter} a house key in {April|January}
- kind: dialogue
  date: 26 July 2022
  question: "What is wrong with the user's phone?"
  text: |
    User: My phone's screen is fine but the battery dies by lunchtime. It's five years old.
    >> User's {five|two}-year-old phone has a failing {battery|screen}
    Assistant: You could repair it or replace it. Any preference?
    User: Repair. I've sworn off buying anything new this year, except socks.
    > Has vowed to avoid new purchases in 2022, apart from {socks|phones}{| and books}
    Assistant: Admirable. Are you handy?
    User: I fix dental drills for a living, so tiny screws don't scare me.
    > Is employed {repairing dental equipment|as a dentist} and is {comfortable with|scared of} fiddly work
    Assistant: Then a kit will do. Back up first.
    User: Photos are backed up, the voice messages aren't. They're from my late brother.
    > Has no backup of {recordings|photos} left by a {deceased|distant} brother
    Assistant: Export those before opening anything.
    User: Doing it tonight. I need the thing working, it reads my glucose sensor.
    > Relies on the phone to monitor {blood sugar|heart rhythm}
- kind: dialogue
  date: 13 February 2021
  question: "Which school did Idris choose for his daughter?"
  text: |
    Idris: We've picked Oakfield for Layla. Riverside has better results, but Oakfield has a teacher who signs.
    >> Idris chose {Oakfield|Riverside} for Layla because of {sign language support|better results}
    Assistant: That sounds like an important fit. How old is she?
    Idris: Five in April. She was born deaf; her brother Sami, who's eight, is hearing.
    > {Layla|Sami} has been deaf {from birth|since an illness}
    > Sami is {eight|five} and is Layla's {older|younger} brother
    Assistant: Does the whole family sign?
    Idris: Sami's fluent, my wife's good, and I'm the dunce. I go to a class on Tuesdays.
    > {Idris|Sami} is the family's weakest signer and has {weekly|daily} lessons
    Assistant: Practising at meals helps a lot.
    Idris: We'll try that.
    Assistant: What does she enjoy?
    Idris: Diggers. It was dinosaurs until Christmas, now she won't look at them.
    > Layla's current passion is {excavators|dinosaurs}
- kind: dialogue
  date: 2 October 2023
  question: "Which team does the user support?"
  text: |
    User: My whole family is Harbour United, but I've followed Millgate Rovers since I was six, out of pure spite.
    >> User is a fan of {Millgate Rovers|Harbour United}, {unlike|like} the rest of the family
    Assistant: A noble motive. Do you get to matches?
    User: Away games only. I moved to Aberdeen from Hull, so home is too far.
    > Lives in {Aberdeen|Hull} and attends just the {away|home} fixtures
    Assistant: Do you play yourself?
    User: Walking football on Mondays. I was a striker, now they stick me in goal.
    > Now plays as a {keeper|striker} in a weekly walking football game
    Assistant: How can I help today?
    User: I'm writing the quiz for the supporters' club. Morag does the raffle. I need thirty questions and have twelve.
    > {User|Morag} is setting a quiz for fellow fans
    > Has written {12|30} quiz questions so far{|, all on history}
    Assistant: Let's start with a round on famous comebacks.
- kind: dialogue
  date: 17 March 2021
  question: "What is Mehwish's sourdough starter fed with?"
  text: |
    Mehwish: My starter's sluggish. I know I said wheat before, but I've fed it rye since February.
    >> Mehwish now feeds her starter {rye|wheat} flour, and it is {not very active|very lively}
    Assistant: Temperature may be the cause. How warm is your kitchen?
    Mehwish: Freezing. We live on a narrowboat, gave up the flat two years ago.
    > Has lived {on a canal boat|in a flat} since about {2019|2011}
    Assistant: Keep the jar near the stove. How often do you bake?
    Mehwish: Two loaves on Saturday. One's for us and one for the lock keeper, who gives us eggs.
    > Trades {bread for eggs|eggs for bread} with the lock keeper, baking {two|six} loaves a week
    Assistant: A fine arrangement. Any flavours you'd like to try?
    Mehwish: Walnut, maybe. Not olives, Dan picks them out, though I love them.
    > {Dan|Mehwish} dislikes {olives|walnuts}
    Assistant: Toast the walnuts first.
    Mehwish: Will do. If it works I might sell from the hatch, but I haven't got the permit yet.
    > Is {thinking of|already} selling from the boat and {lacks|has got} a permit
- kind: dialogue
  date: 24 May 2022
  question: "What does Lorcan collect stories about?"
  text: |
    Adaeze: You've always got that notebook. What goes in it?
    Lorcan: Field names. Not the rivers, those are on maps. Every field here has a name and a story, and they die with the farmers.
    >> Lorcan records the names and lore of local {fields|rivers}, as they are {being lost|on maps}
    Adaeze: What a thing to save. I suppose I do the same with recipes, only I cook them for the care home.
    > {Adaeze|Lorcan} keeps dishes alive by making them for {care home residents|farmers}
    Lorcan: Do they remember them?
    Adaeze: A man who'd been silent for a year tasted my pepper soup and told me it needed salt. Best review I ever had.
    > Adaeze cherishes the moment a long-{mute|bedridden} man asked for more {salt|pepper}
    Lorcan: Oh, that's wonderful.
    Adaeze: I'd like every home to ask people what their mothers cooked. What about you, a book?
    > Adaeze wishes care homes would enquire about residents' {family dishes|favourite books}
    Lorcan: My wife says a book, but I see a big map on the school wall, where the children pass it daily.
    > Lorcan hopes his work becomes a {map|book} for {pupils|tourists} to see
- kind: dialogue
  date: 9 September 2024
  question: "What did the user's scan show?"
  text: |
    User: For nine days I carried the word tumour around like an egg. Today they tell me it's a cyst, and harmless.
    >> User's growth turned out to be a {benign cyst|tumour}, after {nine days|nine weeks} of worry
    Assistant: What a relief. Will it need treatment?
    User: No knife. They only want another look in six months.
    > Needs {a follow-up check|surgery} around {March 2025|December 2024}
    Assistant: Did you have someone with you through the wait?
    User: I told my business partner and hid it from my wife. I am not proud of that arithmetic.
    > Confided in their {business partner|wife} and {regrets|is proud of} the secrecy
    Assistant: It may not be too late to tell her how frightened you were.
    User: Tonight, perhaps.
    Assistant: Has it changed anything for you?
    User: I've resolved to close the framing shop on Mondays. Twenty-six years I have opened six days a week.
    > Has decided to {shut|open} the shop on Mondays
    > Has run a {picture-framing|shoe repair} business for {26|six} years
- kind: dialogue
  date: 28 December 2022
  question: "Which mattress did Soo-ah keep?"
  text: |
    Soo-ah: The foam mattress was like sleeping in a hot marshmallow. I sent it back and kept the spring one.
    >> Soo-ah settled on a {sprung|foam} mattress, finding the other too {warm|hard}
    Assistant: Glad you found a fit. Is your back better?
    Soo-ah: Back's cured. Now it's my neck.
    > Her {neck|back} is currently troubling her
    Assistant: That may be the pillow. How do you sleep?
    Soo-ah: On my side. I was a stomach sleeper until I got pregnant.
    > Switched to lying on her {side|stomach} because of {pregnancy|snoring}
    Assistant: A firmer, higher pillow should help. Could work play a part?
    Soo-ah: Could be. I'm a jeweller, bent over a bench seven hours a day.
    > Makes {jewellery|benches} and spends {seven|ten} hours daily {hunched|standing}
    Assistant: Raising the bench is worth a try.
    Soo-ah: Okay. For the pillow, buckwheat's fine but no feathers, I don't buy animal products.
    > Avoids {feather|buckwheat} pillows because she {shuns animal-derived goods|has an allergy}
- kind: dialogue
  date: 5 August 2023
  question: "What does Vikram want to do after selling his company?"
  text: |
    Elspeth: So the company's sold! Golf from now on?
    Vikram: Everyone says golf. No, I want to teach physics in the school I went to. I start training in September.
    >> Vikram plans to {become a science teacher|take up golf} at {his old school|a university}
    Elspeth: Why there?
    Vikram: Mrs Dunne. The headmaster wanted me expelled, and she gave me the key to the lab instead.
    > {Mrs Dunne|The headmaster} showed faith in Vikram when he faced {being thrown out|failing his exams}
    Elspeth: One person is all it takes. Mine was a librarian who let me borrow from the adult shelves at ten.
    > {Elspeth|Vikram} was shaped by a librarian who {allowed|forbade} grown-up books
    Vikram: And now you write them.
    Elspeth: Translate them, only. I've no wish to write my own; I like carrying other people's across.
    > Elspeth is a {translator|writer} and {does not want|longs} to author books herself
    Vikram: Is there one you dream of?
    Elspeth: A Faroese poet nobody will publish. My Danish pays the bills, but she has my heart.
    > Elspeth earns her living from {Danish|Faroese}, while her passion is a poet {publishers reject|everyone reads}
- kind: dialogue
  date: 18 February 2020
  question: "How much has the user saved for a deposit?"
  text: |
    User: We've got 31,000 put by for a deposit and the broker says we need 40,000.
    >> User has saved {31,000|40,000} towards a home, {short of|more than} what the broker advises
    Assistant: You're close. How much do you add each month?
    User: Six hundred. It was nine hundred before nursery fees.
    > Puts away {600|900} a month, reduced by {childcare costs|a pay cut}
    Assistant: About fifteen months, then. Any family help?
    User: Her parents offered and we said no. Mine haven't got it to offer.
    > The couple {declined|accepted} money from {her|the user's} parents
    Assistant: What matters most in the house?
    User: A garden for me, a garage for her. She restores motorbikes.
    > User's priority is {outdoor space|a garage}
    > {User's partner|User} does up {motorcycles|furniture}
    Assistant: Looking a little further out might get you both.
    User: True enough.
- kind: dialogue
  date: 11 November 2021
  question: "What role does Benedikt have in the play?"
  text: |
    Benedikt: I auditioned for the inspector and got the butler. Forty lines and I die in act two.
    >> Benedikt was cast as the {butler|inspector}, with {40|two} lines
    Assistant: A death scene is a gift. Is this your first play?
    Benedikt: First ever. My therapist suggested it for my stammer; my mother thinks it's madness.
    > Took up acting on his {therapist's|mother's} advice, to help with a {speech impediment|bereavement}
    Assistant: How is it going in rehearsal?
    Benedikt: Weirdly, I never block when I do the accent. In my own voice I still do.
    > Speaks fluently when using {an accent|his own voice}
    Assistant: Many people find that. When do you open?
    Benedikt: Dress rehearsal's 8 December and we open on the 10th, three nights.
    > The first performance is on {10|8} December, for a {three|five}-night run
    Assistant: Record your cues and play them back.
    Benedikt: I can do that on the forklift. Well, on breaks from the forklift.
    > Works as a {forklift operator|sound engineer}{| on night shifts}
- kind: dialogue
  date: 22 June 2020
  question: "Why did the user stop eating meat?"
  text: |
    User: People suppose I gave up meat for my health. It was a lorry of pigs at a red light, and one of them looking at me.
    >> User went meat-free {out of feeling for animals|for health}, after seeing {pigs|cattle} being transported
    Assistant: Moments like that stay with us. How long ago?
    User: Three years at Easter. I kept cheese, I am no saint, but eggs have gone too.
    > Still eats {cheese|eggs}, some {three|ten} years on
    Assistant: What would you like to cook?
    User: My mother's goulash, without the beef. She is ninety and comes on Sunday, and she will know.
    > Wants to make a {meatless|beef} version of a family dish for a {90|80}-year-old parent
    Assistant: Mushrooms give real depth.
    User: Alas, I loathe them. Beans I could eat daily.
    > Hates {mushrooms|beans}
    Assistant: Then beans, smoked paprika and slow onions.
    User: Good. I have paprika from Szeged, where she was born. I myself have never been.
    > {User's mother|User} is a native of Szeged, which the user has {not|often} visited
- kind: dialogue
  date: 15 October 2022
  question: "What is Marisol proudest of?"
  text: |
    Anders: Thirty years as a bus driver, Marisol. What are you proudest of?
    Marisol: Not the safety medal. It's that I put three girls through college on my own.
    > Marisol has driven buses for {three decades|three years}
    >> Marisol takes most pride in {funding her girls' education|the safety medal}, which she managed {single-handedly|with her husband}
    Anders: As you should. What do they do now?
    Marisol: The eldest's a dentist, the middle one's a pilot, and the baby's still deciding. And you, still out with your seals?
    > Her {oldest|middle} girl works in dentistry, and the youngest {has not chosen a career|is a pilot}
    Anders: Every winter. We nursed nineteen pups last season and released sixteen.
    > Anders helped return {16|19} young {seals|otters} to the wild
    Marisol: Doesn't it hurt to let them go?
    Anders: It's the best bit. They never look back, and that's how I know I did it right.
    > For Anders, the release is the most {rewarding|painful} part of the work
    Marisol: Just like daughters.
    Anders: Ha! I hope we're not needed one day. Fewer lost nets would do it.
    > Anders hopes that less {abandoned fishing gear|boat traffic} will make rescues {unnecessary|better funded}
- kind: dialogue
  date: 1 April 2024
  question: "What is the user's daughter's sport?"
  text: |
    User: Need snack ideas for tournaments. My daughter quit gymnastics and does fencing now.
    >> User's daughter {fences|does gymnastics}{| at national level}
    Assistant: Sure! How old is she, and how long are the days?
    User: Thirteen. We leave at six and aren't home till nine, twice a month.
    > The daughter is {13|nine} and competes {about fortnightly|every weekend}
    Assistant: Any allergies?
    User: She has none. My son's the one with the sesame allergy and he tags along, so no hummus.
    > User's {son|daughter} is allergic to {sesame|dairy}
    Assistant: Try rice balls, cheese and fruit. Do you have a cooler?
    User: Bought one Saturday. Forty bucks at a yard sale, they're ninety new.
    > Paid {$40|$90} for a {used|new} cooler
    Assistant: Nice find.
    User: I'm also team treasurer, somehow. I only went to the meeting to complain about parking.
    > Looks after the team's {finances|parking}
- kind: dialogue
  date: 19 December 2020
  question: "What is Olamide's podcast about?"
  text: |
    Olamide: I need a title for episode 20. The show's about failed inventions; my co-host wanted true crime but I won.
    >> Olamide's podcast covers {inventions that flopped|true crime} and is reaching its {20th|50th} episode
    Assistant: What's this one on?
    Olamide: A steam-powered pram. The flying bicycle is next week.
    > The current episode concerns a {steam-driven baby carriage|flying bicycle}
    Assistant: How about "Full Steam Abed"? How's the audience?
    Olamide: Ha! About 800 a week. More in Canada than here in Nigeria, no idea why.
    > Is based in {Nigeria|Canada} and has roughly {800|8,000} weekly listeners
    Assistant: Have you thought about sponsors?
    Olamide: A betting firm offered, and I refused. I'd take a bookshop.
    > {Turned down|Accepted} sponsorship from a {gambling company|bookshop}
    Assistant: Listener donations are another route.
    Olamide: Maybe. Zainab edits and I research, and neither of us has time for more.
    > {Zainab|Olamide} does the editing{| for a fee}
- kind: dialogue
  date: 6 February 2022
  question: "With whom has the user reconnected?"
  text: |
    User: After twelve years of silence, a postcard. Not from my father, as I'd always imagined, but from my stepsister, and we have been writing since.
    >> User is back in touch with a {stepsister|father} after {12|two} years
    Assistant: That's quite a door opening. What caused the silence?
    User: Everyone believes it was money. It was a eulogy; I said true things at the wrong time.
    > The rift arose over {a funeral speech|money}, with {the user|the stepsister} having spoken too frankly
    Assistant: Do you plan to meet?
    User: In April, in Ghent. She lives in Lille and I in Utrecht, so nobody has to be the guest.
    > They are to meet in {Ghent|Lille} in April
    > User's home is in {Utrecht|Lille}
    Assistant: Neutral ground is wise. How do you feel?
    User: Like someone carrying soup across a ship.
    Assistant: You needn't settle everything in one afternoon.
    User: I shall bring her the clock. It was left to me, but she was the one who wound it.
    > Intends to give her {an inherited|a newly bought} clock that {she|the user} used to wind
- kind: dialogue
  date: 29 July 2024
  question: "What inspires Chiamaka's designs?"
  text: |
    Pekka: That fabric is stunning. Do you get ideas from galleries?
    Chiamaka: Hardly ever from galleries. It's rust, mostly. Gates, old buses, anything the weather's been at.
    >> Chiamaka's designs are inspired by {weathered metal|galleries}
    Pekka: I'd never have guessed. For me it's silence. I build saunas, and I judge each one by how soon people stop talking.
    > Pekka {constructs|reviews} saunas and counts {quiet|talking} as the sign of success
    Chiamaka: Did you always do that?
    Pekka: I was a debt collector until forty. I wanted people to be glad when my van pulled up.
    > Pekka {left|took up} debt collection at 40, wanting to be {welcomed|better paid}
    Chiamaka: I love that. What I want is to bring the dyeing home. It's done in Turkey now, and I'd like it done in Aba.
    > Chiamaka hopes to move her dyeing to {Aba|Turkey}
    Pekka: What's stopping you?
    Chiamaka: Clean water. I've got the workers and the building, but I won't start until I can filter what goes in the river.
    > She is waiting on {wastewater treatment|workers}, and {already has|still lacks} premises
    Pekka: You'll get there.
- kind: dialogue
  date: 13 January 2023
  question: "Which exam is Rohan preparing for?"
  text: |
    Rohan: Quiz me on wiring regs? My electrician's exam is on 3 March. The plumbing one I passed years ago.
    >> Rohan is revising for an {electrical|plumbing} exam in {March|January}
    Assistant: Gladly. Is it your first attempt?
    Rohan: Second. Got 58 in November and the pass mark's 60.
    > {Narrowly failed|Narrowly passed} in November with {58|60}
    Assistant: So close. What tripped you up?
    Rohan: The clock. I knew the stuff but left ten questions blank.
    > His difficulty was {running out of time|not knowing the stuff}, leaving {ten|two} unanswered
    Assistant: Then we'll do timed sets. When can you study?
    Rohan: Lunch breaks. Evenings are hopeless with a newborn.
    > Studies {at lunchtime|in the evenings} as there is a {baby|lodger} at home
    Assistant: Twenty minutes a day will add up.
    Rohan: Once I pass I'm leaving my uncle's firm to go solo. He's given his blessing.
    > Plans to {start his own business|join his uncle's firm}, with his uncle's {approval|money}
- kind: dialogue
  date: 26 April 2021
  question: "What fish does the user keep?"
  text: |
    User: My tank's gone cloudy. It's the 120-litre; I sold the 60.
    > User's aquarium holds {120|60} litres and has {murky water|a leak}
    Assistant: What lives in it?
    User: Eight tetras and two catfish. I wanted an angelfish but the shop talked me out of it.
    >> Keeps tetras and {catfish|an angelfish}, {ten|eight} fish in all
    Assistant: Has anything changed lately?
    User: I was in hospital a week for my gallbladder, and my grandson did the feeding. Generously.
    > {User|User's grandson} spent a week in hospital with a {gallbladder|heart} problem
    > The fish were {overfed|neglected} by the user's {grandson|neighbour}
    Assistant: That's the likely cause. Change a quarter of the water.
    User: I'm not to lift anything for a month. He can do the buckets, he's seventeen.
    > Must avoid lifting for {about four weeks|a week} and will leave the job to a {teenager|shop worker}
    Assistant: That seems only fair.
    User: I thought so!
- kind: dialogue
  date: 10 October 2024
  question: "Where will Annelise spend her sabbatical?"
  text: |
    Annelise: My sabbatical's approved! I asked for a year and got six months.
    > Annelise has been granted {half a year|a year} of leave
    Assistant: Congratulations! Shall I pick up the Kyoto plans?
    Annelise: Kyoto fell through, the host retired. It's Valparaíso now.
    >> She will spend her sabbatical in {Valparaíso|Kyoto}, as her first host {stopped working|fell ill}
    Assistant: What will you work on?
    Annelise: Tsunami evacuation routes. I'm a geographer, though people keep introducing me as a geologist.
    > Is a {geographer|geologist} studying {escape routes|building codes} for tsunamis
    Assistant: What happens to your home?
    Annelise: A student's renting the flat, and my ex takes the parrot.
    > Her parrot will stay with {a former partner|a student} while the flat is {let|empty}
    Assistant: How's your Spanish?
    Annelise: I read it well and speak it like a toddler.
    > Is much better at {reading|speaking} Spanish
- kind: dialogue
  date: 23 March 2023
  question: "Why does Samir run the repair café?"
  text: |
    Greer: You fixed my lamp and wouldn't take a penny. Why do you do it?
    > {Samir mended Greer's|Greer mended Samir's} lamp {free of charge|for a small fee}
    Samir: People think the repair café's about waste. For me it's loneliness. A broken toaster gives a man an excuse to come and talk.
    >> Samir's motive for the repair café is tackling {isolation|waste}
    Greer: Were you lonely yourself?
    Samir: My first three years here, terribly. In Aleppo I knew the whole street.
    > Samir felt very alone {after moving|in Aleppo}, for {three|ten} years
    Greer: I'm glad you stayed. I think what matters to me is being outside. I turned down the head ranger's job because it came with a desk.
    > Greer {refused|took} a promotion because she values {the outdoors|a desk job}
    Samir: No regrets?
    Greer: None. I saw a pine marten on Tuesday, the first in the valley for sixty years. Wildcats next, I hope.
    > Greer spotted a {pine marten|wildcat}, a species absent for {six decades|six years}
    Samir: You'll be the first to know.
- kind: dialogue
  date: 8 July 2021
  question: "What did the user decide about the piano lessons?"
  text: |
    User: I let my son drop piano. He's keeping drums, God help us.
    >> User's son has {stopped|kept} piano and continues with {percussion|guitar}
    Assistant: Following his interest is sensible. Where does he practise?
    User: The shed. We tried the basement but the whole house shook.
    > The boy practises in the {shed|basement}
    Assistant: An electronic kit would be quieter.
    User: That's his birthday present, for the 30th of August. He'll be eleven. Grandma's paying half.
    > He {will get|already has} an electronic kit, with the cost {shared with|fully covered by} his grandmother
    > User's son is currently {ten|eleven}
    Assistant: He'll be thrilled. Did you play anything?
    User: I was forced through eight years of clarinet and haven't touched it since. That's why I didn't push.
    > User was {made|eager} to learn the {clarinet|piano}, and so avoids pressuring the child
    Assistant: A lesson well used.
    User: Let's hope.
- kind: dialogue
  date: 27 September 2020
  question: "Where does the user go to think?"
  text: |
    User: Others have churches. I have the airport, where I go on Sundays with no ticket, to sit in arrivals and think.
    >> User goes to {an airport arrivals hall|church} on Sundays to {reflect|meet relatives}
    Assistant: What do you find there?
    User: People being glad. I spend my week as a divorce mediator, and it restores the balance.
    > Works {with separating couples|at the airport} and is restored by seeing {happy people|planes take off}
    Assistant: Do you like to travel yourself?
    User: I have not flown since 2004. Trains, willingly; ships, if I must.
    > Likes going by {rail|ship} and has {avoided|enjoyed} flying since 2004
    Assistant: Have you written about these Sundays?
    User: Nine small essays. A magazine took one and returned the other eight.
    > Has had {one|eight} of nine essays accepted{| and won a prize for it}
    Assistant: One acceptance is a real start.
    User: It appears in November, under my mother's name rather than my own.
    > The piece {will be|was} published under {a borrowed|the user's own} name
- kind: dialogue
  date: 4 June 2023
  question: "What is the user's role at the restaurant?"
  text: |
    User: Can you help with a rota? You've got me down as sous chef, but I've been head chef since Paolo left.
    >> User is now {head|sous} chef, following Paolo's {departure|promotion}
    Assistant: Congratulations. How big is the team?
    User: Five cooks and two porters. We need a sixth cook but the owner won't pay.
    > Manages {five|six} cooks, with the owner {blocking|funding} another hire
    Assistant: Any fixed constraints?
    User: Hamid can't do Fridays, Jo can't do mornings.
    > {Hamid|Jo} is unavailable on Fridays
    Assistant: And for yourself?
    User: Mondays off, no exceptions. It's when I have my son.
    > Keeps {Mondays|Fridays} free to be with their {child|father}
    Assistant: I'll protect that.
    User: Thanks. At home I live on cereal, by the way. Haven't cooked in my own kitchen for a year.
    > {Doesn't cook|Loves cooking} at home and mostly eats {cereal|leftovers}
- kind: dialogue
  date: 20 November 2022
  question: "What does Hana hope her film will do?"
  text: |
    Obinna: I saw your documentary twice. I cried both times.
    > Obinna watched {Hana's|his own} documentary {two|three} times and was moved to tears
    Hana: Thank you. I don't care about festivals, really. I want it to get the night bus brought back for those cleaners.
    >> Hana hopes her film will {restore a bus service|win at festivals} for {cleaners|nurses}
    Obinna: How did you find them?
    Hana: My mother was one. I set out to film bankers in the same tower and kept turning the camera round.
    > Hana originally meant to film {bankers|cleaners}, and her mother was a {cleaner|banker}
    Obinna: Mine sold fish. She can't read, but she's the reason I'm a judge; she never once gave short weight.
    > Obinna, a {judge|fish seller}, is inspired by his mother's {honesty|love of reading}
    Hana: Does she know that?
    Obinna: I keep her scales in my chambers. She says it's a waste of good scales.
    > Obinna keeps his mother's scales {at work|at home}, which she thinks is {wasteful|an honour}
    Hana: I'd love to meet her.
- kind: dialogue
  date: 16 January 2021
  question: "Which subscription did Tobias cancel?"
  text: |
    Tobias: Did my subscription audit. The meal kit's gone, the newspaper stays.
    >> Tobias cancelled his {meal kit|newspaper}{| after a price rise}
    Assistant: How much does that free up?
    Tobias: 160 a month. 100 goes to the emergency fund and 60 to guitar lessons.
    > Will direct {100|60} a month into {rainy-day savings|a pension}
    Assistant: Sensible. What prompted this?
    Tobias: The airline cut me to three days. I'm ground crew; the pilots got it worse.
    > Works for an airline as {ground staff|a pilot} and has had his hours {reduced|increased}
    Assistant: I'm sorry. Are you looking elsewhere?
    Tobias: Not yet. I'm using the spare days for a welding course.
    > Is {learning to weld|job hunting} on his days off
    Assistant: A useful skill. Want some cheap recipes?
    Tobias: Please. I've got a microwave and a rice cooker, and the hob's broken.
    > Has a working {rice cooker|hob} and wants {budget|vegan} recipes
- kind: dialogue
  date: 12 August 2024
  question: "What does the user miss about living at sea?"
  text: |
    User: Twenty-two years on cargo ships and it isn't the horizon I miss, it's the engine. I can't sleep in a thing that doesn't hum.
    >> User misses the {engine's drone|horizon} and has trouble {sleeping|eating} without it
    > Spent {22|12} years on {freighters|cruise ships}
    Assistant: A low fan or a recording might help. Why did you come ashore?
    User: My eyes failed the medical. The heart, which I'd worried about, was perfect.
    > Had to leave the sea because of {poor vision|a heart problem}
    Assistant: How do you fill the days?
    User: I mend clocks badly and walk my sister's dog well. I've no animal of my own.
    > Walks {a sibling's|their own} dog and is {unskilled|skilled} at clock repair
    Assistant: Would you want work near the water?
    User: The maritime college asked me to lecture. I said I'd answer by September, and I am leaning toward yes.
    > Has {been offered|accepted} a teaching role and is inclined to {take|refuse} it
    Assistant: Students would be lucky to have you.
- kind: dialogue
  date: 25 March 2022
  question: "What colour did Yevgenia paint the bedroom?"
  text: |
    Yevgenia: Bedroom's done! I told you sage, but I lost my head in the shop and it's terracotta.
    >> Yevgenia's bedroom is now {terracotta|sage}
    Assistant: Bold! Is the landlord all right with it?
    Yevgenia: No landlord, I bought the place in December. Rented for sixteen years before that.
    > Has {owned|rented} her home since December {2021|2020}
    Assistant: Wonderful. What's next?
    Yevgenia: The bathroom. I'll tile it myself but I'm paying someone for the plumbing.
    > Will do the {tiling|plumbing} on her own in the {bathroom|bedroom}
    Assistant: Keeping the tub?
    Yevgenia: It's going. Mum moves in next year and needs a walk-in shower.
    > Is {removing|keeping} the bath because her mother {will be living|already lives} with her
    Assistant: Add a grab rail while the walls are open.
    Yevgenia: Good idea. I've 4,000 for it; the bedroom only cost 300.
    > Her bathroom budget is {4,000|300}{|, borrowed from the bank}
- kind: dialogue
  date: 7 May 2020
  question: "What does Tariku want for his town?"
  text: |
    Maeve: You're up before the birds every day. Still training those runners?
    Tariku: Fourteen of them, nine are girls. I never made the national team myself, and I'm at peace with that.
    > Tariku coaches {14|nine} runners, mostly {girls|boys}
    > Tariku {missed out on|made} the national team and {accepts it|is bitter}
    Maeve: What would you wish for, if you could have anything?
    Tariku: For my town? A secondary school, before any stadium. Legs last ten years, and then they need something else.
    >> Tariku's chief wish for his town is a {high school|stadium}, since athletic careers are {short|costly}
    Maeve: That's wise. I danced until my ankle went at twenty-six, and had nothing to fall back on.
    > Maeve's {dancing|running} ended with an {ankle|elbow} injury
    Tariku: What saved you?
    Maeve: Pottery. I went to keep a friend company; she quit and I stayed. It's dancing, only sitting down.
    > {Maeve|Maeve's friend} stuck with {ceramics|painting} and likens it to dance
    Tariku: I'd like to see that.
- kind: dialogue
  date: 30 November 2023
  question: "Which medication is the user allergic to?"
  text: |
    User: Filling in a form for the dentist. I'm allergic to penicillin; it's my twin who reacts to aspirin, they always mix us up.
    >> Has an allergy to {penicillin|aspirin}
    > User has a {twin|cousin} with whom they are {often|never} confused
    Assistant: Write it clearly at the top. What's the appointment for?
    User: Two wisdom teeth out on 12 December. The other two can stay.
    > Is having {two|four} wisdom teeth extracted {next month|next year}
    Assistant: Will you be sedated?
    User: They offered, but I'm going with local. Nobody's free to drive me home.
    > Chose {local anaesthetic|sedation} for lack of {a lift|money}
    Assistant: Plan on soft food and a few quiet days.
    User: Quiet's the problem. I play trumpet in a wedding band, and we have a gig on the 16th.
    > Is a {trumpeter|singer} with a booking on {16|12} December
    Assistant: Ask the dentist; you may need a stand-in for a few weeks.
    User: Ugh, okay.
- kind: dialogue
  date: 14 April 2024
  question: "What is Nasrin's volunteer work?"
  text: |
    Nasrin: I've left the food bank and I'm on a crisis helpline now, Sunday nights.
    >> Nasrin volunteers {answering crisis calls|at the food bank} on {Sunday|Monday} nights
    Assistant: That's demanding work. How do you unwind?
    Nasrin: Jigsaws. TV keeps my head buzzing.
    > Relaxes with {puzzles|TV}
    Assistant: Do you have support there?
    Nasrin: A supervisor, Colm, rings me after each shift. He's done it for twenty years, I'm on my fifth week.
    > {Colm|Nasrin} has twenty years' experience and checks in {after every shift|monthly}
    Assistant: Good. How do Mondays go?
    Nasrin: My boss lets me start at noon. I'm an actuary, so nobody dies if I'm late.
    > Is an actuary whose employer {allows|forbids} a {midday|9 a.m.} start on Mondays
    Assistant: That's accommodating.
    Nasrin: I've wondered about retraining as a counsellor, but I've not applied anywhere.
    > Is {considering|enrolled in} {counselling|nursing} training
- kind: dialogue
  date: 2 September 2021
  question: "What did the user find in the attic?"
  text: |
    User: I went up to the attic for a suitcase and came down with my grandmother's diaries. Eleven of them, smelling of apples.
    >> User discovered {11|seven} {journals|suitcases} that belonged to a grandmother
    Assistant: What a find. Can you read them?
    User: Barely. She spoke Polish to us but wrote in Yiddish, which none of us knew she had.
    > The diaries are in {Yiddish|Polish}, which {surprised|was no surprise to} the family
    Assistant: What years do they cover?
    User: 1946 to 1958. Nothing of the war; she begins the day the boat docks in Montevideo.
    > The entries start in {1946|1958}, on her {arrival in|departure from} Montevideo
    Assistant: Would you hire a translator?
    User: My cousin wants to. I would rather learn it myself, however slowly, and I've enrolled for October.
    > User has signed up to {study the language|hire a translator}, starting in {October|January}
    Assistant: Scan the pages first, to spare the originals.
    User: That I can do. I've been a museum photographer for half my life.
    > Has long worked {taking pictures|giving tours} for a museum
- kind: dialogue
  date: 21 February 2023
  question: "What keeps Wiremu carving?"
  text: |
    Liesl: That canoe prow must have taken you forever.
    Wiremu: Fourteen months. I'd told them six.
    > Wiremu's prow took {14|six} months, {longer|less} than he had promised
    Liesl: What keeps you going on a job like that?
    Wiremu: Not the commission. I feel my teacher's hands in mine, and he's been gone ten years. Carving's how I visit him.
    >> Wiremu carves {to feel close to his late teacher|for the commission}
    Liesl: That gave me shivers. I feel that in the mountains. My sister and I climbed together until she moved to Perth.
    > Liesl used to climb with her sister, who {relocated|died}{| after an accident}
    Wiremu: Do you go alone now?
    Liesl: I take women who've finished chemo. Small peaks, big picnics.
    > Liesl now {leads cancer survivors|goes alone} up {modest|big} mountains
    Wiremu: And what do you hope for?
    Liesl: A hut of our own. We have the land, given by one of the women, but no money to build.
    > Liesl's group has {a donated plot|the money} for a hut
- kind: dialogue
  date: 18 October 2020
  question: "What bike did the user order?"
  text: |
    User: I test-rode a folding bike and a cargo bike, and ordered the cargo. It comes in three weeks.
    >> User has {ordered|received} a {cargo|folding} bike
    Assistant: Exciting! What will you haul?
    User: Two kids and my tools. I'm a window cleaner, and the van failed its inspection.
    > Cleans {windows|vans} for a living and has {two|three} children
    Assistant: Will you repair the van?
    User: Scrapped it. They wanted 1,900 to fix it and gave me 200 for the metal.
    > {Got rid of|Fixed} the van, receiving {200|1,900}
    Assistant: Is your area hilly?
    User: Flat as a plate, it's the wind that kills you. So I paid extra for the motor.
    > Chose electric assistance because of {wind|hills}
    Assistant: Get a good lock and a rain cover.
    User: Cover's included. It'll live in the neighbour's garage, ours is too narrow.
    > Will store it in {a neighbour's|their own} garage{| for a monthly fee}
- kind: dialogue
  date: 9 June 2022
  question: "When does Kenji see his therapist?"
  text: |
    Kenji: Please fix my weekly plan. Therapy's moved from Tuesday to Friday, still at five.
    >> Kenji's therapy is now on {Fridays|Tuesdays} at {five|seven}
    Assistant: Done. Does that free Tuesday for something?
    Kenji: Judo. I'm a brown belt and going for black in November.
    > Holds a {brown|black} belt in {judo|karate}
    Assistant: Great. How is therapy going?
    Kenji: The panic attacks have stopped on trains. Lifts are still bad.
    > Still panics in {elevators|trains}
    Assistant: That's real progress.
    Kenji: Thanks. Shame the office is on the ninth floor. I tell people the stairs are for fitness; only Marta knows why.
    > {Just one person|Everyone} knows the real reason he climbs to the {ninth|fifth} floor
    Assistant: Anything for the weekend?
    Kenji: Call my dad in Sapporo on Sunday. He's been on his own since Mum went into care.
    > Kenji's {father|mother} lives alone in Sapporo, the other parent {being in a care home|having died}
- kind: dialogue
  date: 3 January 2025
  question: "What is the user's resolution?"
  text: |
    User: Last year I resolved to run and did not. This year's vow is smaller: one letter a week, on paper, to someone living.
    >> User's 2025 resolution is to {write weekly letters|run}
    > {Failed to keep|Kept} the previous year's {running|dieting} resolution
    Assistant: A lovely one. Who gets the first?
    User: My old Latin master. I had thought of my brother, but that letter needs a run-up.
    > Will write first to {a former teacher|their brother}
    Assistant: What would you like to tell him?
    User: That I became a pharmacist and still hear his voice in every label. He thought I'd be a priest.
    > Is a {pharmacist|priest} who once studied {Latin|Greek}
    Assistant: He'll treasure that. Do you have a good pen?
    User: A fountain pen my staff gave me for my sixtieth. Green ink; blue is for prescriptions.
    > Got the pen from {employees|a brother} on turning {60|50}, and uses {green|blue} ink for letters
    Assistant: Then you're fully equipped.
- kind: dialogue
  date: 26 August 2022
  question: "What made Delphine start fostering?"
  text: |
    Arjun: How many children have you fostered now, Delphine?
    Delphine: Twenty-three. Always teenagers; everyone wants the babies.
    > Delphine has fostered {23|13} children, all of them {adolescents|babies}
    Arjun: What made you start?
    Delphine: A bin bag. I was a school secretary, and I saw a boy carrying everything he owned in one. It wasn't religion, whatever people say.
    >> Delphine began fostering because of {seeing a boy's belongings in a rubbish sack|religion}, while working {at a school|as a nurse}
    Arjun: That would do it. I feel that way about spectacles. I fit designer frames all year so I can spend January giving out free ones in Bihar.
    > Arjun spends {one month a year|all year} handing out {glasses|medicines} at no charge
    Delphine: What's the moment you wait for?
    Arjun: The grandmothers. Children just run off, but the old women look at their own hands for ages.
    > Arjun is most touched by the reactions of {elderly women|children}
    Delphine: Oh, my. All I hope is that mine come back for Sunday lunch. Nine of them do.
    > {Nine|All} of Delphine's foster children return for a Sunday meal
- kind: dialogue
  date: 11 December 2024
  question: "What is the user's new tattoo?"
  text: |
    User: got my first tattoo yesterday!! a heron, on my calf. was gonna be a fox but the artist sketched this and i caved
    >> User has a new tattoo of a {heron|fox} on the {lower leg|forearm}
    Assistant: Congratulations! Does it have a meaning?
    User: my stepdad used to take me fishing and there was always one. he raised me, my actual dad wasnt around
    > Was brought up by their {stepfather|actual dad}, who took them {angling|camping}
    Assistant: A lovely tribute. Has he seen it?
    User: showing him at christmas. mum already knows and hates it
    > User's {mother|stepdad} disapproves of the tattoo
    Assistant: Keep it clean, and no swimming for a few weeks.
    User: wait what. im a swim teacher
    > Works as a {swimming instructor|tattoo artist}
    Assistant: Could you teach from the poolside?
    User: for the adults yeah, the toddlers need me in the water. ill swap those with bex
    > Plans to hand the {toddler|adult} classes to Bex{| until Easter}
- kind: dialogue
  date: 15 March 2020
  question: "What crop is Mthunzi switching to?"
  text: |
    Mthunzi: Third dry year running. I'm giving up maize and putting in sorghum.
    >> Mthunzi is changing over to {sorghum|maize} after {three|five} years of {drought|flooding}
    Assistant: It handles dry spells much better. How much land?
    Mthunzi: Forty hectares. Twenty-five are mine and fifteen I rent from the church.
    > Owns {25|40} hectares and leases the rest {from|to} a church
    Assistant: Do you have a buyer?
    Mthunzi: A brewery has signed. The feed mill offered more but wouldn't put it in writing.
    > Has a contract with a {brewery|feed mill}, which was the {lower|higher} offer
    Assistant: Certainty is worth a lot. Who works with you?
    Mthunzi: My daughter. My son's in Durban and wants nothing to do with soil.
    > His {daughter|son} farms alongside him
    Assistant: Send longer questions whenever you like.
    Mthunzi: Keep replies short. I only get signal at the top gate.
    > Prefers {brief|longer} answers because of {poor reception|poor eyesight}
- kind: dialogue
  date: 22 July 2021
  question: "What does the user think of living alone?"
  text: |
    User: I dreaded living alone, and it turns out I adore it. The butter stays where I left it.
    >> User {enjoys|dreads} living alone, {contrary to|in line with} their expectations
    Assistant: Small sovereignties! Is it your first time?
    User: At fifty-three, yes. Parents, then a convent for nine years, then a husband for twenty.
    > Spent {nine|twenty} years in a {religious community|boarding school}
    > Is {53|43} and has {never before|often} lived alone
    Assistant: That's several lives. Is any part hard?
    User: Sundays, a little. Evenings not at all.
    > Finds {Sundays|evenings} somewhat difficult
    Assistant: A standing plan might help.
    User: There's a bell-ringing group that wants hands. I have watched twice from the door and not yet gone in.
    > Is {drawn to|a member of} a {bell-ringing|book} group
    Assistant: The third time might be the one.
    User: It might.
- kind: dialogue
  date: 5 October 2023
  question: "What is Ifeoma's dream for her comics?"
  text: |
    Stellan: My niece has read your comic until it fell apart.
    > {Stellan's niece|Stellan} is a devoted reader of Ifeoma's {comic|blog}
    Ifeoma: That's the best news! I draw them for the kid I was. I used a wheelchair from seven and never saw one in an adventure.
    > Ifeoma is motivated by having seen {no|many} wheelchair users in adventure stories as a child
    Stellan: Is a film the dream?
    Ifeoma: Not a film. I want a copy in every children's hospital in the country. We're in twelve out of thirty.
    >> Ifeoma dreams of {reaching all children's hospitals|a film}, and has got to {12|30}
    Stellan: You'll do it. I just want to keep the ferry running. My great-grandfather began it, and the island would empty without it.
    > Stellan cares about preserving a {ferry|shop} founded by his {great-grandfather|father}
    Ifeoma: Is it in danger?
    Stellan: They talk of a bridge, but it's only talk. The real trouble is that I'm sixty and have no one to take the wheel.
    > The main threat is {the lack of a successor|a bridge}, Stellan being {60|70}
    Ifeoma: Maybe that niece of yours.
- kind: dialogue
  date: 28 May 2021
  question: "What coffee does Aurelio drink?"
  text: |
    Aurelio: Recommend me some beans. Decaf only these days; the espresso was giving me palpitations.
    >> Aurelio drinks {decaffeinated coffee|regular espresso} because of {heart flutters|heartburn}
    Assistant: Sure. Fruity or chocolatey?
    Aurelio: Chocolatey. My boyfriend likes the fruity stuff, to me it tastes like a mistake.
    > {Aurelio|Aurelio's boyfriend} favours chocolate notes
    Assistant: How do you brew?
    Aurelio: My nonna's moka pot. I own a 700-euro machine that's been in its box since we moved.
    > Brews with {his grandmother's stovetop pot|a 700-euro machine}
    Assistant: A medium-dark Brazilian would suit it. Where are you buying?
    Aurelio: Trieste now. We left Turin in March for his job at the port.
    > Moved to {Trieste|Turin} in March for {his partner's|his own} work
    Assistant: You're in a great coffee city.
    Aurelio: So they keep telling me. I teach chess online, so I can live anywhere.
    > Gives {remote|in-person} lessons in {chess|Italian}
- kind: dialogue
  date: 17 November 2024
  question: "Whom is the user writing a speech for?"
  text: |
    User: I need a retirement speech for Bernadette, our caretaker. The head was meant to give it but he's passed it to me.
    >> User is to speak at the {retirement|birthday} of the {caretaker|head}, Bernadette
    Assistant: Happy to help. How long have you known her?
    User: I've taught geography here eight years. She's been here thirty-five.
    > Has been a {geography|history} teacher there for {eight|35} years
    Assistant: Is there a story that captures her?
    User: When my flat flooded she lent me her caravan for a month and never told a soul.
    > {Bernadette lent the user|User lent Bernadette} a caravan after a {flood|fire}
    Assistant: Would she mind you sharing it?
    User: Hm. I'll ask her first.
    Assistant: How long should it run?
    User: Four minutes. They allow ten but I go scarlet in front of adults. Kids I'm fine with.
    > Is aiming for a {four|ten}-minute speech
    > Gets flustered addressing {grown-ups|kids}
