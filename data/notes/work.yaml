# Written and labelled by a language model, for this project. The people and events are invented.
texts:
- kind: dialogue
  date: 6 February 2024
  question: "When does Halvorsen Freight's contract run out?"
  text: |
    Priya: Thanks for making time, Anders. Can you hear me all right?
    Anders: Loud and clear. I'll be blunt: the dashboard takes forty seconds to load and my dispatchers have gone back to spreadsheets.
    > The customer complains that the dashboard is {sluggish|inaccurate}, and the dispatchers have {abandoned it for spreadsheets|given up spreadsheets for it}.
    Priya: I'm sorry to hear that. Is it everywhere?
    Anders: Just in Bergen. The Oslo depot has no trouble at all.
    > The problem is confined to {Bergen|Oslo}, while the other depot is {unaffected|hit even harder}.
    Anders: Halvorsen Freight is signed up until the end of May, and as things stand I won't be recommending that we stay.
    >> Halvorsen Freight's contract {expires|begins} at the end of {May|February}.
    > {Anders|Priya} is currently {against|in favour of} renewing.
    Priya: Understood. I'll get an engineer on site this Friday, at our expense.
    > {Priya|Anders} promised an engineer's visit on Friday {free of charge|at the customer's expense}.
    Anders: We'll see how that goes.
- kind: article
  question: "How did shading affect the coffee yield?"
  text: |
    Few questions divide growers as much as the value of shade.
    We followed 64 coffee plots in the Tarma highlands for five harvests, half of them under a canopy of inga trees.
    > The study tracked {64|32} coffee plots over {five harvests|five months}.
    Shaded plots produced 12% less fruit than those in full sun.
    >> Shade {lowered|raised} the coffee yield by {12%|21%}.
    Their beans, however, were heavier and earned higher marks from blind tasters.
    > Shade-grown beans weighed {more|less} and were judged {better|worse} in blind tastings.
    Leaf rust was equally common under both regimes.
    > Shade {made no difference to|reduced} the incidence of {leaf rust|root rot}.
    These results deserve a closer look.
    Once the quality premium is counted, shade paid off on farms below three hectares but not on larger ones.
    > Shade was profitable only for {small|large} farms, thanks to {the premium for quality|a state subsidy}.
- kind: dialogue
  date: 19 September 2022
  question: "Which drug is Mr Okafor allergic to?"
  text: |
    Dr Lind: Come in, Mr Okafor, have a seat. What brings you here?
    Okafor: This cough. Three weeks now, and it's far worse when I lie down at night.
    > The patient has had a cough for three {weeks|days} that {intensifies|eases} in bed.
    Dr Lind: Any fever? Do you smoke?
    Okafor: No temperature at any point. I gave up cigarettes in 2015, though my wife still has a few.
    > The patient {has not been|has been} feverish and is {a former|a current} smoker.
    Dr Lind: And any trouble with medicines?
    Okafor: Penicillin brings me out in hives. Ibuprofen is fine.
    >> Mr Okafor is allergic to {penicillin|ibuprofen}, which gives him {a rash|nausea}.
    Dr Lind: Your lungs sound clear. I suspect acid reflux rather than an infection, so no antibiotics.
    > The doctor thinks {reflux|an infection} is the likely cause and {is not prescribing|is prescribing} antibiotics.
    Dr Lind: Take omeprazole before breakfast for a month, and we'll X-ray only if nothing changes.
    > The patient is to take omeprazole each {morning|evening}, and an X-ray {depends on whether the cough persists|has already been taken}.
