# Written and labelled by a language model, for this project. The people and events are invented.
texts:
- kind: chat
  text: |
    Assistant: hey how are you? just got off a double at the hospital, im a nurse
    User: I'm good thanks, just relaxing. a double sounds brutal
    ! I work as a nurse.
    Assistant: it is lol. what do you do
    User: been a trucker 20 years, mostly hauling lumber
    > I am a {truck|bus} driver.
    > I have done my job for 20 years.
    Assistant: wow. I couldnt leave my three cats that long, do you have pets?
    User: my beagle rides along in the cab. what are your cats called
    > I have a {dog|cat}.
    ! I have three cats.
    Assistant: Salt, Pepper and Gary
    User: haha I bet Gary is the troublemaker
    Assistant: he is. you listen to music on the road? I love jazz
    User: nothing but country for me
    > I like country music.
    Assistant: fair. my husband plays the banjo so I hear plenty
    User: I've heard thats a hard one to learn, good for him
    ! My husband plays the banjo.
    Assistant: you married?
    User: 14 years in may
    > I am married.
- kind: chat
  text: |
    Mara: Hi! do you have kids? my daughter just started kindergarten
    Joel: Two, both boys
    > I have two {sons|daughters}.
    ! My daughter is in kindergarten.
    Mara: busy house! I cried at drop off all week
    Joel: aw I hope it gets easier for you, she'll make friends fast
    Mara: thanks. I bake bread to calm down, you ever try it?
    Joel: no my wife banned me from the oven after the fire
    > I am married.
    ! I bake bread.
    Mara: oh no lol. what are you up to tonight
    Joel: grading papers, 60 essays on Macbeth
    > I am a {teacher|student}.
    Mara: I hated school. ended up a plumber and never looked back
    Joel: smart move I think, everybody needs one sooner or later
    ! I am a plumber.
    Mara: true. I do love hockey season though
    Joel: same here, never miss a game
    > I like hockey.
    Mara: whos your team
    Joel: bruins, yours?
    > I am a Bruins fan.
- kind: chat
  text: |
    Dex: yo I just got back from skydiving, my 40th jump
    Lina: I'd be terrified up there, how do you make yourself step out
    ! I go skydiving.
    Dex: you just lean lol. hobbies?
    Lina: I paint every weekend, mostly old barns
    > I like painting.
    Dex: cool, you live in the country then? Im in Chicago
    Lina: yep tiny town in vermont. is it as windy as they say
    > I live in {Vermont|Chicago}.
    > I live in a small town.
    Dex: worse. pizza makes up for it, I eat it daily
    Lina: cant do cheese, lactose and me dont get along
    > I am lactose intolerant.
    ! I eat pizza every day.
    Dex: tragic. my twin has that too
    Lina: oh wow a twin, I wonder if people mix you up
    ! I have a twin.
    Dex: constantly. gotta run
    Lina: ok I should go put the kettle on anyway, bye!
- kind: chat
  text: |
    Assistant: Good evening, I'm a retired mailman with too much time. you?
    User: sophomore in college, chem major
    > I am a college student.
    > I study chemistry.
    ! I am retired.
    Assistant: Impressive. I spend my days growing tomatoes, do you garden?
    User: I bet homegrown ones taste so much better than the store
    ! I grow tomatoes.
    Assistant: They do. What do you eat at school
    User: ramen ramen and more ramen, my roommate is sick of the smell
    > I eat a lot of {ramen|rice}.
    > I have a roommate.
    Assistant: Ha. My wife is in the hospital so I am learning to cook
    User: oh I'm so sorry, I hope she comes home soon
    ! My wife is in the hospital.
    Assistant: Thank you, next week they say. Do you work as well?
    User: weekends at the campus bookstore
    > I work at a {bookstore|cafe}.
    Assistant: Good for you, keep at it
    User: thanks, that's kind of you to say
- kind: chat
  text: |
    Priya: hello! im vegan and hunting for dinner ideas, what do you like
    Tom: ribs, sorry lol. smoke them myself every sunday
    > I like ribs.
    > I smoke my own meat.
    ! I am a vegan.
    Priya: haha no judgement. I run a yoga studio so its on brand
    Tom: running your own place must be a ton of work, I respect that
    ! I run a yoga studio.
    Priya: it is! do you exercise
    Tom: does carrying shingles up a ladder all day for a paycheck count?
    > I work as a {roofer|painter}.
    Priya: definitely. I'm scared of heights
    Tom: lots of people are, trick is not to look down
    ! I am afraid of heights.
    Priya: noted. im the youngest of five, big family?
    Tom: nope just me
    > I am an only child.
    Priya: sounds peaceful
    Tom: ha I can only imagine the bathroom line at yours
    Priya: awful. pets?
    Tom: an old boxer who snores
    > I have a dog.
- kind: chat
  text: |
    Gus: howdy, I raise goats out in Texas
    Nell: goats are hilarious in videos, are they really that stubborn
    ! I raise goats.
    Gus: worse. you got animals?
    Nell: just a goldfish, landlord wont allow anything with fur
    > I have a pet fish.
    > I {rent|own} my home.
    Gus: shame. I play fiddle for mine, you play anything
    Nell: piano since i was six
    > I play the {piano|fiddle}.
    Gus: nice. I never finished high school, taught myself everything
    Nell: honestly I think that takes more discipline than any class
    ! I did not finish high school.
    Gus: appreciate that. I cant stand snow, thats why I stay south
    Nell: oh I love it, winter is the best time of year
    > My favorite season is winter.
    ! I hate snow.
    Gus: you can keep it
    Nell: deal, I'll take your share
    Gus: what do you do anyhow
    Nell: fill prescriptions all day
    > I work in a pharmacy.
- kind: chat
  text: |
    Assistant: hi there, I'm getting married in June! are you married?
    User: was, signed the papers last fall. congrats though!
    > I am {divorced|widowed}.
    ! I am getting married in June.
    Assistant: oh sorry. we met at a salsa class, do you dance
    User: thats a sweet way to meet, I bet the first dance will be great
    ! I take salsa classes.
    Assistant: hope so. what keeps you busy
    User: out on the lake with a rod every chance i get
    > I like fishing.
    Assistant: I'm allergic to fish, swell right up
    User: yikes, my advice is tell the caterer twice
    ! I am allergic to fish.
    Assistant: good call. I drink way too much coffee planning all this
    User: me too, five cups a day at least
    > I drink a lot of coffee.
    Assistant: we should both cut back
    User: probably lol. going to go find my charger brb
- kind: chat
  text: |
    Keiko: hi, I moved here from Japan last year. still learning english
    Brad: I would never have guessed, your english is really good
    ! I am from Japan.
    Keiko: thank you! do you speak other language?
    Brad: spanish, my mom is from peru
    > I speak {Spanish|Japanese}.
    > My {mother|father} is from Peru.
    Keiko: nice. I work as dentist, and you
    Brad: put out fires for the city
    > I am a firefighter.
    ! I am a dentist.
    Keiko: so brave. on weekend I like hiking with my son
    Brad: how old is he? I hope he doesnt make you carry him
    ! I go hiking with my son.
    Keiko: seven, sometimes yes. you have children?
    Brad: first one due in march!
    > I am expecting my {first|second} child.
    Keiko: sleep now while you can
    Brad: haha ok I will keep that in mind
    Keiko: where do you live
    Brad: sacramento
    > I live in Sacramento.
- kind: chat
  text: |
    Walt: evening. I collect old radios, got about ninety. you collect anything
    Shay: sneakers, my closet is out of control
    > I collect sneakers.
    Walt: ha. I was in the navy, thats where I learned to fix them
    Shay: thank you for your service, I bet you have some stories
    ! I was in the navy.
    Walt: a few. you in school?
    Shay: one more year then I graduate high school
    > I am in {high school|college}.
    Walt: any plans? I went to law school after
    Shay: hoping to be a vet someday
    > I want to be a {veterinarian|lawyer}.
    ! I went to law school.
    Walt: could use one, my parrot keeps pulling his feathers
    Shay: poor guy, I read that can be boredom. maybe try new toys
    ! I have a parrot.
    Walt: will do
    Shay: let me know if it works!
    Walt: got pets yourself?
    Shay: two geckos
    > I have two geckos.
- kind: chat
  text: |
    Assistant: whats up, im training for a marathon and my legs are dead
    User: oof I can't even picture 26 miles, make sure you stretch
    ! I am training for a marathon.
    Assistant: will do. you into sports?
    User: league night at the lanes every tuesday, average 180
    > I bowl in a league.
    Assistant: nice! I work at a bank so I need to move after sitting
    User: I sit all day too, answering phones for a cable company
    > I work for a {cable|phone} company.
    ! I work at a bank.
    Assistant: do people yell? my favorite stress cure is horror movies
    User: cant watch them, I get nightmares
    > I do not watch horror movies.
    ! I love horror movies.
    Assistant: lol. I'll stick to recommending comedies then
    User: sure name one and I'll look it up later
    Assistant: try anything with a talking dog
    User: haha that narrows it down, thanks
    Assistant: got kids?
    User: one, hes in diapers still
    > I have a baby son.
- kind: chat
  text: |
    Ines: hiya, sorry slow typing, baby asleep on my arm
    Carl: no rush at all, I wouldnt dare move either
    ! I have a baby.
    Ines: do you have little ones
    Carl: all grown, but the grandkids come sundays
    > I have grandchildren.
    > My children are adults.
    Ines: lovely. Im on leave from the library, do you read much?
    Carl: a western a week since I stopped working
    > I like reading {westerns|mysteries}.
    > I am retired.
    ! I work at a library.
    Ines: I'm all about poetry, even had one published
    Carl: well now I can say I talked to a real poet
    ! I have had a poem published.
    Ines: ha! what was your job
    Carl: 31 years under the hood of other peoples cars
    > I used to be a {mechanic|salesman}.
    Ines: handy! oh she's waking
    Carl: go on then, I enjoyed the chat
- kind: chat
  text: |
    Ravi: hey do you like sushi? I roll it for a living
    Beth: never tried it actually
    > I have never eaten sushi.
    ! I am a sushi chef.
    Ravi: what! start with a california roll
    Beth: ok I'll write that down somewhere
    Ravi: whats your go to food
    Beth: tacos, could eat them every meal
    > I love tacos.
    Ravi: solid. I ride my motorcycle to a taco truck two towns over
    Beth: that's dedication, I hope you wear a helmet
    ! I ride a motorcycle.
    Ravi: always. what do you drive
    Beth: dont, never got my license. bus everywhere
    > I do not have a driver's license.
    > I get around by {bus|train}.
    Ravi: saves money. I still live with my parents for that reason
    Beth: no shame in it, prices are crazy these days
    ! I live with my parents.
    Ravi: what do you do
    Beth: checkout at the pharmacy
    > I am a cashier.
- kind: chat
  text: |
    Assistant: Hi! I sing in my church choir, just got home. How's your night?
    User: pretty quiet so far, thanks for asking. what did you sing
    ! I sing in a choir.
    Assistant: Mostly hymns. Do you like music?
    User: metal, the louder the better. I drum in a band
    > I like metal music.
    > I play {drums|bass} in a band.
    Assistant: Oh my. I have a hearing aid so I'd switch it off
    User: lol thats kind of a superpower if you ask me
    ! I wear a hearing aid.
    Assistant: Does the band pay the bills?
    User: nah pouring drinks does
    > I work as a bartender.
    Assistant: I have never touched alcohol myself
    User: probably wise, it makes fools of a lot of people
    ! I have never drunk alcohol.
    Assistant: I do have a weakness for chocolate
    User: oh same, dark especially
    > I like {dark|white} chocolate.
    Assistant: Any pets?
    User: just scooped the litter box so yes
    > I have a cat.
- kind: chat
  text: |
    Otis: sup. just got my fifth tattoo, you have any?
    Faye: none, needles make me faint
    > I have no tattoos.
    > I am afraid of needles.
    ! I have five tattoos.
    Otis: fair. its a portrait of my late grandpa, he raised me
    Faye: what a beautiful way to remember him, I'm sorry he's gone
    ! I was raised by my grandfather.
    Otis: thanks. close with your family?
    Faye: my sister and I share an apartment so very
    > I live with my {sister|mother}.
    Otis: nice. I'm a barber, what about you
    Faye: I do peoples taxes, thrilling I know
    > I prepare taxes for a living.
    ! I am a barber.
    Otis: I always file late
    Faye: tsk tsk, set a reminder on your phone
    Otis: yes maam
    Faye: haha sorry I didnt mean to lecture
    Otis: I love thai food
    Faye: oh same, pad see ew
    > I love Thai food.
- kind: chat
  text: |
    Yara: morning! been surfing since 5, I live right on the beach
    Neil: that sounds like a dream, was the water cold
    ! I live on the beach.
    ! I surf.
    Yara: freezing. you like the ocean?
    Neil: to look at. never learned to swim
    > I cannot swim.
    Yara: never too late! what do you do for fun
    Neil: chess mostly, play online every lunch break
    > I like playing {chess|poker}.
    Yara: my dad is a chess coach, you'd get along
    Neil: I bet he'd wipe the floor with me
    ! My father is a chess coach.
    Yara: maybe lol. what are your parents like
    Neil: both doctors, they wanted me to be one but i went into advertising
    > My parents are {doctors|teachers}.
    > I work in advertising.
    Yara: rebel
    Neil: ha thats one word for it
    Yara: siblings?
    Neil: a kid sister
    > I have a younger sister.
- kind: chat
  text: |
    Assistant: hello, do you like camping? I go every month with my scout troop
    User: hate it, bugs eat me alive
    > I dislike camping.
    ! I go camping every month.
    Assistant: ha! so what's your kind of vacation
    User: cruises, been on nine
    > I have been on {nine|five} cruises.
    Assistant: nine! I've never left the country
    User: you should if you get the chance, I think you'd enjoy it
    ! I have never left the country.
    Assistant: maybe once my student loans are paid off
    User: ugh those things are a racket, I feel for you
    ! I have student loans.
    Assistant: who do you travel with
    User: my boyfriend, he gets a discount thru work
    > I have a boyfriend.
    Assistant: keep him!
    User: lol I'll tell him you said so
    Assistant: what do you do
    User: cut and color hair
    > I am a hairdresser.
- kind: chat
  text: |
    Hank: hi im hank, I drive a school bus. 52 screaming kids
    Zoe: I bet that takes patience, my head hurts just thinking about it
    ! I drive a school bus.
    Hank: earplugs. you work?
    Zoe: home with my toddler full time
    > I am a stay-at-home parent.
    > I have a {toddler|teenager}.
    Hank: thats harder. I unwind with woodworking, you make anything?
    Zoe: I make stuff too, scarves and hats, always got the needles going
    > I like {knitting|pottery}.
    ! I do woodworking.
    Hank: I could use a hat, been bald since 25
    Zoe: haha well think of what you save on shampoo
    ! I am bald.
    Hank: true. favorite color? mines green
    Zoe: purple all the way
    > My favorite color is purple.
    Hank: royal choice
    Zoe: why thank you kind sir
    Hank: you like music?
    Zoe: anything with a banjo
    > I like banjo music.
