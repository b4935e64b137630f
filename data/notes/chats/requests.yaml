# Written and labelled by a language model, for this project. The people and events are invented.
texts:
- kind: chat
  text: |
    User: Been renting in Graz since uni.
    > {Rents|Owns} a home in Graz
    User: My landlord Otto says his niece Vera wants the flat.
    > {Otto's niece Vera|Vera's uncle Otto} wants the flat
    User: How do I word a polite reply?
    User: Viewing a place in Linz on Tuesday, sorry, Thursday.
    > Has a viewing in Linz on {Thursday|Tuesday}
    ! Lives in Linz
    User: All unpacked in Linz, and Otto has his keys back.
    < Rents a home
    > Has moved to {Linz|Vienna}
- kind: chat
  text: |
    User: Night porter at the Grand, that's me.
    > User is a {night porter|chef} at the Grand
    User: Picked up Saturday mornings at a bakery too.
    > User has a second job at a bakery on {Saturdays|Mondays}
    User: Mina told me Joel got the supervisor post.
    > {Joel|Mina} was made supervisor
    User: Could you put that in bullet points?
    User: Hard to sleep after carrying the Grand's luggage till dawn.
    = User works overnight at a hotel
    > User {struggles to sleep|sleeps well} after shifts
- kind: chat
  text: |
    User: Hi, Tomasz here. Gave up cigarettes at Easter.
    > Tomasz {no longer smokes|smokes}
    User: My wife Ada nagged her brother Piotr into quitting as well.
    > {Ada pushed Piotr|Piotr pushed Ada} to stop smoking
    Assistant: Nicotine gum can help with cravings.
    ! Tomasz chews nicotine gum
    User: Let me think about it.
    User: Coffee's fine for me, but only before noon.
    > Tomasz can have coffee {in the morning only|at any time}
    User: Not a single puff since Easter, still can't believe it.
    = Tomasz has quit smoking
- kind: chat
  text: |
    User: Our API runs on Flask.
    > Their API is built on {Flask|Django}
    User: You can edit files, as long as they're under tests/.
    > Allows edits {only within tests/|to any file without restriction}
    User: I keep forgetting how I'm supposed to undo a commit that I haven't pushed, what's the command?
    User: Hana reviewed Luis's patch and rejected it.
    > {Hana rejected Luis's|Luis rejected Hana's} patch
    User: Last Flask route got ported to FastAPI this morning.
    < Their API
    > The API runs on {FastAPI|Express}
- kind: chat
  text: |
    User: Neither of us can swim, so no boat trips.
    > User and their companion {cannot|can} swim
    User: Flying to Crete on the 4th, no wait, the 14th.
    > User flies to Crete on the {14th|4th}
    User: If only we could afford a villa with a chef!
    ! User has booked a villa with a chef
    User: Aunt Rosa is lending my cousin Theo her car while we're there.
    > {Rosa is lending Theo|Theo is lending Rosa} a car
    User: Lovely, that's all for today.
- kind: chat
  text: |
    User: Putting 200 a month into an index fund.
    > Invests {200|500} monthly in an index fund
    User: Another 50 goes to the holiday pot.
    > Saves {50|200} a month for holidays
    User: What's the difference between APR and APY?
    User: My mate Carl owes his sister Jo three grand.
    > {Carl owes Jo|Jo owes Carl} 3,000
    ! Is 3,000 in debt
    User: The standing order for the fund reads 350 as of today.
    < Invests 200
    > Puts {350|250} into the index fund each month
- kind: chat
  text: |
    User: I'm Keiko, second year of a chemistry degree.
    > Keiko is a {second|final}-year chemistry student
    User: Dr Amos supervises my lab partner Ben.
    > {Dr Amos supervises Ben|Ben supervises Dr Amos}
    User: Pretend I'm a Nobel laureate and interview me.
    ! Keiko has won a Nobel Prize
    User: Ha, shorter questions on that last one.
    User: Can't stand flashcards, by the way.
    > Keiko {dislikes|likes} flashcards
- kind: chat
  text: |
    User: Our house is heated by an oil boiler.
    > User's home has {oil|gas} heating
    User: Had a wood stove fitted in the den.
    > User has a wood stove in the {den|kitchen}
    User: How do you bleed a radiator?
    User: The plumber, Sean, was trained by my neighbour Walt.
    > {Walt trained Sean|Sean trained Walt}
    User: Boiler and tank went off in a skip, and the heat pump's humming away.
    < User's home has oil
    > User heats the house with {a heat pump|an oil boiler}
