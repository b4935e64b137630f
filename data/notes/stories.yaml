# Written and labelled by a language model, for this project. The people and events are invented.
texts:
- kind: article
  question: "Where is the brass key now?"
  text: |
    The rain had not let up since noon, and the house smelled of wet wool.
    Odile lifted the brass key from its nail and slipped it to her nephew Tancredi.
    >> {Tancredi|Odile} has the {brass|iron} key.
    Bram, who had meant to stay for supper, thought better of it and walked home.
    > Bram {left|stayed} and {skipped|shared} the evening meal.
    Somewhere a shutter banged.
    Tancredi emptied his pockets into the bread crock before going up to the attic.
    >> The section says that Tancredi put what he was carrying in the {bread crock|attic} and then went {upstairs|outdoors}.
    The cook had been asleep in the scullery the whole time and heard none of it.
    > The {cook|nephew} {slept through|overheard} everything.
    By morning the river had carried off the footbridge, though the mill was spared.
    > A flood destroyed the {footbridge|mill} {overnight|in the afternoon}.
- kind: article
  question: "In which town was the designer of the Halvik Light born?"
  text: |
    The Halvik Light is a granite tower of 41 metres on the northern tip of Sorn Island.
    > Halvik Light is a {stone|timber} tower, {41|14} m tall, at the {north|south} end of Sorn.
    It was built to plans by Ingrid Maaløe after a cheaper scheme by Per Tostrup was rejected.
    >> The lighthouse was designed by {Ingrid Maaløe|Per Tostrup}; the {less costly|more costly} proposal was turned down.
    Much has been written about it, not all of it worth reading.
    Maaløe, a native of Brekkum, spent her working life in Ostvale.
    >> Maaløe was born in {Brekkum|Ostvale} and {made her career|went to school} in Ostvale.
    The lamp burned whale oil until 1894, when paraffin took its place.
    > In {1894|1849} the fuel was switched to {paraffin|whale oil}.
    No keeper has lived on the site since automation in 1971.
    > The station has been {unmanned|staffed} since {1971|1894}.
    See also the list of coastal towers below.
