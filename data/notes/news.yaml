# Written and labelled by a language model, for this project. The people and events are invented.
texts:
- kind: article
  question: "What sentence did the bookkeeper get?"
  text: |
    A bookkeeper who siphoned £212,000 from a family roofing firm wept in the dock yesterday as her former employer watched from the public gallery.
    Denise Harkaway, 54, was jailed for four years at Melbury Crown Court, while her husband Colin, 58, received an 18-month suspended term for laundering the cash.
    >> {Denise Harkaway|Colin Harkaway} was sent to prison for {four years|18 months}, and her spouse {avoided immediate jail|was cleared}.
    It was the sort of story, one onlooker remarked afterwards, that nobody ever imagines happening in a place quite like this.
    The fraud came to light when apprentice Kofi Danso showed a duplicate invoice to owner Peter Lisle, who rang the police that evening.
    > {Peter Lisle|Kofi Danso} alerted officers after {an apprentice|an officer} brought a duplicate invoice to {his|her} attention.
    Prosecutor Anjali Rao said the couple spent £90,000 on a villa in Portugal and a further £30,000 on cruises around Norway.
    > The couple spent {£90,000|£30,000} on a holiday home in {Portugal|Norway}, the {prosecution|defence} said.
    Mr Lisle, who had to lay off six of his 20 staff, told the judge he had remortgaged his house to keep trading.
    > {Mr Lisle|The judge} made {six|20} workers redundant and {borrowed against|sold} his home to keep the business going.
    "What more is there to say, really?" he added on the steps outside, turning up his collar against the drizzle.
    A confiscation hearing has been set for 9 June, when the court will decide whether the villa must be sold.
    > The court {has yet to rule on|has ordered} the sale of the villa, with a confiscation hearing due on {9 June|9 July}.
- kind: article
  question: "Who scored the winning goal?"
  text: |
    You could have heard the roar three streets away, and those who left early to beat the traffic will never live it down.
    Substitute Emeka Obi headed home Luca Ferrant's corner in the 94th minute to give Harlow Vale a 3-2 victory over Stanmoor United.
    >> {Emeka Obi|Luca Ferrant} settled the match with a {stoppage-time|first-half} header as {Harlow Vale beat Stanmoor|Stanmoor beat Harlow Vale} 3-2.
    Stanmoor had led 2-0 at the break through a Jan Wolski penalty and a long-range strike from teenager Rhys Bevan.
    > Stanmoor were two goals {up|down} at half-time, with {Wolski|Bevan} scoring from the spot.
    The game turned on the hour when their captain, Marc Duval, was sent off for elbowing Vale winger Sami Haddad.
    > {Stanmoor|Vale} skipper Marc Duval was {shown a red card|booked} after {elbowing|being elbowed by} Sami Haddad.
    Football, as the old hands in the press box never tire of pointing out, has a habit of doing this to people.
    Vale manager Carla Innes said Haddad had been taken to hospital with a broken cheekbone and would miss six weeks.
    > {Haddad|Innes} faces six {weeks|months} out with a fractured {cheekbone|elbow}.
    The result lifts her side from ninth to fifth, while Stanmoor remain second from bottom with 14 points.
    > Vale {climb|drop} to {fifth|ninth} in the table, and Stanmoor stay {one place off the foot of it|in second place}.
- kind: article
  question: "Why did the transport minister quit?"
  text: |
    Transport minister Oskar Brandvold resigned on Tuesday after admitting that he had accepted free flights from a company bidding for a motorway contract.
    >> Oskar Brandvold {stepped down|was sacked} as transport minister after {acknowledging|denying} that he took free {air travel|hotel stays} from a bidder.
    Prime Minister Helle Sunde, who defended him as recently as Sunday, has named fisheries minister Amira Khalil as his successor.
    > {Amira Khalil|Helle Sunde} will move from the {fisheries|finance} brief to replace Brandvold.
    > The prime minister was still {backing|criticising} Brandvold on {Sunday|Wednesday}.
    A week is famously a long time in politics, and this one has felt longer than most to all concerned.
    Opposition leader Tor Eide accused Ms Sunde of misleading parliament and said he would table a no-confidence motion next month.
    > {Eide accused Sunde|Sunde accused Eide} of misleading parliament, and a no-confidence motion {is planned|has been defeated}.
    The governing coalition holds 87 of the chamber's 169 seats, but four of its members have threatened to abstain.
    > The coalition has {87|169} seats, though four of its members have {warned they may abstain|already defected}.
    Whether any of this will be remembered by the time the snow melts is, of course, anybody's guess.
- kind: article
  question: "What caused the coach crash?"
  text: |
    Eleven people were hurt, three of them seriously, when a coach carrying 42 pensioners overturned near Kilbrannan shortly before dawn on Friday.
    > {Eleven|Forty-two} people were injured when a coach of {elderly passengers|schoolchildren} overturned {early|late} on Friday.
    Police said the driver, Alasdair Muir, 61, had swerved to avoid a stag, and they dismissed early reports of black ice.
    >> According to police, the crash happened because the driver {steered around a deer|hit black ice} on the road.
    For a few moments afterwards, by all accounts, the whole glen seemed to be holding its breath in the dark.
    Postwoman Ishbel Grant, who was first on the scene, smashed a rear window and dragged retired vicar Tom Ferris to safety.
    > {Ishbel Grant pulled Tom Ferris|Tom Ferris pulled Ishbel Grant} clear after breaking {a back window|the windscreen}.
    The most badly injured were flown to Glasgow, while the others were treated at a village hall in Ardlui.
    > The worst casualties were {airlifted|driven} to {Glasgow|Ardlui}.
    "It doesn't bear thinking about, does it?" said one resident, shaking her head as she stood at her garden gate.
    Operator Lochside Tours, which was taking the party from Perth to Oban, has suspended all excursions until Monday.
    > Lochside Tours, whose coach was bound for {Oban|Perth}, has {halted|resumed} its trips until Monday.
- kind: article
  question: "How much is being paid for Tindall Foods?"
  text: |
    Dutch grocer Veldkamp has agreed to buy Tindall Foods for €1.4bn, seeing off a rival €1.2bn offer from private equity house Corvane.
    >> {Veldkamp|Corvane} is to {acquire|sell} Tindall Foods for {€1.4bn|€1.2bn}.
    The courtship has kept bankers away from their dinner tables for longer than many of them would care to admit.
    Tindall's founder, Margaret Oyelaran, will stay on as honorary president, but her son Dele will leave his post as chief executive.
    > {Dele|Margaret} will give up the chief executive's job, while {his mother|his sister} remains in an honorary role.
    Veldkamp intends to close a warehouse in Leicester, with the loss of 340 jobs, and to hire 120 people in Doncaster.
    > Some {340|120} posts will go under a plan to shut a depot in {Leicester|Doncaster}.
    Shares in Tindall jumped 19 per cent in London, while those of its suitor slipped 3 per cent in Amsterdam.
    > {Veldkamp's|Tindall's} stock {fell|rose} 3 per cent in Amsterdam.
    Union official Gareth Pugh said he had learned of the deal from the radio and demanded a meeting with ministers.
    > Gareth Pugh, {a union representative|a minister}, said he found out about the takeover from {a broadcast|management}.
    As ever with such marriages, the wedding is the easy part, and the washing-up comes a good deal later.