- kind: article
  question: "What caused the checkout outage?"
  text: |
    This review is blameless, as always.
    On Tuesday the checkout service rejected every card payment for 47 minutes, while wallet payments kept flowing.
    > {All|A few} card payments failed for 47 minutes on Tuesday, but wallet payments {still worked|failed as well}.
    We first suspected the morning's deploy, but the culprit was a TLS certificate that had lapsed on the gateway.
    >> The checkout outage was caused by {an expired certificate|the morning's deploy} on the {gateway|database}.
    No alert fired; we learned of it from a shop owner who phoned in.
    > The failure was discovered through {a merchant's call|an automatic alert}, and monitoring {stayed silent|paged the team}.
    Rukmini installed a fresh certificate while Joel kept the status page current.
    > {Rukmini|Joel} replaced the certificate, and the status page was {updated|neglected} during the incident.
    Thanks to everyone who jumped in.
    Renewal, until now done by hand, will be automated before the quarter ends.
    > Certificate renewal {is due to become|has always been} automatic, with a deadline of the end of the {quarter|week}.
- kind: dialogue
  date: 2 November 2023
  question: "What unit price did the two sides settle on?"
  text: |
    Beatriz: Shall we get straight to the numbers?
    Kenji: Please. Resin has gone up so much that we can't hold last year's 4.10 per housing. We're asking 4.60.
    > The supplier wants a {higher|lower} price because {its raw material|its labour} has become dearer.
    Beatriz: That's steep. We could go from 50,000 units a year to 100,000, if it helps.
    > {Beatriz|Kenji} offered to {double|halve} the annual volume.
    Kenji: It does. At that volume, 4.35.
    Beatriz: Make it 4.30 and I'll sign today.
    Kenji: All right, 4.30 it is. But we want our money in thirty days, no longer sixty.
    >> The parties {agreed|failed to agree} on a unit price of {4.30|4.35}.
    > Kenji demands that the payment term be {shortened|extended} to {thirty|sixty} days.
    Beatriz: I can live with that. Exclusivity is out, though; we're keeping our second source in Porto.
    > The buyer {ruled out|granted} exclusivity and will {retain|drop} its supplier in Porto.
- kind: article
  question: "Why was the date test failing?"
  text: |
    Starting work on the task.
    Ran the suite: 211 tests pass and 3 fail, all three in test_billing.py.
    > The first run showed {three|211} failures, {every one|only one} of them in test_billing.py.
    Let me look at the traceback.
    The date test breaks because parse_due() assumes local time, whereas the fixtures are in UTC.
    >> The date test failed over a {time zone|file encoding} mismatch: parse_due() expects {local time|UTC}.
    I patched the function and left the fixtures untouched.
    > The agent changed {parse_due()|the fixtures} and {nothing in the test data|also rewrote the test data}.
    The other two failures need a live Redis server, which this sandbox lacks, so I marked them as skipped.
    > Two tests were {skipped|deleted} because Redis is {unavailable|too slow} in the sandbox.
    Committed to the branch fix-due-dates; I have not pushed.
    > The fix is committed {only locally|and pushed} on {fix-due-dates|main}.
- kind: article
  question: "May the tenant sublet the premises?"
  text: |
    The headings in this lease are for convenience only.
    Morrow Estates lets the ground floor of 18 Quill Street to Tan Ceramics for six years.
    > {Tan Ceramics|Morrow Estates} is the tenant of the {ground|top} floor at 18 Quill Street.
    Rent of 2,400 pounds falls due monthly in advance and shall not rise during the first two years.
    > The rent is paid {ahead of|after} each month and is {frozen|raised} for the first two years.
    The Tenant shall under no circumstances sublet any part of the premises.
    >> Subletting is {forbidden|permitted}{| for up to three months a year}.
    The Landlord maintains the roof and drains, and the Tenant the shopfront.
    > Upkeep of the roof falls to the {landlord|tenant}, and that of the {shopfront|drains} to the tenant.
    Either party may end the lease after the third year by giving six months' notice in writing.
    > {Both sides have|Only the landlord has} a right to terminate after year three, on {half a year's|three months'} written notice.
    The parties have signed below.
- kind: dialogue
  date: 11 April 2025
  question: "When can Dalia start?"
  text: |
    Tom: Did you find us easily?
    Dalia: Yes, thanks, the tram stops right outside.
    Tom: Tell me about your current job.
    Dalia: I've been at Corvid Insurance for seven years, first as an analyst, and since 2022 I run a team of five.
    > The candidate {manages|reports to} a team of {five|seven} at Corvid Insurance.
    Dalia: The pay is fine. I'm leaving because I miss building models myself; my days are all meetings now.
    > Dalia is moving on because she wants {more hands-on work|better pay}, and she has {too many|too few} meetings.
    Tom: We use both R and Python here.
    Dalia: Python I know inside out. R I've never touched.
    > The candidate is {highly proficient|a beginner} in Python and has {no|some} experience of R.
    Dalia: My notice period takes me to the first of July, so not before then. And moving house isn't an option for me.
    >> Dalia can start on 1 {July|June} at the {earliest|latest}.
    > The candidate is {unwilling|happy} to {relocate|work weekends}.
- kind: article
  question: "Where will the offsite take place?"
  text: |
    Hi all, I hope the week is treating you kindly.
    The lodge at Lake Verity double-booked us, so the offsite moves to the Old Mill in Harbury.
    >> The offsite will be held at {the Old Mill in Harbury|the Lake Verity lodge} because of a {booking clash|flood}.
    The dates stay as they were, 9 and 10 October.
    > The dates of the offsite are {unchanged|new}: 9 and 10 {October|November}.
    The new place costs less, and we are putting the difference towards a coach from the office.
    > The new venue is {cheaper|pricier}, and the company will lay on {a bus|train tickets}.
    Nobody has to stay overnight, but those who want a bed must tell Femi by Monday.
    > Staying the night is {optional|compulsory}, and requests for a bed go to Femi by {Monday|Friday}.
    Partners can't come this year, I'm afraid.
    > Partners are {excluded from|welcome at} this year's {offsite|awards gala}.
    Shout if anything is unclear!
- kind: dialogue
  date: 27 June 2021
  question: "What will the customer get in place of the broken blender?"
  text: |
    Agent: Good afternoon, you're through to Whirlo support.
    Sunita: My blender started smoking the second time I used it. I'd only put in bananas and milk, no ice.
    > The customer's blender gave off smoke on its {second|tenth} use while mixing {soft ingredients|ice}.
    Agent: Oh dear. Was anyone hurt?
    Sunita: No, thank goodness, but it left a scorch mark on my worktop.
    > {Nobody|The customer} was injured, and the counter was {burnt|undamaged}.
    Agent: I can send a new one or give you your money back.
    Sunita: The money, please. I wouldn't trust another.
    >> The customer chose a {refund|replacement}, having {lost|kept} confidence in the product.
    Agent: Of course. Please don't throw it away; our lab wants to examine it, and a courier will call on Wednesday.
    > The customer should {keep|discard} the blender, and a courier comes on {Wednesday|Saturday}.
    Agent: The worktop is a matter for our claims team. I can't promise that they'll pay.
    > Compensation for the worktop is {uncertain|guaranteed} and rests with the {claims team|lab}.
- kind: article
  question: "Did the nap help participants remember word pairs?"
  text: |
    Sleep has long fascinated students of memory.
    We assigned 120 retirees at random either to a forty-minute nap or to quiet reading.
    > The experiment compared napping with {reading|walking} in 120 {retired people|students}.
    Nappers recalled nine more word pairs on average the next morning.
    >> Napping {improved|impaired} next-day recall by about {nine|forty} word pairs.
    Performance on a finger-tapping task did not differ between the groups.
    > The nap had {no|a marked} effect on the {motor|arithmetic} task.
    Those who woke from deep sleep felt groggy for up to half an hour.
    > Waking from {deep|light} sleep left people {drowsy|alert} for as long as thirty minutes.
    Because we excluded anyone with insomnia, the findings may not extend to poor sleepers.
    > Insomniacs were {left out of|recruited for} the study, which {limits|widens} the reach of its results.
    Implications are discussed.
- kind: dialogue
  date: 8 January 2024
  question: "Who takes over the release from Oksana?"
  text: |
    Marek: Happy new year, everyone. Who wants to go first?
    Oksana: Me. The Android build is done, but Apple turned down the iOS one over the wording of our location prompt.
    > The {iOS|Android} build was {rejected|approved} on account of the location prompt.
    Marek: Do we ship one without the other?
    Lamar: Marketing insists on both together, so we're sliding from the 15th to the 22nd.
    > The launch has been {postponed|brought forward} to {22|15} January, since marketing wants a {simultaneous|staggered} release.
    Oksana: I'm away that week for my knee operation. Lamar has agreed to run the release.
    >> {Lamar|Marek} will handle the release in place of Oksana{| and will get a bonus for it}.
    > {Oksana|Lamar} will be absent in launch week for {surgery|a holiday}.
    Lamar: One good thing: crashes in the beta are down by two thirds since we dropped the old map library.
    > The beta has become {more|less} stable since the old map library was {removed|restored}.
    Marek: Lovely. That's all, then.
- kind: article
  question: "Which operating system is no longer supported by Inkwell 5?"
  text: |
    We are thrilled to bring you Inkwell 5!
    Large notebooks now open in half the time, at the price of somewhat more memory.
    > Inkwell 5 opens big notebooks {faster|more slowly} but uses {more|less} memory.
    Offline editing, once reserved for paying users, is now open to everybody.
    > Offline editing is now {free for all users|limited to paying users}{| on up to two devices}.
    This version will not run on Windows 8; Windows 10 and 11 are fine.
    >> Inkwell 5 {drops|adds} support for Windows {8|10}.
    Usage statistics are no longer sent unless you switch them on.
    > Telemetry is {off|on} by default and {can|cannot} be changed by the user.
    Notebooks saved in version 5 cannot be read by version 4, so make a copy first.
    > Files from the new version are {incompatible|compatible} with version 4, and users are told to {back up|delete} their notebooks.
    Happy writing.
- kind: dialogue
  date: 30 August 2023
  question: "How much is the bank prepared to lend?"
  text: |
    Ms Achebe: I've been through your figures, Mr Rossi. Coffee?
    Rossi: No, thank you. I'm too nervous.
    Ms Achebe: The restaurant has made money three years running, which counts for a lot. But winters are very thin.
    > The restaurant has been {profitable|loss-making} for three years, though business is {weak|strong} in winter.
    Rossi: That's why I want to glass in the terrace. I've dropped the idea of a second branch.
    > Rossi intends to {enclose the terrace|open a second branch} to help with the {cold|summer} season.
    Ms Achebe: You asked for 90,000. We can go to 70,000, at a fixed six percent.
    >> The bank offers {70,000|90,000}, which is {less|more} than was requested.
    > The interest rate is six percent and {will not change|is variable}{|, with a one percent fee}.
    Rossi: Would I have to put up my house?
    Ms Achebe: No. The kitchen equipment is enough security for us.
    > The loan would be secured on {the kitchen equipment|Rossi's house}, which the bank considers {sufficient|inadequate}.
- kind: article
  question: "What injury did the forklift driver suffer?"
  text: |
    The following account is based on the shift log.
    At 05:40 a forklift reversing out of bay 3 struck a rack, bringing down two pallets of tinned fruit.
    > A forklift hit a rack while {backing out of|driving into} bay 3, and {two|three} pallets fell.
    The driver sprained his wrist; a picker standing nearby was unharmed.
    >> The {driver|picker} suffered a {sprained|broken} wrist.
    He was within the speed limit and his licence was in date.
    > The driver {was not|was} speeding and held {a valid|an expired} licence.
    The floor was slick with oil from a leak that had been reported on Monday and never dealt with.
    > The floor was {slippery|dry}, and an earlier report of the leak had been {ignored|acted on}.
    Photographs are attached.
    The bay stays shut until a structural engineer has passed the rack.
    > The bay {is closed|remains in use} pending an {engineer's|insurer's} approval.
- kind: dialogue
  date: 15 May 2022
  question: "How often should Biscuit get his insulin?"
  text: |
    Vet: And how is Biscuit today? Hello, handsome.
    Noor: He drinks constantly, and he's got thinner even though he eats like a horse.
    > The cat is unusually {thirsty|sleepy} and has {lost|gained} weight despite a {big|poor} appetite.
    Vet: The bloods are back. His kidneys are fine, which was my worry, but he's diabetic.
    > Tests showed that Biscuit has {diabetes|kidney disease}, and that his kidneys are {healthy|failing}.
    Noor: Oh no. What does that mean for us?
    Vet: Two units of insulin, morning and evening, always after he has eaten.
    >> Biscuit needs insulin {twice|once} a day, {following|before} his meals.
    Noor: I faint at needles. My son will have to do it; he's a nurse.
    > The injections will be given by {Noor's son|Noor}, who works {in nursing|as a vet}.
    Vet: Perfect. And cut out the dry food altogether. Tins only.
    > Biscuit is to eat {only wet|only dry} food{|, warmed to room temperature}.
- kind: article
  question: "Which coating resisted corrosion best?"
  text: |
    Seawater is unkind to steel.
    We immersed bolts coated with zinc, epoxy or graphene in the harbour at Vell for eighteen months, with controls kept in the laboratory.
    > The coated bolts spent {a year and a half|eighteen weeks} under water in the {harbour|laboratory}.
    Graphene showed the least rust and zinc the most, with epoxy in between.
    >> {Graphene|Zinc} gave the {strongest|weakest} protection against corrosion.
    Epoxy cracked whenever a bolt was tightened a second time; the other two stayed intact.
    > Retightening {damaged|did not damage} the {epoxy|graphene} layer.
    Graphene costs four times as much as zinc to apply.
    > {Zinc|Graphene} is the cheaper of the two coatings, by a factor of {four|ten}.
    What should a practitioner make of this?
    We recommend graphene for buried joints, which are hard to inspect, and zinc for railings.
    > The authors {advise|advise against} using graphene on {poorly accessible joints|railings}.
- kind: dialogue
  date: 3 March 2025
  question: "Why couldn't Yusuf log in?"
  text: |
    Yusuf: Ticket 5521. Locked out of payroll since this morning, though e-mail works. Salaries have to go out by four!
    > The user {cannot|can} get into {the payroll system|e-mail} and must send salaries by four.
    Helpdesk: Sorry about that. Have you tried resetting your password?
    Yusuf: Twice, no luck. Greta at the next desk gets in without any problem.
    > Two password resets {failed|succeeded}, while {Greta|Yusuf} has normal access.
    Helpdesk: One moment, please.
    Helpdesk: Found it. Your password was never the issue. HR marked you as a leaver instead of Yusuf Demir in sales.
    >> Yusuf was locked out because of {a mix-up with a namesake|his password}, an error made by {HR|sales}.
    Helpdesk: I've switched your account back on. Viewing works now, but your approval rights won't return until tomorrow.
    > The account has been {reactivated|disabled}, but {approval|viewing} rights are missing for another day.
    Yusuf: Then Greta will approve today's run and I'll just check the totals.
    > {Greta|Yusuf} will sign off the day's payroll, with Yusuf {verifying|skipping} the totals.
- kind: article
  question: "How many rows did the agent drop?"
  text: |
    Plan received; beginning with the inputs.
    Loaded orders.csv with 48,000 rows; customers.csv could not be opened for lack of permission.
    > The agent {was denied|was given} access to {customers.csv|orders.csv}.
    Found 310 exact duplicates and 95 rows with no postcode.
    Removed the duplicates but kept the rows with no postcode, flagging them instead.
    >> The agent deleted {310|95} rows, namely {the repeated ones|those with no postcode}.
    Prices turned out to be in cents, not in euros as the README claims.
    > The prices are stored in {cents|euros}, so the README is {wrong|right}.
    Hmm, that is worth double-checking.
    Wrote the result as Parquet; the original CSV has not been modified.
    > The cleaned data was saved as {Parquet|CSV}, and the source file was {left as it was|overwritten}.
    The join is on hold until the user supplies access.
    > The join is {blocked|finished}, and the next move is the {user's|agent's}.
- kind: dialogue
  date: 21 October 2022
  question: "When will the concrete be poured?"
  text: |
    Ingrid: Hard hats on? Good. Where are we, Paulo?
    Paulo: We expected clay under the east wing and hit granite. Digging has taken nine days instead of four.
    > Excavation went {slower|faster} than planned because the ground proved to be {granite|clay}.
    Ingrid: And the pour?
    Paulo: Not Monday, there's frost forecast. It'll be Thursday.
    >> The concrete will be poured on {Thursday|Monday}, to avoid {freezing weather|heavy rain}.
    Chen: The steel has arrived, all of it. The windows are still sitting in customs.
    > The {steel|window} delivery is {complete|partial}.
    Ingrid: The school next door has been on about the drilling. The church hasn't said a word.
    > The {school|church} has {complained about|consented to} the drilling.
    Paulo: Then we'll drill only after three, once the children are gone.
    > Drilling will be {restricted to|banned in} the hours after three{| and screened by acoustic panels}.
    Ingrid: Thank you both.
- kind: article
  question: "Who owns the finished illustrations?"
  text: |
    The parties, wishing to work together, agree as follows.
    The Illustrator will deliver twelve colour plates by 1 March and the cover by 1 May.
    > The {cover|set of plates} is due on 1 May, two months {later|earlier} than the other work.
    The Publisher pays one third on signature and the rest on acceptance.
    > {Most|A third} of the fee is payable when the work is {accepted|first sketched}.
    Copyright stays with the Illustrator; the Publisher receives a licence for print alone, not for merchandise.
    >> The {illustrator|publisher} {retains|gives up} ownership of the artwork.
    > The licence covers {printed editions|merchandise} and {nothing else|films}.
    Two rounds of changes are included, and each further round costs 150 euros.
    > A {third|second} round of revisions {is charged extra|comes free}.
    The Illustrator warrants that no image generator has been or will be used.
    > The contract {bars|allows} the use of image generators by the {illustrator|publisher}.
    Words in the singular include the plural.
- kind: dialogue
  date: 12 July 2024
  question: "Which exercise should Hana avoid?"
  text: |
    Physio: You're walking much more easily! How does it feel?
    Hana: Going up stairs doesn't hurt any more. Coming down still does.
    > The patient still has pain when {descending|going up} stairs, and the other direction is {painless|worse}.
    Physio: Let me measure. The knee bends to 120 degrees, from 95 last time.
    > Knee flexion has {improved|declined} and now stands at {120|95} degrees.
    Hana: I have to confess I did the stretches every day but skipped the band work completely.
    > Hana {neglected|kept up} the band exercises and was diligent about {stretching|icing}.
    Physio: You're not the first.
    Physio: Cycling is fine, and so is swimming. No squats for another month.
    >> Hana should {stay away from|concentrate on} {squats|cycling} for a month.
    Hana: I've pulled out of the September half marathon, but I'm still hoping to ski in February.
    > The patient has {withdrawn from|signed up for} a half marathon and would like to go skiing in {February|September}.
- kind: article
  question: "What happened to employment after the minimum wage rose?"
  text: |
    The debate is an old one.
    In 2017 the province of Ardenne raised its minimum wage by a fifth, while neighbouring Solway left its own alone.
    > The wage floor went {up|down} by 20 percent in {Ardenne|Solway}.
    Using tax records rather than surveys, we compare 3,100 restaurants along the border.
    > The analysis rests on {tax records|surveys} from {restaurants|factories} near the border.
    We detect no loss of jobs, although weekly hours fell slightly.
    >> After the wage rise, {the number of jobs|weekly hours} held steady{| for a full decade}.
    Customers bore most of the cost through menu prices; owners' profits barely moved.
    > The burden fell mainly on {diners|owners}, and profits were {stable|sharply lower}.
    Staff quit far less often than before.
    > Employee turnover {dropped|climbed} {markedly|marginally}.
    We close with some open questions.
- kind: article
  question: "Which invoice is still unpaid?"
  text: |
    Dear Mr Vasquez,
    Thank you for settling invoice 204; invoice 207, for 3,850 dollars, is now five weeks overdue.
    >> Invoice {207|204} remains {outstanding|disputed}, five weeks past its due date.
    Your colleague Lena told us a cheque had been posted, but nothing has reached us.
    > The cheque that {Lena|Mr Vasquez} said was in the post {never arrived|has arrived}.
    We value our long association.
    We will waive the late fee this once, provided the money is with us by Friday.
    > The late fee will be {forgiven|doubled} if payment comes by {Friday|Monday}.
    Until then, new orders are on hold, although the pallets already at sea will be delivered.
    > {Fresh orders|Pallets at sea} are suspended until the debt is {cleared|audited}.
    Please note that we have left Northbank and now bank with Castellan.
    > The sender's account is now with {Castellan|Northbank}{|, which charges lower fees}.
    With kind regards, Accounts
- kind: dialogue
  date: 17 November 2023
  question: "What is the customer's main worry about moving to the cloud?"
  text: |
    Rep: So, what did your board make of the proposal?
    Dr Amari: The price didn't bother them. What keeps me up at night is patient records leaving the country.
    >> The customer is worried about {data being stored abroad|the price}{| after a recent breach}.
    Rep: That's a fair concern.
    Rep: Our Zurich site opens in April. Today we only have Dublin.
    > The vendor's Zurich site is {not yet|already} running, and its sole current one is in {Dublin|Geneva}.
    Dr Amari: We have eleven clinics, but I'd try it in just two to begin with.
    > Dr Amari wants a {pilot|full rollout} in {two|eleven} clinics.
    Rep: Are you talking to anyone else?
    Dr Amari: We've ruled out Medivault, their support was dreadful. Carebase is still in the running.
    > {Carebase|Medivault} remains a competitor; the other vendor was dropped for {poor service|high prices}.
    Dr Amari: And I only advise. Our finance director, Mrs Keel, signs.
    > The final decision lies with {Mrs Keel|Dr Amari}, the head of {finance|nursing}.
- kind: article
  question: "How long does the battery of the Trail 2 last?"
  text: |
    Meet the headlamp you'll forget you are wearing.
    The Trail 2 weighs 68 grams, down from the 90 of its predecessor.
    > The Trail 2 is {lighter|heavier} than the earlier model, at {68|90} grams.
    One charge gives thirty hours on low or four on full beam.
    >> The battery lasts {four|thirty} hours at {maximum|minimum} brightness.
    It shrugs off rain but must never be submerged.
    > The lamp is {safe|unsafe} in wet weather and {unsuitable|suitable} for use under water.
    The box holds a cable and a spare strap; a charger is sold separately.
    > Buyers get {an extra strap|a charger} in the box{|, along with a carrying pouch}.
    The five-year warranty covers the housing and the LED, but not the battery.
    > The {battery|housing} is {excluded from|included in} the five-year guarantee.
    See you out there.
- kind: dialogue
  date: 9 May 2023
  question: "What salary did Wen accept?"
  text: |
    Recruiter: Have you had a chance to read the offer?
    Wen: I have. I like the team very much, but 78 is below what I earn now, which is 81.
    > The initial offer {falls short of|exceeds} Wen's current pay of {81|78}.
    Wen: I also have 88 on the table from Bluefin, though they want me in the office every day, which I'd hate.
    > A rival offer from Bluefin pays {better|worse} but {requires|does not require} daily attendance.
    Recruiter: Let me see what I can do.
    Recruiter: I can stretch to 85. A signing bonus is impossible, but I can add a week of holiday.
    > The company {refused|offered} a signing bonus and proposed {extra leave|share options}.
    Wen: Then yes, I'll take 85.
    >> Wen {agreed to|turned down} a salary of {85|78}.
    Recruiter: Wonderful! You'll report to Ilse, not to Martin, who interviewed you. He's moving to Singapore.
    > Wen's manager will be {Ilse|Martin}, and the interviewer is {relocating|retiring}.
- kind: article
  question: "Were any passwords exposed in the breach?"
  text: |
    We take your trust seriously.
    On 4 June an intruder entered our newsletter system with a token stolen from a contractor; we noticed on 11 June.
    > The intrusion went {undetected|unrepeated} for a week and began on {4|11} June.
    > The attacker used a {contractor's|customer's} token to reach the {newsletter|billing} system.
    Names and e-mail addresses were copied, but passwords and card numbers are held elsewhere and were not touched.
    >> Passwords {stayed safe|were copied}, whereas {contact details|card numbers} leaked.
    A ransom was demanded, and we declined.
    > The company {did not pay|paid} the ransom{| on the advice of its insurer}.
    Hardware keys, previously required of administrators alone, are now required of everyone.
    > Hardware keys are now {mandatory|optional} for {all personnel|administrators alone}.
    We are sorry that this happened.
    Questions are welcome at any time.
- kind: dialogue
  date: 25 January 2022
  question: "What did the committee decide about the library's Sunday opening?"
  text: |
    Chair: We have a quorum, so let's begin.
    Treasurer: We ended the year 6,000 in the black. Heating cost more than we'd budgeted, but wages cost less.
    > The library closed the year with a {surplus|deficit}, although {heating|wages} went over budget.
    Abena: Loans of children's books have doubled. Hardly anyone borrows DVDs any more.
    > Demand for {children's books|DVDs} has {soared|slumped}.
    Chair: On to Sundays. Abena proposes opening, Rolf objects. Hands, please?
    > {Rolf|Abena} spoke {against|for} the proposal.
    Chair: Five for, two against. We open on Sundays from March.
    >> The committee {approved|rejected} Sunday opening, with {five|two} members in favour.
    Rolf: So be it. But let the minutes show that it'll be volunteers on the desk, with no paid staff.
    > On Sundays the desk will be run by {unpaid helpers|paid staff}{| from the local college}.
    Chair: Noted. Tea, anyone?
- kind: article
  question: "Where do the tagged godwits spend the winter?"
  text: |
    Much about migration remains a mystery.
    We fitted satellite tags to 41 godwits breeding in Friesland; 33 tags were still transmitting after a year.
    > Of the tags fitted, {33|41} kept working for a year on birds that {nest|winter} in Friesland.
    The birds paused in Portugal and wintered in Senegal, not in Morocco as had been assumed.
    >> The godwits spend the cold season in {Senegal|Morocco}, {contrary to|in line with} earlier belief.
    Females set off about ten days ahead of males.
    > {Males|Females} departed {later|sooner}, by roughly ten days.
    Juveniles travelled without adults and died at three times their rate.
    > Young birds flew {unaccompanied|with adults} and had much {higher|lower} mortality.
    The picture is a sobering one.
    Drainage of rice fields, rather than hunting, emerged as the chief threat.
    > The main danger to the birds is {the draining of paddies|hunting}{|, followed by wind farms}.
- kind: article
  question: "Which version of the driver did the agent pin?"
  text: |
    Goal acknowledged.
    Upgrading the database driver from 3.2 to 4.0 broke connection pooling, though plain queries still ran.
    > Version {4.0|3.2} of the driver caused {pooling|plain queries} to fail.
    Searching the changelog for clues.
    Version 3.9 has the security patch without the pooling rewrite, so I pinned that instead of 4.0.
    >> The agent settled on version {3.9|4.0}, which {contains|lacks} the security fix.
    The linter now passes; the type checker still reports two errors that predate my change.
    > The {type checker|linter} shows two errors, which the agent {did not introduce|introduced}.
    The user said earlier never to edit the CI configuration, so I changed only the lock file.
    > The user has {prohibited|requested} changes to the {CI configuration|lock file}.
    Opened a draft pull request and asked Mateo for review, since Aiko is on leave.
    > The review was assigned to {Mateo|Aiko}, and the pull request is {still a draft|merged}.
    Done for now.
- kind: dialogue
  date: 4 December 2024
  question: "Which flight is Mrs Petrov now booked on?"
  text: |
    Petrov: I've been on hold for ages. Is this a real person?
    Agent: It is, madam. Your 9:15 to Lisbon was cancelled because of a crew shortage; it's nothing to do with the fog.
    > The morning flight was {called off|delayed} owing to {a lack of staff|fog}.
    Petrov: My niece gets married tomorrow at noon. I must be there tonight.
    > The passenger is travelling to her {niece's|own} wedding and needs to arrive {the same day|by noon today}.
    Agent: There's a 13:40 through Madrid or a direct one at 18:05.
    Petrov: The direct. I use a wheelchair and I can't face changing planes.
    >> Mrs Petrov picked the {18:05|13:40} flight, which is {non-stop|through Madrid}.
    > The passenger has {limited mobility|poor hearing} and wants to {avoid|make} a connection.
    Agent: Done. You're owed 250 euros, and you do have to claim it online; it isn't automatic.
    > The compensation of 250 euros {must be applied for|is automatic}{| within thirty days}.
    Petrov: Thank you, dear.
- kind: article
  question: "What uptime does the provider guarantee?"
  text: |
    This schedule forms part of the main agreement.
    The Provider guarantees 99.9% availability for the API and makes no commitment for the reporting portal.
    >> The 99.9% uptime promise applies to the {API|reporting portal} {alone|and the mobile app}.
    Maintenance announced 72 hours ahead does not count as downtime.
    > Maintenance is {exempt from|included in} the downtime figure if notice of {three days|three hours} was given.
    Critical tickets are answered within one hour, and all others within two working days.
    > {Urgent|All} tickets get a response within an hour{|, by telephone}.
    Breaches are compensated in service credits, never in cash.
    > The remedy for a breach is {credit|cash}{| worth a tenth of the monthly fee}.
    The Customer may leave without penalty after three missed months in a row.
    > The {customer|provider} can terminate for free after three {consecutive|scattered} months below target.
    Capitalised terms have their usual meaning.
- kind: dialogue
  date: 16 August 2021
  question: "Why did Tariq stop using the budgeting app?"
  text: |
    Researcher: There are no wrong answers here. Tell me a bit about yourself?
    Tariq: I drive a taxi, so what I earn swings wildly from week to week. My wife's a teacher, hers is steady.
    > The participant works as a {cab driver|teacher} and has an {irregular|even} income.
    Researcher: And how did you come across the app?
    Tariq: My brother put me on to it. I've never seen an advert for it.
    > Tariq learned of the app through {a relative|an advert}{| two years ago}.
    Tariq: I loved the charts. It was the notifications, ten a day, scolding me. That's why I deleted it.
    >> Tariq {uninstalled|kept} the app because of its {nagging alerts|charts}.
    Researcher: What do you do now?
    Tariq: A paper notebook. I tried a spreadsheet for a week and gave up.
    > The participant currently tracks spending {by hand|in a spreadsheet}.
    Tariq: I'd pay once, maybe twenty quid. A subscription, never.
    > Tariq would accept {a one-off purchase|a subscription} of about {twenty|fifty} pounds.
- kind: article
  question: "What side effect was most common with velotrexin?"
  text: |
    Migraine places a heavy burden on sufferers.
    In a double-blind trial, 410 adults took velotrexin and 205 took placebo for twelve weeks.
    > The placebo arm had {205|410} participants, and {neither patients nor doctors|only the doctors} knew the allocation.
    Attacks became less frequent on the drug, but those that occurred were no shorter.
    > Velotrexin {cut|increased} the {number|duration} of attacks.
    Dry mouth was the usual complaint, whereas dizziness was rare.
    >> The leading side effect was {dry mouth|dizziness}{|, seen in a third of patients}.
    Women and men benefited alike.
    > The benefit was {independent of|dependent on} {sex|age}.
    The manufacturer paid for the trial; a university team analysed the data without its involvement.
    > The trial was financed by the {drug's maker|university}, and the sponsor {had no part in|directed} the analysis.
    Further work is warranted.
- kind: dialogue
  date: 22 February 2023
  question: "Where is the advertising money going next quarter?"
  text: |
    Sol: Is everyone seeing my slides?
    Nadia: We are. Go ahead.
    Sol: Podcasts brought in customers at 14 dollars each. Billboards, at 90.
    > {Podcasts|Billboards} were the more economical channel, at {14|90} dollars per customer.
    Nadia: Then next quarter we kill the billboards and put the lot into podcasts.
    >> Next quarter the billboard budget moves {entirely|partly} to {podcasts|television}.
    Emeka: On the new logo: under-thirties adore it, but our older buyers don't recognise us on the shelf.
    > The new logo is {popular|unpopular} with young people, while {older|younger} shoppers fail to spot the brand.
    Nadia: We're not going back to the old one. Just make the name bigger.
    > Nadia decided to {stick with|scrap} the new logo and {enlarge|shrink} the name.
    Emeka: I'll do the mock-ups for Tuesday, if Sol briefs the printer.
    > {Emeka|Sol} is responsible for the mock-ups, due on {Tuesday|Thursday}.
- kind: article
  question: "When is Farida's last day?"
  text: |
    Dear colleagues, this is a hard message to write.
    After nine years at Pell and Drummond, four of them as head of audit, I have handed in my notice.
    > Farida has {resigned|been dismissed} after {nine|four} years with the firm.
    I leave on 28 April, although the farewell drinks will be on the 20th.
    >> Farida's final working day is {28|20} {April|August}.
    Despite the rumours I am not joining a competitor; I am going to run my parents' olive farm.
    > Farida is leaving for {the family farm|a competitor}{| in Tunisia}.
    Callum takes my retail clients and Jia my charities.
    > The charity accounts pass to {Jia|Callum}, and the {retail|banking} ones to her other colleague.
    No presents, please; give something to the food bank instead.
    > Farida would prefer {donations|presents} and names {the food bank|an animal shelter}.
    I shall miss you all. Farida
- kind: dialogue
  date: 7 June 2024
  question: "Which tooth needs a crown?"
  text: |
    Dentist: Open wide for me. Anything bothering you?
    Luis: Cold drinks give me a jolt on the lower left. Hot ones are no problem.
    > The patient's tooth is {sensitive|insensitive} to {cold|hot} drinks.
    Dentist: The lower molar is cracked and needs a crown. The upper one just wants a small filling.
    >> A crown is needed on the {lower|upper} molar, which is {fractured|abscessed}.
    Luis: Not a root canal, I hope?
    Dentist: No, the nerve's alive and well. You grind at night, that's what did it, not sugar.
    > Root canal treatment is {unnecessary|required}, and the damage is blamed on {night-time grinding|sugar}.
    Luis: My insurance pays half for crowns and nothing for mouth guards.
    > The insurer {partly|fully} covers {crowns|mouth guards}.
    Dentist: I'd still get a guard. We'll do the filling today and the crown on the 21st.
    > The {filling|crown} is being done at this visit, and the dentist {recommends|discourages} a guard.
    Luis: Let's get it over with.
- kind: article
  question: "Why did the train overshoot the platform?"
  text: |
    This bulletin does not apportion blame.
    The 07:12 from Ashby ran sixty metres past the platform at Colne Halt, stopping short of the level crossing.
    > A train overran the platform at {Colne Halt|Ashby} {without reaching|and blocked} the crossing.
    The driver braked at the proper point, but crushed leaves had made the rails greasy.
    >> The overshoot was due to {leaf residue on the track|late braking by the driver}{| after a storm}.
    The front sander was empty; the rear one worked as designed.
    > The {front|rear} sander had {run out|jammed}.
    Tests for drink and drugs came back negative.
    > {No|Some} trace of alcohol or drugs was found{|, and the driver is back on duty}.
    Lessons can be drawn from this.
    In autumn, sanders will be checked daily rather than weekly.
    > Autumn sander checks will become {more|less} frequent, taking place {every day|weekly}.
- kind: dialogue
  date: 13 September 2023
  question: "Who gets the delivery van when the partnership ends?"
  text: |
    Mediator: Thank you both for coming. Who'd like to start?
    Rhea: I want to carry on with the flower shop. Dmitri wants out, and I don't hold it against him.
    > {Dmitri|Rhea} wishes to leave the business, and Rhea {bears no grudge|is resentful}.
    Dmitri: I put in 30,000 at the start, she put in 10,000. I only want my own stake back, no interest.
    > Dmitri asks for {30,000|10,000}, {without|plus} interest.
    Rhea: I can't do it in one go. Over three years, yes.
    > Rhea can pay {in instalments|in one go}, taking {three|five} years.
    Dmitri: Fine, if I take the van. You keep the name and the cold room.
    Rhea: Agreed.
    >> It was {settled|left open} that the van goes to {Dmitri|Rhea}.
    Mediator: That leaves the wedding clients, on which you're still far apart. We'll return to it next week.
    > The question of the wedding clients is {unresolved|resolved} and comes up again in a {week|month}.
- kind: article
  question: "What made the nightly job slow?"
  text: |
    Attaching the profiler now.
    The nightly job takes 52 minutes, of which 44 go on the database and only 3 on rendering.
    > The job spends {most|little} of its time on {database work|rendering}.
    I suspected a missing index, but the real trouble is one query being issued per customer.
    >> The slowness comes from {a separate query for each customer|a missing index}, which {was not|was} the agent's first guess.
    Tried a cache first; it gave stale totals, so I reverted it.
    > Caching was {rolled back|kept} because it produced {outdated|duplicate} figures.
    On to the next idea.
    Batching the queries brings the run down to 6 minutes, with byte-identical output.
    > With batching, the job finishes in {6|52} minutes and its results are {the same|slightly different}.
    I measured this on staging and have no numbers from production.
    > The speed-up is {unverified|confirmed} in {production|staging}.
- kind: article
  question: "How old is the settlement at Karsu?"
  text: |
    The mound at Karsu has attracted travellers for centuries.
    Charcoal from its lowest hearths dates to 6200 BC, well before the accepted figure of 5000 BC.
    >> Karsu was settled by {6200|5000} BC, making it {older|younger} than was thought.
    Goat bones abound, while those of cattle are entirely absent.
    > The site yielded {plenty of|few} goat remains and none of {cattle|dogs}.
    The obsidian came from Mount Erek, 300 kilometres away, but the pottery was made on the spot.
    > The inhabitants {imported|exported} obsidian and produced their own {ceramics|copper}.
    All the graves are equally plain, which argues against a ruling class.
    > The burials point to {an egalitarian|a stratified} society{| led by women}.
    What, then, became of these people?
    We find no sign of fire or battle; the village emptied slowly as its spring dried up.
    > The village was abandoned {gradually|abruptly} as a result of {water shortage|battle}.
- kind: dialogue
  date: 28 March 2022
  question: "When will the technician come to fix the broadband?"
  text: |
    Support: Thanks for waiting. How can I help?
    Moira: The internet cuts out every evening about eight. Mornings are perfect.
    > The customer's connection is {unreliable|stable} in the {evenings|mornings}.
    Moira: You sent a new router last month and it made no difference whatsoever.
    > A replacement {router|cable} {did not cure|cured} the fault.
    Support: I see errors at the street cabinet, so it isn't your home wiring. You won't be charged.
    > The fault lies {outside|inside} the home, and the repair is {free|chargeable}.
    Support: Would Wednesday or Saturday suit?
    Moira: I'm teaching on Wednesday. Saturday morning, please.
    >> The technician's visit is set for {Saturday|Wednesday} {morning|evening}.
    Moira: And ring the landline. There's no mobile signal in this valley.
    > Moira should be contacted on her {home phone|mobile}, as reception there is {non-existent|expensive}.
    Support: Will do.
- kind: article
  question: "What is the new rate limit for free accounts?"
  text: |
    Here is what changed in the Parcelo API this month.
    Free accounts may now make 60 requests a minute instead of 100; paid accounts stay at 1,000.
    >> The free tier's limit has been {tightened|relaxed} to {60|100} requests a minute.
    XML responses are deprecated and will disappear in January, leaving JSON.
    > {XML|JSON} output {is going to be|has been} withdrawn in January.
    Failed webhooks, which used to be dropped silently, are now retried five times.
    > Undelivered webhooks are now {sent again|dropped silently}, with {five|three} attempts.
    Keys passed in the URL are refused; put them in a header.
    > API keys are accepted in {a header|the URL}{| and expire after ninety days}.
    We fixed a bug that swapped sender and recipient on return labels; outbound labels were never affected.
    > A bug that {reversed|omitted} the addresses on {return|outbound} labels has been repaired.
    As ever, we love hearing from you.
- kind: dialogue
  date: 1 October 2024
  question: "Did Kwame get the promotion?"
  text: |
    Elin: So, how do you feel the year went?
    Kwame: Mixed. I beat my sales target by a tenth, but I lost the Orlov account, and that was my own fault.
    > Kwame {surpassed|missed} his target and {takes|denies} responsibility for losing Orlov.
    Elin: Clients rave about you. Finance doesn't: your expense reports are always late.
    > {Customers think|Finance thinks} highly of Kwame, whose expense reports are {never|always} on time.
    Kwame: Guilty. And the senior role?
    Elin: It's gone to Ritu this round. You'll get a four percent raise all the same.
    >> Kwame was {passed over|chosen} for the senior role, with {Ritu|Elin} being promoted.
    > Kwame's pay will {go up|be cut} by {four|ten} percent.
    Kwame: That stings, but all right. I'd like to mentor a junior. I've no wish to do more travelling.
    > Kwame is keen on {coaching a newer colleague|more travelling}{| from January}.
    Elin: I'll see to it.
- kind: article
  question: "How long does the duty of confidentiality last?"
  text: |
    The parties intend to explore a possible collaboration.
    Lumen Optics will disclose lens designs to Baraka Labs, which discloses nothing in return.
    > The disclosure is {one-way|mutual}, with {Baraka Labs|Lumen Optics} as the recipient.
    The recipient may show the material to its lawyers but not to its investors.
    > Sharing with {legal advisers|investors} is {allowed|prohibited}.
    Anything already public falls outside this agreement.
    > Publicly known information is {not protected|protected} under the agreement.
    Although the talks are limited to six months, the duty of secrecy runs for five years.
    >> Confidentiality must be kept for {five years|six months}, {outlasting|ending with} the talks.
    On request, all copies are to be destroyed rather than returned.
    > Copies must be {disposed of|returned} when {asked for|a year has passed}.
    This page is otherwise left blank.
- kind: dialogue
  date: 18 April 2023
  question: "What is wrong with little Amaya?"
  text: |
    Doctor: Hello, Amaya! What a splendid dinosaur. What's been going on, Dad?
    Father: She's been tugging her right ear since Sunday and hardly sleeps. She's drinking well but won't eat.
    > The child is {refusing|accepting} food and sleeping {badly|soundly}.
    Father: Her brother had a cold last week. She hasn't been swimming or anything.
    > {Amaya's brother|Amaya's father} recently had a cold, and she {has not|has} been in a pool.
    Doctor: Let's have a peek.
    Doctor: The throat's clear, and so is the left ear. The right one's infected, but the drum hasn't burst.
    >> Amaya has an infection of the {right ear|throat}, with the eardrum {intact|burst}.
    Doctor: Give paracetamol now. Start the amoxicillin only if she's no better by Friday.
    > The {antibiotic|paracetamol} is to be held back unless she {fails to improve|improves} by Friday.
    Father: We're meant to fly on Saturday.
    Doctor: I'd put that off. Nursery is fine, though, it isn't catching.
    > The doctor advises against {air travel|nursery} and says the illness is {not contagious|contagious}.
- kind: article
  question: "How did the pruned model do on rare languages?"
  text: |
    Bigger is not always better.
    We remove 70% of the weights of a translation model and retrain the remaining 30% for a single epoch.
    > Pruning {discards|keeps} 70% of the weights and is followed by {brief|lengthy} retraining.
    The pruned model runs three times as fast on phones, with no gain on server GPUs.
    > The model becomes {quicker|slower} on {mobile devices|server GPUs}.
    Quality is preserved for French and Spanish but collapses for rare languages such as Wolof.
    >> Pruning {severely harms|hardly affects} translation of low-resource languages like {Wolof|Spanish}.
    Automatic metrics missed this damage, which only human raters caught.
    > The loss was noticed by {people|automatic metrics} and {overlooked|exaggerated} by the other method of evaluation.
    We find this troubling.
    Our code is public; the training data cannot be shared.
    > The authors {release|withhold} their {software|training data}.
- kind: article
  question: "Which lift will be out of service?"
  text: |
    Dear residents of Alder Court,
    The north lift will be out of action from 3 to 17 May while its cables are replaced; the south lift will run as usual.
    >> The {north|south} lift will be {unavailable|available} for two weeks in May.
    The work is paid for from the reserve fund, so your service charge will not go up.
    > The repair is financed from {reserves|the service charge}, at {no|some} extra cost to residents.
    The contractors will need the visitor bays, but residents' spaces are not affected.
    > {Guest|Residents'} parking will be {taken up|resurfaced} by the contractors.
    On another matter, bicycles may no longer be left in the stairwell, by order of the fire officer.
    > Bikes are now {banned from|allowed in} the stairwell at the insistence of the {fire officer|contractors}.
    The shed code has changed from 1942 to 7730.
    > The {current|former} code for the shed is 7730{|, and it changes monthly}.
    Thank you for bearing with us.
- kind: dialogue
  date: 10 January 2025
  question: "How much runway does the startup have?"
  text: |
    Investor: Good to see you both. Give me the headline.
    Zainab: Revenue tripled last year, but we're still losing money every month.
    > The startup's sales {grew|shrank} threefold, and it is {not yet|now} profitable.
    Oren: We have cash for eight months. In the autumn I told you fourteen; the warehouse ate the difference.
    >> The company's money will last {eight|fourteen} months, {less|more} than previously reported.
    Investor: Ouch. And who's actually buying?
    Zainab: Hotels, to our surprise. We built it for hospitals and haven't signed a single one.
    > The paying customers are {hotels|hospitals}, which the founders {had not expected|had planned}.
    Investor: I won't lead your next round, but I'll follow with half a million if someone else does.
    > The investor {declined|agreed} to lead, and her half million is {conditional|unconditional}.
    Oren: Meanwhile we're freezing hiring. No layoffs.
    > The founders will {stop recruiting|make layoffs}{| and cut their own pay}.
- kind: article
  question: "Which hotel did the agent book?"
  text: |
    Reading the request.
    The user wants two nights in Ghent under 150 euros a night; a quiet room is essential and breakfast is not.
    > The user {insists on|does not care about} {peace and quiet|breakfast}.
    Opening the booking site.
    Hotel Belfort is cheaper at 110, but reviews mention a nightclub downstairs; De Linde costs 135 and faces a garden.
    > De Linde is the {dearer|cheaper} option, and {Hotel Belfort|De Linde} is above a nightclub.
    Reserved De Linde rather than Belfort, on the refundable rate.
    >> The agent booked {De Linde|Belfort} on terms that {allow|rule out} a refund.
    The company card was declined, so with the user's consent I used the personal one.
    > Payment was made with the {personal|company} card, {with|without} the user's permission.
    Train tickets are not on sale until Monday; I have set a reminder.
    > The train {still has to be|has been} booked, with sales {opening|closing} on Monday.
- kind: dialogue
  date: 5 July 2022
  question: "What pay rise did the union reject?"
  text: |
    Steward: I'll tell you now, the mood on the floor is ugly.
    Director: I'm listening.
    Steward: The members threw out your three percent, by 412 to 60. They want seven.
    >> The workers {voted down|voted for} an offer of {three|seven} percent.
    Director: Orders are down by a quarter. I could manage five, but only spread over two years.
    > Management cites {falling|rising} demand and proposes five percent over {two years|one year}.
    Steward: And the night allowance? That matters more to them than the canteen.
    Director: The night allowance stays. The canteen subsidy has to go.
    > The company will {abolish|preserve} the {meal subsidy|night allowance}.
    Steward: I'll put it to them, without a recommendation. Thursday's strike is suspended, not cancelled.
    > The {steward|director} will present the offer to members and {will not|will} endorse it.
    > The walkout planned for Thursday is {on hold|cancelled}{| for thirty days}.
- kind: article
  question: "Which product is being recalled?"
  text: |
    Please read this notice carefully.
    Fennwick Foods is recalling its almond granola; the hazelnut variety is not involved.
    >> The recall concerns Fennwick's {almond|hazelnut} granola {only|and its muesli}.
    Some boxes contain peanuts that the label fails to mention.
    > The product may hold {undeclared|clearly labelled} {peanuts|glass fragments}.
    The mistake arose at our own packing plant, and our supplier is not at fault.
    > The company {admits|denies} the error and locates it at {its packing site|its supplier}.
    Two people have had mild reactions, and neither needed a hospital.
    > The two known reactions were {minor|severe}, with {no|two} hospital admissions.
    Shops will refund you with or without a receipt.
    > Proof of purchase is {not needed|needed} to get {money back|a voucher}.
    We apologise for the worry caused.
- kind: dialogue
  date: 23 November 2021
  question: "Which database did the team choose?"
  text: |
    Anika: We've got half an hour. Can we finally settle this?
    Bruno: I benchmarked both. Mongo wrote faster, Postgres was far better at the reporting queries.
    > In Bruno's tests {Postgres|Mongo} won on reports and was {slower|faster} at writing.
    Chiara: Nobody here has ever run Mongo in production, and I'm the one who gets paged.
    > The team {lacks|has} operational experience with Mongo, and {Chiara|Bruno} is on call.
    Anika: Then it's Postgres. Hosted, we're not running our own.
    >> The team opted for {Postgres|Mongo}, as a {managed|self-run} service.
    Bruno: Fair enough.
    Chiara: We'll move the last two years of orders. Anything older goes to cold storage; nothing gets deleted.
    > {Recent|Older} orders will be migrated and the remainder {archived|deleted}.
    Anika: And not a finger on it until after Christmas. December's our peak.
    > The migration must {wait until after|be finished before} Christmas, December being the {busiest|quietest} month.
- kind: article
  question: "Did the laptops improve pupils' reading scores?"
  text: |
    Governments everywhere are eager to put technology in classrooms.
    A lottery gave laptops to pupils in 90 rural schools, with 140 others serving as controls.
    > Laptops went to {90|140} schools, chosen {at random|on merit}.
    After three years, reading scores were no different, though typing had improved a great deal.
    >> The laptops {had no effect on|greatly improved} reading over {three|six} years.
    Logs show that the machines were used mostly for games and seldom for homework.
    > Pupils {rarely|mostly} used the computers for {schoolwork|games}.
    Teachers welcomed the scheme, but parents were doubtful.
    > {Parents|Teachers} were {sceptical|enthusiastic} about the programme.
    By the end, four in ten devices were broken.
    > A {minority|majority} of the laptops, 40 percent, had {stopped working|been stolen}.
    We offer some reflections for policy.
- kind: dialogue
  date: 14 February 2024
  question: "What is the excess on Mr Haddad's claim?"
  text: |
    Handler: Claims department, Bronwen speaking.
    Haddad: A pipe burst in the flat above mine. My kitchen ceiling came down; the bedroom escaped.
    > Water from {an upstairs neighbour's|Haddad's own} pipe wrecked the {kitchen|bedroom} ceiling.
    Handler: How awful. Can you still live there?
    Haddad: No, the power's off. We're with my mother-in-law, so we don't need a hotel.
    > The flat is {uninhabitable|habitable}, and the family is staying {with a relative|in a hotel}.
    Handler: Your usual excess is 200, but for water damage it's 450.
    >> The excess on this claim is {450|200}, {above|below} the standard amount.
    Handler: The cabinets and floor are covered. The laptop isn't, as it belongs to your employer.
    > The policy {will not pay|will pay} for the {computer|cabinets}.
    Handler: Do take photos, but don't start repairs until our assessor has been on Monday.
    > Repairs must {wait for|precede} the assessor's visit on {Monday|Friday}.
    Haddad: Right you are.
- kind: article
  question: "How many hours of data were lost for good?"
  text: |
    What follows is our best reconstruction.
    An engineer meaning to wipe the test cluster ran the command against production.
    > The {production|test} cluster was erased {by accident|deliberately}.
    The hourly snapshots had been failing unnoticed since March, but the nightly backup was sound.
    > The {nightly backup|hourly snapshots} proved usable, and the other mechanism's failure had been {overlooked|reported}.
    Restoring took five hours, and the nine hours of comments written since the backup are gone for good.
    >> {Nine|Five} hours of comments were {permanently|temporarily} lost.
    Uploaded images live in a separate store and all survived.
    > {None|Some} of the images were lost, because they are kept {apart|in triplicate}.
    It was a long night for everyone.
    The engineer faces no sanction; destructive commands will now need a second person's approval.
    > The engineer {will not be|will be} disciplined, and dangerous commands now require {two people|a waiting period}.
- kind: dialogue
  date: 29 May 2023
  question: "What shifts is Imelda able to work?"
  text: |
    Matron: Thanks for coming in. Nervous?
    Imelda: A little!
    Imelda: I trained in Cebu and then spent six years in intensive care in Dubai. I've never worked with children.
    > The applicant gained her critical care experience in {Dubai|Cebu} and has {no|extensive} paediatric background.
    Matron: Is your registration through?
    Imelda: I passed the written exam. The practical is next month.
    > Imelda has {cleared|failed} the written exam, with the practical {still ahead|also behind her}.
    Imelda: Nights and weekends suit me. Weekday mornings I can't do, as I look after my father.
    >> Imelda is {available|unavailable} for {nights and weekends|weekday mornings}.
    > The applicant is a carer for her {father|children}{|, who has dementia}.
    Matron: The vacancy is on the stroke ward. It's permanent, although the advert said twelve months.
    > The post is {open-ended|for twelve months} and is {on the stroke ward|in intensive care}.
- kind: article
  question: "How long is the employee's probation?"
  text: |
    We are pleased to set out your terms.
    Ms Adeyemi is engaged as a surveyor, based in Leeds, with occasional visits to the head office in Bristol.
    > Ms Adeyemi's usual workplace is {Leeds|Bristol}, and trips to head office are {infrequent|weekly}.
    Probation lasts four months and cannot be extended.
    >> The trial period is {four|six} months, with {no|one} possible extension.
    Overtime is unpaid but may be taken as time off.
    > Extra hours are compensated with {leave|pay}{|, at one and a half times the rate}.
    Up to five unused holiday days carry over; any beyond that are forfeited.
    > {At most|At least} five days of leave can be rolled over, and the rest are {lost|paid out}.
    After leaving, she is free to join a competitor but may not approach the firm's clients for a year.
    > For a year after leaving, she is barred from {soliciting customers|joining a competitor}.
    Kindly sign both copies.
- kind: dialogue
  date: 20 December 2022
  question: "What is the repair going to cost?"
  text: |
    Mechanic: Mrs Duong? It's Stan at the garage. Is now a good time?
    Duong: Go on, break it to me gently.
    Mechanic: That noise isn't the gearbox, you'll be glad to hear. It's a wheel bearing, rear left.
    > The noise comes from {a wheel bearing|the gearbox} at the {back|front} of the car.
    Mechanic: It's 340 with an original part or 220 with a pattern one.
    Duong: The cheaper. I'm selling the car in spring anyway.
    >> The repair will cost {220|340}, using {an aftermarket|an original} part.
    > Mrs Duong {plans to sell|has sold} the car{| to her nephew}.
    Mechanic: Your brakes have plenty left. The front tyres are below the legal limit, though.
    > The {front tyres|brakes} are too worn to be {lawful|repaired}.
    Duong: Do those too. I'm working until Thursday, so my husband will fetch it tomorrow.
    > The customer {authorised|declined} new tyres, and {her husband|she herself} will collect the car.
- kind: article
  question: "How fast is the glacier retreating now?"
  text: |
    Mountain ice is a sensitive gauge of climate.
    We combine aerial photographs from 1956 with drone surveys from 2021 to reconstruct the Skarv glacier.
    > The {earlier|later} data on the Skarv glacier are aerial photographs, and the drones flew in {2021|1956}.
    Its front, which withdrew 8 metres a year until 1990, now withdraws 31.
    >> The glacier's retreat has {accelerated|slowed} to {31|8} metres a year.
    Snowfall has stayed constant; warmer summers explain the loss.
    > The shrinkage is attributed to {summer heat|reduced snowfall}{| and soot deposits}.
    Ice under rock debris melted more slowly than bare ice.
    > A cover of rubble {protects|endangers} the ice, with {exposed|buried} surfaces thawing faster.
    The consequences reach well beyond the summit.
    A lake has formed at the snout, threatening the village of Ulvdal but not the power station.
    > A new lake puts {a village|the power station} {at risk|out of danger}.
- kind: article
  question: "Which files did the agent delete to free disk space?"
  text: |
    Alert picked up; connecting.
    On build-02 the /var volume is 98% full, while /home is at 40%.
    > The {/var|/home} volume on build-02 is nearly {out of space|empty}.
    Checking what is taking up the room.
    Old container images account for 120 GB and logs for just 6 GB.
    > {Container images|Logs} are the biggest consumer, at {120|6} GB.
    Purged the images older than a month; the logs must be kept for audit, so I only compressed them.
    >> The agent removed {stale images|the logs} and {shrank|moved} the other files.
    There is also a folder named final-backup whose owner I could not identify; I left it alone.
    > A folder of {unknown|known} ownership was {not touched|purged}.
    I have proposed a weekly clean-up job, but will not install it without Soraya's go-ahead.
    > The {weekly|nightly} clean-up is {awaiting|running with} Soraya's approval.
- kind: dialogue
  date: 8 August 2024
  question: "How many guests are expected at the banquet?"
  text: |
    Caterer: Lovely to meet you at last. Have the numbers settled?
    Ayesha: We invited 200, and 160 have said yes. That's final.
    >> The banquet will have {160|200} guests, a figure that is {definite|provisional}.
    Ayesha: No pork and no alcohol anywhere, sauces included. Shellfish is fine.
    > The menu must be free of {pork|shellfish}, and the alcohol ban {extends|does not extend} to cooking.
    Caterer: Buffet or table service?
    Ayesha: My chairman wanted a buffet, but I've talked him round. Waiters, please.
    > Dinner will be {served at table|a buffet}, as {Ayesha|the chairman} wanted from the start.
    Caterer: Linen and glasses are in the price. Flowers you'd have to arrange yourselves.
    > The caterer {does not supply|supplies} {flowers|linen}.
    Ayesha: Speeches come before the meal this year. Last time everybody had left.
    > The speeches will {precede|follow} dinner, because last time the guests {went home|talked over them}.
    Caterer: Very wise.
- kind: article
  question: "What did the editor decide about the manuscript?"
  text: |
    Dear Dr Nakamura,
    Thank you for your patience.
    We cannot accept your paper as it stands, but we invite a major revision.
    >> The journal {asks for substantial changes to|has accepted} the paper{| and waives its fee}.
    Reviewer 1 admires the method, whereas Reviewer 2 thinks the sample too small.
    > The {second|first} reviewer considers the sample {insufficient|excessive}.
    You need not run new experiments, but you must deposit the raw data.
    > {Depositing the data|Running new experiments} is {obligatory|optional}.
    Please cut the discussion by a third and expand the methods.
    > The discussion should be made {shorter|longer}, and the {methods|introduction} more detailed.
    You have ninety days, after which we would treat it as a new submission.
    > The revision is due in about {three months|three weeks}, or it will {count as a fresh paper|incur a charge}.
    Yours sincerely, the Editor
- kind: dialogue
  date: 2 April 2021
  question: "What dose of sertraline will Colm take from now on?"
  text: |
    Dr Sethi: It's been six weeks, hasn't it? How are things?
    Colm: My mood's lifted a fair bit. The sleep hasn't, I'm awake at four every morning.
    > The patient's {mood|sleep} has {improved|worsened}.
    Colm: The sickness I had at the start has gone completely.
    > The early nausea has {cleared up|persisted}{| since he began taking the tablets with food}.
    Dr Sethi: Good. And work?
    Colm: Back three days a week. My boss has been brilliant; it's my brother who tells me to snap out of it.
    > Colm has returned to work {part-time|full-time} and finds his {manager|brother} supportive.
    Dr Sethi: Let's take the sertraline from 50 to 100. I'd rather not add a sleeping pill.
    >> The sertraline dose is being {increased|reduced} to {100|50}.
    > The doctor is {reluctant|eager} to prescribe something for {insomnia|pain}.
    Colm: Grand, so.
- kind: article
  question: "What does the Team plan cost after the change?"
  text: |
    We want to be upfront about some changes to our plans.
    From September the Team plan goes from 12 to 15 dollars a seat, while Solo stays at 6.
    >> The Team plan becomes {more expensive|cheaper}, at {15|12} dollars a seat.
    Annual subscribers keep their old rate until renewal; monthly ones switch at once.
    > {Monthly|Annual} subscribers are affected {immediately|a year later}.
    Storage, capped at 50 GB until now, becomes unlimited.
    > The storage cap is being {lifted|introduced}{| for video files only}.
    We are retiring phone support, which few of you used, and extending chat to weekends.
    > {Telephone|Chat} support is being discontinued, having been {little|heavily} used.
    Schools continue to pay nothing, and charities pay half.
    > The product is free for {schools|charities} and {discounted|full price} for the other group.
    Thanks for growing with us.
- kind: dialogue
  date: 26 October 2023
  question: "What price did the sellers accept for the house?"
  text: |
    Agent: I've heard back from the sellers. Are you sitting down?
    Marit: Just tell me!
    Agent: They said no to 410, but they'll take 422. They were asking 440, remember.
    >> The sellers will accept {422|410}, which is {under|over} their asking price.
    Marit: We can manage that. What about the survey? The roof worried me.
    Agent: The roof's sound. There's damp in the cellar, and they refuse to pay for treating it.
    > The survey found a problem with the {cellar|roof}, which the sellers {will not|will} pay to fix.
    Agent: They're leaving the cooker and taking the garden shed.
    > The {cooker|shed} is {included in|excluded from} the sale.
    Marit: Our lease ends in January, so we need to be quick. The mortgage is already approved.
    > Marit is {in a hurry|in no rush} and {has secured|is still seeking} financing.
    Agent: They're emigrating in December, so that suits them.
    > The {sellers|buyers} are moving abroad in {December|January}.
- kind: article
  question: "Which bacteria protected the mice from colitis?"
  text: |
    The gut is home to a bewildering cast of microbes.
    We colonised germ-free mice with either strain K12b or strain R7 and then induced colitis.
    > The mice received {one of two strains|both strains} {before|after} colitis was induced.
    R7 shielded the animals from disease, whereas K12b made it worse.
    >> Strain {R7|K12b} was {protective|harmful} against colitis.
    Heat-killed cells had no effect.
    > The bacteria work only when {alive|heat-killed}{| and given daily}.
    The benefit depended on butyrate, not acetate, and vanished on a diet without fibre.
    > Protection relies on {butyrate|acetate} and {requires|is blocked by} dietary fibre.
    In a small human cohort, patients carried less R7 than healthy volunteers.
    > R7 was {scarcer|more abundant} in patients, in a {small|large} human sample.
    These observations open exciting avenues.
- kind: article
  question: "Who bears the risk while the goods are at sea?"
  text: |
    The recitals above are incorporated by reference.
    Okoro Mills sells, and Lindqvist Bakeries buys, 400 tonnes of flour a year.
    > {Lindqvist Bakeries|Okoro Mills} purchases 400 tonnes of flour {annually|monthly}.
    Risk passes to the Buyer on loading at Lagos, not on arrival at Malmo.
    >> The {buyer|seller} carries the risk during the voyage, starting in {Lagos|Malmo}.
    Ownership, however, stays with the Seller until it has been paid in full.
    > Title is transferred on {complete payment|loading}, and until then the flour is the {seller's|carrier's}.
    Defects must be reported within ten days, failing which the goods count as accepted.
    > Silence for ten days amounts to {approval|rejection} of the goods.
    Floods and war excuse late delivery; strikes do not.
    > {Industrial action|Flooding} is {no|a valid} excuse for delay.
    Executed in two originals.
- kind: dialogue
  date: 15 March 2024
  question: "Which subject is Mateus struggling with?"
  text: |
    Teacher: Do sit down. Sorry about the tiny chairs.
    Mother: Not at all. How is he getting on?
    Teacher: Mateus reads two years above his age. Fractions are where he's falling behind.
    >> Mateus is {weak|strong} in {maths|reading}.
    Teacher: He squints at the board, so I've moved him from the back row to the front.
    > The boy now sits at the {front|back} because he seems to have trouble {seeing|hearing}.
    Mother: I'll book an eye test. Is he still on his own at break?
    > {The mother|The teacher} {is going to arrange|has had the results of} an eye test.
    Teacher: Not any more. He and Idris are inseparable since chess club.
    > Mateus has {made a close friend|fallen out with a friend} through {chess|football}.
    Teacher: Don't spend money on a tutor. Ten minutes a day with you will do.
    > The teacher recommends {short daily practice at home|a tutor}{| using an app}.
- kind: dialogue
  date: 6 June 2023
  question: "Which port will the shipment go through?"
  text: |
    Vikram: Morning. Any news on our containers?
    Lotte: Rotterdam is on strike, so I've rerouted them through Antwerp. Hamburg was full.
    >> The shipment will now pass through {Antwerp|Hamburg}, owing to a stoppage in {Rotterdam|Antwerp}.
    Lotte: The chairs come in four days late. The tables are on time, they went by rail.
    > The {chairs|tables} are {behind|ahead of} schedule by four days.
    Vikram: Who's paying for the detour?
    Lotte: We absorb the trucking. Storage, I'm afraid, is on you.
    > Vikram's side must cover {warehousing|trucking}, and Lotte's firm {bears|refuses} the other cost.
    Vikram: The hotel can wait. The school can't, term starts on Monday, so serve them first.
    > Vikram wants priority given to the {school|hotel}, whose need is {pressing|not urgent}.
    Lotte: Got it. Customs have already cleared the paperwork, at least.
    > The documents {have been approved|are being held} by {customs|the school}.
    Vikram: Small mercies.
- kind: article
  question: "How did remote work affect promotions?"
  text: |
    The office is not what it was.
    We study 2,300 engineers at one insurer, of whom 900 went remote and 1,400 stayed on site.
    > The remote group, numbering {900|1,400}, was the {smaller|larger} of the two.
    Remote staff closed more tickets yet were promoted less often.
    >> Working from home {hurt|helped} promotion chances, despite {higher|lower} output.
    The penalty fell on juniors; seniors escaped it.
    > Only {less experienced staff|seniors} were {disadvantaged|rewarded} for being remote.
    It disappeared when the manager also worked remotely.
    > The gap {closed|widened} when the boss was {at home too|on site}.
    Why might that be?
    Interviews point to lost mentoring rather than prejudice.
    > The likely explanation is {a lack of guidance|prejudice}, according to {conversations with staff|tickets}.
- kind: article
  question: "Which language is the translation still missing for?"
  text: |
    Resuming from the last checkpoint.
    German and Korean strings are fully translated; Turkish has not been started.
    >> The {Turkish|Korean} translation is {still outstanding|half done}.
    German labels overflow the buttons, while Korean ones fit.
    > The {German|Korean} text is too {long|short} for the buttons.
    Weighing the options.
    I abbreviated the labels instead of widening the buttons, since the designer has frozen the layout.
    > The agent {shortened the text|widened the buttons} because the layout {must not|may} change.
    Per the glossary, the product name stays in English, and the slogan is translated.
    > The {product name|slogan} is left {untranslated|out}.
    The privacy notice went to a human lawyer; I handled only the menus and the help pages.
    > The agent {did not translate|translated} the {privacy notice|help pages}.
    Saving progress.
- kind: dialogue
  date: 11 September 2024
  question: "What did the auditor find wrong?"
  text: |
    Auditor: I won't keep you long.
    Controller: That's what you said last year.
    Auditor: Payroll is clean. Inventory is overstated by 80,000, because returns were counted twice.
    >> The audit found that {stock|payroll} was valued too {high|low}.
    Controller: Are you suggesting fraud?
    Auditor: No, carelessness. It began when you changed from Ledgerly to Sumwise.
    > The auditor puts the error down to {sloppiness|fraud} after the move to {Sumwise|Ledgerly}.
    Auditor: Also, Petra both raises and approves payments. Dov only has read access, so he's no check on her.
    > {Petra|Dov} is able to both create and authorise payments, {without|under} effective oversight.
    Controller: We'll split those duties in October and correct the books this week.
    > The accounts will be put right {within days|in October}, and the duties {separated|merged}.
    Auditor: Do that and you'll get a clean opinion. I needn't inform the regulator.
    > A report to the regulator is {unnecessary|required}, and a clean opinion {depends on the fixes|has been issued}.
- kind: article
  question: "What started the fire in the laboratory?"
  text: |
    This summary is circulated to all departments.
    A fire broke out in room 214 on Saturday night; smoke, but no flame, reached room 216.
    > The blaze itself was {confined to|kept out of} room 214 and occurred on {Saturday|Monday}.
    It was started by a hotplate left switched on, not by the battery charger as first reported.
    >> The fire was caused by {an unattended hotplate|the battery charger}{| that a student had borrowed}.
    A cleaner raised the alarm and a guard put out the flames before the brigade arrived.
    > The fire was extinguished by {a guard|the brigade} after {a cleaner|a guard} gave warning.
    The sprinklers did not operate, their valve having been shut for maintenance.
    > The sprinklers {failed to come on|came on}, as the valve was {closed|open}.
    A microscope was destroyed. The freezer and its samples came through.
    > The {microscope|freezer} was lost, and the samples {survived|perished}.
    It could have been much worse.
- kind: dialogue
  date: 19 January 2022
  question: "When does Joaquin's gym membership end?"
  text: |
    Joaquin: Hi, I'd like to cancel, please.
    Desk: Sorry to hear it! May I ask why?
    Joaquin: Nothing to do with the trainers, they're great. I'm moving from Cork to Galway.
    > The member is leaving because of {a move|the trainers}, and will live in {Galway|Cork}.
    Desk: We could freeze it for you, or transfer it to a friend.
    Joaquin: Neither, thanks. Just end it.
    > Joaquin {turned down|took up} the offer of a {pause|discount}.
    Desk: With the notice period you're a member until 28 February, so there's no payment in March.
    >> The membership runs out at the end of {February|March}{|, subject to an exit fee}.
    Joaquin: Also, you charged me twice for the locker in December. The towel fee was right.
    > Joaquin was {overbilled|undercharged} for the {locker|towel}.
    Desk: So we did. That goes back on your card, not as a voucher, within a week.
    > The excess will be returned {to his card|as a voucher} within {seven|thirty} days.
- kind: article
  question: "How far away is the planet?"
  text: |
    Small stars make convenient hunting grounds.
    We report a planet circling the red dwarf Velm every 19 days, 42 light years from Earth.
    >> The newly found planet lies {42|19} light years away, around a {red dwarf|blue giant}.
    It has twice the mass of Earth and is dense enough to be rock rather than gas.
    > The planet is {heavier|lighter} than Earth and probably made of {stone|gas}.
    We searched for water and for methane and detected only the latter.
    > Observations revealed {methane|water} and {no|abundant} sign of the other molecule.
    The star is unusually quiet, with no flares in two years of monitoring.
    > Velm is a {calm|violent} star that was watched for {two|19} years.
    A second signal, once taken for a moon, proved to be an instrument artefact.
    > The supposed moon turned out to be {spurious|real}{| after a software update}.
    The system merits continued attention.
- kind: article
  question: "What is the nightly hotel cap in the new travel policy?"
  text: |
    Team, a few words on travel before the busy season.
    The hotel limit rises from 140 to 170 a night; the meal allowance remains 45.
    >> Staff may now spend up to {170|140} a night on {accommodation|meals}.
    For journeys under five hours you must take the train; flying is for longer trips.
    > Short journeys have to be made by {rail|flying}, the threshold being {five|three} hours.
    Business class is gone for everyone, directors included.
    > {Not even|Only} directors may travel in business class.
    Trips are now approved by your line manager, and no longer by finance.
    > Travel is signed off by {one's direct boss|finance}{| at least a week ahead}.
    Photos of receipts are enough, so stop posting us the originals.
    > Expense claims need only {pictures|originals} of receipts.
    I know, nobody loves a policy e-mail.
    Cheers, Gwen
- kind: dialogue
  date: 24 April 2025
  question: "Is Mr Brandt's lawyer advising him to settle?"
  text: |
    Lawyer: Thank you for bringing all those boxes.
    Brandt: The builder walked off with the roof half done. I'd paid him 24,000 of the 30,000.
    > The builder {abandoned|completed} the job after receiving {24,000|30,000}.
    Lawyer: Was anything in writing?
    Brandt: The price was, by e-mail. The finishing date we only shook hands on.
    > The {deadline|price} was agreed {verbally|before a notary} and never written down.
    Lawyer: He's offering 9,000. You might win 15,000 in court, but he's close to bankrupt, so I'd take it.
    >> The lawyer recommends {accepting|refusing} the builder's offer of {9,000|15,000}.
    > The {builder|client} is {nearly insolvent|financially secure}.
    Brandt: My wife wants to fight. I'm just tired of it all. Give me the weekend.
    > {Brandt's wife|Brandt} is the one who favours fighting on, and he {has yet to decide|has decided}.
    Lawyer: Take your time.
- kind: article
  question: "What should owners do if the thermostat shows a red light?"
  text: |
    Welcome to your new Hearthly thermostat.
    It works with gas boilers and heat pumps but not with electric underfloor heating.
    > The thermostat is {incompatible|compatible} with {underfloor heating|heat pumps}.
    Mount it on an inside wall, well away from windows.
    > The unit belongs on an {interior|exterior} wall, {far from|close to} windows.
    A blue light means an update is under way; a red one means the batteries need changing.
    >> A red light signals {low batteries|an update}{| and is accompanied by a beep}.
    If the internet drops, the schedule keeps running, though voice control stops.
    > {The heating timetable|Voice control} {still works|is erased} without a connection.
    A short press restarts the device, and a long press erases every setting.
    > {Holding the button down|A short press} wipes {all|some} of the settings.
    Stay cosy!
- kind: dialogue
  date: 3 August 2022
  question: "Who will be first author of the paper?"
  text: |
    Prof Adler: Right, lab meeting. Who brought the biscuits?
    Suyin: The knockout replicated in zebrafish. In flies I got nothing, three times over.
    > Suyin's result was reproduced in {zebrafish|flies} and {failed|held} in the other species.
    Tomasz: The old antibody was the trouble with my blots. The buffer was innocent.
    > Tomasz traced his problem to the {antibody|buffer}{|, which had been stored warm}.
    Prof Adler: Suyin did the bulk of the work, so she goes first on the paper and Tomasz second.
    >> {Suyin|Tomasz} will be lead author, having contributed {most|least}.
    Tomasz: No argument from me.
    Prof Adler: The council turned down our grant, but the Wexler Foundation came through with two years' money.
    > The lab {won|lost} funding from the {Wexler Foundation|council}.
    Prof Adler: That pays for a technician. The new microscope will have to wait.
    > The money will go on {a staff member|the new microscope}, with the other expense {deferred|also covered}.
- kind: article
  question: "Was the vulnerability in the upload handler fixed?"
  text: |
    Beginning the dependency and code review.
    The scanner raised fourteen warnings; on inspection twelve were false alarms and two were real.
    > {Two|Twelve} of the scanner's warnings were {genuine|duplicates}.
    The upload handler accepted file names containing slashes; I added validation and a regression test, which passes.
    >> The flaw in the upload handler {has been repaired|remains open} and is {now|not} covered by a test.
    The second finding, weak password hashing, needs a migration, so I filed a ticket and changed nothing.
    > The hashing weakness was {reported|fixed}, since it calls for {a migration|a regression test}.
    Moving on to licences.
    The chart library is under the GPL, which company policy forbids; the icon set is MIT and fine.
    > The {chart library|icon set} {violates|satisfies} the company's licence rules.
    I reviewed the backend only, as the mobile app is in another repository.
    > The {mobile app|backend} was {outside|within} the scope of the review.
- kind: dialogue
  date: 30 November 2024
  question: "Which eye will be operated on first?"
  text: |
    Surgeon: The drops will make things blurry for a while. All right?
    Mrs Oyelaran: I've given up driving at night, the headlights dazzle me so. Daytime I still manage.
    > The patient {no longer drives|still drives} {after dark|in the daytime} because of glare.
    Surgeon: It's cataracts, in both eyes. There's no glaucoma, whatever the optician feared.
    > She was diagnosed with {cataracts|glaucoma} in {each eye|one eye}.
    Surgeon: The left is worse, so we'll do that in January and the right in March.
    >> The {left|right} eye comes first, with surgery in {January|March}.
    Mrs Oyelaran: Will I be put to sleep?
    Surgeon: No, you'll be awake, and home the same afternoon.
    > She will be {conscious|asleep} during the operation and {will not|will} stay overnight.
    Surgeon: Keep taking the warfarin, but skip the diabetes tablet that morning.
    > On the day she should leave out her {diabetes tablet|warfarin} and {continue|stop} the other medicine.
- kind: article
  question: "What share of sales does the franchisee pay as a royalty?"
  text: |
    This summary does not replace the full text.
    Noodle Barn grants Mr Iqbal the sole right to trade under its name in Derby, but no rights in Nottingham.
    > Mr Iqbal holds {an exclusive|a shared} franchise for {Derby|Nottingham}.
    He shall pay six percent of sales as a royalty and a further two percent towards advertising.
    >> The royalty is {six|two} percent of {turnover|profit}.
    Sauces must be bought from the Franchisor; vegetables may be bought anywhere.
    > The franchisee is free to choose his supplier of {vegetables|sauces}{|, provided it is organic}.
    The Franchisor may inspect the kitchen at any time without warning.
    > Inspections can be {unannounced|refused} and are carried out by {Noodle Barn|Mr Iqbal}.
    The franchise cannot be sold, although it may be inherited.
    > The business may pass to {an heir|a buyer}{| after five years}.
    Both parties confirm they have read the above.
- kind: article
  question: "Did the wider motorway reduce congestion in the long run?"
  text: |
    Can a city build its way out of traffic?
    Port Anselm widened its ring road from four lanes to six in 2012.
    > The ring road has had {six|four} lanes since it was {enlarged|narrowed} in 2012.
    Journeys were quicker for two years, but by the fifth year they took longer than before the works.
    >> The relief was {short-lived|lasting}, and congestion ended up {worse|better} than at the outset.
    Most of the added drivers were former bus passengers, not newcomers to the region.
    > The extra traffic came chiefly from {people who used to take the bus|newcomers to the region}.
    House prices rose in the suburbs and fell beside the road.
    > Homes {next to the road|in the suburbs} {lost|kept} value.
    Our simulations suggest that a toll would have achieved more at a tenth of the cost.
    > Road pricing {was modelled|was introduced} and appears {more|less} effective than widening.
    Planners should take note.
- kind: dialogue
  date: 12 December 2023
  question: "How many seats is Brightwater adding?"
  text: |
    Jonas: Great to see you, Meilin. How's the little one?
    Meilin: Teething! Anyway, our designers love the tool. Legal tried it and went straight back to Word.
    > At Brightwater, the {design|legal} team is {enthusiastic|lukewarm} about the product.
    Meilin: We're at 40 seats, and I want 25 more for the Toronto office.
    >> The customer wishes to {add|cut} {25|40} seats.
    Jonas: Music to my ears. Anything in the way?
    Meilin: Single sign-on is a must. Dark mode would be nice, but nobody will die without it.
    > {Single sign-on|Dark mode} is {essential|optional} for the customer.
    Jonas: It's in beta now and goes to everyone in February.
    > Single sign-on is {still being tested|generally available}, with full release in {February|June}.
    Meilin: And bill us yearly from now on. The monthly invoices drive accounts mad.
    > Meilin asked to switch to {annual|monthly} billing{| in Canadian dollars}.
- kind: article
  question: "Which patient received the wrong dose?"
  text: |
    This report is for learning purposes.
    On the night shift, the patient in bed 6 was given 10 mg of morphine instead of the prescribed 5; bed 9 was dosed correctly.
    >> The patient in bed {6|9} received {twice|half} the intended dose.
    She became drowsy, but her breathing stayed normal and no antidote was needed.
    > The patient grew {sleepy|agitated} and recovered {without|with} an antidote.
    The prescription was legible; the two strengths of ampoule, however, look almost identical.
    > The error is blamed on {look-alike packaging|the prescription}{| and poor lighting}.
    The second check was skipped because the ward was two nurses short.
    > The double check was {omitted|performed} on {an understaffed|a fully staffed} ward.
    The nurse reported it herself, and the registrar told the family.
    > The relatives were informed by the {registrar|nurse}, and the mistake was {disclosed|concealed} by the person who made it.
    We thank the staff for their candour.
- kind: dialogue
  date: 7 February 2021
  question: "What will Odile plant in the lower field?"
  text: |
    Adviser: Bit muddy out there! Shall we look at the soil results?
    Odile: Please.
    Adviser: The top field is too acid and needs lime. The lower one's fine, just waterlogged.
    > The {top|lower} field needs liming, while the other is too {wet|dry}.
    Odile: I lost money on barley down there last year, so it's going into beans. Wheat stays up top.
    >> Odile will sow {beans|wheat} in the lower field, after {a loss|a profit} on barley.
    Adviser: There's a grant for hedges, but none for drains. It closes in April.
    > A subsidy exists for {hedgerows|drains}, with applications {ending|starting} in April.
    Odile: I've sold the sheep, you know. Kept the hens.
    > Odile {no longer has|still has} {sheep|hens}.
    Odile: My daughter wants to take over one day. My son has no interest at all.
    > Her {daughter|son} hopes to {succeed her on|sell} the farm.
- kind: article
  question: "What is the deadline for talk proposals?"
  text: |
    Dear friends of the conference,
    Talk proposals are now due on 30 June, two weeks after the original date of 16 June.
    >> The deadline for talks has been {extended|brought forward} to {30|16} June.
    We have too many submissions on testing and hardly any on accessibility.
    > The organisers are {short of|flooded with} proposals about {accessibility|testing}.
    Reviewers will not see your name, so keep it out of the abstract.
    > Reviewing is {anonymous|open}, and authors should {omit|include} their names.
    Speakers get a free ticket and a hotel room, but pay for their own travel.
    > The conference covers speakers' {lodging|travel}{| and meals}.
    Talks will be recorded; workshops will not.
    > There will be videos of the {talks|workshops} {only|and the keynote dinner}.
    We can't wait to read your ideas.
    The programme committee
- kind: dialogue
  date: 17 May 2024
  question: "Why was the release rolled back?"
  text: |
    Facilitator: Retro time. What went well, what didn't?
    Ebele: Pairing was great. We closed 19 stories, against 12 the sprint before.
    > The team's output {rose|fell} to {19|12} stories.
    Radek: Tuesday's release had to be pulled because search broke. People blamed the payments change, but that was fine.
    >> The release was {withdrawn|delayed} over a fault in {search|payments}.
    Ebele: I approved Radek's patch without running it. That's on me.
    > {Ebele|Radek} admitted to signing off a change {untested|twice}.
    Facilitator: Thanks for saying so. Anything else?
    Radek: Stand-up at nine is brutal for Lima. Could we do eleven? It's all the same to Berlin.
    > The present meeting time is hard on colleagues in {Lima|Berlin}, and Radek suggests {a later|an earlier} one.
    Facilitator: Let's try that for a sprint. And no more Friday deploys, permanently.
    > The new stand-up time is {a trial|permanent}, and Friday releases are {banned|encouraged}.
- kind: article
  question: "Who wrote the anonymous pamphlet?"
  text: |
    Few texts of the period have provoked so much speculation.
    The pamphlet A Plea for Weavers appeared anonymously in Norwich in 1794 and was reprinted in London in 1801.
    > The pamphlet was first published in {Norwich|London} in {1794|1801}.
    Long credited to the preacher Amos Thorne, it matches in style the letters of his sister Judith.
    >> The study attributes the pamphlet to {Judith|Amos} Thorne on the evidence of {her writing style|a signed draft}.
    It defends machinery and attacks the merchants, contrary to what is usually said of it.
    > The text is {hostile|friendly} to {traders|machinery}.
    The printer was jailed, while the author was never prosecuted.
    > The {printer|author} went to prison{| for two years}.
    The original sold poorly; only the reprint found a wide public.
    > The {second|original} edition was a {success|flop}.
    A transcription is appended.
- kind: dialogue
  date: 9 October 2021
  question: "How much was taken from Ms Grewal's account?"
  text: |
    Bank: Fraud team, good evening. Are you somewhere you can talk?
    Grewal: Yes. There's a payment of 640 to an electronics shop that isn't mine. The 38 at the chemist is.
    >> The fraudulent payment was {640|38}, made to {an electronics shop|the chemist}.
    Bank: Do you still have the card?
    Grewal: It's in my hand. But I did tap a link in a text about a parcel, and typed in the number. Not my PIN.
    > The customer gave away her {card number|PIN} through a fake delivery message, and the card itself {is still with her|was stolen}.
    Bank: I've cancelled the debit card. Your credit card is safe to go on using.
    > The {debit|credit} card has been {blocked|reactivated}.
    Bank: You'll have the money back tomorrow, and a new card in five days.
    > The refund will arrive {the next day|in five days}, {before|after} the replacement card.
    Grewal: Send it to the branch, please, not my home. My post goes missing.
    > The new card should go to {the bank's branch|her home}, as her mail is {unreliable|forwarded}.
- kind: article
  question: "Which learning rate gave the best run?"
  text: |
    Sweep launched; waiting for results.
    Of the three learning rates, 0.01 diverged, 0.001 scored best, and 0.0001 was still improving when time ran out.
    >> The {top|worst} score came from a learning rate of {0.001|0.01}.
    Validation accuracy looked suspiciously high, so I checked for leakage.
    Found 400 validation images that also appear in the training set; the test set is clean.
    > The {validation|test} set {overlaps with|is separate from} the training data.
    With those removed, accuracy is 87%, not 94%.
    > The corrected accuracy is {87%|94%}, {lower|higher} than first measured.
    Augmentation helped on night photos and made no difference by day.
    > Augmentation was {useful|harmful} for pictures taken {in the dark|by day}.
    Kept the best checkpoint, deleted the others, and released the GPU.
    > The agent saved {a single checkpoint|every checkpoint} and {freed|is holding} the GPU.
    End of log.
- kind: dialogue
  date: 21 March 2023
  question: "How long will the new office lease run?"
  text: |
    Landlord: I gather you're outgrowing us?
    Sabine: The reverse. With everyone at home, we need one floor instead of two.
    > The tenant wants {less|more} space, namely {a single floor|two floors}.
    Sabine: We'd keep the fourth, for the terrace, and hand back the third.
    > Sabine's firm will {vacate|renovate} the {third|fourth} floor.
    Landlord: I'd want ten years.
    Sabine: I was thinking three. Shall we say five?
    Landlord: Five, then. Done.
    >> The two sides settled on a lease of {five|ten} years{| with a break clause}.
    Landlord: I can't drop the rent, but I'll replace the air conditioning at my own cost.
    > The landlord {refused|agreed} to lower the rent and will pay for new {cooling|carpets}.
    Sabine: We'll give up the parking, too. It's bike racks our people ask for.
    > Staff want {somewhere to leave bicycles|car parking}, according to {Sabine|the landlord}.
- kind: article
  question: "What is the maximum load of the Atlas desk?"
  text: |
    Stand up for your back.
    The Atlas desk lifts up to 120 kilos and itself weighs 34.
    >> The desk can carry {at most|at least} {120|34} kilos.
    Its two motors are quieter than the single one in last year's model, though a little slower.
    > The new desk makes {less|more} noise and moves {less|more} quickly than its predecessor.
    The top is solid bamboo, and the frame recycled steel.
    > The work surface is made of {bamboo|steel}{| with an oiled finish}.
    It stops by itself on meeting an obstacle going down, but not going up.
    > Collision detection works only while the desk is {being lowered|going up}.
    Delivery is free on the mainland; islands pay a surcharge, and we do not ship abroad.
    > Shipping costs extra for {islands|the mainland}, and foreign orders are {not accepted|accepted}.
    Your spine will thank you.
- kind: dialogue
  date: 14 July 2025
  question: "Why is Nikhil leaving the company?"
  text: |
    HR: This stays between us unless you say otherwise.
    Nikhil: Fine. It isn't the money, and it isn't my manager. It's being on call every other week; I'm worn out.
    >> Nikhil is quitting because of {frequent on-call duty|his manager}, which has left him {exhausted|bored}.
    HR: Did you ever raise it?
    Nikhil: Twice, with Carla. She took it to Henrik, and he said there was no budget to hire.
    > {Henrik|Carla} {rejected|approved} extra hiring on grounds of cost.
    Nikhil: The training here was superb. The documentation is a disgrace.
    > Nikhil {praised|criticised} the {training|documentation}.
    HR: Where are you off to?
    Nikhil: A museum, looking after their archive systems. It pays less than here.
    > His next job is at a {museum|bank} and comes with a pay {cut|rise}.
    Nikhil: I'd come back if the rota changed. And you can quote me by name.
    > Nikhil {is open to|rules out} returning and {does not ask|asks} to stay anonymous.
- kind: article
  question: "How many cycles did the sodium cell survive?"
  text: |
    Cheap storage is the missing piece of the grid.
    We present a sodium cell whose anode is made from walnut shells in place of graphite.
    > The battery's anode comes from {nut waste|graphite}, and its chemistry is based on {sodium|lithium}.
    It lasted 4,000 cycles, against 2,500 for a commercial lithium cell.
    >> The sodium cell endured {4,000|2,500} cycles, {outlasting|trailing} the lithium one.
    It stores a third less energy per kilogram, which rules out cars but not buildings.
    > Its {low|high} energy density makes it unsuitable for {vehicles|buildings}.
    Performance held up in frost and deteriorated in heat.
    > The cell copes {well|badly} with {cold|heat}.
    When pierced with a nail, none of the twenty samples caught fire.
    > {No|One} sample ignited in the {puncture|overcharge} test.
    The outlook is encouraging.
- kind: article
  question: "Who is covering for Ximena during her leave?"
  text: |
    Hi Rob, a quick handover before I vanish.
    I'm on parental leave from 1 February and back on 1 September.
    > Ximena {returns|leaves} in September after time off {to care for a child|for study}.
    Dara will stand in for me; Piet was the first choice but has too much on.
    >> {Dara|Piet} will {cover for|travel with} Ximena.
    The Aldous contract is signed. The Brennan one is stuck with their lawyers, so keep pushing.
    > The {Brennan|Aldous} deal is {stalled|cancelled} and needs chasing.
    Mr Brennan hates e-mail, so always ring him.
    > Mr Brennan prefers {phone calls|e-mail}{| before noon}.
    I won't be reading messages at all, not even urgent ones.
    > Ximena will be {unreachable|reachable} during her leave, {even|but only} in emergencies.
    Wish me luck and some sleep!
    Ximena
- kind: dialogue
  date: 26 September 2022
  question: "What is Goran's blood pressure now?"
  text: |
    Nurse: Sleeve up, please. Cold hands, sorry!
    Nurse: 132 over 84. In June you were 155 over 95, so well done.
    >> Goran's blood pressure has {come down|gone up} and is now {132 over 84|155 over 95}.
    Goran: I've cut out salt. I haven't managed to cut out the beer.
    > The patient has given up {salt|beer}{| and red meat}.
    Goran: The amlodipine makes my ankles swell. The statin gives me no bother.
    > Goran gets {puffy ankles|headaches} from the {amlodipine|statin}.
    Nurse: I'll ask the doctor about swapping it. Don't stop it in the meantime.
    > He should {carry on with|stop} the drug while the {nurse|pharmacist} consults the doctor.
    Nurse: Any heart trouble in the family?
    Goran: My mother had a stroke at sixty. Dad's ninety and fit as a flea.
    > Goran's {mother|father} suffered a stroke at {sixty|ninety}.
- kind: article
  question: "What is the penalty for late completion of the bridge?"
  text: |
    The following conditions govern the works.
    Stroud Civil shall complete the footbridge for Elmham Council by 31 October, at a fixed price.
    > {Stroud Civil|Elmham Council} is to build the footbridge for a price that {cannot|can} vary.
    For each day of delay the Contractor pays 800 pounds, up to a ceiling of 40,000.
    >> Lateness costs the contractor {800|40,000} pounds a day, {subject to|without} a cap.
    No bonus is payable for finishing early.
    > Early completion {earns nothing extra|earns a bonus}.
    The Council obtains the permits, and the Contractor insures the site.
    > Insurance is the responsibility of the {builder|Council}, and {permits|materials} that of the other party.
    Painting may be subcontracted; welding may not.
    > The contractor must do the {welding|painting} {itself|off site}.
    Nothing in this clause limits the foregoing.
- kind: dialogue
  date: 4 May 2024
  question: "Which story will lead Sunday's front page?"
  text: |
    Editor: What have we got, people?
    Fenna: The hospital waiting lists piece is ready. Two sources on the record, and the documents.
    > Fenna's story on {waiting lists|the mayor} is {finished|unfinished} and has two named sources.
    Jamal: Mine on the mayor's expenses rests on one anonymous tip. He denies everything.
    > The mayor {disputes|admits} the allegations, which come from {a single unnamed source|two sources}.
    Editor: Then the hospital leads on Sunday, and the mayor waits until you have more.
    >> Sunday's main story will be about the {hospital|mayor}, with the other one {held back|on page two}.
    Jamal: Can't argue.
    Editor: Also, we're killing the motoring column. The crossword stays, I value my life.
    > The paper is {dropping|expanding} its {motoring column|crossword}.
    Fenna: Did you see that digital subscribers overtook print last month?
    > {Online|Print} subscribers are now the {larger|smaller} group.
- kind: article
  question: "What polluted the river?"
  text: |
    The agency issues this update in the public interest.
    Anglers reported dead trout below Marl Weir on Monday; upstream, the fish were healthy.
    > Fish died {downstream|upstream} of the weir, as reported by {fishermen|the agency}.
    Samples point to slurry from a dairy farm and clear the paper mill, which residents had blamed.
    >> The pollution came from {a dairy farm|the paper mill}, {contrary to|confirming} local suspicion.
    The tank did not overflow; its wall had cracked.
    > The slurry escaped through {a split in the tank|an overflow}{| during heavy rain}.
    Tap water is safe, but dogs should be kept out of the river.
    > Drinking water is {unaffected|contaminated}, and the warning applies to {pets|cattle}.
    The farmer has cooperated fully, and no decision on prosecution has been taken.
    > The farmer has been {helpful|obstructive} and {may yet|will not} be prosecuted.
    More will follow in due course.
- kind: dialogue
  date: 16 January 2023
  question: "What is the parcel's new delivery address?"
  text: |
    Chat agent: Hello! How can I brighten your day?
    Thandi: My order shows as delivered but it never came. The photo is of a green door, and mine is red.
    > The parcel was left at a {green|red} door, which {is not|is} the customer's.
    Chat agent: I see it went to 14 Birch Road rather than 41. Our driver's mistake; you entered it correctly.
    > The {driver|customer} was at fault, and the parcel ended up at number {14|41}.
    Chat agent: I can resend the boots today. The scarf has sold out, so I'll refund that.
    > The {scarf|boots} will be refunded, being {out of stock|damaged}.
    Thandi: Send them to my office on Dock Street this time, not Birch Road.
    >> The replacement goes to Thandi's {workplace|home} on {Dock Street|Birch Road}.
    Thandi: And I want to sign for them. No leaving them with reception.
    > Thandi {requires|waives} a signature on delivery.
    Chat agent: All set. Anything else?
- kind: article
  question: "At what age did bilingual children catch up in vocabulary?"
  text: |
    Parents often ask whether two languages are one too many.
    We tested 180 children in Tallinn each year from age three to age nine.
    > The children were followed {until|from} the age of nine and assessed {annually|monthly}.
    Bilinguals knew fewer Estonian words at three, but had drawn level with monolinguals by seven.
    >> Bilingual children's vocabulary gap had {closed|widened} by age {seven|three}.
    They were better at spotting rhymes and no better at arithmetic.
    > Bilinguals had an {advantage|handicap} in {rhyme detection|arithmetic}.
    Conversation with grandparents predicted fluency; television did not.
    > Fluency was linked to {talking with relatives|television}{| and bedtime stories}.
    Mixing the languages in one sentence was common and harmless.
    > Language mixing was {frequent|rare} and did {no|some} damage.
    We hope these findings reassure.
- kind: article
  question: "When is the meeting with the auditors now scheduled?"
  text: |
    Opening the user's inbox and calendar.
    Of 63 unread messages, I archived 50 newsletters and flagged 13 for a reply; none were deleted.
    > {13|50} messages need an answer, and the newsletters were {filed away|deleted}.
    The auditors' meeting on Tuesday clashed with the dentist, so I moved it to Wednesday at ten, and they have confirmed.
    >> The auditors will now come on {Wednesday|Tuesday}, a time they {have accepted|have yet to accept}.
    The user keeps Friday afternoons free and does not mind early mornings.
    > The user wants no meetings on {Friday afternoons|early mornings}.
    Next item.
    A message claiming to be from the bank asks for a password; I reported it as phishing and opened no links.
    > The agent treated the supposed bank e-mail as {fraudulent|genuine} and {avoided|followed} its links.
    Drafted a reply declining Hugo's invitation and sent one accepting Mirela's.
    > The answer to {Hugo|Mirela} is a refusal and {has not gone out yet|has been sent}.
- kind: dialogue
  date: 28 August 2023
  question: "What advance will the author receive?"
  text: |
    Publisher: We adored the manuscript. I missed my stop reading it.
    Agent: Glad to hear it. You offered 15,000; Ilka wants 25,000.
    Publisher: I can do 20,000, and that's my ceiling.
    Agent: She's authorised me to accept that.
    >> The advance was fixed at {20,000|25,000}, the {most|least} the publisher would pay.
    Agent: You get audio. Film rights stay with her.
    > The author {keeps|sells} the {film|audio} rights.
    Publisher: Agreed. The title has to change, but we won't touch the ending.
    > The publisher insists on a new {title|ending}{| and a shorter first chapter}.
    Agent: She'll do radio, gladly. No touring; she has twins in nappies.
    > Ilka is {unwilling|willing} to {travel for promotion|do radio} because of her young children.
    Publisher: We'd publish in spring. Autumn is too crowded for a debut.
    > The book, Ilka's {first|third}, is planned for {spring|autumn}.
- kind: article
  question: "What did the firmware update do to the camera's autofocus?"
  text: |
    Firmware 2.3 for the Orla X is available today.
    Autofocus now tracks birds as well as people, though vehicles are still unsupported.
    >> The update {adds|removes} autofocus tracking for {birds|vehicles}.
    The camera no longer overheats when filming in 4K; the limit in 8K remains twenty minutes.
    > Overheating has been {eliminated|introduced} for {4K|8K} recording.
    Start-up takes half a second longer than before.
    > The camera now switches on slightly {more slowly|faster}.
    Installing wipes your custom buttons but preserves your colour profiles.
    > {Button assignments|Colour profiles} are {lost|duplicated} during installation.
    Once installed, there is no way back to 2.2.
    > Downgrading to {2.2|2.3} is {impossible|possible}.
    Our thanks to all who sent feedback.
- kind: dialogue
  date: 10 June 2022
  question: "How will Mrs Falk's savings be invested?"
  text: |
    Adviser: How was the cruise?
    Mrs Falk: Rained throughout. Now, I'd meant to retire at 65, but I've decided on 62.
    > The client will retire {earlier|later} than planned, at {62|65}.
    Mrs Falk: I can't bear to see the balance drop. My husband's the gambler, not me.
    > Mrs Falk is {cautious|adventurous} about risk, {unlike|like} her husband.
    Adviser: Then we'll put seventy percent in bonds and thirty in shares.
    >> Most of the portfolio, {seventy|thirty} percent, goes into {bonds|shares}.
    Mrs Falk: Good. Nothing in tobacco. I don't mind oil.
    > The client {objects to|favours} investing in {tobacco|oil}.
    Adviser: Any debts I should know of?
    Mrs Falk: The mortgage is paid off. There's a little left on the car.
    > She still owes money on her {vehicle|mortgage}, a {small|large} amount.
- kind: article
  question: "Where will disputes under the licence be decided?"
  text: |
    Please read these terms before installing.
    The Licensee may run the software on five machines, for internal use and not for resale.
    > The licence covers {five|fifty} computers and {prohibits|permits} selling the software on.
    Data entered by the Licensee remains its own, and the Vendor shall not use it to train models.
    > The {customer|Vendor} owns the data, which is {off limits|available} for model training.
    The licence renews automatically unless cancelled sixty days beforehand.
    > If the customer does nothing, the licence {continues|lapses}{| at a higher price}.
    The Vendor's liability is limited to one year's fees, except for fraud, where it is unlimited.
    > Liability for fraud is {uncapped|limited to one year's fees}.
    Disputes go to arbitration in Singapore, under the law of England, and not to any court.
    >> Disputes are decided by {arbitrators|a court} sitting in {Singapore|England}.
    End of terms.
- kind: dialogue
  date: 1 February 2025
  question: "What is causing the scrap on line two?"
  text: |
    Plant manager: Quick one today, I've a call at half past.
    Yelena: Scrap on line two is at eight percent. Line one's at three, as usual.
    > Line {two|one} is wasting {more|less} material, at eight percent.
    Baptiste: I thought it was the new operators, but it's a worn mould. They're doing everything right.
    >> The scrap is caused by {worn tooling|the new operators}, {contrary to|as in} Baptiste's first assumption.
    Plant manager: Repair or replace?
    Baptiste: A repair would only last a month. I've ordered a new one from Graz; six weeks.
    > A {replacement|repair} has been ordered and will take {six weeks|a month}.
    Yelena: Until then we'll run slower and add a Saturday shift. Volunteers only.
    > The line speed will be {reduced|increased}, and Saturday work is {optional|mandatory}.
    Plant manager: I'll warn the customer myself. Yelena, you tell the union.
    > {Yelena|The plant manager} will inform the union.
- kind: dialogue
  date: 13 April 2022
  question: "When is Leila's baby due?"
  text: |
    Midwife: There's the heartbeat. Hear it galloping?
    Leila: Oh, wow.
    Midwife: Going by the scan, I'm changing your due date from 2 September to 24 August.
    >> The baby is now expected on {24 August|2 September}, {sooner|later} than first thought.
    Midwife: Your sugar's normal. Your iron is low, so I'm starting you on tablets.
    > Leila has too {little|much} {iron|sugar} in her blood.
    Leila: We don't want to know the sex. Well, Sami does, but I've overruled him.
    > {Sami|Leila} would like to learn the baby's sex, but the couple {will not|will} be finding out.
    Leila: My first was a caesarean. This time I'd like to try naturally, in hospital rather than at home.
    > She hopes for a {natural|caesarean} birth {in hospital|at home}.
    Midwife: No reason why not. Keep up the yoga, but no more horse riding.
    > The midwife told her to {give up|keep up} {riding|yoga}.
- kind: article
  question: "What did the reminder letters do to tax payments?"
  text: |
    Getting people to pay on time is a perennial headache.
    The revenue office sent 30,000 late payers either a friendly letter or a threatening one.
    > The experiment targeted {overdue|punctual} taxpayers with {two|four} kinds of letter.
    The friendly letter raised payment by six points; the threatening one backfired.
    >> The {polite|threatening} letter {boosted|depressed} payment by six points.
    Individuals responded, but companies did not.
    > {Businesses|Individuals} were {unmoved|angered} by the letters.
    A year later the effect had gone.
    > The improvement was {temporary|permanent}{| and strongest among pensioners}.
    Each euro of postage nonetheless brought in ninety.
    > The mailing {more than paid|failed to pay} for itself, returning {ninety|six} euros for each one spent.
    Courtesy, it seems, has its uses.
- kind: article
  question: "Why did the agent stop the migration?"
  text: |
    Picking up ticket 882.
    Took a snapshot and verified that it restores before touching anything.
    > A backup was made and {tested|left untested} {before|after} the work began.
    The users table migrated cleanly in four minutes.
    > The {users|invoices} table was moved {without errors|with errors}.
    Halted at the invoices table: 27 rows refer to customers who no longer exist. Disk space is not the issue.
    >> The migration was {stopped|completed} because of {orphaned rows|disk space}.
    Considering what to do.
    I could delete those rows, but they are financial records, so I have asked Noemi instead of deciding myself.
    > The agent {left the decision to Noemi|decided by itself} and has {kept|deleted} the rows.
    The application is still reading from the old schema, and customers have noticed nothing.
    > The {old|new} schema remains in use, with {no|some} disruption for customers.
- kind: dialogue
  date: 22 November 2024
  question: "Which candidate will get the offer?"
  text: |
    Hiring lead: Two finalists, one job. Thoughts?
    Marguerite: Osei's coding was the best I've seen this year. But he talked over the interviewer again and again.
    > Osei was technically {outstanding|mediocre} but kept {interrupting|deferring to} the interviewer.
    Jun: Valeria was slower, yet she's the only one who asked about our users. Her references are glowing.
    > {Valeria|Osei} showed interest in the users and has {excellent|lukewarm} references.
    Hiring lead: Then we offer it to Valeria, at mid level rather than senior.
    >> The job will be offered to {Valeria|Osei} at {mid|senior} level.
    Jun: She'll need a visa. Osei wouldn't have.
    > {Valeria|Osei} {requires|already holds} a work permit.
    Hiring lead: We'll sponsor it. Don't turn him down until she's signed.
    > Osei's rejection is to be {delayed|sent at once}, and the company {will|will not} back the visa.
    Marguerite: Makes sense.
- kind: article
  question: "Which supplier won the catering tender?"
  text: |
    Dear Ms Oduya,
    Thank you for taking part in our catering tender.
    I regret that the contract has gone to Greenfork, with your firm, Saffron Table, placed second of seven.
    >> The tender was {won|lost} by {Greenfork|Saffron Table}.
    Your food scored highest at the tasting, but your price was 18% above the winner's.
    > Saffron Table came first on {taste|price} and was {dearer|cheaper} than the winner.
    Your bid also lacked an allergen plan, although the waste plan was exemplary.
    > The bid was missing a plan for {allergens|waste}{| and two references}.
    You have ten days to appeal, during which we will sign nothing.
    > The contract {stays unsigned|takes effect} during a {ten|seven}-day appeal period.
    We would still like you to cater our summer party, which is outside this contract.
    > Ms Oduya's firm is {invited|not eligible} to cater a {summer|Christmas} event.
    Yours faithfully, Procurement
- kind: dialogue
  date: 5 March 2021
  question: "Which room is the guest being moved to?"
  text: |
    Reception: Front desk, good evening.
    Mr Abe: I'm in 305. The room's spotless, but the lift machinery clanks all night and I haven't slept.
    > The guest is unhappy about {noise|cleanliness} in room {305|812}.
    Reception: I do apologise. I have 410 on the street side, or 812 over the courtyard.
    Mr Abe: The courtyard, please.
    >> Mr Abe is moving to room {812|410}, which faces the {courtyard|street}.
    Reception: It's a suite, but you'll pay the same. And last night is on us.
    > The upgrade costs {nothing|extra}, and the previous night {will not|will} be billed.
    Mr Abe: Kind of you. I'm now staying until Tuesday instead of Sunday, by the way.
    > The guest has {lengthened|shortened} his stay and leaves on {Tuesday|Sunday}.
    Mr Abe: And foam pillows, please. Feathers make me wheeze.
    > Mr Abe reacts badly to {feather|foam} pillows.
    Reception: A porter is on his way.
- kind: article
  question: "Which reefs recovered fastest after bleaching?"
  text: |
    Coral reefs are living on borrowed time.
    We surveyed 52 reefs after the 2016 heatwave, 20 of them closed to fishing and 32 open.
    > Fishing was {banned|allowed} on 20 of the reefs, out of {52|32} surveyed.
    Protection did not prevent bleaching, but closed reefs regrew twice as fast as open ones.
    >> Recovery was {quicker|slower} on {protected|open} reefs.
    Parrotfish, by grazing seaweed, made room for young coral; urchins played little part.
    > {Parrotfish|Urchins} {helped|hindered} new coral by eating algae.
    Branching species suffered the heaviest losses, and boulder species the lightest.
    > {Boulder|Branching} corals were the most {resilient|fragile}.
    Depth, against our expectation, offered no refuge.
    > Deeper reefs were {no safer|safer}, which {surprised|did not surprise} the authors.
    The window for action is narrowing.
- kind: article
  question: "What interest does the loan carry?"
  text: |
    This agreement is made between friends but is meant to bind.
    Henrike Maas lends Pavel Drozd 18,000 euros to buy a food truck, and for no other purpose.
    > {Pavel|Henrike} is the borrower, and the money is {restricted to|not to be used for} buying a food truck.
    The loan is free of interest in the first year and bears three percent thereafter.
    >> Interest of three percent applies only {after|during} the first year.
    Repayments of 500 a month begin in June, although the money is advanced in January.
    > The first instalment is due in {June|January} and amounts to {500|18,000} euros.
    The Borrower may repay early without any charge.
    > Paying off the loan ahead of time is {penalty-free|subject to a charge}.
    The Lender acquires no share in the business and no say in running it.
    > Henrike {does not become|becomes} a co-owner{|, but may see the accounts}.
    Signed before a witness.
- kind: dialogue
  date: 18 December 2023
  question: "What will be cut from Ravi's thesis?"
  text: |
    Supervisor: You look as if you haven't seen the sun in a while.
    Ravi: I've done 28 interviews with nurses. The doctors never answered, not one.
    > Ravi has interviewed {nurses|doctors}, and {none|some} of the other group replied.
    Supervisor: Then drop the comparison chapter. The history chapter is the best thing you've written; keep it.
    >> The {comparison|history} chapter is to be {removed|expanded}.
    Ravi: That's a relief, actually.
    Ravi: My scholarship stops in June, and I can't see myself submitting before October.
    > Ravi's funding ends {before|after} he can submit, running out in {June|October}.
    Supervisor: I can find you marking work. I can't get the scholarship extended.
    > The supervisor can offer {paid grading|an extended scholarship}{| at a partner college}.
    Ravi: Thanks. Afterwards I'm aiming for the health ministry. I've gone off academia.
    > Ravi wants a career in {government|academia}, having {lost|gained} interest in the alternative.
- kind: article
  question: "Why did the drone crash?"
  text: |
    Occurrence summary, for distribution to all pilots.
    A survey drone came down in a vineyard eleven minutes into a planned thirty-minute flight.
    > The drone crashed after {eleven|thirty} minutes, landing among {vines|houses}.
    Wind was light and the battery healthy; a propeller had been fitted upside down and worked loose.
    >> The crash resulted from {a wrongly mounted propeller|the battery}, in {calm|gusty} conditions.
    The trainee assembled the aircraft, and the instructor signed the checklist without looking.
    > The {instructor|trainee} approved the checklist {without inspecting|after inspecting} the drone.
    The parachute opened, saving the camera, though the airframe is beyond repair.
    > The {airframe|camera} was written off, and the parachute {deployed|jammed}.
    Flights were grounded for a week and have since resumed.
    > The fleet is {flying again|still grounded} after a pause of {seven days|a month}.
    Fly safely.
- kind: dialogue
  date: 27 February 2024
  question: "How much will the brewery pay to sponsor the club?"
  text: |
    Club chair: Welcome to our humble ground. Mind the puddle.
    Brewer: We'll give you 12,000 a season. I know you hoped for 20,000, but that's what there is.
    >> The brewery offers {12,000|20,000} per {season|match}.
    Brewer: For that I want our name on the shirts. I don't care about the stadium name.
    > The sponsor is interested in {the kit|the stadium name}{| and the match programme}.
    Club chair: Adult teams only. We can't put beer on the juniors.
    > The logo {must not|must} appear on the {youth|adult} teams.
    Brewer: Naturally. If you go up a division we'll add 3,000; if you go down, nothing changes.
    > {Promotion|Relegation} would bring {an increase|a reduction} of 3,000.
    Club chair: I'm for it, but the members have to vote, so nothing's binding before the 9th.
    > The chair {supports|opposes} the deal, which is {not yet final|already binding}.
    Brewer: I'll keep a barrel cold.
- kind: article
  question: "When does the Notely service shut down?"
  text: |
    All good things come to an end.
    Notely stops accepting new sign-ups on 1 March and closes for good on 30 June.
    >> Notely will {cease operating|relaunch} on {30 June|1 March}.
    We have not been bought; we simply never found enough paying customers.
    > The closure is due to {insufficient revenue|being bought}{| and a lawsuit}.
    You can export text and images, but voice memos cannot be taken with you.
    > {Audio recordings|Images} are {excluded from|included in} the export.
    Yearly subscribers will be refunded for unused months without having to ask.
    > Refunds for annual plans are {automatic|on request} and cover {the remaining months|the whole year}.
    The desktop editor will be released as open source; the sync server will not.
    > The code of the {desktop editor|sync server} is to be {made public|sold}.
    Thank you for six wonderful years.
- kind: dialogue
  date: 8 September 2021
  question: "What does Ewa's son react to?"
  text: |
    Allergist: He was very brave with the skin pricks. Sticker, young man?
    Ewa: So what did they show?
    Allergist: Filip reacts strongly to cashews. Peanuts and egg were both negative.
    >> Filip is allergic to {cashews|peanuts}, and his reaction is {strong|mild}.
    Ewa: We've kept him off egg for a year on my mother's advice.
    > The family has been {avoiding|serving} egg at the suggestion of {Ewa's mother|the allergist}.
    Allergist: Bring it back in. Now, he should have two adrenaline pens, one at home and one at school.
    > Egg can be {reintroduced|cut out}, and Filip needs {two injectors|one injector}.
    Ewa: Will he grow out of it?
    Allergist: The eczema, very likely. The nut allergy is usually for life.
    > The {eczema|nut allergy} will probably {fade|worsen} with age.
    Allergist: Inject first and phone the ambulance second, never the other way round.
    > In an emergency, the pen is used {before|after} calling for help.
- kind: article
  question: "Which group trusts the police least?"
  text: |
    Trust is easier to lose than to measure.
    We surveyed 5,400 residents of three cities by post, having found that telephone polls miss the poor.
    > The survey was conducted by {mail|telephone} among {5,400|540} people.
    Young renters trusted the police least, and older homeowners most.
    >> Confidence in the police was {lowest|highest} among {young tenants|older homeowners}.
    Being treated rudely mattered more than whether a crime was solved.
    > {Officers' manners|Whether a crime was solved} had the {greater|smaller} influence on trust.
    Foot patrols went with higher trust; cameras showed no association.
    > Trust was unrelated to {video surveillance|foot patrols}{| and response times}.
    Since the data come from a single moment, we cannot establish cause.
    > The study {does not prove|proves} causation, being {a one-time snapshot|a long-term panel}.
    We end with suggestions for reform.
- kind: article
  question: "Which image format did the agent convert the photos to?"
  text: |
    The job is to make the home page load faster.
    Baseline: 6.1 seconds on mobile and 1.9 on desktop.
    > Before the changes, the page was {slower|quicker} on phones, taking {6.1|1.9} seconds.
    Converted the photos from PNG to WebP; AVIF was smaller still, but the user's older browsers cannot show it.
    >> The photos are now in {WebP|AVIF}, chosen for {compatibility|having the smallest size}.
    Removed the unused carousel script. The analytics script stays, as marketing depends on it.
    > The agent {deleted|added} the {carousel|analytics} script.
    Running the measurement again.
    Mobile now loads in 2.8 seconds, which still misses the goal of 2.5.
    > The mobile load time is {2.8|2.5} seconds, so the target {has not been|has been} reached.
    What remains is mostly the fonts, not the stylesheet.
    > The main remaining cost is the {typefaces|stylesheet}.
- kind: dialogue
  date: 20 May 2025
  question: "Why was the electricity bill so high?"
  text: |
    Adviser: Voltana Energy, Kieran speaking.
    Mr Sandhu: My bill's 412 this month. It's normally about 90, and we were abroad for half of it!
    > The customer was billed {412|90}, far {above|below} his usual amount.
    Adviser: Let me look. Bear with me.
    Adviser: Your meter isn't faulty. It stopped sending readings, so we estimated, and we guessed much too high.
    >> The bill was inflated by {an overestimate|a faulty meter}{| of gas use}.
    Mr Sandhu: I've already stopped the direct debit. I haven't paid a penny of it.
    > Mr Sandhu has {cancelled|set up} his direct debit and paid {none|half} of the bill.
    Adviser: With your reading it comes to 58. This won't affect your credit rating.
    > The corrected amount is {58|412}, and his credit record is {safe|at risk}.
    Mr Sandhu: And put me on the fixed tariff. I've had enough of the variable one.
    > He asked to move to a {fixed|variable} rate.
- kind: article
  question: "When is the new date of the office move?"
  text: |
    Hello everyone, some news on the move.
    We now move to Canal House on 12 November rather than 29 October, as the network cabling isn't finished.
    >> The move has been {put back|brought forward} to {12 November|29 October}.
    Pack your own desk; the movers will take care of monitors.
    > Employees {need not|must} pack their {screens|desks}.
    There will be no assigned seats except for the finance team.
    > Only {finance|engineering} will have {fixed|shared} desks.
    The new building has showers but no canteen.
    > Canal House {lacks|offers} {a staff restaurant|showers}.
    Dogs, sadly, are not allowed by the new landlord, though the old one never minded.
    > The {new|old} landlord {bans|welcomes} dogs.
    Bring on the cardboard boxes!
- kind: dialogue
  date: 31 October 2022
  question: "What is the charity's fundraising result so far?"
  text: |
    Director: Thanks for giving up your evening, trustees.
    Treasurer: We've raised 74,000 towards a goal of 100,000, with two months to go.
    >> The charity has collected {74,000|100,000} and is {still short of|already past} its target.
    Treasurer: The gala lost money. The sponsored swim, which cost us nothing, brought in the most.
    > The {swim|gala} was the {most|least} lucrative event.
    Director: A casino has offered 30,000. Given that we counsel gamblers, I've said no.
    > The director {declined|accepted} a donation from a casino because the charity helps {people who gamble|children}.
    Trustee: Quite right.
    Director: We've more volunteers than we can use in town, and none in the villages.
    > There is a {shortage|surplus} of volunteers in {rural areas|town}.
    Trustee: I'm stepping down in spring, as you know. Halima's willing to replace me; Gordon isn't.
    > {Halima|Gordon} is prepared to take the seat that falls vacant in {spring|autumn}.
- kind: article
  question: "How much notice must the model give to cancel a shoot?"
  text: |
    The following terms apply to every booking.
    The Studio may use the photographs in its catalogue for two years, but never on billboards.
    > The pictures may appear {in the catalogue|on billboards} for {a limited|an unlimited} period.
    The Model may cancel on 48 hours' notice, and the Studio on 24.
    >> The model must give {two days'|24 hours'} notice to cancel{|, in writing}.
    If rain stops an outdoor shoot, half the fee is still owed.
    > A shoot called off for weather is paid {in part|in full}.
    Lighting and colour may be retouched; the shape of the body may not.
    > Altering the model's {figure|lighting} is {forbidden|allowed}.
    The Studio provides clothing, and the Model arranges her own transport.
    > Getting to the shoot is up to the {model|studio}, while outfits are {supplied|not supplied}.
    Any schedule attached forms part hereof.
- kind: dialogue
  date: 23 July 2023
  question: "What did the witness see the cyclist do?"
  text: |
    Investigator: Just in your own words, Ms Laurent. Where were you?
    Laurent: At the bus stop opposite the bakery, about ten metres off. I had my glasses on.
    > The witness was standing {at the bus stop|in the bakery}, {wearing|without} her spectacles.
    Laurent: The cyclist waited for green. It was the van that went through on red.
    >> According to the witness, the cyclist {obeyed|ignored} the signal, and the {van|bus} jumped it.
    Investigator: Did you notice the driver?
    Laurent: I couldn't see his face. The van was white, with a ladder. The blue car behind had nothing to do with it.
    > The vehicle involved was {white|blue}, and she {cannot|can} describe the driver's face.
    Laurent: He did stop, to be fair, and he rang the ambulance while I stayed with her.
    > The {driver|witness} called for help and {remained at|fled} the scene.
    Laurent: I'll sign a statement, but I'd rather not go to court.
    > Ms Laurent is {reluctant|keen} to {testify in person|sign a statement}.
    Investigator: That's very helpful.
- kind: dialogue
  date: 12 March 2024
  question: "Which piece will open the orchestra's concert?"
  text: |
    Conductor: Sorry I'm late, the rehearsal ran over.
    Manager: We've sold out Saturday. Friday is barely half full.
    > {Saturday|Friday} has {no|plenty of} seats left.
    Conductor: I want to open with the Sibelius and close with the Brahms. The Ravel goes, we can't afford the second harp.
    >> The concert will {begin|close} with the {Sibelius|Brahms}.
    > The {Ravel|Brahms} has been dropped for reasons of {cost|length}.
    Manager: Our violinist has broken a finger. The cellist she recommended, Ana Reis, can step in.
    > The {violinist|cellist} is injured, and a substitute {is available|cannot be found}.
    Conductor: Poor woman. Do send flowers.
    Manager: Radio wants to record Friday and broadcast it in May, not live.
    > The {Friday|Saturday} performance would be aired {at a later date|live}.
    Conductor: Splendid.
- kind: article
  question: "Which treatment healed the tendon sooner?"
  text: |
    Surgeons have argued the point for decades.
    We randomised 260 adults with a torn Achilles tendon to surgery or to a brace; athletes were not eligible.
    > The trial {excluded|enrolled} {sportspeople|adults}.
    Patients walked unaided after nine weeks with surgery and after twelve with a brace.
    >> Recovery was quicker with {an operation|a brace}, taking {nine|twelve} weeks.
    At one year, strength was the same in both groups.
    > {Neither group|The surgery group} was stronger after {twelve months|nine weeks}.
    Infections occurred only after surgery, while second tears were commoner with the brace.
    > Bracing carried a {higher|lower} risk of {re-rupture|infections}.
    The brace cost a fifth as much.
    > {Surgery|The brace} was five times as {expensive|painful} as the alternative.
    Patients should be told of the trade-off.
- kind: article
  question: "Which commit introduced the memory leak?"
  text: |
    Reproducing the report first.
    Memory grows steadily in the worker process and stays flat in the web process.
    > The leak is in the {worker|web} process, while the other is {stable|growing}.
    Starting a bisect.
    Commit a41f is the last good one and b77c the first bad one.
    >> The leak was {introduced|fixed} by commit {b77c|a41f}.
    That commit opens a file for each job and never closes it; the socket is closed properly.
    > {A file|The socket} is left {open|locked} after every job.
    A revert would also remove the export feature, so I wrote a two-line patch instead.
    > The agent chose {a small fix|a revert} in order to {preserve|remove} the export feature.
    After 10,000 jobs the worker holds 210 MB, where it used to reach 1,900.
    > Memory use has {dropped|grown} to {210|1,900} MB.
- kind: dialogue
  date: 2 September 2022
  question: "Who is going to pay for the broken boiler?"
  text: |
    Tenant: Sorry to ring on a Friday evening.
    Landlady: Not at all, Idris. What's happened?
    Tenant: There's been no hot water since Tuesday. The radiators still work.
    > The flat has been without {hot water|radiators} since {Tuesday|Friday}.
    Tenant: I had a plumber look. He says it's old age, nothing I did, and it can't be mended.
    > The boiler is {beyond repair|repairable}, and the tenant {is not|is} to blame.
    Landlady: Then I'll pay for a new one. Knock his call-out fee off your rent.
    >> The {landlady|tenant} will bear the cost of {replacing|moving} the boiler.
    Tenant: Thanks. While I have you, my girlfriend would like to move in, with her rabbit.
    Landlady: She's welcome. The rabbit isn't, they chew the cables.
    > The landlady {consented|objected} to the {girlfriend|rabbit} moving in.
    Landlady: I'd thought of selling next year, but I've decided against it, so you're secure.
    > The flat {will not|will} be {put on the market|redecorated} next year.
- kind: article
  question: "Why was the school closed?"
  text: |
    Dear parents and carers,
    The school was shut on Thursday because of a gas leak in the kitchen, not because of the snow.
    >> The closure on {Thursday|Monday} was caused by {escaping gas|the snow}.
    The caretaker smelled it at six, before the cook or any pupil had arrived.
    > The {caretaker|cook} discovered the leak while {no|some} children were in the building.
    Classrooms reopen on Monday, but the kitchen stays closed for a fortnight, so please send packed lunches.
    > Children need to {bring their own food|stay at home} for two weeks while the {kitchen|gym} is out of use.
    The maths exam is postponed; the museum trip goes ahead.
    > The {museum trip|maths exam} will take place {as planned|online}.
    The missed day will not be made up in the summer.
    > There will be {no|an} extra school day in the summer.
    Thank you for your understanding.
- kind: dialogue
  date: 15 October 2024
  question: "What discount did the wholesaler grant?"
  text: |
    Buyer: Your cheese is lovely, your prices less so.
    Wholesaler: Ha! What did you have in mind?
    Buyer: We sell twice as much cheddar as last year. The brie just sits there.
    > The shop's {cheddar|brie} sales have {doubled|halved}.
    Buyer: I'd like fifteen percent off.
    Wholesaler: Eight, and only on orders over 500. That's as far as I go.
    >> The wholesaler granted {eight|fifteen} percent on orders {above|below} 500.
    Buyer: I'll take it. Could you come on Mondays rather than Thursdays?
    Wholesaler: The van's in the north on Mondays. Tuesday I can do, and it's yours.
    > Deliveries move to {Tuesdays|Mondays} from {Thursdays|Fridays}.
    Wholesaler: I won't take back unsold stock any more, mind. Damaged goods, of course.
    > Returns are {no longer|still} accepted for {leftover|damaged} goods.
    > The new returns rule comes from the {wholesaler|buyer}{| and starts in January}.
- kind: article
  question: "How accurate was the model at detecting crop disease in the field?"
  text: |
    A phone in every pocket could be a plant doctor.
    We trained a classifier on 20,000 cassava leaves photographed in the laboratory and tested it on 3,000 from farms.
    > The training pictures were taken {indoors|on farms} and numbered {20,000|3,000}.
    Accuracy was 96% in the laboratory but only 61% in the field.
    >> In the field the model was {less|more} accurate, scoring {61%|96%}.
    Shadows caused most errors; blur caused few.
    > The main source of mistakes was {uneven light|blur}.
    It recognised mosaic virus reliably and usually missed mite damage.
    > The classifier was {poor|good} at detecting {mite damage|mosaic virus}.
    Even so, it beat the farmers, though not the trained inspectors.
    > The model {outperformed|trailed} {growers|inspectors}.
    There is clearly some way to go.
- kind: dialogue
  date: 6 December 2021
  question: "What did the sleep study show?"
  text: |
    Dr Moreau: Did you manage to sleep with all those wires?
    Bashir: Just about.
    Dr Moreau: You have sleep apnoea, and it's moderate rather than severe. No sign of restless legs.
    >> The study found {moderate|severe} {sleep apnoea|restless legs}.
    Dr Moreau: It happens almost entirely on your back, hardly ever on your side.
    > His breathing is {better|worse} when he lies on his {side|back}.
    Bashir: I nod off in meetings. Never at the wheel, I swear.
    > Bashir dozes {at work|at the wheel}, and {denies|admits} doing so when driving.
    Bashir: I couldn't stand a mask. Is there anything else?
    > The patient {rejects|requests} treatment with a mask.
    Dr Moreau: A mouthpiece, from your dentist. Surgery I wouldn't advise.
    > The doctor suggests {a dental device|surgery}{| and a strict diet}.
    Bashir: My wife will be grateful.
- kind: article
  question: "Who inherits the shares if a founder dies?"
  text: |
    The founders record their understanding below.
    Amara holds 60 percent of the company and Lucian 40.
    > {Amara|Lucian} is the {majority|minority} shareholder, with 60 percent.
    Ordinary decisions need a simple majority, but a sale of the company needs both founders' consent.
    > {Selling the firm|Every decision} requires {unanimity|a lawyer's opinion}.
    A founder who resigns within two years forfeits all shares; one who is dismissed keeps them.
    > Shares are {lost|kept} by a founder who {quits early|is dismissed}.
    On a founder's death, the shares pass to the other founder, and the family receives their value in cash.
    >> A dead founder's shares go to the {surviving partner|family}, and the relatives get {money|nothing}.
    No dividend shall be paid until the bank loan is cleared.
    > Profits {cannot|can} be distributed while the bank debt is outstanding.
    So agreed.
- kind: article
  question: "How many nodes did the agent upgrade?"
  text: |
    Maintenance window open; proceeding.
    The cluster has nine nodes. I upgraded seven and left two, which host the payment queue.
    >> The agent upgraded {seven|nine} nodes, {skipping|including} those that run the payment queue.
    Each node was drained before its restart, so no requests were dropped.
    > {No|Some} traffic was lost, because nodes were emptied {ahead of|after} rebooting.
    Node 4 came back with the wrong clock; node 5 was slow to boot but otherwise fine.
    > Node {4|5} showed {an incorrect time|a disk error} after its restart.
    Looking into that.
    Restarting the time service cured it; a second reboot was not needed.
    > The clock was corrected by {restarting a service|a second reboot}.
    Ines has authorised the last two nodes for Sunday, and Bogdan will be on call.
    > {Ines|Bogdan} gave permission for the remaining work, which {is set for|was done on} Sunday.
- kind: dialogue
  date: 25 June 2024
  question: "What will the kitchen worktop be made of?"
  text: |
    Architect: I've brought samples. Careful, they're heavy.
    Paloma: I love the marble, but with three kids it'd be stained in a week. We'll have the steel.
    >> The client chose {steel|marble} for the worktop, fearing {stains|cracks}.
    Architect: Sensible.
    Architect: The wall to the dining room can come down. The one to the hall holds up the house.
    > The {hall|dining room} wall is load-bearing, and the other {can|cannot} be removed.
    Architect: The council approved the skylight and refused the balcony.
    > Permission was {denied|granted} for the {balcony|skylight}.
    Paloma: Pity. Our limit was 40,000, but my aunt's legacy takes it to 55,000.
    > The budget has {grown|shrunk} to {55,000|40,000} thanks to an inheritance.
    Paloma: We'll stay in the house during the work. Renting is out of the question.
    > The family will be {living on site|renting} while the builders are there.
- kind: article
  question: "What is the range of the Volo cargo bike?"
  text: |
    Leave the car at home.
    The Volo covers 90 kilometres empty and 55 fully loaded.
    >> With a full load the Volo's range is {55|90} kilometres, {shorter|longer} than when empty.
    The box seats two children, or one adult.
    > There is room for two {youngsters|adults} in the box{|, plus a dog}.
    A belt replaces the chain, so there is nothing to oil.
    > The bike is driven by a {belt|chain} and needs {no|regular} lubrication.
    The battery comes off for charging indoors; the lights are fixed and cannot be stolen.
    > The {battery is|lights are} {detachable|waterproof}.
    A rain cover is standard, while the tracker costs extra.
    > The {tracker|rain cover} is {a paid option|discontinued}.
    Come and take one for a spin.
- kind: dialogue
  date: 19 August 2022
  question: "When is Mr Whitlock's tax return due?"
  text: |
    Accountant: Is that shoebox what I think it is?
    Whitlock: Every receipt, more or less.
    Accountant: I got you an extension, so we file by 31 October instead of 30 September.
    >> The return is now due on {31 October|30 September}, the deadline having been {pushed back|moved up}.
    Accountant: You can deduct the laptop. The suit you can't, however smart.
    > The {suit|laptop} {does not count|counts} as a business expense.
    Whitlock: I sold some shares at a loss, and my flat at a profit.
    > Whitlock {made|lost} money on the sale of his {flat|shares}.
    Accountant: You overpaid last year, so they owe you about 900.
    > {The tax office owes Whitlock|Whitlock owes the tax office} roughly 900.
    Whitlock: Marvellous! Should I set up a company?
    Accountant: Not at your income. Stay a sole trader.
    > The accountant advises {against|in favour of} incorporating, given his {earnings|age}.
- kind: article
  question: "What did the stadium review find about the exits?"
  text: |
    The review was commissioned after last month's derby.
    Crowding built up at the east gate after the match; the west gate was almost deserted.
    > The crush formed at the {east|west} gate as fans were {leaving|arriving}.
    Three of the eight exits had been chained shut, in breach of the licence.
    >> {Three|Eight} exits were {locked|open}, which broke the rules.
    Stewards asked the police to open them, and the police did so within four minutes.
    > The exits were opened by the {police|stewards} {promptly|after an hour}.
    Eleven people were treated on the spot, and one was taken to hospital.
    > {One person|Eleven people} needed hospital care{| for broken ribs}.
    Supporters behaved well throughout, and alcohol played no part.
    > The review {clears|blames} the fans.
    Our recommendations follow.
- kind: dialogue
  date: 3 January 2025
  question: "Which feature is being cut from the game?"
  text: |
    Producer: We're not going to fit everything in, are we?
    Lead: No. Multiplayer has to go. The level editor is nearly done, so that stays.
    >> {Multiplayer|The level editor} is being {dropped|added}.
    Tester: Players find the first boss too hard and the last one too easy.
    > Testers consider the {final|first} boss {not challenging enough|too hard}.
    Tester: It runs smoothly on PC. On the handheld it stutters badly.
    > Performance is {poor|smooth} on the {portable console|PC}.
    Producer: Ugh. Anything cheerful?
    Lead: The composer delivered early. We're still waiting on the voice actors.
    > The {music|voice work} is finished, {ahead of|behind} schedule.
    Producer: The date holds, and nobody works weekends. I'd sooner cut more.
    > The producer {rules out|demands} weekend work and is {keeping|moving} the release date.
- kind: article
  question: "How did night lighting affect the moths?"
  text: |
    Darkness is becoming a scarce resource.
    We compared hedges under white lamps, under amber lamps and in the dark, along 26 country roads.
    > The fieldwork took place beside {rural|urban} roads and involved {two|26} colours of lamp.
    White light halved the number of moth caterpillars; amber light had little effect.
    >> {White|Amber} lamps {reduced|increased} caterpillar numbers by half.
    Caterpillars that survived under the lamps were heavier than those in the dark.
    > The survivors in lit hedges weighed {more|less}.
    Fast-flying bats gathered at the lights, and slow-flying ones avoided them.
    > {Slow|Fast} bats were {repelled|blinded} by the lighting.
    Dimming did not help, but switching off at midnight did.
    > The effective remedy was {turning the lamps off late at night|dimming}.
    Councils may wish to take heed.
- kind: article
  question: "What is Professor Ueda's view of Marta as a teacher?"
  text: |
    To the selection committee:
    I supervised Marta Kowal's doctorate for four years and have known her for six.
    > The writer was Marta's {doctoral adviser|student} for {four|six} years.
    She came to us as a chemist and leaves as a statistician.
    > Marta's field is now {statistics|chemistry}.
    As a lecturer she was nervous at first, but she is now the best teacher in the department.
    >> The professor rates Marta's present teaching as {outstanding|nervous}{| and cites a prize}.
    She has published little, because she will not submit anything half checked.
    > Her publication list is {short|long}, which the writer puts down to {thoroughness|teaching}.
    I tried to keep her here, and she declined in order to be near her mother.
    > Marta {turned down|accepted} the chance to stay, for {family|financial} reasons.
    Please call if I can add anything. Professor Ueda
- kind: dialogue
  date: 9 November 2023
  question: "Why is the card terminal refusing payments?"
  text: |
    Shopkeeper: I've a queue out of the door, so be quick!
    Support: I'll try. What does it do?
    Shopkeeper: Tapping fails every time. Inserting the card still works.
    > {Contactless|Inserted} payments {always|occasionally} fail.
    Support: Your wifi's fine. The terminal missed last night's update, because it was switched off.
    >> The fault is due to {outdated software|the wifi}, as the device was {powered down|left on} overnight.
    Support: It takes twenty minutes to install, and you can't take payments meanwhile.
    > The terminal is {unusable|usable} during the {twenty|five}-minute installation.
    Shopkeeper: Then I'll do it at closing, not at lunchtime.
    > The update will be run {at the end of the day|at lunchtime} by the {shopkeeper|support agent}.
    Support: I'll post you a spare as well. It's a loan, so we'll want it back.
    > A second terminal is being {lent|sold} to the shop.
    Shopkeeper: Ta. Next, please!
- kind: article
  question: "How long does the processor keep personal data after the contract ends?"
  text: |
    This addendum prevails over any conflicting term.
    Tessel Cloud processes patient data solely on the instructions of Ravensworth Clinic.
    > {Ravensworth Clinic|Tessel Cloud} decides how the data is used, and the other party {may not|may} act on its own.
    The data shall be stored in Norway and may be viewed, but not copied, from India.
    > The records are kept in {Norway|India}, and remote access is {read-only|unrestricted}.
    Breaches must be reported within 24 hours, even if merely suspected.
    > The duty to report {also covers|does not cover} unconfirmed breaches, with a limit of {one day|one week}.
    New subcontractors need the Clinic's prior approval.
    > Consent must be obtained {before|after} a subcontractor is engaged.
    When the contract ends, live data is erased within 30 days and backups within 90.
    >> After termination, {backups|live data} may be kept for {up to|no less than} 90 days.
    The annexes follow.
- kind: dialogue
  date: 16 April 2021
  question: "How much protein does the dietitian want Sven to eat?"
  text: |
    Dietitian: Thanks for keeping the food diary. Most people fib.
    Sven: I never eat breakfast, and then I have an enormous dinner at ten.
    > Sven {skips|enjoys} {the morning meal|dinner} and eats late.
    Sven: I've been vegetarian for two years. Eggs yes, fish no.
    > His diet {includes|excludes} {eggs|fish}.
    Dietitian: You're getting 45 grams of protein a day, and I'd like to see 80.
    >> Sven should {raise|lower} his daily protein to {80|45} grams.
    Sven: Should I buy those powders?
    Dietitian: Save your money, lentils will do. B12 is the only supplement you need.
    > The dietitian recommends {B12|protein powders} and {no other supplement|a multivitamin}.
    Sven: I'm not trying to slim, by the way. I just want to stop feeling tired.
    > Sven's goal is {more energy|to slim}.
    Dietitian: Understood.
- kind: article
  question: "What is the best bound the paper proves?"
  text: |
    Scheduling problems are easy to state and hard to solve.
    We give an algorithm whose schedules are at most 1.5 times the optimum, improving on the previous ratio of 2.
    >> The paper {tightens|loosens} the approximation ratio to {1.5|2}.
    It is deterministic, whereas the earlier method relied on randomness.
    > The {new|earlier} algorithm makes {no|heavy} use of chance.
    The result holds for identical machines and fails for machines of differing speeds.
    > The guarantee {breaks down|holds} when the machines are {unequal|identical}.
    Along the way we refute a conjecture of Halloran and confirm one of Biswas.
    > {Halloran's|Biswas's} conjecture is shown to be {false|undecidable}.
    In experiments, a simple greedy rule is still faster on small inputs.
    > On {small|large} instances the greedy rule {beats|loses to} the new method for speed.
    Several questions remain.
- kind: dialogue
  date: 29 January 2024
  question: "Who will be Rosalind's new account manager?"
  text: |
    Theo: Rosalind, thanks for your frank e-mail.
    Rosalind: I meant every word. The product is solid. It's the service: three account managers in a year!
    > The customer is {satisfied|dissatisfied} with the {product|service}.
    Rosalind: Marcus never rang back. Yumi was wonderful, and then you moved her.
    > {Marcus|Yumi} was {unresponsive|rude} as an account manager.
    Theo: You're getting Yumi back, for good. I'll stay out of the day-to-day.
    >> {Yumi|Theo} will look after the account {permanently|for a trial period}.
    Rosalind: Well, that's something.
    Rosalind: I'll renew for one year, not the three you're after.
    > Rosalind commits to {one year|three years}, which is {shorter|longer} than the vendor wanted.
    Rosalind: And you may list us as a client, but I'm not doing a case study.
    > She {declined|agreed} to {feature in a case study|be listed as a client}.
- kind: article
  question: "How many product pages did the agent collect?"
  text: |
    Reading the site's crawling rules before I begin.
    The rules allow the catalogue and forbid the reviews, so I am fetching the catalogue only.
    > The agent {stayed away from|fetched} the {reviews|catalogue} in line with the site's rules.
    The server began refusing requests at five a second; at one a second it is content.
    > The crawl was {slowed|sped up} to {one request|five requests} a second.
    Still going.
    Collected 1,140 of the 1,200 product pages; the other 60 no longer exist.
    >> The agent retrieved {1,140|1,200} pages, the remainder being {gone|blocked}.
    Every page has a price, but a third lack a weight.
    > {Weights|Prices} are {missing from|duplicated on} some pages.
    I left those cells blank rather than guessing.
    > The gaps were {kept empty|filled by guessing}{| and highlighted in yellow}.
- kind: dialogue
  date: 11 July 2022
  question: "Where will the new bus route end?"
  text: |
    Councillor: Order, please. The transport officer has the floor.
    Officer: Route 9 will run from the station to the hospital. We looked at going on to the airport, but the numbers aren't there.
    >> The new route terminates at the {hospital|airport}, an extension having been {rejected|approved}.
    Officer: Buses every fifteen minutes on weekdays, and hourly on Sundays.
    > The service is {less|more} frequent on Sundays, running every {hour|fifteen minutes}.
    Resident: And what will it cost us?
    Officer: Pensioners ride free. Students pay half.
    > {Retired people|Students} pay {nothing|full fare}.
    Resident: The shopkeepers on Mill Lane are furious about losing their parking. We residents are all for it.
    > {Local traders|Residents} {oppose|back} the scheme because of parking.
    Councillor: We'll put off the vote until September so that they can be heard.
    > The vote {has been deferred|has been held}{| at the mayor's request}.
- kind: article
  question: "At what temperature were the vaccines found?"
  text: |
    Notice of a cold chain excursion.
    On Monday morning the pharmacy fridge read 14 degrees, against a permitted maximum of 8.
    >> The vaccines were found at {14|8} degrees, which is too {warm|cold}.
    The door was shut; a floor polisher had been plugged into the fridge's socket on Friday.
    > The fridge had been {disconnected|left open} since {Friday|Monday}.
    The manufacturer says the tetanus doses are still usable and the measles doses are not.
    > The {measles|tetanus} vaccine is {spoiled|recalled}.
    No patient was given an affected dose.
    > {Nobody|One patient} received the compromised stock.
    We were fortunate.
    The fridge has now been wired directly into the wall; a text alarm has been ordered but not yet fitted.
    > The {alarm|new wiring} is {still to be installed|already faulty}.
- kind: dialogue
  date: 24 February 2025
  question: "How long is the footballer's new contract?"
  text: |
    Sporting director: Let's not drag this out until summer.
    Agent: Agreed. Milan have called, and so have Lyon, but Dario wants to stay. His children are settled here.
    > Dario prefers to {remain at the club|join Milan} for {family|tax} reasons.
    Sporting director: At 32, I can't give him four years. Two.
    Agent: Two, then. We accept.
    >> The player's new deal runs for {two|four} years{|, with an option for a third}.
    Sporting director: His basic wage comes down, and his appearance bonus goes up.
    > Dario's {fixed pay|bonus} will be {reduced|frozen}.
    Agent: He keeps the captaincy?
    Sporting director: That's for the coach to say, not me. I can promise him an academy job afterwards.
    > The captaincy is {not guaranteed|guaranteed}, being up to the {coach|sporting director}.
    > A later post at the academy was {offered|refused} by the {club|agent}.
- kind: article
  question: "Which words are young speakers of Vessian dropping?"
  text: |
    Languages change fastest where they meet.
    We recorded 70 speakers of Vessian, 45 on the coast and 25 in the mountains.
    > {Most|Few} of the speakers came from the {coast|mountains}.
    The young are abandoning native number words while holding on to kinship terms.
    >> Younger speakers are {losing|reviving} the traditional {numerals|kinship terms}.
    Women lead the change, with men a generation behind.
    > {Men|Women} are the {slower|quicker} to adopt the new forms, lagging by a generation.
    Borrowing is heavy at the market and rare in church.
    > Loanwords are {uncommon|heavy} in {religious settings|the market}.
    Grammar has so far been untouched.
    > The language's grammar is {intact|eroding}{|, thanks to schooling}.
    We thank the community for its hospitality.
- kind: article
  question: "Which health plan will be the default next year?"
  text: |
    It's that time of year again, folks.
    Our insurer changes from Meridian to Oakline on 1 January.
    > From January, staff will be insured by {Oakline|Meridian}.
    If you do nothing you will be placed on the Basic plan, even if you have Plus today.
    >> The default is the {Basic|Plus} plan, {regardless of|depending on} current cover.
    Dental care is newly included, and glasses are no longer covered.
    > The new policy {adds|drops} {dentistry|glasses}.
    Premiums fall for single people and rise for families.
    > {Families|Single people} will pay {more|the same}.
    Enrolment closes on 30 November, and we cannot make exceptions.
    > The November deadline is {strict|flexible}.
    Do pop by with any questions.
    The People team
- kind: dialogue
  date: 7 October 2023
  question: "What did the biopsy of the mole show?"
  text: |
    Dermatologist: I have your results, and you can breathe out.
    Freya: Oh, thank God.
    Dermatologist: The mole from your shoulder was harmless. The patch on your nose is sun damage, and that we should treat.
    >> The mole on Freya's {shoulder|nose} proved {benign|malignant}.
    Dermatologist: I can freeze it today, or you can use a cream for four weeks.
    Freya: The cream. I've a job interview on Monday and I don't want a blister.
    > Freya opted for {the cream|freezing} because of an upcoming {interview|wedding}.
    Freya: I was a lifeguard for ten summers. I never used sunbeds, though.
    > Her sun exposure came from {outdoor work|sunbeds} over {ten|four} summers.
    Dermatologist: It'll look worse before it looks better. That's normal, so don't stop.
    > The skin is expected to {deteriorate|improve} at first, and she should {persevere|stop}.
    Dermatologist: After that, once a year is enough. No more six-monthly visits.
    > Check-ups will be {annual|six-monthly} from then on.
- kind: article
  question: "What does the warranty on the solar panels exclude?"
  text: |
    Keep this certificate somewhere safe.
    Helion warrants the panels for 25 years and the inverter for 10.
    > The {inverter|panel} warranty is the {shorter|longer} one, at ten years.
    Hail damage is covered; damage by animals is not.
    >> Harm caused by {wildlife|hail} {falls outside|falls within} the warranty.
    Helion supplies replacement parts, and the Owner pays for the labour.
    > Fitting a replacement is at the expense of {the customer|Helion}.
    The warranty follows the house if it is sold, but ends if the panels are moved.
    > Cover {survives|ends with} {a sale of the property|moving the panels}.
    Cleaning by the Owner is permitted, whereas repairs by the Owner void the warranty.
    > Owners may {wash|repair} the panels themselves {without|only by} losing cover.
    Statutory rights are mentioned overleaf.
- kind: dialogue
  date: 13 May 2021
  question: "What is the founder's biggest regret?"
  text: |
    Journalist: Do you mind if I record?
    Adaeze: Go ahead.
    Adaeze: I started the soap business in my sister's garage in Enugu. We only moved to Lagos in year five.
    > The company was {founded|wound up} in {Enugu|Lagos}.
    Adaeze: Every bank said no. It was my old chemistry teacher who lent me the money.
    > Her first funding came from {a former teacher|a bank}, as a {loan|gift}.
    Journalist: Any regrets?
    Adaeze: Not the failed shampoo, that taught me a lot. I regret opening shops too fast. We had twelve and closed nine.
    >> Adaeze regrets {expanding too quickly|the failed shampoo}, which led to {nine|twelve} closures.
    Adaeze: Today we sell more abroad than at home.
    > {Exports|Sales at home} make up the {larger|smaller} share of the business.
    Adaeze: I've had two offers for the company, and I will never sell.
    > The founder is determined to {hold on to|sell} the firm{| and pass it to her daughter}.
- kind: article
  question: "Why did the agent not send the refund?"
  text: |
    New case opened from the queue.
    The customer, Mr Tabor, asks for 780 dollars back on a sofa; his armchair was fine.
    > Mr Tabor wants a refund for the {sofa|armchair}{| and the delivery fee}.
    His photos show a torn seam, and the delivery note confirms it arrived that way.
    > The damage was {present on arrival|caused later}, and the evidence {supports|contradicts} the claim.
    Checking my permissions.
    The claim is valid, but I may only approve up to 500 dollars, so I passed it to a supervisor.
    >> The refund was {escalated|denied} because it exceeds the agent's limit of {500|780} dollars.
    I told Mr Tabor to expect an answer in two days and made no promise about the outcome.
    > The customer {was not|was} assured of getting his money, and should hear within {48 hours|two weeks}.
    This is the fourth torn sofa from the Brno factory this month; Gdansk has had none.
    > The defects {recur|are isolated} at the {Brno|Gdansk} factory.
- kind: dialogue
  date: 21 November 2022
  question: "Which painting will the museum lend?"
  text: |
    Curator: Your exhibition sounds marvellous. What are you after?
    Borrower: The Harbour, ideally, and the Self-Portrait.
    Curator: You can have The Harbour. The Self-Portrait is too fragile to travel.
    >> The museum will lend {The Harbour|the Self-Portrait}, the other work being too {delicate|popular}.
    Curator: It goes by lorry, never by air, and our conservator rides with it.
    > The painting must travel by {road|air}, {accompanied|unaccompanied}.
    Borrower: Of course. We'll insure it, if you'll build the crate.
    > The {borrower|lender} offers to pay for insurance and asks the other side for the {packing case|lorry}.
    Curator: Fine. Three months, not the five you wanted; it's needed here in June.
    > The loan is for {three|five} months, {less|more} than requested.
    Curator: Visitors may take photographs, without flash.
    > Photography is {permitted|banned} as long as flash is {off|on}.
    Borrower: You're a treasure.
- kind: article
  question: "How did the timber frame perform in the earthquake test?"
  text: |
    Wood is returning to the skyline.
    We shook two six-storey frames, one of timber and one of concrete, on an earthquake table.
    > The experiment used {two|six} frames, made of timber and of {concrete|steel}.
    The timber frame swayed further but returned upright; the concrete one was left leaning.
    >> The {wooden|concrete} frame {straightened up again|collapsed} after the shaking.
    Damage was confined to the steel connectors, and the beams were unmarked.
    > Only the {metal joints|beams} were {harmed|tested}.
    Replacing the connectors took two days.
    > The repair was done in {a couple of days|six days}{| by three carpenters}.
    We did not examine fire, which remains the regulators' chief concern.
    > Fire safety {lay outside|was central to} the study and worries {the authorities|insurers} most.
    Design guidance is in preparation.
- kind: dialogue
  date: 4 August 2025
  question: "Why was Giorgos's visa application returned?"
  text: |
    Caseworker: Number 58? Good morning.
    Giorgos: Morning. My application came back and I don't understand why.
    Caseworker: It hasn't been refused. Your birth certificate wasn't translated, that's all. The bank statements are in order.
    >> The application was {sent back|refused} because the {birth certificate|bank statement} lacked a translation.
    Giorgos: My cousin could do it tonight.
    Caseworker: It has to be a sworn translator, I'm afraid.
    > The translation must be done by {a certified professional|his cousin}.
    Caseworker: You won't pay the fee again, provided you resubmit within 28 days.
    > A second fee is {waived|charged} if he reapplies within {four weeks|58 days}.
    Caseworker: In the meantime you may work, but you mustn't leave the country.
    > While waiting, Giorgos is barred from {travelling abroad|work}.
    Giorgos: Then I'll miss my sister's wedding. My wife will go without me.
    > {His wife|Giorgos} will attend the wedding of his {sister|cousin}.
- kind: article
  question: "What changed about backups in version 12 of the database?"
  text: |
    Read this before upgrading to Quarry 12.
    Backups are now encrypted by default; in version 11 you had to opt in.
    >> Version {12|11} encrypts backups {automatically|only on request}.
    Reads are about a fifth faster, and writes are unchanged.
    > The speed gain applies to {reading|writes} {alone|and start-up}.
    Table names, formerly case-insensitive, are now case-sensitive.
    > Capitalisation {now matters|no longer matters} in {table|column} names.
    Upgrade the replicas first and the primary last.
    > The {primary|replicas} should be upgraded {at the end|twice}.
    Known issue: the installer hangs on ARM. Intel machines are unaffected.
    > Installation {freezes|succeeds} on {ARM|Intel} hardware.
    Good luck, and tell us how it goes.
- kind: dialogue
  date: 17 June 2023
  question: "Which dish is coming off the menu?"
  text: |
    Owner: Sit down, chef, before the rush.
    Chef: The octopus has to go. People love it, but we lose money on every plate. The risotto pays the rent.
    >> The {octopus|risotto} is being removed because it is {unprofitable|unpopular}.
    Owner: Shame. How did the inspection go?
    Chef: We passed. She liked the fridges and grumbled about the extractor.
    > The kitchen {got through|failed} its inspection, with a complaint about the {ventilation|fridges}.
    Chef: I'm promoting Noa to sous-chef. Emil's been here longer, but he panics.
    > {Noa|Emil} gets the promotion despite having {less|more} time in the job.
    Owner: Your call. From July we close on Mondays and open for Sunday lunch.
    > The restaurant will be {shut|open} on {Mondays|Sundays} from July.
    Owner: And tips get shared with the kitchen from now on, not kept by the waiters.
    > Gratuities will be {pooled with the cooks|kept by the waiters}.
    Chef: About time.
- kind: article
  question: "Who sent the money to the fraudster?"
  text: |
    Internal memorandum on last week's event.
    An e-mail posing as the chief executive asked a clerk to wire 48,000 euros to a new account.
    > The fraudster impersonated the {head of the company|clerk} in {an e-mail|a phone call}.
    The clerk sent the money; her supervisor, who should have countersigned, was off sick.
    >> The transfer was made by the {clerk|supervisor} {without|with} a second signature.
    The bank recovered 35,000, and the remaining 13,000 is lost.
    > The company got back {most|all} of the money, with a final loss of {13,000|35,000}.
    Our systems were not broken into; the address was merely a look-alike.
    > The sender's address was {imitated|broken into}.
    Any of us might have fallen for it.
    New payees must now be confirmed by telephone, never by replying to the message.
    > Staff have to verify new accounts by {calling|replying to the message}{| within an hour}.
- kind: dialogue
  date: 26 March 2022
  question: "When can Mr Ivanov go home from hospital?"
  text: |
    Consultant: Morning, Mr Ivanov. You've got some colour back.
    Ivanov: I feel almost human.
    Consultant: The pneumonia's clearing, and you've been off oxygen since Thursday.
    > The patient's infection is {receding|spreading}, and he {no longer needs|still needs} oxygen.
    Consultant: We'll swap the drip for tablets today.
    > His medication will now be given {by mouth|by drip}.
    Ivanov: So can I go tomorrow?
    Consultant: Monday. I want the physio to see you on the stairs first.
    >> Mr Ivanov is to be {discharged|readmitted} on {Monday|Thursday}.
    Ivanov: I live alone, but my daughter's coming for a week. My son can't get away.
    > His {daughter|son} will stay with him {temporarily|permanently}.
    Consultant: The cough will go in a fortnight. The tiredness can take months.
    > The {fatigue|cough} is expected to last {longer|less time}, possibly months.
- kind: article
  question: "What feedback did the client give on the logo drafts?"
  text: |
    Hi Wiremu, thanks for turning these round so fast.
    We all prefer the heron to the wave, which looks too much like a bank's.
    >> The client {favours|dislikes} the {heron|wave} design.
    Could the green be darker? The orange is perfect as it is.
    > The client wants a {deeper|paler} shade of {green|orange}.
    Please lose the slogan, but keep the founding year.
    > The {slogan|founding year} should be {taken out|enlarged}.
    We need the signs by April; the stationery can wait until June.
    > The {signage|stationery} is the {more|less} urgent item, due in April.
    Send your invoice to Colette rather than to me, as I don't handle payments.
    > Billing goes through {Colette|the writer}{|, who pays within a week}.
    Really pleased so far!
    Best, Annick
- kind: dialogue
  date: 8 April 2024
  question: "How many laptops will the school order?"
  text: |
    Salesman: Did the samples survive the children?
    Bursar: The grey model did. The thin silver one cracked on the first day.
    > The {grey|silver} laptop proved {sturdy|fragile} in the trial.
    Bursar: We'd talked of 300, but the governors have signed off only 180.
    >> The school's order has been {scaled down|scaled up} to {180|300} laptops.
    Salesman: Would you consider leasing?
    Bursar: Our grant rules don't allow it. We have to buy outright.
    > The school {must purchase|is leasing} the machines because of {funding conditions|the governors}.
    Bursar: Deliver in August, please. In July there's nobody here to sign.
    > Delivery should be in {August|July}, when the school is {staffed|empty}.
    Salesman: I'll throw in the cases. Training I'd have to charge for.
    > The {cases|training} will be provided {at no cost|at half price}.
- kind: dialogue
  date: 14 December 2022
  question: "Which ear has the greater hearing loss?"
  text: |
    Audiologist: You can take the headphones off now.
    Mr Quist: How did I do?
    Audiologist: Your right ear is much weaker than your left, mainly for high sounds.
    >> Mr Quist hears {worse|better} on the {right|left} side.
    Mr Quist: Thirty years in a sawmill. I manage on the phone, but restaurants are hopeless.
    > He {struggles|copes} {when dining out|on the phone} and used to work in a sawmill.
    Audiologist: Any ringing, or giddiness?
    Mr Quist: Ringing, all the time. Never giddy.
    > The patient has {constant|occasional} {tinnitus|giddiness}.
    Audiologist: The loss won't come back, but aids will help. Try them for a month before paying anything.
    > The damage is {irreversible|temporary}, and payment is due {after|before} a month's trial.
    Mr Quist: Rechargeable, please. My fingers can't do those tiny batteries.
    > He asked for aids with {built-in charging|tiny batteries}{| and a remote control}.
- kind: dialogue
  date: 30 September 2024
  question: "What is the sticking point in the takeover talks?"
  text: |
    Buyer's counsel: I think we're nearly there, don't you?
    Seller: On price, yes, eleven million is fine. What I can't accept is closing the Tartu office.
    >> The seller {objects|agrees} to {shutting the Tartu office|the price}.
    Buyer's counsel: I'll take that back. We'd want you to stay three years.
    Seller: One. My co-founder Mikk is happy to stay for three.
    > {Mikk|The seller} is willing to remain for three years, {longer|shorter} than the other founder.
    Seller: And all in cash. I don't want your shares.
    > The seller wants to be paid {entirely|partly} in {money|shares}.
    Buyer's counsel: Noted. Our review found the patents in order, and one lawsuit you hadn't mentioned.
    > Due diligence turned up {an undisclosed|a previously declared} {legal case|patent}.
    Seller: That was settled in May. I tell the staff on Friday; the press hears nothing until we sign.
    > {Employees|The press} will be informed on Friday, and the lawsuit is {over|ongoing}.
- kind: dialogue
  date: 5 May 2023
  question: "Why did the customer's photos disappear?"
  text: |
    Oyuna: Ticket 9034. All my 2021 photos have vanished! The 2022 ones are still there.
    > The customer cannot find her pictures from {2021|2022}, while the other year's are {present|missing too}.
    Support: That must be a fright. Let me look.
    Support: Nothing has been deleted. Your husband moved them to the archive from the shared tablet.
    >> The photos were {archived|deleted} by {Oyuna's husband|Oyuna}.
    Oyuna: Of course he did.
    Support: I've put them back. The albums are restored, but the captions couldn't be.
    > The {captions|albums} {were not|were} recovered.
    Oyuna: Can he be allowed to look but not touch?
    Support: Done: he's now a viewer instead of an editor.
    > Her husband's rights were {reduced|extended} to those of {a viewer|an editor}.
    Oyuna: Thanks. And no, I don't want the bigger plan, I'm using a third of this one.
    > Oyuna {is not interested|is interested} in an upgrade, having {ample|little} free space.
- kind: dialogue
  date: 18 February 2021
  question: "Which licence does the applicant hold?"
  text: |
    Depot boss: Take a pew. Tea?
    Rustam: Milk, no sugar, thanks.
    Rustam: I've got my lorry licence. The bus one I started and never finished.
    >> Rustam is qualified to drive {trucks|buses}{| and cranes}.
    Depot boss: Any accidents?
    Rustam: One, in 2018. A taxi ran into me while I was parked.
    > In his only accident, {a taxi hit him|he hit a taxi} while his vehicle was {stationary|moving}.
    Rustam: I did Spain and back for eight years. Now I want local runs, so I'm home at night.
    > He is looking for {short-distance|international} work after {eight|eighteen} years on long routes.
    Depot boss: We start at five, and drivers do their own unloading.
    Rustam: Early is fine. Heavy lifting isn't, with my back.
    > Rustam {cannot|can} manage {weighty loads|early starts}.
    Depot boss: Then I'd put you on parcels rather than furniture. Come for a test drive on Monday.
    > He is being considered for {parcels|furniture} and {has yet to take|has passed} a driving test at the depot.
- kind: dialogue
  date: 27 August 2024
  question: "Which onboarding design won the experiment?"
  text: |
    Analyst: The results are in. Place your bets.
    Designer: The video, surely.
    Analyst: The checklist won. The video did worse than showing nothing at all.
    >> The {checklist|video} performed {best|worst} in the onboarding test.
    Analyst: The gain is all on phones. On desktop it's flat.
    > The improvement was {limited to|absent among} {mobile|desktop} users.
    Product lead: Does it turn into revenue?
    Analyst: Too early to say. More people finish setup; I have no data yet on paying.
    > The effect on {income|setup completion} is {unknown|negative}.
    Product lead: Ship it to new users. Leave existing ones alone.
    > The change will reach {newcomers|existing users} {only|first}.
    Designer: I'll tidy the icons by Thursday, and Priit will rewrite the text.
    > {Priit|The designer} is in charge of the wording, and the icons are due on {Thursday|Monday}.
- kind: dialogue
  date: 10 November 2021
  question: "Which vaccination does Anouk still need?"
  text: |
    Nurse: Where are we off to, then?
    Anouk: Ghana, for six weeks, on a water project. Mostly villages, just two days in Accra.
    > Anouk will spend most of her trip in {rural areas|Accra}, staying {six|two} weeks.
    Nurse: Your typhoid is still valid. You've never had yellow fever, and they won't let you in without it.
    >> She still needs the {yellow fever|typhoid} jab, which is {compulsory|optional} for entry.
    Anouk: Last time, mefloquine gave me horrible nightmares.
    > Anouk tolerated mefloquine {badly|well}{| and stopped it early}.
    Nurse: Then doxycycline. Start two days before you go, and carry on for four weeks after.
    > She is to take {doxycycline|mefloquine}, beginning {two days|four weeks} before departure.
    Nurse: Swimming in the sea is fine. Stay out of lakes.
    > The nurse warned against bathing in {fresh water|the sea}.
    Anouk: Duly noted.
- kind: dialogue
  date: 22 January 2025
  question: "Whose budget is being cut?"
  text: |
    CFO: Nobody's going to enjoy this meeting.
    Ottoline: Then let's be quick.
    CFO: Sales came in above forecast, but the weak yen wiped out the gain.
    > Sales {beat|missed} expectations, and the benefit was {cancelled|doubled} by the exchange rate.
    CFO: Events loses a fifth of its budget. Research is protected.
    >> The {events|research} budget will {shrink|grow} by 20 percent.
    Ottoline: Then I'll skip the Munich fair and keep Chicago, where we actually find customers.
    > The company will {not attend|attend} the fair in {Munich|Chicago}.
    Desh: Are bonuses safe?
    CFO: For staff, yes. The executives are giving theirs up.
    > {Top managers|Staff} will {forgo|receive} their bonuses.
    CFO: I'll review it in June, and if things improve, the money comes back.
    > The cut {may be reversed|is permanent}, with a review in {June|December}.
- kind: dialogue
  date: 1 June 2022
  question: "What fee was agreed for the interpreter?"
  text: |
    Organiser: You come highly recommended, Ms Farouk.
    Farouk: That's kind. I work from Arabic into French. English I understand, but I don't interpret it.
    > Ms Farouk interprets into {French|English} and {does not offer|also offers} the other language.
    Organiser: We'd budgeted 500 a day.
    Farouk: My rate's 700. For three days I could do 620.
    Organiser: Let's say 620, then.
    >> They {settled on|rejected} a daily fee of {620|700}.
    Farouk: I never work a full day alone, so you'll need to hire a second person.
    > She {insists on|objects to} having a partner, to be engaged by {the organiser|herself}.
    Farouk: I need the slides a week ahead. The speeches I can do without.
    > She wants the {presentations|speeches} {in advance|afterwards}.
    Organiser: Certainly. We'll be streaming it live, but nothing will be recorded.
    > The event will be {broadcast|recorded}{| to paying viewers}.
- kind: dialogue
  date: 19 March 2025
  question: "What is wrong with the tractor's guidance system?"
  text: |
    Dealer: Service desk, Wilf here.
    Farmer: The steering drifts half a metre to the left. It was spot on until your man fitted the new cab roof.
    > The tractor veers {left|right}, a fault that began {after|before} the roof was replaced.
    Dealer: Hang on, I'm connecting to it.
    Dealer: The software's current. He's mounted the antenna off centre.
    >> The guidance error is caused by {a misplaced antenna|the software}, fitted by the {dealer's mechanic|farmer}.
    Farmer: I've sown the oats crooked already, and the maize goes in on Friday.
    > The {oats|maize} went in askew, and the other crop is {still to be planted|also sown}.
    Dealer: I can't send anyone before Monday, but I can correct it from here in ten minutes.
    > The dealer can fix it {remotely|only on site}, {at once|on Monday}.
    Dealer: And we'll knock the labour off the roof bill. The parts you'll still owe.
    > The charge for {work|parts} is being {waived|increased}.
    Farmer: That'll do.
- kind: dialogue
  date: 12 October 2022
  question: "How often does Mei have migraines now?"
  text: |
    Neurologist: Have you brought your diary?
    Mei: Here. I'm down to three attacks a month, from ten.
    >> Mei's migraines have become {rarer|more frequent}, at {three|ten} a month.
    Mei: Missing sleep sets them off. Chocolate doesn't, I tested that thoroughly.
    > Her attacks are triggered by {short nights|chocolate}{| and bright light}.
    Neurologist: A noble sacrifice.
    Neurologist: Your scan was normal. I'm more concerned that you take codeine most days.
    > The doctor is {worried|relaxed} about {painkiller use|the scan}.
    Mei: I should say we're hoping for a baby next year. I'm not pregnant yet.
    > Mei {is planning a pregnancy|is pregnant}.
    Neurologist: Then we must come off topiramate, gradually. Propranolol is the safer choice.
    > {Topiramate|Propranolol} will be {tapered off|stopped abruptly}.
- kind: dialogue
  date: 6 July 2023
  question: "Which cloud region will host the disaster recovery copy?"
  text: |
    Architect: Shall we go through the drill results?
    Sunniva: Failover took three hours. Our promise to customers is one.
    > The drill {overran|met} the promised time, lasting {three hours|one hour}.
    Sunniva: The databases switched by themselves. DNS had to be changed by hand, and only Kofi knew how.
    > The {DNS|database} step was {manual|automatic} and depended on one person.
    Architect: Where should the standby live?
    Kofi: Stockholm. Frankfurt is too near the primary, and Virginia is out for legal reasons.
    >> The standby is to be in {Stockholm|Frankfurt}, Virginia being {legally impossible|too near}.
    Architect: Agreed. Kofi writes the runbook, and Sunniva tests it without his help.
    > {Sunniva|Kofi} will try out the instructions {unaided|with help}.
    Architect: And we drill quarterly from now on, not yearly.
    > Drills will be held {every three months|yearly}.
    Kofi: Joy.
- kind: dialogue
  date: 28 November 2023
  question: "How many days a week will Bronagh work?"
  text: |
    Manager: You wanted a word?
    Bronagh: I'd like to drop from five days to three. I've got a place on a law course.
    > Bronagh asked to {reduce|increase} her hours in order to {study|teach} law.
    Manager: Congratulations! Three is too few for me. Could you do four?
    Bronagh: Four works, if I have Wednesdays off. Fridays are no use to me.
    >> Bronagh will work {four|three} days a week, with {Wednesdays|Fridays} free.
    Manager: Your pay goes down in proportion, but you keep your title.
    > Her {salary|title} will be {lowered|unchanged}.
    Manager: We can't help with the fees. I can give you paid leave for exams.
    > The employer will {not contribute|contribute} to tuition, and exam leave is {paid|unpaid}.
    Bronagh: I'll hand the newsletter to Sacha and hang on to the annual report.
    > Sacha takes over the {newsletter|annual report} from {Bronagh|the manager}.
    Manager: Sounds like a plan.
- kind: dialogue
  date: 15 September 2021
  question: "What does the nurse dislike most about the records system?"
  text: |
    Researcher: Just show me what you'd normally do.
    Nurse Tembo: The worst thing is that it logs me out every five minutes. The colours are ugly, but I can live with that.
    >> The nurse's chief complaint is {being signed out so often|the colours}.
    Nurse Tembo: So I jot things on my glove and type them in at the end of the shift, not at the bedside.
    > She enters her notes {hours later|at the bedside}, after scribbling them on {a glove|a notepad}.
    Researcher: Is there anything you like?
    Nurse Tembo: The barcode scanner. It's stopped me giving the wrong drug twice.
    > The scanner has {prevented|caused} {two|five} medication errors.
    Nurse Tembo: The pop-up warnings I just click away. There are hundreds.
    > She {ignores|reads} the alerts because they are so {numerous|small}.
    Nurse Tembo: The doctors got two days' training. We got a leaflet.
    > The {doctors|nurses} were {better|worse} prepared, with two days of instruction.
    Researcher: That's so useful, thank you.
- kind: dialogue
  date: 9 February 2022
  question: "When will the debt be paid off under the new plan?"
  text: |
    Collector: Thank you for calling back, Mr Lazar. I know it isn't easy.
    Lazar: I was laid off in October. I've found something since, but it pays a third less.
    > Mr Lazar is {employed again|still jobless} on a {lower|higher} wage.
    Lazar: I'm up to date with the rent. It's only your card I've fallen behind on.
    > He is in arrears on his {credit card|rent} {alone|and a car loan}.
    Collector: Could you manage 200 a month?
    Lazar: No. 120, honestly.
    > He can afford {120|200} a month.
    Collector: Then 120, and you'll be clear in thirty months instead of eighteen.
    >> The debt will be repaid in {thirty|eighteen} months, {later|sooner} than under the other proposal.
    Collector: We'll stop the interest. The card stays frozen, but we won't go to court.
    > Interest will {cease|continue}, and the lender is {not suing|suing}.
    Lazar: That's a weight off.
- kind: dialogue
  date: 23 April 2024
  question: "Where will the film's storm scene be shot?"
  text: |
    Line producer: I come bearing bad news and spreadsheets.
    Director: My favourite.
    Line producer: The harbour master won't give us a permit, so the storm moves to the studio tank.
    >> The storm will be filmed {in a studio|at the harbour}, permission having been {withheld|granted}.
    Line producer: We're two days ahead of schedule, but nine percent over budget.
    > The production is {early|late} and {overspent|under budget}.
    Director: Ilaria wants to do the fall herself.
    Line producer: The insurers say no. Her double does the fall; she can do the swimming.
    > Ilaria {is not allowed|is allowed} to perform the {fall|swimming}.
    Director: Then I'll give up the helicopter shot, as long as I keep my hundred extras.
    > The director will sacrifice the {aerial footage|extras}{| and a night shoot}.
    Line producer: Deal. And the boy has to finish by seven, by law. The adults can go to midnight.
    > The {child actor|adult cast} must stop at {seven|midnight} for legal reasons.