- kind: chat
  text: |
    Cleo: ugh finals week. im in med school, you studying anything?
    Amir: no done with all that, got my masters in 2015. hang in there
    > I have a {master's|doctoral} degree.
    ! I am in medical school.
    Cleo: what do you do now
    Amir: design bridges for the state
    > I am an engineer.
    Cleo: cool! I live on energy drinks right now
    Amir: careful with those, I'd try a nap instead
    ! I drink a lot of energy drinks.
    Cleo: my ferret wont let me nap. any pets
    Amir: cant, anything furry makes me sneeze. do ferrets bite?
    > I am allergic to furry animals.
    > I have no pets.
    ! I have a ferret.
    Cleo: only toes
    Amir: well thats a relief I guess lol
    Cleo: ok back to the books
    Amir: good luck, I'm sure you'll do fine
- kind: chat
  text: |
    Assistant: hey! I just bought my first house, boxes everywhere
    User: congratulations!! I'd unpack the kitchen first
    ! I just bought a house.
    Assistant: good tip. where do you live
    User: houseboat in seattle believe it or not
    > I live on a houseboat.
    > I live in {Seattle|Portland}.
    Assistant: no way. I get seasick in a bathtub
    User: lol then I wont invite you over
    ! I get seasick.
    Assistant: I'm a big baseball fan, you?
    User: yep me too, season tickets and everything
    > I am a {baseball|football} fan.
    > I have season tickets.
    Assistant: jealous. my brother pitched in the minors
    User: thats really impressive, my brother just sells insurance
    > My brother sells insurance.
    ! My brother played minor league baseball.
    Assistant: steadier pay
    User: cant argue with that
    Assistant: whats your job
    User: fly the traffic helicopter
    > I am a helicopter pilot.
- kind: chat
  text: |
    Lou: hi there. quit smoking 3 weeks ago and im chewing pens
    Tess: good for you! I hear the first month is the worst
    ! I recently quit smoking.
    Lou: hope so. any bad habits
    Tess: online shopping, the delivery guy knows me by name
    > I shop online a lot.
    Lou: ha I am a delivery guy. you might be on my route
    Tess: if so I apologize to your back
    ! I work as a delivery driver.
    Lou: what do you buy
    Tess: stuff for my horse mostly, she's spoiled
    > I have a {horse|pony}.
    Lou: I got thrown off one as a kid, broke both arms
    Tess: both?! I cant imagine how you even ate
    ! I broke both arms as a child.
    Lou: straws. you compete?
    Tess: show jumping, took second at state
    > I compete in show jumping.
    Lou: how do you pay for it all
    Tess: selling houses
    > I work in real estate.
- kind: chat
  text: |
    Bea: Hello, do you volunteer anywhere? I help at the soup kitchen Fridays
    Kurt: I really admire people who do that, the world needs more of you
    ! I volunteer at a soup kitchen.
    Bea: Oh stop. What fills your days?
    Kurt: nights actually, I guard a warehouse
    > I am a {security guard|janitor}.
    > I work {nights|mornings}.
    Bea: Lonely? I've lived alone since my Frank passed
    Kurt: I'm sorry about Frank, that must have been very hard
    ! I live alone.
    Bea: It was. Crosswords help, do you do them
    Kurt: I like puzzles too but sudoku, cant spell to save my life
    > I like sudoku.
    > I am bad at spelling.
    Bea: I turn 80 next month and still use pen
    Kurt: wow happy early birthday! im 34 and need an eraser
    > I am 34 years old.
    ! I turn 80 next month.
    Bea: Just a baby
    Kurt: ha I'll take it
    Bea: Do you have a sweetheart?
    Kurt: wife, she works days so we wave
    > I am married.
- kind: chat
  text: |
    Assistant: hi hi, I'm a flight attendant stuck in Denver. how are you
    User: doing fine, about to make a sandwich. long delay?
    ! I am a flight attendant.
    Assistant: six hours. do you fly much
    User: never, planes scare me to death
    > I am afraid of {flying|driving}.
    Assistant: aw. I pass the time writing a fantasy novel
    User: oh neat I hope it gets published, whats it about
    ! I am writing a novel.
    Assistant: dragons who run a bank. you read?
    User: audiobooks while I milk the cows, 200 head on our place
    > I listen to audiobooks.
    > I am a dairy farmer.
    Assistant: whoa. I only drink oat milk, dont hate me
    User: I'll let it slide this once
    ! I only drink oat milk.
    Assistant: up early then?
    User: 4am every day of my life
    > I get up at {4|6} am.
    Assistant: I love sunrises
    User: same, best part of the job
    > I love sunrises.
- kind: chat
  text: |
    Finn: hey im colorblind and just wore purple to a funeral, hows your day
    Dana: oh no lol, better than yours I think
    ! I am colorblind.
    Finn: tell me something odd about you
    Dana: six foot three and never once played basketball
    > I am {tall|short}.
    > I have never played basketball.
    Finn: I play pickup every day and im 5 6, unfair
    Dana: I'd lend you a few inches if I could
    ! I play basketball every day.
    Finn: what do you do instead
    Dana: video games till 2am, rpgs mainly
    > I like playing video games.
    Finn: my girlfriend streams those for a living
    Dana: whats her channel? I might take a look after this
    ! My girlfriend is a streamer.
    Finn: pixelmoth. you seeing anyone
    Dana: nope and happy that way
    > I am {single|engaged}.
    Finn: you work?
    Dana: nights at a gas station
    > I work at a gas station.
- kind: chat
  text: |
    Rosa: hola, making tamales for my restaurant. do you cook?
    Ed: microwave only, I burn water
    > I am a bad cook.
    ! I own a restaurant.
    Rosa: ha I could teach you, my grandmother taught me
    Ed: those handed down recipes are always the best ones
    ! My grandmother taught me to cook.
    Rosa: yes! what are you good at
    Ed: arguing, judge hears me do it for clients every day
    > I am a lawyer.
    Rosa: oh! I have four daughters, they argue for free
    Ed: haha sounds like I should be worried about the competition
    ! I have four daughters.
    Rosa: we all love the soap operas, you?
    Ed: dont tell anyone but so do I
    > I like {soap operas|game shows}.
    Rosa: secret is safe
    Ed: I appreciate your discretion
    Rosa: children?
    Ed: a boy at college
    > I have a son.
- kind: chat
  text: |
    Assistant: Hey, rough day. I got laid off from the factory
    User: oh man I'm sorry, I hope something better turns up quick
    ! I was laid off.
    Assistant: thanks. is your place hiring lol
    User: its just me and a van, I clean pools
    > I clean {pools|carpets} for a living.
    > I am self-employed.
    Assistant: must be somewhere warm. I'm up in Maine
    User: phoenix, born and raised
    > I grew up in Phoenix.
    Assistant: never been. at least I have time for my skiing now, you ski?
    User: there you go, silver lining. are the slopes open yet
    ! I like skiing.
    Assistant: next week. my knee surgery finally healed
    User: take it slow then, I'd hate for you to wreck it again
    ! I had knee surgery.
    Assistant: yeah. plans tonight?
    User: my weekly poker game with the guys
    > I play poker every {week|month}.
    Assistant: you win?
    User: enough to keep my wife from complaining
    > I am married.
- kind: chat
  text: |
    Ivy: do you like cats? I foster kittens, have six right now
    Moe: more of a reptile guy, got a python named Noodle
    > I have a pet snake.
    ! I foster kittens.
    Ivy: eek keep him away from mine
    Moe: haha I promise, your kittens are safe
    Ivy: I'm a pharmacist by day, you?
    Moe: between jobs at the moment. do you like it there
    > I am unemployed.
    ! I am a pharmacist.
    Ivy: mostly. I bike to work which is the best part
    Moe: nice way to start the day I imagine, unless it rains
    ! I bike to work.
    Ivy: I love rain actually
    Moe: same!! best sound there is
    > I love {rain|snow}.
    Ivy: finally someone gets it
    Moe: great minds and all that
    Ivy: what was your last job
    Moe: ten years on a loading dock
    > I used to work on a loading dock.
- kind: chat
  text: |
    Stan: hello from Ohio. I coach little league, you follow sports?
    Uma: only tennis, I play doubles saturdays
    > I play {tennis|softball}.
    ! I coach little league.
    Stan: good game. my son is away in the army so the team keeps me busy
    Uma: you must be proud, I hope he stays safe
    ! My son is in the army.
    Stan: very. family nearby?
    Uma: my dad moved in with us, I look after him since his stroke
    > I take care of my father.
    > My father had a stroke.
    Stan: thats a lot. I have diabetes so I know about pill boxes
    Uma: that cant be easy, sugar is in everything now
    ! I have diabetes.
    Stan: I miss pie the most
    Uma: what kind? mine has always been pecan
    > My favorite pie is {pecan|apple}.
    Stan: cherry
    Uma: well now I'm hungry
    Stan: do you bake
    Uma: every sunday, it relaxes me
    > I like baking.
- kind: chat
  text: |
    Assistant: hi! I do stand up comedy on weekends, wanna hear a joke
    User: go on then, I could use a laugh
    ! I do stand-up comedy.
    Assistant: my dating life. thats the joke. five years single
    User: lol I'm sure the right person is out there
    ! I have been single for five years.
    Assistant: you found yours?
    User: 25th anniversary was tuesday
    > I have been married for 25 years.
    Assistant: wow! how'd you meet
    User: she came in to my flower shop for a cactus
    > I own a {flower|coffee} shop.
    > I met my wife at my shop.
    Assistant: cute. I kill every plant I own, any tips for me?
    User: water less, most people drown them
    ! I kill all my plants.
    Assistant: guilty
    User: see, I knew it
    Assistant: kids?
    User: two grown girls
    > I have two daughters.
- kind: chat
  text: |
    Noor: hey, do you watch anime? I've seen like 300 series
    Pete: 300! where do you find the time, I'm impressed
    ! I watch a lot of anime.
    Noor: insomnia lol. what do you watch
    Pete: anything about world war 2, cant get enough history
    > I am interested in {history|science}.
    ! I have insomnia.
    Noor: ever visit the sites
    Pete: normandy last summer with my nephew
    > I have been to France.
    > I have a {nephew|niece}.
    Noor: cool. I'm saving up for Tokyo, I wait tables
    Pete: I hope the tips are good so you get there soon
    ! I am saving for a trip to Tokyo.
    Noor: slowly! I hate mushrooms though and theyre in everything there
    Pete: ugh me too, like eating a sponge
    > I hate mushrooms.
    Noor: exactly
    Pete: glad we settled that
    Noor: you work?
    Pete: drive the ambulance for our county
    > I drive an ambulance.
- kind: chat
  text: |
    Vic: hi, I keep bees. got stung nine times today
    Ann: ouch! I'd have run screaming after the first one
    ! I keep bees.
    Vic: you get used to it. like honey?
    Ann: in my tea every morning
    > I drink {tea|coffee} with honey every morning.
    Vic: I sell mine at the farmers market, you ever go to those
    Ann: no time, in rehearsal all weekend. I dance with a ballet company
    > I am a {ballet|tap} dancer.
    ! I sell honey.
    Vic: wow. I have two left feet and a bad hip
    Ann: I think anybody can dance a little, even sitting down
    ! I have a bad hip.
    Vic: how long have you done it
    Ann: since we left russia when i was four
    > I am from Russia.
    Vic: long time
    Ann: it flies by doesnt it
    Vic: I love dogs, you?
    Ann: yes! ask my poodle
    > I have a dog.
- kind: chat
  text: |
    Assistant: hello how are you doing, I just came in from shoveling my moms driveway
    User: I'm alright thanks. thats nice of you, I hope she made you cocoa
    ! I shovel my mother's driveway.
    Assistant: she did. I'm off all winter since I do landscaping, what about you
    User: i clean teeth, not glamorous but the hours are good
    > I am a dental {hygienist|surgeon}.
    ! I am a landscaper.
    Assistant: I haven't been to a dentist in six years
    User: oh dear, I would book that sooner rather than later
    ! I have not seen a dentist in six years.
    Assistant: yeah yeah. do you like rap? its all I listen to
    User: not really my thing, give me mozart any day
    > I like classical music.
    Assistant: fancy. do you play
    User: violin, badly, started at forty
    > I play the {violin|cello}.
    Assistant: never too old
    User: thats what they say anyway
    Assistant: where do you live
    User: boise, ever been?
    > I live in Boise.
- kind: chat
  text: |
    Jade: hey! just back from the barn, I teach riding lessons. you like animals?
    Omar: love em, just back from walking my lab actually
    > I love animals.
    > I have a {dog|horse}.
    ! I teach riding lessons.
    Jade: aww whats the name
    Omar: Biscuit, got him from the pound
    > My dog is named Biscuit.
    > My dog is a rescue.
    Jade: I'm adopted myself so I love that
    Omar: oh thats lovely, do you mind me asking how old you were
    ! I am adopted.
    Jade: two. my parents are both pastors
    Omar: I guess you never got to sleep in on sundays then
    ! My parents are pastors.
    Jade: never! are you religious
    Omar: yes, at the mosque every friday
    > I am {Muslim|Christian}.
    Jade: nice to meet you Omar
    Omar: likewise, this was fun
- kind: chat
  text: |
    Rick: whats good. restoring a 67 mustang in my garage, you into cars?
    Sue: I dont know a thing about them but that sounds like a big project
    > I know little about cars.
    ! I am restoring a Mustang.
    Rick: four years so far. what do you drive
    Sue: minivan, no choice with triplets
    > I drive a minivan.
    > I have {triplets|twins}.
    Rick: triplets!! me and my wife decided no kids
    Sue: nothing wrong with that, I bet your house is spotless
    ! I decided not to have kids.
    Rick: garage isnt. you get any time for yourself
    Sue: hot bath and a romance novel, thats my heaven
    > I like {romance|crime} novels.
    Rick: I'm dyslexic so reading's a chore
    Sue: have you tried audiobooks? I hear they help a lot
    ! I am dyslexic.
    Rick: might do
    Sue: worth a shot I'd say
    Rick: do you work too
    Sue: books for my husbands business
    > I am married.
- kind: chat
  text: |
    Assistant: Hi, do you like the outdoors? I'm a park ranger in Montana
    User: what a job, I bet you see bears all the time
    ! I am a park ranger.
    Assistant: Weekly. Where are you?
    User: brooklyn, wildlife here is rats
    > I live in New York.
    Assistant: Ha. What do you do there
    User: auditions by day, coat check by night. still waiting on my big role
    > I am an aspiring {actor|singer}.
    > I work at a coat check.
    Assistant: Good luck! I have terrible stage fright
    User: picturing them in underwear is a myth, just breathe slow is my advice
    ! I have stage fright.
    Assistant: I'll stick to trees. I hunt elk in the fall, do you eat game?
    User: havent had meat since I was 15
    > I am a vegetarian.
    ! I hunt elk.
    Assistant: Oops sorry
    User: no worries, I'm not offended
    Assistant: Any family there?
    User: my brother, two blocks away
    > I have a brother.
- kind: chat
  text: |
    Tina: hi! I have 3 older brothers so I'm tough, ask me anything
    Gil: haha ok, I bet they picked on you nonstop. whats your job
    ! I have three older brothers.
    Tina: welder. yours?
    Gil: I write code for a bank, from my couch
    > I am a programmer.
    > I work from home.
    ! I am a welder.
    Tina: cushy. I box after work, do you hit the gym?
    Gil: I go too but just for the pool, 40 laps a day
    > I {swim|box} every day.
    Tina: nice. I eat six eggs every breakfast
    Gil: six! the chickens must be exhausted
    ! I eat six eggs for breakfast.
    Tina: lol. you a breakfast person
    Gil: skip it always
    > I {skip|love} breakfast.
    Tina: crime
    Gil: lock me up I guess
    Tina: pets?
    Gil: a husky who sheds on everything
    > I have a dog.
- kind: chat
  text: |
    Abe: good afternoon, I am a widower with two poodles
    Kim: good afternoon! sorry for your loss, I'm glad you have their company
    ! I have two poodles.
    Abe: they are a comfort. tell me about yourself
    Kim: 19, just moved out, first apartment
    > I am 19 years old.
    > I just moved into my first apartment.
    Abe: exciting. do you golf? I play every morning
    Kim: only the kind with windmills lol. are you any good
    ! I play golf every morning.
    Abe: two holes in one. how do you pay the rent
    Kim: making lattes, I can do a swan in the foam now
    > I work as a {barista|baker}.
    Abe: I owned a shoe store forty years
    Kim: forty years, I can't even imagine doing anything that long
    ! I owned a shoe store.
    Abe: it goes quick. save your money
    Kim: yes sir thats good advice
    Abe: do you like to read
    Kim: sci fi, stacks of it
    > I like science fiction.
- kind: chat
  text: |
    Assistant: heya, I'm eight months pregnant and craving pickles. you like them?
    User: straight out of the jar, yes. congrats btw
    > I like pickles.
    ! I am pregnant.
    Assistant: thanks! any kids
    User: a stepdaughter, shes 16 and learning to drive
    > I have a stepdaughter.
    > My stepdaughter is {16|12}.
    Assistant: scary. I failed my test four times
    User: well I'd say that just means you got extra practice
    ! I failed my driving test four times.
    Assistant: ha. I sell real estate so I drive all day now
    User: is the market as wild as the news makes out?
    ! I sell real estate.
    Assistant: wilder. whats your line
    User: wiring houses, so we probably been in the same ones
    > I am an {electrician|architect}.
    Assistant: small world
    User: sure is
    Assistant: I love the beach
    User: me too, go every summer
    > I love the beach.
- kind: chat
  text: |
    Milo: sup, you skate? I been skating since 9
    Hana: no but I could watch people do those flips for a minute, looks impossible
    ! I skateboard.
    Milo: lots of falling. what you into
    Hana: birds! up at dawn with binoculars most saturdays
    > I like birdwatching.
    Milo: chill. I dropped out of college to make beats
    Hana: thats a gutsy move, I hope it pays off for you
    ! I dropped out of college.
    Milo: my mom dont think so. you go?
    Hana: never left lol, I lecture in economics
    > I teach {economics|music} at a college.
    Milo: oh no a professor. I'm broke, any tips
    Hana: spend less than you make, thats the whole course
    ! I am broke.
    Milo: lol. I blow it all on thai food
    Hana: cant blame you its my favorite too
    > My favorite food is Thai.
    Milo: you got kids
    Hana: teenage son, wants to make beats too
    > I have a son.
- kind: chat
  text: |
    Flo: Hi dear, I make quilts for the children's hospital. Are you crafty?
    Jon: thats such a kind thing to do, I'm sure the kids treasure them
    ! I make quilts.
    Flo: I hope so. What about you
    Jon: I brew beer in the basement if that counts
    > I brew my own {beer|wine}.
    Flo: It counts. I live in Florida, no basements here
    Jon: I suppose they would just fill up with water huh
    ! I live in Florida.
    Flo: And gators. Where are you
    Jon: just outside toronto
    > I live in {Canada|Australia}.
    Flo: Brr. I have eleven grandchildren and one is up there
    Jon: eleven, christmas must cost you a fortune
    ! I have eleven grandchildren.
    Flo: It does! Married?
    Jon: popped the question last week and she said yes
    > I am engaged.
- kind: chat
  text: |
    Assistant: hey there. I'm a cop, dont worry youre not in trouble
    User: phew lol, I was about to hide my snacks
    ! I am a police officer.
    Assistant: ever been arrested?
    User: no but three speeding tickets this year, heavy foot
    > I tend to drive too fast.
    > I got {three|six} speeding tickets this year.
    Assistant: slow down! I relax by doing yoga, have you tried
    User: I did not expect that, I bet it helps with the stress
    ! I do yoga.
    Assistant: lots. why the rush all the time
    User: pizzas gotta arrive hot or I dont get tipped
    > I deliver pizza.
    Assistant: I can't eat gluten so I'm no customer
    User: thats rough, I think some places do cauliflower crust now
    ! I cannot eat gluten.
    Assistant: its not the same
    User: no I guess it wouldnt be
    Assistant: in school?
    User: community college, second year
    > I am a college student.
- kind: chat
  text: |
    Sal: hello, big elvis fan here, been to graceland 7 times. who do you like
    Wren: the beatles, have every album on vinyl
    > I like {the Beatles|Elvis}.
    > I own vinyl records.
    ! I have been to Graceland.
    Sal: respectable. I even do impersonations at weddings
    Wren: no way, I would pay good money to see that
    ! I am an Elvis impersonator.
    Sal: 200 an hour. you work?
    Wren: I'm at weddings too, behind the camera
    > I am a wedding {photographer|singer}.
    Sal: ha! I've had three of my own
    Wren: well practice makes perfect or so I hear
    ! I have been married three times.
    Sal: you sound shy for a wedding person
    Wren: very, always have been
    > I am shy.
    Sal: youre doing fine
    Wren: aw thanks, thats nice to hear
    Sal: I hate flying
    Wren: same, I take the train
    > I dislike flying.
- kind: chat
  text: |
    Dot: hi im at the laundromat bored. my washer died
    Leo: ugh what a pain. I'm just waiting on some water to boil
    ! My washing machine is broken.
    Dot: whatcha making
    Leo: pasta, like every night. nonna would haunt me otherwise, we're italian
    > I eat {pasta|rice} every night.
    > I am Italian.
    Dot: yum. I'm Irish, red hair and all. do you burn in the sun like me?
    Leo: I bet you go through a lot of sunscreen
    ! I have red hair.
    Dot: buckets. I'm a lifeguard of all things
    Leo: lol of all the jobs. ever had to save anybody?
    ! I am a lifeguard.
    Dot: twice. you?
    Leo: only spreadsheets, I keep the books for a car dealer
    > I am a {bookkeeper|car salesman}.
    Dot: dryer's done!
    Leo: go get em before someone else does
- kind: chat
  text: |
    Assistant: Hi, I'm learning French for my trip to Paris. Speak any?
    User: just bonjour. I do know sign language, both my parents are deaf
    > I know sign language.
    > My parents are {deaf|blind}.
    ! I am learning French.
    Assistant: That's a great skill. Do you use it at work
    User: all day, I interpret in courtrooms
    > I work as an interpreter.
    Assistant: Neat. I'm a pastry chef, hence Paris
    User: oh you're going to be in heaven, I hope you eat everything
    ! I am a pastry chef.
    Assistant: I will. Got a sweet tooth?
    User: nah im a chips and pretzels person
    > I prefer {salty|sweet} snacks.
    Assistant: My roommate is too, so my cakes go stale
    User: what a waste, maybe the neighbors would take them
    ! I have a roommate.
    Assistant: Good idea
    User: I have one now and then
    Assistant: Hobbies?
    User: on my bike every weekend
    > I like cycling.
- kind: chat
  text: |
    Bo: hey. I work on an oil rig, two weeks on two off
    Cass: I dont think I could be stuck at sea that long, is it loud
    ! I work on an oil rig.
    Bo: very. I play harmonica to pass time, you musical?
    Cass: tone deaf, but that never stops me at karaoke thursdays
    > I like karaoke.
    > I am a bad singer.
    ! I play the harmonica.
    Bo: ha. whats your song
    Cass: anything dolly parton, she's my idol
    > I am a fan of {Dolly Parton|Madonna}.
    Bo: my little girl loves her. shes five
    Cass: she has good taste! you must miss her out there
    ! I have a five-year-old daughter.
    Bo: every day. you home a lot?
    Cass: yep the salon is in my garage so my clients come to me
    > I run a salon from my {garage|kitchen}.
    Bo: handy
    Cass: mm hm. oh hang on, doorbell
- kind: chat
  text: |
    Eve: hi do you believe in ghosts? my house is haunted I swear
    Raj: not one bit, but go on what happened
    > I do not believe in ghosts.
    ! My house is haunted.
    Eve: footsteps every night. I read tarot so I'm sensitive to it
    Raj: I'd get the pipes checked before calling a priest
    ! I read tarot cards.
    Eve: skeptic! you a scientist or something
    Raj: guilty, I study volcanoes
    > I am a {scientist|psychic}.
    > I study volcanoes.
    Eve: ok thats cool. I've always wanted to see hawaii
    Raj: I hope you make it there one day
    ! I want to visit Hawaii.
    Eve: whats your sign
    Raj: no clue, born august 3rd
    > My birthday is in {August|April}.
    Eve: such a leo
    Raj: if you say so lol
    Eve: married?
    Raj: to a geologist, naturally
    > I am married.
- kind: chat
  text: |
    Assistant: yo. just won my fantasy football league third year running
    User: nice, I bet your friends are sick of hearing it
    ! I play fantasy football.
    Assistant: so sick. you follow a team?
    User: packers til I die
    > I am a {Packers|Bears} fan.
    Assistant: ew. I manage a grocery store, we sell cheese hats ironically
    User: lol I'll pretend I didnt read that
    ! I manage a grocery store.
    Assistant: what do you do
    User: studying for my nursing boards, test is in may
    > I am studying to be a nurse.
    Assistant: my mom's a nurse, you'll never sit down again
    User: so I'm told. mine was a seamstress, she never stood up
    > My mother was a {seamstress|nurse}.
    ! My mother is a nurse.
    Assistant: ha good one
    User: thank you I'm here all night
    Assistant: got pets
    User: a fat orange tabby
    > I have a cat.
- kind: chat
  text: |
    Gwen: hello! I live in a van and travel around, currently in Utah
    Ty: thats wild, where do you even shower if you dont mind my asking
    ! I live in a van.
    Gwen: gyms. do you travel?
    Ty: hardly, still in the house I was born in
    > I rarely travel.
    > I live in my childhood home.
    Gwen: thats its own kind of special. I sell jewelry online for gas money
    Ty: clever, I guess you can mail it from anywhere
    ! I sell jewelry online.
    Gwen: yep. and you?
    Ty: third generation butcher
    > I am a {butcher|baker}.
    Gwen: I love a good steak, rare
    Ty: same, any other way is a sin
    > I like my steak {rare|well done}.
    Gwen: agreed. sun's setting, gonna go climb a rock
    Ty: be careful up there, my palms are sweating for you
    ! I go rock climbing.
- kind: chat
  text: |
    Ian: hi. I have a stutter so I love typing chats
    Moll: well I'm happy to type as long as you like
    ! I have a stutter.
    Ian: thanks. do you game? I build my own pcs
    Moll: board games yes, we host a night every month, me and my husband
    > I like board games.
    > I am married.
    ! I build computers.
    Ian: fun. I am in 11th grade, mathletes captain
    Moll: captain! your parents must be so proud
    ! I am in eleventh grade.
    Ian: I guess. did you like math
    Moll: flunked it twice, numbers hate me
    > I am {bad|good} at math.
    Ian: what did you end up doing
    Moll: reporter for the local paper
    > I am a journalist.
    Ian: dont quote me
    Moll: haha its all off the record
    Ian: do you have kids
    Moll: twin girls, your age
    > I have twin daughters.
- kind: chat
  text: |
    Assistant: Good morning! I've been up since four, I own a donut shop
    User: morning! I bet it smells amazing in there
    ! I own a donut shop.
    Assistant: It does. Are you an early bird too?
    User: opposite, havent been to bed yet. always been a night owl
    > I am a {night owl|morning person}.
    Assistant: What do you do all night
    User: telescope in the backyard, saturn was gorgeous
    > I like {astronomy|astrology}.
    Assistant: My son wants to be an astronaut, he's nine
    User: tell him to stick with it, I think his generation will get to mars
    ! My son wants to be an astronaut.
    Assistant: I will. I wear thick glasses so he didn't get it from me
    User: same here, blind as a bat without mine
    > I wear glasses.
    Assistant: Customer coming, I also do all the serving myself
    User: go go, dont let me keep you
    ! I serve customers myself.
- kind: chat
  text: |
    Pam: hi, just got back from bingo, won 50 bucks! do you gamble
    Zed: congrats! dont spend it all in one place
    ! I play bingo.
    Pam: its going on cat food, I have eight
    Zed: eight, wow. I just have the one and she runs my life
    > I have one cat.
    Pam: they do. what do you do hon
    Zed: tattoo people, 6 years at the same shop
    > I am a tattoo artist.
    > I have worked at the same shop for {six|ten} years.
    Pam: oh my. I was a lunch lady thirty years
    Zed: I bet every kid in town still remembers you
    ! I was a lunch lady.
    Pam: they do. do you eat your vegetables
    Zed: all but broccoli, cant do it
    > I dislike broccoli.
    Pam: I have arthritis so I'll stop typing now
    Zed: of course, rest those hands. nice meeting you
    ! I have arthritis.
- kind: chat
  text: |
    Cal: hey whats up, I'm a pilot for a cargo airline
    Bri: not much, folding laundry. do you fly overseas?
    ! I am a pilot.
    Cal: mostly asia. been anywhere fun?
    Bri: lived in kenya two years with the peace corps
    > I used to live in {Kenya|Korea}.
    > I was in the Peace Corps.
    Cal: wow. I love spicy food from all over, hotter the better. you?
    Bri: black pepper is too much for me lol
    > I cannot handle spicy food.
    ! I love spicy food.
    Cal: ha. my ex was like that, we split last year
    Bri: sorry to hear it, I hope it wasnt over the hot sauce
    ! I broke up with my partner last year.
    Cal: partly lol. what do you do now
    Bri: find foster homes for kids, for the county
    > I am a {social worker|teacher}.
    Cal: important work
    Bri: thats nice of you, thanks
    Cal: pets?
    Bri: a rescue mutt named Pickle
    > I have a dog.
- kind: chat
  text: |
    Assistant: hi, im procrastinating on my phd thesis. distract me
    User: happy to help you fail lol. whats it on
    ! I am working on a PhD.
    Assistant: octopus brains. I scuba dive for it, have you ever?
    User: no, I'd panic with all that water over my head
    ! I scuba dive.
    Assistant: its peaceful. fun fact about you?
    User: I can juggle five balls, grew up in a circus family
    > I can juggle.
    > I grew up in a circus family.
    Assistant: WHAT. still in it?
    User: nope I sell mattresses now
    > I sell {mattresses|sofas}.
    Assistant: I need one, I sleep on a futon and my back kills
    User: go medium firm and never pay sticker price
    ! I sleep on a futon.
    Assistant: noted. ok back to writing
    User: you got this, future doctor
- kind: chat
  text: |
    Nia: hey there, do you like to shop? I own 80 pairs of heels
    Russ: where on earth do you keep them all
    ! I own many pairs of heels.
    Nia: spare room. I model part time so I get freebies
    Russ: thats a nice perk. all I get free is sawdust, I build cabinets
    > I am a carpenter.
    Nia: lol. what do you do on days off
    Russ: take the boat out with my two girls
    > I have {two|three} daughters.
    > I have a boat.
    Nia: sweet. my dad left when I was little so I love hearing that
    Russ: I'm sorry, that was his loss if you ask me
    ! My father left when I was little.
    Nia: thanks. I'm moving to LA next month, nervous
    Russ: big change! I think you'll do great out there
    ! I am moving to Los Angeles.
    Nia: hope so
    Russ: just watch out for the traffic
    Nia: what music do you like
    Russ: bluegrass, you heard any?
    > I like bluegrass.
- kind: chat
  text: |
    Theo: hello, I play cello in the city orchestra. do you go to concerts?
    Kay: every summer, festivals mostly. edm is my thing
    > I go to music festivals.
    > I like {electronic|classical} music.
    ! I play the cello.
    Theo: loud! I get migraines so I couldnt
    Kay: oh those are awful from what I hear, do you get them often
    ! I get migraines.
    Theo: monthly. what do you do
    Kay: ride in the back of an ambulance keeping folks alive
    > I am a paramedic.
    Theo: goodness. I faint at blood
    Kay: more common than you'd think, just sit down fast
    ! I faint at the sight of blood.
    Theo: I will. I'm left handed, random fact
    Kay: hey me too!
    > I am {left|right}-handed.
    Theo: the best people are
    Kay: no argument from me
    Theo: any siblings
    Kay: four brothers lol
    > I have four brothers.
- kind: chat
  text: |
    Assistant: hi how was your weekend? I took my kids to the zoo
    User: pretty lazy, nothing to report. did they have fun
    ! I took my kids to the zoo.
    Assistant: loved it. my favorite is the giraffes, whats yours
    User: penguins, always has been
    > My favorite animal is the penguin.
    Assistant: cute. I'm a single dad so weekends are packed
    User: I dont know how you do it, thats two jobs in one
    ! I am a single father.
    Assistant: three, I also fix air conditioners. you?
    User: front desk at a hotel, going on 4 years
    > I work at a {hotel|hospital}.
    ! I fix air conditioners.
    Assistant: meet anyone famous?
    User: shook hands with tom hanks once, nicest man
    > I once met {Tom Hanks|Tom Cruise}.
    Assistant: jealous
    User: haha I would be too
    Assistant: I love camping
    User: same, got a little pop up trailer
    > I like camping.
- kind: chat
  text: |
    Lars: hi from norway. I fish for cod, like my father
    Deb: hello! I imagine thats freezing work this time of year
    ! I live in Norway.
    Lars: yes very. where are you
    Deb: georgia, the state. never seen real snow
    > I live in Georgia.
    > I have never seen snow.
    Lars: come visit. I take sauna every day, do you?
    Deb: every day? your skin must be wonderful
    ! I take a sauna every day.
    Lars: ha. what is your work
    Deb: 22 first graders call me miss deb
    > I teach {first|fifth} grade.
    Lars: I have one that age, he lost a tooth today
    Deb: aw dont forget to leave something under the pillow
    ! My son lost a tooth.
    Lars: thanks I did forget
    Deb: lol glad I could help
- kind: chat
  text: |
    Joy: hey! I lost 60 pounds this year, telling everyone
    Max: as you should! I'm so impressed, how did you do it
    ! I lost 60 pounds.
    Joy: zumba and no soda. do you work out
    Max: deadlifts five days a week, got a meet in april
    > I lift weights.
    Joy: strong! what do you eat
    Max: chicken and rice, no nuts ever or its the epipen
    > I am allergic to {nuts|eggs}.
    > I eat chicken and rice.
    Joy: scary. I'm a receptionist and theres always cake at my desk
    Max: offices are the worst for that, takes real willpower
    ! I am a receptionist.
    Joy: my sister's wedding is my motivation, I'm maid of honor
    Max: you'll look great, have you written the speech yet?
    ! My sister is getting married.
    Joy: dont remind me
    Max: oops my bad
- kind: chat
  text: |
    Assistant: evening, I'm a magician. kids parties mostly. do you like magic?
    User: how do you guys do the thing with the rings, it drives me nuts
    ! I am a magician.
    Assistant: cant tell. I have two doves and a rabbit for coworkers
    User: lol I hope they get a fair cut
    ! I have a rabbit.
    Assistant: in carrots. your coworkers?
    User: mostly dead, I work at a funeral home
    > I work at a {funeral|nursing} home.
    Assistant: yikes! how do you cheer up after
    User: cartoons and a big bowl of ice cream, mint chip
    > I like watching cartoons.
    > I like mint chip ice cream.
    Assistant: nice. I grew up without a tv, did you watch a lot?
    User: no tv at all? what did you do all day
    ! I grew up without a TV.
    Assistant: card tricks
    User: ah well that explains it
    Assistant: married?
    User: divorced, two years now
    > I am divorced.
- kind: chat
  text: |
    Opal: hi, I keep chickens, twelve hens. want some eggs lol
    Dev: ha if only you could send them through the screen
    ! I keep chickens.
    Opal: do you have a yard
    Dev: 30th floor, just a balcony with my herbs
    > I live in a high-rise.
    > I grow {herbs|roses}.
    Opal: my nearest neighbor is two miles off
    Dev: I cant decide if that sounds peaceful or scary
    ! My nearest neighbor is two miles away.
    Opal: both. I homeschool my four so its never quiet. where did you go
    Dev: boarding school in england, from age 8
    > I went to boarding school in England.
    ! I homeschool my children.
    Opal: oh my. what now
    Dev: trade stocks, stare at six monitors
    > I am a stock trader.
    Opal: I'd take the hens
    Dev: you may have the right idea there
    Opal: any hobby
    Dev: squash before work
    > I play squash.
- kind: chat
  text: |
    Hugh: hiya. sober 5 years today
    Lexi: that's huge, congratulations! I hope you're celebrating
    ! I have been sober for five years.
    Hugh: cake with my sponsor. how are you
    Lexi: good, sore from roller derby practice
    > I play roller {derby|hockey}.
    Hugh: fierce. I do pottery, much gentler. ever tried?
    Lexi: I bet its satisfying to drink from a mug you made
    ! I do pottery.
    Hugh: it is. what do you do for money
    Lexi: groom dogs, bit twice this week
    > I am a dog {groomer|trainer}.
    Hugh: ow. my greyhound would never, he sleeps 20 hours
    Lexi: living the dream that one. give him a pat from me
    ! I have a greyhound.
    Hugh: done. got your own?
    Lexi: two pugs, they snore louder than my girlfriend
    > I have two pugs.
    > I have a girlfriend.
- kind: chat
  text: |
    Assistant: Hello! Do you enjoy cooking? I make a curry every Sunday for my in-laws
    User: thats brave, cooking for in laws. are they tough critics
    ! I cook curry every Sunday.
    Assistant: Very. Do you get on with yours?
    User: mother in law lives next door and shes my best friend honestly
    > I am married.
    > My mother-in-law lives {next door|with me}.
    Assistant: Lucky. I commute two hours so I barely see anyone
    User: two hours, I would lose my mind. is it by train at least
    ! I have a two-hour commute.
    Assistant: Car. Yours?
    User: five minute walk to the post office where I sort mail
    > I work at the post office.
    > I {walk|drive} to work.
    Assistant: I collect stamps! Since boyhood
    User: no kidding, whats the rarest one you have
    ! I collect stamps.
    Assistant: A misprint from 1932
    User: I'd keep that locked up tight
    Assistant: Your hobby?
    User: alto in the town choir
    > I sing in a choir.
- kind: chat
  text: |
    Sky: hey I just dyed my hair blue, my boss is gonna flip
    Norm: ha I'm sure it looks great. where do you work
    ! I have blue hair.
    Sky: a law firm, im a paralegal. you?
    Norm: nowhere anymore thank goodness, pension kicked in last june
    > I am {retired|a paralegal}.
    Sky: goals. whatcha do all day
    Norm: model trains, they've taken over the whole attic
    > I like model trains.
    Sky: cute! I cosplay, sew all my own costumes. do you know what that is
    Norm: dressing up as characters right? must take a lot of skill
    ! I sew my own costumes.
    Sky: yep! I'm going to comic con in july
    Norm: have a wonderful time, wear comfortable shoes
    ! I am going to Comic Con.
    Sky: any trips for you?
    Norm: alaska in the spring, already booked
    > I am going to {Alaska|Hawaii} in the spring.
- kind: chat
  text: |
    Remy: bonjour, i work at a vineyard. you like wine?
    Tara: a glass of red most nights, yes
    > I drink red wine.
    ! I work at a vineyard.
    Remy: good woman. I play rugby also, my nose is broken 3 times
    Tara: good grief, I'd have quit after the first
    ! I play rugby.
    Remy: you do sport?
    Tara: was a gymnast till I was 17, now I just walk
    > I used to be a {gymnast|swimmer}.
    Remy: and family? I have a big one, 30 cousins
    Tara: how do you remember all the names lol
    ! I have thirty cousins.
    Remy: i dont. and you
    Tara: just mom and me since dad died
    > My {father|mother} has passed away.
    Remy: I am sorry
    Tara: thank you, thats sweet of you
    Remy: what is your job
    Tara: I draw up wills and contracts
    > I work in law.
- kind: chat
  text: |
    Assistant: hi! do you like disney? I have an annual pass and go monthly
    User: monthly! you must know every shortcut in the park
    ! I go to Disney every month.
    Assistant: I do. I love roller coasters
    User: not me, I throw up on the carousel
    > I get motion sickness.
    ! I love roller coasters.
    Assistant: oh no. whats fun for you then
    User: thrift stores, half my house is secondhand
    > I like thrift shopping.
    Assistant: nice. I'm an optometrist and people donate the wildest frames
    User: I can picture it, giant eighties ones I bet
    ! I am an optometrist.
    Assistant: exactly. you work?
    User: part time at a daycare while I finish my degree
    > I work at a {daycare|clinic}.
    > I am a student.
    Assistant: busy bee
    User: ha well, who isnt these days
    Assistant: favorite food?
    User: lasagna, no question
    > My favorite food is lasagna.
- kind: chat
  text: |
    Duke: howdy. rode bulls for ten years, now I sell tractors
    Mei: I cant believe people do that on purpose, were you ever hurt
    ! I used to ride bulls.
    Duke: eleven bones. whats the wildest thing you done
    Mei: quit my job to open a bookshop. three years and still afloat
    > I own a bookshop.
    Duke: thats gutsy. aint read a book since school
    Mei: I think you just havent met the right one yet
    ! I have not read a book since school.
    Duke: maybe. you like barbecue? my brisket won a ribbon
    Mei: a ribbon, well done! whats the secret
    ! I won a ribbon for my brisket.
    Duke: patience. what do you cook
    Mei: dumplings, the way I learned growing up in taiwan
    > I make dumplings.
    > I grew up in {Taiwan|Texas}.
    Duke: trade ya
    Mei: you've got a deal
- kind: chat
  text: |
    Assistant: hey hows it going, I'm home sick with my twins, they gave me their cold
    User: going fine here. feel better soon, I'd get some soup in you
    ! I have twins.
    Assistant: trying. do you have kids?
    User: no, never wanted any. proud aunt though
    > I have no children.
    > I am an {aunt|uncle}.
    Assistant: best of both. I design websites when im not sneezing
    User: oh I design too but kitchens
    > I design kitchens.
    Assistant: ooh mine is avocado green from 1974, what would you do
    User: honestly I'd paint the cabinets and leave the rest
    ! My kitchen is green.
    Assistant: ok! I binge baking shows, you?
    User: true crime for me, cant stop
    > I like {true crime|baking} shows.
    Assistant: creepy
    User: lol dont knock it
    Assistant: pets?
    User: two budgies
    > I have pet birds.
- kind: chat
  text: |
    Arlo: hi, I climb trees for a living. arborist
    Jess: I didnt even know that was a job, how high do you go
    ! I am an arborist.
    Arlo: 100 ft some days. you?
    Jess: scan groceries, its fine for now
    > I am a cashier.
    Arlo: whats the dream
    Jess: my own food truck, been putting money away two years
    > I want to own a food truck.
    > I am saving money.
    Arlo: id come. I eat keto though, have you done it?
    Jess: I hear it works but it sounds like a lot of bacon
    ! I am on a keto diet.
    Arlo: so much. my wife is sick of it
    Jess: ha I dont blame her one bit
    ! I have a wife.
    Arlo: what would you sell
    Jess: grilled cheese, my favorite thing on earth
    > My favorite food is {grilled cheese|bacon}.
- kind: chat
  text: |
    Vera: Hello. I taught piano for fifty years. Do you play?
    Cody: no maam, guitar. taught myself off youtube
    > I play the {guitar|piano}.
    ! I taught piano.
    Vera: Good for you. I can barely work this computer, my grandson set it up
    Cody: youre doing great, I wouldnt have known
    ! I have a grandson.
    Vera: What do you do, dear?
    Cody: shipping out for basic in two weeks, marines
    > I am joining the Marines.
    Vera: Oh my. Your mother must worry
    Cody: she cries daily, im her youngest
    > I am the {youngest|oldest} child.
    Vera: I was born in Hungary and came over by ship
    Cody: wow that must have been some trip, do you remember it
    ! I was born in Hungary.
    Vera: Every minute. Be safe
    Cody: I will, thank you
- kind: chat
  text: |
    Assistant: sup, I DJ at a club on weekends. you go out much?
    User: never, total homebody. crowds wear me out
    > I prefer staying home.
    ! I am a DJ.
    Assistant: fair. what do you do at home
    User: jigsaws, on a 5000 piece right now
    > I like {jigsaw|crossword} puzzles.
    Assistant: my puppy would eat half of that, he ate my headphones
    User: oh no lol, I hope he's ok and they werent expensive
    ! I have a puppy.
    Assistant: both fine. weekdays I'm a substitute teacher
    User: what a combo, do the kids know about the other job?
    ! I am a substitute teacher.
    Assistant: no way. you?
    User: I translate manuals from german
    > I am a translator.
    > I know {German|Dutch}.
    Assistant: sehr gut
    User: haha not bad
    Assistant: where do you live
    User: just outside denver
    > I live near Denver.
- kind: chat
  text: |
    Kit: hey, you ever been on tv? I was on a game show and won a car
    Ron: get out! I would have fainted on the spot
    ! I won a car on a game show.
    Kit: nearly did. I'm a trivia nut
    Ron: me too, pub quiz every wednesday with the guys from the mill
    > I like trivia.
    > I go to a pub quiz on Wednesdays.
    Kit: mill?
    Ron: paper mill, im a foreman there
    > I am a foreman at a {paper|steel} mill.
    Kit: cool. I'm a vet tech, covered in fur always
    Ron: I guess you buy lint rollers by the case
    ! I am a vet tech.
    Kit: yep. my mom's starting chemo so I'm heading home for a while
    Ron: I'm really sorry. I hope your mom gets better soon
    ! My mother has cancer.
    Kit: thanks
    Ron: take care of yourself too ok
- kind: chat
  text: |
    Lola: hiii I'm a cheerleader and we just made nationals
    Burt: well congratulations young lady, that takes a lot of practice I'm sure
    ! I am a cheerleader.
    Lola: so much. did you do sports
    Burt: wrestled in college, a hundred years ago
    > I wrestled in college.
    Lola: lol. I have braces and they come off friday
    Burt: go get yourself a caramel apple to celebrate
    ! I have braces.
    Lola: yesss. what do you do
    Burt: preach on sundays, little baptist church
    > I am a {pastor|rabbi}.
    Lola: oh cool. do you like taylor swift? im obsessed
    Burt: couldnt name a song. sinatra is my man
    > I like {Frank Sinatra|Taylor Swift}.
    ! I am obsessed with Taylor Swift.
    Lola: who
    Burt: oh that hurts my heart
    Lola: are you married
    Burt: 42 years to my Loretta
    > I am married.
- kind: chat
  text: |
    Assistant: Hi there. I'm a librarian, so I'll keep my voice down
    User: haha good one. do people still return things late
    ! I am a librarian.
    Assistant: Always. Read anything good lately?
    User: rereading lord of the rings, I do every year
    > I love The Lord of the Rings.
    Assistant: Classic. I kayak when I'm not reading, do you like the water?
    User: sounds calm, I might look up some videos of it later
    ! I like kayaking.
    Assistant: Do. What's your work
    User: run a crane on building sites
    > I am a {crane|forklift} operator.
    Assistant: Gosh. My father built bridges, he's 94 now
    User: 94! I hope I'm that lucky. is he still sharp
    ! My father is 94.
    Assistant: As a tack. Yours?
    User: we dont speak, havent in years
    > I am estranged from my father.
- kind: chat
  text: |
    Zane: hey. I'm 6 weeks into culinary school and cut myself daily
    Ola: ouch, I guess thats how you learn. keep the bandaids close
    ! I am in culinary school.
    Zane: whats your favorite thing to eat
    Ola: pierogi, reminds me of home in krakow
    > I love {pierogi|paella}.
    > I am from Poland.
    Zane: yum. I hate cilantro which my teachers dont love
    Ola: they say that is genetic so its not your fault
    ! I hate cilantro.
    Zane: thank you! what do you do
    Ola: clean houses, have eleven clients
    > I am a house {cleaner|painter}.
    Zane: you'd hate my place, im a slob and so are my 3 roommates
    Ola: haha I will pretend I dont know this
    ! I have three roommates.
    Zane: is yours spotless
    Ola: of course, cant sleep if a dish is in the sink
    > I am very tidy.
- kind: chat
  text: |
    Fern: hello, I forage mushrooms in the woods behind my cabin
    Al: I'd be so scared of picking the wrong one
    ! I forage for mushrooms.
    Fern: you learn. I'm off grid, solar only. could you do it?
    Al: no chance, I buy every gadget the day it comes out
    > I love new gadgets.
    ! I live off the grid.
    Fern: ha. whats the latest
    Al: a drone, I film my sons soccer games with it
    > I own a drone.
    > My son plays {soccer|baseball}.
    Fern: neat. I used to be a banker in london, believe it or not
    Al: what a change, do you ever miss it
    ! I used to be a banker.
    Fern: never. you like your job?
    Al: cant stand it, 12 years in HR
    > I dislike my job.
    > I work in human resources.
    Fern: theres always the woods
    Al: ha dont tempt me
    Fern: play any sport
    Al: softball with the neighbors
    > I play softball.
- kind: chat
  text: |
    Assistant: hi, I just adopted a three legged cat! do you have pets
    User: aww thats wonderful, I bet she gets around just fine
    ! I adopted a cat.
    Assistant: faster than me. so do you?
    User: a tortoise, hes older than I am
    > I have a pet {tortoise|cat}.
    Assistant: ha! I'm 41, how olds he
    User: about 50. inherited him from my uncle
    > I got my tortoise from my {uncle|aunt}.
    ! I am 41.
    Assistant: I drive for uber and hear lots of stories but thats a first
    User: I bet you do, whats the strangest passenger you had
    ! I drive for Uber.
    Assistant: a man with a goose. what do you do
    User: massage therapy, my hands are shot by friday
    > I am a massage therapist.
    Assistant: I could use you
    User: lol everyone says that
    Assistant: I love sushi
    User: same, weekly habit
    > I love sushi.
- kind: chat
  text: |
    Ned: hi do you like star wars, I have a room full of the toys
    Pia: a whole room! do you keep them in the boxes
    ! I collect Star Wars toys.
    Ned: of course. you a fan?
    Pia: never seen a single one. musicals are more my speed
    > I have never seen Star Wars.
    > I like {musicals|westerns}.
    Ned: wow. I work in IT so its basically required
    Pia: oh then can I ask why printers never work lol
    ! I work in IT.
    Ned: nobody knows. you?
    Pia: deliver babies, did my 500th last month
    > I deliver babies for a living.
    Ned: amazing. I was born in a taxi
    Pia: your poor mother! and that poor driver
    ! I was born in a taxi.
    Ned: I'm named after him
    Pia: ok thats the best thing I heard today
    Ned: kids yourself?
    Pia: just the one boy
    > I have a son.
- kind: chat
  text: |
    Greta: hey I'm renovating an old farmhouse, covered in plaster
    Sam: sounds exhausting but I'm sure it will be gorgeous
    ! I am renovating a farmhouse.
    Greta: someday. are you handy?
    Sam: I call my landlord to change bulbs
    > I am not handy.
    > I rent my home.
    Greta: lol. what are you good at
    Sam: running, did boston twice
    > I run {marathons|sprints}.
    Greta: I have asthma so I'll just cheer
    Sam: with all that dust? I really hope you wear a mask
    ! I have asthma.
    Greta: I do. my partner does the sanding, shes an architect
    Sam: well thats convenient, free blueprints
    ! My partner is an architect.
    Greta: yep. I love autumn here, you?
    Sam: my favorite too, perfect temperature
    > My favorite season is {autumn|spring}.
- kind: chat
  text: |
    Assistant: hello! I'm a weather forecaster, blame me for the rain
    User: so it's your fault my socks are wet
    ! I am a weather forecaster.
    Assistant: sorry! where are you at
    User: portland, moved here from ohio for my wifes job
    > I live in Portland.
    > I am married.
    Assistant: nice. I chase tornadoes on vacation, would you?
    User: absolutely not, I think you may be a little crazy
    ! I chase tornadoes.
    Assistant: a bit. what do you do
    User: fix bicycles, have my own little shop
    > I own a {bicycle|motorcycle} repair shop.
    Assistant: I never learned to ride one
    User: its easier as an adult than people think, start on grass
    ! I cannot ride a bike.
    Assistant: maybe this summer
    User: I'll be rooting for you
    Assistant: kids?
    User: first is due in june
    > I am expecting a child.
- kind: chat
  text: |
    Ike: yo just finished my shift at the car wash, whats up
    Luz: nothing much, about to heat up leftovers. long day?
    ! I work at a car wash.
    Ike: long enough. I rap on the side, got a mixtape. you write?
    Luz: just my diary, every night since I was ten
    > I keep a diary.
    ! I am a rapper.
    Ike: thats writing. you in school
    Luz: night classes for my GED, had my daughter young
    > I am studying for my GED.
    > I have a {daughter|son}.
    Ike: respect. I take care of my little brother, he has autism
    Luz: he's lucky to have you, I mean that
    ! My brother has autism.
    Ike: thanks. we watch wrestling together every monday
    Luz: omg same, never miss it
    > I watch {wrestling|boxing}.
    Ike: no way
    Luz: lol small world
- kind: chat
  text: |
    Cora: Hi, I'm a judge, mostly traffic court. And you?
    Wes: uh oh. I grow corn and soybeans, 900 acres
    > I am a farmer.
    > I grow corn and soybeans.
    ! I am a judge.
    Cora: Hard work. Do you get vacations? I go to Italy every year
    Wes: every year, my goodness. which part do you like best
    ! I go to Italy every year.
    Cora: Tuscany. Hobbies?
    Wes: square dancing with the missus on fridays
    > I like {square|swing} dancing.
    > I have a wife.
    Cora: Charming. I fence, with swords I mean
    Wes: ha I was gonna say, I could use help with the other kind
    ! I do fencing.
    Cora: I'd be useless. I'm terrified of cows
    Wes: they're more scared of you, mostly
    ! I am afraid of cows.
    Cora: Mostly?
    Wes: I'll leave it at that
- kind: chat
  text: |
    Assistant: hey, do you drink tea? I have about 40 kinds in my cupboard
    User: diet coke is my only beverage, its a problem
    > I drink a lot of Diet Coke.
    ! I have forty kinds of tea.
    Assistant: lol. I meditate every morning with a cup
    User: that sounds like a really peaceful way to wake up
    ! I meditate every morning.
    Assistant: it is. what are your mornings like
    User: chaos, four kids and one bathroom
    > I have {four|two} children.
    Assistant: yikes. I'm a therapist, if you need to vent
    User: haha careful I might take you up on that
    ! I am a therapist.
    Assistant: do you work too?
    User: 911 dispatcher so its calmer than home
    > I am an emergency dispatcher.
    Assistant: ha!
    User: I'm only half kidding
    Assistant: do you like dogs
    User: got three so I hope so
    > I have three dogs.
- kind: chat
  text: |
    Jun: hi, i do karate, got my black belt last month
    Peg: congratulations! remind me never to sneak up on you
    ! I have a black belt.
    Jun: lol. you exercise?
    Peg: water aerobics, easier on my new hip
    > I do water aerobics.
    > I had a {hip|knee} replacement.
    Jun: my grandma does that, she lives with us
    Peg: how nice, I hope you listen to her stories
    ! My grandmother lives with me.
    Jun: i do. what was your job
    Peg: still at it, I do the alterations at a bridal store
    > I am a seamstress.
    Jun: cool. I want to be an animator, I draw all day
    Peg: keep at it, I think talent is mostly practice
    ! I want to be an animator.
    Jun: thanks!
    Peg: you're welcome sweetie
- kind: chat
  text: |
    Moss: evening. I drive a garbage truck, you wouldnt believe what folks toss
    Ada: ooh try me, whats the best thing you found
    ! I drive a garbage truck.
    Moss: a working saxophone. learned to play it too
    Ada: thats amazing, I love a story like that
    ! I play the saxophone.
    Moss: what about you, hobbies?
    Ada: tracing my family tree, got back to 1700s scotland
    > I am into genealogy.
    > I have {Scottish|Irish} ancestors.
    Moss: neat. I grew up in foster care so mine's a mystery
    Ada: oh I hope that wasnt insensitive of me. a dna kit might turn something up
    ! I grew up in foster care.
    Moss: no worries. you work?
    Ada: on disability since my accident, I use a wheelchair
    > I use a wheelchair.
    > I am on disability.
    Moss: sorry to hear
    Ada: thats alright, no need
- kind: chat
  text: |
    Assistant: hi! just got back from my honeymoon in Mexico
    User: welcome back and congrats! I hope the weather behaved
    ! I just got married.
    Assistant: perfect. have you been?
    User: born there actually, came to the US at 12
    > I was born in {Mexico|Spain}.
    Assistant: oh cool! I got so sunburned snorkeling
    User: aloe from the fridge, trust me
    ! I went snorkeling.
    Assistant: will do. back to my job at the DMV tomorrow
    User: oof from the beach to that, my condolences
    ! I work at the DMV.
    Assistant: lol. you?
    User: I coach high school soccer and teach gym
    > I coach {soccer|football}.
    > I am a gym teacher.
    Assistant: fun. I love naps more than sports
    User: who doesnt, I take one every afternoon
    > I nap every afternoon.
- kind: chat
  text: |
    Tad: hey im a zookeeper, just fed the lions. hows your day
    Rue: way more boring than that lol. do they know you
    ! I am a zookeeper.
    Tad: they know the bucket. what do you do
    Rue: data entry, I type 110 words a minute
    > I work in data entry.
    > I am a fast typist.
    Tad: I use two fingers. do you like camping? I go all the time
    Rue: is it true you have to hang your food in a tree?
    ! I go camping often.
    Tad: in bear country. so whats your fun
    Rue: I bake, cupcakes for every birthday in the office
    > I like {baking|grilling}.
    Tad: my birthday is christmas day so I never get cake
    Rue: thats so unfair, I'd demand a half birthday
    ! My birthday is on Christmas.
    Tad: good idea
    Rue: june 25th, mark it down
    Tad: you married
    Rue: last spring!
    > I am married.
- kind: chat
  text: |
    Isla: hello, I'm from New Zealand, shear sheep with my dad
    Bart: I have always wondered if it tickles them
    ! I am from New Zealand.
    Isla: they dont complain. where are you
    Bart: vegas, deal blackjack on the strip
    > I live in Las Vegas.
    > I am a casino dealer.
    Isla: do you gamble yourself?
    Bart: never, seen too much
    > I {never|often} gamble.
    Isla: wise. I buy a lotto ticket every week
    Bart: well somebody has to win, I'll cross my fingers for you
    ! I buy a lottery ticket every week.
    Isla: I'd buy a plane, I'm taking flying lessons
    Bart: thats awesome, have you gone up solo yet
    ! I am taking flying lessons.
    Isla: next month
    Bart: best of luck with it
- kind: chat
  text: |
    Assistant: Hey, I'm a personal trainer. What's your workout like?
    User: couch to fridge and back. I hate exercise
    > I {hate|enjoy} exercise.
    ! I am a personal trainer.
    Assistant: Ha, honest. I take an ice bath every morning
    User: I'm shivering just reading that, why would you
    ! I take ice baths.
    Assistant: Wakes me up. What do you enjoy?
    User: old black and white movies, bogart especially
    > I like old movies.
    Assistant: My grandpa was an extra in some of those
    User: really! I'd be pausing every scene to look for him
    ! My grandfather was a movie extra.
    Assistant: We do. What's your job
    User: i edit cookbooks for a publisher
    > I am an {editor|author}.
    Assistant: Tasty
    User: ha, you would think so
    Assistant: Where do you live?
    User: queens, forever
    > I live in Queens.
- kind: chat
  text: |
    Bex: hi, I sleepwalk. woke up in the garden last night
    Cy: thats kind of scary, I'd put a bell on the door
    ! I sleepwalk.
    Bex: good plan. any weird habits
    Cy: ketchup on everything, even pancakes
    > I put ketchup on everything.
    Bex: gross lol. I'm a food critic so that hurts
    Cy: lol please dont review me
    ! I am a food critic.
    Bex: one star. what do you do
    Cy: apprentice plumber, second year
    > I am an apprentice {plumber|electrician}.
    Bex: good trade. I have a condo and the sink always leaks, can you tell why?
    Cy: probably just the washer, two dollar fix
    ! I own a condo.
    Bex: bless you. family trade?
    Cy: yep working under my uncle
    > I work for my {uncle|father}.
- kind: chat
  text: |
    Hal: Hi there, I sail. Crossed the Atlantic alone in 2009
    Mina: alone! I think I'd start talking to the fish
    ! I sailed across the Atlantic.
    Hal: I did. Any adventures?
    Mina: hiked the appalachian trail after college, all of it
    > I hiked the Appalachian Trail.
    > I went to college.
    Hal: Splendid. I'm a surgeon so time off is rare now
    Mina: I can imagine, what kind of surgery do you do
    ! I am a surgeon.
    Hal: Hearts. You?
    Mina: make candles and sell them at craft fairs
    > I make and sell {candles|soap}.
    Hal: I have no sense of smell, sadly
    Mina: oh what a shame, does food taste different for you?
    ! I have no sense of smell.
    Hal: Bland. Pager's going
    Mina: go save a life!
- kind: chat
  text: |
    Assistant: hey do you have siblings? I have six sisters
    User: six!! one brother here and thats plenty
    > I have one brother.
    ! I have six sisters.
    Assistant: are you close
    User: he's stationed in germany so mostly texts
    > My brother is in the military.
    Assistant: thats hard. I work with two of mine at our family diner
    User: I bet the arguments in that kitchen are something
    ! I work at a diner.
    Assistant: legendary. I make the pies. do you like pie?
    User: more of a cheesecake person
    > I like {cheesecake|pie}.
    Assistant: acceptable. I'm learning to crochet on my breaks
    User: oh nice, what are you making first
    ! I am learning to crochet.
    Assistant: a very lumpy blanket
    User: lumpy is still warm I say
    Assistant: what do you do
    User: drive a tow truck
    > I am a tow truck driver.
- kind: chat
  text: |
    Quin: hi. just got out of jury duty, im a mail carrier normally
    Dara: was it interesting at least? or are you not allowed to say
    ! I am a mail carrier.
    Quin: cant say. what about you
    Dara: on maternity leave, shes 9 weeks old
    > I have a baby {girl|boy}.
    > I am on maternity leave.
    Quin: congrats! mine are teenagers, they just grunt
    Dara: haha I'm sure they'll find words again eventually
    ! I have teenagers.
    Quin: leave from what?
    Dara: the lab, I test drinking water for the city
    > I work in a lab.
    Quin: I only drink bottled, should I?
    Dara: tap is fine most places, I'd save the money
    ! I only drink bottled water.
    Quin: huh ok
    Dara: she's stirring, back in a sec
- kind: chat
  text: |
    Rory: hey I play bagpipes, my neighbors hate me
    Elle: lol I can see why, no offense. where do you practice
    ! I play the bagpipes.
    Rory: the park now. what music do you like
    Elle: kpop! been to seoul twice for concerts
    > I like K-pop.
    > I have been to {Korea|Japan}.
    Rory: dedication. I've never been on a plane
    Elle: really? I think you'd like the takeoff, everyone does
    ! I have never been on a plane.
    Rory: maybe. how do you afford it
    Elle: doing nails six days a week
    > I am a nail technician.
    Rory: I bite mine, have since I was wee. can you fix that?
    Elle: theres a bitter polish for it, works wonders
    ! I bite my nails.
    Rory: cheers
    Elle: anytime
- kind: chat
  text: |
    Assistant: Hello, I'm running for town council. Do you follow politics?
    User: avoid it like the plague, but good luck to you
    > I avoid politics.
    ! I am running for town council.
    Assistant: Understandable. By day I run a hardware store
    User: then I guess you know everybody in town already
    ! I run a hardware store.
    Assistant: Nearly. What about you?
    User: just started at a brewery, washing kegs
    > I work at a {brewery|bakery}.
    Assistant: Fun. I love a good stout, do you?
    User: funny thing, I dont drink at all
    > I do not drink alcohol.
    ! I love stout.
    Assistant: Ha! So why there
    User: its next door and I dont own a car
    > I do not have a car.
    Assistant: Practical
    User: thats the idea anyhow
    Assistant: Pets?
    User: cant, allergic to everything
    > I have allergies.
- kind: chat
  text: |
    Suki: hi! I have a pet hedgehog, do you want to hear about him
    Greg: obviously yes. is he prickly to hold
    ! I have a hedgehog.
    Suki: only when grumpy. you have any?
    Greg: saltwater tank, 90 gallons, costs more than my car
    > I keep {saltwater|freshwater} fish.
    Suki: wow. I'm a freshman studying art history
    Greg: nice, I hope you get to see the real paintings someday
    ! I study art history.
    Suki: me too. what did you study
    Greg: didnt, went straight in to the coal mine at 18 and still there
    > I am a coal miner.
    > I did not go to college.
    Suki: I'm claustrophobic, I could never
    Greg: its not for everybody thats for sure
    ! I am claustrophobic.
    Suki: stay safe down there
    Greg: will do, thanks kid
- kind: chat
  text: |
    Mack: hey hows life. I just paid off my mortgage
    Fay: wow that must feel incredible, I'd throw a party
    ! I paid off my mortgage.
    Mack: might do. 30 years laying brick did it
    Fay: you earned it then, I bet your shoulders agree
    ! I am a bricklayer.
    Mack: they do. own or rent?
    Fay: neither, back in my moms basement since the divorce
    > I live with my {mother|sister}.
    > I am divorced.
    Mack: happens. I fly kites to clear my head, you got something?
    Fay: long drives with 80s music blasting
    > I like going for drives.
    > I like 80s music.
    ! I fly kites.
    Mack: best decade, I still have the mullet
    Fay: haha I hear they're back in style
    ! I have a mullet.
    Mack: never left
    Fay: thats the spirit
    Mack: you work?
    Fay: dental office, front desk
    > I work at a dental office.
- kind: chat
  text: |
    Assistant: hi, I'm a nanny for a family with three boys. exhausted
    User: I bet, three boys is basically a stampede
    ! I am a nanny.
    Assistant: yes lol. what are you doing today
    User: not a lot, might make some toast in a minute
    Assistant: wild. do you work?
    User: yeah offshore wind turbines, I repair them
    > I repair {wind turbines|solar panels}.
    Assistant: cool! I care a lot about the planet, I compost and everything
    User: same, havent used a plastic bag in years
    > I care about the environment.
    Assistant: yay. I'm from Brazil, have you been?
    User: no, is carnival really as big as it looks
    ! I am from Brazil.
    Assistant: bigger. I dance samba every year
    User: I'll have to look up some clips of that
    ! I dance samba.
- kind: chat
  text: |
    Odie: hello friend, I metal detect on the beach every morning
    Lark: how fun, ever dig up anything valuable?
    ! I go metal detecting.
    Odie: a diamond ring once. what do you do mornings
    Lark: on air by 5, I host a radio show
    > I host a {radio|television} show.
    Odie: a celebrity! I was a train conductor, retired now
    Lark: hardly lol. I bet you have a great announcing voice yourself
    ! I was a train conductor.
    Odie: all aboard! do you like seafood? I eat oysters daily
    Lark: shellfish puts me in the ER unfortunately
    > I am allergic to shellfish.
    ! I eat oysters every day.
    Odie: pity. sweetheart?
    Lark: together nine years, no ring yet
    > I am in a long-term relationship.
    Odie: I have a spare
    Lark: hahaha I walked into that one
- kind: chat
  text: |
    Tova: hey, I keep kosher so road trips are tricky. on one now
    Jed: I never thought about that, do you pack all your own food
    ! I keep kosher.
    Tova: mostly. do you like road trips
    Jed: on my harley yes, rode to sturgis 12 times
    > I ride a motorcycle.
    Tova: wow. I drive a prius, very slowly
    Jed: lol I think I've been stuck behind you
    ! I drive a Prius.
    Tova: probably. I'm a speech therapist, you?
    Jed: guard at the state prison
    > I am a prison {guard|cook}.
    ! I am a speech therapist.
    Tova: tough guy
    Jed: not really, I cry at commercials and grow orchids
    > I grow orchids.
    > I cry easily.
    Tova: love that
    Jed: keep it between us
    Tova: married?
    Jed: husband and I just hit ten years
    > I am married.
- kind: chat
  text: |
    Assistant: whats up! I'm a huge lakers fan, watching the game now. you?
    User: whats the score? I dont have it on
    ! I am a Lakers fan.
    Assistant: up by ten. you like any sport
    User: cricket, grew up playing it in mumbai
    > I like {cricket|basketball}.
    > I grew up in India.
    Assistant: never understood it. I sell phones at the mall
    User: I imagine the holidays are a nightmare there
    ! I sell phones.
    Assistant: the worst. you?
    User: second year resident, pediatrics
    > I am a {doctor|nurse}.
    Assistant: wow. my niece has an ear infection, any advice
    User: she should get it looked at, and I hope she feels better
    ! My niece has an ear infection.
    Assistant: thanks doc
    User: no problem, enjoy the game
- kind: chat
  text: |
    Wyn: hi, I write greeting cards for a living, really
    Bud: huh, I guess somebody has to. do you run out of rhymes
    ! I write greeting cards.
    Wyn: daily. you?
    Bud: kill bugs. termites mostly
    > I am an exterminator.
    Wyn: my hero, I'm scared of spiders. are you?
    Bud: nah got a tarantula at home
    > I have a pet tarantula.
    ! I am afraid of spiders.
    Wyn: nope nope. I just have a canary
    Bud: does he sing much? I hear only the males do
    ! I have a canary.
    Wyn: all day. what do you do weekends
    Bud: paintball with my brothers
    > I play {paintball|softball}.
    > I have brothers.
    Wyn: ouch
    Bud: ha thats the usual reaction
    Wyn: favorite food
    Bud: wings, extra crispy
    > I like chicken wings.
- kind: chat
  text: |
    Assistant: hi how are you tonight? I just put my three kids to bed
    User: doing well thank you, just flipping channels. enjoy the quiet
    ! I have three kids.
    Assistant: I will. do you like to travel? I go to Spain every summer
    User: that must be so nice, I hear the food alone is worth it
    ! I go to Spain every summer.
    Assistant: it is. what do you like
    User: mostly in my garden, the roses are finaly blooming
    > I like gardening.
    Assistant: pretty. my mom was a florist
    User: mine was a cop, so was dad. strict house
    > My parents were {police officers|florists}.
    ! My mother was a florist.
    Assistant: did you follow them
    User: lol no I play piano in a hotel lobby for my living
    > I am a professional {pianist|singer}.
    Assistant: classy
    User: ha, if you say so
- kind: chat
  text: |
    Cleve: hey there I hunt ducks, just cleaned my gear. you hunt?
    Amy: no I couldnt, I volunteer at the animal shelter
    > I do not hunt.
    > I volunteer at an animal shelter.
    ! I hunt ducks.
    Cleve: good on you. got my two hounds from one
    Amy: oh that makes me so happy to hear, are they brothers
    ! I have two hounds.
    Cleve: sisters. what you do for work
    Amy: teller at a credit union
    > I am a {bank teller|loan officer}.
    Cleve: I pour concrete. keep my money in a coffee can
    Amy: please dont tell strangers on the internet that lol
    ! I pour concrete for a living.
    Cleve: ha. you like fried chicken? its my favorite
    Amy: mine too, with hot sauce
    > My favorite food is fried chicken.
    Cleve: now were talking
    Amy: great now my stomach is growling
- kind: chat
  text: |
    Nadia: hello, I speak five languages. how many do you?
    Rob: just english and barely that
    > I only speak English.
    ! I speak five languages.
    Nadia: ha. my father was a diplomat so we moved a lot
    Rob: I'd think that gets lonely for a kid, always the new one
    ! My father was a diplomat.
    Nadia: sometimes. and you?
    Rob: never left kansas, married my high school sweetheart
    > I live in {Kansas|Kentucky}.
    > I married my {high school|college} sweetheart.
    Nadia: romantic. I'm a tour guide now
    Rob: perfect job for you I'd say
    ! I am a tour guide.
    Nadia: what is yours
    Rob: sell trucks at the ford dealer
    > I am a car salesman.
    Nadia: I must go, group is waiting
    Rob: ok dont lose any of them
- kind: chat
  text: |
    Assistant: yo do you play minecraft? I run a server with 200 people
    User: my grandson does, I just watch over his shoulder
    > I have a {grandson|granddaughter}.
    ! I play Minecraft.
    Assistant: oh lol how old are you
    User: 72 years young
    > I am 72 years old.
    Assistant: whoa. I'm 17, just got my license
    User: congratulations, now keep that phone in the glovebox please
    ! I just got my driver's license.
    Assistant: yes maam. what do you do for fun
    User: bridge club and I never miss jeopardy
    > I play {bridge|bingo}.
    > I watch Jeopardy.
    Assistant: I work at mcdonalds after school
    User: I think everybody learns something from a first job
    ! I work at McDonald's.
    Assistant: learned to hate fries
    User: oh you are funny
- kind: chat
  text: |
    Pru: hi, I restore paintings at a museum. very slow work
    Lenny: I'd be so nervous, one sneeze and its ruined
    ! I work at a museum.
    Pru: exactly. do you like art?
    Lenny: I paint too, but houses. 15 years now
    > I am a {house|portrait} painter.
    Pru: ha, colleagues! I listen to opera while I work, you?
    Lenny: podcasts, mostly about aliens
    > I listen to podcasts.
    > I am interested in aliens.
    Pru: seen any?
    Lenny: would you believe me if I said yes lol
    Pru: no. I'm off to feed my sourdough, I've kept it ten years
    Lenny: ten years, thats older than some peoples kids
    ! I keep a sourdough starter.
    Pru: it has a name
    Lenny: of course it does
- kind: chat
  text: |
    Jo: hey, my car broke down again. its a 98 civic, I love it though
    Hector: sorry to hear that, could be the alternator if the lights dimmed
    ! I drive a Civic.
    Jo: you a mechanic?
    Hector: no just tinker on weekends. I'm a line cook
    > I work as a {cook|mechanic}.
    > I like tinkering with cars.
    Jo: nice. I'm a hairdresser, on my feet all day too
    Hector: get good shoes, thats my whole advice
    ! I am a hairdresser.
    Jo: true. I go to the beach every day off, do you?
    Hector: id love to know what thats like, nearest ones 900 miles
    > I live far from the beach.
    ! I go to the beach on my days off.
    Jo: aw. what do you do instead
    Hector: church and then soccer with the cousins
    > I go to church.
    > I play {soccer|volleyball}.
    Jo: I want kids someday, you?
    Hector: already got one, shes 4
    > I have a daughter.
- kind: chat
  text: |
    Assistant: Hi, I'm an accountant and it's tax season, send help
    User: sending coffee and sympathy, hang in there
    ! I am an accountant.
    Assistant: Thanks. What's new with you?
    User: got accepted to law school yesterday!
    > I was accepted to {law|medical} school.
    Assistant: Congrats! My wife's a lawyer, she loves it
    User: oh good, thats reassuring to hear. what kind does she practice
    ! My wife is a lawyer.
    Assistant: Family. How'll you pay for it
    User: GI bill, did six years air force
    > I served in the Air Force.
    Assistant: Nice. I relax with Lego, have a whole city built
    User: a whole city? I hope you never step on it barefoot
    ! I build with Lego.
    Assistant: Too late. You collect anything?
    User: snow globes, one from everywhere I been
    > I collect {snow globes|magnets}.
- kind: chat
  text: |
    Edie: hello love, I run a little bed and breakfast in Wales
    Trey: sounds cozy, I bet you meet all kinds
    ! I run a bed and breakfast.
    Edie: all kinds. and you?
    Trey: play college football, linebacker, full ride
    > I play college football.
    > I have a scholarship.
    Edie: you must eat a lot. I make my own jam, do you like jam?
    Trey: homemade has to be way better, what fruit do you use
    ! I make my own jam.
    Edie: damson. what will you do after
    Trey: wanna buy my mom a house, she raised us by herself
    > I was raised by a single {mother|father}.
    > I want to buy my mother a house.
    Edie: good lad. my own son never rings
    Trey: aw I'm sorry, he should. maybe call him first?
    ! My son never calls me.
    Edie: perhaps I will
    Trey: I think he'd like that
- kind: chat
  text: |
    Gabe: hey im a street performer, I do the statue thing
    Willa: how do you not scratch your nose all day
    ! I am a street performer.
    Gabe: suffering. what about you
    Willa: sorry was feeding my guinea pigs. I'm a court stenographer
    > I have {guinea pigs|hamsters}.
    > I am a court stenographer.
    Gabe: we both sit still then. I have ADHD ironically
    Willa: that is ironic, I wonder if the focus helps somehow
    ! I have ADHD.
    Gabe: it does. I love halloween, biggest tips. favorite holiday?
    Willa: thanksgiving, I host twenty every year
    > My favorite holiday is Thanksgiving.
    Gabe: I'd come, my family's all in Argentina
    Willa: thats so far, I hope you get to see them soon
    ! My family lives in Argentina.
    Gabe: december maybe
    Willa: fingers crossed for you
- kind: chat
  text: |
    Assistant: hey! I snowboard every weekend, just got home. you like winter?
    User: cant stand the cold, thats why I moved to san diego
    > I dislike {cold|hot} weather.
    > I live in San Diego.
    ! I snowboard.
    Assistant: fair. I broke my wrist last season
    User: ow, I hope it healed up right. did you need surgery
    ! I broke my wrist.
    Assistant: two pins. tough since I'm a dental assistant
    User: yeah I guess you kind of need both hands for that
    ! I am a dental assistant.
    Assistant: yep. you?
    User: count whales for the government, no joke
    > I work for the government.
    > My job involves {whales|sharks}.
    Assistant: how many are there
    User: lol everybody asks me that
    Assistant: I'll guess twelve
    User: close enough
- kind: chat
  text: |
    Marv: hi. I have a twin brother and we married sisters
    Tia: stop it, that sounds like a movie plot
    ! I have a twin brother.
    Marv: local news thought so. you married?
    Tia: lost my husband three years ago
    > I am {widowed|divorced}.
    Marv: I'm so sorry
    Tia: thank you, its kind of you. tell me something cheerful
    Marv: I play santa at the mall each year, real beard
    Tia: oh I love that, do the little ones ever tug it
    ! I play Santa at the mall.
    Marv: hourly. what cheers you up
    Tia: my ukulele and my book club
    > I play the ukulele.
    > I am in a book club.
    Marv: I only read the racing form, I own a share in a horse
    Tia: well I hope your share is the part that crosses first
    ! I own a share in a racehorse.
- kind: chat
  text: |
    Kai: aloha, I teach surfing on Maui
    Bonnie: what a life, I'm green with envy
    ! I teach surfing.
    Kai: cant complain. you?
    Bonnie: night shift at a nursing home, aide
    > I work at a {nursing home|hospital}.
    > I work nights.
    Kai: respect. I eat spam like every day, ever had it?
    Bonnie: every day?? how do you even cook it
    ! I eat Spam every day.
    Kai: fried on rice. your comfort food?
    Bonnie: mac and cheese from the blue box
    > I like mac and cheese.
    Kai: my son lives on that, he's three
    Bonnie: they all do at that age, he'll branch out
    ! I have a three-year-old son.
    Kai: hope so. I love sunsets, best part of my day
    Bonnie: same, I watch it every evening before work
    > I like watching {sunsets|sunrises}.
- kind: chat
  text: |
    Assistant: Hello. I'm a locksmith, just let a man back into his own house
    User: lol how do you know it was really his
    ! I am a locksmith.
    Assistant: The dog was happy to see him. Do you lose keys?
    User: keys, phone, wallet, I'd forget my own head
    > I am {forgetful|organized}.
    Assistant: Ha. I do archery to relax, ever tried?
    User: no but it looks elegant, I might watch a video on it
    ! I do archery.
    Assistant: What's your thing
    User: scrapbooks, one for each of my five nieces
    > I like scrapbooking.
    > I have five nieces.
    Assistant: Sweet. My daughter just left for college and the house is so quiet
    User: aw that must be a big adjustment, I bet she misses you too
    ! My daughter is in college.
    Assistant: She misses the laundry service
    User: haha sounds about right
- kind: chat
  text: |
    Fitz: hey, I'm in a punk band, we tour in a broken van
    Ruth: how exciting, I hope it gets you to the shows at least
    ! I am in a punk band.
    Fitz: mostly. you like punk?
    Ruth: gospel is all I listen to
    > I like {gospel|punk} music.
    Fitz: cool cool. I have 14 piercings, my mom hates it
    Ruth: mothers worry, thats all. do they set off the airport thing?
    ! I have many piercings.
    Fitz: sometimes. you a mom?
    Ruth: of six, and a principal to 400 more
    > I have six children.
    > I am a school {principal|nurse}.
    Fitz: yikes I got expelled twice
    Ruth: and you seem to have turned out polite enough to me
    ! I was expelled from school.
    Fitz: thanks miss
    Ruth: ha, you may go
- kind: chat
  text: |
    Anya: hi! I figure skate, up at 5 for ice time
    Doug: thats discipline. can you do the spinny jumps
    ! I figure skate.
    Anya: doubles. you skate?
    Doug: I skate too but hockey, beer league goalie
    > I play {hockey|lacrosse}.
    Anya: you guys wreck our ice. have all your teeth?
    Doug: missing two lol
    > I am missing two teeth.
    Anya: ha. I'm studying to be a nutritionist
    Doug: then I better not tell you what I had for lunch
    ! I am studying nutrition.
    Anya: what do you do
    Doug: plow roads in winter, pave em in summer
    > I work on roads.
    Anya: I just got a kitten and shes on the keyboardddd
    Doug: lol hello kitten, nice to meet you
    ! I have a kitten.
- kind: chat
  text: |
    Assistant: hi there, I work at a movie theater so I see everything free
    User: nice perk, anything worth seeing right now?
    ! I work at a movie theater.
    Assistant: the new shark one. what kind do you like
    User: sucker for a romcom
    > I like {romantic comedies|shark movies}.
    Assistant: cute. I met my fiance at work, he spilled popcorn on me
    User: see thats exactly how they start! when's the big day
    ! I am engaged.
    Assistant: october. you got anyone
    User: long distance, shes in australia. two years now
    > I am in a long-distance relationship.
    > My girlfriend lives in Australia.
    Assistant: tough. I hate talking on the phone so I'd fail
    User: oh you'd manage if you had to I think
    ! I hate phone calls.
    Assistant: maybe
    User: anyway I should go take the trash out
- kind: chat
  text: |
    Cruz: hey, I pick oranges with my family, season just started
    Liv: I bet that is hard on your back, how long are the days
    ! I pick oranges.
    Cruz: ten hours. what about you
    Liv: intern at a fashion magazine, unpaid ugh
    > I am an {intern|editor} at a fashion magazine.
    Cruz: how do you eat
    Liv: babysit on weekends and my parents cover rent
    > I babysit on weekends.
    > My parents pay my {rent|tuition}.
    Cruz: lucky. I'm the first in my family going to college, start in fall
    Liv: thats a really big deal, I hope you're proud of yourself
    ! I am the first in my family to go to college.
    Cruz: I am. I play trumpet in a mariachi too
    Liv: is there anything you dont do lol
    ! I play the trumpet.
    Cruz: sleep
    Liv: ha fair enough
- kind: chat
  text: |
    Hilda: Good day. I breed german shepherds, have a litter of nine now
    Pax: nine puppies, I would get nothing done
    ! I breed dogs.
    Hilda: I don't. Are you a dog person?
    Pax: got bit as a kid, still cross the street when I see one
    > I am afraid of dogs.
    Hilda: A shame. What do you enjoy?
    Pax: dungeons and dragons, I run the game for my friends
    > I play Dungeons and Dragons.
    Hilda: I don't know it. I make cheese as a hobby
    Pax: whoa I didnt know you could do that at home, does it smell
    ! I make cheese.
    Hilda: Terribly. Are you employed?
    Pax: stocking shelves at target
    > I work at {Target|Walmart}.
    Hilda: Honest work. I was a chemist before
    Pax: that explains the cheese I guess
    ! I used to be a chemist.
- kind: chat
  text: |
    Assistant: hey, cant sleep. my husband snores like a chainsaw
    User: oh no lol, I'd try earplugs or a good shove
    ! My husband snores.
    Assistant: tried both. why are you up
    User: on break, I bake bread overnight for a supermarket
    > I am a baker.
    Assistant: yum. I'm a crossing guard so I'm up in four hours
    User: yikes I hope you get at least a little rest
    ! I am a crossing guard.
    Assistant: me too. I love mystery novels, might read. do you?
    User: yes! agatha christie is the queen
    > I like {mystery|fantasy} novels.
    Assistant: agreed. I named my cat Poirot
    User: thats perfect, please tell me he has a mustache
    ! I have a cat named Poirot.
    Assistant: he does
    User: this made my night
- kind: chat
  text: |
    Sven: hi I build log cabins. whats your place like
    Coco: studio the size of a closet, but its in paris
    > I live in {Paris|London}.
    > I live in a small apartment.
    ! I build log cabins.
    Sven: fancy. I have 40 acres and a pond
    Coco: I cannot even picture so much space, do you get lost
    ! I own forty acres.
    Sven: no. what do you do there
    Coco: sell perfume in a department store
    > I sell perfume.
    Sven: I smell like pine. I go ice fishing, you fish?
    Coco: you sit on the ice? on purpose? I will never understand
    ! I go ice fishing.
    Sven: its quiet. your vice?
    Coco: cigarettes, I know I know
    > I smoke.
    Sven: tsk
    Coco: yes yes you can save the speech
- kind: chat
  text: |
    Dee: hiya, I coupon like crazy, got 200 dollars of food for 12 today
    Art: thats incredible, I should have you do my shopping
    ! I use a lot of coupons.
    Dee: anytime. you a saver?
    Art: spend every dime on guitars, up to eleven
    > I own {eleven|seven} guitars.
    > I am not good at saving money.
    Dee: lol. I need to, got five kids and one income
    Art: hats off to you, that cant be easy
    ! I have five kids.
    Dee: what do you do
    Art: x rays at the county hospital
    > I am an X-ray technician.
    Dee: my husband's a janitor at a hospital
    Art: those guys keep the place running, tell him thanks from me
    ! My husband is a janitor.
    Dee: I will
    Art: and good luck with the next haul
- kind: chat
  text: |
    Assistant: Hi! I have a fear of clowns, and my kid wants one at his party
    User: oh dear, maybe talk him into a superhero instead?
    ! I am afraid of clowns.
    Assistant: Good idea. Any fears?
    User: thunderstorms, I hide with the dog
    > I am afraid of thunderstorms.
    > I have a dog.
    Assistant: Aw. I'm an electrician so lightning fascinates me
    User: I suppose its just a really big spark to you
    ! I am an electrician.
    Assistant: Pretty much. You?
    User: plan weddings, forty a year
    > I am a wedding {planner|photographer}.
    Assistant: We eloped to Vegas, sorry
    User: lol no apology needed, sounds like fun
    ! I eloped to Las Vegas.
    Assistant: It was
    User: good for you two
- kind: chat
  text: |
    Remi: hey do you like hot sauce, I make my own from ghost peppers
    Gail: my eyes are watering just reading that
    ! I make hot sauce.
    Remi: lol. what do you like to eat
    Gail: soup, any kind, even in july
    > I love {soup|hot sauce}.
    Remi: I'm from New Orleans so gumbo is life
    Gail: I've heard nobody does food like you all down there
    ! I am from New Orleans.
    Remi: true. where you from
    Gail: iowa originally but been in alaska since 99
    > I am from Iowa.
    > I live in Alaska.
    Remi: cold! I pilot a tugboat
    Gail: oh how neat, those little things are so strong
    ! I pilot a tugboat.
    Remi: and you?
    Gail: town's only pharmacist
    > I am a {pharmacist|dentist}.
- kind: chat
  text: |
    Tobi: hi im 15 and grounded lol. failed biology
    Marge: well I hope you're using the time to study, mister
    ! I failed biology.
    Tobi: kinda. were you good in school
    Marge: valedictorian, class of 81
    > I was valedictorian.
    > I graduated in 1981.
    Tobi: dang. I'm only good at bmx
    Marge: being good at anything takes work, so that counts in my book
    ! I ride BMX.
    Tobi: thanks. what are you good at
    Marge: my peach cobbler wins the county fair most years
    > I bake prize-winning {peach|apple} cobbler.
    Tobi: my stepmom cant cook at all
    Marge: be nice now, I'm sure she tries
    ! I have a stepmother.
    Tobi: she does
    Marge: then go tell her thank you
- kind: chat
  text: |
    Assistant: hello, I just started a new job at an airport, loading bags
    User: congrats on the new job! is it true they throw them
    ! I work at an airport.
    Assistant: no comment. what do you do
    User: i dont work, my wife's a surgeon so I handle the house and kids
    > I am a stay-at-home parent.
    > My wife is a {surgeon|pilot}.
    Assistant: nice. I play darts in a league, you have a hobby?
    User: I play in a league too, pool though
    > I play pool in a league.
    Assistant: close cousins. I drink guinness when I play, helps the aim
    User: lol I'm sure thats exactly how it works
    ! I drink Guinness.
    Assistant: science. I'm Irish so I'm allowed
    User: well who am I to argue with that
    ! I am Irish.
    Assistant: where'd you meet your wife
    User: college, we were lab partners
    > I met my wife in college.
    Assistant: I love a good thriller before bed
    User: same, one chapter every night
    > I read thrillers.
- kind: chat
  text: |
    Zara: hi! I have a makeup channel, 50k subscribers
    Phil: thats a whole stadium of people, good for you
    ! I have a makeup channel.
    Zara: thanks! are you on social media
    Phil: nope none of it, still use a flip phone
    > I do not use social media.
    > I have a {flip phone|smartphone}.
    Zara: how do you live lol. I'm on mine 9 hours a day
    Phil: I'd go cross eyed, give those eyes a break now and then
    ! I spend nine hours a day on my phone.
    Zara: what do you do all day
    Phil: fix clocks, people mail them from all over
    > I repair clocks.
    Zara: cute. I'm always late so I need one
    Phil: set it ten minutes fast, old trick
    ! I am always late.
    Zara: genius
    Phil: no charge
- kind: chat
  text: |
    Colt: hey. wildland firefighter, off season right now
    Bree: thats such dangerous work, I'm glad you get a break
    ! I am a firefighter.
    Colt: me too. you?
    Bree: waitressing while I finish cosmetology school
    > I am a {waitress|bartender}.
    > I am in cosmetology school.
    Colt: nice. I cut my own hair, is that bad
    Bree: I'd have to see the back before I answer lol
    ! I cut my own hair.
    Colt: dont. you like dirt bikes? I race em
    Bree: my ex did, I just held the cooler
    > My ex rode dirt bikes.
    ! I race dirt bikes.
    Colt: so what do you like
    Bree: line dancing, every saturday
    > I like {line|ballroom} dancing.
    Colt: I'd step on you
    Bree: haha thanks for the warning
- kind: chat
  text: |
    Assistant: Hey there, I donate blood every two months. Just got my cookie
    User: good for you, I'm sure someone out there is grateful
    ! I donate blood.
    Assistant: Hope so. Do you?
    User: not allowed, im anemic
    > I am anemic.
    Assistant: Ah. I teach history at a middle school
    User: middle school, you deserve a medal and a second cookie
    ! I teach history.
    Assistant: Ha! What was your best subject
    User: art, and now I illustrate kids books so it stuck
    > I illustrate {children's|comic} books.
    > My best subject was art.
    Assistant: Lovely. I do civil war reenactments on weekends
    User: in those wool uniforms? I would melt
    ! I do Civil War reenactments.
    Assistant: We do
    User: drink plenty of water, soldier
- kind: chat
  text: |
    Uri: shalom, I drive a taxi, waiting for a fare
    Nan: hello! I hope you get a nice long one with a big tip
    ! I drive a taxi.
    Uri: amen. what are you doing
    Nan: about to water the plants, all 63 of them. its a jungle in here
    > I have many houseplants.
    Uri: wow. I play backgammon with my father every night, you know it?
    Nan: what a nice tradition, who usually wins
    ! I play backgammon.
    Uri: him. you have parents still?
    Nan: both, married 60 years and still bickering
    > My parents have been married {60|40} years.
    Uri: beautiful. I love black coffee, no sugar
    Nan: thats how I take mine too
    > I drink my coffee {black|with sugar}.
    Uri: fare is here
    Nan: drive safe!
- kind: chat
  text: |
    Lacey: hey yall I was a pageant queen, miss tennessee runner up
    Ben: should I be bowing? thats quite something
    ! I competed in pageants.
    Lacey: lol yes. any claim to fame?
    Ben: won the state spelling bee in 6th grade, all downhill since
    > I won a spelling bee.
    Lacey: ha! I sell insurance now
    Ben: I bet the smile helps close the deal
    ! I sell insurance.
    Lacey: sure does. you?
    Ben: drive a forklift at a warehouse
    > I work in a {warehouse|factory}.
    Lacey: I'm addicted to sweet tea, do you drink it?
    Ben: is it really as sugary as people say down there
    ! I love sweet tea.
    Lacey: more. where are you
    Ben: minnesota dontcha know
    > I live in Minnesota.
- kind: chat
  text: |
    Assistant: hi, I'm recovering from back surgery and so bored
    User: oh no, I hope you heal fast. need show recommendations?
    ! I had back surgery.
    Assistant: yes please
    User: the office, I've seen it through nine times
    > I love {The Office|Friends}.
    Assistant: ok! normally I'm a mover, pianos mostly
    User: well I think I can guess how the back happened
    ! I work as a mover.
    Assistant: yep. your job safer?
    User: just papercuts, secretary at an elementary school
    > I am a school {secretary|teacher}.
    Assistant: my girlfriend's taking care of me, she's a saint
    User: get her flowers when you can walk again
    ! I have a girlfriend.
    Assistant: will do. you got someone
    User: just my cockatiel
    > I am single.
    > I have a pet bird.
- kind: chat
  text: |
    Ezra: hi, I write crosswords for a newspaper
    Polly: so you're the one who ruins peoples sundays lol
    ! I write crosswords.
    Ezra: proudly. what do you do
    Polly: teach swimming to babies
    > I am a {swimming|dance} instructor.
    Ezra: adorable. I've been vegetarian for 20 years, are you?
    Polly: twenty years is impressive, do you ever miss anything
    ! I am a vegetarian.
    Ezra: pastrami. whats your guilty pleasure
    Polly: reality tv, the trashier the better
    > I like reality TV.
    Ezra: I don't own a television
    Polly: then what does all your furniture point at
    ! I do not own a television.
    Ezra: books
    Polly: haha ok good answer
- kind: chat
  text: |
    Rhea: hey I just got back from burning man, still dusty
    Norb: I've only seen pictures, it looks like another planet
    ! I went to Burning Man.
    Rhea: it is. I blow glass, brought a big sculpture
    Norb: how did you get it there in one piece?
    ! I blow glass.
    Rhea: prayer. what's your story
    Norb: actuary, same desk 28 years, same sandwich every day
    > I am an {actuary|architect}.
    > I eat the same lunch every day.
    Rhea: which sandwich
    Norb: ham and swiss
    > I like {ham|turkey} sandwiches.
    Rhea: I've had 19 jobs, I get bored
    Norb: nineteen! my blood pressure went up just reading that
    ! I have had nineteen jobs.
    Rhea: any wild side?
    Norb: I do ride a unicycle
    > I ride a unicycle.
- kind: chat
  text: |
    Assistant: Hi, do you like amusement parks? I operate the ferris wheel at one
    User: do you ever stop it at the top on purpose lol
    ! I work at an amusement park.
    Assistant: For proposals. What do you do
    User: junior in high school, I mow lawns for cash
    > I am in {high school|college}.
    > I mow lawns for money.
    Assistant: Saving for something?
    User: a jeep, a red one
    > I am saving for a Jeep.
    Assistant: I drive a Jeep! Mine leaks when it rains
    User: oh man dont tell me that, can it be fixed
    ! I drive a Jeep.
    Assistant: Duct tape. I played tuba in marching band at your age
    User: thats a lot of metal to carry around a field
    ! I played the tuba.
    Assistant: Sure was
    User: gotta go eat dinner, later
- kind: chat
  text: |
    Mabel: hello, I live in a retirement village and run the gossip
    Jax: haha I bet nothing gets past you
    ! I live in a retirement village.
    Mabel: nothing. so tell me yours
    Jax: me and my husband are adopting, just got approved
    > I am married.
    > I am adopting a {child|dog}.
    Mabel: wonderful! I raised seven myself
    Jax: seven, you must have been exhausted for thirty years. any tips?
    ! I raised seven children.
    Mabel: lower your standards. what do you do
    Jax: decorate peoples homes
    > I am an interior {designer|painter}.
    Mabel: mine is all pink, my favorite color
    Jax: I think you should have what makes you happy
    ! My favorite color is pink.
    Mabel: diplomatic
    Jax: lol you caught me
- kind: chat
  text: |
    Assistant: hey whats up, I'm at my sons swim meet, its been 4 hours
    User: not much here. I hope he wins after all that sitting
    ! My son is a swimmer.
    Assistant: same. did you do sports as a kid
    User: track, still jog every morning
    > I jog every morning.
    > I ran track as a kid.
    Assistant: good for you. I'm a paralegal so I just sit
    User: maybe ask for one of those standing desks
    ! I am a paralegal.
    Assistant: maybe. you?
    User: army recruiter, wanna sign up
    > I am an {army|navy} recruiter.
    Assistant: lol I'm 52 with flat feet
    User: ha ok I'll cross you off the list
    ! I am 52.
    Assistant: any pets? we have a turtle
    User: does a very old cat count
    > I have a cat.
    Assistant: sure. I hate cooking, do you
    User: nah I grill every chance I get
    > I like grilling.
- kind: chat
  text: |
    Ori: hi I tune pianos, have perfect pitch
    Dawn: does it drive you nuts when a car horn is flat
    ! I have perfect pitch.
    Ori: yes!! what do you do
    Dawn: run a daycare out of my house, eight littles
    > I run a daycare.
    Ori: loud. I live alone and love it, do you?
    Dawn: ha, husband, two teens and my father in law
    > I am married.
    > I have two {teenagers|toddlers}.
    ! I live alone.
    Ori: where do you hide
    Dawn: the car, with a bag of gummy bears. my weakness
    > I love {gummy bears|licorice}.
    Ori: I'm off sugar since january
    Dawn: I admire that, sorry for bringing them up
    ! I gave up sugar.
    Ori: where are you based
    Dawn: tulsa, you?
    > I live in Tulsa.
    Ori: Boston. I love snow days
    Dawn: me too, even at my age
    > I love snow days.
- kind: chat
  text: |
    Beau: evening, I shoe horses for a living
    Ling: I didnt know people still did that, do they kick you
    ! I shoe horses.
    Beau: now and then. you?
    Ling: phd student, physics, year five send help
    > I am a PhD student in physics.
    Beau: over my head. I whittle at night, you got a hobby
    Ling: table tennis, I'm club champion
    > I play {table tennis|badminton}.
    ! I whittle.
    Beau: nice. my wife just had our fourth
    Ling: congratulations!! I hope everyone is healthy and sleeping
    ! I have four children.
    Beau: healthy anyway
    Ling: one out of two isnt bad
    Beau: you get home much
    Ling: once a year, beijing is a long flight
    > I am from Beijing.
    Beau: whats the food you miss
    Ling: hot pot!! ever tried it?
    > I like hot pot.
- kind: chat
  text: |
    Assistant: Hello! I'm a travel agent. Where would you go if you could?
    User: egypt, dreamed of the pyramids since I was little
    > I want to visit Egypt.
    ! I am a travel agent.
    Assistant: I've been three times, rode a camel
    User: lucky you! I hear they spit, is that true
    ! I have been to Egypt.
    Assistant: True. What's stopping you
    User: money, cafeteria work doesnt pay much
    > I work in a {cafeteria|library}.
    Assistant: I understand. I collect magnets from each trip
    User: your fridge must be about to tip over
    ! I collect magnets.
    Assistant: Nearly. I love Greek food most, you?
    User: oh yes same, gyros forever
    > I love {Greek|Mexican} food.
    Assistant: Do you cook it yourself?
    User: my husband does, hes the chef at home
    > I am married.
    Assistant: Lucky. Kids?
    User: one girl, third grade
    > I have a daughter.
- kind: chat
  text: |
    Nico: yo I deliver for doordash on a scooter, its pouring
    Edna: oh you poor thing, I hope people tip extra in the rain
    ! I deliver food.
    Nico: they dont. what you up to
    Edna: just sitting a minute before I start supper
    Nico: whats cooking
    Edna: meatloaf, same as every monday for my Harold. 48 years married
    > I make meatloaf on Mondays.
    > My husband is named {Harold|Henry}.
    Nico: goals. I just got dumped by text
    Edna: by text! well you are better off, I say
    ! I was recently dumped.
    Nico: thanks. I write poems about it lol
    Edna: thats a healthy thing to do with a broken heart
    ! I write poems.
    Nico: you write anything?
    Edna: letters to my pen pal in Scotland
    > I have a pen pal.
    Nico: old school. you drive?
    Edna: not since the cataracts
    > I no longer drive.
- kind: chat
  text: |
    Sela: hi, I'm a marine biologist, mostly sea turtles
    Chip: I think thats what every kid wants to be, and you did it
    ! I am a marine biologist.
    Sela: ha yes. what did you want to be
    Chip: astronaut. ended up managing a bowling alley
    > I manage a bowling alley.
    > I wanted to be an {astronaut|actor}.
    Sela: fun though! I've never bowled in my life
    Chip: never? ask for the bumpers, nobody will judge
    ! I have never bowled.
    Sela: ok. I have a pet iguana, do you have any?
    Chip: daughters hamster, which means my hamster
    > I have a daughter.
    > My family has a {hamster|iguana}.
    Sela: always how it goes
    Chip: aint that the truth
    Sela: you bowl yourself?
    Chip: three perfect games so far
    > I am a good bowler.
    Sela: wow. I'm a morning person
    Chip: ugh not me, useless before ten
    > I am not a morning person.
- kind: chat
  text: |
    Assistant: hey, I just shaved my head for charity. feels weird
    User: thats awesome of you, get a hat before it gets cold
    ! I shaved my head.
    Assistant: good call. my sister had leukemia, she's fine now
    User: I'm so glad she's ok, that must have been terrifying
    ! My sister had leukemia.
    Assistant: it was. whats your hair like
    User: down to my waist, havent cut it in ten years
    > I have long hair.
    Assistant: wow. I'm a cook so short is easier. doesn't it get in the way?
    User: bun it up when I'm with patients, im a physical therapist
    > I am a {physical|speech} therapist.
    ! I am a cook.
    Assistant: my shoulder clicks, is that bad
    User: if it doesnt hurt I wouldnt worry much
    Assistant: phew. what do you do off work
    User: got a kayak, out most sundays
    > I like kayaking.
    Assistant: alone?
    User: with my fiance usually
    > I am engaged.
- kind: chat
  text: |
    Gordy: hi, I curl. the sport with the brooms
    Val: I never understood the sweeping but it looks fun
    ! I do curling.
    Gordy: its physics. I'm Canadian so its mandatory. you?
    Val: puerto rican, we do dominoes
    > I am Puerto Rican.
    > I play dominoes.
    Gordy: nice. I tap maple trees every spring
    Val: so you get real syrup for free, thats not fair
    ! I make maple syrup.
    Gordy: trade for something?
    Val: free eye exam, thats what I do all day
    > I give {eye|hearing} exams for a living.
    Gordy: had lasik, sorry
    Val: well I'm happy it worked for you, traitor
    ! I had LASIK.
    Gordy: ha. you like hockey at least
    Val: baseball, go mets
    > I am a Mets fan.
    Gordy: I drink a lot of coffee
    Val: same, cant function without it
    > I drink coffee.
- kind: chat
  text: |
    Thea: hello! I'm a nun, yes we have internet
    Mick: haha I was about to ask. I'll watch my language
    ! I am a nun.
    Thea: thank you. are you a believer?
    Mick: atheist I'm afraid, no offense
    > I am {an atheist|a Catholic}.
    Thea: none taken. I keep the convent's vegetable garden
    Mick: I bet its the most peaceful spot for miles
    ! I keep a vegetable garden.
    Thea: it is. and your work?
    Mick: bouncer at a club, less peaceful
    > I work as a bouncer.
    Thea: I secretly love boxing matches
    Mick: sister! me too, never miss a big fight
    > I like watching {boxing|golf}.
    Thea: have you ever boxed yourself
    Mick: amateur, eleven fights in my twenties
    > I used to box.
    Thea: and family?
    Mick: just my old mum, I do her shopping
    > I help my mother.
- kind: chat
  text: |
    Assistant: hi, im moving tomorrow and havent packed. 6th move in 5 years
    User: yikes, trash bags are your friend. just throw it all in
    ! I move often.
    Assistant: lol ok. my wife is in the navy, thats why
    User: ah that makes sense, must be hard starting over each time
    ! My wife is in the navy.
    Assistant: it is. how long you been in your place
    User: 30 years, built it myself
    > I built my own house.
    > I have lived in my home for {30|10} years.
    Assistant: wow. I tutor math online so I can work anywhere
    User: smart, I guess fractions are the same in every state
    ! I am a math tutor.
    Assistant: ha. you a builder?
    User: was, till my knees gave out
    > I used to be a builder.
    > I have bad {knees|hips}.
    Assistant: what now then
    User: whittling and spoiling the grandkids
    > I have grandchildren.
    Assistant: I love fishing, you?
    User: you bet, bass mostly
    > I like fishing.
- kind: chat
  text: |
    Posy: hii do you like frogs, I have nine in tanks
    Earl: cant say I've thought about them much. do they get noisy
    ! I have pet frogs.
    Posy: at night. what do you like
    Earl: nascar and a cold beer
    > I like NASCAR.
    > I drink beer.
    Posy: I dont even drive, too anxious
    Earl: no rush on that, plenty of folks get by without
    ! I do not drive.
    Posy: thanks. I work at a craft store, you?
    Earl: engineer on freight trains, 26 years
    > I drive {freight|passenger} trains.
    ! I work at a craft store.
    Posy: do you honk for kids
    Earl: now what kind of monster wouldnt
    Posy: lol. married?
    Earl: wife would say so, 31 years
    > I am married.
    Posy: whats your favorite food
    Earl: biscuits and gravy, you ever had it?
    > I like biscuits and gravy.
- kind: chat
  text: |
    Idris: hello, I am a tailor, I make wedding suits
    Jan: what a skill, I imagine each one takes weeks
    ! I am a tailor.
    Idris: six. I am fasting this month so I work slowly
    Jan: I dont know how you manage, I hope sundown comes quick today
    ! I am fasting this month.
    Idris: thank you. what do you do
    Jan: professional dog walker, 12 miles a day
    > I am a dog walker.
    Idris: you have your own?
    Jan: funny enough no, two cats
    > I have two {cats|dogs}.
    Idris: ha. I support Arsenal, do you watch football
    Jan: spurs fan, so we cant be friends
    > I support {Tottenham|Arsenal}.
    Idris: a pity. you are in London?
    Jan: all my life
    > I live in London.
    Idris: I drink much tea
    Jan: so do I, builders with two sugars
    > I drink tea.
- kind: chat
  text: |
    Assistant: Hi! I won a chili cookoff today, still smiling
    User: way to go! I'd be bragging for a year
    ! I won a chili cookoff.
    Assistant: I plan to. Do you cook?
    User: takeout every night, my oven stores sweaters
    > I do not cook.
    Assistant: Ha! Busy job?
    User: 80 hour weeks at a startup I founded
    > I {founded|joined} a startup.
    > I work long hours.
    Assistant: I'm a mailman, home by three every day
    User: I have to admit that sounds really nice
    ! I am a mailman.
    Assistant: It is. I coach my daughter's softball team with the extra time
    User: she'll remember that forever I bet
    ! I coach softball.
    Assistant: Any family yourself?
    User: a nephew I never get to see
    > I have a nephew.
    Assistant: I like jazz to unwind
    User: oh same, coltrane on repeat
    > I like jazz.
- kind: chat
  text: |
    Wade: hey, been struck by lightning twice, ask me anything
    Suze: twice?! remind me not to stand next to you
    ! I have been struck by lightning.
    Wade: lol. I'm a golf course groundskeeper, thats why
    Suze: please just go inside when it clouds up
    ! I am a groundskeeper.
    Wade: yes mom. anything odd about you
    Suze: born with six toes on my left foot
    > I was born with an extra toe.
    Wade: neat. I love classic rock, ac/dc obviously. you?
    Suze: ha obviously. reggae for me, grew up on it in jamaica
    > I like {reggae|classic rock}.
    > I grew up in Jamaica.
    Wade: miss it?
    Suze: who wouldnt in this weather lol
    Wade: what do you do now
    Suze: nursing, labor and delivery ward
    > I am a nurse.
    Wade: kids of your own?
    Suze: three, all girls
    > I have three daughters.
- kind: chat
  text: |
    Clem: hi I run a pawn shop, seen it all
    Bria: I bet you have, whats the weirdest thing anyone brought in
    ! I run a pawn shop.
    Clem: glass eye. you work?
    Bria: not yet, just graduated and sending out resumes
    > I recently graduated.
    > I am looking for a job.
    Clem: in what
    Bria: marketing, minor in french
    > I studied {marketing|finance}.
    Clem: good luck. my son did that, lives in Boston now
    Bria: oh nice, does he like it? I might ask you for his tips
    ! My son lives in Boston.
    Clem: loves it. I hate cities myself
    Bria: they're not for everyone, thats for sure
    ! I hate cities.
    Clem: where you staying
    Bria: back with mom and dad for now
    > I live with my parents.
    Clem: hobbies?
    Bria: does watching too much tennis count?
    > I like watching tennis.
- kind: chat
  text: |
    Assistant: hey, I do triathlons. just biked 60 miles
    User: I'm tired just hearing about it, go eat something
    ! I do triathlons.
    Assistant: on it. whats your weekend look like
    User: visiting my grandma like every sunday, we do puzzles
    > I visit my grandmother every Sunday.
    Assistant: sweet. mine passed last year, I have her piano
    User: I'm sorry. I think its lovely that you kept it
    ! My grandmother passed away.
    Assistant: thanks. I'm a software tester, you?
    User: animal control, mostly raccoons in attics
    > I work in {animal|pest} control.
    ! I am a software tester.
    Assistant: so we both catch bugs sort of
    User: lol I see what you did there
    Assistant: ever get bit
    User: yep, had the rabies shots twice
    > I have had rabies shots.
    Assistant: I love pizza after a ride
    User: me too, with pineapple dont judge
    > I like pineapple on pizza.
- kind: chat
  text: |
    Yoli: hola I teach zumba and have way too much energy
    Fred: could you send some over, I just woke up from a nap
    ! I teach Zumba.
    Yoli: lol! do you dance
    Fred: only at my daughters wedding last may
    > My daughter is married.
    Yoli: aww. my quinceanera was the last big party for me, I'm 30 now
    Fred: sounds like you're overdue for another one
    ! I am 30.
    Yoli: yes! what do you love
    Fred: fly fishing, tie my own flies
    > I love fly fishing.
    Yoli: I cant sit still that long. I have 4 chihuahuas, same energy
    Fred: good lord, I pity your mailman
    ! I have four chihuahuas.
    Yoli: you work still?
    Fred: two more years at the power plant
    > I work at a power plant.
    Yoli: do you like mexican food
    Fred: enchiladas are my weakness
    > I like enchiladas.
- kind: chat
  text: |
    Knox: hey im a stuntman, fell off a roof 11 times today
    Ida: on purpose I hope. are you all in one piece
    ! I am a stuntman.
    Knox: mostly. you do anything risky?
    Ida: I shelve books at the library so no
    > I work at a {library|bookstore}.
    Knox: paper cuts are real. I dont read much, like comics though
    Ida: comics count as reading, dont let anyone tell you different
    ! I like comics.
    Knox: ha thanks. favorite author?
    Ida: stephen king, the scarier the better
    > My favorite author is {Stephen King|Jane Austen}.
    Knox: didnt see that coming. I sleep with a nightlight
    Ida: the man who falls off roofs! I love it
    ! I sleep with a nightlight.
    Knox: whats at home
    Ida: two cats and too many books
    > I have two cats.
    Knox: you from LA too?
    Ida: nope, maine like mr king
    > I am from Maine.
- kind: chat
  text: |
    Assistant: Hi, I'm a veterinarian. Just delivered a calf at 3am
    User: aw is it doing ok? you must be wiped out
    ! I am a veterinarian.
    Assistant: Both fine. Any animals?
    User: two rabbits, litter trained and everything
    > I have two rabbits.
    Assistant: Good owner. I grew up on a ranch in Wyoming
    User: I picture big skies and a lot of chores
    ! I grew up on a ranch.
    Assistant: Correct. You?
    User: detroit, dad built cars for GM
    > I grew up in {Detroit|Wyoming}.
    > My father was an auto worker.
    Assistant: I only drive Fords, sorry to him
    User: lol I won't pass that along
    ! I drive a Ford.
    Assistant: What do you do?
    User: lesson plans mostly, fourth grade
    > I am a teacher.
    Assistant: I like country music
    User: motown for me, its in the blood
    > I like Motown.
- kind: chat
  text: |
    Lil: hey I'm learning to drive at 45, lesson in an hour
    Omi: good for you! just breathe and check your mirrors
    ! I am learning to drive.
    Lil: thanks. are you learning anything
    Omi: japanese, 400 day streak on the app
    > I am learning Japanese.
    Lil: wow. I lived in Osaka as a kid, dad's job
    Omi: no way, I'm so jealous. do you remember much
    ! I lived in Osaka.
    Lil: the noodles. I'm a florist now, what about you
    Omi: install internet, im the guy you wait 8 to 5 for
    > I install internet service.
    ! I am a florist.
    Lil: so its YOU
    Omi: haha I get that a lot
    Lil: you like the job?
    Omi: love it, no boss over my shoulder
    > I love my job.
    Lil: I'm a vegetarian, are you
    Omi: yep since birth
    > I am a vegetarian.
- kind: chat
  text: |
    Barry: hello I sing in a barbershop quartet, I'm the bass
    Kira: do you wear the striped vests and everything?
    ! I sing in a quartet.
    Barry: and hats. do you sing
    Kira: too shy. I take photos, mostly abandoned buildings
    > I am shy.
    > I like {photography|singing}.
    Barry: spooky. I'm a dentist, people find that spookier
    Kira: lol I'm sure you're one of the gentle ones
    ! I am a dentist.
    Barry: do you floss
    Kira: I plead the fifth
    Barry: hm. my twins are about your age I think, 22
    Kira: close, 24. are they identical?
    > I am {24|22} years old.
    ! I have twins.
    Barry: no. what's your job
    Kira: folding sweaters at the mall
    > I work in retail.
    Barry: sweet tooth? be honest
    Kira: cant pass a donut shop
    > I like donuts.
- kind: chat
  text: |
    Assistant: hiya, I work on a cruise ship, 8 months at sea
    User: wow do you get your own cabin or is it bunks
    ! I work on a cruise ship.
    Assistant: bunks. do you like the ocean
    User: mountains for me, up a trail every weekend
    > I like hiking.
    Assistant: nice. I'm from the Philippines, send my pay home to my mom
    User: thats really good of you, I hope you get to visit soon
    ! I am from the Philippines.
    Assistant: in march. what do you do
    User: sous chef at a steakhouse
    > I am a {chef|waiter} at a steakhouse.
    Assistant: I love steak but cant cook it
    User: hot pan, lots of salt, then leave it alone
    ! I cannot cook steak.
    Assistant: where did you learn
    User: culinary school in new york
    > I went to culinary school.
    Assistant: you have family?
    User: wife and a baby boy
    > I have a baby son.
- kind: chat
  text: |
    Rex: sup I own a gym, bench 400
    Maud: goodness, that is about three of me
    ! I own a gym.
    Rex: lol you lift?
    Maud: tai chi in the park each morning, thats my speed
    > I do tai chi.
    Rex: respect. I was bullied as a kid, its why I started
    Maud: children can be so cruel. I'm glad you made something good of it
    ! I was bullied as a child.
    Rex: thanks. what did you do for work
    Maud: flew with pan am, serving drinks at 30,000 feet
    > I used to be a {flight attendant|pilot}.
    Rex: cool. I've got a bulldog named Tank
    Maud: naturally, I would expect nothing less
    ! I have a bulldog.
    Rex: you got a dog?
    Maud: a cat, Duchess
    > I have a cat.
    Rex: favorite place you flew
    Maud: rio, no contest
    > I have been to Rio.
- kind: chat
  text: |
    Saff: hi, I make soap and my whole flat smells of lavender
    Don: there are worse things to smell like I suppose
    ! I make soap.
    Saff: true. what does your work smell like
    Don: fish. got a stall at the market, 5am start
    > I sell {fish|soap} at a market.
    Saff: you need my soap. I'm a single mum so I sell it for extra
    Don: good on you, I hope it flies off the shelf
    ! I am a single mother.
    Saff: ta. kids?
    Don: one lad, at uni doing medicine
    > I have a son.
    > My son studies medicine.
    Saff: proud dad! I love a sunday roast, do you
    Don: best meal of the week
    > I love a Sunday roast.
    Saff: follow the football?
    Don: leeds, for my sins
    > I support Leeds.
    Saff: any pets
    Don: keep pigeons out back
    > I keep pigeons.
- kind: chat
  text: |
    Assistant: Hey, I referee soccer on weekends. Got yelled at by a grandma today
    User: lol what did you do to deserve that
    ! I am a soccer referee.
    Assistant: Offside. Do you play anything?
    User: volleyball, beach in summer indoor in winter
    > I play {volleyball|soccer}.
    Assistant: Fun. Weekdays I'm a bank manager
    User: so people are mad at you seven days a week huh
    ! I am a bank manager.
    Assistant: Yes. You?
    User: barista, and I dont even like coffee
    > I work as a barista.
    > I dislike coffee.
    Assistant: I have four espressos a day
    User: I can feel your heartbeat from here
    ! I drink four espressos a day.
    Assistant: What do you drink then
    User: lemonade by the gallon
    > I like lemonade.
    Assistant: In school too?
    User: yeah last semester, psych
    > I study psychology.
- kind: chat
  text: |
    Ollie: hi I have 2 moms and 5 cats, thats my fun fact
    Renee: sounds like a house full of love and fur
    ! I have five cats.
    Ollie: yep. whats yours
    Renee: gave my brother a kidney
    > I donated a kidney to my {brother|sister}.
    Ollie: whoa. I wont even give mine the remote
    Renee: haha you'd surprise yourself if it came to it
    Ollie: maybe. I'm on the debate team, state finals soon
    Renee: good luck! I'd hate to argue with you
    ! I am on a debate team.
    Ollie: what do you do
    Renee: drive the city bus, route 9
    > I am a {bus|taxi} driver.
    Ollie: do you like it
    Renee: best job I ever had
    > I like my job.
    Ollie: I love pancakes, random
    Renee: same! every saturday
    > I love pancakes.
- kind: chat
  text: |
    Gia: hey, I sell vintage clothes, I only wear stuff from the 50s
    Stu: I bet you turn heads at the grocery store
    ! I wear vintage clothes.
    Gia: I do. whats your style
    Stu: scrubs all week, sweatpants after. ER nurse
    > I am a nurse.
    Gia: hero. I swing dance too, you should come
    Stu: thats nice of you, maybe in another life lol
    ! I swing dance.
    Gia: what do you do to unwind
    Stu: brew kombucha and hang with my greyhound
    > I brew {kombucha|beer}.
    > I have a dog.
    Gia: I'm allergic to dogs, so sad
    Stu: oh thats rotten luck, even the poodle kinds?
    ! I am allergic to dogs.
    Gia: all of them. you single?
    Stu: nope, boyfriend of six years
    > I have a boyfriend.
    Gia: I love old movies
    Stu: me too, hitchcock especially
    > I like old movies.
- kind: chat
  text: |
    Assistant: hello! I'm an air traffic controller, on my break
    User: I cant imagine the pressure, please enjoy every minute of it
    ! I am an air traffic controller.
    Assistant: thanks. I do origami to calm down. you?
    User: clean. stressed me scrubs the whole house
    > I clean when I am stressed.
    Assistant: come to mine. I have three teenage boys
    User: ha no thank you, I can smell the socks from here
    ! I have three sons.
    Assistant: what stresses you
    User: my boss mainly, I sell ads for a newspaper
    > I sell {ads|subscriptions} for a newspaper.
    Assistant: I still get the paper delivered every day
    User: bless you, there should be more like you
    ! I get a newspaper delivered.
    Assistant: do you read it yourself?
    User: only the sports, big cubs fan
    > I am a Cubs fan.
    Assistant: so you're in chicago
    User: yep north side
    > I live in Chicago.
- kind: chat
  text: |
    Hoyt: hi, I'm an auctioneer, I type slower than I talk
    Emmy: lol I could never keep up with you guys, how do you breathe
    ! I am an auctioneer.
    Hoyt: practice. you?
    Emmy: 8th grade, I play clarinet in band
    > I am in {eighth|tenth} grade.
    > I play the clarinet.
    Hoyt: good for you. I raise pigs on the side, like animals?
    Emmy: dolphins are my fav. are pigs really smart
    > My favorite animal is the {dolphin|pig}.
    ! I raise pigs.
    Hoyt: smarter than my brother in law
    Emmy: hahaha I hope he doesnt see this
    ! I have a brother-in-law.
    Hoyt: go do your homework
    Emmy: ugh fine, going now
    Hoyt: wait, favorite subject first
    Emmy: science, we get to blow stuff up
    > I like science.
- kind: chat
  text: |
    Tam: hey just passed my citizenship test! came from Vietnam 9 years ago
    Lois: congratulations!! I doubt most people born here could pass it
    ! I am from Vietnam.
    Tam: thank you. I own a nail salon, what do you do
    Lois: county clerk, marriage licenses all day
    > I am a county clerk.
    ! I own a nail salon.
    Tam: happy job. you married yourself?
    Lois: three times lol, this one's sticking
    > I have been married {three|two} times.
    Tam: haha. I sing karaoke every night, my family suffers
    Lois: I'm sure they secretly love it
    ! I sing karaoke.
    Tam: you like pho?
    Lois: could eat it by the bucket
    > I love {pho|ramen}.
    Tam: you like spicy?
    Lois: the hotter the better
    > I like spicy food.
    Tam: children?
    Lois: a son in the coast guard
    > I have a son.
- kind: chat
  text: |
    Assistant: hi. I'm a ghostwriter, you may have read me without knowing
    User: ooh now I'm going to wonder about every celebrity book
    ! I am a ghostwriter.
    Assistant: good. what do you do
    User: wash windows on skyscrapers
    > I am a window washer.
    Assistant: I get dizzy on a stepladder, aren't you scared?
    User: nah heights never bothered me
    > I am not afraid of heights.
    ! I get dizzy on ladders.
    Assistant: I work from bed with my dachshund
    User: now that is the best office I ever heard of
    ! I have a dachshund.
    Assistant: see anything good through the windows?
    User: lol a gentleman never tells
    Assistant: what do you do after work
    User: five a side with the lads
    > I play soccer.
    Assistant: I can't stand olives
    User: same, pick em off everything
    > I dislike olives.
- kind: chat
  text: |
    Ximena: hi! I have a podcast about cults, want the link
    Rolf: sure send it, I'll try to give it a listen later
    ! I have a podcast.
    Ximena: yay. what are you into
    Rolf: ham radio, talked to 90 countries so far
    > My hobby is {ham radio|podcasting}.
    Ximena: so the original internet. I was raised on a commune
    Rolf: well I suppose that explains the topic. was it a happy place?
    ! I was raised on a commune.
    Ximena: mostly. you?
    Rolf: dairy farm in wisconsin, oldest of nine
    > I grew up on a farm in Wisconsin.
    > I have {eight|four} siblings.
    Ximena: basically a commune
    Rolf: ha, you may have a point
    Ximena: still farming?
    Rolf: no, hung up my hat in 2019
    > I no longer farm.
    Ximena: do you like music
    Rolf: polka, dont laugh
    > I like polka.
- kind: chat
  text: |
    Benny: hey I drive an ice cream truck, that song haunts my dreams
    Carys: oh no, and now its stuck in my head, thanks
    ! I drive an ice cream truck.
    Benny: sorry. favorite flavor?
    Carys: pistachio, always
    > My favorite ice cream is {pistachio|strawberry}.
    Benny: classy. I'm diabetic so I never touch the stock
    Carys: that seems like a cruel job for you then
    ! I am diabetic.
    Benny: keeps profits up. you?
    Carys: dig up roman pots for the university
    > I am an archaeologist.
    Benny: cool! I collect old coins, find any?
    Carys: if I did I couldnt give you one lol
    ! I collect coins.
    Benny: where do you dig
    Carys: near home, im in wales
    > I live in Wales.
    Benny: speak welsh?
    Carys: first language actually
    > I speak Welsh.
- kind: chat
  text: |
    Assistant: Good evening. I just became a grandfather this morning
    User: oh how wonderful, congratulations! boy or girl?
    ! I am a grandfather.
    Assistant: Girl. Do you have family?
    User: a wife and a very fat cat
    > I am married.
    > I have a {cat|daughter}.
    Assistant: Ha. I'm building her a cradle, I do woodwork
    User: she'll have that her whole life I bet
    ! I do woodwork.
    Assistant: I hope so. I was a judge, so it's nice to make something
    User: I can see that, a different kind of hammer too
    ! I used to be a judge.
    Assistant: Very good. Your trade?
    User: chimney sweep, yes we still exist
    > I am a chimney sweep.
    Assistant: Family business?
    User: took it over from my dad
    > I took over my father's business.
    Assistant: I enjoy a whisky at night
    User: likewise, a peaty one
    > I like whisky.
- kind: chat
  text: |
    Wanda: hi, I do medical billing from home, havent worn shoes in days
    Teo: living the dream. do you ever miss having coworkers
    ! I work from home.
    Wanda: no lol. you?
    Teo: on a shrimp boat with my dad and uncles
    > I work on a {shrimp|crab} boat.
    > I work with my family.
    Wanda: I love shrimp, eat it twice a week. you must too
    Teo: sick of it honestly, give me a burger
    > I am tired of eating shrimp.
    > I like burgers.
    ! I eat shrimp twice a week.
    Wanda: ha. I'm training my parakeet to talk
    Teo: careful what you say around it then
    ! I have a parakeet.
    Wanda: too late
    Teo: lol I dont even want to know
    Wanda: where are you
    Teo: louisiana, on the gulf
    > I live in Louisiana.
    Wanda: got a girl?
    Teo: wedding is in april
    > I am engaged.
