# Written and labelled by a language model, for this project. The people and events are invented.
texts:
- kind: dialogue
  date: 9 May 2022
  question: "Which instrument is Temi learning?"
  text: |
    Oskar: Temi!! I saw your photo, you look so happy. What's new?
    Temi: Aw, thanks! I started cello lessons last month. I'd always pictured myself at a piano, but there's no room in the flat.
    >> {Temi|Oskar} took up the {cello|piano} in {April|February} 2022
    Oskar: No way, that's brilliant. Is it hard?
    Temi: My fingers hurt constantly, but it's the one hour of the day when I don't think about the office at all.
    > Practising is {an escape from|a way to prepare for} work, though it leaves the {fingers|shoulders} sore
    Oskar: I need something like that. Since they made me head of the warehouse I've been lying awake till three.
    > Oskar has had {trouble sleeping|better sleep} since {his promotion|losing his job} at the warehouse
    Temi: Oh no. Does anything help?
    Oskar: Swimming, a bit. I go on Tuesdays with my neighbour Ruud.
    > Swims {weekly|daily} with a {neighbour|cousin} named Ruud
    Temi: Keep at it, and ring me if it gets bad.
    Oskar: Will do. I've booked a week in Madeira for July, so there's light at the end of the tunnel.
    > {Has a holiday coming up in|Has just got back from} Madeira, lasting {seven days|a fortnight}