- kind: chat
  text: |
    User: Played cello since I was nine.
    > Has played the {cello|viola} since age nine
    User: Just started on the banjo for a laugh.
    > Recently took up the {banjo|ukulele}
    User: Carnegie Hall next week, obviously, ha.
    ! Performs at Carnegie Hall next week
    User: My teacher Ines married our conductor's son, Rui.
    > Teacher Ines is married to {the conductor's son|the conductor}
    User: Bowing that cello since primary school and still can't sight-read.
    = Is a cellist from childhood
    > {Cannot|Can} sight-read
- kind: chat
  text: |
    User: My daughter Lily is allergic to cashews.
    > User's {daughter Lily|son} has a cashew allergy
    User: Her friend Omar gave her a biscuit and she came out in hives.
    > {Lily|Omar} got hives from a biscuit
    User: She can go to parties provided an adult has her EpiPen.
    > Lily may attend parties {if an adult carries her EpiPen|with no conditions}
    User: Turn that into a checklist, please.
    User: Kiwi sets her off too, we found out.
    > Lily also reacts to {kiwi|mango}
- kind: chat
  text: |
    User: I report to Gwen in finance.
    > User's manager is {Gwen|Raj}
    User: Gwen's boss Malik turned down her budget.
    > {Malik rejected Gwen's|Gwen rejected Malik's} budget
    User: Say I quit tomorrow, what would I be owed?
    ! User is resigning tomorrow
    User: Right, makes sense.
    User: First one-to-one with my new boss Raj went well.
    < User's manager is
    > User reports to {Raj|Malik}
- kind: chat
  text: |
    User: Cycle to the office every day.
    > Commutes by {bike|bus}
    User: Took the tram once last week when it hailed.
    ! Commutes by tram
    User: What's the best way to get oil out of trousers?
    User: It's 8 km, sorry, 11 km each way.
    > The commute is {11|8} km one way
    User: Pedalling to work is the best bit of my day.
    = Gets to the job on a bicycle
- kind: chat
  text: |
    User: Name's Farid. On metformin for type 2.
    > Farid takes {metformin|insulin} for type 2 diabetes
    User: GP added a statin on top.
    > Farid also takes a {statin|beta blocker}
    User: My dad drove my uncle to hospital after he fainted at dad's place, my uncle that is.
    > Farid's {uncle|father} fainted
    User: Fizzy drinks? Haven't touched one in years.
    > Farid {avoids|has} fizzy drinks
    User: Thanks, I feel I understand all of this a lot better than I did.
- kind: chat
  text: |
    User: We keep everything in MySQL.
    > The team's database is {MySQL|Oracle}
    User: Stuck Redis in front as a cache.
    > Uses {Redis|Memcached} for caching
    User: Run migrations if you like, but on staging only.
    > Permits migrations {on staging alone|in any environment}
    Assistant: You could also shard by tenant.
    ! Shards the database by tenant
    User: Hmm, give me a minute.
    User: Cutover to Postgres finished overnight, old server's wiped.
    < The team's database
    > The data lives in {Postgres|MySQL}
- kind: chat
  text: |
    User: Home is Halifax.
    > User lives in {Halifax|Moncton}
    User: In Calgary this week for a wedding.
    > User is {visiting|living in} Calgary for a wedding
    User: Dana's marrying Eli, and she's the one who proposed.
    > {Dana proposed to Eli|Eli proposed to Dana}
    User: How long should a toast be?
    User: Can't wait to be back in my own bed in Halifax.
    = User is a Halifax resident
- kind: chat
  text: |
    User: I'm Bea and I'm engaged to Marco.
    > Bea is engaged to {Marco|Luca}
    User: His mum Pia offered my mum Ruth her spare room.
    > {Pia offered Ruth|Ruth offered Pia} a spare room
    User: Neither of us wants a church do.
    > Bea and Marco {do not want|want} a church wedding
    User: Make the list alphabetical.
    User: Back from honeymoon! Still odd calling him my husband.
    < Bea is engaged
    < Bea and Marco do not
    > Bea is {married to|divorced from} Marco
- kind: chat
  text: |
    User: Still owe 6,000 on the credit card.
    > Has {6,000|9,000} of credit card debt
    User: There's a car loan as well, 4.5, no, 5.4 percent.
    > Has a car loan at {5.4|4.5} percent
    User: When I win the lottery I'm buying an island.
    ! Plans to buy an island
    User: Explain compound interest like I'm five.
    ! Is five years old
    User: Card statement came today and it says zero!
    < Has 6,000
    > Has {cleared|doubled} the credit card balance
- kind: chat
  text: |
    User: Learning Portuguese for my in-laws.
    > User is studying {Portuguese|Spanish} to talk with in-laws
    User: Correct my grammar, but only when I write in Portuguese.
    > User wants grammar corrections {just for Portuguese|on every message in any language}
    User: My tutor Caio was recommended by my colleague Fern.
    > {Fern recommended Caio|Caio recommended Fern}
    User: When is the subjunctive used?
    User: Dabbling in Greek on the side.
    > User is also learning some {Greek|Latin}
- kind: chat
  text: |
    User: Got an allotment, mostly potatoes.
    > Grows mainly {potatoes|onions} on an allotment
    User: Weedkiller never comes near it.
    > {Never uses|Uses} weedkiller
    User: Old Stan next door sold his shed to Maureen.
    > {Maureen bought Stan's|Stan bought Maureen's} shed
    Assistant: A few hens would deal with slugs.
    ! Keeps hens
    User: Interesting, hadn't heard that.
    User: Off to dig the spuds on my plot.
    = Has an allotment for growing potatoes
- kind: chat
  text: |
    User: My son Kai's at nursery three days a week.
    > User's son Kai attends nursery {three|five} days a week
    User: He bit a girl called Zoe yesterday.
    > {Kai bit Zoe|Zoe bit Kai}
    User: Cartoons are allowed, twenty minutes tops.
    > Kai may watch cartoons {for up to twenty minutes|without limit}
    User: I know I'm probably overthinking it, and I'm sorry I keep asking the same thing.
    User: Nursery days are behind us, he started school on Monday.
    < User's son Kai attends
    > User's son Kai has begun {school|nursery}
- kind: chat
  text: |
    User: Ivo here, I do everything in Vim.
    > Ivo's editor is {Vim|Emacs}
    User: Tabs? Over my dead body.
    > Ivo {refuses|likes} to indent with tabs
    User: We target Python 3.9, er, 3.11.
    > Ivo's team targets Python {3.11|3.9}
    User: How do I reverse a list?
    User: My friend Sol swears by Haskell.
    ! Ivo loves Haskell
    > Ivo's friend Sol is keen on {Haskell|Scala}
- kind: chat
  text: |
    User: Always book me the aisle.
    > Prefers {aisle|window} seats
    User: Red-eyes are OK if I've got the next day off.
    > Accepts overnight flights {when the next day is free|at any time}
    User: Nadia booked the hotel for her assistant Tim.
    > {Nadia booked a hotel for Tim|Tim booked a hotel for Nadia}
    User: Show those as a table.
    User: And remember, seat next to the gangway.
    = Likes sitting on the aisle
- kind: chat
  text: |
    User: Swim at the lido every morning.
    > User swims {daily|weekly} at the lido
    User: Added a yoga class on Wednesdays.
    > User does {yoga|boxing} on Wednesdays
    User: Wish I had the nerve to do the Channel.
    ! User is training for a Channel swim
    User: What's a tumble turn?
    User: The lido shut for good, and I haven't been in water since.
    < User swims
    > User has {stopped|kept} swimming since the lido closed
- kind: chat
  text: |
    User: Writing a thesis on Roman coinage.
    > Thesis is about Roman {coins|roads}
    User: Due in May, sorry, March.
    > Thesis is due in {March|May}
    User: Prof Lund told Dr Achebe she's retiring, so he takes over my supervision.
    > {Prof Lund|Dr Achebe} is retiring
    > {Dr Achebe|Prof Lund} will supervise the thesis
    User: How do I cite a museum catalogue?
    User: Got an extension to June.
    < Thesis is due
    > Thesis deadline is {June|July}
- kind: chat
  text: |
    User: I'm Greta, got a tabby called Pim.
    > Greta has a {tabby cat|terrier} named Pim
    User: A greyhound, Dash, joined us on Friday.
    > Greta has a new greyhound, {Dash|Pim}
    User: Pim chased Dash up the stairs, believe it or not.
    > {Pim chased Dash|Dash chased Pim} upstairs
    User: Dash can go on the sofa only if his blanket's down.
    > Greta lets Dash on the sofa {when his blanket is there|whenever he likes}
    User: Aw, thanks, that's sweet.
- kind: chat
  text: |
    User: Freelance illustrator, I charge 40 an hour.
    > User is a freelance {illustrator|translator}
    > User charges {40|60} an hour
    User: Logos aren't something I take on.
    > User {turns down|accepts} logo work
    User: Draft an email as if I ran a big agency.
    ! User runs a large agency
    User: Bit less formal.
    User: Every client has agreed to 55, so that's the rate.
    < User charges
    > User's hourly rate is {55|40}
- kind: chat
  text: |
    User: Mum lives alone in Derry.
    > Mother lives {alone|with a carer} in Derry
    User: My sister Orla phones our brother Finn every time she falls.
    > {Orla calls Finn|Finn calls Orla} when their mother falls
    User: What does an occupational therapist do?
    User: She won't hear of a stairlift.
    > Mother {refuses|wants} a stairlift
    User: Mum's settled into Orla's spare room for good.
    < Mother lives alone
    > Mother lives with {Orla|Finn}
- kind: chat
  text: |
    User: Shooting on a Fuji X-T3.
    > User photographs with a {Fuji X-T3|Canon R6}
    User: Found a film Pentax at a flea market and bought it.
    > User also owns a {film|digital} Pentax
    User: My friend Yara does weddings, and she hired Abe as second shooter.
    > {Yara hired Abe|Abe hired Yara} as second photographer
    ! User is a wedding photographer
    User: What does ISO stand for?
    User: The X-T3 goes everywhere with me.
    = User's camera is a Fujifilm
- kind: chat
  text: |
    User: Call me Dev. Vegetarian since school.
    > Dev is {vegetarian|vegan}
    User: Eggs are fine if they're baked into something.
    > Dev eats eggs {only in baked dishes|in any form}
    User: Cooking for six, no, eight on Sunday.
    > Dev is cooking for {eight|six} on Sunday
    User: Put the amounts in grams for this one.
    User: No meat or fish has passed my lips since my schooldays.
    = Dev follows a meat-free diet
- kind: chat
  text: |
    User: We deploy through Jenkins.
    > Deployments go through {Jenkins|CircleCI}
    User: Priya paged Tom at 3am because his job broke the build.
    > {Tom's|Priya's} job broke the build
    User: Merge without asking when it's docs only.
    > Allows unprompted merges {of documentation changes only|of any change at all}
    User: I've never been sure what I should be calling these things, is it a pipeline or a workflow?
    User: GitHub Actions ships everything these days.
    < Deployments go
    > Deploys with {GitHub Actions|Jenkins}
- kind: chat
  text: |
    User: Migraines about twice a month.
    > User gets migraines {twice a month|twice a week}
    User: Red wine's off the menu because of them.
    > User {avoids|drinks} red wine
    Assistant: Some people find magnesium helpful.
    ! User takes magnesium
    User: OK, I'll read up on it.
    User: My coworker Lena sent her husband Max to a good neurologist.
    > {Lena sent Max|Max sent Lena} to a neurologist
    User: Every couple of weeks one of those headaches floors me.
    = User has about two migraines monthly
- kind: chat
  text: |
    User: Bank with Monzo.
    > Banks with {Monzo|Barclays}
    User: Opened a savings account at Nationwide alongside it.
    > Has savings at {Nationwide|Monzo}
    User: Crypto is not for me, thanks.
    > Has {no interest|an interest} in crypto
    User: Grandad left my cousin Amy his house, and she's renting it to Neil.
    > {Amy lets the house to Neil|Neil lets the house to Amy}
    ! Inherited a house
    User: How is inheritance tax worked out in general?
- kind: chat
  text: |
    User: I'm Sanne, I coach under-tens hockey.
    > Sanne coaches {under-tens|adult} hockey
    User: Training's at five, sorry, half six.
    > Sanne's training sessions start at {6:30|5:00}
    User: Bram's dad Joost shouted at the umpire.
    > {Joost|Bram} yelled at the umpire
    User: Give me three more like that.
    User: Handed my whistle to Femke, my coaching days are done.
    < Sanne coaches
    < Sanne's training
    > Sanne has {given up|taken up} coaching
- kind: chat
  text: |
    User: Painting the hallway sage green.
    > User is painting the hall {sage green|navy}
    User: Bedroom's going to be terracotta.
    > User chose {terracotta|sage} for the bedroom
    User: How long between coats?
    User: Drilling's permitted in our block on weekdays until six.
    > User may drill {on weekdays before six|at any hour}
    User: Sage looked like mould. Hall's cream, and staying that way.
    < User is painting the hall
    > User's hallway is {cream|sage green}
- kind: chat
  text: |
    User: Doing the Camino in September with my dad.
    > Will walk the Camino with their {father|brother} in September
    User: Dorms are out, he snores like a tractor.
    > {Rules out|Wants} dormitories
    > {Father|The user} snores
    User: Imagine we carried on to Morocco, what would that cost?
    ! Is travelling on to Morocco
    User: Cheers, very handy.
    User: Dad's counting the days till our pilgrimage to Santiago.
    = Is doing the Camino with Dad
- kind: chat
  text: |
    User: Nurse on a cardiac ward.
    > User is a {cardiac|paediatric} nurse
    User: Sister Boyle wrote up Dr Khan for skipping handover.
    > {Dr Khan|Sister Boyle} was reported for missing handover
    User: Happy to swap shifts, so long as it's not a Sunday.
    > User will swap shifts {except on Sundays|on any day whatsoever}
    User: Trim that message a bit.
    User: Also teaching first aid one evening a month.
    > User teaches first aid {monthly|weekly}
- kind: chat
  text: |
    User: Hugo speaking. I'm rated 1400 at chess.
    > Hugo's chess rating is {1400|1800}
    User: My nephew Leo beat his grandad Paul last night.
    > {Leo beat Paul|Paul beat Leo} at chess
    User: Basically I'm Magnus Carlsen, lol.
    ! Hugo is a chess grandmaster
    User: How does en passant work again?
    User: New list is out and I'm 1520.
    < Hugo's chess rating
    > Hugo is rated {1520|1250}
- kind: chat
  text: |
    User: Sitting the bar exam in July.
    > Takes the bar exam in {July|February}
    User: Study groups do nothing for me.
    > Finds study groups {unhelpful|helpful}
    User: Give hints, but only after I've had two goes.
    > Wants hints {only after two attempts|at any point}
    User: Hang on, let me find my notes.
    User: My roommate Tess failed it, and Cole is tutoring her.
    > {Cole tutors Tess|Tess tutors Cole}
    ! Failed the bar exam
- kind: chat
  text: |
    User: My phone's a Pixel 6.
    > User has a {Pixel 6|Galaxy S21}
    User: Work issued me an iPad as well.
    > User has {a work|a personal} iPad
    User: How do I take a screenshot?
    User: Social media, I packed all that in.
    > User {has quit|is active on} social media
    User: Traded the Pixel in for an iPhone 15.
    < User has a Pixel
    > User's phone is an iPhone {15|13}
- kind: chat
  text: |
    User: I'm Alma, twenty weeks pregnant.
    > Alma is {20|30} weeks pregnant
    User: Due on the 9th, I mean the 19th of April.
    > Alma's due date is {19|9} April
    User: Neither Jon nor I want to know the sex.
    > Alma and Jon {don't want|want} to learn the baby's sex
    User: What if it were triplets, ha!
    ! Alma is expecting triplets
    User: That's reassuring, thank you.
- kind: chat
  text: |
    User: Run a food truck selling dumplings.
    > Sells {dumplings|tacos} from a food truck
    User: My cook Wen trained the new lad, Arlo.
    > {Wen trained Arlo|Arlo trained Wen}
    User: We take cards on orders over five pounds.
    > Accepts cards {above five pounds|for any amount}
    User: How do I calculate a margin?
    User: Long day flogging potstickers out of the van.
    = Operates a mobile dumpling business
- kind: chat
  text: |
    User: Frontend's in Vue.
    > User's frontend uses {Vue|Angular}
    User: The separate admin panel is Svelte.
    > User's admin panel uses {Svelte|Vue}
    User: Suppose we rewrote it all in Elm.
    ! User is rewriting the app in Elm
    User: Kofi took over the repo from Ann when she left.
    > {Kofi inherited the repo from Ann|Ann inherited the repo from Kofi}
    User: Same snippet, minus the comments.
- kind: chat
  text: |
    User: Left wrist's in a cast, no, the right, I'm typing badly.
    > Has the {right|left} wrist in a cast
    User: My niece Pia knocked her dad over and he landed on me.
    > {Pia knocked over her father|Pia was knocked over by her father}
    User: Doc says I can lift things under a kilo.
    > May lift {less than a kilo|any weight}
    User: How do people wash their hair one-handed?
    User: Plaster came off today, all healed, no restrictions!
    < Has the right wrist
    < May lift
    > Wrist has {healed|not healed} and the cast is off
- kind: chat
  text: |
    User: Yusuf here. Rent's 900 a month.
    > Yusuf pays {900|700} a month in rent
    User: Parking's another 60.
    > Yusuf pays {60|90} for parking
    User: My flatmate Rob covered Ellie's share in June.
    > {Rob paid Ellie's|Ellie paid Rob's} share in June
    User: Can you total that up?
    User: Nine hundred to the landlord every month, it hurts.
    = Yusuf's monthly rent is 900
- kind: chat
  text: |
    User: I run a D&D game on Fridays.
    > User runs a {Friday|Monday} D&D game
    User: In character: I am Thorn, a widowed blacksmith with three sons.
    ! User is a widowed blacksmith
    User: Mel's rogue robbed Dan's cleric last session.
    > {Mel's character robbed Dan's|Dan's character robbed Mel's}
    User: More ominous, please.
    User: Sundays suit everyone better, so that's our slot from here on.
    < User runs a Friday
    > User's D&D game is on {Sundays|Saturdays}
- kind: chat
  text: |
    User: Never learned to drive.
    > {Cannot|Can} drive
    User: Heading to Slovenia for ten days, make that twelve.
    > Is going to Slovenia for {twelve|ten} days
    Assistant: A campervan is a popular way to see it.
    ! Is hiring a campervan
    User: I'll mull it over and see how I feel once I've looked at a map.
    User: Buses are fine for hops under two hours.
    > Will take buses {for trips under two hours|of any length}
    User: Friend Maja is putting up my brother Tim in Bled.
    > {Maja is hosting Tim|Tim is hosting Maja} in Bled
- kind: chat
  text: |
    User: I'm Rhea, a junior analyst at Corva.
    > Rhea is a {junior|senior} analyst at Corva
    User: Owen told Bex that he's being transferred to Leeds.
    > {Owen|Bex} is being transferred to Leeds
    User: How do I freeze a row in Excel?
    User: I volunteer as treasurer for a choir.
    > Rhea is a choir's {volunteer|paid} treasurer
    User: My Corva badge says Head of Insights since Monday.
    < Rhea is a junior
    > Rhea is Head of {Insights|Sales} at Corva
- kind: chat
  text: |
    User: Keep two beehives behind the garage.
    > User keeps {two|six} beehives
    User: None of the honey gets sold.
    > User {does not sell|sells} the honey
    User: My mentor Edith caught a swarm for Karl.
    > {Edith caught a swarm for Karl|Karl caught a swarm for Edith}
    User: What does a queen cell look like?
    User: With the new colonies that makes four hives.
    < User keeps two
    > User has {four|two} hives
- kind: chat
  text: |
    User: Twins, Ana and Bo, both twelve.
    > Has {twelve|ten}-year-old twins, Ana and Bo
    User: Ana does Bo's maths homework and he pays her in sweets.
    > {Ana does Bo's|Bo does Ana's} maths homework
    User: They get their phones once the dishes are done.
    > The twins may use phones {after doing the dishes|at any time}
    User: Might sell them both to the circus.
    ! Plans to sell the twins to a circus
    User: OK, good ideas, ta.
- kind: chat
  text: |
    User: Teetotal, five years this spring.
    > User has been sober for about {five|two} years
    User: My sponsor Gil introduced me to his sponsor, Hank.
    > {Hank sponsors Gil|Gil sponsors Hank}
    User: What goes into a virgin mojito?
    User: Haven't had a drop in half a decade.
    = User gave up alcohol five years ago
    User: Pubs are OK if I'm with someone who knows.
    > User is comfortable in pubs {with someone who knows about their sobriety|under any circumstances}
- kind: chat
  text: |
    User: Emeka here, our servers are on AWS.
    > Emeka's servers run on {AWS|Azure}
    User: Backups get copied to Backblaze too.
    > Emeka copies backups to {Backblaze|Dropbox}
    User: Spin up test boxes, up to 50 dollars a day.
    > Emeka allows test machines {up to $50 daily|with no spending cap}
    User: Region's eu-west-1, oops, eu-west-2.
    > Emeka's region is {eu-west-2|eu-west-1}
    User: What is a CIDR block?
- kind: chat
  text: |
    User: Our flat's on the market at 310k.
    > Flat is listed at {310k|410k}
    User: The agent, Fay, says the buyer Mr Oduya lost his job.
    > {Mr Oduya|Fay} lost a job
    ! Lost their job
    User: What does gazumping mean?
    User: Neither of us fancies an auction.
    > {Does not want|Wants} an auction
    User: The listing says 295k since this morning.
    < Flat is listed
    > Asking price for the flat is {295k|310k}
- kind: chat
  text: |
    User: Knitting a jumper for my gran.
    > User is knitting a jumper for their {grandmother|aunt}
    User: Mohair makes me itch, won't go near it.
    > User {avoids|favours} mohair
    User: Socks for Dad are on the other needles.
    > User is also knitting {socks|a scarf} for their father
    User: Write the pattern out row by row.
    User: Nan's sweater is what I'm working on tonight.
    = User is making Grandma a pullover
- kind: chat
  text: |
    User: I'm Lotte, majoring in economics.
    > Lotte majors in {economics|law}
    User: Added a minor in Arabic.
    > Lotte {minors|majors} in Arabic
    User: Sam copied off Irene and she reported him.
    > {Sam copied from Irene|Irene copied from Sam}
    User: I always get muddled when I try to work out elasticity, how should I set it out?
    User: Swapped econ for philosophy, the registrar signed it off.
    < Lotte majors
    > Lotte's major is {philosophy|history}
- kind: chat
  text: |
    User: Work from home all week.
    > Works {fully remotely|on site}
    User: Calls are fine after ten.
    > Takes calls {after 10|at any hour}
    User: Would love a four-day week, in my dreams.
    ! Works four days a week
    User: Clara's deputy Imran is running the offsite.
    > {Imran is Clara's|Clara is Imran's} deputy
    User: They've got us at our office desks Monday to Wednesday.
    < Works fully
    > Is in the office Monday to {Wednesday|Friday}
- kind: chat
  text: |
    User: Passport's Brazilian.
    > User holds a {Brazilian|Chilean} passport
    User: Italian one came through as well, via my nonna.
    > User also has {an Italian|a Spanish} passport
    User: My friend Teo overstayed his visa and Lia bailed him out.
    > {Teo|Lia} overstayed a visa
    ! User overstayed a visa
    User: How does the Schengen 90-day rule work?
    User: Perfect, got it.
- kind: chat
  text: |
    User: Nils here. Retiring at 62, sorry, 63.
    > Nils plans to retire at {63|62}
    User: Annuities leave me cold.
    > Nils is {not keen|keen} on annuities
    User: Shares are OK up to a third of the pot.
    > Nils accepts shares {for at most a third of his savings|without limit}
    Assistant: You could let out a room for extra income.
    ! Nils has a lodger
    User: I need to sleep on all that.
    User: Sixty-three and I'm out the door.
    = Nils will stop working at 63
- kind: chat
  text: |
    User: Seeing a physio weekly for my shoulder.
    > Has weekly physio for a {shoulder|knee}
    User: She, Marta, was referred to me by Dr Singh, her old tutor.
    > {Dr Singh taught Marta|Marta taught Dr Singh}
    User: What's a rotator cuff?
    User: Also get a massage once a month.
    > Gets a {monthly|daily} massage
    User: Marta discharged me today!
    < Has weekly physio
    > Has {finished|started} physiotherapy
- kind: chat
  text: |
    User: Building a platformer in Unity.
    > User is making a {platformer|shooter} in Unity
    User: Jess draws the sprites and Wim does the music.
    > {Jess|Wim} makes the game's art
    User: No microtransactions, not ever.
    > User {rejects|plans} microtransactions
    User: Wrap that in a code block.
    User: Whole thing's been rebuilt in Godot and it runs great.
    < User is making
    > User's platformer is built in {Godot|Unreal}
- kind: chat
  text: |
    User: I'm Cora, been dating Felix a year.
    > Cora has been with Felix for {a year|five years}
    User: His ex Nina keeps texting him.
    > {Nina keeps messaging Felix|Felix keeps messaging Nina}
    User: Play Felix so I can practise, and I'll say I'm moving to Peru.
    ! Cora is moving to Peru
    User: Try that again, gentler.
    User: Single as of last night.
    < Cora has been with
    > Cora and Felix {have split up|are engaged}
- kind: chat
  text: |
    User: Climb at the bouldering gym twice a week.
    > Boulders {twice|four times} a week
    User: Ropes and heights, no thank you.
    > {Avoids|Enjoys} roped climbing
    User: Ash spotted Remy when he fell off the overhang.
    > {Remy|Ash} fell from the overhang
    User: How do I tape a finger?
    User: Two sessions on the wall each week keep me sane.
    = Goes bouldering two times weekly
- kind: chat
  text: |
    User: Drive a forklift at the Brenner depot.
    > User operates a {forklift|crane} at the Brenner depot
    User: Lou's foreman Pete got sacked on Friday.
    > {Pete|Lou} was fired on Friday
    User: Overtime's welcome as long as I get a day's notice.
    > User accepts overtime {given a day's notice|at any time}
    User: Check the spelling in this for me.
    User: Licence runs out in June, no, January.
    > User's licence expires in {January|June}
- kind: chat
  text: |
    User: Hello, I'm Ximena. Dairy and I don't get on.
    > Ximena {cannot tolerate|enjoys} dairy
    User: My son Nico cooks for his girlfriend Abi every night.
    > {Nico cooks for Abi|Abi cooks for Nico} nightly
    User: How long do lentils keep?
    User: Milk upsets my stomach, remember.
    = Ximena is intolerant of dairy products
    User: Onions do it too, it turns out.
    > Ximena's stomach is upset by {onions|apples}
- kind: chat
  text: |
    User: Tests are all in Jest.
    > Writes tests with {Jest|Mocha}
    User: Brought in Playwright for the browser flows.
    > Uses {Playwright|Cypress} for browser tests
    User: Mocks are acceptable for network calls and nothing else.
    > Accepts mocks {only for network calls|for anything at all}
    User: I looked at it for ages and I still don't get what I'm meant to return from a promise.
    User: Ripped Jest out, Vitest does the job.
    < Writes tests with
    > Runs tests with {Vitest|Jest}
- kind: chat
  text: |
    User: Staying at the Hotel Mirador in Seville.
    > User has a booking at Hotel Mirador in {Seville|Granada}
    User: Three nights, sorry, four.
    > User's stay lasts {four|three} nights
    User: Pablo's showing us round, he's my friend Kate's father-in-law.
    > User's guide Pablo is {Kate's|the user's} father-in-law
    User: Is tipping expected in Spain?
    User: Mirador refunded us, and we've got an apartment in Triana for the same nights.
    < User has a booking
    > User is staying in {an apartment|a hostel} in Triana
- kind: chat
  text: |
    User: Anders here, salary's 52k.
    > Anders earns {52k|62k}
    User: Tutoring brings in about 3k on top.
    > Anders makes about {3k|13k} extra from tutoring
    User: If I were on 100k, what would the tax be?
    ! Anders earns 100k
    User: Round those off, please.
    User: Raise went through, 58k!
    < Anders earns 52k
    > Anders's salary is {58k|85k}
- kind: chat
  text: |
    User: Grandpa Joe raised my cousin Tilly.
    > {Joe brought up Tilly|Tilly brought up Joe}
    User: He turns 89, wait, 90 in August.
    > Grandfather Joe turns {90|89} in August
    User: None of us can sing, so no karaoke.
    > The family {cannot sing and wants no|can sing and wants} karaoke
    Assistant: A hot-air balloon ride would be memorable.
    ! Is giving Joe a balloon ride
    User: Hm, let me sit with that.
    User: The big nine-oh for Grandpa this August, imagine.
    = Joe has his 90th birthday in August
- kind: chat
  text: |
    User: Doing an online diploma in bookkeeping.
    > User is taking a {bookkeeping|marketing} diploma online
    User: Only get to study once the kids are asleep.
    > User studies {after the children's bedtime|at any time of day}
    User: Define accrual for me.
    User: Classmate Uma lent Greg her textbook and he lost it.
    > {Greg lost Uma's|Uma lost Greg's} textbook
    User: This distance course in keeping accounts is eating my evenings.
    = User studies bookkeeping remotely
- kind: chat
  text: |
    User: I'm Maeve. Roof leaks over the landing.
    > Maeve's roof leaks above the {landing|kitchen}
    User: Quote was 1,800, sorry, 2,800.
    > Maeve was quoted {2,800|1,800} for the roof
    User: The roofer Des subcontracts to his nephew Kyle.
    > {Des passes work to Kyle|Kyle passes work to Des}
    User: What's flashing?
    User: New tiles on, a week of storms and not a drip.
    < Maeve's roof leaks
    > Maeve's roof {has been fixed|still leaks}
- kind: chat
  text: |
    User: Sing alto in a community choir.
    > Sings {alto|soprano} in a community choir
    User: Joined a folk trio as well.
    > Is also in a {folk|jazz} trio
    User: Solos? You couldn't pay me.
    > {Refuses|Likes} to sing solos
    User: Director Hal gave Sue's part to Wanda.
    > {Wanda got Sue's|Sue got Wanda's} part
    User: How do I warm up quickly?
- kind: chat
  text: |
    User: Wear glasses for short sight.
    > User {wears glasses|wears a hearing aid} for myopia
    User: My brother Ed talked his wife Cass into laser surgery.
    > {Ed persuaded Cass|Cass persuaded Ed} to have laser surgery
    ! User has had laser surgery
    User: What does astigmatism mean?
    User: Thanks, clear as day.
    User: Had the op myself and donated my specs to charity.
    < User wears glasses
    > User {no longer needs|still needs} glasses after eye surgery
- kind: chat
  text: |
    User: Tariq, product manager at a fintech.
    > Tariq is a {product manager|designer} at a fintech
    User: Jun interviewed Paula and she's starting Monday.
    > {Paula|Jun} starts on Monday
    User: Book things over lunch only if it's a customer.
    > Tariq allows lunchtime meetings {with customers only|with anyone}
    User: Cut it to one paragraph.
    User: Being a PM in financial tech, I live in spreadsheets.
    = Tariq manages products for a fintech company
- kind: chat
  text: |
    User: Laptop runs Ubuntu.
    > Laptop OS is {Ubuntu|Windows}
    User: The Pi in the cupboard is on Debian.
    > Has a Raspberry Pi running {Debian|Ubuntu}
    User: How do I list open ports?
    User: Use sudo if you must, but ask me first.
    > Allows sudo {only after being asked|freely, without asking}
    User: Wiped the laptop and put Fedora on it.
    < Laptop OS
    > Laptop runs {Fedora|Arch}
- kind: chat
  text: |
    User: Ferries make me sick as a dog.
    > User {gets seasick|is never ill} on ferries
    User: Going to Orkney with Isla and her son Rory.
    > User is visiting Orkney with Isla and {her son|her father} Rory
    User: He taught her to kayak last year.
    > {Rory taught Isla|Isla taught Rory} to kayak
    User: What's the weather generally like up there?
    User: One wave and I'm green over the rail.
    = User suffers from seasickness
- kind: chat
  text: |
    User: I'm Oona, saving for a house deposit.
    > Oona is saving for a {house deposit|wedding}
    User: Got 14, no, 17 thousand so far.
    > Oona has saved {17,000|14,000}
    User: Borrowing from family is off the table.
    > Oona {will not|will} borrow from relatives
    User: Maybe a rich uncle will materialise.
    ! Oona has a wealthy uncle
    User: Chart that by month.
- kind: chat
  text: |
    User: Baby Ezra wakes three times a night.
    > Baby Ezra wakes {three|five} times nightly
    User: My mother-in-law Dot told my sister Kim she's spoiling him.
    > {Dot accused Kim|Kim accused Dot} of spoiling Ezra
    User: Visitors can come, if they ring ahead.
    > Welcomes visitors {who phone first|at any time}
    User: I'm so tired I can't remember what I was going to ask.
    User: Two straight weeks of seven till seven without a peep!
    < Baby Ezra wakes
    > Ezra {sleeps|does not sleep} through the night
- kind: chat
  text: |
    User: Applying to Leiden for a master's.
    > User is applying to {Leiden|Delft} for a master's
    User: Sent one to Ghent too.
    > User also applied to {Ghent|Bruges}
    User: Dr Weiss asked Prof Marin to write my reference.
    > {Prof Marin was asked by Dr Weiss|Dr Weiss was asked by Prof Marin} to write the reference
    User: Imagine I'm already at Oxford and write my diary.
    ! User studies at Oxford
    User: Ha, nice one.
- kind: chat
  text: |
    User: Bruno here. Garden's all lawn.
    > Bruno's garden is entirely {grass|paving}
    User: Neighbour Val's dog bit the postman, Terry.
    > Val's dog bit {Terry the postman|Bruno}
    User: Hosepipes are allowed here after 8pm.
    > Bruno may use a hose {after 8pm|at any time}
    User: When do you prune roses?
    User: Dug up every blade, it's veg beds fence to fence.
    < Bruno's garden
    > Bruno's garden consists of {vegetable beds|flower beds}
- kind: chat
  text: |
    User: Bake sourdough every Saturday.
    > Bakes sourdough on {Saturdays|Wednesdays}
    User: Neither my husband nor I like rye.
    > They and their husband {dislike|like} rye
    User: Starter came from Noel, who got it off Bridget.
    > {Bridget gave Noel|Noel gave Bridget} the starter
    User: Convert that to Celsius.
    User: Saturday means my usual wild-yeast loaf.
    = Makes sourdough bread weekly
- kind: chat
  text: |
    User: Blood pressure was 150 over 95, sorry, over 85.
    > User's blood pressure read {150/85|150/95}
    User: Salt shaker's been banished.
    > User {has stopped|keeps} adding salt
    Assistant: A daily half-hour walk would also help.
    ! User walks half an hour daily
    User: Noted, I'll see.
    User: My aunt Bev looks after my uncle Ray since his stroke.
    > {Ray|Bev} had a stroke
    User: Nothing gets salted on my plate these days.
    = User has cut out added salt
- kind: chat
  text: |
    User: I'm Suki, I manage a team of four.
    > Suki manages {four|nine} people
    User: Also mentor an intern in another department.
    > Suki mentors {an intern|a director}
    User: Aidan complained about Flo to HR.
    > {Aidan reported Flo|Flo reported Aidan} to HR
    User: How should a one-to-one be structured?
    User: After the merger there are eleven under me.
    < Suki manages
    > Suki has {eleven|seven} reports
- kind: chat
  text: |
    User: Maintain an open-source CSV parser in Go.
    > Maintains a {CSV|JSON} parser written in Go
    User: New dependencies are OK only if they're MIT licensed.
    > Accepts dependencies {under the MIT licence only|under any licence}
    User: Lars forked Mei's branch and fixed her bug.
    > {Lars fixed Mei's|Mei fixed Lars's} bug
    User: What's a goroutine leak?
    User: Another issue filed on my Golang library for comma-separated files.
    = Looks after a Go CSV package
- kind: chat
  text: |
    User: Taking the sleeper to Vienna on Friday.
    > User is taking the {night train|coach} to Vienna on Friday
    User: Checked bags, never bother with them.
    > User travels {without|with} checked luggage
    User: My colleague Rolf once got robbed on it.
    ! User was robbed on a train
    > User's colleague Rolf was {robbed|arrested} on the sleeper
    User: How do you say platform in German?
    User: Rail strike. Got a Friday flight.
    < User is taking
    > User is {flying|driving} to Vienna on Friday
- kind: chat
  text: |
    User: Pilar here, self-employed since 2020.
    > Pilar has been self-employed since {2020|2012}
    User: My accountant Gus was fined, his partner Lyn tipped me off.
    > {Gus|Lyn} was fined
    User: I can put money in the pension in months I clear 3k.
    > Pilar pays into her pension {in months she clears 3k|every month regardless of income}
    User: What counts as an expense, generally?
    User: Being my own boss means doing my own invoices.
    = Pilar works for herself
- kind: chat
  text: |
    User: Stepdaughter Wren is with us alternate weekends.
    > Stepdaughter Wren stays {every other weekend|every weekend}
    User: Her mum Joy drops her at my husband Cal's office.
    > {Joy takes Wren to Cal's|Cal takes Wren to Joy's} office
    User: She won't touch vegetables.
    > Wren {refuses|eats} vegetables
    User: Say it more simply.
    User: Wren's under our roof seven days a week since the court hearing.
    < Stepdaughter Wren stays
    > Wren lives with them {full time|part time}
- kind: chat
  text: |
    User: Physics exam on the 12th, no, the 21st.
    > User's physics exam is on the {21st|12th}
    User: There's a biology one on the 25th as well.
    > User has a {biology|chemistry} exam on the 25th
    User: Mr Dale moved Ravi up a set.
    > {Ravi|Mr Dale} was moved up a set
    User: If I fail I'll become a pirate.
    ! User plans to become a pirate
    User: I think I've got it, but can I see the same sum once more so I can check?
- kind: chat
  text: |
    User: I'm Edda and I share a flat with Moritz.
    > Edda shares a flat with {Moritz|Jonas}
    User: Neither of us owns a hoover.
    > Edda and Moritz {lack|have} a vacuum cleaner
    User: Guests can stay, three nights max.
    > Edda's guests may stay {up to three nights|as long as they like}
    User: How do I get wine out of a rug?
    User: Moritz left for Bonn, so I've got the place to myself.
    < Edda shares
    < Edda and Moritz
    > Edda lives {alone|in Bonn}
- kind: chat
  text: |
    User: Fish for trout most weekends.
    > Goes {trout|pike} fishing most weekends
    User: Not one of them ends up in the pan, they all go back.
    > {Releases|Eats} every catch
    User: Alf sold Bert the rod that I borrowed.
    > {Alf sold Bert|Bert sold Alf} a rod
    User: How do you tie a blood knot?
    User: Tried sea fishing once on holiday.
    > Has tried sea fishing {once|often}
- kind: chat
  text: |
    User: Asthmatic since I was small.
    > User has had {asthma|eczema} since childhood
    User: Can run outside when the pollen count's low.
    > User can run outdoors {on low-pollen days|in any conditions}
    User: Inhaler's the brown one, sorry, the purple one.
    > User's inhaler is {purple|brown}
    User: What's a spacer for?
    User: Been wheezy all my life, the asthma's nothing new.
    = User is a lifelong asthma sufferer
- kind: chat
  text: |
    User: Kwame here, between jobs at the moment.
    > Kwame is {unemployed|retired}
    User: Recruiter Tina passed my CV to the CTO, Boris.
    > {Tina sent Boris|Boris sent Tina} Kwame's CV
    User: Let's role-play, I'm the CEO of a bank.
    ! Kwame runs a bank
    User: OK, stop there, that was useful.
    User: Day three at Boris's firm and I've already got a mug.
    < Kwame is unemployed
    > Kwame works at {Boris's|Tina's} company
- kind: chat
  text: |
    User: App's minimum is Android 10, sorry, 12.
    > App needs at least Android {12|10}
    User: We've never shipped on iOS.
    > App {has no|has an} iOS version
    Assistant: Flutter would let you cover both.
    ! Builds the app in Flutter
    User: I'll take that away and I'll see what I make of it later.
    User: Tester Noa found the crash that Vik introduced.
    > {Vik caused|Noa caused} the crash
    User: Like I said, iPhone owners have never been able to get it.
    = App is unavailable on iOS
- kind: chat
  text: |
    User: Based in Nairobi.
    > User is based in {Nairobi|Mombasa}
    User: Two weeks in Kigali for a training course, starting Monday.
    > User will spend two {weeks|years} in Kigali
    ! User is relocating to Kigali
    User: Achieng is minding the house for me and her brother Otieno is paying her.
    > {Otieno is paying Achieng|Achieng is paying Otieno}
    User: Which plug type do they use?
    User: Ta, that's everything.
- kind: chat
  text: |
    User: I'm Lior. Paying for Netflix.
    > Lior subscribes to {Netflix|Disney+}
    User: Signed up for Spotify too.
    > Lior pays for {Spotify|Tidal}
    User: Takeaways are allowed once a fortnight.
    > Lior allows takeaways {once every two weeks|without limit}
    User: Sort them by price.
    User: Netflix got the chop yesterday.
    < Lior subscribes
    > Lior cancelled {Netflix|Spotify}
- kind: chat
  text: |
    User: Not on speaking terms with my brother Gabe.
    > Is {estranged from|close to} brother Gabe
    User: He sold Dad's watch to our cousin Rita.
    > {Gabe sold Rita|Rita sold Gabe} their father's watch
    User: Wish I could just turn up at his door.
    ! Visited Gabe at home
    User: How does one begin an apology letter?
    User: Gabe and I have had dinner every Sunday this month, it's like old times.
    < Is estranged
    > Has {reconciled|fallen out} with Gabe
- kind: chat
  text: |
    User: PhD's on coral bleaching.
    > User's doctorate concerns {coral bleaching|overfishing}
    User: Postdoc Lin scooped my labmate Arjun.
    > {Lin published ahead of Arjun|Arjun published ahead of Lin}
    User: Reword my sentences, but leave the methods section alone.
    > User permits rewording {outside the methods section|anywhere in the text}
    User: What's a p-value, in plain words?
    User: Four years studying why reefs turn white.
    = User researches coral bleaching
- kind: chat
  text: |
    User: Hey, it's Marit. We cook on gas.
    > Marit has {a gas|an electric} hob
    User: Bought an air fryer in the sales.
    > Marit owns {an air fryer|a slow cooker}
    User: Worktop's 240, no, 260 cm long.
    > Marit's worktop measures {260|240} cm
    User: How do I descale a kettle?
    User: Gas is capped off and the induction's in.
    < Marit has a gas
    > Marit cooks on {induction|gas}
- kind: chat
  text: |
    User: Writing a crime novel set in Hull.
    > Is writing a {crime|romance} novel set in Hull
    User: Opening line goes, I killed my husband on a Tuesday.
    ! Killed their husband
    User: My writing buddy Saul got Petra an agent.
    > {Saul found Petra|Petra found Saul} an agent
    User: Adverbs make my teeth itch.
    > {Dislikes|Loves} adverbs
    User: Five alternatives, please.
- kind: chat
  text: |
    User: On the pill for contraception.
    > User takes {the pill|injections} for contraception
    User: Iron tablets too, since March.
    > User has taken {iron|zinc} since March
    User: My friend Bex thinks she's got endometriosis.
    ! User has endometriosis
    User: How long does a fitting usually take?
    User: Coil went in, and the pill packets are in the bin.
    < User takes the pill
    > User uses {a coil|an implant} for contraception
- kind: chat
  text: |
    User: Dmitri, sous-chef at Olmo.
    > Dmitri is {sous-chef|head chef} at Olmo
    User: The owner Carla promoted Yan over Felipe.
    > {Yan|Felipe} was promoted by Carla
    User: Off on Mondays, sorry, Tuesdays.
    > Dmitri's day off is {Tuesday|Monday}
    User: Scale that up by ten.
    User: As second in command in Olmo's kitchen I do the ordering.
    = Dmitri is Olmo's deputy chef
    > Dmitri handles the {ordering|payroll}
- kind: chat
  text: |
    User: Do my analysis in R.
    > Analyses data in {R|Stata}
    User: Notebooks drive me up the wall.
    > {Dislikes|Enjoys} notebooks
    User: You may drop rows, provided it's under one percent.
    > Allows dropping {less than 1% of|any number of} rows
    User: How do I do a left join?
    User: Haven't opened R in months, it's all pandas.
    < Analyses data
    > Does analysis with {pandas|Excel}
- kind: chat
  text: |
    User: Honeymoon's booked, Japan in April.
    > User will honeymoon in {Japan|Korea} in April
    User: Raw fish is a no from both of us.
    > User and their partner {do not eat|eat} raw fish
    User: Best man Theo borrowed a guidebook from his boss Aiko.
    > {Aiko is Theo's|Theo is Aiko's} boss
    Assistant: You could add three days in Okinawa.
    ! User is going to Okinawa
    User: Ooh, we'll see.
    User: Roll on April, newlyweds in Japan!
    = User has a post-wedding trip to Japan in April
- kind: chat
  text: |
    User: I'm Renée. Mortgage is fixed at 2.1.
    > Renée's mortgage is fixed at {2.1|3.1}%
    User: Can overpay by ten percent a year without a fee.
    > Renée can overpay fee-free {up to 10% a year|without limit}
    User: Broker Ian used to work for my sister Joan.
    > {Ian once worked for Joan|Joan once worked for Ian}
    User: What's loan-to-value?
    User: Fix ran out and we're paying 5.2 variable.
    < Renée's mortgage is fixed
    > Renée pays a {variable|fixed} rate of 5.2%
- kind: chat
  text: |
    User: One kid, Mabel, who's four.
    > Has just one child, Mabel, aged {four|seven}
    User: Her cousin Jude pushed her off the slide.
    > {Jude pushed Mabel|Mabel pushed Jude} off a slide
    User: She tells everyone we own a dragon.
    ! Owns a dragon
    User: Make the story a bit shorter.
    User: Mabel's baby brother Otis arrived on Sunday!
    < Has just one child
    > Has two children, Mabel, four, and newborn {Otis|Jude}
- kind: chat
  text: |
    User: Taking driving lessons with a guy called Clive.
    > User is learning to drive with {Clive|Colin}
    User: Can only drive with a licence holder next to me.
    > User may drive {only when supervised|at any time, alone}
    User: My sister Bel taught her boyfriend Ty in a month.
    > {Bel taught Ty|Ty taught Bel} to drive
    User: Who has priority at a roundabout?
    User: Passed! L-plates binned.
    < User is learning
    < User may drive
    > User {passed|failed} the driving test
- kind: chat
  text: |
    User: It's Jamal. We're on the fifth, sorry, sixth floor.
    > Jamal lives on the {sixth|fifth} floor
    User: The building has yet to discover lifts.
    > Jamal's building {has no|has a} lift
    User: Caretaker Mo reported Mrs Lim for subletting.
    > {Mrs Lim|Mo} was reported for subletting
    User: How do you get a sofa round a corner?
    User: Stairs are the only way up, remember.
    = There is no elevator where Jamal lives
- kind: chat
  text: |
    User: Collect vinyl, mostly seventies soul.
    > Collects {1970s soul|1990s punk} records
    User: Started picking up cassettes as well.
    > Also collects {cassettes|CDs}
    User: I'll lend records to people who use sleeves.
    > Lends records {only to people who use sleeves|to anyone at all}
    User: Gina outbid Russ on a Curtis Mayfield pressing.
    > {Gina outbid Russ|Russ outbid Gina}
    User: Best way to clean a stylus?
- kind: chat
  text: |
    User: See a therapist on Mondays.
    > User has therapy on {Mondays|Fridays}
    User: Meditation apps just wind me up.
    > User finds meditation apps {irritating|calming}
    User: Sometimes I fantasise about living in a lighthouse.
    ! User lives in a lighthouse
    User: I don't really know what I wanted to say there, I suppose I'm just typing.
    User: Therapy's in the Thursday slot from here on.
    < User has therapy
    > User sees a therapist on {Thursdays|Tuesdays}
- kind: chat
  text: |
    User: I'm Astrid, an architect at Nord Studio.
    > Astrid is {an architect|an engineer} at Nord Studio
    User: Guest lectured at the polytechnic yesterday.
    > Astrid gave a guest lecture at the {polytechnic|museum}
    ! Astrid has left Nord Studio for the polytechnic
    User: Client Mr Vos is suing the builder, Haan.
    > {Vos is suing Haan|Haan is suing Vos}
    User: Number the paragraphs.
    User: Back to designing buildings for Nord tomorrow.
    = Astrid practises architecture at Nord Studio
- kind: chat
  text: |
    User: On call every third week.
    > Is on call one week in {three|six}
    User: Restart the service if you need to, outside trading hours.
    > Allows restarts {outside trading hours|at any time}
    User: Zed blamed Olga for the outage, but it was his script.
    > {Zed's|Olga's} script caused the outage
    User: What's a 502?
    User: Handed in the pager, they've taken me off the rota.
    < Is on call
    > Is {off|still on} the on-call rota
- kind: chat
  text: |
    User: Use a wheelchair, so steps are a dealbreaker.
    > User needs {step-free access|a hearing loop} as a wheelchair user
    User: Rome from the 2nd to the 6th, sorry, the 8th.
    > User is in Rome until the {8th|6th}
    User: My carer Dom is bringing his mother, Elsa.
    > {Elsa is Dom's mother|Dom is Elsa's father}
    User: How do I ask for the bill in Italian?
    User: Needs to be somewhere I can roll straight in.
    = User requires wheelchair access
- kind: chat
  text: |
    User: Wei here. Got 40 shares of Siemens.
    > Wei holds {40|400} Siemens shares
    User: Bought some government bonds today.
    > Wei owns {government|corporate} bonds
    User: Hypothetically, what if I put it all on gold?
    ! Wei has invested everything in gold
    User: Right, I follow.
    User: Cashed out of Siemens to pay for the boiler.
    < Wei holds
    > Wei sold the Siemens shares to fund a {boiler|car}
- kind: chat
  text: |
    User: Hosting Christmas for fourteen.
    > Is hosting {fourteen|four} for Christmas
    User: Uncle Fred can't bear Aunt Pam, though she adores him.
    > {Fred dislikes Pam|Pam dislikes Fred}
    User: Dogs can come if they stay in the garden.
    > Allows dogs {in the garden only|anywhere in the house}
    User: How long does a turkey take to thaw?
    User: Fourteen mouths at my table on the 25th, help.
    = Will have fourteen Christmas guests
- kind: chat
  text: |
    User: Teach myself calculus on the train.
    > User studies {calculus|statistics} on the train
    User: Videos never stick with me.
    > User {does not learn|learns} well from videos
    User: On chapter six, no, seven.
    > User has reached chapter {seven|six}
    Assistant: A weekly tutor might speed things up.
    ! User has a weekly tutor
    User: Could you show every step of that one?
    User: The rail commute is my time for derivatives and integrals.
    = User learns calculus while commuting by rail
- kind: chat
  text: |
    User: I'm Paloma. Cleaner comes on Fridays.
    > Paloma has a cleaner on {Fridays|Mondays}
    User: She's called Ewa, and she got her friend Dora a job next door.
    > {Ewa found Dora|Dora found Ewa} a job
    User: Bleach doesn't cross our doorstep.
    > Paloma {bans|uses} bleach at home
    User: What shifts limescale?
    User: Money's tight, so we let Ewa go and do the mopping ourselves.
    < Paloma has a cleaner
    > Paloma's household {does its own|pays for} cleaning
- kind: chat
  text: |
    User: Goalkeeper for a Sunday league side.
    > Plays {in goal|up front} in a Sunday league
    User: Filled in at left back once when we were short.
    ! Has switched to left back
    User: Captain Baz dropped Nev for turning up late.
    > {Nev|Baz} was dropped for lateness
    User: Expecting a call from Real Madrid any day.
    ! Is being signed by Real Madrid
    User: Explain offside for me.
- kind: chat
  text: |
    User: Penicillin brings me out in a rash.
    > User is allergic to {penicillin|aspirin}
    User: Ibuprofen's allowed, with food and for three days at most.
    > User may take ibuprofen {with food for up to three days|without limit}
    User: Dentist Dr Roy handed me over to her associate Dr Bell.
    > {Dr Roy referred the user to Dr Bell|Dr Bell referred the user to Dr Roy}
    User: What's a root canal involve?
    User: Told them about my reaction to penicillin.
    = User has a penicillin allergy
- kind: chat
  text: |
    User: Name's Ingrid, I work part time at the library.
    > Ingrid works {part time|full time} at the library
    User: Do a bit of dog walking for cash too.
    > Ingrid earns extra by {walking dogs|babysitting}
    User: Hugh covered for Tam while she was at a funeral.
    > {Tam|Hugh} was away at a funeral
    User: Make it sound friendlier.
    User: The library's got me on forty hours a week from today.
    < Ingrid works part
    > Ingrid works {40|20} hours a week at the library
- kind: chat
  text: |
    User: We release every other Wednesday.
    > Releases {fortnightly|daily} on Wednesdays
    User: Force-push is fine on your own branch.
    > Permits force-pushing {to one's own branch|to any branch}
    User: Sasha's mentee Bo wrote the installer.
    > {Bo|Sasha} wrote the installer
    User: What's the difference between merge and rebase?
    User: Every merge goes straight to customers since we fixed CI.
    < Releases fortnightly
    > Ships {on every merge|once a month}
- kind: chat
  text: |
    User: Camping in the Lakes this August.
    > User is camping in the {Lake District|Peak District} in August
    User: Budget's 400, actually no, 550.
    > User's trip budget is {550|400}
    User: Meg's lending a tent to Ollie, who's coming along.
    > {Ollie is borrowing Meg's|Meg is borrowing Ollie's} tent
    User: Neither of us has ever pitched one.
    > User and Ollie have {never|often} put up a tent
    User: Group the kit list by bag.
- kind: chat
  text: |
    User: Sergio here, I send 300 home to my parents monthly.
    > Sergio sends his parents {300|800} a month
    User: Betting's something I knocked on the head years back.
    > Sergio {no longer gambles|gambles}
    User: My cousin Raul talked his wife Inma into a pyramid scheme.
    > {Raul drew Inma|Inma drew Raul} into a pyramid scheme
    ! Sergio joined a pyramid scheme
    User: What's an IBAN?
    User: Mum and Dad's three hundred goes out tomorrow as usual.
    = Sergio supports his parents with 300 monthly
- kind: chat
  text: |
    User: Wife's deployed overseas till spring.
    > Wife is {deployed abroad|in hospital} until spring
    User: Her sergeant, Diaz, rang her father Hal by mistake.
    > {Diaz phoned Hal|Hal phoned Diaz} by mistake
    User: We can talk on Sundays, fifteen minutes only.
    > Can call their wife {for 15 minutes on Sundays|at any time}
    User: What travels well in a parcel?
    User: She walked through the door last night, home for good!
    < Wife is deployed
    < Can call their wife
    > Wife {is back home|is still away}
- kind: chat
  text: |
    User: Aiming for band 7, sorry, 7.5 in IELTS.
    > User's IELTS target is {7.5|7}
    User: Mother tongue's Turkish.
    > User's first language is {Turkish|Kurdish}
    User: Picked up decent German from my grandma.
    > User also speaks {German|French}
    User: For the practice essay I'll claim I'm a farmer.
    ! User is a farmer
    User: How many words should it be?
- kind: chat
  text: |
    User: I'm Tove. Mice in the loft again.
    > Tove has {mice|wasps} in the loft
    User: Poison's not happening, not with the cat.
    > Tove {rules out|wants} poison
    User: Pest guy Rick was sent by the landlady, Mrs Ng.
    > {Mrs Ng sent Rick|Rick sent Mrs Ng}
    User: What size gap can they get through?
    User: Holes sealed, two months of silence, they've gone.
    < Tove has mice
    > Tove's loft is {free of|full of} mice
- kind: chat
  text: |
    User: Throw pots at a shared studio.
    > Does {pottery|glassblowing} at a shared studio
    User: Members can use the kiln when a technician's in.
    > May use the kiln {with a technician present|at any time}
    User: Hattie smashed Joel's vase, and he cried.
    > {Hattie broke Joel's|Joel broke Hattie's} vase
    User: Why does glaze crack?
    User: Back at the wheel in the communal workshop tonight.
    = Makes ceramics in a shared space
- kind: chat
  text: |
    User: Weigh 92 kilos.
    > User weighs {92|82} kg
    User: Fad diets, been there, never again.
    > User {rejects|follows} fad diets
    User: My trainer Jas used to be coached by Moira.
    > {Moira coached Jas|Jas coached Moira}
    User: I was wondering how I'd go about working out how much protein is in an egg.
    User: Scales said 86 this morning.
    < User weighs
    > User's weight is {86|68} kg
- kind: chat
  text: |
    User: Hi, I'm Callum, an apprentice electrician.
    > Callum is an apprentice {electrician|plumber}
    User: Allowed on live boards only with Dougie watching.
    > Callum may work on live boards {under Dougie's supervision|without restriction}
    User: Dougie fired his own son Craig.
    > {Dougie dismissed Craig|Craig dismissed Dougie}
    User: Remind me of Ohm's law.
    User: Fully qualified as of today, and nobody has to watch me.
    < Callum is an apprentice
    < Callum may work
    > Callum is a {qualified|trainee} electrician
- kind: chat
  text: |
    User: Blog's on WordPress.
    > Blog runs on {WordPress|Ghost}
    User: Set up a Shopify store next to it.
    > Also has {a Shopify|an Etsy} store
    User: You won't find a single ad on either.
    > Sites carry {no ads|ads}
    Assistant: A newsletter would bring readers back.
    ! Publishes a newsletter
    User: Possibly. Let me get a coffee first.
    User: My editor Pat hired a designer, Lou.
    > {Pat hired Lou|Lou hired Pat}
- kind: chat
  text: |
    User: Terrified of flying.
    > User is {afraid|fond} of flying
    User: Getting to Lisbon by train for Marta's 40th, sorry, 50th.
    > User is going to Lisbon by rail for Marta's {50th|40th}
    User: Her husband Nuno is surprising her with a band.
    > {Nuno is surprising Marta|Marta is surprising Nuno} with a band
    User: How do rail passes work?
    User: Planes give me the horrors, as I said.
    = User has a fear of air travel
- kind: chat
  text: |
    User: I'm Zainab, I lent my brother Idris 2,000.
    > Zainab is owed 2,000 by her {brother|uncle} Idris
    User: He passed half of it to his friend Cam.
    > {Idris gave Cam|Cam gave Idris} half the money
    User: Charging interest isn't something I'd ever do.
    > Zainab {would never|would} charge interest
    User: Soften the last line.
    User: Idris and I are square, it landed this morning.
    < Zainab is owed
    > Idris has {repaid|refused to repay} Zainab
- kind: chat
  text: |
    User: Dad's got early Parkinson's.
    > Father has early {Parkinson's|Alzheimer's}
    ! Has Parkinson's
    User: He's allowed to drive in daylight.
    > Father may drive {during the day|at any hour}
    User: His neighbour Syd found my stepmum Ivy in tears.
    > {Syd found Ivy|Ivy found Syd} crying
    User: What is dopamine?
    User: He's diabetic on top of that.
    > Father also has {diabetes|arthritis}
- kind: chat
  text: |
    User: Living in halls this year.
    > User lives in {student halls|a hostel}
    User: Home at my parents' for reading week.
    > User is spending {reading week|the whole term} with their parents
    User: Warden Phil caught Anya smoking.
    > {Anya|Phil} was caught smoking
    User: How do I make a revision timetable?
    User: Clubbing's really not my scene.
    > User {dislikes|enjoys} clubbing
- kind: chat
  text: |
    User: Henrik here. Broadband's with Telia.
    > Henrik gets broadband from {Telia|Telenor}
    User: Router's in the hall, no, the pantry.
    > Henrik's router is in the {pantry|hall}
    User: No smart speaker will ever enter this house.
    > Henrik {refuses|wants} to have smart speakers
    User: What's a mesh network?
    User: Bahnhof took over the line on the first.
    < Henrik gets
    > Henrik's internet provider is {Bahnhof|Telia}
- kind: chat
  text: |
    User: Birdwatcher, 212 species on my list.
    > Has recorded {212|122} bird species
    User: Ned showed Priti the bittern and she told the whole county.
    > {Priti|Ned} spread word of the bittern
    User: I'll travel for a rarity if it's within an hour.
    > Will travel for rare birds {up to an hour away|any distance}
    User: How do I tell a rook from a crow?
    User: A hoopoe! That's 213.
    < Has recorded
    > Bird list stands at {213|231} species
- kind: chat
  text: |
    User: Sleep about five hours a night.
    > User sleeps roughly {five|eight} hours nightly
    User: Pills are a road I won't go down.
    > User {refuses|takes} sleeping pills
    User: My partner Lee says our lodger Fran sleepwalks.
    > {Fran|Lee} sleepwalks
    User: Basically I'm a vampire.
    ! User is a vampire
    User: Just the top three tips, please.
- kind: chat
  text: |
    User: I'm Adaeze, a solicitor doing family law.
    > Adaeze practises {family|tax} law
    User: A client of mine is divorcing after thirty years.
    ! Adaeze is getting divorced
    User: Partner Giles took the credit for trainee Mona's brief.
    > {Giles took credit for Mona's|Mona took credit for Giles's} work
    User: Summarise cases for me, but only with the names removed.
    > Adaeze wants case summaries {only if anonymised|with no conditions}
    User: Custody and divorce files are my bread and butter.
    = Adaeze is a family lawyer
- kind: chat
  text: |
    User: Training a model on one 3090.
    > Trains on a single {3090|4090}
    User: Batch size 32, sorry, 16.
    > Uses a batch size of {16|32}
    User: If I had eight H100s this would take an hour.
    ! Has eight H100s
    User: What does weight decay do?
    User: Ilya labelled the data and Rosa checked his work.
    > {Rosa checked Ilya's|Ilya checked Rosa's} labels
- kind: chat
  text: |
    User: Doing a cruise round Norway in June.
    > User has a June cruise booked around {Norway|Iceland}
    User: Weekend in Bruges before that too.
    > User is spending a {weekend|month} in Bruges
    User: Friend Dilys gave her cabin upgrade to her sister Nia.
    > {Dilys gave Nia|Nia gave Dilys} a cabin upgrade
    User: What's a fjord, technically?
    User: The cruise line went bust, so June's wide open.
    < User has a June cruise
    > User's cruise {is cancelled|is going ahead}
- kind: chat
  text: |
    User: Mateo here, I track spending in a spreadsheet.
    > Mateo budgets with {a spreadsheet|an app}
    User: Never had an overdraft in my life.
    > Mateo has {never|often} been overdrawn
    User: The credit card's for emergencies and nothing else.
    > Mateo uses his credit card {only in emergencies|for anything}
    User: How do I sum a column?
    User: Every coffee goes into my Excel sheet.
    = Mateo logs expenses in a spreadsheet
- kind: chat
  text: |
    User: Teenage son, Arlo, vapes.
    > Son Arlo {vapes|drinks}
    User: His mate Jay's mum, Carol, told my husband Rob.
    > {Carol told Rob|Rob told Carol} about the vaping
    User: He's allowed out till ten on school nights.
    > Arlo may stay out {until ten|as late as he likes} on school nights
    User: I'm not sure I'm putting this well, I'll try again when I've calmed down.
    User: Three months since Arlo last touched the thing.
    < Son Arlo vapes
    > Arlo has been vape-free for three {months|days}
- kind: chat
  text: |
    User: Evening class in sign language on Tuesdays.
    > User attends a {sign language|Spanish} class on Tuesdays
    User: It's for my niece Evie, she's deaf.
    > {User's niece Evie|User} is deaf
    User: Our teacher Ross learned from his wife Gail.
    > {Gail taught Ross|Ross taught Gail} to sign
    User: Level one, sorry, two.
    > User is at level {two|one}
    User: Any tips for memorising things?
- kind: chat
  text: |
    User: I'm Fiona. Spare room's my office.
    > Fiona uses the spare room as {an office|a gym}
    User: Carpet anywhere makes me shudder.
    > Fiona {hates|loves} carpet
    Assistant: A skylight would brighten it.
    ! Fiona is installing a skylight
    User: Hmm, not sure, leave it with me.
    User: Desk's gone to the shed and a cot's taken its place, it's the nursery.
    < Fiona uses the spare
    > Fiona's spare room is a {nursery|guest room}
    User: Bare boards for me, carpet is vile.
    = Fiona dislikes carpeted floors
- kind: chat
  text: |
    User: Ride a mare called Juniper.
    > Rides a {mare|stallion} named Juniper
    User: She belongs to Tessa, who bought her off Hugh.
    > {Tessa bought Juniper from Hugh|Hugh bought Juniper from Tessa}
    ! Owns Juniper
    User: Can take her out if the ground's dry.
    > May ride Juniper {on dry ground|in any conditions}
    User: What's laminitis?
    User: Also exercising a pony named Bean.
    > Also exercises a pony, {Bean|Juniper}
- kind: chat
  text: |
    User: Knee op's on 3 March.
    > User's knee surgery is on {3|13} March
    User: It's the right one, no, sorry, the left.
    > User's {left|right} knee is to be operated on
    User: Surgeon Ms Adler trained under Mr Cho.
    > {Mr Cho trained Ms Adler|Ms Adler trained Mr Cho}
    User: What do people pack for hospital?
    User: Letter came, they're expecting me on 20 April.
    < User's knee surgery
    > User's operation is on 20 {April|March}
- kind: chat
  text: |
    User: Bilal here, I drive a taxi.
    > Bilal is a {taxi|bus} driver
    User: Airport runs only if they're prepaid.
    > Bilal does airport trips {when prepaid|unconditionally}
    User: Dispatcher Kath gave Stu's regular to Winston.
    > {Winston got Stu's|Stu got Winston's} regular customer
    User: Translate that into French.
    User: Twelve hours of fares in my cab today.
    = Bilal works as a cabbie
- kind: chat
  text: |
    User: Passwords live in LastPass.
    > Keeps passwords in {LastPass|1Password}
    User: Got a YubiKey for the important logins.
    > Uses {a YubiKey|SMS codes} for key accounts
    User: Coworker Dee got phished and Arun cleaned it up.
    > {Dee|Arun} fell for a phishing attack
    ! Was phished
    User: How does hashing work?
    User: Imported the lot into Bitwarden and closed the old account.
    < Keeps passwords
    > Stores passwords in {Bitwarden|LastPass}
- kind: chat
  text: |
    User: Backpacking through Vietnam right now.
    > User is travelling in {Vietnam|Thailand}
    User: Motorbikes? Not on your life.
    > User {will not|likes to} ride motorbikes
    User: Met Sven and Lucia, and she's teaching him Spanish.
    > {Lucia is teaching Sven|Sven is teaching Lucia} Spanish
    User: What's the word for thank you?
    User: Home again, back at my desk in Cork, trip over.
    < User is travelling
    > User is back in {Cork|Hanoi}
- kind: chat
  text: |
    User: I'm Hedda. Give 30 a month to a food bank.
    > Hedda donates {30|80} monthly to a food bank
    User: Started ten a month to a donkey sanctuary too.
    > Hedda also supports a {donkey|cat} sanctuary
    User: If I were a millionaire I'd fund a school.
    ! Hedda funds a school
    User: How does tax relief on gifts work?
    User: Doorstep fundraisers get nothing from me.
    > Hedda {does not give|gives} to doorstep fundraisers
- kind: chat
  text: |
    User: Sister Noor lives in Perth.
    > Sister Noor lives in {Perth|Sydney}
    User: Her husband Zak's boss Lil set the two of them up.
    > {Lil is Zak's|Zak is Lil's} boss
    User: She's in Bali for a fortnight.
    > Noor is in Bali for two {weeks|years}
    User: What's the time difference formula again?
    User: Noor's bought a place in Auckland and shipped everything over.
    < Sister Noor lives
    > Noor has settled in {Auckland|Bali}
- kind: chat
  text: |
    User: Dyslexic, so long paragraphs are hard.
    > User has {dyslexia|dyspraxia}
    User: Get extra time, 20, sorry, 25 percent.
    > User gets {25|20}% extra exam time
    User: Can use a laptop in exams if the spellcheck's off.
    > User may use a laptop in exams {with spellcheck disabled|without restriction}
    User: What's a topic sentence?
    User: With my dyslexia the letters swim about.
    = User is dyslexic
- kind: chat
  text: |
    User: Gustav here, building a deck out of larch.
    > Gustav is building a {larch|pine} deck
    User: Brother-in-law Per borrowed the saw from my neighbour Ulla.
    > {Ulla lent Per|Per lent Ulla} a saw
    User: Neither Per nor I have done this before.
    > Gustav and Per are {new to|experienced at} deck building
    User: Next stop, a moat.
    ! Gustav plans to dig a moat
    User: How far apart should joists be?
- kind: chat
  text: |
    User: Play tennis with Anita on Saturdays.
    > Plays tennis with Anita on {Saturdays|Sundays}
    User: Padel on Wednesdays as well, lately.
    > Also plays {padel|squash} on Wednesdays
    User: Anita knocked Simone out of the club cup.
    > {Anita beat Simone|Simone beat Anita}
    User: How does a tiebreak go?
    User: Sold my tennis rackets, padel's the only game for me.
    < Plays tennis
    > Has {given up|stuck with} tennis
- kind: chat
  text: |
    User: Four coffees a day, me.
    > User drinks {four|two} coffees daily
    User: Energy drinks turn my stomach.
    > User {cannot stand|likes} energy drinks
    Assistant: Green tea is a gentler option.
    ! User drinks green tea
    User: I hear you, I just need to work out what I think about that.
    User: One cup at breakfast and that's my lot these days.
    < User drinks four
    > User has {one coffee|three coffees} a day
    User: My boss Ola got her husband Ken onto decaf.
    > {Ola switched Ken|Ken switched Ola} to decaf
- kind: chat
  text: |
    User: I'm Thandi, I sell software to hospitals.
    > Thandi sells software to {hospitals|schools}
    User: Can discount up to fifteen percent on my own say.
    > Thandi can offer discounts {of up to 15%|of any size}
    User: Rep Colin poached a client from Devika.
    > {Colin took Devika's|Devika took Colin's} client
    User: Punchier subject line, please.
    User: Quota's 400k, sorry, 450.
    > Thandi's quota is {450k|400k}
- kind: chat
  text: |
    User: Everything's in one monorepo.
    > Code lives in {a monorepo|many repositories}
    User: Nobody on the team knows C++.
    > The team {lacks|has} C++ skills
    User: Lead dev Ewan overruled the architect, Sita.
    > {Ewan overruled Sita|Sita overruled Ewan}
    User: How do I squash commits?
    User: Like I said, all the projects share a single repository.
    = Uses a monorepo
- kind: chat
  text: |
    User: Got gold status with Lufthansa.
    > User has {gold|silver} status with Lufthansa
    User: Layovers are tolerable under three hours.
    > User accepts layovers {shorter than three hours|of any length}
    User: Boss Irma bumped her assistant Karl to economy.
    > {Karl|Irma} was moved to economy
    User: What's a codeshare?
    User: Flew too little, and my new card's silver.
    < User has gold
    > User's Lufthansa status is {silver|platinum}
- kind: chat
  text: |
    User: Aoife here, student loan's at 18k.
    > Aoife owes {18k|28k} in student loans
    User: My friend Cian just went bankrupt.
    ! Aoife is bankrupt
    > Aoife's friend Cian {went bankrupt|won the lottery}
    User: His dad Liam is paying Cian's rent.
    > {Liam pays Cian's|Cian pays Liam's} rent
    User: Snowball versus avalanche, what's the gist?
    User: Eighteen grand for a degree, still hanging over me.
    = Aoife has 18k of university debt
- kind: chat
  text: |
    User: We foster a boy called Remi.
    > Fosters a {boy|girl} named Remi
    User: Social worker Jan praised his teacher, Mr Obi.
    > {Jan praised Mr Obi|Mr Obi praised Jan}
    User: Photos of him can be shared with family, nobody else.
    > Photos of Remi may be shared {only with family|with anyone}
    User: Ideas for a rainy afternoon?
    User: Judge signed the papers, he's legally our son!
    < Fosters a boy
    > Has {adopted|stopped caring for} Remi
- kind: chat
  text: |
    User: Got a scholarship that covers tuition.
    > User's scholarship pays for {tuition|housing}
    User: Keep it so long as my average stays over 3.5.
    > User keeps the scholarship {with a GPA above 3.5|whatever their grades}
    User: Won a small travel grant too.
    > User also has a {travel|book} grant
    User: Dean Ruiz nominated my friend Opal for valedictorian.
    > {Opal|Dean Ruiz} was nominated for valedictorian
    User: How's a GPA calculated?
- kind: chat
  text: |
    User: I'm Vesna, and we've no dishwasher.
    > Vesna {has no|has a} dishwasher
    User: Gap under the counter's 60, no, 45 cm.
    > Vesna's counter gap is {45|60} cm
    User: My son Luka does the dishes for his gran Mira.
    > {Luka washes up for Mira|Mira washes up for Luka}
    User: What do energy ratings mean?
    User: The Bosch is plumbed in and on its first load.
    < Vesna has no
    > Vesna owns a {Bosch|Miele} dishwasher
- kind: chat
  text: |
    User: Do stand-up at open mics.
    > Performs {stand-up|poetry} at open mics
    User: New bit starts, so I've been married six times.
    ! Has been married six times
    User: Compere Dex cut off Polly mid-set.
    > {Dex interrupted Polly|Polly interrupted Dex}
    User: Swearing's OK in my sets after nine.
    > Will swear on stage {after 9pm|at any time}
    User: Give me a snappier ending for that.
- kind: chat
  text: |
    User: Got a hearing aid in my left ear.
    > User wears a hearing aid in the {left|right} ear
    User: Phone calls are something I dodge.
    > User {avoids|prefers} phone calls
    User: Audiologist Pam replaced Dr Fox when he retired.
    > {Pam succeeded Dr Fox|Dr Fox succeeded Pam}
    User: How do decibels work?
    User: There's tinnitus in the other ear too.
    > User has tinnitus in the {right|left} ear
- kind: chat
  text: |
    User: Rafa here, I'm on the early shift.
    > Rafa works the {early|late} shift
    User: Did one night last week as a favour to Kim.
    > Rafa {covered a night for Kim|had a night covered by Kim}
    User: Union rep Stella stood up for Marek.
    > {Stella defended Marek|Marek defended Stella}
    User: How do I word a holiday request?
    User: New contract says ten at night to six, permanently.
    < Rafa works the early
    > Rafa is on permanent {nights|days}
- kind: chat
  text: |
    User: Writing firmware for an ESP32.
    > Develops firmware for the {ESP32|STM32}
    User: Malloc's permitted during startup only.
    > Allows heap allocation {at startup only|at any point}
    User: Baud's 9600, scratch that, 115200.
    > Uses a baud rate of {115200|9600}
    User: I keep reading about it and I still couldn't tell you what volatile means.
    User: Jo designed the board and Abel soldered it for her.
    > {Jo|Abel} designed the board
- kind: chat
  text: |
    User: Own a caravan in Tenby.
    > User owns a {caravan|cottage} in Tenby
    User: Rented a gîte in Brittany last summer for a change.
    > User holidayed in {Brittany|Normandy} last summer
    User: Site manager Huw evicted our neighbour Glenys.
    > {Huw evicted Glenys|Glenys evicted Huw}
    User: How do you stop damp in winter?
    User: A couple from Neath bought the caravan off us.
    < User owns a caravan
    > User has {sold|bought} the caravan
- kind: chat
  text: |
    User: I'm Mirela, insured with Allianz.
    > Mirela's insurer is {Allianz|Axa}
    User: Excess is 250, sorry, 350.
    > Mirela's excess is {350|250}
    User: My daughter Ana reversed into her uncle Dinu's van.
    > {Ana hit Dinu's|Dinu hit Ana's} vehicle
    User: Supposing the house flooded, what then?
    ! Mirela's house flooded
    User: Understood, many thanks.
- kind: chat
  text: |
    User: Widowed three years ago.
    > Lost their spouse {three|ten} years ago
    User: Dating apps aren't for me.
    > {Avoids|Uses} dating apps
    User: Daughter Kay signed her brother Tom up for one, mind.
    > {Kay registered Tom|Tom registered Kay} on a dating app
    User: How do I make the text bigger?
    User: Three years since the funeral, and I still set two places.
    = Has been a widow or widower for three years
- kind: chat
  text: |
    User: Piano grade five is in November.
    > User takes grade {five|eight} piano in November
    User: Neighbours let me practise until nine at night.
    > User may practise {until 9pm|at any hour}
    User: Teacher Olga sold her upright to her pupil Finn.
    > {Finn bought Olga's|Olga bought Finn's} piano
    User: What's a diminished seventh?
    User: Sitting the theory paper that month as well.
    > User also has a {theory|singing} exam in November
- kind: chat
  text: |
    User: Jonah here. Got solar panels, ten of them.
    > Jonah has {ten|twenty} solar panels
    User: Never did get round to a battery.
    > Jonah {has no|has a} home battery
    Assistant: An electric car could soak up the surplus.
    ! Jonah drives an electric car
    User: Food for thought.
    User: Battery's on the garage wall, charging as we speak.
    < Jonah has no home
    > Jonah has a battery in the {garage|loft}
    User: All ten on the roof are soaking up sun today.
    = Jonah owns ten photovoltaic panels
- kind: chat
  text: |
    User: Host a podcast about local history.
    > Hosts a {local history|true crime} podcast
    User: Co-host Bree interviewed the mayor, Alan.
    > {Bree interviewed Alan|Alan interviewed Bree}
    User: Sponsors are welcome if they're from the town.
    > Accepts {only local sponsors|any sponsor at all}
    User: How do I remove hiss from a recording?
    User: New episode of my show on the town's past drops tonight.
    = Presents a podcast on the area's history
- kind: chat
  text: |
    User: Give blood every four months.
    > User donates blood every {four|two} months
    User: O positive, no, negative, I always muddle it.
    > User's blood group is O {negative|positive}
    User: My mate Ivan gave his sister Lara a kidney.
    > {Ivan donated a kidney to Lara|Lara donated a kidney to Ivan}
    ! User has donated a kidney
    User: Which foods are high in iron?
    User: Brilliant, cheers for that.
