# Written and labelled by a language model, for this project. The people and events are invented.
texts:
- kind: chat
  text: |
    Assistant: Hey, you're back! I've been painting my kitchen yellow all week. Did your sister enjoy the theme park?
    User: Mostly, though she's scared of coasters, so I rode them all alone and loved it. Yellow sounds cheerful!
    > I have a {sister|daughter}.
    > I enjoy roller coasters.
    ! I am painting my kitchen yellow.
    Assistant: It is, except my cat walked through the paint tray. You should see the hallway now.
    User: Oh no, I can just picture the little footprints. I hope the poor thing didn't lick any off.
    ! I have a cat.
    Assistant: She's fine, just offended. Are you still doing those evening lessons you mentioned a while ago?
    User: Every Tuesday, yes. I can finally order a whole meal in Spanish without pointing at the menu.
    > I am learning {Spanish|Italian}.
    Assistant: Impressive! I took French for six years and can barely say hello. Any trips to try it out?
    User: Seville in May, flights are booked. Six years is a lot, I bet it would come back quickly.
    > I am going to Seville in May.
    ! I studied French for six years.
    Assistant: Maybe so. You'll have to try the wine while you're there, if that's your thing.
    User: Oh, it is. That Rioja we opened on Sunday was wonderful, I'm still thinking about it.
    > I like Rioja.
    Assistant: I'd better go and do the second coat before the light goes. Talk later this week?
    User: Sure, and send me a photo when it's dry. I'm curious how bright it turns out.
- kind: chat
  text: |
    Marta: How's the boat coming along? I've been stuck on night shifts at the hospital and missed all your updates.
    Owen: Bad news there, the mechanic says the engine is beyond saving. Nights must be brutal, are you sleeping?
    > The boat needs a new {engine|mast}.
    ! I work night shifts at a hospital.
    Marta: Barely. My neighbour's rooster starts up just as I get into bed. What would you do?
    Owen: I'm honestly not sure what I'd do in your shoes. Earplugs first, then a very polite note, I suppose.
    ! My neighbour has a rooster.
    Marta: I may try the note. Can you afford the repair, or is that a rude question?
    Owen: Not rude. I've picked up Saturday hours at the lumber yard, so I should have enough by spring.
    > I work Saturdays at a lumber yard.
    > I am saving up for the boat repair.
    Marta: Good for you. I get horribly seasick, so you won't find me asking for a ride.
    Owen: That's a shame! They say ginger helps, and keeping your eyes on the horizon instead of the deck.
    ! I get seasick.
    Marta: I'll stay on the dock, thanks. Does your boy still go out with you?
    Owen: Whenever he's home from college. He's a better fisherman than me these days, annoyingly.
    > My son is in {college|high school}.
    > I go fishing.
    Marta: Well, nothing beats fresh fish on the grill, if you ask me. Especially mackerel.
    Owen: Couldn't agree more, that's my favourite too. Now go and get some sleep while the bird is quiet.
    > My favourite fish is mackerel.
- kind: chat
  text: |
    Priya: Guess who passed her driving test on the third try? Me! How has your week been?
    Colm: Congratulations! I can only imagine the relief when the examiner put that clipboard down. Where will you go first?
    ! I passed my driving test.
    Priya: To see my grandmother in Leicester. Do you get to see your family much?
    Colm: Only at Christmas, they're all back in Galway where I grew up. She'll be thrilled to see you pull up.
    > I grew up in {Galway|Leicester}.
    > I see my family only at Christmas.
    ! My grandmother lives in Leicester.
    Priya: She'll criticise my parking. Did you ever get that tooth looked at, by the way?
    Colm: Yesterday, and it has to come out next Friday. I was shaking in the waiting room like always.
    > I am having a tooth {removed|filled} next Friday.
    > Going to the dentist makes me nervous.
    Priya: Poor you. I make a really good lentil soup, you'd want something like that afterwards.
    Colm: That sounds like just the thing. Would you mind writing it down for me when you get a minute?
    ! I make good lentil soup.
    Priya: Of course. Will you have to take time off work for it, do you think?
    Colm: Just the afternoon. Someone else can drive the number twelve and argue with the passengers for once.
    > I am a bus driver.
    Priya: Ha! So I've been bragging about my licence to a professional this whole time.
    Colm: Brag away, you earned it. Just promise me you'll always check your mirrors before pulling out.
- kind: chat
  text: |
    Assistant: I finally joined a choir, you know, like I kept threatening to. What's new on your side?
    User: Good for you! I'd love to hear you sing sometime. Did they make you audition in front of everybody?
    ! I joined a choir.
    Assistant: Just the director, thankfully. Weren't you going to the shelter on Saturday to have a look?
    User: We did, and came home with a beagle. He's called Waffles and has already eaten a slipper.
    > I adopted a {beagle|poodle} named Waffles.
    Assistant: Adorable! I'm allergic to dogs, so you'll have to let me enjoy him through photos.
    User: That's rotten luck. I'll send plenty, if he ever stays still long enough for one.
    ! I am allergic to dogs.
    Assistant: How are the twins taking it? I imagine they're fighting over who holds the lead.
    User: Constantly, but they're six, so they fight over everything. My wife has drawn up a rota.
    > I have {six|nine}-year-old twins.
    > I am married.
    Assistant: Smart woman. I commute an hour each way, so I could never manage walks. How will you?
    User: My desk is ten steps from the bed, so lunchtime walks are easy. An hour sounds draining.
    > I work from home.
    ! I have an hour-long commute.
    Assistant: Podcasts get me through it. Mostly true crime, which does nothing good for my nerves.
    User: Can't listen to those, they give me nightmares. Give me a history show any day.
    > I like {history|true crime} podcasts.
- kind: chat
  text: |
    Jules: Sorry I vanished, my basement flooded on Monday. Have you ever had to deal with that?
    Tamsin: Never, one perk of living on the ninth floor. That's awful though, did you lose much?
    > I live on the {ninth|ground} floor.
    ! My basement flooded.
    Jules: About half my record collection. You can imagine the state I was in, carrying them out.
    Tamsin: Oh, my heart sinks just reading that. The vinyl itself often survives, though, even when the sleeves are ruined.
    ! I collect records.
    Jules: I'll try rinsing them. Cheer me up, how did the interview at the museum go?
    Tamsin: They rang this morning, I start on the first! Goodbye forever to that miserable call centre.
    > I got a job at a museum.
    > I {disliked|enjoyed} working at the call centre.
    Jules: Wonderful! Are you celebrating? I always go for a big steak when I get good news.
    Tamsin: Haven't touched meat in ten years, so it'll be mushroom risotto. There will definitely be cake.
    > I don't eat meat.
    ! I celebrate good news with steak.
    Jules: Cake is essential. Is the new place far from you, or can you walk it?
    Tamsin: Fifteen minutes on my bike, which is how I get everywhere anyway. When is your insurance person coming?
    > I get around by bike.
    Jules: Thursday, supposedly. I've been on hold with them so long I know the music by heart.
    Tamsin: Photograph everything before you throw it out. I'll keep my fingers crossed that they're reasonable about it.
- kind: chat
  text: |
    Dev: I ran my first ten kilometre race on Sunday and I still can't do stairs. You been active?
    Hana: Just my usual laps at the pool before work. Ten kilometres is huge, well done you!
    > I swim {before|after} work.
    ! I ran a ten kilometre race.
    Dev: Thanks! My brother paced me the whole way. He's in the army, so you can guess how gentle he was.
    Hana: Ha, I can practically hear the shouting from here. I bet he was secretly proud at the finish.
    ! My brother is in the army.
    Dev: He was. How's your mum doing after the operation? I've been meaning to ask.
    Hana: Walking on the new hip already. She's staying in my spare room until she can manage alone.
    > My mum had a {hip|knee} replacement.
    > My mum is staying with me.
    Dev: That's good of you. What do the two of you do with your evenings?
    Hana: Scrabble, every single night, and I'm not even pretending to be tired of it. Best part of my day.
    > I love playing Scrabble.
    Dev: I'm more of a chess person, I play online at lunch. You should give it a go.
    Hana: Maybe someday, who knows. I suspect you'd flatten me in about six moves and feel bad about it.
    ! I play chess online.
    Dev: I wouldn't feel bad at all. Right, I need to go and ice my legs.
    Hana: Off you go, and I have thirty essays on Macbeth to mark before class tomorrow. Rest up!
    > I am a teacher.
- kind: chat
  text: |
    Assistant: My tomatoes have gone wild since we last spoke. Do you want some? I'm only half joking.
    User: If only you could email them! I hear they freeze well if you roast them first.
    ! I grow tomatoes.
    Assistant: Good tip. How did the house viewing go? You sounded pretty nervous about it.
    User: We put in an offer and they accepted! It's tiny and the roof leaks, but no more landlord.
    > I am {buying|renting} a small house.
    > The new house has a leaky roof.
    Assistant: Congratulations! My dad was a roofer, so I can ask him anything you need to know.
    User: That's really kind. I might send you a question or two, if he wouldn't mind being pestered.
    ! My dad was a roofer.
    Assistant: He'd love it. What are you dreading most about packing everything up for the move?
    User: The books. Eleven boxes of science fiction alone, and I refuse to part with a single one.
    > I love {science fiction|romance} books.
    Assistant: I gave all mine away and use an e-reader now. You wouldn't believe the space it saved.
    User: Oh, I believe it. That must have taken real willpower, did you regret any of them afterwards?
    ! I use an e-reader.
    Assistant: One or two. Have you got anyone to help with the heavy lifting, at least?
    User: The lads from my rugby team, paid in pizza. They owe me after last season.
    > I play rugby.
- kind: chat
  text: |
    Noor: Hello stranger! I just got back from Iceland, and you were right, it's expensive. How are things?
    Felix: Hectic, the thesis is due in three weeks. Did you get to see the northern lights?
    > My thesis is due in three {weeks|months}.
    ! I just got back from Iceland.
    Noor: Twice! I took about nine hundred photos with my new camera. Want to see a few?
    Felix: Yes please, send the best ones. I've heard they come out greener in pictures than in real life.
    ! I have a new camera.
    Noor: They do. Remind me what you're writing about? Something to do with insects, wasn't it?
    Felix: Bumblebees, and how they cope in cities. I've been stung so often I hardly notice anymore.
    > I research {bumblebees|wasps} in cities.
    Noor: Brave. I gave up coffee last month, so I don't know how you'd survive a deadline like that.
    Felix: On five espressos a day, that's how. I admire you, though, were the headaches bad?
    > I drink a lot of coffee.
    ! I gave up coffee.
    Noor: For a week, yes. Any reward lined up for when you finally hand it in?
    Felix: My boyfriend got us tickets to see Hamilton. I already know every word, so pity whoever sits near me.
    > I have a boyfriend.
    > I am a fan of Hamilton.
    Noor: Ha, they'll get two shows for the price of one. Go and write, then!
    Felix: Yes, boss. I'll look in again at the weekend, and I expect those photos to be waiting.
- kind: chat
  text: |
    Gus: My daughter lost her first tooth last night. Do you know the going rate for the tooth fairy?
    Irene: My grandson gets two dollars, which seems like robbery to me. Was she excited or frightened?
    > I have a {grandson|granddaughter}.
    ! My daughter lost her first tooth.
    Gus: Thrilled. How's that quilt coming? You were hoping to have it done for the fair.
    Irene: Finished, and it took second prize! My hands paid for it, the arthritis has been dreadful since.
    > My quilt won {second|first} prize at the fair.
    > I have arthritis in my hands.
    Gus: Well deserved. I do a bit of woodturning in the garage, but nothing you'd give a ribbon to.
    Irene: I'm sure you're being modest. I'd like to see a bowl or two before I accept that verdict.
    ! I do woodturning.
    Gus: Maybe when I have time. Work has me travelling to Denver every other week now.
    Irene: That's a lot of airports with a little one at home. I do hope they're paying you properly for it.
    ! I travel to Denver for work.
    Gus: Not really. Do you ever miss working, or is that a silly thing to ask?
    Irene: Thirty-one years at the post office was plenty. I miss the gossip and nothing else.
    > I used to work at the post office.
    Gus: Fair enough. Snow's forecast here, and I have to say I can't stand winter.
    Irene: Nor can I, which is exactly why I moved to Arizona. Wrap that girl up warm.
    > I dislike winter.
    > I live in Arizona.
- kind: chat
  text: |
    Assistant: I've started a pottery class and made the world's ugliest mug. Did your gig go ahead on Friday?
    User: It did, forty people came! I broke a stick in the first song and nearly kicked over my snare.
    > I play the {drums|guitar}.
    > I played a gig on Friday.
    ! I take a pottery class.
    Assistant: Very rock and roll. I get terrible stage fright, so I don't know how you do it.
    User: Lots of people do, even famous ones. I think you'd surprise yourself with a friendly crowd.
    ! I get stage fright.
    Assistant: Doubtful! Did you have to get up for work the next morning after all that?
    User: At four, sadly. The bread doesn't bake itself, and the shop opens at seven.
    > I work as a baker.
    Assistant: Ouch. I found out last year I'm coeliac, so your shop would be torture for me.
    User: Oh, that's hard. I can't imagine having to read every label, does eating out get any easier?
    ! I have coeliac disease.
    Assistant: Slowly. Is your roommate still leaving dishes everywhere, or did you two have the talk?
    User: He moved out, actually, so it's just me now. The peace is glorious and the rent is not.
    > I live {alone|with a roommate}.
    Assistant: I bet. Well, if you need a hideous mug for the empty cupboard, you know who to ask.
    User: I would give it pride of place. Let me know how the second one turns out.
- kind: chat
  text: |
    Leah: I've been studying for the bar exam until my eyes blur. Tell me something from the outside world?
    Tomas: Well, I proposed on Saturday and she said yes! Sorry about the studying, when's the big day for you?
    > I got engaged on {Saturday|Sunday}.
    ! I am studying for the bar exam.
    Leah: July, but never mind that, congratulations! Where did you do it? I want all the details.
    Tomas: Top of the ridge where we hike most weekends. Ana thought I'd stopped to tie my boot.
    > My fiancee is called {Ana|Leah}.
    > I often go hiking.
    Leah: So sweet. My husband and I eloped, and I'd recommend it if you want to stay sane.
    Tomas: I can see the appeal. Were your parents upset, or did they come round in the end?
    ! I eloped.
    Leah: They sulked for a year. Would yours be expecting a big do, do you think?
    Tomas: With five brothers and sisters, there's no small option. Christmas dinner already takes two tables.
    > I come from a big family.
    Leah: I'm an only child, so that sounds like heaven and hell at the same time.
    Tomas: Ha, that's a fair guess. I imagine you at least got the bathroom to yourself now and then.
    ! I am an only child.
    Leah: Always. Okay, back to contract law for me, before I lose my nerve entirely.
    Tomas: You'll do great. Take proper breaks, and message me if you want someone to quiz you.
- kind: chat
  text: |
    Bea: You'll laugh, I bought three chickens on impulse. Is your car back from the garage yet?
    Ravi: Not until Monday, it's the gearbox. Three chickens! I hope you've thought about foxes.
    > My car is at the garage with a {gearbox|brake} problem.
    ! I bought three chickens.
    Bea: I built them a fortress. How are you getting to the pharmacy without a car?
    Ravi: Train, and it's always late. I can hardly hand out prescriptions from the platform, can I?
    > I work at a pharmacy.
    > I am taking the train to work for now.
    Bea: True. I've been rewatching all of Star Trek in the evenings, did you ever get into it?
    Ravi: Never saw an episode, cricket takes up all my screen time. Which series would you start someone on?
    > I watch a lot of {cricket|Star Trek}.
    ! I am rewatching Star Trek.
    Bea: The second one. It's kept me company since the divorce, to be honest with you.
    Ravi: I'm glad you've had something comforting. I know I'm only a name on a screen, but I'm happy to listen.
    ! I am divorced.
    Bea: That means a lot. Shall I post you some eggs as thanks, once they start laying?
    Ravi: Kind thought, but they bring me out in hives. Also I doubt they'd survive the post!
    > I am allergic to eggs.
    Bea: Pictures only, then. I still need names for them, if you have any ideas.
    Ravi: Surely they have to be named after starship captains. I'll be disappointed with anything less.
- kind: chat
  text: |
    Assistant: I sprained my ankle playing tennis, so you've caught me on the sofa. How was the camping trip?
    User: Rained for three days and the tent collapsed. Never again, hotels only for me. Is the ankle very swollen?
    > I {dislike|love} camping.
    ! I sprained my ankle.
    Assistant: Like a grapefruit. My sister's been bringing me dinner every night, can you believe it?
    User: She sounds like a gem. I'd milk that for as long as possible if I were you.
    ! My sister brings me dinner.
    Assistant: Oh, I will. Did you hear back about the nursing course you applied for?
    User: Got in! Classes begin in September, and at forty-two I'll probably be the oldest there.
    > I start a nursing course in {September|January}.
    > I am 42.
    Assistant: That's brilliant. I switched from banking to landscaping at about that age, and you won't regret it.
    User: That's quite a leap, and reassuring to hear. What was the hardest part of the first year?
    ! I used to work in banking.
    Assistant: Money, mostly. Have you worked out how you'll manage on that front while you study?
    User: The motorbike's going up for sale next week. It hurts, but it'll cover the first term.
    > I am selling my motorbike to pay for the course.
    Assistant: A noble sacrifice. I'm going to hobble off and find some more ice now.
    User: Keep it raised above your heart if you can. I'll check on you in a couple of days.