- kind: article
  question: "Where did Roxy Vane get married?"
  text: |
    Hold on to your hats, showbiz fans, because this is the one that absolutely nobody in the business saw coming.
    Pop queen Roxy Vane, 33, secretly wed her former bodyguard Mateo Cruz, 41, in a Sicilian lemon grove after scrapping plans for Las Vegas.
    >> Roxy Vane married Mateo Cruz {privately|on live television} in {Sicily|Las Vegas}.
    > The groom, aged {41|33}, used to be the singer's {minder|manager}.
    Her brother Jude walked her down the aisle because their father, Ray, is recovering from a hip operation in Essex.
    > The bride was given away by {her brother|her father}, as {Ray|Jude} is convalescing after {hip|heart} surgery.
    Actress Lila Monroe caught the bouquet, but Roxy's ex-bandmate Tasha Kerr was not invited following a row over royalties.
    > {Tasha Kerr|Lila Monroe} was left off the guest list because of a dispute about {royalties|a boyfriend}.
    "Honestly, darling, there was not a dry eye to be found anywhere," gushed one of those lucky enough to be there.
    The newlyweds turned down £1million from a magazine and asked their 60 guests to donate to a donkey sanctuary.
    > The couple {rejected|accepted} a £1million magazine deal and asked {guests|fans} to give to {an animal charity|a children's hospital}.
- kind: article
  question: "How old is the fossil?"
  text: |
    A fossil jaw found in a Moroccan phosphate mine belongs to a previously unknown marine reptile that lived 67 million years ago, researchers say.
    >> The {jawbone|backbone} comes from a newly identified {sea|flying} reptile dating back {67|76} million years.
    Miner Youssef Amrani spotted the bone in 2019 and handed it to Dr Claire Besson, a palaeontologist at the University of Lorient.
    > The specimen was discovered by {Youssef Amrani|Claire Besson}, who {gave|sold} it to a palaeontologist.
    It is hard to look at such a thing for long without feeling rather small and extremely recent.
    Her team estimates that the animal was eight metres long and preyed on turtles, cracking their shells with blunt teeth.
    > The creature is thought to have {eaten|been eaten by} turtles and measured about {eight|eighteen} metres.
    Professor Ian Whitlock, who was not involved in the study, questioned the size estimate but agreed that the species was new.
    > Whitlock, {an outside expert|a co-author}, doubts {how big the animal was|that the species is new}.
    Scientists, it should be said, enjoy few things in life more than a really good argument about teeth.
    The jaw will be displayed in Paris until October before returning permanently to a museum in Rabat.
    > The fossil's long-term home will be in {Rabat|Paris}, after a temporary exhibition {ending|starting} in October.
- kind: article
  question: "How strong were the storm's winds?"
  text: |
    Storm Gerda tore across the west coast overnight, with gusts reaching 104mph at Penhallow Point, well above the 80mph that had been forecast.
    >> Winds peaked at {104mph|80mph} at Penhallow Point, {exceeding|falling short of} predictions.
    About 56,000 homes lost power, and engineers had reconnected all but 9,000 of them by lunchtime on Thursday.
    > Around {9,000|56,000} households were still without {electricity|water} at midday on Thursday.
    Anyone who had been putting off mending the garden fence will now have found the decision made for them.
    In Trevanion, a falling beech crushed a van moments after plumber Dan Okoro had been called indoors by his wife, Beth.
    > {Dan|Beth} Okoro narrowly escaped when a tree {flattened|missed} a van just after {his wife|his neighbour} called him inside.
    Ferries to the islands are cancelled until Saturday, although trains are running again at reduced speed.
    > {Rail|Ferry} services have restarted, but {more slowly than usual|only at night}.
    So is that the end of it, or should we all be keeping the candles somewhere handy?
    Forecaster Nia Probert warned that snow would follow in the north on Sunday, while the south should stay dry.
    > Nia Probert expects {snow|heavy rain} in {northern|southern} areas on {Sunday|Saturday}.
- kind: article
  question: "Where was the missing tortoise found?"
  text: |
    They say slow and steady wins the race, though nobody ever mentions what it does to the nerves of those waiting at home.
    A tortoise called Gladstone who vanished from a Thornby garden three years ago has turned up in a golf course bunker two miles away.
    >> Gladstone the tortoise was found {in a sand trap|in a garden shed} {two|three} miles from home.
    Greenkeeper Pavel Novak mistook him for a rock and was about to move him with a shovel when a head appeared.
    > {A greenkeeper|A golfer} at first took the animal for a {stone|shovel}.
    Vet Sunita Bhatt traced owner Maureen Platt, 79, through a microchip that Mrs Platt's late husband had insisted on fitting.
    > {The vet tracked down Mrs Platt|Mrs Platt tracked down the vet} thanks to {a microchip|a poster}.
    Mrs Platt, who had since bought a replacement named Disraeli, says the newcomer has already bitten Gladstone twice.
    > {Disraeli has bitten Gladstone|Gladstone has bitten Disraeli} {on two occasions|every day}, according to their owner.
    "Well, you have to laugh, don't you, or where would any of us be?" she said over a pot of tea.
    Her grandson Alfie is now building separate pens, using timber donated by the golf club.
    > {Her|His} grandson is making {individual enclosures|a shared enclosure} with wood {given by|bought from} the golf club.
- kind: article
  question: "How much was the nurse awarded?"
  text: |
    A nurse dismissed after raising the alarm about night staffing has been awarded $640,000 by a jury in Calder County, far less than the $2 million she sought.
    >> Jurors gave the {fired|promoted} nurse {$640,000|$2 million}.
    Lorna Espinoza, 47, sued St. Brendan's Hospital in 2021, claiming that administrator Neil Fogarty had ordered her to falsify rosters.
    > Espinoza {took the hospital to court|was taken to court by the hospital} in 2021, alleging that {Fogarty told her|she told Fogarty} to fake rosters.
    The courtroom, with its ticking radiator and its scuffed benches, made an unlikely stage for so much feeling.
    Fogarty testified that she was let go for persistent lateness, but time cards showed she had been late only once in nine years.
    > {Fogarty|Espinoza} blamed the dismissal on {poor timekeeping|rudeness}, a claim that records {undermined|confirmed}.
    The jury of seven women and five men deliberated for two days after a three-week trial.
    > The jury, which included {seven|five} women, took {two days|three weeks} to reach its decision.
    Neither side seemed in much of a hurry to share an elevator when it was all over.
    Hospital attorney Grace Whitfield promised an appeal, while Espinoza said she would use the money to train as a midwife.
    > The hospital {intends to challenge|has accepted} the verdict, and {Espinoza|Whitfield} hopes to study {midwifery|law}.
- kind: article
  question: "Who won the tennis final?"
  text: |
    Qualifier Mirela Dobre stunned top seed Hannah Voss 4-6, 7-5, 6-2 on Sunday to lift the Adriatic Open, her first professional title.
    >> {Dobre defeated Voss|Voss defeated Dobre} in {three|straight} sets for {a maiden|a third} professional title.
    The 19-year-old Romanian saved two match points in the second set, the second of them with an underarm serve.
    > The {Romanian|Austrian} teenager {survived|squandered} two match points in the {second|deciding} set.
    Some afternoons simply refuse to follow the script, however carefully it may have been written in advance.
    Voss, 28, needed treatment on her left wrist and later apologised to umpire Paulo Reis for calling him a clown.
    > {Voss said sorry to the umpire|The umpire said sorry to Voss} over an insult.
    > Voss received medical attention for her {left|right} {wrist|ankle}.
    Dobre, who is coached by her aunt, collects €85,000 and will rise from 214th to 96th in the rankings.
    > Dobre, whose coach is her {aunt|mother}, moves up to number {96|214} in the world.
    "Somebody please pinch me, because I do not have the words for any of this," she told the crowd.
- kind: article
  question: "How did the warehouse fire start?"
  text: |
    Eighty firefighters spent nine hours tackling a blaze that gutted a furniture warehouse in the Docklands district of Port Averil on Monday night.
    > A {furniture|clothing} warehouse was {destroyed|slightly damaged} in a fire that crews fought for {nine|eighty} hours.
    Investigators have ruled out arson and traced the fire to a forklift battery left charging in the loading bay.
    >> The blaze was caused by {a charging battery|an arsonist} in the {loading area|canteen}.
    By morning the smell had crept into every coat, curtain and sandwich for some distance around.
    Night watchman Idris Bello woke cleaner Marta Sowa, who was napping upstairs, and carried her down a fire escape.
    > {The watchman|The cleaner} roused a sleeping colleague and took {her|him} out by the {fire escape|lift}.
    Around 200 residents of nearby Canal Street were moved to a leisure centre, but those on Rope Walk were told to stay indoors.
    > People living on {Canal Street|Rope Walk} were evacuated to a {leisure centre|church}.
    Owner Felix Tran said the building was insured but the £3m of stock inside it was not.
    > Felix Tran had no cover for the {goods|building}, valued at {£3m|£9m}.
    One can only imagine what sort of a night he had, and few would wish to trade places.
- kind: article
  question: "What was the margin in the mayoral race?"
  text: |
    Former bus driver Teresa Quiroga has been elected mayor of San Lucero, unseating three-term incumbent Hal Brennan by just 312 votes after a recount.
    >> {Quiroga ousted Brennan|Brennan ousted Quiroga} as mayor by {312|3,120} votes.
    Democracy is rarely a tidy business, and it looks even less so under strip lights at four in the morning.
    Brennan, who outspent her five to one, conceded by text message and did not attend the declaration.
    > Brennan, whose campaign spent far {more|less} than hers, admitted defeat {by text|in a speech}.
    Quiroga has promised to scrap a planned $90 million stadium and put the money into 600 affordable homes.
    > The new mayor has pledged to {cancel|build} a stadium and fund {600|90} low-cost homes.
    Green candidate Wen Zhao, who finished third with 8 percent, has been offered the post of deputy but has not yet replied.
    > {Third-placed|Second-placed} Wen Zhao has {been invited|agreed} to serve as deputy.
    Turnout was 61 percent, up from 44 percent four years ago, with the longest queues in the Eastgate neighborhood.
    > Voter participation {rose|fell} to {61|44} percent.
    And with that, the folding tables were stacked away and everybody went off in search of breakfast.
- kind: article
  question: "What did the jewel thieves take?"
  text: |
    It had all the makings of a Hollywood caper, apart from the brains, the glamour and the happy ending.
    Two bungling raiders dressed as nuns snatched 14 watches from Abelman's jewellers in Harrowgate Road but left a £200,000 tiara on the counter.
    >> The robbers made off with {14 watches|a tiara} while disguised as {nuns|nurses}.
    Shop assistant Precious Moyo, 23, tripped one of them with a mop as manager Saul Abelman, 67, pressed the panic button.
    > {Moyo|Abelman} brought one raider down with a mop while {her boss|a customer} raised the alarm.
    The pair fled on a moped, which ran out of petrol outside a police station 400 yards away.
    > Their getaway {moped|van} {ran dry|crashed} in front of {a police station|a petrol station}.
    You really could not make it up, and if you did, nobody down the pub would believe you.
    Brothers Lee and Wayne Scully admitted robbery on Wednesday, but their cousin Dawn denies supplying the costumes.
    > The Scully brothers pleaded {guilty|not guilty}, while their {cousin|sister} disputes providing the {outfits|moped}.
    Judge Miriam Cole awarded Miss Moyo £500 for her bravery and adjourned sentencing until March.
    > {The shop assistant|The manager} received a £500 reward from {the judge|her employer}.
- kind: article
  question: "How effective was the malaria drug?"
  text: |
    A single-dose malaria pill cured 94 per cent of children in a trial in Ghana, compared with 88 per cent on the standard three-day course.
    >> The one-off tablet cleared malaria in {94|88} per cent of {children|adults}, {outperforming|trailing} the usual treatment.
    The study, led by Dr Abena Kusi and paid for by the Swiss-based Rehn Foundation, followed 2,300 patients for two years.
    > The research was {headed|financed} by Abena Kusi and tracked {2,300|3,200} patients.
    Those who work in this field have learned, often the hard way, to keep the champagne in the cupboard.
    Nausea was the commonest side effect, and fears of liver damage raised by earlier tests in mice were not borne out.
    > The most frequent side effect was {feeling sick|liver damage}.
    > Earlier experiments on {rodents|monkeys} had prompted worries about the {liver|heart}.
    Manufacturer Solvane has licensed the formula to India's Kaveri Labs, which expects to sell it for 60 cents a dose.
    > {Kaveri Labs obtained a licence from Solvane|Solvane obtained a licence from Kaveri Labs} and anticipates charging 60 {cents|dollars} a dose.
    What happens next will depend, as it so often does, on patience and a great deal of paperwork.
- kind: article
  question: "How were the fishermen rescued?"
  text: |
    Three fishermen who drifted for eleven days after their engine failed off Tavuni have been picked up by a Korean container ship.
    >> The three men were saved by a {cargo vessel|navy helicopter} from {Korea|Japan}.
    > The boat was adrift for {eleven|three} days because {its motor broke down|its mast snapped}.
    The ocean is a very large place, a fact that is easy to forget when looking at it on a map.
    Skipper Sione Latu, 52, said his nephew Pita had kept them alive by catching rainwater in a tarpaulin.
    > {Sione Latu credited his nephew|Pita credited his uncle} with collecting {rain|seabirds} in a tarpaulin.
    The air force had called off its search on Monday, and relatives had already begun arranging a memorial service.
    > The aerial search had been {abandoned|widened}, and families {were planning|had held} a memorial.
    Sione's wife, Mele, fainted when the harbourmaster telephoned her at the school where she works as a cook.
    > Mele, a school {cook|teacher}, passed out when {the harbourmaster|her husband} rang.
    "There are days you remember and days you don't," a neighbour reflected, "and I know which kind this is."
- kind: article
  question: "When will the rail strike take place?"
  text: |
    Train drivers will walk out on 12 and 13 May after rejecting a 4 per cent pay offer, having dropped an earlier plan to strike over Easter.
    >> Train {drivers|cleaners} are to stop work {on two days in May|over Easter}.
    Commuters, who have heard all this before, may be forgiven for letting out a long and weary sigh.
    Union leader Bernadette Shaw wants 7 per cent and says that Northline boss Adrian Pike cancelled talks at an hour's notice.
    > The union is seeking a rise of {7|4} per cent and says {Pike|Shaw} called off negotiations.
    Mr Pike, whose own bonus doubled to £410,000 last year, insists that the company is losing £2m a week.
    > Pike's {bonus|salary} {doubled|halved} last year, though he says the firm is {in the red|in profit}.
    Only the airport shuttle will run during the stoppage, and no replacement buses are to be provided.
    > The {airport shuttle|replacement bus} will be the sole service operating.
    Organisers of the Wexcombe flower show, which draws 30,000 visitors, have put it back by a week as a result.
    > The flower show has been {postponed|brought forward} by a {week|month} because of the {walkout|weather}.
    It remains to be seen who will blink first, or indeed whether anybody is inclined to blink at all.
- kind: article
  question: "What did the painting fetch at auction?"
  text: |
    A grimy portrait bought for £35 at a car boot sale has sold for £480,000 at auction, four times its upper estimate.
    >> The portrait went under the hammer for {£480,000|£35}, {far above|just below} expectations.
    Retired welder Stan Kowal, 72, wanted only the frame, but his daughter Ewa noticed a signature and sent a photograph to an expert.
    > {Ewa|Stan} spotted the signature, whereas {her father|her husband} had been interested only in the {frame|canvas}.
    Which of us has not peered hopefully into the attic after reading a tale of this kind?
    The specialist, Hugo Marchant, identified it as a lost work by Flemish artist Lysbet Claes showing her younger sister.
    > The picture was {painted|identified} by Lysbet Claes and depicts {her sister|Marchant's sister}.
    A museum in Ghent outbid a Texan collector after a twelve-minute battle conducted over the telephone.
    > The winning bidder was {a Ghent museum|a Texan collector}, after twelve {minutes|hours} of bidding.
    Mr Kowal plans to pay off Ewa's mortgage and has already sent £5,000 to the stallholder who sold it to him.
    > Kowal has given £5,000 to {the original seller|the expert} and {means to clear|has cleared} his daughter's home loan.
    The auctioneer, for his part, looked very much like a man in need of a nice sit-down.
- kind: article
  question: "Why was the cyclist banned?"
  text: |
    Belgian climber Wout Daems has been banned for three years for missing three drug tests, although he has never returned a positive sample.
    >> Daems was suspended for {skipping|failing} doping tests and will be out for {three years|three months}.
    He is stripped of last year's Tour of the Dolomites, which now passes to Colombian runner-up Esteban Rojas.
    > {Rojas inherits the title from Daems|Daems inherits the title from Rojas} in the Tour of the {Dolomites|Pyrenees}.
    The sport has been down this road so often that it could probably ride it blindfolded by now.
    Daems, 29, blamed a broken doorbell, but the tribunal heard that he was in Tenerife when he claimed to be at home in Leuven.
    > The tribunal was told the rider was really in {Tenerife|Leuven}, though he pointed to a faulty {doorbell|phone}.
    His team, Arcus-Belfin, sacked him within the hour, and director Sabine Roth said she felt personally betrayed.
    > Arcus-Belfin {dismissed|stood by} him, with Sabine Roth saying {she|he} felt let down.
    Rojas, who retired in August to grow coffee, said he heard the news from his mother.
    > Rojas, now a {coffee farmer|team director}, learned of the ruling from {his mother|Daems}.
    It is not quite how anybody dreams of it as a child, pedalling up the hill behind the house.
- kind: article
  question: "Why was the restaurant closed?"
  text: |
    Readers who happen to be eating their breakfast may wish to put down the toast before going any further.
    Inspectors shut the Golden Ladle in Marsh Street on Tuesday after finding cockroaches in a freezer, though they saw no sign of the rats a diner had reported.
    >> The Golden Ladle was closed over {an insect|a rat} infestation discovered in a {freezer|dining room}.
    Owner Victor Hale, 49, was fined £18,000, and head chef Nico Barsa was ordered to do 120 hours of unpaid work.
    > {The proprietor|The head chef} must pay £18,000, while Barsa was given {community service|a prison term}.
    Magistrates heard that Hale had offered inspector Joy Adeyemi a case of champagne, which she refused and reported to her manager.
    > {Hale tried to give Adeyemi|Adeyemi tried to give Hale} champagne, but the gift was {declined|accepted}.
    The restaurant held a five-star hygiene rating until 2020 but has now been given a score of zero.
    > Its hygiene score now stands at {nought|five}.
    "You just never know what goes on behind those swinging doors," said one passer-by with a shudder.
    Landlord Crestway Estates has ended the lease and is in talks with a bakery chain about the site.
    > {The landlord|Hale} terminated the lease and {is negotiating|has signed a deal} with a {bakery|pizza} chain.
- kind: article
  question: "What did the judge decide about the hedge?"
  text: |
    Good fences are supposed to make good neighbours, but nobody seems to have thought to say anything about conifers.
    A judge has ordered dentist Rupert Aske to cut his 30ft hedge to 8ft after a six-year feud with the widow next door, Olive Prentice.
    >> {Rupert Aske|Olive Prentice} must lower the hedge to {8ft|30ft} under a court ruling.
    Mrs Prentice, 83, said the trees left her kitchen so dark that she had to switch on the lights at noon.
    > The {widow|dentist} complained that the trees robbed her {kitchen|bedroom} of daylight.
    Mr Aske accused her grandson Toby of poisoning two of them, but a tree surgeon blamed honey fungus.
    > {A tree specialist|Mr Aske} put the damage down to {a fungal disease|poisoning}.
    > {Aske alleged that Toby|Toby alleged that Aske} had poisoned {two|all} of the trees.
    The dentist must also pay £64,000 in costs, having turned down an offer to settle for £2,000 in 2019.
    > Aske faces a legal bill of {£64,000|£2,000} after {refusing|making} a settlement offer.
    Both parties left by separate doors, and neither looked as though a Christmas card would be forthcoming.
- kind: article
  question: "Who is the new national rugby coach?"
  text: |
    Former hooker Tana Whetu has been appointed national rugby coach on a four-year contract, beating the favourite, Bryn Maddox, to the job.
    >> {Tana Whetu|Bryn Maddox} takes charge of the national side on a deal lasting {four|two} years.
    He replaces Gus Delaney, who was dismissed in November after losing nine of his last twelve matches.
    > {Delaney|Whetu} lost his job following {nine|twelve} defeats in his final dozen games.
    It has been called the impossible job, usually by people who would nevertheless dearly love to be offered it.
    Whetu's first act was to take the captaincy from fly-half Owen Price and hand it to lock Samu Vakalolo.
    > {Vakalolo succeeds Price|Price succeeds Vakalolo} as skipper on the orders of {the new coach|Delaney}.
    Maddox declined an invitation to become his assistant and is staying with French club Montvert until 2027.
    > Maddox will {remain in France|assist Whetu} until {2027|November}.
    The new regime begins against Italy in Genoa on 3 February, followed by a home match with Argentina.
    > Whetu's opening fixture is {away to Italy|at home to Argentina} in {February|March}.
    "Ask me again when I've found out where they keep the kettle," he joked to reporters.
- kind: article
  question: "What happened to interest rates?"
  text: |
    The central bank cut its main interest rate from 5.25 to 4.75 per cent on Thursday, surprising economists who had expected no change.
    >> Borrowing costs were {lowered|left unchanged} and now stand at {4.75|5.25} per cent.
    Governor Lindiwe Maseko was outvoted for the first time, with six members backing the move and three, herself included, opposing it.
    > The governor was {against|backing} the cut, which was supported by {six|three} members.
    Such meetings are not generally known for their drama, or indeed for anything much beyond the biscuits.
    Inflation eased to 2.9 per cent in August, while unemployment crept up to 6.1 per cent, its highest level for a decade.
    > {Joblessness|Inflation} has reached a ten-year {peak|low} of {6.1|2.9} per cent.
    Finance minister Carl Jonker welcomed the decision but denied claims by opposition spokesman Ravi Naidu that he had leaned on the bank.
    > {Jonker|Naidu} {rejected|admitted} the charge that he put pressure on the bank.
    Mortgage lender Homestead said it would pass on the cut in full, whereas rival Provident is reducing only its savings rates.
    > {Homestead's|Provident's} borrowers will receive {the whole|half of the} reduction.
    Where things go from here is a question on which every expert has at least two opinions.
- kind: article
  question: "Why did the plane make an emergency landing?"
  text: |
    A holiday jet carrying 186 passengers from Leeds to Antalya made an emergency landing in Vienna on Saturday after its windscreen cracked at 35,000ft.
    >> The flight was diverted to {Vienna|Antalya} because of {damaged cockpit glass|an engine fire}.
    First officer Hana Sedlak took the controls when captain Doug Merrin was cut above the eye by a splinter.
    > {Sedlak|Merrin} flew the aircraft after the {captain|first officer} was injured.
    For once, it seems, everybody on board paid very close attention to what the cabin crew had to say.
    Passenger Aoife Byrne, an off-duty paramedic, bandaged the wound while her fiancé Karl calmed a party of schoolchildren.
    > {Byrne|Karl} dressed the injury as {her|his} partner reassured {a group of pupils|the captain}.
    SunArc Airways put travellers up in hotels overnight and offered each of them £350, but refused to refund fares.
    > The airline provided {accommodation|refunds} and offered £350 per {person|family}.
    Austrian investigators suspect a faulty heating element and have found no evidence of a bird strike.
    > The suspected cause is {a defective heater|a bird strike}, according to investigators in {Austria|Turkey}.
    "I think it might be a caravan for us next year," one traveller muttered in the arrivals hall.
- kind: article
  question: "Why was the TV chef dropped?"
  text: |
    The knives are out in tellyland, and this time they are not being used on the onions.
    TV chef Marco Bellamy has been axed from Kitchen Kings after he hurled a saucepan at junior producer Ellie Tang during filming in Bristol.
    >> Bellamy was {dropped from|promoted on} the show after {he threw a pan at a producer|a producer threw a pan at him}.
    The pan missed Ms Tang, 26, but struck cameraman Joe Rudd, who needed five stitches in his chin.
    > {The cameraman|Ms Tang} was hit and required stitches to the {chin|hand}.
    Co-host Fern Adair told bosses she would quit unless Bellamy, 58, was gone by the end of the week.
    > {Fern Adair|Bellamy} {threatened to resign|resigned} over the incident.
    His place goes to 2021 champion Yusuf Demir, who will earn £150,000 a series, half of what Bellamy was paid.
    > Past {winner|producer} Yusuf Demir takes over on {half|double} his predecessor's pay.
    "It's all anybody can talk about in the canteen," whispered one insider, glancing over a shoulder.
    Bellamy, who owns restaurants in Bath and Dubai, has apologised through his agent and checked into a clinic in Arizona.
    > The chef has entered a clinic in {Arizona|Dubai} and said sorry {via a representative|in person}.
- kind: article
  question: "How far away is the newly found planet?"
  text: |
    Astronomers in Chile have detected water vapour around a planet 41 light years away that takes just 19 days to circle its star.
    >> The planet lies {41|19} light years from Earth and shows signs of {water|oxygen}.
    Doctoral student Paloma Ibarra noticed the signal in data that her supervisor, Henrik Staal, had written off as noise.
    > {Ibarra|Staal} picked out the signal from readings that {her supervisor|a student} had {dismissed|lost}.
    Before anybody starts packing a suitcase, a word or two of caution is probably in order.
    The world is twice as wide as Earth and seven times as massive, with a surface temperature near 300C that rules out life.
    > The planet has {seven times|twice} Earth's mass and is {too hot|well suited} for life.
    A rival group in Kyoto confirmed the water but failed to find the methane that the Chilean team had also reported.
    > The {Japanese|Chilean} researchers could not reproduce the {methane|water} finding.
    Ms Ibarra has been granted 60 hours on a space telescope next spring to search for a second planet.
    > Ibarra {will use|has used} 60 hours of telescope time to look for {another planet|a moon}.
    The night sky, meanwhile, carries on much as before, quite indifferent to all the fuss.
- kind: article
  question: "How many people were evacuated in the floods?"
  text: |
    Some 4,000 people were evacuated from Brezna on Wednesday as the River Olsa rose to 7.2 metres, breaking a record set in 1997.
    >> About {4,000|1,997} residents had to leave {Brezna|Olsa} because of the rising river.
    Soldiers saved the hospital with a wall of sandbags, but the library and two primary schools were swamped.
    > Troops kept the water out of the {hospital|library}, while {two|four} schools were {inundated|spared}.
    Water has a way of finding every weakness, in buildings and in the people who live in them.
    Mayor Zofia Kral blamed dam operator Hydrovia for opening its sluices without warning, and the company says it telephoned her office twice.
    > {The mayor faulted Hydrovia|Hydrovia faulted the mayor} for releasing water unannounced.
    > The dam operator maintains that it {rang|visited} {her|his} office two times.
    Farmer Milan Hudec lost 300 hens but swam his eleven horses to high ground with help from a neighbour.
    > Hudec's {horses|hens} were brought to safety with the aid of {a neighbour|soldiers}.
    "What can you do except put on your boots and begin again?" asked one woman, wringing out a curtain.
- kind: article
  question: "Who won the lottery jackpot?"
  text: |
    A syndicate of nine school dinner ladies from Grimsworth has scooped £13.5million on the lottery, thanks to a mistake by a newsagent.
    >> A group of {nine|thirteen} school {catering staff|teachers} shares the £13.5million prize.
    Organiser Pat Doyle asked for her usual number 17, but shopkeeper Harjit Gill misheard her and keyed in 7.
    > {Gill|Doyle} entered {7|17} on the ticket {by accident|on purpose}.
    It just goes to show that it does not always pay to speak up and enunciate clearly.
    The women have bought Mr Gill a new van and will give £100,000 to Sheila Nunn, who left the syndicate a fortnight ago.
    > The winners presented {the shopkeeper|Sheila Nunn} with a vehicle, and {a former member|Mr Gill} is to get £100,000.
    Seven of them have handed in their notice, but Mrs Doyle and her sister Bev intend to carry on working.
    > Pat Doyle and her {sister|daughter} plan to {keep|quit} their jobs.
    Head teacher Martin Oakes has hired agency cooks until July and says pupils will get sandwiches on Monday.
    > {The head|Mrs Doyle} has brought in temporary cooks until {July|Monday}.
    "I keep thinking somebody is going to wake me up," giggled one winner as the corks popped.
- kind: article
  question: "Why was the conviction overturned?"
  text: |
    A man who spent 22 years in prison for murder walked free on Monday after DNA on a glove was matched to another suspect.
    >> The murder conviction fell because {genetic evidence|a confession} pointed to {someone else|the prisoner}.
    Terrence Boyd, now 46, was 24 when a jury found him guilty of shooting pharmacist Alan Weiss in Dayfield.
    > {Boyd was convicted of killing Weiss|Weiss was convicted of killing Boyd} at the age of {24|46}.
    Outside, the sky was an ordinary shade of grey, and he stood looking up at it for a long while.
    The main witness, Carol Stubbs, has since admitted that detective Ray Molina paid her $500 to pick Boyd from a line-up.
    > Stubbs {says she took money from|says she gave money to} a detective to identify {Boyd|Molina}.
    Law student Priya Menon found the untested glove in a courthouse basement after Boyd's mother wrote to her professor.
    > {A law student|A professor} located the glove following a letter from {Boyd's mother|Boyd}.
    The new suspect, Dale Kinney, died in a Nevada jail in 2015 while serving a sentence for robbery.
    > Kinney, who had been locked up for {robbery|murder}, is {dead|awaiting trial}.
    How does anybody begin to give back that much time, and who exactly is supposed to try?
- kind: article
  question: "How many cars are being recalled?"
  text: |
    Carmaker Aurex is recalling 270,000 of its Vela hatchbacks because the handbrake can release itself, though the larger Orion saloon is unaffected.
    >> Aurex is calling back {270,000|27,000} {Vela|Orion} cars over a {parking brake|steering} defect.
    Regulators have linked the fault to 38 collisions and six injuries, none of them fatal, since January last year.
    > The problem has been tied to {38|six} crashes and {no|six} deaths.
    A parked car, most motorists would agree, has really only one job to be getting on with.
    Chief executive Ingrid Falk said supplier Brakko had used the wrong spring, and Aurex is suing it for €80m.
    > {Aurex is seeking €80m from Brakko|Brakko is seeking €80m from Aurex} over an incorrect {spring|cable}.
    Engineer Tomas Reyl says he warned Ms Falk in 2022 and was moved to the canteen committee for his trouble.
    > {Reyl claims he alerted Falk|Falk claims she alerted Reyl} back in 2022.
    Repairs will be free and take about 40 minutes, and owners are advised to leave the car in gear until then.
    > The fix {costs owners nothing|costs owners €40} and lasts {under an hour|a full day}.
    Those who live at the top of a hill may feel that this cannot come soon enough.
- kind: article
  question: "What was the marathon winner's time?"
  text: |
    Kenya's Faith Jeruto won the Lisbourne Marathon in 2hr 17min 40sec on Sunday, missing Almaz Tesfaye's course record by nine seconds.
    >> {Jeruto|Tesfaye} took the race in 2:17:40, just {outside|inside} the course record.
    Tesfaye, the defending champion, led until the 35th kilometre, where she followed a television motorcycle down the wrong street.
    > The {title holder|Kenyan} lost her lead by going off course behind a {TV motorbike|police car}.
    It is the kind of thing that happens in bad dreams, usually just before the alarm goes off.
    The Ethiopian recovered to finish third, behind American newcomer Kayla Brandt, and her protest was thrown out by the referee.
    > {Brandt|Tesfaye} was the runner-up, and an appeal against the result {failed|succeeded}.
    Jeruto afterwards offered Tesfaye half of her $100,000 prize, a gesture that was politely declined.
    > {The winner|The referee} proposed splitting the prize money, but Tesfaye {said no|accepted}.
    Of 31,000 starters, 240 were treated for heat exhaustion and twelve were kept in hospital overnight.
    > {A dozen|240} runners spent the night in hospital.
    The rest hobbled home in their foil blankets, swearing, as they do every year, never again.
- kind: article
  question: "Why were the diplomats expelled?"
  text: |
    Valdoria expelled four Kestrian diplomats on Friday, accusing them of planting listening devices in its defence ministry during a renovation.
    >> {Valdoria threw out Kestrian|Kestria threw out Valdorian} envoys over alleged {bugging|bribery} at the {defence|foreign} ministry.
    Kestria responded by closing a Valdorian cultural centre and summoning the ambassador, Irena Moss, though it stopped short of expelling her.
    > Ambassador Moss was {called in|expelled}, and a {cultural centre|consulate} was shut in retaliation.
    The steps of this particular dance are well known, and both partners have had plenty of practice.
    An electrician, named only as Piotr K., was arrested at the border on Tuesday with €45,000 hidden in a spare tyre.
    > {An electrician|A diplomat} was detained at the {frontier|ministry} carrying concealed cash.
    President Anton Grebe has cancelled a June summit with his Kestrian counterpart, but gas deliveries between the countries will continue.
    > {The leaders' meeting|The gas trade} has been called off by {Grebe|Moss}.
    Switzerland has offered to mediate, a proposal welcomed in Kestria and so far ignored in Valdoria.
    > {Kestria|Valdoria} has responded warmly to a Swiss offer to act as go-between.
    Nobody in either capital is holding their breath, or at least nobody is admitting to it.
- kind: article
  question: "What animal escaped from the zoo?"
  text: |
    Shoppers are used to seeing some strange sights on a Saturday morning, but this one took the biscuit.
    A red panda named Miso escaped from Fenwick Zoo by climbing a fallen branch, leaving her mate Tofu asleep in their enclosure.
    >> {Miso|Tofu}, a {red panda|lemur}, got out of the zoo by way of a {broken bough|faulty gate}.
    She was spotted five hours later by greengrocer Ali Rahman, eating grapes in the storeroom of the florist next door.
    > The {greengrocer|florist} noticed the runaway in a neighbouring {flower shop|butcher's}.
    Keeper Jess Coulter lured her into a crate with apple slices, so vet Angus Bell did not need his tranquilliser gun.
    > {Coulter|Bell} recaptured the animal using {fruit|a tranquilliser}.
    A police constable who had tried to grab her earlier was scratched on the nose and given a tetanus jab.
    > The panda clawed {an officer|a keeper} on the {nose|arm}.
    "I've seen it all now, I really have," said one bystander, who had only popped out for milk.
    The zoo, which lost a pelican for a week in 2018, will now have its trees checked monthly instead of yearly.
    > Tree inspections will in future take place every {month|year}.
- kind: article
  question: "Which novel won the prize?"
  text: |
    Debut novelist Noor Hamdani has won the £50,000 Ashcombe Prize for The Salt Ledger, beating the bookmakers' choice, Edmund Frayne's Winter Orchard.
    >> The Ashcombe Prize went to {The Salt Ledger|Winter Orchard}, {a first|a third} novel by {Hamdani|Frayne}.
    Hamdani, 38, wrote the book on night shifts as a hotel receptionist and saw it rejected by 27 publishers.
    > The manuscript was turned down {27|38} times and was written while she worked at a {hotel|publisher}.
    Literary dinners are long affairs, and by the time the envelope appears most guests have eaten their own menus.
    Frayne, shortlisted five times without success, once taught her at an evening class and urged her to give up poetry.
    > {Frayne is Hamdani's former tutor|Hamdani is Frayne's former tutor} and has {never won|won five times}.
    Chair of judges Beatrix Olum said the panel had split three to two after arguing for seven hours.
    > The judges' decision was {by a narrow majority|unanimous} and took {seven|three} hours.
    The winner dedicated the award to her grandmother, a salt trader in Basra, on whose diaries the story is based.
    > The novel draws on journals kept by {her grandmother|Hamdani herself}, who {dealt in|mined} salt.
    There followed the usual scramble for coats, taxis and the last of the warm white wine.
- kind: article
  question: "What data was stolen in the cyber attack?"
  text: |
    Hackers have stolen the names and addresses of 2.3 million customers of Brightwell Energy, although bank details and passwords were not taken.
    >> The breach exposed customers' {names and addresses|bank details and passwords} at Brightwell Energy.
    The gang got in by telephoning the help desk and posing as finance director Simon Achebe, who was on holiday in Crete.
    > The attackers {impersonated|were helped by} the {finance chief|help desk manager} in a phone call.
    All the firewalls in the world, it turns out, are little use against a confident voice and good manners.
    Brightwell refused to pay a £4m ransom, but it waited 19 days before telling the regulator, when the law allows three.
    > The company {did not pay|paid} the ransom and took {19|three} days to report the attack.
    Police have arrested a 17-year-old boy in Swindon and released his 20-year-old sister without charge.
    > A teenager was held, while {his|her} older sister was {let go|charged}.
    Chair Vivienne Locke has asked technology chief Omar Saleh to resign and will forgo her own bonus.
    > {Saleh|Locke} has been asked to step down, and {the chair|the technology chief} is giving up a bonus.
    Customers can presumably look forward to a letter explaining how very seriously all this is being taken.
- kind: article
  question: "How long were the miners trapped?"
  text: |
    Seventeen miners were winched to the surface in Cerro Pardo on Thursday, six days after a rockfall sealed them 400 metres underground.
    >> The {17|six} miners spent {six|seventeen} days below ground before being lifted out.
    Foreman Julio Arce, who rationed their tinned tuna, came up last, and 19-year-old trainee Benicio Paz came up first.
    > {The foreman|The trainee} was the final man out and had {shared out the food|led the digging}.
    There are silences that seem to have a weight of their own, and the one at the pithead was among them.
    A Canadian drilling crew broke through on Wednesday after an attempt by army engineers was abandoned because of flooding.
    > The men were reached by {drillers from Canada|army engineers} after an earlier effort was halted by {water|gas}.
    Prosecutor Elena Vidal has charged mine owner Gustavo Lemos with negligence, saying he ignored two warnings from inspectors.
    > {Lemos|Vidal} is accused of disregarding warnings from {inspectors|miners}.
    The copper mine, which employs 800 of the town's 5,000 people, will remain shut until an inquiry reports.
    > The mine has a workforce of {800|5,000} and {stays closed|will keep running} pending an investigation.
    Somebody had brought a trumpet, and for once nobody minded in the least how it was played.
- kind: article
  question: "How did the boxing match end?"
  text: |
    Danny Quill lost his middleweight belt in Cardiff last night when Cuban challenger Yoel Marrero knocked him out in the ninth round.
    >> {Marrero stopped Quill|Quill stopped Marrero} in round {nine|three} to decide the middleweight title.
    Quill, unbeaten in 26 previous fights, had floored Marrero in the third and was ahead on all three cards.
    > {The champion|The challenger} was leading on points and had {never|twice} lost before.
    It only ever takes one punch, as everyone in the building knew and had somehow managed to forget.
    His trainer and father, Mick, accused referee Luis Ortega of counting too quickly and had to be restrained by stewards.
    > {Quill's father|Marrero's father} complained that the {official's count|stewards' response} was too fast.
    Marrero, 31, who defected in 2016 and worked in a Miami car wash, earned £200,000 to the loser's £1.1million.
    > The {new champion|beaten champion} was paid £200,000 and once {washed|sold} cars in {Miami|Cardiff}.
    A rematch clause gives Quill 90 days to decide, but his wife, Shona, has publicly begged him to retire.
    > Shona wants {her husband|Marrero} to {quit the sport|take the rematch}.
    By midnight the sweepers were moving through the aisles, and the place smelt of spilt beer.
- kind: article
  question: "What did the council decide about the libraries?"
  text: |
    Councillors in Eastmere voted by 28 to 23 on Monday to close five of the borough's twelve libraries, while sparing its two swimming pools.
    >> Eastmere council agreed to shut {five|twelve} libraries but to {keep|close} the pools.
    Council leader Graham Tull said the move would save £1.7m towards a budget gap of £9m caused mostly by care costs.
    > The closures should save {£1.7m|£9m}, with the shortfall largely blamed on {social care|library} spending.
    The public gallery was warm, crowded and in no mood to be told about difficult choices.
    His deputy, Farida Noor, voted against him and was stripped of her post before the meeting had ended.
    > {Noor|Tull} lost the deputy's role after {rebelling|abstaining}.
    Ten-year-old Isla Finch handed the mayor a petition with 11,000 signatures, collected with the help of author Ben Okri-Dale.
    > {A schoolgirl|An author} delivered the petition to {the mayor|the council leader}.
    Volunteers have offered to take over the Northfield branch, but the Quayside building has already been sold to a developer.
    > The {Quayside|Northfield} site now belongs to a property firm.
    It was, as one weary regular observed on the stairs, a long way to come for bad news.
- kind: article
  question: "Who inherits the actor's fortune?"
  text: |
    Screen legend Sir Basil Thorne has left his entire £22million fortune to his gardener, cutting out both of his children, it emerged yesterday.
    >> Sir Basil's estate goes {wholly|partly} to {his gardener|his children}.
    Where there's a will, as the old joke has it, there is generally a queue of relatives.
    Agnes Mbeki, 64, who worked at his Dorset manor for 30 years, nursed the actor after his stroke in 2017.
    > {Mbeki cared for Sir Basil|Sir Basil cared for Mbeki} following a {stroke|fall}, and served him for {30|64} years.
    His son Piers is contesting the will, but daughter Cordelia says she wants nothing and has sent Mrs Mbeki flowers.
    > {Piers|Cordelia} has mounted a legal challenge, while his sister {makes no claim|wants half}.
    Solicitor Hugh Lamb said two doctors had found Sir Basil to be of sound mind when he signed it last April.
    > The actor was judged mentally {fit|unfit} by {two doctors|his solicitor} at the time of signing.
    "He always did know how to make an exit," chuckled one old friend, raising a glass.
    Mrs Mbeki hopes to open the grounds to the public and will go on living in her rented cottage.
    > The heiress intends to live in {her cottage|the manor} and {would like to open|has opened} the gardens to visitors.
- kind: article
  question: "What temperature record was set?"
  text: |
    The town of Almenara recorded 46.3C on Tuesday, beating the national record of 45.1C that had been held by Torrevieda since 2003.
    >> A new national high of {46.3C|45.1C} was measured in {Almenara|Torrevieda}.
    Even the lizards, locals like to say, have started looking for a bit of shade.
    Health minister Rosa Ferrer banned outdoor work between noon and six after a roofer died in the capital on Monday.
    > Working outside is prohibited in the {afternoon|morning} following the death of a {roofer|farmer}.
    Olive growers expect to lose a third of their crop, whereas vineyards in the north are forecasting an excellent year.
    > {Olive|Wine} producers fear their harvest will be down by {a third|a half}.
    Grid operator Redal imported power from Portugal after a nuclear plant was shut because its river was too warm.
    > Electricity was {bought from|sold to} Portugal when {overheated river water|a fire} forced a reactor offline.
    Meteorologist Iker Salas said thunderstorms should bring relief to the coast by Friday but would not reach inland areas.
    > Storms are predicted to cool {coastal|inland} districts by {Friday|Tuesday}.
    Until then there is little to do but close the shutters and think of somewhere with penguins.
- kind: article
  question: "How much did the romance scammer take?"
  text: |
    A conman who posed online as an army surgeon swindled five women out of £370,000, a jury at Norchester Crown Court heard on Tuesday.
    >> The court was told that a fake military {doctor|pilot} cheated {five|three} women of £370,000.
    Gavin Sloane, 44, who is in fact an unemployed carpet fitter, denies nine counts of fraud but has admitted using a false passport.
    > Sloane has owned up to {a passport offence|fraud} and is really an out-of-work {carpet fitter|surgeon}.
    The heart, as the saying goes, has its reasons, and few of them would survive a conversation with an accountant.
    Retired headmistress Judith Crane sold her flat to send him £140,000, while florist Mei Lin handed over £12,000.
    > {Crane|Lin} raised money for him by selling her {home|shop}.
    He was caught when Ms Lin's son recognised his photograph and arranged a meeting at a motorway cafe, where detectives were waiting.
    > The trap was set by {Ms Lin's son|Ms Lin}, and police lay in wait at a {roadside cafe|railway station}.
    Defence barrister Tom Ashby told jurors that the payments were gifts and that his client had never promised marriage.
    > {Sloane's lawyer|The prosecutor} argued that the money was {freely given|lent}.
    The twelve good men and women took all this down with faces that gave away nothing whatever.
- kind: article
  question: "What fee was paid for the striker?"
  text: |
    Redcastle have signed Brazilian striker Caio Nunes from Porto Leste for a club-record £48million, after their opening bid of £35million was rejected.
    >> {Redcastle paid Porto Leste|Porto Leste paid Redcastle} {£48million|£35million} for Caio Nunes.
    Nunes, 22, scored 31 goals last season and turned down higher wages at Milano Nord to work with manager Stefan Ruhl.
    > The forward, who netted {31|22} times last term, {snubbed|joined} Milano Nord.
    Deadline day does odd things to grown adults, many of whom spent it standing in a car park.
    Veteran Kit Harlow has given up the number nine shirt to him and will join Dunmore on loan until May.
    > {Harlow|Nunes} is heading to Dunmore on a {temporary|permanent} deal.
    A separate move for goalkeeper Anders Vik collapsed when a scan revealed a problem with his shoulder.
    > The transfer of {Vik|Harlow} fell through because of {a medical finding|wage demands}.
    Nunes misses Saturday's derby because his work permit has not arrived, but he should face Ashby Town on Wednesday.
    > His debut is expected {against Ashby Town|in the derby}, the delay being due to {paperwork|a shoulder problem}.
    Whether he can do it on a wet night in February is a matter for another day.
- kind: article
  question: "What does the new housing law do?"
  text: |
    The Senate passed a bill on Wednesday capping annual rent increases at 3 percent, after the House dropped its demand for a total freeze.
    >> Under the bill, rents {may rise by at most 3 percent a year|are totally frozen}.
    Sponsor Senator Dolores Whitcomb won over rural colleague Buck Tanner by exempting landlords who own fewer than four homes.
    > {Whitcomb secured Tanner's|Tanner secured Whitcomb's} support with a carve-out for {small|large} landlords.
    Laws and sausages are said to have much in common, and this week did little to dispel the idea.
    Governor Ted Okafor, who vetoed a similar measure in 2022, says he will sign this one on Friday.
    > The governor {blocked|signed} an earlier version and {has promised to approve|has already approved} the new one.
    The Property Owners League spent $6 million fighting the bill, while tenant groups spent $400,000 supporting it.
    > {Opponents|Tenant groups} put $6 million into their campaign.
    The cap takes effect in January and expires after five years unless lawmakers vote to renew it.
    > The limit {begins|expires} in January and is {temporary|permanent}.
    In the corridors afterward, the mood was less one of triumph than of people wanting their supper.
- kind: article
  question: "What did the ferry hit?"
  text: |
    A car ferry with 310 people aboard struck a dredger in thick fog outside Holmsund harbour on Sunday, narrowly missing an oil tanker.
    >> The ferry collided with {a dredger|an oil tanker} in {poor visibility|high winds}.
    The dredger sank within twenty minutes, and its five crew were pulled from the water by a pilot boat.
    > The {dredger|ferry} went down, and {a pilot boat|the ferry} rescued its {five|twenty} crew.
    Those on deck describe a noise that they felt in their teeth rather than heard with their ears.
    Ferry captain Britt Aalto passed a breath test, but the dredger's master, Kurt Lenz, was found to be twice over the limit.
    > {Lenz|Aalto} had been drinking, according to a test that {the ferry's captain|the dredger's master} passed.
    A lorry driver from Latvia broke his collarbone falling down a staircase, and a Danish child was treated for shock.
    > A {Latvian|Danish} trucker suffered a fracture when he {fell on the stairs|was hit by a car}.
    The port will be closed to cargo ships until Thursday, with passenger services diverted to Ravik, 40 miles south.
    > {Passenger|Cargo} sailings are being sent to {Ravik|Holmsund} instead.
    By teatime the fog had lifted, and the sea looked as if butter would not melt in its mouth.
- kind: article
  question: "Why did the start-up collapse?"
  text: |
    Grocery delivery firm Zippa collapsed into administration on Monday after its main backer, Northgate Capital, withdrew a promised £60m loan.
    >> Zippa went under because {its chief investor pulled funding|it withdrew a loan to Northgate}.
    The company, valued at £1.1bn only two years ago, owes £23m to suppliers and £4m to the tax authorities.
    > {Suppliers|The tax authorities} are owed £23m by a business once worth {£1.1bn|£60m}.
    It seemed such a good idea at the time, as these things almost invariably do.
    Its 2,100 riders learned the news through the app, while 300 office staff were told in person by co-founder Leila Haas.
    > {Couriers|Office staff} found out via the app, and Haas addressed {300|2,100} employees face to face.
    Her fellow founder, Max Dorn, sold shares worth £9m in March and is now being investigated by the financial watchdog.
    > {Dorn|Haas} is under scrutiny from regulators after {offloading|buying} stock.
    Supermarket chain Farrow's has bid for the warehouses but says it has no interest in the brand.
    > Farrow's {has made an offer for|has bought} Zippa's {depots|brand}.
    City dwellers may now have to rediscover the ancient art of walking to the corner for a lemon.
- kind: article
  question: "Why did the singer cancel his tour?"
  text: |
    Rock wildman Jett Calloway has scrapped his 40-date world tour after rupturing a vocal cord, his spokesman said, denying rumours of a return to rehab.
    >> Calloway called off the tour because of {a throat injury|a return to rehab}.
    The 66-year-old collapsed on stage in Osaka on Friday and was carried off by drummer Stix Malone and a roadie.
    > {The drummer helped carry Calloway|Calloway helped carry the drummer} from the stage in {Osaka|Boston}.
    Time catches up with us all in the end, even those who have spent decades outrunning it in leather trousers.
    Surgeons in Boston will operate next week and have ordered him not to speak for two months.
    > He {is awaiting|has undergone} surgery and must stay silent for two {months|weeks}.
    His fourth wife, Saffron, 39, has flown to his side, leaving their twins with his second wife, Gloria.
    > {Gloria|Saffron} is looking after the twins while his {current|second} wife is with him.
    Promoter Big Sky will refund 600,000 tickets, and support act The Marlows will play the Dublin date on their own.
    > {The opening band|Calloway} will still perform in {Dublin|Osaka}, and ticket holders get {their money back|vouchers}.
    "Peace and quiet at last," quipped one long-suffering member of the entourage, who asked not to be named.
- kind: article
  question: "What did the bee study find?"
  text: |
    Bumblebees can learn to open a puzzle box by watching other bees, but honeybees given the same test cannot, a study has found.
    >> Researchers showed that {bumblebees|honeybees} pick up a task by {observing one another|following a scent}.
    Anyone who has watched one bump repeatedly against an open window may find this a little hard to credit.
    Dr Kenji Arai trained 15 demonstrator bees to push a red tab, and his student Lotte Maas filmed 120 untrained observers.
    > {Arai|Maas} taught {15|120} insects the trick, while {his|her} student did the recording.
    Three-quarters of the observers copied the method, even when a blue tab offered an easier route to the sugar.
    > {Most|Few} of the watchers imitated the technique, although the {blue|red} tab was simpler.
    The skill vanished from colonies within a fortnight once the demonstrators were removed, the team at Leyburn University reported.
    > The behaviour {died out|spread} within two weeks of the {trained bees|observers} being taken away.
    The work was funded by a fruit growers' association after the national research council turned it down twice.
    > Money for the project came from {fruit farmers|the national research council}.
    The bees themselves, who were paid entirely in syrup, were unavailable for comment yesterday.
- kind: article
  question: "How heavy was the winning pumpkin?"
  text: |
    Passions run high in the world of giant vegetables, and rarely higher than beneath a damp marquee.
    Postman Clive Yeo won the Upper Dibden show with a 912lb pumpkin after a 1,040lb entry from reigning champion Norris Peck was disqualified.
    >> The prize went to {Yeo's|Peck's} pumpkin, which weighed {912lb|1,040lb}.
    Judge Hilary Frome heard sloshing and discovered that the bigger fruit had been injected with eleven gallons of water.
    > The {heavier|lighter} pumpkin was found by {a judge|a postman} to have been pumped full of water.
    Mr Peck, 70, blamed his brother-in-law Ted, who had looked after the allotment while he was in Benidorm.
    > {Peck pointed the finger at Ted|Ted pointed the finger at Peck}, saying he himself had been {abroad|in hospital}.
    The committee has banned Mr Peck for five years but allowed his wife, Doreen, to keep her rosette for chutney.
    > {Norris|Doreen} Peck is barred for five years, while the chutney award {stands|was withdrawn}.
    "It is a dark day, and I would rather not say any more," sighed one steward.
    Mr Yeo, who feeds his plants on seaweed, is giving the £250 prize to the lifeboat and the pumpkin to a pig farm.
    > The winnings are going to {the lifeboat|a pig farm}, and the grower's fertiliser is {seaweed|manure}.
- kind: article
  question: "What did the coroner conclude?"
  text: |
    A coroner has ruled that neglect contributed to the death of a grandfather who waited eleven hours for an ambulance after a fall.
    >> The inquest found that {neglect|drink} {played a part|played no part} in the man's death.
    Harold Nkemelu, 81, broke his hip in his garage in Stainby at 7pm and was found by his neighbour, Sandra Voce.
    > {A neighbour|His daughter} discovered Mr Nkemelu in the {garage|garden} with a fractured hip.
    It was one of those hearings at which even the ushers seem to find it difficult to look up.
    Mrs Voce rang 999 four times, but call handler Dean Platt wrongly logged the case as non-urgent, the inquest heard.
    > {Platt|Voce} mistakenly gave the call a {low|high} priority.
    Ambulance chief Karen Ilsley apologised to his daughter, Adaeze, and said 30 vehicles had been queuing outside hospitals that night.
    > {Ilsley said sorry to Adaeze|Adaeze said sorry to Ilsley}, explaining that crews were {stuck at hospitals|on strike}.
    Coroner James Thewlis will write to the health secretary, who must reply within 56 days.
    > The {health secretary|coroner} has {56|30} days in which to respond.
    Afterwards the family stood together for a while in the corridor, and nobody tried to hurry them.
- kind: article
  question: "Who won the Test match?"
  text: |
    The Islanders beat the Highveld by two wickets at Port Clement yesterday, chasing down 287 to level the series at one match each.
    >> The {Islanders|Highveld} won by two {wickets|runs}, leaving the series {all square|decided}.
    Wicketkeeper Jerome Baptiste finished unbeaten on 118 despite having a finger broken by fast bowler Wian Kruger before lunch.
    > {Baptiste|Kruger} made {a century|287} while carrying a broken {finger|toe}.
    There is no other game in which five days of so little can add up to quite so much.
    Kruger took seven for 64 but dropped Baptiste on 40, a simple chance off the spinner Adil Moosa.
    > {Kruger|Moosa} put down an easy catch when the batsman had {40|64}.
    Visiting captain Neil Botha was fined half his match fee for kicking the stumps after a review went against him.
    > The {touring|home} skipper was docked {50 per cent|all} of his fee for a show of temper.
    The deciding Test starts on Friday in St Anne's, where uncapped Ravi Persaud will keep wicket in Baptiste's place.
    > {Persaud stands in for Baptiste|Baptiste stands in for Persaud} in the decider at {St Anne's|Port Clement}.
    The band in the cheap seats was still playing long after the sun had gone down.
- kind: article
  question: "What was the referendum result?"
  text: |
    Voters on the island of Skarra have rejected a bridge to the mainland by 54 per cent to 46, confounding polls that predicted approval.
    >> Islanders voted {against|for} the bridge, with {54|46} per cent on the winning side.
    The £310m crossing was championed by hotelier Moira Lennox and opposed by her own brother, ferry skipper Calum.
    > {Moira|Calum} Lennox campaigned for the link, while her brother, who {captains a ferry|runs a hotel}, fought it.
    Family dinners, one gathers, have been somewhat quieter than usual over the past few months.
    Residents under 35 backed the scheme by two to one, but pensioners, who make up half the electorate, were heavily against.
    > {Younger|Older} voters largely favoured the project.
    Infrastructure secretary Paul Devlin said the money would now go to a bypass at Kinloch rather than to new ferries.
    > The funds will be redirected to {a road scheme|new ferries}, {Devlin|Lennox} announced.
    The island's only doctor, Anya Petrov, had said she would leave if the vote failed, and she resigned on Friday.
    > Skarra's {sole|junior} doctor {has quit|has decided to stay} following the result.
    The evening boat left at its usual time, which is to say whenever it was good and ready.
- kind: article
  question: "What caused the house explosion?"
  text: |
    An explosion that flattened two terraced houses in Albion Road, Cradwell, was caused by a builder drilling through a gas main, investigators said yesterday.
    >> The blast resulted from {a pierced gas pipe|a faulty boiler} and destroyed {two|twelve} homes.
    The Hussain family at number 14 were away at a wedding, but Edna Royle, 88, was asleep at number 16.
    > {Mrs Royle|The Hussain family} was at home at the time, at number {16|14}.
    Looking at what remains, it is difficult to believe that there was ever a street here at all.
    A spaniel named Bracken led firefighter Owen Tate to her, and she was dug out after three hours with only bruises.
    > {A dog guided a firefighter|A firefighter guided a dog} to the pensioner, who had {minor|serious} injuries.
    Contractor Mulvey & Sons says it was given an outdated map by network operator GridGas, which denies this.
    > {The contractor|GridGas} claims it was supplied with an old plan, an allegation that is {disputed|accepted}.
    Forty households spent the night in a mosque, and a collection started by the pub landlord has raised £27,000.
    > Displaced residents sheltered in a {mosque|pub}, and an appeal has brought in {£27,000|£40,000}.
    "You see it on the news and never think it will be you," said one man, clutching a carrier bag.
- kind: article
  question: "How large was the price-fixing fine?"
  text: |
    Three cement makers have been fined a total of €520m for fixing prices over nine years, the competition authority announced in Brussels on Wednesday.
    >> A trio of {cement|steel} producers must pay €520m {between them|each} for running a cartel.
    Granitas received the largest penalty, €300m, while a fourth member, Calcor, escaped punishment because it reported the others.
    > {Calcor|Granitas} was spared a fine for {blowing the whistle|being the smallest}.
    It is hardly the most glamorous of products, but then glamour has never been where the money is.
    Executives met at a Tyrolean ski lodge and disguised prices as golf scores, according to commissioner Marta Ruiz.
    > The plotters gathered at a {mountain lodge|golf club} and passed off their figures as {golf scores|ski times}.
    Granitas chairman Otto Reiner said he would appeal, and he accused Calcor boss Sylvie Marchand of having started the scheme.
    > {Reiner|Marchand} plans to contest the ruling and says {she|he} was the instigator.
    A group of 140 builders is preparing a damages claim, saying that the cartel added €4,000 to each new house.
    > Construction firms {are getting ready to sue|have won damages}, putting the extra cost at €4,000 per {home|builder}.
    The lawyers, at any rate, can look forward to many happy years of steady employment.
- kind: article
  question: "What is the baby's name?"
  text: |
    Get the tissues ready, because the nation's favourite couple have some rather lovely news to share.
    Soap star Kelsey Dunn and goalkeeper Andre Mensah have welcomed a daughter, Juniper, a little sister for their three-year-old son, Otis.
    >> Dunn and Mensah's newborn is a {girl|boy} called {Juniper|Otis}.
    The baby arrived three weeks early in a supermarket car park, delivered by Kelsey's mum, Trish, with a midwife on the phone.
    > {The baby's grandmother|A midwife} handled the birth, which took place in a {car park|hospital} {ahead of|after} the due date.
    Andre, 30, was playing in Seville and found out from a team-mate at half-time, before saving a penalty.
    > The father was told by {a fellow player|Trish} {during the interval|after saving a penalty}.
    Kelsey, 28, will take a year off from Harbour Lights, in which her character is to be sent to prison.
    > The actress is {pausing|ending} her soap role, with her character {going to jail|moving to Seville}.
    "They are floating on air, the pair of them," cooed a pal last night.
    The supermarket has sent the family a year's supply of nappies and waived a £70 parking fine.
    > The store {cancelled|demanded} a parking penalty and gave {nappies|£70} to the family.
- kind: article
  question: "What did the archaeologists find?"
  text: |
    Archaeologists digging ahead of a new tram line in Varenne have uncovered a Roman bathhouse, on a site where they expected a medieval cemetery.
    >> The excavation revealed {Roman baths|a medieval cemetery} on the route of a planned {tramway|motorway}.
    Digger driver Samir Belkacem stopped work when he saw blue tiles and called site director Anne Joubert from her lunch.
    > {Belkacem summoned Joubert|Joubert summoned Belkacem} after noticing {tiles|coins}.
    The past is never very far beneath our feet, and it has a knack of surfacing at awkward moments.
    The drains held 43 gemstones, probably lost from bathers' rings, and a lead tablet cursing a man who stole a cloak.
    > The {gems|tablets} are thought to have dropped out of rings, and a curse was aimed at a {cloak|ring} thief.
    The discovery will delay the tram by 14 months and add €6m to its €200m budget.
    > The project will cost an extra {€6m|€200m} and finish {more than a year|six months} late.
    Mayor Luc Perrin wants the ruins displayed under glass, but transport chief Odile Marx would prefer them reburied.
    > {The mayor|The transport chief} favours keeping the remains on view.
    Commuters, who have already waited quite some time, can presumably console themselves with the long view.
- kind: article
  question: "How many skiers were caught in the avalanche?"
  text: |
    An avalanche swept away six members of a party of nine skiers above the resort of Val Sereine on Monday morning, and all were found alive.
    >> {Six|Nine} skiers were caught by the slide, and {every one|only one} of them survived.
    Guide Matthias Egger, who was buried to the waist, freed himself and then dug out Swedish lawyer Karin Holm.
    > {Egger rescued Holm|Holm rescued Egger} after {getting himself out|being freed by a dog}.
    The mountains looked perfectly innocent afterwards, as they always do, glittering away under a cloudless sky.
    A British student was located by a rescue dog after 35 minutes and flown to Grenoble with hypothermia.
    > The {British|Swedish} casualty was traced by a {dog|guide} and airlifted suffering from {severe cold|a broken leg}.
    Police believe the slide was triggered by two snowboarders higher up, who ignored closure signs and have not come forward.
    > Officers suspect {a pair of snowboarders|the guide} of setting it off, and they {are yet to|were quick to} make themselves known.
    The risk had been raised from three to four on the five-point scale after 80cm of snow fell at the weekend.
    > The danger rating stood at {four|three} following heavy snowfall {over the weekend|on Monday}.
    Down in the village, the bars were full by dusk and nobody was talking about anything else.
- kind: article
  question: "Who won the libel case?"
  text: |
    Fitness guru Tamsin Roe has lost her libel action against blogger Niamh Cusack, who wrote that her £60 slimming tea was ordinary nettle leaf.
    >> {Cusack|Roe} prevailed in the defamation case, which was brought by {the fitness guru|the blogger}.
    Mr Justice Amadi found the article substantially true and described Ms Roe as an evasive witness.
    > The judge held that the piece was {essentially accurate|false} and criticised {Roe's|Cusack's} evidence.
    Rarely can so many expensive wigs have been gathered together to consider the contents of a teabag.
    Her former assistant, Jonah Weekes, testified that she had told him to relabel boxes bought from a Polish wholesaler for 90p.
    > {Roe instructed Weekes|Weekes instructed Roe} to put new labels on tea costing {90p|£60} a box, the court heard.
    Ms Roe must pay £800,000 in costs within 28 days and has put her Cheshire mansion on the market.
    > Roe {is trying to sell|has sold} her house and has {four weeks|a year} to meet the costs.
    Ms Cusack, a pharmacist from Cork, funded her defence through 19,000 online donations after her insurer refused to help.
    > The blogger's legal fees were covered by {crowdfunding|her insurer}.
    Asked how she would be celebrating, she said only that it would not involve a kettle.
- kind: article
  question: "Who won the Grand Prix?"
  text: |
    Rookie Theo Lindqvist won a rain-soaked Coastal Grand Prix from 14th on the grid after the two leading Scuderia Rossa cars collided.
    >> {Newcomer|Veteran} Theo Lindqvist took victory having started {14th|on pole}.
    Championship leader Paolo Conti ran into the back of team-mate Jack Renshaw on lap 51, putting both out of the race.
    > {Conti rear-ended Renshaw|Renshaw rear-ended Conti} on lap {51|14}, and {neither|only one} finished.
    There is one golden rule in this business, and it is not an especially difficult one to remember.
    Stewards gave Conti a five-place penalty for the next round in Mexico and cleared Renshaw of braking erratically.
    > {Renshaw|Conti} was exonerated, while the other driver will be {demoted on the grid|banned} in Mexico.
    Lindqvist's engineer, Asha Kapoor, had overruled the team principal by calling him in early for wet tyres.
    > The early tyre change was {Kapoor's|the team principal's} decision.
    Conti's lead over Frenchman Remy Gault, who finished second, has shrunk from 25 points to seven with three races left.
    > Gault now trails by {seven|25} points with {three|seven} rounds remaining.
    The flight home, one suspects, will not have been a particularly chatty one.
- kind: article
  question: "Why was the village clock silenced?"
  text: |
    A church clock that has chimed every quarter-hour for 160 years has been silenced at night after a single complaint from a holiday cottage owner.
    >> The chimes were stopped {overnight|altogether} because {one person|160 people} objected.
    Londoner Giles Penn told the council that guests at his cottage in Little Wenlow had demanded refunds over lost sleep.
    > {Penn|The council} said his visitors wanted their money back because they {were kept awake|were cold}.
    One might have thought that the large tower next door would have offered some sort of clue.
    Officials served a noise order on the vicar, the Rev Ruth Amoah, threatening her with a £5,000 fine.
    > {The vicar|Penn} was {warned she could be|told she had been} fined £5,000.
    In protest, farmer Bill Tuckett has moved his cockerel and two donkeys into the field behind Mr Penn's bedroom window.
    > {Tuckett|Penn} retaliated by putting {a rooster and donkeys|pigs and geese} next to the cottage.
    A poll by the parish found 212 residents wanted the bells back and just four preferred the quiet.
    > {212|Four} villagers favour restoring the chimes.
    "I can't drop off without them, and that's the truth," grumbled one regular in the Plough.
- kind: article
  question: "Who received the kidney?"
  text: |
    A bus driver has given one of his kidneys to a passenger he had known only by sight, after noticing she no longer caught the 7.15.
    >> A {passenger|bus driver} received a kidney from {a near stranger|her brother}.
    Samuel Adjei, 51, learned from her daughter that librarian Rosa Marin, 44, was having dialysis three times a week.
    > Adjei heard about Marin's illness from {her|his} daughter.
    > Marin, a {librarian|driver} aged {44|51}, needed regular dialysis.
    Most of us feel we have done our bit if we remember to say thank you on the way off.
    Her husband and two brothers had been tested and ruled out, but Mr Adjei proved an almost perfect match.
    > Her relatives were {unsuitable|unwilling} as donors, unlike {Adjei|her husband}.
    Surgeon Fiona Leung carried out the five-hour transplant at Westbrook General in October, and both patients were home within a week.
    > The operation lasted five {hours|days} and was performed by {Leung|Marin}.
    His employer, CityLink, kept him on full pay for three months and has given Mrs Marin free travel for life.
    > CityLink awarded {the recipient|the donor} a {lifetime|three-month} travel pass.
    Neither of them much cares for the fuss, and both would like it known that the bus was on time.
- kind: article
  question: "How did the prisoner escape?"
  text: |
    A convicted burglar escaped from Greyfield prison on Sunday by hiding in a laundry van, not by scaling the wall as officials first claimed.
    >> The inmate got out {concealed in a vehicle|by scaling the wall}, {contrary to|in line with} the initial official account.
    Ricky Tolan, 36, was not missed for nine hours because cellmate Ahmed Faris answered to his name at roll call.
    > {Faris covered for Tolan|Tolan covered for Faris}, so the absence went unnoticed for {nine|36} hours.
    It is a method so old that one might have expected somebody to have thought of checking.
    He was recaptured on Tuesday at his grandmother's bungalow in Selby after she telephoned the police while he was in the bath.
    > Tolan was turned in by {his grandmother|his cellmate} and caught on {Tuesday|Sunday}.
    Governor Lesley Marsh has suspended two gate officers, but the van driver is not suspected of any involvement.
    > {Two guards|Two van drivers} have been taken off duty.
    Tolan, who had only five months of a six-year sentence left to serve, now faces up to two more years.
    > He had been due for release in {five months|two years}.
    Patience may be a virtue, but it is evidently not one that they teach in the workshops.
- kind: article
  question: "Who bought the basketball team?"
  text: |
    Software billionaire Anita Raghavan has bought the Tulsa Comets from the Deegan family for $2.6 billion, outbidding a group led by former star Marcus Bell.
    >> The Comets' new owner is {Anita Raghavan|Marcus Bell}, who paid the {Deegans|league} $2.6 billion.
    The Deegans paid $18 million for the franchise in 1984 and will keep a 5 percent stake.
    > The sellers {retain a small share|keep a majority} in a team they acquired for {$18 million|$2.6 billion}.
    As investments go, it rather puts the jar of quarters on the kitchen shelf into perspective.
    Raghavan promised not to move the team to Seattle, provided that the city pays a third of the cost of a new arena.
    > Her pledge to stay is {conditional on|independent of} the city funding {a third|all} of an arena.
    She has fired general manager Rick Sobol but extended the contract of coach Dwayne Pettis by three years.
    > {Pettis|Sobol} was given a longer deal, and the {general manager|coach} was let go.
    Bell, whose jersey hangs in the rafters, said she had phoned to offer him an advisory role and he had accepted.
    > {Bell will advise Raghavan|Raghavan will advise Bell} after {agreeing to|asking for} the role.
    Fans, who have had their hearts broken before, are allowing themselves only the smallest of smiles.
- kind: article
  question: "Why was the MP suspended?"
  text: |
    Backbench MP Crispin Vale has been suspended from the Commons for 30 days for claiming £8,400 in expenses to heat his wife's stables.
    >> Vale was barred for {30|ten} days over an expenses claim for {warming stables|renting a flat}.
    The claim was exposed by his former secretary, Moira Dunne, who passed receipts to reporter Sam Iqbal after being made redundant.
    > {Dunne leaked paperwork to Iqbal|Iqbal leaked paperwork to Dunne} after losing {her|his} job.
    The horses, it should be stressed in fairness, are not accused of any wrongdoing whatsoever.
    Standards commissioner Dame Edith Roake cleared him of a separate allegation that he had lobbied for a betting firm.
    > A lobbying complaint against Vale was {dismissed|upheld} by {Roake|Dunne}.
    Mr Vale has repaid £5,000 so far and says he will not stand at the next election.
    > He has returned {part|all} of the money and {is retiring|is running again} at the election.
    A by-election will be held in Harbury if 7,300 constituents sign a recall petition, which opens on 2 October.
    > A by-election {depends on|has been triggered by} a petition that {opens|closes} on 2 October.
    His colleagues, meanwhile, have developed a sudden and absorbing interest in the pattern of the carpet.
- kind: article
  question: "What did the train hit?"
  text: |
    An express train travelling at 90mph hit a tractor on a farm crossing near Wickley on Thursday, derailing two of its eight carriages.
    >> The express struck a {farm vehicle|lorry}, and {two|eight} coaches left the track.
    Farmhand Jonas Petraitis, 24, leapt clear seconds before the impact, but train driver Sue Allard suffered two broken legs.
    > {Allard|Petraitis} was badly hurt, whereas the {farm worker|train driver} jumped to safety.
    Passengers spoke afterwards of an odd stillness, broken only by the ticking of hot metal and some distant rooks.
    Mr Petraitis says he telephoned signaller Keith Obuya for permission to cross and was told that he had five minutes.
    > {Petraitis says Obuya|Obuya says Petraitis} gave the go-ahead to cross.
    Investigators have seized recordings of the call and say the crossing's lights and gates were working normally.
    > {No|A} fault was found with the crossing equipment.
    The line between Wickley and Ambleford will be closed for ten days while 600 metres of track are replaced.
    > Repairs to {600|90} metres of rail will shut the route for {ten|five} days.
    Those with tickets are advised to bring a good book and a generous supply of patience.
- kind: article
  question: "How much did the airline lose?"
  text: |
    Meridian Air swung to an annual loss of $310 million from a profit of $95 million, blaming fuel prices rather than last summer's pilots' strike.
    >> Meridian Air finished the year {$310 million|$95 million} in the red, which it attributes to {fuel costs|the pilots' strike}.
    The quickest way to become a millionaire, runs the old joke, is to start as a billionaire and buy an airline.
    Chief executive Paul Nakamura will drop routes to Lima and Accra while doubling flights to Lisbon, its most profitable destination.
    > Services to {Lisbon|Lima} will increase, and those to {Accra|Lisbon} will end.
    The carrier has deferred an order for 20 jets from Aerovance and will lease six older planes from rival Pacifica.
    > Meridian is to rent {six|20} aircraft {from|to} Pacifica, having {delayed|cancelled} an order for new ones.
    Activist investor Dana Kroll, who holds 9 percent, called on chairman Ed Voight to dismiss Mr Nakamura.
    > {Kroll|Voight} wants the {chief executive|chairman} removed.
    Passenger numbers rose 6 percent to 41 million, although average fares fell for a third year running.
    > The airline carried {more|fewer} people, but at {lower|higher} ticket prices.
    Analysts on the call were polite, in the way that visitors to a hospital tend to be.
- kind: article
  question: "Who was voted off the dance show?"
  text: |
    Sequins flew and so did the insults on a Saturday night that viewers will be chewing over for weeks.
    Weatherman Barry Finch was booted off Ballroom Fever after losing a dance-off to Olympic rower Greta Olsen, despite topping the public vote last week.
    >> {Barry Finch|Greta Olsen} was eliminated after being beaten by {an Olympian|a weatherman}.
    Finch, 59, dropped his partner Katya during a lift, leaving her with a bruised hip and a torn frock.
    > {Finch let Katya fall|Katya let Finch fall}, and {her|his} hip was hurt.
    Judge Antoine Leroux compared him to a wardrobe falling downstairs and was promptly drenched with water by fellow judge Dame Pearl Ray.
    > {Dame Pearl|Finch} soaked Leroux after he {mocked|praised} the weatherman.
    The watchdog has received 1,900 complaints about the remark but only twelve about the soaking.
    > {Leroux's comment|The soaking} drew the bulk of the complaints.
    "It was absolute bedlam back there, I can't even tell you," panted a backstage source.
    Comedian Raj Sethi, who scored 39 out of 40 for his tango, is now favourite to win the final on 18 December.
    > Sethi {is tipped to win|has won} the contest after a {near-perfect|perfect} tango.
- kind: article
  question: "What did the sleep study show?"
  text: |
    Teenagers whose school day began at 10am rather than 8.30 slept 50 minutes longer but got no better grades, a Finnish study has found.
    >> Later school starts gave pupils {extra sleep|less sleep} {without improving|while improving} their marks.
    Parents who have ever tried to raise an adolescent from the horizontal may feel they could have guessed as much.
    Psychologist Aino Rautio tracked 3,400 pupils at 22 schools in Tampere using wristbands supplied by a firm in Oulu.
    > The research covered {22|50} schools in {Tampere|Oulu} and relied on {wearable monitors|diaries}.
    Absences fell by a fifth and reports of low mood by a tenth, with boys benefiting more than girls.
    > Missed school days dropped by {20|10} per cent, and the gains were greater for {boys|girls}.
    Teachers' leader Mikko Salo opposes the change, telling Dr Rautio that staff with young children could not finish so late.
    > {Salo|Rautio} objects on the ground that {teachers|pupils} would finish too late.
    The education ministry will extend the trial to Helsinki in August but has ruled out a national switch before 2030.
    > The experiment is to be {widened to Helsinki|made national} in August.
    The young people themselves were approached for their views, but it was rather early in the day.
- kind: article
  question: "How did the wildfire begin?"
  text: |
    A wildfire that has burned 48,000 acres of the Sierra Blanca was started by sparks from a trailer chain, not lightning, officials said Monday.
    >> Officials traced the fire to {a chain on a trailer|a lightning strike}.
    It has destroyed 130 homes in Pine Hollow, but a shift in the wind spared the larger town of Redmond.
    > {Redmond|Pine Hollow} escaped thanks to {changing winds|heavy rain}.
    At noon the sky was the color of a rusty nail, and the streetlights had come on by themselves.
    Sheriff's deputy Carla Yazzie drove through flames to reach rancher Walt Ebert, 90, who had refused to leave without his mule.
    > {Yazzie went in for Ebert|Ebert went in for Yazzie}, who would not abandon {his|her} {mule|ranch house}.
    Fire chief Dan Murillo said the blaze was 35 percent contained and that four of his 2,200 firefighters had been injured.
    > Crews have {about a third|all} of the fire under control, and four firefighters have been {hurt|killed}.
    Governor Lee Hatch has requested federal aid and will tour the area Wednesday with Senator Ana Brito.
    > {Hatch|Brito} has {asked for|received} federal help.
    "It's only stuff, I keep telling myself that," one evacuee said, looking at nothing in particular.
- kind: article
  question: "Who wrote the message in the bottle?"
  text: |
    The postal service comes in for a good deal of criticism, but it has never been quite as slow as this.
    A message in a bottle thrown from a Newfoundland pier by schoolboy Liam Hearn in 1987 has been found on a beach in Donegal.
    >> The note was {written|found} by Liam Hearn, who launched it from {Newfoundland|Donegal} as a child.
    Dog walker Orla Breslin spotted it among seaweed, and her teenage niece Cara traced the sender online within two hours.
    > {Cara|Orla} located the author on the internet after {her aunt|her niece} picked up the bottle.
    The note offered a hockey card to whoever replied and complained that his sister Joanne had eaten his Easter egg.
    > In the message, {Liam accused Joanne|Joanne accused Liam} of taking an Easter egg and promised the finder a {sports card|chocolate}.
    Mr Hearn, now a 48-year-old dentist in Calgary, has posted the card and invited Ms Breslin to visit in July.
    > Hearn now lives in {Calgary|Newfoundland} and has {sent|lost} the promised card.
    His sister, a judge in Halifax, told a radio station that she continues to deny the allegation.
    > Joanne, who works as a {judge|dentist}, {still disputes|now admits} the charge.
    Some wounds, it would appear, are simply too deep for even an ocean to wash clean.
- kind: article
  question: "What was the verdict in the hit-and-run trial?"
  text: |
    An estate agent was cleared yesterday of causing death by dangerous driving but convicted of failing to stop after hitting a cyclist in Ferris Lane.
    >> The driver was found guilty of {leaving the scene|causing death by dangerous driving} and acquitted on the other count.
    Chloe Barrat, 29, told the jury that she thought she had struck a badger and only learned the truth from the radio.
    > Barrat said {she|he} believed she had hit {an animal|a cyclist}.
    There were no winners here, as more than one person was heard to say in the course of the afternoon.
    The victim, music teacher Daniel Osei, 45, was riding home without lights from a concert given by his pupils.
    > Osei, aged {45|29}, was cycling {back from|to} a concert on {an unlit|a well-lit} bike.
    Mechanic Lou Ferrante contacted police when Barrat's father asked him to replace her bumper for cash the next morning.
    > {A mechanic|Her father} tipped off officers after {Barrat's father|Barrat} sought a cash repair.
    She was banned from driving for two years and given six months in prison, suspended for a year.
    > Her driving ban lasts {two years|six months}, and she {avoids|begins} an immediate jail term.
    The rain had set in by the time the two families came out, and they went in opposite directions.
- kind: article
  question: "Who won the golf championship?"
  text: |
    Club professional Ewan Strachan, 47, won the Northern Open at Carnbrae on Sunday, beating world number three Min-jun Seo at the second play-off hole.
    >> {Strachan edged out Seo|Seo edged out Strachan} on the {second|third} extra hole.
    Seo had led by four with five to play before driving into the sea at the 16th and taking seven.
    > {Seo|Strachan} threw away a {four|seven}-shot lead, finding water at the 16th.
    Golf is a good walk spoiled, they say, though seldom has it been spoiled quite so thoroughly.
    Strachan's caddie was his daughter Kirsty, 17, who talked him out of using a driver on the final tee.
    > {Kirsty persuaded her father|Strachan persuaded his daughter} {not to hit|to hit} a driver at the last.
    He only got into the field on Wednesday, when American Brody Kemp withdrew to attend the birth of his son.
    > Strachan owed his place to {Kemp|Seo} pulling out for {family reasons|an operation}.
    The £420,000 cheque is more than he has earned in 25 years, but he will still give lessons on Tuesday.
    > The champion {is carrying on with|has given up} teaching despite winning £420,000.
    "I'm not sure it has sunk in, and I'm not sure I want it to," he said.
- kind: article
  question: "How long will the ceasefire last?"
  text: |
    The government of Marunda and northern rebels agreed a 90-day ceasefire on Saturday, a compromise after mediators had pressed for a full year.
    >> The truce is to run for {about three months|a full year}.
    Under the deal, the army will free 400 prisoners, and the rebels will reopen the road to the besieged city of Kotali.
    > The {military|rebels} will release {400|90} detainees in return for access to Kotali.
    Hope is a commodity in short supply in these parts, and people have learned to spend it carefully.
    President Joseph Abara refused to shake hands with rebel commander Nadia Teme, who had offered hers in front of the cameras.
    > {Abara snubbed Teme|Teme snubbed Abara} when {she|he} offered a handshake.
    The talks in Doha were chaired by former Ghanaian judge Efua Sarpong, and Uruguay has promised 250 monitors.
    > {Uruguay|Ghana} has pledged observers, following negotiations in {Doha|Kotali}.
    Control of the Senga diamond fields, over which the war began six years ago, was left for a later conference.
    > The dispute over the diamond fields {remains unresolved|has been settled} after six {years|months} of war.
    In the markets that evening, people listened to the radio and went on with their shopping.
- kind: article
  question: "Where did the sinkhole open?"
  text: |
    A sinkhole 12 metres deep opened in the car park of a garden centre in Pendle Cross on Monday, yards from a primary school.
    >> The ground gave way {outside a garden centre|in a school playground}, leaving a hole {12|40} metres deep.
    It swallowed three cars, including a Jaguar that retired pilot Rex Dunmore had borrowed from his son-in-law that morning.
    > The lost Jaguar belonged to {Dunmore's son-in-law|Dunmore}, and was one of {three|twelve} vehicles to fall in.
    That is going to be an awkward telephone call, whichever way you choose to look at it.
    Trolley attendant Maya Singh, 18, heard cracking and pulled customer Brenda Oakes back from the edge by her scarf.
    > {A teenage employee saved a shopper|A shopper saved a teenage employee} by grabbing her {scarf|trolley}.
    Geologists blame a forgotten chalk mine, and the water company says that its pipes were not leaking.
    > Experts attribute the collapse to {old mine workings|leaking pipes}.
    The school will reopen on Wednesday, but the garden centre is to stay shut until at least Easter.
    > The {garden centre|school} faces the longer closure.
    Sightseers have been asked to keep away, and have naturally been turning up in droves.
- kind: article
  question: "Where will the battery factory be built?"
  text: |
    Korean group Hanseo will build a €3bn battery factory in Szeged, having passed over competing sites in Slovakia and eastern Germany.
    >> Hanseo chose {Szeged|Slovakia} for a plant making {batteries|cars}.
    The plant will employ 4,500 people by 2028 and supply carmaker Lindt Motor, which is taking a 15 per cent stake.
    > {Lindt Motor will buy from the plant|Lindt Motor will supply the plant} and own {15|45} per cent of it.
    Such announcements always come with an artist's impression, in which the sun is shining and nobody is in a hurry.
    Economy minister Gabor Toth confirmed €700m in subsidies, a figure that Hanseo president Yoon Ji-ho had declined to disclose.
    > The state aid of {€700m|€3bn} was revealed by {the minister|Hanseo's president}.
    Farmers led by Ilona Varga are suing the regional council, saying that the factory will drain wells used for paprika crops.
    > {Growers have taken the council|The council has taken growers} to court over {water supplies|noise}.
    Construction is due to start in April, provided that the European Commission approves the aid.
    > Building work {still needs|has received} clearance from the Commission and should {begin|finish} in April.
    For now there is only a field, a flagpole and a rather puzzled-looking hare.
- kind: article
  question: "Why are the Hollywood couple divorcing?"
  text: |
    Another one bites the dust, and this time it is the pair we all thought would go the distance.
    Oscar winner Delphine Marsh has filed for divorce from director Cole Ritter after 14 years, citing his gambling and not, as rumoured, an affair.
    >> {Marsh|Ritter} is ending the marriage because of {his betting|an affair}.
    Court papers claim that Ritter, 55, lost $7million at poker and secretly pawned a necklace given to her by her mother.
    > Ritter allegedly pawned jewellery that was a present from {Marsh's mother|him} and lost {$7million|$14million} at cards.
    She is seeking custody of their sons, aged nine and twelve, and the Malibu house, but will let him keep the Montana ranch.
    > Marsh wants the {Malibu|Montana} property and the couple's two {boys|girls}.
    Ritter has hired attorney Gail Stern, who represented Marsh's first husband, and is asking for $60,000 a month in support.
    > {Ritter wants maintenance from Marsh|Marsh wants maintenance from Ritter} of $60,000 a {month|year}.
    "It's going to get a whole lot uglier before it gets prettier," sighed one Tinseltown watcher.
    The pair must still promote their film Evergreen together at the Venice festival in September.
    > The two {are due to appear|have refused to appear} jointly in {Venice|Malibu}.
- kind: article
  question: "What happened to the lunar lander?"
  text: |
    The privately built Heron lander reached the Moon on Tuesday but tipped onto its side after one of its four legs caught a boulder.
    >> Heron {toppled over|stayed upright} on landing when {a leg hit a rock|an engine failed}.
    Space is hard, as people in the industry like to say, generally just after something has gone wrong.
    Flight director Imogen Achterberg said its solar panels were producing 30 per cent of normal power, enough for four days instead of fourteen.
    > The craft should now last {four|fourteen} days because its power is {reduced|cut off}.
    A Japanese camera on board has returned 200 pictures, but an Italian drill is pointing at the sky and cannot be used.
    > The {Italian|Japanese} instrument is useless, while the {camera|drill} is working.
    The national space agency paid builder Kestrel Orbital $118 million for the trip and says it will not seek a refund.
    > {Kestrel received $118 million from the agency|The agency received $118 million from Kestrel}, and {no|a partial} repayment is being sought.
    Founder Ben Oyelowo said a second lander, with a wider stance, would be launched from Florida in 2027.
    > A follow-up craft with a {broader|narrower} base {is planned|has been launched}.
    In the control room, somebody had already turned the mission poster through ninety degrees.
- kind: article
  question: "How much snow fell?"
  text: |
    The heaviest April snowfall in 60 years dumped 74 centimetres on Birchmont on Sunday, while nearby Lake Carrow got only rain.
    >> {Birchmont|Lake Carrow} received {74|60} centimetres of snow.
    Spring, it seems, had merely popped its head around the door and then thought better of it.
    About 500 motorists were stranded overnight on Highway 9, where members of a snowmobile club brought them soup and blankets.
    > {Snowmobilers took supplies to drivers|Drivers took supplies to snowmobilers} stuck on the highway.
    The roof of the curling rink gave way at 3am, six hours after caretaker Louis Gagne had sent a junior team home.
    > The rink's roof collapsed {after|before} {Gagne|a coach} had sent young players away.
    Mayor Heather Boone admitted that the town had returned eight of its ten rented ploughs a week early to save $40,000.
    > The town had given back {most|all} of its hired ploughs in order to {cut costs|have them repaired}.
    Orchard owner Pieter Smit fears for his cherries, which were in blossom, but says his apples should survive.
    > Smit's {cherry|apple} crop is at risk.
    The children, needless to say, regard the whole thing as the best news they have had all year.
- kind: article
  question: "Who was elected mayor of the village?"
  text: |
    Politics has gone to the dogs in many places, but one corner of the country has chosen a different direction.
    A goat named Clementine has been elected honorary mayor of Fair Hollow, defeating a sheepdog called Duke by 13 votes to end his two-year reign.
    >> The honorary mayoralty passed {from a dog to a goat|from a goat to a dog} by a margin of {13|two} votes.
    Residents paid $5 a ballot, raising $9,200 toward a playground that is expected to cost $70,000.
    > The election brought in {$9,200|$70,000} for a {play area|dog shelter}.
    At her swearing-in, Clementine ate the oath and butted town clerk Harvey Stroud into a flower bed.
    > {The new mayor|The sheepdog} knocked over the {town clerk|vet} during the ceremony.
    Her owner, math teacher Joy Castellano, has apologized and offered to replace Mr Stroud's glasses.
    > {Castellano|Stroud} {has volunteered to pay|has paid} for new spectacles.
    Duke's owner, mail carrier Al Finney, demanded a recount but withdrew the request after being given a pie.
    > Finney, who {delivers mail|teaches math}, {dropped|won} his call for a recount.
    "We've had worse, and not so long ago either," observed one voter outside the general store.
- kind: article
  question: "What happened to the surgeon at the tribunal?"
  text: |
    A surgeon who removed the wrong kidney and then altered the notes has been struck off, after a tribunal decided that suspension would be too lenient.
    >> The surgeon was {removed from the register|suspended} after {tampering with records|admitting the mistake at once}.
    Mr Alistair Greave, 62, operated on lorry driver Tadeusz Lis at Holbrook Infirmary in 2021, taking out the left organ instead of the right.
    > {Greave|Lis} mistakenly removed the patient's {left|right} kidney.
    It is the fear that every patient jokes about on the trolley, never supposing that it could be more than a joke.
    Medical student Hye-jin Park warned him twice that the scan was back to front, but he told her to be quiet.
    > {A student|The patient} pointed out the error and was {silenced|thanked} by Greave.
    He later tried to blame anaesthetist Ruth Calloway, who was fully exonerated by the panel.
    > {Calloway|Greave} was cleared of {all|some} fault.
    Mr Lis, 57, who now needs dialysis, has accepted £1.2m from the hospital and is waiting for a transplant.
    > Lis has {settled with|refused an offer from} the hospital and {has yet to receive|has received} a new kidney.
    The hearing room emptied quickly, leaving only the water jugs and a forgotten umbrella.
- kind: article
  question: "Why was the relay team disqualified?"
  text: |
    Jamaica's women were stripped of relay gold at the Commonwealth Cup last night for passing the baton outside the zone, handing victory to Nigeria.
    >> {Jamaica|Nigeria} lost the title because of {an illegal changeover|a false start}.
    The error came when Shanice Tull set off too early and Renee Foote, running the second leg, could not catch her.
    > {Tull|Foote} left her mark too {soon|late}.
    Four years of early mornings, and it all comes down to about the length of a shoe.
    Officials missed it at first and acted only after a protest from Canada, who moved up from fourth to bronze.
    > The complaint was lodged by {Canada|Nigeria}, who ended up {third|fourth}.
    Nigeria's anchor, Blessing Eze, 34, was already on the team bus when coach Tunde Bakare ran out to tell her.
    > {Bakare broke the news to Eze|Eze broke the news to Bakare} aboard the {bus|plane}.
    Eze, who won silver in the 200 metres on Tuesday, confirmed that the relay was her last race.
    > Eze is retiring, having also finished {second|first} in the 200 metres.
    The medal ceremony, when it finally came, was watched mainly by the people stacking the hurdles.
- kind: article
  question: "What was found in the shipping container?"
  text: |
    Customs officers in Antwerp have seized 2.4 tonnes of cocaine hidden among frozen squid, in a container that was listed as holding bananas.
    >> The drugs, weighing {2.4|24} tonnes, were packed in with {seafood|bananas}.
    The shipment left Guayaquil in February and was bound for a Rotterdam wholesaler owned by former footballer Dirk Maes.
    > The cargo was travelling {from Guayaquil to Rotterdam|from Rotterdam to Guayaquil}, destined for a firm belonging to {an ex-player|a customs officer}.
    It would be fair to say that nobody on the morning shift will be ordering calamari for a while.
    Police swapped the drugs for flour and followed the lorry to a barn near Breda, where they arrested seven men.
    > Officers substituted {flour|squid} for the cocaine and made seven arrests near {Breda|Antwerp}.
    Crane operator Yannick Smet has confessed to taking €100,000 from the gang, while Maes is believed to have fled to Dubai.
    > {Smet|Maes} admits being {paid by|threatened by} the smugglers, and the other man is {thought to be abroad|in custody}.
    Prosecutor Els Verhaege put the street value at €180m and said the haul had already been incinerated.
    > The cocaine {has been burned|is being kept as evidence}, according to {Verhaege|Smet}.
    How much slips through for each box that is opened is a question nobody much likes to answer.
- kind: article
  question: "Who started the wedding brawl?"
  text: |
    It was meant to be the happiest day of their lives, and for about four hours it very nearly was.
    A wedding at Tolworth Grange ended in a 30-person brawl after the bride's uncle, Frank Deasy, punched best man Arjun Mehta over his speech.
    >> The fight began when {Deasy hit Mehta|Mehta hit Deasy} because of {a speech|the bar bill}.
    Groom Callum Reid lost a tooth trying to separate them, and his mother, Yvonne, was pushed into the cake.
    > The {bridegroom|best man} had a tooth knocked out, and {his|the bride's} mother ended up in the cake.
    Police sent six vans and arrested four guests, including a bridesmaid who bit a constable on the thumb.
    > {Four|Six} people were detained, among them a bridesmaid who {bit|was bitten by} an officer.
    Hotel manager Sofia Brandt has sent the bride's father a bill for £7,500, covering a chandelier and a stuffed bear.
    > The hotel is charging {the father of the bride|the groom} for the damage.
    Bride Siobhan, 27, flew to the Maldives as planned on Monday but took her sister, since Callum had a dental appointment.
    > Siobhan went on the honeymoon with {her sister|Callum}.
    "At least nobody is ever going to forget it," one guest offered, a little doubtfully.
- kind: article
  question: "Who won the patent case?"
  text: |
    A Delaware jury ordered phone maker Lumio to pay $425 million to tiny Arden Acoustics on Friday for copying its noise-cancelling technology.
    >> {Arden won $425 million from Lumio|Lumio won $425 million from Arden} in a dispute over {audio|camera} technology.
    Arden's founder, Miriam Tesh, said she had shown a prototype to Lumio vice president Greg Sandoval in 2016 and never heard back.
    > {Tesh demonstrated a device to Sandoval|Sandoval demonstrated a device to Tesh} in 2016, by her account.
    Everybody loves a story about David and Goliath, with the possible exception of Goliath's shareholders.
    Jurors saw an email in which Sandoval told engineers to rebuild it, though he testified that he had been joking.
    > Sandoval {claimed|denied} that his message to {engineers|jurors} was not serious.
    The panel found that three of Arden's five patents had been infringed and that the other two were invalid.
    > {Three|Five} patents were found to have been violated.
    Judge Paula Winn refused to ban sales of the phones but may triple the damages at a hearing in May.
    > The handsets {stay on sale|have been banned}, and the award {could be|has been} trebled.
    Outside, the winning side looked less like conquerors than like people who badly needed some sleep.
- kind: article
  question: "Which horse won the big race?"
  text: |
    Muddy Waters Boy, a 66-1 outsider, won the Aldwick Gold Cup by a neck yesterday, catching the favourite, Imperial Crest, in the last stride.
    >> The Gold Cup went to {a long shot|the favourite}, with {Imperial Crest|Muddy Waters Boy} narrowly beaten.
    The bookmakers were trying very hard not to look pleased, and not making a terribly good job of it.
    Jockey Bryony Teague only got the ride because her boyfriend, Conor Walsh, broke his wrist in the first race.
    > {Teague replaced Walsh|Walsh replaced Teague} in the saddle after {his|her} injury.
    The gelding was bought for £3,000 by dairy farmer Huw Parry, who trains him on a beach in Pembrokeshire.
    > Parry, who keeps {cows|sheep}, {paid|was paid} £3,000 for the horse.
    Imperial Crest's rider, Sean Duffy, was banned for nine days for overusing the whip and will miss the Irish National.
    > {Duffy|Teague} received a nine-day suspension for a {whip|weighing} offence.
    Mr Parry turned down £400,000 for the winner in the car park and was home in time for evening milking.
    > The owner {refused to sell|sold} the horse for {£400,000|£3,000}.
    It is for days like this, presumably, that people put up with all the other ones.
- kind: article
  question: "Who is the party's new leader?"
  text: |
    Yasmin Okonjo was elected leader of the Social Alliance on Saturday with 58 per cent of members' votes, defeating former chancellor Bernard Strell.
    >> The Social Alliance is now headed by {Okonjo|Strell}, who was backed by {a majority|a minority} of members.
    Strell had the support of 71 of the party's 104 deputies, many of whom regard her as too inexperienced.
    > Most of the party's lawmakers preferred {Strell|Okonjo}.
    The applause was long and loud, and in certain rows it appeared to be causing physical pain.
    Okonjo, 39, a former paediatric nurse, began her career as Strell's researcher and resigned when he cut child benefit.
    > {Okonjo once worked for Strell|Strell once worked for Okonjo} and left over a reduction in {child benefit|nurses' pay}.
    She has offered him the foreign affairs brief and given the finance job to her campaign manager, Niels Dahl.
    > {Dahl|Strell} takes the finance portfolio.
    Outgoing leader Greta Holm, who quit after June's election defeat, is to become ambassador to Canada.
    > Holm stood down after {losing|winning} an election and is heading for a {diplomatic|finance} post.
    Now comes the hard part, as the new leader will be told by everybody she meets.
- kind: article
  question: "Why did the crane collapse?"
  text: |
    A tower crane collapsed onto an empty office block in central Auckland on Tuesday because workers had removed its bolts too early, inspectors say.
    >> Inspectors say the crane fell owing to {premature removal of bolts|high winds}, hitting {a vacant|a crowded} building.
    Operator Wiremu Kahu, 43, was trapped in his cab for two hours before firefighter Jade Lum abseiled down to him.
    > {Lum reached Kahu|Kahu reached Lum} by {rope|ladder} after two hours.
    People on the pavement said it seemed to fall quite slowly, like a tree in a film.
    Two pedestrians were cut by glass, and a taxi was crushed moments after its driver had gone to buy coffee.
    > The {taxi driver|crane operator} had just stepped away, and two {passers-by|workers} were injured by glass.
    Developer Harbourline has fired subcontractor Apex Rigging, which was fined $90,000 over a similar incident in Wellington in 2020.
    > {Harbourline dropped Apex|Apex dropped Harbourline}, and the subcontractor had been penalised before in {Wellington|Auckland}.
    Queen's Parade will be closed to traffic for three weeks, though shops may reopen from Friday.
    > {Vehicles|Shoppers} will be kept out of the street for three {weeks|days}.
    A good many people will be walking to work with one eye on the sky for a while.
- kind: article
  question: "How many shops is the chain closing?"
  text: |
    Department store chain Pomeroy's is to close 31 of its 88 shops, fewer than the 50 that unions had feared, putting 1,900 jobs at risk.
    >> Pomeroy's will shut {31|50} branches, {not as many as|more than} unions expected.
    For a certain generation, it will always be the place where one was taken to be measured for school shoes.
    The original Bath store, opened in 1874, is among the casualties, but the loss-making London flagship has been reprieved.
    > The {London|Bath} shop survives even though it {loses|makes} money.
    Chief executive Nadine Cho, who joined from online rival Cartly in January, blamed business rates and her predecessor, Alan Frith.
    > {Cho|Frith} came from Cartly and holds {her predecessor|the unions} partly responsible.
    Mr Frith, who left with a £2.3m payoff, replied that sales had risen in each of his five years.
    > The former boss {defended|apologised for} his record and received {£2.3m|nothing} on departure.
    Landlords will vote on 14 July on a plan to halve rents at the remaining stores.
    > A proposal to cut rents by {50|14} per cent {awaits a vote by|has been approved by} property owners.
    The high street has been pronounced dead many times, and it is beginning to take the hint.
- kind: article
  question: "Why was the rapper arrested?"
  text: |
    Chart-topping rapper Lil Comet was arrested at Nice airport on Thursday after customs officers found a live baby alligator in his hand luggage.
    >> The rapper was held over {a reptile|drugs} discovered in his {cabin bag|suitcase in the hold}.
    Most of us get nervous enough about whether the shampoo is in the right sort of plastic bag.
    The star, real name Darnell Pruitt, 24, said the animal was a birthday gift from his girlfriend, model Ines Faro.
    > Pruitt said {Faro gave him|he gave Faro} the alligator as a {birthday|wedding} present.
    Manager Tony Bask posted €20,000 bail, but the delay forced him to miss a festival in Lisbon, where DJ Mirage filled in.
    > {Bask|Mirage} put up the bail money, and the performance in {Lisbon|Nice} was missed.
    The alligator, named Gucci, nipped a customs officer and has been rehomed at a reptile park near Avignon.
    > Gucci now lives {at a wildlife attraction|with Faro} after biting {an official|its owner}.
    Pruitt must return for trial on 6 November and faces up to three years in jail if convicted.
    > He {could be|has been} imprisoned for as long as {three|six} years.
    "No comment, and you can quote me on that," snapped a flunkey outside the hotel.
- kind: article
  question: "How fast is the glacier retreating?"
  text: |
    The Skarvo glacier is retreating by 90 metres a year, three times as fast as in the 1990s, according to a survey published on Monday.
    >> The ice is {shrinking|advancing} by {90|30} metres annually, {triple|a third of} its earlier pace.
    Glaciologist Runa Eik compared drone images with photographs taken in 1952 by her grandfather, a mountain guide.
    > The old pictures were shot by {Eik's grandfather|Eik}, who worked as a {guide|glaciologist}.
    To stand at its foot today is to hear, everywhere and all at once, the sound of dripping.
    Meltwater has formed a lake above the village of Nesdal, whose 600 residents now hold evacuation drills twice a year.
    > Nesdal's inhabitants {rehearse leaving|have had to leave} because of a new lake {above|below} them.
    The thaw has also exposed a Viking ski and the wreck of a British bomber lost in 1943.
    > Items uncovered by the melting include a {British|German} warplane missing since {1943|1952}.
    Power company Fjellkraft expects higher output until 2050, after which Dr Eik predicts that the river will dwindle.
    > Electricity generation should {rise|dwindle} until mid-century, according to {Fjellkraft|the villagers}.
    The souvenir shop still sells the old postcards, though visitors sometimes ask where they were taken.
- kind: article
  question: "Where did the cyclone make landfall?"
  text: |
    Cyclone Ilsa came ashore at Port Merrow early on Friday as a category four storm, after veering away from the city of Dalgarno.
    >> The cyclone struck land at {Port Merrow|Dalgarno} at category {four|five} strength.
    Two people died when a shed collapsed, and a prawn trawler with five crew is still missing.
    > {Two|Five} deaths are confirmed, and a fishing boat {remains unaccounted for|has been found}.
    Those who sat it out say the worst part was the noise, which went on hour after hour.
    Publican Noel Garrity sheltered 70 people in his beer cellar, where nurse Talia Wong delivered a backpacker's baby by torchlight.
    > {A nurse|The publican} attended a birth in a pub cellar, the mother being a {traveller|local teacher}.
    Premier Jill Arnott has sent 300 soldiers and promised $1,000 to each adult and $400 to each child.
    > Children are to receive {$400|$1,000} apiece under a pledge by {Arnott|Garrity}.
    Growers say nine-tenths of the banana crop has been flattened, though the sugar cane was harvested just in time.
    > The {banana|sugar} harvest was {almost entirely|only slightly} ruined.
    By afternoon the sun was out, and the first chainsaws could be heard starting up.
- kind: article
  question: "What was the parrot saying that caused the alarm?"
  text: |
    It is not every day that the boys in blue find themselves outwitted by somebody who eats sunflower seeds.
    Armed police stormed a flat in Canvey Road after a neighbour heard cries of "let me out", only to find a parrot called Nelson.
    >> Officers raided the home because a {bird|woman} was shouting {"let me out"|"call the police"}.
    Owner Steve Mallory, 54, was at the dentist when Sergeant Priya Nair broke down his door with a battering ram.
    > {Nair|Mallory} forced the door while the owner was {at a dental appointment|asleep inside}.
    He said Nelson picked up the phrase from his ex-wife, Carol, who once got stuck in the bathroom for an afternoon.
    > The parrot learned the words from {Mallory's former wife|Mallory's neighbour} after {she|he} was trapped in a bathroom.
    The force has agreed to pay £850 for a new door and says neighbour Iris Webb was right to call.
    > {The police|Mrs Webb} will cover the cost of the door, and the caller was {praised|reprimanded}.
    Mr Mallory has bought Mrs Webb chocolates, and she has agreed to look after Nelson when he visits Tenerife.
    > {Webb|Mallory} received chocolates and will mind the bird during {his|her} trip.
    The culprit himself declined to comment, other than to whistle at our photographer.
- kind: article
  question: "How did the trader get the inside information?"
  text: |
    A hedge fund trader made $3.1 million by eavesdropping on his wife's work calls while both were working from home, prosecutors in Manhattan said.
    >> The trader allegedly got his tips by {listening in on his spouse|bribing a lawyer}.
    Evan Roskam, 41, bought shares in Pellucid Labs days before it was taken over by Norvia, a client of her law firm.
    > Roskam invested in {Pellucid|Norvia} shortly {ahead of|after} a takeover by {Norvia|a hedge fund}.
    The spare bedroom has a great deal to answer for, and the walls in these buildings are famously thin.
    His wife, Dana Liu, reported him to her employer when he confessed, and she has not been charged.
    > {Liu turned Roskam in|Roskam turned Liu in} and faces {no|several} charges.
    She nevertheless lost her job at Carver & Boyle and filed for divorce in June.
    > {She|He} was dismissed by the law firm and has {begun divorce proceedings|stood by the marriage}.
    Roskam has agreed to forfeit the profits and will be sentenced by Judge Omar Haddix on October 3.
    > Roskam is {giving up|keeping} his gains and {awaits|has begun} his sentence.
    There are easier ways to learn that honesty is the best policy, and most of them are cheaper.
- kind: article
  question: "How long did the swim across the strait take?"
  text: |
    A 68-year-old grandmother has become the oldest woman to swim the Varne Strait, finishing in 17 hours, three more than she had planned.
    >> The crossing took {17|three} hours, {longer|less time} than she intended.
    Retired midwife Gwen Tolliver took the record from her friend Astrid Bohm, who was 66 when she crossed in 2019.
    > {Tolliver broke Bohm's|Bohm broke Tolliver's} age record, which dated from {2019|1966}.
    The rest of us, who think twice about a chilly bathroom, can only look on and feel faintly ashamed.
    Mrs Bohm travelled in the support boat and fed her tinned peaches from a pole every half-hour.
    > {Bohm|Tolliver} rode in the escort vessel, passing over {fruit|soup} every 30 minutes.
    She was stung eleven times by jellyfish, and pilot Reg Cotter nearly called off the attempt when fog came down.
    > The swim was {almost|temporarily} abandoned because of {fog|jellyfish}.
    Mrs Tolliver, who learned to swim at 50, raised £38,000 for the hospice that cared for her husband, Len.
    > She took up swimming at {50|68} and collected money for the hospice where {her husband|her friend} was looked after.
    Asked what she wanted most on reaching dry land, she suggested that everybody stop asking her questions.
- kind: article
  question: "What were the farmers protesting about?"
  text: |
    About 3,000 farmers drove tractors into the capital on Monday to protest against a tax on diesel, blocking the ring road for seven hours.
    >> The demonstration was over {a fuel levy|cheap imports} and involved some {3,000|7,000} farmers.
    Office workers picked their way between the wheels, and the air had a distinctly rural tang.
    Agriculture minister Colette Faure was pelted with eggs when she came out to speak to union president Marcel Dieng.
    > {The minister|The union president} had eggs thrown at {her|him}.
    Dieng condemned the attack and lent her his jacket, but he rejected her offer to delay the tax by a year.
    > {Dieng|Faure} turned down a proposal to {postpone|abolish} the tax.
    Police made 19 arrests and used water cannon outside the finance ministry, where slurry had been sprayed over the entrance.
    > Protesters fouled the {finance|agriculture} ministry, and {19|seven} people were detained.
    Lorry drivers have voted to join the blockade on Thursday, while fishermen have decided to stay out of it.
    > {Hauliers|Fishermen} are set to take part from {Thursday|Monday}.
    The street sweepers, as usual, were not consulted by either side about any of it.
- kind: article
  question: "What poisoned the guests at the hotel?"
  text: |
    Twenty-six guests at a spa hotel in Bad Lauten were taken to hospital on Saturday after carbon monoxide leaked from a swimming pool heater.
    >> The guests were overcome by {gas from a pool heater|bad shellfish}, with {26|six} needing hospital care.
    Staff at first suspected the oysters, until off-duty fireman Jens Kroll noticed that the receptionist's canary had fallen off its perch.
    > {A firefighter|The receptionist} worked out the real cause after seeing a stricken {bird|child}.
    It is the kind of detail that a novelist would have been told to take out.
    He ordered manager Petra Hoss to evacuate all 140 rooms and carried an unconscious masseur up from the basement.
    > {Kroll told Hoss|Hoss told Kroll} to clear the building, and a {masseur|manager} was brought out of the basement.
    All but two of the patients have been discharged, and the canary was revived with oxygen by paramedics.
    > {Two|No} people remain in hospital, and the canary {survived|died}.
    Prosecutors are investigating owner Dieter Lang, who allegedly had the alarms disconnected in May because they kept going off.
    > {Lang|Hoss} is suspected of having the detectors {switched off|installed}.
    Few of those involved would describe the weekend as having been especially restful.
- kind: article
  question: "Who is the bank's new chief executive?"
  text: |
    Caledon Bank has named Adaora Nwosu, its head of risk, as chief executive, passing over finance director Hamish Baird, long seen as the heir.
    >> The top job at Caledon goes to {Nwosu|Baird}, currently in charge of {risk|finance}.
    She succeeds Sir Neville Crake, who was forced out in March for failing to disclose a relationship with a colleague.
    > Crake {was ousted|retired voluntarily} over an undeclared {romance|loan}.
    The City likes nothing better than a succession, except possibly a long lunch at which to discuss one.
    Ms Nwosu, 49, started as a cashier in Dundee and will be paid £1.1m, some £300,000 less than Sir Neville.
    > Her salary will be {£1.1m|£300,000}, {below|above} that of her predecessor.
    Mr Baird is leaving to run insurer Tay Mutual, and his deputy, Lucy Pang, will step up on an interim basis.
    > {Baird|Pang} is moving to an insurance company, and his replacement is {temporary|permanent}.
    Her first task will be to sell the bank's Irish arm, for which Spain's Banco Duero has offered €900m.
    > Banco Duero has {bid for|bought} Caledon's {Irish|Spanish} business.
    Investors gave the news the warmest welcome in their repertoire, which is to say that they shrugged.
- kind: article
  question: "Why did the prince give up his title?"
  text: |
    Palace corridors have heard a few gasps over the centuries, but seldom one quite as loud as this.
    Prince Casimir of Lauenmark has renounced his claim to the throne to marry Australian vet Jodie Sparks, after parliament refused to approve the match.
    >> Casimir gave up the succession {so that he could wed|after divorcing} Sparks, a marriage that {lawmakers|the queen} would not sanction.
    His younger sister, Princess Alix, 26, a helicopter pilot, becomes heir to their mother, Queen Marguerite.
    > {Alix|Marguerite} is now next in line, and she is the prince's {younger|elder} sister.
    The couple met in 2021 when Ms Sparks treated his polo pony and told him off for overfeeding it.
    > {Sparks scolded Casimir|Casimir scolded Sparks} for giving a horse too {much|little} food.
    He loses a €900,000 allowance but keeps a hunting lodge left to him by his grandfather.
    > The prince retains {an inherited property|his allowance}.
    The Queen will attend the wedding in Adelaide in November, although her husband, Prince Otto, has refused to go.
    > {Otto|The Queen} is staying away from the ceremony in {Adelaide|Lauenmark}.
    "It's like a fairy tale, only backwards," sighed one well-wisher at the gates.
- kind: article
  question: "Why was the research paper retracted?"
  text: |
    A leading journal has retracted a celebrated paper linking coffee to memory gains after finding that images of mouse brains had been duplicated.
    >> The study was withdrawn because of {reused pictures|undeclared funding}.
    The copies were noticed by amateur sleuth Wanda Pruss, a retired radiographer, who wrote to editor Colin Amery four times before he replied.
    > {Pruss|Amery} detected the problem and had to contact the journal {repeatedly|only once}.
    Science is supposed to correct itself, though nobody ever promised that it would be quick about it.
    Senior author Professor Lars Ekdal blamed a postdoctoral researcher, Ming Tao, who says that Ekdal prepared the figures himself.
    > {Tao|Pruss} maintains that the {professor|editor} made the figures.
    Halden University has suspended Ekdal on full pay and returned €2.4m to a dementia charity.
    > The university has {repaid|received} €2.4m and taken {Ekdal|Tao} off duty.
    The paper had been cited 1,800 times and inspired a trial in 500 patients, which was stopped last week.
    > A clinical trial involving {500|1,800} people has been {halted|launched}.
    Those who take a cup in the morning will simply have to go back to doing it for pleasure.
- kind: article
  question: "How was the stranded whale freed?"
  text: |
    A young humpback stranded on a sandbank at Kerrow Bay was refloated on Sunday after volunteers dug a 60-metre channel, a tug having failed to shift it.
    >> The whale got free thanks to {a trench dug by helpers|a tow from a tug}.
    Paperboy Finn Doherty, 13, found the animal at dawn on Saturday and ran to wake harbourmaster Una Keane.
    > {A boy alerted the harbourmaster|The harbourmaster alerted a boy} on {Saturday|Sunday} morning.
    Nobody who has looked into an eye of that size is ever quite the same again.
    Some 200 villagers kept it wet for 30 hours with buckets and bedsheets supplied by the Strand Hotel.
    > About {200|30} locals doused the animal, using linen from a {hotel|hospital}.
    Marine vet Carlos Pinto, who had been preparing to put it down, cut 40kg of fishing rope from its tail.
    > Pinto {had considered|carried out} euthanasia and removed rope from its {tail|mouth}.
    A tag shows that the whale has since travelled 90 miles north and joined two adults off Tory Head.
    > The humpback is now {in company|alone}, {90|60} miles to the {north|south}.
    It did not look back, but then gratitude is not really what anybody was there for.
- kind: article
  question: "Why did the man get a parking ticket?"
  text: |
    Just when you thought the jobsworths had run out of ideas, along comes another one to prove you wrong.
    Roofer Gary Nuttall was fined £70 after council workers lifted his legally parked van, painted yellow lines beneath it and put it back.
    >> Nuttall was ticketed because {restrictions were painted under his van|he parked on existing yellow lines}.
    The operation in Cobden Street was filmed by student Amy Zhou, who posted the clip online, where it has had four million views.
    > {Zhou|Nuttall} recorded the incident, and the video has been watched four {million|thousand} times.
    Warden Colin Tibbs issued the ticket ten minutes later and refused to cancel it when Ms Zhou showed him the footage.
    > {The warden|The student} would not back down despite being shown the {recording|permit}.
    Council chief Denise Amos has now apologised, blaming contractor RoadMark for starting the job a day early.
    > {Amos|Tibbs} said sorry and faulted the contractor for being ahead of schedule by a {day|week}.
    Mr Nuttall, 45, has had his money back but still wants £300 for a dented bumper.
    > He has been refunded the {fine|repair cost} and is seeking {£300|£70} more.
    "You couldn't run a bath like that, never mind a town," fumed one resident.
- kind: article
  question: "Why were points deducted from the club?"
  text: |
    Athletic Borough have been docked twelve points for paying their players late in four successive months, dropping them from sixth to nineteenth.
    >> The club lost {twelve|four} points over {overdue wages|crowd trouble}.
    > The penalty leaves Athletic Borough in {nineteenth|sixth} place.
    Supporters of this club have long since learned to read the accounts before they read the team sheet.
    Owner Vince Carbone, a scrap metal dealer, was banned from football for two years for forging a letter from his bank.
    > {Carbone|The bank} faked a document and is barred for two {years|months}.
    Captain Leon Achterberg revealed that he had been lending rent money to three younger team-mates since October.
    > {The skipper has been helping junior players|Junior players have been helping the skipper} with their rent.
    A fans' trust led by postmistress Jean Ruddock has offered £1 for the club, but Carbone is holding out for £5m.
    > The supporters' bid is {£1|£5m}, and the owner has {not accepted|accepted} it.
    Manager Paolo Greco has turned down an approach from Kingsport and says he will work unpaid until May.
    > Greco is {staying without a salary|leaving for Kingsport}.
    There will be a match on Saturday regardless, and the pies will be as bad as ever.
- kind: article
  question: "How strong was the earthquake?"
  text: |
    An earthquake of magnitude 6.4 shook the province of Karsu at 4.12am on Wednesday, followed an hour later by an aftershock of 5.1.
    >> The main tremor measured {6.4|5.1} and struck {before dawn|in the afternoon}.
    At least 38 people were killed and 400 injured, most of them in the hill town of Demirli rather than the provincial capital.
    > The death toll is at least {38|400}, with {Demirli|the provincial capital} worst affected.
    All day people stood about in the squares in their nightclothes, unwilling to go under any roof.
    Baker Emre Aydin, already at work, tunnelled for five hours to reach his neighbour Leyla Koc and her twin sons.
    > {Aydin dug through to Koc|Koc dug through to Aydin} and {her|his} twins.
    A hospital completed last year collapsed while a 14th-century mosque beside it stood, and police have detained the hospital's builder.
    > The {new hospital|old mosque} fell down, and its {contractor|director} is in custody.
    Greece has sent 60 rescuers with dogs, and Italy has promised a field kitchen by the weekend.
    > A search team has been dispatched by {Greece|Italy}.
    As night came on, the diggers were switched off every few minutes so that everybody could listen.