- kind: dialogue
  date: 2 November 2023
  question: "Why did Anjali leave her law firm?"
  text: |
    Bea: Hi stranger! A little bird says you have news.
    Anjali: Ha, the bird is right. I handed in my notice at the law firm yesterday!
    > Anjali {resigned from|was let go by} her law firm on {1 November|28 October} 2023
    Bea: WOW. Was it the money?
    Anjali: The pay was fine, actually. I missed every single one of Rohan's school plays, and I don't want to be that kind of mum.
    >> Left the job because {it kept her from her child's events|the pay was too low}{| and her boss was a bully}
    Bea: That takes guts. I'm so proud of you.
    Anjali: I'll teach contract law at the college three mornings a week from January. And you?
    > {Will teach|Will study} contract law {part-time|full-time} starting in {January|March}
    Bea: Still at the florist's and still loving it. We did our first wedding on Saturday, two hundred peonies!
    > Bea {enjoys|is tired of} her job at a {flower shop|college}
    > The florist's where Bea works used {200|300} {peonies|roses} for its first wedding
    Anjali: I bet the place smelled amazing.
- kind: dialogue
  date: 21 August 2021
  question: "How did Kenji get hurt?"
  text: |
    Lupe: Hey cuz, Auntie said you were in hospital?? Are you ok?
    Kenji: I'm fine, don't panic! Everyone assumes it was the motorbike, but I fell off a ladder picking plums and broke my wrist.
    >> Kenji fractured his {wrist|ankle} in a {fall from a ladder|motorbike crash}
    Lupe: Only you, honestly. How long in plaster?
    Kenji: Six weeks. The worst part is I can't draw, and drawing is how I make sense of my day.
    > Has to wear a cast for {six|ten} weeks and is {unable|still able} to draw
    > Kenji relies on {drawing|journaling} to {process his day|earn his living}
    Lupe: Ugh, poor you. Want company?
    Kenji: Always. What's going on over there?
    Lupe: I passed my driving test on the third go! Dad's giving me his old pickup.
    > Lupe passed the driving test {after failing twice|at the first attempt}
    > Is getting a {used|brand-new} pickup from {her father|her aunt}
    Kenji: Yesss! You can be my chauffeur.
- kind: dialogue
  date: 5 January 2024
  question: "Where is Dagny moving to?"
  text: |
    Dagny: Happy new year, Femi! Did you survive the holidays?
    Femi: Barely! I cooked for nineteen people and my mother-in-law asked for my jollof recipe. I'm still glowing.
    > Femi cooked for {19|nine} people over the holidays and felt {proud|offended} when asked for a recipe
    Dagny: The highest honour there is!
    Femi: Right? So what about the big decision?
    Dagny: Made it. We turned down Oslo and we're going to Tromsø in the spring.
    >> Dagny {is relocating|has already moved} to {Tromsø|Oslo}
    Femi: That's so far north! What swung it?
    Dagny: Grandma's ninety-one and on her own up there. She raised me, so it feels like my turn to look after her.
    > Feels a duty to care for the {grandmother|aunt} who {brought her up|paid for her studies}
    > Dagny's grandmother is {91|81} and lives {alone|in a care home}
    Femi: That's lovely. I'll never visit in winter though, I can't stand the cold.
    > {Femi|Dagny} {hates|loves} cold weather
    Dagny: Ha! June it is.
- kind: dialogue
  date: 17 June 2023
  question: "What race is Wiremu training for?"
  text: |
    Sal: Mate, you're looking fit in those pics! What's the secret?
    Wiremu: Cheers! I've signed up for a half marathon in October. The full one scared me off.
    >> Is preparing for a {half|full} marathon in {October|August}
    Sal: Good on you. What got you started?
    Wiremu: The doctor said my blood pressure was way up. I want to be around to see my girls grow up, simple as that.
    > Wiremu was told he has {high blood pressure|high cholesterol}, and is motivated by being there for his {daughters|parents}
    Sal: Can't argue with that.
    Wiremu: How's the band going?
    Sal: We split up, sadly. No fight or anything, our drummer just emigrated to Canada.
    > Sal's band ended {amicably|after a fight} when the {drummer|singer} moved abroad
    Wiremu: Ah, that's a shame.
    Sal: I've been writing songs by myself in the garage, and weirdly I like the freedom. Got eleven so far.
    > {Enjoys the independence|Dislikes the loneliness} of solo songwriting
    > {Sal|Wiremu} has written {eleven|seven} songs alone
- kind: dialogue
  date: 28 February 2022
  question: "What is Noor's baby called?"
  text: |
    Greta: Is it true?! Tell me everything!
    Noor: She's here! Born on Friday, and we went with Samira in the end, though Idris was pushing for Layla.
    >> Noor's newborn {daughter|son} is named {Samira|Layla}
    Greta: I'm crying. How are you feeling?
    Noor: Wrecked and completely in love. I'm also scared of getting it all wrong, which nobody warned me about.
    > Feels {exhausted|well rested} and {anxious|confident} about being a parent
    Greta: You'll be wonderful. Have you got help?
    Noor: Idris has two months off, and my mum flies in from Amman tomorrow.
    > Noor's {mother|mother-in-law} arrives from Amman on {1 March|5 March} 2022
    > {Idris|Noor's mum} has {two months|two weeks} of leave
    Greta: Good. I've knitted her a yellow blanket, my first thing that isn't a scarf!
    > Greta made a {yellow|white} blanket, having previously knitted {only scarves|mostly jumpers}
    Noor: You angel. Bring it round soon.
- kind: dialogue
  date: 12 October 2020
  question: "What does Pavel grow on his allotment?"
  text: |
    Ines: Morning Pavel! Miss our coffee breaks. How's home office treating you?
    Pavel: Honestly I prefer it. No commute means I get two extra hours a day.
    > Pavel {favours|resents} working from home because it saves him {travel time|money on lunches}
    Ines: And what do you do with them?
    Pavel: The allotment! The tomatoes all got blight, so now it's just leeks and pumpkins.
    >> Grows {leeks|tomatoes} and pumpkins on an allotment{| shared with a brother}
    Ines: Very autumnal. I'm jealous.
    Pavel: You sound a bit flat. All ok?
    Ines: I'm lonely, to be truthful. My flatmate went back to Porto in August and some days I don't speak out loud.
    > {Ines|Pavel} has felt {isolated|relieved} since a flatmate left for {Porto|Lisbon}
    Pavel: Oh Ines. Would a club or something help?
    Ines: I'm thinking about joining an online choir. I sang alto all through university.
    > {Is considering|Has joined} an online {choir|book club}
    > Ines sang {alto|soprano} as a student
- kind: dialogue
  date: 3 April 2024
  question: "Who taught Marisol to bake?"
  text: |
    Theo: That cake you brought in was unreal. Where did you learn?
    Marisol: Thank you! My grandfather showed me, he had a panadería in Oaxaca. My mother can't boil an egg.
    >> Marisol learned baking from her {grandfather|mother}, who ran a bakery in {Oaxaca|Puebla}
    Theo: Ever thought of selling them?
    Marisol: Never. The minute there's money involved it stops being a gift, and giving is the whole point for me.
    > {Refuses|Hopes} to sell her cakes, since she values baking as {an act of generosity|a source of income}
    Theo: That's beautiful, actually.
    Marisol: What about you, any secret talents?
    Theo: I restore old radios. Finished a 1950s one last weekend, took me eight months!
    > {Repairs vintage|Builds new} radios as a hobby
    > Theo spent {eight|three} months on a radio from the {fifties|thirties}
    Marisol: Does it work?
    Theo: Perfectly. It's going to my sister for her fortieth.
    > Plans to {give|sell} the radio to his sister for her {40th|50th} birthday
- kind: dialogue
  date: 19 September 2022
  question: "What is Yusuf studying?"
  text: |
    Clodagh: Yusuf! How was the first week back at school, old man?
    Yusuf: Ha! Terrifying. I'm forty-four and the oldest in the nursing course by a mile.
    >> Yusuf is {training to be a nurse|teaching a nursing course} at the age of {44|34}
    Clodagh: They're lucky to have you. Do you miss the taxi?
    Yusuf: I still drive it at weekends to cover the fees. Weekdays are all anatomy now.
    > Drives a cab {on Saturdays and Sundays|on weekdays} to pay for {tuition|a new house}
    Clodagh: You're a machine.
    Yusuf: The people who looked after my wife during her chemo were so kind. I want to pass that on.
    > Was inspired by the {compassion|neglect} shown to his {wife|mother} during cancer treatment
    Clodagh: Oh, that's got me teary. My news is smaller, I've got hens! Four rescued from a battery farm.
    > {Clodagh|Yusuf} keeps {four|six} rescued {chickens|ducks}
    Yusuf: Eggs for life!
    Clodagh: Not one so far, the freeloaders. I adore them anyway.
    > Clodagh's hens {have yet to lay|lay daily}, and she {is very fond of|regrets getting} them
- kind: dialogue
  date: 30 July 2023
  question: "Where did Hyejin go on holiday?"
  text: |
    Abel: Welcome back! You're so tanned!
    Hyejin: Thanks! We meant to do Croatia but the flights were silly, so we spent ten days in Albania instead. Best accident ever.
    >> Holidayed in {Albania|Croatia} for {ten days|three weeks}
    Abel: What was the highlight?
    Hyejin: Paragliding! I've been scared of heights all my life and I came down feeling like I could do anything.
    > Hyejin went {paragliding|rock climbing} despite a lifelong fear of {heights|flying} and felt {empowered|sick} afterwards
    Abel: You absolute legend.
    Hyejin: Did I miss anything?
    Abel: Only that I proposed to Dawit yesterday. On the ferry where we met. He said yes!!
    > {Abel proposed to Dawit|Dawit proposed to Abel} on {29|22} July 2023
    > Abel first met Dawit on a {boat|train} and is now {engaged|married} to him
    Hyejin: ABEL! Big wedding?
    Abel: Tiny. Neither of us likes being stared at, so twenty guests, tops.
    > Wants {an intimate|a lavish} wedding because the couple {dislike attention|are short of money}
- kind: dialogue
  date: 11 December 2021
  question: "What food does Rasheed have to avoid?"
  text: |
    Mina: Hey you! Still coming for dinner next week? Anything you don't eat?
    Rasheed: Wouldn't miss it! Small thing, the tests came back and I'm coeliac. Dairy's fine after all, it's gluten that's out.
    >> Rasheed must avoid {gluten|dairy} after {being diagnosed with|testing negative for} coeliac disease
    Mina: Oh wow. How do you feel about it?
    Rasheed: Relieved, mostly. Five years of being tired and being told it was stress.
    > Feels {glad|ashamed} to have an answer after {five|two} years of {fatigue|migraines}
    Mina: I'd be furious. Risotto it is.
    Rasheed: Perfect. How's the new place?
    Mina: I love it! It's over a bookshop, and I can walk to the lab in ten minutes.
    > Mina's new home is above a {bookstore|pharmacy}, a {short walk|long bus ride} from the lab
    Rasheed: Dangerous for your wallet.
    Mina: Tell me about it. I've bought thirty crime novels since September and read every one.
    > Is a keen reader of {crime fiction|biographies} and has finished {all|half} of the thirty bought since September
- kind: dialogue
  date: 6 March 2025
  question: "Where does Olena volunteer?"
  text: |
    Bram: Olena, hi! I never see you on Thursdays any more.
    Olena: I know, sorry! That's my evening at the prison library now. I help the men write letters home, unpaid of course.
    >> Volunteers on {Thursday|Tuesday} evenings at a {prison|hospital} library, helping {inmates|nurses} with letters
    Bram: Wow. Isn't it heavy?
    Olena: Sometimes. But I really believe nobody should be judged on their worst day.
    > Olena believes people {should not be|deserve to be} defined by their {lowest moments|family background}
    Bram: You put me to shame.
    Olena: Nonsense. How's your boy?
    Bram: Joost got into the conservatory for trumpet! I cried in the supermarket when he rang.
    > Bram's {son|nephew} Joost was {accepted|rejected} by a conservatory to study {trumpet|violin}
    Olena: Of course you did!
    Bram: I'm dreading September, though. It's been just the two of us since the divorce.
    > Is {apprehensive|excited} about September, having lived alone with Joost since {his marriage ended|his wife died}
    Olena: Then I'm booking you for Sunday lunches. I make a mean borscht, my one and only dish.
    > The only dish {Olena|Bram} can cook is {borscht|goulash}
- kind: dialogue
  date: 23 April 2022
  question: "What business has Chidi opened?"
  text: |
    Fran: Saw the sign go up! Congratulations, boss!
    Chidi: Thank you!! The bike repair shop opened on Monday. The café corner will have to wait till I can afford it.
    >> {Chidi|Fran} has launched a {bicycle repair shop|café}
    Fran: How did you fund it?
    Chidi: The bank said no, so my aunt lent me twelve thousand. I'm desperate not to let her down.
    > Borrowed {12,000|20,000} from {an aunt|the bank} and {fears disappointing her|has already repaid it}
    Fran: You won't. You've got the best hands in town.
    Chidi: Flatterer. And you, still painting?
    Fran: Every morning before the kids wake. I've dropped oils for watercolours, less smell.
    > Fran now paints in {watercolours|oils}, {early in the day|late at night}
    Chidi: Going to show them?
    Fran: The library's hanging six in June. I feel sick whenever I think about strangers looking.
    > Will exhibit {six|sixteen} paintings at the {library|town hall} in June
    > Fran is {nervous|relaxed} about {the public|her kids} seeing her work
- kind: dialogue
  date: 15 November 2022
  question: "How long has Gus been sober?"
  text: |
    Thandi: Hey big brother. Thinking of you today.
    Gus: You remembered! Two years without a drink as of this morning. I never thought I'd make two weeks.
    >> Gus has been {sober|off cigarettes} for two {years|weeks}
    Thandi: I'm so, so proud. What keeps you going?
    Gus: Fishing, funnily enough. Sitting by the dam at dawn is the only time my head goes quiet.
    > Finds peace in {early-morning|late-night} {fishing|running} at the dam
    Thandi: Maybe I should come along.
    Gus: Do! How's the thesis?
    Thandi: Submitted last week! Three hundred pages on mangroves. The defence isn't until February.
    > Thandi {handed in|defended} her thesis on {mangroves|coral reefs} in {November|September} 2022
    Gus: Dr Sis! What then?
    Thandi: Fieldwork, I hope. A lecturing job would pay more but I'd wither indoors.
    > Would rather do {field research|lecturing}, valuing {being outdoors|a good salary} more
    Gus: Same as Ma. I'm taking her to the coast for Christmas, by the way.
    > Intends to take {his mother|his sister} to the {seaside|mountains} for Christmas
- kind: dialogue
  date: 8 August 2024
  question: "Which language is Priit learning?"
  text: |
    Zofia: Priit, your status is full of squiggles. Explain!
    Priit: Haha, that's Tamil! I've been at it since March. Kavya's parents don't speak English and I want to talk to them myself.
    >> Has been studying {Tamil|English} since {March|May}
    > Priit wants to be able to {converse with|write a book about} Kavya's {parents|brothers}
    Zofia: That is the sweetest thing I've heard all year.
    Priit: We'll see. What's up with you?
    Zofia: Bit of a rough patch. The studio closed and all twelve of us animators were let go.
    > Zofia {lost|quit} her job as an {animator|accountant} when the studio {shut down|was sold}
    Priit: Oh no, I'm sorry. Are you managing?
    Zofia: I've got savings till winter. Part of me is glad, I finally have time for my comic about my great-grandmother.
    > Has enough money to last until {winter|next summer}
    > Is working on a {comic|film} about her great-grandmother and {welcomes|resents} the free time
    Priit: I want the first copy.
- kind: dialogue
  date: 1 February 2021
  question: "What happened to Lorna's cat?"
  text: |
    Esteban: Hi Lorna, you've been quiet. Everything alright?
    Lorna: Not really. We had to have Biscuit put to sleep yesterday. Seventeen years old, the best cat. It was her kidneys.
    >> Lorna's cat Biscuit {was euthanised|went missing} on {31|24} January 2021, aged {17|12}
    Esteban: I'm so sorry. She was such a character.
    Lorna: Alan wants a kitten straight away but I can't face it. It would feel like replacing her.
    > {Is not ready|Is eager} to get a kitten, unlike {Alan|Esteban}
    Esteban: Take all the time you need.
    Lorna: Distract me. Tell me something nice.
    Esteban: Well, I've been teaching my niece chess over video, and she beat me on Sunday. She's eight!
    > Esteban gives his {eight|ten}-year-old niece chess lessons {online|in person}
    > Recently {lost to|defeated} his niece at {chess|cards}
    Lorna: Ha! Did you let her?
    Esteban: I did not, and I was regional champion in 1998. I've never been so happy to be humiliated.
    > Won a {regional|national} title in {1998|2008}
- kind: dialogue
  date: 26 May 2023
  question: "What car did Farid buy?"
  text: |
    Juno: Was that you waving at the lights this morning?
    Farid: It was! New wheels. I test-drove a fancy electric one but came home with a second-hand diesel van.
    >> Farid bought a {used|brand-new} {diesel van|electric car}
    Juno: A van! Why?
    Farid: I'm going to put a bed in it. After twenty years at a desk I want to wake up somewhere different every day.
    > {Plans to fit|Has fitted} a bed, longing for {variety|stability} after two decades of {office work|factory work}
    Juno: Living the dream. Is Leila on board?
    Farid: She'll do weekends only. She says she's too attached to hot showers.
    > Leila will come along {just at weekends|for every trip} because she likes {hot showers|her garden}
    Juno: Wise woman. I've been doing stand-up, believe it or not. Five open mics so far.
    > {Juno|Leila} has performed {comedy|poetry} at {five|fifteen} open mics
    Farid: You?! You hate speaking in meetings!
    Juno: That's why. My therapist suggested it for the shyness, and it's working.
    > Took up stand-up on the advice of a {therapist|manager}, and it {is easing|has worsened} the shyness
- kind: dialogue
  date: 13 September 2021
  question: "When is Ama's knee operation?"
  text: |
    Dmitri: Ama! We missed you at badminton. How's the leg?
    Ama: Hi! Still rubbish. They've moved my knee surgery from the 20th of this month to the 4th of October.
    >> Ama's knee operation is {now set for 4 October|now set for 20 September}{| at a private clinic}
    Dmitri: How annoying. Are you coping?
    Ama: I hate asking for help, that's the hard bit. My son does all my shopping and I feel like a burden.
    > {Struggles|Is happy} to depend on others; her {son|daughter} buys her groceries
    Dmitri: You'd do the same for him.
    Ama: True. I've got into jigsaws at least. Just finished a two-thousand-piece lighthouse.
    > Completed a {2,000|5,000}-piece puzzle of a {lighthouse|windmill}
    Dmitri: Impressive! Oh, I became a citizen on Friday. Eleven years after I landed here.
    > {Dmitri|Ama} {was naturalised|applied for citizenship} eleven years after arriving
    Ama: Congratulations!! How does it feel?
    Dmitri: Like I can finally unpack. I mostly wanted it so I could vote.
    > His main reason for seeking citizenship was {to take part in elections|to travel more easily}
- kind: dialogue
  date: 20 January 2023
  question: "What prize did Sunniva win?"
  text: |
    Kwame: I just opened the paper and there's your face!
    Sunniva: Stop, I'm blushing! Second place in the national wildlife photo contest. It was the otter shot, not the eagle I'd pinned my hopes on.
    >> Sunniva {was runner-up in|came first in} a wildlife photography contest with a picture of an {otter|eagle}
    Kwame: So deserved. How do you have the patience?
    Sunniva: I love the waiting. Lying in the reeds for hours makes my own problems feel small.
    > Long waits in nature give her {a sense of perspective|a sense of frustration}{| and ideas for poems}
    Kwame: I could use that. The twins are teething and I'm on four hours a night.
    > Kwame gets {very little|plenty of} sleep because his twins are {teething|ill with flu}
    Sunniva: Ouch. Are you back at work too?
    Kwame: No, I extended my leave to June. Efua went back instead, she missed the courtroom.
    > {Kwame|Efua} is staying on leave until {June|April}
    > Efua {returned to work|gave up work} because she missed {being in court|her students}
    Sunniva: Good for you both.
- kind: dialogue
  date: 4 July 2022
  question: "Who did Matteo reconcile with?"
  text: |
    Ruth: How was the christening? You were dreading it.
    Matteo: You won't believe it. My brother and I talked for the first time in six years, and he apologised. We ended up hugging in the car park.
    >> Matteo made up with his {brother|father} after {six|ten} years of silence
    >> {Matteo's brother|Matteo} was the one who said sorry, and they {embraced|argued again}
    Ruth: Oh Matteo. What was it even about?
    Matteo: Mum's house. He sold it without asking me. I've realised being right isn't worth losing family over.
    > The rift began when the brother {sold|rented out} their {mother's|grandmother's} house
    > Has come to value {family ties over winning an argument|being right over keeping the peace}
    Ruth: Very wise. I'm so glad.
    Matteo: And your weekend?
    Ruth: First sea swim of the year! Fourteen degrees and I screamed, but I felt alive all day.
    > Found a {chilly|warm} swim in the {sea|river} {invigorating|exhausting}
    Matteo: Madwoman.
- kind: dialogue
  date: 10 October 2023
  question: "What dog did Ilse adopt?"
  text: |
    Tariq: Ilse! Who is that gorgeous creature in your profile picture?
    Ilse: That's Pretzel! I went to the rescue with Jonas to look at a spaniel and fell for a greyhound instead.
    >> Ilse adopted a {greyhound|spaniel} called {Pretzel|Jonas}
    Tariq: Love at first sight, huh?
    Ilse: Totally. He's terrified of stairs but fine with fireworks. Looking after him has made me much more patient.
    > The dog is afraid of {stairs|fireworks}, and caring for him has {increased|worn down} her patience
    Tariq: Aww. I've got news too, I've swapped accounting for carpentry. My wife cheered, my dad thinks I've lost my mind.
    > Tariq has changed careers and now does {carpentry|accounting}
    > His {father|wife} disapproves of the career change
    Ilse: Amazing! What do you like about it?
    Tariq: At five o'clock there's a thing I can touch. I've made two tables and nine stools already.
    > Has built {two|nine} tables and likes seeing {tangible results|happy customers}
    Ilse: Put me down for a stool!
- kind: dialogue
  date: 18 March 2022
  question: "Where will Bao's wedding be held?"
  text: |
    Carys: Hello bride-to-be! How's the planning?
    Bao: Chaos, but happy chaos! The hotel double-booked us, so it'll be in my uncle's orchard now.
    >> Bao will marry at {an orchard|a hotel} belonging to {her uncle|her fiancé}
    Carys: That sounds nicer anyway. Dress?
    Bao: My sister offered hers, but I'm wearing Grandma's áo dài. It's my way of having her there.
    > Will wear her {grandmother's|sister's} outfit as a way of {feeling her presence|saving money}
    Carys: Oh, my heart.
    Bao: Now you. How was the interview?
    Carys: I had two! The museum said no, the archive said yes. I start in May.
    > Carys {was hired|was turned down} by the archive and begins in {May|July}
    Bao: Yay! Happy?
    Carys: Thrilled about the work, gloomy about the commute. Ninety minutes each way.
    > Is {excited|gloomy} about the job itself but unhappy about the {long journey|low salary}
- kind: dialogue
  date: 7 June 2024
  question: "How does Henrik manage his anxiety?"
  text: |
    Paloma: Hey Henrik, you seemed so much lighter at lunch. It's lovely to see!
    Henrik: Thanks for noticing. Meditation did nothing for my anxiety, but gardening really has. Half an hour of weeding and I'm calm.
    >> Eases his anxiety through {gardening|meditation}
    Paloma: Whatever works! Flowers or veg?
    Henrik: I do the dahlias, Karin does the potatoes. We've never got on better.
    > {Henrik|Karin} looks after the dahlias, and his relationship with Karin is {thriving|strained}
    Paloma: Sweet. I'm off to Peru on Monday, did I say? Three weeks, with two days in Bolivia at the end.
    > Paloma {is about to leave for|has returned from} a three-week trip spent mostly in {Peru|Bolivia}
    Henrik: No! Holiday?
    Paloma: Sort of. I was adopted from there and I want to see the town I was born in. I'm not looking for my birth parents.
    > Is travelling to {see her birthplace|find her birth parents}
    > {Paloma|Henrik} was adopted from {Peru|Chile}
    Henrik: That's huge. I'll be thinking of you.
- kind: dialogue
  date: 25 November 2021
  question: "What is Nkechi's novel about?"
  text: |
    Rob: Nkechi, my favourite author! How goes the book?
    Nkechi: Ha! First draft done on Tuesday. It started out about a spy, and somehow it's now about a midwife in 1960s Enugu.
    >> Nkechi's novel follows a {midwife|spy} in {Enugu|Lagos}
    > Finished her {first|final} draft on {23|16} November 2021
    Rob: I'd read that tomorrow. Anyone seen it?
    Nkechi: Only my cousin. My husband keeps asking but his opinion matters too much.
    > {Her cousin|Her husband} is the sole person to have read it
    Rob: I get that.
    Nkechi: What about you? Still cycling?
    Rob: Gave it up after the crash. I row now, mornings with a crew of retired postmen. They've become my closest friends.
    > Rob's current sport is {rowing|cycling}, following {an accident|a house move}
    > Has grown {very close to|tired of} his crew of former {postal workers|firefighters}
    Nkechi: That's a novel right there.
- kind: dialogue
  date: 14 February 2023
  question: "Who has moved in with Soraya?"
  text: |
    Lars: Happy Valentine's, old friend! Any romance?
    Soraya: Ha, no chance. My father moved in with me on Saturday. My brother offered, but his place is all stairs.
    >> Soraya's {father|brother} now lives with her, since {11 February|11 January} 2023
    Lars: Big change. How's it going?
    Soraya: I miss my privacy, but I treasure the evenings. He tells stories about Shiraz and I record them for my kids.
    > {Cherishes|Dreads} evenings with him, though she misses {having her own space|her kids}
    > Soraya records {her father's|her brother's} stories for {her children|a radio show}
    Lars: What a gift.
    Soraya: And you? Any romance?
    Lars: Actually yes! Fourth date tonight. She's a vet, we met at salsa after the apps got me nowhere.
    > Lars is dating a {veterinarian|dentist} he met {through dancing|on the apps}
    Soraya: Look at you!
    Lars: Taking it slow. I rushed last time and I'm wary of getting hurt.
    > Is {cautious|in a rush} about the new relationship for fear of {heartbreak|gossip}
- kind: dialogue
  date: 29 August 2020
  question: "What did Mehmet build?"
  text: |
    Aoife: Hiya! What's all the hammering I hear about?
    Mehmet: Guilty! Elif asked for a treehouse, but our tree's too weak, so I built her a puppet theatre.
    >> Mehmet made a {puppet theatre|treehouse} for {Elif|Aoife}
    Aoife: Dad of the year!
    Mehmet: My own father was always working, never playing. I promised myself I'd be different.
    > Is determined to be {more playful and present than|just as hard-working as} his own {father|grandfather}
    Aoife: Well, you are.
    Mehmet: Thanks. How's life on the ward?
    Aoife: I moved from intensive care to maternity in July. I was burnt out, and babies are good medicine.
    > Aoife now works in {maternity|intensive care}, having transferred because of {exhaustion|a pay dispute}
    Mehmet: Glad you looked after yourself.
    Aoife: And I've picked up the fiddle again after fifteen years. Twenty minutes every night.
    > Has {resumed|given up} playing the fiddle after {fifteen|twenty} years
    > Aoife practises {each evening|each morning} for {twenty|fifteen} minutes
- kind: dialogue
  date: 16 April 2025
  question: "Which mountain did Tenzin climb?"
  text: |
    Maud: You're back in one piece! Tell me!
    Tenzin: Hi Maud! Storms closed Toubkal, so we did M'Goun instead, and I stood on the top last Thursday!
    >> Tenzin reached the summit of {M'Goun|Toubkal} in {April|February} 2025
    Maud: Incredible. Who's we?
    Tenzin: My daughter and me. My son dropped out for exams. Five days with no phones, and I feel I finally know her as an adult.
    > The trek {deepened|damaged} Tenzin's bond with his {daughter|son}
    Maud: That's worth more than the summit.
    Tenzin: Agreed. What have you been up to?
    Maud: Running for the town council, of all things! They want to close the pool to fund a car park and I got cross.
    > Maud {is standing for|has been elected to} the council, angered by plans to shut the {pool|car park}
    Tenzin: You have my vote!
    Maud: I love knocking on doors, it turns out. It's the speeches that make me queasy.
    > Enjoys {canvassing|giving speeches}
    > Maud gets nervous about {public speaking|knocking on doors}
- kind: dialogue
  date: 3 December 2022
  question: "What does Ravi collect?"
  text: |
    Signe: Ravi, quick one, what do I get a man who has everything? Asking for Secret Santa.
    Ravi: Subtle! Well, I sold off my stamps and it's all old maps now. I've got about sixty.
    >> Ravi collects {antique maps|stamps} and owns roughly {sixty|ninety}
    Signe: Why maps?
    Ravi: I love the mistakes. They remind me that clever people can be confidently wrong.
    > Is drawn to the {errors|colours} in them as a lesson in {humility|ambition}
    Signe: Useful in our office. Are you away for the holidays?
    Ravi: Staying put in Leeds. My parents are coming over from Pune for the first time.
    > Will spend the holidays in {Leeds|Pune} with his parents, who have {never|often} visited before
    Signe: Lovely! I'm working Christmas Day at the soup kitchen and seeing family at New Year.
    > {Signe|Ravi} will help at a soup kitchen on {Christmas Day|New Year}
    Ravi: That's good of you.
    Signe: They fed me when I was nineteen and broke. I've not forgotten.
    > {Was once helped by|Once managed} the kitchen as a {penniless|wealthy} teenager
- kind: dialogue
  date: 22 September 2023
  question: "Why did Joaquín become vegetarian?"
  text: |
    Wen: Loved the barbecue! But did I see you eating a mushroom burger?
    Joaquín: You did! No meat since Easter. People assume it's for my health, but it's the animals. I visited a pig farm and that was that.
    >> Gave up meat out of concern for {animal welfare|his health}, after seeing a {pig|chicken} farm
    Wen: How did your family take it?
    Joaquín: Mamá's been great, she adapts every recipe. My uncle the butcher won't stop teasing.
    > Joaquín's {mother|uncle} is supportive of his diet
    > His {uncle|mother} works as a butcher and {makes fun of him|has stopped speaking to him}
    Wen: Ha, I can imagine.
    Joaquín: How's the flat hunt?
    Wen: Over! We lost the one by the river but got the one by the station. Keys next month.
    > Wen secured a flat near the {station|river} and gets the keys in {October|December} 2023
    Joaquín: Fantastic!
    Wen: I moved eleven times as a kid, so a door that's really mine means everything.
    > Having a home of her own matters deeply because of {frequent childhood moves|a recent eviction}
- kind: dialogue
  date: 8 January 2022
  question: "What role did Bettina get?"
  text: |
    Kofi: Well?? Did they call?
    Bettina: They called! I auditioned for the nurse and they gave me Lady Capulet! We open in April.
    >> Bettina was cast as {Lady Capulet|the nurse} in a production opening in {April|June}
    Kofi: I knew it! You were born for the stage.
    Bettina: I'm a tax inspector all week, so being someone else for an evening is pure oxygen.
    > {Bettina|Kofi} works {as a tax inspector|as a nurse} and finds acting {liberating|draining}
    Kofi: Front row for me. I'll hear it too, I finally got hearing aids!
    > {Has started wearing|Is refusing to get} hearing aids
    Bettina: At last! How are they?
    Kofi: I put it off for three years out of vanity, not cost. Yesterday I heard a blackbird and wept.
    > Kofi delayed getting them because of {his appearance|the cost}
    > Was {moved to tears|irritated} by {birdsong|church bells} on 7 January 2022
    Bettina: Oh, Kofi.
- kind: dialogue
  date: 12 May 2024
  question: "What team does Alinta coach?"
  text: |
    Piet: Alinta! You sounded hoarse on that voice note, all good?
    Alinta: Too much cheering! I coach the under-tens netball now, and my husband has the under-twelves cricket. My girls won their first game yesterday!
    >> Alinta coaches an {under-tens|under-twelves} {netball|cricket} side
    > Her team had its {first victory|first defeat} on {11|4} May 2024
    Piet: Brilliant! Trophy next?
    Alinta: I couldn't care less about trophies. I want every kid to go home feeling she belongs.
    > Cares most about {inclusion|trophies} as a coach
    Piet: Wish I'd had you at school.
    Alinta: How's retirement?
    Piet: Harder than I thought. I miss the colleagues, not the work. Some days feel very long.
    > Piet finds retirement {difficult|easy} and misses his {coworkers|work}
    Alinta: You need a project.
    Piet: I've ordered two beehives, so I may have one. They come in spring.
    > {Is about to take up|Has long practised} beekeeping, with {two|five} hives
- kind: dialogue
  date: 27 July 2021
  question: "What is Darius allergic to?"
  text: |
    Yara: Hey! Heard you had a scare at the picnic, are you alright?
    Darius: All good now, thanks! We blamed the prawns at first, but tests say I'm allergic to walnuts. I carry a pen everywhere.
    >> Darius has an allergy to {walnuts|prawns}
    Yara: Frightening. Has it shaken you?
    Darius: A bit. I've stopped going to restaurants and I cook at home, and it turns out I love cooking.
    > Now eats {at home|at restaurants} and has discovered a {passion for|dislike of} cooking
    Yara: Silver lining! Invite me.
    Darius: Any time. How's the podcast?
    Yara: Episode forty just went out! Nadia edits, I interview the old fishermen. We've got three hundred listeners.
    > {Yara|Nadia} conducts the interviews for a podcast with {300|forty} listeners
    Darius: That's a crowd!
    Yara: It'll never pay. I just can't bear their stories dying with them.
    > Is driven by a wish to {preserve|profit from} the memories of elderly {fishermen|miners}
    > Yara {does not expect|expects} the podcast to make money
- kind: dialogue
  date: 19 February 2024
  question: "What tattoo did Keanu get?"
  text: |
    Mirela: Is that new ink I spotted at the gym?
    Keanu: Good eye! A turtle on my forearm. I nearly went for a wave on the shoulder, but Mom always loved turtles.
    >> Keanu got a {turtle|wave} tattooed on his {forearm|shoulder}
    Mirela: It's beautiful. How long has it been now?
    Keanu: She died a year ago today. Talking to my sister helps, the support group didn't really.
    > Lost his {mother|sister} on 19 February {2023|2021}
    > Finds comfort in {conversations with his sister|the support group}
    Mirela: Sending you a huge hug.
    Keanu: Thanks. Cheer me up, what's new?
    Mirela: I deadlifted a hundred kilos! When I started I could barely do forty.
    > Mirela can now deadlift {100|forty} kilos
    Keanu: Beast!
    Mirela: I used to train to be thin. Now I train to be strong, and I like myself so much more.
    > Exercises in order to be {strong|thin}, which has {boosted|lowered} her self-esteem
- kind: dialogue
  date: 5 September 2022
  question: "Where is Ottilie's son studying?"
  text: |
    Jamal: Morning! Did the big drop-off happen?
    Ottilie: Yesterday. Felix had offers from Graz and Vienna and he picked Graz, for geology. I held it together until the motorway.
    >> Ottilie's son is studying {geology|medicine} in {Graz|Vienna}
    Jamal: Oh bless. How's the house?
    Ottilie: Horribly quiet. I'm turning the garage into a weaving room so I don't mope. His bedroom stays as it is.
    > Is converting the {garage|bedroom} into a space for {weaving|yoga} to keep her spirits up
    Jamal: Good plan.
    Ottilie: And your lot?
    Jamal: We've been approved to foster! Teenagers, since everyone else asks for babies.
    > Jamal's family has been cleared to {foster|adopt} {teenagers|babies}
    Ottilie: Jamal, that's wonderful.
    Jamal: I was in care from twelve to sixteen, and one steady adult changed everything for me.
    > {Jamal|Felix} spent {four|twelve} years in care
    > Credits {a single dependable adult|a sports club} with turning his life around
- kind: dialogue
  date: 31 October 2023
  question: "What game does Suki play with her friends?"
  text: |
    Anton: Happy Halloween! Doing anything spooky?
    Suki: Just the usual Tuesday mahjong with the girls! We began as a poker night but nobody could bluff.
    >> Plays {mahjong|poker} with friends every {Tuesday|Saturday}
    Anton: How long has that been going?
    Suki: Nine years. Those three women got me through my divorce, they're more family than my family.
    > Suki's group has met for {nine|three} years and supported her when {her marriage ended|she was ill}
    Anton: Everyone needs that.
    Suki: What about you?
    Anton: Taking Mila round the street. She's a dragon and I'm a sheep. I sewed both costumes myself!
    > Anton {handmade|bought} the costumes, with {Mila|Anton} dressed as a dragon
    Suki: Since when do you sew?
    Anton: Since the navy. I did six years on submarines and there's not much else to do.
    > Learned to sew while serving {in the navy|in the army}
    > {Anton|Suki} spent {six|two} years on submarines
- kind: dialogue
  date: 15 June 2020
  question: "What job does Lindiwe have now?"
  text: |
    Marc: Lindiwe! It's been ages. Still flying?
    Lindiwe: Hi Marc! No, I hung up the cabin crew uniform in March. I'm an ambulance dispatcher these days.
    >> Lindiwe currently works as {an ambulance dispatcher|cabin crew}
    Marc: Wow, what a change! Do you like it?
    Lindiwe: More than I expected. Less glamour, more purpose, and I sleep in my own bed.
    > Feels the new job offers greater {meaning|glamour}
    Marc: You always were calm in a crisis.
    Lindiwe: Ha! And you? Still in Lyon?
    Marc: We left for a village near Annecy. Claire wanted the mountains, I just wanted cheaper rent.
    > Marc now lives near {Annecy|Lyon}
    > His own reason for moving was {lower housing costs|the mountains}
    Lindiwe: And now?
    Marc: Now I'm the one out hiking every Sunday while she reads. Go figure.
    > {Marc|Claire} goes walking {weekly|monthly}
- kind: dialogue
  date: 9 March 2021
  question: "What did Emeka give his wife for their anniversary?"
  text: |
    Hana: Happy anniversary to you two! Twenty-five years, right?
    Emeka: Twenty-six, but thank you! She expected earrings and I gave her a telescope. She screamed.
    >> Emeka's anniversary present to his wife was {a telescope|earrings}
    > Has been married for {twenty-six|twenty-five} years
    Hana: Perfect. What's your secret?
    Emeka: We never go to bed angry. I think kindness matters much more than romance.
    > Believes {being kind|romance} counts most in a marriage
    Hana: Writing that down.
    Emeka: How are the studies?
    Hana: Mixed. Passed pharmacology, failed statistics. The resit's in June and I'm mortified.
    > Hana must retake {statistics|pharmacology} in June and feels {embarrassed|unbothered}
    Emeka: One exam doesn't define you.
    Hana: I know. I'm the first in my family at university, so I feel I'm carrying everybody.
    > Feels {pressure|no pressure} as a {first-generation|foreign exchange} student
- kind: dialogue
  date: 24 December 2024
  question: "What does Rosalind cook on Christmas Eve?"
  text: |
    Ibrahim: Merry almost Christmas! Is the kitchen on fire yet?
    Rosalind: Nearly! It's always pierogi on Christmas Eve, goose tomorrow. The recipe's my late husband's, and making it keeps him close.
    >> Traditionally makes {pierogi|goose} on Christmas Eve
    > Rosalind is {widowed|divorced} and feels connected to her husband through his {recipe|letters}
    Ibrahim: That's lovely. Full house?
    Rosalind: Five grandchildren and two dogs. Bliss. Are you working?
    Ibrahim: I always cover the pharmacy at Christmas, and Tom covers me at Eid. Eight years we've had that deal.
    > {Ibrahim|Tom} takes the Christmas shifts at the pharmacy in return for time off at {Eid|Easter}
    Rosalind: How civilised!
    Ibrahim: Then in January I'm finally learning to swim. My daughter's six and she offered to teach me, which stung.
    > {Plans to learn|Has learned} to swim in January
    > Ibrahim's {six|eight}-year-old daughter {volunteered|refused} to teach him
    Rosalind: Never too late, dear.
- kind: dialogue
  date: 2 August 2022
  question: "What was stolen from Valentina?"
  text: |
    Sean: Hey Val, how was Naples? The pics were gorgeous!
    Valentina: Mostly heavenly! Except someone nicked my camera on the train. They left the passport, thank God.
    >> Valentina's {camera|passport} was stolen on a {train|beach}
    Sean: Oh no! Did it ruin things?
    Valentina: For a day. Then I bought a sketchbook, and I noticed far more drawing than I ever did snapping.
    > Found that {sketching|photography} made her more observant
    Sean: Trust you to turn it round.
    Valentina: What did I miss at work?
    Sean: They offered me the manager job and I said no. Priya's taking it. I like writing code, not running meetings.
    > Sean {declined|accepted} a management role, which went to {Priya|Valentina}
    > Prefers {programming|running meetings}
    Valentina: Any regrets?
    Sean: None. I asked for Fridays off instead and I spend them with my grandad.
    > Devotes his free {Fridays|Mondays} to his {grandfather|godson}{| at a care home}
- kind: dialogue
  date: 21 January 2025
  question: "How did Zoltán quit smoking?"
  text: |
    Amara: You didn't go out for a single cigarette today. Am I imagining it?
    Zoltán: Three months clean! Patches were useless, it was hypnosis that did it, and I'm the biggest sceptic alive.
    >> Zoltán stopped smoking with the help of {hypnosis|patches}, around {October|June} 2024
    Amara: That's fantastic! Why now?
    Zoltán: My granddaughter said I smelled and wouldn't sit on my lap. Thirty years of doctors never got through like that.
    > Was prompted to quit by {a grandchild's remark|his doctors}
    Amara: Out of the mouths of babes.
    Zoltán: The money's going in a jar for a trip to Japan. And you?
    > Is {saving for|just back from} a visit to {Japan|Iceland}
    Amara: I've started pottery! I'm hopeless at bowls and decent at mugs. It's how I unwind after court.
    > Does pottery as a way to {relax|earn extra money}
    > Amara is better at making {mugs|bowls}
    Zoltán: I'll take a mug, no ashtrays please.
- kind: dialogue
  date: 11 April 2023
  question: "What is Catriona's boat called?"
  text: |
    Nils: Ahoy! I hear you're a captain now.
    Catriona: Ha, of a leaky dinghy! She was Seagull when I bought her and I've renamed her Patience.
    >> Catriona's {dinghy|yacht} is now named {Patience|Seagull}
    Nils: Fitting. Who taught you?
    Catriona: My aunt, when I was small. My parents both get seasick. On the water is the only place I feel properly free.
    > Learned to sail from her {aunt|parents} as a {child|student}
    > Being afloat gives Catriona a sense of {freedom|unease}
    Nils: Take me out sometime?
    Catriona: Of course! How's the back?
    Nils: So much better. The surgeon wanted to operate but I tried pilates first, and now I don't need the op.
    > Nils's back improved through {pilates|an operation}
    Catriona: Oh, what a relief!
    Nils: I picked up my son on Sunday for the first time in a year. Best moment I've had in ages.
    > Was {overjoyed|frightened} to lift his son again after {twelve months|three years}
- kind: dialogue
  date: 6 November 2020
  question: "Who did Adaeze donate a kidney to?"
  text: |
    Tom: Adaeze, I only just heard. You're a hero! How are you?
    Adaeze: Sore but happy! My brother wasn't a match, I was, so my cousin Obi has my left kidney now.
    >> Adaeze gave a kidney to her {cousin|brother}
    Tom: Were you scared?
    Adaeze: Of the needles, yes. Of the decision, not for a second. My faith says you give what you can.
    > Was afraid of the {needles|decision}
    > Her choice was guided by {her religious beliefs|pressure from relatives}
    Tom: Can I bring anything?
    Adaeze: Gossip! I'm off work for eight weeks and bored already.
    > Has about {two months|two weeks} away from work and feels {restless|content}
    Tom: Well, Greg and I are buying the old post office. He wants a gallery downstairs, I want a bakery.
    > Tom is purchasing a former {post office|bakery} with {Greg|Obi}
    > {Tom|Greg} would like the ground floor to be a bakery
    Adaeze: Team bakery, obviously.
- kind: dialogue
  date: 17 July 2024
  question: "What kind of dance does Ngoc do?"
  text: |
    Elias: That video!! I had no idea you could move like that.
    Ngoc: Haha thank you! Ten years of ballet as a kid and I hated it. Now I do flamenco and I can't get enough.
    >> Ngoc is passionate about {flamenco|ballet}
    Elias: What's the difference for you?
    Ngoc: You're allowed to be angry! I'm so polite all day at the bank, and then I get to stamp.
    > Uses dance as an outlet for {anger|grief}
    > {Ngoc|Elias} works at a {bank|school}
    Elias: Ha! I should try it. I've been arguing with my landlord for weeks.
    Ngoc: Uh oh, what about?
    Elias: He fixed the boiler but he won't touch the mould, and it's making my asthma worse. I'm leaving in September.
    > Elias's {asthma|eczema} is aggravated by the {mould|boiler} at home
    > {Intends to move out|Intends to renew the lease} in September
    Ngoc: Good. My sofa's yours if you need it.
- kind: dialogue
  date: 26 October 2021
  question: "What did Bogdan find out from his DNA test?"
  text: |
    Leila: You said you had something wild to tell me?
    Bogdan: Sit down. I did that DNA test hoping for Viking ancestors, and instead I found a half-sister in Chicago.
    >> A DNA test revealed that Bogdan has {a half-sister|Viking ancestors}
    Leila: WHAT. Have you spoken?
    Bogdan: She rang me on Sunday and we talked four hours. I grew up an only child and always wished for someone.
    > {She phoned Bogdan|Bogdan phoned her}, and the call lasted {four hours|ten minutes}
    > Longed for a {sibling|pet} while growing up
    Leila: Does your mum know?
    Bogdan: I've told my wife but not Mum. I'm afraid it would hurt her.
    > Is keeping the news from his {mother|wife} to {spare her feelings|avoid a lawsuit}
    Leila: Understandable. My week can't compete. I did finish my first quilt, out of Dad's old shirts.
    > {Leila|Bogdan} completed a quilt made from her father's {shirts|ties}
    Bogdan: That absolutely competes.
- kind: dialogue
  date: 13 January 2023
  question: "What is Folake's new year's resolution?"
  text: |
    Jens: Two weeks in! Resolutions still alive?
    Folake: Mine is! Last year was no sugar, which lasted a day. This year it's no new clothes, for the planet's sake.
    >> Folake has resolved to go without {new clothes|sugar} this year, for {environmental|financial} reasons
    Jens: You? The queen of shoes?
    Folake: I know! I'm learning to mend from my neighbour, and I help her with her emails in return.
    > {Is being taught mending by|Is teaching mending to} a neighbour, and assists her with {emails|shopping}
    Jens: What a nice trade.
    Folake: And yours?
    Jens: Ring my brother every week. We drifted after he moved to Perth and I stayed in Aarhus, and I regret it.
    > Jens aims to phone his brother {weekly|daily} and {is sorry|is glad} they grew apart
    > {Jens's brother|Jens} lives in Perth
    Folake: How's it going?
    Jens: Awkward until we got onto football. We both still suffer for the same terrible club.
    > The brothers support {the same club|rival clubs}
- kind: dialogue
  date: 20 May 2022
  question: "What subject does Mr Okada's niece Rin teach?"
  text: |
    Okada: Rin, my favourite niece! How is the new school?
    Rin: Hi Uncle! Wonderful. They hired me for chemistry but I've ended up teaching physics, and I like it better.
    >> Rin teaches {physics|chemistry}
    Okada: Are the children behaving?
    Rin: Mostly! I started a robot club for girls. Four came the first week, now there are eighteen.
    > {Founded|Joined} a girls' robotics club that has grown to {eighteen|four} members
    Okada: Your grandmother would be proud.
    Rin: I never had a woman science teacher, so I want them to see one. How are you?
    > Wants to be {a female role model in science|a head teacher one day}
    Okada: The left eye was done in April and the right is next month. Cataracts. The colours are astonishing.
    > Okada has had cataract surgery on his {left|right} eye, with the other due in {June|April}
    Rin: Can you do your calligraphy again?
    Okada: Every morning. I had feared that part of my life was over.
    > Has {returned to|abandoned} {daily|occasional} calligraphy
- kind: dialogue
  date: 4 March 2024
  question: "Why did Petra and Sam break up?"
  text: |
    Dede: Hey love. I saw Sam's not in your photos any more. Want to talk?
    Petra: We split in January. Nobody cheated, whatever you've heard. He wants children and I don't.
    >> Petra and Sam separated because {they disagreed about having kids|somebody cheated}
    >> {Sam|Petra} wants to have children
    Dede: That's so hard. How are you holding up?
    Petra: Sad but not sorry. He kept the flat, I kept the parrot, and I'm at my sister's for now.
    > Kept the {parrot|flat} and is staying with {her sister|Sam}
    > Feels {sorrow but no regret|deep regret} about the breakup
    Dede: Come away with me! I'm walking the coast path in May, eighty miles in six days.
    > Dede {will hike|has hiked} {eighty|six} miles along the coast
    Petra: Since when do you walk?
    Dede: Since the diabetes diagnosis. I started out of fear and kept going out of pleasure.
    > Began walking out of {worry about diabetes|pleasure}
    Petra: Go on then, count me in.
    > Petra {agreed|declined} to join Dede's walk
- kind: dialogue
  date: 28 September 2023
  question: "What did Hamid's daughter win?"
  text: |
    Colette: Hamid, you've been grinning all morning. Out with it!
    Hamid: Is it that obvious? Parisa won the county debating cup last night! Her brother came third in the spelling bee too.
    >> Parisa won a {debating|spelling} contest on {27|20} September 2023
    Colette: Clever family!
    Hamid: She had a stammer until she was nine. I admire her courage far more than the cup.
    > Hamid is proudest of her {bravery|cup}, as she once had a {speech impediment|hearing problem}
    Colette: Now I'm welling up.
    Hamid: How's your mother doing?
    Colette: The dementia's worse. She forgets my name but remembers every song, so we sing on my Sunday visits.
    > Colette's mother has {worsening|improving} dementia and still recalls {songs|Colette's name}
    Hamid: That must be exhausting.
    Colette: It is. I feel guilty whenever I leave. Baking bread afterwards settles me.
    > Experiences {guilt|relief} at the end of each visit
    > Calms down by {making bread|going for a run}
- kind: dialogue
  date: 1 June 2021
  question: "Where did Tuva get her internship?"
  text: |
    Grandpa Arne: Hello my girl. Your mother says there is news.
    Tuva: Grandpa! Yes! The zoo never replied, but the aquarium's taking me as an intern for the whole summer!
    >> Tuva landed a {summer|winter} internship at the {aquarium|zoo}
    Grandpa Arne: Splendid. You always did love slimy things.
    Tuva: It's your fault, you took me rock pooling! I want to study octopuses one day.
    > Traces her interest to outings with her {grandfather|mother}
    > {Hopes to research|Already researches} {octopuses|seals}
    Grandpa Arne: I have news too. I have sold the car and bought an electric tricycle.
    > Arne got rid of his {car|tricycle}
    Tuva: No way! Why?
    Grandpa Arne: My reactions are slow now. The doctor said I could carry on, but I would never forgive myself if I hurt a child.
    > Stopped driving {by his own choice|on the doctor's orders}, for fear of {injuring someone|the cost}
    Tuva: I love you. Send a picture!
- kind: dialogue
  date: 15 August 2022
  question: "What happened to Marguerite's house?"
  text: |
    Osei: Marguerite, I saw the storm on the news. Are you all safe?
    Marguerite: We are, thank you. The roof held but the kitchen flooded, knee deep. Next door lost their garage.
    >> The storm {flooded the kitchen|destroyed the roof} of Marguerite's home
    Osei: Oh, how awful. Did you lose much?
    Marguerite: All my cookbooks. I saved the photo albums, and really they're the only thing I care about.
    > Rescued her {photo albums|cookbooks}, which matter {most|least} to her
    Osei: Do you have help?
    Marguerite: Twelve neighbours turned up with mops! I'd always thought this town was cold, and I was wrong.
    > Now sees her town as {caring|cold} after {a dozen|two} neighbours pitched in
    Osei: People surprise you. I was a plumber before I went into teaching, so I can look at the pipes.
    > Osei is a former {plumber|teacher}
    Marguerite: Would you? Aren't you away?
    Osei: Ghana's postponed till December. Abena's passport didn't come in time.
    > The trip to Ghana was {delayed|cancelled for good} because of {Abena's|Osei's} passport
- kind: dialogue
  date: 23 February 2025
  question: "What does Ignacio stream online?"
  text: |
    Bex: Dude, my nephew says he watches you online?!
    Ignacio: Haha, small world! I used to stream racing games to nobody. Now I stream myself fixing watches and two thousand people tune in.
    >> Ignacio broadcasts {watch repairs|racing games} to about {2,000|200} viewers
    Bex: That's so cool. Quitting the day job?
    Ignacio: No way, I like driving the tram. And I need a steady wage to feel safe.
    > {Will keep|Will quit} his job as a {tram|lorry} driver
    > Values {financial security|fame}
    Bex: Sensible. I've just got back from a silent retreat. Seven days!
    > {Bex|Ignacio} attended a {week-long|weekend} silent retreat
    Ignacio: YOU? How?
    Bex: The silence was easy, the 4am starts nearly killed me. I realised I talk to avoid feeling things.
    > Found the {early mornings|silence} the hardest part
    > Bex came to see that she uses {chatter|work} to dodge her emotions
    Ignacio: Whoa. Deep.
- kind: dialogue
  date: 7 December 2023
  question: "When is Shirin's baby due?"
  text: |
    Molly: You skipped the wine at the party. I'm just saying.
    Shirin: Detective Molly! Yes, I'm pregnant! They first said May but the scan moved it to June.
    >> Shirin is expecting a baby in {June|May}
    Molly: AAAH! I'm so happy for you!
    Shirin: It took four rounds of IVF over three years, so I hardly dare be excited yet.
    > Conceived after {four|three} IVF cycles and feels {guarded|carefree}
    Molly: Of course. Will you find out the sex?
    Shirin: Babak wants to, I want the surprise. Now, your turn!
    > {Shirin|Babak} would rather not know the baby's sex in advance
    Molly: I paid off my student loan on Monday! Fourteen years of it.
    > Molly {cleared|took out} her student debt on {4 December|4 November} 2023
    Shirin: Freedom! Treating yourself?
    Molly: I thought about a handbag, but I've booked singing lessons. A teacher once told me to mime and I want to prove her wrong.
    > Is celebrating with {singing lessons|a handbag}, hoping to {disprove|thank} an old teacher
- kind: dialogue
  date: 30 March 2020
  question: "What is Callum reading with his book club?"
  text: |
    Ayesha: Hiya! How are you filling the evenings?
    Callum: Book club, on video! I voted for a thriller and lost, so we're reading a history of salt. It's weirdly gripping.
    >> Callum's book club is reading a {history of salt|thriller}, which he finds {absorbing|dull}
    Ayesha: I never had you down as a reader.
    Callum: I wasn't. I only found out I'm dyslexic at thirty, and audiobooks opened it all up.
    > Was diagnosed with dyslexia {as an adult|as a child} and relies on {audiobooks|large print}
    Ayesha: That's brilliant, Cal.
    Callum: What about you?
    Ayesha: Sewing scrubs for the hospital. I cut, Mum stitches, and we've done forty sets.
    > Ayesha and her mother have made {forty|thirty} sets of scrubs, with {Ayesha|her mother} doing the cutting
    Callum: Legends.
    Ayesha: It stops me doomscrolling. I need to feel useful or I fall apart.
    > Copes best when {she has a way to contribute|she keeps scrolling the news}
- kind: dialogue
  date: 18 November 2024
  question: "Which city is Teodor being transferred to?"
  text: |
    Nia: Rumour has it you're abandoning us for Singapore!
    Teodor: Rumour's wrong! It's Nairobi, for two years, starting in February. I asked for it myself.
    >> Teodor is being posted to {Nairobi|Singapore} for two years, at {his own|his manager's} request
    Nia: Wow! Why?
    Teodor: I'm fifty and I've never lived more than ten miles from where I was born. I don't want to end up wondering.
    > At {fifty|sixty}, has {never|often} lived far from his birthplace and wants to avoid regrets
    Nia: I love that. What about the animals?
    Teodor: The dog's coming, the tortoise goes to my niece.
    > Will take the {dog|tortoise} along and leave the other pet with {his niece|Nia}
    Nia: I'll miss you. You trained me when I knew nothing, and I still ask myself what you'd do.
    > {Nia regards Teodor|Teodor regards Nia} as a mentor
    Teodor: Oh, stop. You'll be fine.
    Nia: I'd better be, I've just applied for your job!
    > {Has put in for|Has been given} Teodor's position
- kind: dialogue
  date: 10 July 2021
  question: "What martial art does Oona practise?"
  text: |
    Diego: Is that a bruise or a fashion statement?
    Oona: A badge of honour! I got my green belt in judo on Thursday. I tried karate first but I prefer throwing people.
    >> Oona does {judo|karate} and holds a {green|brown} belt
    Diego: Remind me not to annoy you. Why'd you start?
    Oona: I was mugged two winters ago and got scared of the dark. Now I walk home with my head up.
    > Took it up after being {robbed|bullied at work} and has {regained|lost} her confidence
    Diego: That's really powerful.
    Oona: Thanks. How's the food truck?
    Diego: Booming! We dropped the tacos and only do empanadas now. Sold five hundred at the festival.
    > Diego's truck sells nothing but {empanadas|tacos}, and business is {thriving|slow}
    Oona: Your mum's recipe?
    Diego: My stepdad's, actually. I named the truck after him and he pretended he had hay fever.
    > The recipe comes from his {stepfather|mum}
    > Diego named the truck after {his stepfather|his mum}{| who paid for it}
- kind: dialogue
  date: 25 April 2024
  question: "What is Mbali afraid of?"
  text: |
    Hugo: Are you coming to the Lisbon offsite? Please say yes.
    Mbali: Yes, but by train! I'm fine with boats and tunnels, it's planes that terrify me. Haven't been on one since 2015.
    >> Mbali has a fear of {flying|tunnels} and has avoided it since {2015|2019}
    Hugo: That's a long ride!
    Mbali: I love it. I crochet the whole way and chat to strangers. Slow travel suits me.
    > Passes journeys {crocheting|sleeping} and {enjoys|avoids} talking with fellow passengers
    Hugo: You make it sound idyllic.
    Mbali: How's the little one?
    Hugo: Inês took her first steps yesterday! I was at home and her mum was at work, so I feel a bit guilty.
    > Inês {began walking|began talking} on 24 April 2024, witnessed by {Hugo|her mum}
    Mbali: Aww! Did you film it?
    Hugo: No, and I'm glad. I'm trying to live less through my phone. Deleted all social media at New Year.
    > Hugo quit {all|some} social media in order to {be more present|protect his data}
- kind: dialogue
  date: 12 February 2022
  question: "What did Wendell inherit?"
  text: |
    Farah: Hi Wendell. How did it go at the solicitor's?
    Wendell: Strange day. Aunt Viv left the cottage to my sister and her piano to me. I can't play a note.
    >> Wendell inherited a {piano|cottage} from his {aunt|sister}
    Farah: Are you upset?
    Wendell: Not at all. I used to sit under it while she practised, and it's where I felt safest as a boy.
    > {Is content with|Is upset about} the bequest, which recalls {childhood security|family quarrels}
    Farah: Then you have to learn.
    Wendell: First lesson's on the 21st! How's the campaign?
    > {Has booked|Has had} a first piano lesson
    Farah: We won! The council's keeping the oaks and moving the road. Three thousand signatures did it.
    > Farah's campaign saved the {oaks|road} with a petition signed by {3,000|300} people
    Wendell: You're unstoppable.
    Farah: I'm shattered, actually. I've promised Omar no new causes until the autumn.
    > Is {worn out|energised} and has promised {Omar|Wendell} a break from activism
- kind: dialogue
  date: 3 October 2022
  question: "What surprise did Lucía's friends organise?"
  text: |
    Arjun: Happy belated birthday! Was it a good one?
    Lucía: The best! I thought we were going for pizza and the girls took me up in a hot-air balloon!
    >> Lucía's friends surprised her with {a balloon ride|pizza}
    Arjun: Wow! How does thirty feel?
    Lucía: Thirty-five, you charmer. Calmer, honestly. I've stopped comparing myself with other people.
    > Has just turned {thirty-five|thirty} and feels more {at peace|competitive}
    Arjun: Teach me your ways.
    Lucía: Why, what's up?
    Arjun: I got the senior architect title and I feel like a fraud. My boss is delighted, I'm the only one with doubts.
    > Arjun was {promoted|passed over} and struggles with {impostor feelings|a hostile boss}
    > {Arjun|His boss} doubts that he deserves the title
    Lucía: You earned it. Are you getting any downtime?
    Arjun: Birdwatching on Saturdays. Saw my first kingfisher last week, though I'd gone for the herons.
    > Goes birding at weekends and recently spotted his first {kingfisher|heron}
- kind: dialogue
  date: 16 September 2024
  question: "What is Gwen making for the craft fair?"
  text: |
    Tomasz: Gwen! Your hallway smells like a spa. What are you up to?
    Gwen: Soap! Two hundred bars for the craft fair. I did candles last year and sold about six.
    >> Gwen is making {soap|candles} for the fair, {two hundred|six} in total
    Tomasz: Getting rich?
    Gwen: It all goes to the hospice. They were so gentle with Dai at the end.
    > Donates {all|half} of the proceeds to the hospice, out of {gratitude|obligation}
    Tomasz: Put me down for ten.
    Gwen: Bless you. How's your English course?
    Tomasz: Finished! Top mark in speaking, scraped through writing. Now I can apply to get my dentist's licence here.
    > Tomasz did best in {speaking|writing} on his English course
    > {Is now able to seek|Has received} a licence to practise {dentistry|law}
    Gwen: No more delivery van!
    Tomasz: Four years of parcels. I'm not ashamed of it, but I miss my patients.
    > Has worked as a {courier|cleaner} for four years and {feels no shame|feels ashamed} about it
- kind: dialogue
  date: 9 January 2021
  question: "What pet did Idris's son get?"
  text: |
    Freya: Happy new year! Did Santa deliver?
    Idris: Sort of! Zayn begged for a snake, his mum said over her dead body, and we settled on a gecko.
    >> Zayn got a {gecko|snake}
    Freya: Ha! Who does the feeding?
    Idris: He does, every day. I want him to learn that loving something means work.
    > {Zayn|Idris} feeds the pet, as Idris hopes to teach {responsibility|biology}
    Freya: Good dad. I spent the holidays on my own in a cabin, by choice, and it was glorious.
    > Freya {relished|regretted} spending the holidays {in solitude|with relatives}
    Idris: No family drama?
    Freya: That's the point. I'm learning to say no. I skied all day and wrote poems all night.
    > Is working on {setting boundaries|making new friends}
    > Spent her nights {writing poetry|skiing}
    Idris: Can I read one?
    Freya: Maybe in ten years!
- kind: dialogue
  date: 5 May 2023
  question: "Which concert did Malik go to?"
  text: |
    Roos: You look like you haven't slept. Good night?
    Malik: The best! The Paper Lanterns were sold out so we saw Velvet Harbour last night, and I caught a drumstick!
    >> Malik saw {Velvet Harbour|the Paper Lanterns} live on {4|1} May 2023
    Roos: Jealous! Who with?
    Malik: My dad. He got me into jazz, and now I'm getting him into punk. Music's how we talk, really.
    > Is introducing his father to {punk|jazz}
    > Malik and his father {bond|quarrel} through music
    Roos: That's adorable.
    Malik: How was your week?
    Roos: I told my parents about Anouk. Mum hugged me straight away, Dad needs some time. I feel ten kilos lighter.
    > Roos's {mother|father} was immediately accepting when told about Anouk
    > Feels {unburdened|remorseful} after opening up to her {parents|colleagues}
    Malik: So proud of you. He'll come round.
- kind: dialogue
  date: 22 June 2022
  question: "What is Chiara's doctorate about?"
  text: |
    Ebo: Chiara! Long time! Are you still at the university?
    Chiara: Hi! Still here, third year of the PhD. I began on volcanoes and switched to glaciers when my supervisor left.
    >> Chiara's doctoral research is on {glaciers|volcanoes}
    > Changed topic because {her adviser departed|her funding ended}
    Ebo: From hot to cold! Do you enjoy it?
    Chiara: I love it and it breaks my heart. Every summer I measure how much has gone.
    > Has {mixed|purely happy} feelings about the work, as she records the ice {shrinking|growing} each year
    Ebo: I can imagine.
    Chiara: And you? Last I heard you were a chef.
    Ebo: Left the restaurant for a primary school canteen. Half the pay, but I'm home by four.
    > Ebo now cooks at a {school|restaurant}, earning {less|more} than before
    Chiara: Tougher critics?
    Ebo: Brutal. But for some of them it's the only hot meal of the day, so I take it seriously.
    > Is dedicated to the job because {some pupils depend on the food|he wants a promotion}
- kind: dialogue
  date: 14 December 2020
  question: "What is Annika knitting?"
  text: |
    Joel: Hey sis! What's with all the wool on your story?
    Annika: It was meant to be a hat for you, but it kept growing, so now it's a cardigan for Mum.
    >> Annika is knitting a {cardigan|hat} for {her mother|Joel}
    Joel: Robbed! Since when do you knit?
    Annika: Since October. It keeps my hands off my nails and my mind off the layoffs at work.
    > Started knitting in {October|August} to distract herself from {job cuts|a breakup}
    Joel: Is your job safe?
    Annika: Design is, marketing isn't. I'm in design, but my best friend's in marketing and I feel awful.
    > Annika works in {design|marketing}, and her own position is {secure|at risk}
    Joel: Rough. Well, I've shaved my head. Raised nine hundred for the children's ward!
    > Joel {collected|donated} 900 for a children's ward by shaving his {head|beard}
    Annika: Then you DO need a hat.
    Joel: Desperately. Lotte says I look like an egg, but I'm keeping it this way.
    > Plans to {stay bald|grow his hair back}
- kind: dialogue
  date: 27 March 2024
  question: "What injury does Kiri have?"
  text: |
    Stefan: Missed you at climbing! Everything ok?
    Kiri: Not great. The scan says nothing's broken, but I've torn a ligament in my ankle. And it was dancing, not climbing!
    >> Kiri has a {torn ligament|broken bone} in the ankle, from {dancing|climbing}
    Stefan: Oh no! How long are you out?
    Kiri: Three months. I get really low without exercise, so I'm a bit worried about my head.
    > Will be sidelined until about {late June|late April} 2024
    > Depends on exercise for her {mental health|social life}
    Stefan: Come to my board game night! Every other Friday, six of us, no ankles required.
    > Stefan hosts board games {fortnightly|every Friday} for a group of {six|three}
    Kiri: I didn't know you did that.
    Stefan: I started it when I moved here from Brno and knew nobody. I'm even designing my own game, about beekeeping.
    > Began the evenings as a newcomer {from|to} Brno with {no|many} local friends
    > {Stefan|Kiri} is creating a game themed on {bees|trains}
    Kiri: Ok, I'm in.
- kind: dialogue
  date: 8 September 2021
  question: "Where did Desmond meet his girlfriend?"
  text: |
    Pilar: So who's the lady in the photo, hmm?
    Desmond: Ha! That's Yvonne. We tell people we met at the opera, but really it was the launderette.
    >> Desmond met Yvonne at the {launderette|opera}
    Pilar: I love it! Is it serious?
    Desmond: I think so. At sixty-eight I'd assumed all that was behind me, and I feel like a schoolboy.
    > Is {delighted|embarrassed} to have found romance at {68|78}
    Pilar: What do your kids say?
    Desmond: My son's thrilled. My daughter's a bit frosty, she still misses her mum.
    > His {daughter|son} is cool towards the relationship
    Pilar: Give her time. I've been busy too, I qualified as a tour guide in August!
    > Pilar {became a certified|began training as a} tour guide {last month|last year}
    Desmond: Marvellous! Cathedrals and so on?
    Pilar: No, markets. I think you understand a city through its food, not its monuments.
    > Leads tours of {markets|cathedrals}, believing {cuisine|monuments} best explain a place
- kind: dialogue
  date: 19 April 2021
  question: "What is Hye-won saving up for?"
  text: |
    Luca: Lunch out today? My treat if you're still being frugal.
    Hye-won: You're sweet! I am. I shelved the house deposit, and every penny's going on flying lessons.
    >> Hye-won is putting money aside for {pilot training|a house deposit}
    Luca: Seriously? That's amazing!
    Hye-won: I've wanted it since I was seven. My parents steered me into dentistry and I never argued.
    > Has dreamed of flying since {childhood|university}, but went into dentistry {under her parents' influence|against her parents' wishes}
    Luca: Better late than never.
    Hye-won: What's new with you?
    Luca: My nonna's teaching me her pasta shapes over the phone. We've done eight of the twenty.
    > Luca has so far learned {eight|twenty} pasta shapes from his {grandmother|mother}
    Hye-won: Bring samples!
    Luca: I will. She's never written anything down, so I'm making a book for the cousins.
    > {Luca|His nonna} is compiling the recipes for {relatives|a publisher}
- kind: dialogue
  date: 2 February 2024
  question: "What was Abdi diagnosed with?"
  text: |
    Siobhan: Hey Abdi, how did the sleep clinic go?
    Abdi: Hi! So it's not insomnia or depression, it's sleep apnoea. I wear a mask at night and I'm a new man.
    >> Abdi has {sleep apnoea|depression}, and treatment has {helped greatly|made no difference}
    Siobhan: That's great news! What made you go?
    Abdi: I nodded off at my own daughter's recital. My wife had nagged for years, but that shame did it.
    > Sought help after dozing at his {daughter's|wife's} performance
    Siobhan: Oof. What'll you do with all the energy?
    Abdi: I've gone back to refereeing on Sundays. Your turn!
    > Has {resumed|given up} {officiating matches|playing in goal} on Sundays
    Siobhan: I'm building a sauna in the garden. My brother did the wiring, everything else is me.
    > Siobhan is constructing a {sauna|greenhouse}, with the electrics done by {her brother|herself}
    Abdi: Very Finnish!
    Siobhan: I lived in Turku for five years and I've been homesick for it ever since.
    > {Misses|Was glad to leave} Turku, where she spent {five|two} years
- kind: dialogue
  date: 11 August 2023
  question: "What did Renata do for her fiftieth birthday?"
  text: |
    Goran: Fifty and fabulous! Did you have the big party?
    Renata: Thank you, darling! I cancelled the party and went skydiving. My sister was supposed to jump too but she stayed on the ground.
    >> Renata marked turning fifty with {a parachute jump|a big party}
    > {Renata's sister|Renata} backed out of the jump
    Goran: You maniac! Why?
    Renata: After the cancer I swore I'd stop postponing things. Three years clear now.
    > Is a {cancer|stroke} survivor who has vowed {not to put things off|to take fewer risks}
    Goran: I'll drink to that.
    Renata: How's the vineyard?
    Goran: Hail took the whites in June. The reds survived, so we'll scrape by.
    > Goran lost his {white|red} grapes to {hail|frost}
    Renata: Oh, Goran. Ever think of selling?
    Goran: Never. Four generations have worked that hill, and I'm only looking after it for the fifth.
    > {Will not sell|Is thinking of selling} the land, which has been in the family for {four|seven} generations
- kind: dialogue
  date: 29 November 2022
  question: "Who is Yosef mentoring?"
  text: |
    Clara: Saw you in the café with a young lad. Nephew?
    Yosef: No, that's Danny, the apprentice I mentor! He's seventeen and wants to be an electrician like me.
    >> Yosef mentors {an apprentice|a nephew} called Danny, aged {seventeen|twenty}
    > {Yosef|Clara} works as an {electrician|engineer}
    Clara: How lovely. Do you enjoy it?
    Yosef: I get more from it than he does. I never had kids, and it's good to be needed.
    > Has {no children|grown-up children} and finds mentoring {rewarding|burdensome}
    Clara: He's lucky to have you.
    Yosef: And your exhibition?
    Clara: It closed Sunday. The critic hated it and the public loved it. I sold nine of the twelve sculptures!
    > Clara found buyers for {nine|twelve} sculptures, and the {public|critic} responded warmly
    Yosef: So who cares about the critic?
    Clara: Me, annoyingly. One bad review sticks longer than a hundred compliments.
    > Is {sensitive|indifferent} to criticism
- kind: dialogue
  date: 6 July 2020
  question: "What is Nasrin's favourite way to spend a morning?"
  text: |
    Paul: You're always online so early! Do you ever sleep?
    Nasrin: Ha! I'm up at five. Tea on the balcony with my journal is my favourite part of the day. The news can wait till noon.
    >> Loves starting the day with tea and {journaling|the news} on the {balcony|sofa}
    Paul: What do you write?
    Nasrin: Three things I'm grateful for. I do it in Farsi, English doesn't reach my feelings.
    > Nasrin keeps a gratitude list in {Farsi|English}
    Paul: That's beautiful. I'm a night owl myself, I've been out photographing the comet until three.
    > {Paul|Nasrin} stays up late taking pictures of {a comet|the moon}
    Nasrin: Any luck?
    Paul: One good shot in four hundred. The local paper's printing it on Friday, no fee, but I'm chuffed.
    > His photo {will appear|has appeared} in the local newspaper, {unpaid|for a fee}
    Nasrin: Famous! Who got you into it?
    Paul: My old maths teacher lent me a telescope when I was twelve. We still swap Christmas cards.
    > Paul {keeps in touch|has lost touch} with the teacher who {loaned|sold} him a telescope
- kind: dialogue
  date: 20 October 2024
  question: "Why did Takumi move back home?"
  text: |
    Elke: Takumi! Your number's changed. Where are you?
    Takumi: Hi Elke! Back in Sendai. I loved Berlin, but Dad had a stroke and someone has to run the noodle shop.
    >> Takumi returned to {Sendai|Berlin} to take over the family shop after his {father's stroke|mother's fall}
    Elke: I'm so sorry. How is he?
    Takumi: Walking again, not talking much yet. He still manages to criticise my broth with his eyebrows.
    > His father has largely regained the ability to {walk|talk}
    Elke: Ha! And how are you?
    Takumi: Torn. I'm proud to do it, but I grieve for my life as a DJ.
    > Feels {conflicted|entirely at peace}, missing his former career {in music|in fashion}
    Elke: Both can be true. I've had a change too, I've left the police and I'm training guide dogs.
    > Elke now works with {guide dogs|the police}
    Takumi: That's so you!
    Elke: Giving them back is the hard bit. I've cried over all three so far.
    > Finds {parting with|disciplining} the dogs painful and wept over {every one|just one}
- kind: dialogue
  date: 13 March 2022
  question: "What did Bronwyn plant?"
  text: |
    Sanjay: Gorgeous day! Are you out in the garden?
    Bronwyn: Just came in, filthy! I planted a pear tree for the new grandson. His sister has a cherry.
    >> Bronwyn planted a {pear|cherry} tree in honour of her {grandson|sister}
    Sanjay: What a sweet tradition.
    Bronwyn: I like thinking they'll be eating from them when I'm long gone.
    > Takes comfort in {leaving something lasting|winning prizes for her fruit}
    Sanjay: Don't go anywhere yet! I need you for the quiz team.
    Bronwyn: How did you do on Wednesday?
    Sanjay: Third out of ten. I carried us on geography and sank us on pop music.
    > Sanjay's quiz team placed {third|tenth} on {9|2} March 2022
    > Is strong on {geography|pop music}
    Bronwyn: All those years at sea paid off.
    Sanjay: Twenty-two years on cargo ships, sixty countries. Now I don't even like leaving the village.
    > Visited {sixty|twenty-two} countries as a seafarer and now {prefers staying home|longs to travel}
- kind: dialogue
  date: 24 May 2021
  question: "What is Odalys's side business?"
  text: |
    Finn: Those earrings are fab! Where from?
    Odalys: From me! I make jewellery out of sea glass and sell it online. Evenings only, I'm still a paralegal by day.
    >> Odalys sells {handmade|imported} sea-glass jewellery {on the internet|at markets}
    > Her main job is as a {paralegal|jeweller}
    Finn: No way! How did that start?
    Odalys: Beach walks after my miscarriage. Making something lovely from broken things helped me heal.
    > The craft helped her recover from {a pregnancy loss|a divorce}
    Finn: I didn't know. Thank you for telling me.
    Odalys: It's ok, I can talk about it now. How's uni?
    Finn: I've dropped economics for social work. Gran's delighted, my parents have cut my allowance.
    > Finn now studies {social work|economics}
    > His {parents|gran} reacted by {reducing his money|throwing him out}
    Odalys: Ouch. Worth it?
    Finn: Completely. I actually want to get out of bed now.
    > Feels {motivated|listless} since changing course
- kind: dialogue
  date: 17 January 2024
  question: "What record did Svetlana set?"
  text: |
    Moses: Is it true you're in the club's record book?
    Svetlana: It is! Fastest over-sixty in backstroke. I missed the butterfly one by a second.
    >> Svetlana holds her club's over-sixties record in {backstroke|butterfly}
    Moses: Phenomenal. Have you always swum?
    Svetlana: I only learned at fifty-two! I like showing my granddaughters that old women can begin things.
    > Learned to swim {late in life|as a girl} and wants to {inspire|coach} her granddaughters
    Moses: You're showing me too.
    Svetlana: And how is the choir?
    Moses: I've stepped down as conductor and gone back to singing bass. Grace has the baton now.
    > {Grace|Moses} currently conducts the choir
    > Moses sings {bass|tenor}
    Svetlana: Do you miss it?
    Moses: Not one bit. The admin had eaten all the joy, and now I've got it back.
    > Had stopped enjoying the role because of the {paperwork|singers}, and {does not miss|misses} it
- kind: dialogue
  date: 1 September 2023
  question: "Which school did Amelie's daughter start at?"
  text: |
    Kareem: First day of school! How did it go?
    Amelie: She skipped in and I sobbed! We chose the forest school over St Anne's in the end, Juliette can't sit still.
    >> Juliette attends {the forest school|St Anne's}
    > {Amelie|Juliette} cried on the first day
    Kareem: Perfect for her.
    Amelie: I think kids need mud more than worksheets. How was your summer?
    > Believes {outdoor play|worksheets} should come first for children
    Kareem: Huge. I did the pilgrimage with my mother. I pushed her wheelchair the whole way.
    > Kareem made a pilgrimage with his {mother|wife}, who uses a {wheelchair|walking stick}
    Amelie: Oh, Kareem. What was it like?
    Kareem: Humbling. I came home and sold half my things, I just don't want them any more.
    > Has become {less|more} attached to possessions and sold {half|all} of them
    Amelie: Not the espresso machine?!
    Kareem: Let's not be extreme.
- kind: dialogue
  date: 10 February 2025
  question: "What app is Dilnoza building?"
  text: |
    Perry: Hey genius, how's the secret project?
    Dilnoza: Not secret any more! I scrapped the recipe app and I'm building one that reminds old people to take their pills.
    >> Dilnoza is developing a {medication reminder|recipe} app for {seniors|students}
    Perry: Where did that come from?
    Dilnoza: My grandfather took a double dose last year and ended up in hospital. I never want another family to get that call.
    > Was motivated by her {grandfather's|grandmother's} {accidental overdose|fall}
    Perry: That's a real reason. Any users?
    Dilnoza: Thirty testers now, launch in May. How about you?
    > The app {is being trialled by|has been bought by} thirty people
    Perry: I've moved onto a narrowboat! It's colder than the flat but I've never been happier.
    > Perry lives {on a canal boat|in a flat} and is {very content|miserable}
    Dilnoza: With the cat?
    Perry: He's fallen in twice. I've only fallen in once.
    > {The cat|Perry} has ended up in the water twice
- kind: dialogue
  date: 21 November 2023
  question: "Who is Héctor hosting for Thanksgiving?"
  text: |
    Joy: Ready for Thursday? I can smell your turkey from here.
    Héctor: Ha! The in-laws cancelled, so I've invited six foreign students who have nowhere to go.
    >> Héctor will host {international students|his in-laws} for the holiday
    Joy: That's so kind!
    Héctor: I spent my first one in this country alone with a vending machine. Nobody should.
    > His hospitality stems from having been {lonely|warmly welcomed} as a newcomer
    Joy: Save me some pie. I'm running the turkey trot, the five k. Marcus is doing the ten.
    > Joy {has entered|has finished} the {five|ten} k race
    Héctor: With your knee?
    Joy: New knee! Had it replaced in March. It's the hip that grumbles now.
    > Had a {knee|hip} replacement in {March|July}
    Héctor: Bionic woman.
    Joy: I don't care if I'm last. Moving without pain feels like a miracle.
    > Is {thankful for pain-free movement|focused on winning}
- kind: dialogue
  date: 26 August 2021
  question: "What did Ingrid lose and get back?"
  text: |
    Babajide: You sounded ecstatic on the voicemail! What happened?
    Ingrid: My wedding ring's back! I was sure I'd lost it in the lake, and the plumber found it in the drain after two years.
    >> Ingrid's wedding ring turned up in the {drain|lake}, discovered by {a plumber|her husband}
    Babajide: No way! What did Per say?
    Ingrid: He got down on one knee again. We're going to renew our vows next June, just us and the boys.
    > {Plans to renew|Has renewed} her vows in June {2022|2021}, with {only close family|many guests}
    Babajide: You two are ridiculous. I love it.
    Ingrid: Your news?
    Babajide: My picture book's being published! Nineteen rejections, then a yes. I wrote it and my sister illustrated.
    > Babajide's book was accepted after {nineteen|two} refusals
    > {His sister|Babajide} did the artwork
    Ingrid: Hooray! What's it about?
    Babajide: A boy with a stutter who talks to the moon. It's the book I needed when I was small.
    > The story is rooted in {his own childhood needs|his sister's dreams}
- kind: dialogue
  date: 4 April 2022
  question: "What course is Manaia taking?"
  text: |
    Ollie: Free Wednesday? There's a film on.
    Manaia: Can't, sorry! Wednesday's my sign language class. I dropped Italian for it when we got a deaf colleague.
    >> Manaia is learning {sign language|Italian} on {Wednesdays|Mondays}
    Ollie: That's thoughtful.
    Manaia: She was eating lunch alone every day. I can't stand seeing anyone left out.
    > {Hates|Does not mind} seeing people {excluded|overworked}
    Ollie: Thursday then? I've loads of time, I'm on a sabbatical till October.
    > {Ollie|Manaia} is on a career break until {October|June}
    Manaia: Lucky! Writing the screenplay?
    Ollie: That was the plan. Mostly I'm sleeping and doing up my motorbike. I hadn't realised how tired I was.
    > Spends the time resting and working on his {motorbike|screenplay}
    > Ollie {had underestimated|had exaggerated} his own exhaustion
    Manaia: Rest counts. Thursday it is.
- kind: dialogue
  date: 15 October 2022
  question: "What did Zainab's team achieve at work?"
  text: |
    Craig: Saw the champagne on your floor! What's the occasion?
    Zainab: We won the airport contract! We lost the harbour one in spring, so this saves about forty jobs.
    >> Zainab's team secured the {airport|harbour} contract, protecting around {forty|ninety} jobs
    Craig: Huge! You must be buzzing.
    Zainab: Mostly empty, to be honest. I worked sixty-hour weeks and missed my best friend's hen do.
    > Feels {drained|buzzing} after the win, having missed a {friend's|sister's} celebration
    Craig: Take a break, seriously.
    Zainab: I'm going to. A week of horse riding in Wales, no laptop.
    > {Is planning|Has taken} a riding holiday in {Wales|Spain}
    Craig: Good. I learned that the hard way, heart attack at forty-six.
    > {Craig|Zainab} suffered a heart attack aged {forty-six|sixty}
    Zainab: I never knew!
    Craig: It's why I leave at five on the dot. No job's worth it.
    > Puts {his health|his career} first and {never|often} stays late
