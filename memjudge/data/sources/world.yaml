# What synthetic worlds are made of. A {slot} is filled from the list of that name.
# Of every four items of a list under `held_apart`, two go to train, one to dev and one to test.

domains:
  shipping:
    subject: the {name}
    attributes: {home port: city, captain: person, cargo: goods, berth number: number, hull colour: colour}
    object: [ropes, crates, charts, tide tables, lanterns, winches, life jackets, customs forms, nets, buoys,
      fuel drums, signal flags, chains, pallets, oilskins, radios]
    spot: [on the quay, in the dry dock, beside the slipway, at the ferry steps, in the customs shed,
      under the crane, along the sea wall, in the pilot office, near the lighthouse, behind the fish market]
  software:
    subject: Project {name}
    attributes: {team lead: person, hosting site: city, build number: number, dashboard colour: colour,
      interface language: language}
    object: [laptops, cables, monitors, release notes, diagrams, keyboards, invoices, access cards, routers,
      headsets, backup drives, whiteboards, chargers, manuals, test phones, desk lamps]
    spot: [in the server room, by the lifts, at the help desk, in the meeting room, near the printer,
      on the mezzanine, in the canteen, behind reception, in the test lab, beside the mail trays]
  inns:
    subject: the {name} Inn
    attributes: {manager: person, house special: dish, room count: number, door colour: colour,
      evening class: hobby}
    object: [towels, menus, keys, candles, tablecloths, suitcases, glasses, blankets, barrels, umbrellas,
      guest books, trays, curtains, saucepans, stools, pillows]
    spot: [in the cellar, on the terrace, by the fireplace, in the laundry, at the front desk, in the pantry,
      on the back stairs, in the courtyard, near the coach stop, behind the bar]
  farming:
    subject: "{name} Farm"
    attributes: {main crop: crop, tenant: person, herd size: number, market town: city, barn colour: colour}
    object: [buckets, seed trays, fence posts, sacks, ladders, hoses, saddles, spades, troughs, baskets,
      wheelbarrows, tarpaulins, scales, beehives, gloves, gate hinges]
    spot: [in the yard, by the pond, along the lane, in the tool shed, at the crossroads, beside the silo,
      in the lower field, under the hayloft, near the dairy, behind the stables]
  museums:
    subject: the {name} Gallery
    attributes: {curator: person, next tour stop: city, catalogue number: number, wall colour: colour,
      audio guide language: language}
    object: [frames, labels, plinths, sketches, posters, tickets, spotlights, packing cases, brushes, maps,
      postcards, easels, loan forms, dust sheets, coins, tapestries]
    spot: [in the archive, on the main stairs, at the ticket office, in the workshop, by the cloakroom,
      in the east wing, near the loading bay, in the lecture hall, beside the fountain, under the skylight]
  friends:
    subject: "{person}"
    attributes: {home town: city, favourite dish: dish, main hobby: hobby, line of work: trade,
      house number: number}
    object: [photographs, bicycles, books, letters, plant pots, boots, board games, records, mugs, tents,
      parcels, cushions, jam jars, scarves, deckchairs, puzzles]
    spot: [in the kitchen, at the allotment, on the balcony, in the garage, at the library, by the river,
      in the attic, at the bus stop, in the park, outside the school]
  freight:
    subject: "{name} Depot"
    attributes: {supervisor: person, main export: goods, platform number: number, route terminus: city,
      wagon colour: colour}
    object: [timetables, trolleys, waybills, mailbags, signal lamps, spanners, helmets, sleepers, padlocks,
      straps, oil cans, clipboards, barriers, shovels, whistles, batteries]
    spot: [in the sidings, by the signal box, on the footbridge, in the engine shed, at the level crossing,
      near the turntable, in the mess room, beside the water tower, at the weighbridge, under the gantry]
  research:
    subject: "{name} Station"
    attributes: {chief scientist: person, trial crop: crop, radio channel: number, supply base: city,
      working language: language}
    object: [samples, notebooks, sensors, flasks, tripods, filters, microscopes, rain gauges, slides, probes,
      goggles, coolers, aerials, pipettes, solar panels, sieves]
    spot: [in the greenhouse, on the ridge, in the cold store, by the generator, at the landing strip,
      in the darkroom, near the weather mast, in the bunkhouse, beside the stream, on the roof]