- kind: chat
  text: |
    Kofi: We opened the food truck at last! I'm exhausted. What have you been up to since Tuesday?
    Elsa: That's fantastic news, I've been wondering all week how it went. Did you get a decent queue?
    ! I opened a food truck.
    Kofi: Sold out of jollof by one. I make it really hot, do you like spicy food?
    Elsa: Black pepper is about my limit, embarrassingly. I blame a childhood of boiled potatoes in Sweden.
    > I {can't handle|love} spicy food.
    > I grew up in Sweden.
    Kofi: I'll do you a mild one. How's the baby, is she letting you rest yet?
    Elsa: She slept six hours straight last night, first time in her four months. I woke up in a panic.
    > I have a {four|ten}-month-old daughter.
    Kofi: I remember that! My boys are teenagers now and you can't get them out of bed.
    Elsa: You should put them to work chopping onions. I bet the promise of wages would get them up.
    ! I have teenage sons.
    Kofi: Worth a try. When do you go back to the office, is it soon?
    Elsa: In March. I actually miss drawing up buildings, even for clients who want a turret on everything.
    > I am an architect.
    > I go back to work in March.
    Kofi: Speaking of which, I took out a scary loan for this truck. Tell me I'm not crazy.
    Elsa: Selling out on day one doesn't sound crazy to me. I think you'll look back and be glad.
    ! I took out a loan.
- kind: chat
  text: |
    Wendy: I've been volunteering at the food bank on Mondays, you'd like the people there. How's the back?
    Arjun: Much better since I took up yoga, to my great annoyance. What do they have you doing?
    > I do {yoga|pilates}.
    > I have had back trouble.
    ! I volunteer at a food bank.
    Wendy: Sorting tins, mainly. Did you take the telescope out for the meteor shower this week?
    Arjun: Stayed out until three and got a lovely look at Saturn as well. Worth every yawn.
    > I enjoy stargazing.
    > I have a telescope.
    Wendy: I live right in downtown Chicago, so you can guess how many stars I get.
    Arjun: About four, I'd think. The moon and planets still show up well in cities, though, even through binoculars.
    ! I live in Chicago.
    Wendy: I'll look. My niece is visiting next week and she's mad about space, any ideas for us?
    Arjun: The planetarium, surely. If it were me I'd book the earliest show and beat the school groups.
    ! My niece is visiting next week.
    Wendy: Good plan. And are you still off the cigarettes? I hardly dare to ask.
    Arjun: Ninety days today. I get through a ridiculous amount of chewing gum, but it's holding.
    > I quit smoking {ninety|nine} days ago.
    Wendy: I'm so proud of you! You should do something nice to mark a hundred.
    Arjun: Perhaps I will, we'll see how I feel. Thanks for remembering, it's nice of you to ask.
- kind: chat
  text: |
    Assistant: I got promoted to store manager on Wednesday! Have you had any good news yourself?
    User: Nothing to compete with that, well done! I hope it comes with a raise and not just more keys.
    ! I was promoted to store manager.
    Assistant: A small one. How's the novel going? Last time you were stuck on chapter nine.
    User: Unstuck! I realised the vicar has to be the murderer, and wrote four thousand words that night.
    > I am writing a {mystery|fantasy} novel.
    Assistant: Spoilers! I'm up at five every day, I do my best thinking then. Are you the same?
    User: The opposite, my brain only switches on after midnight. Five o'clock sounds like a punishment.
    > I am a night owl.
    ! I get up at five every day.
    Assistant: My parrot doesn't give me a choice. He's learned to do the alarm clock, would you believe?
    User: That's the funniest thing I've heard all week. Don't they live for about fifty years, too? Good luck.
    ! I have a parrot.
    Assistant: Thanks a lot. Are you doing anything this weekend, apart from murdering fictional villagers?
    User: Driving to Portland for Dad's seventieth. I've knitted him a scarf, same as every year.
    > My dad is turning {70|80}.
    > I am going to Portland this weekend.
    > I knit.
    Assistant: Lovely. Take snacks, I always get so grumpy on long drives without something salty.
    User: Same here, pretzels are my weakness and the bag never lasts an hour. Enjoy being the boss!
    > I love pretzels.
- kind: chat
  text: |
    Silas: I spent the whole weekend tiling my bathroom, and you can tell I'm an amateur. How was yours?
    Mina: Spent it at the rink, my youngest had a hockey tournament. Are the tiles at least staying on the wall?
    > My youngest child plays {hockey|soccer}.
    ! I tiled my bathroom.
    Silas: So far. I learned it all from videos, do you think that's asking for trouble?
    Mina: I think half the bathrooms in the world were done that way. Just don't skip sealing the grout.
    ! I learned tiling from videos.
    Silas: Noted. Did the new glasses arrive? You were getting headaches from the old pair.
    Mina: They did, and I can read my spreadsheets again. Just in time, with all my clients' tax returns due.
    > I wear glasses.
    > I prepare tax returns for clients.
    Silas: Don't mention tax, I'm self-employed and my receipts live in a shoebox. You'd be horrified.
    Mina: I'm wincing a little, I admit. Try sorting them by month first, it makes the pile less frightening.
    ! I am self-employed.
    Silas: I will. What do you do to unwind when it gets that busy?
    Mina: Jigsaws. There's a two thousand piece lighthouse on the dining table, so we eat on our laps.
    > I do {jigsaws|crosswords} to relax.
    Silas: I go to the sauna every Friday. You come out feeling like a new person.
    Mina: I'd faint in two minutes, heat and I have never got along. Enjoy it for me.
    > I don't cope well with heat.
    ! I go to the sauna on Fridays.
- kind: chat
  text: |
    Assistant: You won't believe it, I found out I'm going to be an aunt! How's life treating you?
    User: Oh, that's lovely! I can already tell you'll be the one who buys the noisy toys.
    ! I am going to be an aunt.
    Assistant: Guilty. Did you get anywhere with that old Mustang, or is it still on blocks?
    User: She started on Sunday! Three years of evenings in the garage, and now only the paint is left.
    > I am restoring an old {Mustang|Corvette}.
    Assistant: Amazing. I drive a little Prius and couldn't find the dipstick. Where did you learn?
    User: My grandpa taught me, he pretty much raised me. Nothing wrong with a Prius, they run forever.
    > I was mostly raised by my {grandpa|uncle}.
    ! I drive a Prius.
    Assistant: He'd be proud. What colour are you going for? I'd pick purple, it's my favourite.
    User: Dark green, like nearly everything I own. Purple would certainly get you noticed by the police.
    > I like dark green.
    ! My favourite colour is purple.
    Assistant: True. I already got one speeding ticket this month, so don't you encourage me.
    User: In a Prius? I'm almost impressed. I hope it wasn't one of the really expensive ones.
    ! I got a speeding ticket.
    Assistant: Ninety dollars. So where's the first proper drive going to be, once it's painted?
    User: Route 66, the whole way, next June. The boss has already signed off on three weeks.
    > I plan to drive Route 66 next {June|October}.
- kind: chat
  text: |
    Odile: I've moved to Lyon since we last talked! Boxes everywhere. Did you survive your presentation?
    Ben: Barely, speaking to a room always turns my legs to jelly. How's the new neighbourhood?
    > Public speaking makes me nervous.
    ! I moved to Lyon.
    Odile: Noisy but charming. I live over a cheese shop, so you can imagine the temptation.
    Ben: I can imagine the smell, too! You should make friends with the owner as quickly as possible.
    ! I live above a cheese shop.
    Odile: Working on it. Are you a cheese person? I could recommend a few good ones.
    Ben: Sadly dairy wrecks my stomach, so it's oat everything for me. I do miss a good brie.
    > I can't tolerate {dairy|gluten}.
    Odile: Tragic. And how's the old tabby? You said he'd gone off his food.
    Ben: It's his kidneys, the vet says. He's on a special diet now and furious about it.
    > My cat has {kidney|heart} trouble.
    Odile: Poor thing. I lost my spaniel last spring, so I know how you must worry.
    Ben: I'm so sorry, I didn't know that. They leave such a hole, don't they? What was the name?
    ! My spaniel died last spring.
    Odile: Biscotte. Anyway, tell me something nice you've got coming up, before I get weepy.
    Ben: I'm best man for my friend Rob in August. Which means another speech, heaven help me.
    > I will be best man at Rob's wedding in August.
- kind: chat
  text: |
    Assistant: Morning! I tried surfing for the first time on Saturday and swallowed half the ocean. Ever tried?
    User: No, I never even learned to swim. Did you manage to stand up at all?
    > I {can't|can} swim.
    ! I tried surfing on Saturday.
    Assistant: For one second. I only live five minutes from the beach, you'd think I'd be better.
    User: One second counts in my book. With the beach that close you'll be a natural by summer.
    ! I live near the beach.
    Assistant: We'll see. How's the harvest going? You were worried about rain last time we spoke.
    User: Got all the wheat in with a day to spare. Now it's just the sheep to deal with.
    > I am a farmer.
    > I keep {sheep|pigs}.
    Assistant: I sit in an insurance office all day, so your life sounds romantic to me.
    User: Ha, I suppose everybody's job looks better from the outside. Is your boss still being difficult?
    ! I work in an insurance office.
    Assistant: Always. Do you ever get a night off to do something just for yourself?
    User: Wednesdays, darts at the pub. We're top of the league, and Dolly Parton on the jukebox makes it perfect.
    > I play darts on {Wednesdays|Fridays}.
    > I like Dolly Parton.
    Assistant: I saw her live once, you know! Front row, and I cried the whole time.
    User: Now I'm properly jealous. You have to tell me everything, starting with what she opened with.
    ! I saw Dolly Parton live.
- kind: chat
  text: |
    Carmen: My son just left for university and the house is so quiet. How are you holding up?
    Walt: Oh, that's a big change. I expect he'll be back with a bag of laundry before you know it.
    ! My son left for university.
    Carmen: Probably. Did the doctor call about your blood tests? You were waiting on them.
    Walt: Type two diabetes, as feared. So it's goodbye to my nightly ice cream and hello to long walks.
    > I have type {two|one} diabetes.
    > I am giving up ice cream.
    Carmen: Sorry to hear it. I walk five miles every morning, you'll grow to love it.
    Walt: Five! I take my hat off to you. Do you listen to anything, or just think?
    ! I walk five miles every morning.
    Carmen: Just think. Is there anywhere nice to go near you, to make it less dull?
    Walt: The marsh is right behind us, so I bring the binoculars. Added a bittern to my list on Monday.
    > I am a birdwatcher.
    > I live next to a marsh.
    Carmen: Lovely. I've signed up for salsa lessons to fill my evenings. Can you dance?
    Walt: Not since Joan passed, she was the one who dragged me onto the floor. We were married forty years.
    > My wife Joan has died.
    ! I signed up for salsa lessons.
    Carmen: She sounds like she was fun. I'll do a spin for her on Thursday.
    Walt: That's a sweet thought, thank you. I want a full report on whose toes get stepped on.
- kind: chat
  text: |
    Theo: I dropped my phone in a lake, hence the silence. Did I miss anything big with you?
    Yuki: Only that I got my brown belt! How on earth did the phone end up in a lake?
    > I earned my {brown|black} belt.
    ! I dropped my phone in a lake.
    Theo: Kayaking, I go most Sundays. And congratulations! Remind me, is it karate you do?
    Yuki: Judo, since I was eight. You might want one of those waterproof pouches for next Sunday.
    > I have done {judo|karate} since I was eight.
    ! I go kayaking on Sundays.
    Theo: Already ordered. I teach second grade, and you should have heard the kids laugh when I told them.
    Yuki: I bet that made their entire week. I don't know where teachers find the patience, truly.
    ! I teach second grade.
    Theo: Biscuits help. Is your own work any calmer, or still that awful deadline?
    Yuki: We shipped the app on Friday, so no more fixing my own bugs at midnight. For now.
    > I am a software developer.
    Theo: Treat yourself to a film. I saw that new horror one and loved it, you in?
    Yuki: Absolutely not, I had to sleep with the light on after the trailer. Cartoons are more my speed.
    > Horror films scare me.
    > I like animated films.
    Theo: Fair. I'll try to find something with talking animals to recommend next time.
    Yuki: Deal, I'll hold you to that. And keep the new phone away from open water.
- kind: chat
  text: |
    Assistant: I've been baking sourdough nonstop, my starter even has a name. Did your parcel ever turn up?
    User: Finally, yes, the new strings are on and my cello sounds like itself again. What's the starter called?
    > I play the {cello|violin}.
    ! I bake sourdough.
    Assistant: Gerald. Do you play with anyone, or is it just for you at home?
    User: A little quartet, we do weddings now and then. Gerald is an excellent name for a jar of goo.
    > I play in a quartet.
    Assistant: I've been to six weddings this year and I'm broke. You must see some dramas.
    User: Six! I don't know how anybody affords that. You should be allowed to give the same toaster every time.
    ! I have been to six weddings this year.
    Assistant: Agreed. How are things with the guy from the bookshop? Was there a second date?
    User: There was, and a third. His name's Marcus, and he's coming to meet my parents on Sunday.
    > I am dating {Marcus|Gerald}.
    Assistant: Exciting! I've been single for three years and quite like it, but I'm happy for you.
    User: Thank you! And I think it's great that you know what suits you. Nobody steals your bread that way.
    ! I have been single for three years.
    Assistant: Exactly. Will you cook on Sunday, or is that too much pressure all at once?
    User: I can burn water, so we're going to the Thai place. Their green curry never lets me down.
    > I am a {bad|good} cook.
    > I like Thai food.
- kind: chat
  text: |
    Femi: I got laid off on Monday, so I'm not great company. How about you, all well?
    Greta: Oh no, I'm so sorry. I can't think of anyone who deserved it less. Did they give any warning?
    ! I was laid off.
    Femi: None. Twelve years in logistics, gone. Have you ever been through something like it?
    Greta: In 2015, when the newspaper folded. It pushed me into freelance translating, and I'm still at it.
    > I used to work at a newspaper.
    > I am a freelance {translator|photographer}.
    ! I spent twelve years in logistics.
    Femi: That gives me hope. Which languages do you work in? I only have English and Yoruba.
    Greta: German and Dutch, mostly instruction manuals. Don't say only, two languages looks good on any application.
    > I know German and {Dutch|Yoruba}.
    ! I speak Yoruba.
    Femi: I suppose. At least I've got time for my fish tanks now. You'd like the new angelfish.
    Greta: I'm sure I would, they look so dignified. Watching fish is supposed to lower your blood pressure, too.
    ! I keep fish.
    Femi: I need it. Did you get the allotment you were on the list for?
    Greta: After four years, yes! It's all brambles at the moment, but the potatoes go in next month.
    > I got an allotment.
    > I will plant potatoes next month.
    Femi: Well done. I'd better go and stare at my CV for a while.
    Greta: Send it over if you'd like a second pair of eyes. I'll be around most of tomorrow.
- kind: chat
  text: |
    Lars: Just back from a week of skiing with my in-laws. You can guess which part was harder.
    Dina: Ha! I'm guessing the mountain at least didn't offer opinions on your career. Any bones broken?
    ! I went skiing with my in-laws.
    Lars: None. How's Ramadan going for you? It must be tough with the long shifts.
    Dina: The first week of fasting is always hardest, especially on my feet cutting hair all day. Easier now.
    > I observe Ramadan.
    > I work as a {hairdresser|waitress}.
    Lars: I shave my own head these days, so you'd get no business from me, I'm afraid.
    Dina: Very economical of you. Just remember the sunscreen up there, people always forget and regret it.
    ! I shave my head.
    Lars: Learned that on the slopes. What do you look forward to eating most in the evening?
    Dina: My aunt's stuffed vine leaves, no contest. She's only next door, so they arrive still warm.
    > I love my aunt's stuffed vine leaves.
    > My aunt lives {next door|with me}.
    Lars: Lucky you. My relatives are all in Norway, so I only get parcels of brown cheese.
    Dina: Brown cheese? I have so many questions. Is it meant to be that colour, or is it the post?
    ! My relatives live in Norway.
    Lars: It's meant to be! Any progress on getting a place of your own for the business?
    Dina: Signing the lease on the twelfth. Two chairs, one sink, and my name over the door.
    > I am opening my own salon.
- kind: chat
  text: |
    Assistant: I have jury duty this week, so I can't tell you anything interesting. How's the marathon training?
    User: Did eighteen miles on Sunday and lost a toenail. Boston had better be worth it.
    > I am training for the {Boston|London} Marathon.
    ! I have jury duty this week.
    Assistant: Yikes. I stick to my rowing machine, where you can watch television. Doesn't it get lonely?
    User: Not with my husky along, she could go all day. Rowing's meant to be great for the back.
    > I run with my {husky|collie}.
    ! I have a rowing machine.
    Assistant: It is. I've also gone vegan for the month, so ask me anything about chickpeas.
    User: Okay, is it true you can whip the water from the can? I've always thought that sounded made up.
    ! I have gone vegan for the month.
    Assistant: It's true! What do you eat before a long run, out of curiosity?
    User: Peanut butter on toast, every time, without fail. I'd have it for dinner if nobody was watching.
    > I love peanut butter.
    Assistant: My nephew's the same. I mind him on Fridays and you'd think nothing else was edible.
    User: He sounds like a young man of excellent taste. I hope he lets you sit down occasionally.
    ! I look after my nephew on Fridays.
    Assistant: Never. Will anyone be there to cheer you on when the day comes?
    User: Both my brothers are flying in from Texas, with a banner I'm not allowed to see.
    > I have {two|three} brothers.
- kind: chat
  text: |
    Rosa: Big week here, I finally paid off my student loans! What about you, any news?
    Niall: That's enormous, congratulations. I hope you did something wildly irresponsible with the first spare twenty.
    ! I paid off my student loans.
    Rosa: I bought an orchid, my fourteenth. Do you have any plants, or do you kill them?
    Niall: Everything green dies on me, even a cactus once. Being at sea three weeks a month doesn't help.
    > I am bad at keeping plants alive.
    > I am at sea {three weeks|three days} a month.
    ! I have fourteen orchids.
    Rosa: Right, I forgot. What is it you actually do on that ship all day?
    Niall: Feed twenty-six hungry men three times a day from a galley the size of a cupboard.
    > I am a ship's {cook|engineer}.
    Rosa: I'm claustrophobic, so I couldn't. I take the stairs to avoid lifts, you know.
    Niall: That must be a nuisance in tall buildings. On the bright side, I bet your legs are made of steel.
    ! I am claustrophobic.
    Rosa: They are. What do you do with yourself in the off hours out there?
    Niall: Sketch, mostly the crew and the gulls. I've filled nine notebooks and never shown a soul.
    > I like sketching.
    Rosa: I'd love to see one, if you ever feel brave. No pressure at all.
    Niall: I might, one of these days. Ask me again when I'm in a bolder mood.
- kind: chat
  text: |
    Assistant: My upstairs neighbour has taken up the trumpet, so pray for me. How did the scan go?
    User: All healthy, and it's a boy! Due in early April. My sympathies about the trumpet.
    > I am expecting a baby {boy|girl} in April.
    ! My neighbour plays the trumpet.
    Assistant: Wonderful! I have three girls, so I can't advise you on boys. Is this your first?
    User: First one, yes, and I'm reading everything in sight. Three girls must keep you on your toes.
    > This will be my first child.
    ! I have three daughters.
    Assistant: They do. The eldest just got her learner's permit, and you can imagine my nerves.
    User: I'd be stamping on an invisible brake the whole way. Is she any good so far?
    ! My eldest is learning to drive.
    Assistant: Too confident. Have you got the nursery ready, or is it still your office?
    User: Still full of my sewing machines. I've got six costumes to finish for the theatre first.
    > I sew costumes for a {theatre|school}.
    Assistant: I did a bit of acting in college, you know. I was a very moving tree.
    User: I would have paid good money to see that. Please tell me there's a photograph somewhere.
    ! I acted in college.
    Assistant: All burned. Any names picked yet, or are you keeping it a secret?
    User: Samuel, after my late father. It was the only one we didn't argue about.
    > The baby will be named Samuel.
    > My father has died.
- kind: chat
  text: |
    Ingrid: I've taken up beekeeping, did I tell you? The hive arrived Thursday. How's your week?
    Paulo: You didn't! Mine's been all rehearsals, I'm directing the church nativity again. Have you been stung yet?
    > I am directing the {church|school} nativity play.
    ! I have taken up beekeeping.
    Ingrid: Twice. I retired in June and needed something to do. How long until you can stop?
    Paulo: Twenty more years of unblocking drains and fitting boilers, sadly. Retirement seems to suit you.
    > I am a plumber.
    ! I retired in June.
    Ingrid: Oh, then you're the one to ask. My kitchen tap has been dripping for weeks.
    Paulo: That's nearly always a worn washer or cartridge. Turn the water off first, and I'd put the plug in too.
    ! My kitchen tap is dripping.
    Ingrid: Thank you. Did your team win on Saturday? I never remember which one it is.
    Paulo: Benfica, and no, don't ask. Thirty years of loyalty and they do this to me.
    > I support {Benfica|Porto}.
    Ingrid: I only follow snooker, which is much gentler on the heart. You should switch.
    Paulo: I can see how it would be calmer. Nobody ever seems to set off flares at the snooker.
    ! I follow snooker.
    Ingrid: Not yet. I'll save you a jar of honey, if the bees cooperate.
    Paulo: Yes please, I have a spoonful in my tea every morning. Tell them no pressure.
    > I take honey in my tea.
- kind: chat
  text: |
    Assistant: I got a tattoo yesterday, a little fox on my wrist! Would you ever get one?
    User: Needles make me pass out, so no. A fox sounds lovely though, did it hurt much?
    > I faint around needles.
    ! I got a fox tattoo.
    Assistant: Less than I feared. How did the exam go? You were cramming when we last spoke.
    User: Scraped a B in organic chemistry. One more year and I'll have the degree at last.
    > I have {one year|two years} left of my degree.
    > I got a B in organic chemistry.
    Assistant: Well done! I dropped out in my second year, so you're already ahead of me.
    User: I don't see it as a race, and you seem to have done fine. Do you ever think about going back?
    ! I dropped out of college.
    Assistant: Not while my flower shop's doing well. Are you still working alongside your classes?
    User: Three nights a week behind the bar at Murphy's. The tips just about cover my rent.
    > I work as a {bartender|florist}.
    ! I own a flower shop.
    Assistant: That's a lot. I haven't had a drink in five years, so I'd be your dullest customer.
    User: Five years is something to be proud of. I think anyone who remembers to say thanks is a great customer.
    ! I have not had a drink in five years.
    Assistant: Ha. Do you get any time for fun at all between those two?
    User: Sunday is sacred, that's Dungeons and Dragons with my cousins. My dwarf nearly died last week.
    > I play Dungeons and Dragons with my {cousins|classmates}.
- kind: chat
  text: |
    Hugo: I'm writing from a hotel in Singapore, work sent me again. What time is it for you?
    Tess: Nine at night here in Toronto. You must be so jet-lagged, how long are you there?
    > I am in {Toronto|Singapore}.
    ! I am in Singapore for work.
    Hugo: Ten days. I audit banks, it's as thrilling as you'd think. How's the foster kitten?
    Tess: No longer a foster, I signed the papers. That makes three cats, and I'm officially stopping.
    > I have {three|two} cats.
    > I adopted my foster kitten.
    ! I audit banks.
    Hugo: Sure you are. I'm missing my wife's birthday for this trip, any idea what I should do?
    Tess: I'd have flowers turn up at breakfast and plan a proper day for when you're home. And call her, obviously.
    ! I am missing my wife's birthday.
    Hugo: Good thinking. Did you go to that climbing gym in the end, or chicken out?
    Tess: Went, and bought a membership on the way out. My forearms are jelly but I'm hooked.
    > I have taken up climbing.
    Hugo: I can't even go up a ladder, heights terrify me. You're braver than I am.
    Tess: It's a very sensible fear, if you think about it. How do you cope with all those flights?
    ! I am afraid of heights.
    Hugo: Aisle seat and denial. I'm off to find some noodles before my next meeting.
    Tess: Have an extra bowl for me. Let me know how the birthday rescue goes, I'm invested now.
- kind: chat
  text: |
    Assistant: I've been sorting my late grandma's letters all week, it's been emotional. How have you been?
    User: That must be bittersweet. I think it's lovely that you get to hear her voice again that way.
    ! I am sorting my grandma's letters.
    Assistant: It is. She came over from Poland, you know. Have you ever looked into your family?
    User: Obsessively, I've got the tree back to 1790. Cornish tin miners all the way down.
    > I research my family history.
    > My ancestors were Cornish {miners|fishermen}.
    ! My grandma came from Poland.
    Assistant: Wow. And how's the knee? Were you able to get back on the golf course?
    User: Nine holes on Monday, first time since the surgery. Played terribly and enjoyed every minute.
    > I play golf.
    > I had {knee|shoulder} surgery.
    Assistant: Good for you. I've just had solar panels put on, and I check the meter like you'd check scores.
    User: Ha, I hear that gets addictive. How long do they reckon before they pay for themselves?
    ! I have solar panels.
    Assistant: Eight years. Would they work on your place, do you think, or is it too shady?
    User: Not up to me, I rent. And the landlord won't even replace the doorbell.
    > I {rent|own} my home.
    Assistant: Typical. Well, I've got one more box of letters to face before dinner.
    User: Take it gently. If you hit a name you can't place, I'd be glad to help puzzle it out.
- kind: chat
  text: |
    Nadia: I did my first open mic on Tuesday, five whole minutes of jokes. Are you proud of me?
    Craig: Enormously. I can't imagine standing there waiting for strangers to laugh. Did they, in the end?
    ! I performed at an open mic.
    Nadia: Twice! Mostly at bits about my Egyptian mother. How was your weekend with the kids?
    Craig: Too short, as always. We built a treehouse before I had to take them back to my ex.
    > I have children with my ex.
    > I built a {treehouse|boat} with my kids.
    ! My mother is Egyptian.
    Nadia: That's such a good dad move. Were you on call, or did you get left in peace?
    Craig: No fires all weekend, luckily. Back at the station tomorrow for a twenty-four hour shift.
    > I am a {firefighter|police officer}.
    Nadia: I set off my smoke alarm so often I took the battery out. Don't you judge me.
    Craig: I am absolutely judging you. Put it back tonight, please, and move it further from the stove.
    ! I took the battery out of my smoke alarm.
    Nadia: Fine, fine. I've been listening to loads of jazz lately, is that your kind of thing?
    Craig: Not really, it's been Metallica since I was twelve. Who've you been listening to?
    > I like {Metallica|jazz}.
    Nadia: Coltrane, mostly. I put it on while I'm writing jokes and feel very sophisticated.
    Craig: Whatever gets the jokes written. If someone films your next set, I'd really like to watch it.
- kind: chat
  text: |
    Assistant: We're getting a new puppy on Saturday, a golden retriever! Have you had a good week?
    User: Pretty quiet, thanks. A puppy! I'd hide every shoe you care about before Saturday if I were you.
    ! I am getting a golden retriever.
    Assistant: Already done. Did you hear about your citizenship? You had the test coming up.
    User: Passed, and the ceremony's on the ninth. Eleven years after leaving Manila, I'll be Australian.
    > I am becoming {an Australian|a Canadian} citizen.
    > I am from Manila.
    Assistant: Congratulations! I've never lived outside Ohio, so I really admire you. What do you miss?
    User: The mangoes, nothing here comes close. And karaoke with my sisters until the neighbours complain.
    > I love mangoes.
    > I have sisters.
    ! I have always lived in Ohio.
    Assistant: I'm tone deaf, so you'd have complaints much sooner with me there, I promise.
    User: Oh, I don't think talent has anything to do with it. Volume and confidence are all anybody needs.
    ! I am tone deaf.
    Assistant: Then I'm qualified. Will the care home give you the day off for the ceremony?
    User: They did, and the residents I look after are making me a card. I nearly cried.
    > I work at a {care home|nursery}.
    Assistant: That's so sweet. You have to tell me all about it afterwards, okay?
    User: I will, as long as I get puppy pictures in exchange. That seems a fair trade.
- kind: chat
  text: |
    Otto: I've been down with flu since Friday, living on crackers. Did you dodge it?
    Lucia: So far, touch wood. You poor thing, I hope someone's at least bringing you hot drinks.
    ! I have the flu.
    Otto: My roommate leaves tea outside the door. Distract me, how was the flea market?
    Lucia: Found a 1930s Remington for twenty euros! That's typewriter number twelve, and I'm out of shelves.
    > I collect {typewriters|cameras}.
    ! I have a roommate.
    Otto: Do you actually use them? My handwriting's awful, being left-handed, so I see the appeal.
    Lucia: Every week, for letters to my pen pal in Chile. We've been writing since we were thirteen.
    > I have a pen pal in {Chile|Peru}.
    ! I am left-handed.
    Otto: That's lovely. I was meant to see my best friend in Vienna this weekend, but you see the state of me.
    Lucia: What rotten timing. I'd ask the train company about moving the ticket, they're sometimes kinder than you expect.
    ! My best friend is in Vienna.
    Otto: I'll try. Is the library still closing early, or did they fix the heating?
    Lucia: Fixed, so I'm back behind the desk full time and doing story hour without a coat on.
    > I work at a library.
    Otto: Glad to hear it. I think I'm going to pass out again for a bit.
    Lucia: Go, sleep is the best thing for it. I'll want to hear that you've eaten something besides crackers.
- kind: chat
  text: |
    Assistant: I built my own computer this week and it actually turned on! Been playing anything good?
    User: Still Stardew Valley, four hundred hours and counting. I'm impressed, I hear those little cables are a nightmare.
    > I play a lot of {Stardew Valley|Minecraft}.
    ! I built my own computer.
    Assistant: They are. I need it for my video editing job, or that's what I tell people. You believe me, right?
    User: Completely. I'm sure all the rainbow lights are essential to the editing process as well.
    ! I work as a video editor.
    Assistant: Vital. How's your dad getting on? You were going to look at places for him.
    User: He moved into Oak Lodge on Monday. Some days he doesn't know me now, but he seems settled.
    > My dad moved into Oak Lodge.
    > My {dad|mum} has memory problems.
    Assistant: That's so hard. I see a therapist every week, and you might find it helps too.
    User: Maybe, I'm not sure. I'm glad it's been good for you, and thanks for being open about it.
    ! I see a therapist every week.
    Assistant: Any time. Is there anything that takes your mind off it for a while?
    User: Riding, mainly. An hour out with my old mare Juniper and I feel human again.
    > I have a horse named {Juniper|Willow}.
    > Riding helps me relax.
    Assistant: I fell off a pony at seven and broke my arm, so I'll take your word for it.
    User: Ponies are little villains, everybody knows that. I don't blame you one bit for holding a grudge.
    ! I broke my arm as a child.
- kind: chat
  text: |
    Maeve: I'm running for the town council, can you believe it? I've knocked on two hundred doors.
    Jamal: I can absolutely believe it. I'd vote for you if I could. What are people complaining about?
    ! I am running for town council.
    Maeve: Potholes, always. How's the road treating you? Where are you parked up tonight?
    Jamal: Outside Omaha with forty thousand pounds of frozen peas. Home to Memphis by Friday, I hope.
    > I am a truck driver.
    > I live in {Memphis|Omaha}.
    Maeve: What do you do with all those hours? I can't drive more than one without nodding off.
    Jamal: Audiobooks, westerns mostly. I've been through every Louis L'Amour twice and I'd happily go again.
    > I listen to {western|fantasy} audiobooks.
    ! I get sleepy when I drive.
    Maeve: My book club's doing Middlemarch and I'm three hundred pages behind. Would you confess or bluff?
    Jamal: Bluff, definitely. I'd say something about the role of marriage and then go get more snacks.
    ! I am in a book club.
    Maeve: Perfect. Anything special waiting for you on Friday, apart from your own bed?
    Jamal: Our tenth anniversary. I've got a brisket planned, fourteen hours in the smoker I built.
    > My {tenth|twentieth} anniversary is on Friday.
    > I built my own smoker.
    Maeve: Now I'm starving, and all I have in the house is campaign leaflets.
    Jamal: High in fibre, I hear. Go find some real dinner, and good luck on the doorsteps.
- kind: chat
  text: |
    Assistant: I chopped all my hair off and donated it! Feels so strange. What have you been doing?
    User: Packing, mostly, the transfer to Dublin came through. That's a generous thing to do, how short is it?
    > I am moving to {Dublin|Edinburgh}.
    ! I donated my hair.
    Assistant: Chin length. And Dublin! I spent a year there as an au pair, you'll love it.
    User: Oh, then I'm going to pick your brain. Which parts of town did you like best?
    ! I was an au pair in Dublin.
    Assistant: Stoneybatter, for sure. Is it the same job, or something new over there?
    User: Same airline, same spanners, just a bigger hangar. Planes break the same way everywhere.
    > I am an aircraft {mechanic|pilot}.
    Assistant: Ha. And what happens to your tortoise? I can't picture him going through customs.
    User: Sheldon's staying with my mum until I've found a flat. He's thirty, he can be patient.
    > I have a tortoise named Sheldon.
    Assistant: I had a hamster who lasted eight months, so you're clearly better at this than me.
    User: I don't think that's on you, hamsters just live fast. May he rest in peace.
    ! I had a hamster.
    Assistant: Thank you. Pack a good raincoat, though. I personally love a grey, drizzly day.
    User: So do I, honestly, it's half the reason I applied. Sunshine is overrated if you ask me.
    > I like {rainy|sunny} weather.
- kind: chat
  text: |
    Vik: I sold my first painting this week, to a total stranger! How are you doing?
    Joy: That's a real milestone! I hope you charged enough. What was the painting of?
    ! I sold a painting.
    Vik: The harbour near my flat. Did you get through that week of double shifts all right?
    Joy: Just about. Delivered nine babies, including twins in the car park, then slept for fourteen hours.
    > I deliver babies for a living.
    ! I live near a harbour.
    Vik: Good grief. I'm a twin myself, you know, though we had the manners to wait until indoors.
    Joy: Very considerate of you both. Are you the identical kind, and did you ever swap places?
    ! I am a twin.
    Vik: Once, for a maths test. Are you getting a holiday any time soon?
    Joy: Two weeks in Jamaica in December, seeing my gran. First time back since I was fifteen.
    > I am going to Jamaica in {December|July}.
    > My gran lives in Jamaica.
    Vik: Wonderful. I can't sit on a beach, I burn in ten minutes. Will you just relax?
    Joy: I'll be underwater mostly, the scuba certificate has to earn its keep. You need a big hat.
    > I am a certified scuba diver.
    ! I sunburn easily.
    Vik: I need a tent. Take pictures of the reef, I might want to paint it.
    Joy: I'll do my best, and I'd love to see what you make of it. Congratulations again!
- kind: chat
  text: |
    Assistant: My car got broken into on Sunday, and they took my gym bag of all things. You okay?
    User: I'm fine, but that's horrible! I'd be so shaken. Did they smash a window to get in?
    ! My car was broken into.
    Assistant: The back one. I lift four days a week, so they got some very used socks. Do you train?
    User: Only if tai chi in the park counts. Every morning with a group of very fierce pensioners.
    > I do tai chi every {morning|evening}.
    ! I lift weights four days a week.
    Assistant: It counts. How did the open day at your bed and breakfast turn out?
    User: All five rooms are booked through August now. I'll be frying eggs in my sleep.
    > I run a {five|ten}-room bed and breakfast.
    Assistant: Fantastic. I once worked as a hotel cleaner, so I know what you find under beds.
    User: Then you've seen humanity at its worst. I think everybody should have to do that job for a week.
    ! I once worked as a hotel cleaner.
    Assistant: Agreed. Does your husband help out, or does he hide when the guests arrive?
    User: Pete does the garden and the chatting. I'm the shy one, so I stay in the kitchen.
    > My husband is called Pete.
    > I am {shy|outgoing}.
    Assistant: Sounds like a good team. I have to go, the glass repair man is here.
    User: Go on, then. I hope it's quick and that the thief is really suffering with those socks.
- kind: chat
  text: |
    Zara: I've started learning sign language, since my new coworker is deaf. What are you up to?
    Emil: That's a thoughtful thing to do. I imagine it's harder than it looks, is the grammar very different?
    ! I am learning sign language.
    Zara: Completely. Did you finish that enormous model you were building in the attic?
    Emil: A railway is never finished! But the tunnel's in, and I've painted sixty tiny passengers.
    > I am building a model {railway|ship} in the attic.
    Zara: I'm colour-blind, so mine would all have green faces. Do you need a magnifier for that?
    Emil: No, steady hands and good light are enough after twenty years of filling teeth. Green faces might be fun.
    > I am a dentist.
    ! I am colour-blind.
    Zara: Oh no, now I have to confess I drink three colas a day. Are you appalled?
    Emil: A bit! Use a straw and rinse with water afterwards, and I'll pretend I never read that.
    ! I drink three colas a day.
    Zara: Deal. How's your daughter liking Japan? It's been a month now, hasn't it?
    Emil: She adores it, she's teaching English in Osaka. We're flying out at Easter to see her.
    > My daughter teaches English in {Osaka|Tokyo}.
    > I am going to Japan at Easter.
    Zara: You'll eat so well. I could live on sushi, I have it every week.
    Emil: Raw fish isn't for me, I'm afraid, but I'll never say no to ramen.
    > I don't like raw fish.
    > I like ramen.
    ! I eat sushi every week.
- kind: chat
  text: |
    Assistant: I'm coaching my son's soccer team now, because nobody else volunteered. Any wisdom for me?
    User: Bring oranges and lower your expectations, I'd say. The parents will probably be harder work than the kids.
    ! I coach my son's soccer team.
    Assistant: They already are. Did you ever get your power back after that big storm?
    User: After four days. That's cabin life in Alaska, at least the wood stove kept us warm.
    > I live in a cabin in {Alaska|Montana}.
    > I have a wood stove.
    Assistant: I'm in Phoenix and own one sweater, so you have my respect. What did you do all day?
    User: Played cribbage and worked on my banjo by candlelight. One sweater, that's hilarious to me.
    > I play the {banjo|fiddle}.
    ! I live in Phoenix.
    Assistant: I've had a piano for ten years and never learned. Do you think it's too late?
    User: Not at all. I think adults often do better, because nobody is forcing them to practise.
    ! I own a piano.
    Assistant: Maybe I'll try. Did the storm do much damage out where you work?
    User: Trees down on every trail in the park. We rangers will be clearing them for weeks.
    > I am a park ranger.
    Assistant: Be careful out there. I have practice in an hour and no idea what offside means.
    User: Neither will they, so I wouldn't worry. Tell me the score next time, however bad it is.
- kind: chat
  text: |
    Pia: I've been house-sitting for my boss, and she has a pool! Are you jealous yet?
    Rafe: Extremely. I'd be terrified of breaking something expensive, though. How long have you got it for?
    ! I am house-sitting for my boss.
    Pia: Until Sunday. Did you go through with the audition for that quiz show?
    Rafe: I did, and they want me! Filming's in February. All those pub quiz nights finally paid off.
    > I will be on a quiz show filmed in {February|June}.
    > I go to pub quizzes.
    Pia: No way! I did a geography degree, so I can drill you on capitals if you like.
    Rafe: Please do, maps are my weak spot. Kings and queens I can do in my sleep.
    > I am weak at {geography|history}.
    ! I have a geography degree.
    Pia: What would you do with the money? I'm saving for a camper van myself.
    Rafe: Oh, who knows, I daren't think about it. A camper van sounds fun, where would you take it?
    ! I am saving for a camper van.
    Pia: Portugal. Will they let you have the time off from your round for filming?
    Rafe: A mate's covering it. The letters will get delivered, just with less whistling than I provide.
    > I deliver the post.
    Pia: Great. First question then, and no looking it up, what's the capital of Burkina Faso?
    Rafe: I haven't the faintest idea, and I can feel you grinning from here. Go on, tell me.
- kind: chat
  text: |
    Anton: I finally had the laser surgery, and you look very sharp on my screen today. How's things?
    Bridie: Ha, thank you! I've always wondered about that, is it true it's over in ten minutes?
    ! I had laser eye surgery.
    Anton: About that. Did the jam set in the end? You were despairing on Monday.
    Bridie: Second boil did it. Forty jars of plum, all off our own tree, ready for my market stall.
    > I sell {jam|honey} at a market.
    > I have a plum tree.
    Anton: I don't have a sweet tooth at all, but my girlfriend would buy the lot from you.
    Bridie: Then she's clearly the sensible one. How long have you two been together now?
    ! I don't have a sweet tooth.
    Anton: Two years, we met at a bus stop. How did you meet yours, if I can ask?
    Bridie: Sat next to him in infant school and never got rid of him. Married thirty years in May.
    > I met my husband at {school|work}.
    > I have been married nearly thirty years.
    ! I met my partner at a bus stop.
    Anton: That's a real love story. Are you planning a party or sneaking off somewhere?
    Bridie: Sleeper train to Venice. You'll never get me on a plane, so it's rails or nothing.
    > I am going to Venice by train.
    > I refuse to fly.
    Anton: How glamorous. I have to go and put my eye drops in, sorry.
    Bridie: Don't be sorry, do as the doctor says. And give those eyes a rest from the screen.
- kind: chat
  text: |
    Cleo: My washing machine died, so I'm writing to you from the laundromat. What's new?
    Idris: Nothing as glamorous as that. I hope you brought enough coins, those dryers are greedy things.
    ! My washing machine broke.
    Cleo: I did. How's the podcast? Did you get that guest you were chasing?
    Idris: She said yes! An actual astronaut, on my little space show. We record on Thursday.
    > I host a podcast about {space|cars}.
    > I am interviewing an astronaut on Thursday.
    Cleo: Wow. I worked in radio for years, so shout if you want tips on microphones.
    Idris: I had no idea, that explains why you ask such good questions. What made you leave?
    ! I worked in radio.
    Cleo: The hours. I walk dogs now and I'm far happier. Do you still have a day job?
    Idris: Oh yes, still selling sofas five days a week. The show earns roughly one sandwich a month.
    > I sell {sofas|cars} for a living.
    ! I am a dog walker.
    Cleo: One day it'll be two. Are you nervous about talking to her?
    Idris: A bit, my stammer gets worse when I'm excited. But I've had it all my life and I manage.
    > I have a stammer.
    Cleo: You'll be brilliant. That's my spin cycle finishing, I'd better grab it.
    Idris: Run, before someone dumps it on the table. I'll let you know how it all goes.
- kind: chat
  text: |
    Assistant: I went to my twenty-year school reunion on Saturday. Would you ever go to one of those?
    User: There'd be nobody but me and my brother, we were homeschooled. Was it awkward?
    > I was homeschooled.
    > I have a {brother|sister}.
    ! I went to my school reunion.
    Assistant: Very. Everyone remembered I was the mascot. How's the kitchen garden experiment going for you?
    User: The chillies are thriving on the balcony. I ate a habanero whole and only wanted more.
    > I grow chillies on my {balcony|windowsill}.
    > I love spicy food.
    ! I was the school mascot.
    Assistant: You're unwell. I get heartburn from ketchup these days, it's a sad business.
    User: Oh, that's miserable. I've read that not eating late makes a difference, might be worth a try.
    ! I get heartburn.
    Assistant: I'll try it. Did you ask for that raise, or put it off again?
    User: Asked, and got six percent! Apparently the lab can't run its blood samples without me.
    > I got a {six|ten} percent raise.
    > I work in a lab.
    Assistant: Yes! I've got my own review tomorrow, how did you bring it up?
    User: I'd write down three things you've done well, name a number, then stay quiet. The silence does the work.
    ! I have a work review tomorrow.
    Assistant: Staying quiet isn't my strength, but I'll give it my best shot.
    User: I have every faith in you. Come back and tell me the second you're out.
- kind: chat
  text: |
    Moira: We've had builders in all week for the loft conversion. You can taste the dust. How are you?
    Sanjay: Better than you, by the sound of it! I hope they're at least turning up when they say they will.
    ! I am having my loft converted.
    Moira: Mostly. Did your little one settle at nursery, or are there still tears?
    Sanjay: Only mine now. Anika runs in without looking back, very independent for three.
    > My daughter Anika is {three|five}.
    > Anika goes to nursery.
    Moira: Bless. My granddaughter's the same age and I have her on Wednesdays. Do your parents help?
    Sanjay: They would, but they're in Pune, so it's video calls every Sunday. Yours is lucky to have you.
    > My parents live in {Pune|Delhi}.
    ! I look after my granddaughter on Wednesdays.
    Moira: I think so too. Are you still getting to badminton, with all that?
    Sanjay: Had to give it up, my shoulder won't have it. I've switched to cycling on Saturday mornings.
    > I gave up badminton because of my {shoulder|knee}.
    > I cycle on Saturday mornings.
    Moira: I've got an electric bike, and you should see me overtake the young men on hills.
    Sanjay: That's a wonderful image. I hope you ring the bell and wave as you go past them.
    ! I have an electric bike.
    Moira: Every time. Oh, something's just crashed upstairs, I'd better go and look.
    Sanjay: That doesn't sound good. Fingers crossed it's only a bucket, let me know later.
- kind: chat
  text: |
    Dario: I'm three days into a social media detox, you're my only exception. What have I missed?
    Fern: I'm honoured! Nothing but people arguing, as far as I can tell. Are you twitchy yet?
    ! I am taking a break from social media.
    Dario: Very. Did you find any mushrooms on Sunday? I worry about you, you know.
    Fern: A whole basket of chanterelles. Don't worry, fifteen years of foraging and I've never poisoned anybody.
    > I have been foraging for {fifteen|five} years.
    Dario: I can't stand mushrooms, it's the texture. My Italian family consider me a disgrace.
    Fern: They may have a point. People say frying them really hard helps, but I won't push it.
    ! I dislike mushrooms.
    Dario: Thanks. How's the van? Is it getting cold in there at night yet?
    Fern: Freezing, but the diesel heater's in now. Second winter living in it and no regrets.
    > I live in a {van|boat}.
    Dario: I've got a thirty-year mortgage, so you're living my daydream. How do you earn on the road?
    Fern: Designing logos, wherever there's signal. Mind you, I bet a hot bath on demand is nice.
    > I design logos for a living.
    ! I have a mortgage.
    Dario: It is, I won't lie. Where are you pointing the wheels next?
    Fern: No idea yet, I'll look at the forecast and see. Good luck with day four!
- kind: chat
  text: |
    Assistant: I just got back from my cousin's wedding in Mexico, and my feet still hurt. How's your week?
    User: Dull by comparison! Sore feet sound like the sign of a good wedding to me. How was the food?
    ! I went to a wedding in Mexico.
    Assistant: Unreal. Did you get the results from that sleep clinic you went to?
    User: It's apnea, so I wear a mask to bed now. I look ridiculous but I've never felt so rested.
    > I have {sleep apnea|insomnia}.
    Assistant: Glad it helps. I sleepwalk, you know, I once woke up making a sandwich.
    User: That's both alarming and very productive. I have to ask, was it a good sandwich?
    ! I sleepwalk.
    Assistant: Just mustard. What are you doing with all your new energy, then?
    User: Got the metal detector out again. Found a Roman coin on Saturday, my best find yet.
    > I go metal detecting.
    > I found a {Roman|Viking} coin.
    Assistant: Incredible! I studied archaeology and never found more than a pot handle. Will you sell it?
    User: No, it's going to my stepson, he's mad about gladiators. Where did you do your digging?
    > I have a stepson who loves gladiators.
    ! I studied archaeology.
    Assistant: A muddy field in Wales. Make sure you report it, they like to record those.
    User: Thanks for the reminder, I'll look up how that works. Now go and put those feet up.
- kind: chat
  text: |
    Keisha: I passed my real estate exam! You're looking at a licensed agent. How's your side of the world?
    Lorne: Well done! I know how hard you worked for that. When do you get your face on a bench?
    ! I passed my real estate exam.
    Keisha: Soon, I hope. Did the season open? You were getting your traps ready.
    Lorne: Monday. Hauled three hundred pounds of lobster, and I won't eat a bite, can't abide the stuff.
    > I fish for {lobster|crab}.
    > I don't like eating lobster.
    Keisha: What a waste! It's my favourite thing, I order it every birthday. You'd be ashamed of the price.
    Lorne: I'm sure I'd faint at the bill. People like you keep the lights on, so carry on.
    ! Lobster is my favourite food.
    Keisha: Happy to. Is your nephew still working on deck with you?
    Lorne: He quit for a job in town, so I'm out there alone. Not ideal at sixty-three.
    > I am {63|53}.
    > My nephew no longer works with me.
    Keisha: Be careful. My mom's that age and I've just moved her in with me after a fall.
    Lorne: I'm sorry to hear that. It's good of you, and I hope she's mending well.
    ! My mom moved in with me.
    Keisha: She's bossing me around, so yes. What do you do in the evenings?
    Lorne: Crossword and bed by eight. Curling starts next month, that's my one wild night a week.
    > I do crosswords.
    > I go curling.
- kind: chat
  text: |
    Assistant: I've been learning to juggle and I've broken a lamp. Please tell me you've been more sensible.
    User: Not hard, is it? I'd suggest rolled-up socks and a room with nothing breakable in it.
    ! I am learning to juggle.
    Assistant: Wise. How was your first week at the new school? Are the kids nice?
    User: Lovely, though handing someone a Bunsen burner at thirteen is always a gamble. Still got my eyebrows.
    > I teach {science|music}.
    > I just started at a new school.
    Assistant: I failed chemistry twice, so you'd have hated me. I was always drawing instead.
    User: I doubt I'd have hated you. The doodlers are often listening more than they let on.
    ! I failed chemistry.
    Assistant: I wasn't. Have you met any neighbours since the move, or is it too soon?
    User: A few through the synagogue, they've been really welcoming. We've had dinner invitations every Friday.
    > I attend a synagogue.
    Assistant: How nice. I've lived here nine years and only know the mailman, what's your secret?
    User: I think it's just showing up to the same place repeatedly. The mailman's a solid start, though.
    ! I have lived here for nine years.
    Assistant: He is. I do love a board game night, maybe I could host one.
    User: Me too, Catan especially, I get horribly competitive. You should absolutely do it.
    > I love board games, especially {Catan|Monopoly}.
- kind: chat
  text: |
    Ewan: I've been up a scaffold in the rain all week, bricklaying's a mug's game. You keeping dry?
    Salma: Perfectly, the courtroom has a roof at least. I won my case on Wednesday! Aren't you frozen?
    > I am a lawyer.
    > I {won|lost} a case on Wednesday.
    ! I am a bricklayer.
    Ewan: Solid. Well done, though! Did you do anything nice to celebrate?
    Salma: Took myself to the opera. Third time seeing Tosca and I still sobbed at the end.
    > I love {opera|ballet}.
    Ewan: I play the bagpipes, so I make people sob too. You'd hear me from there.
    Salma: Ha! I've always wondered where anybody practises those. Do you have to go and find a hill?
    ! I play the bagpipes.
    Ewan: An industrial estate. How are the migraines, did the new tablets help?
    Salma: Down to one a month from one a week. I could kiss that neurologist.
    > I get migraines.
    > My new tablets {help|don't help}.
    Ewan: Grand. My wife's due any day, so if I go quiet you'll know why.
    Salma: Oh, how exciting! I'll be checking for news constantly. Is the hospital bag by the door?
    ! I am expecting a baby any day.
    Ewan: In the car, with snacks. I've eaten half of them already, mind.
    Salma: Replace them before she finds out, that's my advice. Give her my very best wishes.
- kind: chat
  text: |
    Tilda: I've just finished reading War and Peace, and I need you to be impressed. How are you?
    Moses: Deeply impressed. I think you're entitled to mention it at every party for the rest of your life.
    ! I finished War and Peace.
    Tilda: I intend to. Did the kids like the reptile show you took them to?
    Moses: Too much. We now own a gecko called Steve, and guess who buys the crickets.
    > We have a {gecko|snake} called Steve.
    > I have children.
    Tilda: Oh dear. I'm terrified of anything with scales, so you won't see me visiting.
    Moses: Understandable, though he's about as threatening as a sock. Did something put you off them?
    ! I am afraid of reptiles.
    Tilda: An adder, when I was little. How's your course? Still going on Monday nights?
    Moses: Two more weeks and I'm a certified welder. Anything to get out of that warehouse.
    > I am training as a {welder|plumber}.
    > I work in a warehouse.
    Tilda: Good for you. I've been a receptionist for twenty years and can't picture retraining. Was it scary?
    Moses: I think the first step is the worst for anybody. If you ever wanted to, you'd manage fine.
    ! I am a receptionist.
    Tilda: Maybe. What's the plan once you have the certificate in your hand?
    Moses: The shipyard in Mobile, my uncle's already put in a word. I'm applying the day I finish.
    > I plan to apply to the shipyard in Mobile.
- kind: chat
  text: |
    Assistant: I locked myself out this morning in my pyjamas. Please say your day has been better.
    User: Slightly! I'm trying very hard not to laugh. How long were you standing out there?
    ! I locked myself out.
    Assistant: An hour, my landlady had the spare. Did your ballroom competition happen?
    User: Third in the tango! My partner Luis trod on my hem and we still placed.
    > I compete in ballroom dancing.
    > I came {third|first} in the tango.
    Assistant: Brilliant. I did ballet for twelve years, so I know what your feet must look like.
    User: Twelve years is serious! I bet you still stand beautifully in queues. Do you miss it?
    ! I did ballet for twelve years.
    Assistant: Sometimes. Is it an expensive hobby? All those sequins can't be cheap.
    User: Ruinous, on a vet nurse's pay. I get the dresses from charity shops, like all my clothes.
    > I am a {vet nurse|vet}.
    > I buy my clothes second-hand.
    Assistant: Oh, can I ask you something, then? My rabbit's been off his hay since yesterday.
    User: Please ring your vet today. Rabbits go downhill fast when they stop eating, so I wouldn't wait.
    ! I have a rabbit.
    Assistant: Calling now, thank you. What a day this is turning out to be.
    User: It can only improve. Take your keys with you, and tell me what they say.
- kind: chat
  text: |
    Quinn: I won fifty dollars on a scratch card, so I'm basically rich. What would you do with it?
    Hattie: Oh, I don't know, probably something dull like groceries. Congratulations, don't let the wealth change you.
    ! I won fifty dollars.
    Quinn: Too late. How's the hearing aid? You were still getting used to it.
    Hattie: Marvellous now. I heard the wrens in my garden for the first time in years.
    > I wear a hearing aid.
    > I have a garden.
    Quinn: That's lovely. I live next to an airport, so you don't want to know what I hear.
    Hattie: I can't imagine sleeping through that. Do you stop noticing after a while, as people say?
    ! I live next to an airport.
    Quinn: Mostly. Are you still playing cards with those ladies who cheat?
    Hattie: Bridge every Thursday, and only Doris cheats. I bring the lemon drizzle, it's my speciality.
    > I play {bridge|poker} on Thursdays.
    > My speciality is lemon drizzle cake.
    Quinn: I'm trying to cut out sugar, so don't you dare describe it to me.
    Hattie: My lips are sealed. I think you're very disciplined, how long have you lasted so far?
    ! I am cutting out sugar.
    Quinn: Since breakfast. Have you got any visitors coming over the holidays?
    Hattie: My son's flying in from New Zealand for a month. Four years since I hugged him.
    > My son is coming from {New Zealand|Canada} for a month.
- kind: chat
  text: |
    Boris: My band split up on Tuesday, the singer's moving away. How's your week been, better?
    Amara: Oh, that's a real loss, I'm sorry. Do you think the rest of you might carry on?
    ! My band split up.
    Boris: Maybe, nobody wants just a bassist. Did you get your visa sorted?
    Amara: Stamped and done. I start my master's in Hamburg in October, public health.
    > I start a master's in {public health|economics} in October.
    > I will study in Hamburg.
    ! I play bass.
    Boris: Fantastic. I was born near there, you know, my father worked on the docks.
    Amara: Really? What a small world. I'd be grateful for any tips, especially on what to wear.
    ! I was born near Hamburg.
    Boris: Waterproofs. Have you ever been through a proper winter before?
    Amara: Never even seen snow, I've been in Lagos my whole life. I'm more excited than scared.
    > I live in {Lagos|Accra}.
    > I have never seen snow.
    Boris: You'll love it for a week. What will be hardest to leave behind?
    Amara: My little brother, and my netball team. We've played together every Saturday for six years.
    > I have a younger brother.
    > I play netball.
    Boris: You'll find another team. I'm off to sulk and play sad songs now.
    Amara: Sulk as long as you need. I really think someone will snap you up soon.
- kind: chat
  text: |
    Assistant: I've been making candles for Christmas presents and my whole flat smells of cinnamon. Are you organised yet?
    User: We don't do Christmas, Diwali was our big one, so I'm done! Handmade candles are a lovely idea.
    > I celebrate {Diwali|Christmas}.
    ! I am making candles as presents.
    Assistant: Lucky you. How's the wrist? Is the cast coming off soon?
    User: Two more weeks. That's the last time I try a ramp, the skateboard stays on flat ground now.
    > I hurt my {wrist|ankle} skateboarding.
    Assistant: Sensible. I've never broken a bone, but then I mostly sit and crochet. Are you bored?
    User: Climbing the walls. I suppose crochet's fairly safe, unless you sit on the hook.
    ! I crochet.
    Assistant: I have. Can you still work with one hand, or are you signed off?
    User: Signed off, nobody wants a one-handed massage. I'm living on savings till January.
    > I am a massage therapist.
    > I am off work until January.
    Assistant: That's rough. I have a terrible neck from my desk, so you'd have a customer here.
    User: Try raising your screen to eye level. I'd also get up every half hour, even just for water.
    ! I have neck pain.
    Assistant: Will do. Found anything good to watch while you're stuck at home?
    User: Korean dramas, and I'm completely addicted. I got through sixteen episodes in two days.
    > I love Korean dramas.
- kind: chat
  text: |
    Yara: I've been offered a job in Dubai and I have to answer by Friday. What would you do?
    Pete: Gosh, I really couldn't say. I'd probably make a list and then ignore it. What's your gut telling you?
    ! I was offered a job in Dubai.
    Yara: To go. But I'd have to leave my two greyhounds. How's your brewing coming on?
    Pete: The stout's bottled and it's my best batch yet. That's a hard choice about the dogs, though.
    > I brew my own {beer|cider}.
    ! I have two greyhounds.
    Yara: It is. Have you ever lived abroad yourself, or always stayed put?
    Pete: Three years in Cyprus with the air force. Came home to Hull and haven't budged since.
    > I served in the {air force|navy}.
    > I live in Hull.
    Yara: Did you get lonely? I'm such an introvert, I worry I wouldn't meet anyone.
    Pete: I think places full of newcomers are easier for that. Everybody's looking for a friend at once.
    ! I am an introvert.
    Yara: That helps. Did your daughter have her graduation yet? You were buying a suit.
    Pete: Saturday. Doctor Emily, if you please, and I blubbed through the whole ceremony.
    > My daughter Emily graduated on Saturday.
    Yara: As you should! Right, I'm going to make that list and ignore it.
    Pete: That's the spirit. Whichever way you go, I'll be interested to hear on Friday.
- kind: chat
  text: |
    Cass: I saw a bear on my hike yesterday! I'm still shaking. Anything wild happen to you?
    Wen: Only a queue at the bank. A bear! I think I'd have fainted, how close was it?
    ! I saw a bear on a hike.
    Cass: Thirty feet. How's the restaurant? Are your parents letting you change the menu?
    Wen: One dish at a time. I officially take over in January, when they retire.
    > I am taking over my parents' restaurant in {January|June}.
    Cass: Big step! I waited tables all through college, and I still have dreams about it.
    Wen: Everyone who's done it says the same. Is it the one where the tables keep multiplying?
    ! I waited tables in college.
    Cass: That one! Do you get any days off, or is it seven a week?
    Wen: Mondays. I spend them doing calligraphy, it's the only time my head goes quiet.
    > I have {Mondays|Sundays} off.
    > I do calligraphy to relax.
    Cass: I meditate for that, twenty minutes each morning. You might like it too.
    Wen: Possibly, I've heard good things. It must have come in handy when you met the bear.
    ! I meditate every morning.
    Cass: Not in the slightest. Save me some prawn dumplings if I ever visit.
    Wen: You can have all of them, shellfish puts me in hospital. I have to wear gloves to make them.
    > I am allergic to {shellfish|peanuts}.
- kind: chat
  text: |
    Assistant: I gave blood for the twentieth time today and got a badge. How have you been keeping?
    User: Well, thanks. Twenty times is a lot of people helped, I hope they gave you the good biscuits.
    ! I donate blood.
    Assistant: They did. Did you make up with your sister? You two weren't speaking.
    User: We had lunch on Sunday and both apologised. Silly to fall out over Mum's old piano.
    > I made up with my {sister|brother}.
    Assistant: I'm glad. I haven't spoken to my brother in years, so you did the right thing.
    User: I'm sorry, that must weigh on you sometimes. I won't pry, but I'm here if you want to talk.
    ! I don't speak to my brother.
    Assistant: Thanks. On a lighter note, how are the flying lessons going?
    User: First solo on Thursday! Only one circuit, but I've wanted this since I was five.
    > I am learning to fly.
    > My first solo flight {is on Thursday|was cancelled}.
    Assistant: Amazing. I get sick on the bus, so I won't be your passenger. How do you afford it?
    User: Overtime, lots of it. There's always another house that needs rewiring, luckily for me.
    > I am an {electrician|accountant}.
    ! I get travel sick.
    Assistant: Handy trade to have. Wave if you pass over my house, won't you?
    User: I'll waggle the wings. Drink plenty of water tonight and don't stand up too fast.
- kind: chat
  text: |
    Lottie: I'm stuck at home with two kids with chickenpox. Talk to me like an adult, please?
    Andre: Gladly! Interest rates, dry cleaning, lower back pain. Seriously though, I hope they're not too itchy.
    ! My kids have chickenpox.
    Lottie: Ha, thank you. How was the wedding you were shooting? Did the rain hold off?
    Andre: Poured, but the umbrella shots were gorgeous. That's my thirtieth this year, and two thousand pictures to edit.
    > I am a wedding {photographer|planner}.
    Lottie: We had ours in a barn, and my uncle took the photos. You'd weep at them.
    Andre: I bet they have a certain charm. Are most of the heads in the frame, at least?
    ! I got married in a barn.
    Lottie: Some. And how's Daniel? Is he back from his work trip yet?
    Andre: Back on Sunday, and just in time. Our adoption interview is next week, five years after we married.
    > I am married to Daniel.
    > We are trying to adopt.
    Lottie: Oh, how wonderful! I was adopted myself, you know, and it was the best luck I ever had.
    Andre: That's so good to hear, thank you for telling me. I might have some questions for you later.
    ! I was adopted.
    Lottie: Ask anything. Are you stress-cleaning the house yet, or staying calm?
    Andre: Stress-baking. Macarons, as usual when I'm anxious, there are ninety in the fridge.
    > I {bake|clean} when I am anxious.
- kind: chat
  text: |
    Ruben: I've started cold water swimming, six in the morning in the lake. Do you think I'm mad?
    Alice: A little, yes! I hope you take someone with you. What does the first minute feel like?
    ! I go cold water swimming.
    Ruben: Like knives. Did you get the poem back from that magazine yet?
    Alice: Accepted! My first in print, after thirty-one rejections. It's in the spring issue.
    > I write poetry.
    > My first poem will be published in {spring|autumn}.
    Ruben: Bravo! I'm dyslexic, so I'll be slow, but I promise you I'll read it.
    Alice: That's really touching. I could read it out for you if that's nicer, just say the word.
    ! I am dyslexic.
    Ruben: I'd like that. What's it about, if you don't mind spoiling it?
    Alice: The dairy farm I grew up on. I still miss the cows, living in the middle of London.
    > I grew up on a dairy farm.
    > I live in {London|Leeds}.
    Ruben: I drive a taxi, so my poems would all be about traffic. You can have that idea.
    Alice: I think there's a whole book in what people say in the back of cabs. You must hear everything.
    ! I drive a taxi.
    Ruben: Too much. Do you write by hand, or on the computer?
    Alice: Always a fountain pen, with a pot of Earl Grey going. Can't think without either.
    > I write with a fountain pen.
    > I drink Earl Grey.
- kind: chat
  text: |
    Assistant: I've just booked a cruise to Norway for my fiftieth! Have you got anything to look forward to?
    User: Comic Con in July, I've been building the armour since winter. The fjords should be stunning!
    > I am going to Comic Con in {July|March}.
    > I make my own costume armour.
    ! I booked a cruise to Norway.
    Assistant: Fun! I've never read a comic, I only read biographies. Where would you start me?
    User: Maybe Persepolis, it's a life story, so you'd feel at home. Most libraries have a copy.
    ! I only read biographies.
    Assistant: Noted. How's the asthma with all that glue and paint around?
    User: Behaving, as long as I work in the shed with my inhaler handy. Pollen's the real enemy.
    > I have {asthma|eczema}.
    Assistant: I feel for you. I've got twelve rose bushes, so my garden would finish you off.
    User: It'd be a beautiful way to go. Do they take as much pruning as everybody says?
    ! I grow roses.
    Assistant: More. Did you get the time off approved, or is your manager being awkward?
    User: Approved. Someone else can reset everybody's passwords for a week, the help desk will survive.
    > I work on an IT help desk.
    Assistant: I'm the person who forgets hers every Monday, so I apologise to your whole profession.
    User: Apology accepted on behalf of us all. A password manager would change your life, I think.
    ! I often forget my password.
- kind: chat
  text: |
    Gwen: My mare had her foal on Tuesday night! I haven't slept. What's your news?
    Tariq: Oh, wonderful! I gather they stand up within an hour, which seems unbelievable. Are both doing well?
    ! My mare had a foal.
    Gwen: Both perfect. Did you pick a car? You were torn between two.
    Tariq: Went with the used Corolla. Boring, but with four kids' school fees, boring is good.
    > I bought a used {Corolla|Civic}.
    > I have four children.
    Gwen: Sensible. My old Land Rover breaks down monthly, but you couldn't make me part with it.
    Tariq: That sounds less like a car and more like a relative. I admire the loyalty.
    ! I drive a Land Rover.
    Gwen: Ha. Are you still doing that thing on Saturdays, with the new arrivals?
    Tariq: Interpreting at the refugee centre, yes. Somebody did it for me when I came from Syria.
    > I volunteer as an interpreter at a refugee centre.
    > I am from {Syria|Iraq}.
    Gwen: That's a fine thing. I speak Welsh at home, but there's less call for that.
    Tariq: I'd love to hear some one day. The place names alone look like a workout.
    ! I speak Welsh.
    Gwen: They are. Help me name the foal? She's the colour of strong coffee.
    Tariq: Mocha is too obvious, I suppose. Let me think it over and send you a shortlist.
- kind: chat
  text: |
    Nico: I got fired from the pizza place for being late. Don't say you told me so.
    Opal: I wouldn't dream of it, dear. I'm sorry, though. Have you got enough to tide you over?
    ! I was fired from a pizza place.
    Nico: For a month. How was your trip to the casino with the girls?
    Opal: Lost twenty dollars and had a ball. The real draw was the Elvis act, I've adored him since 1957.
    > I am a fan of {Elvis|Sinatra}.
    > I went to a casino with friends.
    Nico: I make hip hop beats in my bedroom. You think I could sample him?
    Opal: I expect the lawyers would have something to say. But I'd listen to it, if you promised it wasn't too loud.
    ! I make hip hop beats.
    Nico: Deal. Did they fix the elevator in your building yet?
    Opal: Finally. Nine days stuck upstairs with my wheelchair, and the manager got quite a letter.
    > I use a wheelchair.
    Nico: That's outrageous. I'm hopeless at letters, I've got to write one for a job at the zoo.
    Opal: Send it here. I was a secretary for forty years and can spot a typo across a room.
    > I was a {secretary|nurse} for forty years.
    ! I am applying for a job at the zoo.
    Nico: You're the best. I'll have a draft tonight, or tomorrow, or soon.
    Opal: Tonight, young man. And I'd buy a louder alarm clock while you're at it.
- kind: chat
  text: |
    Assistant: I've been decluttering and took eleven bags to the charity shop. Are you a keeper or a thrower?
    User: Keeper, hopelessly. Sixty pairs of sneakers, most still boxed. Eleven bags is heroic!
    > I collect {sneakers|hats}.
    ! I gave eleven bags to charity.
    Assistant: I'm downsizing to a studio, so I had no choice. You'd never fit.
    User: I definitely wouldn't. I think a small place could be cosy, though, and quick to clean.
    ! I am moving to a studio.
    Assistant: That's the hope. How did the tryout go? You were nervous about your height.
    User: Made the squad! Shortest point guard in the league, and practice is three nights a week.
    > I made a {basketball|volleyball} team.
    Assistant: Yes! I'm six foot one and can't catch, so it's wasted on me.
    User: Life is so unfair. I bet you get asked to reach things in every supermarket.
    ! I am six foot one.
    Assistant: Daily. Will it clash with looking after your grandad in the evenings?
    User: My cousin's taking those nights. I'll still do his dinners and pills the other four.
    > I help care for my {grandad|grandma}.
    Assistant: You're a good one. I've got a wardrobe to take apart now, wish me luck.
    User: Good luck! Put the screws in a bag and tape it on, you'll thank me later.
- kind: chat
  text: |
    Ilse: I defended my dissertation on Monday, so you may call me Doctor. How's everything?
    Mack: Congratulations, Doctor! I probably won't understand the answer, but what was it all about?
    ! I defended my dissertation.
    Ilse: Glaciers. I spent three summers in Greenland. How was deer season for you?
    Mack: Got one with the bow on opening day, so the freezer's full. Greenland must have been something.
    > I hunt deer with a {bow|rifle}.
    ! I spent three summers in Greenland.
    Ilse: It was. I've been vegetarian since I was twelve, but I respect that you eat it.
    Mack: I appreciate that. It can't have been easy finding vegetables up there on the ice.
    ! I am a vegetarian.
    Ilse: Lots of tins. Is the hardware store doing any better this month?
    Mack: A little. Snow shovels are saving us, and I've managed to keep all three of my employees.
    > I run a {hardware|grocery} store.
    > I have three employees.
    Ilse: Good. And did you ever go to the doctor like your wife wanted?
    Mack: Under protest. Blood pressure's high, so it's a pill a day and no more bacon.
    > I take medication for high blood pressure.
    Ilse: I'm glad you went. I'm going to sleep for about a week now.
    Mack: You've earned every hour. I'll try not to bother the Doctor until she's rested.
- kind: chat
  text: |
    Remy: I spent Saturday at my first protest, about the library closing. Did you do anything?
    Suki: Repotted all my bonsai, which took the entire day. Good for you, was there a big crowd?
    > I keep {bonsai|orchids}.
    ! I went to a protest.
    Remy: Three hundred! I take my toddler there every week, so it's personal. Do you use yours?
    Suki: Not as much as I should, I suppose. I do hope they listen, those places matter so much.
    ! I take my toddler to the library.
    Remy: Same. Where have they been flying you this week? You're never in one place.
    Suki: Sydney and back, serving tea to three hundred people. My body has no idea what day it is.
    > I am a flight attendant.
    Remy: I've never been on a plane, would you believe? Thirty-four years old.
    Suki: There's no shame in that. If you ever do, I'd pick a seat over the wing, it's smoother.
    ! I have never flown.
    Remy: Noted. Did you decide about the flat you saw, the one with the balcony?
    Suki: Took it. I'm sharing with my old school friend Mei from the first of the month.
    > I am moving into a flat with my {friend|sister} Mei.
    Remy: The little trees will love the balcony. Send me a picture when you're in.
    Suki: I will, once it's fit to be seen. Keep me posted about the library.
- kind: chat
  text: |
    Assistant: My sister and I are opening a bookshop! We signed the papers yesterday. How are things with you?
    User: What a dream! I hope there'll be a ladder on wheels. When do the doors open?
    ! I am opening a bookshop.
    Assistant: In spring. How did your driving lesson go? Any better with roundabouts?
    User: Stalled twice, but the instructor's put me in for the test on the twentieth.
    > I am learning to drive.
    > My driving test is on the {twentieth|tenth}.
    Assistant: You'll be fine. I failed four times and now I tow a caravan, so there's hope for you.
    User: That's oddly comforting, thank you. Reversing one of those looks like witchcraft to me.
    ! I have a caravan.
    Assistant: It is. What's the hurry, anyway? You always seemed happy on the bus.
    User: The ambulance service won't take me without a licence, and paramedic is all I've ever wanted to be.
    > I want to become a {paramedic|doctor}.
    Assistant: You'd be great. I go wobbly at the sight of blood, so I'll stick to paper cuts.
    User: Those are the worst ones anyway. I'll expect you to keep plasters behind the till.
    ! I can't stand the sight of blood.
    Assistant: Of course. What should I stock for you? Everyone needs some Agatha Christie, I think.
    User: Oh, agreed, I've read every Poirot twice. Put those by the door and I'll never leave.
    > I love Agatha Christie's books.
- kind: chat
  text: |
    Hal: The roof came off my shed in that wind. You get any damage over your way?
    Nell: Just a fence panel, and the goats were through it in minutes. Was anything inside ruined?
    > I keep {goats|ducks}.
    ! My shed lost its roof.
    Hal: My fishing rods got a soaking, which they're used to. Did you round them all up?
    Nell: Eventually, with a bag of apples. I need them, the cheese is half my income.
    > I sell goat's cheese.
    ! I go fishing.
    Hal: I'm on a navy pension, so I don't have to chase mine round a field.
    Nell: That does sound more dignified. I expect you did enough running about to earn it, though.
    ! I have a navy pension.
    Hal: Some. Is your sister still coming to stay, or did she cancel?
    Nell: Arrives Friday, for a fortnight. We're identical, so the village is in for some confusion.
    > I have an identical twin sister.
    > My sister is coming to stay for {two weeks|two days}.
    Hal: Ha! I've got my cataract operation that day, so I'll be seeing double too.
    Nell: Oh, good luck! They say it's very quick these days. Have you got a lift home arranged?
    ! I am having a cataract operation.
    Hal: My neighbour's taking me. I'll write when I can see the keys again.
    Nell: No rush at all. I'll be thinking of you, and leave that shed to somebody else.
- kind: chat
  text: |
    Esme: I dyed my hair blue and my mother hasn't spoken since. What have you been up to?
    Jonah: Ha, she'll come round. I think blue is a great choice, is it navy or more electric?
    ! I dyed my hair blue.
    Esme: Electric. Did you finish the trail? Last I heard you had forty miles left.
    Jonah: Finished Tuesday. The whole Appalachian, five months, and I came home twenty pounds lighter.
    > I hiked the whole {Appalachian|Pacific Crest} Trail.
    Esme: Unbelievable. I get winded on the stairs to my office. What did you crave most?
    Jonah: Pancakes, I dreamed about them nightly. I've had them every morning since I got back.
    > I love {pancakes|waffles}.
    ! I get winded on the stairs.
    Esme: Earned. I've got a waffle iron I use every Sunday, you should consider converting.
    Jonah: I'll hear the case for it, but I promise nothing. Isn't it a pain to clean?
    ! I make waffles every Sunday.
    Esme: Awful. So what now? Is your old job waiting for you?
    Jonah: No, I quit the ad agency to go. I'm in my parents' basement, sending out applications.
    > I am looking for a job.
    > I live with my parents.
    Esme: I work in recruitment, you know. Put the hike on your CV, people love it.
    Jonah: Really? I'd have thought it looked like a gap. That's useful to know, thank you.
    ! I work in recruitment.
- kind: chat
  text: |
    Assistant: I entered my chili in a cook-off and came dead last. Can you say something comforting?
    User: The judges were obviously cowards. I'm sure it was just ahead of its time, what was in it?
    ! I entered a chili cook-off.
    Assistant: Pineapple. Anyway, how's your wife? Did she get back from deployment?
    User: Landed Thursday, after seven months. The dog knocked her flat in the driveway.
    > My wife is back from a {seven|three}-month deployment.
    > We have a dog.
    Assistant: Oh, my heart. My fiance's away two nights and I mope, so I don't know how you did it.
    User: Missing someone is missing someone, I don't think it's a contest. When's he home?
    ! I am engaged.
    Assistant: Tomorrow. Are you two getting away anywhere now she's back?
    User: A cabin at Lake Tahoe next week, same one as our honeymoon. The snowboards are already waxed.
    > I am going to Lake Tahoe next week.
    > I {snowboard|ski}.
    Assistant: Perfect. I tore a ligament skiing once, so you be careful out there.
    User: Ouch, that's a long recovery from what I hear. Does it still bother you in the cold?
    ! I once tore a ligament skiing.
    Assistant: A bit. Can your students spare you for a whole week?
    User: They'll be delighted, a week with no scales to practise. Teaching piano has its flexible side.
    > I teach {piano|guitar}.
- kind: chat
  text: |
    Dora: I've been knitting hats for the premature baby ward, I'm up to thirty. How are you, love?
    Kit: That's such a kind thing to do. I imagine they're tiny, do they take long?
    ! I knit hats for premature babies.
    Dora: An hour each. How's that new medicine suiting you? For the concentrating?
    Kit: Night and day. Getting the ADHD diagnosis at twenty-nine explained so much, I actually finish things now.
    > I was diagnosed with ADHD at {29|19}.
    > My new medication helps.
    Dora: I'm so pleased. I take six tablets a day for my heart, I rattle when I walk.
    Kit: Ha, at least people can hear you coming. I hope they're doing their job and you feel well.
    ! I take tablets for my heart.
    Dora: Well enough. What have you finished, then? Go on and boast.
    Kit: A whole oak bookcase, dovetails and all. It had been in bits in my workshop for two years.
    > I do woodworking.
    > I finished an {oak|pine} bookcase.
    Dora: My late husband was a joiner, and he'd have liked you. He always smelled of sawdust.
    Kit: I'd have been honoured to meet him. Do you still have some of the things he made?
    ! My late husband was a joiner.
    Dora: Every stick of furniture. What will you put on the shelves?
    Kit: Cookbooks, I read them in bed like novels. There must be eighty by now.
    > I enjoy reading cookbooks.
- kind: chat
  text: |
    Zeke: I got stuck in an elevator for two hours with my boss. How's your week, less weird?
    Lina: Much less! I can't think what I'd talk about for that long. Are you promoted or fired?
    ! I got stuck in an elevator.
    Zeke: Neither, but I know all about his boat. Did your team make the playoffs?
    Lina: We did, and I've got the bruises to prove it. Roller derby is not kind to shins.
    > I play {roller derby|ice hockey}.
    Zeke: I bowl on Tuesdays, which is about as much contact as I want. You scare me.
    Lina: Good, that's the idea. I do think bowling is harder than it looks, what's your best score?
    ! I bowl on Tuesdays.
    Zeke: Two ten. What do the toddlers at work make of the bruises?
    Lina: They put stickers on them. Best part of working at a daycare, free medical treatment.
    > I work at a daycare.
    Zeke: Cute. I'm flying to Puerto Rico next month, didn't you say you know it?
    Lina: Born in Ponce, left at ten. Eat mofongo the minute you land, it's the best food on earth.
    > I was born in {Ponce|San Juan}.
    > I love mofongo.
    ! I am flying to Puerto Rico next month.
    Zeke: Writing that down. Anything else I should know before I go?
    Lina: Rent a car and get out of the capital. I'll send you a list when I have a minute.
- kind: chat
  text: |
    Assistant: I've been teaching my dad to use a smartphone, and I need a medal. How's your week?
    User: You deserve two. I bet you've already had several close-up photos of his forehead.
    ! I am teaching my dad to use a smartphone.
    Assistant: Eleven. Did the mice come back, or did the traps work?
    User: Gone, I think. That's what I get for buying a two-hundred-year-old cottage.
    > I own an old {cottage|apartment}.
    Assistant: Mine's a new build with no character at all, so I envy you even the mice.
    User: I'd guess your windows actually shut, though. There's a lot to be said for being warm.
    ! I live in a new build.
    Assistant: True. Are you still ringing those church bells on Sundays?
    User: Sundays and Wednesday practice. They've just made me tower captain, mostly because nobody else would.
    > I am a church bell ringer.
    > I was made tower captain.
    Assistant: Congratulations! I sleep till noon on Sundays, so you're my natural enemy.
    User: I can only apologise on behalf of bells everywhere. Have you considered moving further from a church?
    ! I sleep until noon on Sundays.
    Assistant: Ha. Doing anything tonight? I've got a curry coming and nothing else planned.
    User: Marking up proofs, the publisher wants this atlas edited by Monday. Enjoy the curry!
    > I am editing {an atlas|a novel} for a publisher.
- kind: chat
  text: |
    Faye: I've just come back from a silent retreat, so prepare for me to talk a lot. You well?
    Omar: Very well, and all ears. I don't know if I'd last a morning. How many days was it?
    ! I went on a silent retreat.
    Faye: Seven. Did your brother's visit go all right? You were dreading it a bit.
    Omar: Better than expected. We played backgammon every night like when we were boys, and avoided politics.
    > My {brother|cousin} visited me.
    > I play backgammon.
    Faye: Wise. I've got four sisters and we can't avoid anything. Do you see him often?
    Omar: Once a year, he's still in Cairo. Four sisters must make for a lively group chat.
    > My brother lives in {Cairo|Amman}.
    ! I have four sisters.
    Faye: Nonstop. How's the bridge coming along, is it still behind schedule?
    Omar: Two months behind, but my calculations are holding, and so is the bridge. Opens in autumn.
    > I am an engineer working on a bridge.
    Faye: I just sell perfume, so nothing collapses if I get it wrong. You must feel the pressure.
    Omar: I wouldn't say just. A bad perfume in a small office can do real damage.
    ! I sell perfume.
    Faye: Ha! Tell me what scents you like and I'll find you something.
    Omar: Wasted on me, I lost my sense of smell years ago. Thanks for the thought, though.
    > I have no sense of {smell|taste}.
- kind: chat
  text: |
    Bram: I cycled to Paris for charity last weekend! Can't sit down. What did you get up to?
    Cora: That's amazing, and I'm wincing for you. Is it too late for people to sponsor you?
    ! I cycled to Paris.
    Bram: Never. How's the campaign against the slugs going in your garden?
    Cora: Lost. They ate every dahlia, and those are my favourites. I may have shouted at one.
    > My favourite flowers are {dahlias|tulips}.
    Bram: I've only got a window box of basil, so I can't advise you. Did you try beer traps?
    Cora: Not yet, it feels like rewarding them. Basil likes lots of sun, so I hope it faces south.
    ! I grow basil in a window box.
    Bram: It does. Is your lad any happier at school now?
    Cora: Much, since he got a proper aide. Finn's autistic and the noise was just too much for him.
    > My son Finn is autistic.
    Bram: That's good news. My partner's a teaching assistant, so I hear what a difference it makes.
    Cora: Please pass on my thanks, then. I don't think they get paid nearly enough for it.
    ! My partner is a teaching assistant.
    Bram: I will. Does it free you up a bit during the day?
    Cora: Enough to go back to the optician's three days a week. It's nice wearing real shoes again.
    > I work {three|five} days a week at an optician's.
- kind: chat
  text: |
    Assistant: I found a stray kitten under my porch, and you can guess who lives here now. What's new?
    User: Ha, you never stood a chance. I'd get a vet to check for a chip, just in case.
    ! I took in a stray kitten.
    Assistant: Booked for Monday. Did you go to that concert you had tickets for?
    User: I did, and lost my voice. Fourth time seeing Springsteen and he gets better with age.
    > I am a {Springsteen|Dylan} fan.
    Assistant: I can't do crowds, they make me panicky. Were you right down at the front?
    User: Close enough to see him sweat. Crowds are no joke, I can see why you'd stay clear.
    ! Crowds make me panicky.
    Assistant: Yeah. Wasn't losing your voice a problem at work the next day?
    User: A disaster, you can't run an auction in a whisper. My assistant had to take the gavel.
    > I am an auctioneer.
    Assistant: Oh, I inherited an old clock from my aunt. Do you think it's worth anything?
    User: Hard to say without seeing it. Look for a name on the dial, and whatever you do, don't polish it.
    ! I inherited a clock.
    Assistant: Too late, oops. Do you end up buying lots of things yourself?
    User: Only old maps, they cover the whole staircase. My girlfriend has banned any more.
    > I collect old {maps|clocks}.
    > I have a girlfriend.
- kind: chat
  text: |
    Stan: I've joined a gym at seventy-one, what do you make of that? How's college?
    Pilar: I think it's fantastic! College is good, I just switched my major from business to marine biology.
    > I switched my major to {marine biology|business}.
    ! I joined a gym.
    Stan: Good for you. I sold carpets for forty years and never loved it. What did your folks say?
    Pilar: Mom's worried about money, but she came around. I'm the first in the family to go, so there's pressure.
    > I am the first in my family to go to college.
    ! I sold carpets for forty years.
    Stan: She'll be proud. I keep a koi pond, so you can practise on my fish.
    Pilar: Ha, I'm not sure they'd count as marine. I've heard they can outlive their owners, though!
    ! I have a koi pond.
    Stan: They're planning on it. Got anything lined up for the summer?
    Pilar: An internship tagging sea turtles in Florida! Unpaid, so I'm tutoring math to save up.
    > I have a summer internship with sea turtles in {Florida|Hawaii}.
    > I tutor math.
    Stan: I spend every winter in Tampa, you know. Watch out for the mosquitoes.
    Pilar: I'll pack a gallon of spray. You'll have to tell me where the good cheap food is.
    ! I spend winters in Tampa.
    Stan: I know every early bird special. Now I'm off to lift something very small.
    Pilar: Everybody starts small. Go easy, and I want to hear how sore you are tomorrow.
- kind: chat
  text: |
    Uma: My laptop died with all my wedding plans on it. Please tell me you back things up?
    Finn: Oh no, that's sickening. A repair shop can often rescue the drive, so I wouldn't give up yet.
    ! My laptop died.
    Uma: I'll try. We've got two hundred guests coming in June. How's the lighthouse job?
    Finn: Still giving four tours a day, a hundred and twelve steps each. My calves are magnificent.
    > I give tours of a {lighthouse|castle}.
    ! I am getting married in June.
    Uma: I bet. Doesn't it get quiet on the island once the visitors leave?
    Finn: That's the part I like. Ninety residents, one pub, and me with my accordion on Fridays.
    > I live on a small island.
    > I play the {accordion|fiddle}.
    Uma: I've lived in Mumbai and New York, so silence makes me nervous. You'd hate my street.
    Finn: I'd probably stand there gawping. It must be nice to get a pizza at three in the morning.
    ! I have lived in New York.
    Uma: It is. Did the ferry bring your new glasses, finally?
    Finn: It did, along with my ballot and a puppy. A collie, Moss, currently eating my sleeve.
    > I have a new collie puppy named {Moss|Fern}.
    Uma: You buried the headline! I demand pictures as soon as I have a working computer.
    Finn: You'll get more than you want. Go and find that repair shop first, though.
- kind: chat
  text: |
    Assistant: I'm on day five of a kitchen with no sink, thanks to my plumber. How are you doing?
    User: Better than that! I suppose you're washing dishes in the bath? You have my deepest sympathy.
    ! My kitchen has no sink.
    Assistant: In the bath, yes. Did your chess tournament go the way you hoped?
    User: Four wins out of five, and my rating's finally over 1800. Lost to a nine-year-old, naturally.
    > I play competitive {chess|poker}.
    > My rating is over 1800.
    Assistant: They're ruthless. My son's nine and he beats me at everything. Do you have kids?
    User: None, and that's by choice. Being the fun uncle suits me perfectly, I hand them back at six.
    > I have chosen not to have children.
    > I am an uncle.
    ! My son is nine.
    Assistant: Smart. I'm taking mine to Disneyland at Easter, and you can pray for my wallet.
    User: I'll light a candle for it. He's the perfect age, though, I bet he'll remember it forever.
    ! I am going to Disneyland at Easter.
    Assistant: He'd better. Are you still on nights, or did they move you?
    User: Still nights. Guarding an empty office block gives me plenty of time for studying openings.
    > I work {nights|days} as a security guard.
    Assistant: That explains the rating. Oh, that's the doorbell, it might be my plumber!
    User: Run! And I wouldn't let him leave until water is coming out of something.
- kind: chat
  text: |
    Lena: I've been learning Korean on an app, ninety days straight. Are you keeping up with anything?
    Doug: Ninety days is real commitment. I hear the alphabet is surprisingly logical, is that true?
    ! I am learning Korean.
    Lena: It is! How did the big clear-out go? Did you find the garage floor?
    Doug: Found it, and my old unicycle. Turns out I can still ride it, circus school wasn't wasted.
    > I can ride a unicycle.
    > I went to {circus|drama} school.
    Lena: You never told me that! The wildest thing I ever did was a law degree.
    Doug: That sounds far more dangerous to me. Did you ever use it, or escape in time?
    ! I have a law degree.
    Lena: Escaped, I run a tea shop. What do you do these days, if not the circus?
    Doug: Inspect restaurant kitchens for the county. So I promise never to visit you without warning.
    > I inspect restaurant kitchens.
    ! I run a tea shop.
    Lena: My kitchen is spotless! Has it put you off eating out?
    Doug: Buffets, for life. Give me a plain cheeseburger cooked where I can see it and I'm happy.
    > I avoid buffets.
    > I like {cheeseburgers|hot dogs}.
    Lena: I don't want to know why. I'd better go, my scones are nearly done.
    Doug: Best that you don't ask. Go and rescue them, and don't break that streak.
- kind: chat
  text: |
    Assistant: My daughter got into medical school! I've told everyone, and now I'm telling you. How are things?
    User: Tell me twice if you like, that's wonderful. I can only imagine how proud you must be.
    ! My daughter got into medical school.
    Assistant: Bursting. Did you get your boat in the water for the weekend?
    User: Sailed her right across the bay on Sunday. My husband went green and lay on the floor.
    > I have a {sailboat|motorboat}.
    > My husband gets seasick.
    Assistant: Poor man. I live in Kansas, so you're describing another planet to me.
    User: You've got those enormous skies, though. I'd think a storm rolling in is quite a sight.
    ! I live in Kansas.
    Assistant: It is, from the cellar. How's retirement, has the novelty worn off?
    User: Not a bit. After thirty years as a pilot, never setting an alarm still feels like stealing.
    > I am a retired {pilot|teacher}.
    Assistant: I've got eight years left at the bank, and I'm counting. Do you get bored?
    User: No time, I'm taking watercolour classes twice a week. Eight years will fly, you'll see.
    > I take watercolour classes.
    ! I work at a bank.
    Assistant: I hope so. With those tuition bills it may be eighteen.
    User: Ha, think of it as paying up front for free medical advice. Congratulate her for me.
- kind: chat
  text: |
    Iris: I sold my house at last, after a year on the market! What's happening with you?
    Kwame: What a relief that must be. I bet you're glad to stop tidying up for strangers.
    ! I sold my house.
    Iris: So glad. Did the sermon go well? You were rewriting it at midnight.
    Kwame: Only two people slept, a record for my congregation. Where are you off to next?
    > I am a preacher.
    Iris: A narrowboat, if you can believe it. Could you live in something seven feet wide?
    Kwame: I honestly don't know, I've never thought about it. It sounds peaceful, apart from the locks.
    ! I am moving onto a narrowboat.
    Iris: We'll see. How's Abena? Is her leg out of the brace?
    Kwame: Out and back at gymnastics already. Eleven-year-olds heal like lizards, and her poor father just worries.
    > My daughter Abena is {eleven|seven}.
    > Abena does gymnastics.
    Iris: I have osteoporosis, so I'm jealous of her bones. Tell her to drink her milk.
    Kwame: I'll pass it on. And please be careful on wet decks, I'd get some good rails put in.
    ! I have osteoporosis.
    Iris: I shall. Got anything planned for your day off this week?
    Kwame: Table tennis, like every Monday, then groundnut soup. Nothing on earth beats groundnut soup.
    > I play table tennis on {Mondays|Sundays}.
    > I love groundnut soup.
- kind: chat
  text: |
    Troy: I shaved off my beard and my own dog barked at me. How's your week?
    Mabel: Oh, the poor creature! I suppose you'll have to show him some identification. Why did you do it?
    ! I shaved off my beard.
    Troy: I'm starting at the police academy Monday. How was the craft fair for you?
    Mabel: Sold every pair of silver earrings I'd made. And the academy, goodness, good luck!
    > I make {silver|gold} earrings.
    ! I am starting at the police academy.
    Troy: Thanks. I have to pass a run and I've got flat feet. You know any tricks?
    Mabel: I'd go to a proper running shop and get fitted. Good insoles can make a big difference.
    ! I have flat feet.
    Troy: Will do. What will you spend all those earring profits on?
    Mabel: Peru, in October. I've wanted to see Machu Picchu since I was a girl, and I'm going alone.
    > I am going to {Peru|Chile} alone in October.
    Troy: Awesome. Who's going to look after all your birds while you're gone?
    Mabel: My lodger, he's very fond of the canaries. I suspect they prefer him, frankly.
    > I have a lodger.
    > I keep canaries.
    Troy: Traitors. Okay, I have to go iron about nine shirts now.
    Mabel: Collars first, and do them slightly damp. I'll be wanting to hear all about Monday.
- kind: chat
  text: |
    Assistant: I've been getting up at dawn to photograph foxes. You'd love the cubs. What about you?
    User: I'm sure I would, they look like little loaves. How close do they let you get?
    ! I photograph foxes.
    Assistant: Ten metres or so. How are the braces? Still living on soup?
    User: Back on solids, thank goodness. Braces at thirty-five, and no popcorn for two years, which hurts most.
    > I have braces.
    > I am {35|25}.
    > I love popcorn.
    Assistant: I had them as a teen and lost my retainer. Don't you make my mistake.
    User: I'll guard it with my life when the time comes. Did they all shift back on you?
    ! I lost my retainer.
    Assistant: Every one. Isn't it torture, the popcorn thing, given where you work?
    User: Pure cruelty. Managing a cinema and smelling it nine hours a day.
    > I manage a {cinema|cafe}.
    Assistant: I haven't been to a film since my baby was born. What should I see?
    User: Anything with comfortable seats, so you can nap. Lots of places do parent and baby mornings, you know.
    ! I have a baby.
    Assistant: Ooh. Honestly I like the old black and white ones best anyway.
    User: Same here, nobody has topped Hitchcock as far as I'm concerned. We'll swap lists sometime.
    > I like old films, especially Hitchcock's.
- kind: chat
  text: |
    Paloma: I quit my job on Friday to go freelance, and I feel sick. Was that stupid?
    Ivan: I don't think so at all. Feeling sick probably just means you understand what you've done.
    ! I quit my job to go freelance.
    Paloma: Comforting! How's the building? Did the tenants stop fighting over the bins?
    Ivan: Never. Twelve flats and I'm the caretaker, judge and jury. At least mine comes rent free.
    > I am the caretaker of a block of flats.
    > I live rent free.
    Paloma: Lucky. My rent just went up by two hundred, can you believe the timing?
    Ivan: That's dreadful. I'd ask if they'll meet you halfway, landlords hate finding new people.
    ! My rent went up.
    Paloma: I'll try. Are you still racing your pigeons up on the roof?
    Ivan: Twenty-two birds now, and one came second from Calais. My father did the same back in Bulgaria.
    > I race {pigeons|greyhounds}.
    > My father raced pigeons in Bulgaria.
    Paloma: Sweet. Mine taught me guitar, and I still play flamenco most nights. You like it?
    Ivan: I don't know enough to say, but I'd gladly listen if you recorded something one day.
    ! I play flamenco guitar.
    Paloma: Maybe I will. Any plans for the weekend, besides the bins?
    Ivan: Turning sixty on Saturday, quietly I hope. Go and find your first client.
    > I turn {60|50} on Saturday.
- kind: chat
  text: |
    Chet: I hit a hole in one on Sunday and nobody saw it. You believe me, don't you?
    Rina: Of course I do. That's about the cruellest kind of good luck I ever heard of.
    ! I hit a hole in one.
    Chet: Thank you. How's the new commute now that they moved your office?
    Rina: Ninety minutes each way on two trains. I've read six thrillers this month, so there's that.
    > My commute is {ninety|twenty} minutes each way.
    > I read thrillers.
    Chet: Oof. I walk across the street to my barbershop, so I won't complain to you.
    Rina: Please don't! I bet you hear all the town's secrets in that chair.
    ! I work at a barbershop.
    Chet: All of them. Would you move closer, or are you stuck where you are?
    Rina: Staying put until Maya finishes high school. It's only ever been the two of us, and she's settled.
    > I am a single parent.
    > My daughter Maya is in {high school|college}.
    Chet: Makes sense. My stepdaughter just turned sixteen and thinks I'm a fossil. Any advice?
    Rina: Offer rides and don't ask questions. I think they talk more when nobody's looking at them.
    ! I have a stepdaughter.
    Chet: Smart. I'll bribe her with a milkshake too, chocolate never fails.
    Rina: It would certainly work on me, I'm a total chocoholic. Let me know if she cracks.
    > I love chocolate.
- kind: chat
  text: |
    Assistant: I've started fostering teenagers, our first one arrived Monday. How have you been?
    User: Wow, that's a huge thing to take on. I really admire it. How's the first week been?
    ! I foster teenagers.
    Assistant: Quiet, lots of toast. Did you get your bike back after it was stolen?
    User: No sign of it, so I'm doing deliveries on a borrowed one. No wheels, no wages.
    > My bike was stolen.
    > I work as a bike courier.
    Assistant: That's rotten. I've got three in my garage gathering dust, if only you lived closer.
    User: That's a kind thought anyway. Maybe your new arrival would like to fix one up?
    ! I have three bikes in my garage.
    Assistant: Good idea! Are you still saving for that course you mentioned?
    User: Halfway there. If all goes well I'll be studying sound engineering by next autumn.
    > I am saving to study {sound|civil} engineering.
    Assistant: Great. I have tinnitus from too many gigs, so you look after your ears.
    User: I've heard that can be maddening. Is it worse at night, when everything's quiet?
    ! I have tinnitus.
    Assistant: Much. What are you listening to lately? I need to seem cool at home.
    User: Reggae, same as ever, it's what Mum played in the kitchen. I doubt it'll impress a teenager.
    > I like {reggae|techno}.
- kind: chat
  text: |
    Vera: I've had my first cochlear implant switched on, and everyone sounds like a duck. How are you?
    Luca: What a week for you! I've read that the brain adjusts over a few months. Is it exhausting?
    ! I have a cochlear implant.
    Vera: Very. Did you get the olives in before the weather turned?
    Luca: Just. Two hundred trees, with only my cousins to help, and the oil is beautiful this year.
    > I grow {olives|grapes}.
    Vera: I cook everything in butter, being Danish. Would you be offended at my table?
    Luca: I'd be polite and suffer in silence. I suppose those pastries wouldn't work any other way.
    ! I am Danish.
    Vera: They would not. And has your English exam come round yet?
    Luca: Next Tuesday. These chats are my best practice, though the listening part still frightens me.
    > I have an English exam next {Tuesday|month}.
    Vera: We can struggle with listening together. I taught English for years, so ask me anything.
    Luca: Then explain why tough and though don't rhyme. I think somebody did it on purpose.
    ! I taught English.
    Vera: No defence. What do you need the certificate for, anyway?
    Luca: My fiancee's in Edinburgh, and I'm joining her after the wedding. The trees go to my cousins.
    > I am engaged.
    > I plan to move to Edinburgh.
- kind: chat
  text: |
    Jo: I've been on a first aid course all weekend, so feel free to choke. What's new?
    Barry: I'll bear it in mind! I think everyone ought to do one. Did you have to kiss the dummy?
    ! I took a first aid course.
    Jo: Repeatedly. How did the leeks do at the village show?
    Barry: First prize, third year running. Old Trevor wouldn't even shake my hand.
    > My {leeks|onions} won first prize at the village show.
    Jo: Scandal! I'm a Scout leader and even my lot have better manners than that.
    Barry: You should send them round to teach him. I don't know how you keep thirty of them alive in a field.
    ! I am a Scout leader.
    Jo: Hence the course. Is the gout still giving you trouble?
    Barry: Flared up Monday, so I'm off the ale again. Breaks my heart, with the pub so close.
    > I have {gout|sciatica}.
    > I have stopped drinking ale for now.
    Jo: Poor you. I only ever drink gin, is that allowed? You could defect.
    Barry: I doubt the doctor would see it that way, but I appreciate the creative thinking.
    ! I drink gin.
    Jo: Worth a try. Can you still get up into the cab with that foot?
    Barry: Slowly. Thirty years driving trains and I've never missed a shift, I'm not starting now.
    > I am a train driver.
- kind: chat
  text: |
    Assistant: I've been writing a children's book about a grumpy owl. Would you read it sometime?
    User: I'd be delighted to, send it along whenever it's ready. What's he so grumpy about?
    ! I am writing a children's book.
    Assistant: Mornings. How was your trip home? Was it strange being back?
    User: Lovely, Nairobi's changed so much since I left. Mum fed me chapati until I couldn't move.
    > I am from {Nairobi|Kampala}.
    > I recently visited my mum.
    Assistant: Mine lives two streets away and still posts me letters. You'd think I'd emigrated.
    User: That's adorable. I hope you keep them all, they'll be treasure one day.
    ! My mum lives two streets away.
    Assistant: I do. Did you come back to a mountain of work?
    User: Forty patients on the first day, everybody's spaniel had swallowed something. I need another holiday.
    > I am a {vet|dentist}.
    Assistant: Ha! I keep ferrets, and they swallow everything too. Are they your worst customers?
    User: They've got a reputation, let's say. I'd hide anything made of rubber if I were you.
    ! I keep ferrets.
    Assistant: Done long ago. What's your plan for recovering this weekend?
    User: Squash on Saturday, as always, then absolutely nothing. Give my regards to the owl.
    > I play squash on Saturdays.
- kind: chat
  text: |
    Milo: I've got my first grey hair, at twenty-six. Can you say a few words at the funeral?
    Agnes: It lived briefly and frightened a young man. Really, I think you'll look very distinguished.
    ! I am 26.
    Milo: Beautiful. How's the choir tour shaping up? Prague, wasn't it?
    Agnes: Prague in May, and they've given me the alto solo. I've been practising in the car.
    > I sing {alto|soprano} in a choir.
    > I am going to Prague in May.
    Milo: I went there on a stag do and remember nothing, so don't ask me for tips.
    Agnes: I wasn't going to, dear. I'm told there's a bridge, in case you're curious.
    ! I went to Prague on a stag do.
    Milo: Rings a bell. Did the council ever sort out your parking thing?
    Agnes: No need now, I sold the car yesterday. My night vision's got too poor, so it's buses from Monday.
    > I sold my car.
    > My night vision is poor.
    Milo: That's a big change. I ride a scooter to my shifts at the aquarium, want a lift?
    Agnes: What a sight we'd make. I do hope you wear a proper helmet on that thing.
    ! I work at an aquarium.
    Milo: Always. Do you have someone who can help with the big shop?
    Agnes: My niece Clare comes every Saturday, bless her. She's all the family I have.
    > My {niece|daughter} Clare visits every Saturday.
- kind: chat
  text: |
    Sade: I ran a workshop for two hundred people today and my mic died. How was your day?
    Henrik: Calmer than that! I'd have wanted the floor to open. Did you just shout the rest?
    ! I ran a workshop today.
    Sade: For an hour. Is the sauna finished? You were putting the door on.
    Henrik: Finished and fired up. Built every plank myself, right by the lake at our summer cabin.
    > I built a {sauna|boat}.
    > We have a summer cabin by a lake.
    Sade: Dreamy. I share a flat with four people, so you can guess my bathroom situation.
    Henrik: I'm picturing a timetable and some tense notes. Do you at least get on with them?
    ! I have four flatmates.
    Sade: Three of them. How's paternity leave? Are you going spare yet?
    Henrik: Loving it. Little Aino's just started crawling, and I don't miss the paper mill one bit.
    > I am on paternity leave.
    > I work at a {paper|steel} mill.
    Sade: Aww. I'm godmother to two, and I buy them drums. Shall I send you one?
    Henrik: Please don't, I'm begging you. Their parents must have done something terrible to you.
    ! I have two godchildren.
    Sade: They know what they did. I'm off for a liquorice tea, my favourite.
    Henrik: Liquorice is mine too, the saltier the better. Rest that voice tonight.
    > I love salty liquorice.
- kind: chat
  text: |
    Assistant: I got my motorcycle licence on Tuesday, at fifty-five! Do you think it's a midlife crisis?
    User: If it is, it's a good one. I'd just spend as much on the jacket as you can bear.
    ! I got my motorcycle licence.
    Assistant: Will do. How's the wedding planning? Have you settled the venue war?
    User: My aunt's orchard, in September. Priya gets her band and I get my taco truck.
    > I am marrying Priya in {September|April}.
    > The wedding will be in my aunt's orchard.
    Assistant: Good trade. I've been married three times, so I'm an expert if you need one.
    User: Ha, that's a lot of cake. What's the one thing you'd tell somebody not to bother with?
    ! I have been married three times.
    Assistant: Favours. Are you doing a first dance, or hiding from it?
    User: Taking secret lessons on my lunch break, since I've got two left feet. She has no idea.
    > I am secretly taking {dance|singing} lessons.
    Assistant: Sweet! I can't keep secrets, I blush. How do you explain where you've been?
    User: Reporters are always out chasing something, so nobody at the paper asks. Blushing sounds inconvenient!
    > I am a newspaper reporter.
    ! I can't keep secrets.
    Assistant: It's ruined every surprise party. Anyway, I'm off to look at helmets.
    User: Get a bright one, drivers are half asleep. I want to see the bike when you pick it.
- kind: chat
  text: |
    Greg: My twins started school this week and I cried in the car. How are you doing?
    Anya: Oh, bless you. I bet they didn't even look back, did they? That's a good sign, really.
    ! My twins started school.
    Greg: Not once. Did you get the part? I've been checking all week.
    Anya: Lady Macbeth! It's only amateur, but I've been muttering about blood on the tram ever since.
    > I am playing {Lady Macbeth|Juliet} in an amateur production.
    Greg: Brilliant. I've got a terrible memory, I forget my own PIN. How will you learn it all?
    Anya: Recording it and listening back is meant to work. Maybe you should set your PIN to music.
    ! I have a terrible memory.
    Greg: Ha. Will rehearsals fit around your work all right?
    Anya: Easily, the last funeral's always done by four. Undertaking is more sociable hours than people think.
    > I work as an undertaker.
    Greg: I'd forgotten that's what you do. I'm in pest control, so we both kill dinner party chat.
    Anya: Oh, I'd think people have endless questions for you. Everybody has a wasp story.
    ! I work in pest control.
    Greg: They do. Is your family coming to see the show?
    Anya: Dad's flying over from Riga, though he doesn't speak a word of English. He'll clap anyway.
    > My dad is coming from {Riga|Warsaw} to see my play.
    > My dad doesn't speak English.
- kind: chat
  text: |
    Tova: I've been making my own soap and now everything I own smells of lavender. How's life?
    Reggie: There are worse things to smell of. Isn't there some scary chemical involved, though?
    ! I make soap.
    Tova: Lye, I wear goggles. How did the weigh-in go on Thursday?
    Reggie: Down thirty pounds since January! Boxing three times a week is doing it, that and no soda.
    > I have lost {thirty|ten} pounds since January.
    > I box three times a week.
    Tova: Amazing! I do Pilates, but mostly for the lying down. You must feel great.
    Reggie: People say that's much harder than it looks, so I won't let you talk it down.
    ! I do Pilates.
    Tova: Kind of you. Did your mom notice when you visited?
    Reggie: She said I looked sick and made gumbo. That's New Orleans for you, I miss home already.
    > I am from {New Orleans|Atlanta}.
    Tova: Mine does the same with chicken soup. I keep kosher, so I've never had gumbo, what's it like?
    Reggie: Dark, smoky, sort of a stew. I bet a chicken one could be made to work for you.
    ! I keep kosher.
    Tova: I'll look it up. Are you back on the school bus tomorrow?
    Reggie: Six sharp, with fifty kids screaming behind me while I drive. Wish me luck.
    > I drive a school bus.
- kind: chat
  text: |
    Assistant: I spent the weekend at a Renaissance fair dressed as a monk. What did you do?
    User: Nothing half so interesting. I need to know whether you committed to the haircut.
    ! I went to a Renaissance fair.
    Assistant: A wig. Did you hear from the landlord about keeping the snake?
    User: He said yes, so Noodle stays! Four feet of corn snake and he's scared of his own dinner.
    > I have a {corn snake|python} named Noodle.
    Assistant: Good. I'm a landlord myself, and I'd take a snake over a drummer. Is he noisy?
    User: Silent as a sock. I imagine you've seen some things, what's the worst a tenant has left behind?
    ! I am a landlord.
    Assistant: A hot tub, indoors. How's the apprenticeship, are they letting you near real skin?
    User: Did my first tattoo on a paying customer Friday! A tiny swallow, and my hand didn't shake.
    > I am an apprentice {tattoo artist|barber}.
    Assistant: Bravo. I have an ex's name on my shoulder, could you fix that?
    User: Most names can be covered with something darker. I'd find someone who specialises and look at healed photos.
    ! I have my ex's name tattooed on me.
    Assistant: I will. Are you still stacking shelves to pay the bills?
    User: Weekends only now, and hopefully not past summer. Go in peace, brother.
    > I stack shelves on weekends.
- kind: chat
  text: |
    Bianca: I missed my flight to Rome and slept in the airport. Have you ever done that?
    Seth: Never, I turn up four hours early for everything. That sounds grim, did you get there eventually?
    > I always arrive early.
    ! I missed my flight to Rome.
    Bianca: Next morning. I was visiting my nonna, she's ninety-eight. How's your family?
    Seth: Ninety-eight, what a marvel. I hope she told you off for being late and then fed you.
    ! My grandmother is 98.
    Bianca: Both. You dodged my question, though, how's your brother doing?
    Seth: Recovering well, and so am I. Giving him a kidney was easier than sharing a bedroom ever was.
    > I donated a {kidney|lung} to my brother.
    Bianca: You're a hero. I won't even lend my sister a jacket. Are you back at work?
    Seth: Next week, light duties. No climbing trees with a chainsaw until spring, so I'll be doing quotes.
    > I work as a tree surgeon.
    > I go back to work next {week|year}.
    Bianca: I've got a huge oak leaning over my conservatory, should I be worried?
    Seth: If the lean is new, yes. I'd get someone local to look before the winter winds.
    ! An oak leans over my conservatory.
    Bianca: I'll call tomorrow. What's kept you sane on the sofa?
    Seth: Lego, shamefully. Just finished the big Titanic and I've already ordered another set.
    > I enjoy building Lego.
- kind: chat
  text: |
    Alf: I've been made redundant from the brewery, but with a decent payout. How's yourself?
    Chloe: Oh, I'm sorry, or congratulations? I can't tell which you'd prefer. How are you feeling about it?
    ! I was made redundant.
    Alf: Bit of both. How were your A-level results? You were terrified.
    Chloe: Two As and a B, so I'm off to Bristol for physics! Mum screamed in the street.
    > I am going to study {physics|law} at Bristol.
    Alf: Well done, you! I left school at fifteen, so that's all magic to me.
    Chloe: You know how to make beer, which is basically chemistry. I think that counts for plenty.
    ! I left school at fifteen.
    Alf: Cheers. What'll you do with the rest of your summer?
    Chloe: Lifeguarding at the lido, six days a week. Mostly I tell small boys to stop running.
    > I am working as a {lifeguard|waitress} this summer.
    Alf: I was one of those boys. I'm thinking of getting my old stamp albums valued, you reckon it's worth it?
    Chloe: I've no idea, but I can't see the harm. Maybe ask two dealers so nobody cheats you.
    ! I have stamp albums.
    Alf: Sharp girl. Can you cook, or will it be toast for three years?
    Chloe: I do a decent veggie lasagne, and that's the entire list. Toast will fill the gaps.
    > I can make a veggie lasagne.
- kind: chat
  text: |
    Assistant: I've had a wasps' nest in my attic all week and I'm sleeping downstairs. You all right?
    User: Fine, thanks, but yikes. Please tell me you're getting a professional and not a broom.
    ! I have a wasps' nest in my attic.
    Assistant: He comes Friday. Did your sister have the baby yet?
    User: Tuesday night, a girl called Ivy. I've already held her and I'm completely smitten.
    > My sister had a baby {girl|boy} called Ivy.
    Assistant: Congratulations! I've got seven nieces and nephews, you'll be broke by Christmas.
    User: Seven! I don't know how you keep track of the birthdays. Is there a spreadsheet?
    ! I have seven nieces and nephews.
    Assistant: There is. Did you get time off from the vineyard to visit?
    User: One day, we're mid-harvest. My hands will be purple until November, as every year.
    > I work at a {vineyard|brewery}.
    Assistant: Red wine gives me headaches, so I stick to cider. Do you get sick of it?
    User: Funnily enough I don't drink at all, I just like the outdoors. Headaches from red are really common.
    > I don't drink alcohol.
    > I like being outdoors.
    ! Red wine gives me headaches.
    Assistant: Ha, the perfect employee. I can hear buzzing, so I'm leaving this room.
    User: Retreat with dignity. I'll expect a full battle report from you on Friday.
- kind: chat
  text: |
    Nuala: I've started a degree in history, part time, at sixty! What's your news?
    Ken: That's inspiring. I'd guess you'll be the only one who does the reading. Which period?
    ! I started a history degree.
    Nuala: The Tudors first. Did you get your eyes tested like you promised?
    Ken: Yes, and it's early glaucoma, so drops every night. Good thing you nagged me.
    > I have early {glaucoma|cataracts}.
    > I use eye drops every night.
    Nuala: I'm glad it's caught. I was a nurse for thirty years, nagging's all I know.
    Ken: And you do it beautifully. I expect there are hundreds of people walking around because of it.
    ! I was a nurse.
    Nuala: Flatterer. Will it stop you fixing your watches?
    Ken: Not for years, they say. I've a 1950s Omega in pieces on the bench right now.
    > I repair watches.
    Nuala: I've never worn one, I go by my stomach. How's the Sunday walking group?
    Ken: Left it, too much talking. I go up the hills with just the terrier now.
    > I left my walking group.
    > I have a {terrier|labrador}.
    ! I never wear a watch.
    Nuala: Wise man. I've an essay due, so I'm off to behead some queens.
    Ken: Give them my condolences. I'd be happy to read it over if you want a layman's view.
- kind: chat
  text: |
    Raj: I've been doing a no-spend month, and you wouldn't believe how much rice I've eaten. You?
    Tilly: I admire the discipline. What's been the hardest thing to walk past so far?
    ! I am doing a no-spend month.
    Raj: Coffee. Did you move into the new place all right?
    Tilly: All in! It's above a launderette in Brighton, so it's always warm and smells of towels.
    > I live above a launderette in {Brighton|Bristol}.
    Raj: Nice. I'm still with my parents while I save for a deposit. Is it lonely?
    Tilly: I think saving like that is really sensible. You'll be laughing when the rest of the world's still renting.
    ! I am saving for a deposit.
    Raj: Hopefully. Is there room for your harp, or is it in the bath?
    Tilly: It has the bedroom, I have the sofa bed. It earns more than I do, with all the hotel gigs.
    > I play the {harp|flute} at hotels.
    > I sleep on a sofa bed.
    Raj: Ha. I did tabla as a kid and hated every lesson. Did your parents force you?
    Tilly: No, I begged them at six after seeing a cartoon. It's a shame when lessons spoil it.
    > I have wanted to play the harp since I was six.
    ! I had tabla lessons.
    Raj: True. Anyway, time for dinner. You'll never guess what it is.
    Tilly: Could it possibly be rice? Put an egg on it, you deserve a little luxury.
- kind: chat
  text: |
    Assistant: I went skydiving on Saturday for my birthday! Would you ever do it?
    User: Happy birthday! Maybe, if someone pushed me, I really couldn't say. What was the fall like?
    ! I went skydiving.
    Assistant: Loud. How's the shop? Did the Valentine's rush finish you off?
    User: Nine hundred roses in two days, and my thumbs are in ribbons. Best takings since I opened.
    > I own a {flower|cake} shop.
    Assistant: I get awful hay fever, so I'd last a minute in there. Do you?
    User: Never had it, luckily. Orchids and roses are low on pollen, if anyone's ever buying for you.
    > I don't get hay fever.
    ! I get hay fever.
    Assistant: Good to know. Did anyone get you anything, or is that pointless?
    User: Sam knows better than flowers after twelve years. I got hockey tickets, right behind the Bruins' bench. Heaven.
    > I have been with Sam for {twelve|two} years.
    > I am a Bruins fan.
    Assistant: Perfect. My husband got me a vacuum cleaner, what do you think that means?
    User: I think it means he's very brave. Was that before or after you jumped out of a plane?
    ! My husband gave me a vacuum cleaner.
    Assistant: Before, so draw your own conclusions. I'd better go and use it.
    User: Make him do it, surely. Send me the video of the jump if there is one.
- kind: chat
  text: |
    Dmitri: I've been sleeping badly, the baby next door has colic. Are you any better rested?
    Gail: Like a log, sorry to say. I feel for you and for those poor parents. Tried a fan?
    ! I have been sleeping badly.
    Dmitri: I will. How was the reunion with your army friends?
    Gail: Wonderful, we all served as medics together and picked up like it was yesterday. Lots of whisky.
    > I served as an army {medic|pilot}.
    Dmitri: I make violins, so my reunions are three quiet men discussing glue. You'd be bored.
    Gail: I doubt it, I'd have a hundred questions. How long does a single one take you?
    ! I make violins.
    Dmitri: Two months. Have you decided about the house, now it's just you?
    Gail: Selling. Four bedrooms is silly since the divorce, and I've found a bungalow near my daughter.
    > I am divorced.
    > I am moving to a bungalow near my {daughter|son}.
    Dmitri: Good plan. I've moved eleven times, so my advice to you is to label everything.
    Gail: Eleven! I'd have stopped unpacking by the fifth. Which place did you like best?
    ! I have moved eleven times.
    Dmitri: Cremona. Will there be room for your kiln at the bungalow?
    Gail: In the garage, I checked that before the bedrooms. I'm not giving up my pots for anyone.
    > I make pottery.
- kind: chat
  text: |
    Poppy: I adopted two guinea pigs and they scream when I open the fridge. How are you?
    Malik: Honestly, I respect their priorities. What have you called them? I hope it's something grand.
    ! I adopted two guinea pigs.
    Poppy: Salt and Vinegar. Did you get through your first week as a manager?
    Malik: Barely. Eight people at the depot now ask me things, and I hate doing rotas already.
    > I manage {eight|eighty} people at a depot.
    > I dislike doing rotas.
    Poppy: I'm just an intern, so I'm on the other end. Be nice to yours, will you?
    Malik: Promise. I hope they're giving you something better to do than fetching the coffee.
    ! I am an intern.
    Poppy: Sometimes I laminate. Are you still doing the Sunday football?
    Malik: Refereeing now, since my ankle gave out. Same mud, but everybody shouts at me.
    > I referee football on {Sundays|Saturdays}.
    > I have a bad ankle.
    Poppy: My dad's a season ticket holder at Leeds, and he's one of the shouters. Sorry.
    Malik: I forgive him. I'm sure he has very constructive things to say about eyesight.
    ! My dad has a Leeds season ticket.
    Poppy: Very. Doing anything nice with the pay rise when it lands?
    Malik: Taking my mum to Mecca next year. She's wanted it all her life.
    > I am taking my mum to Mecca next year.
- kind: chat
  text: |
    Assistant: I've been elected to my building's board, and it's all arguments about doormats. What's up with you?
    User: Power at last! I hope you'll rule wisely. Which side of the doormat question are you on?
    ! I was elected to my building's board.
    Assistant: Neutral. Did your scan results come back? I've been thinking of you.
    User: All clear, two years in remission now. I went straight out and bought a kayak.
    > I have been in remission for {two|five} years.
    > I bought a kayak.
    Assistant: That's the best news! I've got a paddleboard I never use, so you're shaming me.
    User: No shame intended. Maybe leave it by the front door, though I suppose the board would object.
    ! I have a paddleboard.
    Assistant: They would. Where will you take it? Is there water near you?
    User: Lake Michigan's at the end of my street, one good thing about Milwaukee winters ending.
    > I live in {Milwaukee|Detroit}.
    Assistant: I grew up in the desert, so that much water makes me suspicious. Who'll go with you?
    User: My teenager, if I can pry him off his phone. The desert must have been beautiful at night.
    > I have a teenage son.
    ! I grew up in the desert.
    Assistant: It was. I have minutes to type up now, lucky me.
    User: Make them as dramatic as you can. Thanks for asking about the scan, it means a lot.
- kind: chat
  text: |
    Orla: I came off my bike on Monday and chipped a tooth. You should see the other guy, a bollard.
    Vince: Ouch! I'm glad it wasn't worse. Have you managed to get a dentist to look at it?
    ! I chipped a tooth.
    Orla: Tomorrow. How was the magic show? Did the rabbit behave?
    Vince: Twenty six-year-olds, and one spotted the card up my sleeve. Still, three more party bookings out of it.
    > I perform magic at children's parties.
    Orla: Tough crowd. I lecture undergraduates and they never notice anything. Want to swap?
    Vince: I'm tempted, but I suspect I'd be found out even faster. What's your subject again?
    ! I am a lecturer.
    Orla: Statistics. Is the magic paying enough to drop the other job?
    Vince: Not yet, still cleaning windows Monday to Friday. The bucket pays for the top hat.
    > I work as a {window cleaner|roofer}.
    Orla: I haven't cleaned mine in three years, you'd be appalled. What's the secret?
    Vince: Washing-up liquid, a decent squeegee and a cloudy day. Sun dries it too fast and leaves streaks.
    ! I haven't cleaned my windows in years.
    Orla: Noted. Are you off anywhere this summer, or working through?
    Vince: Blackpool with Nan, same guest house as every year. I secretly love it more than she does.
    > I go to {Blackpool|Brighton} with my nan every year.
- kind: chat
  text: |
    Hank: I bought a pizza oven and I've had pizza nine days running. Are you eating better?
    Mei: Probably, but I'm not having as much fun. Are they coming out round yet?
    ! I bought a pizza oven.
    Hank: Roughly Ohio-shaped. How's the residency? Are they letting you sleep?
    Mei: Four hours on a good night. But I love the kids, I definitely picked right with pediatrics.
    > I am a resident in {pediatrics|surgery}.
    > I get little sleep.
    Hank: I drive a snowplow, so I know about bad hours. What keeps you going?
    Mei: Bubble tea, daily, I'm not proud. And thank you for clearing the roads, I doubt anyone says it.
    > I drink bubble tea every day.
    ! I drive a snowplow.
    Hank: They mostly wave fists. My grandson has an earache, should we be worried?
    Mei: I can't tell from here. If there's a fever or it lasts past two days, I'd have him seen.
    ! My grandson has an earache.
    Hank: Thanks, doc. Do you get to see that fella of yours at all?
    Mei: We broke up last week, actually. Long distance was too much, but I'm doing okay.
    > I broke up with my boyfriend last {week|year}.
    Hank: Aw, I'm sorry. I'd mail you a pizza if I could.
    Mei: That's the nicest offer I've heard all day. Eat a slice of Ohio for me.
- kind: chat
  text: |
    Assistant: I finally cleared out my inbox, eleven thousand emails. Have you achieved anything so noble?
    User: Nothing close. I hope you didn't read them all, and just closed your eyes and pressed delete.
    ! I cleared out my inbox.
    Assistant: Exactly that. How's the archery? Hit anything you meant to?
    User: Three golds on Sunday! I've ordered my own bow, since it's clearly not just a phase.
    > I do {archery|fencing}.
    > I ordered my own bow.
    Assistant: Nice. I fenced at university, so between us we could defend a small castle.
    User: A very small one, on a quiet day. Were you any good, or just fond of the outfit?
    ! I fenced at university.
    Assistant: The outfit. Did your mother-in-law go home in the end?
    User: No, she's moving in for good. We get on, luckily, and her dumplings are extraordinary.
    > My mother-in-law is moving in with us.
    > I {get on|argue} with my mother-in-law.
    Assistant: Mine lives in Australia, which suits us both. Where will you put her?
    User: In my study, so I'll be doing my clients' bookkeeping at the kitchen table from now on.
    > I work as a bookkeeper.
    ! My mother-in-law lives in Australia.
    Assistant: Closer to the dumplings, at least. Oh look, four new emails already.
    User: It never ends, does it? I'd pretend you haven't seen them until Monday.
- kind: chat
  text: |
    Sol: I'm just back from walking the Camino, and I have blisters on my blisters. How've you been?
    Edie: Welcome home! I kept wondering how far you'd got. Was it everything you hoped?
    ! I walked the Camino.
    Sol: More. Did you finish that enormous cross stitch while I was gone?
    Edie: Last week, after two years. It's a map of Ireland for my dad, he left Cork at eighteen.
    > I do {cross stitch|knitting}.
    > My dad is from Cork.
    Sol: He'll weep. I can't even sew a button, I use a stapler. Are you horrified?
    Edie: Deeply. I could talk you through it in five minutes, if you ever want to live decently.
    ! I can't sew.
    Sol: Perhaps. Is the switchboard still as stressful as it was?
    Edie: Answering emergency calls is never calm, but I've gone down to four shifts, and it helps.
    > I answer emergency calls for a living.
    > I have cut down to {four|two} shifts.
    Sol: Good. I go back to my classroom on Monday and I've forgotten everything. What's a fraction?
    Edie: No idea, ask the children. I'm sure they'll be too busy admiring your blisters to notice.
    ! I am a teacher.
    Sol: True. I developed a real taste for octopus out there, ever had it?
    Edie: Once, and never again, anything from the sea turns my stomach. You can have my share.
    > I dislike seafood.
    ! I like octopus.
- kind: chat
  text: |
    Wes: I proposed a four-day week at work and they actually said yes. What would you do with Fridays?
    Inez: Oh, I don't know, sleep, probably. You're a hero to your colleagues, I hope they know it.
    ! I work a four-day week.
    Wes: They got me a donut. How's the house build going?
    Inez: Walls are up! We're in a trailer on the lot till spring, with two boys and a Great Dane.
    > We are building a house.
    > I live in a trailer for now.
    > I have two sons and a {Great Dane|chihuahua}.
    Wes: Cozy. I have a chihuahua and a whole house, and he still takes the bed.
    Inez: Size has nothing to do with it, it's all attitude. I bet he runs the place.
    ! I have a chihuahua.
    Wes: He does. Are you able to study at all in there?
    Inez: In the car, mostly. The CPA exam's in November and I'm not failing it twice.
    > I am retaking the CPA exam in {November|March}.
    Wes: You'll get it. I'm using my Fridays to learn the saxophone, want me to play you something?
    Inez: Give it a few months and then I'd love that. Has the dog shared his opinion?
    ! I am learning the saxophone.
    Wes: He howls along. I'll let you get back to your car.
    Inez: Thanks, depreciation awaits. Enjoy your first free Friday, and don't waste it on errands.
- kind: chat
  text: |
    Assistant: I've been called back for a second interview at the museum! How's your week treating you?
    User: Fingers firmly crossed for you. I'd have a question or two ready for them, they always ask.
    ! I have a second interview at a museum.
    Assistant: Good point. How's your hip after that fall on the ice?
    User: Just bruised. I was back at line dancing by Thursday, wild horses couldn't keep me away.
    > I love {line|ballroom} dancing.
    > I bruised my hip in a fall.
    Assistant: Tough! I wear spikes on my boots all winter, you should get some.
    User: I might look into that. Don't they make an awful racket when you go into shops?
    ! I wear spikes on my boots.
    Assistant: Like a tap dancer. Did the great-grandbaby come to visit?
    User: On Sunday, and he slept on me for two hours. At eighty-four, that's my idea of a party.
    > I have a great-grandson.
    > I am {84|74}.
    Assistant: Lovely. I never knew my grandparents, so I think he's very lucky to have you.
    User: What a nice thing to say. I'm sorry you missed out, they'd have been proud of you.
    ! I never knew my grandparents.
    Assistant: Thank you. What's on for tonight, anything good on television?
    User: Jeopardy and a small sherry, same as every night. Go and press your interview clothes.
    > I watch Jeopardy every night.
- kind: chat
  text: |
    Isla: I've been counting puffins on a rock for a week, for work. Did you miss me?
    Gabe: Terribly. That sounds like the best job anyone's ever had, how many were there?
    ! I count puffins for work.
    Isla: Four thousand. How's the sobriety going, if you don't mind me asking?
    Gabe: One year on Sunday. My sponsor's taking me for pancakes, and I'm honestly pretty proud.
    > I will be {one year|one month} sober on Sunday.
    Isla: You should be. I've been trying to quit vaping and failing, how did you stick with it?
    Gabe: I think telling people helps more than willpower. And a slip doesn't erase anything, so go easy on yourself.
    ! I am trying to quit vaping.
    Isla: Thanks. Are you seeing more of your little girl now?
    Gabe: Every other weekend, starting this month. I've painted her room orange, on her strict orders.
    > My daughter stays with me every other weekend.
    Isla: Wonderful. Mine was black as a teenager, I was a goth. Can you picture it?
    Gabe: A goth among the puffins, easily. I hope the eyeliner was waterproof, at least.
    ! I was a goth.
    Isla: It wasn't. Is the garage keeping you busy?
    Gabe: Flat out, everybody wants snow tires fitted at once. I'll never get the grease off.
    > I work at a {garage|bakery}.
- kind: chat
  text: |
    Cyril: I've taken up the ukulele, and my wife has taken up long walks. How are you?
    Nasrin: Ha! I'm sure the two are unrelated. How many chords have you got so far?
    ! I have taken up the ukulele.
    Cyril: Three. Did your paper get accepted, the one on earthquakes?
    Nasrin: With revisions, yes. Twenty years in seismology and reviewers can still ruin my breakfast.
    > I am a {seismologist|biologist}.
    Cyril: I was a magistrate, so I've ruined a few breakfasts myself. Will you argue back?
    Nasrin: Politely, perhaps. That must have been a heavy responsibility, did cases ever keep you awake?
    ! I was a magistrate.
    Cyril: Some. Are you doing anything for your new year? It's this month, isn't it?
    Nasrin: Nowruz, yes, fourteen people at my table. The wheat's already sprouting on the windowsill.
    > I celebrate Nowruz.
    > I am hosting {fourteen|four} people for Nowruz.
    Cyril: Splendid. I've an ulcer, so feasts are behind me. Eat something for me, will you?
    Nasrin: Gladly, though I'm sorry to hear it. I hope they're treating it properly, it's very curable now.
    ! I have an ulcer.
    Cyril: They are. Is the cat still stealing from the table?
    Nasrin: She ate the goldfish's food and eyed the goldfish. Persians look so innocent, too.
    > I have a Persian cat.
- kind: chat
  text: |
    Assistant: I rearranged my whole living room at midnight and now I keep hitting the sofa. You good?
    User: All good! I'd give your shins about a week to learn the new layout.
    ! I rearranged my living room.
    Assistant: They're slow learners. How was the first day at the post office?
    User: Sorted parcels for eight hours and loved it. After ten years home with the kids, adults are thrilling.
    > I started a job at the {post office|library}.
    > I stayed home with my kids for ten years.
    Assistant: I bet! I work alone as a translator, so I talk to my plants. Nice colleagues?
    User: Very nice so far. I hear plants are good listeners, do yours ever disagree with you?
    ! I work as a translator.
    Assistant: The fern does. Who's doing the school run now?
    User: My dad, he lives round the corner and he's thrilled to be needed. He bribes them with sweets.
    > My {dad|mum} does the school run.
    Assistant: Mine's sailing round Greece and forgets to call. Want to trade?
    User: No deal, but good for him. Maybe you should invite yourself aboard for a week.
    ! My dad is sailing round Greece.
    Assistant: Tempting. What will you buy with the first pay packet?
    User: New roller skates. Mine are from 1998 and I'm still out on them every Sunday.
    > I go roller skating every Sunday.
- kind: chat
  text: |
    Lou: My sourdough pizza pop-up got a review in the paper, four stars! What's going on with you?
    Thandi: Four stars, look at you! I hope you've framed it. What did they take one off for?
    ! My pop-up got a four-star review.
    Lou: The queue. Did you get to the top of that mountain?
    Thandi: Kilimanjaro, done! Sick as a dog from the altitude, but I saw the sunrise from the summit.
    > I climbed {Kilimanjaro|Everest}.
    Lou: Incredible. I've got a dodgy knee and avoid hills, so I'll enjoy your photos instead.
    Thandi: That's much the comfiest way to see it. Has anyone had a proper look at that knee?
    ! I have a bad knee.
    Lou: Not yet. Was it hard going back to the office?
    Thandi: Brutal, three hundred emails about payroll. That's HR, nobody cares where I've been.
    > I work in {HR|sales}.
    Lou: I care. I was fired from my only office job for napping, would you have sacked me?
    Thandi: I'd have given you a warning and a pillow. It seems to have worked out well for you.
    ! I was fired for napping.
    Lou: It has. What's next, or are you done with suffering?
    Thandi: A beach in Durban with my sisters at Christmas. It's home, and it's at sea level.
    > I am from Durban.
    > I will spend Christmas with my sisters.
- kind: chat
  text: |
    Abe: I've been recording my mother's stories before she forgets them. Have you ever done that?
    Carys: No, but what a precious thing to do. I imagine you're hearing things you never knew.
    ! I am recording my mother's stories.
    Abe: She was engaged twice! How's lambing, are you still upright?
    Carys: Just. Sixty ewes done, and one orphan living in a box by my cooker.
    > I keep {sheep|cattle}.
    > I am raising an orphan lamb.
    Abe: Sweet. I'm a Brooklyn boy and I've never touched a sheep. Are they as dumb as you hear?
    Carys: Cleverer than people think, they can recognise faces. I'm sure they'd find the subway baffling, mind.
    ! I am from Brooklyn.
    Abe: So do I. Is your partner helping, or away again?
    Carys: Rhian's on the oil rig till the twentieth, so it's just me and the radio.
    > My partner Rhian works on {an oil rig|a ferry}.
    Abe: That's hard. I do the overnight show on a jazz station, so I'm that voice for someone.
    Carys: I bet you've kept a lot of lonely people company. Can it be heard online at all?
    ! I host a radio show.
    Abe: It can, I'll send a link. Get some sleep if you can.
    Carys: Never could nap, not since I was a baby. Strong tea will have to do.
    > I can't nap.
- kind: chat
  text: |
    Assistant: I tried a trapeze class and I can't lift my arms. What have you been doing?
    User: Nothing so airborne! I'm amazed you can type. Did you actually let go and get caught?
    ! I tried a trapeze class.
    Assistant: Once. Did the bank say yes to your loan in the end?
    User: They did, so the coffee cart opens in April, right outside the train station.
    > I am opening a {coffee|crepe} cart in April.
    > I got a bank loan.
    Assistant: Hooray! I only drink green tea, will you stock some for people like me?
    User: I might, if enough people ask. They say it turns bitter if the water's boiling, is that right?
    ! I only drink green tea.
    Assistant: It does. Have you told your boss you're leaving?
    User: Yesterday. Nine years at the tax office and he just asked who'd water the plant.
    > I am leaving my job at the {tax|post} office.
    Assistant: Charming. I owe them money this year, so you're no longer the enemy.
    User: I'm relieved to hear it. Ask for a payment plan, they agree more often than you'd think.
    ! I owe tax this year.
    Assistant: I will. How will you cope with such early starts?
    User: Easily, I've always been up with the birds. Go and soak those arms.
    > I am an early riser.
- kind: chat
  text: |
    Juno: I've been learning to code, and yesterday I made a button that works. Are you impressed?
    Ralph: Hugely, most buttons in this world don't. What happens when somebody presses it?
    ! I am learning to code.
    Juno: It says hello. How was the steam fair? Did your engine behave?
    Ralph: Ran like a dream, she's a hundred and two this year. I came home black as a sweep.
    > I own an old steam engine.
    Juno: Amazing. I've got an electric car, which must seem very boring to you.
    Ralph: Not at all, they had those in 1900 too. How far will it go on a charge?
    ! I have an electric car.
    Juno: Two hundred miles. Did Margaret go along, or has she had enough?
    Ralph: Fifty years married and she still does the stoking. Our golden anniversary's in June.
    > My wife is called Margaret.
    > Our {fiftieth|fortieth} anniversary is in June.
    Juno: Goals. My girlfriend and I just hit six months, do you have any tips?
    Ralph: Say sorry first and never discuss anything hungry. I think that covers most of it.
    ! I have a girlfriend of six months.
    Juno: Writing it down. Speaking of hungry, what's for tea at yours?
    Ralph: Liver and onions, my favourite, and I won't hear a word against it.
    > My favourite meal is liver and onions.