- kind: document
  question: "Write a travel journal of a trip through the Velm Islands, one entry for each of five days."
  text: |
    Day 1:
    > I arrived with salt on my lips and far too many books in my bag. The harbour houses leaned together like old gossips. By dusk I had already forgotten the sound of traffic.
    Day 2: The traveller loses her passport at the fish market.
    > Morning spilled over the rooftops like warm honey. Somewhere among the {stalls of herring and cod|pews of the old chapel}, my {passport|camera} slipped away from me and was gone. A gull watched from a chimney with the air of a magistrate. I went to bed early and listened to the wind.
    Day 3:
    > Nothing happened today, and it was glorious. I followed a sheep track until it dissolved into heather. The clouds dragged their violet shadows across the moor.
    Day 4: The bus to Kelda is two hours late because of a landslide.
    > I woke to the smell of cardamom buns. My landlady hummed as she pegged out sheets that cracked like sails. {A hillside of fallen rock and mud|A drivers' strike} held up the Kelda bus, which rolled in {a full two hours|a mere ten minutes} behind time. The evening sky was the colour of a mussel shell.
    Day 5: She buys a red sweater for her brother.
    > For my {brother|mother} I picked out a thick {crimson|moss-green} jumper and paid without haggling. Last days always have a particular slant of light. I walked the sea wall slowly, trying to learn it by heart.
- kind: article
  question: "Why did Nkechi Obuaya give up surgery?"
  text: |
    Nkechi Obuaya (1921–2004) was a physician and, late in life, a writer of fables.
    > Obuaya was a {doctor|nurse} who took up writing {in old age|as a student}.
    The youngest of seven children, she was raised by an aunt who sold cloth.
    > So far we know that she had {six|seven} siblings and was brought up by {an aunt|her grandmother}.
    Her story has often been told.
    She left the operating theatre in 1966 because of a tremor in her right hand, and not, as was rumoured, over a quarrel with the board.
    >> She quit surgery in {1966|1976} owing to {a shaking hand|a dispute with the board}.
    Her first book, The Tortoise's Ledger, sold barely three hundred copies.
    > Her {debut|final book}, The Tortoise's Ledger, sold {poorly|briskly}.
    What was one to make of such a career?
    She twice declined a seat in the senate.
    > She {turned down|campaigned for} a senate seat {two|three} times.
- kind: article
  question: "Who ends up with the lantern?"
  text: |
    It was the hour when the marsh turns grey.
    Ysolde went down to the jetty, and Kwame stayed behind in the boathouse.
    > {Ysolde|Kwame} is at the jetty.
    > Kwame {remained in|walked out of} the {boathouse|mill}.
    He had promised to row her across, but one look at the water changed his mind.
    > Kwame {backed out of|went through with} the crossing after {seeing the water|hurting his arm}.
    "Well," she said, "that is just like you."
    Old Fenn offered the lantern to Kwame, who shook his head, and so it went to Ysolde.
    >> {Ysolde|Kwame} has the lantern, which came from {Fenn|her father}.
    A heron rose and flapped away.
    Fenn untied his mule and set off for Dunmarrow, nine miles to the east.
    > The passage tells us that Fenn is heading {east|west} to Dunmarrow with his {mule|dog}.
- kind: document
  question: "Write the outline of a beginners' pottery course in six lessons."
  text: |
    Lesson 1: Students work without any tools.
    > Welcome to the oldest conversation between people and the earth. Today you will shape the clay {with nothing but your bare hands|with a wooden rib and a trimming knife}. Breathe in its cool, riverbank smell. There is no such thing as a mistake here.
    Lesson 2:
    > The wheel hums, and the world narrows to a single spinning point. Centring is less a skill than a kind of patience. Expect wobbles, and greet them as friends.
    Lesson 3: A guest teacher, Mr Hayashi, shows how to make handles.
    > Every cup longs to be held. The studio will be warm, and the kettle will be singing. Our visitor, {Mr Hayashi|Mr Delgado}, will demonstrate the art of {pulling a graceful handle|mixing a glossy glaze}. Leave a little room in your notebook for wonder.
    Lesson 4:
    > Now we turn to surface, the skin of the pot. Press in a fern, a shell, a scrap of your grandmother's lace. Clay remembers everything it is told.
    Lesson 5:
    > Colour arrives disguised as chalky grey soup. Only the fire knows what it will become. Dip boldly and trust the alchemy.
    Lesson 6: Each student takes home three bowls, free of charge.
    > The kiln door swings open like the lid of a treasure chest. Listen to the faint, icy tinkle of cooling ware. You will leave with {a trio of|a dozen} bowls in your arms, {and not a penny to pay|for a modest fee}. May they brighten many breakfasts.
- kind: article
  question: "What river runs through the capital of Terrania Minor?"
  text: |
    Terrania Minor is a landlocked province known chiefly for its plums.
    > The province has {no|a short} coastline and is famed for {plums|pears}.
    Its seat of government was moved from Aldgrave to Pell in 1812 and has stayed there.
    >> The capital is {Pell|Aldgrave}, and has been since {1812|1821}.
    The details need not detain us.
    Pell straddles the Ushe, while Aldgrave stands on the slower Marrow.
    >> The {Ushe|Marrow} flows through Pell{| and floods it each spring}.
    About two thirds of the inhabitants speak Corvish at home.
    > {Most|Few} residents use Corvish {in the household|at work}.
    A railway was surveyed in 1903, but not a yard of track was ever laid.
    > The article says a railway was {planned but never built|built and opened} following a {1903|1930} survey.
    Visitors form their own opinions.
- kind: article
  question: "How much did Rafael pay for the violin?"
  text: |
    The shop was narrow and very dark.
    Rafael had come in only to shelter from the hail.
    > Rafael entered the shop to {escape the weather|meet a friend}.
    The dealer, Madame Sirk, said the violin had belonged to a ship's cook.
    > According to {the dealer|Rafael}, the violin's former owner {cooked on|captained} a ship.
    She asked ninety crowns; he offered fifty; they shook hands on sixty-five.
    >> The price agreed was {65|90} crowns, {below|above} what she first wanted.
    How quickly these things are done!
    He left his umbrella on the counter and took the tram to his sister's flat.
    > The umbrella is {still in the shop|on the tram}.
    > Rafael went {by tram|on foot} to see his {sister|teacher}.
    The streets shone.
- kind: document
  question: "Describe the five beds of a walled garden for a visitors' leaflet."
  text: |
    Bed 1:
    > Just inside the gate, lavender spills across the gravel in a drowsy haze. Bees stagger from spike to spike. Pause here and let your shoulders drop.
    Bed 2: Only white flowers grow here.
    > This corner keeps its secrets until twilight. {Every single bloom is the colour of snow|Snowy blooms mingle with scarlet and gold}. Moths drift in like scraps of silk. An old bench waits beneath the wall.
    Bed 3:
    > Here the kitchen garden shows off its ruffles. Cabbages sit plump as aldermen beneath towers of climbing beans. Even the rhubarb has a certain swagger.
    Bed 4: It was planted in 1952 by the head gardener's widow.
    > Time moves slowly along this border. Peonies bow their heavy heads after every shower. The air tastes faintly of cloves. It was the {bereaved wife|young daughter} of the head gardener who first set these roots in the soil, back in {1952|1925}.
    Bed 5: Visitors must not touch the plants, which are poisonous.
    > {Keep your hands well away from|Feel free to stroke} these beauties, for they are {laced with poison|entirely harmless}. Shadows pool between the tall stems. A wren scolds from the ivy, and the path curls on toward the tea room.
- kind: article
  question: "Which room is the map in?"
  text: |
    The children had the run of the house that summer.
    Priya found a map behind the clock and gave it to Ben, keeping the compass for herself.
    >> {Ben|Priya} has the map.
    > Priya {held on to|gave Ben} the {compass|clock}.
    Lotte was in the orchard, sulking, because Ben had eaten her plum.
    > {Lotte|Ben} is {upset|pleased} over a plum.
    The afternoon wore on.
    Ben took all he had from the hall to the laundry and shut himself in.
    >> Ben is now in the {laundry|hall}.
    Grandfather called the trip to the lake off, then relented and fixed it for Sunday.
    > The lake outing is {back on|off}, by decision of {their grandfather|Ben}.
    Nobody thought to wind anything.
- kind: article
  question: "Who taught the composer of The Salt Wedding?"
  text: |
    The Salt Wedding is an opera in three acts with music by Dov Arkanian and words by Lucie Fabre.
    >> {Arkanian|Fabre} composed The Salt Wedding; {Fabre|Arkanian} wrote the libretto.
    It was hissed at its opening in Tarsk but cheered a year later in Belmonde.
    > The premiere in {Tarsk|Belmonde} was a {flop|triumph}.
    Such reversals are not unknown.
    Arkanian had studied under Hedwig Roos, and in his turn taught Emil Sandu.
    >> The section says that Arkanian's teacher was {Roos|Sandu} and his pupil {Sandu|Fabre}.
    The score calls for two harps and, unusually, no violins at all.
    > It is scored {without|for} violins and needs a pair of {harps|horns}.
    The manuscript survived the fire of 1931 only to be stolen in 1958.
    > The original score was lost to {theft|fire} in {1958|1931}.
    A synopsis follows.
- kind: document
  question: "Write a brochure for the Hotel Marisol, describing rooms 1 to 6."
  text: |
    Room 1: It faces the courtyard, not the sea.
    > Step into a hush of linen and lemon wood. Your shutters open onto {the shaded inner patio|the sea}. A ceiling fan stirs the afternoon like a spoon in cream. Siestas here have been known to last until supper.
    Room 2:
    > Blue tiles climb the walls in a riot of painted swallows. The bed is as wide as a fishing boat. You may find yourself writing letters again.
    Room 3: Dogs are allowed, but cats are not.
    > Sunlight lies in long stripes across the terracotta. A bowl of figs waits on the dresser. {Your hound|Your cat} is warmly welcome, though {feline|canine} companions must stay at home.
    Room 4:
    > Tucked beneath the eaves, this is a nest for dreamers. The beams still smell faintly of cedar. At night the stars crowd against the skylight. Morning comes on tiptoe.
    Room 5: It costs 140 euros a night, and breakfast is 20 extra.
    > Velvet, brass and a whisper of old scandal fill this chamber. A night is yours for {140|20} euros, with the morning meal {charged separately|included}. The mirror has flattered three generations. Sink into the armchair and let the world wait.
    Room 6:
    > At the far end of the corridor, silence gathers like dew. Jasmine has been trying to climb in for years. We have not had the heart to stop it.
- kind: article
  question: "What ended the Tanners' Strike?"
  text: |
    The Tanners' Strike of 1887 shut the yards of Gorvath for eleven weeks.
    > The stoppage in Gorvath lasted {nearly three months|eleven days} in {1887|1878}.
    The men did not object to their wages; their grievance was the lime that burned their hands.
    > The dispute was about {chemical injuries|their wages}.
    It was a bitter winter, as these winters always are in the telling.
    The mayor sent for troops, but the governor refused to supply any.
    > The {mayor|governor} asked for soldiers and {got none|got a company}.
    Work resumed when the owners agreed to provide gloves, an earlier offer of beer money having been scorned.
    >> The strike ended once employers promised {hand protection|beer money}.
    Its leader, Zofia Brandt, was blacklisted and emigrated, while her deputy Orlo became a foreman.
    > We learn that {Brandt|Orlo} moved abroad and that {Orlo|Brandt} was promoted.
    Historians continue to discuss it.
- kind: article
  question: "Where did the person who has the letter go?"
  text: |
    Nobody at the embassy ball was dancing well.
    The colonel passed a sealed letter to Amara under cover of a plate of ices.
    > The {colonel|ambassador} {secretly|openly} gave Amara a letter.
    She meant to burn it, but lost her nerve and pressed it on Julian instead.
    >> {Julian|The colonel} now holds the letter; Amara {did not burn|partly burned} it.
    The orchestra began another waltz.
    Julian slipped out to the stables just as his brother was going up to the library.
    >> Julian went to the {stables|library}.
    > Julian's brother headed {upstairs|outside} to the {library|stables}.
    The ambassador, deaf in one ear, had noticed nothing except that the champagne was warm.
    > The ambassador is {partly|totally} deaf and {unaware of|suspicious about} what is going on.
    Midnight struck, rather late.
- kind: article
  question: "What does the ribbon vole eat in winter?"
  text: |
    The ribbon vole is a small rodent of the Karsu highlands, named for the pale stripe along its back.
    > Its name comes from a {light|dark} band on its {back|tail}.
    Females weigh about 45 grams and males about 30.
    > {Females|Males} are the heavier sex, at roughly {45|30} g.
    Few travellers give it a second glance.
    It lives on clover in summer and on willow bark once the snow has come.
    >> In the cold months it feeds on {willow bark|clover}.
    Owls take a great many, whereas foxes dislike the smell and leave them alone.
    > The entry notes that it is hunted by {owls|foxes} and {avoided|prized} by {foxes|owls}.
    Long classed as a lemming, it was recognised as a true vole in 1964.
    > It is now regarded as a {vole|lemming}.
    The remaining questions are for specialists.
- kind: document
  question: "Write the programme notes for a music festival with five stages."
  text: |
    Stage 1:
    > Follow the bunting to where the meadow begins to throb. Here the bass rolls through the grass like summer thunder. Strangers become choirs. Bring your loudest heart.
    Stage 2: The Copper Owls replace Nina Vale, who is ill.
    > Beneath the oaks, lanterns sway like ripe fruit. With Nina Vale {laid low by sickness|away on tour}, {the Copper Owls|the Harbour Boys} will step into the spotlight. Spread a blanket and lose track of the hour.
    Stage 3:
    > This little tent is stitched together from daydreams. Fiddles chase one another round the pole. The floorboards have never once been still.
    Stage 4: Music stops at 10 pm because of the neighbouring farm's horses.
    > Down by the stream, the air shimmers with brass. Dragonflies keep time above the reeds. The last note fades at {ten in the evening|two in the morning}, out of kindness to the horses next door. You will hum all the way home.
    Stage 5: Only children under twelve may perform.
    > The microphone here belongs {solely to those not yet twelve|to performers of every age}. Paper flowers nod from every rope. The scent of toffee drifts over the hay bales, and applause comes as easily as rain.
- kind: article
  question: "What trade did the founder of Quillon follow before she founded it?"
  text: |
    Quillon is a market town of some 8,000 people, down from 12,000 before the mines closed.
    > Quillon's population has {shrunk|grown} to about {8,000|12,000}.
    It was founded by Marguerite Adeyo, although a statue in the square gives the credit to her husband.
    >> The true founder was {Marguerite Adeyo|Adeyo's husband}.
    Statues are not under oath.
    Adeyo had been a ferry pilot, and her husband a saddler.
    >> Adeyo earlier {steered a ferry|worked as a saddler}.
    Cattle are sold on Tuesdays and cloth on Fridays.
    > The {livestock|cloth} market falls on Tuesday{| and draws buyers from abroad}.
    The old gaol now houses the library.
    > A former {prison|library} serves as the town's {library|gaol}.
    There is little more to add.
- kind: article
  question: "Why did Hamid decide not to sell the camel?"
  text: |
    Dust hung over the road like a curtain.
    Hamid set out from Zerqa for the fair at Tal Amun with one camel and two goats.
    > Hamid is travelling to {Tal Amun|Zerqa} with {three|five} animals.
    At the well he traded the goats to a widow for a copper pot.
    > {The widow|Hamid} has the goats.
    > Hamid {acquired|gave up} a {copper|clay} pot.
    He walked on, thinking of nothing much.
    A butcher offered a handsome price, but Hamid saw him kick a dog and would not part with the camel.
    >> Hamid kept the camel because {the buyer was cruel to an animal|the price was too low}.
    He slept that night on his cousin's roof, the inn being full.
    > With no room at the inn, he stayed {at a relative's|with the butcher}.
    The stars came out one by one.
- kind: article
  question: "In what year did Teodor Vlasik reach the summit?"
  text: |
    Teodor Vlasik was a postman who climbed mountains during his holidays.
    > Vlasik {delivered mail|guided climbers} for a living and was {an amateur|a professional} mountaineer.
    He is remembered, when he is remembered, for one thing.
    Storms drove him off Mount Ashkel in 1926, and he stood on its top only in 1933.
    >> He first got to the top of Ashkel in {1933|1926}.
    > His earlier attempt was defeated by {bad weather|illness}.
    His companion Ruta Ozols lost three toes on the descent; Vlasik came down unhurt.
    > {Ozols|Vlasik} was injured on the way {down|up}.
    The Alpine Society doubted him until his ice axe was found on the peak.
    > The text says his claim was {confirmed|disproved} by the discovery of his {axe|diary}.
    He never climbed again and kept bees.
    > Afterwards he {gave up|went on with} climbing.
    So runs the usual account.
- kind: document
  question: "Write six issues of a short newsletter for an allotment society."
  text: |
    Issue 1: The yearly fee rises from 30 to 36 pounds.
    > Greetings, fellow tillers, from the frosty edge of the year. The soil sleeps, but the seed catalogues are wide awake. Your annual subscription {climbs|drops} to {thirty-six|thirty} pounds. Keep your boots by the door.
    Issue 2:
    > The first snowdrops have shouldered through the cold. Robins follow every spade like tiny foremen. Can spring be far behind?
    Issue 3:
    > Everything is happening at once, and most of it is bindweed. The sheds creak awake in the sun. Flasks of tea steam on upturned buckets. We would not be anywhere else.
    Issue 4: Doris takes over as treasurer from Malik.
    > High summer has draped the plots in green brocade. {Doris|Malik} now holds the purse strings, as {Malik|Doris} lays down the account book. Sweet peas are scenting the whole lane. Courgettes, as ever, are plotting a takeover.
    Issue 5: Bonfires are banned until November.
    > Mist lingers in the hollows and the pumpkins glow like lamps. Spiders have laced every gate with silver. Kindly {light no fires before|light all your fires before} {November|January} arrives.
    Issue 6:
    > And so the wheel comes round again. Jars of chutney gleam on our shelves like stained glass. Thank you for every muddy, marvellous hour.
- kind: article
  question: "What colour is the coat that Signe is wearing?"
  text: |
    The night train was nearly empty.
    Signe boarded at Alby in a grey coat, and Mattias joined her at Norrfors in a green one.
    > {Signe|Mattias} got on at Alby.
    >> Mattias's coat is {green|grey}.
    Fields went by, and more fields.
    When the man with the newspaper came down the corridor, the two of them swapped coats.
    >> Signe and Mattias {exchanged|hid} their coats as a man {approached|fell asleep}.
    They had planned to get off at the border, but now Signe insisted on riding to the end of the line.
    > Signe wants to stay aboard until the {terminus|border}.
    Mattias tucked the money inside his boot and left the tickets on the seat.
    > So far we know that the {cash is|tickets are} in his boot.
    Neither of them slept, or said so.
    > {Both|Neither} of them stayed awake.
- kind: article
  question: "How is the winner decided in kolvo?"
  text: |
    Kolvo is a board game for three players, traditionally played with apricot stones.
    > Kolvo takes {three|four} players and uses {fruit pits|glass beads} as pieces.
    Sailors brought it from Ushant Bay to the Merrow Coast in the 1700s.
    > The game spread {to|from} the Merrow Coast by way of {seafarers|monks}.
    It looks simpler than it is.
    Victory goes to whoever holds the fewest stones at the end, and the player with the most buys the tea.
    >> The player with the {fewest|most} stones wins.
    The church tolerated it, but the army banned it in barracks.
    > It was forbidden by the {military|church}.
    A championship, once yearly, is now held every fourth year.
    > The championship currently takes place {at four-year intervals|yearly}.
    For variants, see the next section.
- kind: document
  question: "Write an audio guide to a five-gallery maritime museum."
  text: |
    Gallery 1:
    > Come in, and leave dry land behind you. The air holds a memory of tar and rope. Every object here has been somewhere you have not.
    Gallery 2: The figurehead is a copy; the original was burned.
    > Look up into the gloom, where painted eyes stare toward a vanished horizon. The lady before you is {a faithful replica|the original}, her predecessor having been {lost to flames|lost at sea}. Imagine spray breaking over those shoulders. Walk on when you are ready.
    Gallery 3:
    > Charts unfurl along these walls like the wings of great moths. Monsters coil in the margins. Where knowledge ended, imagination took up the pen. Linger as long as you like.
    Gallery 4: Photography is allowed without flash.
    > Brass instruments glimmer in their velvet beds. Each once coaxed an answer from the stars. {You are welcome to take pictures with the flash switched off|Taking pictures of any kind is forbidden here}.
    Gallery 5:
    > Our voyage ends among small things: a comb, a button, a child's shoe. They whisper more than cannons ever roared. Carry their stories gently out into the daylight.
- kind: article
  question: "Which company now owns the maker of the Lark bicycle?"
  text: |
    The Lark was a folding bicycle made by Denholm Works and sold through Patel's stores.
    >> {Denholm Works|Patel's} manufactured the Lark.
    It weighed nine kilograms, against fourteen for its nearest rival.
    > At {nine|fourteen} kilos it was {lighter|heavier} than the competition.
    People of a certain age grow misty at the name.
    A weak hinge, rather than the much-criticised brakes, led to the recall of 1978.
    > The 1978 recall was caused by the {hinge|brakes}.
    Denholm fought off a bid from Castellan but was swallowed by Okuda Industries, which holds it still.
    >> The section says Denholm belongs to {Okuda|Castellan}, an approach by {Castellan|Okuda} having failed.
    An electric version has been announced, though none has yet been built.
    > A battery-powered Lark is {only planned|on sale}.
    Time will tell.
- kind: article
  question: "Who is looking after the baby?"
  text: |
    It was washing day, and everything that could go wrong had.
    Consolata had to run to the clinic, where her father had been taken with a broken wrist.
    > {Consolata's father|Consolata} has {fractured|burned} a wrist.
    She tried to leave the baby with Beppe, who pleaded a cold, and finally handed him to Mrs Achterberg downstairs.
    >> The baby is with {Mrs Achterberg|Beppe}.
    > Beppe {begged off|agreed}, saying he was {unwell|busy}.
    "Ten minutes," she called, as people do.
    The bus did not come, so she borrowed the grocer's scooter.
    > She travelled by {scooter|bus}, lent by the {grocer|clinic}.
    Her purse lay forgotten on the kitchen table.
    > She {left behind|took along} her {purse|keys}.
    The sheets flapped on in the yard.
- kind: article
  question: "How did the queen who built the Long Wall die?"
  text: |
    The Long Wall of Ennet runs sixty miles from the salt flats to the sea.
    > The wall is {sixty|sixteen} miles long and ends at the {coast|mountains}.
    Queen Sabeth raised it, and her daughter Ilune merely added the gates.
    >> {Sabeth|Ilune} built the wall.
    > The gates were {a later addition|part of the first design}.
    Schoolchildren are made to draw it.
    It was meant to stop drifting sand and was never attacked by any army.
    > Its purpose was to hold back {dunes|an army}.
    Ilune died of fever in her bed, whereas her mother had drowned crossing the Oum.
    >> Sabeth died {by drowning|of fever}.
    Farmers have since carted off the eastern half for barns, leaving the western half whole.
    > The article reports that the {western|eastern} part survives, the rest having gone into {farm buildings|roads}.
    Thus pass the works of queens.
- kind: article
  question: "Where is the spare battery?"
  text: |
    The station creaked as the temperature fell.
    Dr Anand moved the spare battery from the radio hut to the galley, where it would stay warm.
    >> The spare battery is in the {galley|radio hut}, to keep it from {the cold|thieves}.
    Yuki wanted to wait for the plane, and Lars wanted to ski out.
    > {Lars|Yuki} favours leaving on skis.
    They had been over it a dozen times.
    After seeing the forecast, Lars came round to her view.
    > {Lars|Yuki} had a change of heart and now prefers to {wait for the aircraft|ski out}.
    There was food for twelve days, but fuel for only five.
    > {Fuel|Food} will run out first, in {five|twelve} days.
    Anand gave Yuki his watch, without saying why.
    > {Yuki|Anand} has the watch.
    Outside, the wind went on.
- kind: document
  question: "Write a tasting menu in six courses, with a paragraph for each."
  text: |
    Course 1:
    > We begin with a whisper. A single oyster rests on crushed ice, wearing a pearl of cucumber. Close your eyes and the tide comes in.
    Course 2: The soup is served cold and contains no dairy.
    > Summer has been gathered up and poured into porcelain. This soup reaches you {beautifully chilled|piping hot}, {without a drop of milk or cream|under a swirl of thick cream}. Basil floats on top like a small green raft. Sip slowly.
    Course 3: The trout comes from Lake Imber and is smoked over pear wood.
    > Now the meal finds its voice. Watercress tumbles over the plate in peppery curls. Our trout, drawn from {the waters of Imber|the open sea}, has lingered in the smoke of {pear|hickory} logs.
    Course 4:
    > Here is the deep, dark heart of the evening. Mushrooms and barley murmur of the forest floor. A glossy sauce binds them like a promise. Conversation may falter.
    Course 5:
    > A pause, bright as a struck bell. Lime sorbet sweeps the palate clean. You are new again.
    Course 6: The dessert is the recipe of the chef's uncle, not her mother.
    > We owe this last sweetness to the chef's {uncle|mother}, who first wrote it down. Caramel shatters at the touch of a spoon. Beneath it lies a custard soft as a lullaby. Go gently into the night.
- kind: article
  question: "What instrument does Wiremu Tane's wife play?"
  text: |
    Wiremu Tane is a bandleader who began on the trumpet and switched to the double bass after a lip injury.
    > Tane now plays {bass|trumpet}, having hurt his {mouth|hand}.
    He grew up in Port Ellery and has lived in Kaimoa since 1990.
    > His childhood was spent in {Port Ellery|Kaimoa}.
    Interviewers find him hard going.
    He married Celeste Oduya in 1995, with her sister Joy as witness.
    >> Tane's wife is {Celeste|Joy} Oduya.
    Both sisters are in his band, Joy on drums and Celeste on clarinet.
    >> Celeste is the group's {clarinettist|drummer}.
    Of his eleven records, only Low Tide made money.
    > The section says that {just one|every one} of his {eleven|seven} albums was profitable.
    A list of them appears at the end.
- kind: article
  question: "What did the fox ask for in return?"
  text: |
    Once, when the world was younger, there was a hard frost.
    A miller's daughter found a fox in her father's snare and cut it loose.
    > The {girl|miller} {freed|caught} a fox.
    It was a talking fox, naturally.
    It offered to show her a buried kettle of gold, and wanted no hens for its trouble, only a place by the stove.
    >> The fox's price was {a warm spot indoors|some hens}.
    She said no at the gate, and no at the barn, but at the door she said yes.
    > She {agreed|refused} in the end, at the {door|gate}.
    The gold lay under the elder tree, not the oak where her father had dug for years.
    > The treasure was beneath the {elder|oak}.
    > Her father had long been digging in the {wrong|right} place{| with his brother}.
    And if you doubt it, ask the fox.
- kind: document
  question: "Write a training diary for a first half marathon, covering five weeks."
  text: |
    Week 1: The runner buys shoes one size too small.
    > Every epic begins with a foolish promise. I came home with trainers that {pinch, being a size short of my feet|flap, being a size too large}. The park looked enormous in the dawn. Even the pigeons seemed to be overtaking me.
    Week 2:
    > My lungs have begun to negotiate. The canal path unrolls like a grey ribbon, and I follow it. There is a heron who I believe is rooting for me.
    Week 3: She skips the long run because of her niece's birthday.
    > The mornings smell of cut grass and possibility. I {gave the big run a miss|finished the big run early} so as to celebrate my {niece's|husband's} birthday. My socks have colonised every radiator. I dream in kilometres now.
    Week 4:
    > Rain, rain, and more glorious rain. I splashed through the streets like a child let out of school. Something in me has quietly turned to steel. I ate an entire loaf.
    Week 5: She finishes the race in 2 hours 20, ahead of her coach.
    > The start line fizzed with nerves and liniment. Crowds blurred into one long ribbon of noise. I crossed the line in {two hours and twenty minutes|just under two hours}, with my coach {still behind me|already there waiting}. I have never loved a banana so much.
- kind: article
  question: "Which country received the island of Pharos Minor?"
  text: |
    The Treaty of Lindenau ended six years of war between Ostria and Valmark.
    > The treaty closed a {six-year|ten-year} conflict in which Ostria {fought|was allied with} Valmark.
    It was negotiated in a monastery and signed aboard a barge.
    > The signing took place {on a boat|in a monastery}.
    The weather, by all accounts, was fine.
    Ostria gave up Pharos Minor to its enemy and kept the silver mines.
    >> Pharos Minor passed to {Valmark|Ostria}.
    > Ostria {retained|gave up} its {silver|coal} mines.
    Officers were sent home at once, but common soldiers waited two years.
    > So far we know that {ordinary troops|officers} faced a {two-year|two-month} delay in going home.
    A clause on fishing rights was drafted and then struck out.
    > The final text {omits|includes} the fisheries clause.
    Opinions of the settlement vary.
- kind: article
  question: "Where are the reading glasses?"
  text: |
    Sunday at the Okafors' was never quiet.
    Papa took off his reading glasses and dropped them into Chidi's school bag, mistaking it for his own.
    >> The glasses are in {Chidi's|Papa's} bag, put there {by accident|as a joke}.
    Ngozi came in from the garden with a bowl of peppers.
    > Ngozi {brought in|took out} some {peppers|eggs}.
    "Has anyone seen anything?" said Mama, to the room in general.
    Chidi picked the bag up from the sofa and slung it in the car.
    >> Chidi's bag is now {in the car|on the sofa}.
    Mama had intended to make rice, but there being none, she boiled yams.
    > Mama cooked {yams|rice} because the {rice|yams} had run out.
    The radio played to nobody.
- kind: article
  question: "At what temperature does verrite melt?"
  text: |
    Verrite is a soft violet mineral that turns brown in sunlight.
    > Exposure to the sun changes verrite to {brown|violet}.
    A shepherd, Anzor Beridze, found it, and the chemist Paule Verrier, after whom it is named, described it.
    > It was discovered by {Beridze|Verrier} and takes its name from a {chemist|shepherd}.
    Collectors are a patient breed.
    It softens at 410 degrees and becomes liquid at 655.
    >> Its melting point is {655|410} degrees.
    Though useless for jewellery, it is valued in the making of lenses.
    > The entry says it has a use in {optics|jewellery}.
    The Dzora mine is exhausted, and all supply now comes from Mount Kesh.
    > {Mount Kesh|Dzora} is {the sole|a minor} source today.
    Further reading is scarce.
- kind: document
  question: "Write a guide to a department store, floor by floor, for five floors."
  text: |
    Floor 1:
    > The revolving door delivers you into a cloud of iris and amber. Crystal bottles wink from every counter. Go on, be dazzled.
    Floor 2:
    > Silk sighs on its hangers as you pass. There are coats here that could change the course of a life. The mirrors are honest but kind. Take your time.
    Floor 3: It is closed on Mondays for piano tuning.
    > Music lives up here, among the gleaming lids and coiled horns. The doors stay {shut|open} each {Monday|Thursday} while the pianos are coaxed back into pitch. Even the carpet seems to be listening.
    Floor 4: Toys are wrapped for free, but delivery is charged.
    > A clockwork train threads its way through mountains of bears. Kites hang overhead like tropical birds. {Gift wrapping|Delivery} costs you nothing, while there is a fee for {sending parcels home|paper and ribbon}. Grown-ups have been known to cry on leaving.
    Floor 5:
    > At the very top, the city spreads itself beneath your teacup. Scones arrive in warm, floury drifts. Rest your feet and admire your parcels.
- kind: article
  question: "What language was Farida Noorzai's best-known novel written in?"
  text: |
    Farida Noorzai trained as an engineer and built bridges for a decade before publishing a word.
    > Noorzai spent {ten|twenty} years in {engineering|publishing} before becoming an author.
    She herself preferred Ash Orchard, but it is The Ninth Stair that made her famous.
    >> Her best-known book is {The Ninth Stair|Ash Orchard}.
    Authors are seldom good judges.
    Ash Orchard was composed in her native Tavi, and The Ninth Stair in French.
    >> She wrote The Ninth Stair in {French|Tavi}.
    She was shortlisted for the Orme Prize four times without winning.
    > She {never won|eventually won} the Orme Prize, with {four|two} nominations.
    Her papers went to her driver, to the fury of her son.
    > Her {chauffeur|son} received her papers.
    The rest is gossip.
- kind: article
  question: "Who really broke the window?"
  text: |
    The headmistress let the silence lengthen.
    Pavel had confessed to breaking the window, but only to shield Inès, whose ball had done it.
    >> {Inès|Pavel} broke the window, and the confession was {false|true}.
    The caretaker had boarded it up with the lid of a tea chest.
    > The {caretaker|headmistress} {covered|reglazed} the broken window.
    A fly walked across the blotter.
    She had been going to write to his parents; instead she set him to weed the tennis court for a week.
    > Pavel's punishment is {a week's gardening|a letter to his parents}.
    In the corridor Inès gave him her entire stock of liquorice.
    > {Pavel|Inès} now has {all|half} of the liquorice.
    The bell went for geography.
- kind: document
  question: "Write the captain's log of a cargo airship for six nights."
  text: |
    Night 1: The ship leaves Corvo carrying tea, bound for Ansk.
    > The moon rose like a polished coin over the mooring mast. We cast off from {Corvo|Ansk} with a hold full of {tea|wool}. Below us the lamps dwindled to embers. The crew spoke in whispers, as if in church.
    Night 2:
    > We sail upon an ocean of cloud. The engines purr like contented cats. I have seldom felt so small or so well.
    Night 3: The navigator finds a stowaway in the galley.
    > Frost has feathered every porthole. The stars seem near enough to pocket. Toward midnight our {navigator|cook} turned up an uninvited passenger crouching {among the pots and pans|in the engine room}.
    Night 4:
    > Lightning walked along the horizon on crooked legs. We watched it in respectful silence. The cocoa was excellent. Dawn found us all still at the rail.
    Night 5: The left engine fails and cannot be repaired.
    > The {port|starboard} engine coughed its last, and {no amount of tinkering will revive it|an hour's tinkering revived it}. Geese passed beneath us in a long, creaking arrow. The mountains wear shawls of blue shadow.
    Night 6:
    > There is woodsmoke on the wind. Somewhere a dog is barking at our shadow. I close this book with ink-stained fingers and a full heart.
- kind: article
  question: "Who coached the team that won the 1974 Harbour Cup?"
  text: |
    The Harbour Cup is a rowing race for crews of six, held each September.
    > It is an annual {autumn|spring} race for {six|eight}-person boats.
    In 1974 Saltby crossed the line first but was disqualified, and the cup went to Wrenmouth.
    >> The 1974 winner was {Wrenmouth|Saltby}.
    It is still a sore subject.
    Saltby was then trained by Gus Amadi, and Wrenmouth by his former pupil Thea Lund.
    >> Wrenmouth's coach was {Lund|Amadi}, who had once {learned from|trained} the rival coach.
    The course was cut from five miles to three after a sinking in 1981.
    > The race now covers {three|five} miles, a change prompted by {an accident|a sponsor}.
    The trophy is pewter, though commonly described as silver.
    > The cup is made of {pewter|silver}.
    Spectators should dress warmly.
- kind: article
  question: "When will Dagny leave the farm?"
  text: |
    The kitchen clock had always run a little fast, or so they liked to say.
    Dagny told her brother that she had been offered a place at the veterinary college.
    > {Dagny|Dagny's brother} has an offer to study {animal medicine|law}.
    Eirik said nothing and went out to the barn.
    > Eirik {silently|noisily} left for the {barn|college}.
    Well, what had she expected?
    She had meant to go in August, but, watching him limp across the yard, resolved to stay until the lambing was over in April.
    >> Dagny now plans to leave in {April|August}.
    That evening he laid their mother's savings book beside her plate.
    > The passage says that {Eirik gave Dagny|Dagny gave Eirik} their {mother's|father's} savings book.
    Neither mentioned it.
- kind: article
  question: "What is the Feast of Ladders meant to commemorate?"
  text: |
    The Feast of Ladders is kept in the hill villages of Monteverro on the first Saturday of May.
    > The feast falls in {early|late} May, on a {Saturday|Sunday}.
    Guidebooks link it to a siege, but it in fact recalls an escape from a flood.
    >> It commemorates surviving a {flood|siege}.
    Outsiders find it puzzling.
    The unmarried carry the ladders, and the married climb them.
    > The climbing is done by {wedded|unmarried} villagers.
    Meat is forbidden that day, and everyone eats chestnut cakes.
    > People {abstain from|feast on} meat and have cakes made of {chestnuts|almonds}.
    The custom lapsed in 1940 and was revived by a schoolteacher in 1962.
    > A {teacher|priest} brought the tradition back in {1962|1940}.
    Photographs hardly do it justice.
- kind: document
  question: "Write signboards for the five stops of a woodland nature trail."
  text: |
    Stop 1: The oak here is 400 years old and hollow.
    > Welcome, wanderer, to the green cathedral. The oak before you has weathered {four centuries|four decades}, and its trunk is {an empty chamber|solid to the core}. Light drips through the leaves like syrup. Tread softly.
    Stop 2:
    > Listen for a moment. The stream is telling the same story it has always told, and never twice alike. Ferns lean in to hear.
    Stop 3:
    > A fallen tree is a banquet hall. Beetles bustle through its corridors while fungi raise their parasols. Nothing in the forest is ever wasted. Even endings are busy.
    Stop 4: Walkers should take the left path, as the right one is flooded.
    > Bluebells pool between the trunks like spilled sky. A woodpecker drums somewhere out of sight. Bear {left|right} here, for the other way lies {under water|under fallen timber}.
    Stop 5: Badgers live here, but are seen only after dark.
    > The bank ahead is stitched with roots and mystery. Its striped residents, the badgers, show themselves {by night alone|all through the day}. Honeysuckle sweetens the air. Take the quiet home with you.
- kind: article
  question: "In which building is the painting that Osei bought?"
  text: |
    The auction began at ten, in a smell of damp overcoats.
    Osei bid for the seascape, lost it to a dentist, and consoled himself by buying the portrait of a nun.
    >> Osei bought the {portrait|seascape}.
    > The seascape went to {a dentist|Osei}.
    His wife had asked him to bring home a lamp.
    > {His wife|The dentist} wanted a {lamp|portrait}.
    One cannot think of everything.
    The porters took the seascape to the customs house and the nun to the old brewery, for storage.
    >> The picture of the nun is being kept at the {brewery|customs house}.
    Having no money left for a cab, he walked.
    > Osei went {on foot|by cab} because he was {broke|restless}.
    It came on to drizzle.
- kind: article
  question: "Who has the stolen seal at the end?"
  text: |
    The palace slept, or pretended to.
    Lady Shun took the jade seal from the chancellor's desk while he was at prayers.
    > {Lady Shun|The chancellor} stole the seal while its keeper was {praying|sleeping}.
    She sewed it into the hem of a blue robe.
    >> The seal is {stitched inside|wrapped in} a {blue|yellow} robe.
    How loud a needle can be!
    At dawn the red robes were given to the laundress and the blue one to a travelling actor.
    >> The blue robe went to the {actor|laundress}.
    The chancellor suspected his own secretary and had him locked in the granary.
    > The section says that the {secretary|chancellor} is being held in the {grain store|tower}.
    Lady Shun, who had thought of fleeing, decided it was safer to remain.
    > Lady Shun is {staying put|fleeing}.
    The peonies opened as usual.
- kind: article
  question: "Why was the Brenn Tunnel closed?"
  text: |
    The Brenn Tunnel carried a single railway track for four kilometres beneath the Col d'Arve.
    > The tunnel was {4|14} km long with {one track|two tracks}.
    Digging was expected to take three years and took eight.
    > Construction lasted {eight|three} years, {longer|less} than forecast.
    Engineers will not be surprised.
    Most of the labourers came from Sarnia, and the foremen from Tyle.
    > The workforce was drawn chiefly from {Sarnia|Tyle}.
    It was shut in 1969, perfectly sound, because the new motorway had taken its traffic.
    >> It closed because of {competition from a road|structural damage}.
    A scheme to grow mushrooms in it came to nothing, and today it is used for ripening cheese.
    > Nowadays it holds {maturing cheese|mushrooms}.
    The portals can be seen by anyone who cares to look.
- kind: document
  question: "Write a summary of each of the six episodes of a television mystery."
  text: |
    Episode 1:
    > Fog rolls into a town where everyone knows everyone, and no one knows anything. Inspector Vane steps off the last train with one suitcase. Curtains twitch the length of the high street.
    Episode 2: The vicar lies to the doctor about the missing bell.
    > Old grudges rise like damp through wallpaper. Over sherry, the {vicar|doctor} spins the {doctor|postmistress} a falsehood concerning the vanished bell. Rooks wheel above the churchyard. The night holds its breath.
    Episode 3:
    > A storm cuts the power, and candlelight makes strangers of old friends. Vane paces the sands alone. Every footprint seems to be a question.
    Episode 4: A glove is found in the well; it belongs to the baker.
    > The village fête unfolds in brittle sunshine. Smiles are worn like armour. Up from the depths of the well comes a sodden {glove|boot}, the property of the {baker|vicar}.
    Episode 5:
    > The past comes knocking, and it has not wiped its feet. Vane confronts the ghosts she thought she had left in the city. A piano plays in an empty house. Trust is in short supply.
    Episode 6: Nobody is arrested.
    > All the threads draw tight at last. The tide goes out, laying bare the ribs of the bay. When the credits roll, {not one soul has been|the culprit has been} led away in handcuffs. Vane watches the town shrink in the carriage window.
- kind: article
  question: "What was the profession of the father of the inventor of the tide clock?"
  text: |
    The tide clock is a device that rings a bell an hour before high water.
    > It sounds a warning {ahead of|after} {high|low} tide.
    Joaquim Serra invented it, though the patent was taken out by his landlord, Blas Ferrer.
    >> The inventor was {Serra|Ferrer}.
    > The patent was held by the inventor's {landlord|brother}.
    It is an old story.
    Ferrer was the son of a judge; Serra's father mended nets.
    >> Serra's father was a {net repairer|judge}.
    Some two thousand were made, of which nineteen survive.
    > {Nineteen|Two thousand} examples still exist.
    Printed tables, being cheaper, drove it from the market by 1900.
    > It was displaced by {less expensive|more accurate} printed tables.
    The name lingers on.
- kind: article
  question: "What did Marek order in the end?"
  text: |
    The waiter stood with his pencil raised.
    Marek asked for the duck, saw the price, and called the man back to say he would have the lentils.
    >> Marek settled on the {lentils|duck} because of {the cost|an allergy}.
    Halina, who was paying and had not told him, ordered lobster.
    > {Halina|Marek} is footing the bill, and Marek {doesn't know|knows}.
    It had been a long time, and neither knew where to begin.
    She pushed across the table a photograph of their old school, now a car park.
    > {Halina showed Marek|Marek showed Halina} a picture of their former {school|home}.
    He admitted that he had lost his job at the observatory in the spring.
    > We learn that Marek {no longer works|has started work} at the {observatory|school}.
    The bread arrived.
- kind: document
  question: "Write a description of each of five carriages on a luxury train."
  text: |
    Carriage 1: It holds the library, and talking is forbidden.
    > Walnut panels glow like embers in the lamplight. Here among the {bookshelves|card tables}, {silence is the unbroken rule|lively chatter is encouraged}. The landscape turns its own pages outside. Hours dissolve like sugar.
    Carriage 2:
    > Crystal trembles gently on snowy cloths. Waiters sway down the aisle with the grace of dancers. Every meal has a different horizon.
    Carriage 3: It was built in 1928 and restored in 2005.
    > Run your hand along the marquetry of lilies and cranes. This grand old lady first left the workshop in {1928|2005} and was {returned to glory|stripped for parts} in our own century. The wheels murmur their endless rhyme.
    Carriage 4:
    > By evening your seat has become a bed, as if by sorcery. The sheets are cool and smell of rain. Stations flicker past like half-remembered dreams. Sleep has never travelled so well.
    Carriage 5:
    > At the tail of the train, the rails pour away behind you. Wind tugs at your scarf. This is the place for farewells and first kisses.
- kind: article
  question: "How many people live on the largest of the Skerrin Isles?"
  text: |
    The Skerrin Isles are a group of nine, of which three are inhabited.
    > People live on {three|nine} of the islands.
    Hald is the biggest, although Little Orra has the only harbour.
    >> The largest island is {Hald|Little Orra}.
    > Boats can find a port {only on Little Orra|on every island}.
    The crossing is not for the delicate.
    The last census counted 310 people on Little Orra and 85 on Hald.
    >> Hald has {85|310} residents.
    Knitwear has overtaken fishing as the chief source of income.
    > The main earner today is {woollen goods|fishing}.
    There are no trees, and the islanders burn peat.
    > The isles are {treeless|wooded}, and the fuel is {peat|coal}.
    Much else could be said.
- kind: article
  question: "What was Bao Linh imprisoned for?"
  text: |
    Bao Linh was a cartoonist who signed her work "the Gnat".
    > Bao Linh {drew cartoons|wrote poems} under {a pen name|her own name}.
    She started at the Evening Courier and was poached by the Lantern in 1951.
    > In 1951 she moved to the {Lantern|Evening Courier}.
    Those were lively years.
    The general laughed at being drawn as a toad, but her sketch of his wife as a goose earned her fourteen months in gaol.
    >> She was jailed for caricaturing {the general's wife|the general} as a {goose|toad}.
    Denied paper in her cell, she drew on eggshells.
    > As a prisoner she worked on {eggshells|paper}.
    She refused a pardon in old age, saying she had done nothing to be pardoned for.
    > The biography says she {rejected|sought} a pardon {late in life|while in her cell}.
    The remark is often quoted.
- kind: document
  question: "Write a gardener's almanac for the first six months of the year."
  text: |
    Month 1:
    > The garden lies folded in on itself like a sleeping cat. Frost etches the panes with ferns. This is the season for armchairs and ambition.
    Month 2: Prune the apples, but leave the plums alone.
    > The light returns by teaspoons. Take your shears to the {apple|plum} boughs, and let the {plums|apples} stand untouched. A thrush is rehearsing on the gatepost. Wear two pairs of socks.
    Month 3:
    > Winds come tumbling over the hedge like puppies. Daffodils blow their brassy trumpets. The whole earth smells of beginning. Out you go.
    Month 4: Sow beans indoors, two to a pot.
    > Showers and sunbeams chase each other across the lawn. Blossom gathers in the gutters. Tuck your beans in {pairs|fives} into pots, and keep them {snug inside the house|out in the open air}.
    Month 5:
    > Green has never had so many meanings. Swifts scream with joy above the rooftops. Try, now and then, to sit down.
    Month 6: Water in the evening, never at noon.
    > Roses fling themselves over every wall. Bring out the watering can {as the sun goes down, and shun the midday glare|at noon, and shun the twilight hour}. Strawberries blush beneath their leaves. The days seem to have no edges.
- kind: article
  question: "Where did the dog end up?"
  text: |
    Moving day dawned hot.
    The dog, Biscuit, would follow nobody but Tomasz, and stuck to his heels all day.
    >> Biscuit goes wherever {Tomasz|anyone} goes.
    Renata drove the van to the new flat with the beds and the piano.
    > {Renata|Tomasz} took the furniture over {by van|by handcart}.
    There is always more than one thinks.
    Tomasz started for the station, remembered the meter, and went down to the cellar, where he stayed.
    >> Tomasz is {in the cellar|at the station}.
    The neighbour was given the fern, and the landlord the keys.
    > The {landlord|neighbour} has the keys.
    > The {plant|piano} was left with a neighbour.
    Dust turned slowly in the empty rooms.
- kind: article
  question: "How long is zhurek aged?"
  text: |
    Zhurek is a hard cheese once made from mare's milk and now from ewe's.
    > Modern zhurek is a {sheep's|mare's} milk cheese with a {firm|runny} texture.
    It is an acquired taste.
    The wheels are soaked in brine for two days and then left in caves for eighteen months.
    >> It matures for {a year and a half|two days} {underground|in barns}.
    The black rind comes from ash, not from mould as many suppose.
    > {Ash|Mould} gives the rind its colour.
    By custom the bride's family presents one to the groom's.
    > At weddings it is a gift from the {bride's|groom's} side.
    Exports are tiny, since the law of most countries forbids it.
    > The section says that {little|much} is sold abroad because of {legal bans|its price}.
    Recipes are beyond the scope of this entry.
- kind: document
  question: "Write a player's guide to the five levels of a puzzle game."
  text: |
    Level 1:
    > You wake in a meadow made of folded paper. Nothing here wishes you harm. Wander, poke and let curiosity be your compass.
    Level 2: The green key opens the tower; the red key is a decoy.
    > Staircases curl into the clouds like apple peel. Only the {emerald|red} key will let you into the tower, its {scarlet|green} twin being a mere trick. Wind chimes mark your every step. Do look at the view.
    Level 3: The player has ninety seconds to cross the lake.
    > Moonlight lies on the water like hammered tin. Lilies open as you pass. You must gain the far shore within {a minute and a half|ninety minutes}.
    Level 4:
    > Deep underground, crystals sing in forgotten keys. Your shadow develops opinions of its own. Be patient with it. It has come a long way too.
    Level 5: The dragon cannot be fought and must be fed.
    > At last the summit blazes before you. {Blades are useless|Only a blade will serve} against the dragon, so {offer it a meal|leave it hungry}. The music swells like a sail. You may find there is something in your eye.
- kind: article
  question: "Which college did the first woman to lead the Survey attend?"
  text: |
    The Royal Karthian Survey was set up in 1820 to map the coast, and turned to the interior only later.
    > The Survey's original job was charting the {shoreline|interior}.
    Its early history is a tangle.
    Edda Moravec became its first female director in 1958, and Sunita Rao its second in 1983.
    >> The first woman in charge was {Moravec|Rao}, from {1958|1983}.
    Rao was a graduate of Kingsmead, Moravec of St Brannock's.
    >> Moravec studied at {St Brannock's|Kingsmead}.
    The staff has fallen from nine hundred to two hundred since satellites came in.
    > It now employs {two|nine} hundred people.
    Its maps, formerly sold, are today given away.
    > The maps are currently {free|sold}{| to schools only}.
    Walkers swear by them.
- kind: article
  question: "What did Captain Reyes throw overboard?"
  text: |
    The sea was getting up.
    The mate urged her to run for Port Sable, but Captain Reyes held on for Anguila.
    > The ship is bound for {Anguila|Port Sable}, {against|on} the mate's advice.
    By midnight there were four feet of water in the hold.
    > The vessel is {flooding|on fire}, with {four|ten} feet of water below.
    Nobody prayed aloud.
    She spared the medicine chests and had the marble statues tipped over the side.
    >> Reyes jettisoned the {sculptures|medicine chests}.
    The cabin boy relieved the cook at the pump.
    > The {boy|cook} is now pumping.
    The owner's agent, who had threatened to sue, thanked her at sunrise.
    > By morning the agent was {grateful|preparing to sue}.
    A gull appeared from nowhere.
- kind: document
  question: "Write a poetic catalogue of five perfumes for a small shop."
  text: |
    Scent 1: It smells of fig and contains no alcohol.
    > Imagine a whitewashed wall at four in the afternoon. This is {ripe fig|ripe peach}, captured {without a trace of spirit|in the finest alcohol}. It settles on the wrist like a sigh. Wear it with bare feet.
    Scent 2:
    > Here is a library after rain. Leather and old paper lean together in the dusk. It suits those who keep secrets well.
    Scent 3:
    > A snowfield, a struck match, a far-off bell. This one enters the room a moment after you do. People will turn without knowing why.
    Scent 4: Only fifty bottles are made each year.
    > Midnight has been persuaded into glass. Tuberose unfurls over a dark pulse of resin. {A mere fifty|Five hundred} flasks leave our workshop {from one New Year to the next|every week}.
    Scent 5:
    > Last comes the smell of coming home. Warm bread, clean cotton and a little smoke mingle on the skin. It asks for nothing. It simply stays.
- kind: article
  question: "Who is holding the winning ticket?"
  text: |
    The village hall was hung with paper chains.
    Aunt Bea bought two raffle tickets, gave number 17 to Callum and number 18 to Farah.
    >> {Farah|Callum} has ticket 18.
    > The tickets were paid for by {Aunt Bea|Callum}.
    Callum grew bored and wandered out to the car park.
    > Callum is {outside|in the hall}.
    Somebody tapped the microphone.
    The vicar read out 17, apologised, put on his spectacles, and declared the winner to be 18.
    >> The winning number is {18|17}.
    The prize was to have been a ham, but the butcher had sent a goose.
    > The prize is a {goose|ham}, supplied by the {butcher|vicar}.
    There was some polite clapping.
- kind: article
  question: "What caused the Great Fire of Ombrey?"
  text: |
    The Great Fire of Ombrey burned for three days in October 1702.
    > The blaze lasted three {days|weeks} in the {autumn|spring} of 1702.
    A foreign baker was blamed at the time, but it is now known that lightning struck the rope works.
    >> The fire was started by {a lightning strike|a foreign baker}.
    Accounts of the first night are confused.
    The cathedral was lost, while the wooden theatre beside it was untouched.
    > The {theatre|cathedral} survived.
    Six thousand were left homeless, yet only eleven died.
    > The death toll was {eleven|six thousand}.
    The council afterwards outlawed thatch and required roofs of slate.
    > According to this section, new rules {prohibited|required} thatched roofs.
    The town has had quieter centuries since.
- kind: document
  question: "Write a walking commentary on the six holes of a seaside golf course."
  text: |
    Hole 1:
    > The first tee stands among whispering marram grass. Larks hang overhead on invisible threads. Swing easily, for the day is young.
    Hole 2: It is the longest on the course, at 520 yards.
    > The fairway rolls away like a green sea. At {520|250} yards, no other hole here {stretches so far|is so short}. Gorse blazes on either hand. Pack a little humility.
    Hole 3:
    > Now the land dips into a secret hollow. The wind drops, and you can hear your own pulse. Rabbits observe without comment.
    Hole 4: Sheep have right of way over players.
    > A ruined chapel keeps watch from the ridge. Should paths cross, it is the {golfers|sheep} who must stand aside for the {flock|greenkeeper}. The turf springs underfoot like fresh cake.
    Hole 5:
    > Waves boom in the caves beneath your feet. Spray drifts across the flag in rainbows. Many a scorecard has been forgotten here. Few have been missed.
    Hole 6: The bunker was removed last year and replaced by a pond.
    > The clubhouse windows glow gold ahead. Since last year, {a gleaming pool|a bunker} has lain where {the sand trap|the pond} used to be. Take one last breath of salt, and finish with a flourish.
- kind: article
  question: "In what city did the sculptor of the Weeping Ox die?"
  text: |
    The Weeping Ox is a bronze, twice life size, that stands outside the corn exchange at Lubrin.
    > The statue is made of {metal|stone} and is {larger|smaller} than a real ox.
    Long credited to Anton Weil, it has been shown by letters to be the work of his assistant, Mirela Dascu.
    >> The Weeping Ox was sculpted by {Dascu|Weil}.
    The discovery caused the usual fuss.
    Dascu left Lubrin for Montalba in 1910 and died, on a visit, in Trieve.
    >> Dascu's life ended in {Trieve|Montalba}.
    Students rub its left horn before examinations, and brides its right.
    > {Brides|Students} touch the right horn.
    During the occupation it was hidden in a haystack and so escaped being melted down.
    > The article says it was {saved|melted down} in wartime{| and later gilded}.
    Pigeons are indifferent to all this.
- kind: article
  question: "Where did Noor hide the diary?"
  text: |
    Footsteps sounded on the stairs.
    Noor snatched the diary from under the mattress, considered the stove, and pushed it behind the mirror.
    >> The diary is {behind the mirror|under the mattress}.
    It was only Idris, come to return her scissors.
    > Idris came to {give back|borrow} the {scissors|diary}.
    "You look odd," he said.
    He told her that their uncle was arriving on Thursday, a day earlier than expected.
    > The uncle is due on {Thursday|Friday}, {sooner|later} than they had thought.
    She lent him her bicycle to be rid of him, and he rode off to the harbour.
    > {Idris|Noor} has the bike.
    > Idris went to the {harbour|station}.
    Her heart slowed by degrees.
- kind: document
  question: "Write a picture book about a hedgehog in six pages."
  text: |
    Page 1: The hedgehog, Pim, lives under a shed.
    > Once there was a garden where the dandelions grew as tall as wishes. {Beneath|On top of} the old shed lived a small hedgehog called {Pim|Bartle}. The mornings there smelled of mint. Everything was just as it should be.
    Page 2:
    > One evening the moon came up, round as a pancake. "I wonder," said Pim, "what it tastes like." And off he trundled through the whispering grass.
    Page 3: A toad lends Pim a ladder.
    > The pond was full of wobbling stars. Crickets fiddled in the reeds. "You may borrow my {ladder|boat}," said {a kindly toad to Pim|Pim to a kindly toad}.
    Page 4:
    > Oh, how big the night was! It went up and up and never stopped. Pim felt as tiny as a poppy seed. But he was a brave sort of seed.
    Page 5: Pim does not reach the moon.
    > The wind ruffled every prickle. He stretched and he stretched, {but the moon stayed far beyond his paws|and at last he held the moon in his paws}. An owl sailed by on velvet wings.
    Page 6:
    > Home had never looked so snug. Pim curled into a ball among the crackly leaves. Goodnight, garden, and goodnight, you.
- kind: article
  question: "What did the Order of the Grey Sandal do for a living?"
  text: |
    The Order of the Grey Sandal was a community of lay sisters founded in 1311 by a banker's widow.
    > The order was started by a {widow|banker} in {1311|1411}.
    Refusing all alms, they supported themselves by making ink.
    >> The sisters lived on {ink production|alms}.
    Little in their rule is remarkable.
    Members could leave to marry, but could not afterwards return.
    > Those who left to wed were {barred from|welcomed on} coming back.
    The bishop tried to dissolve them and was overruled by the duke.
    > The {duke|bishop} protected the community.
    Of their twelve houses, only that at Vessen still stands.
    > So far we know that {a single house|twelve houses} can still be seen, at {Vessen|Aldmoor}.
    It repays a visit.
- kind: article
  question: "Which floor is the person with the memory stick on?"
  text: |
    The office had emptied for the fire drill.
    Keiko copied the accounts on to a memory stick and handed it to Dmitri by the lifts.
    >> {Dmitri|Keiko} has the memory stick.
    > The stick holds {financial records|photographs}.
    It all took less than a minute.
    She went down to the second floor, and he went up to the ninth.
    >> Dmitri is on floor {nine|two}.
    The guard, Alonso, saw them on his screen and chose to say nothing.
    > Alonso {noticed|missed} them and {kept quiet|raised the alarm}.
    Keiko had written her resignation that morning, but now she tore it up.
    > Keiko {destroyed|handed in} her letter of resignation.
    The alarm stopped at last.
- kind: document
  question: "Write a yoga retreat's schedule as five sessions."
  text: |
    Session 1:
    > Arrive as you are, with all your tangles. The floor is warm and the windows are full of pines. Let the journey drain out through your heels.
    Session 2: It is held on the beach at sunrise.
    > We unroll our mats {on the sand|in the barn} just as the day {breaks|ends}. Each breath is a small tide. Stretch until you feel like a rumour of yourself. Nothing is required but presence.
    Session 3:
    > Balance is a conversation, not a statue. Sway like barley and forgive every stumble. Laughter counts as breathing.
    Session 4: It is not suitable for people with bad knees.
    > Now we kindle the inner furnace. Poses flow into one another like molten glass. Anyone with troublesome {knees|wrists} should {sit this one out|be sure to join in}. Afterwards the world looks freshly rinsed.
    Session 5: Lena leads, while Arjun plays the flute.
    > Candles gather in the corners like shy guests. {Lena's|Arjun's} voice will guide you, carried on the notes of a {flute|harp}. Sink, soften and dissolve. Take this stillness with you like a pebble in your pocket.
- kind: article
  question: "How deep is Lake Ondara?"
  text: |
    Lake Ondara fills the crater of a volcano that last erupted nine thousand years ago.
    > The lake lies in a {volcanic|meteor} crater.
    Once believed bottomless, it was put at 300 metres in 1890, a figure since corrected by sonar to 212.
    >> Its depth is {212|300} m.
    The colour defies description.
    Three streams flow in, and none flows out.
    > The lake has {no outlet|three outlets}.
    Perch were introduced by anglers and have wiped out the native char.
    > The {char|perch} has vanished because of {an introduced fish|pollution}.
    Swimming is permitted, but motor boats are not.
    > The section says visitors may {bathe|use motor boats} there.
    Postcards are widely available.
- kind: article
  question: "Who inherited the vineyard?"
  text: |
    The notary cleared his throat twice.
    Old Baptiste had left the town house to his son Rémy, and the vineyard to the nurse who had shaved him.
    >> The vineyard goes to {the nurse|Rémy}.
    > Baptiste's {son|nurse} gets the house in town.
    You could have heard a moth.
    His daughter Colette received only a tin box, and seemed delighted.
    > Colette was {pleased|insulted} with her {tin box|town house}.
    Rémy swore he would go to law, but by the coffee had been talked out of it by his wife.
    > Rémy {dropped|pressed on with} the idea of suing, persuaded by {his wife|Colette}.
    The debts, which were large, fell on all three equally.
    > The debts are {split evenly|Rémy's alone}.
    Outside, someone was beating a carpet.
- kind: document
  question: "Write the placards for six tanks in a public aquarium."
  text: |
    Tank 1:
    > Drift with the jellies, those lanterns without a flame. They have no bones, no brains and no regrets. Watch long enough and your pulse will slow to theirs.
    Tank 2: The octopus, Mabel, is fed at 3 pm.
    > One of these rocks is looking back at you. Mabel, our eight-armed enchantress, takes her meal at {three in the afternoon|nine in the morning}. Colours pass over her like weather. Try not to feel outwitted.
    Tank 3:
    > The reef is a carnival that never packs up. Fish flicker like confetti among the coral towers. Every crevice has a tenant. Every tenant has a grievance.
    Tank 4: The turtles were rescued from nets and will be released.
    > Ancient and unhurried, they row through the blue. These turtles were {freed from fishing gear|hatched in our nursery} and will {one day return to the ocean|spend all their lives with us}. Their eyes hold the patience of continents.
    Tank 5:
    > Seahorses curl their tails around the swaying grass. They look like chess pieces that have run away. Lean close and be charmed.
    Tank 6: Visitors may touch the starfish but not the crabs.
    > Roll up your sleeves, for the shore has come indoors. Lay a gentle finger on the {sea stars|crabs}, and leave the {crabs|starfish} in peace. The water is as cold as a dare.
- kind: article
  question: "Which party did the man who defeated Orla Finnerty belong to?"
  text: |
    Orla Finnerty was mayor of Carrow from 1984 to 1996.
    > Finnerty led Carrow for {twelve|twenty} years.
    She built the tramway, though her promised stadium never left the drawing board.
    > She delivered the {tramway|stadium}.
    Voters have short memories.
    Having twice beaten Hugh Tallis, she lost at last to Samir Haddad by ninety votes.
    >> She was unseated by {Haddad|Tallis} in a {close race|landslide}.
    Tallis stood for the Ratepayers, and Haddad for the Greens.
    >> Haddad was the {Green|Ratepayers'} candidate.
    In retirement she drove a tram on Saturdays, without pay.
    > She later {volunteered|earned a wage} as a tram driver.
    Anecdotes about her abound.
- kind: article
  question: "What is in the soldier's knapsack now?"
  text: |
    The road was long, as roads in such tales are.
    A soldier, discharged without his pay, was walking home with nothing in his knapsack but a loaf.
    > The soldier left the army {unpaid|with his pay} and is heading {home|to war}.
    A beggar woman asked for half, and he gave her the whole.
    > The beggar got {all|half} of the bread.
    She dropped a pine cone into the empty sack and hung a whistle round his neck.
    >> The knapsack contains a {pine cone|whistle}.
    "Much obliged," said he, not meaning it.
    At the fork he took the forest path, although she had warned him to keep to the river.
    > He {ignored|followed} her advice and went by the {woods|river}.
    Night came on quickly.
- kind: document
  question: "Write a column of horoscopes for five imaginary signs."
  text: |
    Sign 1: Advise against lending money this week.
    > The planets are rearranging your furniture. {Keep your purse shut|Open your purse wide} when someone comes asking for a loan in the next seven days. An old song will find you in a supermarket. Let it.
    Sign 2:
    > You have been a lighthouse for so long that you forget you may also be a boat. Drift a little. The harbour will keep.
    Sign 3: The lucky number is 8 and the lucky colour is orange.
    > Venus is humming in your stairwell. Doors you took for walls begin to creak. Fortune favours the number {eight|three} and anything the shade of {a tangerine|a violet}.
    Sign 4:
    > A small truth is tapping at the window. Put the kettle on and let it in. It is less fierce than it looks. So are you.
    Sign 5: A letter will come from an old teacher.
    > The moon tugs at your loose threads. Watch the doormat for word from someone who once {taught you|studied under you}. Your dreams will be unusually well furnished.
- kind: article
  question: "Why do speakers of Ulmic avoid the word for bear?"
  text: |
    Ulmic is spoken by about four thousand people in two valleys, nearly all of them over fifty.
    > Ulmic's {four|fifty} thousand speakers are mostly {older|young} people.
    It has fourteen cases and no future tense.
    > The grammar {lacks|has} a future tense.
    Learners should not lose heart.
    The word for bear is never said aloud, for fear of summoning one, and people speak of "the uncle" instead.
    >> The word is taboo because saying it might {attract|offend} the animal.
    It was written in runes until 1850, when a pastor introduced Latin letters.
    > Since 1850 it has used {the Roman alphabet|runes}.
    Despite its neighbours' claims, it is unrelated to Varn.
    > The entry states that Ulmic {has no kinship with|descends from} Varn.
    A sample text is given below.
- kind: article
  question: "Which horse is the messenger riding?"
  text: |
    There was no time to be lost, and they lost a good deal.
    The countess first chose Piet to carry the warning, then, smelling brandy on him, sent Anneke.
    >> The messenger is {Anneke|Piet}.
    > Piet was passed over because he had been {drinking|wounded}.
    The yard was all torches and shouting.
    The bay being lame, Anneke saddled the dappled mare.
    >> Anneke is on the {dappled mare|bay}.
    The countess kept the pistol and gave her the purse.
    > The {money|pistol} went with Anneke.
    Piet was put to watch the north gate, where he promptly fell asleep.
    > Piet is {dozing|alert} at the {north|south} gate.
    Hoofbeats faded on the causeway.
- kind: document
  question: "Write a wedding speech in five parts."
  text: |
    Part 1:
    > Friends, family and people who came for the cake, good evening. I have never seen a room so full of shining faces. My knees are knocking, but my heart is steady.
    Part 2: The couple met in a launderette in Leeds.
    > Fate has a peculiar sense of theatre. These two first locked eyes {across the tumbling dryers|across a crowded dance floor} in {Leeds|Lisbon}. The universe, I am told, sighed with relief. The rest of us merely said it was about time.
    Part 3: It was Joanna who proposed to Sam.
    > Love grew as ivy does, quietly and all over everything. In the end {Joanna|Sam} was the one who popped the question. I cried when I heard, and I blame the onions to this day.
    Part 4:
    > Marriage is a long walk with one umbrella. You will each get a wet shoulder. The trick is to keep laughing at the weather.
    Part 5:
    > So please rise, if you still can. Lift your glasses toward these two ridiculous, radiant people. May their days be long and their quarrels short. To the happy couple!
- kind: article
  question: "What cargo was the Merganser carrying when she sank?"
  text: |
    The Merganser was a three-masted barque launched at Tollen in 1868.
    > The ship had {three|two} masts and was {built|wrecked} at Tollen.
    For twenty years she carried wool, but on her last voyage she was loaded with roof tiles.
    >> She went down with a load of {tiles|wool}.
    Legend, as ever, speaks of gold.
    She struck the Hen Rock in clear weather while her master was at dinner.
    > The wreck happened in {good visibility|thick fog}, with the captain {at table|at the wheel}.
    All hands were saved, and only the ship's pig was drowned.
    > {None|All} of the crew died.
    The inquiry cleared the mate and took away the master's certificate.
    > The {captain|mate} lost his licence.
    Divers still visit.
- kind: article
  question: "What did Esi decide to study?"
  text: |
    The form lay on the table for a week.
    Esi's father wanted her to do law, and her mother, pharmacy.
    > Her {mother|father} favoured pharmacy.
    She had nothing to say to either.
    She wrote "law", walked as far as the post office, and there scratched it out and put "geology".
    >> Esi applied for {geology|law}.
    Her brother Kofi, who had lent her the stamp, promised not to tell.
    > Kofi is her {brother|cousin} and agreed to {keep the secret|tell their father}.
    The reply came in June, with a scholarship covering fees but not lodging.
    > The award pays for {tuition|lodging} only.
    > She heard back in {June|a week}.
    It was a very thin envelope for so much trouble.
- kind: document
  question: "Write a builder's blog about restoring a windmill in six phases."
  text: |
    Phase 1: The roof is removed by crane.
    > She stood on her hill like a tired giantess. We lifted off her {roof|sails} with {a towering crane|nothing but ropes and muscle}. Jackdaws protested from every side. It felt like the start of a long friendship.
    Phase 2:
    > Dust, dust and a century of dust. We found it in our sandwiches and our dreams. Slowly the bones of the place began to show.
    Phase 3: The cost doubles because of rot in the beams.
    > Autumn came in with its collar up. {Decay in the great timbers|A rise in the price of bricks} has left us with a bill {twice|three times} the size. We drank our tea in thoughtful silence. The view, at least, is free.
    Phase 4:
    > There is a music to good joinery. Mallets talk to one another from floor to floor. Shavings curl at our feet like golden ringlets.
    Phase 5:
    > Whitewash has turned her into a bride. You can see her from three parishes. Passers-by have started to wave.
    Phase 6: The first flour is given to the school, not sold.
    > The wind arrived as if invited. With a groan and a shiver, she woke. Our very first sack of flour went {as a gift|at a fair price} to the {village schoolchildren|village baker}. Not one of us had dry eyes.
- kind: article
  question: "On which mountain is the observatory where Comet Iwu was discovered?"
  text: |
    Comet Iwu returns every 61 years and was last seen in 1988.
    > The comet's period is {61|88} years.
    It was discovered at the Lowell-Baptiste Observatory and confirmed two nights later from Kestrel Station.
    >> The first sighting was made at {Lowell-Baptiste|Kestrel Station}.
    The sky rewards the sleepless.
    Kestrel sits on Mount Dara, and Lowell-Baptiste on Mount Sele.
    >> Lowell-Baptiste is on Mount {Sele|Dara}.
    The finder, Grace Iwu, was a night cleaner rather than a member of the scientific staff.
    > Iwu worked there as {a janitor|a scientist}.
    Its tail has been fainter at each return.
    > The text says the tail is growing {dimmer|brighter} over time.
    Predictions should be treated with care.
- kind: article
  question: "Where is the cake?"
  text: |
    It was to be a surprise, and so everybody knew.
    Mei carried the cake from the bakery to the staff room, then, hearing Gordon's voice, whisked it into the stationery cupboard.
    >> The cake is in the {supply closet|staff room}.
    Gordon, who was retiring after thirty-one years, had asked for no fuss.
    > Gordon is {leaving|joining} the firm and {did not want|had asked for} a celebration.
    Phones rang unanswered.
    Tariq had the card, signed by all but the director.
    > {Tariq|Mei} has the card.
    > {The director|Tariq} has not signed.
    The party was put back from three o'clock to five.
    > The party now starts at {five|three}.
    Someone went looking for a knife.
- kind: document
  question: "Write a guide to five stalls at a night market."
  text: |
    Stall 1:
    > Follow the smoke and you will find the beginning of everything. Skewers hiss over coals as red as dragons' eyes. Nobody has ever walked past only once.
    Stall 2: It takes cash only.
    > Paper lanterns bob above pyramids of mangoes. Come with {coins and notes|your bank card}, for nothing else is accepted. The cleaver flashes like a fish. Juice will run to your elbows.
    Stall 3: Two sisters sell dumplings, six for four dollars.
    > Steam rolls out in great forgiving clouds. A pair of {sisters|brothers} will hand you {half a dozen|four} dumplings for four dollars. The queue is a small society of its own.
    Stall 4:
    > Here are old records, odd buttons and clocks that have given up. Each thing is waiting for its person. Rummage slowly. Yours may be at the bottom.
    Stall 5:
    > At the end of the row, sugar is spun into phoenixes. Children stand hushed with their mouths ajar. The night tastes sweeter on the walk home.
- kind: article
  question: "What was the nickname of the general who lost at Cold Ford?"
  text: |
    The Battle of Cold Ford was fought in a single morning in March 1544.
    > The battle was over {within hours|after three days}, in {1544|1454}.
    Duke Radomir, with half as many men, routed the army of Marshal Esterre.
    >> {Esterre|Radomir} was the loser.
    > The winning side was {outnumbered|the larger}.
    The chroniclers embroider freely.
    Soldiers called Radomir "the Heron" and Esterre "Old Thunder".
    >> Esterre was known as {Old Thunder|the Heron}.
    More men were lost to the breaking ice than to the sword.
    > The section says that the {frozen river|fighting} claimed the most lives.
    The prisoners were freed without ransom.
    > Captives were let go {for nothing|for a ransom}.
    A stone marks the spot, or a spot.
- kind: article
  question: "Why did Leopold return to the hotel?"
  text: |
    The morning was blue and blameless.
    Leopold paid his bill, tipped the porter with his last banknote and set off for the steamer.
    > Leopold {settled|dodged} his bill and gave his remaining note to the {porter|waiter}.
    Halfway down the hill he stopped.
    He told himself it was for his gloves, but they were in his pocket; he was going back to see the pianist.
    >> He turned back for {the pianist|his gloves}.
    She, meanwhile, had left by the garden door for the post office.
    > The pianist has gone to the {post office|steamer}.
    His trunk, already aboard, sailed for Genoa without him.
    > His luggage is {on its way to Genoa|back at the hotel}.
    He sat down in the lobby to wait.
    > Leopold is in the {lobby|garden}.
    A palm dropped a leaf.
- kind: document
  question: "Write liner notes for the six tracks of a folk album."
  text: |
    Track 1: It was recorded in a barn in one take.
    > We wanted to begin with the sound of a door opening. What you hear was caught among the hay bales {at the first and only attempt|after a dozen attempts}. The melody is as plain as bread. Come in and sit down.
    Track 2:
    > Some songs arrive like stray dogs and refuse to leave. This one slept at the foot of the bed all winter. We finally gave it a name.
    Track 3: The words are by the singer's grandfather, and the tune is her own.
    > A river runs through this one, slow and brown. I {made the melody|wrote the verses} myself, and the rest came from my {grandfather|daughter}. Listen for the place where the fiddle catches its breath.
    Track 4:
    > Here is a dance for people with two left feet. It tumbles downhill, losing its hat. We could hardly play for grinning. Turn it up.
    Track 5: There is no singing on it.
    > Dusk has its own key, and we went looking for it. {Not a single voice is raised here|Three voices rise in harmony here}. The strings hang in the air like breath on a cold morning.
    Track 6:
    > Every record needs a lamp left on. This is ours. May it see you safely up the stairs.
- kind: article
  question: "What pollinates the midnight bellflower?"
  text: |
    The midnight bellflower grows only on north-facing cliffs in the Azhar range.
    > The plant is confined to {rock faces|meadows} that look {north|south}.
    It flowers once, in its seventh year, and then dies.
    > It blooms {a single time|every year}.
    Few have seen it do so.
    Moths were long assumed to pollinate it, until cameras showed that the work is done by geckos.
    >> It is pollinated by {lizards|moths}.
    The root is poisonous, but the leaves make a harmless tea.
    > The entry warns that the {root|leaf} is toxic.
    Every attempt to raise it in gardens has failed.
    > It has {never|often} been successfully cultivated.
    Botanists keep trying.
- kind: article
  question: "In which village does the owner of the goat live?"
  text: |
    The magistrate had hoped for a short day.
    Both Yusuf and the widow Karam claimed the goat, which had been found eating the court's hedge.
    > {Two|Three} people claim a goat that was caught {feeding on|hiding in} the hedge.
    Yusuf had come from Ain Safra, and the widow from Deir Lim.
    >> The widow lives in {Deir Lim|Ain Safra}.
    There was a great deal of talk.
    Yusuf produced a receipt, but the clerk noticed that it was for a donkey.
    > Yusuf's paper concerned {a different animal|the goat}, as the {clerk|magistrate} spotted.
    Untied, the goat walked straight to the widow, and the magistrate ruled that it was hers.
    >> The goat belongs to {Karam|Yusuf}.
    He let Yusuf off the fine but made him replant the hedge.
    > Yusuf must {restore the hedge|pay a fine}.
    Lunch was late.
- kind: document
  question: "Write a summer camp's welcome booklet, describing five cabins."
  text: |
    Cabin 1:
    > Nestled among the birches, this is where giggles go to multiply. The porch sags with the weight of happy summers. Fireflies provide the night lights.
    Cabin 2: It sleeps ten and has no electricity.
    > Pine needles carpet the path to the door. {Ten|Sixteen} campers bunk here, {with never a socket or switch in sight|with a socket beside every bed}. The rafters are carved with old nicknames. Ghost stories sound especially good.
    Cabin 3:
    > The lake laps almost at the steps. Loons call across the water at dusk. You will wake with sunlight rippling on the ceiling.
    Cabin 4: Its counsellor is Diego, who teaches archery.
    > A crooked flag flutters from the gable. You will be in the care of {Diego|Hannah}, our master of {bow and arrow|paddle and canoe}. Friendships made here tend to outlast the mosquito bites.
    Cabin 5: It is the farthest from the dining hall.
    > Welcome to the kingdom of moss and owls. No cabin has a {longer|shorter} walk to supper. The air smells of resin and adventure. You will not want to go home.
- kind: article
  question: "How did Ilse Brandvold make her fortune?"
  text: |
    Ilse Brandvold was born in a lock-keeper's cottage and left school at twelve.
    > Brandvold's {schooling ended|schooling began} at age twelve.
    She lost money on ostrich feathers and on a hotel before growing rich from waterproof matches.
    >> Her wealth came from {matches|ostrich feathers}.
    Success, she said, was mostly stubbornness.
    Her factories were the first in the country to give workers Saturday off.
    > She {pioneered|resisted} free {Saturdays|Mondays} for employees.
    She was engaged three times and never married.
    > The biography says she {stayed single|married three times}.
    Her nephews expected the estate, but it went to found a school for the deaf.
    > Her money was left to {educate deaf pupils|her nephews}.
    Her portrait is said to be a poor likeness.
- kind: article
  question: "Who has the torch?"
  text: |
    The cave was colder than any of them had expected.
    Aroha led with the torch, Finn carried the rope, and little Jun came last with the sandwiches.
    > {Finn|Jun} has the rope.
    > Jun is at the {back|front}, carrying the {food|torch}.
    Water dripped somewhere.
    At the narrow place Aroha needed both hands, so she passed the torch to Jun, and never got it back.
    >> {Jun|Aroha} has the torch.
    Finn, who had boasted all the way up the hill, now said he wanted to go home.
    > {Finn|Aroha} wishes to {turn back|press on}.
    They voted, and it was two to one for going on.
    > The group {will continue|will go home}, by a {split|unanimous} vote.
    The dark waited politely.
- kind: document
  question: "Write a chapter-by-chapter synopsis of a romance novel in six chapters."
  text: |
    Chapter 1:
    > Clara returns to the windswept town she swore to forget. The sea is as rude as ever. Her heart, she insists, is closed for the season.
    Chapter 2: Clara inherits a bookshop from her godmother.
    > Rain needles the windows of the solicitor's office. Clara learns that her {godmother|father} has bequeathed her {a shop crammed with books|a cottage on the cliffs}. The future tilts like a deck in a swell.
    Chapter 3:
    > A stranger with ink on his cuffs keeps crossing her path. They disagree about everything, deliciously. The gulls have seen it all before. Spring edges closer.
    Chapter 4: Tom asks her to the dance and she refuses.
    > Lanterns bloom along the pier. When Tom begs her company at the dance, she answers with {a trembling no|a breathless yes}. That night the stars seem unbearably loud.
    Chapter 5:
    > Old letters surface, tied with faded ribbon. Pride proves a draughty house to live in. Clara walks the cliffs until her shoes give out.
    Chapter 6: She stays in town, and Tom gives up his job in Paris.
    > Dawn comes up like a blush. Clara {remains by the sea|leaves town for good}, and Tom {turns his back on|takes up} his Paris post. Somewhere a bell is ringing. It sounds like a first line.
- kind: article
  question: "What is the currency of the country where the Tessaly Games began?"
  text: |
    The Tessaly Games are a contest of rural sports held every third summer.
    > The Games come round every {three|four} years.
    They began in Norvia, though Dalmark has hosted them more often.
    >> The Games originated in {Norvia|Dalmark}.
    The events are easier to enjoy than to explain.
    Prizes are paid in the host's money, the florin in Dalmark and the skell in Norvia.
    >> Norvia uses the {skell|florin}.
    Ditch vaulting remains on the programme, but eel pulling was dropped in 1921 as cruel.
    > {Eel pulling|Ditch vaulting} was abolished on grounds of {animal welfare|cost}.
    Women have competed from the very start.
    > Female athletes have {always|only lately} taken part.
    Records are listed separately.
- kind: article
  question: "What did the robot choose to keep?"
  text: |
    The ship had been quiet for two hundred years.
    Unit Nine woke the botanist instead of the captain, because the trouble was in the gardens.
    > Unit Nine roused the {botanist|captain}.
    > The fault lies in the {gardens|engines}.
    She was not at her best.
    To run the repair program, she explained, it would have to erase either its music or its star charts.
    > The repair requires the robot to {delete|copy} some of what it has stored.
    It said at once that the music could go, then asked to reconsider, and wiped the charts.
    >> The robot kept the {music|charts}.
    She left her wedding ring in its gripper and went back to her pod.
    > The {robot|botanist} has the ring.
    The stars did not appear to move.
- kind: document
  question: "Write a museum timeline of an invented city in five eras."
  text: |
    Era 1: The first settlers are salt traders from the south.
    > In the beginning there were only reeds and the cry of curlews. Then from the {south|north} came the first to stay, {merchants dealing in salt|shepherds seeking pasture}. Smoke rose where none had risen before.
    Era 2:
    > Walls climbed, bells were cast, and streets tangled like yarn. Every tongue was heard upon the quays. The city learned to admire itself in the river.
    Era 3: A plague kills a third of the people.
    > Then the shadow fell. {Pestilence|Famine} carried off {one soul in three|nine souls in ten}. Grass grew in the marketplace. Even the bells forgot their voices.
    Era 4:
    > Chimneys sprouted like a blackened forest. Iron sang from dawn to dark. Fortunes and sorrows were woven on the same looms.
    Era 5:
    > Today glass towers catch the old marsh light. Children race scooters over buried centuries. The story is unfinished, and you are standing in it.
- kind: article
  question: "Why was the film The Paper Admiral withdrawn?"
  text: |
    The Paper Admiral is a silent comedy of 1924 directed by Luz Carvajal.
    > It is a {1924|1942} {comedy|tragedy} without sound.
    The lead was written for Max Orlo, who broke a leg, and was played by his understudy, Teo Banks.
    > {Banks|Orlo} starred in the film.
    Such is the picture business.
    The navy raised no objection, but a novelist sued for plagiarism and had it pulled after nine days.
    >> It was withdrawn because of {a copyright suit|an objection from the navy}.
    Thought lost for decades, a print turned up in a convent in 1987.
    > A copy was {rediscovered|destroyed} in a {nunnery|cinema}.
    The last reel is still missing.
    > The {ending|opening} has not been found.
    Viewers must use their imagination.
- kind: article
  question: "Where is the ring?"
  text: |
    Twenty minutes remained before the ceremony.
    The best man, Olu, put the ring in the pocket of his jacket for safety.
    >> The ring is in {Olu's|the groom's} jacket.
    The bride's car was stuck behind a tractor at Millbrook.
    > The {bride|best man} is held up by {a farm vehicle|a flat tyre}.
    The organist played the same piece again.
    Feeling hot, Olu hung the jacket in the vestry and went to stand in the porch.
    >> The jacket is in the {vestry|porch}.
    The groom's mother, who had sworn she would not come, was sitting in the second row.
    > The groom's mother {turned up after all|stayed away}.
    Everyone agreed that the flowers were lovely.
- kind: document
  question: "Write an advent-style series of six letters from a lighthouse keeper to his daughter."
  text: |
    Letter 1:
    > My dearest girl, the sea has been practising its scales all night. I polish the great lens and think of your face. The days here are long and rinsed clean.
    Letter 2: He has adopted an injured puffin.
    > You would laugh to see my beard. I have taken in a {wounded|perfectly healthy} {puffin|seal pup}, who now rules the kitchen. The sunsets are extravagant beyond all reason. Write soon.
    Letter 3: The supply boat brought oil but forgot the coffee.
    > Fog has wrapped us up like a parcel. The boat came with {oil|coffee} aplenty and not a scrap of {coffee|soap}. I count the stairs for company.
    Letter 4:
    > Last night the sky hung out green curtains. I stood on the gallery until my ears ached. How I wished for your small hand in mine. Some things are too big for one person to see.
    Letter 5:
    > I have been reading the same novel for the third time. I still hope it will end differently. The wind turns the pages when I doze.
    Letter 6: He will be home on 9 May, a week later than promised.
    > The thrift is budding on the rocks. Look for me on the {ninth|second} of May, seven days {behind|ahead of} my word. My heart has already packed.
- kind: article
  question: "Who succeeded the abbot who banned chess?"
  text: |
    Kellmoor Abbey was founded on an island that has since become part of the mainland.
    > The site is {no longer|still} an island.
    Abbot Wystan banned chess there, having no quarrel with dice, which Abbot Gerold had banned before him.
    >> Chess was outlawed by {Wystan|Gerold}.
    Monks, too, must pass the time.
    On Wystan's death the brothers passed over Prior Hugh and elected the cook, Anselm.
    >> Wystan was followed by {Anselm|Hugh}.
    The abbey's wealth came from eels rather than wool.
    > Its income rested on {a fishery|wool}.
    Of the buildings, the gatehouse is intact and the church a ruin.
    > The section says the {gatehouse|church} remains whole.
    Opening times vary.
- kind: article
  question: "How many sheep did Maud come home with?"
  text: |
    Market day began in the dark.
    Maud drove twenty sheep down to Askham, with her grandson walking behind.
    > Maud went to {Askham|Penby} with her {grandson|husband}.
    Prices were poor, and tempers no better.
    She sold fourteen, refused an insulting offer for the other six, and took those home again.
    >> She brought back {six|fourteen} sheep.
    The boy spent his shilling on a knife and at once cut his thumb.
    > The lad {bought|sold} a knife and hurt his {thumb|foot}.
    She had meant to get new boots, but the money went to the doctor she owed.
    > Maud {paid off a medical debt|got new boots}.
    The hill seemed steeper going up.
- kind: document
  question: "Write a spa's menu of five treatments."
  text: |
    Treatment 1: It lasts 45 minutes and uses warm stones.
    > Lay your burdens at the door like wet umbrellas. For {three quarters of an hour|a full hour and a half}, {heated|ice-cold} pebbles will travel the length of your spine. Thought slows to the pace of honey.
    Treatment 2:
    > Be wrapped in the green hush of the sea. Kelp and clay draw the city out of your skin. You will emerge like something newly hatched.
    Treatment 3:
    > Rose petals drift on milky water. Steam writes slow letters on the air. No one needs you for anything. Isn't that strange and fine?
    Treatment 4: It must be booked two days ahead.
    > Gold leaf and orchid conspire to light your face from within. {Reserve this ritual forty-eight hours beforehand|Simply walk in for this ritual, with no need to reserve}. Mirrors will be glad to see you.
    Treatment 5: It contains almond oil, so people with nut allergies should avoid it.
    > Your feet have carried you faithfully for years. Now it is their turn to be adored. As we anoint them with oil of {almonds|olives}, guests sensitive to nuts should {choose another pleasure|have no fear}.
- kind: article
  question: "What did Professor Adeyemi's experiment show?"
  text: |
    Folake Adeyemi is a psychologist who has spent her career studying queues.
    > Adeyemi researches {waiting in line|sleep}.
    She came to the subject after missing a flight in 1998.
    > Her interest began with a {missed plane|delayed train}.
    It is a richer field than it sounds.
    She expected music to make a wait feel shorter, but found that only mirrors did.
    >> Her study found that {mirrors|music} cut the perceived wait, {contrary to|in line with} her prediction.
    A team in Oslo reproduced the result, while one in Lima could not.
    > Replication succeeded in {Oslo|Lima}.
    She advises hospitals for nothing and charges banks heavily.
    > So far we know that {hospitals|banks} get her advice free.
    She is said to be impatient.
- kind: article
  question: "Which sea does the river that powers the Anwell Mill flow into?"
  text: |
    Anwell Mill was built to grind corn and converted to papermaking in 1790.
    > From 1790 the mill produced {paper|flour}.
    Although it stands beside the canal, its wheel is turned by the River Lode.
    >> The mill is driven by the {Lode|canal}.
    The distinction matters to some.
    The Lode rises near the Amber Sea but runs the other way, to empty into the Sea of Corm.
    >> The Lode ends in the {Sea of Corm|Amber Sea}.
    At its height the mill employed ninety women and twelve men.
    > Most of the workers were {female|men}.
    The county wished to demolish it, and a group of anglers bought it for one pound.
    > It was purchased by {fishermen|the county} for a {token|large} sum.
    Teas are served in season.
- kind: article
  question: "Who is driving when they reach the coast?"
  text: |
    They left before the birds were up.
    Valentina drove the first stretch while her father slept in the back with the urn.
    > Her father {dozed|navigated} in the {rear|front} seat.
    The plain went on for ever.
    At a petrol station they picked up a student named Caio, who was going to see his girlfriend.
    > Caio, a {student|soldier}, is on his way to visit his {girlfriend|father}.
    Her father demanded the wheel, but she gave it to Caio, who kept it all the way to the sea.
    >> {Caio|Her father} drove the last leg.
    They had planned to scatter the ashes from the pier; in the event the old man could not let go of them.
    > The ashes were {not scattered|scattered from the pier}.
    They ate fried fish in the car.
    > They had their meal {in the vehicle|on the pier}.
    It was, on the whole, a good day.
- kind: document
  question: "Write an orchard's guide to five rows of apple trees."
  text: |
    Row 1:
    > These gnarled elders lean on their props like retired admirals. Lichen silvers every elbow. They have forgotten more summers than we shall see.
    Row 2: The apples are for cider and too sour to eat.
    > Small fruit crowds the boughs like scarlet beads. {Far too sharp for the table|Sweet enough to eat from the branch}, they are destined for the {cider press|pie dish}. Wasps reel about in the long grass.
    Row 3:
    > In spring this avenue is a tunnel of blushing foam. Petals settle in your hair. The hum of bees is nearly solid. Walk it twice.
    Row 4: Picking begins in late October.
    > Russet skins glow like old violins. Baskets come out only as {October draws to its close|September opens}. Good things, the trees remind us, will not be hurried.
    Row 5: The saplings were a gift from a school in Japan.
    > Here stands the future, no thicker than a broom handle. These young trees were {presented to us by|sent by us to} pupils in {Japan|Norway}. Each one trembles with plans.
- kind: article
  question: "What disease did Dr Quispe's vaccine prevent?"
  text: |
    Amaru Quispe was a country vet who never held a university post.
    > Quispe was {a rural animal doctor|a university lecturer}.
    He set out to cure hoof rot, failed, and stumbled instead on a vaccine against alpaca fever.
    >> His vaccine protects against {alpaca fever|hoof rot}.
    Chance favours the muddy.
    He tested it on his own herd, since no neighbour would lend an animal.
    > The trials used {his own|a neighbour's} livestock.
    He declined to patent it and died in debt.
    > The article says he {took no|took out a} patent and ended his life {owing money|wealthy}.
    A street in Huaral bears his name, misspelled.
    > A {road|school} is named after him, with {an error in the|the correct} spelling.
    No full biography exists.
- kind: article
  question: "Where has the person with the tickets gone?"
  text: |
    The fairground was a roar of lights.
    Dad gave the tickets to Rosa and the coats to Emeka, and went to find a lavatory.
    >> Rosa has the {tickets|coats}.
    > {Emeka|Dad} is holding the coats.
    "Stay exactly here," he said.
    Within a minute Emeka had drifted to the dodgems and Rosa to the hall of mirrors.
    >> Rosa is at the {hall of mirrors|dodgems}.
    Gran, who had said rides were for fools, was by now at the top of the big wheel.
    > Gran is {riding|avoiding} the {Ferris wheel|carousel}.
    Dad came back with four toffee apples and nobody to give them to.
    > Dad returned with {four|two} treats and found the others {gone|waiting}.
    He sighed.
- kind: document
  question: "Write the commentary for the six rounds of a boxing match."
  text: |
    Round 1:
    > The bell rings and the hall draws one enormous breath. They circle like cats on a wall. Nothing lands but glances.
    Round 2: Mensah knocks Kowal down.
    > Now the fuse is lit. A hook from nowhere, and {Mensah sends Kowal|Kowal sends Mensah} crashing to the canvas! The rafters shake. Hats are in the air.
    Round 3:
    > Sweat flies like sparks from a grindstone. This is chess played with thunder. Neither man will give an inch of his pride.
    Round 4: The referee takes a point from Kowal for a low blow.
    > Tempers are fraying at the seams. The referee {docks Kowal a point|lets Kowal off with a warning} for {a punch below the belt|a butt of the head}. The crowd howls like a winter gale.
    Round 5:
    > Legs are turning to wet sand. They lean together like two drunks in a doorway. Only the will is still dancing. What a night this is.
    Round 6: The fight ends in a draw.
    > They empty the last drops from the tank. The judges confer, and {neither man is the winner|Mensah is the winner}. We shall be telling our grandchildren about this.
- kind: article
  question: "What is the roof of the Hall of Petitions made of?"
  text: |
    The Hall of Petitions is the oldest public building in Sarnath Vale, predating the palace by a century.
    > The hall is {older|newer} than the palace by {a hundred|fifty} years.
    It has no doors, so that no citizen can be shut out.
    > It was left {doorless|windowless} to guarantee {access|ventilation}.
    The draughts may be imagined.
    The original cedar roof was replaced with lead, and the lead, in 1955, with the present copper.
    >> Today the roof is {copper|lead}.
    Petitioners sit, and by custom the ruler stands.
    > Tradition keeps the {monarch|petitioners} standing.
    It is still used for its first purpose on one day each year.
    > Petitions are heard there {annually|daily}.
    The floor plan is shown opposite.
- kind: article
  question: "Why did the thief bring the necklace back?"
  text: |
    It had been an easy job, which always made Corvin uneasy.
    He had come in by the coal chute and left by the front door, with the necklace in his hat.
    > Corvin {entered|left} through the coal chute.
    > He carried the loot in his {hat|boot}.
    The city snored.
    The fence, Mother Agnes, offered him two hundred and he asked for a night to think.
    > {Agnes|Corvin} proposed a price, and no deal {has been struck yet|was ever discussed}.
    It was not fear of the police that sent him back with it, but the news that a housemaid had been blamed.
    >> He returned it because {a servant was accused|he feared the police}.
    He dropped it in the soup tureen and helped himself to a pear.
    > The necklace is in the {tureen|fruit bowl}.
    One has one's standards.
- kind: document
  question: "Write a ski resort's description of five slopes."
  text: |
    Slope 1: It is for beginners and its lift is free.
    > Snow lies here as gently as a folded quilt. This is the home of {first-timers|seasoned experts}, and the ride up {costs nothing at all|costs just a few francs}. Cocoa is never far away.
    Slope 2:
    > Glide between firs bowed under ermine. The only sound is the silk of your own skis. A hare may cross your path like a rumour.
    Slope 3:
    > The whole range opens before you, peak upon peak. Light rings off the ice like a bell. Carve your signature wide. The mountain will keep it until evening.
    Slope 4: It is floodlit on Fridays until nine.
    > Long, rolling and generous, this run feels like flight. Each {Friday|Sunday} the lamps blaze over it until {nine|midnight}. Your cheeks will glow for hours.
    Slope 5:
    > Here the world simply tips over. Your heart arrives at the bottom some time after you. Tell the tale by the fire, and feel free to exaggerate.
- kind: article
  question: "What was the first book printed by the press that published Salt and Ember?"
  text: |
    Salt and Ember is a collection of forty sonnets by the blind poet Eleni Drakos.
    > The book holds {forty|fourteen} poems by a writer who could not {see|hear}.
    Turned down by Harrow House, it was brought out by the Wren Press in 1936.
    >> Its publisher was {Wren|Harrow House}.
    Rejection letters make good reading afterwards.
    Wren had started out with a beekeeping manual, and only later turned to verse.
    >> Wren's first title was {a guide to keeping bees|a volume of verse}.
    Drakos dictated the poems to her landlady, who corrected the rhymes without telling her.
    > The {landlady|poet} wrote the poems down, and changes were made {secretly|by agreement}.
    The book has never been out of print.
    > It has been {continuously available|long out of print}.
    Translations differ widely.
- kind: article
  question: "What did Sun-hee trade her watch for?"
  text: |
    The queue at the border had not moved since Tuesday.
    Sun-hee shared her tent with a dentist and his two daughters.
    > Sun-hee is camping with a {dentist|soldier} and his {girls|sons}.
    People talked of everything but the gate.
    A lorry driver offered her a blanket for her watch; she held out, and got a can of petrol.
    >> She swapped the watch for {fuel|a blanket}.
    The dentist gave up on Friday and turned back to the city, leaving her his stove.
    > {The dentist|Sun-hee} abandoned the wait.
    > Sun-hee now has the {stove|lorry}.
    Her own papers would expire in nine days.
    > Her documents are {still valid|already expired}.
    It looked like snow.
- kind: document
  question: "Write an art exhibition's wall texts for six paintings."
  text: |
    Painting 1:
    > A field of ochre trembles on the edge of speech. The brush seems to have moved at the speed of weather. Stand close, then stand far away.
    Painting 2: It shows the artist's mother asleep.
    > Tenderness has seldom been so exact. Here the painter's {mother|wife} is caught {deep in slumber|bent over her sewing}. Greys gather like doves around the edges. One lowers one's voice.
    Painting 3: It was left unfinished when the artist went to war.
    > Blue surges across the canvas like a held breath let go. {Called away to the front|Struck down by fever}, the artist {never completed it|completed it in a single night}. The eye wanders and finds no shore.
    Painting 4:
    > Three lemons and a knife make a whole philosophy. Light rests on them like a hand. Nothing happens, for ever.
    Painting 5: It is on loan from a private owner in Chile.
    > Crimson and soot wrestle in the foreground. The surface is scarred like an old table. We have {borrowed|purchased} this work from a {Chilean collector|Chilean state museum}.
    Painting 6:
    > At the last, almost everything has been let go. A single line crosses the white like a bird. It is enough.
- kind: article
  question: "How long did the Republic of Fenmark last?"
  text: |
    The Republic of Fenmark was declared by peat cutters angry at a tax on spades.
    > Fenmark arose from a protest over a {levy on tools|ban on peat}.
    Its founders spoke of a thousand years; it survived for forty days.
    >> The republic endured {under six weeks|a thousand years}.
    History is not always solemn.
    It issued stamps but never got round to coins.
    > It had its own {postage|coins}.
    The president, a midwife named Trijn Bakker, surrendered to a single policeman.
    > Its leader was a {midwife|policeman}, who {gave herself up|fled abroad}.
    No one was punished, and the tax was quietly dropped.
    > The section says that the rebels {went free|were jailed} and the tax was {abandoned|doubled}.
    The flag can be bought on tea towels.
- kind: article
  question: "What is the job of the person who found the wallet?"
  text: |
    The last tram was pulling in to the depot.
    Ferenc walked past the wallet twice, and it was Adaeze who spotted it under a seat.
    >> {Adaeze|Ferenc} found the wallet.
    She had cleaned the trams for six years, and he had driven them for twenty.
    >> Adaeze is a {cleaner|driver}.
    The lights buzzed overhead.
    Inside were no banknotes, only a child's drawing and a pawn ticket.
    > The wallet held {no cash|some banknotes}.
    Ferenc was for handing it in at the office, but she persuaded him to try the pawnshop in the morning.
    > They will go to the {pawnbroker|office}, at {her|his} urging.
    Meanwhile it went into his lunch tin.
    > For now it is in {Ferenc's|Adaeze's} lunch box.
    They said goodnight.
- kind: document
  question: "Write a space probe's diary for five flybys."
  text: |
    Flyby 1:
    > I have left the warm blue marble behind. The dark is not empty, only very polite. I unfold my antenna like a flower and listen.
    Flyby 2: The probe discovers two new moons.
    > A striped giant fills my sky, swirling like cream in coffee. In its shadow I find {a pair of|five} {moons|rings} that no one has ever seen. I wish I had someone to nudge.
    Flyby 3:
    > Ice glitters around me like a shattered chandelier. I slip through on borrowed gravity. How lovely it is to fall and call it flying. Onward.
    Flyby 4: The camera breaks, but the radio still works.
    > This world is the colour of a robin's egg. My {camera|radio} has died, though {I can still call home|I can no longer call home}. The cold has become a kind of companion.
    Flyby 5:
    > The sun is only a bright pin now. I carry your greetings like a seed in a coat pocket. Do not be sad for me, for I was made for far away.
- kind: article
  question: "Which position did Jonas Mbeki play at the end of his career?"
  text: |
    Jonas Mbeki played football for Rovers for nineteen seasons and for no other club.
    > Mbeki spent {his whole career|half his career} at Rovers, {19|9} seasons in all.
    He began as a winger and, as his pace went, finished as a goalkeeper.
    >> In his last years he played {in goal|on the wing}.
    Supporters still sing about it.
    He was sent off just once, for arguing on behalf of an opponent.
    > His {only|second} dismissal came from speaking up for {a rival player|a team-mate}.
    Picked for his country in 1979, he missed the match through mumps and was not asked again.
    > He {never played|played once} for the national side.
    He now runs a launderette with his daughter.
    > These days he has a {laundry business|football school}.
    Statistics are incomplete.
- kind: article
  question: "Where are the seeds hidden?"
  text: |
    The inspectors were expected by noon.
    Grandmother Oyuna poured the seeds out of the jar and into the hollow leg of the loom.
    >> The seeds are inside the {loom|jar}.
    She filled the jar with gravel and set it on the shelf in plain view.
    > The jar holds {small stones|seeds} and is {on display|buried}.
    The kettle muttered.
    Bat, who could not keep a secret, was sent to the high pasture with the yaks.
    > Bat was sent away because he {talks too much|is ill}.
    His sister Saran asked to go too, then chose to stay and watch.
    > Saran {remains at home|is at the pasture}.
    Only one inspector came, and he was more interested in lunch.
    > {A lone official|Several inspectors} arrived.
    So the day passed.
- kind: document
  question: "Write a cookbook's instructions for a festive bread in six steps."
  text: |
    Step 1: Use lukewarm milk, not water.
    > Every loaf begins as an act of faith. Wake the yeast in a bowl of {milk|water} that is {barely warm|boiling hot}. Soon it will sigh and foam. The kitchen already feels kinder.
    Step 2:
    > Let the flour fall like first snow. Plunge in with both hands. It will be a shaggy, hopeless mess, and so are most beginnings.
    Step 3: Knead for twelve minutes.
    > Now find your rhythm, as bakers have for ages. Push and fold for {a dozen|two} minutes. Feel the dough turn to satin. Your worries may go in too.
    Step 4:
    > Tuck it under a cloth and tiptoe away. Great things happen when nobody is looking. Go and gaze out of a window.
    Step 5:
    > Braid the strands as you would a child's hair. Crookedness is only character. Brush it until it gleams.
    Step 6: Do not slice until it is completely cool.
    > The house now smells like a holiday. Hold back the knife {until the last warmth has left the loaf|only a moment, and cut while it steams}. Then call in everyone you love.
- kind: article
  question: "Who built the organ in the church where Pastor Lindqvist preached?"
  text: |
    Elof Lindqvist was a pastor known for sermons that never exceeded five minutes.
    > Lindqvist was famous for preaching {briefly|at length}.
    Ordained at St Olaf's, he spent his entire ministry at St Brita's.
    >> He preached at {St Brita's|St Olaf's}.
    Attendance was excellent.
    The organ of St Olaf's is by Hammar, and that of St Brita's by the Voss brothers.
    >> St Brita's organ was made by {the Voss brothers|Hammar}.
    In the famine of 1868 he sold the church silver to buy rye, and was reprimanded by his bishop.
    > He traded the {silver|organ} for grain and was {rebuked|praised} for it.
    He asked for no gravestone, but the parish put one up regardless.
    > His wish to have no monument was {disregarded|respected}.
    The inscription is short.
- kind: article
  question: "Which twin went to sea?"
  text: |
    Nobody on the island could tell the Marchetti twins apart.
    > The twins {look alike|look quite different}.
    The navy's summons came for Luca, who was about to be married.
    > {Luca|Paolo} was called up shortly {before|after} his wedding.
    They talked it over on the roof.
    Paolo took his brother's papers and boarded the frigate, and Luca stayed ashore.
    >> {Paolo|Luca} sailed, under {his brother's|his own} identity.
    Their mother knew at once, and the priest never did.
    > The {mother|priest} saw through the swap.
    Each month half the sailor's pay came home in a tobacco tin.
    > {Half|All} of the wages were sent back {monthly|yearly}.
    The lemons ripened, and ripened again.
- kind: document
  question: "Write a guide to the five decks of a river cruiser."
  text: |
    Deck 1:
    > Down here the river slides past at eye level. Swans peer in like curious neighbours. You will sleep as if rocked by a giant hand.
    Deck 2: The doctor's surgery is here, next to the gift shop.
    > Soft carpets swallow every footfall. Should you feel poorly, our {physician|dentist} is to be found {beside the souvenir boutique|beside the engine room}. Vineyards unroll beyond the glass.
    Deck 3:
    > This is the ship's bright, chattering heart. A piano scatters notes among the armchairs. Castles appear and vanish between sips. No one looks at a clock.
    Deck 4: Children are not admitted after 8 pm.
    > Brass lamps and deep leather set the mood. Once {eight|eleven} has struck in the evening, this becomes a realm for {grown-ups alone|the whole family}. The moon follows us like a faithful dog.
    Deck 5: It closes whenever the boat passes under low bridges.
    > Up top there is nothing between you and the swallows. We {clear|open} this deck each time {a low span looms ahead|a lock comes into view}. The breeze smells of hay and distance.
- kind: article
  question: "What fuel does the Kestrel locomotive burn today?"
  text: |
    The Kestrel is a narrow-gauge locomotive built in 1911 for a sugar plantation.
    > The engine first worked on a {sugar estate|coal mine}, from {1911|1921}.
    It was designed for cane waste, converted to coal, and now runs on used cooking oil.
    >> It is currently fired with {recycled frying oil|coal}.
    Enthusiasts can talk of this for hours.
    Its twin, the Merlin, was scrapped, and supplied it with a boiler.
    > The {Merlin|Kestrel} was broken up and its boiler {reused|lost}.
    It can reach forty kilometres an hour but is limited by law to twenty-five.
    > Its legal top speed is {25|40} km/h.
    The crew are all volunteers, apart from the fireman.
    > Only the {fireman|driver} is paid.
    Timetables are posted locally.
- kind: article
  question: "In whose house is the manuscript?"
  text: |
    The poet died on a Wednesday, owing everyone.
    His landlady swept the manuscript into a hatbox, along with some bills.
    >> The manuscript is in a {hatbox|suitcase}.
    He had begged his friend Anatol to burn it, and Anatol had given his word.
    > {Anatol|The landlady} promised to {destroy|publish} the work.
    Promises are easy at bedsides.
    She sold the books to a dealer and gave the hatbox, unopened, to her niece Vera, who took it home.
    >> The hatbox is at {Vera's|the dealer's} place.
    > The books were {sold|given to Vera}.
    Anatol arrived a day too late and was secretly relieved.
    > Anatol was privately {glad|furious} to have missed his chance.
    The room was let by Monday.
- kind: document
  question: "Write a teacher's end-of-term remarks for six classroom tables."
  text: |
    Table 1:
    > What a nest of bright sparrows you have been! Questions flew from this corner all term long. Never stop asking why.
    Table 2: They won the spelling contest, beating Table 5.
    > Quiet waters run deep, and so do you. You {carried off|narrowly missed} the crown for {spelling|arithmetic}, with Table 5 as your rivals. I shall miss your thoughtful frowns.
    Table 3:
    > Glitter follows you as a tail follows a comet. I am still finding it in my shoes. The world needs your kind of sparkle. The caretaker may disagree.
    Table 4: They must return the class tortoise by Friday.
    > Yours are the gentlest hearts I know. Please {bring our tortoise back|take our tortoise home} no later than {Friday|Monday}. May your summer be all puddles and peaches.
    Table 5:
    > You turned every lesson into an expedition. Sometimes we even arrived where I had planned. Thank you for the detours.
    Table 6:
    > By the window sat my dreamers. I often wondered what you saw in those clouds. One day, I suspect, you will show us all.
- kind: article
  question: "Why did the Ardent expedition turn back?"
  text: |
    The Ardent expedition of 1907 set out to cross the Harn Desert from west to east.
    > The party meant to travel {eastward|westward} over the Harn.
    It was paid for by a biscuit maker after the government declined.
    > Funding came from {a private firm|the government}.
    Hopes, as always, were high.
    Water was plentiful that year, and it was the blindness of their only guide that forced a retreat.
    >> They gave up because {their guide lost his sight|water ran short}.
    All nine men returned, but only four of the thirty camels.
    > {Every man|Only four men} survived.
    The leader's journal is dull, whereas the cook's became a best-seller.
    > The section says that the {cook's|leader's} diary sold very well.
    The desert has since been crossed by bus.
- kind: article
  question: "What did Imogen finally name the boat?"
  text: |
    The hull had taken three winters.
    Imogen built it in her neighbour's barn, paying the rent in eggs.
    > She worked in {a neighbour's|her own} barn and paid with {eggs|cash}.
    Everyone had an opinion.
    She had always said it would be the Margaret, after her mother, but with the brush in her hand she painted Second Thoughts.
    >> The boat is called {Second Thoughts|Margaret}.
    Her mother, far from being hurt, laughed until she had to sit down.
    > Her mother was {amused|hurt}.
    Sanjay towed it to the slip and was given the first ride for his trouble.
    > {Sanjay|Imogen} hauled the boat to the water and was rewarded with {a trip|eggs}.
    It leaked only a little.
    > The boat let in {some|no} water.
    The tide did the rest.
- kind: document
  question: "Write a zoo keeper's tour of five enclosures."
  text: |
    Enclosure 1: The flamingos are pink because they eat shrimp.
    > Gather round, and mind the puddles. These flamingos owe their sunset blush to {a diet of tiny shellfish|long hours in the sun}. They stand about like guests at a garden party. Not one of them is listening to me.
    Enclosure 2:
    > That heap of autumn leaves is really a red panda. She has perfected the art of the nap. We could all learn something.
    Enclosure 3: The elder giraffe, Zuri, gave birth to twins in April.
    > Now lift your eyes, and keep lifting. In {April|August} our {senior|youngest} giraffe, Zuri, brought two calves into the world. They move like slow music. Those eyelashes are entirely real.
    Enclosure 4:
    > Otters are joy with whiskers on. They pour themselves over the rocks like living water. I defy you to keep a straight face.
    Enclosure 5:
    > Hush now, for the tiger likes an entrance. Stripes melt out of the bamboo. Feel the small hairs rise on your neck. That is a very old memory.
- kind: article
  question: "What is the motto of the school that Ravi Menon founded?"
  text: |
    Ravi Menon was a railway clerk who taught street children on the platform after his shift.
    > Menon gave lessons at the {station|temple} {outside|during} working hours.
    Himself a pupil of Crown College, he founded the Signal School in 1949.
    >> Menon established {the Signal School|Crown College}.
    The two could hardly be less alike.
    Crown's motto is "Born to Lead", and Signal's is "All Aboard".
    >> The Signal School's motto is {All Aboard|Born to Lead}.
    It charges no fees, but each leaver must teach one other person to read.
    > Instead of paying, graduates have to {pass on literacy|work on the railway}.
    Menon was succeeded by a former pupil rather than by his son.
    > The next head was {one of his students|his son}.
    His whistle is kept in a case.
- kind: article
  question: "Who has the umbrella at the end?"
  text: |
    It was the kind of rain that comes sideways.
    Mr Abe lent his umbrella to a schoolgirl at the bus stop and went on bareheaded to the bank.
    > Mr Abe is going to the {bank|school} {without|with} his umbrella.
    The girl, Hana, rode as far as the hospital, where her mother worked nights.
    > Hana got off at the {hospital|bank}, her {mother's|father's} workplace.
    Things have their own journeys.
    She offered it to a nurse, who had one already, and then to an old florist, who took it home.
    >> The umbrella is with the {flower seller|nurse}.
    Mr Abe caught a cold and missed work for the first time in eleven years.
    > He fell ill and {stayed off|still went to} work, something {rare|common} for him.
    He did not regret it.
    > He {was not|was} sorry.
    The gutters sang all night.
- kind: document
  question: "Write a tea merchant's notes on six blends."
  text: |
    Blend 1:
    > This is morning with its sleeves rolled up. Malty and broad, it stands no nonsense. Pour it when the day looks steep.
    Blend 2: Steep for two minutes only.
    > Pale as a willow's reflection, this cup speaks softly. Let the leaves linger {no more than a couple of minutes|a good ten minutes}. You will taste wet stones and spring.
    Blend 3: It has no caffeine and is meant for bedtime.
    > Blossoms tumble together like a meadow in a jar. {Wholly free of|Brimming with} caffeine, it belongs to {the last hour before sleep|the first hour of work}. The steam alone is a kindness. Cup it in both hands.
    Blend 4:
    > Smoke curls through this one like a tale told by a campfire. Some fall in love at once. Others need a second winter.
    Blend 5: It is grown in Malawi by a women's cooperative.
    > Copper-bright and brisk, it rings on the tongue. The leaf is raised in {Malawi|Nepal} by {women who own the garden together|a father and his sons}. A slice of cake would not go amiss.
    Blend 6:
    > Cinnamon and orange peel dance a slow waltz. It tastes of lit windows seen from a snowy street. Share it if you can bear to.
- kind: article
  question: "How do glass crabs defend themselves?"
  text: |
    The glass crab is transparent when young and turns milky with age.
    > {Juveniles|Adults} are see-through.
    It lives in estuaries and cannot survive in the open sea.
    > Its habitat is {river mouths|the open sea}.
    It is easily overlooked.
    Its claws are too weak for fighting, so when threatened it squirts a bitter ink.
    >> It protects itself with {a foul-tasting fluid|its claws}.
    The male guards the eggs while the female moves on.
    > The entry says that the {father|female} tends the eggs.
    Numbers fell sharply in the 1980s but have since fully recovered.
    > The population is now {back to normal|still falling}.
    It is of no interest to cooks.
- kind: article
  question: "Which room is the person who knows the password in?"
  text: |
    The safe house had thin walls and no pictures.
    Before he left, Kasimir whispered the password to Dunya, and pointedly not to Rolf.
    >> {Dunya|Rolf} knows the password.
    > Kasimir has {gone|stayed}.
    A tap dripped.
    Rolf shut himself in the kitchen, and Dunya carried the wireless up to the box room.
    >> Dunya is in the {box room|kitchen}.
    > The {radio|gun} has been taken {upstairs|downstairs}.
    Rolf had decided to betray them, but finding that she had darned his socks, he put the telephone down.
    > Rolf {did not go through with|carried out} the betrayal, moved by {a small kindness|a threat}.
    Morning was a long way off.
- kind: document
  question: "Write a pilgrim's guide to five shrines along a mountain path."
  text: |
    Shrine 1: Pilgrims leave a pebble, never a coin.
    > The path begins in the shade of cedars. Lay {a small stone|a coin} upon the ledge, and keep your {money|pebbles} in your pocket. Already the valley's noise is falling away.
    Shrine 2:
    > Moss has given the little statue a green coat. Water ticks from a bamboo spout. Rest here until your breath catches up with you.
    Shrine 3:
    > Prayer flags fray into the wind, thread by thread. Nothing is lost, only delivered. Clouds wander by below like untended sheep. Climb on.
    Shrine 4: It was rebuilt after an avalanche in 1963.
    > The trees give up here, and the sky takes over. These walls were raised anew after {a torrent of snow|a great fire} destroyed them in {1963|1863}. Ravens keep the hours.
    Shrine 5: The bell is rung once, on leaving.
    > At the summit there is hardly anything, and it is plenty. Light pours in from every side. Sound the bell {a single time|three times} as you {turn to go|arrive}.
- kind: article
  question: "What did the Lamplighters' Guild become?"
  text: |
    The Lamplighters' Guild of Verrin received its charter in 1721, forty years after it first met.
    > The guild was {chartered|first formed} in 1721.
    Its members were excused military service but had to act as night watchmen.
    > Members were {exempt from|liable for} army duty.
    Progress was not kind to them.
    They welcomed gas and fought electricity, going so far as to cut cables in 1899.
    > The guild opposed {electric|gas} lighting, even by {sabotage|hunger strike}.
    Rather than disband, it turned itself into a charity for the blind, which it remains.
    >> It is now {a charity for people without sight|disbanded}.
    Its hall was sold to a brewer, though the guild may still dine there once a year.
    > The hall belongs to {a beer maker|the guild}.
    The toasts are numerous.
- kind: article
  question: "What did Temperance plant in the end?"
  text: |
    The field had lain idle since her husband's time.
    The agent from the company advised tobacco and offered Temperance a loan for the seed.
    > The {agent|neighbour} recommended {tobacco|maize} and was ready to lend money.
    She said she would think about it.
    She got as far as inking her thumb for the contract, then wiped it on her skirt and sowed groundnuts.
    >> She planted {peanuts|tobacco}.
    Her son Blessing came back from the city to help, bringing a pump.
    > Blessing {returned from|left for} the city with a {pump|plough}.
    That year hail flattened every farm on the ridge except hers.
    > Her crop {alone escaped|was flattened by} the {hail|locusts}.
    People drew what lessons they liked.
- kind: document
  question: "Write the programme for a circus show in six acts."
  text: |
    Act 1:
    > The drums roll and the sawdust glitters. In sweeps the whole company, bright as a spilled jewel box. Leave your disbelief with your coat.
    Act 2: The Petrov sisters perform on the trapeze with a net.
    > Look up, where the air is thin and golden. The Petrov {sisters|brothers} soar from bar to bar {above a waiting net|with no net beneath them}. Gravity can only watch and sulk.
    Act 3:
    > Enter a clown with a very small suitcase and a very large sorrow. Buckets will be involved. The front row has been warned. Laugh kindly.
    Act 4: The horses are puppets; no live animals appear.
    > A silver mist creeps across the ring. The steeds that gallop through it are {creatures of cane and cloth|flesh-and-blood stallions}. You will feel the hoofbeats in your ribs.
    Act 5: A juggler keeps seven torches in the air.
    > The lamps sink to a murmur. {Seven|Three} {flaming brands|gleaming knives} wheel at once above a single pair of hands. Nobody in the tent remembers to blink.
    Act 6:
    > All too soon the ribbons come tumbling down. The band plays as though its heart would burst. Go home and dream in spangles.
- kind: article
  question: "Where was the author of the Dunmere Chronicle buried?"
  text: |
    The Dunmere Chronicle records the years 1190 to 1240 in a mixture of Latin and the local speech.
    > The chronicle spans {half a century|two centuries} and uses {two languages|Latin alone}.
    It was composed by a nun, Aldith, and merely copied by the monk Osbert whose name it bears.
    >> Its real author was {Aldith|Osbert}.
    The handwriting is atrocious.
    Osbert lies at Dunmere, but Aldith was laid to rest at Withy Cross.
    >> Aldith's grave is at {Withy Cross|Dunmere}.
    It is trusted on harvests and weather, and not at all on battles.
    > Historians find it reliable about {crops|battles}.
    Mice have eaten the whole of the year 1215.
    > One year's entries were lost to {rodents|damp}.
    A new edition is overdue.
- kind: article
  question: "Why did Mateo give back the prize?"
  text: |
    The applause went on rather too long.
    Mateo, aged eleven, had won the science fair with a clock that ran on potatoes.
    > Mateo took {first place|second place} with a {potato|lemon}-powered clock.
    The runner-up, Wen, shook his hand and went to sit on the fire escape.
    > {Wen|Mateo} came second and is now {on the fire escape|on the stage}.
    The medal felt heavier than it looked.
    Nobody had accused him, but his grandfather had done the wiring, and on Monday he put the medal on the teacher's desk.
    >> He returned it because {he had been helped by a relative|he had been accused}.
    Wen would not take it either, so it hangs on the classroom skeleton.
    > The medal ended up {on the skeleton|with Wen}.
    It suits him.
- kind: document
  question: "Write an estate agent's listing for five plots in a new village."
  text: |
    Plot 1:
    > Wake to birdsong and the gleam of dew. This gentle corner all but begs for a porch swing. Your story could start right here.
    Plot 2: It is already sold.
    > Wild cherries scatter their petals across the turf. This little paradise {has already found its owner|is still waiting for its owner}. The evening light lingers as if reluctant to leave.
    Plot 3: Only a single-storey house may be built.
    > A brook chuckles along the boundary. Your home here {must keep to one floor|may rise to three floors}. Kingfishers will be your nearest neighbours. Bring a hammock.
    Plot 4:
    > From this rise the fields spread out like a patchwork quilt. Clouds put on a fresh show hourly. You may never buy another painting.
    Plot 5: It is the smallest, at 300 square metres, and the cheapest.
    > Old hedgerows fold around it like a pair of arms. At {three|eight} hundred square metres it is our most compact, and carries the {lowest|highest} price of all. Blackberries come as standard.
- kind: article
  question: "Which boat is the doctor in?"
  text: |
    The flood had reached the second step of the town hall.
    The mayor put the records in the red boat and the doctor in the same boat as the baker.
    >> The doctor is travelling with the {baker|mayor}.
    > The {town's files|medicines} are in the red boat.
    There was some argument about a piano.
    The baker climbed into the white boat, and the schoolmaster into the green.
    >> The baker's boat is {white|green}.
    The mayor had announced that he would stay to the last, but left on the first trip.
    > The mayor went {early|last}, {breaking|keeping} his word.
    It was the postmistress who remained, ringing the bell for stragglers.
    > The {postmistress|schoolmaster} stayed behind.
    A chair floated past.
- kind: article
  question: "Which town is the person carrying the medicine heading for?"
  text: |
    The depot smelled of diesel and oranges.
    Sister Agathe gave the medicine to Moussa and the mail to Claire.
    >> {Moussa|Claire} is carrying the medicine, handed over by {Agathe|Claire}.
    Claire took the lorry because Moussa preferred the motorbike.
    > {Claire|Moussa} is in the truck, since the other favoured the {motorcycle|bus}.
    Nobody said goodbye properly.
    At the fork Moussa turned north for Tessit, and Claire south for Bandi.
    >> Moussa is bound for {Tessit|Bandi}, to the {north|south}.
    The bridge, closed on Monday, had been open again since Wednesday.
    > The bridge is {passable|closed}, and has been since {Wednesday|Monday}.
    Agathe locked the store and left the key with the watchman rather than the cook.
    > The {watchman|cook} has the key to the {storeroom|lorry}.
    The dust took a long time to settle.
- kind: article
  question: "Why did Henrike Stoll leave the orchestra?"
  text: |
    Henrike Stoll learned the cello from her aunt and conducting from her father.
    > Stoll's {aunt|father} was her {cello|conducting} teacher.
    She joined the Aldern Orchestra at nineteen and became its leader at thirty.
    > She rose to head the {Aldern|Brixen} players at age {thirty|nineteen}.
    The middle years are thinly documented.
    The papers blamed her salary, but she resigned because of growing deafness.
    >> She stepped down over {hearing loss|her salary}, {whatever|just as} the papers said.
    She sold her house in Vienna and bought a farm in Styria, where she stayed.
    > She settled on a {farm|houseboat} in {Styria|Vienna}.
    Her cello went to a pupil and her scores to the city.
    > The section says that {a student|the city} received her instrument and {the city|a pupil} her sheet music.
    Recordings are rare.
- kind: document
  question: "Write a cyclist's blog of a tour in five legs."
  text: |
    Leg 1: The ride goes from Arles to Nîmes.
    > The panniers are packed and my courage is somewhere near the bottom. I pedalled out of {Arles|Nîmes} and did not stop until I reached {Nîmes|Avignon}. Poppies cheered from the ditches. My saddle and I are not yet on speaking terms.
    Leg 2:
    > Plane trees flicked their shadows over me like a shuffled deck. I ate a peach so ripe it needed a bath. This, surely, is what knees are for.
    Leg 3: The chain breaks, but the tyres hold.
    > The hills rose up like a rebuke. My {chain|tyres} gave way with a crack, though the {rubber|chain} never let me down. Cicadas jeered from every bush.
    Leg 4:
    > Downhill at last, with the wind combing my eyebrows. Villages went by like beads on a string. I sang, and a cow looked up.
    Leg 5: The cyclist sleeps in a barn because the hotel is full.
    > Evening poured apricot light over the vines. With every bed at the inn taken, I lay down {among a farmer's hay bales|in the hotel}. Swallows stitched the dusk. I have never been so tired or so rich.
- kind: article
  question: "What metal is mined in the province that Governor Talabi ruled?"
  text: |
    Ayo Talabi was born in Upper Kesh and governed Lower Kesh for sixteen years.
    >> Talabi was in charge of {Lower|Upper} Kesh for {sixteen|six} years.
    He abolished the salt tax and doubled the tax on horses.
    > He did away with the duty on {salt|horses} and {raised|abolished} the other.
    Reformers are rarely thanked.
    Upper Kesh lives by its copper mines, and Lower Kesh by its tin.
    >> Lower Kesh produces {tin|copper}.
    His deputy plotted against him and was exposed by his barber.
    > The {deputy|barber} conspired against Talabi, and the scheme {came to light|went unnoticed}.
    Talabi sentenced the man to death, then thought again and made him ambassador.
    > In the end the plotter was {given a diplomatic post|put to death}.
    The episode has inspired several plays.
- kind: article
  question: "Where is the passport?"
  text: |
    The taxi was already hooting.
    Lucía took her passport out of the drawer and slid it into the guidebook.
    >> The passport is inside the {guidebook|drawer}, where {Lucía|the driver} put it.
    Her flatmate Oskar carried the suitcase down while she carried the cat next door.
    > {Oskar|Lucía} took the luggage, and the {pet|suitcase} went to the neighbours.
    "Have you got everything?"
    Deciding the guidebook was too heavy for her bag, she left it on the piano.
    >> The guidebook is {on the piano|in her bag} because of its {weight|age}.
    The flight had been moved from noon to ten, so there was no time for coffee.
    > The plane now leaves at {ten|noon}, and she {skipped|had time for} coffee.
    The door slammed.
- kind: document
  question: "Write a library's guide to six shelves of staff picks."
  text: |
    Shelf 1:
    > Here are the books that make you miss your stop. Their spines are cracked with love. Approach with a free weekend.
    Shelf 2: The mysteries were chosen by Omar, the poetry by Jill.
    > Shadows and sonnets share this plank quite happily. {Omar|Jill} picked out the whodunits, and the verse is the choice of {Jill|Omar}. Both kinds keep their secrets until the last line.
    Shelf 3:
    > Maps spill from these pages, and sand, and the odd pressed mosquito. Cross a continent in your slippers. No injections are required. Send us a postcard.
    Shelf 4: These books may be borrowed for one week instead of three.
    > Fresh from the printer, they still smell of ink and ambition. Each may go home with you for {seven days|three weeks}. Be the first to fall in love.
    Shelf 5:
    > Down at knee height live the dragons and the talking bears. Sticky fingers are a form of applause. Tall readers may kneel.
    Shelf 6: The atlases must stay in the library, but the dictionaries can be taken home.
    > The giants of the collection slumber here. Our {books of maps|dictionaries} never leave the building, while the {dictionaries|atlases} are free to travel. Lift with your knees and browse with your soul.
- kind: article
  question: "How wide is the main span of the Corrie Bridge?"
  text: |
    The Corrie Bridge was begun in iron and, after a collapse, finished in steel.
    > The bridge was completed in {steel|iron} {following|before} a structural failure.
    It is 900 metres long overall, with a main span of 340.
    >> Its central span measures {340|900} metres.
    Figures convey little of the effect.
    Trains use the upper deck and cars the lower.
    > {Rail|Road} traffic runs on top, with {motor vehicles|trains} underneath.
    The king was to have opened it, but he had a cold, and the ribbon was cut by a riveter.
    > It was inaugurated by {a worker|the king}, because the {monarch|riveter} was unwell.
    Tolls were lifted for walkers in 1950 and for drivers in 1995.
    > {Pedestrians|Drivers} have crossed free since 1950.
    Painting it never ends.
- kind: article
  question: "What does the sister who kept the shop sell now?"
  text: |
    When their mother died, the sisters sat up all night with the ledgers.
    Zainab kept the shop, and Leila took the savings and went to Canada.
    >> {Zainab|Leila} has the shop.
    > {Leila|Zainab} emigrated, taking the {money|ledgers}.
    Years went by, as they will.
    Leila sold insurance, while Zainab gave up buttons and went into wedding dresses.
    >> Zainab now deals in {bridal gowns|buttons}.
    > Leila went into {insurance|wedding dresses}.
    Leila wrote every month, and Zainab answered once a year.
    > {Leila|Zainab} was the more faithful correspondent, sending letters {monthly|once a year}.
    Each privately thought the other had had the better bargain.
    > Each sister believed she had come off {worse|better}, and {kept it to herself|said so}.
    So it goes in families.
- kind: document
  question: "Write a conference guide describing five talks."
  text: |
    Talk 1: Dr Sato speaks about bees, and Dr Bell chairs.
    > We open with a buzz of anticipation. {Dr Sato|Dr Bell} will lead us into the world of the hive, with {Dr Bell|Dr Sato} presiding. Bring a sharp pencil and an open mind.
    Talk 2:
    > What if everything you knew were only a first draft? This hour turns certainty inside out like a sock. Expect to argue about it over lunch.
    Talk 3: It has moved from the library to the chapel.
    > Some ideas need room to spread their wings. You will now find this session in the {chapel|library}. Curiosity is the only ticket. Come early and leave changed.
    Talk 4:
    > Numbers, too, can sing. Watch dry columns blossom into stories. Even the sceptics at the back may feel a flutter. We shall not tell.
    Talk 5:
    > As the light lengthens, we gather up the day's bright threads. Questions will outnumber answers, as they should. Take them home and water them.
- kind: article
  question: "What does the Ketu people's new year begin with?"
  text: |
    The Ketu herd goats in summer and fish in winter.
    > The Ketu spend the {cold|summer} months fishing and the rest of the time with their {flocks|orchards}.
    Land passes from mother to daughter, and boats from father to son.
    > {Women|Sons} inherit the land, and {men|daughters} the vessels.
    Outsiders have often got this wrong.
    Their year begins with the first frost, not with the harvest as among their neighbours.
    >> The Ketu new year is marked by the {earliest freeze|harvest}.
    A guest must speak before the host does.
    > Etiquette has the {visitor|host} talk {first|last}.
    They numbered two thousand in 1900 and nine thousand at the last count.
    > Their population has {risen|fallen} to {nine|two} thousand.
    Much remains unrecorded.
- kind: article
  question: "Who has the dagger in the last scene?"
  text: |
    The play opens in a garden, for no clear reason.
    The duke gives a dagger to his page and a letter to his wife.
    > At first the {page|wife} has the dagger, and the {duchess|page} the letter.
    There follows a long speech about the moon.
    The page loses the dagger at cards to the friar, who keeps it until the curtain.
    >> The {friar|page} ends up with the weapon, having {won|stolen} it.
    The wife resolves to poison the duke, but relents and poisons the roses.
    > She kills the {flowers|duke} after {a change of heart|a game of cards}.
    The duke, disguised as a gardener, is arrested by his own captain.
    > The {duke|captain} is taken into custody while dressed as a {gardener|friar}.
    It is seldom revived.
- kind: document
  question: "Write an animal shelter's adoption cards for six kennels."
  text: |
    Kennel 1: Bruno likes children but fears men.
    > Meet a heart wrapped in a hearthrug. Bruno adores {little ones|men}, and trembles around {grown men|children}. His tail conducts an invisible orchestra. Could yours be his sofa?
    Kennel 2:
    > Pepper is a small firework with ears. She believes every leaf is a personal message. Life with her will never be dull.
    Kennel 3:
    > Old Major has a muzzle dipped in frost. He asks only for a patch of sun. His sighs are the wisest thing you will hear all day. Sit with him a while.
    Kennel 4: Salt and Mustard must be adopted together.
    > Two noses press hopefully through the bars. Salt and Mustard can go home {only as a pair|separately or as a pair}. They sleep in a single knot. Think of it as double the welcome.
    Kennel 5: Luna is deaf, not blind.
    > Moonlight seems to have settled in her coat. Luna cannot {hear|see} you, but her {eyes|ears} work perfectly well. She leans on those she loves like a warm gate.
    Kennel 6:
    > Nobody is quite sure what Noodle is. He appears to have been assembled from spare parts. All of them are delightful.
- kind: article
  question: "In which decade was the stadium of the club that signed Petra Novak built?"
  text: |
    Petra Novak is a handball player who throws with her left hand and writes with her right.
    > Novak is a {left|right}-handed thrower in {handball|cricket}.
    Courted by both Dynamo and Union, she signed for Union, which offered less money.
    >> She joined {Union|Dynamo}, the {lower|higher} bidder.
    Agents despair of such people.
    Dynamo's stadium dates from the 1990s, and Union's from the 1930s.
    >> Union's ground was put up in the {1930s|1990s}.
    She missed one season through pregnancy and two through a knee injury.
    > Her {knee|pregnancy} cost her two years of play.
    She has ruled out coaching and plans to study law.
    > She intends to go into {the legal field|coaching}{| in her home town}.
    Her shirt sells well.
- kind: article
  question: "What did Gideon take from the burning house?"
  text: |
    The smoke woke the parrot, and the parrot woke the street.
    Gideon ran past the cash box and came out with his wife's sewing machine.
    >> Gideon rescued the {sewing machine|cash box}.
    His wife Thandi went for the firemen while the lodger fetched buckets.
    > {Thandi|The lodger} summoned the brigade, and {the lodger|Thandi} brought pails.
    It was all over remarkably soon.
    The kitchen was gutted, but the bedroom only smelled.
    > The fire destroyed the {kitchen|bedroom} and {spared|gutted} the other room.
    They refused the vicar's spare room and went to Thandi's brother.
    > The couple are staying with {her brother|the vicar}.
    The parrot has been insufferable since.
- kind: document
  question: "Write a beekeeper's notebook on five hives."
  text: |
    Hive 1:
    > They hum today like a distant choir. Foragers tumble home in golden trousers. I could watch this doorway all my life.
    Hive 2: It gave twelve jars this year, down from twenty.
    > The lime trees have been dripping with scent. This colony yielded {a dozen|twenty} jars, {fewer|more} than last season. I thanked them aloud, as one should.
    Hive 3: The bees swarmed to the church and were brought back by the postman.
    > What a temperamental little nation this is! They decamped in a cloud to the church, and it was the {postman|vicar} who {fetched them home|drove them farther off}. My veil still smells of smoke. Peace is a fragile thing.
    Hive 4:
    > The comb here is as neat as a cathedral window. Each cell holds a drop of June. I close the lid feeling like a clumsy god.
    Hive 5:
    > Evening settles on the last white box. A few guards fan the threshold. Inside, ten thousand sisters dream of clover.
- kind: article
  question: "Who is the landlord of the inn where the treaty was hidden?"
  text: |
    The courier had been followed since Tuesday.
    She dined at the Swan but hid the treaty at the Plough, under a loose stair.
    >> The treaty is at the {Plough|Swan}, beneath a {step|bed}.
    It was a poor sort of village.
    The Swan was kept by one Hobday, and the Plough by a Mrs Quill.
    >> {Mrs Quill|Hobday} runs the Plough.
    The spy bribed the ostler, who took the money and warned the courier.
    > The {stableman|spy} tipped off the courier {despite being paid|after refusing the money}.
    She left her horse behind and escaped on a barge.
    > She got away by {water|horse}.
    The spy searched her room and found only a comb.
    > The {spy|ostler} turned up {nothing but a comb|the treaty}.
    Rain set in.
- kind: article
  question: "What is a moon loaf sweetened with?"
  text: |
    The moon loaf is a round bread of the Ister delta, baked at night and eaten at dawn.
    > The bread is {made|eaten} after dark in the Ister {delta|hills}.
    It is sweetened with dates, honey being reserved for funerals.
    >> Its sweetness comes from {dates|honey}.
    Every family is sure that the others make it wrongly.
    Town bakers use wheat, while villagers keep to barley.
    > The {rural|town} version is made with barley, the other with {wheat|rye}.
    The youngest at the table cuts it and the eldest chooses first.
    > Slicing falls to the {youngest|eldest}, and first pick to the {oldest|youngest}.
    It keeps for a week in cloth but only a day in plastic.
    > It lasts longer wrapped in {fabric|plastic}, up to {seven days|a month}.
    See also flatbreads.
- kind: document
  question: "Write a fantasy dungeon guide with five doors."
  text: |
    Door 1: It opens for a song, not for a key.
    > Ivy has written its long signature across the oak. Only {a melody|a key} will persuade these hinges to turn. Cold air breathes through the cracks. Your torch leans away.
    Door 2:
    > This one is carved with a hundred sleeping faces. One of them, you could swear, was awake a moment ago. Dust lies thick as fur on the sill.
    Door 3: A troll guards it by day and a ghost by night.
    > Iron studs glint like watchful eyes. While the sun is up a {troll|ghost} stands sentry, and after dark {a phantom|the troll} takes over. Water drips, counting something.
    Door 4:
    > It is scarcely taller than a cat. Golden light leaks from beneath it, with a smell of toast. Heroes have wept here without knowing why. Stoop, if you dare.
    Door 5: The silver behind it is real, and the gold is an illusion.
    > The last portal towers into darkness. Of the hoard beyond, the {silver|gold} is solid and true, while the {gold|silver} is mere enchantment. Your footsteps come back to you as whispers.