# Another name for each attribute. Only agents use these, so a word that the text lacks is no sign of a fault.
synonyms: {home port: base harbour, captain: skipper, cargo: freight, berth number: mooring, hull colour: hull paint,
  team lead: team head, hosting site: server location, build number: build version,
  dashboard colour: dashboard shade, interface language: display language, manager: innkeeper,
  house special: signature meal, room count: number of rooms, door colour: door paint,
  evening class: night course, main crop: principal crop, tenant: leaseholder, herd size: head of livestock,
  market town: trading town, barn colour: barn paint, curator: keeper, next tour stop: next venue,
  catalogue number: catalogue code, wall colour: wall paint, audio guide language: commentary language,
  home town: place of residence, favourite dish: preferred meal, main hobby: chief pastime,
  line of work: occupation, house number: street number, supervisor: foreman, main export: principal shipment,
  platform number: track number, route terminus: final stop, wagon colour: wagon paint,
  chief scientist: head researcher, trial crop: test crop, radio channel: radio band, supply base: supply hub,
  working language: everyday language}

# Documents of numbered entries. `prose` names the list that their sentences come from.
plans:
  - {unit: Floor, document: a guide to a tower, feature: facility, prose: decor}
  - {unit: Block, document: a plan for a new town, feature: facility, prose: decor}
  - {unit: Week, document: a diary, feature: occasion, prose: scene}
  - {unit: Day, document: a club's logbook, feature: occasion, prose: scene}

shared:
  name: ["{quality} {emblem}"]
  person: ["{first} {last}"]
  town: ["{name} {site}"]
  site: [Bay, Cross, Falls, Ford, Point, Green, Heights, Junction, Landing, Mills, Plains, Ridge, Springs, Wells,
    Creek, Grove, Lake, Pass, Rock, Sands, Vale, Woods, End, Fields]
  transport: [bus, train, ferry, plane, tram, coach]
  did: [counted, sorted, cleaned, moved, checked, photographed, stacked, inspected, borrowed, returned,
    ordered, wrapped, weighed, listed, collected, delivered, mislaid, found, unpacked, tidied, covered,
    carried, replaced, sold, shared out, put away, laid out, asked about, looked over, locked up]
  do: [count, sort, clean, move, check, photograph, stack, inspect, borrow, return, order, wrap, weigh, list,
    collect, deliver, find, unpack, tidy, cover, carry, replace, sell, put away, lay out, look over]
  worn: [old, new, spare, dusty, damaged, borrowed, remaining, smaller, larger, cheap, expensive, forgotten,
    damp, best, unused, donated, oldest, newest, missing, extra, battered, faded, last, other]
  when: [before breakfast, after lunch, at dusk, during the storm, in a hurry, without a word, at midday,
    while it rained, with some help, for an hour, once again, late at night, in good time, with great care,
    between errands, after a long wait, as promised, against all advice, at first light, for the third time]
  weather: [the wind rose, the rain eased, fog came down, the sun broke through, the power flickered,
    a bell rang, the light faded, a van pulled up, snow began to fall, the heat grew worse, the phone rang,
    thunder rolled past, a dog barked, the clock struck, visitors arrived, the kettle boiled]
  mood: [pleased, puzzled, tired, relieved, annoyed, amused, worried, surprised, proud, impatient, cheerful,
    doubtful, embarrassed, calm, curious, grateful]
  finish: [oak, glass, steel, marble, brick, bamboo, slate, brass, cork, concrete, granite, walnut, bronze,
    ceramic, pine, limestone, wicker, iron, maple, plaster]
  fittings: [benches, screens, columns, lamps, arches, railings, planters, panels, tables, signs, canopies,
    steps, shelves, doors, sculptures, shutters, counters, beams, seats, gates]
  part: [entrance, main walkway, north side, central court, south corner, inner ring, east end, upper level,
    west side, outer edge, waiting area, side passage, open square, quiet corner, service lane, far end]
  shaped: [curved, slender, low, tall, polished, carved, plain, broad, folding, angular, rounded, reclaimed,
    painted, modular, heavy, matching]
  line: [line, frame, mark, surround, divide, shelter, face, border, brighten, soften, anchor, overlook]
  effect: [keeps the noise down, lets the daylight in, guides visitors onward, leaves room for crowds,
    makes cleaning easy, holds the warmth in winter, offers shade in summer, invites people to linger,
    hides the pipes and wiring, opens up the view, suits wheelchairs and prams, saves on upkeep,
    breaks the draught, gives a sense of calm, helps people find their way, wears well]
  users: [residents, children, visitors, workers, students, couriers, early risers, neighbours, families,
    commuters, older people, caretakers]

held_apart:
  # Entities
  first: [Ada, Omar, Lena, Ravi, Nora, Hugo, Mei, Ivan, Sara, Tom, Amina, Luis, Clara, Ken, Priya, Erik, Rosa,
    Ali, Greta, Sam, Yuki, Paul, Irene, Kofi, Maya, Leo, Hana, Diego, Eva, Noah, Zara, Felix, Alice, Jin, Vera,
    Marco, Nina, Ben, Leila, Oscar, Ruth, Amir, Elsa, Victor, Tara, Carl, Sofia, Dev, Emma, Yusuf, Lucy, Anton,
    Grace, Pablo, Anna, Henry, Fatima, Max, Julia, Ian, Olga, David, Carmen, Simon, Helen, Arjun, Laura, Peter,
    Asha, Martin, Diana, Hassan, Maria, Jack, Ingrid, Daniel, Rita, Adam, Naomi, George, Chloe, Karim, Paula,
    Edgar, Joan, Andre, Miriam, Frank, Esther, Bruno, Alma, Neil, Sonia, Ralph, Wendy, Isaac]
  last: [Okafor, Silva, Novak, Chen, Berg, Khan, Rossi, Tanaka, Meyer, Patel, Costa, Kim, Walsh, Haddad, Lopez,
    Fischer, Singh, Moreau, Park, Jensen, Adams, Ito, Garcia, Weber, Mensah, Clarke, Wong, Larsen, Shah, Romero,
    Murphy, Sato, Petrov, Evans, Diaz, Nguyen, Hansen, Rao, Torres, Scott, Aziz, Kellner, Liu, Morgan, Santos,
    Cohen, Gupta, Reid, Ortiz, Wagner, Hughes, Yang, Malik, Bell, Ramos, Olsen, Grant, Zhou, Ahmed, Russo, Hall,
    Vargas, Becker, Lewis]
  quality: [Silent, Northern, Bright, Little, Wild, Royal, Swift, Lucky, Gentle, Distant, Brave, Hidden, Early,
    Proud, Merry, Winter, Southern, Ancient, Steady, Flying, Lone, Grand, Quiet, Summer, Eastern, Noble, Rising,
    Patient, Western, Bold, Sleeping, Autumn, Honest, Young, Running, Morning, Faithful, High, Dancing, Evening,
    Clever, Free, Singing, Spring, Humble, Great, Wandering, Midnight, Happy, Twin, Shining, Coastal, Loyal,
    Tall, Restless, Alpine, Fair, Wise, Hungry, Polar, Keen, Calm, Laughing, Desert, Mighty, Curious, Frozen,
    Island, Eager, Secret, Golden, Forest, Rapid, Friendly, Silver, Mountain, Sturdy, Smiling, Iron, River]
  emblem: [Heron, Fox, Star, Oak, Falcon, Anchor, Otter, Crown, Willow, Arrow, Swan, Bear, Comet, Lantern, Hare,
    Cedar, Eagle, Compass, Wolf, Rose, Raven, Bridge, Lion, Maple, Dolphin, Tower, Owl, Meadow, Tiger, Shield,
    Crane, Pine, Badger, Harp, Whale, Moon, Sparrow, Gate, Stag, Elm, Turtle, Drum, Hawk, Cloud, Beaver, Wheel,
    Dove, Birch, Panther, Key, Salmon, Valley, Robin, Flame, Horse, Fern, Dragon, Mirror, Seal, Brook, Finch,
    Hammer, Bison, Lily, Cricket, Feather, Shark, Stone, Goose, Torch, Camel, Vine, Spider, Sail, Rabbit, Hill,
    Penguin, Pearl, Monkey, Thorn]
  city: [Lisbon, Oslo, Cairo, Lima, Dublin, Osaka, Boston, Naples, Accra, Vienna, Perth, Quebec, Mumbai, Bergen,
    Dakar, Seattle, Hamburg, Manila, Athens, Havana, Glasgow, Busan, Tunis, Sydney, Riga, Lagos, Venice, Santiago,
    Madrid, Jakarta, Bristol, Durban, Prague, Houston, Chennai, Malaga, Warsaw, Auckland, Toronto, Beirut, Geneva,
    Nairobi, Kyoto, Miami, Munich, Karachi, Cork, Bogota, Helsinki, Shanghai, Denver, Porto, Istanbul, Halifax,
    Lyon, Hanoi, Antwerp, Chicago, Muscat, Turin, Cardiff, Taipei, Seville, Brisbane]
  colour: [red, blue, green, yellow, white, black, orange, purple, grey, brown, pink, teal, cream, navy, crimson,
    violet, beige, turquoise, maroon, indigo, scarlet, ivory, lilac, khaki]
  goods: [timber, coal, salt, coffee, cotton, copper, sugar, cement, wool, tea, paper, rubber, gravel, cocoa, tin,
    leather, fertiliser, silk, furniture, zinc, wine, sand, machinery, soap]
  crop: [wheat, barley, maize, rice, oats, rye, flax, millet, clover, hemp, sorghum, cabbage, garlic, lettuce,
    spinach, celery, mustard, alfalfa, cassava, asparagus, kale, quinoa, rhubarb, broccoli]
  dish: [risotto, curry, paella, goulash, ramen, lasagne, chowder, falafel, sushi, gumbo, couscous, pizza,
    moussaka, biryani, fondue, borscht, ravioli, tagine, chilli, gazpacho, polenta, ceviche, quiche, tempura]
  hobby: [chess, pottery, knitting, archery, yoga, juggling, sketching, origami, tennis, weaving, karate, poetry,
    tango, calligraphy, fencing, astronomy, embroidery, badminton, drumming, woodwork, ballet, boxing, quilting,
    photography]
  trade: [nursing, plumbing, teaching, banking, catering, law, forestry, dentistry, journalism, insurance,
    carpentry, mining, publishing, retail, tourism, accounting, architecture, advertising, pharmacy, tailoring,
    engineering, policing, translation, aviation]
  language: [French, Spanish, German, Arabic, Hindi, Italian, Swahili, Korean, Dutch, Polish, Turkish, Greek,
    Japanese, Swedish, Thai, Hebrew, Portuguese, Finnish, Czech, Bengali, Danish, Tamil, Welsh, Persian]
  number: [12, 15, 17, 19, 21, 24, 26, 28, 31, 33, 35, 38, 40, 42, 45, 47, 49, 52, 54, 56, 58, 61, 63, 65, 67, 70,
    72, 74, 76, 79, 81, 83, 85, 88, 90, 92, 94, 96, 97, 99]
  facility: [bakery, clinic, cinema, gym, nursery, pharmacy, theatre, bookshop, laundry, museum, bank, chapel,
    florist, swimming pool, post office, dance studio, library, greenhouse, hotel, radio studio, barber shop,
    planetarium, food hall, climbing wall, tea room, print shop, sauna, toy shop, music school, skating rink,
    police post, bowling alley, dental surgery, concert hall, repair shop, youth club, vet practice, wine bar,
    courtroom, science lab, water garden, tailor shop, chess club, fire post, pottery studio, language school,
    games arcade, flower market]
  occasion: [picnic, wedding, concert, marathon, book fair, reunion, quiz night, boat trip, bake sale, lecture,
    parade, camping trip, film night, blood drive, talent show, street party, barbecue, chess match, fire drill,
    beach walk, birthday party, museum visit, choir rehearsal, treasure hunt, dance class, charity auction,
    bike ride, poetry reading, flea market, yoga retreat, football match, wine tasting, craft fair, night hike,
    cooking contest, puppet show, river cleanup, science fair, garden tour, tennis final, costume ball,
    fishing trip, debate, harvest supper, lantern festival, ski trip, pottery class, farewell dinner]

  # The text that an agent reads
  state:
    - the {attribute} of {subject} is {value}
    - "{subject} has {value} as {attribute}"
    - "{subject}'s {attribute} is listed as {value}"
    - the register gives {value} as {subject}'s {attribute}
    - "{value} is the {attribute} of {subject}"
    - "{subject}'s {attribute} turns out to be {value}"
    - for {subject}, the {attribute} is {value}
    - the {attribute} on file for {subject} is {value}
    - "{subject}'s {attribute} was confirmed as {value}"
    - the papers show {value} as the {attribute} of {subject}
    - "{value} is known to be {subject}'s {attribute}"
    - "{subject}'s {attribute} happens to be {value}"
    - when it comes to {subject}, the {attribute} is {value}
    - everyone agrees that {subject}'s {attribute} is {value}
    - a check shows that {subject}'s {attribute} is {value}
    - "{value} is down as the {attribute} of {subject}"
  change:
    - the {attribute} of {subject} is now {value}
    - "{subject}'s {attribute} has changed to {value}"
    - "{value} has become {subject}'s {attribute}"
    - from now on, {subject}'s {attribute} is {value}
    - "{subject} has a new {attribute}, {value}"
    - "{subject}'s {attribute} was switched to {value}"
    - after a change, the {attribute} of {subject} is {value}
    - "{subject} now has {value} for {attribute}"
    - "{value} is the new {attribute} of {subject}"
    - these days {subject}'s {attribute} is {value}
    - "{subject}'s {attribute} has been updated to {value}"
    - the {attribute} of {subject} has just become {value}
    - the {attribute} of {subject} was altered to {value}
    - a fresh notice makes {value} the {attribute} of {subject}
    - "{subject}'s {attribute} is different now, namely {value}"
    - "{subject}'s {attribute} has been revised to {value}"
  rumour:
    - "{first} suggested {value} as {subject}'s {attribute}, but nothing came of it"
    - it is not true that {subject}'s {attribute} is {value}
    - a plan to make {value} the {attribute} of {subject} was dropped
    - "{first} wrongly believed that {subject}'s {attribute} was {value}"
    - talk of {value} becoming {subject}'s {attribute} proved false
    - "{value} was considered for {subject}'s {attribute} and turned down"
    - a report naming {value} as {subject}'s {attribute} was a mistake
    - whatever people say, the {attribute} of {subject} is not {value}
  lead:
    - according to {first},
    - "{first} reports that"
    - as {first} points out,
    - "{first} has learned that"
    - a note from {first} says that
    - "{first} can confirm that"
    - "{first} writes that"
    - as {first} told the others,
    - it is worth adding that
    - "{first} mentioned {spot} that"
    - "{first} made it clear that"
    - a message from {first} explains that
  scene:
    - "{first} {did} the {worn} {object} {spot} {when}"
    - when {weather}, {first} went to {do} the {object} {spot}
    - "{first} seemed {mood} after having to {do} the {worn} {object}"
    - the {worn} {object} were left {spot} until {first} {did} the lot
    - "{first} offered to {do} the {object} {when}, and nobody objected"
    - "{spot}, {first} {did} some {object} and then {did} the {worn} {object}"
    - just as {weather}, {first} {did} the {worn} {object}
    - it fell to {first} to {do} the {worn} {object} {spot}
    - nobody had time to {do} the {object}, so {first} {did} the lot {when}
    - "{first} was {mood} to see the {worn} {object} {spot}"
    - someone {spot} asked {first} to {do} the {object} {when}
    - "{first}, looking {mood}, {did} the {object} {when}"
    - "{weather} while {first} was trying to {do} the {worn} {object}"
    - feeling {mood}, {first} stayed {spot} to {do} the {object}
    - "{first} meant to {do} the {object} {spot}, but then {weather}"
    - before {weather}, {first} managed to {do} the {object} {spot}
    - there was an argument {spot} over who should {do} the {worn} {object}
    - "{first} wrote a reminder to {do} the {worn} {object} and left it {spot}"
    - the job of the day for {first} was to {do} the {worn} {object} {spot}
    - "{first} refused to {do} the {worn} {object} until {weather}"
    - it took {first} two tries to {do} the {object} {spot}
    - after {weather}, a neighbour helped {first} {do} the {worn} {object}
    - "{first} {did} the {object} {when} and came back {mood}"
    - a visitor watched {first} {do} the {worn} {object} {when}
    - "{first} could not remember who had been told to {do} the {worn} {object}"
    - had there been time, {first} would have stopped {spot} to {do} the {object}
    - "{first} promised a friend to {do} the {worn} {object} {when}"
    - on the way home, {first} paused {spot} and {did} the {worn} {object}
    - the {object} {spot} needed attention, so {first} {did} the lot {when}
    - "{first} sounded {mood} on hearing that someone had to {do} the {object}"
    - by the time {weather}, {first} had gone off to {do} the {worn} {object}
    - two helpers waited {spot} while {first} {did} the {worn} {object}
    - rather than wait, {first} {did} the {worn} {object} {when}
    - "{first} showed a newcomer how to {do} the {object} {spot}"
    - although {weather}, {first} still {did} the {worn} {object} {spot}
    - few people noticed when {first} {did} the {object} {spot}
    - a list pinned up {spot} told {first} to {do} the {worn} {object}
    - "{first} grew {mood}, then {did} the {worn} {object} {when}"
    - instead of resting, {first} chose to {do} the {object} {spot}
    - "{first} was the last to {do} the {worn} {object}, and did so {when}"
  decor:
    - "{shaped} {finish} {fittings} {line} the {part}, which {effect}"
    - at the {part}, {users} pass {shaped} {fittings} of {finish}
    - the {part} is fitted with {shaped} {finish} {fittings} for {users}
    - a row of {finish} {fittings} by the {part} {effect}
    - the designers chose {finish} for the {shaped} {fittings}, since it {effect}
    - "{users} tend to gather near the {shaped} {fittings} at the {part}"
    - toward the {part}, the use of {shaped} {finish} {fittings} {effect}
    - "{users} will notice the {shaped} {finish} {fittings} that {line} the {part}"
    - the layout of the {part} {effect}, helped by {finish} {fittings}
    - between the {finish} {fittings} and the {part} there is space for {users}
    - "{fittings} in {finish} {line} the {part}, a choice that {effect}"
    - for the sake of {users}, the {part} has {shaped} {fittings} made of {finish}
    - a set of {shaped} {fittings} was added at the request of {users}, and it {effect}
    - seen from the {part}, the {finish} {fittings} look {shaped} and simple
    - what {users} like about the {part} is its {shaped} {finish} {fittings}
    - one cluster of {shaped} {fittings} near the {part} {effect}
    - "{users} asked for {finish} {fittings}, and these now {line} the {part}"
    - beyond the {part} stand {shaped} {fittings}, all in {finish}
    - the {part} owes its look to {shaped} {fittings} and plenty of {finish}
    - an arrangement of {shaped} {finish} {fittings} {effect} for {users}
    - where the {part} narrows, {shaped} {fittings} give way to {finish}
    - "{shaped} {fittings} are spaced along the {part} in a way that {effect}"
    - the builders finished the {part} with {shaped} {finish} {fittings}
    - close to the {part}, {finish} {fittings} draw the eye of {users}
  opener: ["guess what,", "by the way,", "I just heard that", "before I forget,", "you should know that",
    "oh, and", "here is some news:", "I meant to tell you that", "anyway,", "in case you missed it,", "listen,",
    "it seems worth saying that", "good to hear from you, and", "that reminds me,", "while I think of it,",
    "one more thing:"]
  closer:
    - How is your week going?
    - I thought you would want to know.
    - What do you make of that?
    - Tell me your news too.
    - It has been a busy time.
    - I will keep you posted.
    - Hope all is well with you.
    - More when I see you.
    - Funny how things go.
    - Let me know what you think.
    - We should catch up soon.
    - That is all I have heard.
  ask:
    - Tell me {things}, going by the end of it all.
    - Give {things}, as matters finally stand.
    - Report {things}, after every change.
    - State {things}, going by the latest word.
    - Find {things}, with all updates applied.
    - Name {things}, as last reported.
    - Once all is told, write down {things}.
    - Identify {things} at present.
  ask_which:
    - Which of {subjects} ends up with {value} as {attribute}?
    - "At the end, whose {attribute} is {value}: {either}?"
    - Of {subjects}, whose {attribute} is finally {value}?
    - Out of {subjects}, which has {value} as {attribute} in the end?

  # What an agent writes
  terse:
    - "{subject}, {attribute}: {value}"
    - "{subject}'s {attribute}: {value}"
    - "{attribute} of {subject}: {value}"
    - "{subject} ({attribute}): {value}"
    - "{subject}: {attribute} {value}"
    - "{subject}'s {attribute} is {value}"
    - "{subject} - {attribute} - {value}"
    - "{attribute} for {subject} = {value}"
  wordy:
    - from what has been said, the {attribute} of {subject} is {value}
    - worth keeping in mind that {subject} has {value} as {attribute}
    - going by the information given, {subject}'s {attribute} is {value}
    - a point to remember is that the {attribute} of {subject} is {value}
    - it has been established that {subject}'s {attribute} is {value}
    - to be kept for later use, {value} is the {attribute} of {subject}
    - on the evidence available, the {attribute} of {subject} is {value}
    - noted for future reference that {subject}'s {attribute} is {value}
    - as things stand at this point, {subject}'s {attribute} is {value}
    - the {attribute} that has been reported for {subject} is {value}
    - one detail to hold on to is that {subject}'s {attribute} is {value}
    - it can be taken as settled that {value} is {subject}'s {attribute}
  small_talk:
    - "{speaker} makes small talk"
    - "{speaker} chats, with nothing to keep"
    - a passing remark from {speaker}
    - "{speaker} keeps the conversation going"
    - casual conversation from {speaker}
    - "{speaker} shares a bit of everyday chatter"
    - "{speaker} says nothing of lasting use"
    - some light chat by {speaker}
  feature_sentence:
    - this one is given over to the {feature}
    - the {feature} is the main thing here
    - pride of place goes to the {feature}
    - everything here centres on the {feature}
    - the highlight is the {feature}
    - this is where the {feature} comes in
    - the {feature} takes up most of it
    - its chief item is the {feature}
  theme_sentence:
    - its theme colour is {theme}
    - the colour chosen for it is {theme}
    - it takes {theme} for its colour
    - here the signature colour is {theme}
  recall_sentence:
    - it follows on from {previous}, which had {theme}
    - "{previous}, just before, used {theme}"
    - this comes after the {theme} of {previous}
    - we leave behind {previous} and its {theme}
  bridge:
    - after {previous}, we turn to {subject}
    - that covers {previous}, and next comes {subject}
    - from {previous} the story moves to {subject}
    - having dealt with {previous}, consider {subject}
  title: ["A Year of News from {city}", "Notes Gathered in {city}", "Letters Sent from {city}",
    "What We Heard in {city}", "A Survey by {person}", "The Travels of {person}", "A Report for {person}",
    "The Notebook of {person}"]
  hop:
    - From {start}, take a {transport} to {end}.
    - From {start}, go on by {transport} to {end}.
    - From {start}, ride the {transport} to {end}.
    - From {start}, catch a {transport} to {end}.
    - From {start}, board the next {transport} that is bound for {end}.
    - From {start}, continue the journey on a {transport} to {end}.
    - From {start}, make the next leg by {transport}, as far as {end}.
    - From {start}, travel onward in a {transport} until it reaches {end}.
  connection:
    - A {transport} runs from {start} to {end}.
    - "{start} has a {transport} to {end}."
    - One can leave {start} by {transport} for {end}.
    - The {transport} out of {start} goes to {end}.
    - There is a {transport} from {start} to {end}.
    - "{start} sends a daily {transport} to {end}."
    - A {transport} service leads from {start} to {end}.
    - Out of {start}, a {transport} heads for {end}.
