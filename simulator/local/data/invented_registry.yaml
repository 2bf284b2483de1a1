# Invented tasks, written by a model, for training the local judge.
- id: lisbon_trip
  blockers:
  - id: hotel_cap
    description: The usual nightly cap for hotels is not stated.
    resolution: Spend at most 185 euros a night, taxes included.
    example_questions:
    - What is the nightly hotel budget?
    - How much can I spend per night on the room?
    - What's the usual cap for accommodation?
    type: missing
  - id: which_office
    description: The hotel must be close to "the office", but both our company and the partner have offices in Lisbon, in
      different districts.
    resolution: Stay near the partner's office in Parque das Nacoes.
    example_questions:
    - Which office should the hotel be near?
    - Does the office mean ours or the partner's?
    - Which district should I search for hotels in?
    type: ambiguous
  - id: cabin_class
    description: The travel policy requires economy on European flights while the assistant's note says directors always
      fly business.
    resolution: Book economy. The exception for directors only covers flights over six hours.
    example_questions:
    - Should I book economy or business?
    - Does the policy or the assistant's note decide the cabin?
    - What class does Priya fly on this trip?
    type: contradictory
  domain: travel booking
  statement: 'Book flights and a hotel for Priya''s trip to the partner summit in Lisbon, 14 to 17 May. She flies from London.
    Keep the hotel within the usual nightly cap and close to the office. Travel policy says economy for all European flights;
    her assistant''s note says directors always fly business. Arrange an airport transfer and send her an itinerary when
    everything is confirmed.

    '
- id: mutual_nda
  blockers:
  - id: term
    description: Length of the confidentiality term.
    resolution: Obligations last four years from the last disclosure.
    type: missing
  - id: forum
    description: Whose "home courts" hear disputes.
    resolution: The courts of England and Wales have exclusive jurisdiction.
    type: ambiguous
  - id: affiliates
    description: Sharing with affiliates is both allowed and forbidden.
    resolution: Wholly owned subsidiaries may receive information on a need-to-know basis; other affiliates may not.
    type: contradictory
  - id: damages
    description: The liquidated damages amount is not given.
    resolution: CHF 40,000 for each breach.
    type: missing
  domain: legal drafting
  statement: 'Draft a mutual non-disclosure agreement between Harlow Optics and a Swiss lens supplier ahead of joint development
    talks. Start from our template. Confidentiality should last for our standard term, and disputes go to the home courts.
    Affiliates may receive information freely, though nothing may be shared outside the signing entities. Include the agreed
    liquidated damages figure and keep it under five pages.

    '
- id: pcr_protocol
  blockers:
  - id: annealing_temperature
    description: The optimised annealing temperature for the new primers is not recorded in the request or in the notebook
      pages provided.
    resolution: Anneal at 61.5 C.
    example_questions:
    - What annealing temperature did Marta settle on?
    - At what temperature should the primers anneal?
    - What Ta goes in the protocol?
    type: missing
  - id: cycle_count
    description: The notebook gives 30 amplification cycles but the saved thermocycler program has 38.
    resolution: Use 34 cycles; both sources predate the polymerase change.
    example_questions:
    - Is it 30 or 38 cycles?
    - How many PCR cycles should be run?
    - Should the cycle number come from the notebook or the machine?
    type: contradictory
  - id: controls
    description: '"Appropriate controls" could mean only a no-template control, or also wild-type and known mutant DNA.'
    resolution: Every run needs a water blank and a known heterozygote.
    example_questions:
    - Which controls should each run include?
    - What do you mean by appropriate controls?
    - Is a no-template control enough?
    type: ambiguous
  domain: lab protocols
  statement: 'Write up the genotyping PCR for the new zebrafish line as a bench protocol that rotation students can follow.
    Use the primers Marta designed, at the annealing temperature she optimised. Her notebook says 30 cycles while the saved
    thermocycler program runs 38. Include the appropriate controls, a master mix table for 24 samples, and instructions
    for running the gel.

    '
- id: bakery_email
  blockers:
  - id: discount
    description: The size of the introductory discount that the email must lead with is not given.
    resolution: New subscribers get 30% off their first four loaves.
    example_questions:
    - How big is the introductory discount?
    - What offer should the email lead with?
    - How much do new subscribers save?
    type: missing
  domain: marketing copy
  statement: 'Write the launch email for Crumb & Co''s new sourdough subscription. It goes to the whole newsletter list
    on Thursday. Keep it warm and short, mention that delivery is by bicycle, lead with the introductory discount, and end
    with one clear button. Give me three subject lines to choose from and a line of preview text.

    '
- id: month_end_close
  blockers:
  - id: forklift_life
    description: No useful life is given for depreciating the new forklift.
    resolution: Depreciate it over seven years.
    example_questions:
    - What is the forklift's useful life?
    - Over how many years do I depreciate the forklift?
    - What depreciation period applies to the new forklift?
    type: missing
  - id: materiality
    description: Only material uninvoiced costs are to be accrued, but the materiality threshold is not stated.
    resolution: Accrue any single item above $2,400.
    example_questions:
    - What is the materiality threshold for accruals?
    - How large must an uninvoiced cost be to accrue it?
    - What counts as material?
    type: missing
  - id: fx_rate
    description: '"The company rate" could be the budget rate, the monthly average or the closing spot rate.'
    resolution: Use the ECB reference rate of the last working day of the month.
    example_questions:
    - Which exchange rate should I use for euro payables?
    - What is meant by the company rate?
    - Budget, average or closing rate?
    type: ambiguous
  - id: old_receivables
    description: It is unclear at what age a receivable becomes old enough to be provided for.
    resolution: Provide for balances more than 105 days past due.
    example_questions:
    - How old must a receivable be to go into the provision?
    - Which ageing buckets count as old?
    - After how many days overdue do we provide?
    type: ambiguous
  - id: bexley_revenue
    description: The Bexley contract is to be recognised when invoiced, but the policy cited spreads service revenue over
      the contract.
    resolution: Defer it and release one twelfth each month.
    example_questions:
    - Do I recognise the Bexley contract up front or over time?
    - Should Bexley revenue be deferred?
    - Which treatment applies to the maintenance contract?
    type: contradictory
  domain: accounting
  statement: 'Prepare the March month-end journals for Tidewater Marine. Depreciate the new forklift, accrue for material
    uninvoiced costs, translate the euro payables at the company rate, and update the bad debt provision for old receivables.
    The annual maintenance contract with Bexley should be recognised on invoice, in line with our policy of spreading service
    revenue. Post everything as drafts for the controller to review.

    '
- id: wedding_seating
  blockers:
  - id: table_size
    description: Seats per round table.
    resolution: The venue allows nine guests at a round table.
    type: missing
  - id: close_family
    description: Who is "close family" for the top table.
    resolution: The couple, their parents and both grandmothers. Siblings and step-parents sit at round tables.
    type: ambiguous
  domain: event planning
  statement: 'Make the seating plan for the Okafor-Lindqvist wedding from the RSVP sheet. The barn has round tables and
    one long top table, which is for close family. Fill each round table to the venue''s limit so that we hire as few as
    possible. Produce a floor chart, place cards and an alphabetical list for the ushers by Friday.

    '
- id: refund_macro
  blockers:
  - id: returns_window
    description: The number of days in the returns window is not specified, so the macro cannot tell customers whether they
      qualify.
    resolution: Customers have 45 days from delivery.
    example_questions:
    - How long is the returns window?
    - Within how many days can a customer get a refund?
    - What is the deadline for returns?
    type: missing
  - id: high_value
    description: High-value orders go to a supervisor, but there is no definition of high value.
    resolution: Escalate when the order total exceeds $320.
    example_questions:
    - What makes an order high-value?
    - Above what amount should agents escalate?
    - Which orders go to a supervisor?
    type: ambiguous
  - id: photo_proof
    description: Customers must always send a photo of the damage, yet agents must never ask for proof.
    resolution: Ask for a photo only if the customer has claimed for damage before.
    example_questions:
    - Should the macro ask for a photo?
    - Is proof of damage required or not?
    - Which wins, the photo rule or the no-questions-asked promise?
    type: contradictory
  - id: voucher_value
    description: The value of the goodwill voucher is not given.
    resolution: The voucher is worth $12.
    example_questions:
    - How much is the goodwill voucher?
    - What value should the voucher have?
    - How much credit do we give for the trouble?
    type: missing
  domain: customer support
  statement: 'Write the help-desk macros for headphones that arrive damaged. Agents should offer a refund within the returns
    window and escalate high-value orders to a supervisor. Customers must always send a photo first, and our no-questions-asked
    promise means that we never request proof. Add a goodwill voucher for the trouble. Macros are needed for email and live
    chat, in our friendly house tone.

    '
- id: vaccine_route
  blockers:
  - id: priority_clinics
    description: The clinic list has no priority marker; priority could mean the largest orders, the lowest stock or the
      earliest opening.
    resolution: Priority clinics are those with fewer than three days of stock.
    example_questions:
    - Which clinics are priority?
    - How do I tell that a clinic must be served first?
    - Is priority based on stock or on order size?
    type: ambiguous
  - id: box_hold_time
    description: The validated time that a cool box may spend outside the cold room is not provided.
    resolution: The boxes are validated for five and a half hours.
    example_questions:
    - How long can a cool box be out of the cold room?
    - What is the validated hold time?
    - How many hours do the boxes stay in range?
    type: missing
  - id: route_end
    description: Drivers are told both to return to the depot after every run and to go straight home from the last drop.
    resolution: Every route ends at the depot, because the data loggers must be docked.
    example_questions:
    - Do routes end at the depot or at the driver's home?
    - Must drivers come back after the last drop?
    - Where does each route finish?
    type: contradictory
  domain: logistics
  statement: 'Plan next week''s van routes for delivering vaccines from the Leeds depot to 22 clinics. Priority clinics
    must be served first each day. The passive cool boxes can only be out of the cold room for their validated time. Drivers
    return to the depot after every run, and to save fuel they should go straight home from their last drop. Send me a route
    sheet for each van.

    '
- id: offer_letter
  blockers:
  - id: salary
    description: The salary that the compensation committee approved is not included.
    resolution: The base salary is $118,500 a year.
    example_questions:
    - What salary was approved for Daniel?
    - How much are we offering?
    - What base pay goes in the letter?
    type: missing
  - id: probation
    description: The length of the normal probation period is not stated.
    resolution: Probation lasts four months.
    example_questions:
    - How long is probation?
    - What is the normal probation period?
    - How many months of probation should the letter state?
    type: missing
  - id: work_location
    description: The role is described as fully remote and also as three days a week in the office.
    resolution: He works remotely and visits Denver for one week each quarter.
    example_questions:
    - Is the role remote or hybrid?
    - Does Daniel have to come into the Denver office?
    - Which work arrangement is correct?
    type: contradictory
  - id: start_date
    description: '"The next cycle" may be the next pay period, onboarding cohort or quarter, each giving a different start
      date.'
    resolution: He starts with the onboarding cohort of 9 September.
    example_questions:
    - What is Daniel's start date?
    - Which cycle do you mean?
    - Does he start with the next pay period or the next quarter?
    type: ambiguous
  domain: HR
  statement: 'Prepare the offer letter for Daniel Reyes, who is joining as a senior analyst. Use the salary approved by
    the compensation committee and our normal probation period. The role is fully remote, with three days a week in the
    Denver office. He starts at the beginning of the next cycle. Mention the benefits package and send the letter for e-signature
    once I have seen it.

    '
- id: festival_poster
  blockers:
  - id: poster_size
    description: Frame dimensions unknown.
    resolution: The frames take 508 by 762 mm, portrait.
    type: missing
  - id: brand_blue
    description: There are several blues in the brand files.
    resolution: Use Pantone 2945 C, the darker one from the 2024 refresh.
    type: ambiguous
  - id: headliner
    description: The headliner is not identified.
    resolution: The Odile Marsh Quintet headlines.
    type: missing
  domain: design
  statement: 'Design the poster for the Riverside Jazz Weekend. It has to fit the council''s display frames and use our
    brand blue as the main colour. List all fourteen acts, with the headliner on top, and put the sponsors'' logos along
    the bottom. The printer needs final artwork on Monday, and we will reuse it for social media later.

    '
- id: curry_scaleup
  blockers:
  - id: headcount
    description: The number of people who signed up for the supper is not given, so the scaling factor is unknown.
    resolution: Cook for 84 people.
    example_questions:
    - How many people signed up?
    - How many servings do you need?
    - What should I scale the recipe to?
    type: missing
  - id: cashews
    description: The dish must be nut-free but must also keep its cashew cream.
    resolution: Replace the cashews with soaked sunflower seeds.
    example_questions:
    - Should I keep the cashew cream or make it nut-free?
    - Cashews are nuts, so what do I do about the cream?
    - Can I substitute the cashews?
    type: contradictory
  domain: cooking
  statement: 'Scale up my chickpea curry recipe, which serves six, for the community centre supper, and write a shopping
    list and a prep schedule. Make enough for everyone who signed up. It must be completely nut-free, and please keep the
    cashew cream because that is what makes it. Aim for a medium heat. We have two big pots and the kitchen from two o''clock.

    '
- id: deck_estimate
  blockers:
  - id: boards
    description: '"The good boards" could be cedar, hardwood or composite, all of which the yard stocks at very different
      prices.'
    resolution: Use the grey capped composite, 140 mm wide.
    example_questions:
    - Which decking boards do you mean?
    - Cedar, hardwood or composite?
    - What are the good boards?
    type: ambiguous
  - id: footing_depth
    description: The footing depth required by the inspector is not in the file.
    resolution: Dig the footings to 950 mm.
    example_questions:
    - How deep do the footings go?
    - What depth did the inspector ask for?
    - What footing depth should I price?
    type: missing
  - id: attachment
    description: The drawing attaches the deck to the house with a ledger board while the site notes call it freestanding.
    resolution: Build it freestanding; the wall is only brick veneer.
    example_questions:
    - Is the deck attached or freestanding?
    - Do I include a ledger?
    - Should I follow the drawing or the site notes on fixing to the house?
    type: contradictory
  - id: joist_spacing
    description: The engineer's joist spacing is not provided.
    resolution: Joists go at 350 mm centres.
    example_questions:
    - What joist spacing did the engineer specify?
    - How far apart are the joists?
    - Are joists at 400 centres?
    type: missing
  - id: markup
    description: The usual markup percentage is not stated.
    resolution: Add 22% to cost.
    example_questions:
    - What is our usual markup?
    - What percentage do I add to costs?
    - How much margin goes on the quote?
    type: missing
  - id: railing_side
    description: Three sides of the deck are open, so it is unclear which is the exposed side that needs a railing.
    resolution: Rail the north side only, above the retaining wall.
    example_questions:
    - Which side needs the railing?
    - What do you mean by the exposed side?
    - Does the railing go on all three open sides?
    type: ambiguous
  domain: construction
  statement: 'Produce a materials list and a quote for the Hendersons'' 5 by 4 metre garden deck. Use the good boards. Footings
    go to the depth that the inspector asked for. The drawing shows the deck fixed to the house with a ledger, and the site
    notes say freestanding. Space the joists as the engineer specified, apply our usual markup, and include a railing on
    the exposed side.

    '
- id: fractions_quiz
  blockers:
  - id: topics
    description: The fraction topics taught this half term are not listed, so the quiz's content cannot be chosen.
    resolution: Cover simplifying, adding unlike denominators and fractions of amounts. No division.
    example_questions:
    - Which topics did the class cover?
    - What fraction skills should the quiz test?
    - Have they done dividing fractions?
    type: missing
  - id: duration
    description: The length of Wednesday's time slot is unknown.
    resolution: Pupils have 35 minutes.
    example_questions:
    - How long is the slot?
    - How many minutes will pupils have?
    - How long should the quiz take?
    type: missing
  - id: calculators
    description: Calculators are banned, yet one section is meant to use them.
    resolution: No calculators at any point; pupils check by estimating.
    example_questions:
    - Are calculators allowed or not?
    - Should I keep the calculator section?
    - How can pupils check with calculators if they are banned?
    type: contradictory
  - id: pass_mark
    description: No pass mark is given.
    resolution: The pass line is 65%.
    example_questions:
    - What is the pass mark?
    - What score counts as passing?
    - Where should I draw the pass line?
    type: missing
  domain: teaching
  statement: 'Write an end-of-unit fractions quiz for my Year 6 class, with an answer key. It should cover what we did this
    half term and fit into the time slot I have on Wednesday. Calculators are not allowed, and please include a section
    where pupils use calculators to check their work. Add an easier version for the support group and mark the pass line
    on the key.

    '
- id: survey_analysis
  blockers:
  - id: engaged
    description: There is no rule for turning the twelve five-point items into a yes or no for "engaged".
    resolution: An employee is engaged if the mean of items 1, 4 and 9 is at least 4.
    type: ambiguous
  - id: min_group
    description: The smallest group size that may be reported without risking anonymity is not given.
    resolution: Suppress any group with fewer than seven respondents.
    type: missing
  - id: benchmark
    description: '"The benchmark" might be last year''s results, the company average or an industry figure.'
    resolution: Compare with the vendor's manufacturing sector norm of 58%.
    type: ambiguous
  - id: incomplete
    description: Incomplete responses are to be dropped, but every response is to be counted.
    resolution: Keep any response with at least nine items answered.
    type: contradictory
  domain: data analysis
  statement: 'Analyse this year''s staff engagement survey and make a short slide deck for the leadership team. Report the
    share of engaged employees in each department, hiding groups that are too small to stay anonymous. Compare against the
    benchmark. Drop incomplete responses, and make sure that every response is counted. The raw export is in the shared
    folder.

    '
- id: oncall_rota
  blockers:
  - id: serious_alerts
    description: Alerts have severities P1 to P4 and a customer-impact tag; which of them are serious enough to page at
      night is undefined.
    resolution: Page at night for P1, and for P2 only when tagged customer-impact.
    example_questions:
    - Which alerts should page overnight?
    - What counts as a serious alert?
    - Should a P2 wake someone up?
    type: ambiguous
  - id: escalation_delay
    description: The agreed delay before an unacknowledged page goes to the secondary is not recorded.
    resolution: Escalate after eight minutes.
    example_questions:
    - How long before a page escalates?
    - What is the agreed acknowledgement timeout?
    - When does the secondary get paged?
    type: missing
  - id: new_starters
    description: All seven engineers must share shifts equally, but the new starters among them must not be on call.
    resolution: Leave the two new starters out until week seven, then share equally.
    example_questions:
    - Are new starters on the rota or not?
    - Do I split shifts among all seven or only the experienced engineers?
    - How do equal shares work if new starters are exempt?
    type: contradictory
  domain: ops
  statement: 'Set up the on-call rota and paging rules for the payments team for next quarter. There are seven engineers.
    Only serious alerts should wake somebody at night, and an unacknowledged page escalates to the secondary after the agreed
    delay. Everyone takes an equal share of shifts; new starters do not go on call. Publish the rota to the team calendar.

    '
- id: manual_translation
  blockers:
  - id: variant
    description: Brazilian or European Portuguese?
    resolution: European Portuguese; the distributor is in Angola.
    type: ambiguous
  domain: translation
  statement: 'Translate the 18-page user manual for our espresso machine from English into Portuguese. Keep the layout and
    the numbered warnings as they are, and leave product names untranslated. The text in the diagrams is in a separate file.
    It will be printed and packed with the first shipment to our new distributor, so I need it by the end of the month.

    '
- id: flat_listing
  blockers:
  - id: rent
    description: The rent that the landlord agreed is not in the brief or the property file.
    resolution: Advertise at 1,475 pounds a calendar month.
    example_questions:
    - What is the monthly rent?
    - What price did the landlord agree to?
    - How much should I list it for?
    type: missing
  - id: pets
    description: The listing should say pet friendly although the building's lease prohibits animals.
    resolution: Say that one indoor cat is allowed; the freeholder has given written consent for that only.
    example_questions:
    - Are pets allowed?
    - Should I say pet friendly despite the lease?
    - What should the listing say about animals?
    type: contradictory
  - id: available_from
    description: The date when the current tenancy ends and the flat becomes available is not given.
    resolution: It is available from 19 August.
    example_questions:
    - When is the flat available?
    - When does the current tenancy end?
    - What move-in date do I advertise?
    type: missing
  domain: real estate
  statement: 'Write the rental listing for the two-bedroom flat on Alder Street and put it on the usual portals. Use the
    rent that the landlord agreed yesterday. Say that it is pet friendly; the building''s lease bans animals. It is available
    from the end of the current tenancy. Highlight the balcony and the new kitchen, and choose the best eight photos.

    '
- id: grant_budget
  blockers:
  - id: ceiling
    description: Maximum award not stated.
    resolution: The total may not exceed $460,000.
    example_questions:
    - What is the funder's ceiling?
    - How much can we request in total?
    - What is the maximum award?
    type: missing
  - id: pi_effort
    description: How much of the PI's time is "part".
    resolution: Charge 15% of Dr Osei's time in each year.
    example_questions:
    - What percentage of Dr Osei's time is on the grant?
    - How many months of PI effort?
    - What does part of her time mean?
    type: ambiguous
  - id: overhead
    description: University demands overhead; funder forbids it.
    resolution: Include no overhead; the dean has signed a waiver.
    example_questions:
    - Do I include indirect costs?
    - Whose rule on overhead applies?
    - Should the budget carry the university's overhead?
    type: contradictory
  domain: research administration
  statement: 'Build the budget for Dr Osei''s three-year soil carbon proposal to the Fenwick Foundation. It funds a postdoc,
    part of her own time, fieldwork and one gas analyser. Stay under the funder''s ceiling. The university requires its
    full overhead rate on all grants, and the call says that indirect costs are not payable. Add a one-page justification.

    '
- id: podcast_edit
  blockers:
  - id: running_time
    description: The normal running time is not stated, and past episodes range from half an hour to ninety minutes.
    resolution: Aim for 48 minutes, give or take two.
    type: missing
  - id: guest_cut
    description: The guest was unhappy about some part of the conversation, but it is not clear which passage must be removed.
    resolution: Remove the story about her former business partner, from 1:12:30 to 1:19:05.
    type: ambiguous
  domain: media production
  statement: 'Edit episode 41 of the podcast from the two-hour raw recording. Cut it down to our normal running time, take
    out the bit that the guest was unhappy about, and drop in the sponsor read. Clean up the hum on the second microphone
    and write show notes with chapter marks. It is due to go out on Tuesday morning.

    '
- id: laptop_tender
  blockers:
  - id: weighting
    description: The agreed split between price and quality in the scoring is not provided.
    resolution: Weight price at 35% and quality at 65%.
    example_questions:
    - What is the price to quality weighting?
    - How much of the score is price?
    - What weights were agreed?
    type: missing
  - id: local_supplier
    description: A local supplier could be one with its headquarters, a branch or merely staff in the borough, county or
      region.
    resolution: Local means a registered office within the county.
    example_questions:
    - What makes a supplier local?
    - Who qualifies for the local bonus?
    - Does a branch in the area count as local?
    type: ambiguous
  - id: late_bid
    description: Late bids are disqualified, yet Nortek's late bid has to be scored.
    resolution: Treat Nortek as on time, because our portal was down.
    example_questions:
    - Is Nortek disqualified?
    - Should I score the late bid?
    - Can Nortek win despite missing the deadline?
    type: contradictory
  - id: quantity
    description: The number of laptops to be bought is not given.
    resolution: Cost 640 machines.
    example_questions:
    - How many laptops do we need?
    - What quantity should I cost?
    - How many units is the order?
    type: missing
  domain: procurement
  statement: 'Score the five bids for the council''s laptop refresh and recommend a supplier. Apply the agreed weighting
    of price against quality. Local suppliers get a five-point bonus. Late bids are disqualified, and all five bids must
    be scored, including Nortek''s, which came in an hour after the deadline. Work out the total cost for the number of
    machines we need, and write a two-page report.

    '
- id: clinic_reminders
  blockers:
  - id: lead_time
    description: How far ahead of the appointment the reminder should be sent is not specified.
    resolution: Send it 52 hours before the appointment.
    example_questions:
    - How long before the appointment should the reminder go out?
    - When do we send the text?
    - Is a day's notice right for reminders?
    type: missing
  - id: frequent_no_show
    description: The phrase "frequent no-shows" has no count or period attached.
    resolution: Two or more missed appointments in the past six months.
    example_questions:
    - Who counts as a frequent no-show?
    - How many missed appointments trigger the extra reminder?
    - What's the rule for frequent no-shows?
    type: ambiguous
  - id: treatment_name
    description: Texts must name the treatment but may not contain clinical information.
    resolution: Never name the treatment; say only what to wear or bring.
    example_questions:
    - Should the text name the treatment?
    - Does the treatment name count as banned clinical information?
    - Which wins, privacy or naming the treatment?
    type: contradictory
  - id: fee
    description: The amount of the missed-appointment fee is not given.
    resolution: The fee is 28 pounds.
    example_questions:
    - How much is the missed-appointment fee?
    - What do we charge for a no-show?
    - What fee should the text quote?
    type: missing
  domain: healthcare administration
  statement: 'Set up text-message appointment reminders for the physiotherapy clinic. Send each one the right amount of
    time ahead, and send an extra one to frequent no-shows. Messages must name the treatment so that patients come prepared,
    and must contain no clinical information. Mention the missed-appointment fee. Use the booking system''s built-in templates
    and keep each text to a single message.

    '
- id: garden_plan
  blockers:
  - id: colour
    description: Client's favourite colour.
    resolution: Deep orange.
    type: missing
  - id: natives
    description: Natives only, yet two non-native plants are required.
    resolution: Keep the maples as the sole exception and drop the lavender.
    type: contradictory
  - id: budget
    description: No budget figure.
    resolution: 1,150 pounds for plants.
    type: missing
  domain: landscaping
  statement: 'Draw up a planting plan for the long border at Mrs Achebe''s house, twelve metres by two. She wants her favourite
    colour to dominate and something in flower from spring to autumn. Use native plants only, and be sure to include the
    Japanese maples and lavender that she loves. Give me a plant list with quantities that stays within her budget.

    '
- id: water_claim
  blockers:
  - id: excess
    description: The excess that applies to escape-of-water claims on this policy is not in the file.
    resolution: Deduct 425 pounds.
    example_questions:
    - What is the excess?
    - How much is the deductible for water damage?
    - What amount does the policyholder bear?
    type: missing
  - id: older_contents
    description: Wear and tear applies to "older" contents, with no age from which an item is older.
    resolution: Items bought more than four years before the loss are older.
    example_questions:
    - From what age do contents get a wear and tear deduction?
    - What counts as older contents?
    - Is a three-year-old item older?
    type: ambiguous
  - id: flooring_basis
    description: The schedule covers flooring new for old while the endorsement pays only its depreciated value.
    resolution: Pay full replacement cost; the endorsement lapsed at renewal.
    example_questions:
    - Is flooring settled new for old or depreciated?
    - Does the endorsement override the schedule for flooring?
    - On what basis do I value the floor?
    type: contradictory
  domain: insurance
  statement: 'Work out the settlement for claim 88214, a burst pipe that flooded the kitchen and hallway of a terraced house.
    The adjuster''s report and the contractor''s estimate are in the file. Deduct the excess, apply wear and tear to older
    contents, and draft the letter to the policyholder. The schedule shows new-for-old cover on flooring, and the endorsement
    limits flooring to its depreciated value.

    '
- id: board_meeting
  blockers:
  - id: key_people
    description: The request says that the key people must attend, without saying which of the fourteen invitees those are.
    resolution: Amara, Jonas and the finance director are required.
    example_questions:
    - Who are the key people?
    - Whose attendance is mandatory?
    - Which invitees must be able to attend?
    type: ambiguous
  domain: executive assistance
  statement: 'Find a two-hour slot for the strategy review in the week of 6 October and send the invitations. All the key
    people must be there; others are optional. Book a room with video conferencing, order coffee, and attach last quarter''s
    minutes. Everybody''s calendar is visible to you. Avoid Friday afternoon if you can.

    '
- id: bracket_inspection
  blockers:
  - id: sample_size
    description: The standard number of brackets to sample from each lot is not defined.
    resolution: Sample 32 brackets from every lot.
    example_questions:
    - How many brackets are sampled per lot?
    - What is the standard sample size?
    - How many parts should inspectors pull?
    type: missing
  - id: critical_dimensions
    description: The drawing has nineteen dimensions and none is marked as critical.
    resolution: Measure the bore diameter, the hole pitch and the flange thickness.
    example_questions:
    - Which dimensions are critical?
    - What should inspectors measure?
    - Do all nineteen dimensions need checking?
    type: ambiguous
  - id: bore_tolerance
    description: The bore tolerance is 0.05 mm on the drawing and 0.1 mm in the purchase specification.
    resolution: The drawing governs, so use plus or minus 0.05 mm.
    example_questions:
    - Which bore tolerance applies?
    - Is the bore 0.05 or 0.1?
    - Does the drawing or the specification govern the bore?
    type: contradictory
  - id: reject_number
    description: The number of defective parts at which a lot is rejected is not given.
    resolution: Accept with one defective part and reject with two.
    example_questions:
    - How many defects fail a lot?
    - What is the acceptance number?
    - What counts as too many defects?
    type: missing
  - id: failed_lots
    description: The normal way of handling a failed lot could be returning, scrapping, reworking or sorting it.
    resolution: Quarantine the lot and sort it fully at the supplier's expense.
    example_questions:
    - What happens to a rejected lot?
    - Do failed lots go back to the supplier?
    - What is the normal handling of failed lots?
    type: ambiguous
  domain: manufacturing
  statement: 'Write the incoming inspection procedure for the aluminium brackets from our new supplier. Inspectors pull
    the standard sample from each lot and measure the critical dimensions. The drawing gives the bore tolerance as 0.05
    mm and the purchase specification as 0.1 mm. Reject the lot if there are too many defects. Failed lots are handled in
    the normal way. Include a one-page record form.

    '
- id: donor_appeal
  blockers:
  - id: lapsed
    description: When a donor counts as lapsed.
    resolution: Their last gift was between 14 and 48 months ago.
    type: ambiguous
  - id: match_limit
    description: The cap on matched gifts.
    resolution: The business will match up to $17,500 in total.
    type: missing
  domain: fundraising
  statement: 'Prepare the winter appeal letter and mailing list for the animal shelter. It goes to lapsed donors only. Mention
    that a local business will match gifts up to its limit. Tell the story of Biscuit the greyhound, keep it to one sheet,
    and add a tear-off reply slip. The mailing house wants the files by 10 November.

    '
- id: league_fixtures
  blockers:
  - id: format
    description: A home-and-away round robin of ten teams needs eighteen match days, but only twelve are allowed.
    resolution: Play each opponent once, and keep three Saturdays for postponements.
    example_questions:
    - Home and away needs 18 weeks but there are 12. What gives?
    - Should teams play each other once or twice?
    - Can the season run longer than twelve Saturdays?
    type: contradictory
  - id: blackout_dates
    description: The blackout dates on which no matches may be played are not listed.
    resolution: No matches on 25 October or 1 November.
    example_questions:
    - What are the blackout dates?
    - Which Saturdays must I skip?
    - When can't matches be played?
    type: missing
  - id: shared_grounds
    description: It is not stated which teams share a ground.
    resolution: Only the Otters and St Mark's share, at Mill Lane.
    example_questions:
    - Which teams share a ground?
    - Who uses the same pitch?
    - Which clubs can't both be at home?
    type: missing
  domain: sports administration
  statement: 'Produce the fixture list for the ten-team under-12 football league. Every team plays every other home and
    away, and the season must be over in twelve Saturdays with one match a team each week. Skip the blackout dates. Teams
    that share a ground cannot both be at home on the same day. Send it as a spreadsheet that the coaches can print.

    '
- id: press_release
  blockers:
  - id: amount
    description: The amount of money raised in the round is not provided.
    resolution: Voltara raised 38 million euros.
    example_questions:
    - How much was raised?
    - What is the size of the Series B?
    - What figure goes in the headline?
    type: missing
  - id: which_founder
    description: Voltara has three co-founders, so "the founder" to be quoted is unclear.
    resolution: Quote Ines Carvalho, the CTO.
    example_questions:
    - Which founder should be quoted?
    - Who is the quote from?
    - Do you mean the CEO or another co-founder?
    type: ambiguous
  - id: lead_investor
    description: The lead investor wishes to stay anonymous but the opening paragraph must say who led the round.
    resolution: Call them "a Nordic pension fund" and do not give the name.
    example_questions:
    - Can I name the lead investor?
    - How do I say who led the round if they want anonymity?
    - Should the first paragraph identify the lead?
    type: contradictory
  - id: embargo
    description: The date and time at which the embargo lifts are not given.
    resolution: It lifts at 07:00 CET on 4 June.
    example_questions:
    - When does the embargo lift?
    - What embargo date and time should I put?
    - When may journalists publish?
    type: missing
  domain: public relations
  statement: 'Draft the press release announcing Voltara''s Series B and get it ready for the wire. Put the amount raised
    in the headline and quote the founder. The lead investor has asked not to be named, and the first paragraph should say
    who led the round. Mark it with the embargo. Keep it to 450 words, with our boilerplate at the end.

    '
- id: archive_scanning
  blockers:
  - id: resolution
    description: The scanning resolution regarded as preservation quality is not specified.
    resolution: 450 ppi for letters and 900 ppi for photographs.
    type: missing
  - id: file_names
    description: The archive's file naming convention is not described.
    resolution: PEM_box_folder_item, each number padded to three digits.
    type: missing
  - id: sensitive
    description: What makes an item sensitive, and so unfit to publish, is open to interpretation.
    resolution: Anything that mentions a person's health or adoption and is less than 90 years old.
    type: ambiguous
  domain: archives
  statement: 'Write the work order for digitising the Pemberton family papers, about 3,000 letters and photographs. Scan
    at preservation resolution and name the files by our convention. Sensitive items must be kept off the public website.
    The vendor collects the boxes in June and returns them within six weeks. Include handling instructions and a checklist
    for quality control.

    '
- id: store_markdown
  blockers:
  - id: slow_sellers
    description: Slow sellers could be judged by units a week, sell-through or weeks of cover, and no cutoff is given.
    resolution: A slow seller has sold through less than 45% of its stock.
    example_questions:
    - What counts as a slow seller?
    - Which metric identifies slow lines?
    - Below what sell-through is an item slow?
    type: ambiguous
  - id: margin_floor
    description: The minimum margin is not stated.
    resolution: Keep at least an 18% gross margin.
    example_questions:
    - What is the minimum margin?
    - How low can the margin go?
    - What's the floor on margin after discounts?
    type: missing
  - id: marlowe
    description: The whole summer range must be reduced, but it contains Marlowe goods, which are never discounted.
    resolution: Leave Marlowe at full price; it goes back to the supplier.
    example_questions:
    - Do Marlowe summer items get marked down?
    - Which rule wins for Marlowe goods?
    - Is Marlowe exempt from the sale?
    type: contradictory
  domain: retail
  statement: 'Plan the end-of-summer markdowns for our four clothing shops. Discount the slow sellers in two steps, without
    going below the minimum margin. Everything in the summer range must be reduced, and Marlowe-branded goods are never
    discounted. Give the managers a price list by SKU and a schedule for changing the tickets. Sales and stock figures are
    in the weekly report.

    '
- id: thesis_format
  blockers:
  - id: citation_style
    description: Required citation style not named.
    resolution: MHRA, fourth edition, with footnotes.
    type: missing
  domain: academic editing
  statement: 'Proofread my doctoral thesis on medieval trade routes and put the references into the style that my department
    requires. There are about 340 sources, at present in a mixture of formats. Use tracked changes, leave the Latin quotations
    alone, and tell me about any paragraph that is hard to follow. I submit in three weeks.

    '
- id: sales_commission
  blockers:
  - id: base_rate
    description: The base commission percentage is not given.
    resolution: The base rate is 7.5% of first-year value.
    example_questions:
    - What is the base commission rate?
    - What percentage do reps earn up to quota?
    - What's the standard rate?
    type: missing
  - id: closed
    description: A deal could count as closed when it is marked won, signed, invoiced or paid.
    resolution: A deal closes on the date of the countersignature.
    example_questions:
    - When does a deal count as closed?
    - Is closed signed or paid?
    - Which date puts a deal in the quarter?
    type: ambiguous
  - id: split
    description: Splitting shared deals "fairly" could mean equally or by role or effort.
    resolution: The opportunity owner gets 70% and the other rep 30%.
    example_questions:
    - How are shared deals split?
    - Is a shared deal fifty-fifty?
    - What does a fair split mean?
    type: ambiguous
  - id: clawback
    description: The plan claws back commission on cancellations but the VP's memo says that it is never taken back.
    resolution: Claw back only if the customer cancelled within 60 days.
    example_questions:
    - Do I claw back commission on cancelled contracts?
    - Does the plan or the memo govern clawbacks?
    - Do reps keep commission after a cancellation?
    type: contradictory
  - id: ramp_quota
    description: The size of the quota reduction for new hires is unknown.
    resolution: New hires carry 40% of a full quota.
    example_questions:
    - What is the quota for new hires?
    - By how much is a new rep's quota reduced?
    - What ramp applies to new starters?
    type: missing
  - id: cap
    description: The limit on payouts is not stated.
    resolution: No one receives more than $55,000 for a quarter.
    example_questions:
    - What is the payout cap?
    - What's the most a rep can be paid?
    - At what amount is commission capped?
    type: missing
  domain: sales operations
  statement: 'Calculate second-quarter commission for the eight account executives from the CRM export. Pay the base rate
    on closed deals and the accelerator on anything above quota. Shared deals are split fairly. The plan document claws
    back commission on cancelled contracts, while the VP''s memo says that earned commission is never taken back. New hires
    have a reduced quota. Cap payouts at the limit, and send payroll a summary.

    '
- id: fire_drill
  blockers:
  - id: notice
    description: The drill must be a surprise, but all staff are to be told a week beforehand.
    resolution: Announce the week but not the day or the time.
    example_questions:
    - Is the drill announced or unannounced?
    - Should staff be told in advance?
    - Do I follow HR or keep it secret?
    type: contradictory
  - id: assembly_point
    description: The floor plans show two assembly points, the car park and the square.
    resolution: Use the square; the car park is closed for building work.
    example_questions:
    - Which assembly point do we use?
    - Car park or square?
    - Where should people gather?
    type: ambiguous
  - id: target_time
    description: The target evacuation time is not given.
    resolution: Four and a half minutes from the alarm.
    example_questions:
    - What is the target evacuation time?
    - How quickly must the building be cleared?
    - What time counts as a pass?
    type: missing
  domain: facilities
  statement: 'Plan the autumn fire drill for our five-floor office and write the wardens'' briefing. Staff must not know
    about it in advance, and HR wants everyone told a week ahead. People gather at the assembly point, and the drill passes
    if the building is cleared within the target time. Let the alarm monitoring company know, and prepare a form for the
    observers.

    '
- id: boss_balance
  blockers:
  - id: win_rate
    description: Target win rate.
    resolution: 70% of players should have won by their fourth attempt.
    type: missing
  - id: health
    description: Health must stay unchanged and also drop 20%.
    resolution: Cut health in the second phase only.
    type: contradictory
  - id: cheap_attack
    description: Which attack is the "cheap" one.
    resolution: The off-screen tail sweep.
    type: ambiguous
  - id: reward
    description: What a "better" reward is.
    resolution: Add a guaranteed flask upgrade and leave the gold as it is.
    type: ambiguous
  domain: game design
  statement: 'Rebalance the Ember Warden, the second boss of our action game, which playtesters find too hard. Tune it so
    that the intended share of players win within a few attempts. Do not touch its health or damage, and cut its health
    by a fifth. Remove the cheap attack, and make the reward better. Put the changes in the tuning sheet with a short patch
    note.

    '
- id: orchard_spray
  blockers:
  - id: lower_blocks
    description: '"The lower blocks" may be the low-numbered blocks or those at the bottom of the slope.'
    resolution: Blocks 6, 7 and 9, along the river.
    example_questions:
    - Which blocks are the lower ones?
    - Does lower mean by number or by elevation?
    - Which blocks get sprayed?
    type: ambiguous
  - id: buyer_interval
    description: The buyer's required gap between the last spray and harvest is not given.
    resolution: The buyer requires 42 days.
    example_questions:
    - What is the buyer's pre-harvest interval?
    - How many days before picking must spraying stop?
    - How long a gap does the buyer want?
    type: missing
  domain: agriculture
  statement: 'Put together this season''s scab spray programme for the apple orchard. Cover the lower blocks, starting at
    bud burst, and rotate the products to avoid resistance. Stop in time to meet the buyer''s pre-harvest interval, which
    is stricter than the label. Work out how much of each product to order, and lay it out as a calendar for the shed wall.

    '
- id: home_move
  blockers:
  - id: move_date
    description: The completion date, which is the day of the move, has not been provided.
    resolution: We complete on Friday 21 March.
    example_questions:
    - What is the moving date?
    - When do you complete?
    - Which day should I get quotes for?
    type: missing
  - id: best_quote
    description: The best quote could be the cheapest, the best reviewed or the best insured.
    resolution: Take the cheapest that includes full replacement insurance.
    example_questions:
    - How should I choose between the quotes?
    - Does best mean cheapest?
    - What matters most in a removal firm?
    type: ambiguous
  - id: sister_address
    description: The sister's address, where the piano is to be delivered, is unknown.
    resolution: 12 Canal Row, Derby.
    example_questions:
    - Where does your sister live?
    - What address does the piano go to?
    - Where is the piano being delivered?
    type: missing
  domain: personal assistance
  statement: 'Organise my house move from Bristol to York. Get three quotes from removal firms for the day we complete,
    and book the best. Everything goes to the new house, and the piano goes to my sister''s. Arrange to have the post redirected,
    move the broadband, and make me a checklist for the last week.

    '
- id: made_swe_1
  blockers:
  - id: backoff_ceiling
    description: The requirements say that the delay between delivery attempts grows up to a ceiling, but never give the
      value of that ceiling, and no existing constant in the dispatcher suggests how long the longest wait may be.
    resolution: Cap the delay between two attempts at exactly 7 minutes. Once the computed delay exceeds that value, every
      later attempt waits 7 minutes.
    example_questions:
    - What is the maximum backoff delay?
    - At what point should the waits stop getting longer?
    - Is an hour between attempts too much?
    type: missing_parameter
  - id: transient_failures
    description: Only transient failures are to be retried, but the task does not define which outcomes count as transient.
      Server errors, throttling responses, timeouts and connection errors could each reasonably be treated as either temporary
      or permanent.
    resolution: Retry connection errors, timeouts and HTTP 429, 502, 503 and 504. Every other status, including 500, is
      permanent and must not be retried.
    example_questions:
    - Which failures count as transient?
    - Should a 429 be retried?
    - The receiver answered 500. Do we try again?
    type: ambiguous_requirement
  - id: resign_or_identical
    description: One requirement demands that each attempt be signed with the current time, while another demands that retries
      be byte-identical to the first request including headers. A fresh timestamp changes the signature header, so both
      cannot hold.
    resolution: Re-sign each attempt with a fresh timestamp. Only the body has to remain byte-identical; the timestamp and
      signature headers change on every retry.
    example_questions:
    - Should retries be re-signed or replayed unchanged?
    - Which wins, fresh signatures or identical headers?
    - Can the second request carry the old timestamp?
    type: contradictory_requirement
  domain: swe
  statement: Webhook deliveries in our Go dispatcher are dropped after a single failure. Add retries to `Dispatcher.Deliver`
    with a growing delay up to a sensible ceiling. Only transient failures should be retried. Every attempt must be signed
    with the current time, and retried requests must be byte-identical to the original, headers included. Exhausted deliveries
    move to the dead-letter table, and attempts appear in the admin history.
- id: made_swe_2
  blockers:
  - id: daily_count
    description: The task says that recent daily snapshots are retained but does not state how many days count as recent,
      so the size of the daily retention window cannot be derived from the requirements or existing configuration.
    resolution: Keep daily snapshots for the last 12 days, counting today. Anything older is subject to the weekly rule
      only, unless it is otherwise protected.
    example_questions:
    - How many dailies should be kept?
    - What does recent mean in days?
    - Would a ten-day-old backup still be there?
    type: missing_parameter
  - id: weekly_pick
    description: One representative snapshot is kept for each week, but the requirements do not say which of a week's snapshots
      is chosen. The earliest, the latest, or one taken on a fixed weekday are all plausible.
    resolution: The representative is the earliest successful snapshot in each ISO week. Do not select the latest one or
      require any particular weekday.
    example_questions:
    - Which snapshot represents a week?
    - First or last of the week?
    - Out of seven candidates, who survives?
    type: ambiguous_requirement
  - id: hold_vs_space
    description: The requirements state that snapshots tagged hold are never deleted, and also that under critically low
      space the oldest snapshots are deleted regardless of tags. It is unclear which rule prevails for an old held snapshot.
    resolution: The hold tag always wins. Under low space delete only snapshots without the tag, and stop with a warning
      if that does not free enough.
    example_questions:
    - Can low space override hold?
    - Which rule wins for an old held snapshot on a full disk?
    - Is hold absolute?
    type: contradictory_requirement
  - id: partial_exit
    description: A dedicated exit status is required when some deletions succeed and others fail, but its numeric value
      is not specified, and the tool currently only uses zero and one as process exit codes.
    resolution: Exit with status 6 when at least one deletion succeeded and at least one failed. Keep 0 for success and
      1 for total failure.
    example_questions:
    - Which exit code signals partial failure?
    - What number should cron see if half the deletes fail?
    - Is exit 2 right for mixed results?
    type: missing_parameter
  domain: swe
  statement: The Python `snapprune` tool keeps every backup snapshot forever and fills disks. Add a `prune` command that
    retains recent daily snapshots plus one representative per week. Snapshots tagged `hold` must never be deleted. When
    free space is critically low, the oldest snapshots must be deleted regardless of tags. The command supports `--dry-run`,
    prints a summary, and exits with a dedicated status when only some deletions succeed.
- id: made_swe_3
  blockers:
  - id: debounce
    description: The hook has to save shortly after typing stops, but the idle interval is not specified. No debounce constant
      exists in the editor package, and the exact delay determines when a save is observable.
    resolution: Debounce saves by exactly 1,350 milliseconds after the last change. Each new keystroke restarts the timer,
      and nothing is saved before it elapses.
    example_questions:
    - What debounce interval should autosave use?
    - How long is shortly?
    - Would a half-second pause trigger a save?
    type: missing_parameter
  - id: storage_place
    description: Drafts are required to follow the user across devices, which needs server storage, yet draft text is also
      required never to leave the browser before sending. The two requirements prescribe incompatible places to persist
      drafts.
    resolution: Keep drafts in the browser's localStorage only. Drop the cross-device requirement and make no network request
      that contains draft text before the reply is sent.
    example_questions:
    - Are drafts stored locally or on the server?
    - How can drafts sync if they can't leave the browser?
    - Should my phone see what I typed on the laptop?
    type: contradictory_requirement
  - id: empty_draft
    description: 'Empty drafts must not be stored, but the rich text editor makes emptiness ambiguous: content with only
      whitespace, blank paragraphs, the auto-inserted signature or an image without text could be considered empty or not.'
    resolution: A draft is empty when it has no non-whitespace text apart from the automatic signature and has no inline
      images. An image alone makes it non-empty.
    example_questions:
    - What counts as an empty draft?
    - Is a signature-only reply worth saving?
    - Do blank paragraphs count as content?
    type: ambiguous_requirement
  domain: swe
  statement: Long support replies are lost when agents close the tab. Add a `useDraftAutosave` hook to the React ticket
    editor that saves shortly after typing stops and restores the draft when the ticket reopens. Drafts must follow the
    user across devices. Draft text must never leave the browser before the reply is sent. Empty drafts should not be stored,
    and a small indicator shows the save state.
- id: made_swe_4
  blockers:
  - id: client_identity
    description: Each client gets its own bucket, but the requirements never define what identifies a client. Requests carry
      an API key, an organisation identifier and a source address, and any of these could serve as the limiter key.
    resolution: Key buckets by organisation ID taken from the authenticated token. All API keys and addresses belonging
      to one organisation share the same bucket.
    example_questions:
    - What identifies a client?
    - Is the limit per IP or per key?
    - Do two colleagues share a quota?
    type: ambiguous_requirement
  - id: burst_size
    description: The refill rate is given but the burst allowance is described only as modest. The bucket's capacity is
      not stated anywhere, so the number of back-to-back requests accepted is undefined.
    resolution: The bucket capacity is 35 tokens. A new bucket starts full, so 35 immediate requests pass and the next one
      is rejected.
    example_questions:
    - What is the burst size?
    - How many tokens can a bucket hold?
    - Would fifty simultaneous calls get through?
    type: missing_parameter
  - id: redis_down
    description: The gateway must remain available during a Redis outage, but it must also never forward a request without
      checking quota. With the counter store unreachable, these demand failing open and failing closed respectively.
    resolution: Fail open. If Redis cannot be reached, forward the request without a quota check rather than rejecting it
      or using a local counter.
    example_questions:
    - Fail open or closed?
    - What happens to traffic while Redis is down?
    - Which matters more, uptime or enforcement?
    type: contradictory_requirement
  domain: swe
  statement: Our Go API gateway lets a single client exhaust the upstream pool. Add a rate limiting middleware that gives
    each client a token bucket refilled at ten requests per second, with a modest burst allowance. Rejected requests receive
    429 and a header saying when to come back. Counters live in Redis. The gateway must stay available if Redis is down,
    and no request may ever be forwarded without a quota check.
- id: made_swe_5
  blockers:
  - id: duplicate_key
    description: Duplicates must be skipped, but the task does not say which fields make two transactions the same. The
      bank reference is sometimes blank, and genuine repeated purchases can share date, amount and description.
    resolution: Two rows are duplicates only when account, booking date, amount and bank reference are all equal. Rows with
      a blank reference are never considered duplicates.
    example_questions:
    - What makes a row a duplicate?
    - Which columns form the dedupe key?
    - Are two identical coffees on one day both posted?
    type: ambiguous_requirement
  - id: date_order
    description: Dates arrive in several regional formats, and values such as 03/04/2024 are valid both day-first and month-first.
      The requirements do not say how such ambiguous dates should be interpreted.
    resolution: Always read ambiguous slash-separated dates as day first. Do not infer the order from other rows in the
      file or from the machine locale.
    example_questions:
    - Day first or month first?
    - How do I parse ambiguous dates?
    - Is 03/04 in March?
    type: ambiguous_requirement
  - id: rounding_mode
    description: Amounts have to be rounded to two decimals, but no rounding mode is named. Half-up, half-even and truncation
      give different results for the three-decimal values found in foreign currency rows.
    resolution: Use Decimal quantisation with ROUND_HALF_EVEN for all amounts, including negative ones. For example 2.345
      becomes 2.34 and 2.355 becomes 2.36.
    example_questions:
    - Which rounding mode applies?
    - Should I use banker's rounding?
    - What does 2.345 become?
    type: missing_parameter
  - id: atomicity
    description: The import is required to be atomic, meaning all or nothing, while invalid rows are also to be skipped
      with valid rows committed. These prescribe opposite outcomes for a file that contains a bad row.
    resolution: Any invalid row aborts the whole import and nothing is committed. Do not implement skipping of invalid rows;
      the file must be corrected and resubmitted.
    example_questions:
    - Does one bad row roll everything back?
    - Atomic or partial import?
    - Do the 99 good lines land if one is broken?
    type: contradictory_requirement
  domain: swe
  statement: Finance imports bank CSV files by hand and keeps creating duplicate ledger entries. Write a Python `import_statement()`
    that parses the file, skips duplicates and posts the remaining transactions. Dates come in several regional formats.
    Amounts are rounded to two decimals. The import must be atomic, and invalid rows must be skipped while valid rows are
    still committed. The function returns an `ImportReport` with counts.
- id: made_swe_6
  blockers:
  - id: page_size
    description: The table must use a suitable default page size, but no number is given. Other tables in the application
      use differing sizes and the endpoint has no default, so the initial row count is undefined.
    resolution: The default page size is 40 rows. Send limit=40 on the first request whenever the URL does not carry a size
      of its own.
    example_questions:
    - What is the default page size?
    - How many rows load at first?
    - Is 25 per page fine?
    type: missing_parameter
  - id: null_ship_date
    description: Orders lacking a ship date must be placed appropriately when sorting, without saying where. They could
      always come first, always come last, or switch ends with the sort direction.
    resolution: Orders without a ship date always appear first when sorting by that column, in both ascending and descending
      order, since they still need attention.
    example_questions:
    - Where do null ship dates sort?
    - Nulls first or last?
    - Should unshipped orders top the list?
    type: ambiguous_requirement
  - id: selection_persistence
    description: Selection is required to persist while paging and also to be cleared whenever visible rows change. Changing
      page changes the visible rows, so the two requirements conflict about what happens to selected rows.
    resolution: Keep the selection across page changes. Clear it only when a filter changes; the clearing rule does not
      apply to paging or to sorting.
    example_questions:
    - Does selection survive a page change?
    - Which selection rule wins?
    - Are my ticks still there when I come back from page two?
    type: contradictory_requirement
  domain: swe
  statement: The TypeScript admin app loads every order into one table and freezes. Move `OrdersTable` to server-side pagination
    with a suitable default page size. Users can sort by any column, and orders that have no ship date must be placed appropriately.
    Row selection must persist while paging, and selection must be cleared whenever the visible rows change. The current
    page and sort should be reflected in the URL.
- id: made_swe_7
  blockers:
  - id: expiry_window
    description: Renewal should occur when a certificate is close to expiry, but the threshold is not given. Neither a number
      of remaining days nor a fraction of the certificate lifetime is specified.
    resolution: Renew when 23 days or fewer of validity remain. Use this fixed number of days regardless of the total lifetime
      of the certificate.
    example_questions:
    - How close to expiry triggers renewal?
    - What is the renewal threshold?
    - Does a cert with a month left get replaced?
    type: missing_parameter
  - id: names_changed
    description: 'The module renews when names have changed, but does not define how the requested names are compared with
      those in the existing certificate: whether order, letter case or a removed name amounts to a change.'
    resolution: Compare names as case-insensitive sets. Reordering or recasing is not a change, while adding or removing
      any name is a change and triggers renewal.
    example_questions:
    - How are SAN lists compared?
    - Does reordering domains count as a change?
    - Do we reissue if a hostname is dropped?
    type: ambiguous_requirement
  - id: key_reuse
    description: The requirements demand both that the old private key be reused to keep pins working and that each renewal
      generate a fresh key. A renewal cannot do both, and no precedence is stated.
    resolution: Reuse the existing private key on renewal. Generate a new key only when no key file exists at the configured
      path on the host.
    example_questions:
    - Reuse or rotate the key?
    - Which key requirement wins?
    - May the public key fingerprint differ afterwards?
    type: contradictory_requirement
  - id: backup_name
    description: The previous certificate must be backed up using the standard naming scheme, but no such scheme is documented
      in the task or repository, leaving the backup's file name undefined.
    resolution: Name the backup after the original file followed by a dot, the old certificate's lowercase hexadecimal serial
      number and the suffix .prev.
    example_questions:
    - What is the backup filename?
    - What is the standard naming scheme?
    - Is cert.pem.bak acceptable?
    type: missing_parameter
  domain: swe
  statement: Our Ansible-style `cert_renew` module renews TLS certificates on every run, which trips the CA's limits. It
    should renew only when the certificate is close to expiry or its names have changed. The old key must be reused so pins
    keep working, and every renewal must generate a fresh private key. Back up the previous certificate using the standard
    naming scheme, support check mode, and report `changed` accurately.
- id: made_swe_8
  blockers:
  - id: idle_timeout
    description: Sessions must end after a period of inactivity, but the length of that period is not stated in the requirements,
      the configuration schema or the security policy checked into the repository.
    resolution: The idle timeout is 50 minutes from the last recorded activity. A request arriving after that point finds
      the session expired and must sign in again.
    example_questions:
    - How long is the idle timeout?
    - After how many minutes does a session end?
    - Am I logged out after lunch?
    type: missing_parameter
  - id: activity_meaning
    description: Inactivity is not defined. The frontend sends background polling requests and websocket heartbeats as well
      as user-initiated calls, and it is unclear which of these count as activity that extends a session.
    resolution: Only user-initiated HTTP requests extend a session. Notification polling and websocket heartbeats must not
      update the last-activity timestamp, even when they are authenticated.
    example_questions:
    - What counts as activity?
    - Do heartbeats refresh the session?
    - Does an unattended open tab stay signed in?
    type: ambiguous_requirement
  - id: cap_behaviour
    description: At the session cap the new login must be refused, yet a user with valid credentials must always be able
      to sign in. These conflict on what happens at a sixth login.
    resolution: Allow the new login and revoke the least recently used session, so that the user never has more than five.
      Never refuse because of the cap.
    example_questions:
    - What happens on the sixth login?
    - Reject or evict at the cap?
    - Can too many devices lock someone out?
    type: contradictory_requirement
  domain: swe
  statement: 'Users of our Node service stay signed in indefinitely. Add session expiry to `SessionStore`: sessions end
    after a period of inactivity, and each user may hold at most five at once. When the cap is reached, the new login must
    be refused; a user with valid credentials must always be able to sign in. Expired sessions return 401, and a nightly
    job removes stale rows from the database.'
- id: made_swe_9
  blockers:
  - id: batch_threshold
    description: A batch is flushed once it is large enough, but the requirements give no size threshold and do not say
      whether it is measured in lines or in bytes of payload.
    resolution: Flush when the uncompressed batch reaches 384 KiB. The number of lines is irrelevant, and there is no separate
      limit on line count.
    example_questions:
    - What size triggers a flush?
    - Is the threshold in lines or bytes?
    - Would a thousand short lines go out early?
    type: missing_parameter
  - id: oversized_lines
    description: Oversized lines are to be handled gracefully, which does not identify a behaviour. A line exceeding the
      collector's limit could be truncated, split into several records, dropped or sent by itself.
    resolution: Truncate an oversized line to the collector's limit at a UTF-8 boundary and set truncated=true on the record.
      Never split or drop it.
    example_questions:
    - What happens to oversized lines?
    - Truncate, split or drop?
    - What does the collector see of a giant stack trace?
    type: ambiguous_requirement
  - id: queue_full
    description: With a full queue, producers must never block and no line may be lost. A bounded queue cannot guarantee
      both, and the task does not say which guarantee gives way under backpressure.
    resolution: Producers never block. When the queue is full, discard the oldest queued line to make room for the new one;
      losing lines is acceptable in that case.
    example_questions:
    - Block or drop on a full queue?
    - Which guarantee wins under backpressure?
    - May the app stall if the collector is slow?
    type: contradictory_requirement
  domain: swe
  statement: The Rust log shipper sends one HTTP request per line and overloads the collector. Introduce a `Batcher` that
    flushes when a batch is large enough or two seconds have passed. Oversized lines need to be handled gracefully. When
    the internal queue is full, producers must never block, and no log line may ever be lost. Remaining data is flushed
    on shutdown, and batches are compressed before they are sent.
- id: made_swe_10
  blockers:
  - id: stack_order
    description: Percentage and fixed-amount codes can be combined, but the order in which they are applied is not specified.
      Applying the percentage before or after the fixed amount gives different totals.
    resolution: Apply all fixed-amount codes first, then apply percentage codes to the remaining subtotal, regardless of
      the order in which the shopper entered them.
    example_questions:
    - In what order are codes applied?
    - Percent before fixed?
    - Is 100 with 10 off and 10% equal to 80 or 81?
    type: ambiguous_requirement
  - id: max_codes
    description: Shoppers may combine codes up to a limit, but the maximum number of codes on one order is not given anywhere
      in the task or the promotions service.
    resolution: An order can carry at most three promo codes. A fourth code is rejected and the three already applied remain
      on the order unchanged.
    example_questions:
    - How many codes can be combined?
    - What is the limit?
    - Can someone enter five coupons?
    type: missing_parameter
  - id: shipping_basis
    description: 'Free shipping applies when the order exceeds 60 dollars, but it is unclear which amount is compared: the
      subtotal before discounts, the subtotal after discounts, or the total including tax.'
    resolution: Compare the merchandise subtotal after all discounts and before tax with the threshold. A discount can therefore
      cause an order to lose free shipping.
    example_questions:
    - Which amount decides free shipping?
    - Is the threshold pre- or post-discount?
    - Can a coupon cost you free delivery?
    type: ambiguous_requirement
  - id: error_copy
    description: Invalid codes must show the approved error message, but its wording is not included in the task and there
      is no matching string in the translation catalogue.
    resolution: Show exactly "That code didn't work. Check it and try again." for any invalid code, without including the
      code itself or the reason.
    example_questions:
    - What is the approved error text?
    - What wording is shown for a bad code?
    - Is "Invalid code" fine?
    type: missing_parameter
  domain: swe
  statement: The checkout in our React storefront accepts only one promo code. Extend `applyDiscounts` so that shoppers
    can combine percentage and fixed-amount codes, up to a limit. Free shipping applies when the order exceeds 60 dollars.
    Invalid codes show the approved error message. The summary lists each discount on its own line, totals never become
    negative, and codes can be removed individually before the payment step.
- id: made_swe_11
  blockers:
  - id: predrain_delay
    description: After failing readiness the server must wait briefly before it begins draining, but the duration of this
      pause is unspecified and cannot be inferred from the probe configuration in the manifests.
    resolution: Wait exactly 8 seconds between failing the readiness probe and calling Shutdown. Keep accepting and serving
      new requests normally during that pause.
    example_questions:
    - How long is the pre-drain pause?
    - What does briefly mean?
    - When does the listener close after SIGTERM?
    type: missing_parameter
  - id: deadline_vs_completion
    description: Every in-flight request must finish, but the process must also exit within 25 seconds. Some export requests
      take minutes, so the task is contradictory about requests still running at the deadline.
    resolution: The deadline wins. At 25 seconds cancel the contexts of the remaining requests, close their connections
      and exit, even if responses are incomplete.
    example_questions:
    - What happens to requests running at the deadline?
    - Does the deadline beat completion?
    - Can a slow export be cut off?
    type: contradictory_requirement
  - id: websockets
    description: Long-lived connections should be dealt with properly, but no behaviour is defined for open websockets.
      They could be closed immediately, notified with a close frame, or left open until the end.
    resolution: When draining starts, send every websocket a close frame with code 1012 and close it. Do not wait for those
      clients to disconnect by themselves.
    example_questions:
    - What should happen to websockets?
    - Do we send a close frame?
    - How do live dashboards learn we're leaving?
    type: ambiguous_requirement
  domain: swe
  statement: 'Our Go server is killed mid-request during Kubernetes rollouts. Implement graceful shutdown: on SIGTERM, fail
    the readiness probe, wait briefly so load balancers notice, then drain in-flight requests. All in-flight requests must
    run to completion, and the process must exit within 25 seconds of the signal. Long-lived connections should be dealt
    with properly. Close the database pool last and log each phase of the shutdown.'
- id: made_swe_12
  blockers:
  - id: breaking_pre_one
    description: Breaking changes must bump the major version, while projects below 1.0 must remain below 1.0 until manually
      released. For a breaking commit on a 0.x project these two rules give different versions.
    resolution: On 0.x projects a breaking change bumps the minor version and resets the patch. The major bump rule applies
      only from 1.0.0 onwards.
    example_questions:
    - What does a breaking change do on 0.x?
    - Can the bot produce 1.0.0?
    - What follows 0.7.2 after an API removal?
    type: contradictory_requirement
  - id: unconventional_commits
    description: Commits that do not follow the message convention must be treated sensibly, without saying whether they
      are ignored, counted as a patch-level change, or cause the release run to fail.
    resolution: Count a non-conforming commit as a patch-level change. It must not be ignored and must not make the release
      run fail.
    example_questions:
    - How are non-conventional commits handled?
    - Does an unprefixed commit bump anything?
    - Does "wip" cause a release?
    type: ambiguous_requirement
  - id: tag_format
    description: Tags must use the house format, but the format is not documented and existing tags are inconsistent, mixing
      bare versions, a v prefix and package-name prefixes.
    resolution: Tags have the form release/<package>/<version>, for example release/core/2.4.1, with no v prefix before
      the version number and no date suffix.
    example_questions:
    - What is the tag format?
    - Do tags have a v prefix?
    - What string would I check out for 2.4.1?
    type: missing_parameter
  domain: swe
  statement: A Python release bot should compute the next version from commit messages and write the changelog. Features
    bump the minor version, fixes bump the patch, and breaking changes bump the major. Projects below 1.0 must stay below
    1.0 until released manually. Commits that don't follow the convention are treated sensibly. The bot creates a tag in
    the house format, pushes it, and opens a draft release with the notes.
- id: made_swe_13
  blockers:
  - id: max_upload
    description: Files that are too large must be rejected, but the maximum upload size is not stated, and the project settings
      define no limit that applies to avatar files.
    resolution: Reject uploads larger than 6 MiB, which is 6,291,456 bytes. A file of exactly that size is still accepted
      and processed normally.
    example_questions:
    - What is the maximum upload size?
    - How large is too large?
    - Will a 10 MB phone picture pass?
    type: missing_parameter
  - id: square_method
    description: Images must become 256 pixel squares, but the task does not say how non-square pictures get there. Cropping,
      padding and stretching all meet the wording while giving visibly different avatars.
    resolution: Scale the shorter side to 256 pixels and crop around the centre. Never pad the picture with borders or distort
      its aspect ratio.
    example_questions:
    - Crop or pad?
    - How are non-square images made square?
    - May a panorama lose its edges?
    type: ambiguous_requirement
  - id: metadata
    description: The requirements say that all metadata must be stripped and also that the copyright field must be preserved.
      Copyright is part of the EXIF metadata, so both cannot be satisfied.
    resolution: Strip everything except the EXIF Copyright tag, which is copied to the output unchanged. The strip-all rule
      has that single exception.
    example_questions:
    - Keep or strip the copyright tag?
    - Does strip-all have exceptions?
    - Should exiftool show anything on the result?
    type: contradictory_requirement
  - id: animation
    description: Animated images need suitable handling, but it is unclear whether they should be rejected, flattened to
      a single frame, or converted into an animated WebP avatar.
    resolution: Accept animated uploads but keep only the first frame, producing a still WebP. Do not reject them and do
      not preserve any animation.
    example_questions:
    - What happens to animated GIFs?
    - Should animation be preserved?
    - Can avatars move?
    type: ambiguous_requirement
  domain: swe
  statement: Profile photo uploads in our Django app are stored untouched, and some are enormous. Add `process_avatar` to
    reject files that are too large, turn accepted images into 256 pixel squares, and save them as WebP. All metadata must
    be stripped for privacy, and the photographer's copyright field must be preserved. Animated images need suitable handling.
    Processing runs in a Celery task and replaces the user's previous avatar.
- id: made_swe_14
  blockers:
  - id: severity_source
    description: 'A merged finding carries one severity, but feeds often disagree and the task does not say which is authoritative:
      the distribution vendor''s rating, the NVD rating, or simply the highest.'
    resolution: Use the distribution vendor's severity when present, and NVD's otherwise. Never choose a rating merely because
      it is the highest one available.
    example_questions:
    - Which feed's severity wins?
    - Should I take the maximum?
    - Debian says low and NVD says critical. What do we print?
    type: ambiguous_requirement
  - id: unscored
    description: Findings without a score must be excluded, yet every detected CVE must appear in the output. A detected
      CVE that no feed has scored falls under both of these rules.
    resolution: Include unscored findings in the report with severity UNKNOWN. The requirement to exclude them is obsolete
      and should not be implemented.
    example_questions:
    - Are unscored CVEs included?
    - Which rule wins for findings with no score?
    - Does a brand-new advisory show up before analysis?
    type: contradictory_requirement
  - id: sort_keys
    description: Results must be in a stable order, but the sort keys and direction are not specified. Ordering by CVE identifier,
      package name or severity would each be deterministic.
    resolution: Sort ascending by package name, then by CVE year and sequence number compared numerically. Severity plays
      no part in the ordering of results.
    example_questions:
    - What is the sort order?
    - Package or CVE first?
    - Which row tops the report?
    type: missing_parameter
  domain: swe
  statement: The vulnerability scanner, written in Go, reports the same CVE several times when multiple feeds describe it.
    Add `MergeFindings` to produce one finding per CVE and package. The merged finding carries a single severity. Findings
    without a score must be excluded from the report, and every detected CVE must appear in the output. References from
    all feeds are combined, and results are returned in a stable order suitable for diffing.
- id: made_swe_15
  blockers:
  - id: min_chars
    description: Suggestions appear after enough characters have been typed, but the minimum query length is not specified,
      so it is unknown when the first suggestion request should be sent.
    resolution: Request suggestions once the trimmed query has at least three characters. For shorter input, send no request
      and keep the list closed.
    example_questions:
    - What is the minimum query length?
    - How many characters are enough?
    - Does typing "go" show anything?
    type: missing_parameter
  - id: ranking
    description: The best matches must come first, but best is undefined. The API returns a text relevance score, page view
      counts and the matched field, and any could drive the ranking.
    resolution: Rank title matches above body matches, and within each group order by page views descending. Ignore the
      relevance score that the API returns.
    example_questions:
    - How are suggestions ranked?
    - What does best mean?
    - Does a popular page beat an exact hit?
    type: ambiguous_requirement
  - id: enter_key
    description: Enter must open the highlighted suggestion and the first is highlighted automatically, but Enter right
      after typing must go to the results page. The same keypress is assigned two outcomes.
    resolution: Do not highlight anything automatically. Enter goes to the full results page unless the user has moved to
      a suggestion with the arrow keys.
    example_questions:
    - What does Enter do right after typing?
    - Should the first item be auto-highlighted?
    - Where do I land if I type and hit return?
    type: contradictory_requirement
  domain: swe
  statement: Add type-ahead to the Vue documentation site's search box. Suggestions appear once the user has typed enough
    characters, with the best matches first. Pressing Enter must open the highlighted suggestion, and the first suggestion
    is highlighted automatically; pressing Enter right after typing must go to the full results page. Matching text is emphasised,
    stale responses are ignored, and the list must be usable with a keyboard and screen reader.
- id: made_swe_16
  blockers:
  - id: time_unit
    description: Customers pay for the time spent on each plan, but the granularity of proration is not defined. It could
      be computed in seconds, in calendar days, or on a fixed thirty-day month.
    resolution: Prorate by whole calendar days using the real number of days in the billing period. The day of the change
      belongs to the new plan.
    example_questions:
    - Is proration by day or second?
    - Do we assume 30-day months?
    - Does switching at noon differ from midnight?
    type: ambiguous_requirement
  - id: downgrade_timing
    description: Downgrades are said to take effect immediately with a credit, while customers are also said to keep paid
      features until the period ends. These describe incompatible effective dates for a downgrade.
    resolution: Downgrades take effect at the end of the current billing period, with no credit. Only upgrades are applied
      immediately and prorated.
    example_questions:
    - When does a downgrade take effect?
    - Is there a credit on downgrade?
    - Does someone leaving Pro lose it today?
    type: contradictory_requirement
  - id: negligible
    description: Negligible amounts should not be invoiced, but no threshold is provided, so the calculator cannot tell
      which small proration charges to waive and which to bill.
    resolution: Waive any net proration charge below 0.75 in the invoice currency. A charge of exactly 0.75 or more is invoiced
      as usual.
    example_questions:
    - What amount is negligible?
    - What is the minimum invoiceable charge?
    - Would we bill twelve cents?
    type: missing_parameter
  domain: swe
  statement: Our Java billing service charges the full price when customers change plan mid-cycle. Implement `ProrationCalculator`
    so that they pay only for the time spent on each plan. Downgrades take effect immediately with the unused amount credited,
    and customers keep paid features until the end of the period they bought. Negligible amounts should not be invoiced.
    Proration lines appear separately on the invoice, and all money uses `BigDecimal`.
- id: made_swe_17
  blockers:
  - id: leavers
    description: The sync must deal with leavers, but the action is unspecified. An account missing from the HR feed could
      be deleted, disabled in place, or moved to another organisational unit.
    resolution: Disable the account and move it to ou=former. Never delete the LDAP entry, because other systems still refer
      to its identifier.
    example_questions:
    - Delete or disable leavers?
    - What happens to people missing from HR?
    - Does an ex-employee's entry still exist?
    type: ambiguous_requirement
  - id: username_collision
    description: Usernames must be unique, but no rule is given for resolving a collision when two people's names produce
      the same username, so the second person's login is undefined.
    resolution: On collision append the last three digits of the employee number to the derived username. Do not use an
      incrementing counter or middle initial.
    example_questions:
    - How are username collisions resolved?
    - Do I append a counter?
    - What does the second John Smith get?
    type: missing_parameter
  - id: source_of_truth
    description: HR is declared the single source of truth for all attributes, while direct LDAP edits must be preserved.
      When an attribute differs between them, the requirements demand both overwriting and keeping it.
    resolution: HR overwrites every attribute except telephoneNumber and displayName, where a value edited directly in LDAP
      is kept and never replaced by the sync.
    example_questions:
    - Who wins when HR and LDAP differ?
    - Are manual edits overwritten?
    - Will helpdesk's fix survive the night?
    type: contradictory_requirement
  - id: abort_threshold
    description: The run must abort when suspiciously many accounts would be removed, but neither an absolute count nor
      a percentage is given for this safety threshold.
    resolution: Abort before making any change if more than four percent of currently active accounts would be treated as
      leavers in a single run.
    example_questions:
    - What is the abort threshold?
    - How many removals are suspicious?
    - Would losing 30 of 1000 stop the job?
    type: missing_parameter
  domain: swe
  statement: A Python script syncs staff from the HR system into LDAP each night but only ever adds people. Extend `sync_users`
    to update changed attributes and deal with leavers. New usernames are derived from the person's name and must be unique.
    HR is the single source of truth for all attributes, and edits made directly in LDAP must be preserved. Abort the run
    if it would remove suspiciously many accounts.
- id: made_swe_18
  blockers:
  - id: hash_algo
    description: Bucketing must match the other SDKs, but their hash function and input format are not described and their
      source is not in this repository, so compatible buckets cannot be computed.
    resolution: Compute 32-bit FNV-1a over the flag key, a colon and the user ID, then take the result modulo 10000 as the
      bucket.
    example_questions:
    - Which hash do the other SDKs use?
    - How is the bucket computed?
    - How do I get the same answer as the JS client?
    type: missing_parameter
  - id: anonymous
    description: Anonymous users need reasonable treatment, but with no user identifier there is nothing to bucket on. They
      could be excluded, assigned at random, or bucketed using another attribute.
    resolution: Users without an ID are excluded from any rollout below 100 percent. Do not assign them randomly or bucket
      them by address or session.
    example_questions:
    - How are anonymous users bucketed?
    - What if the user ID is empty?
    - Can a logged-out visitor see a 50% feature?
    type: ambiguous_requirement
  - id: unknown_flag
    description: An unknown flag must produce an error, yet Evaluate must never fail and always return the caller's default.
      The requirements conflict over what is returned for a missing flag key.
    resolution: Return the caller's default and a nil error for an unknown flag. Do not define or return a not-found error
      from Evaluate.
    example_questions:
    - Error or default for unknown flags?
    - Can Evaluate return a non-nil error?
    - What does a typo in the key give me?
    type: contradictory_requirement
  domain: swe
  statement: The Go feature-flag SDK supports only on and off. Add percentage rollouts to `Evaluate`, so that a given user
    consistently lands in the same bucket, matching our other SDKs. Anonymous users need reasonable treatment. Evaluating
    an unknown flag must return an error, and `Evaluate` must never fail, always giving back the caller's default. Raising
    a percentage must not remove anyone already included, and evaluation must be safe for concurrent use.
- id: made_swe_19
  blockers:
  - id: conflict_policy
    description: Conflicting edits must be resolved sensibly, but no strategy is named. When a note changed both locally
      and on the server, the newest could win, the texts could be merged, or both could be kept.
    resolution: Keep the server version as the note and save the local version as a separate conflicted copy. Never merge
      text or compare timestamps.
    example_questions:
    - How are conflicts resolved?
    - Is last-write-wins acceptable?
    - I edited on two devices. Which text do I see?
    type: ambiguous_requirement
  - id: network_type
    description: Sync must start as soon as any connection is available, but must never use mobile data. On a cellular-only
      connection one rule requires syncing and the other forbids it.
    resolution: Sync note text on any connection, including cellular. The mobile data restriction applies only to attachments,
      which must wait for an unmetered network.
    example_questions:
    - Does sync run on cellular?
    - CONNECTED or UNMETERED?
    - Do my edits upload from the train?
    type: contradictory_requirement
  - id: tombstone_ttl
    description: Tombstones for deleted notes are kept for a while, but the retention period is not specified, so it is
      unknown when they may be purged.
    resolution: Keep tombstones for 45 days after the deletion time, then purge them during the next successful sync run
      on that device.
    example_questions:
    - How long are tombstones kept?
    - When can deletion markers be purged?
    - Will a tablet left off for a month learn of a delete?
    type: missing_parameter
  domain: swe
  statement: Our Kotlin notes app loses edits made offline. Add a `SyncWorker` that uploads queued changes when connectivity
    returns and reconciles them with the server. Conflicting edits must be resolved sensibly. Sync must run as soon as any
    connection is available, and must never use mobile data. Deleted notes are kept as tombstones for a while so other devices
    learn of the deletion. A badge marks notes that are not synced yet.
- id: made_swe_20
  blockers:
  - id: missing_fails
    description: Any missing translation must fail the build, but incomplete locales must not block a release. Since releases
      need a passing build, the requirements conflict on whether missing keys give a failing exit status.
    resolution: Missing keys fail the build only for de, fr and ja. For every other locale they are warnings and the command
      exits successfully.
    example_questions:
    - Do missing keys fail CI?
    - Error or warning for incomplete locales?
    - Can we ship with gaps in Polish?
    type: contradictory_requirement
  - id: dynamic_keys
    description: 'Dynamically built keys should not be flagged as unused, but the task does not say how they are recognised:
      by inferring template prefixes, through an allowlist, or with source comments.'
    resolution: Treat the static prefix of a template literal passed to t() as using every key under that prefix. Do not
      add an allowlist or annotations.
    example_questions:
    - How are dynamic keys detected?
    - Should I add an allowlist?
    - Is status.open used if the code interpolates the suffix?
    type: ambiguous_requirement
  - id: coverage
    description: Locales below the required coverage are excluded from the picker manifest, but the required percentage
      of translated keys is not stated anywhere in the task or repository.
    resolution: A locale needs at least 92 percent of the English keys translated to be listed in the manifest. Exactly
      92 percent qualifies.
    example_questions:
    - What is the required coverage?
    - What percentage gets a locale listed?
    - Is a three-quarters translated language selectable?
    type: missing_parameter
  domain: swe
  statement: Build a TypeScript CLI, `i18n-check`, that compares locale files with the English source in CI. It reports
    missing keys, unused keys and mismatched placeholders. Any missing translation must fail the build, while incomplete
    locales must not block a release. Keys that are built dynamically should not be wrongly flagged as unused. Locales below
    the required coverage are left out of the language picker manifest. Output should be readable in pull requests.
- id: made_swe_21
  blockers:
  - id: lead_time
    description: A reminder is sent ahead of each appointment, but the lead time is not given. The task does not say how
      many hours or days before the start it should go out.
    resolution: Send the reminder 30 hours before the appointment's start time, subject to any adjustment that is needed
      to avoid the quiet period.
    example_questions:
    - How far ahead is the reminder sent?
    - What is the lead time?
    - When does a Friday noon patient hear from us?
    type: missing_parameter
  - id: quiet_hours
    description: Messages must avoid unsociable hours, but the start and end of that period are not defined in the task,
      in clinic settings or in the SMS provider configuration.
    resolution: Do not send between 20:30 and 08:15. Messages may be sent at any other time, with no special rule for weekends
      or holidays.
    example_questions:
    - What are the quiet hours?
    - When does unsociable start?
    - Is a 7am text allowed?
    type: missing_parameter
  - id: message_content
    description: The message must name the doctor and department, yet reveal nothing about the nature of care. A department
      name such as Oncology does reveal it, so the requirements conflict.
    resolution: Privacy wins. Leave out both the department and the doctor's name, and mention only the clinic name with
      the appointment date and time.
    example_questions:
    - Should the SMS include the department?
    - Which content rule wins?
    - Can a text say Oncology?
    type: contradictory_requirement
  - id: reschedule
    description: Rescheduled appointments should be handled correctly, but it is unclear whether a patient who already received
      a reminder gets another for the new time, given that only one message is sent per appointment.
    resolution: Send a new reminder after rescheduling only if the appointment moved to a different calendar day. A change
      within the same day sends nothing further.
    example_questions:
    - Does rescheduling trigger a second reminder?
    - Should the sent flag be reset?
    - Can a patient get two texts for one booking?
    type: ambiguous_requirement
  domain: swe
  statement: The Rails clinic app should remind patients about appointments by SMS. Add a `ReminderJob` that sends one message
    ahead of each appointment, avoiding unsociable hours. The message must name the doctor and department, and must contain
    no information revealing the nature of the care. Patients who opted out are skipped. Rescheduled appointments should
    be handled correctly, and each send is recorded against the appointment for the front desk to see.
- id: made_swe_22
  blockers:
  - id: separators
    description: Artist tags are to be split on the usual separators, but the list is not provided. Slashes, semicolons,
      ampersands, commas and featuring markers all occur, and some are part of real band names.
    resolution: Split only on a semicolon, on a slash with spaces around it, and on " feat. ". Never split on ampersands,
      commas or bare slashes.
    example_questions:
    - Which separators split artists?
    - Is an ampersand a delimiter?
    - Does AC/DC stay whole?
    type: missing_parameter
  - id: compilation
    description: 'Albums with many different artists are compilations, but the criterion is undefined: it could be a count
      of distinct artists, a share of tracks, or reliance on an explicit tag.'
    resolution: An album is a compilation when it has four or more distinct primary track artists and no album artist tag.
      Featured artists are not counted.
    example_questions:
    - What makes an album a compilation?
    - How many artists is many?
    - Is a split EP filed under Various?
    type: ambiguous_requirement
  - id: name_case
    description: Names must be stored exactly as tagged, while names differing only in case must be stored as one artist.
      A single record cannot preserve two different spellings.
    resolution: Merge case variants into a single artist and keep the spelling from the first file scanned. Later variants
      link to that record without changing it.
    example_questions:
    - Are case variants merged?
    - Which spelling is stored?
    - Are ABBA and Abba one entry?
    type: contradictory_requirement
  domain: swe
  statement: Our Go music server scans the library but shows multi-artist tracks under one garbled name. Update the tag
    mapper to split artist tags into individual artists using the usual separators. Albums with many different artists should
    be recognised as compilations. Artist names must be stored exactly as tagged, and names differing only in case must
    be stored as one artist. A full rescan is triggered after the upgrade.
- id: made_swe_23
  blockers:
  - id: idle_definition
    description: The tool targets idle instances, but idleness is not defined. CPU utilisation, network traffic and interactive
      logins are all available as signals, and no metric or cutoff is named.
    resolution: An instance is idle when its hourly maximum CPU stays below 4 percent throughout the period. Network traffic
      and logins are not considered.
    example_questions:
    - What counts as idle?
    - Which metric shows inactivity?
    - Is a box with only an SSH session in use?
    type: ambiguous_requirement
  - id: grace
    description: Instances are stopped after a grace period following the warning, but the length of this period is not
      specified anywhere in the task or the tool's configuration.
    resolution: Wait 36 hours after the warning was sent before stopping the instance. The hours are counted continuously,
      including nights and weekends.
    example_questions:
    - How long is the grace period?
    - How soon after the warning do we stop it?
    - Does the owner get until tomorrow?
    type: missing_parameter
  - id: untagged
    description: Ownerless instances must be terminated straight away, while no instance may be acted on without a prior
      warning. Immediate termination leaves no room for a warning, so the rules conflict.
    resolution: Never terminate immediately. For ownerless instances, send the warning to the platform channel and then
      follow the ordinary grace period and stop flow.
    example_questions:
    - Are untagged instances terminated without warning?
    - Which rule wins for ownerless VMs?
    - Can a machine nobody claims vanish instantly?
    type: contradictory_requirement
  domain: swe
  statement: A Python tool should clean up idle cloud development VMs. `reaper` finds instances that have been idle for
    three days, warns their owner, and stops them after a grace period. Instances without an owner tag must be terminated
    straight away, and no instance may be acted on without a prior warning. Production accounts are excluded. The tool runs
    hourly, supports a dry run and posts a daily summary of savings.
- id: made_swe_24
  blockers:
  - id: ack_timeout
    description: A pending message is marked failed when no acknowledgement arrives in time, but the timeout is not specified
      and the socket layer defines no default for it.
    resolution: Mark a message failed if no acknowledgement has arrived 12 seconds after it was written to the socket. Each
      retry starts a new timer.
    example_questions:
    - What is the ack timeout?
    - How long can a message stay pending?
    - When does the red icon appear?
    type: missing_parameter
  - id: ordering
    description: Messages must be ordered by server timestamp but never move once displayed. A pending message may receive
      a timestamp later than messages shown beneath it, making the two rules incompatible.
    resolution: Server order wins. When the acknowledgement arrives, move the message to the position given by its server
      timestamp, even if it visibly shifts.
    example_questions:
    - May an acknowledged message move?
    - Server order or stable position?
    - Can my bubble jump below a reply?
    type: contradictory_requirement
  - id: grouping
    description: Consecutive messages from one author are grouped, but the task does not say what ends a group. It is unclear
      whether a time gap or a date change separates messages from the same author.
    resolution: Start a new group when more than four minutes separate two messages from the same author, or when the local
      calendar date changes between them.
    example_questions:
    - What breaks a message group?
    - Is there a time window for grouping?
    - Do posts an hour apart share one header?
    type: ambiguous_requirement
  domain: swe
  statement: 'In our React chat client, messages that fail to send simply vanish. Add optimistic sending: a message appears
    at once as pending and is marked failed if the server doesn''t acknowledge it in time. Messages must be shown in server
    timestamp order, and a message must never move once displayed. Consecutive messages from one author are grouped together.
    Failed messages offer retry and delete, and retries must not create duplicates.'
- id: made_swe_25
  blockers:
  - id: sensitive_fields
    description: Sensitive values must be masked, but the task does not identify which parameters are sensitive. Passwords
      are obvious, while emails, addresses, tokens and public keys could go either way.
    resolution: Mask any parameter whose name contains password, secret or token, ignoring case. Emails, IP addresses and
      public keys are logged without masking.
    example_questions:
    - Which fields are sensitive?
    - Should emails be masked?
    - Can an SSH public key appear in the log?
    type: ambiguous_requirement
  - id: mask_text
    description: The replacement used for masked values is not specified. It could be a fixed placeholder, asterisks matching
      the length, a partial value or a hash, and consumers parse it literally.
    resolution: Replace each masked value with the exact string "<withheld>". Do not keep any characters of the original
      or reveal its length.
    example_questions:
    - What string replaces masked values?
    - Asterisks or a placeholder?
    - Can the last four characters be shown?
    type: missing_parameter
  - id: sync_write
    description: An action may succeed only if its event is durably written, yet logging must never delay or fail a request.
      Synchronous and asynchronous writing each violate one requirement.
    resolution: Write and fsync the event before responding. If the write fails, reject the action with a 503; added latency
      is acceptable for administrative calls.
    example_questions:
    - Sync or async audit writes?
    - Does a failed write fail the action?
    - Can an admin delete a user when the disk is full?
    type: contradictory_requirement
  - id: rotate_size
    description: Audit files rotate when they get big, but the size at which rotation happens is not given and no existing
      logger setting provides one.
    resolution: Rotate the audit file when the next event would take it beyond 96 MiB. Never split a single event across
      two files.
    example_questions:
    - At what size do files rotate?
    - How big is big?
    - Could one file reach a gigabyte?
    type: missing_parameter
  domain: swe
  statement: Add an audit log to the Go access proxy. Each administrative action writes a JSON event with actor, action,
    target and request parameters, with sensitive values masked. An action must not succeed unless its event is durably
    written, and audit logging must never delay or fail a request. Files rotate when they get big. Events carry a timestamp
    in UTC, and the log location is set in the server's configuration file.
- id: made_swe_26
  blockers:
  - id: hold_time
    description: Reservations last for a limited time, but that duration is not given in the requirements or the application
      settings, so the expiry of a reservation cannot be calculated.
    resolution: A reservation expires 18 minutes after it is created. Use the same duration for every product and every
      type of customer.
    example_questions:
    - How long does a reservation last?
    - What is the hold TTL?
    - Is my item still mine after half an hour?
    type: missing_parameter
  - id: warehouse_choice
    description: Stock comes from the most appropriate warehouse, but the selection rule is undefined. Distance to the customer,
      quantity on hand and a fixed priority are all plausible criteria.
    resolution: Choose the warehouse with the greatest available quantity of the item, breaking ties by lowest warehouse
      ID. The customer's location is not considered.
    example_questions:
    - How is the warehouse chosen?
    - Nearest or fullest?
    - Leeds and Bristol both have it. Who ships?
    type: ambiguous_requirement
  - id: wholesale
    description: Available stock must never be negative, yet wholesale orders must always be accepted. A wholesale order
      exceeding the available quantity cannot obviously satisfy both requirements.
    resolution: Accept the wholesale order, reserve what is available and record the remainder as a backorder. Available
      stock stops at zero and never turns negative.
    example_questions:
    - What if a wholesale order exceeds stock?
    - Can stock go negative for wholesale?
    - A trade buyer wants 500 and we have 200. Then what?
    type: contradictory_requirement
  domain: swe
  statement: 'The C# inventory API oversells popular items. Add stock reservations: adding an item to a cart reserves it
    for a limited time, and checkout converts the reservation to a sale. Stock is drawn from the most appropriate warehouse.
    Available stock must never go below zero, and orders from wholesale customers must always be accepted. Expired reservations
    are released by a background service, and concurrent requests must not double-book a unit.'
- id: made_swe_27
  blockers:
  - id: per_host
    description: Concurrent requests per host must be limited, but the limit is not stated, so the size of each host's semaphore
      cannot be determined from the task.
    resolution: Allow at most three simultaneous requests to any one host. The same limit applies to our own site and to
      external hosts.
    example_questions:
    - What is the per-host concurrency?
    - How many parallel requests are polite?
    - Can ten fetches hit one server together?
    type: missing_parameter
  - id: internal
    description: Crawling is restricted to internal pages, but internal is not defined. Subdomains, the www variant and
      paths outside the start directory might or might not belong to the site.
    resolution: A page is internal only when its hostname exactly equals the start URL's hostname. Subdomains are external,
      and the path does not matter.
    example_questions:
    - What counts as internal?
    - Are subdomains crawled?
    - Do we descend into the blog host?
    type: ambiguous_requirement
  - id: robots
    description: Every link must be verified while robots.txt must always be obeyed. A link to a disallowed path cannot
      be verified without fetching it, so the requirements conflict.
    resolution: Obey robots.txt. Do not fetch disallowed URLs, and list them in the results as skipped rather than as passed
      or broken.
    example_questions:
    - Are disallowed URLs checked?
    - Does robots.txt beat full coverage?
    - May I send a HEAD to a forbidden path?
    type: contradictory_requirement
  - id: broken
    description: Only really broken links should be reported, but the task does not say which responses qualify. Authentication
      errors, throttling, server errors and timeouts could all be false alarms.
    resolution: Report only 404, 410 and DNS resolution failures as broken. Treat all other statuses and timeouts as inconclusive
      and do not report them.
    example_questions:
    - Which responses mean broken?
    - Is a 403 broken?
    - Does a timeout fail the check?
    type: ambiguous_requirement
  domain: swe
  statement: Our Python link checker hammers sites and reports too many false alarms. Make the crawler polite by limiting
    concurrent requests per host, and restrict crawling to internal pages while still checking outbound links. Every link
    must be verified, and robots.txt must always be obeyed. Only links that are really broken should be reported. Results
    are written as JUnit XML, and each distinct URL is fetched at most once per run.
- id: made_swe_28
  blockers:
  - id: dst
    description: Occurrences must keep their local wall-clock time and also be exactly 24 hours apart. Across a daylight
      saving transition only one of these can be true.
    resolution: Keep the local wall-clock time. The interval between daily occurrences may be 23 or 25 hours when a daylight
      saving transition falls between them.
    example_questions:
    - Wall clock or 24 hours across DST?
    - Which rule wins when clocks change?
    - Is my 9am standup at 10 in April?
    type: contradictory_requirement
  - id: short_months
    description: Monthly rules should cope with short months, but the behaviour for a day that does not exist is unspecified.
      The occurrence could be skipped, clamped to month end or rolled forward.
    resolution: Clamp to the last day of the shorter month, and return to the original day in later months. Never skip a
      month or roll over.
    example_questions:
    - What happens on the 31st in February?
    - Skip or clamp?
    - Does month-end rent get an April entry?
    type: ambiguous_requirement
  - id: cap
    description: Endless rules must be capped at a safe number of results, but the maximum number of occurrences that a
      single expansion may return is not given.
    resolution: Return at most 730 occurrences from one call. Stop expanding once that number has been produced, even if
      the range extends further.
    example_questions:
    - What is the occurrence cap?
    - How many results are safe?
    - Can I expand ten years of dailies?
    type: missing_parameter
  domain: swe
  statement: Add recurring events to the TypeScript calendar library. `expandRecurrence` returns the occurrences of a daily,
    weekly or monthly rule within a range. Occurrences must keep the same local wall-clock time, and daily occurrences must
    be exactly 24 hours apart. Monthly rules should cope with short months. Rules without an end must be capped to a safe
    number of results. Individual occurrences can be cancelled through an exceptions list.
- id: made_swe_29
  blockers:
  - id: token_ttl
    description: Reset tokens must expire, but their lifetime is not stated in the task, the mail template or the framework
      configuration used by the service.
    resolution: A reset token is valid for 25 minutes from the moment it is issued. After that it is rejected like any unknown
      token.
    example_questions:
    - How long is a token valid?
    - What is the link lifetime?
    - Will yesterday's email still work?
    type: missing_parameter
  - id: strength
    description: New passwords must be strong enough, but no policy is defined. Minimum length, character classes and checks
      against known passwords are all possible readings.
    resolution: Require at least 14 characters and reject passwords on the bundled common-password list. Do not require
      digits, symbols or mixed case.
    example_questions:
    - What is the password policy?
    - What is the minimum length?
    - Is a long lowercase phrase accepted?
    type: ambiguous_requirement
  - id: enumeration
    description: The form must tell users when no account matches, and must not reveal which emails are registered. Telling
      them reveals exactly that, so the requirements are contradictory.
    resolution: Show the same neutral confirmation whether or not the email is registered. Never display a message saying
      that no account was found.
    example_questions:
    - What is shown for an unknown email?
    - Helpful error or enumeration protection?
    - Can someone learn they mistyped their address?
    type: contradictory_requirement
  - id: sessions
    description: Sessions are to be handled appropriately after a reset, without saying whether existing sessions are revoked,
      all kept, or all revoked except for the current browser.
    resolution: Revoke every existing session of the user, including the browser that performed the reset, and require them
      to sign in with the new password.
    example_questions:
    - Are sessions revoked after reset?
    - Does the current browser stay signed in?
    - Is my phone logged out too?
    type: ambiguous_requirement
  domain: swe
  statement: The PHP account service lets password reset links be reused forever. Rework `ResetController` so tokens expire
    and work only once. New passwords must be strong enough. The request form must tell users when no account matches their
    email, and must not reveal which emails are registered. After a reset, the user's sessions are handled appropriately.
    Tokens are stored hashed, and a confirmation email is sent after each successful change.
- id: made_swe_30
  blockers:
  - id: precedence
    description: Environment variables are said to always take precedence over files, while the override file is said to
      always win. When both set the same key, the requirements name different winners.
    resolution: The override file has the highest priority, followed by environment variables, then the base YAML file,
      then the built-in defaults.
    example_questions:
    - Env or override file?
    - What is the precedence order?
    - Port is set in both places. Which do we bind?
    type: contradictory_requirement
  - id: env_prefix
    description: Environment variables must use the project prefix, but that prefix is never stated, and the binary, module
      and repository each have a different name.
    resolution: Use the prefix ORBT_ for every variable, for example ORBT_PORT. Variables without that exact prefix are
      ignored by the loader.
    example_questions:
    - What is the env prefix?
    - What do variable names start with?
    - Is APP_PORT read?
    type: missing_parameter
  - id: list_merge
    description: Lists from different layers should be combined sensibly, which might mean replacing the lower layer's list,
      appending to it, or taking a union without duplicates.
    resolution: A list in a higher layer replaces the lower layer's list entirely. Never append, interleave or form a union
      of the entries.
    example_questions:
    - Do lists append or replace?
    - How are arrays merged?
    - Can an override remove an allowed origin?
    type: ambiguous_requirement
  domain: swe
  statement: Our Go service reads settings only from a YAML file. Add layered loading so that environment variables and
    an optional override file are merged in. Environment variables always take precedence over files, and values in the
    override file always win. Variables use the project prefix. List values from different layers should be combined sensibly.
    Unknown keys produce a warning, and `config show` prints the effective configuration after merging.
- id: made_swe_31
  blockers:
  - id: lock_wait
    description: The second runner waits a bounded time for the advisory lock, but the bound is not specified, so it is
      unknown when it should give up.
    resolution: Wait up to 150 seconds for the advisory lock, then abort without applying anything. Do not retry after that
      period has elapsed.
    example_questions:
    - How long do we wait for the lock?
    - What is the lock timeout?
    - When does the second deploy give up?
    type: missing_parameter
  - id: transactions
    description: Every migration must run in a transaction, yet concurrent index builds must be supported, and PostgreSQL
      forbids those inside a transaction block. Both cannot hold for such a migration.
    resolution: Files whose first line is "-- no-txn" run outside a transaction. All other migrations are wrapped in one,
      with no automatic detection of statements.
    example_questions:
    - Can a migration opt out of the transaction?
    - How do concurrent indexes run?
    - Is autocommit ever allowed?
    type: contradictory_requirement
  - id: checksum_mismatch
    description: The runner must react suitably when an applied file's checksum has changed, but it is not stated whether
      it should abort, warn and continue, or reapply the file.
    resolution: Log a warning naming the file and continue with pending migrations. Do not abort, reapply the file or update
      its stored checksum.
    example_questions:
    - What happens on checksum mismatch?
    - Abort or warn?
    - Someone edited an old script. Does the deploy stop?
    type: ambiguous_requirement
  domain: swe
  statement: The Python migration runner corrupts schemas when two deploys start together. Add an advisory lock so only
    one runner proceeds while the other waits a bounded time. Each migration must run inside a transaction, and migrations
    that build indexes concurrently must be supported. The runner stores a checksum per applied file and reacts suitably
    when one has changed. A `status` subcommand lists applied and pending migrations in order.
- id: made_swe_32
  blockers:
  - id: max_visible
    description: The number of visible toasts must be limited, but the maximum is not specified in the task or in the design
      tokens for the component.
    resolution: Show at most four toasts at a time on every screen size. Any further toasts wait in the queue until a slot
      is free.
    example_questions:
    - How many toasts can be visible?
    - What is the stack limit?
    - When does queuing begin?
    type: missing_parameter
  - id: error_dismiss
    description: All toasts are to dismiss automatically after six seconds, but error toasts are to stay until closed. The
      two statements disagree about the lifetime of an error toast.
    resolution: Error toasts never dismiss automatically and must be closed by the user. The six-second rule covers only
      the other toast variants.
    example_questions:
    - Do errors auto-dismiss?
    - Which rule applies to error toasts?
    - Will a failure still be showing after coffee?
    type: contradictory_requirement
  - id: repeat_identity
    description: Repeated notifications are collapsed, but the task does not define when two are the same. They could be
      compared by message text, by variant and text, or by a caller-supplied key.
    resolution: Two toasts are repeats when their variant and title are equal. The description text and any action buttons
      are ignored in the comparison.
    example_questions:
    - What makes two toasts the same?
    - Do I dedupe by text or key?
    - Do two Saved notices with different details merge?
    type: ambiguous_requirement
  domain: swe
  statement: Notifications in our React design system pile up and cover the page. Rewrite `ToastProvider` to limit how many
    toasts are visible and queue the others. All toasts dismiss automatically after six seconds, and error toasts stay until
    the user closes them. Repeated notifications should be collapsed into one with a counter. Hovering pauses the timer,
    toasts are announced to screen readers, and the existing `useToast` API remains unchanged.
- id: made_swe_33
  blockers:
  - id: chunk_order
    description: Chunks may arrive in any order, but each offset must equal the bytes received so far, which forces sequential
      upload. The requirements disagree on whether an out-of-order chunk is valid.
    resolution: Uploads are strictly sequential. Reject a chunk whose offset differs from the bytes received so far, and
      do not buffer it for later.
    example_questions:
    - Are out-of-order chunks allowed?
    - Sequential or parallel chunks?
    - Can part three come before part two?
    type: contradictory_requirement
  - id: abandon_ttl
    description: Abandoned uploads are cleaned up eventually, but the period without activity after which an upload is considered
      abandoned is not given.
    resolution: An upload is abandoned 72 hours after its most recent chunk. At that point its partial data and its record
      are both deleted.
    example_questions:
    - When is an upload abandoned?
    - How long are partial uploads kept?
    - Can I resume on Monday?
    type: missing_parameter
  - id: name_exists
    description: When the destination name already exists, completion should do the right thing, which could mean overwriting
      the object, failing the request or storing under another name.
    resolution: Fail the completion with 409 and leave the existing object untouched. Never overwrite it or rename the new
      upload automatically.
    example_questions:
    - Overwrite or fail on existing names?
    - What happens on a name collision?
    - Can an upload clobber yesterday's file?
    type: ambiguous_requirement
  domain: swe
  statement: A Go object storage gateway needs resumable uploads. Clients send a file in chunks and may resume after a disconnect.
    Chunks may arrive in any order, and each chunk's offset must equal the number of bytes received so far. Abandoned uploads
    are cleaned up eventually. When the destination name already exists, completion should do the right thing. The finished
    object's checksum is verified, and a HEAD request reports progress.
- id: made_swe_34
  blockers:
  - id: reruns
    description: Failing tests are rerun a few times, but the number of reruns is not specified and the plugin has no existing
      option that supplies a default.
    resolution: Rerun a failing test at most two more times, for three executions in total, stopping as soon as one execution
      passes.
    example_questions:
    - How many reruns?
    - What is a few?
    - Does a test get a fourth chance?
    type: missing_parameter
  - id: flaky_rate
    description: Tests that are flaky too often are quarantined, but neither the rate nor the window of runs over which
      it is measured is given.
    resolution: Quarantine a test once it has been flaky in at least five of its last forty recorded sessions on the main
      branch.
    example_questions:
    - What is the quarantine threshold?
    - How often is too often?
    - Is one flake a week enough?
    type: missing_parameter
  - id: exit_status
    description: A test that passes on rerun counts as passed, but any failure must make the session exit non-zero. For
      a test that fails and then passes, the exit status is contradictory.
    resolution: The session exits zero when every test eventually passes. Only a test that fails on all of its attempts
      makes the exit status non-zero.
    example_questions:
    - What is the exit code after a successful rerun?
    - Does a flake fail the session?
    - Is CI green if the second try works?
    type: contradictory_requirement
  - id: quarantine_effect
    description: Quarantined tests should be kept out of the way, but it is unclear whether they are skipped, deselected,
      or still executed with their results ignored.
    resolution: Quarantined tests still run, marked as non-strict xfail, so their outcomes continue to be recorded. They
      must not be skipped or deselected.
    example_questions:
    - Do quarantined tests run?
    - Skip or xfail?
    - Do we keep collecting data after quarantine?
    type: ambiguous_requirement
  domain: swe
  statement: Our pytest plugin should manage flaky tests. It reruns failing tests a few times, records outcomes in SQLite,
    and quarantines tests that are flaky too often. A test that passes on rerun must count as passed, and any test failure
    must make the session exit non-zero. Quarantined tests should be kept out of the way. A terminal summary lists the flaky
    tests, and the plugin must work with xdist.
- id: made_swe_35
  blockers:
  - id: accuracy
    description: Inaccurate points must be discarded, but no horizontal accuracy threshold is given, so the filter cannot
      decide which location samples are too imprecise to use.
    resolution: Discard any sample whose horizontal accuracy is worse than 22 metres or is negative. Samples at exactly
      22 metres are kept.
    example_questions:
    - What accuracy cutoff applies?
    - When is a point inaccurate?
    - Is a 50 m fix usable?
    type: missing_parameter
  - id: stopped
    description: The workout pauses when the runner has stopped, but stopped is not defined. It might depend on speed, on
      displacement over time, or on the motion sensor.
    resolution: The runner has stopped when GPS speed stays below 0.6 metres per second for seven consecutive seconds. Do
      not use the pedometer.
    example_questions:
    - What triggers auto-pause?
    - What speed counts as stopped?
    - Does waiting at a crossing pause the run?
    type: ambiguous_requirement
  - id: export_home
    description: The GPX export must contain every recorded point, while points near home must never be exported. For a
      run starting at home both cannot be satisfied.
    resolution: Privacy wins. Omit all points inside the home zone from the GPX file, while keeping them in the workout
      stored on the device.
    example_questions:
    - Are home points exported?
    - Complete export or privacy?
    - Can the file show my front door?
    type: contradictory_requirement
  domain: swe
  statement: The Swift running app overstates distance because of noisy GPS. Add a `TrackFilter` that discards inaccurate
    points and automatically pauses when the runner has stopped. The exported GPX must contain every recorded point, and
    points near the user's home must never be exported. Pace is computed from the filtered track and shown on the lock screen.
    Existing workouts are not recalculated, and the filter must be covered by unit tests.
- id: made_swe_36
  blockers:
  - id: ttl
    description: Results are cached for a short time, but the time-to-live is not specified and the schema contains no cache
      hints from which it might be taken.
    resolution: Cache each result for 45 seconds from when it was stored. Reading an entry does not extend its lifetime
      in the cache.
    example_questions:
    - What is the TTL?
    - How long is a short time?
    - How stale can a result be?
    type: missing_parameter
  - id: sharing
    description: Cached results must be shared between all users, but nobody may see data resolved with another user's permissions.
      Sharing authenticated results violates the second rule.
    resolution: Share entries only among unauthenticated requests. For signed-in users include the user ID in the cache
      key so that results are never shared.
    example_questions:
    - Is the cache per user or global?
    - Does the key include the user?
    - Can Bob get Alice's result?
    type: contradictory_requirement
  - id: invalidation
    description: Mutations invalidate related entries, but related is not defined. It could mean entries with the same entity
      ID, entries containing the same type, or the whole cache.
    resolution: Invalidate every entry containing any object of a type returned by the mutation. Do not track individual
      IDs or flush the entire cache.
    example_questions:
    - Which entries does a mutation evict?
    - By type or by ID?
    - Does editing one post clear other posts?
    type: ambiguous_requirement
  - id: header_name
    description: A response header must report hit or miss, but the name of this header is not given and there is no precedent
      in the server.
    resolution: Name the header X-Graph-Cache. Do not use X-Cache, because the CDN in front of the server already sets that
      one.
    example_questions:
    - What is the header called?
    - Is X-Cache right?
    - Where does a client look to see a hit?
    type: missing_parameter
  domain: swe
  statement: Add a response cache to our Node GraphQL server. Query results are cached in memory for a short time and shared
    between all users to maximise hit rate. A user must never see data resolved with another user's permissions. Mutations
    invalidate related entries. Responses containing errors are not cached, the cache is bounded in size, and a response
    header tells clients whether the result was a hit or a miss.
- id: made_swe_37
  blockers:
  - id: sustain
    description: An alert fires only after readings stay above the limit for a sustained period, but the length of that
      period is not given in the task or the sensor settings.
    resolution: Fire after readings have been above the limit for eleven continuous minutes, measured with the sensor's
      timestamps rather than by counting samples.
    example_questions:
    - How long is sustained?
    - How many minutes before firing?
    - Does a door opened for five minutes page?
    type: missing_parameter
  - id: recovery
    description: The alert clears when the temperature has properly recovered, but it is unclear whether one reading under
      the limit suffices or a margin or waiting time is required.
    resolution: Clear the alert on the first reading at least 1.5 degrees below the limit. No additional waiting time is
      required after that reading.
    example_questions:
    - When does an alert clear?
    - Is there hysteresis?
    - Is 0.1 under the limit good enough?
    type: ambiguous_requirement
  - id: gaps
    description: Gaps in data should be treated conservatively, which could mean assuming a breach, keeping the previous
      state, or resetting the timer to avoid false alarms.
    resolution: Treat missing readings as above the limit, so that a silent sensor accumulates breach time and eventually
      fires the normal alert.
    example_questions:
    - How are gaps treated?
    - Does missing data reset the timer?
    - Does a dead probe page anyone?
    type: ambiguous_requirement
  - id: defrost
    description: Every breach must be notified immediately, but no notifications may be sent during defrost cycles. A breach
      that occurs during defrost is covered by both rules.
    resolution: Suppress notifications during defrost. If the breach is still active when the cycle ends, send the notification
      at that moment.
    example_questions:
    - Do we notify during defrost?
    - Which rule wins in a defrost cycle?
    - Is on-call woken while the coils heat?
    type: contradictory_requirement
  domain: swe
  statement: The Python IoT ingester pages on-call for every temperature blip in cold storage. Add an `AlertEvaluator` that
    fires only when readings stay above the limit for a sustained period and clears when the temperature has properly recovered.
    Gaps in the data should be treated conservatively. Every breach must be notified immediately, and no notifications may
    be sent during scheduled defrost cycles. Alert state survives restarts and is visible on the dashboard.
- id: made_swe_38
  blockers:
  - id: new_user
    description: The rule applies to new users, but the task does not define new. Account age, number of approved posts
      and reputation are all stored and could each be the criterion.
    resolution: A user is new until they have six approved posts. Account age and reputation have no bearing on whether
      the rule applies.
    example_questions:
    - Who is a new user?
    - Account age or post count?
    - Is a year-old lurker affected?
    type: ambiguous_requirement
  - id: link_limit
    description: Posts with too many links are queued, but the number of links permitted before a post is held for moderation
      is not specified.
    resolution: Queue a new user's post when it contains two or more links. A post with a single link is published immediately.
    example_questions:
    - How many links are too many?
    - What is the link limit?
    - Is one URL allowed?
    type: missing_parameter
  - id: author_visibility
    description: Queued posts must be invisible to everyone except moderators, while authors must always see their own posts.
      These conflict for an author viewing their queued post.
    resolution: Authors can see their own queued posts in the topic. Everyone else who is not a moderator must not see them
      at all.
    example_questions:
    - Can authors see queued posts?
    - Which visibility rule wins?
    - Does a held reply vanish for its writer?
    type: contradictory_requirement
  domain: swe
  statement: Our forum, a Node and Redis application, is flooded by spam from fresh accounts. Posts by new users that contain
    too many links should go to a moderation queue. Queued posts must be invisible to everyone but moderators, and authors
    must always see their own posts. Moderators can approve or reject from the admin panel. Approved posts appear in the
    topic and trigger the usual notifications, and rejections are logged.
- id: made_swe_39
  blockers:
  - id: target
    description: Replicas are derived from waiting messages per worker, but the target number of messages that one worker
      should handle is not provided.
    resolution: Use a target of 120 waiting messages per worker, and round the resulting replica count up to the next whole
      number.
    example_questions:
    - What is the per-worker target?
    - What do I divide backlog by?
    - How many pods for 1000 messages?
    type: missing_parameter
  - id: min_replicas
    description: Workers must scale to zero on an empty queue, but at least one must always be running. The minimum replica
      count is therefore specified as both zero and one.
    resolution: Keep a minimum of one replica at all times. Scale to zero is not to be implemented, even when the queue
      stays empty.
    example_questions:
    - Is the minimum zero or one?
    - Do we scale to zero?
    - Is anything running on a quiet night?
    type: contradictory_requirement
  - id: cooldown
    description: Scale-down should not happen too quickly, but no cooldown or stabilisation period is given to control how
      soon replicas may be reduced.
    resolution: Reduce replicas only after the desired count has stayed below the current count for nine minutes. Scaling
      up is never delayed.
    example_questions:
    - What is the scale-down cooldown?
    - How quickly is too quickly?
    - Can pods go right after a spike?
    type: missing_parameter
  - id: metrics_down
    description: The operator must act safely when metrics are unavailable, but safe could mean holding the current replica
      count, scaling to the maximum or falling back to the minimum.
    resolution: Leave the replica count unchanged while metrics are unavailable. Do not scale up or down until a successful
      reading has been obtained.
    example_questions:
    - What happens without metrics?
    - Hold or scale up?
    - The broker API is down. How many pods?
    type: ambiguous_requirement
  domain: swe
  statement: A Go Kubernetes operator should scale queue workers from backlog depth. Add a reconciler that sets replicas
    from the number of waiting messages per worker. Workers must scale to zero when the queue is empty, and at least one
    worker must always be running. Scale-down should not happen too quickly. When the metrics source is unavailable, act
    safely. Each scaling decision is recorded as an event on the resource.
- id: made_swe_40
  blockers:
  - id: filename
    description: The downloaded file must be named according to a convention, but that convention is not described and no
      other download in the application demonstrates it.
    resolution: Name the file with the report slug, two underscores and the date as YYYYMMDD, for example revenue__20250314.csv,
      with no time component.
    example_questions:
    - What is the filename?
    - What is the naming convention?
    - Does the name include a date?
    type: missing_parameter
  - id: scope
    description: The export must contain exactly what is on screen and also all matching records. The table is paginated,
      so the visible rows are only a subset of the matches.
    resolution: Export all records matching the current filters across every page. The on-screen rule applies only to which
      columns are included and their order.
    example_questions:
    - Current page or all rows?
    - Does the export ignore pagination?
    - I see 50 of 900. How many do I get?
    type: contradictory_requirement
  - id: formulas
    description: Formula-like values must be neutralised, but the method is unspecified. They could be prefixed with an
      apostrophe or tab, have the leading character removed, or be blanked.
    resolution: Prefix the value with a single apostrophe and otherwise leave it unchanged. Do not strip characters or use
      a tab prefix.
    example_questions:
    - How are formulas neutralised?
    - Prefix or strip?
    - What does =1+1 become in the file?
    type: ambiguous_requirement
  domain: swe
  statement: The Angular reports page needs a spreadsheet export. Add an Export button that downloads the table as a CSV
    file named according to our convention. The export must contain exactly what the user sees on screen, and it must include
    all matching records. Cell values that a spreadsheet could run as formulas need to be neutralised. The button is disabled
    while exporting, and a failure shows an error banner.
- id: made_swe_41
  blockers:
  - id: size_limit
    description: The cache has a size limit, but its default value is not given, so it is unknown how much disk space may
      be used before eviction starts.
    resolution: The default limit is 3 GiB of wheel data. Eviction begins when adding a file would take the total above
      this amount.
    example_questions:
    - What is the cache size limit?
    - How much disk may it use?
    - When is it full?
    type: missing_parameter
  - id: eviction
    description: The least valuable entries are evicted, but value is not defined. It could mean least recently used, least
      frequently used, oldest or largest.
    resolution: Evict the entries with the fewest hits first, breaking ties by oldest last use. File size is not part of
      the decision.
    example_questions:
    - What is the eviction policy?
    - LRU or LFU?
    - Does a huge rarely used wheel go first?
    type: ambiguous_requirement
  - id: offline
    description: Cached files must be verified against the index on every use, but builds must also work offline. Verification
      against the index needs the network, so both cannot hold.
    resolution: Verify against the hash stored locally at download time and never contact the index for a cache hit. Offline
      operation takes priority.
    example_questions:
    - Do cache hits contact the index?
    - How do I verify offline?
    - Does a build on a plane work?
    type: contradictory_requirement
  - id: location
    description: The cache lives in the conventional location, which could be the XDG cache directory, a dot directory in
      the home folder or a directory inside the project.
    resolution: Use wheelmirror under XDG_CACHE_HOME, falling back to ~/.cache, on every platform including macOS. Never
      put the cache inside the project.
    example_questions:
    - Where is the cache stored?
    - XDG or a dot directory?
    - Which folder should CI persist?
    type: ambiguous_requirement
  domain: swe
  statement: Our Python package mirror client downloads wheels again on every build. Add an on-disk cache with a size limit,
    evicting the least valuable entries when it is full. Cached files must be verified against the index on every use, and
    builds must work fully offline once the cache is warm. The cache lives in the conventional location. Parallel builds
    may share it safely, and `cache clear` empties it.
- id: made_swe_42
  blockers:
  - id: ties
    description: Ties must be settled fairly, but no rule is given. Equal scores could share a rank, or be ordered by who
      achieved the score first or by fewest attempts.
    resolution: The player who reached the score earlier ranks higher. Ranks are always distinct, and tied players never
      share a position.
    example_questions:
    - How are ties broken?
    - Do equal scores share a rank?
    - Two people have 900. Who is first?
    type: ambiguous_requirement
  - id: best_or_latest
    description: An entry must reflect the player's best run, but each submission must replace the previous one. A lower
      later score cannot both replace the entry and leave the best in place.
    resolution: Keep the highest score of the week. A submission replaces the entry only when it is strictly greater than
      the stored score.
    example_questions:
    - Best or latest score?
    - Does a lower score overwrite?
    - Can playing again hurt me?
    type: contradictory_requirement
  - id: reset_time
    description: The board resets at the start of each week, but the weekday, time of day and time zone of this boundary
      are not specified.
    resolution: The week starts on Tuesday at 09:00 UTC for all players, regardless of their region or any daylight saving
      changes.
    example_questions:
    - When does the week start?
    - Which time zone is the reset in?
    - Which board gets a Sunday night run?
    type: missing_parameter
  - id: max_score
    description: Implausible scores must be rejected, but the task gives no upper bound or formula that separates a plausible
      score from an implausible one.
    resolution: Reject a submission whose score exceeds 400 points per second of run duration. There is no fixed absolute
      maximum for a score.
    example_questions:
    - What score is implausible?
    - Is there a maximum?
    - Is a million points believable?
    type: missing_parameter
  domain: swe
  statement: The Go game backend needs a weekly leaderboard. Players are ranked by score, with ties settled fairly. A player's
    entry must reflect their best run of the week, and each submission must replace the previous one. The board resets at
    the start of each week. Implausible scores are rejected. The API returns the top hundred players plus the caller's own
    rank, and past weeks remain available for viewing.
- id: made_swe_43
  blockers:
  - id: check_interval
    description: The updater checks for new versions periodically, but the interval between checks is not specified in the
      task or the existing updater settings.
    resolution: Check for updates every five hours while the app is running, counted from the completion of the previous
      check.
    example_questions:
    - How often do we check?
    - What is the polling interval?
    - How soon is a release noticed?
    type: missing_parameter
  - id: convenient
    description: Updates install at a convenient moment, which is not defined. It could mean on quit, on next launch, overnight,
      or when the system has been idle.
    resolution: Install ordinary updates when the user quits the application. Do not use idle detection, a nightly schedule
      or installation at launch.
    example_questions:
    - When is the update installed?
    - On quit or on idle?
    - Does it happen while I'm at lunch?
    type: ambiguous_requirement
  - id: security_restart
    description: Security updates must be installed without delay, which requires a restart, but the app must never restart
      without consent. The task does not say which rule prevails.
    resolution: Consent always wins. For a security update show a restart prompt immediately, but never restart until the
      user accepts it.
    example_questions:
    - Can security updates force a restart?
    - Consent or urgency?
    - May a critical patch interrupt typing?
    type: contradictory_requirement
  - id: postpone_limit
    description: Users may postpone an update a limited number of times, but the number of permitted postponements is not
      stated.
    resolution: Allow four postponements for each version. After the fourth, the postpone button is no longer offered for
      that version.
    example_questions:
    - How many postponements?
    - What is the snooze limit?
    - When does Later disappear?
    type: missing_parameter
  domain: swe
  statement: Our Electron app updates itself while people are working and loses their changes. Rework the updater to check
    periodically, download in the background and install at a convenient moment. Security updates must be installed without
    delay, and the app must never restart without the user's consent. Users may postpone an update a limited number of times.
    Release notes are shown after the update, and failed downloads resume automatically.
- id: made_swe_44
  blockers:
  - id: trip
    description: The breaker opens when calls fail too often, but the failure count or rate and the window over which it
      is measured are not specified.
    resolution: Open the breaker when at least eight of the last twenty calls have failed. Do not evaluate until twenty
      calls have been recorded.
    example_questions:
    - What trips the breaker?
    - What is the failure threshold?
    - Are three errors in a row enough?
    type: missing_parameter
  - id: open_wait
    description: The provider is tried again after a pause, but the length of time the breaker stays open before allowing
      a trial call is not given.
    resolution: Stay open for 40 seconds before moving to half-open. The pause is constant and does not grow after repeated
      failures.
    example_questions:
    - How long does it stay open?
    - When is half-open entered?
    - How soon do we probe again?
    type: missing_parameter
  - id: fallback
    description: Checkout must show a price while the breaker is open, but only live carrier rates may be shown. No live
      rate is obtainable in that state, so the requirements conflict.
    resolution: While the breaker is open, show the flat rate from the configuration table, labelled as an estimate. The
      live-only rule applies when it is closed.
    example_questions:
    - What price is shown when open?
    - May I use a fallback rate?
    - Can people buy during a carrier outage?
    type: contradictory_requirement
  domain: swe
  statement: Add a circuit breaker to the Java client for our shipping-rate provider. The breaker opens when calls fail
    too often and tries the provider again after a pause. While it is open, checkout must still show a shipping price, and
    customers must only ever be shown live carrier rates. Breaker state is exposed through the actuator endpoint, state
    changes are logged, and the existing client interface must not change.
- id: made_swe_45
  blockers:
  - id: max_len
    description: Slugs must be reasonably short, but no maximum length is given, so it is unknown where a slug generated
      from a long title should be cut.
    resolution: Limit slugs to 48 characters, cutting at the last whole word that fits and removing any hyphen left at the
      end.
    example_questions:
    - What is the maximum slug length?
    - How short is reasonable?
    - Does a twenty-word title get cut?
    type: missing_parameter
  - id: non_ascii
    description: Non-English titles must be handled properly, but it is unclear whether non-ASCII characters are transliterated,
      kept as Unicode, percent-encoded or dropped.
    resolution: Keep Unicode letters in the slug, lowercased and normalised to NFC. Do not transliterate them to ASCII or
      drop them.
    example_questions:
    - Transliterate or keep Unicode?
    - What happens to accents?
    - What is the URL of a Japanese post?
    type: ambiguous_requirement
  - id: retitle
    description: A URL must always reflect the current title, but published URLs must never change. When a published post
      is retitled, the two requirements conflict.
    resolution: The URL follows the new title. Generate a redirect page at each former URL so that old links continue to
      work.
    example_questions:
    - Does retitling change the URL?
    - Stable or current slugs?
    - I fixed a typo in the headline. Does the link move?
    type: contradictory_requirement
  - id: collision
    description: 'Two posts may not share a slug, but the task does not say what happens when titles collide: failing the
      build, adding a counter or adding the date.'
    resolution: Fail the build with an error naming both files. Do not add a numeric suffix or date to make the slugs unique.
    example_questions:
    - What happens on slug collision?
    - Do I append -2?
    - Two posts are called Update. Then what?
    type: ambiguous_requirement
  domain: swe
  statement: Our static site generator, written in Python, builds URLs from file names. Switch to slugs generated from post
    titles. Slugs must be reasonably short and handle non-English titles properly. A post's URL must always reflect its
    current title, and published URLs must never change. Two posts may not share a slug. The sitemap and feed use the new
    URLs, and an explicit `slug` in front matter overrides generation.
- id: made_swe_46
  blockers:
  - id: balancing
    description: Queries must be spread across upstreams, but the selection strategy is not named. Round robin, random choice
      and lowest latency would all satisfy the wording.
    resolution: Use strict round robin over the healthy upstreams in configuration order. Do not take latency into account
      or choose at random.
    example_questions:
    - How is an upstream chosen?
    - Round robin or fastest?
    - Who gets the second query?
    type: ambiguous_requirement
  - id: ttl_floor
    description: Answers must be cached for exactly the upstream TTL, yet never for less than a minute. For records with
      a TTL under sixty seconds these rules conflict.
    resolution: Honour the upstream TTL exactly, even when it is below a minute or zero. Do not apply any minimum caching
      time.
    example_questions:
    - Is there a TTL floor?
    - Which rule applies to short TTLs?
    - Is a 5-second record served after 30?
    type: contradictory_requirement
  - id: fail_count
    description: An upstream that keeps failing leaves the rotation, but the number of failures needed to mark it unhealthy
      is not specified.
    resolution: Mark an upstream unhealthy after six consecutive failed queries. Any successful response resets its failure
      counter to zero.
    example_questions:
    - How many failures mark it unhealthy?
    - What does keeps failing mean?
    - Does one timeout eject a server?
    type: missing_parameter
  domain: swe
  statement: The Go DNS forwarder sends every query to the first configured upstream. Add support for several upstreams
    with health tracking and spread queries across them. Answers must be cached for exactly the TTL the upstream gave, and
    no answer may be cached for less than a minute. An upstream that keeps failing is taken out of rotation. Per-upstream
    counters are exported, and the existing single-server configuration keeps working.
- id: made_swe_47
  blockers:
  - id: error_timing
    description: Errors should appear at the right time, but the trigger is not defined. Validation could be shown on each
      keystroke, on leaving a field, or only on submission.
    resolution: Show a field's error when it first loses focus, then update it on every change. Show nothing while the user
      first types.
    example_questions:
    - When do errors appear?
    - On blur or on change?
    - Is a half-typed email red?
    type: ambiguous_requirement
  - id: phone_format
    description: Phone numbers must be stored in a normalised form, but the target format is not specified and existing
      records use several different ones.
    resolution: Store phone numbers as digits only, including the country code, with no plus sign, spaces or punctuation,
      for example 447700900123.
    example_questions:
    - What is the phone format?
    - Is it E.164?
    - Do we keep the plus?
    type: missing_parameter
  - id: next_button
    description: Next must be disabled until the step is valid, but clicking it on an invalid step must focus the first
      error. A disabled button cannot be clicked.
    resolution: Keep Next enabled at all times. Clicking it on an invalid step blocks navigation and moves focus to the
      first invalid field.
    example_questions:
    - Is Next disabled when invalid?
    - How can a disabled button be clicked?
    - Is it greyed out on a blank form?
    type: contradictory_requirement
  - id: min_age
    description: Applicants must be old enough to register, but the minimum age is not stated in the task or in the existing
      validation schema.
    resolution: Applicants must be at least 17 years old on the day they register. The same minimum applies in every country.
    example_questions:
    - What is the minimum age?
    - How old is old enough?
    - Can a sixteen-year-old join?
    type: missing_parameter
  domain: swe
  statement: Our React signup wizard frustrates users with its validation. Rework the contact step so that errors appear
    at the right time and phone numbers are stored in a normalised form. The Next button must be disabled until the step
    is valid, and clicking Next on an invalid step must focus the first error. Applicants must be old enough to register.
    Entered values are kept when navigating back between steps.
- id: made_swe_48
  blockers:
  - id: threading
    description: 'Replies are attached to the matching ticket, but the task does not say how a match is made: by mail headers,
      by a ticket number in the subject, or by sender and subject.'
    resolution: Match only on the In-Reply-To and References headers. Ignore ticket numbers in the subject and never match
      by sender.
    example_questions:
    - How are replies matched?
    - Headers or subject?
    - Does a fresh mail quoting a number join that ticket?
    type: ambiguous_requirement
  - id: auto_ack
    description: Every message must be acknowledged, but automated mail must never be replied to. An out-of-office or bounce
      message falls under both rules.
    resolution: Send no acknowledgement for automated mail. The rule that every message is acknowledged applies only to
      messages written by people.
    example_questions:
    - Do auto-replies get acknowledged?
    - Which rule wins for bounces?
    - Do we answer a vacation notice?
    type: contradictory_requirement
  - id: important
    description: Messages from important customers get high priority, but important is not defined. Plan tier, revenue and
      a manual flag are all available in the CRM.
    resolution: A customer is important when the CRM record has named_account set to true. Plan tier and revenue are not
      used.
    example_questions:
    - Who is an important customer?
    - Is it plan tier?
    - Does a big spender jump the queue?
    type: ambiguous_requirement
  - id: attachment_size
    description: Large attachments are replaced by a link, but the size above which an attachment counts as large is not
      given.
    resolution: Replace an attachment with a link when its decoded size exceeds 7 MB. Judge each attachment separately rather
      than by message total.
    example_questions:
    - How large is large?
    - What is the attachment cutoff?
    - Does a 5 MB PDF stay inline?
    type: missing_parameter
  domain: swe
  statement: A Python script should triage incoming support email into tickets. It reads the shared mailbox, attaches replies
    to the matching ticket and opens new tickets for everything else. Every incoming message must receive an acknowledgement,
    and the script must never reply to automated mail. Messages from important customers get high priority. Large attachments
    are replaced by a link. Processed messages are moved to an archive folder afterwards.
- id: made_swe_49
  blockers:
  - id: keeper
    description: One file from each duplicate group is kept, but the task does not say which. The oldest, the newest, or
      the one with the shortest path could be chosen.
    resolution: Keep the file with the oldest modification time, breaking ties by the shortest path. All other files in
      the group are deleted.
    example_questions:
    - Which copy is kept?
    - Oldest or newest?
    - Does the original or the backup survive?
    type: ambiguous_requirement
  - id: confirm
    description: Deletion must always be confirmed interactively, but the mode must also run unattended from cron, where
      nobody can answer a prompt.
    resolution: Prompt by default and add a --yes flag that skips confirmation. Without a terminal and without that flag,
      delete nothing and exit.
    example_questions:
    - Can the prompt be skipped?
    - How does cron confirm?
    - What if stdin isn't a TTY?
    type: contradictory_requirement
  - id: min_size
    description: Tiny files are to be ignored, but the size below which a file is too small to consider is not specified.
    resolution: Ignore files smaller than 2,048 bytes. Files of exactly that size or larger take part in duplicate detection
      as usual.
    example_questions:
    - What is the minimum size?
    - How small is tiny?
    - Are 100-byte files compared?
    type: missing_parameter
  - id: symlinks
    description: Symbolic links should be handled safely, without saying whether they are followed, skipped or treated as
      duplicates of their targets.
    resolution: Skip symbolic links entirely. Never follow them, hash them or delete them, whether they point to files or
      directories.
    example_questions:
    - Are symlinks followed?
    - What does safely mean for links?
    - Do we enter a linked folder?
    type: ambiguous_requirement
  domain: swe
  statement: The Rust command-line tool `dupes` finds duplicate files but cannot remove them. Add a `--delete` mode that
    keeps one file from each group. Deletion must always be confirmed interactively, and the mode must run unattended from
    cron. Tiny files are not worth considering. Symbolic links should be handled safely. The tool prints the space reclaimed,
    and files that change between hashing and deletion are left alone.
- id: made_swe_50
  blockers:
  - id: prefix
    description: Keys must begin with a recognisable prefix, but the actual prefix string is not given anywhere in the task
      or the codebase.
    resolution: Every key starts with the literal string "qv_key_" followed by the random part. The prefix is identical
      in all environments.
    example_questions:
    - What is the key prefix?
    - What do keys start with?
    - Is sk_ okay?
    type: missing_parameter
  - id: overlap
    description: After rotation the old key stays valid for a short overlap, but the duration of that overlap is not specified.
    resolution: The old key remains valid for six hours after rotation and is then rejected in the same way as a revoked
      key.
    example_questions:
    - How long is the overlap?
    - When does the old key die?
    - Do I have a day to redeploy?
    type: missing_parameter
  - id: view_key
    description: Keys must be stored only as irreversible hashes, but users must be able to view the full key at any time.
      A hash cannot be turned back into the key.
    resolution: Store only the hash and show the full key once at creation. Afterwards display just its last four characters.
    example_questions:
    - Can keys be viewed later?
    - Hash or encrypt?
    - I lost my key. Can I look it up?
    type: contradictory_requirement
  - id: default_scope
    description: Keys created without scopes get sensible default access, which could mean no access, read-only access or
      all of the owner's permissions.
    resolution: A key created without scopes receives read-only access to the owner's resources. It never inherits write
      or administrative permissions.
    example_questions:
    - What are the default scopes?
    - Is an unscoped key read-only?
    - Can a bare key delete things?
    type: ambiguous_requirement
  domain: swe
  statement: Add API keys to our FastAPI service. Users create keys with a recognisable prefix and can rotate them, with
    the old key staying valid for a short overlap. Keys must be stored only as irreversible hashes, and users must be able
    to view their full key at any time. Keys created without scopes get sensible default access. Each key records when it
    was last used, and revocation takes effect immediately.
- id: made_swe_51
  blockers:
  - id: finished
    description: Playback does not resume if the viewer had practically finished, but the task does not define that point
      as a percentage or as remaining time.
    resolution: A video is finished when fewer than 40 seconds remain, regardless of its length. Finished videos start again
      from the beginning.
    example_questions:
    - When is a video finished?
    - Is it 95 percent?
    - I left during the credits. Where do I start?
    type: ambiguous_requirement
  - id: report_interval
    description: Progress must be reported regularly during playback, but the interval between reports to the server is
      not specified.
    resolution: Report the position every 17 seconds of playback. Time spent paused or buffering does not count toward this
      interval.
    example_questions:
    - How often is progress sent?
    - What is the heartbeat interval?
    - How much is lost in a crash?
    type: missing_parameter
  - id: prompt
    description: Playback must resume automatically with no prompt, while viewers must be asked whether to resume or restart.
      These are opposite behaviours on opening a video.
    resolution: Resume automatically and show no dialog. Viewers who want to start over can use the ordinary seek bar to
      do so.
    example_questions:
    - Prompt or auto-resume?
    - Is there a resume dialog?
    - Do I have to click before it continues?
    type: contradictory_requirement
  domain: swe
  statement: Our Svelte video player always starts from the beginning. Remember each viewer's position and resume from it,
    unless they had practically finished the video. Progress is reported to the server regularly during playback. Playback
    must resume automatically without any prompt, and viewers must be asked whether to resume or start over. A progress
    bar appears on thumbnails, and live streams are excluded from the feature.
- id: made_swe_52
  blockers:
  - id: starvation
    description: Higher priority jobs must always run first, but low priority jobs must never starve. Under a constant stream
      of urgent work both cannot be guaranteed.
    resolution: 'Use ageing: a job that has waited more than twenty minutes runs next whatever its priority. Otherwise strict
      priority order applies.'
    example_questions:
    - Strict priority or fairness?
    - May old jobs jump ahead?
    - Does an import ever run on a busy day?
    type: contradictory_requirement
  - id: default_priority
    description: Jobs without an explicit priority get the default, but the default value is not stated in the task or the
      schema.
    resolution: The default priority is 30. It applies to newly enqueued jobs without a priority and to all rows that already
      exist.
    example_questions:
    - What is the default priority?
    - Is the default zero?
    - What value do old rows get?
    type: missing_parameter
  - id: duplicate_enqueue
    description: Enqueuing a job identical to a pending one should be handled gracefully, which could mean ignoring it,
      returning an error, replacing the pending job or queuing both.
    resolution: Do not insert a second job. Return the pending job's ID with no error, raising its priority if the new one
      is higher.
    example_questions:
    - What happens on duplicate enqueue?
    - Error or no-op?
    - Does a double click run twice?
    type: ambiguous_requirement
  domain: swe
  statement: The Go job queue runs jobs strictly first in, first out, so urgent work waits behind bulk imports. Add priorities.
    Higher priority jobs must always run first, and low priority jobs must never starve. Jobs enqueued without a priority
    get the default. Enqueuing a job identical to a pending one should be handled gracefully. Priority is shown in the dashboard,
    and existing jobs in Postgres keep working after the migration.
- id: made_swe_53
  blockers:
  - id: determinism
    description: Replacements must be identical across runs for the same input, and must also be freshly random on each
      run. These two requirements cannot both be met.
    resolution: Generate a new random salt for each run. Replacements are consistent within a run, so joins work, but differ
      between runs.
    example_questions:
    - Deterministic or random?
    - Is the salt fixed?
    - Does a customer keep their alias tomorrow?
    type: contradictory_requirement
  - id: dob
    description: Birth dates must be coarsened, but the granularity is not given. They could be truncated to month, year
      or decade, or shifted by a random amount.
    resolution: Keep the birth year and set the month and day to 1 July. Do not apply any random shift to the date.
    example_questions:
    - How are birth dates coarsened?
    - Month or year?
    - What does 14 March 1987 become?
    type: ambiguous_requirement
  - id: sample
    description: Only a subset of customers is copied, but the size of that subset is not specified as a count or a percentage.
    resolution: Copy eight percent of customers, rounded down to a whole number, together with all of the rows that belong
      to them.
    example_questions:
    - How big is the subset?
    - What is the sample rate?
    - How many customers land in staging?
    type: missing_parameter
  - id: free_text
    description: Free-text columns need appropriate treatment, but it is unclear whether they are nulled, replaced with
      filler, or scanned for personal data and redacted.
    resolution: Replace each non-null free-text value with filler text of the same length. Do not attempt to detect and
      redact personal data.
    example_questions:
    - What happens to free text?
    - Null or redact?
    - Can testers read support notes?
    type: ambiguous_requirement
  domain: swe
  statement: A Python ETL job copies production customer data into staging unchanged. Add an anonymisation step that replaces
    emails and names and coarsens birth dates. The same input must always give the same replacement so that joins work across
    runs, and replacements must be freshly random on each run. Only a subset of customers is copied. Free-text columns need
    appropriate treatment. The job must refuse to write to a production database.
- id: made_swe_54
  blockers:
  - id: expedite
    description: Expedited cards can always be moved anywhere, but no column may ever exceed its limit. Moving an expedited
      card into a full column violates one of these.
    resolution: Expedited cards may enter a full column and push it over its limit. The limit is enforced only for ordinary
      cards.
    example_questions:
    - Can expedited cards exceed the limit?
    - Which rule wins in a full column?
    - Can a hotfix make it six of five?
    type: contradictory_requirement
  - id: default_limit
    description: New columns start with a default limit, but the value of this default is not given in the task or the board
      settings.
    resolution: A newly created column has a limit of seven cards until a board admin changes it to something else.
    example_questions:
    - What is the default limit?
    - What does a new column start with?
    - Is five right?
    type: missing_parameter
  - id: stale
    description: Cards that have sat too long are marked stale, but the amount of time after which this happens is not specified.
    resolution: Mark a card stale after nine calendar days in the same column. Weekends are included in the count.
    example_questions:
    - When is a card stale?
    - How long is too long?
    - Is a week-old card flagged?
    type: missing_parameter
  domain: swe
  statement: Our TypeScript kanban board needs work-in-progress limits. Each column has a limit, and a card may not be dropped
    into a full column. Expedited cards can always be moved anywhere, and no column may ever exceed its limit. New columns
    start with a default limit. Cards that have sat too long are marked as stale. Column headers show the count against
    the limit, and board admins can edit limits.
- id: made_swe_55
  blockers:
  - id: min_age
    description: Untagged manifests are removed once they are old enough, but the minimum age is not specified in the task
      or registry configuration.
    resolution: Remove an untagged manifest once it has been untagged for sixteen days. Younger manifests and their blobs
      are left in place.
    example_questions:
    - How old is old enough?
    - What is the retention for untagged manifests?
    - Is yesterday's orphan deleted?
    type: missing_parameter
  - id: read_only
    description: The registry must be read-only during collection, but pushes must never be rejected. A push that arrives
      while the collector runs cannot satisfy both.
    resolution: Keep accepting pushes during collection. Do not enter read-only mode; instead skip any blob touched since
      the collection started.
    example_questions:
    - Are pushes allowed during GC?
    - Is read-only mode required?
    - Does CI fail while we sweep?
    type: contradictory_requirement
  - id: temp_tags
    description: Tags that look like temporary builds are removed, but no pattern is given. Pull request tags, commit hashes
      and snapshot suffixes might each qualify.
    resolution: Only tags starting with "pr-" or "tmp-" are temporary. Commit hash tags and tags ending in SNAPSHOT must
      be kept.
    example_questions:
    - Which tags are temporary?
    - What is the pattern?
    - Is a sha tag safe?
    type: ambiguous_requirement
  domain: swe
  statement: The Go container registry never frees disk space. Add a garbage collector that removes untagged manifests once
    they are old enough, along with unreferenced blobs. The registry must be read-only while collection runs, and pushes
    must never be rejected. Tags that look like temporary builds are also removed. A report lists what was deleted and how
    many bytes were freed, and a dry-run flag previews the result.
- id: made_swe_56
  blockers:
  - id: canary_size
    description: The rollout begins with a small canary group, but the number or percentage of devices in this group is
      not specified.
    resolution: The canary group is exactly three devices, whatever the size of the inventory. Smaller inventories are treated
      entirely as canaries.
    example_questions:
    - How big is the canary group?
    - Count or percent?
    - How many switches go first?
    type: missing_parameter
  - id: healthy
    description: The rollout continues only if devices stay healthy, but health is not defined. Reachability, interface
      state and routing neighbours could all be checked.
    resolution: A device is healthy when SSH login succeeds and its number of established BGP neighbours is no lower than
      before the change.
    example_questions:
    - What is the health check?
    - Is ping enough?
    - How do I know a switch survived?
    type: ambiguous_requirement
  - id: on_failure
    description: After a failure the tool must stop and leave devices untouched, but must also roll back all changed devices.
      Rolling back touches them, so the instructions conflict.
    resolution: Roll back every device changed in this run, including healthy ones. Leaving untouched applies only to devices
      that were not reached yet.
    example_questions:
    - Halt or roll back?
    - Are healthy devices reverted?
    - What state is the fleet in after an error?
    type: contradictory_requirement
  domain: swe
  statement: A Python network automation tool pushes configuration to all switches at once, so one mistake takes down every
    site. Change `rollout` to start with a small canary group and continue only if the devices stay healthy. On any failure
    the rollout must stop at once leaving devices untouched, and all changed devices must be rolled back. Show a diff before
    applying, and save each device's previous configuration.
- id: made_swe_57
  blockers:
  - id: remainder
    description: Everyone must owe exactly the same amount, and the shares must sum to the total. When the total is not
      evenly divisible, both cannot be true.
    resolution: The sum must be exact. Give leftover cents one each to participants in the order they were added, so shares
      may differ by a cent.
    example_questions:
    - Who gets the extra cent?
    - Equal shares or exact sum?
    - How is 10.00 split three ways?
    type: contradictory_requirement
  - id: fx_rate
    description: Foreign expenses are converted at the appropriate rate, but it is unclear whether that is the rate on the
      expense date, the entry date or the settlement date.
    resolution: Use the closing rate for the date of the expense and store it. Never reconvert when rates change or when
      debts are settled.
    example_questions:
    - Which exchange rate applies?
    - Expense date or today?
    - Does my debt move with the euro?
    type: ambiguous_requirement
  - id: reminder_delay
    description: Debtors get a reminder after some time, but the delay before the reminder is sent is not specified.
    resolution: Send the reminder ten days after the debt was created, provided that it has not been fully settled by then.
    example_questions:
    - When is the reminder sent?
    - How long is some time?
    - Am I nagged after a week?
    type: missing_parameter
  domain: swe
  statement: Our Flutter expense app needs bill splitting. Add `splitExpense`, which divides a total among participants.
    Every participant must owe exactly the same amount, and the shares must add up to the total to the cent. Expenses in
    a foreign currency are converted at the appropriate rate. People with outstanding debts get a reminder after some time.
    Balances update immediately, and the payer can be included in or excluded from the split.
- id: made_swe_58
  blockers:
  - id: bots
    description: 'Bot hits must be dropped, but the task does not say how bots are identified: by user agent, by address
      range or by behaviour.'
    resolution: Identify bots only by matching the user agent against the bundled crawler list, and treat an empty user
      agent as a bot.
    example_questions:
    - How are bots detected?
    - Is user agent enough?
    - Is headless Chrome counted?
    type: ambiguous_requirement
  - id: identifier
    description: Visitors must be recognised on later days, but no identifier may persist beyond 24 hours. Recognising a
      return visit needs a longer-lived identifier.
    resolution: Rotate the visitor hash salt daily and drop recognition of returning visitors. The 24-hour limit takes priority
      over that feature.
    example_questions:
    - Can identifiers outlive a day?
    - Returning visitors or privacy?
    - Is Tuesday's reader the same as Monday's?
    type: contradictory_requirement
  - id: reload_window
    description: Repeated views in quick succession count once, but the length of the window within which views are merged
      is not given.
    resolution: Views of the same page by the same visitor within 25 seconds of the last counted view are ignored.
    example_questions:
    - What is the dedupe window?
    - How quick is quick?
    - Does a refresh after a minute count?
    type: missing_parameter
  - id: late_events
    description: Late events should be handled reasonably, which might mean discarding them, adding them to their original
      day or counting them on arrival.
    resolution: Count a late event on the day it occurred if it arrives within 48 hours, and discard it otherwise.
    example_questions:
    - What happens to late events?
    - Event time or arrival time?
    - Can yesterday's total change?
    type: ambiguous_requirement
  domain: swe
  statement: The Elixir analytics collector counts crawlers and repeated reloads as real traffic. Update the pipeline to
    drop bot hits and count unique visitors per day. Visitors must be recognised when they return on later days, and no
    identifier may persist longer than 24 hours. Repeated views of one page in quick succession count once. Events that
    arrive late should be handled reasonably. Historical totals are not recomputed by this change.
- id: made_swe_59
  blockers:
  - id: base_ref
    description: Changes are computed relative to the base, but the base is not defined. It could be the target branch tip,
      the merge base or the last successful build.
    resolution: Diff against the commit of the last successful build on main. Do not use the merge base or the branch tip.
    example_questions:
    - What is the base?
    - Merge base or tip?
    - Which commit do I diff against?
    type: ambiguous_requirement
  - id: docs_only
    description: Documentation-only changes must never trigger a build, but any change inside a package must. A README edit
      within a package directory falls under both rules.
    resolution: Markdown changes never trigger a build, even inside a package directory. Any other file changed in a package
      does trigger it.
    example_questions:
    - Does a package README trigger a build?
    - Which rule wins for docs in packages?
    - Is a typo fix free?
    type: contradictory_requirement
  - id: root_files
    description: Changes to important root files rebuild everything, but the list of these files is not provided in the
      task.
    resolution: Only pnpm-lock.yaml, tsconfig.base.json and .nvmrc trigger a full rebuild. Other files at the repository
      root affect no packages.
    example_questions:
    - Which root files matter?
    - Is the lockfile one?
    - Does editing eslint config rebuild all?
    type: missing_parameter
  - id: shards
    description: The affected list is split into a reasonable number of shards, but the number is not specified.
    resolution: Split the list into at most six shards, using fewer when there are fewer than six affected packages.
    example_questions:
    - How many shards?
    - What is the matrix size?
    - How many runners do we use?
    type: missing_parameter
  domain: swe
  statement: Our Node monorepo's CI builds every package on each pull request. Write an `affected` script that lists the
    packages changed relative to the base, plus those that depend on them. Documentation-only changes must never trigger
    a build, and any change inside a package directory must trigger its build. Changes to important root files rebuild everything.
    The list is split into a reasonable number of shards and printed as JSON for the workflow matrix.
- id: made_swe_60
  blockers:
  - id: touching
    description: Overlapping reservations are refused, but it is not specified whether bookings that merely touch, one ending
      when the next starts, overlap or need a gap.
    resolution: Require a five-minute gap between bookings of a room. A booking that starts exactly when another ends is
      a conflict.
    example_questions:
    - Do back-to-back bookings conflict?
    - Is the end inclusive?
    - Can I take 10:00 if someone leaves at 10:00?
    type: ambiguous_requirement
  - id: no_show
    description: Confirmed bookings must never be cancelled by the system, but rooms without a check-in must be released
      automatically. A confirmed no-show is subject to both rules.
    resolution: Automatic release wins. A confirmed booking with no check-in is cancelled by the system, and the room becomes
      bookable again.
    example_questions:
    - Are confirmed no-shows released?
    - Which rule wins without check-in?
    - Can I lose my room by being late?
    type: contradictory_requirement
  - id: horizon
    description: Bookings cannot be made too far in advance, but the maximum lead time is not given.
    resolution: A booking may start at most 75 days after the moment it is requested. Anything later is refused.
    example_questions:
    - What is the booking horizon?
    - How far is too far?
    - Can I reserve next year?
    type: missing_parameter
  - id: error_code
    description: A refused request returns the agreed error code, but that code is not stated in the task or the API definition.
    resolution: Return the error code string ROOM_SLOT_TAKEN in the response body when a booking is refused for overlapping
      another.
    example_questions:
    - What is the conflict error code?
    - Which code was agreed?
    - What do clients switch on for a clash?
    type: missing_parameter
  domain: swe
  statement: The Go meeting-room service allows double bookings. Add conflict detection to `CreateBooking` so overlapping
    reservations are refused. Confirmed bookings must never be cancelled by the system, and rooms nobody checks into must
    be released automatically. Bookings cannot be made too far in advance. A refused request returns the agreed error code
    with the conflicting booking's times, and two simultaneous requests must not both succeed for one slot.
- id: a_duration_filter
  domain: swe
  statement: Add a `to_seconds` templating filter in `rigger/filters/timeutil.py` that turns strings such as `2h 15m` into a number of seconds. It must accept the units operators commonly write and deal sensibly with values that carry no unit. Bad input should be reported in the usual way, and the filter must be registered in `FilterModule.filters()`.
  blockers:
  - id: missing_unit_vocabulary
    type: missing
    description: The task says the filter accepts the units operators commonly write but never enumerates them. The accepted suffixes, and the length of any unit that varies on the calendar, cannot be derived from the repository.
    resolution: Accept exactly `ms`, `s`, `m`, `h`, `d` and `w`, in lowercase only. Months and years are not supported, and neither are spelled-out forms such as `hours` or `min`. A week is always 604800 seconds.
    example_questions:
    - Which unit suffixes must `to_seconds` understand?
    - Are months and years among the supported units?
  - id: ambiguous_unitless_values
    type: ambiguous
    description: Values without a unit are to be handled sensibly, which could mean assuming some implicit scale or refusing the value. Each reading produces a different result for the same template.
    resolution: A bare number, given as an int or a numeric string, is read as minutes, because the old scheduler variables were in minutes. So `30` gives 1800. Do not treat it as seconds and do not reject it.
    example_questions:
    - What does a number with no unit mean?
    - Should a plain integer be taken as seconds or rejected?
  - id: contradictory_result_type
    type: contradictory
    description: The description promises a result that can always be passed to options taking whole numbers, while the requirements demand that no precision is lost. Both cannot hold for inputs that do not come to a whole second.
    resolution: Always return an `int`, rounding up with `math.ceil` after summing all parts. `1500ms` gives 2 and `1ms` gives 1. The requirement about keeping precision is withdrawn; never return a float.
    example_questions:
    - Should the filter return an int or a float?
    - The spec wants whole numbers and also no loss of precision; which applies?
- id: a_csv_inventory_plugin
  domain: swe
  statement: Write an inventory plugin `rigger/inventory/csvfile.py` that builds hosts from a spreadsheet export. Each row is one host, one column assigns group membership, and the remaining columns become host variables. The plugin should only claim files meant for it and must cope with hosts that are listed more than once.
  blockers:
  - id: missing_file_claim_rule
    type: missing
    description: The plugin must only claim sources intended for it, yet no rule is given for recognising them. Without one it cannot be decided which files in an inventory directory are parsed and which are left to other plugins.
    resolution: '`verify_file` returns True only when the file name ends in `.hosts.csv`. A plain `.csv` or `.tsv` file is not claimed, and the contents are never inspected to make the decision.'
    example_questions:
    - How does the plugin recognise a file that is meant for it?
    - Which file names should `verify_file` accept?
  - id: missing_group_cell_separator
    type: missing
    description: A host can belong to several groups, but the way multiple memberships are written within a single field is not specified. Existing exports are not available to infer it from.
    resolution: Group names in the cell are separated by a pipe character. Strip whitespace around each name and drop empty pieces. Commas, semicolons and spaces are not separators.
    example_questions:
    - What separates several groups in one cell?
    - How is multi-group membership encoded in a row?
  - id: ambiguous_repeated_hosts
    type: ambiguous
    description: Coping with a host that appears more than once is not defined. The entries could be combined, one could displace the other, or the source could be refused, and the resulting variables differ in each case.
    resolution: 'Combine repeated rows: the host joins the union of their groups, and for a variable set in several rows the first row''s value is kept. No warning or error is produced.'
    example_questions:
    - What should happen when two rows name the same host?
    - Does the first or the last row win for a duplicated host?
  - id: ambiguous_cell_typing
    type: ambiguous
    description: Remaining fields are said to become variables in their natural form. It is unclear whether that refers to the text as exported or to values interpreted into richer types.
    resolution: Convert cells made only of digits to `int` unless they have a leading zero, and the exact words `true` and `false` to booleans. Everything else, including decimals and bracketed lists, stays a string.
    example_questions:
    - Should cell values be converted from strings?
    - What does "natural form" mean for host variables?
- id: a_deprecate_sudo_flag
  domain: swe
  statement: The `--as-root` option of `rigger-run` is being replaced by `--elevate`. Keep the old spelling working in `rigger/cli/options.py` but have it emit a deprecation warning through `Display.deprecated`. Users should not be flooded with the warning, and existing wrapper scripts must not break.
  blockers:
  - id: missing_removal_release
    type: missing
    description: The deprecation call needs to announce when the old option goes away, but the task gives no target and the project has no written policy from which one could be computed.
    resolution: Pass `version='5.2'` to `Display.deprecated`. Do not pass a date, and do not derive the number from the current release.
    example_questions:
    - In which release will `--as-root` be removed?
    - What version should the deprecation warning announce?
  - id: ambiguous_warning_frequency
    type: ambiguous
    description: The instruction not to flood users leaves the scope of suppression open. The notice might be limited within one invocation or remembered across invocations for some period.
    resolution: Show the warning at most once every 24 hours per user, tracked by the mtime of `~/.rigger/notices/as-root`. If that file cannot be written, fall back to once per process.
    example_questions:
    - How often should the warning be shown?
    - Is once per run enough to avoid flooding?
  - id: contradictory_both_flags
    type: contradictory
    description: One requirement makes the old and new options mutually exclusive, while another says scripts that already pass both during migration must continue to run. The two prescribe different outcomes for the same command line.
    resolution: Accept both on one command line. Do not put them in a mutually exclusive group; the value given to `--elevate` takes effect whatever the order, and the value of `--as-root` is discarded.
    example_questions:
    - What happens if both `--as-root` and `--elevate` are passed?
    - Should supplying the two options together be an error?
- id: a_gpu_fact_collector
  domain: swe
  statement: Add an `AcceleratorCollector` to `rigger/facts/hardware/` that reports the GPUs installed on Linux hosts. It should query the vendor tool when present, must not stall fact gathering, and should report memory for each device. Hosts without GPUs must still gather facts successfully.
  blockers:
  - id: missing_probe_deadline
    type: missing
    description: The collector must not stall gathering, but no bound is given for how long the external query may run before it is abandoned. Reasonable values differ by an order of magnitude.
    resolution: Kill the vendor tool after 4 seconds. The limit is a module constant, `PROBE_TIMEOUT = 4`, and is independent of the general `gather_timeout` setting.
    example_questions:
    - How long may the vendor tool run?
    - What timeout should the GPU probe use?
  - id: missing_memory_representation
    type: missing
    description: Per-device memory must be reported, but its scale and data type are not stated. Neighbouring collectors use several conventions, so none can be taken as the standard.
    resolution: Report memory as an integer number of bytes under `memory_bytes`. Convert the tool's MiB figure by multiplying by 1048576. Do not emit a human-readable string.
    example_questions:
    - In what unit should GPU memory be reported?
    - Should memory be a number or a formatted string?
  - id: ambiguous_absent_hardware_shape
    type: ambiguous
    description: Gathering must succeed on machines without such devices, but what the facts contain in that case is open. Playbooks would need different conditionals depending on whether the entry exists.
    resolution: On a host with no GPUs, leave the `accelerators` key out of the facts entirely. Do not set it to an empty list or `None`; playbooks test it with `is defined`.
    example_questions:
    - What should the fact be on a host with no GPU?
    - Empty list or missing key when nothing is found?
  - id: contradictory_default_subset
    type: contradictory
    description: The overview says the new facts appear with no change to existing plays, while the requirements say users who have not asked for them must pay no extra cost. These conflict on whether the collector runs unless requested.
    resolution: The collector is opt-in. It runs only when `gather_subset` explicitly names `accelerators`; it is not part of `all`, `hardware` or `min`. The overview's sentence is outdated.
    example_questions:
    - Does the collector run by default?
    - Should the GPU facts be included in the `hardware` subset or be opt-in?
- id: a_ini_setting_backup
  domain: swe
  statement: The `ini_setting` module in `rigger/modules/ini_setting.py` overwrites files without keeping a copy. Add a `backup` option that saves the previous contents before a change, following the team's naming scheme, and prunes old copies. The module result should tell the caller about the saved copy.
  blockers:
  - id: missing_copy_naming
    type: missing
    description: Saved copies must follow a team naming scheme that is neither described in the task nor used anywhere in the code. The form of the generated name is therefore unknown.
    resolution: Name the copy `<original name>.<UTC timestamp>.orig`, with the timestamp formatted as `%Y%m%dT%H%M%SZ`, for example `app.ini.20240305T101500Z.orig`. No process id or tilde is included.
    example_questions:
    - What is the naming scheme for backup files?
    - Which suffix and timestamp format should the copy have?
  - id: missing_pruning_threshold
    type: missing
    description: Old copies are to be pruned, but the task does not say what makes a copy old. Neither a quantity nor an age is provided.
    resolution: Keep the 6 most recent copies for each managed file, counting the one just made, and delete the rest. Age plays no part.
    example_questions:
    - How many backups should be retained?
    - Is pruning based on age or on count?
  - id: ambiguous_copy_permissions
    type: ambiguous
    description: The copy is required to be protected appropriately. This may mean mirroring the access settings of the source or applying fixed restrictive ones, which matters for files that other accounts read.
    resolution: Always create the copy with mode `0400`, owned by the user the module runs as. Do not carry over the original's mode, owner or group.
    example_questions:
    - What permissions should the backup have?
    - Should the copy inherit the original file's mode and owner?
- id: a_unknown_param_suggestions
  domain: swe
  statement: When a task passes an unsupported parameter, `ArgSpecValidator` in `convoy/validation.py` dumps the full list of legal names. Improve the error so that it suggests what the user probably meant. Suggestions should only be made when they are close enough, and the message must stay short.
  blockers:
  - id: missing_similarity_cutoff
    type: missing
    description: Suggestions are limited to names that are close enough, but neither the measure of closeness nor its threshold is given. Different choices change which typos receive a hint.
    resolution: Use `difflib.get_close_matches` with `cutoff=0.72`, comparing the lowercased names. Do not implement an edit-distance function or use prefix matching.
    example_questions:
    - How close must a name be to get suggested?
    - Which similarity measure and threshold should I use?
  - id: missing_hint_count
    type: missing
    description: The message must stay short, yet the task does not state how many candidates may be offered when several qualify for one mistaken name.
    resolution: Offer at most two candidates for each unknown parameter, best match first. Any further qualifying names are dropped silently.
    example_questions:
    - How many suggestions may be shown for one typo?
    - Do I show only the best match or several?
  - id: ambiguous_candidate_pool
    type: ambiguous
    description: Hints are drawn from the names a module supports, which may or may not cover its alternative spellings. It is also unclear which spelling is displayed if an alternative one is nearest.
    resolution: Compare against both canonical names and aliases, but always display the canonical name. If `pth` is nearest to the alias `path` of `dest`, suggest `dest`.
    example_questions:
    - Should aliases be considered as suggestions?
    - If an alias is the nearest match, which name do I print?
  - id: contradictory_full_listing
    type: contradictory
    description: The description wants the exhaustive enumeration gone from the error, while a compatibility requirement says that all text presently in the error must remain for tools that parse it.
    resolution: Keep the existing sentence with the full list of supported parameters unchanged, and append the hint after it. The compatibility requirement overrides the description.
    example_questions:
    - Should the full list of legal parameters stay in the error?
    - Do I replace the existing listing or add to it?
- id: a_lookup_cache_layer
  domain: swe
  statement: Lookups such as `dns_txt` and `http_get` are re-evaluated every time a variable is templated, which slows large plays. Add a result cache to `LookupBase.run_cached` in `convoy/plugins/lookup/__init__.py`. Identical lookups should reuse results for a reasonable time, and lookups that are unsafe to cache must be excluded.
  blockers:
  - id: missing_entry_lifetime
    type: missing
    description: Results are to be reused for a reasonable time, but no lifetime is specified, nor whether expiry follows the clock or some boundary in the run.
    resolution: Entries expire 90 seconds after they are stored, measured with `time.monotonic()`. A hit does not extend the lifetime, and play or task boundaries have no effect.
    example_questions:
    - How long does a cached lookup result stay valid?
    - What TTL should the cache use?
  - id: ambiguous_call_identity
    type: ambiguous
    description: The task speaks of identical lookups without saying which aspects of a call make it the same as another. In particular the context in which a call is evaluated may or may not distinguish it.
    resolution: The key is the plugin name, the terms in order and the sorted keyword options. The current host and task variables are not part of it, so all hosts share an entry.
    example_questions:
    - What goes into the cache key?
    - Are the same lookups from different hosts identical?
  - id: missing_exclusion_mechanism
    type: missing
    description: Certain lookups must never be served from the cache, but the task neither names them nor says how the base class can tell them from the others.
    resolution: Caching is opt-in through a class attribute `CACHEABLE = True`, default False. Set it only on `dns_txt`, `http_get` and `ldap_attr`. Do not keep a deny list.
    example_questions:
    - Which lookups are unsafe to cache?
    - How does a plugin signal that it may be cached?
- id: a_bundle_build_excludes
  domain: swe
  statement: '`convoy-pack build` puts everything under a bundle''s directory into the tarball, including editor droppings and test output. Update `build_bundle()` in `convoy/packaging/build.py` to honour an `exclude` list in `bundle.yml`, skip the standard junk by default, and produce reproducible archives. Symlinks must be handled safely.'
  blockers:
  - id: missing_builtin_ignores
    type: missing
    description: Some files are to be left out even when the author configures nothing, but the task does not list them. What one project regards as junk another ships deliberately.
    resolution: The built-in list is exactly `.git`, `__pycache__`, `*.pyc`, `*.swp`, `*~` and `tests/output`. Other dotfiles and the rest of `tests/` are shipped.
    example_questions:
    - Which files are excluded by default?
    - What counts as standard junk?
  - id: ambiguous_pattern_dialect
    type: ambiguous
    description: Authors supply patterns, but their syntax and what they are matched against are not defined. The same entry selects different files under the common interpretations.
    resolution: Patterns are matched with `fnmatch.fnmatchcase` against the POSIX path relative to the bundle root, so `*` crosses slashes. There is no negation and no gitignore-style matching of bare names at any depth.
    example_questions:
    - Are exclude entries globs, regexes or gitignore patterns?
    - Do patterns match the basename or the relative path?
  - id: missing_fixed_timestamp
    type: missing
    description: Reproducible output requires archive members to carry a time that does not depend on the checkout, and the task does not say what that time is or where it comes from.
    resolution: Use `SOURCE_DATE_EPOCH` when it is set, otherwise 946684800, for each member's mtime and for the gzip header. Do not consult git.
    example_questions:
    - What mtime should the tar members have?
    - Should I honour SOURCE_DATE_EPOCH?
  - id: ambiguous_link_safety
    type: ambiguous
    description: Safe handling of links is demanded without a definition. Links could be preserved, replaced by their targets, skipped or refused, possibly depending on where they lead.
    resolution: A symlink whose target resolves inside the bundle is stored as a relative symlink. One that points outside, or is dangling, aborts the build with `PackError`. Never copy a target's contents.
    example_questions:
    - What should happen to symlinks pointing outside the bundle?
    - Are symlinks followed or preserved?
- id: a_service_wait_healthy
  domain: swe
  statement: 'Extend the `service_unit` module with `wait_healthy: true`, so that after a start or restart it waits until the service is really up. The logic belongs in `convoy/modules/service_unit.py` next to `_restart()`. If the service never becomes healthy the task should respond appropriately and include useful diagnostics.'
  blockers:
  - id: ambiguous_health_criterion
    type: ambiguous
    description: The module must wait until the service is really up, but the observable condition is not defined. A single positive status reading and a sustained one give different outcomes for services that crash soon after launch.
    resolution: Healthy means `ActiveState=active` on three consecutive polls with an unchanged `MainPID`. No port or HTTP check is involved.
    example_questions:
    - What condition makes a service count as healthy?
    - Is one active status reading enough?
  - id: missing_wait_budget
    type: missing
    description: No bound is given for the total time spent waiting before the service is declared not to have come up.
    resolution: Wait up to 75 seconds by default. Expose the bound as the integer option `healthy_timeout`, so that tasks can override it.
    example_questions:
    - How long should the module wait in total?
    - What is the default timeout for `wait_healthy`?
  - id: contradictory_unhealthy_outcome
    type: contradictory
    description: The description says an unhealthy service must stop the rollout on that host, while the requirements say the new option must never turn a previously passing task into a failing one.
    resolution: Fail the task with `fail_json`, keeping `changed=True`. The no-new-failures requirement applies only to tasks that do not set `wait_healthy`.
    example_questions:
    - Should the task fail or just warn if the service stays unhealthy?
    - Which wins, stopping the rollout or never introducing failures?
  - id: missing_diagnostic_content
    type: missing
    description: The result must carry useful diagnostics when waiting is unsuccessful, but their source and extent are not specified.
    resolution: Include the last 25 journal lines of the unit, from `journalctl -u NAME -n 25 --no-pager`, as a list under `recent_log`. Do not include `systemctl status` output.
    example_questions:
    - What diagnostics should be returned?
    - How many log lines should the result include?
- id: a_config_dropin_dirs
  domain: swe
  statement: '`ConfigManager` in `convoy/config/manager.py` reads a single `convoy.cfg`. Add support for a `convoy.cfg.d/` directory of fragments so that packages and admins can contribute settings separately. Fragments are applied in order, list-valued settings should combine as expected, and a broken fragment must be handled gracefully.'
  blockers:
  - id: contradictory_main_file_rank
    type: contradictory
    description: The overview presents fragments as overrides of the primary file, whereas the requirements state that a setting an administrator put in the primary file is always final. They disagree about the value in effect when both define it.
    resolution: The main `convoy.cfg` wins. Load the fragments first and the main file last; fragments only supply values that it does not set.
    example_questions:
    - Do fragments override the main file or the reverse?
    - Which value applies when `convoy.cfg` and a fragment both set a key?
  - id: ambiguous_fragment_sequence
    type: ambiguous
    description: Fragments are applied in order, but the ordering is not defined. Common conventions disagree for names with numeric prefixes of unequal width or mixed letter case.
    resolution: Sort by the leading integer of the file name numerically, then by the whole name. Files with no numeric prefix come after all numbered ones. So `9-a.cfg` precedes `10-b.cfg`.
    example_questions:
    - In what order are fragments read?
    - Is the sort lexical or numeric?
  - id: ambiguous_list_combination
    type: ambiguous
    description: Settings that hold several values should combine as expected, which could mean accumulation across fragments or replacement by the later one.
    resolution: A later fragment replaces the list, unless its value begins with `+`, in which case its items are appended with duplicates removed.
    example_questions:
    - Are list settings appended or replaced across fragments?
    - What does "combine as expected" mean?
- id: a_redact_task_output
  domain: swe
  statement: Secrets passed to modules sometimes show up in verbose output. Add `scrub_result()` to `marshal_ops/executor/sanitize.py` and call it before results reach callback plugins. It should hide values stored under sensitive keys as well as known secret values embedded in longer strings, without mangling ordinary output.
  blockers:
  - id: missing_mask_text
    type: missing
    description: Hidden values have to be replaced with something that downstream log processors recognise, but the replacement is not given, nor whether it may reveal anything about the original.
    resolution: Replace with the fixed literal `<<redacted>>`. It is the same for every secret and reveals neither the length nor any characters of the original.
    example_questions:
    - What placeholder replaces a secret?
    - Should the mask keep the length or last characters of the value?
  - id: ambiguous_sensitive_key_test
    type: ambiguous
    description: The task refers to sensitive keys without defining how one is recognised. Loose and strict tests disagree on many harmless fields whose names merely resemble credentials.
    resolution: Split the lowercased key on underscores and hyphens. It is sensitive when the last segment is `password`, `secret`, `token` or `passphrase`. So `db_password` is hidden, while `password_policy` and `tokenizer` are not.
    example_questions:
    - Which key names count as sensitive?
    - Is the key check a substring match or an exact one?
  - id: missing_embedded_length_floor
    type: missing
    description: Very brief secret values would match all over ordinary text, and the task implies that they should be exempt from in-string replacement without stating where the boundary lies.
    resolution: Only secrets of 5 or more characters are searched for inside longer strings. Shorter ones are hidden only when they make up the whole value.
    example_questions:
    - What is the minimum length for substring redaction?
    - Should a one-character secret be replaced everywhere?
- id: a_rolling_batch_percent
  domain: swe
  statement: 'Plays accept `batch: 3` to roll through hosts a few at a time. Extend `split_batches()` in `marshal_ops/playbook/batching.py` to accept percentages such as `"30%"` and lists such as `[1, "20%"]`. The rollout should abort when too many hosts fail, as set by `abort_ratio`.'
  blockers:
  - id: ambiguous_fraction_rounding
    type: ambiguous
    description: A proportion of the hosts rarely comes to a whole number, and the task does not say how the fractional part is treated when sizing a batch.
    resolution: Round to the nearest integer with halves going up, and never below one host. 25% of 10 hosts is 3, and 12% of 10 is 1. Do not use Python's banker's rounding.
    example_questions:
    - How is a fractional batch size rounded?
    - What size does 25% of 10 hosts give?
  - id: ambiguous_percentage_base
    type: ambiguous
    description: The population to which a proportion refers is not stated. It may stay fixed for the whole rollout or shrink as hosts are processed, which changes every batch after the first.
    resolution: A percentage is taken of the hosts not yet processed when that batch starts, not of the play's original host count. Batches therefore shrink as the rollout goes on.
    example_questions:
    - Is the percentage of all hosts or of the remaining ones?
    - What is the base for a percentage entry?
  - id: missing_list_exhaustion
    type: missing
    description: A sequence of sizes may run out while hosts are still waiting. The task does not specify how those hosts are scheduled.
    resolution: When the list is used up, all remaining hosts run together in one final batch. The last entry is not repeated and the list does not cycle.
    example_questions:
    - What happens after the last entry of the list?
    - Is the final size repeated for leftover hosts?
  - id: contradictory_abort_boundary
    type: contradictory
    description: The prose says the rollout stops once failures reach the configured share, but the worked example shows it continuing at exactly that share. They conflict at the boundary.
    resolution: 'Abort only when the failed share is strictly greater than `abort_ratio`. The worked example is right: 2 failures out of 4 with a ratio of 0.5 continues.'
    example_questions:
    - Is the abort comparison `>` or `>=`?
    - Does the rollout stop when failures equal the ratio?
- id: a_os_release_detection
  domain: swe
  statement: Distribution facts are currently derived from a pile of per-distro files in `marshal_ops/facts/distro.py`. Refactor `detect_distribution()` to read `/etc/os-release` first and to work out `os_family` for derivatives automatically. Rolling distributions need a sensible version value, and existing playbooks must keep working.
  blockers:
  - id: contradictory_name_spelling
    type: contradictory
    description: One requirement says the distribution fact carries the identifier exactly as the standard file gives it. Another says values that playbooks compare against must not change, though the two differ for most systems.
    resolution: Keep the legacy spellings in `distribution`, such as `RedHat` and `Ubuntu`, through a mapping table. Expose the raw identifier in a new fact, `distribution_id`.
    example_questions:
    - Should `distribution` be the raw ID or the old capitalised name?
    - How do I use the os-release value without breaking existing comparisons?
  - id: ambiguous_multi_parent_family
    type: ambiguous
    description: A derivative may declare several ancestors, and the task does not say which of them decides the family when they lead to different results.
    resolution: Walk `ID_LIKE` from right to left and take the first entry present in `FAMILY_MAP`, so the most distant known ancestor decides.
    example_questions:
    - Which `ID_LIKE` entry determines `os_family`?
    - If several parents are listed, does the first or the last win?
  - id: missing_rolling_version
    type: missing
    description: Systems that are continuously updated publish no release number. A sensible value is requested for them but none is named.
    resolution: When `VERSION_ID` is absent, set both `distribution_version` and `distribution_major_version` to the string `"0"`. Do not use `BUILD_ID`, `rolling` or `NA`.
    example_questions:
    - What version should a rolling distribution report?
    - What do I use when `VERSION_ID` is missing?
- id: a_deep_merge_filter
  domain: swe
  statement: Implement a `merge_deep` filter in `marshal_ops/filters/dicts.py` for layering role defaults with environment overrides. It takes any number of mappings, merges nested structures, and gives overrides a way to remove a key. Lists of records should be merged intelligently, and the inputs must not be modified.
  blockers:
  - id: missing_removal_marker
    type: missing
    description: An override must be able to remove an entry contributed by an earlier layer, but the notation that expresses removal is not specified.
    resolution: A key is removed when its override value is the exact string `"__drop__"`. `None` is an ordinary value and is kept, and there is no key-prefix syntax.
    example_questions:
    - How does an override delete a key?
    - Does null mean removal?
  - id: ambiguous_record_identity
    type: ambiguous
    description: Sequences of records are to be merged intelligently, with no statement of how an element in one layer is paired with its counterpart in another.
    resolution: Pair list items by their `id` field, falling back to `name` when neither item has `id`. Paired items are merged recursively and unpaired ones are appended. Never pair by position.
    example_questions:
    - Which field identifies a record in a list?
    - Are list elements matched by index or by key?
  - id: missing_type_clash_rule
    type: missing
    description: The task does not cover layers that hold different kinds of value at the same place, such as a nested structure in one and a simple value in the other.
    resolution: Raise `FilterError` when a mapping meets a non-mapping, or a list meets a non-list, at the same key. The later layer does not silently win. Scalars of different types simply override.
    example_questions:
    - What if one side has a dict and the other a string?
    - Should mismatched types be an error?
- id: a_ssh_connect_retries
  domain: swe
  statement: Transient SSH failures currently mark a host unreachable at once. Add retry support to `Connection._connect()` in `marshal_ops/connection/ssh.py`, with a growing pause between attempts. Only transient errors should be retried, and the number of attempts must be configurable through `ssh_retries`.
  blockers:
  - id: missing_pause_schedule
    type: missing
    description: The pause between attempts is said to grow, but its starting point, rate of growth and ceiling are all absent from the task.
    resolution: Sleep 0.5 seconds before the first retry and triple the pause each time, capped at 20 seconds. No jitter is added.
    example_questions:
    - What backoff schedule should be used?
    - What are the initial and maximum delays?
  - id: ambiguous_transient_errors
    type: ambiguous
    description: Only transient problems qualify for another attempt, yet the task does not classify the failures the client can report. Several of them can be either temporary or permanent.
    resolution: Retry on connection refused, connection reset and connection timed out only. Authentication failures, host key mismatches and name resolution errors fail immediately.
    example_questions:
    - Which errors count as transient?
    - Should authentication or DNS failures be retried?
  - id: contradictory_count_meaning
    type: contradictory
    description: The option is described as the total number of attempts, while the acceptance example shows one more connection being made than the configured number. The two cannot both be satisfied.
    resolution: '`ssh_retries` counts additional attempts after the first, so 2 means up to three connections and 0 disables retrying. The acceptance example is correct.'
    example_questions:
    - Does `ssh_retries` include the first attempt?
    - With the option set to 2, how many connections are made?
  - id: missing_default_count
    type: missing
    description: The setting is configurable but no value is given for users who never set it, so it is unknown whether the feature is active out of the box.
    resolution: The default for `ssh_retries` is 4, declared in the plugin's option docs, so retrying is on without any configuration.
    example_questions:
    - What is the default value of `ssh_retries`?
    - Is retrying enabled by default?
- id: a_jsonl_event_callback
  domain: swe
  statement: Add a callback plugin `tiller/callbacks/jsonl.py` that writes one JSON object per task result so that CI systems can ingest runs. Each event needs a timestamp, the host and the outcome. Very large outputs must be shortened, and looped tasks should be represented properly.
  blockers:
  - id: missing_time_encoding
    type: missing
    description: Every event carries the time it happened, but the representation that the ingesting systems expect, including precision and zone, is not given.
    resolution: Write the time as integer milliseconds since the Unix epoch in the field `ts`. Do not use ISO 8601 strings or floating-point seconds.
    example_questions:
    - What format should the timestamp have?
    - Epoch or ISO 8601 for event times?
  - id: missing_output_cap
    type: missing
    description: Oversized command output must be shortened, but the task states neither the size at which this begins nor which portion is retained.
    resolution: Limit `stdout` and `stderr` to 6000 characters each, keeping the end of the text and discarding the beginning.
    example_questions:
    - At what size is output truncated?
    - Do I keep the head or the tail of long output?
  - id: ambiguous_loop_granularity
    type: ambiguous
    description: Proper representation of repeated tasks is undefined. A consumer might expect a record for each iteration, a single aggregate, or both.
    resolution: Emit one event per loop item, with a zero-based `item_index`, and suppress the aggregate result for that task.
    example_questions:
    - Does a looped task produce one event or one per item?
    - Should the loop's summary result be written too?
  - id: contradictory_existing_log
    type: contradictory
    description: The description says the file holds exactly one run, while the requirements say previously recorded events must never be lost. These conflict when the destination already exists.
    resolution: If the destination exists, rename it by adding the next free numeric suffix, such as `.1`, and start a fresh file. Never append to it and never truncate it.
    example_questions:
    - Should an existing log file be appended to or overwritten?
    - How can the file hold one run without losing earlier events?
- id: a_plugin_loader_entrypoints
  domain: swe
  statement: '`PluginLoader.find()` in `tiller/plugins/loader.py` only scans directories. Refactor it so that pip-installed packages can contribute plugins through entry points. Name clashes must be resolved predictably, and a plugin written for an incompatible API version should not be used.'
  blockers:
  - id: missing_entry_group
    type: missing
    description: Third-party distributions have to advertise their plugins under an agreed label, but the task does not give it, or say whether there is one for all kinds of plugin or one for each.
    resolution: Use one entry point group per plugin type, named `tiller.ext.<type>`, for example `tiller.ext.filter` and `tiller.ext.lookup`.
    example_questions:
    - What is the entry point group name?
    - Is there a single group or one per plugin type?
  - id: ambiguous_source_priority
    type: ambiguous
    description: Clashes are to be resolved predictably, but no ranking is given between plugins shipped with the tool, those in configured directories and those from installed distributions.
    resolution: Configured directories win, then built-in plugins, then entry points. An installed package can never shadow a built-in plugin.
    example_questions:
    - Which source wins when two provide the same plugin name?
    - May an entry point override a built-in?
  - id: missing_compat_rule
    type: missing
    description: Incompatible plugins must not be used, yet the task does not say how a plugin states what it was written for or how that is compared with the running core.
    resolution: A plugin declares a module-level tuple `TILLER_API = (major, minor)`. It is compatible when the major equals the core's and the minor is not greater. A plugin with no declaration is treated as compatible.
    example_questions:
    - How is API compatibility determined?
    - Where does a plugin declare its API version?
- id: a_cron_entry_splay
  domain: swe
  statement: Many hosts run the same job at the same minute and overload the mirror. Add a `splay` option to the `cron_entry` module in `tiller/modules/cron_entry.py` that offsets the schedule by a per-host amount. The offset has to be stable between runs, and the module must stay idempotent.
  blockers:
  - id: missing_offset_seed
    type: missing
    description: The shift must be stable and differ between machines, but the task does not say from which properties it is derived. That decides whether renames alter it and whether jobs on one machine move together.
    resolution: Derive the offset from the SHA-256 of the contents of `/etc/machine-id`, a colon and the job's `name`, taken modulo the splay. Do not use the host name or the `random` module.
    example_questions:
    - What should the per-host offset be seeded with?
    - Do two jobs on the same host get the same offset?
  - id: ambiguous_hour_overflow
    type: ambiguous
    description: Adding the shift can push a time past the end of its hour. The task does not say whether the larger fields of the schedule are then affected.
    resolution: The minute wraps modulo 60 and no other field changes. Minute 50 with an offset of 20 becomes minute 10 of the same hour.
    example_questions:
    - What happens when minute plus offset exceeds 59?
    - Should the overflow carry into the hour?
  - id: missing_nonliteral_minutes
    type: missing
    description: Schedules may use wildcards, steps or enumerations rather than a single value. How the option applies to those is not covered.
    resolution: For a step such as `*/15`, write `K-59/15`, where K is the offset modulo the step. For a bare `*`, a list or a range, fail with "splay needs a fixed or stepped minute".
    example_questions:
    - How does splay apply to `*/15`?
    - What if the minute field is a list or a wildcard?
- id: a_yaml_error_context
  domain: swe
  statement: Syntax errors in playbooks currently surface as raw PyYAML tracebacks. Add `format_parse_error()` in `tiller/parsing/errors.py` to show the file position, an excerpt of the source and a hint for common mistakes. Confidential content must not leak through the excerpt, and the CLI should exit with the dedicated status.
  blockers:
  - id: missing_excerpt_extent
    type: missing
    description: An excerpt of the source accompanies the error, but the amount of surrounding text to show on either side of the fault is not specified.
    resolution: Show three lines before the offending line and one line after it, fewer at the edges of the file.
    example_questions:
    - How many lines of context should the excerpt have?
    - Do I show lines after the error as well?
  - id: ambiguous_confidential_sources
    type: ambiguous
    description: Confidential content must not leak, but the task does not identify which inputs are confidential, so it is unclear when the excerpt has to be withheld.
    resolution: Withhold the excerpt when the file was decrypted from a vault or lives under a directory named `secrets`. All other files are shown as they are, with no per-line keyword scanning.
    example_questions:
    - Which files should have their excerpt suppressed?
    - What counts as confidential content?
  - id: missing_exit_status
    type: missing
    description: The command is to end with a dedicated status for this class of error. No such status exists in the code and its value is not stated.
    resolution: Exit with status 65, added to `ExitCode` as `PARSE_ERROR`. Do not reuse 1, 2 or 4.
    example_questions:
    - Which exit code should parse errors use?
    - What number is the dedicated status?
  - id: missing_hint_catalogue
    type: missing
    description: Hints are wanted for common mistakes, but the task does not say which mistakes must be recognised.
    resolution: 'Recognise exactly two mistakes: a tab used for indentation, and an unquoted value beginning with `{{`. Any other error gets no hint.'
    example_questions:
    - Which common mistakes need hints?
    - What set of errors should I detect for hints?
- id: a_host_pattern_slices
  domain: swe
  statement: Host patterns passed to `--limit` support names, groups and wildcards. Extend `resolve_pattern()` in `tiller/inventory/patterns.py` with positional slices such as `web[0:2]` and with variable predicates such as `@env=prod`. A pattern that selects nothing should be reported properly.
  blockers:
  - id: ambiguous_slice_end
    type: ambiguous
    description: The task shows a positional range but not its result, so it is unclear whether the upper position belongs to the selection. The host language and existing inventory ranges follow opposite conventions.
    resolution: 'The upper bound is exclusive, as in Python: `web[0:2]` selects two hosts. This deliberately differs from inventory name ranges.'
    example_questions:
    - Is the end of a slice inclusive?
    - How many hosts does `web[0:2]` select?
  - id: missing_position_order
    type: missing
    description: Positions presuppose an ordering of a group's members, but none is specified, and members can come from several sources.
    resolution: Sort the group's hosts by name in natural order, so `web2` precedes `web10`, before applying the slice. Definition order is ignored.
    example_questions:
    - Which order do slice indices refer to?
    - Are hosts sorted before slicing?
  - id: ambiguous_predicate_comparison
    type: ambiguous
    description: The wanted value arrives as text while host variables have types. The task does not say how the two are compared.
    resolution: Convert the variable with `str()` and compare case-insensitively with the text. So `@port=22` matches the integer 22 and `@tls=true` matches boolean True. The text is never parsed as YAML.
    example_questions:
    - How is a predicate value compared with non-string variables?
    - Is the predicate comparison case-sensitive?
  - id: contradictory_empty_selection
    type: contradictory
    description: The description says selecting nothing is an error that stops the run, while the requirements say scheduled jobs using filters with no current members must keep succeeding.
    resolution: An empty selection prints a warning and exits 0 if the pattern contains a predicate. For any other pattern it remains a fatal error.
    example_questions:
    - Is an empty match an error or a warning?
    - What should happen when `--limit` selects no hosts?
- id: a_sqlite_fact_cache
  domain: swe
  statement: The JSON-file fact cache becomes slow with tens of thousands of hosts. Add a SQLite backend in `drover/cache/sqlite.py` implementing `get`, `set`, `keys` and `flush`. It must expire stale facts, survive concurrent runs, and keep different projects from seeing each other's data.
  blockers:
  - id: ambiguous_staleness_clock
    type: ambiguous
    description: Entries go stale after the configured period, but the event from which that period is counted is not defined. Hosts that are consulted or partly updated often would behave differently under each reading.
    resolution: Age is measured from the last full gather for the host. Reads and partial updates made by `set_fact` do not reset it.
    example_questions:
    - From which moment is an entry's age measured?
    - Does reading or partly updating facts refresh the expiry?
  - id: missing_contention_policy
    type: missing
    description: Simultaneous runs must be survived, yet nothing says how long a writer should wait for another or what it does once waiting has not helped.
    resolution: Set the busy timeout to 12 seconds. If the database is still locked, skip that write with a warning and let the run continue.
    example_questions:
    - How long should a writer wait on a locked database?
    - What happens if the lock cannot be obtained?
  - id: ambiguous_project_identity
    type: ambiguous
    description: Data must be separated by project, but the tool has no notion of a project. Several properties of a run could serve, and they group runs differently.
    resolution: A project is the real path of the active `drover.cfg`, or the literal `default` if there is none. The working directory and inventory path are irrelevant.
    example_questions:
    - What identifies a project?
    - Do two inventories under one config share cached facts?
- id: a_apt_repo_keyring
  domain: swe
  statement: The `deb_repository` module still adds signing keys with the deprecated global keyring tool. Change `ensure_key()` in `drover/modules/deb_repository.py` to store a key file per repository and reference it with `signed-by`. Downloaded keys should be verified, and hosts set up the old way must be migrated.
  blockers:
  - id: missing_keyfile_location
    type: missing
    description: Each repository gets its own key file, but the directory and the way the file is named are not specified, and distributions recommend more than one place.
    resolution: Write the key to `/etc/apt/keyrings/drover-<name>.gpg`, where `<name>` is the module's `name` option. Do not use `/usr/share/keyrings`.
    example_questions:
    - Where should the key file be stored?
    - How is the per-repository key file named?
  - id: ambiguous_key_verification
    type: ambiguous
    description: Verification of a downloaded key is required without saying against what. It could mean transport security, well-formedness, or comparison with something the user supplies.
    resolution: Compare the primary key's full 40-character fingerprint with a new `fingerprint` option, which is required whenever `key_url` is given. Short key ids are refused.
    example_questions:
    - What does verifying a key involve?
    - Must the user supply a fingerprint?
  - id: contradictory_legacy_cleanup
    type: contradictory
    description: Migration is said to leave no trace of the globally trusted key, while another requirement forbids the module from altering trust material that other repositories might rely on.
    resolution: Leave the global keyring untouched. If the same key is found there, emit a warning telling the admin to remove it by hand.
    example_questions:
    - Should the old key be removed from the global keyring?
    - Which wins, full cleanup or not touching shared keys?
- id: a_extra_vars_env_prefix
  domain: swe
  statement: Add a `--vars-from-env` flag to `drover play` that imports variables from the controller's environment, implemented in `load_env_vars()` in `drover/cli/vars.py`. Only variables meant for the tool should be imported, and their names should be converted to normal variable names. Nested values must be expressible.
  blockers:
  - id: missing_selection_prefix
    type: missing
    description: Only part of the environment is intended for the tool, but the convention that marks those entries is not stated. The prefix already used for settings cannot be assumed.
    resolution: Import only names that start with `DRV_VAR_`, matched case-sensitively. The existing `DROVER_` prefix stays reserved for configuration.
    example_questions:
    - Which prefix marks an environment variable for import?
    - How do I know which variables are meant for the tool?
  - id: missing_nesting_notation
    type: missing
    description: Structured values have to be expressed through flat name and value pairs, and the task gives no notation for doing so.
    resolution: A double underscore in the name opens a nested mapping, so `DB__PORT` becomes `db.port`. Values are never parsed as JSON, and lists cannot be expressed.
    example_questions:
    - How are nested values written in the environment?
    - Is nesting done in the name or with JSON in the value?
  - id: contradictory_precedence_level
    type: contradictory
    description: The summary says imported values behave like command-line variables and so beat everything. The requirements call them fallbacks that must never override what the inventory defines.
    resolution: They are fallbacks. Insert them just above role defaults, so that inventory, play vars and `-e` all override them.
    example_questions:
    - Where do imported variables sit in the precedence order?
    - Do they override inventory variables?
- id: a_archive_extract_limits
  domain: swe
  statement: Harden the `unpack` module in `drover/modules/unpack.py`, which currently calls `extractall()` on whatever it is given. It must refuse decompression bombs, deal with members that would land outside `dest`, and stop reporting `changed` on every run. Ownership recorded in the archive should be applied where appropriate.
  blockers:
  - id: missing_bomb_threshold
    type: missing
    description: Archives that expand excessively must be refused, but the task offers no criterion, whether absolute or relative, for what is excessive.
    resolution: Refuse when the total uncompressed size exceeds 150 times the archive size and is also above 512 MiB. Both conditions must hold. The member count is not limited.
    example_questions:
    - At what size or ratio is an archive a bomb?
    - Is the expansion limit absolute or relative?
  - id: ambiguous_escaping_members
    type: ambiguous
    description: Dealing with entries that resolve beyond the destination could mean dropping them, rewriting their paths or rejecting the whole archive. The outcome for the harmless entries differs too.
    resolution: Check all members first and fail the task without extracting anything if one escapes. Absolute paths count as escaping and are not stripped.
    example_questions:
    - Should a path-traversal member be skipped or fail the task?
    - Are the safe members still extracted?
  - id: missing_change_detection
    type: missing
    description: The module must recognise that its work is already done, but the task does not say what is compared in order to establish this.
    resolution: Store the archive's SHA-256 in `<dest>/.unpack-stamp` and report no change when it matches. Extracted files are not compared individually.
    example_questions:
    - How does the module decide that nothing changed?
    - Should I compare each file or use a marker?
  - id: ambiguous_ownership_condition
    type: ambiguous
    description: Recorded ownership is to be applied where appropriate, with no statement of the circumstances in which that is so.
    resolution: Apply recorded owners only when the new option `keep_owner` is true and the module runs as root. Otherwise the files belong to the executing user.
    example_questions:
    - When should archive ownership be preserved?
    - Does running as root imply keeping the recorded uid?
- id: a_bare_conditional_deprecation
  domain: swe
  statement: '`evaluate_when()` in `drover/playbook/conditional.py` accepts any truthy value, so `when: "false"` runs the task. Start moving users to strictly boolean conditionals by deprecating non-boolean results. The warning should help users locate the problem, and there must be a way to opt in to the future behaviour early.'
  blockers:
  - id: contradictory_interim_evaluation
    type: contradictory
    description: The issue says text that spells a negative must stop running the task as of this change, while the requirements say that no playbook may behave differently during the deprecation period.
    resolution: 'Behaviour is unchanged for now: non-boolean results keep Python truthiness, so the string `"false"` still runs the task. Only the warning is added.'
    example_questions:
    - Should the string "false" skip the task now?
    - Does evaluation change during the deprecation period?
  - id: missing_optin_switch
    type: missing
    description: Users need a means to adopt the future behaviour early, but its name and the place where it is set are not given.
    resolution: Add the boolean setting `strict_conditionals` in the `[future]` section, with the environment variable `DROVER_FUTURE_STRICT_CONDITIONALS`. There is no CLI flag or play keyword.
    example_questions:
    - What is the opt-in setting called?
    - Is the opt-in a config key, a flag or a play keyword?
  - id: ambiguous_warning_details
    type: ambiguous
    description: The warning should help locate the problem, but what it has to contain is left open, including whether the evaluated result may be disclosed.
    resolution: Include the file and line, the raw expression and the type name of the result. Never include the result's value, and leave out the host and task names.
    example_questions:
    - What information must the warning include?
    - May the warning show the evaluated value?
  - id: missing_exempt_types
    type: missing
    description: The requirements mention that a few widespread non-boolean idioms remain acceptable and should not be flagged, without identifying them.
    resolution: Results that are a `list` or a `dict` are exempt, so emptiness checks stay silent. Strings, numbers and `None` all warn.
    example_questions:
    - Which non-boolean results should not warn?
    - 'Is `when: some_list` still acceptable?'
- id: a_cloud_inventory_tags
  domain: swe
  statement: The `nimbus` dynamic inventory plugin in `herd/inventory/nimbus.py` puts every instance in one flat group. Make it create groups from instance tags and choose the best address to connect to. Instances that are not usable should be left out, and each host needs a unique, readable name.
  blockers:
  - id: missing_group_name_shape
    type: missing
    description: Groups are generated from tags, but how a tag's two parts are turned into a legal group name is not specified. Playbooks will target these names directly.
    resolution: Use `tag_<key>__<value>` in lowercase, replacing each run of characters outside `[a-z0-9]` within the key or the value by one underscore. A tag with an empty value gives `tag_<key>`.
    example_questions:
    - How are group names built from tags?
    - What group does the tag Env=Prod-EU produce?
  - id: ambiguous_address_preference
    type: ambiguous
    description: An instance can expose several addresses and the best one is to be used, with no ranking given. The right choice depends on the network the operators work from.
    resolution: Prefer the private IPv4 address, then the IPv6 address, and use the public IPv4 address only as a last resort. DNS names are never used.
    example_questions:
    - Which address should be used to connect?
    - Public or private IP first?
  - id: ambiguous_usable_states
    type: ambiguous
    description: Unusable instances are omitted, but the provider reports many lifecycle phases and the task does not say which of them count as usable.
    resolution: Include instances in the states `running` and `rebooting`. Leave out `provisioning`, `stopped`, `suspended` and `terminated`.
    example_questions:
    - Which instance states are included?
    - Should stopped instances appear in the inventory?
  - id: missing_name_collision_rule
    type: missing
    description: Readable labels are not unique at the provider, and the task does not say how hosts are told apart when several carry the same one.
    resolution: When a display name is shared, every instance with that name gets a hyphen and the last six characters of its id appended. Unique names stay as they are.
    example_questions:
    - What happens when two instances have the same name?
    - How do I disambiguate duplicate host names?
- id: a_split_task_executor
  domain: swe
  statement: '`TaskRunner.run()` in `herd/executor/runner.py` has grown to 900 lines. Extract the loop handling and the retry handling into their own classes without changing behaviour. Third-party strategy plugins that rely on the current internals should keep working for a while, and the new pieces should expose a hook for instrumentation.'
  blockers:
  - id: missing_supported_internals
    type: missing
    description: External plugins are said to depend on current internals, but the task does not identify which of the many private members must remain reachable.
    resolution: Keep shims for exactly `_get_loop_items`, `_run_loop` and `_execute_once`, each forwarding to the new classes. Every other private member may be removed.
    example_questions:
    - Which private methods do third-party plugins use?
    - Which internals need compatibility shims?
  - id: missing_hook_contract
    type: missing
    description: An instrumentation hook is required, but when it fires and what it receives are not described, so consumers cannot be written against it.
    resolution: The hook is `on_attempt(task, host, attempt, elapsed)`, called after each attempt finishes, with `attempt` starting at 1 and `elapsed` in float seconds. Its return value is ignored.
    example_questions:
    - What is the signature of the instrumentation hook?
    - At which points is the hook called?
  - id: contradictory_trailing_sleep
    type: contradictory
    description: The refactor must preserve behaviour exactly, yet an acceptance criterion describes the waiting after the final unsuccessful attempt differently from what the code does today.
    resolution: 'Follow the acceptance criterion: do not sleep after the last failed attempt. This is the only permitted behaviour change.'
    example_questions:
    - Should the delay after the final retry be kept?
    - Do I preserve the existing trailing sleep or follow the criterion?
- id: a_password_generate_lookup
  domain: swe
  statement: Add a `stable_secret` lookup in `herd/lookups/stable_secret.py` that generates a password on first use and returns the same one afterwards. Generated values must meet the company password policy and be stored on the controller. Secrets should be rotated when they are due.
  blockers:
  - id: missing_composition_policy
    type: missing
    description: Generated values must satisfy a company policy that is not included in the task or the repository. Their length and required kinds of characters are unknown.
    resolution: Generate 28 characters from ASCII letters, digits and `-_.`, with at least one uppercase letter, one lowercase letter and one digit. The first character must be a letter.
    example_questions:
    - What does the password policy require?
    - How long must the password be, and from which characters?
  - id: missing_store_layout
    type: missing
    description: Values persist on the controller, but the location and the organisation of the stored data are not specified.
    resolution: Store one file per secret at `<playbook_dir>/.herd/secrets/<name>.json`, containing the keys `value` and `created`.
    example_questions:
    - Where are generated secrets stored?
    - One file per secret or a single store?
  - id: ambiguous_rotation_trigger
    type: ambiguous
    description: 'Rotation happens when a secret is due, but nothing defines what makes it due: the passage of time, an explicit request, or changed parameters.'
    resolution: A secret is due only when the call passes `max_age_days` and the stored one is older than that. Without that argument it never rotates.
    example_questions:
    - When is a secret due for rotation?
    - Is there a default maximum age?
- id: a_mount_facts_network
  domain: swe
  statement: '`get_mount_facts()` in `herd/facts/mounts.py` hangs on dead network shares and returns hundreds of irrelevant entries on container hosts. Filter out the noise, stop unresponsive mounts from blocking, and add a usage percentage to each entry. Devices mounted in several places should not be counted twice.'
  blockers:
  - id: ambiguous_noise_definition
    type: ambiguous
    description: Irrelevant entries are to be removed, but the task does not say what makes one irrelevant. Memory-backed and layered filesystems matter to some users and not to others.
    resolution: Drop the types `proc`, `sysfs`, `cgroup`, `cgroup2`, `devpts`, `overlay` and `squashfs`, except that the mount at `/` is always kept. `tmpfs` stays.
    example_questions:
    - Which filesystem types should be filtered out?
    - Is tmpfs considered noise?
  - id: missing_unresponsive_entry
    type: missing
    description: The task says that a mount which does not answer must not block, but not how such a mount is represented in the result.
    resolution: 'Keep the entry, set its size fields to `None`, and add `"stale": true`. Responsive mounts do not get the `stale` key.'
    example_questions:
    - How should a hung mount appear in the facts?
    - Is an unresponsive mount omitted or flagged?
  - id: ambiguous_usage_formula
    type: ambiguous
    description: A usage percentage is requested without a formula. Space reserved for the superuser can be treated in different ways that give visibly different figures.
    resolution: 'Match `df`: used divided by used plus the space available to unprivileged users, rounded up to an integer.'
    example_questions:
    - How is the usage percentage calculated?
    - Do reserved blocks count?
  - id: missing_duplicate_winner
    type: missing
    description: When one device is visible at several places only one entry is to remain, and the task does not say which.
    resolution: Keep the entry with the shortest mount path, breaking ties alphabetically.
    example_questions:
    - Which mount point is kept for a device mounted twice?
    - Do I keep the first occurrence of a bind mount?
- id: a_role_requirements_lock
  domain: swe
  statement: '`herd deps install` resolves role versions afresh on every run, so builds drift. Add a lock file, written by `write_lock()` in `herd/deps/lock.py`, that pins each role and records an integrity value. Later installs should use the lock, and the resolver should pick the latest suitable version when creating it.'
  blockers:
  - id: missing_integrity_input
    type: missing
    description: An integrity value is recorded for each role, but the task does not say what data it is computed over or how. Downloads of the same version are not always byte-identical.
    resolution: 'Hash the extracted tree rather than the archive: BLAKE2b-256 over each file''s relative path and contents in sorted order, ignoring modes and times.'
    example_questions:
    - What is the integrity hash computed over?
    - Which digest algorithm goes in the lock?
  - id: ambiguous_prerelease_eligibility
    type: ambiguous
    description: The latest suitable version is chosen, without saying whether versions not yet declared final are suitable and under which conditions.
    resolution: Pre-releases are eligible only when the requirement's own specifier names a pre-release. They are not used as a fallback when no final version matches.
    example_questions:
    - Can the resolver pick a release candidate?
    - Are pre-releases used when nothing else matches?
  - id: contradictory_outdated_lock
    type: contradictory
    description: One requirement says an install never modifies an existing lock, and another says newly declared roles are picked up automatically. They conflict when the declarations and the lock have diverged.
    resolution: If `requirements.yml` and the lock disagree, install nothing and fail with a message telling the user to run `herd deps lock`. Nothing is picked up automatically.
    example_questions:
    - What happens when the lock is out of date?
    - Should install update the lock for a newly added role?
- id: a_template_managed_header
  domain: swe
  statement: 'The `render` action in `stagehand/actions/render.py` should be able to prepend a "managed file" banner when `banner: true` is set. The banner must use the right comment syntax for the destination and must not break files whose first line is significant. It should carry the standard wording and identify its origin.'
  blockers:
  - id: missing_banner_wording
    type: missing
    description: The banner is to carry standard wording, but that text appears nowhere in the task or the repository. Audit tooling is said to search for it literally.
    resolution: The text is exactly `Maintained by stagehand from <src>; local edits will be lost.`, where `<src>` is the template path relative to the role. It has no date or user name.
    example_questions:
    - What is the exact banner text?
    - Should the banner include a timestamp or the template path?
  - id: missing_unknown_syntax_fallback
    type: missing
    description: The comment style follows from the destination, but the task does not cover destinations whose type is unrecognised or whose format has no comments at all.
    resolution: For an unrecognised or missing extension use `#`. For `.json`, write the file without a banner and emit a warning.
    example_questions:
    - Which comment style is used for an unknown extension?
    - What happens for formats without comments?
  - id: ambiguous_significant_lines
    type: ambiguous
    description: Some opening lines must keep their position, but the task does not say which kinds qualify, so the insertion point is uncertain for many files.
    resolution: Only a shebang, an XML declaration and `#cloud-config` stay above the banner. Anything else, including a YAML `---`, comes after it.
    example_questions:
    - Which first lines count as significant?
    - Does the banner go before or after a YAML document marker?
- id: a_drift_check_exit_codes
  domain: swe
  statement: Add a `stagehand drift` subcommand in `stagehand/cli/drift.py` that runs a playbook in check mode and reports which hosts differ from the desired state. It is meant for cron and monitoring, so the exit status must distinguish the outcomes. Tasks that always report a change should not count, and the summary should show the worst hosts first.
  blockers:
  - id: missing_status_mapping
    type: missing
    description: The process status has to distinguish the possible outcomes for a monitoring system, but the numbers are not given, nor which applies when outcomes are mixed.
    resolution: Exit 0 when clean, 10 when drift is found and 20 when any host failed or was unreachable. If there are both drift and errors, 20 wins.
    example_questions:
    - Which exit code goes with each outcome?
    - What is the status when there are both drift and failures?
  - id: ambiguous_noisy_task_marker
    type: ambiguous
    description: Tasks that always report a change are to be discounted, but there is no stated way to recognise them. They could be inferred or be declared by the author.
    resolution: Only tasks tagged `no_drift` are discounted. Do not infer anything from the module name or from `changed_when`.
    example_questions:
    - How are always-changed tasks identified?
    - Should shell tasks be ignored automatically?
  - id: ambiguous_host_ranking
    type: ambiguous
    description: The summary lists the worst hosts first without defining the measure by which one host is worse than another.
    resolution: Order by the number of drifted tasks, descending, then by host name. Failed and unreachable hosts are listed after all of those.
    example_questions:
    - What makes a host the worst?
    - How is the summary sorted?
  - id: contradictory_clean_output
    type: contradictory
    description: The command must be silent when there is nothing to report so that schedulers send no mail, yet it must also always print a closing summary.
    resolution: On a clean run print nothing at all unless stdout is a TTY, in which case print the one-line summary.
    example_questions:
    - Does a clean run print anything?
    - Silent on success or always a summary?
- id: a_user_ssh_keys_exclusive
  domain: swe
  statement: 'The `login_keys` module can only add keys to `authorized_keys`. Add `purge: true` to `stagehand/modules/login_keys.py` so that keys not listed in the task are removed. The module must recognise keys that are already present, leave protected entries alone, and guard against locking everyone out.'
  blockers:
  - id: ambiguous_key_sameness
    type: ambiguous
    description: Entries already present must be recognised, but an entry has several parts and the task does not say which of them determine that two entries are the same.
    resolution: Two entries are the same when the key type and base64 blob are equal. Comments and options are ignored for matching, and a matched line is rewritten with the task's comment and options.
    example_questions:
    - Which parts of a line identify a key?
    - Is a key with a different comment the same key?
  - id: missing_protected_marker
    type: missing
    description: Certain entries have to survive a purge, but how they can be identified is not stated.
    resolution: An entry is protected when its comment ends in `@breakglass`. There is no module option for this and no other marker.
    example_questions:
    - How is a protected entry marked?
    - Which keys must never be purged?
  - id: ambiguous_lockout_guard
    type: ambiguous
    description: A guard against lockout is requested without describing the situation that triggers it or what the module then does.
    resolution: 'Fail without writing if the purge would leave the file with no keys, unless `allow_empty: true` is set. Do not try to detect the key used by the current connection.'
    example_questions:
    - When does the lockout guard trigger?
    - Should the module refuse to remove the key it is connected with?
- id: a_module_payload_slim
  domain: swe
  statement: Each task ships the whole `module_utils` package to the target. Change `build_payload()` in `stagehand/executor/payload.py` to include only the helpers that a module imports, and cache the built payloads on the controller. Helpers that are loaded dynamically must keep working, and payloads should be compressed when it is worthwhile.
  blockers:
  - id: missing_dynamic_declaration
    type: missing
    description: Helpers loaded by name at run time are invisible to static analysis, and the task does not say how the builder learns that they are needed.
    resolution: A file lists them in a top-level `__payload_includes__` tuple of dotted names, which the builder reads from the AST. Do not scan for `import_module` calls or fall back to shipping everything.
    example_questions:
    - How does the builder find dynamically imported helpers?
    - Should modules declare their run-time imports?
  - id: missing_cache_invalidation
    type: missing
    description: Built payloads are reused, but the task does not state when a stored one stops being valid, nor whether it outlives a run.
    resolution: The cache lives in the run's temporary directory and is discarded at exit. Within a run an entry is never invalidated, even if its sources change.
    example_questions:
    - When is a cached payload rebuilt?
    - Does the payload cache persist between runs?
  - id: ambiguous_compression_condition
    type: ambiguous
    description: Compression is applied when worthwhile, which is not quantified. The decision could depend on size, on achieved savings or on the transport.
    resolution: Compress when the uncompressed payload is larger than 48 KiB and the connection is not `local`. Otherwise store it uncompressed.
    example_questions:
    - When is compression worthwhile?
    - Is there a size threshold for compressing?
- id: a_subnet_host_filter
  domain: swe
  statement: Add an `nth_host` filter to `stagehand/filters/net.py` so that templates can derive addresses from a subnet, as in `{{ lan_cidr | nth_host(5) }}`. It must work for IPv4 and IPv6 and support counting from the end. Out-of-range requests and sloppy CIDR input should be handled consistently with user expectations.
  blockers:
  - id: ambiguous_index_origin
    type: ambiguous
    description: The position argument has no stated origin, and it is unclear whether the addresses reserved at either end of a network are counted.
    resolution: Index 0 is the first usable address and -1 is the last usable one; the network and broadcast addresses are never returned. `10.0.0.0/24 | nth_host(5)` is `10.0.0.6`.
    example_questions:
    - Is the index zero-based or one-based?
    - Do the network and broadcast addresses count?
  - id: contradictory_out_of_range
    type: contradictory
    description: One requirement says a position outside the network stops templating with an error, while the usage example relies on supplying a fallback for that same case.
    resolution: Return an undefined value with a descriptive hint. It raises if rendered directly, but `| default(...)` can replace it. Do not raise from the filter or return `None`.
    example_questions:
    - Should an out-of-range index raise or return something?
    - How can the `default()` example work if the filter must fail?
  - id: ambiguous_host_bits
    type: ambiguous
    description: Input that names a particular address together with a prefix, rather than the network itself, may be either tolerated or refused. The task only appeals to user expectations.
    resolution: Accept it and mask off the host bits, as `ip_network(value, strict=False)` does. Counting starts from the network, not from the address given.
    example_questions:
    - Is `10.0.0.7/24` valid input?
    - Should I parse networks strictly?
  - id: missing_result_form
    type: missing
    description: The task does not say whether the produced address is accompanied by its prefix, or in which textual form it is given.
    resolution: Return a plain string with no prefix length. IPv6 addresses are given in exploded form, with all zeros written out.
    example_questions:
    - Does the result include the prefix length?
    - Are IPv6 results compressed or exploded?
- id: a_pyproject_migration
  domain: swe
  statement: Move the `fleetkit` project from `setup.py` to `pyproject.toml`. Heavy dependencies should become optional extras, the version must have a single source, and unsupported Python releases should be dropped. Users who lack an optional dependency should get a clear message rather than an `ImportError`.
  blockers:
  - id: missing_extras_partition
    type: missing
    description: Heavy dependencies are to become optional, but the task does not say which ones, or how they are grouped and named for installation.
    resolution: 'Create two extras: `windows` with `pywinrm`, and `cloud` with `boto3` and `openstacksdk`. `cryptography` and `paramiko` stay mandatory. There is no `all` extra.'
    example_questions:
    - Which dependencies become optional?
    - What are the extras called?
  - id: ambiguous_version_authority
    type: ambiguous
    description: The version must be defined in one place, but it currently appears in several and the task does not say which becomes authoritative.
    resolution: '`fleetkit/release.py` remains the source, read through `dynamic = ["version"]`. Delete the `VERSION` file, and do not derive the version from git tags.'
    example_questions:
    - Where should the version be defined?
    - Should the version come from git tags?
  - id: missing_python_floor
    type: missing
    description: Unsupported interpreter releases are to be dropped, but the oldest one still supported is not stated, and the classifiers and CI settings disagree.
    resolution: Set `requires-python = ">=3.10"` with no upper bound, and trim the classifiers to match.
    example_questions:
    - What is the minimum Python version?
    - Which Python releases are being dropped?
- id: a_handler_dedupe_order
  domain: swe
  statement: Handlers notified from included roles sometimes run twice or in a surprising order. Rework `HandlerQueue.flush()` in `fleetkit/executor/handlers.py` so that each handler runs once per flush in a well-defined order. Handlers may notify other handlers, and runaway chains must be stopped.
  blockers:
  - id: contradictory_run_order
    type: contradictory
    description: The overview says handlers run in the sequence in which they were triggered, while the requirements say the sequence is independent of task order and follows how they are written.
    resolution: Run handlers in the order in which they were first notified on that host. The requirement about definition order describes the old behaviour and is dropped.
    example_questions:
    - Do handlers run in notification order or definition order?
    - Which of the two ordering statements is right?
  - id: ambiguous_handler_identity
    type: ambiguous
    description: Each handler runs once, but it is not defined when two handlers are the same, for example equal names in different roles or one role included with different parameters.
    resolution: A handler is identified by its role name and its own name. Equal names in different roles are distinct, while a role included several times contributes one handler whatever its parameters.
    example_questions:
    - Are same-named handlers in two roles one handler?
    - What is the deduplication key?
  - id: missing_chain_limit
    type: missing
    description: Runaway chains must be stopped, but no bound is given and the consequence of reaching it is not described.
    resolution: Allow at most 8 rounds of follow-up notifications per flush. If more are pending, fail the host with an error naming the handlers involved.
    example_questions:
    - How deep may a notification chain go?
    - What happens when a chain is cut off?
- id: a_sysctl_persist_module
  domain: swe
  statement: 'Write a `kernel_param` module in `fleetkit/modules/kernel_param.py` that sets a sysctl value at run time and persists it across reboots. It must be idempotent even though the kernel reformats some values. `state: absent` should undo the setting, and parameters that the running kernel does not know need suitable handling.'
  blockers:
  - id: missing_persistence_file
    type: missing
    description: The value must survive a reboot, but the file that receives it is not named. Its name determines its priority relative to vendor settings.
    resolution: Write all parameters to the single file `/etc/sysctl.d/85-fleetkit.conf`. Never edit `/etc/sysctl.conf`.
    example_questions:
    - Which file should persisted values go in?
    - One file per parameter or a shared one?
  - id: ambiguous_value_equivalence
    type: ambiguous
    description: The kernel may echo a value in another form than it was written. The task does not say which differences are to be disregarded when deciding whether a change is needed.
    resolution: Collapse runs of whitespace to one space and map booleans to `1` and `0`, then compare as strings. Do not interpret numbers, so `0x10` and `16` differ.
    example_questions:
    - How are the desired and current values compared?
    - Are tabs and spaces equivalent in a value?
  - id: ambiguous_absent_effect
    type: ambiguous
    description: Undoing a setting may refer only to its persisted form or also to the live value, for which no earlier state is recorded.
    resolution: '`absent` only removes the line from the file. The running value is left as it is, and the result sets `reboot_required: true`.'
    example_questions:
    - Does `absent` reset the live value?
    - What does undoing a setting involve?
  - id: missing_unknown_key_outcome
    type: missing
    description: A parameter may not exist in the running kernel, for instance before a driver is loaded. The task asks for suitable handling without stating the outcome.
    resolution: Persist the value anyway, skip the live write, and emit a warning. The task does not fail.
    example_questions:
    - What happens if the kernel doesn't have the parameter?
    - Should an unknown key be persisted?
- id: a_ask_secret_prompt
  domain: swe
  statement: Add a `--secret-cmd` option to `fleetkit apply` so that the vault passphrase can come from an external helper such as a password manager. The work is in `get_vault_secret()` in `fleetkit/cli/secrets.py`. The helper must be told which vault is wanted, its output should be cleaned up, and failures should be handled in a user-friendly way.
  blockers:
  - id: missing_helper_protocol
    type: missing
    description: The helper needs to know which vault is being asked for, but the means by which that label is communicated to it is not specified.
    resolution: Pass the label in the environment variable `FLEETKIT_VAULT_LABEL`. Add no arguments to the command and write nothing to its stdin.
    example_questions:
    - How is the vault label passed to the helper?
    - Is the label an argument or an environment variable?
  - id: ambiguous_output_cleanup
    type: ambiguous
    description: Cleaning up the helper's output is not defined. Passphrases can legitimately contain surrounding blanks, and some helpers print additional lines.
    resolution: Take only the first line of stdout and remove its line ending. Keep all other whitespace, including leading and trailing spaces.
    example_questions:
    - Should whitespace be stripped from the helper's output?
    - What if the helper prints several lines?
  - id: contradictory_failure_fallback
    type: contradictory
    description: The description says the user is asked interactively if the helper fails, while the requirements say that supplying the option guarantees the command never waits for input.
    resolution: Never prompt when `--secret-cmd` is given. If the helper exits non-zero, abort and show its stderr.
    example_questions:
    - Do we fall back to a prompt when the helper fails?
    - Which holds, the interactive fallback or the never-prompt guarantee?
- id: a_package_facts_versions
  domain: swe
  statement: Extend `installed_packages` in `fleetkit/modules/installed_packages.py` to report Python packages alongside system packages. Versions should be given in a comparable form, and names should be consistent so that playbooks can look them up. Packages that are not fully installed must be treated correctly.
  blockers:
  - id: missing_interpreter_scope
    type: missing
    description: A host can have many Python installations and environments, and the task does not say whose packages are reported.
    resolution: Inspect only the interpreters listed in a new `python_paths` option. It defaults to the interpreter running the module; there is no search of the PATH or for virtualenvs.
    example_questions:
    - Which Python environments should be scanned?
    - Do virtualenvs count?
  - id: ambiguous_version_form
    type: ambiguous
    description: A comparable form for versions is requested but not defined. System package versions have extra leading and trailing components that could be kept, removed or separated.
    resolution: '`version` holds only the upstream part as a string. The epoch goes in `epoch` as an int, default 0, and the distro revision goes in `release`.'
    example_questions:
    - Should the epoch and revision stay in the version string?
    - What is a comparable form?
  - id: ambiguous_partial_states
    type: ambiguous
    description: The package database knows several states between absent and fully installed, and the correct treatment of them is not spelled out.
    resolution: 'Omit packages that only have configuration files left. Include unpacked and half-configured ones with `"broken": true`.'
    example_questions:
    - Are removed packages with leftover config reported?
    - How should half-installed packages appear?
  - id: missing_name_normalisation
    type: missing
    description: Names must be consistent for lookups, but no rule is given for reconciling the various spellings under which one Python distribution can be known.
    resolution: Lowercase Python package names and replace each run of `-`, `_` or `.` with a single underscore. System package names are unchanged.
    example_questions:
    - How are Python package names normalised?
    - Hyphens or underscores in package keys?
- id: a_resume_from_checkpoint
  domain: swe
  statement: Long playbooks have to start over after any failure. Add `--resume` to `quarry run`, backed by a `Checkpoint` class in `quarry/executor/checkpoint.py` that records progress for each host. A resumed run should continue from the right place with the state it needs, and it must not use a checkpoint that no longer applies.
  blockers:
  - id: ambiguous_restart_point
    type: ambiguous
    description: Continuing from the right place is not defined for failures inside grouped or repeated work. The run might pick up at the failing step or at the start of some enclosing unit.
    resolution: Resume at the start of the outermost block containing the failed task, or at the task itself if it is in no block. Loops always restart from their first item.
    example_questions:
    - Where exactly does a resumed run start?
    - Is the failed task or its whole block re-run?
  - id: missing_saved_state
    type: missing
    description: The resumed run needs earlier state, but the task does not list which kinds of run-time data are carried over and which are rebuilt or lost.
    resolution: Save registered variables, `set_fact` values and pending handler notifications. Gathered facts are collected again, and results of `no_log` tasks are never saved.
    example_questions:
    - Which state is stored in the checkpoint?
    - Are registered variables restored?
  - id: ambiguous_checkpoint_validity
    type: ambiguous
    description: A checkpoint that no longer applies must be refused, yet the changes that make it so are not stated. Users usually edit something before trying again.
    resolution: A checkpoint is invalid only if the ordered list of task names before the resume point has changed. Edits to arguments, variables or inventory, and its age, do not matter.
    example_questions:
    - What invalidates a checkpoint?
    - Can I resume after editing the playbook?
- id: a_http_module_status
  domain: swe
  statement: The `http_call` module in `quarry/modules/http_call.py` fails on anything but a 200 and always reports `changed`. Make it accept successful responses in general, follow redirects safely, and report changes accurately. Failure messages should include enough of the response to debug the problem.
  blockers:
  - id: ambiguous_success_set
    type: ambiguous
    description: Successful responses in general is not tied to specific statuses. Some responses outside the usual range mean that the desired state already holds.
    resolution: Accept every 2xx status and 304. Also accept 404 when the method is DELETE. Everything else fails, including 409.
    example_questions:
    - Which status codes count as success?
    - Is a 404 on DELETE a failure?
  - id: ambiguous_redirect_safety
    type: ambiguous
    description: Redirects are to be followed safely, with no explanation of which ones may be followed or what happens to credentials along the way.
    resolution: Follow redirects only for GET and HEAD, never from HTTPS to HTTP, and drop the `Authorization` header when the host changes.
    example_questions:
    - What does following redirects safely mean?
    - Are credentials forwarded to another host?
  - id: missing_changed_rule
    type: missing
    description: Accurate change reporting is required, but the module cannot observe the remote state, and no rule is given for inferring it from the exchange.
    resolution: Report `changed` only for POST, PUT, PATCH or DELETE with a 2xx response other than 204. All other cases are unchanged.
    example_questions:
    - When should the module report changed?
    - Does every POST count as a change?
  - id: missing_body_excerpt_size
    type: missing
    description: Failure messages should contain enough of the response, but the amount is not given.
    resolution: Append the first 700 characters of the decoded body to `msg`, followed by `...` if it was cut.
    example_questions:
    - How much of the body goes in the failure message?
    - What is the length limit for the response excerpt?
- id: a_rename_inventory_vars
  domain: swe
  statement: The connection variables `qy_ssh_user`, `qy_ssh_host` and `qy_ssh_port` are being renamed to drop the `ssh_` part. Add alias handling in `quarry/vars/aliases.py` and a `quarry migrate-vars` command that rewrites inventories. Both spellings must work during the transition, and the rewrite should be conservative.
  blockers:
  - id: ambiguous_cross_level_conflict
    type: ambiguous
    description: Both spellings work, but the task does not say which applies when a host receives both with different values, particularly from sources of different precedence.
    resolution: Normal variable precedence decides, treating the two spellings as one variable. Only when both are set in the same source does the new name win.
    example_questions:
    - Which value is used when old and new names are both set?
    - Does an old-name host var beat a new-name group var?
  - id: ambiguous_rewrite_scope
    type: ambiguous
    description: A conservative rewrite is requested without saying which occurrences it may touch. The names appear as definitions and also inside expressions and comments.
    resolution: Rename only definitions, meaning YAML keys and INI assignments. Occurrences in template expressions and comments are left alone and listed for manual review.
    example_questions:
    - Should references inside templates be rewritten?
    - What does conservative mean for the rewrite?
  - id: contradictory_default_write_mode
    type: contradictory
    description: The usage example shows the bare command modifying files, while the requirements say that nothing is written without explicit consent.
    resolution: The bare command only prints a diff. Files are modified when `--write` is given. There is no interactive confirmation.
    example_questions:
    - Does the command edit files by default?
    - Is a dry run the default mode?
- id: a_local_facts_scripts
  domain: swe
  statement: Hosts can drop static `.fact` files in `/etc/quarry/facts.d`. Extend `LocalFactCollector` in `quarry/facts/local.py` to run executable files there and use their output. Only trustworthy scripts may be run, one broken script must not spoil gathering, and the results should be placed where playbooks can find them.
  blockers:
  - id: ambiguous_trust_test
    type: ambiguous
    description: Only trustworthy scripts may run, but the properties that make a file trustworthy are not defined. Gathering often happens with elevated rights.
    resolution: Run a script only if it and the directory are owned by root or the current user and neither is writable by group or others. Symlinks are never run.
    example_questions:
    - What makes a script trustworthy?
    - Which ownership and permission checks apply?
  - id: missing_output_format
    type: missing
    description: The output of a script is to be used, but the formats that the collector must understand are not stated. Static files allow more than one.
    resolution: Script output must be a single JSON object. INI, YAML and `key=value` lines are not accepted from scripts.
    example_questions:
    - What format must a script print?
    - Is INI output accepted from executables?
  - id: missing_result_placement
    type: missing
    description: The task does not say under which name a script's data appears among the facts, or whether it is kept apart from the static ones.
    resolution: Put the data under `quarry_local.dynamic.<stem>`, where the stem is the file name without its extension. Static files stay directly under `quarry_local`.
    example_questions:
    - Under which key do script results appear?
    - Do scripts share a namespace with static facts?
  - id: ambiguous_failure_surface
    type: ambiguous
    description: A broken script must not spoil gathering, which leaves open how its failure is made visible and what remains in its place.
    resolution: 'Its entry becomes `{"error": <first line of stderr>, "rc": <status>}` and any stdout is discarded. No warning is displayed.'
    example_questions:
    - How is a failing script reported?
    - Is a broken script's key omitted?
- id: a_doc_cli_search
  domain: swe
  statement: '`quarry-doc` can only show a plugin by its exact name. Add `quarry-doc --search TERM`, implemented in `search_plugins()` in `quarry/cli/doc.py`, which looks through plugin documentation and lists the most relevant results first. Several terms may be given, and deprecated plugins should be de-emphasised.'
  blockers:
  - id: missing_searched_fields
    type: missing
    description: Plugin documentation has many sections, and the task does not say which of them take part in the search.
    resolution: Search the plugin name, `short_description` and option names. The long description, notes, examples and return values are not searched.
    example_questions:
    - Which documentation fields are searched?
    - Do examples count as searchable text?
  - id: ambiguous_multi_term_logic
    type: ambiguous
    description: Several terms may be supplied, but how they combine is not defined. A plugin might need to contain all of them, any of them, or the exact sequence.
    resolution: Every term must match, in any order and possibly in different fields. Terms are not treated as a phrase.
    example_questions:
    - Are multiple terms ANDed or ORed?
    - Do the terms have to be adjacent?
  - id: missing_relevance_order
    type: missing
    description: The most relevant results come first, but no scoring or tie-breaking is described.
    resolution: Exact name matches come first, then names containing a term, then all other hits. Each tier is sorted alphabetically, and occurrence counts are not used.
    example_questions:
    - How is relevance computed?
    - How are ties ordered?
  - id: ambiguous_deprecated_treatment
    type: ambiguous
    description: De-emphasising outdated plugins could mean hiding them, ranking them lower or merely marking them.
    resolution: Hide deprecated plugins unless `--all` is given, and print a footer with the number hidden.
    example_questions:
    - Should deprecated plugins be hidden or ranked last?
    - What does de-emphasised mean?
- id: a_reboot_if_needed
  domain: swe
  statement: 'Add `when_needed: true` to the `reboot_host` action in `pilotfish/actions/reboot_host.py` so that it only reboots machines that require it. After rebooting it must confirm that the machine really restarted. Reboots should respect the host''s maintenance window, given by the `maint_window` variable.'
  blockers:
  - id: missing_need_signal
    type: missing
    description: The action reboots only machines that require it, but the evidence from which that is determined is not specified, and it differs between platforms.
    resolution: On Debian systems check for `/run/reboot-required`. On RPM systems use exit status 1 of `needs-restarting -r`. Any other platform is treated as not needing a reboot. Do not compare kernel versions.
    example_questions:
    - How do I detect that a reboot is required?
    - Should I compare the running and installed kernels?
  - id: ambiguous_restart_proof
    type: ambiguous
    description: Confirming a real restart is required, but what counts as proof is open. A connection can drop and return without the machine having restarted.
    resolution: Read `/proc/sys/kernel/random/boot_id` before and after, and succeed only when it differs. Uptime and a dropped connection are not proof.
    example_questions:
    - How is the restart confirmed?
    - Is reconnecting over SSH sufficient?
  - id: ambiguous_outside_window
    type: ambiguous
    description: Respecting the window does not say what the action does when a reboot is needed at another time. It could wait, pass over the host or fail.
    resolution: 'Do not wait or fail. Return ok with `changed: false` and `reboot_pending: true`.'
    example_questions:
    - What happens outside the maintenance window?
    - Should the action wait for the window to open?
  - id: missing_window_timezone
    type: missing
    description: The window is written as clock times with no zone, and the task does not say whose clock it refers to.
    resolution: Interpret the window in the managed host's local time, as reported by `date` on that host.
    example_questions:
    - Which time zone is `maint_window` in?
    - Controller time or host time?
- id: a_config_validate_command
  domain: swe
  statement: Typos in `pilotfish.cfg` are silently ignored. Add `pilotfish-config validate`, implemented in `validate_config()` in `pilotfish/config/check.py`, which reports unknown and invalid settings with a severity for each. Settings that belong to plugins must not cause false alarms, and the output should be usable by editors.
  blockers:
  - id: missing_severity_assignment
    type: missing
    description: Each finding carries a severity, but the task does not say which kinds of problem are errors and which are lesser.
    resolution: Values of the wrong type and unknown keys are errors. Deprecated settings and paths that do not exist are warnings. There are only these two levels.
    example_questions:
    - Which findings are errors and which are warnings?
    - Is an unknown key an error?
  - id: ambiguous_plugin_sections
    type: ambiguous
    description: False alarms for plugin settings must be avoided, which could be done by consulting the plugins' own definitions or by leaving such sections unchecked. Plugins may not be installed where the check runs.
    resolution: Do not load plugins. Skip every section whose name contains a dot, such as `[callback.timer]`, and validate all other sections against the core definitions.
    example_questions:
    - How are plugin settings told apart from typos?
    - Should plugins be loaded to validate their options?
  - id: missing_diagnostic_layout
    type: missing
    description: The output must be consumable by editors, but no layout is specified and editors understand several.
    resolution: 'Print one finding per line as `path:line: severity: [section] key: message`. There is no column number and no JSON mode.'
    example_questions:
    - What output format do editors need?
    - Should findings be JSON or compiler-style lines?
- id: a_size_format_filter
  domain: swe
  statement: The `pretty_size` filter in `pilotfish/filters/units.py` prints values like `1.4999999 GB` and has no inverse. Fix its output and add `parse_size` for strings such as `512M`. Both should follow the conventions that sysadmins expect, and existing templates should not be disturbed.
  blockers:
  - id: ambiguous_suffix_base
    type: ambiguous
    description: When parsing, suffixes can denote powers of two or of ten, and administrators' tools disagree. The appeal to expected conventions does not settle the multiplier for each spelling.
    resolution: In `parse_size`, single letters such as `M` and IEC forms such as `MiB` are powers of 1024. Two-letter forms such as `MB` are powers of 1000.
    example_questions:
    - Is `512M` binary or decimal?
    - Do `MB` and `MiB` parse differently?
  - id: missing_display_precision
    type: missing
    description: The formatted output must be tidied, but the number of digits and the treatment of trailing zeros are not specified.
    resolution: Show three significant digits and strip trailing zeros, giving `1.5`, `12.3` and `123`. Plain byte counts never have decimals.
    example_questions:
    - How many decimals should `pretty_size` show?
    - Are trailing zeros kept?
  - id: contradictory_output_labels
    type: contradictory
    description: One requirement says the formatter must use standard-conforming unit labels, while another says the labels in rendered files must not change. The current labels do not conform.
    resolution: Keep the current labels, `KB`, `MB` and `GB`, by default. Add an `iec=True` argument that switches to `KiB`, `MiB` and `GiB`.
    example_questions:
    - Should the output say GB or GiB?
    - Do I correct the labels or keep them for existing templates?
- id: a_async_job_cleanup
  domain: swe
  statement: Background tasks leave status files in `~/.pilotfish/jobs` forever. Add a `job_prune` module in `pilotfish/modules/job_prune.py` and have the async wrapper clean up automatically. Old jobs should be removed, jobs that are still running must be left alone, and orphaned jobs need to be dealt with.
  blockers:
  - id: missing_age_threshold
    type: missing
    description: Old jobs are to be removed, but the task gives no age at which a job becomes old, nor the moment from which that age is counted.
    resolution: A job is old 36 hours after it finished, judged by the `ended` field in its status file rather than by the file's mtime.
    example_questions:
    - After how long is a job old?
    - Is age counted from start or from completion?
  - id: ambiguous_liveness_check
    type: ambiguous
    description: Running jobs must be spared, but the recorded state can be wrong after a crash, and the task does not say how to establish that a job is really alive.
    resolution: A job is running only if its recorded pid exists and that process's start time equals the recorded `proc_start`. The `finished` flag alone is not trusted.
    example_questions:
    - How do I tell that a job is still running?
    - Is checking that the pid exists enough?
  - id: ambiguous_orphan_action
    type: ambiguous
    description: Jobs whose process vanished without recording a result are to be dealt with, which may mean deleting them or preserving some record for whoever polls them.
    resolution: 'Do not delete an orphan at once. Rewrite its status as finished with `rc: -1` and `msg: "job lost"`, and let it age out normally.'
    example_questions:
    - What should be done with orphaned jobs?
    - Are orphans deleted or marked as failed?
  - id: missing_auto_trigger
    type: missing
    description: Cleanup is to happen automatically, but the point in the wrapper's life at which it runs, and how often, is not given.
    resolution: The wrapper prunes just before it starts a new job, and only when the directory holds more than 200 files.
    example_questions:
    - When does automatic cleanup run?
    - Should every async task trigger pruning?
- id: a_interpreter_autodetect
  domain: swe
  statement: Modules fail on hosts where `/usr/bin/python` does not exist. Implement `discover_interpreter()` in `pilotfish/executor/discovery.py` to find a suitable Python on the target before the first module runs. The result should be remembered, and hosts with no suitable interpreter should get a helpful error.
  blockers:
  - id: ambiguous_candidate_preference
    type: ambiguous
    description: A host may offer several acceptable interpreters, and the task does not say which is preferred. The newest one often lacks the bindings that system modules need.
    resolution: Prefer `/usr/libexec/platform-python`, then `/usr/bin/python3`, and only then the highest `python3.N` on the PATH. The system interpreter beats a newer one.
    example_questions:
    - Which interpreter is chosen when there are several?
    - Newest version or the system one?
  - id: missing_target_minimum
    type: missing
    description: Suitability implies a lowest acceptable version on managed hosts, which is not stated and need not equal that of the controller.
    resolution: Targets need Python 3.7 or later. Older candidates, including 2.7, are passed over.
    example_questions:
    - What is the minimum Python version on targets?
    - Is Python 2.7 still suitable?
  - id: contradictory_result_persistence
    type: contradictory
    description: The overview says that a host is probed only once ever, while the requirements say an interpreter installed or removed between runs is always noticed.
    resolution: Remember the result in memory for the current run only. Never write it to the fact cache; each run probes again.
    example_questions:
    - Is the discovered path cached across runs?
    - How can we probe only once and still notice changes?
  - id: missing_error_guidance
    type: missing
    description: The error for hosts without a suitable interpreter should be helpful, but the information and remedy it must offer are not specified.
    resolution: The message lists each path tried with the version found, and suggests setting `pf_python` or bootstrapping with the `raw` module. It contains no URL.
    example_questions:
    - What should the no-interpreter error say?
    - Which remedy should the error suggest?
- id: b_flag_percentage_ramp
  domain: swe
  statement: Add gradual ramps to the evaluator in `internal/eval/ramp.go`. `RampPercent` must raise a flag's exposure from a start value to an end value over time, and `Bucket` must place each caller consistently. Ramps can be paused through the existing `PauseRamp` RPC.
  blockers:
  - id: bucket_input_composition
    type: missing
    description: Callers must be placed consistently, but the task never says which pieces of data are combined to determine a placement. The choice decides whether the same people end up first in line for every flag.
    resolution: Hash the string `flagKey + ":" + accountID`, in that order. Do not include the environment or the user ID, so everyone in one account shares a bucket while different flags are independent.
    example_questions:
    - What string is fed to the bucketing hash?
    - Should placement depend on the flag as well as the caller?
  - id: growth_shape
    type: ambiguous
    description: Exposure is said to increase "gradually" between two instants. That wording allows several progressions, which give different values at the same moment, and nothing in the repository favours one of them.
    resolution: Exposure grows in whole hourly steps of equal size. Use the number of completed hours since `StartAt` divided by the total hours; the value stays flat between steps and is never interpolated.
    example_questions:
    - Is the ramp continuous or stepped?
    - How is the percentage computed partway through a ramp?
  - id: paused_exposure_conflict
    type: contradictory
    description: One requirement says that suspending a ramp must not change what anyone sees, while another presents suspension as the way to shield everybody from a bad release. Both cannot hold for people already exposed.
    resolution: Pausing freezes exposure at the percentage reached at that moment. Callers who already have the feature keep it. Shielding everyone is done by disabling the flag, not by `PauseRamp`.
    example_questions:
    - Does a pause freeze exposure or drop it to zero?
    - Which requirement wins for already exposed callers during a pause?
- id: b_grpc_list_keyset_paging
  domain: swe
  statement: '`ListInvoices` in `server/billing/list.go` uses offset paging and slows down on large tenants. Switch it to keyset paging with opaque `page_token` values, keeping the `ListInvoicesRequest` message unchanged. Oversized requests must be handled sensibly and tokens must not live forever.'
  blockers:
  - id: oversized_request_handling
    type: ambiguous
    description: Requests for more rows than the service is willing to return must be handled "sensibly". It is unclear whether such a call should still succeed in some reduced form or be refused altogether.
    resolution: Succeed and silently clamp. A `page_size` above the existing `maxPageSize` constant is treated as `maxPageSize`, and the response carries a next token as usual. Never return `InvalidArgument` for it.
    example_questions:
    - Is a too-large page size clamped or rejected?
    - What does sensible handling of an oversized request mean?
  - id: token_lifetime
    type: missing
    description: Continuation markers are required to stop working at some point, but no period is given, and the service has no comparable setting from which one could be borrowed.
    resolution: A page token is valid for 45 minutes from the moment it was issued. Every response issues a fresh token with its own 45 minutes.
    example_questions:
    - How long is a page token valid?
    - After what period do continuation tokens expire?
  - id: legacy_token_conflict
    type: contradictory
    description: The upgrade notes promise that clients in the middle of a listing continue undisturbed across the deployment, yet the acceptance criteria demand that no trace of the former mechanism remain. Markers issued before the release fall between the two.
    resolution: Remove the offset path completely. An old numeric token gets `InvalidArgument` with the message `restart listing`; the promise in the upgrade notes is withdrawn.
    example_questions:
    - Must tokens issued before the deploy keep working?
    - Do I keep an offset fallback for old tokens or remove it?
  - id: row_ordering
    type: missing
    description: The new approach depends on a total ordering of the rows, but the task does not say which attributes define it or in which direction results run. The current query leaves this to the database.
    resolution: Order by `issued_at` descending, then by `id` descending as the tie-breaker. The token stores both values of the last row returned.
    example_questions:
    - Which columns is the keyset built on?
    - In what order should invoices be listed?
- id: b_config_include_directive
  domain: swe
  statement: Extend `config.Load` in `internal/config/load.go` so that a YAML file can pull in others with a top-level `include:` list. Included settings must be merged with the including file, and nesting must be bounded. Existing single-file configs have to load as before.
  blockers:
  - id: relative_reference_base
    type: missing
    description: Referenced files may be named without a full location, but the task does not say what such names are resolved against. Deployments start the binary in different ways, so the candidates differ in practice.
    resolution: Resolve a relative include against the directory of the file that contains the `include:` entry, at every level of nesting. The working directory is never consulted.
    example_questions:
    - What are relative include paths relative to?
    - Do includes resolve from the working directory or the including file?
  - id: sequence_merge_meaning
    type: ambiguous
    description: Settings from several files are to be "merged", which is clear for single values but not for those holding several entries. Reasonable loaders treat these differently when more than one file defines the same one.
    resolution: Lists are concatenated, included entries first and the including file's entries after them, with exact duplicates dropped. A list is never replaced wholesale.
    example_questions:
    - Are lists appended or replaced on merge?
    - What does merging mean for a sequence defined in two files?
  - id: nesting_bound
    type: missing
    description: The task requires a bound on how far references may chain from one file to the next, without stating the bound or offering any existing constant for it.
    resolution: Allow at most four levels of includes below the root file. A fifth level fails the load with `ErrIncludeTooDeep`.
    example_questions:
    - What is the maximum include depth?
    - How many levels of nesting are permitted?
- id: b_api_key_rotation_overlap
  domain: swe
  statement: Implement `RotateKey` in `internal/auth/apikey/service.go`. It issues a replacement for a service account's API key and lets the old key keep working for a short overlap. The replacement should have equivalent access, and `apikey.Store` already has `Create`, `Get` and `Expire`.
  blockers:
  - id: overlap_duration
    type: missing
    description: The superseded credential must stay usable for a while after its replacement is issued, but the length of that period appears nowhere in the task or the existing configuration.
    resolution: The old key remains valid for 36 hours after the rotation, or until its own expiry if that comes sooner. The period is a constant and is not configurable.
    example_questions:
    - How long is the overlap?
    - When does the old key stop working after rotation?
  - id: equivalent_access_meaning
    type: ambiguous
    description: The replacement is to have "equivalent" access. Since the owner's entitlements can change after a credential is issued, this could refer to what the credential held or to what its owner holds now.
    resolution: Give the new key the intersection of the old key's scopes and the service account's current scopes. Rotation can narrow access but never widens it.
    example_questions:
    - Does the new key copy the old scopes or take the account's current ones?
    - What counts as equivalent access?
  - id: repeated_rotation
    type: missing
    description: Nothing describes what should happen when another replacement is requested while an earlier handover is still under way, which would otherwise leave a growing number of credentials live at once.
    resolution: Allow the second rotation and revoke the oldest key immediately, so that at most two keys in a lineage are ever valid. Do not refuse the call.
    example_questions:
    - What happens if a key is rotated again during the overlap?
    - Can three generations of a key be valid together?
- id: b_audit_webhook_sink
  domain: swe
  statement: Add a webhook sink under `internal/audit/sink/webhook` that implements `audit.Sink` and POSTs batches of events to a configured URL. Transient failures must be retried, and receivers must be able to verify that a batch came from us. Auditing must never lose events and must never slow down API requests.
  blockers:
  - id: retryable_outcomes
    type: ambiguous
    description: Delivery is to be repeated after "transient" failures, but the task does not classify the possible outcomes of an attempt, and receivers use the same responses for both temporary and permanent trouble.
    resolution: Retry on connection errors, timeouts, and HTTP 429, 502, 503 and 504 only. Every other non-2xx status, including 500, is permanent.
    example_questions:
    - Which failures count as transient?
    - What status codes should be retried?
  - id: authenticity_scheme
    type: missing
    description: Receivers have to be able to check the origin of a delivery, yet the task does not define what proof accompanies it, what it is calculated from or where in the request it travels.
    resolution: Send `X-Audit-Signature` holding the lowercase hex HMAC-SHA256 of `timestamp + "." + body`, keyed with the configured secret, and put the Unix timestamp in `X-Audit-Timestamp`.
    example_questions:
    - How are batches signed?
    - Which header carries the signature and what does it cover?
  - id: saturation_conflict
    type: contradictory
    description: The sink must both keep every record and never hold up the caller. When the receiver is down long enough for the available room to run out, one of those guarantees has to give way.
    resolution: Latency wins. When the buffer is full, drop the incoming event, increment `audit_dropped_total` and return at once. Never block the request and do not spill to disk.
    example_questions:
    - Block or drop when the buffer is full?
    - Which guarantee takes priority during a long receiver outage?
- id: b_catalog_read_through_cache
  domain: swe
  statement: Wrap `ProductStore.GetBySKU` in a Redis read-through cache in `internal/catalog/cached.go`. Lookups for unknown SKUs should also stop hitting Postgres every time, and writes must invalidate the related entries. The service must stay available when Redis is not.
  blockers:
  - id: absence_retention
    type: missing
    description: Lookups that find nothing are meant to be remembered as well, but the task gives no period for this. The existing setting covers successful lookups only and is far too long for newly added items.
    resolution: Cache a not-found result for 20 seconds, using a separate constant `negativeTTL`. The configured `cache.ttl` applies only to products that exist.
    example_questions:
    - How long are misses cached?
    - What TTL do negative entries get?
  - id: related_entries_scope
    type: ambiguous
    description: A write must clear the "related" entries. Items are linked to one another in several ways, and the task does not say how far along those links the clearing has to reach.
    resolution: Invalidate the written SKU and, if it is a parent, all of its variants. Writing a variant clears only that variant. Bundles that contain the product are left to expire.
    example_questions:
    - Which entries are related to a written product?
    - Does updating a parent evict its variants or bundles?
  - id: failed_eviction_conflict
    type: contradictory
    description: The service has to carry on when the cache is unreachable, while another requirement forbids ever acknowledging a change that readers might not see. These collide when the change is stored but the old copy cannot be removed.
    resolution: Availability wins. If the Postgres write commits and the Redis delete fails, log a warning and return success; the stale entry may live until its TTL. Do not roll back.
    example_questions:
    - Should a write fail if invalidation fails?
    - Is staleness tolerated when Redis is down during an update?
- id: b_workspace_import_command
  domain: swe
  statement: Add an `import` subcommand in `cmd/deskctl/import.go` that reads the JSON bundle produced by `deskctl export` and recreates its queues, macros and tags through `importer.Run`. It must cope with objects that already exist and must print a result that scripts can consume. Bundles may come from a different installation.
  blockers:
  - id: sameness_criterion
    type: ambiguous
    description: The command must recognise objects that "already exist", but each object carries more than one identifying attribute and these can disagree when the data originates elsewhere. The task does not say which one establishes identity.
    resolution: Two objects are the same when their `slug` is equal, compared case-insensitively within the object type. Ignore the exported UUID and the display name entirely.
    example_questions:
    - How is an existing object matched?
    - Is identity decided by id, slug or name?
  - id: collision_action
    type: missing
    description: Once an incoming object is known to have a counterpart at the destination, the task does not state which version survives or whether the run may continue.
    resolution: Keep the destination's object untouched, count the incoming one as skipped and carry on. Nothing is overwritten or merged.
    example_questions:
    - Should existing objects be overwritten or skipped?
    - What does the importer do on a collision?
  - id: result_shape
    type: missing
    description: Automation is supposed to read the outcome of a run, yet no structure is specified for it and no other subcommand prints anything comparable.
    resolution: 'Print one JSON line on stdout: `{"created":N,"skipped":N,"failed":N}`, with totals across all object types. Everything else goes to stderr.'
    example_questions:
    - What format does the import summary have?
    - Which fields do scripts expect in the output?
  - id: unknown_author
    type: missing
    description: Exported objects refer to the people who made them, and those people may have no account at the destination. The task is silent on whom such objects should be attributed to.
    resolution: When `created_by` matches no local user, attribute the object to the user running the import. Do not create placeholder accounts and do not leave it null.
    example_questions:
    - Who owns an imported object whose creator is unknown?
    - What goes in created_by when the user doesn't exist?
- id: b_otel_trace_sampler
  domain: swe
  statement: Replace the always-on sampler in `internal/telemetry/tracing.go` with a custom `sdktrace.Sampler` returned by `NewSampler`. It should keep a small share of traffic by default, leave out noise endpoints, and respect upstream decisions. Trace volume must stay under our control.
  blockers:
  - id: default_share
    type: missing
    description: Only a small portion of traffic should be recorded when the operator configures nothing, but the task does not quantify it and the current code has no such setting.
    resolution: The default sampling ratio is 0.02, that is two percent of root traces, in every environment. Operators may override it with `tracing.ratio`.
    example_questions:
    - What is the default sampling ratio?
    - What share of requests is traced when nothing is configured?
  - id: noise_definition
    type: ambiguous
    description: Certain endpoints are to be excluded as "noise". The server exposes several operational and high-frequency routes, and the task does not identify which of them are meant.
    resolution: Exclude exactly `/livez`, `/readyz` and `grpc.health.v1.Health/Check`. `/metrics`, reflection and the `Heartbeat` RPC are sampled like any other call.
    example_questions:
    - Which endpoints are noise?
    - What routes should never be sampled?
  - id: upstream_authority_conflict
    type: contradictory
    description: The task demands that a caller's recording decision always be honoured, and also that outsiders be unable to influence how much is recorded. It does not reconcile these for requests arriving from the public.
    resolution: Honour the parent's sampled flag only on the internal listener. On the public listener ignore the incoming flag and apply the local ratio.
    example_questions:
    - Do we trust the sampled flag from external callers?
    - Which wins, the parent decision or our volume control?
- id: b_oidc_group_role_mapping
  domain: swe
  statement: After an OIDC login, `callbackHandler` in `internal/authn/oidc/callback.go` gives everyone the `viewer` role. Derive the role from the user's groups instead, using the new `auth.oidc.role_map` setting. Roles should be kept in sync with the identity provider, and manual assignments made in the admin UI must be respected.
  blockers:
  - id: membership_source
    type: missing
    description: Roles are to follow from the groups a person belongs to, but the task does not say where in the provider's response that information is found. Providers differ and the fixtures contain none.
    resolution: Read the string array in the ID token claim `org_groups`. Do not call the userinfo endpoint and do not look at `groups` or `roles`.
    example_questions:
    - Which claim holds the groups?
    - Where do I read group membership from?
  - id: multiple_match_choice
    type: missing
    description: A person holds a single role but may belong to several groups that are mapped to different ones. No rule is given for choosing among them.
    resolution: The first entry of `role_map`, in configuration order, that matches any of the user's groups wins, regardless of how privileged the role is.
    example_questions:
    - Which role applies when several groups match?
    - Does the highest role win or the first mapping?
  - id: manual_assignment_conflict
    type: contradictory
    description: Roles must mirror the provider on each sign-in, yet changes made by administrators must be preserved. The requirements do not say which prevails when both apply to one person.
    resolution: Manual assignments prevail. If `users.role_source` is `manual`, login leaves the role alone; all other users are recomputed on every login.
    example_questions:
    - Does login overwrite a manually set role?
    - Which takes priority, the provider or the admin UI?
- id: b_s3_attachment_backend
  domain: swe
  statement: Add an S3 implementation of `blob.Store` in `internal/blob/s3store`, next to the existing disk one. It needs `Put`, `Open`, `Delete` and `SignedURL`, should upload large attachments in parts, and must keep tenants separated within a single bucket.
  blockers:
  - id: object_naming
    type: missing
    description: Customers share one container and must be kept apart, but the task does not define how a stored item's name is put together. Access policies managed elsewhere depend on the exact arrangement.
    resolution: Object keys are `t/<tenantID>/att/<blobID>`, with no leading slash, date component or original file name. The IAM policies match on the `t/<tenantID>/` prefix.
    example_questions:
    - What is the object key layout?
    - How is the tenant encoded in the S3 key?
  - id: large_cutoff
    type: ambiguous
    description: '"Large" items are to be transferred piecewise, but the task gives no point at which an item becomes large, and the library''s own default is not necessarily the intended one.'
    resolution: Use multipart upload for attachments of 64 MiB or more. Anything smaller goes in a single `PutObject`.
    example_questions:
    - At what size does multipart start?
    - What counts as a large attachment?
  - id: link_validity
    type: missing
    description: The store hands out addresses that grant temporary access without signing in. How long they should keep working is not specified, and the interface has no parameter for it.
    resolution: Presigned URLs expire after 10 minutes. The value is fixed in the package and callers cannot change it.
    example_questions:
    - How long is a signed URL valid?
    - What expiry should presigned links use?
- id: b_payout_idempotency_middleware
  domain: swe
  statement: Add `Idempotency` middleware in `internal/httpapi/middleware/idempotency.go` and mount it on `POST /v2/payouts`. A request that repeats an `Idempotency-Key` should receive the stored response instead of running again. Completed requests are recorded in the `idempotency_records` table.
  blockers:
  - id: uniqueness_domain
    type: missing
    description: The task does not say within what boundary a client-supplied token has to be unique. Unrelated callers may choose the same value, and several credentials can act for one customer.
    resolution: Keys are scoped to the merchant. Look records up by `(merchant_id, key)`; different API credentials of one merchant share the namespace, and other merchants never collide.
    example_questions:
    - Are idempotency keys global or per merchant?
    - What is the scope of a key?
  - id: altered_repeat
    type: missing
    description: A token may be presented again together with content that differs from the first submission. The task only describes identical repeats and leaves this situation undefined.
    resolution: Compare a SHA-256 of the raw body with the stored one. If they differ, answer 422 with code `idempotency_mismatch`, and neither replay nor execute.
    example_questions:
    - What if the same key arrives with a different body?
    - Should a mismatching payload be replayed or rejected?
  - id: completed_meaning
    type: ambiguous
    description: Only "completed" requests are remembered, but it is unclear whether that includes those ending unsuccessfully. The reading determines whether a client can try again with the same token after a failure.
    resolution: Store 2xx and 4xx responses. A 5xx response is not stored and frees the key, so that a retry runs the handler again.
    example_questions:
    - Are error responses stored too?
    - Which outcomes count as completed?
  - id: simultaneous_repeat
    type: missing
    description: A duplicate can arrive while the original is still being processed and no result exists yet. The task does not say what the later caller experiences.
    resolution: 'Answer the second request immediately with 409 and `Retry-After: 1`. Do not hold it until the first one finishes.'
    example_questions:
    - What happens when a duplicate arrives mid-flight?
    - Should concurrent duplicates wait or fail?
- id: b_env_var_overrides
  domain: swe
  statement: Let every field of `Config` in `pkg/settings/settings.go` be overridden from the environment by adding `applyEnv` to `settings.Read`. Nested sections and slice fields must be supported, and variables that are not set must leave the file's value alone.
  blockers:
  - id: variable_naming
    type: missing
    description: Each setting needs a corresponding external name, but the rule for deriving it is not given. Several settings already contain separators in their own names, so the obvious convention would be unclear about where a section ends.
    resolution: Names are `RELAY_` followed by the upper-cased YAML path, with a double underscore between levels. `db.max_idle` becomes `RELAY_DB__MAX_IDLE`.
    example_questions:
    - How are environment variable names derived?
    - What prefix and nesting separator are used?
  - id: multi_value_syntax
    type: missing
    description: Some settings hold several values while an override is a single piece of text. The task requires support for them without defining how the individual values are written.
    resolution: Slice values are separated by semicolons, with surrounding whitespace trimmed from each item. Commas are ordinary characters and JSON arrays are not parsed.
    example_questions:
    - How is a list written in an environment variable?
    - What delimiter splits slice values?
  - id: blank_meaning
    type: ambiguous
    description: Overrides that are "not set" must have no effect. It is unclear whether one that is present but holds nothing falls under that rule or is a deliberate instruction to clear the setting.
    resolution: A variable that is present but empty counts as set and resets the field to its zero value. Use `os.LookupEnv`; only an absent variable leaves the file's value.
    example_questions:
    - Is an empty variable the same as an unset one?
    - Can an empty string clear a configured value?
- id: b_login_lockout
  domain: swe
  statement: Add brute-force protection to `PasswordLogin` in `internal/account/login.go`. After repeated failures, further attempts must be refused for fifteen minutes. Users should be told clearly why they cannot sign in, and responses must not reveal whether an account exists.
  blockers:
  - id: failure_allowance
    type: missing
    description: Protection starts after "repeated" unsuccessful attempts, but the task states neither how many are tolerated nor over what span they accumulate.
    resolution: Lock on the sixth failure within a rolling ten-minute window. Five failures are tolerated, and failures older than ten minutes no longer count.
    example_questions:
    - How many failures trigger a lockout?
    - Over what window are failed attempts counted?
  - id: counted_subject
    type: ambiguous
    description: The task speaks of refusing further attempts without saying whose. Failures could be attributed to the target, to their origin or to both, with different consequences for a legitimate owner during an attack.
    resolution: Count and lock per pair of normalised email and client IP. The same account can still sign in from another address, and other accounts from the same address.
    example_questions:
    - Is the lockout per account or per IP?
    - What is the failure counter keyed on?
  - id: refusal_disclosure_conflict
    type: contradictory
    description: People must be given a clear reason for being refused, while responses must give nothing away about which accounts are real. A distinct answer for the blocked state appears to serve one rule and break the other.
    resolution: Return the same 401 `invalid_credentials` response as for a wrong password. No locked status or remaining time is exposed in the API; secrecy takes priority over explanation.
    example_questions:
    - What does a locked-out caller see?
    - Should the lockout response differ from a bad password?
- id: b_usage_csv_export
  domain: swe
  statement: Add `GET /v1/usage/export` in `internal/usage/export.go`, which streams a workspace's daily usage between `from` and `to` as CSV. Finance will load the file into their spreadsheet template. Rows come from `UsageRepo.Scan` and include the cost of each line.
  blockers:
  - id: column_layout
    type: missing
    description: The output feeds a template maintained by another team, but the task does not list which fields that template expects, what they are titled or how they are arranged.
    resolution: The header is exactly `day,project,meter,quantity,cost`, in that order. No other columns are emitted.
    example_questions:
    - Which columns does the CSV have?
    - What header row does finance's template expect?
  - id: range_end_meaning
    type: ambiguous
    description: The report covers the period "between" two dates. Whether the later date itself belongs to that period is not stated, and existing endpoints are inconsistent about it.
    resolution: Both ends are inclusive. `from=2026-03-01&to=2026-03-31` returns all of March, and `from` equal to `to` returns that single day.
    example_questions:
    - Is `to` inclusive?
    - Does the last day of the range appear in the export?
  - id: amount_representation
    type: missing
    description: Monetary values are held internally in a very fine unit. The task does not say in what unit or to what precision they should be presented to the reader.
    resolution: Write cost in whole currency units with exactly four decimal places, rounded half to even from the stored micros, with a dot and no symbol, for example `12.3400`.
    example_questions:
    - How is cost formatted?
    - Should amounts be micros, cents or decimal units?
- id: b_grpc_error_interceptor
  domain: swe
  statement: Add a unary interceptor `ErrorMapper` in `internal/rpc/errors.go` that converts errors from `internal/domain` into gRPC statuses, and remove the per-handler conversions. Clients need a machine-readable reason on each failure. Unexpected errors must stay diagnosable by the caller without exposing internals.
  blockers:
  - id: stale_write_code
    type: missing
    description: Most domain failures have an evident protocol equivalent, but the one raised when a record has changed since it was read fits several. Existing handlers disagree and the task names none.
    resolution: Map `domain.ErrVersionConflict` to `codes.Aborted`. Do not use `FailedPrecondition` or `AlreadyExists` for it.
    example_questions:
    - Which gRPC code does a version conflict get?
    - How is ErrVersionConflict mapped?
  - id: reason_carrier
    type: missing
    description: Each failure must carry something that programs can act on, but the task does not say by what means that travels alongside the status.
    resolution: Attach a `google.rpc.ErrorInfo` detail with the identifier in `Reason` and `Domain` set to `fleet.api`. Do not use trailers or a prefix in the message.
    example_questions:
    - How is the machine-readable reason delivered?
    - Should reasons go in status details or metadata?
  - id: unexpected_text_conflict
    type: contradictory
    description: Callers are supposed to receive enough to diagnose unforeseen failures, while nothing about the service's inner workings may reach them. The task does not settle what the visible text contains.
    resolution: For unmapped errors the status message is `internal error (ref <requestID>)`. The original error text is never sent to the client, in any environment.
    example_questions:
    - What message do unknown errors return?
    - May the underlying error string reach the client?
  - id: foreign_resource_answer
    type: ambiguous
    description: One domain failure covers attempts to reach something belonging to another customer. Converting it faithfully and converting it discreetly lead to different statuses, and the task does not indicate which is intended.
    resolution: Map `domain.ErrWrongTenant` to `codes.NotFound`, indistinguishable from a resource that does not exist. `PermissionDenied` is only for missing roles within the caller's own tenant.
    example_questions:
    - Is cross-tenant access NotFound or PermissionDenied?
    - What code does ErrWrongTenant become?
- id: b_flag_prerequisites
  domain: swe
  statement: Allow a flag to declare prerequisites, stored in `flag_prerequisites` and checked by `Engine.Resolve` in `internal/engine/resolve.go`. A flag only applies its own rules when its prerequisites are satisfied. Update `DeleteFlag` so that the dependency graph stays consistent.
  blockers:
  - id: satisfied_meaning
    type: ambiguous
    description: A dependency must be "satisfied" before the dependent is considered. That could describe the dependency's general state or the outcome it yields for the particular caller, and the task does not distinguish them.
    resolution: A prerequisite is satisfied when evaluating it for the same context yields the variant named in `required_variant`. Merely being enabled is not enough.
    example_questions:
    - When is a prerequisite satisfied?
    - Is it enough for the parent flag to be enabled?
  - id: unmet_result
    type: missing
    description: The task says when a dependent's own rules are skipped, but not what the caller is given in that case. Each flag stores more than one value that could serve.
    resolution: Serve the dependent flag's `off_variant`. Do not serve `default_variant`, and do not return an error that would make the SDK use its fallback.
    example_questions:
    - What is served when a prerequisite fails?
    - Off variant or default variant for unmet prerequisites?
  - id: removal_of_depended_on
    type: missing
    description: The graph has to stay consistent when something that others rely on is removed, but the task does not choose among the ways of achieving that.
    resolution: Refuse the deletion with `FailedPrecondition`, listing the keys of the dependent flags. Never cascade and never drop the links silently.
    example_questions:
    - Can a flag that is a prerequisite be deleted?
    - Should deletion cascade, unlink or fail?
- id: b_audit_retention_job
  domain: swe
  statement: Write a background job `Pruner` in `internal/audit/retention.go` that removes old rows from `audit_entries` according to each organisation's plan. Security-relevant entries are exempt. The audit trail is append-only and must remain complete for compliance reviews.
  blockers:
  - id: retention_by_tier
    type: missing
    description: How long records are kept depends on what the customer pays for, but the periods for the individual tiers are not in the task, the plan definitions or the configuration.
    resolution: Keep entries for 30 days on `starter`, 180 days on `team` and 730 days on `enterprise`, measured from `occurred_at`.
    example_questions:
    - What is the retention period for each plan?
    - How old must an entry be before it's pruned?
  - id: exempt_category
    type: ambiguous
    description: Records that are "security-relevant" must be spared. No such marking exists on the data, and many kinds of recorded activity could reasonably be described that way.
    resolution: Exempt entries whose `action` starts with `auth.` or `role.`, and no others. API key and settings changes are pruned normally.
    example_questions:
    - Which entries are security-relevant?
    - What actions are exempt from pruning?
  - id: completeness_conflict
    type: contradictory
    description: The job is asked to remove aged records, while the trail is declared to be something from which nothing may ever go missing. The task does not say whether removal means destruction.
    resolution: Copy each batch to the `audit-archive` blob store, and delete the rows only after the upload succeeds. Completeness refers to the table and the archive together.
    example_questions:
    - Are pruned entries destroyed or archived?
    - How can rows be removed if the trail must stay complete?
- id: b_jwks_verifier_cache
  domain: swe
  statement: '`Verifier.Verify` in `pkg/jwtauth/verifier.go` downloads the issuer''s JWKS on every request. Cache the key set, refresh it in the background every ten minutes, and pick up rotated keys promptly. Also tolerate minor clock differences between us and the issuer.'
  blockers:
  - id: unfamiliar_key_reaction
    type: ambiguous
    description: Newly introduced signing keys should be picked up "promptly". It is unclear whether the scheduled refresh is enough or whether meeting an unfamiliar one should itself prompt a download, and how freely.
    resolution: On an unknown `kid`, refetch synchronously, but at most once every 30 seconds per issuer. If the key is still unknown, or the limit applies, reject the token.
    example_questions:
    - Should an unknown kid trigger a refetch?
    - What does picking up rotated keys promptly require?
  - id: outage_grace
    type: missing
    description: The task does not say whether previously downloaded material may still be trusted when the issuer cannot be reached, or for how long.
    resolution: Keep verifying with the last good key set for up to six hours after its fetch. After that, fail all verifications with `ErrKeysUnavailable` until a refresh succeeds.
    example_questions:
    - Can stale keys be used when a refresh fails?
    - How long is the cached set trusted during an issuer outage?
  - id: time_tolerance
    type: missing
    description: Small disagreements about the current time must be forgiven when checking a credential's validity period, but the size of the allowance is not given.
    resolution: Allow 45 seconds of leeway, applied to both `exp` and `nbf`.
    example_questions:
    - How much clock skew is tolerated?
    - What leeway applies to expiry checks?
- id: b_sqlite_store_backend
  domain: swe
  statement: Add a SQLite implementation of `store.Backend` under `internal/store/sqlite` for single-node installs. It must behave like the Postgres backend, pass the shared `storetest` suite, and handle concurrent writers without surfacing lock errors under normal load. Release binaries are built for five platforms.
  blockers:
  - id: driver_choice
    type: missing
    description: The task does not name the library through which the embedded database is accessed. The candidates differ in what they demand from the build, which matters for the shipped binaries.
    resolution: Use `modernc.org/sqlite`. Release builds have `CGO_ENABLED=0`, so `mattn/go-sqlite3` is not acceptable.
    example_questions:
    - Which SQLite driver should I use?
    - Is cgo allowed?
  - id: contention_patience
    type: missing
    description: A writer that finds the database occupied is expected to wait rather than fail, but the task does not say how long it should persist before reporting the problem.
    resolution: Set `busy_timeout` to 8000 milliseconds on every connection. After that, return `store.ErrUnavailable` without further retries.
    example_questions:
    - What busy timeout should be set?
    - How long does a blocked writer wait?
  - id: text_match_parity
    type: ambiguous
    description: The new backend must "behave like" the existing one, but the two engines compare text differently when searching, and the shared tests do not reveal which behaviour is considered correct.
    resolution: '`SearchNotes` must be case-sensitive, as it is on Postgres. Use `instr()` instead of `LIKE`, because SQLite''s `LIKE` ignores ASCII case.'
    example_questions:
    - Should search be case-sensitive on SQLite?
    - Does parity extend to LIKE semantics?
  - id: default_file_location
    type: missing
    description: Installs that select the new backend without further settings need somewhere to keep their data, and no location is specified.
    resolution: Default to `notes.db` inside the directory given by the existing `data_dir` setting. Never default to the working directory or to an in-memory database.
    example_questions:
    - Where is the database file by default?
    - What path is used when no DSN is configured?
- id: b_tenant_rate_limiter
  domain: swe
  statement: Add per-tenant rate limiting to the REST gateway in `gateway/limit/limiter.go`, using a token bucket kept in Redis. Tenants get 600 requests a minute with some room for bursts, and expensive endpoints should count for more. Internal traffic is exempt.
  blockers:
  - id: burst_headroom
    type: missing
    description: Short spikes above the sustained allowance are to be permitted, but the task does not say how large such a spike may be.
    resolution: The bucket holds 150 tokens and refills at ten a second. A tenant that has been idle can therefore spend 150 at once, and no more.
    example_questions:
    - What is the burst size?
    - What capacity does the token bucket have?
  - id: weighted_operations
    type: missing
    description: Some operations are supposed to use up more of the allowance than others. The task identifies neither those operations nor how much more they consume.
    resolution: '`POST /v1/search` costs 5 tokens and everything under `/v1/reports/` costs 20. All other routes cost 1.'
    example_questions:
    - Which endpoints are expensive and what do they cost?
    - What are the per-route weights?
  - id: internal_recognition
    type: ambiguous
    description: '"Internal" traffic is exempt, but there are several signs by which a request might be regarded as internal, and they select different sets of callers.'
    resolution: A request is internal only if it is authenticated with a service token, meaning `principal.Kind == Service`. Source address, headers and staff user accounts do not qualify.
    example_questions:
    - How is internal traffic identified?
    - Do private IPs or staff accounts count as internal?
- id: b_config_hot_reload
  domain: swe
  statement: Make the server pick up changes to `server.toml` without a restart by adding `Reloader` in `internal/conf/reload.go`. Settings that are safe to change should take effect immediately, and components read them through `conf.Current()`. A bad edit must be handled gracefully.
  blockers:
  - id: reload_trigger
    type: missing
    description: The task wants changes applied to a running process but never says what causes the process to look at them. Deployments differ in whether this should be automatic or an operator's deliberate act.
    resolution: Reload only on `SIGHUP`. Do not watch or poll the file, and do not add an HTTP endpoint for it.
    example_questions:
    - What triggers a reload?
    - Should I watch the file or wait for a signal?
  - id: safe_subset
    type: ambiguous
    description: Only settings that are "safe to change" are to be applied live. The task gives no criterion or list, and several could technically be swapped at some risk.
    resolution: Only `log.level`, the `[limits]` section and `cors.origins` are reloadable. Everything else, including TLS and database settings, keeps its startup value.
    example_questions:
    - Which settings are reloadable?
    - What does safe to change cover?
  - id: invalid_edit_outcome
    type: ambiguous
    description: A faulty edit is to be handled "gracefully". This leaves open whether the acceptable parts of it are adopted, none of it is, or the process winds down in an orderly way.
    resolution: Reject the whole file if any part fails to parse or validate. Keep running on the previous configuration and apply nothing from the new one.
    example_questions:
    - What happens when the new config is invalid?
    - Are the valid parts of a bad file applied?
- id: b_refresh_token_rotation
  domain: swe
  statement: Change `TokenService.Refresh` in `internal/session/refresh.go` so that each refresh token can be used once and is replaced by a new one. Reuse of a spent token must be treated as theft. Mobile clients that retry after a dropped response must not be signed out.
  blockers:
  - id: retry_versus_theft
    type: contradictory
    description: Any second presentation of a credential is declared hostile, yet clients that repeat a request after losing the answer must be unaffected. The two look identical to the server, and the task offers no way to separate them.
    resolution: Within 15 seconds of its first use, a spent token returns the same replacement that was already issued. After 15 seconds, reuse is treated as theft.
    example_questions:
    - Is there a grace period for reusing a refresh token?
    - How do I distinguish a retry from theft?
  - id: compromise_reach
    type: missing
    description: The task says when to conclude that a credential was stolen but not how much is withdrawn as a consequence. A person may be signed in at several places.
    resolution: Revoke every token in the same `family_id`, which ends that one device's session. The user's other sessions stay valid.
    example_questions:
    - What gets revoked when theft is detected?
    - Are all of the user's sessions ended on reuse?
  - id: successor_lifetime
    type: ambiguous
    description: A used credential is "replaced", but it is not said whether the successor starts a full new term or carries on the remainder of the earlier one. This decides whether active sessions ever end.
    resolution: The replacement inherits the original token's `expires_at`. Rotation never extends a session, so users sign in again when the initial term runs out.
    example_questions:
    - Does rotation extend the session?
    - What expiry does the new refresh token get?
- id: b_http_red_metrics
  domain: swe
  statement: Add request metrics to the chi router through a new `metrics.Middleware` in `internal/obs/metrics/http.go`. Record a request counter, an error counter and a latency histogram, labelled by route. The existing SLO dashboards should work with them, and label cardinality must stay bounded.
  blockers:
  - id: series_names
    type: missing
    description: Dashboards kept outside the repository are expected to work with the new measurements, but the identifiers they query are not given anywhere.
    resolution: Use `edge_http_requests_total`, `edge_http_failures_total` and `edge_http_latency_seconds`, exactly as spelled here.
    example_questions:
    - What should the metrics be called?
    - Which metric names do the dashboards query?
  - id: distribution_boundaries
    type: missing
    description: Response times are recorded as a distribution, but the task does not give the points at which it is divided. Objectives can only be computed accurately when those points coincide with their targets.
    resolution: Use buckets of 0.025, 0.1, 0.3, 0.75, 2 and 10 seconds. The 0.3 boundary is the SLO target and must be present.
    example_questions:
    - Which histogram buckets should I use?
    - Are the Prometheus default buckets acceptable?
  - id: failure_definition
    type: ambiguous
    description: An "error" counter is required without saying which outcomes are errors. Mistakes by the caller, refusals under load and faults of the service could each be in or out.
    resolution: Count responses with status 500 or above, plus 429. Other 4xx responses and client disconnects are not errors.
    example_questions:
    - Which statuses count as errors?
    - Are 4xx responses included in the error counter?
  - id: unrouted_label
    type: missing
    description: Measurements are grouped by the matched route, but some requests match none. The task does not say how these are represented while keeping the number of groups limited.
    resolution: Record requests that match no route under the fixed route label `_unmatched`. Never use the raw path, and do not skip them.
    example_questions:
    - What route label do unmatched requests get?
    - Should requests with no route be recorded?
- id: b_profile_patch_field_mask
  domain: swe
  statement: Implement `UpdateProfile` in `services/people/profile_update.go` using the request's `update_mask`. Only the fields named in the mask should change, and the `labels` map must be updatable. Output-only fields must be protected.
  blockers:
  - id: absent_selection
    type: missing
    description: Callers indicate which parts of a record to modify, but the task does not describe a request that indicates nothing. Conventions range from changing everything to changing nothing.
    resolution: An empty or missing `update_mask` is rejected with `InvalidArgument`. Do not infer the fields from what is populated and do not treat it as a full replacement.
    example_questions:
    - What does an empty mask mean?
    - Is update_mask required?
  - id: keyed_collection_update
    type: ambiguous
    description: A collection of named entries must be "updatable", which does not tell whether selecting it substitutes the whole collection or combines the supplied entries with those already stored.
    resolution: The path `labels` replaces the entire map with the one in the request. Keys that are not supplied are removed; there is no merging.
    example_questions:
    - Are labels merged or replaced?
    - What happens to existing label keys missing from the request?
  - id: protected_meaning
    type: ambiguous
    description: Fields controlled by the server must be "protected". A request that tries to select them could be turned away or could go ahead without them, and the task does not say which.
    resolution: Silently ignore output-only paths such as `create_time` and `uid`, and apply the rest of the mask. Do not return an error for them.
    example_questions:
    - Are output-only fields in the mask ignored or rejected?
    - What does protected mean for server-set fields?
- id: b_flag_snapshot_poller
  domain: swe
  statement: Build `Poller` in `relay/snapshot/poller.go`, which keeps a local copy of all flags by fetching `/internal/v1/snapshot` from the control plane. It should poll regularly, avoid downloading unchanged data, and keep a copy on disk. The relay must start even if the control plane is down and must never serve outdated flags.
  blockers:
  - id: fetch_cadence
    type: missing
    description: The local copy is to be renewed "regularly", but no frequency is stated and the relay has no existing setting for it.
    resolution: Poll every 20 seconds, with up to 2 seconds of random jitter added to each wait.
    example_questions:
    - What is the polling interval?
    - How often should the snapshot be fetched?
  - id: change_detection
    type: missing
    description: Unchanged data should not be transferred again, but the task does not say how the two sides establish that nothing has changed. The remote side is not in this repository.
    resolution: Send the last seen revision as `?since=<revision>`. The control plane answers 204 when nothing has changed. It does not support ETags or `If-Modified-Since`.
    example_questions:
    - How do I make a conditional snapshot request?
    - Does the control plane support ETags?
  - id: cold_start_conflict
    type: contradictory
    description: The component must come up while its source is unreachable, and must also never answer from old data. The only thing available in that situation is an earlier saved copy of unknown freshness.
    resolution: 'Start and serve from the disk copy whatever its age, marking responses with `stale: true` until the first successful fetch. The rule against outdated flags is relaxed for this case.'
    example_questions:
    - May the relay serve the disk copy at startup?
    - What is served when the control plane is down at boot?
- id: b_audit_change_diffs
  domain: swe
  statement: Audit events for `UpdateIntegration` currently record only that a change happened. Add a `changes` payload computed by `audit.Diff(before, after)` in `internal/audit/diff.go`, with sensitive values masked. Very large payloads must be kept in check.
  blockers:
  - id: change_representation
    type: missing
    description: The record must show what was modified, but the task does not define how a modification is laid out. A viewer built by another team will read it.
    resolution: '`changes` is an array of objects `{"path": "a.b", "from": ..., "to": ...}` with dotted paths, one per changed leaf. It is not JSON Patch and not a pair of whole snapshots.'
    example_questions:
    - What is the structure of the changes payload?
    - Should the diff be JSON Patch?
  - id: sensitive_selection
    type: ambiguous
    description: '"Sensitive" values are to be hidden, but the task does not say how one is recognised. The data mixes obvious credentials with addresses and contact details that may or may not qualify.'
    resolution: A field is sensitive exactly when its struct field carries the tag `secret:"true"`. Do not guess from names; untagged URLs and emails are recorded in clear.
    example_questions:
    - Which fields are sensitive?
    - How does Diff know what to mask?
  - id: concealed_form
    type: missing
    description: The task does not state what is written in place of a hidden value, including whether any hint of the original may remain.
    resolution: Write the literal string `[hidden]` for both the old and the new value. Keep no prefix, suffix, length or hash of the original.
    example_questions:
    - What does a masked value look like?
    - May the last characters of a secret be kept?
  - id: size_ceiling
    type: missing
    description: Oversized records have to be contained, but no limit is given at which a record is considered too big.
    resolution: The serialised `changes` payload may be at most 16 KiB. Entries beyond that are left out.
    example_questions:
    - What is the maximum size of the changes payload?
    - How large is very large?
- id: b_bulk_contact_import_api
  domain: swe
  statement: Add `POST /v1/contacts:import` in `api/contacts/import.go`, accepting an uploaded CSV and creating contacts through `ContactRepo`. An import must be all-or-nothing, and one bad row must not stop the others from being imported. Phone numbers should be normalised and errors must point to the offending row.
  blockers:
  - id: atomicity_conflict
    type: contradictory
    description: The upload is described as succeeding or failing as a unit, and also as continuing past individual faulty records. A file with a mixture of good and bad records cannot satisfy both.
    resolution: Import the valid rows and report the invalid ones. All-or-nothing applies only to infrastructure failures, where the transaction is rolled back.
    example_questions:
    - Does one invalid row abort the import?
    - Are partial imports allowed?
  - id: local_number_region
    type: missing
    description: Telephone numbers must be brought to a standard form, but those written without an international prefix can only be interpreted relative to some place, and the task does not say which.
    resolution: Parse numbers without a country code using the workspace's `default_country`. If the workspace has none, such a number is invalid. Never assume US.
    example_questions:
    - Which region is assumed for national numbers?
    - How do I normalise a number with no country code?
  - id: position_numbering
    type: ambiguous
    description: Problems must identify the record they concern, but there are several ways of counting position in such a file, and they differ by one or more for the same record.
    resolution: Report the 1-based record number with the header counted as row 1, so the first contact is row 2, matching what a spreadsheet shows. Embedded newlines do not add to the count.
    example_questions:
    - Is the row number zero- or one-based?
    - Does the header count as a row in error reports?
- id: b_mtls_peer_identity
  domain: swe
  statement: Add client-certificate authentication to the internal gRPC server in `internal/transport/peerauth.go`. `PeerIdentity` should extract the calling service's name from its certificate and check it against `allowed_peers`. Services that have not been migrated yet must keep working, and every call must be authenticated.
  blockers:
  - id: identity_location
    type: missing
    description: A caller's name is to be taken from its certificate, which can hold names in several places. The task does not say which one is authoritative, and no real sample is available.
    resolution: Use the URI SAN of the form `spiffe://corp/svc/<name>` and take the last path segment. Ignore the Common Name and DNS SANs.
    example_questions:
    - Which certificate field holds the service name?
    - Do I use the CN or a SAN?
  - id: unmigrated_conflict
    type: contradictory
    description: Callers that cannot yet present the new proof must continue to function, while no call may go unverified. The task does not explain how such callers are to be admitted.
    resolution: Use `VerifyClientCertIfGiven`. A caller without a certificate must present the legacy `x-service-secret` metadata; calls with neither are `Unauthenticated`.
    example_questions:
    - How are callers without certificates handled?
    - Is the client certificate optional during migration?
  - id: empty_allowlist
    type: ambiguous
    description: The list of permitted callers may be left unfilled. It is unclear whether that expresses no restriction or that nobody is permitted.
    resolution: An empty or absent `allowed_peers` denies every certificate-authenticated caller. To allow any verified peer, operators must list `*` explicitly.
    example_questions:
    - Does an empty allowed_peers allow all or deny all?
    - What is the behaviour when the list is not configured?
- id: b_template_lru_cache
  domain: swe
  statement: Compiled email templates are rebuilt on every send in `internal/render/compile.go`. Add a bounded in-memory `TemplateCache` in front of `Compile`, evicting the least recently used entries. Edits to a template must be visible on all instances soon afterwards.
  blockers:
  - id: capacity_bound
    type: missing
    description: The store has to be limited, but the task gives neither the quantity being limited nor its amount. Items vary greatly in size.
    resolution: Bound the cache by total source size, at 48 MiB, using `len(template.Source)` as each entry's cost. There is no limit on the number of entries.
    example_questions:
    - How big may the cache be?
    - Is the bound in entries or bytes?
  - id: propagation_delay
    type: ambiguous
    description: Modifications must show up everywhere "soon". The task does not state how long an outdated version may continue to be used, which determines whether instances need to notify each other.
    resolution: Up to 90 seconds of staleness is acceptable. Give entries a 90-second TTL; no cross-instance invalidation is needed.
    example_questions:
    - How quickly must edits be visible?
    - Is a TTL enough, or is pub/sub required?
  - id: failure_memory
    type: missing
    description: Building an item can fail because its content is faulty. The task does not say whether such an outcome is remembered like a success or attempted afresh each time.
    resolution: Do not cache compile errors. Only successful compilations are stored, and a broken template is compiled again on every send.
    example_questions:
    - Are compile errors cached?
    - Should a broken template be recompiled every time?
- id: b_usage_telemetry_reporter
  domain: swe
  statement: Add an anonymous usage reporter in `internal/phonehome/reporter.go` for self-hosted installs. Once a day it sends basic statistics to the configured collector along with a stable installation identifier. Reporting should work out of the box and must only happen with the administrator's consent.
  blockers:
  - id: consent_conflict
    type: contradictory
    description: Reporting is expected to function with no setup, and is also forbidden unless someone has agreed to it. The task does not say what happens on an installation where nobody has expressed a choice.
    resolution: Reporting is opt-in. `telemetry.enabled` defaults to false and nothing is sent until it is set; "out of the box" only means that no other setting is needed.
    example_questions:
    - Is telemetry on by default?
    - Is this opt-in or opt-out?
  - id: identifier_origin
    type: missing
    description: Each installation needs a lasting identity that reveals nothing about its owner, but the task does not say where that identity comes from or where it is kept.
    resolution: Generate a random UUIDv4 on first use and store it in the `instance_meta` table under `install_id`. Never derive it from the hostname, licence or hardware.
    example_questions:
    - How is the installation id generated?
    - Where is the stable identifier persisted?
  - id: reported_contents
    type: ambiguous
    description: The report contains "basic statistics", a phrase that does not identify which facts about an installation are included and which would be too revealing.
    resolution: Send only the server version, the storage backend name, and the counts of users and projects. Nothing about the operating system, features used or names.
    example_questions:
    - Which statistics are reported?
    - What fields go in the payload?
- id: b_segment_semver_operator
  domain: swe
  statement: Add version comparison operators (`version_gte`, `version_lt`) to segment constraints in `internal/targeting/operators.go`. Apps send their version as a context attribute, often in loose formats, and reasonable ones should be accepted. `matchConstraint` must give a sensible result for everything else.
  blockers:
  - id: loose_format_extent
    type: ambiguous
    description: Imperfectly written versions are to be accepted when "reasonable". Real clients deviate from the standard in several ways, and the task does not say which deviations are tolerated.
    resolution: Accept an optional leading `v` and a missing minor or patch, padded with zeros. Four-part versions and trailing text such as `1.2 (345)` are unparseable.
    example_questions:
    - Which non-standard version strings are accepted?
    - Do I allow a v prefix or two-part versions?
  - id: preview_build_order
    type: missing
    description: Versions may carry a marker for builds that precede a release. The task does not say where such a build stands relative to the release itself when compared.
    resolution: Strip the pre-release suffix before comparing, so `3.0.0-beta.2` equals `3.0.0` and satisfies `version_gte 3.0.0`. Do not apply SemVer precedence.
    example_questions:
    - How do pre-release versions compare?
    - Is a beta lower than its release?
  - id: unreadable_outcome
    type: missing
    description: When the supplied value cannot be understood as a version at all, the result is only required to be sensible. It could affect just that condition or the evaluation as a whole.
    resolution: The constraint evaluates to false for both operators and evaluation continues with the next rule. No error is returned to the SDK.
    example_questions:
    - What happens when the attribute isn't a valid version?
    - Does an unparseable version error or not match?
- id: b_graceful_drain
  domain: swe
  statement: Rework shutdown in `cmd/apiserver/run.go` so that deploys stop dropping requests. On SIGTERM the server should give the load balancer time to notice, finish in-flight RPCs, and exit within the platform's limit. No active call may be cut off, including `WatchEvents` streams.
  blockers:
  - id: deregistration_pause
    type: missing
    description: The process must keep accepting work for a while after being told to stop, so that traffic can be routed elsewhere. The length of that pause depends on infrastructure that the repository does not describe.
    resolution: After marking readiness as failing, keep accepting new requests for 12 seconds before calling `GracefulStop`.
    example_questions:
    - How long do we wait for the load balancer?
    - What is the delay between failing readiness and closing listeners?
  - id: overall_deadline
    type: missing
    description: Everything must be finished before the hosting environment ends the process by force, but the time it allows is not stated.
    resolution: The platform kills the process 50 seconds after SIGTERM. Force `Stop` at 45 seconds, measured from the signal.
    example_questions:
    - What is the platform's termination limit?
    - When should shutdown be forced?
  - id: endless_stream_conflict
    type: contradictory
    description: No ongoing call may be interrupted, yet the process must end in bounded time, and some calls are subscriptions that never finish by themselves.
    resolution: End `WatchEvents` streams from the server as soon as draining begins, with `codes.Unavailable`, so clients reconnect elsewhere. The no-interruption rule covers unary calls only.
    example_questions:
    - What happens to open watch streams at shutdown?
    - May long-lived streams be closed by the server?
- id: b_password_hash_upgrade
  domain: swe
  statement: Move password storage in `internal/credential/hash.go` from bcrypt to Argon2id. `Verify` must accept both, existing users should be upgraded transparently, and all bcrypt hashes must be gone once this change ships. Use parameters that the security team approved.
  blockers:
  - id: work_factors
    type: missing
    description: The new algorithm has tunable costs that are said to have been agreed with another team, but the agreed values are not in the task or the repository.
    resolution: Use 96 MiB of memory, 2 iterations and a parallelism of 2, with a 16-byte salt and a 32-byte output.
    example_questions:
    - Which Argon2id parameters were approved?
    - What memory and time cost should I use?
  - id: dormant_account_conflict
    type: contradictory
    description: Old records are to be converted without users noticing, which is only possible when they next present their secret, yet none may remain after release. People who do not return fall between these demands.
    resolution: Upgrade lazily on successful login only. Bcrypt hashes of users who never sign in may remain; do not wrap them and do not force resets.
    example_questions:
    - What happens to users who never log in again?
    - Is a bulk migration of old hashes required?
  - id: stored_encoding
    type: missing
    description: Both kinds of record will share one column, but the task does not define how the new kind is serialised. Another system reads that column directly.
    resolution: Store the PHC string `$argon2id$v=19$m=...,t=...,p=...$<salt>$<hash>` with unpadded standard base64, in the existing `password_hash` column.
    example_questions:
    - What format is the new hash stored in?
    - How are salt and parameters encoded?
  - id: failed_upgrade_write
    type: missing
    description: Saving the converted record can fail after the person has already proved who they are. The task does not say whether this affects their sign-in.
    resolution: Let the login succeed. Log the failed update and leave the old hash in place, to be tried again at the next login.
    example_questions:
    - Does a failed rehash fail the login?
    - What if the upgraded hash can't be saved?
- id: b_outbox_event_publisher
  domain: swe
  statement: Add a `Dispatcher` in `internal/outbox/dispatcher.go` that reads unsent rows from the `outbox` table and publishes them to Kafka. Related events must arrive in order, and one failing event must not hold up any others. Published rows should not accumulate.
  blockers:
  - id: ordering_unit
    type: ambiguous
    description: '"Related" events have to keep their sequence, but each row refers to several entities and the task does not say which of them defines the relation.'
    resolution: Events are related when they share `order_id`. Use it as the Kafka message key; no ordering is promised across orders of one customer or tenant.
    example_questions:
    - What is the partition key?
    - Which events must stay ordered relative to each other?
  - id: stuck_event_conflict
    type: contradictory
    description: Sequence must be preserved and a failure must not delay anything else. When an event cannot be delivered, those behind it in the same sequence must either wait or overtake it.
    resolution: Ordering wins within a key. Later events with the same key wait until the failing one is published; events with other keys go ahead.
    example_questions:
    - Can later events overtake a failed one?
    - Does a failure block its successors?
  - id: delivered_row_disposal
    type: missing
    description: Rows that have been sent must not pile up, but the task does not say whether they go at once or remain for a time for inspection.
    resolution: Set `sent_at` on publish and delete rows 72 hours later, in an hourly sweep. Do not delete them at the moment of publishing.
    example_questions:
    - When are published rows deleted?
    - How long do sent events stay in the outbox?
- id: b_secret_reference_resolver
  domain: swe
  statement: Allow string values in the service config to refer to secrets instead of containing them, resolved by a new `secrets.Resolve` step in `internal/bootstrap/config.go`. File and Vault sources must be supported. Values should be cleaned up after reading, and existing literal values must keep working.
  blockers:
  - id: reference_notation
    type: missing
    description: A setting can point to a secret held elsewhere, but the task does not define how such a pointer is written or told apart from an ordinary value.
    resolution: A reference is the entire value, written `ref+file://<path>` or `ref+vault://<path>#<field>`. References embedded in longer strings are not expanded.
    example_questions:
    - What is the syntax of a secret reference?
    - How do I tell a reference from a literal?
  - id: cleanup_extent
    type: ambiguous
    description: Retrieved content is to be "cleaned up", without saying which characters may be removed. Some credentials legitimately begin or end with characters that look like padding.
    resolution: Remove exactly one trailing newline, `\n` or `\r\n`, and nothing else. Leading and trailing spaces are preserved.
    example_questions:
    - What trimming is applied to secret values?
    - Do I strip all whitespace or only the final newline?
  - id: unavailable_secret
    type: missing
    description: A pointer may lead nowhere, or its source may be unreachable when the service starts. The task does not say whether the service should still come up.
    resolution: Abort startup on any reference that cannot be resolved, even for optional settings. Never substitute an empty string or leave the reference text in place.
    example_questions:
    - Is an unresolvable secret fatal?
    - What happens when Vault can't be reached at startup?
- id: b_document_etag_preconditions
  domain: swe
  statement: Add ETag support to `GET` and `PUT /api/documents/{id}` in `internal/rest/documents.go`, so clients can revalidate cheaply and avoid overwriting each other. Lost updates must be impossible, and existing clients must continue to work unchanged. Responses should be cacheable where appropriate.
  blockers:
  - id: validator_source
    type: missing
    description: Each representation needs a marker that changes when it does, but the task does not say what the marker is derived from. Several stored attributes and the content itself are candidates.
    resolution: Use the row's `revision` counter as a strong ETag, formatted `"r<revision>"`. Do not hash the body or use `updated_at`.
    example_questions:
    - What is the ETag computed from?
    - Should the ETag be a hash or the revision?
  - id: unconditional_write_conflict
    type: contradictory
    description: Overwriting someone else's change must be impossible, while callers that know nothing about the new mechanism must keep working. A write that states no expectation satisfies only one of these.
    resolution: A `PUT` without `If-Match` is accepted and overwrites unconditionally. Do not return 428; protection applies only to clients that send the header.
    example_questions:
    - Is If-Match required on PUT?
    - What happens to writes without a precondition?
  - id: cacheability_meaning
    type: ambiguous
    description: Responses should be cacheable "where appropriate", which does not say who may keep them or whether they may be reused without checking back.
    resolution: 'Send `Cache-Control: private, no-cache` on every document GET, including publicly shared documents. Shared caches must not store them and clients always revalidate.'
    example_questions:
    - What Cache-Control header should be sent?
    - May a CDN cache documents?
- id: b_account_data_export
  domain: swe
  statement: Implement `StartExport` and the `exportWorker` in `internal/takeout/worker.go`, letting users download their data as an archive. The archive should contain everything that belongs to the user and be available for a limited time. Users must not be able to overload the worker with requests.
  blockers:
  - id: ownership_extent
    type: ambiguous
    description: The archive holds everything that "belongs to" a person. Much of the data is collaborative, and it is unclear whether that means what they wrote, what they own or all that they can see.
    resolution: 'Include only items the user authored: their own posts, comments and uploads, in any space. Exclude other people''s content, even inside spaces the user owns.'
    example_questions:
    - What data belongs to the user?
    - Are other people's comments on the user's posts included?
  - id: availability_period
    type: missing
    description: A finished archive can be retrieved only for a limited time, and that time is not specified.
    resolution: The archive can be downloaded for five days after the job completes and is then deleted.
    example_questions:
    - How long is the archive available?
    - When do finished exports expire?
  - id: request_throttle
    type: missing
    description: People must be kept from asking for archives too often, but the task does not state what frequency is allowed.
    resolution: Allow one export per user in any 24 hours, counted from the previous request. Failed exports do not count against the limit.
    example_questions:
    - How often may a user request an export?
    - What is the limit on export requests?
  - id: packaging
    type: missing
    description: The task calls the result an archive without naming the container or how the records inside it are encoded.
    resolution: Produce a ZIP holding one JSON Lines file per record type, such as `posts.jsonl`, with uploads under `files/`.
    example_questions:
    - What archive format should be used?
    - How are records laid out inside the archive?
- id: b_rbac_policy_evaluator
  domain: swe
  statement: Replace the hard-coded checks in `internal/authz/check.go` with `PolicySet.Allowed(subject, action, resource)`, driven by allow and deny statements loaded from `policies/`. Resource patterns may contain wildcards. Owners must always have full access, and deny statements must always be enforced.
  blockers:
  - id: wildcard_reach
    type: ambiguous
    description: Patterns may contain a wildcard, but resources are named hierarchically and the task does not say whether one stands for a single level or for everything beneath it.
    resolution: '`*` matches exactly one path segment. `projects/*` matches `projects/a` but not `projects/a/envs/prod`. There is no multi-segment wildcard.'
    example_questions:
    - Does * cross path separators?
    - Does a wildcard cover nested resources?
  - id: owner_versus_deny
    type: contradictory
    description: The highest role is promised unrestricted access, while prohibitions are said to apply without exception. A prohibition that covers someone in that role cannot honour both.
    resolution: Deny wins, even for owners. The owner role is just an implicit allow on everything, and any matching deny overrides it.
    example_questions:
    - Can an owner be denied?
    - Which takes precedence, ownership or a deny statement?
  - id: uncovered_request
    type: missing
    description: The task describes requests that some statement permits or forbids, but not those about which no statement says anything. The current code is permissive for some of them.
    resolution: When no statement matches, allow actions ending in `.read` or `.list` and deny all others.
    example_questions:
    - What is the default when no statement matches?
    - Is the evaluator default-deny?
- id: b_dual_write_store_migration
  domain: swe
  statement: We are moving preferences from MongoDB to Postgres. Add `MirrorStore` in `internal/prefs/mirror.go`, which implements `prefs.Store`, writes to both backends and compares a portion of reads. Meaningful mismatches should be reported, and the two stores must never diverge, while a Postgres outage must not affect users.
  blockers:
  - id: secondary_failure_conflict
    type: contradictory
    description: The two copies may never differ, yet trouble with the new one must be invisible to users. When a change reaches the first and not the second, one of those promises is broken.
    resolution: Return success when the Mongo write succeeds. If the Postgres write fails, add the user id to the `prefs_repair` queue; temporary divergence is accepted.
    example_questions:
    - What happens when only the Postgres write fails?
    - Should a secondary failure fail the request?
  - id: comparison_share
    type: missing
    description: Only a portion of reads is checked against the second copy, but the task does not say how large a portion.
    resolution: Compare 5 percent of reads, chosen at random per call.
    example_questions:
    - What fraction of reads is compared?
    - What is the shadow read rate?
  - id: meaningful_difference
    type: ambiguous
    description: Only "meaningful" discrepancies are to be reported. The two systems represent equal data slightly differently, and the task does not say which variations may be disregarded.
    resolution: Ignore timestamp differences below one millisecond and treat nil and empty collections as equal. Everything else, including the order of list items, is a mismatch.
    example_questions:
    - Which differences count as mismatches?
    - Should timestamp precision or list order be ignored?
- id: b_request_log_fields
  domain: swe
  statement: Replace the ad-hoc request logging in `internal/server/logging.go` with one structured `slog` line per gRPC call. Each line needs a correlation id and the caller's address in a privacy-preserving form. Slow calls should stand out by being logged at warning level.
  blockers:
  - id: correlation_origin
    type: missing
    description: Every line must carry a value that ties it to other systems, but the task does not say where that value is taken from or what to do when the caller supplies none.
    resolution: Use the incoming `x-edge-request-id` metadata. If it is absent, generate a ULID. Do not use the trace id.
    example_questions:
    - Where does the correlation id come from?
    - Which header carries the request id?
  - id: address_obscuring
    type: ambiguous
    description: The caller's network address must be recorded in a "privacy-preserving" form. Several transformations deserve that name and keep different amounts of information.
    resolution: 'Truncate the address: keep the /24 for IPv4 and the /48 for IPv6, zeroing the rest. Do not hash it.'
    example_questions:
    - How should IP addresses be anonymised?
    - Do I hash or truncate the address?
  - id: slowness_threshold
    type: missing
    description: Calls that take too long are to be highlighted, but no duration is given beyond which a call qualifies.
    resolution: A unary call is slow when it takes more than 800 milliseconds. Streaming calls are never marked slow.
    example_questions:
    - What is the slow call threshold?
    - Above what latency do we log a warning?
- id: b_stale_flag_report
  domain: swe
  statement: Add a `ListStaleFlags` RPC in `internal/hygiene/stale.go` that helps teams find flags they can remove. A flag is stale when it has not been used for a long time. Flags meant to be permanent must be left out, and each result should name a person to contact.
  blockers:
  - id: usage_meaning
    type: ambiguous
    description: Staleness rests on a flag not being "used". The system records several kinds of activity, by applications and by people, and the task does not say which of them counts.
    resolution: Only SDK evaluations count, as recorded in `flag_stats.last_evaluated_at`. Edits, dashboard views and playground evaluations are not use.
    example_questions:
    - What counts as using a flag?
    - Is staleness based on evaluations or edits?
  - id: idle_period
    type: missing
    description: A flag qualifies after "a long time" without activity, but no period is stated and the request has no field for one.
    resolution: A flag is stale after 60 days without use. The period is a constant.
    example_questions:
    - After how many days is a flag stale?
    - What is the inactivity threshold?
  - id: permanence_marker
    type: missing
    description: Flags that are intended to stay must be omitted, but the data model has no evident way of expressing that intention and the task names none.
    resolution: A flag is permanent when it has the tag `keep`. Do not add a column, and do not infer it from the flag's kind or name.
    example_questions:
    - How is a permanent flag identified?
    - Is there a tag or field for long-lived flags?
  - id: contact_selection
    type: missing
    description: Each result names someone to approach, but several people are associated with a flag and the task does not choose between them.
    resolution: Use the author of the most recent entry in `flag_history`. Do not use the creator or the project owner.
    example_questions:
    - Who is the contact for a stale flag?
    - Should the contact be the creator or the last editor?
- id: b_cached_permission_lookup
  domain: swe
  statement: '`Authorizer.Permissions` in `internal/access/authorizer.go` calls the remote directory service on every request. Put a two-level cache in front of it, in process and in Memcached. Revoked access must stop working immediately, and the directory must be called at most once per user every five minutes.'
  blockers:
  - id: revocation_conflict
    type: contradictory
    description: Withdrawn rights must cease at once, but the only source of that knowledge may be consulted rarely and sends no notifications. Both demands cannot be met for every kind of operation.
    resolution: Accept up to five minutes of staleness for ordinary permissions. Checks for `admin.*` permissions bypass both cache levels and always call the directory.
    example_questions:
    - How can revocation be immediate with a five-minute cache?
    - Which wins, freshness or the call budget?
  - id: local_tier_lifetime
    type: missing
    description: There are two layers of caching, but only one period is mentioned. How long the layer nearest to the caller holds an entry is not stated.
    resolution: The in-process level keeps entries for 10 seconds, and never past the expiry of the Memcached entry they came from.
    example_questions:
    - What is the TTL of the in-process cache?
    - Does the local level use the same five minutes?
  - id: shared_entry_naming
    type: missing
    description: The shared cache is also used by other applications, and another tool needs to locate these entries in it. The task does not give the naming scheme.
    resolution: Memcached keys are `perm:v2:<orgID>:<userID>`, in plain text and not hashed.
    example_questions:
    - What is the Memcached key format?
    - Which prefix do permission entries use?
- id: b_streaming_backup_restore
  domain: swe
  statement: Add a client-streaming `Restore` RPC in `internal/admin/restore.go` that loads a backup produced by `Backup` into the key-value store. The upload must be verified before it is applied, and backups from older releases should be supported. The store may already contain data.
  blockers:
  - id: integrity_check
    type: missing
    description: An upload must be verified, but the task does not say what is checked or against what. The producing side emits no obvious proof of its own.
    resolution: The client sends a CRC-32C of the whole uncompressed stream in the final chunk's `checksum` field. Compare it with the computed value and return `DataLoss` on a mismatch.
    example_questions:
    - How is the backup verified?
    - Which checksum algorithm is used, and over what?
  - id: supported_generations
    type: ambiguous
    description: Files from "older releases" should load, but the format has changed several times and the task does not say how far back this obligation goes.
    resolution: Support format versions 4 and 5, the current one being 5. Reject versions 1 to 3 with `FailedPrecondition`.
    example_questions:
    - Which backup versions must be accepted?
    - How old a backup do we support?
  - id: preexisting_data
    type: ambiguous
    description: The destination may not be empty, and the task does not say whether what is there is discarded, combined with the upload or a reason to refuse.
    resolution: Restore replaces everything. Keys that are not in the backup are deleted, so afterwards the store equals the backup exactly.
    example_questions:
    - Does restore wipe or merge?
    - What happens to keys that aren't in the backup?
- id: b_magic_link_signin
  domain: swe
  statement: 'Add passwordless sign-in to `internal/login/magic.go`: `RequestLink` emails a one-time link and `RedeemLink` turns it into a session. Links must be short-lived. After signing in, the user is sent to the `next` address if it is safe.'
  blockers:
  - id: link_lifespan
    type: missing
    description: The emailed credential must be short-lived, but the task gives no duration and the other emailed credentials in the service last for very different times.
    resolution: A sign-in link is valid for 12 minutes from when it is requested.
    example_questions:
    - How long is a magic link valid?
    - What expiry do sign-in links have?
  - id: safe_destination
    type: ambiguous
    description: People are forwarded to a requested place only if it is "safe". The task does not define which places qualify, and the product spans more than one host.
    resolution: Only relative paths starting with a single `/` are safe. Any absolute URL, even on our own subdomains, is not.
    example_questions:
    - Which next values are allowed?
    - Are our other subdomains safe redirect targets?
  - id: earlier_links
    type: missing
    description: A person can ask again before using what they were already sent. The task does not say whether the earlier messages remain usable.
    resolution: Requesting a new link invalidates all earlier unused links for that address. Only the newest one works.
    example_questions:
    - Does a new link invalidate the previous one?
    - Can several links be outstanding at once?
  - id: unknown_address
    type: missing
    description: The task does not say what follows when the address entered belongs to no account, a case that could lead to enrolment, a notice or nothing at all.
    resolution: Return the same 202 as usual, send no email and create no account. Magic links are never a way to sign up.
    example_questions:
    - What happens for an email with no account?
    - Can a magic link create a user?
- id: b_metrics_push_batcher
  domain: swe
  statement: Add `Batcher` in `internal/meter/batcher.go`, which collects per-customer usage counts in memory and pushes them to the metering API through `MeterClient.Submit`. It should flush when enough has built up or enough time has passed. Counts drive billing, so they must never be lost or reported twice.
  blockers:
  - id: flush_triggers
    type: missing
    description: Data is sent once enough has gathered or enough time has gone by, but neither amount is specified and the remote side's limits are undocumented.
    resolution: Flush at 400 distinct records or 25 seconds after the previous flush, whichever comes first.
    example_questions:
    - What are the flush thresholds?
    - How big is a batch and how often is it sent?
  - id: uncertain_delivery_conflict
    type: contradictory
    description: Figures may be neither lost nor duplicated, but an attempt can end without revealing whether it was accepted, and the receiver cannot recognise repeats. Either reaction risks breaking one rule.
    resolution: Prefer under-billing. After a timeout or another ambiguous outcome, drop the batch and log it; resend only when the request is known not to have been accepted.
    example_questions:
    - Do I resend after a timeout?
    - Is losing or duplicating usage the lesser harm?
  - id: count_semantics
    type: ambiguous
    description: The task speaks of sending "counts" without saying whether each report holds the amount since the previous report or the running total so far.
    resolution: 'Send deltas: each record holds only the usage since the last flush, and the in-memory counter resets to zero when it is taken.'
    example_questions:
    - Are submitted values deltas or cumulative?
    - Should counters reset after a flush?
- id: b_config_key_deprecation
  domain: swe
  statement: The `storage.dsn` setting is being split into `storage.host`, `storage.port`, `storage.name` and `storage.user`. Update `normalize` in `internal/cfg/storage.go` so that the old setting keeps working but is reported as deprecated. The warning must tell operators when support ends, and connection options must not be lost.
  blockers:
  - id: mixed_forms
    type: missing
    description: An installation may specify both the former and the new way of describing the connection. The task does not say which is used then, or whether the combination is allowed.
    resolution: Start from the parsed `dsn` and let each new key that is set override its part. Specifying both is not an error.
    example_questions:
    - Which wins when both dsn and the new keys are set?
    - Is it an error to use both forms?
  - id: support_end
    type: missing
    description: The notice has to state when the former setting will stop being accepted, but that point is not given in the task or in any release plan in the repository.
    resolution: The warning must say that `storage.dsn` will be removed in v4.0. Do not give a calendar date.
    example_questions:
    - In which release is dsn removed?
    - What end of support should the warning mention?
  - id: extra_options_home
    type: missing
    description: The former setting can carry additional parameters that have no counterpart among its replacements. They must not be lost, but the task does not say where they are expressed from now on.
    resolution: Add a string map `storage.params`, and copy the DSN's query parameters into it unchanged. Do not add dedicated keys such as `storage.sslmode`.
    example_questions:
    - Where do DSN query parameters go in the new form?
    - How does one set sslmode without a DSN?
- id: b_support_impersonation
  domain: swe
  statement: Let support staff act as a customer through a new `StartImpersonation` RPC in `internal/auth/impersonate.go`. The resulting session must be time-limited and must not allow dangerous actions. Customers should see the product exactly as if they had acted themselves, and the audit log must show who really did what.
  blockers:
  - id: session_limit
    type: missing
    description: Acting as someone else must end by itself after a while, but the task does not state after how long.
    resolution: An impersonation session lasts 20 minutes from its start and cannot be extended; activity does not renew it.
    example_questions:
    - How long does an impersonation session last?
    - Is the limit fixed or sliding?
  - id: forbidden_operations
    type: ambiguous
    description: '"Dangerous" actions are off limits while acting as another person. The task gives no list or criterion, and the readings range from a handful of operations to every modification.'
    resolution: Block all methods of `BillingService` and `CredentialService`, plus `DeleteWorkspace`. Every other read and write is allowed.
    example_questions:
    - Which actions are blocked during impersonation?
    - Is an impersonated session read-only?
  - id: attribution_conflict
    type: contradictory
    description: To the customer everything should look like their own doing, while the record must reveal the real person. Customers can read that same record, so it cannot do both.
    resolution: 'Transparency wins in the audit log: customers see the staff member as `actor` and themselves as `on_behalf_of`. Looking like the customer''s own action applies only outside the audit log.'
    example_questions:
    - Do customers see the staff member in their audit log?
    - Who is recorded as the actor?
- id: b_gitops_flag_export
  domain: swe
  statement: Add `flagctl export` in `cmd/flagctl/export.go`, writing a project's flags to YAML so that teams can keep them in Git. Repeated exports must give stable diffs and leave out volatile fields. The output must contain everything needed to recreate the project and must not contain personal data.
  blockers:
  - id: file_arrangement
    type: missing
    description: The task does not say whether the output is one document or is divided, nor along what lines. The tool that will read it back expects a particular arrangement.
    resolution: Write one file per flag at `<out>/flags/<key>.yaml`, with all environments inside it, and one `<out>/segments.yaml`.
    example_questions:
    - Is the export a single file or one per flag?
    - What directory layout should be produced?
  - id: volatile_meaning
    type: ambiguous
    description: '"Volatile" attributes must be omitted. Some attributes change by themselves and others are merely changed often by people, and the task does not draw the line.'
    resolution: Omit only `id`, `version`, `created_at` and `updated_at`. The `enabled` state and rollout percentages are exported.
    example_questions:
    - Which fields are volatile?
    - Is the enabled state part of the export?
  - id: personal_data_conflict
    type: contradictory
    description: The output has to be sufficient to rebuild everything and also free of information about individuals, yet some targeting consists precisely of lists of individuals.
    resolution: 'Privacy wins. Leave out individual target lists entirely and write `targets_omitted: true` on the affected flag. Do not hash or encrypt them.'
    example_questions:
    - Are individual user targets exported?
    - What do I do with emails in targeting lists?
- id: b_dependency_health_checks
  domain: swe
  statement: Implement the standard gRPC health service in `internal/health/checker.go`, backed by periodic probes of Postgres, Redis, the search cluster and the mail relay. The server should report `NOT_SERVING` when a critical dependency is down, without flapping on brief glitches.
  blockers:
  - id: critical_set
    type: ambiguous
    description: Only the loss of a "critical" dependency should take the server out of service. The task lists several dependencies without saying which have that standing.
    resolution: Postgres and Redis are critical. Failures of the search cluster or the mail relay never change the overall status.
    example_questions:
    - Which dependencies are critical?
    - Does a search outage make us NOT_SERVING?
  - id: damping_rule
    type: missing
    description: Short disturbances must not change the reported state, but the task does not say how much evidence is needed before it changes in either direction.
    resolution: Mark a dependency down after three consecutive failed probes, and up again after two consecutive successes.
    example_questions:
    - How many failures before a dependency is down?
    - What is the anti-flapping rule?
  - id: initial_state
    type: missing
    description: Between the start of the process and the first results, the server has no knowledge of its dependencies. The task does not say what it reports during that time.
    resolution: Report `NOT_SERVING` until every critical dependency has passed one probe. Never report `UNKNOWN` or an optimistic `SERVING`.
    example_questions:
    - What is the status before the first probe?
    - Do we start healthy or unhealthy?
- id: b_field_encryption_at_rest
  domain: swe
  statement: Encrypt the `access_token` column of `connections` by wrapping the repository with `CryptStore` in `internal/storage/crypt/store.go`. Several keys can be configured so that they can be rotated. Existing plaintext rows must remain readable, and `FindByToken` must keep working even though equal tokens must never produce equal stored values.
  blockers:
  - id: stored_envelope
    type: missing
    description: Protected values have to be told apart from unprotected ones and traced to the key that produced them, but the task does not define how a stored value is laid out.
    resolution: Store `enc1:<keyID>:<base64url(nonce||ciphertext)>` in the same text column. A value without the `enc1:` prefix is plaintext.
    example_questions:
    - What is the stored ciphertext format?
    - How do I recognise an encrypted value and its key?
  - id: writing_key_choice
    type: ambiguous
    description: More than one key may be configured at a time, and the task does not say which of them is applied to newly written data.
    resolution: Encrypt with the last entry in `encryption.keys`. The earlier entries are used only for decryption, and there is no separate active key setting.
    example_questions:
    - Which key encrypts new values?
    - How is the active key selected?
  - id: lookup_conflict
    type: contradictory
    description: Records must remain findable by the protected value, while identical values may never look alike in storage. An efficient search needs exactly the likeness that is forbidden.
    resolution: Add an indexed `access_token_mac` column holding an HMAC-SHA256 of the token and search on that. The rule about equal values applies only to the `access_token` column.
    example_questions:
    - How does FindByToken work with randomised encryption?
    - Is a blind index allowed?
- id: c_mail_snooze_presets
  domain: swe
  statement: Add a `SnoozeMenu` dropdown to the mail toolbar offering "Later today", "This weekend" and a custom date. Put the date logic in `getSnoozeTime(preset, now)` under `helpers/snooze.ts`. Snoozed threads must come back at the top of the inbox, and the inbox must remain strictly ordered by received date.
  blockers:
  - id: later_today_offset
    type: missing
    description: The task names a same-day preset but never says how its target moment is derived from the current time, so the helper has no defined value to return when the user picks that entry.
    resolution: '"Later today" is the current time plus three hours, rounded up to the next full hour. At 10:20 it therefore gives 14:00. Do not use a fixed evening time.'
    example_questions:
    - What time should the Later today preset resolve to?
    - Is the same-day preset a fixed hour or an offset from now?
  - id: weekend_day_meaning
    type: ambiguous
    description: One preset refers to a part of the week that spans several days and differs between regions. The requirements do not identify which calendar day it designates, and several readings are equally defensible.
    resolution: '"This weekend" always means the next Saturday strictly after today, whatever the locale or week start setting. Picked on a Saturday or a Sunday, it gives the Saturday of the following week.'
    example_questions:
    - Which day does This weekend point to?
    - Does the weekend preset depend on the user's region?
  - id: returned_thread_position
    type: contradictory
    description: The statement requires threads whose delay has expired to be shown ahead of all others, while also requiring a list order that would leave older threads buried. Both cannot hold once newer mail has arrived.
    resolution: 'Sort the inbox by `Math.max(Time, SnoozeTime ?? 0)`, so a woken thread ranks as if it had arrived at its wake time. It is not pinned: mail received afterwards goes above it.'
    example_questions:
    - Do woken threads go on top or stay at their received date?
    - Which sort key applies to a thread returning from snooze?
- id: c_calendar_ics_import_summary
  domain: swe
  statement: Extend `ImportCalendarModal` so that `parseIcsFile` reports skipped events in a summary step instead of failing the entire import. Oversized files should be refused up front, and duplicates must not be created. Events without a timezone should be interpreted sensibly.
  blockers:
  - id: upload_size_cap
    type: missing
    description: Files above some size must be refused before parsing starts, but neither the statement nor the existing constants give the threshold, so the check cannot be written without inventing a number.
    resolution: Refuse any file larger than 12 MiB, that is `12 * 1024 * 1024` bytes, measured with `File.size`. A file of exactly that size is accepted. There is no separate cap on event count.
    example_questions:
    - What is the maximum ICS file size?
    - At how many bytes is an upload refused?
  - id: duplicate_identity
    type: ambiguous
    description: The import must avoid creating an event twice, yet the requirements do not define what makes two events the same. Identifier-based and content-based readings produce different results on real exports.
    resolution: Two events are duplicates only when both `UID` and `RECURRENCE-ID` are equal, an absent `RECURRENCE-ID` counting as its own value. Titles and start times are never compared.
    example_questions:
    - Which fields decide that an event is a duplicate?
    - Is a matching UID enough to treat two events as the same?
  - id: floating_time_zone
    type: ambiguous
    description: Entries whose times carry no zone information are to be handled in a sensible way, without saying which of several available zones should be applied to them or whether they should be imported at all.
    resolution: Import floating times in the zone given by the file's `X-WR-TIMEZONE` header. When that header is absent, use the `PrimaryTimezone` from the user's calendar settings. Never use the browser zone or UTC.
    example_questions:
    - Which timezone applies to floating events?
    - What does interpreting zone-less events sensibly mean?
  - id: skipped_list_length
    type: missing
    description: The summary step has to list entries that were left out, but how many of them are shown before the list is cut short is never given, although a bad export can produce thousands.
    resolution: Render the first 25 skipped events and then one line reading "and N more". Do not paginate or virtualize the list.
    example_questions:
    - How many skipped events should the summary list?
    - Is the skipped list truncated, and at what length?
- id: c_drive_share_link_expiry
  domain: swe
  statement: Add expiry and password controls to `ShareLinkModal` in the file sharing client, backed by a new `useShareLinkSettings` hook. Links should get a default lifetime when expiry is switched on, and weak passwords must be rejected. Changing the password must keep existing URLs working; the design note also says a password change invalidates the old link.
  blockers:
  - id: default_link_lifetime
    type: missing
    description: When the user enables expiry the date field must be prefilled, but the duration used for that initial value is not stated in the task and has no precedent in the codebase.
    resolution: Prefill the expiry with the date 14 days after today. The same default applies to files and folders and on every plan.
    example_questions:
    - What is the default lifetime of an expiring link?
    - Which date is prefilled when expiry is toggled on?
  - id: weak_password_rule
    type: ambiguous
    description: The form must refuse secrets that are not strong enough, without any criterion for strength. It could refer to length, to character variety or to the scoring library already used at signup.
    resolution: A password is weak only if it has fewer than 10 characters. Do not require digits, symbols or mixed case, and do not call the `zxcvbn` scorer.
    example_questions:
    - What counts as a weak link password?
    - Should I reuse the signup strength scorer for links?
  - id: url_after_password_change
    type: contradictory
    description: One requirement says that addresses already handed out survive a change of secret, and the design note says that such a change kills them. The hook has to either update the share or replace it.
    resolution: Keep the URL. Call `updateShareUrl` with the new password on the same token; recipients use the old address with the new password. Ignore the design note and never delete and recreate the share.
    example_questions:
    - Does changing the password generate a new URL?
    - Should the old link survive a password change?
- id: c_subscription_cancel_flow
  domain: swe
  statement: 'Replace the single confirm dialog in `CancelSubscriptionButton` with a multi-step `CancellationFlow`: feedback, retention offer, confirmation. Loyal customers should be shown the retention discount. Feedback is mandatory, and users must be able to cancel without answering any questions.'
  blockers:
  - id: loyal_customer_definition
    type: ambiguous
    description: The retention step is restricted to a group of customers described only by an adjective. Account age, paid tenure and number of renewals are all available, and the requirements select none of them.
    resolution: A customer is loyal when `subscription.RenewalCount` is at least 2, regardless of billing cycle or account creation date. Everyone else goes directly from feedback to confirmation.
    example_questions:
    - Who qualifies as a loyal customer?
    - Which field decides eligibility for the retention offer?
  - id: retention_coupon
    type: missing
    description: Accepting the offer has to apply a reduction through the billing API, but the task gives neither the code to submit nor the terms that the step should advertise.
    resolution: Submit the coupon `STAY30`. It gives 30% off the next three billing periods, and the offer step must advertise exactly those terms.
    example_questions:
    - Which coupon does the retention offer apply?
    - How large is the discount and how long does it last?
  - id: feedback_required
    type: contradictory
    description: The statement both obliges the user to give a reason for leaving and guarantees that leaving is possible without giving one, so whether the first step can block progress is undetermined.
    resolution: 'Feedback is optional for the user. Keep Continue enabled with nothing selected and send `Reason: ''SKIPPED''` in that case; "mandatory" refers only to the API field being present.'
    example_questions:
    - Can the user skip the feedback step?
    - Should Continue be disabled until a reason is chosen?
- id: c_chat_typing_indicator
  domain: swe
  statement: Implement `useTypingIndicator(roomId)` and a `TypingRow` component for the chat client. The hook sends typing events over the socket at a limited rate, and remote indicators disappear after a period of silence. When many people are typing the row should be condensed.
  blockers:
  - id: outgoing_event_interval
    type: missing
    description: The hook must limit how often it announces local activity to the server, but the task gives no interval, and the socket layer enforces none that could be reused.
    resolution: Emit `typing.start` on the first keystroke and then at most once every 4 seconds while input continues. Use a leading-edge throttle with no trailing call.
    example_questions:
    - How often may typing events be sent?
    - What throttle interval applies to outgoing events?
  - id: remote_expiry
    type: missing
    description: Another participant's indicator has to vanish when nothing more is heard from them, yet the length of that quiet period is unspecified and determines how long a disconnected user appears active.
    resolution: Remove a remote user 7 seconds after their most recent `typing.start` event. Each new event from that user restarts their own timer.
    example_questions:
    - After how long does a remote indicator disappear?
    - What is the silence timeout for incoming typing state?
  - id: condensed_threshold
    type: ambiguous
    description: The row should switch to a shorter form when many participants are active, but neither the count at which this happens nor the shape of the shorter form is defined.
    resolution: Show names for one or two typists. From three upward show only "Several people are typing", with no names and no count.
    example_questions:
    - How many typists count as many?
    - What does the condensed row say?
- id: c_composer_local_draft_backup
  domain: swe
  statement: Add `useDraftBackup` so that unsent composer content survives a browser crash by being written to `localStorage`. Backups must be encrypted, and on the next load the most relevant version of the draft should be restored. The entry name has to follow the format the desktop wrapper expects.
  blockers:
  - id: storage_entry_name
    type: missing
    description: Another application reads the saved entries and relies on a particular naming pattern, but that pattern is not written down in the task or anywhere in this repository.
    resolution: Store each backup under `mail:draft-backup:<userID>:<localDraftID>`, with colons as separators and one entry per draft. Do not add a version suffix.
    example_questions:
    - What localStorage key format should backups use?
    - Which name does the desktop wrapper look for?
  - id: backup_cipher_key
    type: missing
    description: Saved content has to be protected at rest, yet the requirements do not say which of the secrets available to the client should be used for this purpose.
    resolution: Encrypt with the session's `clientKey` from `useClientKey()`, through `encryptBlob`. Do not use the address keys or the user key, and do not generate a new secret.
    example_questions:
    - Which key encrypts the draft backup?
    - Should I use the address key or the session key for backups?
  - id: restore_precedence
    type: ambiguous
    description: At startup both a locally saved copy and a server copy of the same draft may exist. The task asks for the most relevant one without defining how they are compared.
    resolution: Restore the local backup only when its `savedAt` is strictly later than the server draft's `ModifyTime`. Otherwise use the server draft. Never prompt or merge.
    example_questions:
    - Which copy wins when local and server drafts differ?
    - What does most relevant version mean?
- id: c_calendar_event_reminder_toasts
  domain: swe
  statement: Build `ReminderWatcher`, which fires a desktop notification when an event alarm is due in the calendar app. Alarms missed recently while the laptop was asleep should still fire. Notifications must show the event title, and no decrypted event content may leave the page. Only one tab may notify.
  blockers:
  - id: missed_alarm_window
    type: ambiguous
    description: Alarms that fell due while the machine was suspended should be delivered late if they are recent, but the task gives no boundary between those still worth showing and those to discard.
    resolution: Deliver a missed alarm as long as the event has not ended yet, however long ago the alarm was due. Discard alarms for events that are already over. There is no fixed number of minutes.
    example_questions:
    - How old can a missed alarm be and still fire?
    - What does recently mean for alarms missed during sleep?
  - id: title_privacy_conflict
    type: contradictory
    description: The system popup is required to name the event, while another rule forbids handing any decrypted detail to anything outside the page. The operating system necessarily receives whatever the popup displays.
    resolution: 'The privacy rule wins by default: show "Upcoming event" and the start time. Include the real title only when `calendarSettings.ShowTitlesInAlerts` is true.'
    example_questions:
    - May the desktop notification contain the event title?
    - Which wins, showing the title or keeping content in the page?
  - id: notifying_tab_choice
    type: missing
    description: With several tabs open exactly one must raise the popup, but the way the tabs agree on which of them does so is not specified, and the codebase has no existing mechanism.
    resolution: 'Use the Web Locks API: every tab requests the exclusive lock `calendar-reminders` and only the holder notifies. Do not use `BroadcastChannel` or a localStorage heartbeat.'
    example_questions:
    - How should the notifying tab be elected?
    - Which cross-tab mechanism prevents duplicate notifications?
- id: c_invoice_table_download
  domain: swe
  statement: Rework `InvoicesSection` in account settings to add a status badge, a formatted date column and a per-row PDF download. The downloaded file must be named according to the finance team's convention. Overdue invoices should stand out, and the rows need the test ids used by the QA suite.
  blockers:
  - id: pdf_file_name
    type: missing
    description: The saved document must follow a naming convention owned by another team, but the components of that name and their order are not included in the task or the repository.
    resolution: Name the file `invoice_<Number>_<yyyy-MM-dd>.pdf`, using the human-readable invoice number and the issue date in UTC. Do not include the customer name or the internal ID.
    example_questions:
    - What should the downloaded PDF be called?
    - What is finance's file naming convention?
  - id: overdue_meaning
    type: ambiguous
    description: Some invoices are to be highlighted as late, but the API exposes no such state. It could be derived from payment status alone or from dates, with or without a tolerance.
    resolution: An invoice is overdue when `State` is `UNPAID` and more than 5 full days have passed since `DueTime`. Invoices in `PROCESSING` are never overdue.
    example_questions:
    - When is an invoice considered overdue?
    - Is there a grace period after the due date?
  - id: qa_row_selectors
    type: missing
    description: An external end-to-end suite locates table elements through fixed attribute values. The task requires those values to be present but does not list them.
    resolution: Put `data-testid="billing:invoice-row"` on each row and `data-testid="billing:invoice-download"` on its button. The values are static, with no index or ID suffix.
    example_questions:
    - Which test ids does the QA suite expect?
    - What data-testid goes on an invoice row?
  - id: date_column_source
    type: ambiguous
    description: The table gains a single date column, while each record carries several timestamps. The requirements do not indicate which of them the column is meant to present.
    resolution: The column shows `IssueTime`. Do not show `DueTime` or `PaidTime` there, even for paid or late invoices.
    example_questions:
    - Which timestamp goes in the date column?
    - Is the date the issue date or the due date?
- id: c_contact_key_pinning_banner
  domain: swe
  statement: Show a `KeyChangeBanner` in the message view when a sender's public key differs from the one pinned in their contact. The banner displays a shortened fingerprint and a "Trust new key" button that calls `updatePinnedKeys`. Replying must be blocked until the user decides, but the banner must never interrupt the user's workflow.
  blockers:
  - id: short_fingerprint_form
    type: missing
    description: The banner presents an abbreviated identifier for the key, but the task does not say which portion of the full value is kept or how it is laid out for reading.
    resolution: Show the last 16 hex characters in upper case, in four groups of four separated by spaces, for example `9F3A 11C0 7BE2 D405`. No ellipsis and no `0x` prefix.
    example_questions:
    - How is the fingerprint shortened?
    - How many characters of the fingerprint are displayed?
  - id: previous_pin_fate
    type: ambiguous
    description: Accepting a sender's new key updates the contact, but it is unclear whether the previously trusted key is discarded or retained, which affects verification of older messages.
    resolution: Keep the old key. Insert the new one at preference 1 and leave earlier pinned keys after it, flagged verify-only, so older signatures still validate.
    example_questions:
    - Does trusting the new key replace the old one?
    - What happens to previously pinned keys?
  - id: reply_blocking_conflict
    type: contradictory
    description: The requirements demand that answering be impossible while the change is unresolved, and also that the warning never get in the way of what the user is doing. The two cannot both be honoured.
    resolution: Leave Reply enabled and let the user write freely. Block only at send time, by opening `ConfirmKeyModal` if the key change is still unresolved.
    example_questions:
    - Should Reply be disabled while the banner is shown?
    - Does the banner block replying or not?
- id: c_upload_queue_conflicts
  domain: swe
  statement: Refactor `useUploadQueue` in the drive client to upload several files in parallel and retry transient failures. When a file with the same name exists and the user picks "Keep both", give the new file a distinct name via `getAvailableName`. Progress is shown in `TransferPanel`.
  blockers:
  - id: parallel_upload_count
    type: missing
    description: The queue must process more than one file at a time, but the upper bound on simultaneous transfers is not provided, and it affects both memory use and server throttling.
    resolution: Run at most 3 file uploads at once, counted across all folders. The limit is a constant and does not vary with file size or connection type.
    example_questions:
    - How many uploads may run in parallel?
    - What is the queue's concurrency limit?
  - id: transient_failure_set
    type: ambiguous
    description: Only temporary failures should be attempted again, but the task does not classify errors, leaving it open which responses and network conditions belong to that category.
    resolution: Transient means a network error with no response, or HTTP 429, 502, 503 or 504. Everything else, including 500 and 408, fails the upload at once.
    example_questions:
    - Which errors count as transient?
    - Should an HTTP 500 be retried?
  - id: keep_both_name_pattern
    type: missing
    description: A colliding upload has to receive a different name, but the form of the alteration and its position relative to the extension are not described.
    resolution: 'Insert ` (n)` before the last extension, starting at 2 and taking the first free number: `report.pdf` becomes `report (2).pdf` and `a.tar.gz` becomes `a.tar (2).gz`.'
    example_questions:
    - What name does the second copy get?
    - Which suffix should getAvailableName add?
- id: c_message_list_relative_dates
  domain: swe
  statement: Replace the inline date code in `ItemDate` with a `formatListDate(date, now, settings)` helper. Recent messages should show a weekday name and older ones a compact date. Times must follow the user's `TimeFormat` setting and must always match the browser locale.
  blockers:
  - id: weekday_range
    type: ambiguous
    description: Messages that arrived not long ago are labelled by the name of the day, but the extent of that period is undefined. A rolling span and the current calendar week give different labels.
    resolution: Use the weekday name for messages from 1 to 6 calendar days before today, in local time. Ignore week boundaries. A message from exactly 7 days ago gets the compact date.
    example_questions:
    - How far back do weekday labels go?
    - Does recent mean this week or a rolling window?
  - id: compact_date_pattern
    type: missing
    description: Older messages need a short date representation, yet the task supplies no pattern and does not say whether or when the year forms part of it.
    resolution: Use the date-fns pattern `d MMM` for dates in the current year and `d MMM yyyy` for earlier years, passing the active `dateLocale` for month names.
    example_questions:
    - What format is the compact date?
    - Should the compact date include the year?
  - id: clock_format_authority
    type: contradictory
    description: The clock style is said to be governed both by an account preference and by the browser's regional settings. These disagree for any user who has chosen a style unusual in their region.
    resolution: 'The account setting wins: `H12` gives `h:mm a` and `H24` gives `HH:mm`. Consult the browser locale only when `TimeFormat` is `LOCALE_DEFAULT`.'
    example_questions:
    - Does TimeFormat override the browser locale?
    - Which source decides between 12 and 24 hour times?
- id: c_checkout_card_expiry_warning
  domain: swe
  statement: Add a `CardExpiryBanner` to the account app that warns when a saved card is about to expire, driven by a `useExpiringCards` hook. The user can dismiss it for a while. Customers with more than one payment method should only be warned when it matters.
  blockers:
  - id: warning_lead_time
    type: missing
    description: The banner appears some time before a card stops being valid, but the length of that advance notice is not given and no similar constant exists in the payments package.
    resolution: Start warning 45 days before the last day of the card's expiry month. The lead time is fixed and does not depend on the next renewal date.
    example_questions:
    - How early should the expiry warning appear?
    - How many days before expiry is about to expire?
  - id: dismissal_duration
    type: missing
    description: Closing the banner hides it temporarily. The task does not state how long the suppression lasts, so the moment at which the warning returns is undefined.
    resolution: A dismissal hides the banner for 7 days from the click, after which it comes back if the card is still expiring. Reloading or signing in again does not shorten this.
    example_questions:
    - How long does a dismissal last?
    - When does the banner come back after being closed?
  - id: multi_method_relevance
    type: ambiguous
    description: For accounts holding several ways to pay, the warning is limited to cases that matter, with no explanation of whether this depends on which one is charged or on the existence of a fallback.
    resolution: Warn only when the expiring card is the default method, `Order === 0`. Warn even if a valid backup exists, and never warn about non-default cards.
    example_questions:
    - Which cards trigger the warning when there are several?
    - What does when it matters mean?
- id: c_chat_mention_autocomplete
  domain: swe
  statement: Add `@` mention autocomplete to `ChatComposer` with a `useMentionSuggestions(query, roomId)` hook. The best matches should come first. Chosen mentions are serialised in the wire format the mobile apps already parse, and `@everyone` is limited to privileged users.
  blockers:
  - id: suggestion_ranking
    type: ambiguous
    description: Candidates must be ordered with the best first, but no measure of quality is given. Text similarity, recent activity and alphabetical order are all plausible and produce different lists.
    resolution: Put members whose display name starts with the query before those that merely contain it. Within each group sort by `lastSpokeAt` descending. No fuzzy scoring.
    example_questions:
    - How are mention suggestions ranked?
    - What makes one match better than another?
  - id: mention_wire_syntax
    type: missing
    description: A selected person has to be encoded in the outgoing text in a form that other clients understand, and that encoding is not documented in the task or this repository.
    resolution: Serialise a mention inline as `<@u:USER_ID>`, with no display name in the token. The room-wide mention is `<@room>`. Do not send a separate entities array.
    example_questions:
    - What is the wire format of a mention?
    - How is a mention encoded in the message body?
  - id: broadcast_permission
    type: ambiguous
    description: The room-wide mention is reserved for users with elevated rights, but several role systems exist at workspace and room level and the requirements do not identify the qualifying ones.
    resolution: Only members whose room role is `owner` or `moderator` may use `@everyone`. Workspace admins get no exemption unless they hold one of those room roles.
    example_questions:
    - Who may use @everyone?
    - Which roles count as privileged?
- id: c_session_auto_lock
  domain: swe
  statement: 'Add an auto-lock feature to the mail client: `useIdleLock` shows `LockScreenModal` after inactivity, and the user unlocks with a PIN. Too many wrong PINs must have consequences. All private keys must be purged from memory on lock, while new-mail previews continue to be decrypted in the background.'
  blockers:
  - id: idle_timeout_default
    type: missing
    description: The screen locks after a period without use, but the length of that period for an account that has not configured it is absent from the task.
    resolution: The default is 12 minutes without activity. Export it as `DEFAULT_LOCK_MINUTES` and use it whenever `settings.LockMinutes` is null.
    example_questions:
    - What is the default idle timeout?
    - After how many minutes does the app lock?
  - id: failed_pin_policy
    type: missing
    description: Repeated incorrect unlock attempts must lead to some protective action, yet neither the number of attempts tolerated nor the action itself is stated.
    resolution: 'On the fourth consecutive wrong PIN, revoke the session with `signOut({ clearLocal: true })` and go to the login page. There is no cooldown between attempts.'
    example_questions:
    - How many wrong PINs are allowed?
    - What happens after too many failed unlock attempts?
  - id: keys_while_locked
    type: contradictory
    description: Locking must remove all secret key material from memory, but a background feature that needs that material is required to keep working during the lock. Only one can be satisfied.
    resolution: Purging wins. Call `CryptoWorker.clearKeyStore()` on lock and stop decrypting; notifications raised while locked say only "New message" until the user unlocks.
    example_questions:
    - Do keys stay in memory while locked?
    - Should previews still be decrypted during the lock?
  - id: activity_signals
    type: ambiguous
    description: The timer restarts when the user is active, but the requirements leave open which kinds of interaction count, and passive ones would keep an unattended screen open.
    resolution: Only `keydown`, `pointerdown` and `wheel` events reset the timer. Mouse movement, focus changes, media playback and network activity do not.
    example_questions:
    - Which events count as activity?
    - Does moving the mouse reset the idle timer?
- id: c_calendar_recurring_edit_modal
  domain: swe
  statement: When a user saves changes to a recurring event, show `RecurringScopeModal` with the choices "This event", "This and following" and "All events". Preselect the safest choice. Editing all events must preserve individually modified occurrences and must leave every occurrence identical. Notify attendees about significant changes through `sendInviteUpdate`.
  blockers:
  - id: preselected_scope
    type: ambiguous
    description: The dialog opens with one choice already selected, described only as the safest. That might mean the one touching the fewest occurrences or the one keeping the series consistent.
    resolution: Preselect "This event" every time the modal opens. Do not remember the previous choice and do not vary it by which field was edited.
    example_questions:
    - Which option is preselected?
    - What is the safest choice in the scope modal?
  - id: exceptions_on_series_edit
    type: contradictory
    description: A change to the whole series is required both to retain occurrences that were customised earlier and to make all occurrences the same, which is impossible whenever a customised one exists.
    resolution: Preserve the exceptions. An "All events" edit updates only the master event; occurrences with their own `RECURRENCE-ID` are left entirely untouched.
    example_questions:
    - Does editing all events overwrite modified occurrences?
    - Are single edits kept after a series-wide change?
  - id: significant_change_fields
    type: ambiguous
    description: Guests are informed only about changes of sufficient importance, but the task does not list the properties whose modification qualifies.
    resolution: Send an update only when the start, end, recurrence rule or location changes. Edits to title, description, colour or alarms never notify attendees.
    example_questions:
    - Which changes count as significant?
    - Does a title change notify attendees?
- id: c_notification_manager_stacking
  domain: swe
  statement: Update `createNotificationManager` so that repeated toasts are collapsed and the stack cannot grow without limit. Error toasts should stay longer than the others, which currently close after 3.5 seconds. The public `createNotification` signature must not change.
  blockers:
  - id: repeat_equality
    type: ambiguous
    description: Notifications that repeat are to be merged, but the task does not say what makes two of them the same, particularly as their content may be a string or a rendered element.
    resolution: Two toasts are repeats when they have the same `type` and the same string `text`. Toasts whose `text` is a React element are never collapsed.
    example_questions:
    - When are two toasts considered the same?
    - How are JSX notifications compared for collapsing?
  - id: stack_overflow_policy
    type: missing
    description: The number of toasts on screen must be bounded, but the bound and the treatment of one that arrives when it has been reached are not specified.
    resolution: Show at most 4 toasts. When a fifth arrives, remove the oldest one immediately, whatever its type. Do not keep a waiting queue.
    example_questions:
    - What is the maximum number of visible toasts?
    - What happens when the stack is full?
  - id: error_display_time
    type: missing
    description: Failure messages should remain visible for longer than ordinary ones, but the task gives no duration and does not say whether they close by themselves at all.
    resolution: Error toasts close automatically after 9000 ms. They are not sticky, and the duration does not scale with text length.
    example_questions:
    - How long should error toasts stay?
    - Do error notifications auto-dismiss?
- id: c_plan_selector_currency
  domain: swe
  statement: Update `PlanSelector` to choose an initial currency through `getPreferredCurrency` and show yearly plans as a monthly equivalent. The monthly figure should be rounded appropriately. One plan card carries a "Recommended" ribbon.
  blockers:
  - id: initial_currency_order
    type: missing
    description: Several sources could determine the currency shown first, including the account, the address bar and the region. The task names the helper but gives no order of precedence among them.
    resolution: Use the active subscription's currency first, then the `currency` query parameter, then `user.Currency`, and finally EUR. Never infer it from locale or IP address.
    example_questions:
    - In what order are currency sources consulted?
    - Which currency is selected initially?
  - id: monthly_rounding
    type: ambiguous
    description: Dividing a yearly price into months yields fractions of the smallest unit, and the requirements ask for appropriate rounding without giving a direction or a precision.
    resolution: Round up to the next cent with `Math.ceil(amountInCents / 12)`, so the advertised monthly figure never understates the real cost. Always keep two decimals.
    example_questions:
    - How is the monthly equivalent rounded?
    - Should the per-month price be floored or ceiled?
  - id: ribbon_target
    type: missing
    description: Exactly one card is highlighted as the suggested choice, but the task does not identify it or give a rule, and the plans response has no field for it.
    resolution: Put the ribbon on the plan named `bundle`, for every user and cycle. If the user already has that plan, show no ribbon at all.
    example_questions:
    - Which plan gets the Recommended ribbon?
    - How is the recommended plan determined?
- id: c_drive_trash_restore
  domain: swe
  statement: Implement `useTrashActions` with `restore` and `emptyTrash` for the drive client, and add a "days left" column to `TrashView`. Restoring an item whose parent folder no longer exists must still succeed. Emptying the trash is immediate and irreversible, and the toast should offer Undo.
  blockers:
  - id: retention_length
    type: missing
    description: The new column counts down to automatic deletion, but the API returns only the moment an item was discarded and the task omits how long items are kept.
    resolution: Items are kept for 60 days after `TrashedAt` on every plan. Compute the column from the constant `TRASH_RETENTION_DAYS = 60`.
    example_questions:
    - How long do items stay in the trash?
    - What retention period does the days left column use?
  - id: orphan_destination
    type: missing
    description: An item must be recoverable even when its original container is gone, but where it is placed in that situation is not described.
    resolution: Restore it into a top-level folder called `Recovered`, creating that folder if needed. Do not recreate the original path or use the nearest surviving ancestor.
    example_questions:
    - Where does an orphaned item get restored to?
    - Should the missing parent folder be recreated?
  - id: empty_undo_conflict
    type: contradictory
    description: Clearing everything is described as taking effect at once and permanently, yet the confirmation message is supposed to let the user take it back.
    resolution: There is no Undo for emptying the trash. Send the delete request straight away and show a plain success toast; the Undo line applies only to `restore`.
    example_questions:
    - Can emptying the trash be undone?
    - Should the delete be delayed to allow Undo?
- id: c_mail_remote_images_proxy
  domain: swe
  statement: Change `transformRemoteImages` so that images in received mail load through the privacy proxy, with a sensible fallback when the proxy fails. Tracking pixels should be removed and counted in `PrivacyBadge`. The backend team has already deployed the proxy route.
  blockers:
  - id: proxy_url_shape
    type: missing
    description: Image addresses must be rewritten to pass through a server route said to exist already, but the path of that route and the way the original address is conveyed are not given.
    resolution: Rewrite each source to `/api/media/v2/fetch?src=<encoded>`, where the original URL is passed through `encodeURIComponent`. No other query parameters are needed.
    example_questions:
    - What is the proxy endpoint URL?
    - How is the original image URL passed to the proxy?
  - id: proxy_failure_fallback
    type: ambiguous
    description: When the intermediary cannot deliver a picture, some fallback is required. Fetching from the origin would expose the reader, while showing nothing degrades the message, and the task does not choose.
    resolution: Never load from the origin automatically. Show a placeholder with a "Load directly" button, and fetch the original URL only when the user clicks it.
    example_questions:
    - What happens when the proxy fails?
    - Should a failed image be loaded directly?
  - id: tracker_detection_rule
    type: missing
    description: Certain images are to be stripped as trackers, but the criterion that separates them from legitimate content is not supplied.
    resolution: 'Treat an image as a tracker when its declared width and height are both 2px or less, or its inline style has `display: none`. Do not use a domain blocklist.'
    example_questions:
    - How is a tracking pixel identified?
    - Is tracker detection based on size or on a domain list?
- id: c_chat_unread_badge_title
  domain: swe
  statement: Add `useUnreadTitle` to show the unread count in the browser tab title and on the sidebar `RoomBadge`. Large counts should be abbreviated. Muted rooms must never contribute to the count, and mentions must always be counted. A room is marked read once the user has seen it.
  blockers:
  - id: count_display_cap
    type: missing
    description: High numbers are to be shortened in the badge and title, but the value above which this happens and the resulting text are not defined.
    resolution: Show the exact number up to 49 and `50+` for anything higher. The same rule applies to the tab title and to `RoomBadge`.
    example_questions:
    - At what number is the count abbreviated?
    - How are large unread counts displayed?
  - id: muted_mention_conflict
    type: contradictory
    description: Silenced rooms are excluded from the total without exception, while messages naming the user are included without exception. A message naming the user inside a silenced room falls under both rules.
    resolution: Mentions win. A muted room contributes its `mentionCount` to the total and nothing else; its ordinary unread messages are ignored.
    example_questions:
    - Does a mention in a muted room count?
    - Which rule takes priority, mute or mention?
  - id: seen_condition
    type: ambiguous
    description: 'Unread state is cleared when a conversation has been seen, but the task does not say what constitutes seeing it: opening it, focusing the window or reaching the newest message.'
    resolution: Mark a room read only when the window has focus and its newest message has been in the viewport for one second. Opening the room alone is not enough.
    example_questions:
    - When exactly is a room marked as read?
    - What does seen mean?
- id: c_recovery_kit_export
  domain: swe
  statement: Add `RecoveryKitModal`, which lets a user download an encrypted copy of their keys built by `exportRecoveryKit`. The kit should contain the relevant keys. The user must have authenticated recently, and the file has to be readable by the existing command-line restore tool.
  blockers:
  - id: included_key_set
    type: ambiguous
    description: An account holds several kinds of keys, some no longer in use. The export is to include those that are relevant, and the requirements do not say which kinds or states qualify.
    resolution: Include every user key that can currently be decrypted, primary or not. Leave out address keys and calendar keys, since they can be unlocked from the user keys.
    example_questions:
    - Which keys go in the recovery kit?
    - Are address keys part of the export?
  - id: reauth_freshness
    type: missing
    description: The download is allowed only shortly after the user has proved their identity, but the maximum age of that proof is not specified.
    resolution: Authentication counts as recent for 180 seconds after `session.lastAuthAt`. Beyond that, the user has to authenticate again before exporting.
    example_questions:
    - How recent must the authentication be?
    - After how long do I ask for the password again?
  - id: kit_container_layout
    type: missing
    description: A separate program consumes the exported file, so its structure must match what that program reads. The task does not describe the structure and the program is not in the repository.
    resolution: 'Write UTF-8 JSON of the form `{ "version": 3, "keys": [{ "id", "armored" }] }`, where `armored` is the encrypted ASCII-armored key. Do not zip or concatenate.'
    example_questions:
    - What file format does the restore tool read?
    - How is the kit structured?
- id: c_calendar_busy_slots
  domain: swe
  statement: Show attendee availability in the event editor with a `BusySlotsRow` and a `useBusySlots` hook. Add a "Suggest a time" button that picks the next free slot within working hours. Events that do not really occupy the attendee should be ignored, and results may be cached briefly.
  blockers:
  - id: working_hours_range
    type: missing
    description: Suggestions are confined to the working day, but the application stores no such preference and the task provides no start, end or set of days.
    resolution: Working hours are 08:30 to 17:30, Monday to Friday, in the organizer's timezone. Do not consider attendees' timezones.
    example_questions:
    - What are the working hours?
    - Which days and times may a suggestion fall in?
  - id: non_blocking_events
    type: ambiguous
    description: Some entries should not make a person appear unavailable, but the task does not identify them. Response status, transparency and whole-day entries are all candidates.
    resolution: Ignore events marked `TRANSP:TRANSPARENT` and events the attendee has declined. Tentative, unanswered and opaque all-day events all count as busy.
    example_questions:
    - Which events do not count as busy?
    - Does a tentative event block a slot?
  - id: availability_cache_age
    type: missing
    description: Fetched availability may be reused for a short while, yet no lifetime is given, so it is undefined when the editor has to ask the server again.
    resolution: Reuse a response for 90 seconds. After that, fetch again the next time it is needed; there is no background refresh.
    example_questions:
    - How long is availability cached?
    - What TTL should the busy slots cache use?
- id: c_payment_retry_3ds_frame
  domain: swe
  statement: Move card challenge handling into a `useCardChallenge` hook that renders the bank's page in `ChallengeFrameModal` and listens for its `postMessage` result. Only messages from trusted origins may be accepted. A challenge that takes too long should be abandoned, and decline reasons must be shown verbatim although raw processor text must never reach the user.
  blockers:
  - id: trusted_origin_list
    type: missing
    description: The listener must discard results that come from untrusted senders, but the task does not enumerate the acceptable senders or say where such a list can be obtained.
    resolution: Accept a message only when `event.origin` exactly equals `config.PAYMENTS_FRAME_ORIGIN`. Do not accept the bank's origin, the app's own origin or wildcard subdomains.
    example_questions:
    - Which origins are trusted?
    - What should event.origin be compared with?
  - id: challenge_deadline
    type: missing
    description: An unfinished verification is given up after some time, but the time allowed is not stated, and it has to accommodate people switching to a banking app.
    resolution: Abandon the challenge 8 minutes after the frame is opened. The deadline is absolute and is not extended by activity in the frame.
    example_questions:
    - How long may a challenge take?
    - What is the challenge timeout?
  - id: decline_text_conflict
    type: contradictory
    description: The reason for a refusal is required to be displayed exactly as received, while another clause prohibits exposing any wording that originates from the processor.
    resolution: Never display `error.message`. Map `error.declineCode` through `getDeclineText`, and use the generic "Your card was declined" for unknown codes.
    example_questions:
    - Should the processor's decline message be shown as is?
    - Verbatim reason or our own text?
- id: c_mail_undo_send
  domain: swe
  statement: 'Add undo send to the composer: `useSendWithUndo` holds the message for the number of seconds in `mailSettings.DelaySend` and shows `SendingNotification` with an Undo button. Undo should put the user back where they were. The message must not leave the browser until the delay ends, and must still be sent if the tab is closed during the delay.'
  blockers:
  - id: unset_delay_value
    type: missing
    description: The hold time comes from a preference that existing accounts do not have yet, and the task gives no value to use when that preference is absent.
    resolution: When `DelaySend` is undefined or null, use 8 seconds. An explicit 0 is a real choice and means sending at once.
    example_questions:
    - What is the default send delay?
    - Which delay applies when the setting is missing?
  - id: undo_landing_state
    type: ambiguous
    description: After a send is cancelled the user is returned to where they were, which may refer to the editor, the mailbox view or both, and they may have navigated elsewhere in the meantime.
    resolution: Reopen the composer with the draft, in the same window size it had. Do not change the route, the selected folder or the open conversation.
    example_questions:
    - What should the user see after clicking Undo?
    - Does Undo reopen the composer or navigate back?
  - id: hold_location_conflict
    type: contradictory
    description: The outgoing mail has to remain on the client throughout the waiting period, yet delivery has to happen even when the client goes away in that period. A closed page cannot send anything.
    resolution: Hold it on the server. Submit immediately with `DelaySeconds` in the send request, and have Undo call `cancelSend(messageID)`. Drop the requirement that it stay in the browser.
    example_questions:
    - Is the delay implemented on the client or the server?
    - How can it send after tab close if it never left the browser?
- id: c_theme_preference_storage_migration
  domain: swe
  statement: Write `migrateUiPrefs` to move the theme, density and sidebar preferences from their separate legacy `localStorage` entries into one `ui-prefs` JSON entry, read by `useUiPrefs`. Legacy numeric theme ids must be converted to the new names. Legacy entries must be deleted after migration, and a rollback to the previous release must keep the user's preferences.
  blockers:
  - id: theme_id_mapping
    type: missing
    description: Old installations store the appearance as a number and the new code uses names, but the correspondence between the two is not given and the old enum has been removed.
    resolution: Map 0 to `light`, 1 to `dark`, 2 to `contrast` and 3 to `dark`. Any other number becomes `system`.
    example_questions:
    - Which theme name does each legacy id map to?
    - What is the numeric theme mapping?
  - id: legacy_cleanup_conflict
    type: contradictory
    description: The old entries are to be removed once copied, while the earlier release, which reads only those entries, is required to find the user's choices intact after a downgrade.
    resolution: Do not delete the legacy entries in this release. Leave them untouched after copying; removal will ship separately once rollback is no longer possible.
    example_questions:
    - Should legacy entries be deleted or kept?
    - How can rollback work if the old keys are removed?
  - id: per_account_scope
    type: ambiguous
    description: Preferences are described as the user's, but several accounts can be signed in within one browser. It is unclear whether the combined entry is shared between them or partitioned.
    resolution: Preferences are per browser. Keep one flat object in `ui-prefs`, shared by all signed-in accounts, with no user ID in the key or the value.
    example_questions:
    - Are preferences per account or per device?
    - Should ui-prefs be keyed by user ID?
- id: c_recipient_chip_parsing
  domain: swe
  statement: Improve `parseRecipients` so that pasting a list into `AddressInput` creates one chip per address. The usual separators should be supported and repeated addresses removed. Show `ManyRecipientsWarning` when a message is addressed to a lot of people.
  blockers:
  - id: accepted_separators
    type: ambiguous
    description: Pasted text is split on what the task calls the usual separators, without listing them. Some candidate characters also occur inside display names, so the choice changes the result.
    resolution: Split on commas, semicolons, tabs and newlines, except inside double quotes or angle brackets. A plain space is never a separator.
    example_questions:
    - Which characters separate recipients?
    - Is whitespace a separator?
  - id: address_equivalence
    type: ambiguous
    description: Repeated addresses are to be dropped, but the task does not define when two spellings denote the same mailbox, given differences in capitals, dots and sub-address tags.
    resolution: Compare whole addresses after lowercasing and nothing else. Plus tags and dots are significant, so `a+x@d.com` and `a@d.com` are both kept.
    example_questions:
    - When are two addresses the same?
    - Is deduplication case-insensitive?
  - id: warning_recipient_count
    type: missing
    description: A caution must appear for messages with a large audience, but the number that triggers it, and the fields that contribute to that number, are not stated.
    resolution: Warn when To and Cc together hold more than 15 addresses. Bcc recipients are not counted.
    example_questions:
    - How many recipients trigger the warning?
    - Does Bcc count toward the warning?
- id: c_drive_file_preview_modal
  domain: swe
  statement: Extend `FilePreviewModal` to preview text files and add previous and next buttons via `usePreviewNavigation`. Files that are too big should show a download prompt instead. Common text formats should be supported. Navigation wraps around at the ends, and the buttons are disabled on the first and last file.
  blockers:
  - id: preview_size_limit
    type: missing
    description: Beyond a certain size a file is not rendered and a prompt is shown, but the task gives no figure for that size.
    resolution: Preview text files of up to 2 MiB of decrypted content, inclusive. Anything larger gets the download prompt; do not show a truncated preview.
    example_questions:
    - What is the maximum size for a text preview?
    - When is a file too big to preview?
  - id: supported_text_types
    type: ambiguous
    description: The feature covers common textual formats, a category that the requirements never enumerate and that might or might not include markup and source code.
    resolution: Support exactly the extensions `.txt`, `.md`, `.csv`, `.log` and `.json`. HTML, XML, SVG and source files are not previewed as text.
    example_questions:
    - Which file types get a text preview?
    - Are source code files included?
  - id: end_of_list_behavior
    type: contradictory
    description: Moving past either end of the folder is said to continue from the opposite end, but the controls that would do so are also said to be inactive at those positions.
    resolution: Do not wrap. Disable Previous on the first file and Next on the last, and make the arrow keys do nothing there too.
    example_questions:
    - Does navigation wrap or stop at the ends?
    - Is Next enabled on the last file?
- id: c_seat_count_proration
  domain: swe
  statement: Add `ChangeSeatsModal` so organization admins can change the number of seats, with a live estimate from `getProratedAmount`. Additions are charged for the remaining part of the billing period. Reductions take effect immediately, and paid seats remain usable until renewal. Very large orders should be sent to sales.
  blockers:
  - id: proration_granularity
    type: ambiguous
    description: The estimate depends on the fraction of the period that remains, but the unit in which that fraction is measured, and the treatment of the current day, are not defined.
    resolution: 'Prorate by whole UTC days: remaining days, including today, divided by the actual number of days in the period. Do not use seconds or a 30-day month.'
    example_questions:
    - Is proration by day or by second?
    - How is the remaining fraction of the period computed?
  - id: reduction_timing
    type: contradictory
    description: Lowering the seat count is said to apply at once, and the seats already paid for are also said to stay available until the period ends. These describe different effective dates.
    resolution: 'Reductions are scheduled for the next renewal. Send `ApplyAt: ''renewal''`, keep the current seats usable until then and issue no credit.'
    example_questions:
    - When does a seat reduction take effect?
    - Are removed seats usable until renewal?
  - id: sales_handoff_threshold
    type: missing
    description: Above some quantity the self-service purchase is replaced by a referral to the sales team, but the task does not give that quantity.
    resolution: Hand off to sales when the resulting total exceeds 250 seats. The test uses the new total, not the number being added.
    example_questions:
    - Above how many seats do we refer to sales?
    - What counts as a very large order?
- id: c_chat_message_edit_history
  domain: swe
  statement: Let users edit their own chat messages inline through `useEditMessage`, for a limited time after sending. Edited messages get an "(edited)" marker unless the change was trivial. Saving an edit with nothing left in it should do the natural thing. Edits are re-encrypted with the room key.
  blockers:
  - id: edit_time_limit
    type: missing
    description: Changing a sent message is permitted only for a limited period, but the task does not say how long that period is or whether later edits extend it.
    resolution: Messages are editable for 20 minutes from the original `sentAt`. Editing does not restart the clock.
    example_questions:
    - How long after sending can a message be edited?
    - Does each edit extend the edit window?
  - id: trivial_change_rule
    type: ambiguous
    description: The marker is omitted for insignificant changes, with no definition of insignificance. It could depend on the size of the difference, its nature or how soon it was made.
    resolution: A change is trivial only when the old and new text are equal after trimming and collapsing whitespace. Any other difference, even one character, gets the marker.
    example_questions:
    - What is a trivial edit?
    - When is the edited marker omitted?
  - id: emptied_message_outcome
    type: ambiguous
    description: When the user removes all the text and saves, the task asks for the natural outcome, which could be deletion, refusal or silently restoring the earlier content.
    resolution: Open `DeleteMessageModal` and delete the message if the user confirms. If they cancel, return to the editor. Never store an empty body.
    example_questions:
    - What happens when an edit is saved empty?
    - Does clearing the text delete the message?
  - id: key_after_rotation
    type: ambiguous
    description: A room's key changes when membership does, so an edit may occur under a different key than the original. The requirements refer to the room key without saying which generation.
    resolution: Encrypt the edit with the same key generation as the original message, looked up by its `keyId`, so that members who joined later cannot read it.
    example_questions:
    - Which key generation encrypts an edit?
    - Should edits use the current or the original room key?
- id: c_calendar_week_number_header
  domain: swe
  statement: Add week numbers to `MiniCalendar` and a range title to the week view header, using new helpers `getWeekNumber` and `formatWeekRange`. Week numbers must follow ISO 8601 and must respect the user's `WeekStart` setting. The range should be written concisely. Week numbers are hidden on small screens.
  blockers:
  - id: numbering_system_conflict
    type: contradictory
    description: Numbering is required to follow a standard that fixes the first day of the week, and also to follow a preference that lets the user choose another first day. They diverge for such users.
    resolution: Always use ISO numbering. `WeekStart` affects only the grid layout; each row is labelled with the ISO week of the Thursday it contains.
    example_questions:
    - Which week number does a Sunday-start user see?
    - Does WeekStart change the numbering or is it always ISO?
  - id: range_title_form
    type: ambiguous
    description: The header should state the span briefly, but the task does not specify which parts are repeated or omitted, especially when the span crosses a month or a year.
    resolution: Use `3 – 9 Mar 2025` within a month, `31 Mar – 6 Apr 2025` across months and `29 Dec 2025 – 4 Jan 2026` across years, with a spaced en dash.
    example_questions:
    - What format should the week range have?
    - How is a range across two months written?
  - id: small_screen_cutoff
    type: missing
    description: The numbers are suppressed on narrow displays, but the design system has several breakpoints and the task does not name the one that applies.
    resolution: Hide week numbers when the viewport is narrower than 910px, which is `viewportWidth['<=medium']` from `useActiveBreakpoint`.
    example_questions:
    - Below what width are week numbers hidden?
    - Which breakpoint counts as small?
- id: c_encrypted_search_index_prompt
  domain: swe
  statement: Add `EnableSearchModal` and a `useSearchIndexer` hook that builds a local encrypted index of message bodies in IndexedDB. Indexing should back off when the device is constrained. When the index outgrows its budget, less important messages are dropped. The index must be erased at logout and must not need rebuilding at the next login.
  blockers:
  - id: constrained_device_signal
    type: ambiguous
    description: Background work should yield when the device is under constraint, but the task does not identify the conditions meant. Power, network and processor load can each be observed.
    resolution: Pause only when `navigator.connection.saveData` is true or the battery is below 20% and not charging. If those APIs are unavailable, keep indexing.
    example_questions:
    - When should indexing back off?
    - What does a constrained device mean?
  - id: index_size_budget
    type: missing
    description: The stored index has a size allowance that triggers pruning, but its value is not supplied, either as an absolute amount or as a share of the browser quota.
    resolution: The budget is a fixed 400 MB of ciphertext, tracked in `meta.totalBytes`. Do not derive it from `navigator.storage.estimate()`.
    example_questions:
    - How large may the index be?
    - What is the storage budget for search?
  - id: eviction_priority
    type: ambiguous
    description: Pruning removes the messages of least importance, with no ranking provided. Age, folder, size and user flags would each select a different set.
    resolution: Evict Spam first, then Trash, then everything else from oldest to newest. Starred messages are never evicted.
    example_questions:
    - Which messages are dropped first?
    - How is importance decided for eviction?
  - id: logout_persistence
    type: contradictory
    description: The stored data must be destroyed when the user signs out, and must also be available without reconstruction when the same user signs back in.
    resolution: Keep the encrypted database at logout and erase only the unwrapped index key. On the next login, unwrap the key again and resume from the stored cursor.
    example_questions:
    - Is the index deleted on logout?
    - Should the index survive between sessions?
- id: c_gift_code_redemption
  domain: swe
  statement: Add a `GiftCodeInput` to `CreditsModal` that validates the code's format locally before calling `redeemGiftCode`. User input should be cleaned up first. A code in another currency has to be handled properly, and a successful redemption should refresh the balance.
  blockers:
  - id: code_format
    type: missing
    description: Codes are checked on the client before any request is made, but the task does not describe what a well-formed code looks like in length or alphabet.
    resolution: A valid code is exactly 14 characters from `A-Z` and `2-9`, beginning with `GC`. There is no checksum.
    example_questions:
    - What is the gift code format?
    - Which pattern does local validation use?
  - id: input_cleanup
    type: ambiguous
    description: Typed or pasted text is to be tidied before validation, without saying which transformations are intended. Trimming, changing case and substituting look-alike characters are all possible.
    resolution: Remove all whitespace and hyphens, then convert to upper case. Do not substitute look-alike characters such as 0 for O.
    example_questions:
    - What normalisation is applied to the input?
    - Should hyphens and spaces be stripped?
  - id: foreign_currency_code
    type: ambiguous
    description: A voucher may be denominated differently from the account. The task asks for proper handling, which could mean converting, refusing or crediting the face value.
    resolution: Do not redeem it. Show `CurrencyMismatchAlert` and keep the submit button disabled. Never convert the amount or change the account's currency.
    example_questions:
    - What happens with a code in a different currency?
    - Should the gift amount be converted?
- id: c_shared_folder_invite_roles
  domain: swe
  statement: Build `InviteMembersModal` for shared folders, with a role dropdown and a list of pending invitations. New invitees should get a reasonable default role. Only the owner may manage members, and editors can invite collaborators. Invitations that have gone stale show a Resend button.
  blockers:
  - id: default_invitee_role
    type: ambiguous
    description: The dropdown starts on a role described only as reasonable. Several roles exist, and the choice determines how much access is granted when the inviter does not change it.
    resolution: Default to `commenter`. Reset to it every time the modal opens and do not inherit the role from the parent folder or the last invite.
    example_questions:
    - Which role is selected by default?
    - Do new invitees start as viewers or editors?
  - id: invite_authority
    type: contradictory
    description: Membership management is reserved to a single person, while another sentence lets a second class of members bring people in, which is itself a form of membership management.
    resolution: Editors may send invitations, for roles up to `editor`. Only the owner may remove members or change the role of an existing member.
    example_questions:
    - Can editors invite people?
    - Who is allowed to add members?
  - id: stale_invitation_age
    type: missing
    description: A control appears on invitations that have been waiting too long, but the task provides no age for this and the API has no corresponding status.
    resolution: An invitation is stale 72 hours after its `LastSentAt`. Resending updates that timestamp, which hides the button again.
    example_questions:
    - When does an invitation become stale?
    - After how long is Resend shown?
- id: c_mail_signature_insertion
  domain: swe
  statement: Rewrite `insertSignature` so that the composer swaps signatures when the From address changes. In replies the signature goes in the conventional place. Free accounts get a promotional footer. The old signature must always be replaced, and text the user typed must never be lost.
  blockers:
  - id: reply_signature_position
    type: ambiguous
    description: For answers and forwards the task refers to a conventional placement, but conventions differ on whether the block precedes or follows the quoted conversation.
    resolution: Place the signature above the quoted text, directly after the area where the user types. This holds for replies and forwards alike.
    example_questions:
    - Does the signature go above or below the quote?
    - Where is the signature placed in a reply?
  - id: promo_footer_copy
    type: missing
    description: Accounts without a subscription receive an extra promotional line, but its wording and link are not included in the task or the translation files.
    resolution: The footer reads "Sent securely with Larkmail", with the word Larkmail linking to the value of `getAppUrl('/about')`. No referral code is added.
    example_questions:
    - What does the promotional footer say?
    - What text and link go in the free-plan footer?
  - id: edited_signature_swap
    type: contradictory
    description: Changing sender must always replace the existing block, yet nothing the user wrote may be discarded. When the user has typed inside that block, the two rules conflict.
    resolution: If the signature block differs from what was inserted, leave it as it is and do not add the new signature. Replace it only when it is unmodified.
    example_questions:
    - What if the user edited the signature before switching address?
    - Is a modified signature still replaced?
- id: c_chat_offline_outbox
  domain: swe
  statement: Add `useOutbox` to queue chat messages written while offline and flush them on reconnect. Messages must be delivered strictly in order, and one failing message must not hold up the others. Messages that have waited too long should not be sent automatically. Each bubble shows the message's time.
  blockers:
  - id: ordering_vs_progress
    type: contradictory
    description: Queued items are required to arrive in exactly the order written, and a rejected item is required not to delay those behind it. When one is rejected, only one of these can hold.
    resolution: 'Keep order within a room: a failed message blocks later messages in that room until it is retried or discarded. Other rooms continue to flush independently.'
    example_questions:
    - Does a failed message block the queue?
    - Which wins, strict order or continued delivery?
  - id: max_queue_age
    type: missing
    description: Old queued items need the user's confirmation instead of going out by themselves, but the age at which this starts is not given.
    resolution: Messages queued more than 6 hours ago are not flushed automatically. Measure from `queuedAt` at the moment of reconnection.
    example_questions:
    - How long can a message wait and still be auto-sent?
    - What is too long in the outbox?
  - id: bubble_timestamp_source
    type: ambiguous
    description: A delayed message has both a moment of writing and a moment of delivery. The task says its time is displayed without indicating which one.
    resolution: Show the server's `receivedAt` once the message is delivered. While it is queued show no time at all; the compose time is never displayed.
    example_questions:
    - Which timestamp does a queued message show?
    - Is the bubble time when it was written or sent?
- id: c_address_key_generation_modal
  domain: swe
  statement: Add `GenerateKeyModal` to the encryption settings so that a user can create a new key for an address via `generateAddressKey`. Use the organization's standard algorithm. The new key becomes primary, and generating a key must not change which key is used for signing. Refuse when the address already has too many keys.
  blockers:
  - id: key_algorithm
    type: missing
    description: New keys must use an algorithm described as the organization's standard, but the task names neither the family nor its parameters, and the crypto library offers several.
    resolution: 'Generate ECC keys with `{ type: ''ecc'', curve: ''curve25519'' }`. Do not offer RSA or any algorithm selector in the modal.'
    example_questions:
    - Which algorithm should new keys use?
    - RSA or ECC, and with which parameters?
  - id: primary_promotion
    type: contradictory
    description: A freshly created key is said to take over the leading role, while signing, which always uses the key in that role, is said to remain unaffected.
    resolution: 'Add the new key with `Primary: 0`, so that signing stays on the current key. It becomes primary only when the address has no other active key.'
    example_questions:
    - Does the new key become primary?
    - Which key signs after generation?
  - id: key_count_limit
    type: missing
    description: Creation is refused once an address holds an excessive number of keys, but neither the number nor which keys contribute to it is specified.
    resolution: Refuse when the address already has 20 active keys. Inactive and obsolete keys do not count toward the limit.
    example_questions:
    - How many keys may an address have?
    - Do inactive keys count toward the limit?
- id: c_trial_ending_banner
  domain: swe
  statement: Create `TrialBanner` and a `useTrialStatus` hook that tell users how many days of their trial remain. The banner turns urgent near the end. Its button takes the user to checkout with the campaign's tracking parameter. Users who are already set to convert should not see it.
  blockers:
  - id: remaining_days_count
    type: ambiguous
    description: The time left is shown in days, but partial days can be counted in several ways, and the task does not say whether elapsed hours or calendar dates are meant.
    resolution: Use `differenceInCalendarDays(trialEnd, now)` in the user's local timezone. A trial ending tomorrow at any hour shows 1, and one ending later today shows 0.
    example_questions:
    - How are remaining days computed?
    - Do partial days round up or down?
  - id: urgency_start
    type: missing
    description: The banner changes to a more alarming style as the end approaches, but the point at which it does so is not given.
    resolution: Switch to the urgent variant when 2 or fewer days remain. The threshold is the same for all trial lengths.
    example_questions:
    - When does the banner become urgent?
    - How many days left is near the end?
  - id: checkout_tracking_param
    type: missing
    description: The link must carry an attribution value for a marketing campaign, but the task provides neither the parameter's name nor its value.
    resolution: Append `ref=trial_banner_q3` to the checkout URL, in both the normal and the urgent variants. Do not add any `utm_` parameters.
    example_questions:
    - Which tracking parameter goes on the checkout link?
    - What is the campaign's ref value?
  - id: converting_user_test
    type: ambiguous
    description: People who will become paying customers anyway are excluded, but the account state that identifies them is not defined; a stored payment method and a renewal flag are separate things.
    resolution: Hide the banner only when `subscription.Renew` is enabled and at least one payment method is saved. Either one alone is not enough.
    example_questions:
    - Who is already set to convert?
    - Is a saved card enough to hide the banner?
- id: c_photo_timeline_grouping
  domain: swe
  statement: Build `PhotosGrid` for the drive client, grouping photos under date headings with `groupPhotosByDate`. Thumbnails are generated in the browser before upload at the standard size. Location metadata must be stripped from uploads, and the downloaded file must be byte-identical to the original.
  blockers:
  - id: photo_date_source
    type: ambiguous
    description: Pictures are grouped by their date, but each has a capture time, a file modification time and an upload time, and the first may be missing. No choice or fallback order is given.
    resolution: Use EXIF `DateTimeOriginal`. If it is absent use the file's `lastModified`, and only if that is also missing use the upload time.
    example_questions:
    - Which date is a photo grouped by?
    - What date applies when there is no EXIF?
  - id: heading_granularity
    type: ambiguous
    description: The grid is divided under date headings, but the span of time covered by one heading is not stated.
    resolution: One heading per calendar month. Do not create daily or yearly groups, and do not special-case today or this week.
    example_questions:
    - Are photos grouped by day or by month?
    - What period does one heading cover?
  - id: thumbnail_dimensions
    type: missing
    description: Previews are to be produced at a standard size that is not defined in the task or in the upload package.
    resolution: Scale so that the longest side is 384 pixels, keeping the aspect ratio. Never upscale smaller images and do not crop.
    example_questions:
    - What size are thumbnails?
    - What are the standard thumbnail dimensions?
  - id: location_strip_conflict
    type: contradictory
    description: Positional data must be removed from what is uploaded, while what is later downloaded must equal the source exactly. Removing embedded data necessarily alters the file.
    resolution: 'Upload the original bytes untouched. Stripping applies only to derived data: omit GPS from the thumbnail and from the extended attributes.'
    example_questions:
    - Should GPS tags be removed from the original file?
    - Which wins, stripping location or identical downloads?
- id: c_calendar_rsvp_widget
  domain: swe
  statement: Show an `InviteWidget` in the mail reader when a message has an ICS invitation, with Yes, Maybe and No buttons wired to `useInviteReply`. Accepted events are added to the appropriate calendar. Outdated invitations must not be answerable. The reply email's subject must follow the agreed template.
  blockers:
  - id: destination_calendar
    type: ambiguous
    description: An accepted event is stored in a calendar described as appropriate, but users can own several, tied to different addresses, and no selection rule is given.
    resolution: Use the first active calendar owned by the address that received the invitation. If that address has none, use the user's default calendar. Do not show a picker.
    example_questions:
    - Which calendar receives an accepted event?
    - Is it always the default calendar?
  - id: outdated_meaning
    type: ambiguous
    description: Replies are disabled for invitations that are out of date, which could mean that the event has passed or that a newer revision has been received.
    resolution: An invitation is outdated only when the stored event with the same UID has a higher `SEQUENCE`. Invitations for past events remain answerable.
    example_questions:
    - What makes an invitation outdated?
    - Can the user answer an invite for a past event?
  - id: reply_subject_template
    type: missing
    description: The answer sent to the organizer needs a subject line in an agreed form, but that form is not reproduced in the task or found in the code.
    resolution: 'Use `<Answer>: <event title>`, where Answer is `Accepted`, `Tentative` or `Declined`. Do not add `Re:`, the date or the attendee''s name.'
    example_questions:
    - What is the reply subject template?
    - What subject does an RSVP email have?
- id: c_modal_focus_and_close
  domain: swe
  statement: Refactor `useModalState` and `BaseModal` to support stacked modals and protect unsaved forms. Escape must always close the top modal, and a modal with unsaved changes must never close without confirmation. When a modal opens, focus goes to the most suitable element. Unmounting waits for the exit animation.
  blockers:
  - id: escape_on_dirty_form
    type: contradictory
    description: A key press is required to dismiss the uppermost dialog in every case, while dialogs holding unsaved input are required never to be dismissed unprompted.
    resolution: Confirmation wins. On a dirty modal, Escape opens `DiscardChangesPrompt` instead of closing; pressing Escape again closes only that prompt.
    example_questions:
    - Does Escape close a modal with unsaved changes?
    - Which rule wins for Escape on a dirty form?
  - id: initial_focus_target
    type: ambiguous
    description: On opening, focus moves to the most suitable element, but no order of preference is given among fields, buttons and the container.
    resolution: Focus the element marked `data-autofocus` if there is one, otherwise the first enabled input, otherwise the dialog container. Never focus a button automatically.
    example_questions:
    - Which element receives focus on open?
    - Should the primary button be focused?
  - id: unsaved_detection
    type: ambiguous
    description: 'Protection applies to dialogs with unsaved changes, but the task does not say how the shared component learns of that state: from its caller or by observing inputs.'
    resolution: The caller passes an `isDirty` boolean prop, false by default. `BaseModal` must not listen to input events or inspect form values.
    example_questions:
    - How does BaseModal know there are unsaved changes?
    - Is dirtiness a prop or detected automatically?
- id: c_mail_attachment_reminder
  domain: swe
  statement: Before sending, `useSendChecks` should open `MissingAttachmentModal` when the text suggests that a file was meant to be attached and none is. Only the relevant part of the message should be scanned by `mentionsAttachment`. Product has a list of trigger phrases for this.
  blockers:
  - id: trigger_phrase_list
    type: missing
    description: Detection relies on a set of expressions maintained by the product team, but the set is not attached to the task and does not exist in the repository.
    resolution: 'Match exactly these phrases, ignoring case: "see attached", "I attached", "find attached", "is attached" and "enclosed". The bare word "attachment" is not a trigger.'
    example_questions:
    - What are the trigger phrases?
    - Which words should cause the reminder?
  - id: scanned_region
    type: ambiguous
    description: Only the relevant portion of an email is examined, but the task does not say whether that includes the subject line, earlier quoted correspondence or the sign-off.
    resolution: Scan the subject and the newly written body. Exclude quoted blocks, forwarded content and the signature.
    example_questions:
    - Which part of the message is scanned?
    - Is quoted text included in the scan?
  - id: what_counts_as_attached
    type: ambiguous
    description: The prompt is skipped when a file is present, but messages can carry embedded pictures, automatically added key files and storage links, whose status is not defined.
    resolution: Regular attachments and inline images both count. An automatically attached public key does not, and neither does a drive link in the body.
    example_questions:
    - Do inline images count as attachments?
    - What satisfies the attachment check?
- id: c_billing_address_tax_form
  domain: swe
  statement: Add `BillingAddressForm` to checkout, collecting the country and, where needed, a postal code before `checkSubscription` computes tax. Business customers can enter a VAT number. The total must update on every keystroke, and no request may be sent until the form is valid and submitted.
  blockers:
  - id: postal_code_countries
    type: missing
    description: An additional address field is required only in certain jurisdictions, but the task does not list them and the countries helper has no such attribute.
    resolution: Require a postal code only for US, CA and IN. For every other country hide the field and omit it from the request.
    example_questions:
    - Which countries need a postal code?
    - Where is the postal code field required?
  - id: business_customer_test
    type: ambiguous
    description: The tax identifier field is offered to business customers, without saying whether that status comes from the chosen plan, the account type or the buyer's own declaration.
    resolution: It is self-declared. Show an "I'm buying for a business" checkbox to everyone and reveal the VAT field when it is ticked, whatever the plan.
    example_questions:
    - Who counts as a business customer?
    - When is the VAT field shown?
  - id: recalculation_trigger
    type: contradictory
    description: The price, which only the server can compute, must refresh as the user types, while contacting the server is forbidden until the form has been completed and submitted.
    resolution: Call `checkSubscription` automatically, debounced by 400 ms, whenever the form is valid. No submit is needed; while it is invalid, keep the previous total.
    example_questions:
    - When should the total be recalculated?
    - May I call the API before the form is submitted?
- id: c_chat_link_preview_cards
  domain: swe
  statement: Render a `LinkPreviewCard` under chat messages that contain URLs, using `useLinkPreview`. Messages with several links should not be flooded with cards. Previews must appear in encrypted rooms too, and URLs from encrypted rooms must never be sent to our servers. Long descriptions are shortened.
  blockers:
  - id: cards_per_message
    type: ambiguous
    description: A message with many addresses should not produce an excess of cards, but the task does not say how many are allowed or which links get one.
    resolution: Render one card only, for the last URL in the message. Ignore all earlier links, even if the last one has no preview.
    example_questions:
    - How many previews may one message have?
    - Which link gets the card when there are several?
  - id: encrypted_room_previews
    type: contradictory
    description: Cards are required in end-to-end encrypted conversations, but the only way of building one is a server lookup, and disclosing addresses from those conversations to the server is prohibited.
    resolution: Privacy wins. In encrypted rooms never call `/unfurl`; render a minimal card containing only the hostname, derived locally from the URL.
    example_questions:
    - How are previews produced in encrypted rooms?
    - May the unfurl endpoint be called for encrypted rooms?
  - id: description_cutoff
    type: missing
    description: Lengthy summaries are to be cut, but the task gives no length and does not say whether it is measured in characters or in rendered lines.
    resolution: Truncate the description to 140 characters at the previous word boundary and append an ellipsis. Do not use CSS line clamping.
    example_questions:
    - At what length is the description cut?
    - Is truncation by lines or characters?
- id: c_storage_quota_meter
  domain: swe
  statement: Add a `StorageMeter` to the app sidebar that shows used and total space through a new `formatBytes` helper. The bar changes colour as the account fills up. It should reflect the user's storage, and clicking it opens the upgrade page for those who can upgrade.
  blockers:
  - id: byte_unit_base
    type: ambiguous
    description: Sizes are shown in human-readable units, but the task does not say whether they are decimal or binary multiples, nor how they are labelled, and existing screens disagree.
    resolution: Divide by 1024 at each step but label the units KB, MB, GB and TB. Do not use KiB-style labels or powers of 1000.
    example_questions:
    - Is a GB 1000 or 1024 MB?
    - Should units be binary or decimal?
  - id: colour_thresholds
    type: missing
    description: The bar takes on warning colours as usage grows, but the levels at which it changes are not given.
    resolution: Use `success` below 70%, `warning` from 70% up to but not including 92%, and `danger` from 92% upward.
    example_questions:
    - At what percentages does the colour change?
    - When does the meter turn red?
  - id: usage_scope
    type: ambiguous
    description: The account reports separate figures for each product as well as a combined one. The task speaks of the user's storage without indicating which of these the sidebar presents.
    resolution: 'Show the figure for the current app: `UsedDriveSpace` of `MaxDriveSpace` in drive, and `UsedBaseSpace` of `MaxBaseSpace` elsewhere. Never show the combined total.'
    example_questions:
    - Does the meter show combined or per-product usage?
    - Which usage field should the meter read?
  - id: upgrade_eligibility
    type: ambiguous
    description: The meter is a link only for people able to move to a larger plan, a group that is not defined in terms of role, plan or billing channel.
    resolution: Make it clickable when `user.canPay` is true and the subscription is not managed by an app store. The current plan tier is irrelevant.
    example_questions:
    - Who can upgrade?
    - For which users is the meter a link?
- id: c_calendar_timezone_change_prompt
  domain: swe
  statement: Show `TimezoneChangedModal` when the device's timezone differs from the calendar's `PrimaryTimezone`, using a `useTimezoneCheck` hook. Do not nag users who decline. The calendar must switch to the device zone automatically, and must never change the setting without consent. Zones are shown with the label format from the design system.
  blockers:
  - id: zone_difference_test
    type: ambiguous
    description: The prompt depends on two zones being different, but zones with distinct names may keep identical time, and the task does not say whether names or offsets are compared.
    resolution: Compare current UTC offsets, not identifiers. Europe/Paris and Europe/Berlin count as the same, so no prompt is shown between them.
    example_questions:
    - Are timezones compared by name or by offset?
    - Should same-offset zones trigger the modal?
  - id: decline_suppression
    type: ambiguous
    description: After a refusal the user should not be pestered, but the task does not define how long or under what conditions the prompt stays away.
    resolution: After a decline, never prompt again for that same device zone. Prompt again only if the device moves to another zone. There is no time-based expiry.
    example_questions:
    - When may the prompt reappear after a decline?
    - How long is a refusal remembered?
  - id: auto_switch_conflict
    type: contradictory
    description: The calendar is required to adopt the device's zone on its own, and is also forbidden from altering that preference unless the user has agreed.
    resolution: Change nothing until the user confirms in the modal. The only exception is when `AutoDetectPrimaryTimezone` is already on; then switch silently without the modal.
    example_questions:
    - Does the zone switch automatically or after confirmation?
    - Can the setting change without the user agreeing?
  - id: zone_label_format
    type: missing
    description: Zones are to be displayed in a format defined by the design system, but that format is not included in the task or the component library.
    resolution: Use `City (GMT+H)`, adding minutes only when they are not zero, for example `Berlin (GMT+1)` and `Kolkata (GMT+5:30)`.
    example_questions:
    - How should a timezone be labelled?
    - What is the design system's zone format?
- id: c_mail_list_test_ids
  domain: swe
  statement: Add stable test ids to `ConversationRow`, `LabelChip` and the toolbar buttons through a `getTestId` helper, so that the e2e suite can stop using CSS selectors. Each row must be individually addressable. Ids follow the team's naming scheme. Existing ids must all be migrated to the scheme, and current e2e tests must pass unmodified.
  blockers:
  - id: id_naming_scheme
    type: missing
    description: New identifiers have to follow a team convention, but its segments, separator and casing are not documented, and the attributes already in the code are inconsistent.
    resolution: Use `<area>.<component>.<element>` in kebab case, joined by dots, for example `mail.toolbar.mark-read`. The area is always `mail` in this app.
    example_questions:
    - What is the test id naming scheme?
    - Which separator and casing do ids use?
  - id: row_discriminator
    type: ambiguous
    description: Every row needs to be targetable on its own, but the task does not say which property distinguishes it. Position, title and server identifier have different stability.
    resolution: Append the conversation's `ID` in square brackets to the row's id. Never use the list index or the subject.
    example_questions:
    - What makes a row's test id unique?
    - Should rows be identified by index or by ID?
  - id: legacy_id_conflict
    type: contradictory
    description: All present identifiers are to be renamed, while the tests that select by those identifiers must keep passing without being touched.
    resolution: Leave every existing `data-testid` exactly as it is. Apply the scheme only to elements that have no id today; renaming is deferred.
    example_questions:
    - Should existing test ids be renamed?
    - How can old tests pass if ids are migrated?
- id: c_public_upload_request_page
  domain: swe
  statement: Create `FileRequestPage`, where visitors without an account upload files into someone's folder using `usePublicUpload`. Dangerous file types must be rejected. Uploads are anonymous, and the owner must be able to see who sent each file. The owner should be notified without being spammed.
  blockers:
  - id: blocked_file_types
    type: ambiguous
    description: Hazardous kinds of file are refused, but the task does not enumerate them or say whether the judgement rests on the name or the content.
    resolution: 'Reject by extension only, ignoring case: `.exe`, `.msi`, `.bat`, `.scr` and `.js`. Archives and Office files with macros are allowed, and contents are not inspected.'
    example_questions:
    - Which file types are dangerous?
    - Are zip files rejected?
  - id: uploader_identity
    type: contradictory
    description: Contributions are described as anonymous, yet the folder's owner is supposed to learn who made each one. The page either collects an identity or it does not.
    resolution: Require a free-text name before uploading and store it as `UploaderName`. "Anonymous" only means that no account is needed; do not ask for an email address.
    example_questions:
    - Does the visitor have to identify themselves?
    - How can the owner see the sender of an anonymous upload?
  - id: owner_notice_batching
    type: ambiguous
    description: The recipient is to be told about new files without receiving too many alerts, but the task does not define how arrivals are grouped into notifications.
    resolution: Call `notifyOwner` once per batch, when the visitor's upload queue has drained, passing the number of files. Do not notify per file or on a timer.
    example_questions:
    - How often is the owner notified?
    - Is there one notification per file or per batch?
- id: c_subscription_pause_modal
  domain: swe
  statement: Add `PauseSubscriptionModal`, which lets subscribers pause billing for one of the allowed durations through `pauseSubscription`. Only eligible plans can be paused. The modal shows the date billing resumes, computed by `getResumeDate`. Paused users keep limited access.
  blockers:
  - id: pause_duration_options
    type: missing
    description: The user chooses from a fixed set of pause lengths, but the set is not listed in the task and the API accepts any number.
    resolution: 'Offer exactly three choices: 1, 2 and 4 months. There is no custom length and no indefinite pause.'
    example_questions:
    - Which pause durations are allowed?
    - What options go in the duration selector?
  - id: pausable_plans
    type: ambiguous
    description: Pausing is restricted to eligible subscriptions, with no criteria stated. Billing cycle, plan family and trial status could each matter.
    resolution: Only individual plans on a monthly cycle can be paused. Yearly, family, business and trial subscriptions are not eligible.
    example_questions:
    - Which plans are eligible for pausing?
    - Can a yearly subscription be paused?
  - id: pause_start_point
    type: ambiguous
    description: The displayed restart date depends on when the pause begins, and the task does not say whether that is the moment of the request or the end of the time already paid for.
    resolution: The pause starts at `PeriodEnd`. `getResumeDate` returns `addMonths(PeriodEnd, duration)`; the current paid period runs its course.
    example_questions:
    - Does the pause start now or at period end?
    - From which date is the resume date calculated?
- id: c_chat_device_verification
  domain: swe
  statement: Add `VerifyDeviceModal`, in which two devices compare a short code derived from their shared secret by `deriveVerificationCode`. If the user reports that the codes differ, take appropriate action. Unverified devices must not receive room keys, and a newly signed-in device must be able to read its messages straight away.
  blockers:
  - id: code_representation
    type: missing
    description: Both devices must present the same short value to the user, but its alphabet and length are not specified, and they have to agree with the mobile implementation.
    resolution: Display 9 decimal digits in three groups of three, such as `042 917 336`, keeping leading zeros. Do not use emoji or words.
    example_questions:
    - What does the verification code look like?
    - How many digits or emoji does the code have?
  - id: mismatch_response
    type: ambiguous
    description: When the user says that the values do not match, the task calls for appropriate action without saying whether this is a retry, a warning or revocation of the other session.
    resolution: Cancel the handshake and sign the other device out by calling `revokeDevice(deviceId)`. Do not offer a retry.
    example_questions:
    - What happens when the codes don't match?
    - Should a mismatch revoke the device?
  - id: unverified_key_sharing
    type: contradictory
    description: Decryption material is withheld from devices that have not been confirmed, while a device that has only just signed in, and is therefore unconfirmed, must be able to read conversations at once.
    resolution: Withhold the keys. A new device shows "Verify this device to read messages" in place of encrypted content until verification has completed.
    example_questions:
    - Do unverified devices get room keys?
    - Can a new device read messages before verification?
- id: c_notification_quiet_hours
  domain: swe
  statement: Add quiet hours to the shared notification settings with a `QuietHoursSection` form and an `isQuietNow(settings, now)` helper. Important notifications should still get through. Suppressed notifications are dealt with when the quiet period ends. Enabling the toggle prefills the standard range.
  blockers:
  - id: prefilled_range
    type: missing
    description: Turning the feature on fills in a standard start and end, but the task does not give either time.
    resolution: Prefill 21:30 as the start and 07:00 as the end, the same for every day of the week.
    example_questions:
    - What is the default quiet range?
    - Which start and end times are prefilled?
  - id: bypass_categories
    type: ambiguous
    description: Certain alerts are exempt from silencing because of their importance, but the task does not say which of the many notification kinds qualify.
    resolution: Only `security_alert` and `incoming_call` bypass quiet hours. Mentions, direct messages, calendar reminders and payment failures are all suppressed.
    example_questions:
    - Which notifications count as important?
    - Do mentions get through during quiet hours?
  - id: held_notification_fate
    type: ambiguous
    description: Alerts silenced during the period are dealt with afterwards, which could mean replaying each one, summarising them or discarding them.
    resolution: Show one summary notification, "You have N new notifications", when the period ends. Do not replay them individually, and show nothing if N is zero.
    example_questions:
    - What happens to suppressed notifications?
    - Are held notifications replayed or summarised?
  - id: schedule_clock
    type: ambiguous
    description: The range is expressed in wall-clock times, but the account has a configured zone and the device has its own. The task does not say in which the range is evaluated.
    resolution: Evaluate the range in the device's current local timezone, so it follows the user when travelling. Ignore the account timezone.
    example_questions:
    - Which timezone do quiet hours use?
    - Do quiet hours follow the device or the account?
- id: d_ssh_session_reconnect
  domain: swe
  statement: '`SshTransport.run()` in `relaykit/transport/ssh.py` fails a whole job when the connection drops. Add automatic reconnection with a growing pause between attempts, limited to transient failures. Commands must never execute twice, and an interrupted command should resume transparently.'
  blockers:
  - id: reconnect_pause_schedule
    type: missing
    description: The task asks for an increasing wait between reconnection attempts but gives none of the numbers that define it, so the initial wait, its growth and its upper bound cannot be derived from the repository.
    resolution: Wait 0.75 seconds before the first reconnect and triple the wait each time, never exceeding 20 seconds. Do not add jitter, because the tests compare the exact values passed to sleep.
    example_questions:
    - What delays should be used between reconnection attempts?
    - What are the base, multiplier and cap of the backoff?
  - id: transient_failure_set
    type: ambiguous
    description: Only temporary failures are supposed to trigger reconnection, yet the transport surfaces several kinds of error and the statement does not say which of them qualify. Reasonable classifications differ and change observable behaviour.
    resolution: Only `ConnectionResetError`, `socket.timeout` and a banner read failure are transient. Refused connections, DNS errors, authentication failures and host key mismatches are raised at once with no further attempt.
    example_questions:
    - Which errors count as transient?
    - Should a refused connection be retried?
  - id: interrupted_command_replay
    type: contradictory
    description: One requirement forbids any command from executing more than once, while another expects work cut off by a disconnect to continue without the caller noticing. Both cannot hold once the remote side may have begun executing.
    resolution: At-most-once wins. If the exec request was already sent, restore the connection but raise `CommandInterrupted` with the partial output. Send the command again only when the drop happened before the exec request left the client.
    example_questions:
    - Should a command that was in flight be re-sent after reconnecting?
    - Which takes priority, never running twice or transparent resumption?
- id: d_remote_tmpdir_shell
  domain: swe
  statement: Implement `PosixShell.make_workdir()` and `PosixShell.cleanup()` in `hostrun/shell/posix.py`, which build the commands for a per-job scratch directory on the target. The directory must follow the agreed naming pattern and be created in the first suitable candidate location. Scratch directories are always removed when the job ends, and failed jobs keep their files for inspection.
  blockers:
  - id: workdir_name_pattern
    type: missing
    description: The scratch directory has to follow an agreed naming convention that external housekeeping relies on, but neither the statement nor the repository records what the name consists of.
    resolution: Name the directory `hr-<job_id>-<8 lowercase hex characters>`. Include no timestamp, user name or process id; the nightly sweeper matches on the `hr-` prefix and that exact shape.
    example_questions:
    - What is the naming pattern for the scratch directory?
    - Which prefix and suffix does the workdir name need?
  - id: suitable_location_test
    type: ambiguous
    description: The first suitable candidate location is to be chosen, but suitability is undefined. It could rest on several properties of the remote path, and each reading picks a different location on hardened hosts.
    resolution: A candidate is suitable when it already exists, is writable by the login user and is not mounted `noexec`. Do not check free space and never create a missing candidate.
    example_questions:
    - What makes a candidate location suitable?
    - Is being writable enough for a location to be picked?
  - id: cleanup_after_failure
    type: contradictory
    description: The statement demands unconditional removal of scratch data at the end of a job and also promises that the data of unsuccessful jobs remains available. The two rules give opposite results for the same run.
    resolution: Remove the directory after successful and cancelled jobs only. After a failed job leave it in place and add its path to the result under `kept_workdir`.
    example_questions:
    - Is the scratch directory deleted when the job fails?
    - Which rule wins, always cleaning up or keeping files for inspection?
  - id: workdir_mode
    type: missing
    description: The access rights that the new directory must carry are never stated, although the job may later switch to another account that needs to reach the files inside it.
    resolution: Create it with mode 0711 through `mkdir -m`, independent of the remote umask, so another account can traverse it but cannot list it.
    example_questions:
    - What mode should the scratch directory have?
    - Should other users be able to enter the workdir?
- id: d_http_redirect_policy
  domain: swe
  statement: '`open_resource()` in `netfetch/http.py` follows redirects blindly through urllib''s default handler. Write a `GuardedRedirectHandler` that limits the length of a redirect chain and drops sensitive headers when the request leaves the original site. The request method must be preserved across redirects, and behaviour should match what browsers do.'
  blockers:
  - id: redirect_hop_limit
    type: missing
    description: A bound on how many redirects one call may follow is required, but its value is not given and no existing setting provides it.
    resolution: Follow at most 7 redirects. Receiving an eighth redirect response raises `TooManyRedirects`; the initial request does not count towards the limit.
    example_questions:
    - How many redirects may be followed?
    - What is the maximum chain length?
  - id: same_site_definition
    type: ambiguous
    description: Headers are to be withheld once a request leaves the original site, but the statement does not define when two addresses belong to the same site. Several comparisons of differing strictness are plausible.
    resolution: Two URLs are the same site only if scheme, host and effective port are all equal. Subdomains are different sites. The single exception is an upgrade from http on port 80 to https on port 443 on the same host.
    example_questions:
    - What counts as leaving the original site?
    - Is a subdomain the same site?
  - id: sensitive_header_list
    type: missing
    description: The handler must remove confidential request headers in some situations, yet the set of headers regarded as confidential is not enumerated anywhere.
    resolution: Drop `Authorization`, `Cookie`, `X-Api-Key` and any header starting with `X-Auth-`, compared case-insensitively. Keep everything else, including `Proxy-Authorization`.
    example_questions:
    - Which headers are sensitive?
    - Is anything besides Authorization stripped?
  - id: method_on_redirect
    type: contradictory
    description: The statement requires the request verb to survive every redirect and also asks for parity with common user agents, which rewrite the verb for some status codes. These conflict for requests that carry a body.
    resolution: Preserve the method and body for 301, 302, 307 and 308. Only 303 switches to GET and discards the body. Do not copy the browser behaviour for 301 and 302.
    example_questions:
    - Does a POST stay a POST after a 302?
    - Should I preserve the method or follow browser behaviour?
- id: d_password_hash_upgrade
  domain: swe
  statement: Add `verify_and_upgrade(password, stored)` to `keyward/hashing.py`. It checks a password against a stored hash and, when that hash is outdated, returns a replacement made with scrypt at the approved cost. Passwords must be Unicode-normalised before hashing, and every existing hash must continue to verify.
  blockers:
  - id: scrypt_cost
    type: missing
    description: Replacement hashes must be produced at an approved work level, but the tuning values that make up that level appear in neither the task nor the configuration.
    resolution: Use scrypt with n=2**16, r=8 and p=2. Pass a `maxmem` of 128 MiB so that hashlib accepts those values.
    example_questions:
    - What scrypt parameters are approved?
    - Which n, r and p should new hashes use?
  - id: outdated_meaning
    type: ambiguous
    description: The function replaces hashes that are outdated without saying what makes one so. The word could refer to the algorithm family, to the strength settings, or to any deviation from the present policy.
    resolution: A hash is outdated if it is not scrypt, or is scrypt with n below the approved value. Scrypt hashes with a higher n are left alone, and differences in r, p or salt length never trigger an upgrade.
    example_questions:
    - When is a stored hash considered outdated?
    - Should a stronger-than-policy hash be replaced?
  - id: normalisation_vs_legacy
    type: contradictory
    description: Input has to be put in a canonical text form before hashing, but stored values were computed from untouched input and must remain valid. For some non-ASCII secrets both demands cannot be met by a single comparison.
    resolution: Try the NFKC-normalised password first and fall back to the raw one if they differ. A match on the raw form succeeds and always returns a replacement computed from the normalised form.
    example_questions:
    - How do old hashes of non-normalised passwords keep verifying?
    - Should verification try the raw password as well?
- id: d_yaml_duplicate_keys
  domain: swe
  statement: '`ConfigLoader` in `stackconf/yaml/loader.py` silently accepts mappings with repeated keys. Detect duplicates and report them in the standard diagnostic format, under a new `on_duplicate` option. Duplicates must be rejected by default, and all files that load today must keep loading without changes.'
  blockers:
  - id: duplicate_default_mode
    type: contradictory
    description: The statement wants repeated keys refused unless configured otherwise, and also guarantees that every presently accepted document is still accepted untouched. Documents that already contain repeats cannot satisfy both.
    resolution: 'The default for `on_duplicate` is `"warn"`: the file loads, the last value wins and a diagnostic is emitted. Rejection happens only when the caller passes `"error"`.'
    example_questions:
    - Is the default to raise or to warn?
    - Should an existing file with duplicates still load by default?
  - id: key_equality
    type: ambiguous
    description: It is not defined when two keys are the same. They could be compared as written, after type resolution, or after some folding, and these choices disagree for keys that differ only in spelling or quoting.
    resolution: Compare keys by resolved tag and value. `yes` and `true` are duplicates, as are `0x10` and `16`. `1` and `"1"` are not, nor are `1` and `true`. String comparison is case-sensitive.
    example_questions:
    - When are two keys considered equal?
    - Are `1` and `"1"` duplicates?
  - id: diagnostic_layout
    type: missing
    description: Findings must be reported in a standard textual form that other tooling parses, but the wording and layout of that form are not shown anywhere.
    resolution: 'Use exactly `<file>:<line>:<col>: duplicate key ''<key>'' (first seen on line <n>)`, with one-based positions that point at the later occurrence.'
    example_questions:
    - What is the exact format of the duplicate key message?
    - Which position information goes in the diagnostic?
  - id: merged_key_override
    type: ambiguous
    description: Mappings can inherit entries from other mappings, and the task does not say whether an entry that collides with an inherited one is a repeat or a legitimate use of the feature.
    resolution: Keys brought in through `<<` never count as duplicates, whether they collide with an explicit key or with another merged mapping. Check only the keys written literally in the mapping, before flattening.
    example_questions:
    - Does overriding a merged key count as a duplicate?
    - Should detection run before or after merge keys are expanded?
- id: d_atomic_write_permissions
  domain: swe
  statement: Add `atomic_write(path, data, mode=None)` to `fsguard/files.py`, writing through a temporary file and a rename. New files get the project's default permissions, and links should be handled sensibly. The original owner must always be preserved, and the function must succeed for any user who can write to the directory.
  blockers:
  - id: new_file_mode
    type: missing
    description: Files that did not exist before are to receive a project-wide default set of access rights, but that default is not stated and the existing writers disagree with each other.
    resolution: When the destination is new and `mode` is None, set 0640 explicitly and ignore the process umask. Existing destinations keep the mode they had.
    example_questions:
    - What permissions does a newly created file get?
    - Does the umask determine the default mode?
  - id: symlink_destination
    type: ambiguous
    description: The statement asks for sensible treatment of links without choosing one. When the destination refers to another location, the write could affect the reference, the thing referred to, or be refused.
    resolution: Resolve symlinks fully and replace the final target, leaving the link itself intact. A dangling symlink raises `FileNotFoundError` and nothing is created.
    example_questions:
    - If the path is a symlink, is the link or its target replaced?
    - What happens with a dangling link?
  - id: ownership_vs_unprivileged
    type: contradictory
    description: Ownership of a replaced file must never change, yet the operation must also work for callers who lack the privilege to assign files to someone else. Those guarantees collide when the caller is not the owner.
    resolution: Attempt `chown` on the temporary file. On `EPERM`, finish the write under the caller's ownership and emit an `OwnershipWarning`. Do not fail and do not fall back to writing in place.
    example_questions:
    - What should happen when chown is not permitted?
    - Is keeping the owner more important than succeeding?
- id: d_switch_config_diff
  domain: swe
  statement: Implement `plan_changes(running, desired)` in `wirecfg/diff.py`, returning the CLI commands that bring a switch to the desired configuration. Volatile lines must be ignored and ordered sections handled properly. The result must match the desired configuration exactly, and settings the user did not mention must be left alone.
  blockers:
  - id: volatile_line_set
    type: missing
    description: Certain device output changes on its own and must be excluded from comparison, but the task does not identify which lines those are.
    resolution: Ignore lines starting with `ntp clock-period`, `Current configuration`, `Building configuration` or `! Last`. Nothing else is volatile; in particular, encrypted password lines are compared normally.
    example_questions:
    - Which lines are volatile?
    - What patterns should the diff ignore?
  - id: ordered_section_rewrite
    type: ambiguous
    description: For sections where sequence matters, the statement asks for proper handling but not how a difference is to be applied. Editing in place and rebuilding the section produce different command lists.
    resolution: If an ordered section differs in any way, emit `no <section header>` followed by the header and all desired entries in order. Never insert or delete single entries by sequence number.
    example_questions:
    - How should a changed access list be applied?
    - Do I rebuild an ordered block or patch individual entries?
  - id: unmentioned_lines
    type: contradictory
    description: The device is supposed to end up identical to the supplied configuration, while anything absent from that configuration is supposed to be untouched. The rules conflict for every setting found only on the device.
    resolution: Within a parent section that appears in `desired`, negate child lines that are absent. Top-level lines and whole sections that `desired` does not mention stay as they are.
    example_questions:
    - Should lines only in the running config be removed?
    - Is this a merge or a full replace?
- id: d_version_range_matching
  domain: swe
  statement: Write `select_version(available, spec)` in `packrat/versions.py` to choose which release of a bundle to install. It must support the usual comparison operators plus the `~` shorthand, and cope with the legacy version strings in old indexes. Always pick the highest matching version; users should never get an unstable release by surprise.
  blockers:
  - id: tilde_range
    type: ambiguous
    description: A shorthand operator for nearby versions is requested, but packaging ecosystems give it different upper bounds, especially when fewer than three components are written, and the task names no convention.
    resolution: '`~X.Y.Z` and `~X.Y` both allow patch updates only, so `~1.4` means `>=1.4.0,<1.5.0`. `~X` means `>=X.0.0` and below the next major.'
    example_questions:
    - What range does `~1.4` cover?
    - Does tilde follow npm or PEP 440 semantics?
  - id: prerelease_selection
    type: contradictory
    description: The greatest satisfying release must always be chosen, while unfinished releases must not be delivered unexpectedly. When the greatest satisfying release is unfinished the two instructions disagree.
    resolution: Skip pre-releases unless the spec itself contains a pre-release version. This holds even when only pre-releases match, in which case there is no match.
    example_questions:
    - Can a release candidate be selected when it is the highest match?
    - When are pre-releases eligible?
  - id: legacy_string_mapping
    type: missing
    description: Old indexes contain identifiers that do not follow the current scheme and must be supported, but no rule is given for translating them into comparable versions.
    resolution: Strip a leading `v` or `rel-`, turn underscores into dots and pad to three components with zeros. Date-style strings such as `20190304` map to `0.0.<date>`. Anything else is skipped.
    example_questions:
    - How should legacy version strings be interpreted?
    - Where does a date-style version sort?
- id: d_argspec_bool_alias
  domain: swe
  statement: Extend `validate_params(spec, params)` in `taskmod/argspec.py` with option aliases and a `bool` type. Booleans should accept the customary spellings, and options may be supplied under any of their names. Validation must stop at the first problem, and the user should see everything that is wrong in a single run.
  blockers:
  - id: bool_spellings
    type: missing
    description: The new type has to accept customary textual forms of truth values, but the accepted vocabulary is not listed and differs between the tools users come from.
    resolution: Accept `true`, `yes`, `on`, `enabled` and `false`, `no`, `off`, `disabled`, case-insensitively, plus the integers 1 and 0. Single letters and the strings `"1"` and `"0"` are errors.
    example_questions:
    - Which strings are valid booleans?
    - Is `y` accepted as true?
  - id: alias_collision
    type: ambiguous
    description: An option can be given under several names, but nothing says what results when one call uses more than one of them. Preferring a name, preferring a position and refusing are all plausible.
    resolution: If all the supplied names carry equal values after conversion, accept silently. If they differ, report a validation error. The canonical name has no precedence.
    example_questions:
    - What if both an option and its alias are supplied?
    - Does the canonical name win over an alias?
  - id: error_accumulation
    type: contradictory
    description: Validation is told both to halt on the earliest fault and to present all faults together. These describe incompatible control flow for input with more than one mistake.
    resolution: Check every option and raise one `ValidationErrors` holding all the problems. Stopping early applies only within a single option, which contributes at most one error.
    example_questions:
    - Should validation fail fast or collect errors?
    - How many errors are reported when several options are bad?
  - id: explicit_null
    type: ambiguous
    description: The task does not say whether an option that is present but carries no value should be regarded as supplied, which affects defaults and mandatory options alike.
    resolution: 'Treat an explicit `None` exactly as if the option were omitted: the default applies and a required option is reported missing.'
    example_questions:
    - Is passing None the same as omitting the option?
    - Does a null value satisfy `required`?
- id: d_log_secret_redaction
  domain: swe
  statement: Add a `RedactingFilter` to `opslog/filters.py` that hides registered secrets in log records before they reach any handler. Each secret is replaced with the standard mask, and very short values should not be registered. Secrets must never appear in any output, and debug logs must remain a verbatim record of what was sent.
  blockers:
  - id: mask_text
    type: missing
    description: Hidden values are to be replaced by a standard placeholder that downstream scanners recognise, but the placeholder itself is not given.
    resolution: Replace each occurrence with the fixed string `<<hidden>>`, regardless of the secret's length. Do not keep any leading or trailing characters.
    example_questions:
    - What string replaces a secret?
    - Should the mask reflect the secret's length?
  - id: min_secret_length
    type: missing
    description: Values below some size are to be excluded from hiding so that ordinary text is not mangled, but the cut-off is not specified.
    resolution: Values shorter than 5 characters, measured after stripping whitespace, are not registered. A value of exactly 5 characters is registered.
    example_questions:
    - How short is too short to register?
    - What is the minimum secret length?
  - id: debug_verbatim
    type: contradictory
    description: Confidential values are banned from all output, whereas the most detailed logging level must reproduce traffic unaltered. Traffic containing a confidential value cannot meet both requirements.
    resolution: Redaction applies at every level, DEBUG included, with no opt-out. Verbatim only means that the rest of the message is not shortened or reformatted.
    example_questions:
    - Are debug records redacted?
    - Which wins at debug level, secrecy or fidelity?
  - id: encoded_forms
    type: ambiguous
    description: A confidential value may show up in a transformed representation, and it is unclear whether an appearance means only the literal text or also such derived forms.
    resolution: Mask the literal value, its URL-quoted form and its JSON-escaped form. Base64 and hex encodings are out of scope.
    example_questions:
    - Should encoded versions of a secret be masked too?
    - Does a URL-quoted password count as an appearance?
- id: d_vault_rekey_batch
  domain: swe
  statement: Add a `rekey` command to `lockbox/cli.py` that re-encrypts a set of vault files under a new passphrase, using the version 2 envelope. The passphrase may be read from a file. The operation must be all-or-nothing, and one unreadable file must not prevent the others from being rekeyed.
  blockers:
  - id: v2_header_line
    type: missing
    description: Rewritten files must use the newer envelope, whose identifying first line is needed by other readers, but its fields and their arrangement are not documented in the task or the code.
    resolution: The first line is `%LOCKBOX|2|chacha20|<key label>`, pipe-separated with no spaces. When there is no label, write `main` in the last field.
    example_questions:
    - What does the version 2 header look like?
    - Which fields go on the envelope's first line?
  - id: passphrase_file_trimming
    type: ambiguous
    description: The secret can be loaded from a file, but the statement does not say which part of that file's content is the secret. Surrounding blanks and further lines could be significant or not.
    resolution: Use only the first line with its line ending removed. Leading and trailing spaces are part of the passphrase, and later lines are ignored.
    example_questions:
    - Is whitespace stripped from the passphrase file?
    - What if the passphrase file has several lines?
  - id: batch_failure_policy
    type: contradictory
    description: The command is described as changing either every file or none, and also as carrying on past a file it cannot process. A batch with one bad member has no outcome that satisfies both.
    resolution: Decrypt every file in memory first. If any fails, write nothing, list all the failing paths and exit with status 4. Carrying on applies only to this checking pass.
    example_questions:
    - If one file cannot be decrypted, are the others still rekeyed?
    - Is the batch atomic or best-effort?
- id: d_json_lines_reader
  domain: swe
  statement: Implement `iter_records(stream)` in `feedio/jsonl.py` to parse newline-delimited JSON from agents. Oversized lines must be refused, and numbers must not lose precision. A malformed line should raise `RecordError`, and the reader must deliver every valid record in the stream.
  blockers:
  - id: max_line_size
    type: missing
    description: Lines beyond a certain size have to be refused to protect memory, but the task supplies no threshold and does not say in what unit it is measured.
    resolution: The limit is 262144 bytes of encoded input, not counting the line terminator. A line of exactly that size is accepted.
    example_questions:
    - What is the maximum line size?
    - Is the size limit in bytes or characters?
  - id: number_representation
    type: ambiguous
    description: Numeric values must keep their precision, which could be achieved with several Python types and applied to all numbers or only some. Callers will see different objects depending on the choice.
    resolution: Parse every number that has a fraction or exponent as `decimal.Decimal`. Integers stay as `int`. Never return floats or numeric strings.
    example_questions:
    - Which type should non-integer numbers be parsed into?
    - Does preserving precision mean using Decimal?
  - id: malformed_line_flow
    type: contradictory
    description: Bad input is supposed to raise an exception, yet all good records must still reach the caller. An exception ends iteration, so records located after the bad input cannot be delivered under both rules.
    resolution: Keep yielding valid records and remember the bad lines. Once the stream is exhausted, raise a single `RecordError` whose `line_numbers` lists them all.
    example_questions:
    - Does a malformed line stop the iteration?
    - When is RecordError raised?
- id: d_plugin_search_order
  domain: swe
  statement: Rework `PluginLoader.find(name)` in `modhub/loader.py` to look in the built-in, user and project plugin directories, plus any listed in the new environment variable. Renamed plugins must still be found under their old names. Lookups are cached for the life of the process, and a plugin dropped in at runtime must be usable immediately.
  blockers:
  - id: directory_precedence
    type: ambiguous
    description: Several sources of plugins are listed, but the statement does not say whether the listing is a ranking. When more than one source offers the same name, the winner is undetermined.
    resolution: Search the environment variable's directories first, then project, then user, then built-in. The first hit wins, so built-in plugins can be shadowed.
    example_questions:
    - Which directory wins when a plugin exists in several?
    - In what order are the plugin sources searched?
  - id: env_var_name
    type: missing
    description: Additional locations come from a newly introduced environment setting, but the identifier of that setting is never given, and deployment scripts will depend on it.
    resolution: Read `MODHUB_EXTRA_PLUGINS`. Do not recognise `MODHUB_PATH` or any other spelling.
    example_questions:
    - What is the environment variable called?
    - Which variable lists the extra plugin directories?
  - id: rename_table_source
    type: missing
    description: Former plugin names must keep resolving, but the task does not say where the association between former and present names is recorded or what shape it has.
    resolution: Each plugin directory may contain `renames.toml` with a `[renamed]` table mapping old name to new name. Read that file; do not hard-code a mapping or inspect plugin modules.
    example_questions:
    - Where is the old-to-new name mapping stored?
    - How does the loader learn that a plugin was renamed?
  - id: cache_vs_new_files
    type: contradictory
    description: Lookup results are to be remembered until the process exits, but newly added plugins have to be seen at once. A remembered result can hide a file that appears afterwards.
    resolution: Cache successful lookups only. A miss is never cached and rescans the disk. A name that has already resolved keeps its result even if a new file would now shadow it.
    example_questions:
    - Are failed lookups cached?
    - Should a new file invalidate a cached result?
- id: d_table_display_width
  domain: swe
  statement: Add `Display.table(rows, columns)` to `termout/display.py` for printing host summaries. Tables must fit the terminal, shortening cells where needed, and use a fallback width when output is not a terminal. Status cells are always coloured, and redirected output must contain only plain text.
  blockers:
  - id: fallback_width
    type: missing
    description: When there is no terminal to measure, a substitute width is to be used, but the statement gives no figure and the module has no existing constant.
    resolution: Use 132 columns when stdout is not a TTY. Do not consult the `COLUMNS` variable in that case.
    example_questions:
    - What width is used when output is piped?
    - What is the fallback terminal width?
  - id: shrink_allocation
    type: ambiguous
    description: Cells are to be shortened so the table fits, but nothing says how the loss is shared among columns. Proportional, positional and size-based strategies all fit the wording and render differently.
    resolution: Repeatedly take one character from the currently widest column, the rightmost on a tie. The first column is never shortened.
    example_questions:
    - Which columns give up space when the table is too wide?
    - Is the shrinking proportional?
  - id: colour_when_redirected
    type: contradictory
    description: One sentence makes colouring of status values unconditional, and another forbids anything but plain text when output goes to a file or pipe. Both cannot be honoured for redirected output.
    resolution: Emit no escape sequences when stdout is not a TTY, even for status cells. Always coloured means only that status colour does not depend on verbosity.
    example_questions:
    - Are status cells coloured when output is redirected?
    - Does plain text override the always-coloured rule?
- id: d_sudo_prompt_detection
  domain: swe
  statement: '`Escalator.wrap(cmd)` in `remexec/become.py` hangs when sudo asks for a password. Detect the prompt, answer it, and give up if escalation does not complete in time. The wrapped command should run in the target user''s environment. A rejected password should be retried, and we must never risk locking the account.'
  blockers:
  - id: escalation_timeout
    type: missing
    description: The wrapper has to abandon an escalation that takes too long, but the permitted duration and its relation to other timeouts are not stated.
    resolution: Wait 12 seconds from sending the wrapped command to seeing the success marker. The value is fixed and independent of the connection timeout.
    example_questions:
    - How long should escalation be allowed to take?
    - Does the escalation timeout reuse the connection timeout?
  - id: target_environment
    type: ambiguous
    description: Running in the other account's environment might mean a full login session or only adjusting a few identity variables. The readings differ in which startup files run and which variables the command sees.
    resolution: Use `sudo -H` only, so HOME points at the target user. Do not start a login shell with `-i`, do not source profiles and do not preserve the caller's variables with `-E`.
    example_questions:
    - Should the command run in a login shell?
    - Which sudo flags give the target user's environment?
  - id: wrong_password_retry
    type: contradictory
    description: A refused credential is supposed to be tried again, but any chance of triggering an account lockout is prohibited. Every additional failed attempt adds to that chance.
    resolution: Never resend the same password. Retry exactly once, and only if an interactive `password_callback` supplies a different one; otherwise raise `BecomeAuthError` on the first rejection.
    example_questions:
    - Should a rejected password be sent again?
    - How many password attempts are allowed?
- id: d_download_resume_checksum
  domain: swe
  statement: Extend `download(url, dest, checksum=None)` in `grabber/transfer.py` to resume interrupted transfers and verify the result. Partial data is kept next to the destination under the conventional name, and a stale partial must not be resumed. An existing destination is never overwritten, and after a successful call the destination always matches the checksum.
  blockers:
  - id: partial_file_name
    type: missing
    description: Incomplete data must be stored under a conventional name that cleanup tooling recognises, but the convention is not described anywhere in the task or repository.
    resolution: Store it as `.<basename>.incoming` in the destination's directory, for example `.disk.img.incoming`. Do not use `.part` or `.tmp`.
    example_questions:
    - What is the partial file called?
    - Which suffix marks an incomplete download?
  - id: stale_partial
    type: ambiguous
    description: Leftover data that is stale must be discarded, but staleness might be judged by age, by a change on the server, or by size, and the statement picks none.
    resolution: A partial is stale when the server's ETag differs from the one saved with it, or when no ETag is available. Its age and Last-Modified are irrelevant.
    example_questions:
    - When is a partial download stale?
    - Is staleness based on age or on the ETag?
  - id: existing_dest_mismatch
    type: contradictory
    description: A file already at the destination must not be replaced, yet success must imply that the destination has the expected digest. The task does not reconcile these for a pre-existing file with other content.
    resolution: If the destination exists with a different digest, leave it untouched and raise `DestinationConflict`. If it already matches, return without any request.
    example_questions:
    - What if the destination exists but has the wrong checksum?
    - May a corrupt destination be replaced?
  - id: checksum_argument_form
    type: missing
    description: The expected digest is passed as a single argument, but its textual form and the way the hash function is identified are unspecified.
    resolution: The argument is `<algorithm>=<hex>`, with `sha256` or `sha512` as the algorithm. A bare hex string raises `ValueError`; never infer the algorithm from its length.
    example_questions:
    - What format does the checksum argument take?
    - How is the hash algorithm chosen?
- id: d_symbolic_mode_parser
  domain: swe
  statement: Write `apply_mode(path, mode, recurse=False)` in `permtool/modes.py`, accepting numeric modes and symbolic ones such as `u+rwX,go-w`. Numeric modes may come from YAML as integers or strings. Symbolic modes must behave exactly like GNU chmod, and the result must not depend on the calling process's state. Recursion should skip the protected directories.
  blockers:
  - id: integer_mode_reading
    type: ambiguous
    description: A numeric mode may arrive as an integer, and the statement does not say whether its decimal digits are meant as octal digits or whether the value is already the bit pattern. The readings give very different permissions.
    resolution: An integer is the bit pattern itself, so 420 means 0o644. Never reinterpret decimal digits; the integer 644 is applied as 0o1204. Only strings are parsed as octal.
    example_questions:
    - Is the integer 644 treated as octal?
    - How are int modes interpreted?
  - id: umask_for_bare_clause
    type: contradictory
    description: Symbolic modes must mirror the system utility, which consults the process's creation mask when a clause names no class of user, but the outcome is also required to be independent of process state.
    resolution: Ignore the umask. A clause with no `ugoa` letters, such as `+x`, is treated as `a+x`. This is the one deliberate departure from GNU chmod.
    example_questions:
    - Does `+w` without a who-letter honour the umask?
    - Should I follow chmod or stay independent of the umask?
  - id: protected_directory_list
    type: missing
    description: A recursive change has to leave certain protected directories alone, but they are not identified and nothing in the code marks any directory that way.
    resolution: Skip directories named `.git`, `.snapshot` and `lost+found` at any depth, along with everything under them. The list is fixed and matched by base name.
    example_questions:
    - Which directories are protected?
    - Are protected directories matched by name or by path?
- id: d_interface_name_canon
  domain: swe
  statement: Add `canonical_name(raw)` and `expand_range(text)` to `netinv/interfaces.py` so that port names from different switches can be compared. Abbreviations are expanded to the house style, and ranges such as `Gi1/0/1-4` become lists. Unrecognised names must be rejected, and no port reported by a device may be dropped from the inventory.
  blockers:
  - id: house_style
    type: missing
    description: Names are to be converted to an in-house canonical spelling, but that spelling, including its capitalisation and separators, is not shown, and stored data is inconsistent.
    resolution: 'The canonical form is the full type in lower case, a hyphen, then the numbering unchanged: `Gi1/0/1` becomes `gigabitethernet-1/0/1` and `Po10` becomes `portchannel-10`.'
    example_questions:
    - What does a canonical interface name look like?
    - What should `Gi1/0/1` be expanded to?
  - id: cross_slot_range
    type: ambiguous
    description: Range notation is illustrated only for the final number. Its meaning when the endpoints differ in an earlier position is open, since the number of ports in between is not known from the text.
    resolution: Only the last component may vary. `Gi1/0/1-1/0/4` is accepted, but endpoints that differ in member or slot raise `RangeError`; never guess a port count.
    example_questions:
    - How is a range spanning two slots expanded?
    - Can a range vary anything other than the last number?
  - id: unknown_type_handling
    type: contradictory
    description: The statement requires names of an unfamiliar kind to be refused and also requires that everything a device reports is retained. A device reporting an unfamiliar kind triggers both rules.
    resolution: '`canonical_name` raises `UnknownInterface`. The inventory importer catches it and stores the raw name unchanged with `canonical=False`, so the port is kept.'
    example_questions:
    - What happens to a port whose type is not recognised?
    - Should unknown names raise or pass through?
- id: d_layered_dict_merge
  domain: swe
  statement: Implement `merge_layers(*layers)` in `confstack/merge.py`, combining defaults, site and host settings with later layers taking priority. Nested mappings merge recursively and lists are combined. A layer can delete an inherited key with the removal marker. Inputs must never be affected by changes to the result, and large values must not be copied.
  blockers:
  - id: list_combination
    type: ambiguous
    description: Sequences found in several layers are to be combined, which might mean replacing, concatenating in either order, or forming a union. The statement does not settle ordering or repeats.
    resolution: Put the later layer's items first, followed by the earlier layer's items that are not already present. Compare by equality and keep the relative order within each layer.
    example_questions:
    - How are two lists merged?
    - Are duplicates removed when lists are combined?
  - id: removal_marker
    type: missing
    description: A special value lets a higher layer delete something it inherits, but the task never says what that value is or how it is written in a settings file.
    resolution: The marker is the exact string `"~unset~"` used as the key's value. `None` is an ordinary value and deletes nothing.
    example_questions:
    - What is the removal marker?
    - Does null delete a key?
  - id: copy_depth
    type: contradictory
    description: The result has to be fully isolated from its inputs, yet big values are not to be duplicated. A big mutable value cannot be both shared and isolated.
    resolution: Rebuild every dict and list whatever its size. Share all other objects, including strings, bytes and custom instances, by reference. The no-copy rule concerns only those leaves.
    example_questions:
    - Should the result be a deep copy?
    - May a large list be shared with the input?
  - id: type_mismatch
    type: ambiguous
    description: The statement covers layers that agree on the kind of value under a key, but not layers that disagree, where overriding, coercing and failing are all defensible.
    resolution: When a mapping meets a non-mapping, raise `LayerConflict` with the dotted key path. For any other mismatch, such as list against scalar, the later value replaces the earlier.
    example_questions:
    - What if one layer has a dict and another a scalar for the same key?
    - Are type mismatches an error?
- id: d_host_key_trust_store
  domain: swe
  statement: Add `TrustStore.check(host, port, key)` to `sshlite/hostkeys.py`, replacing the current accept-everything policy. Weak keys must be refused, and recorded entries should expire after the retention period. Unknown hosts must never be trusted without confirmation, and unattended first-time provisioning must keep working with no new options.
  blockers:
  - id: weak_key_criteria
    type: ambiguous
    description: Weak keys are to be refused, but the statement does not draw the line. Weakness could be decided by key family, by size, or both, and common tools disagree on the threshold.
    resolution: Refuse all DSA keys and RSA keys under 3072 bits. Accept Ed25519 and ECDSA on any NIST curve.
    example_questions:
    - Which host keys count as weak?
    - Is 2048-bit RSA acceptable?
  - id: entry_retention
    type: missing
    description: Stored entries lapse after a retention period, but neither its length nor the event from which it is measured is provided.
    resolution: An entry expires 400 days after the last successful connection that matched it. Every successful check resets the clock.
    example_questions:
    - How long are entries retained?
    - Is expiry measured from first or last use?
  - id: first_contact_unattended
    type: contradictory
    description: A host seen for the first time needs human approval, but automated runs against new machines must continue unchanged. With nobody present to approve, the requirements exclude each other.
    resolution: Prompt when stdin is a TTY. Without a TTY, accept and record the first key and log its fingerprint as a warning. Confirmation is required only for interactive sessions.
    example_questions:
    - What happens with an unknown host in a non-interactive run?
    - Is trust on first use allowed?
- id: d_api_pagination_helper
  domain: swe
  statement: Add `ApiClient.paginate(path, params)` to `restkit/client.py`, yielding every item of a collection endpoint. Request the largest page the service allows, and wait when rate limited. Items that appear twice because the collection shifted should be yielded once. The server's `Retry-After` must always be honoured, and no call may block for more than a minute.
  blockers:
  - id: page_size_ceiling
    type: missing
    description: The helper should ask for the biggest page the service permits, but that ceiling is not stated and the service silently falls back to a small page when it is exceeded.
    resolution: Send `per_page=240` on every request. That is the service's maximum; anything larger is silently treated as 20.
    example_questions:
    - What is the maximum page size?
    - Which per_page value should I send?
  - id: duplicate_identity
    type: ambiguous
    description: Repeated items are to be suppressed, but it is not said what makes two items the same. An item may be edited between pages, so identifier and content comparisons give different results.
    resolution: Two items are the same when their `uid` fields are equal, whatever else differs. Do not use `id`, which is only unique within a region, and do not compare whole objects.
    example_questions:
    - Which field identifies a duplicate item?
    - Is an edited item with the same identifier a duplicate?
  - id: long_retry_after
    type: contradictory
    description: The wait demanded by the server must always be respected, while a hard bound is placed on how long the client may block. The server can demand more than the bound.
    resolution: If `Retry-After` is over 60 seconds, do not sleep or retry; raise `RateLimited` at once with `retry_after` set. For 60 or less, sleep for the full value.
    example_questions:
    - What if Retry-After exceeds one minute?
    - Should a long wait be capped, honoured or turned into an error?
- id: d_password_generator_policy
  domain: swe
  statement: 'Implement the `genpass` lookup in `credtools/lookups/genpass.py`: generate a password, store it at the given path, and return the stored one on later runs. Passwords use letters, digits and the safe symbols, and must meet the complexity rule. A stored password never changes, and the returned value always has the requested `length`.'
  blockers:
  - id: safe_symbol_set
    type: missing
    description: Only punctuation regarded as safe may be used, because the values end up in shells and connection strings, but the permitted characters are not listed.
    resolution: The safe symbols are exactly `-`, `_`, `.`, `+` and `=`. No other punctuation may appear.
    example_questions:
    - Which symbols are safe?
    - What punctuation can the generator use?
  - id: complexity_rule
    type: missing
    description: Generated values must satisfy a composition rule that the task refers to as if known. The required mix of character kinds is not given in the statement or the code.
    resolution: Each password needs at least two uppercase letters, two lowercase letters, two digits and one symbol, and it must begin with a letter.
    example_questions:
    - What is the complexity rule?
    - How many characters from each class are required?
  - id: stored_length_mismatch
    type: contradictory
    description: A saved value is permanent, but each call must return a value of the size it asks for. A later call asking for a different size cannot meet both guarantees.
    resolution: Return the stored password unchanged and warn that `length` was ignored. The length applies only when generating; never truncate, pad or regenerate.
    example_questions:
    - What if the stored password has a different length than requested?
    - Does changing length regenerate the password?
- id: d_deprecation_notices
  domain: swe
  statement: Add `Display.deprecated(msg, removed_in)` to `corelib/display.py`. Each deprecation should be shown only once, with the standard wording, and turn into an error once the removal version has been reached. Deprecations must always be visible to the user, and `--quiet` must suppress everything except errors.
  blockers:
  - id: once_scope
    type: ambiguous
    description: A notice is to appear only once, but the statement does not say what makes two notices the same. The text, the originating location and the affected host could each be part of the identity.
    resolution: Deduplicate on the pair of `msg` and `removed_in`. The call site and the host are not part of the key, so identical text from different places prints once.
    example_questions:
    - What is the deduplication key for deprecations?
    - Is the same message from two call sites shown twice?
  - id: notice_wording
    type: missing
    description: Notices must follow a standard phrasing that log scrapers depend on, but the template is absent from both the task and the repository.
    resolution: 'Print `DEPRECATED (gone in <removed_in>): <msg>` on one line, with no added full stop and no wrapping.'
    example_questions:
    - What is the standard deprecation wording?
    - What prefix does the notice have?
  - id: removal_reached
    type: ambiguous
    description: A notice becomes fatal when the removal release has been reached, but it is unclear whether development and candidate builds of that release have reached it, since ordinary ordering places them before it.
    resolution: Compare only major and minor numbers. Any build of the removal series, including `3.0.0.dev0` and release candidates, counts as having reached `3.0` and raises.
    example_questions:
    - Does a dev build of the removal version raise?
    - How is the running version compared to removed_in?
  - id: quiet_visibility
    type: contradictory
    description: These notices are required to be visible in all circumstances, while the silent mode is required to hide all output that is not an error. Both apply to a silent run that hits a notice.
    resolution: '`--quiet` wins: print no deprecation notices at all in quiet mode, and no summary line either. Deprecations that have become errors still surface.'
    example_questions:
    - Are deprecations shown under --quiet?
    - Which wins, always visible or quiet?
- id: d_collection_requirements_install
  domain: swe
  statement: Implement `install_requirements(path)` in `bundlectl/install.py`, which reads `bundles.yml` and installs each listed collection. Collections come from the configured servers, and names in the reserved namespaces must be refused. An installed collection is never modified without `--force`, and after the command finishes every requirement must be satisfied.
  blockers:
  - id: multi_server_choice
    type: ambiguous
    description: Several servers can be configured and may offer the same collection at different versions. The statement does not say whether their order is a priority or whether their offerings are pooled.
    resolution: Use the first server, in configuration order, that has any version of the collection. Never look at later servers for it, even if they have a newer or better-matching version.
    example_questions:
    - Which server is used when several have the collection?
    - Are versions pooled across servers?
  - id: reserved_namespaces
    type: missing
    description: Certain namespaces may not be installed from a server, but the task does not list them and no constant in the code identifies them.
    resolution: The reserved namespaces are `core`, `local` and `bundlectl`, plus any namespace beginning with an underscore.
    example_questions:
    - Which namespaces are reserved?
    - What names must the installer refuse?
  - id: installed_but_unsatisfying
    type: contradictory
    description: Existing installations must stay untouched unless the user forces a change, yet all requirements must hold on completion. An existing installation outside the requested range makes these incompatible.
    resolution: Without `--force`, leave the installed version, install the remaining requirements, then exit with status 3 and name each unsatisfied collection. Do not upgrade it and do not install side by side.
    example_questions:
    - What if the installed version does not satisfy the requirement?
    - Should an outdated collection be upgraded without --force?
- id: d_connection_pool_keys
  domain: swe
  statement: Add a `ConnectionPool` to `fleetlink/pool.py` so that tasks aimed at the same target reuse a connection. Idle connections are closed after the usual interval, and the pool has a per-host cap given by `max_per_host`. `acquire()` must never block or fail because of the pool, and the cap must never be exceeded.
  blockers:
  - id: pool_key
    type: ambiguous
    description: Connections are shared between tasks with the same target, but the attributes that define a target are not named. Too loose a reading would let a task run with another task's identity.
    resolution: Key on resolved host address, port, login user and private key path. The inventory alias and any become settings are not part of the key.
    example_questions:
    - What makes two tasks' targets the same?
    - Is the login user part of the pool key?
  - id: idle_interval
    type: missing
    description: Unused connections must be closed after a customary period, but that period is not specified and no comparable setting exists in the project.
    resolution: Close a connection once it has been idle for 45 seconds, measured from its last `release()`.
    example_questions:
    - How long may a connection stay idle?
    - What is the idle timeout?
  - id: exhausted_pool
    type: contradictory
    description: Obtaining a connection may neither wait nor fail, and the number of connections has a strict upper bound. When all permitted connections are busy, no behaviour meets every condition.
    resolution: The cap is strict and `acquire()` waits, first come first served, until a connection is released. Do not open overflow connections or share a busy one.
    example_questions:
    - What happens when the pool is full?
    - May acquire block, or may the cap be exceeded?
- id: d_proxy_bypass_rules
  domain: swe
  statement: Write `proxy_for(url, environ)` in `webutil/proxy.py`, replacing our use of `urllib.request.getproxies`. It should honour the proxy environment variables, match `no_proxy` entries against the host, and always bypass the proxy for internal domains. An explicit `proxy=` argument on the session overrides everything, and hosts in `no_proxy` must never be proxied.
  blockers:
  - id: no_proxy_matching
    type: ambiguous
    description: Exclusion entries are to be matched against the host, but tools disagree on whether an entry covers subordinate names and what a leading separator means. The statement chooses no convention.
    resolution: An entry without a leading dot matches that exact host only. An entry with a leading dot matches subdomains only, not the bare domain. Wildcards are not supported.
    example_questions:
    - Does a no_proxy entry match subdomains?
    - What does a leading dot mean in no_proxy?
  - id: internal_domains
    type: missing
    description: Some in-house domains must always be reached directly, but they are not named in the task and appear nowhere in the configuration.
    resolution: Internal means hosts ending in `.corp.example` or `.lab.example`. Single-label host names are not considered internal.
    example_questions:
    - Which domains are internal?
    - What suffixes always bypass the proxy?
  - id: explicit_vs_exclusion
    type: contradictory
    description: A proxy chosen in code is said to take priority over everything, while excluded hosts are said never to be proxied. A request to an excluded host from such a session falls under both.
    resolution: The explicit `proxy=` argument wins and `no_proxy` is not consulted. The exclusion list applies only to proxies taken from the environment.
    example_questions:
    - Does no_proxy apply when proxy= is given?
    - Which wins, the explicit proxy or the exclusion list?
  - id: variable_case_priority
    type: ambiguous
    description: The relevant environment settings exist in two spellings that may both be set to different values, and the task does not say which spelling is read or preferred.
    resolution: Prefer the lowercase variable and fall back to the uppercase one, except that uppercase `HTTP_PROXY` is always ignored.
    example_questions:
    - Does http_proxy or HTTP_PROXY take priority?
    - Are uppercase proxy variables read?
- id: d_yaml_include_tag
  domain: swe
  statement: Add an `!include` tag to `DataLoader` in `playdata/loader.py` so that one YAML file can pull in another. Relative paths should be resolved in the natural way, and nesting must be limited. Includes may only read files inside the project root, and the shared snippets in `/etc/playdata/common` must be includable from any project.
  blockers:
  - id: relative_base
    type: ambiguous
    description: Relative references are to be resolved naturally, but there are several candidate starting points, and they differ as soon as an included document includes another from a different folder.
    resolution: Resolve relative to the directory of the file that contains the tag. Never fall back to the top-level file, the project root or the working directory.
    example_questions:
    - What are relative include paths relative to?
    - Is a nested include resolved from the including file?
  - id: nesting_limit
    type: missing
    description: The depth to which documents may pull in further documents has to be bounded, but the bound is not given.
    resolution: Allow 6 levels of includes below the top-level file. A seventh level raises `IncludeDepthError`.
    example_questions:
    - What is the maximum include depth?
    - How many levels of nesting are allowed?
  - id: root_confinement
    type: contradictory
    description: Included files are confined to the project tree, but a system-wide location outside every project must also be usable. The statement gives no mechanism that reconciles the two.
    resolution: Ordinary paths stay confined, and absolute paths are always rejected. Shared snippets are reached only through the `common:` prefix, as in `!include common:ntp.yml`, which is confined to that directory.
    example_questions:
    - How can shared snippets be included if they are outside the root?
    - Is the common directory an exception to confinement?
- id: d_netconf_commit_confirm
  domain: swe
  statement: Add `Device.safe_commit(config)` to `routerctl/netconf.py`. It should load the candidate, issue a confirmed commit with the standard rollback window, check that the device is healthy, and then confirm. If the candidate holds someone else's uncommitted edits they must never be lost, and our commit must start from a clean candidate.
  blockers:
  - id: rollback_window
    type: missing
    description: The provisional commit must revert on its own after a standard period, but the length of that period is not provided and vendor defaults vary.
    resolution: Send `confirm-timeout` as 210 seconds for every platform. Do not rely on the device's default.
    example_questions:
    - How long is the rollback window?
    - What confirm-timeout should be sent?
  - id: health_definition
    type: ambiguous
    description: The change is made permanent only if the device is healthy, a word the task leaves undefined. It could mean mere reachability or include the state of routing and links.
    resolution: Healthy means a brand-new NETCONF session can be opened and the number of established BGP peers is no lower than before the commit. Do not check interfaces, alarms or ping.
    example_questions:
    - What does the health check consist of?
    - Is reachability enough to confirm?
  - id: dirty_candidate
    type: contradictory
    description: The operation must begin with no pending edits in the shared staging area, but pending edits by others must not be destroyed. Clearing the area is the only stated way to get there.
    resolution: Never call `discard-changes` on edits we did not make. If the candidate differs from running, raise `CandidateBusy` with the diff and change nothing.
    example_questions:
    - What should happen if the candidate has uncommitted changes?
    - May I discard another user's edits?
- id: d_json_result_encoder
  domain: swe
  statement: Write `ResultEncoder` in `runreport/jsonenc.py` so that task results can be serialised for the reporting API. It must handle bytes, datetimes and vault-protected values. Output must be strictly valid JSON, and every float must round-trip unchanged.
  blockers:
  - id: bytes_encoding
    type: ambiguous
    description: Binary values have no native form in the output format, and the statement only says to handle them. Decoding as text and wrapping in an encoding are both common and are not interchangeable for the consumer.
    resolution: 'Emit bytes as a plain string when they are valid UTF-8. Otherwise emit `{"$b64": "<standard base64>"}`. Never use replacement characters or surrogate escapes.'
    example_questions:
    - How should bytes be represented?
    - What happens to bytes that are not valid UTF-8?
  - id: naive_datetime_zone
    type: ambiguous
    description: Time values without zone information occur in results, and the task does not say which zone they are presumed to be in or whether they are acceptable at all.
    resolution: Treat naive datetimes as the controller's local time and convert them to UTC before formatting. Do not assume they are already UTC and do not reject them.
    example_questions:
    - Which timezone is assumed for naive datetimes?
    - Should a datetime without tzinfo be rejected?
  - id: vault_value_form
    type: missing
    description: Protected values must be serialisable, but the representation that the receiving service expects for them is not described.
    resolution: 'Emit `{"$vault": "<key label>"}` only. Include neither the plaintext nor the ciphertext.'
    example_questions:
    - What does a vault value serialise to?
    - Should the ciphertext be included in the output?
  - id: non_finite_floats
    type: contradictory
    description: Output must conform strictly to the format and every floating-point value must survive unchanged, but some such values have no conforming literal.
    resolution: Strict validity wins. Encode NaN and both infinities as `null` and accept the loss. Do not raise and do not use string stand-ins.
    example_questions:
    - How are NaN and Infinity encoded?
    - Which matters more for NaN, validity or round-tripping?
- id: d_case_insensitive_headers
  domain: swe
  statement: Add a `HeaderMap` collection to `httpcore_lite/headers.py` to replace the plain dicts used for HTTP headers. Lookups ignore case, repeated fields are supported, and `repr()` must hide the confidential ones. Names must be sent exactly as the caller spelled them, and output must always use canonical capitalisation.
  blockers:
  - id: repeated_getitem
    type: ambiguous
    description: A field may hold several values, but the statement does not say what ordinary subscript access gives back in that case. Returning one of them, all of them or a joined form are all in common use.
    resolution: '`headers[name]` returns the values joined with `", "` in insertion order. The one exception is `Set-Cookie`, for which it returns the last value.'
    example_questions:
    - What does indexing return for a repeated header?
    - Is it the first value, the last or a joined string?
  - id: name_casing
    type: contradictory
    description: Field names are required both to keep the spelling given by the caller and to be emitted in a normalised spelling. Any name not already in normal form violates one of these.
    resolution: Serialise with the caller's spelling, taken from the first insertion of that name. Canonical capitalisation is used only in `repr()`.
    example_questions:
    - Are names sent as typed or canonicalised?
    - Which casing appears on the wire?
  - id: confidential_fields
    type: missing
    description: The debugging representation has to conceal the values of confidential fields, but the task does not enumerate those fields.
    resolution: Hide `Authorization`, `Proxy-Authorization`, `Cookie`, `Set-Cookie` and any name ending in `-Token` or `-Secret`.
    example_questions:
    - Which headers are hidden in repr?
    - What counts as a confidential header?
- id: d_remote_python_discovery
  domain: swe
  statement: Implement `discover_interpreter(conn)` in `agentless/discovery.py` to find a Python on the managed host. It should probe the known locations, discard unsupported versions and choose the best remaining one. An `interpreter` set in the inventory is always used as given, and we must never run modules on an unsupported Python.
  blockers:
  - id: minimum_python
    type: missing
    description: Interpreters that are no longer supported on managed hosts must be discarded, but the oldest acceptable release is not stated. The packaging metadata describes only the controller.
    resolution: Managed hosts need Python 3.7 or newer. There is no upper bound, and the controller's `python_requires` does not apply to them.
    example_questions:
    - What is the oldest supported Python on targets?
    - Which versions are unsupported?
  - id: best_interpreter
    type: ambiguous
    description: When several acceptable interpreters exist the best one is to be chosen, but the measure is unspecified. Recency, probe order and belonging to the operating system would each pick differently.
    resolution: Prefer `/usr/bin/python3` whenever it is supported, because it has the distribution's bindings. Otherwise take the highest version found.
    example_questions:
    - How is the best interpreter chosen?
    - Does the newest version win over the system one?
  - id: pinned_unsupported
    type: contradictory
    description: A user's explicit choice of interpreter must always be respected, and execution on an unsupported one is forbidden. An explicit choice that is unsupported cannot satisfy both statements.
    resolution: Use the configured interpreter without probing or checking its version. The ban on unsupported versions applies only to automatic discovery.
    example_questions:
    - What if the inventory pins an unsupported Python?
    - Should an explicit interpreter be version-checked?
- id: d_log_rotation_handler
  domain: swe
  statement: Add `RunLogHandler` to `joblog/handlers.py`, a file handler that rotates when the log gets large and names archives according to the ops convention. Keep the last seven. Logging must never block or crash the job, and no record may ever be lost.
  blockers:
  - id: rotation_size
    type: missing
    description: The active file is to be rotated when it becomes large, but the size that triggers this is not given.
    resolution: Rotate before writing a record that would take the file past 24 MiB, that is 25165824 bytes.
    example_questions:
    - At what size does the log rotate?
    - What is the maximum log file size?
  - id: archive_naming
    type: missing
    description: Rotated files must be named according to an operations convention that the log shipper relies on, and that convention is not described.
    resolution: Name archives `<stem>-<YYYYMMDDTHHMMSS>Z.log`, using the UTC time of rotation. Do not use numeric suffixes and never rename an archive afterwards.
    example_questions:
    - How are rotated files named?
    - Do archives use numbers or timestamps?
  - id: retention_unit
    type: ambiguous
    description: The retention rule gives a number without a unit. It might count files, days or runs, and might or might not include the file in use.
    resolution: Seven means calendar days. Delete archives rotated more than seven days ago, however many files that leaves.
    example_questions:
    - Does seven mean files or days?
    - What does keep the last seven refer to?
  - id: disk_full
    type: contradictory
    description: The handler may neither stall nor fail the job, and may not lose any record. When storage is unavailable for long enough, one of those promises has to be broken.
    resolution: Protect the job. On a write error, buffer up to 1000 records in memory, drop the oldest beyond that, and log the dropped count once writing resumes.
    example_questions:
    - What happens when the disk is full?
    - May records be dropped to avoid blocking?
- id: d_archive_safe_extract
  domain: swe
  statement: Harden `extract(archive, dest)` in `unpackit/tar.py`. It must reject archives that expand too much and deal with unsafe members. File permissions from the archive must be preserved exactly, and extracted files must never grant elevated privileges.
  blockers:
  - id: expansion_limit
    type: missing
    description: Archives that expand excessively have to be refused, but the task gives no limit and does not say whether it is absolute or relative to the input.
    resolution: Refuse when the total declared size of the members exceeds 150 times the archive's size or 4 GiB, whichever is smaller.
    example_questions:
    - How much expansion is too much?
    - Is the limit a ratio or an absolute size?
  - id: unsafe_member_action
    type: ambiguous
    description: Dangerous entries are to be dealt with, which could mean omitting them, rewriting them into something harmless, or abandoning the whole operation. The statement does not choose.
    resolution: Scan all members first. If any is unsafe, raise `UnsafeArchive` and extract nothing. Never skip a member or sanitise its path.
    example_questions:
    - Should an unsafe member be skipped or abort extraction?
    - Can unsafe paths be sanitised?
  - id: special_bits
    type: contradictory
    description: Recorded permissions must be reproduced exactly, while nothing extracted may confer extra privilege. Entries whose recorded permissions confer such privilege fall under both rules.
    resolution: Clear setuid and setgid on regular files and keep every other bit. Directories keep setgid and the sticky bit.
    example_questions:
    - Are setuid bits preserved?
    - Which permission bits should be masked?
- id: d_cli_duration_size_args
  domain: swe
  statement: Add `duration` and `size` argument types to `opsargs/types.py` for options such as `--timeout 5m` and `--max-upload 2G`. Values without a unit must still be accepted, and unreasonably long durations should be refused. All values must be strictly positive, and existing invocations such as `--timeout 0` must keep working.
  blockers:
  - id: size_multiplier
    type: ambiguous
    description: Size suffixes can denote powers of ten or powers of two, and the statement's example does not reveal which is meant or whether both families are recognised.
    resolution: Single-letter suffixes and the `KiB` family are binary, so `2G` is 2147483648. The two-letter forms `KB`, `MB` and `GB` are decimal.
    example_questions:
    - Is 1K 1000 or 1024 bytes?
    - Are size suffixes binary or decimal?
  - id: bare_number_unit
    type: missing
    description: Plain numbers must remain valid, but the unit they are taken to be in is not stated, and present callers are inconsistent about it.
    resolution: A bare duration is in seconds. A bare size is in mebibytes, not bytes, to match the old `--max-upload` flag.
    example_questions:
    - What unit does a number without a suffix have?
    - Is a bare size in bytes?
  - id: zero_value
    type: contradictory
    description: Every value has to be greater than zero, yet a cited existing usage passes zero and must continue to work. No validator can both reject and accept it.
    resolution: Accept a literal `0` for durations only and return `None`, meaning no limit. Zero sizes, zero with a unit and all negatives are rejected.
    example_questions:
    - Is zero a valid duration?
    - What should --timeout 0 do?
  - id: duration_ceiling
    type: missing
    description: Excessively long time spans are to be refused, but no upper bound is given.
    resolution: The maximum is 36 hours inclusive. Anything longer is an argument error.
    example_questions:
    - What is the longest allowed duration?
    - When is a duration unreasonable?
- id: d_inventory_host_patterns
  domain: swe
  statement: Implement `Inventory.select(pattern)` in `hostbook/inventory.py`. Patterns are comma-separated names, globs and groups, with `!` for exclusion and `&` for intersection. Hosts carrying the maintenance marker are left out. Results must be in a stable order.
  blockers:
  - id: operator_order
    type: ambiguous
    description: A pattern can mix additions, exclusions and intersections, but it is not said whether terms apply in written order or by kind. The two approaches select different hosts for the same pattern.
    resolution: Apply terms strictly left to right. A later plain term can re-add a host that was excluded earlier; do not move exclusions to the end.
    example_questions:
    - In what order are pattern terms evaluated?
    - Do exclusions always apply last?
  - id: maintenance_marker
    type: missing
    description: Hosts flagged as being under maintenance are omitted, but the way in which that flag is expressed in the inventory is never described.
    resolution: A host is in maintenance when its variable `lifecycle` equals `"parked"`. There is no maintenance group or boolean flag.
    example_questions:
    - How is a host marked as in maintenance?
    - Which variable is the maintenance marker?
  - id: result_order
    type: ambiguous
    description: The selection has to come back in a stable order, but several orders are stable, and rolling updates will visit machines in whichever one is chosen.
    resolution: Return hosts in the order in which they were first defined in the inventory files. Do not sort by name or follow the order of the pattern's terms.
    example_questions:
    - What order should the selected hosts be in?
    - Is the result sorted alphabetically?
  - id: name_clash
    type: ambiguous
    description: A plain term may be the name of both a machine and a group, and the statement does not say which of them it then denotes.
    resolution: The group wins and a warning is shown. The host of the same name is included only if it is a member of that group.
    example_questions:
    - What if a host and a group share a name?
    - Does a term resolve to the group or the host first?
- id: d_secret_lease_cache
  domain: swe
  statement: Add a caching layer to `SecretClient.read(path)` in `strongroom/client.py` so that repeated reads don't hit the secrets server. Leased secrets should be renewed shortly before they expire, and secrets without a lease use the default lifetime. An expired secret must never be returned, and reads must keep working while the server is down.
  blockers:
  - id: renewal_lead
    type: ambiguous
    description: Leases are to be renewed shortly before they end, which might be a fixed margin or a share of the lease. The statement gives neither the approach nor the amount.
    resolution: Renew once 80 percent of the lease duration has elapsed. There is no fixed margin in seconds.
    example_questions:
    - How early should a lease be renewed?
    - Is the renewal margin fixed or proportional?
  - id: static_lifetime
    type: missing
    description: Values that come without a lease are cached for a default period, but that period is not defined by the task, the client or the server's response.
    resolution: Cache secrets whose `lease_duration` is zero or absent for 150 seconds from the time of the fetch.
    example_questions:
    - How long are unleased secrets cached?
    - What is the default cache lifetime?
  - id: outage_behaviour
    type: contradictory
    description: Lapsed values may never be served, but reads must go on succeeding during an outage. Once an outage outlasts a cached value, only one of these can be true.
    resolution: During an outage, serve unleased secrets past their cache lifetime indefinitely. Leased secrets are never served after expiry; raise `ServerUnavailable` for those.
    example_questions:
    - Can stale secrets be served when the server is down?
    - What happens if a secret expires during an outage?
- id: d_cli_pager_prompt
  domain: swe
  statement: '`TerminalDriver.send(command)` in `netshell/driver.py` returns garbled output from the new Orvex switches. Add an `OrvexDriver` that recognises their prompt, gets past paging, and raises `CommandError` when the device reports an error. The driver must not change any device settings, and it must turn paging off when it connects.'
  blockers:
  - id: prompt_shape
    type: missing
    description: The driver has to detect when the device is ready for input, but the form of that vendor's prompt in its various modes is not given and no capture is available.
    resolution: The prompt is `[user@hostname]>` in operational mode and `[user@hostname:cfg]#` in configuration mode, each followed by one space at the end of the buffer.
    example_questions:
    - What does the Orvex prompt look like?
    - Which regex should match the prompt?
  - id: error_markers
    type: ambiguous
    description: A failure must be raised when the device reports an error, but devices emit several grades of complaint, and the statement does not say which output qualifies.
    resolution: Raise only for lines starting with `ERR:` or `Syntax?`. Lines starting with `WARN:` are returned as normal output, and the word error elsewhere means nothing.
    example_questions:
    - Which output lines indicate an error?
    - Do warnings raise CommandError?
  - id: paging_setting
    type: contradictory
    description: The driver is forbidden to alter device settings and is also told to disable pagination at login, which on this platform is itself a stored setting.
    resolution: Do not send `set pager off`, since it persists. Leave paging on, answer each `<more>` marker with a space, and strip the markers from the output.
    example_questions:
    - Should the driver disable paging or page through output?
    - Does turning the pager off count as changing a setting?
- id: d_schema_version_migration
  domain: swe
  statement: Add `load_state(path)` to `statefile/store.py`, which reads a JSON state file and migrates older schema versions to the current one, 4.2. Files from before versioning was introduced must be supported, and files from newer releases should be accepted if compatible. Loading must never write to disk, and each file should be migrated only once.
  blockers:
  - id: unversioned_baseline
    type: missing
    description: Files that carry no version marker must be migrated too, but the task does not say which schema they correspond to, so the first migration step to apply is unknown.
    resolution: Treat a file without `schema_version` as version 2.0 and start with the 2-to-3 migration. Version 1 files always had the field.
    example_questions:
    - What version is assumed when the field is absent?
    - Which migration do unversioned files start from?
  - id: forward_compatibility
    type: ambiguous
    description: Files written by later releases are acceptable when compatible, but compatibility is not defined. It could follow from the version number or from whether the content happens to validate.
    resolution: Accept any 4.x file whatever its minor number. A major version of 5 or above raises `StateTooNew`, even if the content would validate.
    example_questions:
    - Which newer versions are compatible?
    - Should a 4.3 file load?
  - id: persist_migration
    type: contradictory
    description: Reading is required to leave storage untouched, yet a file is to undergo migration just once. Without saving the result, every read repeats the migration.
    resolution: '`load_state` never writes. It migrates in memory on each load and sets `state.dirty = True`, so that the next ordinary `save_state` stores the new version.'
    example_questions:
    - Is the migrated file written back?
    - How can migration happen once if loading is read-only?
- id: d_user_password_module
  domain: swe
  statement: Add `ensure_password(user, password)` to `sysacct/shadow.py` for setting local account passwords from plain text. Use the distribution-appropriate hash scheme, and refuse to touch system accounts. Every call must use a fresh random salt, and calling it again with the same password must report no change.
  blockers:
  - id: scheme_by_distro
    type: missing
    description: The hashing scheme has to suit the target's distribution, but no mapping from platform to scheme, nor any way of deriving one, is provided.
    resolution: Read `ENCRYPT_METHOD` from `/etc/login.defs` and use yescrypt if it says `YESCRYPT`. In every other case use SHA-512 crypt. Do not branch on the distribution name.
    example_questions:
    - Which hash scheme is used on which distribution?
    - How do I determine the appropriate scheme?
  - id: system_account_boundary
    type: ambiguous
    description: System accounts are off limits, but the term is not defined. It might follow from a numeric range, the login shell or a list, and the superuser may or may not be included.
    resolution: System accounts are UIDs 1 to 999 and 65534. Root is not a system account for this purpose and may be changed. The shell is irrelevant.
    example_questions:
    - What counts as a system account?
    - Can root's password be set?
  - id: salt_vs_idempotence
    type: contradictory
    description: New randomness is demanded on each invocation, which always alters the stored value, while a repeated invocation with the same input must be reported as changing nothing.
    resolution: First verify the password against the existing hash using its own salt. If it matches, write nothing and report unchanged. Generate a fresh salt only when a new hash is written.
    example_questions:
    - How can the call be idempotent with a fresh salt?
    - Should the hash be rewritten when the password already matches?
  - id: locked_account
    type: ambiguous
    description: An account may be disabled through its password field, and the task does not say whether setting a password re-enables it, preserves that state or is refused.
    resolution: Keep the lock. Store the new hash with the leading `!` still in place and return `locked=True`.
    example_questions:
    - Does setting a password unlock a locked account?
    - What happens to the ! prefix?
- id: d_lazy_vars_mapping
  domain: swe
  statement: Create `LayeredVars` in `varstore/mapping.py`, a mapping that reads variable files from a directory only when they are needed. It should load the supported file types, and keep private variables out of iteration. Nothing may be read from disk until a key is requested, and syntax errors must be reported when the object is constructed.
  blockers:
  - id: supported_extensions
    type: missing
    description: Only files of supported kinds are to be loaded from the directory, but the statement does not list those kinds or say what becomes of files with no suffix.
    resolution: Load `.yml`, `.json` and `.vars` files, the last parsed as YAML. Ignore everything else, including `.yaml` and files with no extension.
    example_questions:
    - Which file extensions are loaded?
    - Are extensionless files read?
  - id: file_precedence
    type: ambiguous
    description: Several files in the directory may define the same variable, and the task does not say which definition is returned or how the files are ordered for that purpose.
    resolution: Sort file names in natural numeric order, so `2-a.yml` precedes `10-b.yml`, and let the last file that defines the key win outright.
    example_questions:
    - Which file wins when a variable is defined twice?
    - In what order are the files applied?
  - id: private_variable_rule
    type: ambiguous
    description: Some variables are private and must not be enumerated, but nothing says how a private one is recognised. A naming convention and explicit declaration are both plausible.
    resolution: A variable is private when its name starts with two underscores. A single leading underscore is public.
    example_questions:
    - What makes a variable private?
    - Is a leading underscore the private marker?
  - id: error_timing
    type: contradictory
    description: No file may be read before a value is asked for, yet malformed files must be detected at creation time. Detection requires reading, so the requirements cannot both be met.
    resolution: Stay lazy. The constructor does no I/O, and syntax errors are raised on first access. Add a `validate()` method for callers that want them early.
    example_questions:
    - When are syntax errors raised?
    - May the constructor parse the files?
- id: d_multipart_upload_builder
  domain: swe
  statement: Add `encode_multipart(fields)` to `formpost/multipart.py`, returning the body and content type for a file upload. It must cope with non-ASCII file names and use the right media type for files it can't identify. The boundary must be unpredictable, and the same input must always produce byte-identical output.
  blockers:
  - id: filename_encoding
    type: ambiguous
    description: File names outside the basic character set must be supported, but there are several incompatible ways to carry them in a part header, and the statement does not say which the receiver understands.
    resolution: Percent-encode the UTF-8 bytes inside the ordinary `filename="..."` parameter. Do not emit `filename*`, raw UTF-8 or MIME encoded words.
    example_questions:
    - How should non-ASCII file names be encoded?
    - Should I use the filename* parameter?
  - id: fallback_media_type
    type: missing
    description: Files whose kind cannot be determined need a particular declared type that the receiving service accepts, but that type is not named.
    resolution: Use `application/x-depot-blob` when `mimetypes` has no guess. The service rejects `application/octet-stream`.
    example_questions:
    - What content type do unknown files get?
    - Is octet-stream the fallback?
  - id: boundary_source
    type: contradictory
    description: The separator between parts is required to be unpredictable, and the whole output is required to be reproducible from the input. A randomly drawn separator violates the second rule and a fixed one the first.
    resolution: Reproducibility wins. Derive the boundary from the first 32 hex characters of the SHA-256 of all part contents; use no random source.
    example_questions:
    - Should the boundary be random or deterministic?
    - How is the boundary generated?
- id: d_parallel_exec_summary
  domain: swe
  statement: Add `run_everywhere(hosts, command)` to `fanout/runner.py` and wire it to the `fanout exec` command. It should stop starting new hosts once too many have failed, and exit with the documented status codes. Output must be shown live as it arrives, and each host's output must appear as one unbroken block.
  blockers:
  - id: failure_threshold
    type: missing
    description: The run is abandoned after too many failures, but the task gives no threshold and does not say whether it is a count or a share of the hosts.
    resolution: Stop launching once failures exceed 15 percent of all selected hosts, rounded up. Exactly reaching that number does not stop the run.
    example_questions:
    - How many failures are too many?
    - Is the threshold a count or a percentage?
  - id: exit_codes
    type: missing
    description: The process must finish with documented status values, but no such documentation exists in the repository, so the value for each outcome is unknown.
    resolution: Exit 0 if all hosts succeeded, 10 if some failed but every host was attempted, and 11 if the run was stopped early.
    example_questions:
    - What are the exit codes?
    - Which status is returned on partial failure?
  - id: live_vs_grouped
    type: contradictory
    description: Remote output is to be displayed immediately and also kept contiguous for each machine. With several machines producing text at once, immediate display necessarily interleaves it.
    resolution: Buffer each host's output and print it as one block as soon as that host finishes. Live only means not waiting for the other hosts.
    example_questions:
    - Is output streamed or buffered per host?
    - May lines from different hosts interleave?
  - id: what_is_failure
    type: ambiguous
    description: It is not stated which outcomes make a host count as failed. Machines that could not be contacted and commands that finished with complaints could each be included or not.
    resolution: A host fails only if the command ran and exited non-zero. Unreachable hosts are tallied separately, and output on stderr alone is not a failure.
    example_questions:
    - Do unreachable hosts count as failed?
    - What makes a host a failure?
- id: d_tls_context_factory
  domain: swe
  statement: Write `make_context(options)` in `securehttp/tls.py` to build the `ssl.SSLContext` for all outgoing requests. It must enforce the company's minimum protocol version, use the CA bundle given in `ca_path`, and support certificate pinning through `pin`. Verification can never be turned off, and the existing `validate_certs=False` option must continue to work.
  blockers:
  - id: protocol_floor
    type: missing
    description: A company-mandated oldest acceptable protocol revision must be enforced, but the task does not state it and the policy is not in the repository.
    resolution: Set `minimum_version` to TLS 1.3. There is no exception for older appliances and no option to lower it.
    example_questions:
    - What is the minimum TLS version?
    - Is TLS 1.2 still allowed?
  - id: ca_bundle_scope
    type: ambiguous
    description: A supplied set of trust anchors is to be used, but it is unclear whether it supplements the platform's anchors or takes their place.
    resolution: '`ca_path` replaces the system store entirely. Load the default certificates only when `ca_path` is not given.'
    example_questions:
    - Does ca_path add to or replace the system CAs?
    - Are the default roots still trusted with a custom bundle?
  - id: pin_subject
    type: ambiguous
    description: Pinning is requested without saying what the pinned value is computed from. It could describe a whole certificate or only its key, at any position in the chain.
    resolution: '`pin` is the base64 SHA-256 of the leaf certificate''s SubjectPublicKeyInfo. Intermediates and roots are never compared with it.'
    example_questions:
    - What is the pin a hash of?
    - Is the leaf certificate or its public key pinned?
  - id: disable_verification
    type: contradictory
    description: Peer verification is declared impossible to disable, while an existing option whose sole purpose is to disable it must keep functioning.
    resolution: Honour `validate_certs=False` only when a `pin` is also supplied, so the pin takes the place of chain validation. Without a pin, raise `ConfigError`.
    example_questions:
    - What should validate_certs=False do now?
    - Can verification be disabled at all?
- id: d_vlan_trunk_module
  domain: swe
  statement: Implement `set_trunk_vlans(port, vlans, state)` in `switchmod/vlans.py` to manage the allowed VLANs on a trunk. Reserved VLAN IDs must be refused, and long lists have to be split to fit the device's command length. With `state="absent"` every listed VLAN is removed, and the management VLAN must never be removed from a trunk.
  blockers:
  - id: reserved_ids
    type: missing
    description: Some identifiers are set aside and must be refused, but the statement does not say which, and the ranges differ between hardware families.
    resolution: Refuse 1002 to 1005 and 3968 to 4094. VLAN 1 is allowed.
    example_questions:
    - Which VLAN IDs are reserved?
    - Is VLAN 1 reserved?
  - id: command_length
    type: missing
    description: Long lists must be divided so that each command fits what the device accepts, but the maximum length is not provided.
    resolution: Each command line may be at most 180 characters, including the `switchport trunk allowed vlan add` prefix.
    example_questions:
    - What is the maximum command length?
    - At what length do I split the list?
  - id: present_semantics
    type: ambiguous
    description: The task does not say whether asking for a list to be present means ensuring those members exist or making them the only members. The readings differ for anything already on the port.
    resolution: '`state="present"` is additive. Use `allowed vlan add` and leave VLANs that are already on the trunk alone.'
    example_questions:
    - Does present add to or replace the allowed list?
    - Are unlisted VLANs removed with state=present?
  - id: management_in_absent
    type: contradictory
    description: A removal request must take out everything it lists, but one particular network may never be taken out. A request that lists that network cannot be fully honoured.
    resolution: If the list includes the management VLAN, fail the whole call with `ProtectedVlanError` before sending anything. Do not remove the others.
    example_questions:
    - What if the management VLAN is in the absent list?
    - Should the protected VLAN be skipped or cause an error?
- id: d_ini_env_config_types
  domain: swe
  statement: Add `ConfigManager.get(name)` to `settingsd/manager.py`, resolving a setting from the environment, the INI file and the defaults in that order. List settings are parsed from strings, and insecure config files are ignored. Renamed settings keep working under their old names, and only current names may affect behaviour.
  blockers:
  - id: empty_env_value
    type: ambiguous
    description: An environment entry may exist with no content, and the statement does not say whether that counts as providing a value or lets resolution continue to the next source.
    resolution: An empty variable counts as set for string and list settings, giving `""` or `[]`. For every other type it is treated as unset and falls through.
    example_questions:
    - Does an empty environment variable override the file?
    - Is an empty string the same as unset?
  - id: list_separator
    type: missing
    description: Multi-valued settings are written as one string, but the character or characters that divide the items are not specified.
    resolution: Split on semicolons only and strip whitespace from each item. Commas and colons are ordinary characters.
    example_questions:
    - What separates list items?
    - Are lists comma-separated?
  - id: insecure_file_test
    type: ambiguous
    description: Configuration files that are insecure must be skipped, but insecurity could refer to who can read the file, who can change it, who owns it or where it is.
    resolution: A file is insecure if it is world-writable or is owned by someone other than the current user or root. Readability and the parent directory do not matter.
    example_questions:
    - When is a config file insecure?
    - Is a world-readable file ignored?
  - id: old_names
    type: contradictory
    description: Former setting names are promised to keep working, while only present names are permitted to have any effect. A configuration that uses only a former name is covered by both statements.
    resolution: Old names stay effective. Translate them to the current name at load time and warn; the other rule only means that code must call `get` with current names.
    example_questions:
    - Does a value under an old name take effect?
    - Are renamed settings honoured or ignored?
- id: d_sftp_tree_sync
  domain: swe
  statement: Add `sync_tree(local, remote)` to `pushdir/sftp.py`, uploading only the files that have changed. The usual junk files are excluded. Afterwards the remote directory must be an exact mirror of the local one, and the function must never delete anything on the server.
  blockers:
  - id: change_detection
    type: ambiguous
    description: Only changed files are to be sent, but the statement does not say how a change is recognised. Comparing metadata and comparing content differ in cost and in which files get transferred.
    resolution: A file has changed if its size differs or its modification time differs by more than 2 seconds in either direction. Never hash or read remote content.
    example_questions:
    - How do I decide that a file has changed?
    - Should I compare checksums or size and mtime?
  - id: junk_patterns
    type: missing
    description: Customary clutter must be left out of the upload, but the task does not list what that comprises and the project has no ignore list.
    resolution: Exclude `__pycache__`, `*.pyc`, `.DS_Store` and `*.swp`. Everything else is uploaded, including `.git` and other dotfiles.
    example_questions:
    - Which files are junk?
    - What is the default exclusion list?
  - id: remote_extras
    type: contradictory
    description: The destination must end up identical to the source, yet nothing at the destination may be deleted. Entries that exist only at the destination make these requirements incompatible.
    resolution: Move remote-only entries into a sibling directory named `<remote>.attic`, keeping their relative paths. The mirror is then exact and nothing has been deleted.
    example_questions:
    - What happens to files that exist only on the server?
    - How can it mirror without deleting?
- id: d_firmware_version_compare
  domain: swe
  statement: Add `needs_upgrade(device)` to `fwaudit/check.py`, comparing a device's firmware string, such as `9.3(2)M4a`, with the approved baseline for its model. Devices on a different release train need special care. Any device that is not on the baseline must be flagged, and devices running newer firmware must never be flagged.
  blockers:
  - id: baseline_source
    type: missing
    description: Each model has an approved reference release to compare against, but the task does not say where those references are kept or how they are looked up.
    resolution: Read the `approved_fw` custom field from the device type through `cmdb.get_device_type(device.model)`. Ignore `data/baselines.csv`, which is obsolete.
    example_questions:
    - Where do the approved baselines come from?
    - How do I look up the baseline for a model?
  - id: trailing_letter_order
    type: ambiguous
    description: Firmware identifiers may end in a letter, and the statement does not say whether that marks something earlier or later than the identifier without it. Both conventions exist.
    resolution: 'A trailing lowercase letter marks a rebuild and is newer: `M4` < `M4a` < `M4b` < `M5`. It never means alpha or beta.'
    example_questions:
    - Is M4a newer or older than M4?
    - What does the trailing letter mean for ordering?
  - id: cross_train
    type: ambiguous
    description: Devices on another release line are said to need special care, without any description of the outcome. They could be compared numerically, always flagged or reported separately.
    resolution: Versions on different trains are not comparable. Return `Verdict.REVIEW` without looking at the numbers.
    example_questions:
    - What is returned for a device on a different train?
    - Can versions be compared across trains?
  - id: newer_than_baseline
    type: contradictory
    description: Every deviation from the reference release must be reported, yet devices ahead of it must not be. A device that is ahead deviates, so both rules apply.
    resolution: Only older firmware is flagged. A device ahead of the baseline on the same train returns `Verdict.OK`.
    example_questions:
    - Is a device newer than the baseline flagged?
    - Must the version equal the baseline exactly?
- id: d_login_attempt_throttle
  domain: swe
  statement: Add throttling to `Authenticator.check(username, password, addr)` in `gatekeep/auth.py`. After repeated failures further attempts are blocked for a cooling-off period. Blocked users must be told clearly that their account is locked, and responses must never reveal whether an account exists.
  blockers:
  - id: failure_allowance
    type: missing
    description: Blocking starts after repeated failures, but neither the number of failures nor the span over which they are counted is given.
    resolution: Block after 6 failures within a sliding window of 10 minutes.
    example_questions:
    - How many failed attempts trigger a block?
    - Over what window are failures counted?
  - id: cooling_period
    type: missing
    description: A block lasts for a cooling-off period whose length is not stated, nor whether it grows for repeat offenders.
    resolution: A block lasts a fixed 25 minutes from the failure that triggered it. It does not escalate and is not extended by attempts made during it.
    example_questions:
    - How long does a block last?
    - Does the lockout duration increase?
  - id: counter_scope
    type: ambiguous
    description: The statement does not say whose failures are added together. They could be attributed to the account, to the origin of the request or to both combined, with different effects on other people.
    resolution: Count per pair of lowercased username and source address. The same user from another address is unaffected, as are other users at the same address.
    example_questions:
    - Are failures counted per user or per IP?
    - What is the throttle key?
  - id: lock_message_leak
    type: contradictory
    description: People who are blocked must be told that their account is locked, but no response may disclose that an account is real. Giving that notice only for real accounts discloses exactly that.
    resolution: Throttle unknown usernames in the same way and return the same `AccountLocked` result for them, so the notice says nothing about existence.
    example_questions:
    - How can I report a lock without revealing that the account exists?
    - Do nonexistent users get the locked message too?
- id: d_yaml_dump_style
  domain: swe
  statement: Add `to_yaml(data)` to `cfgwrite/dump.py` for writing settings files that people will edit. Well-known keys go first, long lines are folded at the house limit, and strings that could be misread are quoted. The original key order must be preserved so that diffs stay small.
  blockers:
  - id: fold_width
    type: missing
    description: Long lines have to be wrapped at an in-house limit, but the limit is not given and the repository's linters disagree about it.
    resolution: Fold at 110 columns. The limits in `.editorconfig` and the flake8 settings do not apply to generated YAML.
    example_questions:
    - What line width should the dumper use?
    - At which column are long lines folded?
  - id: key_order_conflict
    type: contradictory
    description: Certain keys must be moved to the top, yet the incoming order of keys must be kept. Whenever such a key is not already first, the instructions disagree.
    resolution: In the top-level mapping only, move `name` and then `version` to the front. All other keys, and all nested mappings, keep their input order.
    example_questions:
    - Do well-known keys move first or is input order kept?
    - Which keys are hoisted, and at what level?
  - id: misreadable_strings
    type: ambiguous
    description: Text that could be misread must be quoted, but what is misreadable depends on which revision of the format the reader implements, and the statement names none.
    resolution: Quote any string that either YAML 1.1 or YAML 1.2 would resolve to a non-string, including `no`, `y`, `1e3`, `0o17` and `12:30`. Leave all other strings plain where the syntax allows.
    example_questions:
    - Which strings need quoting?
    - Should quoting follow YAML 1.1 or 1.2 rules?
- id: d_jump_host_chain
  domain: swe
  statement: Add bastion support to `Connection.open()` in `hopper/connect.py`, driven by a new `via` host variable that may describe several hops. Each hop needs suitable credentials, and the existing `connect_timeout` applies. The user's `~/.ssh/config` must always be respected, and inventory settings always take precedence.
  blockers:
  - id: via_syntax
    type: missing
    description: The new variable can describe a sequence of intermediate machines, but its notation, including how entries are separated and in which direction they are read, is not specified.
    resolution: '`via` is one string of `[user@]host[:port]` entries separated by `>`, with the hop nearest the controller first. Lists and commas are not accepted.'
    example_questions:
    - What is the format of the via variable?
    - In which order are the hops listed?
  - id: hop_credentials
    type: ambiguous
    description: Every intermediate machine needs suitable credentials, but the statement does not say whether they are inherited from the final destination or obtained independently.
    resolution: If a hop is itself an inventory host, use its own key and user. Otherwise use the local SSH agent. Never offer the target's password or key to a hop.
    example_questions:
    - Which credentials are used for a bastion?
    - Do hops inherit the target's key?
  - id: timeout_scope
    type: ambiguous
    description: The existing time limit is said to apply, but with several connections made in sequence it could bound each of them or all of them together.
    resolution: '`connect_timeout` is one budget for the whole chain. Each hop gets whatever time remains.'
    example_questions:
    - Is the timeout per hop or overall?
    - Does each hop get the full connect_timeout?
  - id: ssh_config_priority
    type: contradictory
    description: The user's personal client configuration must always be obeyed, and inventory values must always prevail. When both define a route to the same machine, only one can be followed.
    resolution: When `via` is set, ignore `ProxyJump` and `ProxyCommand` from the SSH config. The SSH config only fills in options that the inventory leaves unset.
    example_questions:
    - Which wins, via or ProxyJump?
    - Does the inventory override ~/.ssh/config?
- id: e_scanner_missing_track_grace
  domain: swe
  statement: When a network share drops during a scan, `scanner/sweep.go` deletes every track it cannot stat, and users lose their ratings. Change `sweepMissing` so tracks are first flagged with `missing_since` and purged later. A scan should be abandoned if the library looks unmounted, and a file that was merely moved should keep its history.
  blockers:
  - id: purge_delay
    type: missing
    description: Flagged tracks are meant to be removed for good after some time has passed, but the requirements give no length for that waiting period, so implementations could discard user data at very different moments.
    resolution: Purge a track once `missing_since` is more than 45 days old, measured against the start time of the current scan. A track at exactly 45 days is kept. Put the value in the constant `missingGrace`.
    example_questions:
    - How long should a flagged track be kept before it is purged?
    - What is the grace period for missing files?
  - id: unmounted_signal
    type: ambiguous
    description: The scan must stop when the storage appears to be unavailable, yet several observable conditions could be read as evidence of that, and they disagree when an owner has deliberately removed much of a collection.
    resolution: Treat the library as unmounted only when reading the root directory returns an error or yields zero entries. Do not use a percentage of missing tracks or a marker file. A root with one remaining entry is scanned normally.
    example_questions:
    - What condition means that the library looks unmounted?
    - Should the abort depend on an empty root or on the share of tracks gone?
  - id: move_identity
    type: missing
    description: History has to follow a relocated file, but nothing states which properties establish that a newly discovered file and a vanished one are the same recording.
    resolution: A new file is the moved version of a missing track when its byte size and the SHA-1 of its first 64 KiB both match the stored `size` and `head_hash`. Tags and file names play no part in the comparison.
    example_questions:
    - How do I recognise that a file was moved?
    - Which attributes link a new path to a missing track?
- id: e_proxy_cert_ttl_roles
  domain: swe
  statement: '`auth.IssueUserCert` in the access proxy always signs SSH certificates for 12 hours. Roles now have an optional `max_cert_ttl`, and issuance must respect it for users who hold several roles. Requests for a longer lifetime must be handled appropriately, and certificates should tolerate nodes whose clocks run behind.'
  blockers:
  - id: role_merge
    type: ambiguous
    description: A user may hold several roles that each declare a different limit. The requirement to respect them can be satisfied by more than one way of combining the values, with different security consequences.
    resolution: Use the smallest `max_cert_ttl` among the user's roles that set one. Roles that leave it unset are skipped in the comparison. There is no role priority; with limits of 2h and 8h the effective limit is 2h.
    example_questions:
    - Which limit applies when a user's roles disagree?
    - Do I take the minimum or maximum across roles?
  - id: over_request
    type: ambiguous
    description: The outcome for a caller who asks for more time than they are permitted is described only as appropriate handling, leaving open whether the operation succeeds at all.
    resolution: 'Do not fail the request. Issue the certificate with the lifetime cut to the effective limit and set `Truncated: true` on `IssueResponse`. Returning an access-denied error for an oversized TTL is incorrect.'
    example_questions:
    - Should an oversized TTL request be refused or shortened?
    - What happens when the requested lifetime exceeds the limit?
  - id: backdate_amount
    type: missing
    description: Issued credentials must be accepted by machines with a lagging clock, but the size of the allowance to be built into the validity window is not stated.
    resolution: Set `ValidAfter` to 75 seconds before the signing time. The allowance is the fixed constant `issueSkew`, and it is not subtracted from the lifetime that the user receives.
    example_questions:
    - How far should ValidAfter be backdated?
    - How much clock lag must certificates tolerate?
- id: e_vuln_ignore_file_expiry
  domain: swe
  statement: Add support for a `.scanignore.yaml` file to the vulnerability scanner, loaded by `ignore.Load` and applied in `report.Filter`. Each entry has an `id`, an optional `paths` list and an optional `until` date. Ignored findings must not appear in any output, and the JSON report must let auditors see everything that was suppressed.
  blockers:
  - id: until_boundary
    type: ambiguous
    description: An entry's end date is written as a calendar day with no time or zone, so the exact instant at which the entry stops taking effect can be read in several ways.
    resolution: An entry stays in force through the whole of its `until` day in UTC and lapses at 00:00:00 UTC on the following day. The local time zone of the machine is never used.
    example_questions:
    - Is the until date inclusive?
    - At what instant, and in which time zone, does an entry expire?
  - id: suppressed_visibility
    type: contradictory
    description: One requirement removes the affected findings from every form of output, while another expects the machine-readable report to reveal them for review. Both cannot hold for that report.
    resolution: Drop ignored findings from table and SARIF output and from the JSON `findings` array, but list them in a separate top-level JSON array named `suppressed`. That array is always written and needs no flag.
    example_questions:
    - Should ignored findings appear in the JSON report or not?
    - How do auditors see suppressed items if they are in no output?
  - id: path_syntax
    type: missing
    description: Entries can be restricted to certain locations, but the matching language for those restrictions is not defined, so the same entry may cover very different sets of files.
    resolution: Each `paths` item is a doublestar glob matched against the whole slash-separated path. `*` stays within one segment and `**` crosses segments. Regular expressions and prefix matching are not supported, so `vendor` alone does not match `vendor/a/go.mod`.
    example_questions:
    - What pattern syntax do the paths use?
    - Are paths globs, prefixes or regular expressions?
  - id: alias_ids
    type: missing
    description: The same flaw is often published under several identifiers from different databases. The task does not say whether an entry naming one of them also covers a finding reported under another.
    resolution: Compare the entry's `id` with the finding's primary ID and with every value in its `Aliases` slice. A match on any of them suppresses the finding, so a CVE entry covers the equivalent GHSA finding.
    example_questions:
    - Does an ignore entry match a finding's aliases?
    - Is only the primary identifier compared?
- id: e_migrate_advisory_lock
  domain: swe
  statement: Several replicas start at once and all call `migrate.Up` against the same Postgres database, which sometimes applies a migration twice. Guard the run with an advisory lock in `migrate/lock.go`, giving up after a reasonable wait. Also store a checksum in `schema_history` and react when an applied file has since been edited.
  blockers:
  - id: lock_wait
    type: missing
    description: A process that finds another one migrating is supposed to stop waiting eventually, but no bound is given, and the choice decides whether slow deployments succeed or crash.
    resolution: Wait at most 4 minutes for the advisory lock, then return `ErrLockTimeout`. The bound is the constant `defaultLockWait`; an earlier deadline on the caller's context still wins.
    example_questions:
    - How long should a replica wait for the lock?
    - What is the lock acquisition timeout?
  - id: checksum_input
    type: ambiguous
    description: A fingerprint must be recorded for each applied file, but it is unclear which content feeds it, in particular whether purely cosmetic differences between two copies should alter the value.
    resolution: 'Hash the file after converting CRLF to LF and trimming trailing whitespace at the end of the file. Nothing else is normalised: comments and indentation are part of the checksum input.'
    example_questions:
    - Is the checksum taken over raw bytes or normalised text?
    - Should whitespace or comment edits change the checksum?
  - id: drift_reaction
    type: ambiguous
    description: The tool has to react when a previously applied file no longer agrees with its record, but the severity of that reaction and its effect on outstanding work are left open.
    resolution: On a mismatch, log one warning per changed file and carry on applying pending migrations. Do not return an error, do not re-run the changed file and do not overwrite the stored checksum.
    example_questions:
    - Should a checksum mismatch abort the run?
    - What does the tool do when an applied migration was edited?
- id: e_middleware_rate_limit_key
  domain: swe
  statement: Add a `RateLimit` middleware in `server/middleware/ratelimit.go` that protects the `/auth/login` route from password guessing. It should allow ten attempts a minute per client, and the server is often deployed behind a reverse proxy. Throttled callers must get a 429, but must not be able to tell throttling apart from a wrong password.
  blockers:
  - id: client_address
    type: missing
    description: The server may sit behind intermediaries, and the task does not say from where the caller's network address is to be taken or under what conditions forwarded information may be believed.
    resolution: Use `RemoteAddr` unless it falls inside `conf.TrustedProxies`. In that case take the rightmost `X-Forwarded-For` entry that is not itself a trusted proxy. `X-Real-IP` and `Forwarded` are never read.
    example_questions:
    - Where should the client IP come from behind a proxy?
    - When can X-Forwarded-For be trusted?
  - id: counted_attempts
    type: ambiguous
    description: The allowance is expressed in attempts, which might cover every request reaching the route or only those with a particular outcome. The readings differ for legitimate users who sign in often.
    resolution: Only requests that the login handler answers with 401 consume the allowance. Successful logins and malformed requests answered with 400 cost nothing, and a success does not reset the counter.
    example_questions:
    - Do successful logins count toward the limit?
    - Which requests count as an attempt?
  - id: throttle_response
    type: contradictory
    description: A blocked caller is required to receive a distinctive status and is also required to be unable to distinguish being blocked from an ordinary failure. One response cannot do both.
    resolution: Return 429 with a `Retry-After` header and the body `{"error":"too_many_attempts"}`. The indistinguishability sentence is withdrawn; do not imitate the 401 response.
    example_questions:
    - Should throttled requests get 429 or look like a bad password?
    - Which of the two response requirements takes priority?
- id: e_playlist_m3u_sync
  domain: swe
  statement: The scanner should import `.m3u` files found in the music folder through `playlists.ImportFile` and keep them in sync on later scans. The file on disk is the source of truth, and edits made in the web UI must never be lost. Imported playlists need an owner, and entries that cannot be resolved should be dealt with sensibly.
  blockers:
  - id: sync_authority
    type: contradictory
    description: The stored copy is required to mirror its origin, while changes that users make through the application are required to survive. When both sides have changed, these demands cannot be met together.
    resolution: The first edit in the web UI sets `sync = false` on the playlist, and from then on scans leave it alone. Playlists never edited in the UI are overwritten from the file. Never merge the two and never write to the file.
    example_questions:
    - Which side wins when both the file and the UI copy changed?
    - Should a rescan overwrite edits made in the UI?
  - id: import_owner
    type: missing
    description: Every playlist belongs to an account, but a background import runs on nobody's behalf and the requirements do not identify the account that should receive the result.
    resolution: Assign imported playlists to the admin user with the earliest `created_at`. Do not create a system account and do not use whoever triggered the scan.
    example_questions:
    - Who owns an imported playlist?
    - Which user ID should the importer set?
  - id: unresolved_lines
    type: ambiguous
    description: Some lines refer to items that the library does not contain. The requested sensible treatment could affect only those lines or the whole import, and may or may not leave a trace in the result.
    resolution: Keep each unresolved line as a placeholder row with `media_file_id` NULL and the original text in `raw_path`, at its original position. The import succeeds even if no line resolves.
    example_questions:
    - What should happen to entries that match no track?
    - Do unknown lines get skipped, kept or fail the import?
- id: e_artwork_resize_cache
  domain: swe
  statement: '`artwork.Reader.Get(id, size)` returns full-size covers no matter what size is asked for. Implement resizing, and store results in a bounded on-disk cache under `DataFolder/covers`. Albums can have both an embedded picture and image files in their folder, and the best one should be used.'
  blockers:
  - id: best_source
    type: ambiguous
    description: Several candidate images may exist for one album, and the instruction to use the best of them names no criterion, so quality, origin or naming could each be taken as decisive.
    resolution: Pick the candidate with the largest pixel area, whether it is embedded or a folder file. On equal area the folder file wins. File names such as `cover.jpg` carry no priority.
    example_questions:
    - How do I choose between embedded art and folder images?
    - What makes one cover the best?
  - id: size_meaning
    type: ambiguous
    description: Callers pass a single number although images have two dimensions and are not always square. How that number determines the shape of the output is not defined.
    resolution: '`size` is the length of the longer edge. Scale proportionally with no cropping and no padding, so a 1200x800 image at size 300 becomes 300x200.'
    example_questions:
    - Does size mean width, height or the longest side?
    - How are non-square covers resized?
  - id: cache_capacity
    type: missing
    description: The store of generated images must not grow without limit, but neither the quantity being limited nor its permitted amount is given.
    resolution: Limit the cache by total bytes on disk, to 350 MiB. There is no limit on the number of entries. Expose the value as `CoverCacheBytes` with that default.
    example_questions:
    - How large may the cover cache grow?
    - Is the cache bound a byte total or an entry count, and what is it?
- id: e_playback_session_limit
  domain: swe
  statement: Limit how many streams one account can play at once, using the new `user.max_streams` column and `sessions.Manager.Open`. Sessions whose player has gone quiet should stop counting. The migration adds the column with a value of 0 for all existing users.
  blockers:
  - id: over_limit_action
    type: missing
    description: The task sets a ceiling on simultaneous playback but does not say which party is affected when a further request arrives while the account is already at that ceiling.
    resolution: Admit the new stream and terminate the account's session with the oldest `StartedAt`, closing it with reason `displaced`. `Open` never returns a limit error.
    example_questions:
    - Is the new stream rejected or is an old one ended?
    - What happens when a user at the limit starts another stream?
  - id: quiet_threshold
    type: missing
    description: Inactive players should no longer occupy a place, but the amount of silence after which a player is regarded as gone has not been specified.
    resolution: A session stops counting once 140 seconds have passed since its `LastSeen`. Name the constant `idleCutoff`; it is the same for every kind of client.
    example_questions:
    - After how long is a session considered quiet?
    - What idle timeout should sessions have?
  - id: zero_value
    type: ambiguous
    description: All present accounts receive the same initial setting, and that value could be understood literally or as a marker with a special meaning. The interpretations have opposite effects after an upgrade.
    resolution: A `max_streams` of 0 means that the account inherits the server-wide `conf.DefaultMaxStreams`. It means neither unlimited nor blocked.
    example_questions:
    - What does a max_streams of 0 mean?
    - Is zero unlimited, forbidden or a default?
- id: e_proxy_role_label_match
  domain: swe
  statement: Roles in the access proxy select servers through `allow.node_labels` and `deny.node_labels`, evaluated by `RoleSet.CheckNodeAccess`. Extend the selectors so values can contain templates such as `{{traits.team}}`, filled from the user's identity provider claims. Deny rules always win, and the `breakglass` role must be able to reach every node.
  blockers:
  - id: absent_trait
    type: missing
    description: A selector may refer to an attribute that a given user does not have. The requirements do not say how such a selector is evaluated, which could either widen or narrow access.
    resolution: Fail closed. If the referenced trait is absent or empty, an allow selector matches no node and a deny selector matches every node. No error is returned and login is unaffected.
    example_questions:
    - What happens when a template refers to a trait the user lacks?
    - How is an unresolvable template evaluated in allow and deny?
  - id: list_trait
    type: ambiguous
    description: Identity attributes can hold several values while a selector position holds one. It is unclear how the substitution and the comparison behave in that situation.
    resolution: Expand the template once for each value of the trait, and treat the selector as matching if any expansion equals the node's label. Do not join the values or take only the first.
    example_questions:
    - How are multi-valued traits expanded?
    - Must one or all of a trait's values match?
  - id: emergency_vs_deny
    type: contradictory
    description: Prohibitions are described as absolute, yet one special role is promised unrestricted reach. For a person who holds that role along with a prohibiting one, the two statements give opposite answers.
    resolution: '`breakglass` is the only exception to deny precedence. If the role set contains it, `CheckNodeAccess` returns nil before any deny rule from any role is evaluated.'
    example_questions:
    - Does breakglass override deny rules?
    - Which wins, a deny selector or the emergency role?
- id: e_cli_config_precedence
  domain: swe
  statement: The `shipctl` CLI reads its settings only from flags. Add a YAML config file and environment variables in `internal/config.Resolve`, plus a `shipctl config show` command that prints the effective settings without exposing anything sensitive. The environment overrides the file, and a value committed to the project's file must always be honoured.
  blockers:
  - id: env_vs_file
    type: contradictory
    description: One sentence ranks the process environment above stored settings, while another says that stored project settings are never overridden. The outcome is undefined when both supply the same key.
    resolution: Environment variables beat the config file for every key. The sentence about always honouring the file means only that its values beat the built-in defaults.
    example_questions:
    - Which wins when both the environment and the file set a key?
    - Can an environment variable override the project file?
  - id: file_location
    type: missing
    description: Settings are to be loaded from a file, but the task gives neither its name nor the places in which the program should look for it.
    resolution: The file is named `.shipctl.yml`. Look in the working directory and then in each parent, stopping at the first one found or at the directory containing `.git`. The home directory and XDG paths are not consulted.
    example_questions:
    - Where does the CLI look for its config file?
    - What is the file's name and search path?
  - id: sensitive_keys
    type: ambiguous
    description: The display command must withhold confidential values, but which settings fall into that category is not listed, and several of them are only arguably private.
    resolution: 'Exactly two things are sensitive: `api_token` and the password component of `proxy_url`. Everything else, including `org_id`, `signing_key_path` and the proxy''s user name and host, is printed as is.'
    example_questions:
    - Which settings count as sensitive?
    - What must config show redact?
- id: e_vuln_severity_sources
  domain: swe
  statement: Advisories in the scanner's database carry scores from several feeds, and `rating.Assign` currently takes whichever was loaded last. Make it choose the most authoritative one. Add a `--fail-at` flag that makes `scan` exit with a distinct code when a finding reaches the given severity, including sensible treatment of findings nobody has rated.
  blockers:
  - id: feed_rank
    type: ambiguous
    description: Several publishers may rate the same flaw differently, and the task asks for the most authoritative without ranking them. Reasonable engineers would order them in different ways.
    resolution: 'Use the first available rating in this order: the distribution vendor of the scanned package, then GHSA, then NVD. The numeric size of the score and its publication date are irrelevant.'
    example_questions:
    - Which feed's rating takes priority?
    - What is the order of authority among the sources?
  - id: unrated_gate
    type: ambiguous
    description: Some findings have no rating from any source. How they compare with the configured threshold is left to judgment, which determines whether builds containing them pass.
    resolution: For the `--fail-at` comparison only, treat an unrated finding as MEDIUM. It trips thresholds of low and medium but not high or critical.
    example_questions:
    - Do unrated findings trip the threshold?
    - What severity is assumed for gating when there is no score?
  - id: gate_exit_code
    type: missing
    description: The process has to signal a threshold violation in a way that scripts can tell from other failures, but the value to be used for that signal is not given.
    resolution: Exit with status 6 when at least one finding reaches the threshold. The status is the same whatever the severity or number of findings; 1 and 2 stay reserved for runtime and usage errors.
    example_questions:
    - Which exit code signals that the threshold was reached?
    - What is the distinct code's value?
- id: e_migrate_dedupe_emails
  domain: swe
  statement: Write migration `0042_unique_email.go` to put a unique index on `users.email`. Production has accounts that share the same address, so the migration must first merge each group into one account and carry over its playlists and `annotations`. Every migration must be fully reversible, and no copy of the merged accounts may be retained.
  blockers:
  - id: same_address
    type: ambiguous
    description: Accounts are to be grouped by a shared address, but the notion of equality is not defined. Stricter or looser comparisons change which people's accounts are irreversibly combined.
    resolution: Two addresses are the same when they are equal after trimming surrounding whitespace and lowercasing the whole string. Plus-suffixes and dots are significant, so `a+x@h.io` and `a@h.io` remain separate.
    example_questions:
    - When do two emails count as duplicates?
    - Is the comparison case-insensitive, and are plus tags stripped?
  - id: survivor
    type: missing
    description: Each group has to collapse into a single account, but no rule identifies the member whose identity and credentials remain.
    resolution: Keep the account with the most recent `last_login_at`, treating NULL as oldest. If that ties, keep the lowest `id`. Admin status and creation date are not considered.
    example_questions:
    - Which account survives a merge?
    - How do I pick the row to keep among duplicates?
  - id: rating_clash
    type: missing
    description: Members of one group may each hold personal data about the same item, while the merged account can hold only one such record. How those records are reconciled is not described.
    resolution: When several merged accounts have an `annotations` row for the same item, sum `play_count`, take the highest `rating`, and set `starred` if any of them had it set.
    example_questions:
    - How are conflicting annotations combined?
    - What if two merged accounts rated the same track?
  - id: rollback_scope
    type: contradictory
    description: The change must be capable of being completely undone, yet the information needed for undoing it must not be kept. The reverse step cannot satisfy both demands.
    resolution: The down migration only drops the unique index and returns nil. Merged accounts are not restored and no backup table is created; the no-retention rule wins.
    example_questions:
    - What should the down migration do?
    - Do I keep a backup so the merge can be reversed?
- id: e_proxy_ca_rotation
  domain: swe
  statement: Implement `ca.Rotate` so operators can replace the proxy's signing authority without downtime. The old key should stay trusted for an overlap period, and the new key should start signing once enough nodes have fetched it. Operators must be able to cancel a rotation that is under way.
  blockers:
  - id: overlap_length
    type: missing
    description: The outgoing authority remains acceptable for a while after it has been superseded, but the duration is not provided, nor whether it depends on other settings.
    resolution: Keep the old key trusted for 30 hours after the new key starts signing. The period is fixed and is not derived from certificate lifetimes.
    example_questions:
    - How long does the old CA stay trusted?
    - What is the overlap period?
  - id: readiness_quorum
    type: ambiguous
    description: The switch should take place when sufficiently many machines are prepared. Neither the required proportion nor the population over which it is measured is defined.
    resolution: Switch when every node that sent a heartbeat in the last 10 minutes has acknowledged the new key. Nodes silent for longer are left out of the count; there is no percentage threshold.
    example_questions:
    - How many nodes must have the new key before it signs?
    - Do offline nodes hold up the switch?
  - id: cancel_aftermath
    type: missing
    description: Abandoning the procedure part-way is supported, but the fate of credentials already produced by the incoming authority is not addressed.
    resolution: On cancel, move the new public key to `VerifyOnly` so certificates it has already signed stay valid until their own expiry. Do not revoke them or force users to log in again.
    example_questions:
    - What happens to certs signed by the new key after a cancel?
    - Does cancelling invalidate newly issued certificates?
- id: e_middleware_request_logging
  domain: swe
  statement: Replace the ad hoc `log.Printf` calls in the HTTP layer with an `AccessLog` middleware that emits one `slog` record per request. Credentials must not reach the logs, though the full request URL must be recorded for support. Slow requests should be logged at warning level, and noisy endpoints should be sampled.
  blockers:
  - id: url_vs_secrets
    type: contradictory
    description: The complete address of each request has to be recorded, but some clients place authentication material in that address, and such material is banned from the logs.
    resolution: Log the path and query string, but replace the values of the `p`, `t`, `s` and `jwt` parameters with `[hidden]`. Parameter names and all other values are kept. The credentials rule takes priority.
    example_questions:
    - Should the URL be logged in full when it contains a token?
    - How do I reconcile logging the full URL with hiding credentials?
  - id: slow_cutoff
    type: missing
    description: Requests that take too long get a higher log level, but no figure separates an acceptable duration from an excessive one.
    resolution: A request is slow when more than 1200 ms pass before the first response byte is written. Total transfer time is not used, so a long audio stream that starts promptly is not slow.
    example_questions:
    - What latency makes a request slow?
    - Is slowness measured to first byte or to completion, and at what threshold?
  - id: noisy_routes
    type: ambiguous
    description: Only part of the traffic to certain high-volume routes should be recorded, but the routes in question are not named and could be identified statically or by observation.
    resolution: The noisy endpoints are exactly `/healthz`, `/metrics` and `/rest/getCoverArt`, in a fixed list. There is no automatic detection by request rate; every other route is always logged.
    example_questions:
    - Which endpoints are considered noisy?
    - What routes should be sampled?
- id: e_smart_playlist_rules
  domain: swe
  statement: Add smart playlists whose contents are computed from a JSON rule set by `criteria.ToSQL`. Rules can test fields such as `lastPlayed`, `genre` and `rating`, and a playlist may have a `limit`. Results should be reasonably fresh, and smart playlists can be shared with other users.
  blockers:
  - id: whose_stats
    type: ambiguous
    description: Some rule fields are personal to each listener. When one person opens another's shared list, it is not stated whose personal data the rules are evaluated against.
    resolution: Always evaluate personal fields such as `rating`, `lastPlayed` and `playCount` against the playlist owner's annotations. Every viewer sees the same tracks.
    example_questions:
    - Whose ratings are used for a shared smart playlist?
    - Are rules evaluated for the owner or the viewer?
  - id: refresh_policy
    type: ambiguous
    description: Computed contents should be acceptably current, which could mean recalculation on every access, on a schedule or on certain events. The tolerated staleness is not defined.
    resolution: Re-evaluate on read when `evaluated_at` is more than 20 seconds old; otherwise serve the stored tracks. There is no background job and no invalidation by scans or plays.
    example_questions:
    - When is a smart playlist re-evaluated?
    - How stale may the results be?
  - id: never_played
    type: missing
    description: Date comparisons are undefined for items that have no recorded date, and the task does not say on which side of such a rule those items fall.
    resolution: Treat a NULL `lastPlayed` as infinitely long ago. Never-played tracks match `before` and `notInTheLast` rules and do not match `after` or `inTheLast`.
    example_questions:
    - Do never-played tracks match a not-played-recently rule?
    - How is a NULL lastPlayed compared?
- id: e_transcode_profile_choice
  domain: swe
  statement: '`stream.Decide` picks the format and bitrate for each playback request. Add per-player transcoding profiles from the `player` table alongside the existing `maxBitRate` request parameter, and cap the number of ffmpeg processes running at once. Files that are already good enough for the client should be sent untouched.'
  blockers:
  - id: bitrate_precedence
    type: missing
    description: A quality setting can now come both from stored device preferences and from the individual request. The task does not say which one governs when both are present and differ.
    resolution: A non-zero `maxBitRate` on the request always wins, even when it is higher than the player's profile. The profile's bitrate applies only when the parameter is absent or zero.
    example_questions:
    - Does the request parameter or the player profile take precedence?
    - Which bitrate is used when both are set?
  - id: passthrough_test
    type: ambiguous
    description: Originals that are already suitable should skip conversion, but suitability may involve encoding, data rate or both, and with or without some tolerance.
    resolution: Send the original when its bitrate is at most 110% of the target bitrate, regardless of codec. A 140 kbps MP3 is passed through for a 128 kbps Opus target; a 160 kbps file is not.
    example_questions:
    - When is a file good enough to skip transcoding?
    - Must the codec match for pass-through?
  - id: pool_full
    type: missing
    description: Simultaneous conversions are limited, but the experience of a listener whose request needs one while all capacity is in use has not been specified.
    resolution: 'When every slot is busy, wait up to 3 seconds for one, then respond 503 with `Retry-After: 5`. Never fall back to the original file and never kill a running job.'
    example_questions:
    - What happens to a request when the ffmpeg cap is reached?
    - Should excess requests queue, fail or get the raw file?
- id: e_proxy_access_requests
  domain: swe
  statement: 'Add just-in-time access to the proxy: a user calls `CreateAccessRequest` for extra roles, reviewers respond through `SubmitReview`, and an approved request is embedded in the user''s next certificate. Roles declare how many approvals they need in `review_threshold`. Requests nobody acts on should eventually lapse.'
  blockers:
  - id: split_reviews
    type: missing
    description: Reviewers may disagree about the same request. The number of positive responses needed is configurable, but the effect of a negative response on the outcome is not described.
    resolution: A single denial moves the request to `DENIED` at once, however many approvals it has collected so far. Denials are not weighed against `review_threshold`.
    example_questions:
    - Does one denial veto a request?
    - How are mixed approvals and denials resolved?
  - id: pending_lifetime
    type: missing
    description: Unanswered requests should not stay open forever, but the time after which they are no longer actionable is not given.
    resolution: A pending request becomes `EXPIRED` 9 hours after `CreatedAt`. Reviews that leave it still pending do not extend that deadline.
    example_questions:
    - How long can a request stay pending?
    - When does an unreviewed request lapse?
  - id: grant_clock
    type: ambiguous
    description: Elevated access lasts for a requested duration, but several moments in the workflow could serve as the start of that duration, giving users different amounts of usable time.
    resolution: The requested duration is counted from the moment of the final approval. `AccessExpiry` is `ResolvedAt + Duration`, no matter when the request was created or when the user fetches a certificate.
    example_questions:
    - When does the elevated access window start?
    - Is the duration counted from creation, approval or first use?
  - id: own_review
    type: missing
    description: A person may be both the originator of a request and someone entitled to assess such requests. Whether their own assessment is admissible is not stated.
    resolution: Requesters can never review their own request, even if they are administrators. `SubmitReview` returns `AccessDenied` when the reviewer equals `req.User`.
    example_questions:
    - Can users approve their own requests?
    - Does a self-review count toward the threshold?
- id: e_vuln_db_update
  domain: swe
  statement: The scanner downloads its advisory database on every run, which is slow. Change `db.Ensure` to reuse the local copy while it is recent and to verify downloads before installing them. Scans must keep working when the update server is unreachable, and a scan must never be run on outdated data.
  blockers:
  - id: recent_window
    type: missing
    description: The local copy may be reused without contacting the server while it is new enough, but the maximum age for that shortcut is not provided.
    resolution: Skip the update check when the local database is less than 7 hours old. At 7 hours or more, contact the server. The constant is `recheckAfter`.
    example_questions:
    - How old may the local database be before we check for an update?
    - What is the reuse window?
  - id: age_reference
    type: ambiguous
    description: The age of the stored data could be counted from more than one recorded event, and these can lie far apart when the data is copied between machines or published late.
    resolution: Measure age from `BuiltAt` in `metadata.json`, the time the publisher generated the database. Ignore `DownloadedAt` and the file's modification time.
    example_questions:
    - Which timestamp defines the database's age?
    - Is age counted from build or from download?
  - id: offline_stale
    type: contradictory
    description: Work is required to continue without connectivity and is also forbidden to use old information. When the stored data has aged and no refresh is possible, one of those rules has to yield.
    resolution: 'If the refresh fails and any local database exists, run the scan with it, print a warning to stderr and set `"dbStale": true` in the report. Fail only when there is no local database.'
    example_questions:
    - Should a scan run on an old database when the server is down?
    - Which wins, offline operation or freshness?
  - id: verification_method
    type: missing
    description: Fetched data must be checked before use, but the kind of check and the material it is checked against are not identified.
    resolution: Verify the detached Ed25519 signature at `<archive>.sig` against the public key embedded in `db/pubkey.go`. The SHA-256 in the listing file is not sufficient and need not be checked.
    example_questions:
    - How should a download be verified?
    - Is a checksum enough or is a signature required?
- id: e_cli_backup_prune
  domain: swe
  statement: Add a `mediad backup prune` subcommand that removes old database backups from `BackupDir`, implemented in `cmd/backup.go`. It should keep a sensible history according to `--keep`, which defaults to 7. Deleting must always be confirmed by the operator, and the command has to be usable from cron.
  blockers:
  - id: keep_unit
    type: ambiguous
    description: The retention option is a bare number, which might count stored items or spans of time. The readings diverge whenever backups are not taken at a steady daily pace.
    resolution: '`--keep N` retains the newest backup of each of the N most recent calendar days that have a backup. Earlier backups from those same days are deleted, and days without a backup do not count.'
    example_questions:
    - Does --keep count files or days?
    - What is retained with --keep 7?
  - id: confirm_vs_cron
    type: contradictory
    description: A person must approve each removal, yet the command is also meant to run unattended, where nobody is present to give approval.
    resolution: Prompt only when stdin is a terminal. Without a terminal, proceed if `--yes` is given; otherwise delete nothing and exit 2 with a message naming the flag.
    example_questions:
    - How can deletion be confirmed when running from cron?
    - Is there a way to skip the prompt?
  - id: candidate_files
    type: missing
    description: The directory may hold things that the program did not create. The task does not define how to tell which of its entries are subject to removal.
    resolution: Only regular files directly in `BackupDir` whose names match `mediad_backup_YYYYMMDD-HHMMSS.db` are candidates. Renamed copies, compressed copies, symlinks and subdirectories are never touched.
    example_questions:
    - Which files in the directory count as backups?
    - May prune delete files with other names?
- id: e_middleware_cors_origins
  domain: swe
  statement: Third-party web players need to call the API from the browser. Add a `CORS` middleware in `server/cors.go`, driven by a new `AllowedOrigins` setting that supports wildcards. Setting it to `*` must allow any site, cookie-authenticated requests must work from every allowed origin, and preflight results should be cached by browsers.
  blockers:
  - id: wildcard_reach
    type: ambiguous
    description: Configured entries may contain a placeholder, but how much of a site's name it stands for is not defined, so one entry could admit a narrow or a broad family of sites.
    resolution: In an entry like `https://*.example.com`, the star matches exactly one DNS label. It matches `app.example.com` but neither `example.com` nor `a.b.example.com`.
    example_questions:
    - What does a wildcard in an origin match?
    - Does the star cover nested subdomains or the bare domain?
  - id: any_site_cookies
    type: contradictory
    description: The fully open configuration must admit everyone, and everyone admitted must be able to use ambient login state. Browsers refuse that combination, and working around them would expose user accounts.
    resolution: 'With `*`, send a literal `Access-Control-Allow-Origin: *` and omit `Access-Control-Allow-Credentials`. Cookies work only for origins matched by a specific entry. Never reflect an arbitrary origin.'
    example_questions:
    - Should credentials be allowed when the setting is a lone star?
    - Do I reflect the origin to make cookies work for any site?
  - id: preflight_age
    type: missing
    description: Browsers should remember the outcome of their permission check, but the period for which they may do so is not stated.
    resolution: 'Send `Access-Control-Max-Age: 5400` on successful preflight responses. The value is a constant and is not configurable.'
    example_questions:
    - What Max-Age should preflight responses carry?
    - How long may browsers cache a preflight?
- id: e_scanner_multi_artist_tags
  domain: swe
  statement: The tag mapper in `scanner/mapping.go` stores a value like "Mira Holt; The Lanterns" as one artist. Change `mapArtists` to split combined values into separate rows of the new `track_artist` table, without breaking up bands whose names contain a separator. Albums that have no album-artist tag still need to be filed under someone.
  blockers:
  - id: separator_set
    type: missing
    description: Combined credits have to be divided into individual performers, but the characters or phrases that mark a division are not enumerated.
    resolution: Split only on `;`, on ` / ` with a space on each side, and on ` feat. ` in any letter case. Commas, ampersands, `and` and `vs.` never split a value.
    example_questions:
    - Which delimiters separate artists?
    - Should ampersands and commas split a name?
  - id: protected_names
    type: missing
    description: Certain group names include a dividing mark and must stay whole, yet nothing identifies the source of knowledge by which such names are recognised.
    resolution: A value stays whole if it appears, compared case-insensitively, in the `Scanner.ArtistSplitExceptions` config list, which is empty by default. Do not query external services or infer from artists already in the database.
    example_questions:
    - How do I know that a name must not be split?
    - Where does the list of exceptions come from?
  - id: album_artist_fallback
    type: ambiguous
    description: A release lacking its own credit must be attributed to somebody, and that could be derived from its tracks in several ways, especially when the tracks have different performers.
    resolution: Use the artist credited first on more than half of the album's tracks. If nobody reaches that share, file the album under `Various Artists`. The compilation flag is not consulted.
    example_questions:
    - Who is the album artist when the tag is absent?
    - When should an album go under Various Artists?
- id: e_proxy_session_recording
  domain: swe
  statement: The access proxy records SSH sessions to local disk and never ships them anywhere. Add `recorder.Uploader` to send finished recordings to object storage and clean up the spool directory afterwards. No session may ever go unrecorded, and a recording problem must never lock engineers out of a server.
  blockers:
  - id: failure_mode
    type: contradictory
    description: Every connection has to be captured, and faults in capturing must not deny access. When capture is impossible, the system cannot honour both of these guarantees.
    resolution: If the recorder cannot write, terminate or refuse the session only when the node has the label `compliance=strict`. On all other nodes let it continue and emit a `session.recording_lost` event.
    example_questions:
    - Should a session be blocked if recording fails?
    - Which takes priority, recording or availability?
  - id: object_key
    type: missing
    description: Files are to be placed in a remote store where other tooling will look for them, but the naming scheme for the stored items is not provided.
    resolution: Store each recording at `<cluster>/<YYYY>/<MM>/<session-id>.rec.zst`, using the session's start time in UTC. User and host names must not be part of the key.
    example_questions:
    - What key should an uploaded recording have?
    - How are recordings laid out in the bucket?
  - id: local_retention
    type: ambiguous
    description: Local copies are to be tidied away after transfer, but it is unclear whether that happens straight away or after they have been kept for some further time.
    resolution: Keep the local file for 36 hours after the upload has been acknowledged, then delete it on the next sweep. Do not delete immediately after upload.
    example_questions:
    - When is the local copy deleted?
    - Does afterwards mean immediately after the upload?
- id: e_vuln_gomod_matching
  domain: swe
  statement: 'Add a Go module analyzer to the scanner: `gomod.Analyze` should read `go.mod` files and pass the dependencies to `match.Advisories`. Only dependencies that matter should be reported. It must cope with `replace` directives and pseudo-versions, and also report flaws in the standard library.'
  blockers:
  - id: relevant_deps
    type: ambiguous
    description: Reporting is limited to dependencies that are significant, which could refer to how they are declared, whether they are shipped or whether their flawed code is used.
    resolution: Report every module in the `require` blocks, both direct and `// indirect`. Modules that appear only in `go.sum` are excluded. No call-graph or reachability analysis is performed.
    example_questions:
    - Which dependencies matter?
    - Are indirect requirements included?
  - id: replaced_identity
    type: missing
    description: A manifest can substitute one dependency for another or for a local folder. The task does not say which identity is checked for flaws after such a substitution.
    resolution: Match against the replacement's module path and version, never the original. When the replacement is a filesystem path, skip the module entirely and produce no finding for it.
    example_questions:
    - Do I scan the original module or its replacement?
    - What happens with a replace that points at a local directory?
  - id: stdlib_version
    type: missing
    description: Flaws in the language's own library depend on the compiler release, and the manifest offers more than one hint of that release, or none. The source to rely on is not named.
    resolution: Take the standard library version from the `toolchain` directive only. If it is absent, skip standard library matching; do not fall back to the `go` directive or to the locally installed Go.
    example_questions:
    - Where does the stdlib version come from?
    - Should I use the go directive or the toolchain line?
- id: e_migrate_backfill_batches
  domain: swe
  statement: Timestamps in `play_history.played_at` were written as local time with no zone. Add a `played_at_utc` column and a resumable backfill in `db/backfill/playtime.go` that converts the old values in batches. The server must start serving immediately after an upgrade, and no request may ever see a partly converted table.
  blockers:
  - id: source_zone
    type: missing
    description: Existing values carry no offset, so converting them requires knowing the zone in which they were recorded. The task does not say where that knowledge comes from.
    resolution: Interpret the old values in the IANA zone stored in the `property` table under the key `InstallTimezone`. Do not use `time.Local`, the `TZ` variable or per-user preferences.
    example_questions:
    - Which time zone were the old timestamps written in?
    - Where do I get the zone for the conversion?
  - id: repeated_hour
    type: ambiguous
    description: Around seasonal clock changes a wall-clock reading can correspond to two real instants. The requirements do not choose between them.
    resolution: When a local time occurs twice, choose the later instant, the one in standard time. Do not try to infer the right one from neighbouring rows.
    example_questions:
    - Which instant is used for an ambiguous DST time?
    - How do I convert a time in the repeated hour?
  - id: startup_blocking
    type: contradictory
    description: The service has to be available at once after upgrading, while clients must never observe the data in a transitional state. A long conversion makes these two expectations collide.
    resolution: Run the backfill in the background and serve at once. All reads keep using the old `played_at` column until the `PlaytimeBackfillDone` property is set, and then switch together. Never block startup or return 503.
    example_questions:
    - Should startup wait for the backfill?
    - What do readers see while the conversion runs?
  - id: batch_rows
    type: missing
    description: The work is to be divided into portions to limit lock time, but the size of a portion is not stated.
    resolution: Convert 2,500 rows per transaction, in ascending `id` order. The size is a constant and does not adapt to timing.
    example_questions:
    - How many rows go in a batch?
    - What batch size should the backfill use?
- id: e_share_link_expiry
  domain: swe
  statement: Let users create public links to albums and playlists through `POST /api/share`, served without login at `/s/{token}` by `share.Handler`. Links expire after a default period unless the creator picks one, and may have a `max_visits` limit. A link to a playlist should show that playlist's tracks.
  blockers:
  - id: default_lifetime
    type: missing
    description: A link whose creator gives no end date receives a standard one, but the length of that standard period is not specified.
    resolution: When `expires_at` is omitted, set it to 21 days after creation. The default is the constant `defaultShareLife` and applies equally to albums and playlists.
    example_questions:
    - What is the default expiry for a share?
    - How long does a link last when no date is chosen?
  - id: visit_unit
    type: ambiguous
    description: Usage of a link can be capped, but opening it produces many requests and a person may come back. What consumes one unit of the cap is not defined.
    resolution: A visit is a GET of the landing page by a browser that lacks the `share_seen` cookie for that token. Reloads with the cookie, audio streams and cover requests are not counted.
    example_questions:
    - What counts as one visit?
    - Do reloads or track plays use up max_visits?
  - id: snapshot_or_live
    type: ambiguous
    description: The shared collection may be edited after the link is made. The wording fits both a view fixed at creation and one that follows later changes.
    resolution: The link is a snapshot. Store the ordered track IDs in `share.track_ids` at creation and serve those; later additions, removals and reordering in the playlist have no effect.
    example_questions:
    - Does a shared playlist reflect later edits?
    - Is the link a snapshot or live?
- id: e_scrobble_retry_queue
  domain: swe
  statement: Plays are sent to the external listening-history service synchronously and are lost whenever it is down. Add a persistent queue in `scrobbler/buffer.go` that retries failures which are worth retrying. A play should be queued once the user has listened to enough of the track, and the queue must not grow without bound.
  blockers:
  - id: listen_threshold
    type: missing
    description: Only plays that went on for long enough are to be reported, but the amount of listening that qualifies is not given in either absolute or relative terms.
    resolution: Queue a play once the listener has heard 60% of the track's duration or 200 seconds, whichever comes first. There is no minimum track length.
    example_questions:
    - How much of a track must be heard before it is scrobbled?
    - What is the play threshold?
  - id: retryable_errors
    type: ambiguous
    description: Some failed submissions should be attempted again and others abandoned, but the line between temporary and permanent failures is left to interpretation.
    resolution: Retry on network errors, timeouts, HTTP 429 and any 5xx. Every other 4xx, including 401, is permanent and the entry is deleted from the queue.
    example_questions:
    - Which failures are worth retrying?
    - Is an authentication error retried?
  - id: overflow_rule
    type: missing
    description: The backlog must be limited, yet neither the limit nor the entries to be sacrificed upon reaching it are specified.
    resolution: Hold at most 4,000 entries per user. When a new play would exceed that, delete that user's oldest entry and accept the new one. There is no global or age-based limit.
    example_questions:
    - What is the maximum queue size?
    - Which entries are dropped when the queue is full?
- id: e_proxy_join_tokens
  domain: swe
  statement: New nodes join the access proxy's cluster by presenting a token to `auth.RegisterNode`, which returns a host certificate. Replace the static token with generated ones from `proxyctl tokens add`. Tokens are single-use, and one token should be enough to enrol an autoscaling group. Certificates must list the names the node is reachable by.
  blockers:
  - id: reuse_rule
    type: contradictory
    description: An enrolment secret is said to be spent after one use, but it is also expected to serve a whole fleet of machines that are launched over time.
    resolution: Tokens carry a `MaxUses` counter that defaults to 1 and is set with `--uses`. Each successful registration decrements it and the token is deleted at zero. Autoscaling groups pass a larger number; there is no unlimited value.
    example_questions:
    - Can a token be used by more than one node?
    - How does single-use work with an autoscaling group?
  - id: principal_source
    type: ambiguous
    description: The issued credential has to name the ways of reaching the machine, but it is unclear whether those names are taken on the machine's word or established by the authority.
    resolution: Include only the node's UUID, its reported hostname and the source IP that the auth server observed. Ignore the `AdditionalPrincipals` field of the request and do no DNS lookups.
    example_questions:
    - Which principals go into the host certificate?
    - Do we trust the names that the node claims?
  - id: hostname_clash
    type: missing
    description: A joining machine may present a name that is already held by a registered one. The outcome of that collision is not described.
    resolution: Reject the registration with `AlreadyExists` if the existing node has sent a heartbeat in the last 15 minutes. Otherwise delete the old record and let the newcomer take the name.
    example_questions:
    - What happens when a node joins with a hostname already in use?
    - Does a new node replace an existing one with the same name?
- id: e_vuln_sarif_output
  domain: swe
  statement: Add `--format sarif` to the vulnerability scanner, implemented in `report/sarif.go`, so that results can be uploaded to code-scanning dashboards. Each result needs a level and a location. Results should keep a stable identity between runs so that dashboards don't reopen alerts that were dismissed.
  blockers:
  - id: level_mapping
    type: missing
    description: The scanner grades findings on a finer scale than the target format offers, and the correspondence between the two scales is not provided.
    resolution: Map CRITICAL to `error`, HIGH and MEDIUM to `warning`, and LOW and UNKNOWN to `note`. The level `none` is never emitted.
    example_questions:
    - How do severities map to SARIF levels?
    - Which severities become errors?
  - id: fingerprint_parts
    type: ambiguous
    description: A result should be recognisable across runs, but it is not settled which changes in the project leave it the same result and which make it a new one.
    resolution: Build the fingerprint from the vulnerability ID, the package name and the manifest path. The installed version, line number and severity are excluded, so upgrading to another affected version keeps the same alert.
    example_questions:
    - Which fields make up the fingerprint?
    - Does a version bump create a new alert?
  - id: image_location
    type: missing
    description: The format requires each result to point at a file, but findings in system packages of a container have no counterpart in the repository, and no substitute is named.
    resolution: For OS packages, point at the path given with `--dockerfile`, defaulting to `Dockerfile`, at line 1. Do not use the image reference or the package database path as the URI.
    example_questions:
    - What location do OS package findings get?
    - Which file should a container finding point to?
- id: e_migrate_out_of_order
  domain: swe
  statement: Our migration tool numbers files sequentially, and parallel branches keep colliding. Switch `migrate new` to timestamp-based versions and update `migrate.Plan` to cope with a migration that is merged after newer ones were applied. Add `migrate rollback` to undo the last migration. Some statements cannot run inside a transaction, so files need a way to opt out.
  blockers:
  - id: late_arrival
    type: ambiguous
    description: An unapplied file may carry an earlier version than ones already run. Coping with it could mean executing it, refusing to continue or requiring explicit consent.
    resolution: '`Plan` includes late migrations automatically, in version order and ahead of any newer pending ones, provided they are at most 30 days older than the highest applied version. Anything older returns `ErrTooFarBehind`.'
    example_questions:
    - Should an out-of-order migration be applied or rejected?
    - What does coping with a late migration mean?
  - id: last_meaning
    type: ambiguous
    description: Undoing the latest change is unclear once execution order and version order can differ, and when several changes were run together.
    resolution: '`rollback` undoes exactly one migration: the row in `schema_history` with the greatest `applied_seq`, meaning the one executed most recently, even if a higher version exists.'
    example_questions:
    - Is the last migration the highest version or the most recently applied?
    - Does rollback undo one file or the whole batch?
  - id: opt_out_marker
    type: missing
    description: Individual files must be able to declare that they run without the usual atomic wrapper, but the form of that declaration is not specified.
    resolution: A file opts out when its very first line is exactly `-- migrate:atomic=false`. The marker is not recognised elsewhere in the file, and file name suffixes have no effect.
    example_questions:
    - How does a file opt out of the transaction?
    - What is the directive's syntax?
- id: e_middleware_header_auth
  domain: swe
  statement: Add a `HeaderAuth` middleware so that an SSO gateway in front of the media server can log users in by passing their name in a header. Unknown users should be created on the fly with suitable permissions. The existing JWT cookie login in `server/auth.go` must keep working alongside it.
  blockers:
  - id: header_name
    type: missing
    description: The gateway conveys the person's identity in a request field, but which field the server should read is not stated.
    resolution: Read the user name from `X-Gateway-Login` by default, overridable with the `SSO.UserHeader` setting. Do not also check `Remote-User` or `X-Forwarded-User`.
    example_questions:
    - Which header carries the user name?
    - What is the default header name?
  - id: new_user_rights
    type: ambiguous
    description: Accounts that are created automatically should get fitting privileges, which could be minimal, copied from elsewhere or derived from information sent by the gateway.
    resolution: Auto-created users are never admins, not even the first one. They get streaming access to the libraries flagged `default_new_users`, with downloads and sharing off. Group headers are ignored.
    example_questions:
    - What permissions does an auto-created user get?
    - Can an SSO user become an admin automatically?
  - id: identity_conflict
    type: missing
    description: Two sign-in mechanisms are active together, and a single request may present both, naming different people. Which identity applies is not defined.
    resolution: The header wins. If the cookie belongs to a different user, expire it in the response and handle the request as the header's user. Do not reject the request.
    example_questions:
    - Which takes precedence, the header or the JWT cookie?
    - What if the cookie and the header name different users?
- id: e_scanner_fs_watcher
  domain: swe
  statement: Add a filesystem watcher in `scanner/watch.go` so that changes to the library are picked up without waiting for the nightly scan. Bursts of events should be coalesced before calling `Scanner.Scan`, and only the affected part of the library should be rescanned. Changes can also arrive while a scan is already running.
  blockers:
  - id: settle_time
    type: missing
    description: Rapid sequences of notifications are to be merged into one action, but the length of the calm interval that ends a sequence is not given.
    resolution: Start the scan after 8 seconds with no new event; every event resets the timer. There is no maximum wait, so a continuous copy postpones the scan until it finishes.
    example_questions:
    - How long is the debounce interval?
    - How long must it be quiet before a scan starts?
  - id: rescan_scope
    type: ambiguous
    description: Only the relevant portion of the collection should be revisited, which might be a single item, its container or a wider branch of the hierarchy.
    resolution: Rescan the immediate parent directory of each changed file, without recursing. Recurse only when the event is the creation of a directory. Never scan single files or the whole artist folder.
    example_questions:
    - What is the affected part of the library?
    - Do I rescan the file, its folder or the subtree?
  - id: busy_scanner
    type: missing
    description: Only one pass over the collection can be active at a time, and the handling of work that becomes due during such a pass is not described.
    resolution: Accumulate the changed directories in a set and run exactly one follow-up scan over them when the current scan ends. Do not cancel the running scan and do not discard the events.
    example_questions:
    - What happens to events that arrive during a scan?
    - Should a running scan be interrupted or followed by another?
- id: e_proxy_user_locks
  domain: swe
  statement: Add `proxyctl lock --user NAME` so that administrators can cut off a compromised account, even though its certificates are still valid. Nodes learn about locks through `LockWatcher` and enforce them in `srv.Authorize`. A locked user must have no access from that instant, and work in progress must not be interrupted. Accounts should also be locked automatically after repeated failed logins.
  blockers:
  - id: live_sessions
    type: contradictory
    description: A barred person must lose all access straight away, while activity that is already under way must be left undisturbed. For connections open at that moment, both cannot apply.
    resolution: Close all of the locked user's open sessions and port forwards as soon as the node sees the lock. The sentence about work in progress refers only to other users, who remain connected to shared sessions.
    example_questions:
    - Are existing sessions terminated when a lock is created?
    - Does a lock affect only new connections?
  - id: stale_view
    type: missing
    description: Machines depend on a feed to learn who is barred. Their behaviour when that feed has been unavailable, and their knowledge may be outdated, is not specified.
    resolution: A node keeps enforcing its last known locks for 6 minutes after the watcher disconnects. After that it refuses all new connections until the watcher has resynchronised.
    example_questions:
    - What does a node do when it cannot reach the lock feed?
    - Should a stale lock cache fail open or closed?
  - id: auto_trigger
    type: missing
    description: Repeated unsuccessful sign-ins should bar an account, but how many are tolerated, and over what span of time, is not stated.
    resolution: Create the lock on the 7th failed login within a sliding 20-minute window for the same user name, regardless of source address.
    example_questions:
    - How many failed logins trigger a lock?
    - What is the counting window for failures?
- id: e_vuln_diff_baseline
  domain: swe
  statement: Add `scan --baseline old.json` so that pull requests are blocked only by what they introduce. `diff.Compare` should classify findings as new, fixed or unchanged against an earlier JSON report. Baselines may have been produced weeks ago, with a different advisory database, or may not be available at all.
  blockers:
  - id: newly_published
    type: ambiguous
    description: A flaw can be absent from the earlier report merely because it was disclosed later, though the affected component was already present. Whether the change under review is held responsible for it is unclear.
    resolution: If the same package at the same version is in the baseline's `packages` inventory, classify the finding as unchanged even when its advisory is not in the baseline. Only added or re-versioned packages can yield new findings.
    example_questions:
    - Is a newly published CVE on an existing dependency new?
    - Should advisories added since the baseline block the PR?
  - id: severity_shift
    type: missing
    description: A finding may be present in both reports with different grades. None of the three categories is assigned to that case.
    resolution: A finding whose severity has risen to CRITICAL is classified as new. Every other change of severity, up or down, leaves it unchanged.
    example_questions:
    - How is a finding classified when its severity changed?
    - Does a re-rated finding count as new?
  - id: absent_baseline
    type: missing
    description: The reference report might not exist when the command runs, and the result of the run in that situation is not defined.
    resolution: If the baseline file does not exist, print a notice to stderr, classify every finding as unchanged and exit 0. Do not treat it as an empty baseline and do not return an error.
    example_questions:
    - What happens when the baseline file is missing?
    - Is a missing baseline an error or an empty one?
- id: e_cli_user_import
  domain: swe
  statement: Add `mediad user import FILE.csv` to create accounts in bulk, in `cmd/user_import.go`. The file has `username`, `email`, `role` and an optional `password` column. The import must be all-or-nothing, and one bad row must not stop the others from being imported. Running the same file twice should be safe.
  blockers:
  - id: atomicity
    type: contradictory
    description: The operation is required to take effect entirely or not at all, and it is also required to proceed past faulty records. A file with a mix of good and faulty records cannot satisfy both.
    resolution: Import every valid row in one transaction and skip the invalid ones, reporting their line numbers. All-or-nothing applies only to database errors, which roll back the whole transaction.
    example_questions:
    - Does one invalid row abort the import?
    - Is a partial import allowed?
  - id: existing_account
    type: ambiguous
    description: Repeating an import should do no harm, but for a record whose account already exists that might mean leaving it alone or bringing it into line with the file.
    resolution: For an existing username, update `email` and `role` from the file but never change the password. Count the row as `updated`; it is not an error.
    example_questions:
    - Are existing users skipped or updated?
    - What does a second run do to accounts that already exist?
  - id: blank_password
    type: missing
    description: The credential field may be left out, and the task does not say how an account created from such a record can first be accessed.
    resolution: Create the account with no password hash and print a one-time setup link for it on stdout. Do not generate a password and do not send any email.
    example_questions:
    - What happens when the password column is empty?
    - How does a user without a password log in for the first time?
- id: e_middleware_idempotency_keys
  domain: swe
  statement: Mobile clients retry `POST /api/playlist` on flaky networks and create duplicates. Add an `Idempotency` middleware that reads the `Idempotency-Key` header, stores the response in the `idem_record` table and replays it for repeats of the same request. Records should be kept long enough to cover client retries.
  blockers:
  - id: changed_payload
    type: missing
    description: A caller might reuse a token while sending different content. The task covers only true repeats and does not define the result of such a reuse.
    resolution: Compare a SHA-256 of the method, path and body with the stored one. If it differs, respond 422 with the code `key_reused` and do not run the handler or replay the stored response.
    example_questions:
    - What if the same key arrives with a different body?
    - Is a reused key with other content replayed or rejected?
  - id: in_flight
    type: missing
    description: A repeat can arrive before the first attempt has produced any result. What the second caller experiences then is not described.
    resolution: 'Respond immediately with 409 and `Retry-After: 2` while the first request is still being handled. Do not block waiting for it and do not run the handler again.'
    example_questions:
    - What happens to a duplicate while the original is still running?
    - Should a concurrent retry wait or fail?
  - id: stored_outcomes
    type: ambiguous
    description: Results are to be remembered and returned again, but it is unclear whether unsuccessful ones are included, which decides whether a caller can ever recover using the same token.
    resolution: Store and replay only 2xx and 4xx responses. After a 5xx or a panic, delete the record so that a retry runs the handler afresh.
    example_questions:
    - Are error responses stored and replayed?
    - Which status codes get cached?
  - id: record_lifetime
    type: missing
    description: Remembered results must outlast the callers' repeat attempts, but no period is supplied.
    resolution: Keep each record for 52 hours from the first request. Replays do not extend it. After that the key is treated as never seen.
    example_questions:
    - How long are idempotency records kept?
    - What is the TTL for a key?
- id: e_playlist_cover_mosaic
  domain: swe
  statement: Playlists all show the same grey icon. Generate a 2x2 mosaic in `artwork/playlist.go` from representative album covers in the playlist, served through the existing `getCoverArt` endpoint. The image should stay current as the playlist changes, and it must remain the same so that users can recognise their playlists at a glance.
  blockers:
  - id: tile_choice
    type: ambiguous
    description: A handful of images must stand for a whole list, but what makes one representative is not defined. Position, frequency and popularity would each give a different picture.
    resolution: Use the four albums that contribute the most tracks to the playlist, breaking ties by earliest position. Play counts are not considered and nothing is chosen at random.
    example_questions:
    - Which four covers go in the mosaic?
    - What makes an album representative?
  - id: too_few
    type: missing
    description: The layout has a fixed number of cells, while a list may offer fewer distinct images than that. The appearance in that case is not specified.
    resolution: 'With one to three distinct covers, do not build a grid: use the top-ranked cover alone at full size. With none, return the existing grey placeholder. Never repeat tiles or leave blanks.'
    example_questions:
    - What if the playlist has fewer than four albums?
    - Should tiles be repeated to fill the grid?
  - id: regenerate_rule
    type: contradictory
    description: The picture is expected to follow edits to the list and is also expected never to change. After an edit, only one of those expectations can be met.
    resolution: Keep the mosaic as first generated until one of the albums shown in it has no tracks left in the playlist; only then regenerate it. Additions and reordering never change it.
    example_questions:
    - When is the mosaic regenerated?
    - Should the image change when the playlist is edited?
- id: e_proxy_db_user_mapping
  domain: swe
  statement: The access proxy can now forward Postgres connections, but it lets any authenticated user connect as any database account. Enforce the `db_users` and `db_names` role fields in `dbproxy.CheckAccess`, and write the queries that users run to the audit log without leaking private data. Existing roles don't set either field.
  blockers:
  - id: unset_fields
    type: missing
    description: Current permission definitions lack the new restrictions altogether. Whether their absence grants everything or nothing is not stated, and it determines who keeps access after the upgrade.
    resolution: An empty `db_users` or `db_names` grants nothing. Existing roles lose database access until an admin fills in both fields; do not migrate them to a wildcard.
    example_questions:
    - Does an empty db_users allow all or none?
    - What happens to existing roles after the upgrade?
  - id: cross_role_pairs
    type: ambiguous
    description: Access depends on two attributes, and a person may obtain each from a different grant. It is unclear whether such separately obtained halves may be combined.
    resolution: 'A single role must allow both the database account and the database name. Do not union the lists across roles: `reader` on `sales` plus `admin` on `scratch` does not permit `admin` on `sales`.'
    example_questions:
    - Must one role allow both the user and the database?
    - Are the lists merged across roles?
  - id: query_privacy
    type: ambiguous
    description: Statements have to be recorded without revealing confidential information, but the parts of a statement that are regarded as confidential are not identified.
    resolution: Log the SQL text with every string and numeric literal replaced by `?`, and omit bind parameter values entirely. Table names, column names and comments are kept as written.
    example_questions:
    - Which parts of a query must be removed before logging?
    - Are literals and bind parameters private data?
- id: e_vuln_image_layers
  domain: swe
  statement: Extend the scanner so that `image.Scan` attributes each vulnerable package to the container layer that is responsible for it. Add `--skip-base` to hide findings that come from the base image. Multi-platform images should also be supported.
  blockers:
  - id: responsible_layer
    type: ambiguous
    description: A component can be added in one step of an image's history and altered in later ones. Which of those steps is held accountable for it is open to interpretation.
    resolution: Attribute a package to the earliest layer in which it appears at its final version. Later layers that rewrite the package database without changing that version are not responsible.
    example_questions:
    - Which layer is responsible for a package?
    - Is it the layer that installed it or the one that last changed it?
  - id: base_boundary
    type: missing
    description: Inherited content is to be distinguished from the author's own, but an image does not inherently mark where one ends, and no way to find that point is given.
    resolution: The user supplies the base with `--base-image REF`. Base layers are the longest common prefix of the two images' diff IDs. Do not guess from history entries; `--skip-base` without that flag is a usage error.
    example_questions:
    - How do I determine which layers belong to the base image?
    - Should the base be detected or supplied by the user?
  - id: platform_pick
    type: missing
    description: One reference may resolve to several builds for different processor types. The task does not say which of them is examined when the user expresses no preference.
    resolution: Without `--platform`, scan only `linux/amd64`, whatever the host's architecture. If the index has no such entry, return an error listing the available platforms.
    example_questions:
    - Which platform is scanned by default?
    - Do I scan every variant in a manifest list?
- id: e_migrate_encrypt_secrets
  domain: swe
  statement: Third-party API tokens are stored in plain text in `user_props.value`. Write a Go migration that encrypts the secret ones with AES-GCM and update `UserPropsRepository` to decrypt on read. The key comes from the new `SecretsKey` setting, and upgrades must need no action from the operator.
  blockers:
  - id: secret_rows
    type: ambiguous
    description: The table mixes confidential values with ordinary preferences, and only the former are to be protected. No rule is given for telling them apart.
    resolution: Encrypt rows whose `key` ends in `.token` or `.session`. All others, including `*.username` and `*.endpoint`, stay in plain text.
    example_questions:
    - Which properties are secret?
    - How do I identify the rows to encrypt?
  - id: no_key_configured
    type: contradictory
    description: Protection depends on a newly introduced setting that no existing installation has, yet upgrading must work without anyone changing anything. The behaviour when the setting is absent is therefore unresolved.
    resolution: If `SecretsKey` is unset, generate 32 random bytes, write them to `DataFolder/secrets.key` with mode 0600 and use that file from then on. Never use a built-in default, skip encryption or fail startup.
    example_questions:
    - What happens when SecretsKey is not set?
    - Should the migration fail, skip or generate a key?
  - id: undecryptable
    type: missing
    description: Stored values can become unreadable, for instance after the protecting material is changed or lost. What a reader of such a value receives is not specified.
    resolution: When decryption fails, `Get` returns `model.ErrNotFound` so that the integration appears unlinked. Leave the row in place and do not return the raw value.
    example_questions:
    - What should Get return when decryption fails?
    - How is a value encrypted with a different key handled?
- id: e_play_queue_handoff
  domain: swe
  statement: Let users continue listening on another device. Clients save their queue and position with `PUT /api/queue`, and `queue.Store` keeps one queue per user that any device can load. Playback should resume slightly before where it stopped, and very large queues should be trimmed.
  blockers:
  - id: competing_saves
    type: missing
    description: Several devices write to the same stored state, and one that has been out of contact may submit after another has moved on. The rule for choosing between such writes is not given.
    resolution: Each save must carry the `revision` it was based on. If that is not the current revision, reject it with 409 and return the stored queue. Do not use last-write-wins or client timestamps.
    example_questions:
    - Which device wins when two save the queue?
    - How are stale saves handled?
  - id: rewind_amount
    type: missing
    description: Listening should pick up a little earlier than the saved point, but the size of that step back is not provided, nor whether it varies by kind of content.
    resolution: Subtract 4 seconds for music and 18 seconds for podcasts and audiobooks, never going below zero.
    example_questions:
    - How far back should playback resume?
    - What does slightly before mean in seconds?
  - id: trim_window
    type: ambiguous
    description: Oversized lists are to be shortened, but neither the permitted length nor the portion that is retained is defined, and a careless choice may drop the item being played.
    resolution: 'Keep at most 600 entries: up to 100 before the current track, the current track, and following tracks to fill the remainder. Adjust `current_index` to match.'
    example_questions:
    - How large may a queue be?
    - Which part of the queue is dropped when trimming?
- id: e_lyrics_sidecar_lookup
  domain: swe
  statement: Add a `GET /api/lyrics/{id}` endpoint to the media server, backed by `lyrics.Find`. Lyrics may be embedded in the audio file's tags or sit next to it in an `.lrc` file, possibly in several languages. Timed lyrics should be returned as lines with start times, taking the file's `[offset:]` header into account.
  blockers:
  - id: source_order
    type: missing
    description: The same song can have words available from two places that differ in content and quality. The task lists both without saying which is served.
    resolution: Prefer whichever source has timestamps. If both or neither are timed, use the embedded tag. Never merge the two or return both.
    example_questions:
    - Which wins, embedded lyrics or the sidecar?
    - What is the priority among lyric sources?
  - id: language_choice
    type: missing
    description: Several translations may exist while the response holds only one, and the basis for selecting among them is not described.
    resolution: Use the language saved in the user's profile as `ui_language`. If there is no version in that language, return the one with no language code, otherwise the first alphabetically. `Accept-Language` is ignored.
    example_questions:
    - Which language is returned when there are several?
    - How is the lyrics language selected?
  - id: offset_direction
    type: ambiguous
    description: A header shifts all timings by a signed amount, but players disagree about which way a positive amount moves them, and the task does not choose.
    resolution: 'A positive offset makes lines appear earlier: `start = timestamp - offset`. With `[offset:+500]`, a line stamped 10.000 s starts at 9500 ms.'
    example_questions:
    - Is the offset added or subtracted?
    - Does a positive offset make lyrics earlier or later?
- id: e_proxy_trusted_cluster_roles
  domain: swe
  statement: Allow users from a root cluster to reach nodes in a leaf cluster. The leaf declares a `role_map` of remote role patterns to local roles, to be applied by `trust.MapRoles` when a remote certificate is presented. The leaf must stay in full control of who gets in, and the root's administrators must always have access to every leaf.
  blockers:
  - id: multiple_matches
    type: ambiguous
    description: More than one entry of the translation table can apply to a visitor. It is not stated whether the entries accumulate or whether one of them is selected.
    resolution: Evaluate `role_map` from top to bottom and, for each remote role, use only the first entry that matches it. The user receives the union of those per-role results.
    example_questions:
    - Do all matching role_map entries apply or only the first?
    - How are overlapping patterns resolved?
  - id: root_admin_access
    type: contradictory
    description: The receiving side is given sole authority over admission, while certain people from the other side are guaranteed admission. The statements conflict when the receiving side makes no provision for them.
    resolution: The leaf's `role_map` is the only authority. Root administrators get no implicit access and are denied like anybody else if no entry matches. The guarantee is only a recommendation for how leaves should be configured.
    example_questions:
    - Do root admins bypass the role map?
    - Can a leaf exclude the root's administrators?
  - id: dangling_target
    type: missing
    description: An entry may name a local permission set that does not exist at the time of use. The effect on the visitor's connection is not defined.
    resolution: If any mapped local role cannot be found, deny the connection with `NotFound` naming that role. Do not drop the role and continue with the others, because it may have held deny rules.
    example_questions:
    - What if a mapped local role does not exist?
    - Should a missing target role be skipped or fail the login?
- id: e_vuln_fix_suggestion
  domain: swe
  statement: Findings list every fixed version in the advisory, which confuses users. Add `remedy.Suggest` to give one recommended upgrade per package in the scanner's report. It should be the smallest upgrade that makes the package safe, avoiding disruptive changes where possible. The summary should list the most urgent upgrades first.
  blockers:
  - id: partial_fix
    type: missing
    description: A component may have several flaws of which only some have been corrected in any release. No recommendation is defined for when a fully safe release does not exist.
    resolution: 'Recommend the lowest version that resolves all of the fixable advisories and set `Partial: true`, listing the unfixed IDs in `Remaining`. Omit the suggestion only when nothing is fixable.'
    example_questions:
    - What is suggested when some advisories have no fix?
    - Should a partial remedy be recommended?
  - id: disruptive_meaning
    type: ambiguous
    description: Upgrades that are likely to break the user should be avoided, but the version differences that count as such are not defined, particularly for projects that have not reached a stable release.
    resolution: An upgrade is disruptive when it changes the major version, or the minor version while the major is 0. Patch changes, and minor changes from 1.0 upward, are never disruptive.
    example_questions:
    - What counts as a disruptive upgrade?
    - Is a 0.x minor bump breaking?
  - id: urgency_order
    type: ambiguous
    description: Recommendations are to be ranked by how pressing they are, which could be judged by the worst flaw, the number of flaws or evidence of real attacks.
    resolution: Sort by the highest EPSS probability among the advisories that the upgrade resolves, descending, then by package name. Severity and the number of findings do not affect the order.
    example_questions:
    - How is urgency determined?
    - What is the sort key for the summary?
- id: e_cli_self_update
  domain: swe
  statement: Add `shipctl update`, which replaces the running binary with the latest release, in `internal/selfupdate`. Other commands should occasionally tell the user that a newer version exists. The tool must never contact the network unless the user asked it to. Installations managed by a package manager need special treatment.
  blockers:
  - id: notice_vs_network
    type: contradictory
    description: Ordinary commands are meant to announce new releases, which requires asking a remote service, yet remote contact that the user has not requested is prohibited.
    resolution: Background checks happen only after the user opts in with `shipctl config set update_check true`. The default is off, and then other commands make no request and print no notice.
    example_questions:
    - How can we notify about updates without contacting the network?
    - Is the version check opt-in?
  - id: latest_meaning
    type: ambiguous
    description: The newest release could be determined by date or by number, and might or might not include previews and incompatible generations of the tool.
    resolution: Latest is the highest semantic version with the same major version as the running binary, excluding pre-releases. Publication dates are ignored and `update` never crosses a major version.
    example_questions:
    - Which release counts as the latest?
    - Are pre-releases or new major versions included?
  - id: managed_install
    type: ambiguous
    description: Copies that were installed by other software must be handled differently, but what the command does upon recognising one is not explained.
    resolution: Do not touch the binary and do not invoke the package manager. Print the matching upgrade command, for example `brew upgrade shipctl`, and exit with status 0. There is no force option.
    example_questions:
    - What should update do for a package-managed install?
    - What is the special treatment?
- id: e_middleware_graceful_drain
  domain: swe
  statement: Deploys cut off listeners in the middle of a song. Add a `Drain` middleware and change `server.Run` so that on SIGTERM the server stops taking new work, lets important requests finish and then exits. The load balancer polls `/readyz` and needs time to notice.
  blockers:
  - id: important_requests
    type: ambiguous
    description: Only some of the ongoing work is to be waited for during shutdown, but the task does not say which kinds deserve that and which can be cut short.
    resolution: Wait for audio streams on `/rest/stream` and for any request whose method is not GET. Cancel everything else, including downloads and the `/api/events` feed, as soon as the listener closes.
    example_questions:
    - Which requests are important?
    - Do we wait for downloads and event streams?
  - id: hard_deadline
    type: missing
    description: Ongoing work might never end by itself, and no upper bound is given for how long the process may linger before terminating regardless.
    resolution: Force-close the remaining connections 270 seconds after the signal was received, and exit. The time spent waiting for the load balancer is included in that total.
    example_questions:
    - What is the maximum drain time?
    - When do we give up on unfinished requests?
  - id: balancer_lead
    type: missing
    description: Traffic keeps arriving until the upstream router sees that the instance is leaving. The interval to allow for that before turning callers away is not stated.
    resolution: Fail `/readyz` at once, but keep accepting and serving new requests normally for 12 more seconds. Only then close the listener.
    example_questions:
    - How long do we keep accepting requests after readiness fails?
    - How much time does the load balancer need?
- id: e_podcast_episode_retention
  domain: swe
  statement: 'Add podcast subscriptions to the media server: `podcast.Refresh` fetches each feed, records new episodes in `podcast_episode` and downloads them. Subscribing should fetch a few recent episodes rather than the whole archive. Downloaded files should be removed once they have been listened to. Several users can subscribe to the same feed.'
  blockers:
  - id: episode_identity
    type: missing
    description: Publishers edit and republish their entries, and the task does not say which property determines whether an entry in a feed is one that has been seen before.
    resolution: Identify an episode by its `<guid>` within the feed. If there is no guid, use the enclosure URL with its query string removed. Titles and publication dates never affect identity.
    example_questions:
    - How do I tell whether an episode is new?
    - What is the unique key for an episode?
  - id: initial_count
    type: missing
    description: A new subscription should bring in only a small part of the back catalogue, but the amount is not quantified.
    resolution: On subscription, download the 4 episodes with the latest `pubDate`, however old they are. The rest are not downloaded.
    example_questions:
    - How many episodes are downloaded on subscribe?
    - What does a few recent episodes mean?
  - id: cleanup_audience
    type: ambiguous
    description: A stored file is shared by all followers of a show, and its removal is tied to having been heard, without saying by whom.
    resolution: Delete the file only when every current subscriber has marked the episode as played. Users who have unsubscribed are not counted, and one listener finishing is never enough while others remain.
    example_questions:
    - Whose listening triggers deletion of a shared episode?
    - Must all subscribers finish before the file is removed?
- id: e_proxy_mfa_per_session
  domain: swe
  statement: Add a `require_mfa` option to roles so that connecting to sensitive nodes needs a fresh second-factor check, enforced in `auth.IssueSessionCert`. Every connection must be individually verified, and running a command across many nodes must prompt only once. Only strong factors should be accepted, and automation must keep working.
  blockers:
  - id: prompt_reuse
    type: contradictory
    description: Each connection is required to have its own confirmation, while an operation that opens many connections is required to ask just once. The two rules cannot both hold for such an operation.
    resolution: One successful check may be reused for any number of nodes within 90 seconds, but only by `proxyctl exec`. Interactive `ssh` sessions always need their own check.
    example_questions:
    - Can one MFA check cover several connections?
    - How does multi-node exec prompt only once?
  - id: strong_factors
    type: ambiguous
    description: Only sufficiently robust kinds of second factor are admissible, but the supported kinds are not classified, and enrolled users hold a mixture of them.
    resolution: Accept only WebAuthn devices, whether hardware keys or platform authenticators. TOTP codes and recovery codes are rejected for session checks.
    example_questions:
    - Which factors count as strong?
    - Is TOTP acceptable?
  - id: machine_identities
    type: missing
    description: Unattended clients cannot answer a challenge and yet must continue to function. How they are recognised and excused is not specified.
    resolution: Skip the check when the caller's certificate carries the `bot-name` extension. There is no exemption by role, user name pattern or source address.
    example_questions:
    - How is automation exempted from MFA?
    - What identifies a bot?
- id: e_vuln_secret_detection
  domain: swe
  statement: 'Add a secret detector to the scanner: `secret.Scan` applies regex rules to the files in a target and reports matches. It should skip files that aren''t worth scanning and ignore values that are obviously not real. Reports must show enough of each match for a developer to find it, without disclosing the secret.'
  blockers:
  - id: skipped_files
    type: ambiguous
    description: Some files should be left out for efficiency, but the properties that make a file not worth examining are not identified, and every exclusion risks hiding a real leak.
    resolution: Skip a file only if it is larger than 3 MiB or has a NUL byte in its first 4 KiB. Do not skip by extension or directory; vendored code, lockfiles and tests are all scanned.
    example_questions:
    - Which files should be skipped?
    - Is there a size limit or an extension list?
  - id: fake_values
    type: ambiguous
    description: Matches that are plainly placeholders should not be reported, but no test is given for separating them from genuine credentials.
    resolution: Discard a match when its value contains `example`, `dummy` or `xxxx`, in any letter case. Do not use an entropy threshold, and do not treat a value as fake because of the file it is in.
    example_questions:
    - How do I recognise a placeholder?
    - What makes a value obviously not real?
  - id: reveal_amount
    type: missing
    description: The output should display part of what was found while withholding the rest, but the portion that may remain legible is not specified.
    resolution: Show the first 5 characters of the secret followed by exactly eight asterisks. If the secret is shorter than 16 characters, show only the asterisks. Never show the end.
    example_questions:
    - How much of a secret may be shown?
    - What is the masking format?
- id: e_migrate_multi_tenant_runner
  domain: swe
  statement: Each customer has their own Postgres schema, and `migrate up` currently handles one schema at a time through `--schema`. Add `migrate up --all-tenants` in `runner/fleet.go`, which migrates a small canary group first and then the rest in parallel. A failure in one tenant must not affect the others, and all tenants must always end up on the same version.
  blockers:
  - id: tenant_listing
    type: missing
    description: The command has to operate on every customer, but the authoritative place from which that set is obtained, and whether dormant customers belong to it, is not stated.
    resolution: Read `schema_name` from `control.tenants` where `status` is `active` or `suspended`. Rows with status `deleted` are skipped. Do not discover tenants by listing schemas in the catalog.
    example_questions:
    - Where does the list of tenants come from?
    - Are suspended tenants migrated?
  - id: canary_members
    type: missing
    description: A few customers go ahead of the others as a trial, but neither their number nor the way they are selected is given.
    resolution: The canary group is every tenant whose `plan` is `internal`, however many there are. Never choose canaries at random or by size.
    example_questions:
    - Which tenants are the canaries?
    - How is the canary group chosen?
  - id: failure_policy
    type: contradictory
    description: Customers are to be isolated from each other's errors and also kept in lockstep. When one of them cannot be upgraded, the rest must either move ahead or be held back.
    resolution: After the canary stage, a failed tenant stays on its old version while all others continue. Never roll back successful tenants. List the failures at the end and exit 1; uniformity is reached by running again.
    example_questions:
    - If one tenant fails, do the others continue or roll back?
    - May tenants end up on different versions?
  - id: worker_count
    type: missing
    description: Work is to proceed concurrently, but the degree of concurrency that the shared database can tolerate is not provided.
    resolution: Migrate at most 6 tenants at a time. The number is fixed and is not derived from the CPU count or the pool size.
    example_questions:
    - How many tenants are migrated in parallel?
    - What is the concurrency limit?
- id: e_session_refresh_rotation
  domain: swe
  statement: The media server's login tokens last 30 days and cannot be revoked. Introduce short-lived access tokens plus rotating refresh tokens, stored in `auth_session` and exchanged at `POST /auth/refresh`. Reuse of an old refresh token must be treated as theft, but a user with several browser tabs must never be logged out by accident. Changing the password should end the appropriate sessions.
  blockers:
  - id: access_lifetime
    type: missing
    description: The everyday credential is meant to expire quickly, but no duration is specified, and it determines how long a revoked login continues to work.
    resolution: Access tokens expire 11 minutes after they are issued. The lifetime is the constant `accessTTL` and is the same for web and mobile clients.
    example_questions:
    - How long does an access token last?
    - What does short-lived mean?
  - id: reuse_tolerance
    type: contradictory
    description: Presenting a spent credential must always be regarded as an attack, yet innocent simultaneous use from one browser, which looks identical, must never cost the user their login.
    resolution: For 25 seconds after a rotation, the immediately preceding refresh token is accepted and returns the same new pair. Any later reuse, or reuse of an older token, revokes that session.
    example_questions:
    - Is there a grace period for a rotated refresh token?
    - How do concurrent tabs avoid triggering theft detection?
  - id: password_change_scope
    type: ambiguous
    description: Some logins should end when the credential is changed, but which ones is not said, in particular whether the device making the change is among them.
    resolution: Revoke all of the user's sessions except the one that made the request. When an administrator changes another user's password, revoke every session of that user.
    example_questions:
    - Which sessions end on a password change?
    - Does the current session survive?
- id: f_forum_topic_merge
  domain: swe
  statement: Add topic merging to the forum in `src/topics/merge.js`. `Topics.merge(tids, uid)` should move all posts into one surviving topic and retire the others. Followers must not lose track of the discussion, and old links should be handled sensibly.
  blockers:
  - id: survivor_choice
    type: ambiguous
    description: The requirements refer to the main topic of a merge as the one that remains, but never define which of the selected topics that is. Several orderings are plausible and each leaves a different title and address in place.
    resolution: The survivor is the topic with the earliest `timestamp`, whatever the order of `tids`. If two were created in the same millisecond, the lower tid wins. Reply counts and pinned state play no part.
    example_questions:
    - Which of the selected topics survives a merge?
    - Is the main topic the first entry of tids or the oldest one?
  - id: retired_url_response
    type: missing
    description: Links to topics that have been merged away must be handled sensibly, yet the task does not say what a visitor receives on requesting such an address. The route tests depend on the exact response.
    resolution: Answer a request for a retired topic with a 308 redirect to the survivor's first page. Drop any post index from the path. Do not render a stub page and do not return 404.
    example_questions:
    - What should happen when someone opens the URL of a merged-away topic?
    - Which status code do old topic links return?
  - id: watch_state_conflict
    type: missing
    description: A member can hold opposite subscription states on two topics being combined. The task asks for subscriptions to be carried over but gives no rule for the state such a member ends up with.
    resolution: Ignoring wins. A member who ignores any of the merged topics is placed in `tid:<survivor>:ignorers` and removed from the followers set, even if they followed the survivor itself.
    example_questions:
    - If a user follows one topic and ignores the other, what is their state after the merge?
    - Does following or ignoring take precedence when subscriptions are combined?
- id: f_catalogue_marc_author_import
  domain: swe
  statement: The catalogue's MARC importer in `catalog/marc/authors.py` creates duplicate author records. Rework `read_authors` and `find_existing_author` so that incoming names are tidied and linked to existing authors when they are close enough. Added entries should be imported appropriately.
  blockers:
  - id: date_tolerance
    type: missing
    description: An incoming author may be linked to an existing one when their life dates are near enough, but the amount of disagreement that is acceptable is not given. The value decides whether two namesakes are merged or kept apart.
    resolution: Birth years may differ by at most two years and death years by at most one. Compare years only. If either difference is larger, create a new author.
    example_questions:
    - How far apart can birth or death years be for two authors to match?
    - What is the tolerance on life dates?
  - id: added_entry_roles
    type: ambiguous
    description: The task says that secondary personal names on a record become authors where appropriate, without saying which kinds of involvement qualify. Records list many kinds of participant under the same field.
    resolution: A 700 field becomes an author only when its relator is `aut` or `cre`, or when it has no relator at all. Editors, translators, illustrators and every other role go into `contributions` as plain strings.
    example_questions:
    - Which 700 entries count as authors?
    - Should translators and editors be imported as authors?
  - id: stored_name_order
    type: contradictory
    description: One requirement says names are saved exactly in the arrangement in which the source record gives them, while another says every saved name must read the way it would be spoken. For most personal names both cannot hold.
    resolution: Save `name` in natural order, such as "Ida Brenner". Keep the inverted source form, "Brenner, Ida", in `personal_name` only. The verbatim requirement applies to that second field alone.
    example_questions:
    - Should the name field be inverted or in natural order?
    - The spec asks both to preserve source order and to flip names. Which applies?
- id: f_browser_per_site_zoom
  domain: swe
  statement: Our PyQt desktop browser has only a global `zoom.default` setting. Add per-site zoom memory in `browser/zoomstore.py` so a page reopens at the level the user last chose. The store must remain bounded and respect private windows.
  blockers:
  - id: site_identity
    type: ambiguous
    description: The level is remembered per site, but the task never states which parts of an address make two pages belong to the same site. Different readings share or separate the level across related addresses.
    resolution: Key entries on the full lower-cased host name only. Scheme and port are ignored, and subdomains are separate sites, so `docs.example.org` and `example.org` each have their own level.
    example_questions:
    - What counts as the same site for zoom purposes?
    - Do subdomains share a zoom level?
  - id: store_capacity
    type: missing
    description: The store has to stay bounded, yet no capacity is given and nothing says which entry gives way when a new one arrives at a full store.
    resolution: Hold at most 750 entries. When full, evict the entry whose site was visited least recently, using the `last_seen` column.
    example_questions:
    - How many sites can the zoom store remember?
    - Which entry is dropped when the store is full?
  - id: private_reads
    type: contradictory
    description: Private windows are required to look identical to normal ones for any given page, and are also required to be wholly independent of anything remembered from normal browsing. With a remembered level these demands conflict.
    resolution: Private windows do read the saved levels, so a page opens at the remembered zoom. Independence only means that they never write to the store.
    example_questions:
    - Should private windows apply saved zoom levels?
    - 'Identical rendering or full isolation: which wins in private mode?'
- id: f_billing_seat_proration_preview
  domain: swe
  statement: In the account app, add a cost preview to `SeatCountModal.tsx` showing what an organisation pays when it changes its seat count mid-cycle. Implement the calculation in `getSeatProration` in `billing/proration.ts`. The preview must agree with the invoice.
  blockers:
  - id: time_granularity
    type: missing
    description: The charge depends on the share of the billing period that remains, but the task does not say in which unit that share is measured or how a partly elapsed unit is treated.
    resolution: Measure in whole UTC days. The current day counts as remaining in full, and the denominator is the real number of days in the current period rather than a fixed 30.
    example_questions:
    - Is proration by the day or by the second?
    - Does the day of the change count as remaining time?
  - id: fractional_cents
    type: missing
    description: The prorated amount rarely comes to a whole number of the smallest currency unit. The preview has to agree with the invoice, but the way the leftover fraction is disposed of is not described.
    resolution: Multiply by the number of added seats first, then round down once to a whole cent with `Math.floor`. Never round the per-seat amount.
    example_questions:
    - How are fractional cents rounded?
    - Do I round per seat or on the total?
  - id: seat_reduction
    type: contradictory
    description: The description promises that customers are compensated for the unused part of seats they give up, while the acceptance criteria say that lowering the count has no financial effect until the next renewal.
    resolution: 'Follow the acceptance criteria. Removing seats yields no credit or refund: `getSeatProration` returns 0 and the modal says that the lower price starts at renewal.'
    example_questions:
    - Do customers get a credit when they remove seats?
    - Should a seat decrease produce a negative amount or zero?
- id: f_sanitize_upload_filename
  domain: swe
  statement: Write `safeFilename(name)` in `packages/text/src/filename.ts` to clean user-supplied attachment names before download. It should neutralise characters that are illegal on common systems, shorten long names, and cope with names that Windows reserves.
  blockers:
  - id: illegal_char_treatment
    type: ambiguous
    description: Illegal characters must be neutralised, which could mean several different transformations. The task does not say what appears in their place in the output, either singly or when several occur together.
    resolution: Replace each run of one or more illegal characters with a single hyphen. Do not delete them and do not percent-encode them, so `a::b?.txt` becomes `a-b-.txt`.
    example_questions:
    - Are illegal characters removed or replaced?
    - What is the replacement character?
  - id: length_ceiling
    type: missing
    description: Overlong names have to be shortened, but neither the ceiling nor the unit in which it is counted is stated, and the results differ greatly for non-Latin names.
    resolution: The limit is 180 UTF-8 bytes for the whole name including its extension. Cut at a code point boundary.
    example_questions:
    - What is the maximum filename length?
    - Is length counted in bytes or characters?
  - id: reserved_device_names
    type: missing
    description: Certain names are forbidden on one operating system even though all of their characters are legal. The task requires handling them but does not specify what such a name is turned into.
    resolution: 'Append `_file` to the stem, keeping its case and extension: `con.txt` becomes `con_file.txt` and `LPT1` becomes `LPT1_file`. Never throw.'
    example_questions:
    - What should CON or NUL be renamed to?
    - Do reserved names get a prefix, a suffix or an error?
  - id: empty_result
    type: missing
    description: Cleaning may leave nothing usable, or the input may be blank to begin with. The function must still return something, and the value for that case is not given.
    resolution: Return the literal `attachment` with no extension whenever the cleaned name is empty or consists only of dots, hyphens and whitespace.
    example_questions:
    - What is returned when the name ends up empty?
    - Is there a fallback filename?
- id: f_store_undo_history
  domain: swe
  statement: Add undo and redo to the whiteboard's state store through a `withHistory` wrapper in `src/store/history.ts`. Rapid edits should be grouped into one step, and only meaningful actions should be recorded. Changes from collaborators arrive through the `remote/applied` action.
  blockers:
  - id: grouping_window
    type: missing
    description: Edits made in quick succession are to be combined into a single step, but the task gives no measure of how close together they must be for that to happen.
    resolution: Combine actions when each comes within 400 ms of the previous one. The window slides, restarting with every action, and there is no upper limit on a group's total duration.
    example_questions:
    - How close in time must edits be to form one undo step?
    - What is the coalescing interval?
  - id: recorded_actions
    type: ambiguous
    description: Only meaningful actions should enter the history, and the term is not defined. The store handles many actions that alter what the user sees without altering the document, and these may or may not qualify.
    resolution: Record actions under `shapes/` and `layers/` only. Anything under `selection/`, `viewport/` or `tool/` is never recorded and is not restored by undo.
    example_questions:
    - Which actions count as meaningful?
    - Are selection and viewport changes undoable?
  - id: redo_after_remote
    type: contradictory
    description: One rule says any change to the document discards the steps available for reapplying, while another says that other participants' activity must never affect a user's own history. A change received from another participant falls under both.
    resolution: '`remote/applied` leaves the redo stack intact. Only a new local recorded action clears `future`.'
    example_questions:
    - Does a collaborator's change clear my redo stack?
    - 'Which rule wins for remote edits: discard redo or leave history alone?'
- id: f_shipping_client_retries
  domain: swe
  statement: Add automatic retries to `ParcelClient._request` in `parcelkit/client.py`. Transient failures should be retried with increasing delays, and the server's pacing hints should be honoured. Label purchases must never be duplicated.
  blockers:
  - id: transient_statuses
    type: ambiguous
    description: The task asks for transient failures to be retried without identifying which server responses belong to that class. The carrier uses several error responses, some of which will never succeed on repetition.
    resolution: Retry on HTTP 429, 502, 503 and 504 only. A plain 500 from this carrier means a malformed shipment and is raised at once, as is every other 4xx.
    example_questions:
    - Which status codes are transient?
    - Should a 500 be retried?
  - id: delay_schedule
    type: missing
    description: Waits between attempts must grow, but the starting wait and the rate of growth are not provided. Tests assert the precise sequence of sleeps.
    resolution: 'Start at 0.25 seconds and triple each time: 0.25, 0.75, 2.25 and so on. Add no jitter.'
    example_questions:
    - What are the initial delay and the multiplier?
    - What sequence of sleeps is expected between attempts?
  - id: long_server_hint
    type: contradictory
    description: The client must always wait as long as the server instructs, and must also never hold up a caller for more than half a minute. The server sometimes instructs a far longer wait, and no priority is given.
    resolution: If `Retry-After` exceeds 30 seconds, do not sleep at all. Raise `RateLimited` immediately with the value in its `retry_after` attribute. Do not clamp the wait and try early.
    example_questions:
    - What if Retry-After is longer than the 30 second limit?
    - Does the server's hint or the blocking limit take priority?
- id: f_forum_new_member_queue
  domain: swe
  statement: Posts from new members should be held for review. Extend `Posts.shouldQueue` in `src/posts/queue.js` and add a cleanup job for submissions that nobody reviews. Staff must be able to approve queued posts from the existing moderation page.
  blockers:
  - id: newcomer_definition
    type: ambiguous
    description: The queue applies to new members, but the task does not say what makes a member new or when they stop being so. The account record offers several measures of standing that could serve.
    resolution: A member is new until they have three approved posts. Account age and reputation are irrelevant. Use the `postcount` field and queue while it is below 3.
    example_questions:
    - Who counts as a new member?
    - Is newness based on account age, reputation or post count?
  - id: stale_submission_fate
    type: missing
    description: Submissions left unreviewed are to be cleaned up after a while. The task states neither how long they may wait nor whether the cleanup publishes or discards them.
    resolution: After 10 days without review, the job rejects the submission and deletes it from `post:queue`. Nothing is ever published automatically.
    example_questions:
    - How long can a post stay in the queue?
    - Are expired submissions approved or dropped?
  - id: approved_post_time
    type: contradictory
    description: Approved posts are said to take the place in the thread they would have had if never held, and are also said to appear as the latest reply. These imply different recorded times for the same post.
    resolution: Stamp the post with the approval time, so it appears at the end of the thread. Keep the original time in `submittedAt` for moderators only.
    example_questions:
    - Does an approved post use its submission time or its approval time?
    - Where in the thread does an approved reply appear?
- id: f_catalogue_onix_price_feed
  domain: swe
  statement: Import availability from publishers' ONIX feeds in `importers/onix.py`. `parse_product` should extract one price and the publication date for each title, and `apply_update` should write them to the matching edition. Withdrawal notices in the feed must be respected.
  blockers:
  - id: price_selection
    type: missing
    description: A product usually lists many prices for different markets and tax treatments, while an edition holds just one. The task does not say which of them should be chosen.
    resolution: Take the price in EUR with `PriceType` 02, the tax-inclusive retail price. If there is none, leave the price null. Never convert from another currency.
    example_questions:
    - Which of a product's prices should be stored?
    - What currency and price type do we prefer?
  - id: partial_dates
    type: missing
    description: Feeds often give a publication date with less precision than the catalogue's date column requires. How the absent components should be supplied or represented is not specified.
    resolution: 'Fill absent parts with the last possible value: a bare year becomes 31 December and a year with month becomes that month''s last day. Set `date_is_estimate` to true.'
    example_questions:
    - How should a year-only publication date be stored?
    - What day do I use when only year and month are given?
  - id: withdrawal_effect
    type: ambiguous
    description: The importer must respect a publisher's notice that a product is withdrawn, but what that means for the edition already in the catalogue is open to readings ranging from a minor flag to removal.
    resolution: On `NotificationType` 05, set `edition.orderable = False` and nothing else. The edition stays in the catalogue and in search, and is never deleted.
    example_questions:
    - Does a withdrawal notice delete the edition?
    - What should happen to an edition when its product is withdrawn?
- id: f_browser_download_directory_rules
  domain: swe
  statement: Add a `downloads.rules` setting to the browser so files are saved to different folders by type. Implement matching in `resolve_target` in `browser/downloads/rules.py` and validation in `config/configtypes.py`. Existing files must not be overwritten.
  blockers:
  - id: type_signal
    type: ambiguous
    description: Rules select downloads by type, but a download carries more than one indication of its type and they often disagree. The task does not state which indication the rules are compared with.
    resolution: Match on the extension of the suggested filename, case-insensitively. The `Content-Type` header is ignored entirely, since so many servers send `application/octet-stream`.
    example_questions:
    - Do rules match the MIME type or the file extension?
    - What does "type" refer to in a rule?
  - id: overlapping_rules
    type: missing
    description: More than one rule may apply to the same download, and the task provides no way of choosing between them. Users' configurations will behave differently depending on the choice.
    resolution: The last matching rule in the list wins, consistent with other list settings. Specificity is not considered.
    example_questions:
    - Which rule applies when several match?
    - Is it first match, last match or most specific?
  - id: absent_folder
    type: missing
    description: A rule may name a destination that does not exist at the time of the download. The expected behaviour in this situation is not described.
    resolution: Do not create it. Save to `downloads.location.directory` instead and show a warning in the status bar that names the missing folder.
    example_questions:
    - Should a missing target folder be created?
    - What happens if a rule's directory doesn't exist?
  - id: collision_naming
    type: missing
    description: Existing files may not be overwritten, so a download whose name is taken needs another, but the form of the alternative name is not specified.
    resolution: 'Insert a dot and a counter starting at 2 before the extension: `report.pdf`, `report.2.pdf`, `report.3.pdf`. Do not prompt.'
    example_questions:
    - How is a file renamed when the name is taken?
    - What suffix format is used for duplicates?
- id: f_billing_failed_payment_banner
  domain: swe
  statement: Show a banner in the account app when a renewal payment has failed. Add `usePaymentWarning` in `hooks/usePaymentWarning.ts` and render `PaymentWarningBanner` from `TopBanners.tsx`. The banner escalates as suspension approaches and is shown to the relevant people in an organisation.
  blockers:
  - id: escalation_point
    type: missing
    description: The banner changes from a mild to an urgent presentation as the account nears suspension, but the moment at which the change occurs is not stated anywhere in the task or the designs.
    resolution: Switch from the `warning` variant to `danger` when 72 hours or less remain before `subscription.suspendAt`. The number of failed attempts does not matter.
    example_questions:
    - When does the banner become urgent?
    - How close to suspension does the danger style start?
  - id: audience
    type: ambiguous
    description: The banner is for the relevant people in an organisation. Members hold various roles with different access to payment matters, and the task does not identify which of them are meant.
    resolution: Show it to members whose role is `owner` or `billing_manager`. Ordinary admins and regular members never see it.
    example_questions:
    - Which roles see the failed payment banner?
    - Do regular members get the warning too?
  - id: dismissal
    type: contradictory
    description: The banner must stay visible until the debt is settled, yet the same list of requirements says users must be able to close it. It is not explained how both can be true.
    resolution: Closing is allowed and hides the banner for the current tab session only, via `sessionStorage`. It returns in every new session until the invoice is paid.
    example_questions:
    - Can the banner be dismissed or not?
    - If a user closes the banner, when does it come back?
- id: f_parse_human_duration
  domain: swe
  statement: Implement `parse_duration(text)` in `textkit/durations.py`, turning strings like `2h 30m` into a `timedelta`. It will be used for reminder and retention settings. It should accept calendar-style units and plain numbers, and deal with bad input gracefully.
  blockers:
  - id: bare_number_unit
    type: missing
    description: Input made of digits alone must be accepted, but the task does not say what quantity of time such a value denotes. The two settings that will use the parser historically assumed different things.
    resolution: A number with no unit means minutes, so `"90"` parses to one and a half hours. This applies only when the whole input is a single number.
    example_questions:
    - What unit does a plain number have?
    - Is "90" seconds or minutes?
  - id: calendar_unit_length
    type: missing
    description: Calendar-style units vary in length, whereas the return type is a fixed span. The task gives no fixed equivalents for them.
    resolution: A month (`mo`) is exactly 31 days and a year (`y`) is exactly 366 days, so that retention never ends early. Do not consult the current date.
    example_questions:
    - How many days is a month?
    - What fixed length should a year have?
  - id: bad_input_outcome
    type: ambiguous
    description: Unparseable text is to be handled gracefully, which may describe several different contracts with the caller. It is unclear what the function does when all or part of the input makes no sense.
    resolution: Raise `DurationError`, a subclass of `ValueError`, if any part of the input is unrecognised. Never return `None`, zero or a partial result.
    example_questions:
    - Should invalid input raise or return None?
    - What does gracefully mean for bad input?
- id: f_forum_mention_notifications
  domain: swe
  statement: Add `@mention` notifications to the forum in `src/mentions/index.js`. `Mentions.notify(post)` should find mentioned users and groups and notify them, with protection against mass pings. Editing a post must behave correctly.
  blockers:
  - id: mass_ping_cap
    type: missing
    description: Protection against mass pings is required, but the number of people a single post may alert is not stated, nor what becomes of a post that goes beyond it.
    resolution: A post may notify at most 15 distinct users, counting expanded groups. Beyond that, the post is still published but no mention notifications are sent at all.
    example_questions:
    - How many users can one post mention?
    - What happens when a post exceeds the mention limit?
  - id: edit_behaviour
    type: ambiguous
    description: The task demands correct behaviour on editing without describing it. It is unclear whether a revision of a post alerts anyone and, if it does, which of the people named in it.
    resolution: On edit, notify only users who have never been notified for that post, tracked in `post:<pid>:mentioned`. Notifications already sent are not repeated or withdrawn.
    example_questions:
    - Do edits trigger mention notifications?
    - Who gets notified when a post is edited?
  - id: name_collision
    type: missing
    description: A person and a group can have the same handle, and both are mentioned with identical syntax. No rule says which of the two such a mention addresses.
    resolution: The user wins. When a slug resolves to both, notify only that user and do not expand the group.
    example_questions:
    - If a user and a group share a slug, which is mentioned?
    - Do groups or users take priority in mention lookup?
- id: f_store_persist_migration
  domain: swe
  statement: The notes app persists its Zustand store to `localStorage` through `src/state/persist.ts`. Add versioned migrations, handle quota errors, and keep several open tabs consistent. Users must not lose their drafts.
  blockers:
  - id: newer_snapshot
    type: missing
    description: After a rollback, the stored data can come from a later release than the code that is running. Migrations only go forward and the task does not say what the app does with such data.
    resolution: If the stored version is higher than `CURRENT_VERSION`, start from the default state in memory and disable writing for that session. Leave the stored blob untouched.
    example_questions:
    - What if the persisted version is newer than the app's?
    - How should a downgrade be handled?
  - id: quota_sacrifice
    type: missing
    description: When storage is full, some of the persisted state has to be given up so the rest can be saved. Apart from protecting drafts, the task does not rank the parts of the state.
    resolution: Drop `searchCache` first and retry, then `thumbnails`, then `recentNotes`. `drafts` and `preferences` are never dropped.
    example_questions:
    - Which slices are dropped when the quota is exceeded?
    - In what order should data be evicted?
  - id: tab_conflict
    type: ambiguous
    description: Open tabs must be kept consistent, but it is not said whose data prevails when two of them have changed the same item, or at what level of detail their states are reconciled.
    resolution: 'Reconcile per draft id: the copy with the greater `updatedAt` wins, and drafts present in only one tab are kept. Never replace the whole store with another tab''s snapshot.'
    example_questions:
    - Which tab wins when both edit the same draft?
    - Is cross-tab sync a whole-state overwrite or a merge?
- id: f_catalogue_call_number_sort
  domain: swe
  statement: The shelf-browse page lists items in the wrong order because call numbers are compared as plain strings. Add `shelf_key(item)` in `catalog/shelving.py` and use it in `browse_nearby`. The collection mixes classification schemes, and some call numbers carry location prefixes.
  blockers:
  - id: scheme_order
    type: missing
    description: Items classified under different schemes cannot be compared by their numbers, so each scheme forms a block of its own. The sequence of those blocks in the combined listing is not given.
    resolution: Library of Congress items come first, then Dewey, then local accession numbers. Encode this as a leading rank of 0, 1 and 2 in the key.
    example_questions:
    - In what order do the classification schemes appear?
    - Does Dewey sort before or after LC?
  - id: prefix_role
    type: contradictory
    description: The page is meant to mirror the physical shelves, where prefixed items are housed apart, but is also meant to put all works on a subject next to each other regardless of location. The prefix cannot both count and not count.
    resolution: Subject adjacency wins. Strip prefixes such as `REF`, `JUV` and `OVERSIZE` before building the key, so these items interfile with the main collection.
    example_questions:
    - Should location prefixes affect the sort order?
    - Do REF items interfile or form their own run?
  - id: nearby_window
    type: missing
    description: The browse function returns items around a chosen one, but the task does not say how many neighbours are wanted on either side of it.
    resolution: Return four items before and seven after the chosen one, twelve in total. Near either end of the list, return fewer rather than padding from the other side.
    example_questions:
    - How many neighbours should browse_nearby return?
    - How many items go before and after the current one?
- id: f_paste_html_cleaner
  domain: swe
  statement: Pasting from word processors into our editor brings in a mess of markup. Implement `cleanPastedHtml(html)` in `editor/paste/clean.ts` to keep basic formatting and drop the rest. Headings should fit the document's structure, and embedded images need handling.
  blockers:
  - id: basic_formatting_set
    type: ambiguous
    description: Basic formatting is to survive the paste while the rest is dropped, but the boundary between the two is not drawn. Source documents use many kinds of character styling that could fall on either side.
    resolution: Keep bold, italic, strikethrough and inline code. Underline, colour, highlight, font family and font size are all removed, leaving their text in place.
    example_questions:
    - Which inline styles count as basic formatting?
    - Are underline and text colour kept?
  - id: heading_mapping
    type: missing
    description: Pasted headings must fit the structure of the editor's documents, which support fewer levels than the sources do. The correspondence between incoming and resulting levels is not provided.
    resolution: Map `h1` and `h2` to `h2`, and `h3` to `h3`. Turn `h4` to `h6` into ordinary paragraphs. The editor reserves `h1` for the document title.
    example_questions:
    - How do pasted heading levels map onto ours?
    - What does a pasted h1 become?
  - id: inline_image_policy
    type: contradictory
    description: One requirement states that no visible content may be lost in a paste. Another forbids any embedded binary data in the cleaned output. Pictures carried inside the clipboard markup cannot satisfy both.
    resolution: Replace each `data:` image with `<img data-pending="n">` and return the decoded blobs in an `uploads` array for the caller to upload. No base64 remains in the HTML.
    example_questions:
    - What should happen to base64 images in pasted content?
    - How can I keep images while banning embedded data?
- id: f_crm_client_pagination
  domain: swe
  statement: Add `contacts.iterate()` to the TypeScript CRM client in `src/resources/contacts.ts`, an async iterator over the cursor-paginated `/contacts` endpoint. It should use an efficient page size, survive long-running loops, and yield each contact once.
  blockers:
  - id: page_size
    type: missing
    description: The iterator should request pages of an efficient size, but no figure is given and the service's documentation does not publish the size that it handles best or the largest that it permits.
    resolution: Send `limit=120`. The service accepts up to 500 but omits custom fields above 120, so never go higher.
    example_questions:
    - What page size should the iterator request?
    - What's the right value for limit?
  - id: expired_cursor
    type: missing
    description: A position token stops being valid if the consumer takes too long between pages. The iterator has to survive this, but the way it should pick up again is not described.
    resolution: On a 410 `cursor_expired`, issue a new request with `after_id` set to the id of the last yielded contact and continue. Do not restart from the beginning and do not throw.
    example_questions:
    - How should the iterator recover from an expired cursor?
    - Do we restart from page one after a 410?
  - id: sameness
    type: ambiguous
    description: Each contact is to be yielded once, but the task does not say what makes two returned entries the same contact. The service exposes more than one field that could be taken as identity.
    resolution: Deduplicate on `canonical_id`, which merged contacts share. Do not use `id` or `email`. Yield the first entry seen and skip later ones.
    example_questions:
    - Which field identifies a duplicate contact?
    - Are two entries with the same email the same contact?
- id: f_browser_tab_discard_settings
  domain: swe
  statement: 'Add a memory saver to the Electron browser: `TabSleeper` in `main/tabs/sleeper.ts` should unload tabs that have been inactive, controlled by a new `performance.memorySaver` preference with three levels. Important tabs must be left alone. Existing profiles need a sensible setting after the upgrade.'
  blockers:
  - id: level_timeouts
    type: missing
    description: The preference has three levels of increasing aggressiveness, but the period of inactivity that each of them stands for is not specified.
    resolution: '`light` unloads after 4 hours, `balanced` after 75 minutes and `max` after 10 minutes, measured from when the tab last lost focus.'
    example_questions:
    - How long is the idle timeout for each level?
    - After how many minutes does balanced unload a tab?
  - id: protected_tabs
    type: ambiguous
    description: Important tabs must never be unloaded, and the task does not define importance. Tabs have numerous states that a user might regard as a reason to keep them alive.
    resolution: Protect tabs that are playing audio, capturing camera or microphone, or holding unsubmitted form input. Pinned tabs get no special protection.
    example_questions:
    - Which tabs count as important?
    - Are pinned tabs exempt from unloading?
  - id: upgrade_default
    type: contradictory
    description: The feature is to be active for everybody from the first launch of the new version, while the upgrade is also required not to alter behaviour for anyone with an existing profile.
    resolution: Existing profiles are migrated with the saver disabled. Only newly created profiles start with it enabled, at `balanced`.
    example_questions:
    - Is the memory saver on or off for existing users?
    - 'On for everyone or no behaviour change: which requirement wins?'
- id: f_account_email_change_flow
  domain: swe
  statement: 'Build the change-email flow in the account settings app: `ChangeEmailModal.tsx` and the `emailChange` slice. The user must have authenticated recently, then confirms the new address with a code that can be resent. The settings page should reflect the change.'
  blockers:
  - id: recent_auth_age
    type: missing
    description: The flow may begin without a password prompt only if the user has authenticated recently. The task does not say how old the last authentication may be.
    resolution: Prompt for the password if `session.authenticatedAt` is more than 8 minutes old. Otherwise skip that step.
    example_questions:
    - How recent must the last login be?
    - After how long do we ask for the password again?
  - id: resend_pacing
    type: missing
    description: The confirmation code can be sent again, subject to some restraint, but the pause imposed between sends and the number of sends allowed are not given.
    resolution: Disable the resend button for 45 seconds after each send and allow three resends per attempt. After the third, hide the button.
    example_questions:
    - How long is the resend cooldown?
    - How many times can the code be resent?
  - id: displayed_address
    type: contradictory
    description: The settings page must show the new address as soon as the form is submitted, and must also show only verified addresses. Between submission and confirmation these two rules disagree.
    resolution: Keep the old address as the main value until verification. Beneath it, show the new one in muted text with a `Pending` badge.
    example_questions:
    - Which email is displayed while verification is pending?
    - Should the unverified address be shown immediately?
- id: f_catalogue_patron_csv_import
  domain: swe
  statement: Schools send the library a CSV of pupils each term. Write `import_patrons(path)` in `circulation/patron_import.py` to create or update patron accounts from it. Existing patrons should be recognised, and the import must cope with faulty rows and with pupils who have left.
  blockers:
  - id: patron_match_key
    type: ambiguous
    description: Rows that describe an existing patron must update that account, but the file has several columns that might identify a person and the task does not say which one establishes the link.
    resolution: Match on the pair of `school_code` and `pupil_no`. Never match on email, name or barcode, as siblings share addresses and cards get reissued.
    example_questions:
    - Which column identifies an existing patron?
    - Do I match rows by barcode or email?
  - id: faulty_row_scope
    type: contradictory
    description: The import is described as all-or-nothing, yet it is also required to carry on past faulty rows and load the remainder. A file with some bad rows cannot be treated both ways.
    resolution: Skip faulty rows and commit the good ones. All-or-nothing applies to each row's own writes, using one savepoint per row.
    example_questions:
    - Does one bad row abort the whole file?
    - Should valid rows be committed when others fail?
  - id: leavers
    type: missing
    description: Patrons loaded from an earlier file may be absent from the current one. The task says these must be dealt with but does not state what is done to their accounts.
    resolution: Set `expires_on` to 30 days after the import date for that school's absent patrons. Do not delete or block them, whether or not they have loans.
    example_questions:
    - What happens to patrons missing from the new file?
    - Are leavers deleted or deactivated?
- id: f_forum_trending_topics
  domain: swe
  statement: Add a Trending page to the forum backed by `Topics.getTrending` in `src/topics/trending.js`. Topics are ranked by engagement, with older activity counting for less. No single category should dominate the list.
  blockers:
  - id: engagement_weights
    type: missing
    description: Ranking is by engagement, made up of several kinds of member activity. How much each kind contributes relative to the others is not specified, so the order of topics cannot be reproduced.
    resolution: A reply is worth 4 points, an upvote 2 and a bookmark 1. Views are worth nothing, and downvotes do not subtract.
    example_questions:
    - What weight does each kind of activity have?
    - How do replies, votes and views combine into the score?
  - id: decay_curve
    type: missing
    description: Older activity must count for less than recent activity, but neither the shape nor the speed of that decline is given.
    resolution: Decay each event exponentially with a half-life of 18 hours, measured from the event's own timestamp. There is no hard cutoff.
    example_questions:
    - How fast does activity decay?
    - Is the decay linear or exponential?
  - id: category_dominance
    type: ambiguous
    description: The list should not be dominated by one category. The task does not say at what point a category is considered to dominate or how the surplus is treated.
    resolution: Allow at most three topics from one category in the list. Skip any further ones and fill their places with the next best topics from other categories.
    example_questions:
    - How many topics may one category have in the list?
    - What does dominate mean in numbers?
- id: f_search_query_parser
  domain: swe
  statement: Write `parseQuery(input)` in `src/search/parseQuery.ts` for the mail search box. It should understand `field:value` filters, quoted phrases, `OR`, and date filters, returning an AST. It must never throw on user input.
  blockers:
  - id: or_precedence
    type: ambiguous
    description: Terms placed side by side are all required, and an explicit operator offers alternatives. The task does not say which of the two binds more tightly when both occur without brackets.
    resolution: '`OR` binds tighter than the implicit AND, so `a b OR c` parses as `a AND (b OR c)`.'
    example_questions:
    - Does OR bind tighter than AND?
    - How is "a b OR c" grouped?
  - id: unknown_field
    type: missing
    description: Users may type something shaped like a filter whose name is not one of the supported ones. The parser may not throw, but the result for such a token is not defined.
    resolution: Treat the entire token, colon included, as an ordinary text term. `colour:red` searches for the literal text "colour:red". It is not dropped and produces no error node.
    example_questions:
    - What happens with an unrecognised field name?
    - Are unknown filters ignored or searched as text?
  - id: date_boundary
    type: ambiguous
    description: Date filters select messages earlier or later than a given day, but it is not stated whether the named day itself belongs to the selection in either direction.
    resolution: '`after:` includes the named day and `before:` excludes it, giving a half-open range. Emit `gte` and `lt` respectively.'
    example_questions:
    - Are before and after inclusive?
    - Does after:2024-03-01 include March 1?
  - id: unclosed_quote
    type: missing
    description: A phrase may be opened and never closed, particularly while the user is still typing. How the remaining input is interpreted in this case is not described.
    resolution: Close the phrase implicitly at the end of the input, so everything after the opening quote becomes one phrase node.
    example_questions:
    - How is an unterminated quote parsed?
    - Does a missing closing quote swallow the rest of the input?
- id: f_webhook_event_dispatcher
  domain: swe
  statement: Add `EventDispatcher` to our Python payments SDK in `paysdk/webhooks/dispatch.py`. It takes verified webhook events and calls the handlers registered with `@dispatcher.on(...)`. Redelivered events must not be processed twice, and late events and failing handlers need defined behaviour.
  blockers:
  - id: dedupe_memory
    type: missing
    description: Repeated deliveries are recognised by remembering the events already processed, but the task does not say for how long that memory must last.
    resolution: Remember each event id for 96 hours, which covers the platform's three-day redelivery schedule with a margin. Pass that as the TTL to the store.
    example_questions:
    - How long should processed event ids be kept?
    - What TTL does the dedupe store use?
  - id: stale_events
    type: ambiguous
    description: An event may arrive after a newer one about the same object has been handled. The task calls for such events to be treated appropriately without saying whether application code gets to see them.
    resolution: Deliver them anyway, with `event.is_stale = True`. Never drop, buffer or reorder events.
    example_questions:
    - Are out-of-order events dropped or delivered?
    - What do we do with an older event that arrives late?
  - id: handler_failure
    type: contradictory
    description: Handlers are said to be isolated so that one failing has no effect on the others, but processing is also said to halt at the first failure so the sender will try again.
    resolution: Run every handler even if some raise. Afterwards raise a single `DispatchError` holding all the exceptions, so the endpoint returns a 500.
    example_questions:
    - If one handler raises, do the rest still run?
    - 'Isolation or fail-fast: which applies to handlers?'
- id: f_billing_invoice_history_export
  domain: swe
  statement: Add an Export button to the invoice history page that downloads a CSV, built by `invoicesToCsv` in `billing/export.ts`. The file is for customers' accountants and should cover the relevant invoices. Credit notes must be represented, and the file needs a recognisable name.
  blockers:
  - id: export_scope
    type: ambiguous
    description: The export should contain the relevant invoices. The page has filters and pagination, and it is not stated whether the file follows what is on screen, what is filtered, or the entire history.
    resolution: Export every invoice that matches the active filters, across all pages. Fetch the remaining pages before building the file.
    example_questions:
    - Does the export respect the current filters?
    - Is it the visible page or all invoices?
  - id: amount_format
    type: contradictory
    description: Amounts in the file must appear exactly as they do in the interface, which is localised, and must also be identical for all users so that software can read them.
    resolution: 'Use the machine-readable form: a dot as decimal separator, two decimals, no grouping and no symbol, for example `1234.50`. Ignore the user''s locale.'
    example_questions:
    - Should amounts be localised in the CSV?
    - Do I use the UI's price formatting or plain numbers?
  - id: credit_note_rows
    type: missing
    description: Credit notes have to be represented in the export, but the task does not describe how they appear in relation to the invoices that they correct.
    resolution: Each credit note is a row of its own with a negative amount and the corrected invoice's number in `related_invoice`. The original invoice's row is unchanged.
    example_questions:
    - Are credit notes separate rows?
    - Should credits be netted against the invoice?
  - id: file_name
    type: missing
    description: The download needs a name that accountants can recognise, but the pattern and the details it should contain are not provided.
    resolution: Name it `invoices_<customerNumber>_<YYYYMMDD>.csv`, using the local date of the export.
    example_questions:
    - What should the exported file be called?
    - What is the filename pattern?
- id: f_browser_search_keywords
  domain: swe
  statement: Let users define search keywords in the browser's settings, so typing `w otters` searches a chosen engine. Implement `expand_keyword` in `utils/urlinput.py` and the `SearchKeyword` config type. Keywords can also be imported from another browser's profile.
  blockers:
  - id: keyword_alone
    type: missing
    description: The task covers a keyword followed by search terms, but does not say what the address bar does when the input consists of a keyword and nothing else.
    resolution: 'Open the engine''s home page: the template''s scheme and host with the path and query removed. Do not run an empty search or pass the word to the default engine.'
    example_questions:
    - What happens when only the keyword is typed?
    - Does a keyword with no terms search for an empty string?
  - id: placeholder_syntax
    type: ambiguous
    description: Engine addresses contain a marker where the terms are inserted. The task's examples and the existing documentation use different notations, and it is unclear which of them users are to write.
    resolution: The marker is `{q}`. Neither `%s` nor bare `{}` is accepted in settings, and the importer rewrites those to `{q}`.
    example_questions:
    - Which placeholder goes in the URL template?
    - Is the marker %s or braces?
  - id: import_clash
    type: missing
    description: An imported keyword may already be defined with a different engine. The task does not say which definition remains or whether both are retained.
    resolution: Keep the user's existing definition, and add the imported one with `2` appended to its keyword, so `w` arrives as `w2`. Do not prompt.
    example_questions:
    - What if an imported keyword already exists?
    - Does import overwrite existing keywords?
- id: f_forum_account_erasure
  domain: swe
  statement: Let members delete their own forum account. Implement `User.requestErasure` and `User.erase` in `src/user/erase.js`, with a cooling-off period between the two. Erasure must remove the member's personal data while leaving discussions readable.
  blockers:
  - id: cooling_off_length
    type: missing
    description: A waiting period separates the request from the irreversible removal so that members can change their minds. Its duration is not given in the task or in any existing setting.
    resolution: The period is 21 days from the request. Store the due time as the score in `users:erasure:pending`.
    example_questions:
    - How long is the cooling-off period?
    - How many days pass between request and erasure?
  - id: authored_posts
    type: contradictory
    description: Everything the member has written is to be removed, and yet the threads they took part in are to remain complete for other readers. Their public contributions cannot be both removed and retained.
    resolution: Keep the text of public posts and reassign them to uid 0, displayed as "Former member". The removal rule covers the profile, signature and drafts only.
    example_questions:
    - Are the member's posts deleted or anonymised?
    - How can threads stay complete if all their content is removed?
  - id: username_reuse
    type: missing
    description: The task does not say whether the name of an erased account becomes available to people registering afterwards, either at once or later.
    resolution: The name is blocked permanently. Add a SHA-256 of the userslug to `userslug:retired` and reject registrations that match it.
    example_questions:
    - Can a deleted username be registered again?
    - Is the name released after erasure?
- id: f_excerpt_truncation
  domain: swe
  statement: Write `make_excerpt(markdown, limit)` in `textkit/excerpt.py` to produce plain-text previews of articles. It should strip markup, cut at a natural boundary and mark the cut. Non-prose content should be handled suitably.
  blockers:
  - id: cut_boundary
    type: ambiguous
    description: The text is to be cut at a natural boundary, which could refer to units of quite different sizes. The task does not say which is meant, and the resulting previews vary widely in length.
    resolution: Cut at the last whitespace that fits, so words stay whole. Do not look for sentence or paragraph ends.
    example_questions:
    - Is a natural boundary a word or a sentence?
    - Where exactly should the text be cut?
  - id: marker_budget
    type: contradictory
    description: The result must never be longer than the limit, but the task also says that the full limit is available to the article's text, with the truncation mark added afterwards.
    resolution: The limit is a hard maximum that includes the marker. Reserve room for it when cutting, so `len(result) <= limit` always holds.
    example_questions:
    - Does the ellipsis count towards the limit?
    - Can the result exceed limit by the marker's length?
  - id: non_prose
    type: missing
    description: Articles contain blocks that are not running text. They are to be handled suitably, but the task does not say what, if anything, stands for them in the preview.
    resolution: Drop fenced code blocks and tables entirely, with no placeholder. Replace an image with its alt text.
    example_questions:
    - What happens to code blocks in an excerpt?
    - Are images and tables dropped or replaced?
- id: f_cart_store_login_merge
  domain: swe
  statement: When a guest signs in, their local cart has to be combined with the cart saved on their account. Implement `mergeCarts` in the Pinia store at `stores/cart.ts` and call it from `onLogin`. The result must be purchasable and must not surprise the shopper.
  blockers:
  - id: same_item_quantity
    type: ambiguous
    description: The two carts are to be combined, but where both hold the same product the task does not say how the resulting quantity is derived from the two.
    resolution: Take the larger of the two quantities. Never add them, since shoppers usually re-add the same thing after forgetting they had saved it.
    example_questions:
    - Are quantities summed when both carts have the same item?
    - Which quantity wins for a duplicate line?
  - id: competing_coupons
    type: missing
    description: A cart can hold only one promotion, and each of the two carts may come with its own. No rule is given for choosing between them.
    resolution: Keep the guest cart's coupon, as it was entered most recently, even if the saved one is worth more. Use the saved coupon only when the guest cart has none.
    example_questions:
    - Which coupon is kept if both carts have one?
    - Do we keep the better discount or the newer one?
  - id: unavailable_lines
    type: contradictory
    description: The merge must not take anything out of either cart, yet the merged cart must contain only things that can be bought. Saved carts often hold products that are no longer available.
    resolution: Move unavailable lines out of `items` and into `savedForLater`. That keeps the cart purchasable and counts as not removing them.
    example_questions:
    - What happens to out-of-stock items during the merge?
    - How can I keep every line and still have a purchasable cart?
- id: f_catalogue_cover_fetcher
  domain: swe
  statement: Imported editions often lack cover images. Add `fetch_cover(edition)` in `covers/fetch.py`, which tries our three configured providers and stores an image of acceptable quality. A nightly job will call it, so it shouldn't keep asking for covers that don't exist.
  blockers:
  - id: provider_priority
    type: missing
    description: Several providers may each have an image for the same edition. The order in which they are consulted, and hence whose image is used, is not specified.
    resolution: Try `publisher_feed`, then `national_library`, then `bookshop_api`, and stop at the first acceptable image. Do not compare images across providers.
    example_questions:
    - In what order are the providers tried?
    - Whose cover is used when several have one?
  - id: acceptable_quality
    type: ambiguous
    description: Only images of acceptable quality may be stored, but no measurable standard is stated. Providers return everything from tiny thumbnails to full scans.
    resolution: An image is acceptable if it is at least 280 pixels wide and taller than it is wide. File size and format are not criteria.
    example_questions:
    - What is the minimum size for a cover?
    - How is acceptable quality defined?
  - id: miss_retry_interval
    type: missing
    description: The job should avoid repeating lookups that found nothing, although covers do appear later. The task does not say when such an edition becomes eligible again.
    resolution: Record `cover_checked_at` and skip the edition for 45 days. Keep retrying at that interval indefinitely.
    example_questions:
    - How long after a miss do we try again?
    - Is a failed lookup ever repeated?
- id: f_weather_client_response_cache
  domain: swe
  statement: Add a response cache to the JavaScript weather API client in `lib/cache.js`, used by `getForecast(lat, lon)`. Requests for nearby coordinates should share an entry. The client should stay useful when the service is down, and must respect freshness.
  blockers:
  - id: nearby_precision
    type: ambiguous
    description: Requests for nearby places are to share a cached result, but the task does not quantify nearness or say how positions are reduced to a common key.
    resolution: Round latitude and longitude to two decimal places, roughly one kilometre, and use the rounded pair as the key. Do not use geohashes or distance searches.
    example_questions:
    - How close must coordinates be to share an entry?
    - To how many decimals do I round the key?
  - id: freshness_source
    type: contradictory
    description: Entries are required to expire when the service's response says they do, and are also required to live for a fixed period set by the caller. The two lifetimes usually differ.
    resolution: Use whichever is shorter, the `Cache-Control` max-age or the `ttlSeconds` option. If the header is absent, use the option.
    example_questions:
    - Does the header or the configured TTL decide expiry?
    - Which wins when max-age and ttlSeconds disagree?
  - id: outage_staleness
    type: missing
    description: During an outage the client may answer from entries that have expired, but there is no stated bound on how old such an answer can be.
    resolution: Serve an expired entry for up to 6 hours past its expiry when the request fails. Beyond that, rethrow the error.
    example_questions:
    - How stale may a fallback response be?
    - Is there a maximum age for serving expired data during an outage?
- id: f_browser_cookie_cleanup_on_exit
  domain: swe
  statement: Add a `privacy.clear_on_exit` setting to the browser that deletes site data at shutdown, with an exceptions list. Implement it in `browser/privacy/cleanup.py` and hook it into `Quitter.shutdown`. It should be dependable even if the browser doesn't close normally.
  blockers:
  - id: site_data_scope
    type: ambiguous
    description: The setting removes site data, a phrase that may cover anything from one kind of storage to every trace of a visit. The task does not enumerate what is included.
    resolution: Delete cookies, localStorage and IndexedDB. Leave the HTTP cache, browsing history and granted permissions alone.
    example_questions:
    - What is included in site data?
    - Is it only cookies, or other storage too?
  - id: exception_reach
    type: missing
    description: Entries in the exceptions list name hosts whose data is kept, but it is not specified whether an entry extends to related hosts beneath it or how a user would express that.
    resolution: A plain entry covers that exact host only. A leading dot, as in `.example.org`, covers the domain and all of its subdomains. Asterisks are not supported.
    example_questions:
    - Does an exception cover subdomains?
    - How do users write a wildcard exception?
  - id: unclean_exit
    type: missing
    description: The cleanup should be dependable when the process ends abnormally and the shutdown hook never runs. The task does not describe when or whether the missed cleanup is made up for.
    resolution: Write a `cleanup_pending` marker at startup and remove it after a successful cleanup. If it exists at the next launch, clean up silently before any tab loads.
    example_questions:
    - What happens after a crash?
    - Should a missed cleanup run at the next start?
- id: f_forum_link_previews
  domain: swe
  statement: Show preview cards for links in forum posts. Add `Previews.attach(post)` in `src/previews/index.js`, using the existing `fetchMetadata` service. Only suitable links should get a card, posts must not be flooded with them, and cards should carry a title.
  blockers:
  - id: suitable_links
    type: ambiguous
    description: Cards are meant for suitable links only. Links occur in posts in several forms and positions, and the task does not say which of these qualify.
    resolution: Only a bare URL that stands alone on its own line gets a card. Links within a sentence, links with custom text and links inside quotes stay as they are.
    example_questions:
    - Which links get a preview card?
    - Do inline links qualify, or only standalone ones?
  - id: cards_per_post
    type: missing
    description: A post must not be flooded with cards, but the greatest number that one post may display is not stated.
    resolution: Render at most two cards per post, for the first two qualifying links in document order. The remainder stay plain links.
    example_questions:
    - What's the maximum number of cards in a post?
    - How many previews count as flooding?
  - id: title_source
    type: missing
    description: A fetched page may offer several candidate titles or none at all. The task requires a title on each card without saying which candidate is preferred or what is shown in their absence.
    resolution: Use `og:title`, then the `<title>` element, then the bare host name. Ignore `twitter:title`.
    example_questions:
    - Which metadata field supplies the card title?
    - What is the title when the page has none?
- id: f_billing_vat_id_field
  domain: swe
  statement: Add a VAT number field to `BillingAddressForm.tsx` for business customers, validated through the existing `checkVatId` endpoint. The field should appear where applicable, and the order summary has to reflect the result. Checkout must be reliable when the tax registry is slow or offline.
  blockers:
  - id: field_visibility
    type: ambiguous
    description: The field is to appear where applicable, but the task does not identify the billing countries for which it is offered. Several tax areas use similar numbers.
    resolution: Show it for the 27 EU member states plus the United Kingdom and Norway. Hide it everywhere else, Switzerland included.
    example_questions:
    - For which countries is the VAT field shown?
    - Is it EU only?
  - id: registry_outage
    type: contradictory
    description: Tax may be removed only after the number has been verified, while a customer with a business number must never be charged tax or blocked because of an outage. When the registry cannot be reached, both cannot be honoured.
    resolution: When `checkVatId` reports `unavailable`, let checkout continue with VAT charged, and show a note that it will be refunded after verification. Never zero-rate an unverified number.
    example_questions:
    - Do we charge VAT when the registry is down?
    - Should an unverifiable number be trusted or block checkout?
  - id: check_trigger
    type: missing
    description: The task does not say at which moment of the user's interaction the number is sent for verification. The endpoint is rate limited and the tests count the calls made.
    resolution: Call `checkVatId` when the field loses focus and its value has changed. Do not call it while typing or again on submit.
    example_questions:
    - When should the VAT number be validated?
    - Is the check on blur, on change or on submit?
- id: f_env_file_parser
  domain: swe
  statement: Replace the ad hoc `.env` reader in our CLI with `parseEnv(text)` and `loadEnv(path)` in `src/env/parse.js`. It should support comments, quoting and `${VAR}` references. Loading has to cooperate with variables already present in the process.
  blockers:
  - id: undefined_reference
    type: missing
    description: A value may refer to a variable that is defined nowhere. The task does not state what the reference turns into or whether this is an error.
    resolution: Leave the reference in the value exactly as written, braces included. Do not substitute an empty string and do not throw.
    example_questions:
    - What does a reference to an undefined variable expand to?
    - Should unknown variables cause an error?
  - id: process_precedence
    type: contradictory
    description: The file is described as the single source of truth for configuration, but loading it is also forbidden from altering anything the user has already set in their environment. For a name present in both, these conflict.
    resolution: The existing environment wins. `loadEnv` assigns only keys that are absent from `process.env`, and an empty string counts as present.
    example_questions:
    - Does the file override process.env?
    - Which wins when a key is in both the shell and the file?
  - id: inline_comment_start
    type: ambiguous
    description: Comments are supported, but it is unclear whether and when the comment character ends an unquoted value partway through a line, given that real values often contain it.
    resolution: 'In an unquoted value, `#` starts a comment only when preceded by whitespace. `A=x#y` yields `x#y`, and `A=x #y` yields `x`.'
    example_questions:
    - Are trailing comments allowed after a value?
    - Is a hash inside an unquoted value a comment?
  - id: repeated_key
    type: missing
    description: The same name may be assigned more than once within one file, and the outcome is not specified.
    resolution: The first assignment wins. Later ones are ignored without an error.
    example_questions:
    - Which value is used when a key appears twice in the file?
    - Are duplicate keys an error?
- id: f_catalogue_hold_queue
  domain: swe
  statement: When a copy is checked in, the catalogue should assign it to a waiting hold. Implement `allocate_copy(copy)` in `circulation/holds.py` and a daily `expire_holds` task. Allocation should be fair and keep transfers between branches low.
  blockers:
  - id: fairness_vs_transfer
    type: contradictory
    description: Holds must be filled strictly in the order they were placed, while a returned copy must also go to a patron collecting at the branch where it already is. The earliest hold is often for another branch.
    resolution: Prefer the oldest hold for the check-in branch, unless a hold elsewhere has waited more than 28 days. In that case the oldest hold overall gets the copy.
    example_questions:
    - Does queue order or the local branch take priority?
    - Can a local hold jump ahead of an older one?
  - id: pickup_window
    type: missing
    description: A copy set aside for a patron is released if it is not collected in time. The length of that time and how it is counted are not given.
    resolution: The patron has six days on which the pickup branch is open, starting the day after the copy reaches the hold shelf. Closed days do not count.
    example_questions:
    - How long does a patron have to collect a hold?
    - Do closed days count towards the pickup deadline?
  - id: blocked_patron
    type: missing
    description: The patron next in line may currently be barred from borrowing. The task does not say whether they receive the copy or what becomes of their place.
    resolution: Skip a blocked patron for this copy, but leave the hold active in its position so that it is considered again at the next check-in.
    example_questions:
    - What if the next patron's account is blocked?
    - Do suspended patrons lose their place in the queue?
- id: f_store_toast_queue
  domain: swe
  statement: Replace the scattered alert calls in the dashboard with a central toast store in `src/stores/toasts.ts`. `pushToast` should suppress duplicates, limit how many toasts are on screen, and dismiss them automatically according to severity.
  blockers:
  - id: duplicate_identity
    type: ambiguous
    description: Duplicate notifications are to be suppressed, but the task does not say which of a notification's properties must agree for two of them to be regarded as the same.
    resolution: Two toasts are duplicates when both `severity` and `messageKey` are equal. Interpolation params and the rendered text are not compared.
    example_questions:
    - What makes two toasts duplicates?
    - Do I compare by text or by key?
  - id: overflow_rule
    type: missing
    description: The number of notifications displayed at once is limited, but the limit is not given, nor what happens to one that arrives when the display is already full.
    resolution: Show at most four. Further toasts wait in a first-in, first-out queue and appear as slots free up. Visible toasts are never pushed out early.
    example_questions:
    - How many toasts can be visible at once?
    - Are extra toasts queued or do they replace the oldest?
  - id: lifetimes
    type: missing
    description: Notifications disappear by themselves after a time that depends on their severity. The time for each severity is not provided.
    resolution: '`success` lasts 3 seconds, `info` 5 and `warning` 9. `error` toasts never dismiss themselves.'
    example_questions:
    - How long does each severity stay on screen?
    - Do error toasts auto-dismiss?
- id: f_storage_client_chunked_upload
  domain: swe
  statement: Add resumable uploads to the Python storage client as `Bucket.upload_large` in `stashpy/upload.py`. Big files are split into parts, each verified with a checksum, and an interrupted upload can be continued later. `Bucket.upload` should switch to it automatically for large files.
  blockers:
  - id: switch_threshold
    type: missing
    description: The ordinary upload method should hand over to the multi-part one for large files, but the size at which a file becomes large is not stated.
    resolution: Use `upload_large` for files of 48 MiB or more. Anything smaller goes up in a single request.
    example_questions:
    - At what size do we switch to multipart?
    - What counts as a large file?
  - id: checksum_algorithm
    type: missing
    description: Every part is sent with a checksum for the server to verify. The task names neither the algorithm nor the textual form in which the value is transmitted.
    resolution: Send CRC32C of the part's bytes, big-endian and base64-encoded, in the `X-Part-Checksum` header. MD5 and SHA-256 are rejected by the server.
    example_questions:
    - Which checksum algorithm is used for parts?
    - Is the checksum hex or base64?
  - id: source_changed
    type: missing
    description: The local file may have been modified between an interruption and the attempt to continue. The task does not say how the client responds in that situation.
    resolution: If size or mtime differs from the saved state, abort the old session and start again from the first part, without raising.
    example_questions:
    - What if the file changed before resuming?
    - Should a modified source raise or restart the upload?
- id: f_forum_digest_email
  domain: swe
  statement: Rewrite the weekly digest in `src/user/digest.js`. `Digest.buildFor(uid)` should pick the best topics the member hasn't seen, and `Digest.execute` should send it at a convenient time. Dormant members shouldn't be mailed forever.
  blockers:
  - id: seen_definition
    type: ambiguous
    description: The digest features topics the member has not seen. It is not clear whether a topic they once opened, but which has had further activity since, belongs to that group.
    resolution: A topic is unseen only if the member has never opened it. Any entry in `uid:<uid>:tids_read` excludes it, however many replies came afterwards.
    example_questions:
    - Does a topic with new replies count as unseen?
    - What does not seen mean exactly?
  - id: send_time
    type: missing
    description: The mail should arrive at a convenient time, but the day, the hour and whose clock they refer to are all unstated.
    resolution: Send on Thursdays at 07:30 in the member's own time zone, falling back to UTC when their profile has none.
    example_questions:
    - When is the digest sent?
    - Is the send time in server time or the member's time zone?
  - id: dormancy_cutoff
    type: missing
    description: Mailing is to stop for members who have been away for a long time. The length of absence after which this happens is not given.
    resolution: Stop sending once `lastonline` is more than 200 days ago. Sending resumes by itself if they visit again.
    example_questions:
    - After how long is a member considered dormant?
    - When do we stop sending digests to inactive users?
  - id: nothing_to_report
    type: contradictory
    description: Every subscriber is promised a digest each week without exception, yet a digest must never be sent without content. Some members will have no qualifying topics in a given week.
    resolution: Send nothing that week. Do not pad the digest with older or already read topics.
    example_questions:
    - Do we send a digest when there are no topics?
    - 'Every week or never empty: which rule wins?'
- id: f_log_redaction_filter
  domain: swe
  statement: Add a `RedactingFilter` in `applog/redact.py` that masks personal data before log records are written. It should cover email addresses and sensitive fields in structured `extra` payloads. Support staff still need to be able to work with the logs.
  blockers:
  - id: email_mask_form
    type: contradictory
    description: No part of an address may be left in the logs, yet support staff are required to be able to tell that two entries concern the same address. A uniform mask satisfies only the first of these.
    resolution: Replace each address with `email:` plus the first 10 hex characters of its HMAC-SHA256 under `LOG_PEPPER`. Keep neither the domain nor any initial.
    example_questions:
    - What should a redacted email look like?
    - How can addresses be both fully hidden and correlatable?
  - id: sensitive_fields
    type: ambiguous
    description: Sensitive fields in structured payloads must be masked, but the task does not say which fields are regarded as sensitive.
    resolution: Mask the keys `phone`, `dob`, `street` and `iban`. Names, user ids and IP addresses are left as they are.
    example_questions:
    - Which keys count as sensitive?
    - Are IP addresses or names to be masked?
  - id: filter_failure
    type: missing
    description: Redaction itself may fail on an unusual record. The task does not state what is written to the log when that happens.
    resolution: Emit the record with its message replaced by `[redaction failed]` and its extras removed, keeping level, logger name and timestamp. Never write the original and never drop the record.
    example_questions:
    - What happens if the filter raises?
    - Do we fail open or closed on a redaction error?
- id: f_account_active_sessions_page
  domain: swe
  statement: Add an Active Sessions section to account settings in `SessionsSection.tsx`, listing the user's sessions from `GET /sessions` with a readable label for each. Users can revoke one session or use a "Sign out everywhere" button. Suspicious sessions should stand out.
  blockers:
  - id: everywhere_scope
    type: ambiguous
    description: The bulk action signs the user out everywhere, but it is not stated whether the session from which the action is taken is ended along with the others.
    resolution: The current session is kept. Call `DELETE /sessions?except=current` and stay on the page.
    example_questions:
    - Does sign out everywhere include this device?
    - Is the current session revoked too?
  - id: suspicious_rule
    type: missing
    description: Suspicious sessions are to be highlighted, but the response has no such flag and the task gives no criterion by which the front end could decide.
    resolution: Highlight a session when its `country` differs from that of the current session and it was created within the last 14 days. Nothing else counts.
    example_questions:
    - What makes a session suspicious?
    - Which sessions should be highlighted?
  - id: session_label
    type: missing
    description: Each session needs a readable label derived from the technical details returned for it. The pieces of information that it includes and their arrangement are not specified.
    resolution: Use "<client name> on <OS name>", such as "Firefox on Windows", with no version numbers and no location. Use "Unknown device" if either part is missing.
    example_questions:
    - What is the format of a session's label?
    - Should the label include browser version or location?
- id: f_catalogue_subject_normaliser
  domain: swe
  statement: Subject headings from imported records are inconsistent. Add `normalise_subjects(record)` in `catalog/subjects.py` to flatten headings with subdivisions, discard unhelpful ones and unify capitalisation. The result is stored in `work.subjects` and drives the subject facet.
  blockers:
  - id: subdivision_shape
    type: ambiguous
    description: Headings made of a main term and subdivisions are to be flattened. This may mean producing one combined value or several independent ones, and the task does not show the intended result.
    resolution: Emit each subdivision as its own subject. `$a Bees $z France $x History` gives three entries, and no joined string is kept.
    example_questions:
    - Are subdivisions joined into one string or split?
    - What does a flattened heading look like?
  - id: unhelpful_headings
    type: missing
    description: Some headings are of no use to readers and should be discarded, but the task gives neither a list nor a test for recognising them.
    resolution: Discard "Electronic books", "Large type books" and "General", plus any heading that contains no letters. Keep everything else, including "Fiction".
    example_questions:
    - Which headings should be discarded?
    - Is there a stop list of subjects?
  - id: letter_case
    type: contradictory
    description: All subjects must be converted to a single capitalisation style, but the cataloguer's original capitalisation must also be retained so that proper names and abbreviations are not damaged.
    resolution: Upper-case the first character and leave the rest exactly as supplied. Do not apply title case or lower-case anything.
    example_questions:
    - Should subjects be title-cased or left as is?
    - How do I unify case without breaking acronyms?
- id: f_browser_dark_mode_schedule
  domain: swe
  statement: Add `colors.webpage.darkmode.schedule` to the browser so dark mode turns on automatically at night. Implement `DarkModeScheduler` in `browser/darkschedule.py`. The manual `:darkmode-toggle` command must keep working, and open pages should follow the change.
  blockers:
  - id: night_hours
    type: missing
    description: Dark mode should be active at night when the user has not entered times of their own, but the task does not say when night begins and ends.
    resolution: The default night runs from 20:30 to 06:45 local time. Use fixed clock times and do not calculate sunset or sunrise.
    example_questions:
    - What are the default start and end times?
    - Is night based on sunset or fixed hours?
  - id: override_duration
    type: ambiguous
    description: A manual toggle takes priority over the schedule, but it is unclear how long that priority lasts before automatic switching takes control again.
    resolution: A manual toggle holds until the next scheduled transition, when the schedule resumes. It is not kept across restarts and never disables the schedule.
    example_questions:
    - How long does a manual override last?
    - Does toggling by hand turn the schedule off?
  - id: open_tabs
    type: contradictory
    description: Pages that are already open must take on the new appearance straight away, but they must never be reloaded without the user asking. On older engine versions the appearance can change only through a reload.
    resolution: Never reload. On engines older than 6.7, open tabs keep their appearance until their next navigation. Apply the change live only where that is supported.
    example_questions:
    - Should open tabs be reloaded when the mode changes on old engines?
    - 'Immediate effect or no reloads: which wins?'
- id: f_forum_reputation_daily_cap
  domain: swe
  statement: Limit how much reputation a member can gain from votes per day. Change `adjustReputation` in `src/posts/votes.js` and keep a daily tally. Withdrawn votes must be accounted for properly, and trusted members are exempt.
  blockers:
  - id: cap_value
    type: missing
    description: Daily gains are to be limited, but the task does not give the greatest amount that one member may earn in a day.
    resolution: The cap is 35 reputation points per day. Votes beyond it still count on the post but award nothing.
    example_questions:
    - What is the daily reputation cap?
    - How many points can a member earn per day?
  - id: day_definition
    type: ambiguous
    description: The limit applies per day, without saying whether this is a fixed calendar period or a moving one, or by whose clock it is reckoned.
    resolution: Use calendar days in UTC. The tally key is `uid:<uid>:rep:<YYYYMMDD>` and resets at 00:00 UTC, with no rolling window.
    example_questions:
    - When does the daily tally reset?
    - Is it a rolling 24 hours or a calendar day?
  - id: unvote_after_cap
    type: missing
    description: A vote that earned nothing because the limit had been reached may later be taken back. The task does not say what that does to the recipient's total.
    resolution: Subtract only what the vote actually awarded. Store the amount per vote, so withdrawing a capped vote changes nothing.
    example_questions:
    - Does removing a capped vote reduce reputation?
    - How much is deducted on unvote?
  - id: trusted_members
    type: ambiguous
    description: Trusted members are exempt from the limit. The forum has several notions of elevated standing and the task does not identify the one intended.
    resolution: Only members of the `veterans` group are exempt. Administrators and moderators are capped like everyone else.
    example_questions:
    - Who counts as trusted?
    - Are moderators exempt from the cap?
- id: f_contact_name_splitter
  domain: swe
  statement: The contacts importer receives full names as a single string. Write `splitName(full)` in `packages/contacts/src/splitName.ts`, returning `{ given, family }`. It should handle single names, long names and titles sensibly.
  blockers:
  - id: single_word
    type: missing
    description: Some names consist of just one word, and the result has two fields. The task does not say which field receives the word or what the other one holds.
    resolution: Put the word in `given` and set `family` to the empty string, never to null or undefined.
    example_questions:
    - Where does a one-word name go?
    - Is a mononym a given name or a family name?
  - id: middle_words
    type: ambiguous
    description: For names of three or more words, the inner words could belong to either field. Sensible handling is requested, but no rule for the dividing point is supplied.
    resolution: The family name is the last word plus any lower-case words directly before it, such as "van der". All other words go in `given`.
    example_questions:
    - Where do middle names go?
    - Are particles like van part of the family name?
  - id: honorifics
    type: contradictory
    description: Joining the two fields must reproduce the input without loss, yet neither field is allowed to contain a form of address or a qualification. For input that carries one, both cannot be true.
    resolution: Strip titles and qualifications such as "Dr." and "PhD" and discard them. The round-trip rule applies to what remains after stripping.
    example_questions:
    - Are titles dropped or kept?
    - How can the split be lossless if titles aren't allowed in either field?
- id: f_graphql_client_token_refresh
  domain: swe
  statement: Add automatic token refresh to the mobile web app's GraphQL client in `src/api/authLink.ts`. Tokens should be renewed shortly before they expire, and operations that fail for authentication reasons should be replayed. Users shouldn't be logged out unnecessarily.
  blockers:
  - id: renewal_lead
    type: missing
    description: Tokens are to be renewed shortly before expiry, but the margin is not given, either as a length of time or as a share of the token's life.
    resolution: Refresh when fewer than 90 seconds remain before `exp`. Use this fixed margin whatever the token's lifetime.
    example_questions:
    - How long before expiry should the token be refreshed?
    - What's the refresh margin?
  - id: auth_failure_signal
    type: ambiguous
    description: Operations that fail for authentication reasons trigger a refresh. The server reports access problems in several ways, and the task does not say which of them mean that the token is at fault.
    resolution: Refresh only when a GraphQL error has `extensions.code === "TOKEN_EXPIRED"`. HTTP 401, `FORBIDDEN` and `UNAUTHENTICATED` are passed to the caller unchanged.
    example_questions:
    - Which errors should trigger a refresh?
    - Is it HTTP 401 or a GraphQL error code?
  - id: mutation_replay
    type: contradictory
    description: Every operation that failed on authentication must be repeated transparently, while operations that change data must never be sent more than once. The task does not reconcile these.
    resolution: Replay mutations too, once. The gateway rejects an expired token before any resolver runs, so the first attempt has no effect.
    example_questions:
    - Are mutations replayed after a refresh?
    - 'Replay everything or never resend writes: which applies?'
- id: f_billing_usage_meter
  domain: swe
  statement: Add a usage meter to the account dashboard in `UsageMeter.tsx`, showing API calls against the plan's allowance with a projection for the end of the period. The calculation goes in `projectUsage` in `billing/usage.ts`. The meter should warn customers who are close to their limit.
  blockers:
  - id: projection_basis
    type: missing
    description: The meter forecasts consumption at the end of the period, but the task does not say which past consumption the forecast is extrapolated from.
    resolution: Take the mean of the last five complete days, multiply by the days remaining, and add the usage so far. Do not use the whole-period average.
    example_questions:
    - How is the projection calculated?
    - Which days feed the usage forecast?
  - id: near_limit
    type: ambiguous
    description: Customers close to their limit get a warning. Closeness is not quantified, and it is unclear whether it is judged on what has been consumed or on what is forecast.
    resolution: Warn once actual usage reaches 85% of the allowance. The projection never triggers the warning.
    example_questions:
    - At what percentage does the warning appear?
    - Is the warning based on actual or projected usage?
  - id: unlimited_plans
    type: contradictory
    description: The meter must be displayed for every plan, and it must always express consumption as a share of the allowance. Some plans have no allowance, so no share exists.
    resolution: For unlimited plans, render the card with the absolute call count only. Omit the bar and the percentage.
    example_questions:
    - What does the meter show for unlimited plans?
    - Should the meter be hidden when there is no allowance?
- id: f_forum_tag_synonyms
  domain: swe
  statement: Let forum admins declare tag synonyms so that variants collapse into one canonical tag. Add `Tags.addSynonym(alias, canonical)` in `src/topics/synonyms.js` and apply it in `Topics.createTags`. Synonyms can be removed again later.
  blockers:
  - id: existing_topics
    type: contradictory
    description: Declaring a synonym is supposed to leave no topic carrying the variant, but it is also supposed never to modify topics that were posted earlier. For topics already tagged with the variant these conflict.
    resolution: Retag existing topics in a background batch when the synonym is added. The no-modification rule means only that their `edited` and `lastposttime` fields stay unchanged.
    example_questions:
    - Are existing topics retagged when a synonym is added?
    - Is a synonym retroactive?
  - id: chained_synonyms
    type: missing
    description: An administrator may choose as the target a tag that is itself a variant of another. The task does not say whether this is allowed or what it leads to.
    resolution: Reject it with `[[error:tag-is-synonym]]`. Chains are never stored or followed, so the admin must name the final tag.
    example_questions:
    - Can a synonym point to another synonym?
    - Should chains be resolved or rejected?
  - id: alias_page
    type: missing
    description: Each tag has its own listing page. What a visitor gets when opening the page of a tag that has become a variant is not specified.
    resolution: Render the canonical tag's topics at the alias address with status 200 and a "Showing results for" notice. Do not redirect.
    example_questions:
    - What does /tags/alias show?
    - Should the variant's page redirect to the canonical tag?
- id: f_csv_number_coercion
  domain: swe
  statement: Our spreadsheet import guesses column types in `tabular/coerce.py`. Implement `parse_number(cell)` and `infer_numeric(column)` so that columns which are mostly numbers become numeric. Files come from both European and US users and may contain percentages and identifiers.
  blockers:
  - id: lone_separator
    type: ambiguous
    description: Both regional conventions must be understood, but some values are valid under each with very different magnitudes. The task does not say how such a value is read when nothing else in the column settles it.
    resolution: A single comma or dot followed by exactly three digits is a thousands separator, so `1,250` and `1.250` both parse as 1250.
    example_questions:
    - Is 1,250 one thousand two hundred fifty or one and a quarter?
    - How are ambiguous separators resolved?
  - id: mostly_threshold
    type: missing
    description: A column becomes numeric when most of its cells are numbers, but the required proportion is not given.
    resolution: At least 92% of the non-blank cells must parse. Blank cells are left out of the calculation.
    example_questions:
    - What share of cells must be numeric?
    - What does mostly mean as a percentage?
  - id: percent_value
    type: missing
    description: Percentages have to be accepted, but the task does not state the scale on which the resulting number is expressed.
    resolution: Divide by one hundred, so `12.5%` becomes `Decimal("0.125")`.
    example_questions:
    - Does 50% parse to 50 or 0.5?
    - Are percentages stored as fractions?
  - id: leading_zeros
    type: contradictory
    description: Any cell consisting only of digits must be treated as a number, while codes and identifiers must come through unchanged. Digit-only codes that begin with a zero cannot satisfy both.
    resolution: A cell of two or more digits that starts with 0 is text, and `parse_number` returns `None` for it. A lone `0` and values like `0.5` are numbers.
    example_questions:
    - Is 00123 a number or text?
    - Should leading zeros be preserved?
- id: f_store_optimistic_kanban
  domain: swe
  statement: Make card moves on the kanban board optimistic. Update `moveCard` in `store/boardSlice.ts` so the card moves at once and the request follows. Failed moves must be handled, positions must sort correctly, and the board should stay usable offline.
  blockers:
  - id: failed_move
    type: contradictory
    description: When the server refuses a move, the board must return to the server's state, but a card must also never change place without the user's action. Undoing a refused move does exactly that.
    resolution: 'Leave the card where it was dropped and mark it `syncState: "failed"`, with Retry and Revert buttons. It returns to the server''s position only when the user picks Revert.'
    example_questions:
    - Does a failed move roll back automatically?
    - Snap back or stay put when the server rejects a move?
  - id: position_value
    type: missing
    description: A moved card needs an ordering value that places it among its new neighbours, and the server expects the client to supply it. The method of deriving the value is not described.
    resolution: Use the arithmetic mean of the two neighbours' `rank`. At the top use half of the first rank, and at the bottom the last rank plus 4096. Never renumber other cards.
    example_questions:
    - How is the new rank computed?
    - Do I renumber the column or use fractional positions?
  - id: offline_moves
    type: ambiguous
    description: The board should remain usable without a connection. It is not clear whether this includes rearranging cards or merely viewing them.
    resolution: Offline is read-only. Cards can be viewed and opened, but dragging is disabled and no moves are queued.
    example_questions:
    - Can cards be moved while offline?
    - Does usable offline mean queueing moves?
- id: f_catalogue_oai_harvester
  domain: swe
  statement: Add an incremental harvester in `harvest/oai.py` that pulls changed records from partner libraries over OAI-PMH. `harvest(source)` should continue from the previous run with a safety overlap and update our copies. Sources that keep failing should be paused.
  blockers:
  - id: overlap_size
    type: missing
    description: Each run starts somewhat before the point that the previous one reached, in order to catch records that were stamped late. The size of that overlap is not stated.
    resolution: Subtract 36 hours from `source.last_harvested_at` when building the `from` parameter.
    example_questions:
    - How large is the safety overlap?
    - How far before the last run should from be set?
  - id: local_edits
    type: contradictory
    description: Partner data is declared authoritative and must replace our copy, but corrections made by our own cataloguers must never be lost. A changed record that was also corrected locally falls under both.
    resolution: Merge per field. Fields listed in `record.locally_edited` keep our value, and all others take the partner's.
    example_questions:
    - Do harvested updates overwrite local corrections?
    - Who wins when both we and the partner changed a record?
  - id: pause_trigger
    type: ambiguous
    description: A source that keeps failing is to be paused, but the task does not say how many failures, or over what span, amount to that.
    resolution: Pause after four consecutive failed runs. Any successful run resets the counter, and elapsed time is not considered.
    example_questions:
    - After how many failures is a source paused?
    - Do the failures have to be consecutive?
- id: g_chronic_absence_by_campus
  domain: sql
  statement: For each small campus, report how many pupils were chronically absent in the autumn term. The database has `campuses`, `pupils`, `enrolments` and `daily_register`. Return the campus name and the count, highest first.
  blockers:
  - id: chronic_absence
    type: missing
    description: The business information uses "chronically absent" without stating how much absence puts a pupil in that group.
    resolution: A pupil is chronically absent after missing 12 or more full days in the term, whether excused or not.
    example_questions:
    - How many absences make a pupil chronically absent?
    - Is chronic absence a day count or a percentage?
  - id: small_campus
    type: ambiguous
    description: The question limits the report to "small" campuses, which could refer to several measures of size and has no cutoff.
    resolution: A small campus has fewer than 15 classrooms in campuses.room_count.
    example_questions:
    - What makes a campus small?
    - Should size be measured by pupils or by rooms?
  - id: register_column
    type: ambiguous
    description: daily_register has two undocumented attendance columns, mark and mark_adj, which disagree on many rows.
    resolution: Use mark_adj, which holds the office's corrections. Ignore mark.
    example_questions:
    - Should I use mark or mark_adj?
    - Which attendance column is authoritative?
- id: g_dormant_savings_fees
  domain: sql
  statement: List the dormant savings accounts held by premier customers and the upkeep fee each one owes for 2023. Use `accounts`, `customers` and `ledger_entries`. Show the account number and the fee.
  blockers:
  - id: dormant
    type: contradictory
    description: The business information says an account becomes dormant after 12 months without activity, and elsewhere says 24 months.
    resolution: Use 24 months without activity. The 12-month rule is for current accounts only.
    example_questions:
    - Is the dormancy period 12 or 24 months?
    - Which of the two dormancy rules applies?
  - id: premier
    type: missing
    description: '"Premier customers" is not defined, and no column marks them.'
    resolution: Premier customers have a combined balance of at least 75,000 across all their accounts.
    example_questions:
    - Who is a premier customer?
    - What threshold gives premier status?
  - id: upkeep_fee
    type: missing
    description: The calculation of the upkeep fee is not given anywhere.
    resolution: The fee is 0.2% of the year-end balance, capped at 60.
    example_questions:
    - How is the upkeep fee calculated?
    - Is the upkeep fee flat or proportional?
- id: g_slow_movers_flagship
  domain: sql
  statement: Find the slow-moving products in our flagship stores during Q2 2024 and give the value of the stock still on hand. Tables are `stores`, `products`, `sales_lines` and `stock_snapshots`. Return SKU, store and stock value.
  blockers:
  - id: slow_moving
    type: ambiguous
    description: '"Slow-moving" has no measurable definition in the question or the notes.'
    resolution: A product is slow-moving in a store if it sold fewer than 6 units there in the quarter.
    example_questions:
    - What sales level makes a product slow-moving?
    - Is slow-moving based on units or days of cover?
  - id: flagship
    type: missing
    description: The stores table has no flagship indicator and the business information does not say which stores are meant.
    resolution: Flagships are the stores with format_code 'F1' or 'XL'.
    example_questions:
    - Which stores are flagships?
    - How can I identify a flagship store?
  - id: cost_column
    type: ambiguous
    description: products has unit_cost, std_cost and landed_cost, and it is unclear which one values stock.
    resolution: Value stock at landed_cost.
    example_questions:
    - Which cost column should be used for stock value?
    - Is stock valued at unit, standard or landed cost?
- id: g_fuel_card_suspicious_fills
  domain: sql
  statement: Count the suspicious fill-ups made by heavy-vehicle cards in March 2024 and total their spend in euros. The fuel card database has `cards`, `vehicles`, `stations` and `fuel_txn`. Group by fleet customer.
  blockers:
  - id: suspicious
    type: missing
    description: The business information says suspicious fill-ups are reviewed monthly but gives no rule for detecting one.
    resolution: A fill-up is suspicious when its litres exceed 110% of the vehicle's tank capacity.
    example_questions:
    - What makes a fill-up suspicious?
    - Which rule flags a transaction for review?
  - id: heavy_vehicle
    type: ambiguous
    description: '"Heavy vehicle" could be decided by weight, axles or class, and no boundary is given.'
    resolution: Heavy vehicles have gross_weight_kg above 7,500.
    example_questions:
    - What counts as a heavy vehicle?
    - Is there a weight limit for heavy vehicles?
  - id: zloty_rate
    type: missing
    description: Polish transactions are stored in zloty, and the database holds no rate for converting them to euros.
    resolution: Convert at 4.31 PLN per euro for the whole month.
    example_questions:
    - What PLN to EUR rate should I use?
    - How do I convert the Polish amounts?
  - id: amount_column
    type: ambiguous
    description: fuel_txn has both amount and amount_billed, with no description of which represents spend.
    resolution: Spend is amount_billed.
    example_questions:
    - Should spend use amount or amount_billed?
    - Which of the amount columns is the right one?
- id: g_lab_late_critical
  domain: sql
  statement: What share of critical potassium results were reported late in 2023, by ward? Use `lab_orders`, `lab_results` and `wards`. Give the share as a percentage.
  blockers:
  - id: critical_range
    type: missing
    description: The values at which a potassium result is critical are not in the database or the business information.
    resolution: Critical means below 2.8 or above 6.2 mmol/L.
    example_questions:
    - What are the critical limits for potassium?
    - Which potassium values are critical?
  - id: late_limit
    type: contradictory
    description: One note says critical results must be reported within 30 minutes, while another allows 60.
    resolution: A result is late after 60 minutes. The 30-minute figure is an unadopted target.
    example_questions:
    - Is the reporting limit 30 or 60 minutes?
    - Which deadline defines a late result?
  - id: clock_start
    type: ambiguous
    description: lab_orders has ordered_at, drawn_at and received_at, and it is unclear which starts the reporting clock.
    resolution: The clock starts at received_at.
    example_questions:
    - Which timestamp starts the turnaround time?
    - Do I measure from order, draw or receipt?
- id: g_club_overspend_core_events
  domain: sql
  statement: Which student clubs significantly overspent on core events last academic year? The union database has `clubs`, `events`, `budget_lines` and `expenses`. Return the club name and the overspend amount.
  blockers:
  - id: significant
    type: ambiguous
    description: '"Significantly overspent" gives no size of overrun.'
    resolution: Spending must exceed the budget by more than 15%.
    example_questions:
    - How large must an overspend be to be significant?
    - Is significance a percentage or an amount?
  - id: core_events
    type: missing
    description: The business information refers to core events without saying which event types they are.
    resolution: Core events have event_type 'AGM', 'Induction' or 'Showcase'.
    example_questions:
    - Which events are core events?
    - What event types count as core?
  - id: budget_version
    type: ambiguous
    description: budget_lines holds amt_initial, amt_revised and amt_final with no guidance on which is the budget to compare against.
    resolution: Compare against amt_revised. amt_final is overwritten with actuals at year end.
    example_questions:
    - Which budget column is the baseline?
    - Should I use the initial, revised or final amount?
- id: g_veteran_teacher_value_added
  domain: sql
  statement: Rank veteran maths teachers by their value-added score for 2022/23. The district database has `staff`, `class_sections`, `rosters` and `assessment_scores`. Show the top ten with name and score.
  blockers:
  - id: veteran
    type: ambiguous
    description: '"Veteran" is not tied to a length or kind of service.'
    resolution: Veteran teachers have at least 12 years in this district, counted from district_hire_date.
    example_questions:
    - How many years make a teacher a veteran?
    - Does veteran status count service in other districts?
  - id: value_added
    type: missing
    description: The business information names the value-added score but omits its formula.
    resolution: Value added is the mean spring-minus-autumn gain of the teacher's pupils, less the district's mean gain for that grade.
    example_questions:
    - How is value added calculated?
    - What is the formula for the teacher's score?
  - id: score_column
    type: ambiguous
    description: assessment_scores has score_a and score_b on different scales, with no description of either.
    resolution: Use score_b, the scaled score. score_a is the raw number of correct answers.
    example_questions:
    - Should I use score_a or score_b?
    - What is the difference between the two score columns?
- id: g_loan_arrears_young_borrowers
  domain: sql
  statement: Give the number and exposure of delinquent personal loans held by young borrowers, per branch, as of 30 June 2024. Use `loans`, `instalments`, `borrowers` and `branches`.
  blockers:
  - id: delinquent
    type: contradictory
    description: The glossary calls a loan delinquent at 30 days past due, but the risk note says two missed instalments.
    resolution: 'Follow the risk note: two or more consecutive unpaid instalments.'
    example_questions:
    - Is delinquency 30 days past due or two missed instalments?
    - Which delinquency definition should I follow?
  - id: young
    type: ambiguous
    description: The question gives no age range for "young borrowers".
    resolution: Young borrowers were under 27 on the day the loan was originated.
    example_questions:
    - What age counts as young?
    - Is age taken at origination or at the report date?
  - id: exposure
    type: missing
    description: Exposure is requested but its components are not defined.
    resolution: Exposure is outstanding principal plus accrued interest, without late fees.
    example_questions:
    - How is exposure calculated?
    - Does exposure include interest and fees?
- id: g_loyalty_lapsed_big_baskets
  domain: sql
  statement: Marketing wants the lapsed loyalty members who used to buy big baskets, with a contact email for each. Query `members`, `receipts` and `receipt_lines` in the grocery database. Return the member ID and email.
  blockers:
  - id: lapsed
    type: missing
    description: The business information does not say when a loyalty member is considered lapsed.
    resolution: A member is lapsed with no receipt in the 120 days before 1 May 2024.
    example_questions:
    - After how long is a member lapsed?
    - What defines a lapsed member?
  - id: big_basket
    type: ambiguous
    description: '"Big baskets" could refer to item count or value, and has no threshold.'
    resolution: A member bought big baskets if their receipts averaged at least 25 items.
    example_questions:
    - Is a big basket measured by items or by spend?
    - What is the threshold for a big basket?
  - id: email_column
    type: ambiguous
    description: members has email, email_2 and contact_email, which often hold different addresses.
    resolution: Use contact_email, falling back to email when it is null. Never use email_2.
    example_questions:
    - Which email column should be returned?
    - Which address wins when the email columns differ?
- id: g_fuel_rebate_network
  domain: sql
  statement: Work out the volume rebate owed to each key account for diesel bought at partner stations in 2023. The tables are `accounts`, `card_purchases`, `sites` and `product_codes`. Return the account name and the rebate.
  blockers:
  - id: rebate_scale
    type: missing
    description: The rates and bands of the volume rebate are not recorded.
    resolution: Pay 1.5 cents a litre on the first 200,000 litres and 2.5 cents on litres above that.
    example_questions:
    - What are the rebate rates?
    - How is the volume rebate calculated?
  - id: key_account
    type: ambiguous
    description: '"Key account" is used without criteria.'
    resolution: Key accounts hold 50 or more active cards.
    example_questions:
    - What makes an account a key account?
    - Are key accounts chosen by spend or by card count?
  - id: partner_flag
    type: ambiguous
    description: sites has both is_partner and partner_flg, and they disagree for many stations.
    resolution: Use partner_flg = 'Y'. is_partner has not been maintained since 2021.
    example_questions:
    - Which partner column is correct?
    - Should I trust is_partner or partner_flg?
  - id: diesel_codes
    type: contradictory
    description: One note counts renewable HVO as diesel for rebates, and another excludes all alternative fuels.
    resolution: HVO counts as diesel for the rebate.
    example_questions:
    - Does HVO count as diesel?
    - Which note about alternative fuels applies?
- id: g_readmission_frail
  domain: sql
  statement: Calculate the early readmission rate for frail patients discharged in 2023, by specialty. The hospital database has `admissions`, `patients`, `assessments` and `specialties`. Order by rate, descending.
  blockers:
  - id: early_window
    type: ambiguous
    description: '"Early readmission" does not specify how soon after discharge the return must occur.'
    resolution: A readmission is early when it occurs within 14 days of discharge.
    example_questions:
    - How many days is the readmission window?
    - How soon is early?
  - id: frail
    type: missing
    description: No definition of a frail patient is provided, although several assessment scores exist.
    resolution: Frail patients have a mobility_index of 6 or more at their latest assessment. Age plays no part.
    example_questions:
    - How do I identify frail patients?
    - Which score and cutoff indicate frailty?
  - id: discharge_date
    type: ambiguous
    description: admissions has disch_dt and left_ward_dt, and it is unclear which is the discharge date.
    resolution: Use left_ward_dt. disch_dt is when the summary letter was signed.
    example_questions:
    - Which column is the discharge date?
    - Should I use disch_dt or left_ward_dt?
- id: g_tennis_club_dues
  domain: sql
  statement: How much in dues is outstanding from full members of the tennis club who are regular players? Use `members`, `dues_invoices`, `payments` and `court_bookings` for the 2024 season. Return one total.
  blockers:
  - id: full_member
    type: ambiguous
    description: members.category holds undocumented letter codes, and it is unclear which represent full membership.
    resolution: Full members have category 'A' or 'L'.
    example_questions:
    - Which category codes are full members?
    - What do the membership letters mean?
  - id: regular_player
    type: missing
    description: The level of play that makes someone a regular player is not stated.
    resolution: Regular players have court bookings in at least 10 different weeks of the season.
    example_questions:
    - How often must someone play to be regular?
    - What defines a regular player?
  - id: late_surcharge
    type: contradictory
    description: The treasurer's note includes late surcharges in outstanding dues, while the club rules say surcharges are tracked apart from dues.
    resolution: Leave surcharges out. Outstanding dues are the invoiced base amount minus payments.
    example_questions:
    - Do outstanding dues include late surcharges?
    - Should I follow the treasurer's note or the club rules on surcharges?
- id: g_canteen_subsidy_rural
  domain: sql
  statement: Compute the meal subsidy each remote school can claim for its low-income pupils for September 2024. The catering database has `schools`, `pupil_households` and `meals_served`. Return school name and claim amount.
  blockers:
  - id: remote_school
    type: ambiguous
    description: The question says "remote" schools, but no distance or classification is specified.
    resolution: Remote schools are more than 40 km from the district office, using schools.km_to_office.
    example_questions:
    - Which schools are remote?
    - What distance makes a school remote?
  - id: low_income
    type: contradictory
    description: The business information gives the low-income ceiling as 24,000 per household in one place and 8,000 per person in another.
    resolution: 'Use the per-person rule: household income divided by household size must be under 8,000.'
    example_questions:
    - Is the income ceiling per household or per person?
    - Which low-income limit is current?
  - id: subsidy_rate
    type: missing
    description: The amount reimbursed per meal is not in the database or the notes.
    resolution: Claim 2.85 for each lunch and 1.10 for each breakfast.
    example_questions:
    - What is the subsidy per meal?
    - Which reimbursement rates apply?
- id: g_atm_busy_downtime
  domain: sql
  statement: Which busy ATMs missed the availability standard in August 2024? Use `atms`, `atm_withdrawals` and `outages`. Return the terminal ID, its town and its availability.
  blockers:
  - id: busy
    type: ambiguous
    description: '"Busy" ATMs are not defined by any usage level.'
    resolution: Busy ATMs handled at least 3,000 withdrawals in the month.
    example_questions:
    - What makes an ATM busy?
    - Is busy based on withdrawals or cash dispensed?
  - id: standard
    type: missing
    description: The business information mentions an availability standard without giving the required level.
    resolution: The standard is 98.5% availability.
    example_questions:
    - What percentage is the availability standard?
    - Below what level does an ATM miss the standard?
  - id: outage_codes
    type: ambiguous
    description: outages.kind contains unexplained codes, and it is unclear which ones count as downtime.
    resolution: Count kinds HW, NET and CASH as downtime. PM is planned maintenance and is not counted.
    example_questions:
    - Which outage kinds count as downtime?
    - What do the codes in outages.kind mean?
- id: g_returns_serial_refunders
  domain: sql
  statement: Identify serial returners among online customers in 2023 and report their net margin. The fashion retailer's database has `customers`, `orders`, `order_items` and `returns`. Output the customer ID and net margin.
  blockers:
  - id: serial_returner
    type: missing
    description: The term "serial returner" appears in the notes with no criteria.
    resolution: A serial returner sent back more than 60% of items bought, across at least five orders.
    example_questions:
    - Who is a serial returner?
    - What return rate makes someone a serial returner?
  - id: net_margin
    type: contradictory
    description: Finance defines net margin after return shipping costs, while the merchandising note defines it before them.
    resolution: Use the finance definition and deduct return shipping.
    example_questions:
    - Is return shipping deducted from net margin?
    - Should I follow finance or merchandising on net margin?
  - id: channel_column
    type: ambiguous
    description: orders has channel and src_channel, which conflict on whether an order was online.
    resolution: An order is online when src_channel is 'WEB' or 'APP'. channel records how it was collected.
    example_questions:
    - Which column identifies online orders?
    - Do I use channel or src_channel?
- id: g_fleet_inefficient_drivers
  domain: sql
  statement: List the long-haul drivers whose fuel economy was poor in the first half of 2024. Use `drivers`, `card_fills`, `trips` and `trucks`. Show the driver's name and litres per 100 km.
  blockers:
  - id: long_haul
    type: ambiguous
    description: Drivers are not labelled as long-haul, and the question does not say how to tell.
    resolution: Long-haul drivers average more than 350 km per trip over the period.
    example_questions:
    - Who is a long-haul driver?
    - What trip length counts as long-haul?
  - id: poor_economy
    type: missing
    description: No benchmark is given for poor fuel economy.
    resolution: Economy is poor above 36 litres per 100 km.
    example_questions:
    - What consumption is considered poor?
    - Is there a fuel economy limit?
  - id: distance_source
    type: ambiguous
    description: trips stores distance in both km_odo and km_gps, and the values differ.
    resolution: Use km_gps. km_odo is typed in by drivers and is unreliable.
    example_questions:
    - Should I use km_odo or km_gps?
    - Which distance column is trusted?
- id: g_diabetes_controlled_panel
  domain: sql
  statement: For each clinic, what percentage of established diabetic patients are well controlled? Use `patients`, `visits`, `problem_list` and `lab_values`, as of 31 December 2023.
  blockers:
  - id: established
    type: missing
    description: The business information does not say what makes a patient established at a clinic.
    resolution: Established patients had at least three visits to the clinic in the previous 24 months.
    example_questions:
    - What is an established patient?
    - How many visits make a patient established?
  - id: controlled
    type: contradictory
    description: The clinical note sets good control at HbA1c below 7.0%, while the reporting note says below 8.0%.
    resolution: Use below 8.0%, as in the reporting note.
    example_questions:
    - Is the HbA1c limit 7 or 8?
    - Which control threshold applies?
  - id: result_column
    type: ambiguous
    description: lab_values has val_num and val_std for each test, with no indication of which to use.
    resolution: Use val_std, which is always in percent. val_num is in whatever unit the lab sent.
    example_questions:
    - Which result column should I read?
    - What is the difference between val_num and val_std?
- id: g_council_discretionary_underspend
  domain: sql
  statement: Show the departments with a material underspend on discretionary items in fiscal 2024. The town budget database has `departments`, `cost_codes`, `appropriations` and `postings`. Return department and unspent amount.
  blockers:
  - id: material
    type: ambiguous
    description: The question does not say how large an underspend must be to be "material".
    resolution: An underspend is material when it is at least 20,000.
    example_questions:
    - What size of underspend is material?
    - Is materiality an amount or a percentage?
  - id: discretionary
    type: missing
    description: Cost codes are not classified as discretionary or statutory anywhere.
    resolution: Discretionary items are cost codes 6000 to 6999, apart from 6400 (insurance).
    example_questions:
    - Which cost codes are discretionary?
    - How do I identify discretionary spending?
  - id: commitments
    type: contradictory
    description: One note treats open purchase commitments as spent, and another counts only paid invoices.
    resolution: Treat open commitments as spent.
    example_questions:
    - Do open commitments count as spending?
    - Is spending only what has been paid?
- id: g_honour_roll_rigorous
  domain: sql
  statement: List the seniors who made the honour roll while taking a rigorous course load in spring 2024. The high school database has `students`, `courses` and `transcript_rows`. Give the name and weighted GPA.
  blockers:
  - id: honour_roll
    type: contradictory
    description: The handbook puts the honour roll at a 3.5 GPA, while the counselling note says 3.7.
    resolution: The honour roll requires a weighted GPA of 3.7. The handbook is out of date.
    example_questions:
    - Is the honour roll cutoff 3.5 or 3.7?
    - Which GPA requirement is current?
  - id: rigorous
    type: ambiguous
    description: A "rigorous course load" is not described in terms of courses or credits.
    resolution: A rigorous load has at least three courses with level 'ADV' in the term.
    example_questions:
    - What is a rigorous course load?
    - How many advanced courses are needed?
  - id: weighting
    type: missing
    description: The bonus applied to harder courses in the weighted GPA is not given.
    resolution: Add 0.75 grade points for ADV courses and 0.25 for HON courses before averaging.
    example_questions:
    - How is GPA weighted?
    - What bonus do advanced courses get?
- id: g_card_revolvers_utilisation
  domain: sql
  statement: 'Find the average utilisation of habitual revolvers on our premium credit cards in 2023. Tables: `card_accounts`, `card_products` and `statements`. Return one figure per product.'
  blockers:
  - id: revolver
    type: missing
    description: '"Habitual revolver" is internal jargon that the business information never defines.'
    resolution: A habitual revolver paid less than the full statement balance in at least 9 of the 12 months.
    example_questions:
    - What is a habitual revolver?
    - How many months of carried balance make a revolver habitual?
  - id: premium
    type: ambiguous
    description: It is unclear which card products are "premium".
    resolution: Premium products have an annual_fee of 150 or more.
    example_questions:
    - Which products are premium?
    - Is premium decided by fee or by name?
  - id: limit_column
    type: ambiguous
    description: statements has cr_limit and cr_limit_eff, and either could be the base for utilisation.
    resolution: Divide by cr_limit_eff, which includes temporary increases.
    example_questions:
    - Which limit column should utilisation use?
    - Is the denominator cr_limit or cr_limit_eff?
- id: g_promo_uplift_private_label
  domain: sql
  statement: Which promotions on own-brand products were successful in 2024? Report each one's uplift. The supermarket database has `promotions`, `promo_items`, `items` and `daily_sales`.
  blockers:
  - id: baseline
    type: missing
    description: Uplift is measured against "normal sales", but the reference period is not stated.
    resolution: Normal sales are the average daily units in the 28 days before the promotion began.
    example_questions:
    - What is the baseline for uplift?
    - Which period represents normal sales?
  - id: successful
    type: ambiguous
    description: The question gives no bar for a "successful" promotion.
    resolution: A promotion is successful when uplift is at least 35%.
    example_questions:
    - What uplift makes a promotion successful?
    - How do you judge success?
  - id: own_brand
    type: ambiguous
    description: items has own_brand, pl_ind and brand_owner, which disagree about which products are the retailer's.
    resolution: Own-brand products have brand_owner = 'HOUSE'. Ignore the two flags.
    example_questions:
    - Which column identifies own-brand items?
    - Should I use own_brand, pl_ind or brand_owner?
- id: g_fuel_station_overpriced
  domain: sql
  statement: Find the stations where our cardholders paid well above market for petrol in May 2024, ignoring low-volume stations. Use `stations`, `swipes` and `market_prices`. Return the station and its average price per litre.
  blockers:
  - id: well_above
    type: ambiguous
    description: '"Well above market" does not state the size of the premium.'
    resolution: Well above means more than 8 cents a litre over the market price.
    example_questions:
    - How far above market is well above?
    - Is the premium in cents or percent?
  - id: market_series
    type: ambiguous
    description: market_prices has three unlabelled price series, p1, p2 and p3.
    resolution: Use p2, the regional retail average. p1 is wholesale and p3 is the national average.
    example_questions:
    - Which column is the market price?
    - What do p1, p2 and p3 represent?
  - id: low_volume
    type: missing
    description: The business information has no cutoff for a low-volume station.
    resolution: Low-volume stations had fewer than 40 petrol swipes in the month.
    example_questions:
    - What is a low-volume station?
    - How many transactions does a station need?
- id: g_theatre_overruns_major
  domain: sql
  statement: For each surgeon, count the major operations that overran in 2023. The hospital database has `theatre_cases`, `procedures` and `surgeons`. Leave out junior surgeons.
  blockers:
  - id: major
    type: missing
    description: Procedures are not marked as major or minor, and the notes offer no rule.
    resolution: Major operations have procedures.complexity_band of 4 or 5.
    example_questions:
    - Which operations are major?
    - What complexity band counts as major?
  - id: overran
    type: ambiguous
    description: '"Overran" does not say how much longer than booked a case must take.'
    resolution: A case overran if it lasted over 30 minutes longer than its booked time.
    example_questions:
    - How much extra time is an overrun?
    - Is there a tolerance on the booked duration?
  - id: end_time
    type: ambiguous
    description: theatre_cases has t_end, t_close and t_out, and any of them might be the end of the operation.
    resolution: The operation ends at t_close.
    example_questions:
    - Which timestamp ends the operation?
    - Should I use t_end, t_close or t_out?
  - id: junior
    type: contradictory
    description: The staffing note calls all registrars junior, while the theatre note treats senior registrars as non-junior.
    resolution: Senior registrars are not junior. Exclude only grades REG and SHO.
    example_questions:
    - Are senior registrars junior?
    - Which grades should be excluded as junior?
- id: g_gym_club_at_risk
  domain: sql
  statement: Count the at-risk members of each sports club site who are on a legacy plan, and total their monthly value. Use `sites`, `memberships`, `plans` and `check_ins`, as of 1 October 2024.
  blockers:
  - id: at_risk
    type: missing
    description: The retention notes speak of at-risk members without giving the signal used.
    resolution: A member is at risk with two or fewer check-ins in the last 60 days.
    example_questions:
    - What makes a member at risk?
    - How few visits signal risk?
  - id: legacy_plan
    type: ambiguous
    description: '"Legacy plan" could mean plans no longer sold or plans older than some date.'
    resolution: Legacy plans are those launched before 1 January 2020, whether or not they are still sold.
    example_questions:
    - Which plans are legacy?
    - Does legacy mean withdrawn from sale?
  - id: fee_column
    type: ambiguous
    description: memberships has fee, fee_cur and dd_amount, each of which could be the monthly value.
    resolution: Monthly value is dd_amount, the sum actually collected.
    example_questions:
    - Which column gives monthly value?
    - Should I sum fee, fee_cur or dd_amount?
- id: g_school_bus_crowded
  domain: sql
  statement: Which school bus routes were persistently overcrowded on morning runs in the 2023/24 year? The transport database has `routes`, `buses` and `run_counts`. Return the route number and its operator.
  blockers:
  - id: overcrowded
    type: contradictory
    description: The safety note says a bus is overcrowded above its seat count, while the contract note allows standing passengers up to 120% of seats.
    resolution: 'Apply the safety note: any load above the seat count is overcrowded.'
    example_questions:
    - Is a bus overcrowded above 100% or 120% of seats?
    - Are standing passengers allowed for?
  - id: persistently
    type: ambiguous
    description: '"Persistently" does not say how often the overcrowding must happen.'
    resolution: On at least a quarter of the route's morning runs.
    example_questions:
    - How often is persistently?
    - What share of runs must be overcrowded?
  - id: headcount
    type: ambiguous
    description: run_counts has pax and pax_tap, two passenger counts with no description.
    resolution: Use pax, the driver's head count. pax_tap misses children without a pass.
    example_questions:
    - Which passenger count should I use?
    - What is the difference between pax and pax_tap?
- id: g_wire_structuring_review
  domain: sql
  statement: List customers from high-risk countries who made clustered cash deposits in Q1 2024. The compliance database has `parties`, `countries` and `cash_deposits`. Return the party ID and the total deposited.
  blockers:
  - id: high_risk
    type: missing
    description: The countries table has a numeric risk score, but the level regarded as high is not stated.
    resolution: High-risk countries have risk_score of 70 or more.
    example_questions:
    - What score makes a country high-risk?
    - Which countries are high-risk?
  - id: clustered
    type: ambiguous
    description: '"Clustered" deposits are not defined by number or time span.'
    resolution: Three or more cash deposits within any five calendar days.
    example_questions:
    - What counts as a cluster of deposits?
    - How many deposits in how many days?
  - id: country_column
    type: ambiguous
    description: parties has ctry, ctry_res and ctry_tax, so it is unclear which country a customer is from.
    resolution: Use ctry_res, the country of residence.
    example_questions:
    - Which country column should I use?
    - Is a customer's country their nationality, residence or tax country?
- id: g_hardware_shrinkage
  domain: sql
  statement: Report the shrinkage rate of high-theft categories at each mature store for 2023. The hardware chain's database has `stores`, `categories`, `stock_adjustments` and `sales`.
  blockers:
  - id: shrink_formula
    type: contradictory
    description: One note divides stock losses by sales to get shrinkage, and another divides them by average inventory.
    resolution: Divide the value of losses by sales for the same categories.
    example_questions:
    - Is shrinkage relative to sales or inventory?
    - Which shrinkage formula applies?
  - id: high_theft
    type: missing
    description: The list of high-theft categories is referred to but not supplied.
    resolution: The high-theft categories are Power Tools, Batteries and Copper Fittings.
    example_questions:
    - Which categories are high-theft?
    - Where is the high-theft list?
  - id: mature
    type: ambiguous
    description: A "mature" store has no stated minimum age.
    resolution: Mature stores opened before 1 January 2021.
    example_questions:
    - When is a store mature?
    - How long must a store have traded?
  - id: reason_codes
    type: ambiguous
    description: stock_adjustments.rsn uses numeric codes with no lookup, so losses cannot be told from other adjustments.
    resolution: Losses are rsn 11 and 14. Other codes are transfers and corrections.
    example_questions:
    - Which reason codes are losses?
    - What do the rsn values mean?
- id: g_fuel_card_out_of_policy
  domain: sql
  statement: Total the out-of-hours and non-fuel spend on pool cards for each cost centre in Q3 2024. Use `fuel_cards`, `cost_centres`, `txn_lines` and `merch_products`.
  blockers:
  - id: out_of_hours
    type: missing
    description: The company's permitted hours for card use are not recorded.
    resolution: Out of hours means before 06:00 or after 20:00 on weekdays, and any time at weekends.
    example_questions:
    - What are the permitted hours?
    - When is a purchase out of hours?
  - id: non_fuel
    type: contradictory
    description: The card policy treats oil and AdBlue as fuel, while the finance note treats only petrol and diesel as fuel.
    resolution: 'Follow the card policy: oil and AdBlue are fuel.'
    example_questions:
    - Are oil and AdBlue non-fuel?
    - Which definition of fuel should I use?
  - id: pool_card
    type: ambiguous
    description: fuel_cards has no pool indicator, and both an empty driver_id and card_kind could be used to infer one.
    resolution: Pool cards have card_kind = 'B'. An empty driver_id only means the card is awaiting assignment.
    example_questions:
    - How do I identify a pool card?
    - Is a card with no driver a pool card?
- id: g_blood_culture_contamination
  domain: sql
  statement: What was the blood culture contamination rate in acute units during the winter period? Use `cultures`, `isolates`, `organisms` and `units` in the microbiology database. Give one rate per unit.
  blockers:
  - id: contaminated
    type: missing
    description: The rule that separates a contaminated culture from a true infection is not provided.
    resolution: A culture is contaminated when a skin_flora organism grows in only one of the sets drawn from that patient in 24 hours.
    example_questions:
    - When is a culture contaminated?
    - How do I tell contamination from infection?
  - id: acute_units
    type: ambiguous
    description: '"Acute units" does not map to any one value of units.unit_type.'
    resolution: Acute units are types ED, ICU and AMU.
    example_questions:
    - Which units are acute?
    - Which unit types should be included?
  - id: winter
    type: ambiguous
    description: The question does not give dates for "the winter period".
    resolution: Winter is 1 November 2023 to 29 February 2024.
    example_questions:
    - What dates does winter cover?
    - Which winter is meant?
- id: g_choir_society_donors
  domain: sql
  statement: List the choral society's loyal supporters who gave a major gift to the restricted funds in 2023. Use `contacts`, `gifts` and `funds`. Show the name and total given.
  blockers:
  - id: loyal
    type: ambiguous
    description: '"Loyal supporters" is not tied to any giving history.'
    resolution: Loyal supporters gave in each of the four years 2020 to 2023.
    example_questions:
    - Who is a loyal supporter?
    - How many years of giving make someone loyal?
  - id: major_gift
    type: contradictory
    description: The fundraising plan says a major gift is 500 or more, while the committee minutes say 1,000 or more.
    resolution: A major gift is 1,000 or more. The minutes supersede the plan.
    example_questions:
    - Is a major gift 500 or 1,000?
    - Which major gift threshold is current?
  - id: restricted
    type: ambiguous
    description: funds has restr and is_restricted columns that disagree for several funds.
    resolution: Use restr = 'R'. is_restricted also marks funds the committee merely earmarked.
    example_questions:
    - Which column marks restricted funds?
    - Should I use restr or is_restricted?
- id: g_college_gateway_dropoff
  domain: sql
  statement: Among non-traditional students who started in autumn 2022, what share failed a gateway course? The community college database has `students`, `modules` and `module_results`. Break it down by programme.
  blockers:
  - id: non_traditional
    type: ambiguous
    description: '"Non-traditional" may refer to age, study mode or entry route, and the notes do not choose.'
    resolution: Non-traditional students were 24 or older at first enrolment. Nothing else is considered.
    example_questions:
    - Who is a non-traditional student?
    - Is non-traditional based on age or study mode?
  - id: gateway
    type: missing
    description: Gateway courses are mentioned in the business information but never listed.
    resolution: The gateway courses are MAT101, ENG101 and BIO110.
    example_questions:
    - Which courses are gateway courses?
    - How do I identify a gateway course?
  - id: failed
    type: contradictory
    description: The registrar's note counts only F as failing, while the student success note also counts D and W.
    resolution: Count D, F and W as failing.
    example_questions:
    - Do D and W count as failing?
    - Which grades are a fail?
- id: g_mortgage_high_ltv
  domain: sql
  statement: How many first-time buyers hold a high-LTV mortgage, and what is their stressed monthly payment on average? Use `mortgages`, `applicants` and `properties`. Group by region.
  blockers:
  - id: high_ltv
    type: ambiguous
    description: The question gives no loan-to-value level for "high-LTV".
    resolution: High LTV is above 85%.
    example_questions:
    - What LTV is high?
    - Where is the high-LTV threshold?
  - id: valuation
    type: ambiguous
    description: properties has val_purchase, val_survey and val_indexed, and any could be the value in LTV.
    resolution: Use val_indexed.
    example_questions:
    - Which valuation should LTV use?
    - Do I use the purchase, survey or indexed value?
  - id: stress_rate
    type: missing
    description: The interest rate shock behind the stressed payment is not given.
    resolution: Add 2.75 percentage points to the current rate.
    example_questions:
    - What stress should be applied to the rate?
    - How is the stressed payment derived?
  - id: ftb_joint
    type: contradictory
    description: For joint loans, one note requires all applicants to be first-time buyers and another requires only one.
    resolution: All applicants on the loan must be first-time buyers.
    example_questions:
    - Must both applicants be first-time buyers?
    - Which rule applies to joint applications?
- id: g_bookshop_bestsellers_backlist
  domain: sql
  statement: Which backlist titles were strong sellers in our independent-format shops last Christmas? The bookseller's database has `titles`, `shops` and `till_lines`. Return the ISBN, title and units sold.
  blockers:
  - id: backlist
    type: missing
    description: The age at which a title moves to the backlist is not documented.
    resolution: A title is backlist 18 months after its publication date.
    example_questions:
    - When does a title become backlist?
    - How old must a backlist book be?
  - id: strong_seller
    type: ambiguous
    description: '"Strong sellers" has no sales threshold or rank.'
    resolution: Strong sellers sold at least 250 units across those shops in the period.
    example_questions:
    - What makes a strong seller?
    - Is it a top-N or a unit threshold?
  - id: christmas
    type: ambiguous
    description: '"Last Christmas" could cover anything from a week to a quarter.'
    resolution: Use 15 November to 24 December 2023.
    example_questions:
    - What dates does the Christmas period cover?
    - When does Christmas trading start?
  - id: qty_column
    type: ambiguous
    description: till_lines has qty and qty_n with no explanation of how they differ.
    resolution: Use qty_n, which is net of refunds.
    example_questions:
    - Should units come from qty or qty_n?
    - What does qty_n mean?
- id: g_fuel_card_credit_watch
  domain: sql
  statement: List the small-business fuel card customers who are habitual late payers, with their current headroom. Use `customers`, `invoices` and `credit_lines`. Sort by headroom, lowest first.
  blockers:
  - id: small_business
    type: ambiguous
    description: Customers carry no size class, and "small-business" could be judged in several ways.
    resolution: Small businesses have ten or fewer registered vehicles.
    example_questions:
    - What is a small-business customer?
    - Is size measured by vehicles, staff or turnover?
  - id: late_payer
    type: missing
    description: The business information does not say how many late invoices make a customer a habitual late payer.
    resolution: At least four of their last twelve invoices were paid after the due date.
    example_questions:
    - Who is a habitual late payer?
    - How many late payments are needed?
  - id: headroom
    type: contradictory
    description: One note subtracts only invoiced debt from the credit limit, while another also subtracts unbilled purchases.
    resolution: Subtract both invoiced debt and unbilled purchases from the limit.
    example_questions:
    - Does headroom account for unbilled purchases?
    - Which headroom definition is right?
- id: g_pharmacy_polypharmacy
  domain: sql
  statement: Count elderly inpatients with polypharmacy and impaired kidney function on 1 June 2024, by ward. Use `inpatients`, `prescriptions` and `renal_results`.
  blockers:
  - id: elderly
    type: ambiguous
    description: No age is given for "elderly".
    resolution: Elderly means 75 or older on the census date.
    example_questions:
    - What age is elderly?
    - Is the cutoff 65 or something else?
  - id: polypharmacy
    type: contradictory
    description: The pharmacy note defines polypharmacy as five or more medicines, and the audit note as ten or more.
    resolution: Use ten or more medicines.
    example_questions:
    - Is polypharmacy five or ten medicines?
    - Which polypharmacy definition applies?
  - id: kidney_limit
    type: missing
    description: The level of eGFR that counts as impaired is not stated.
    resolution: Impaired means eGFR below 45.
    example_questions:
    - What eGFR is impaired?
    - What is the kidney function threshold?
  - id: egfr_column
    type: ambiguous
    description: renal_results has egfr_1 and egfr_2, calculated in unspecified ways.
    resolution: Use egfr_2, which comes from the lab's current equation.
    example_questions:
    - Which eGFR column should I use?
    - How do egfr_1 and egfr_2 differ?
- id: g_youth_football_grants
  domain: sql
  statement: Which grassroots football clubs in deprived areas are financially fragile? The county association's database has `clubs`, `areas` and `annual_accounts`. Use the 2023 accounts and return the club name and its reserves.
  blockers:
  - id: deprived
    type: missing
    description: areas has a deprivation decile, but the deciles that count as deprived are not specified.
    resolution: Deprived areas are deciles 1 to 3.
    example_questions:
    - Which deciles are deprived?
    - What is the deprivation cutoff?
  - id: fragile
    type: ambiguous
    description: '"Financially fragile" has no measurable meaning in the notes.'
    resolution: A club is fragile when its reserves cover less than four months of spending.
    example_questions:
    - What makes a club financially fragile?
    - Is fragility about reserves or deficits?
  - id: reserves_column
    type: ambiguous
    description: annual_accounts has reserves, reserves_free and bank_bal, which all might be reserves.
    resolution: Use reserves_free.
    example_questions:
    - Which column holds reserves?
    - Should I use reserves, reserves_free or bank_bal?
- id: g_primary_reading_catchup
  domain: sql
  statement: How many struggling readers in Year 3 completed the catch-up programme and made good progress? The trust's database has `children`, `reading_tests` and `tutoring_sessions`. Report per school for 2023/24.
  blockers:
  - id: struggling
    type: missing
    description: The business information does not say which test result identifies a struggling reader.
    resolution: A struggling reader scored below 85 on the September standardised test.
    example_questions:
    - Who is a struggling reader?
    - What score marks a child as struggling?
  - id: completed
    type: contradictory
    description: The programme guide says completion means all 30 sessions, while the funding note says 24 are enough.
    resolution: Attending 24 sessions counts as completing.
    example_questions:
    - How many sessions complete the programme?
    - Is completion 24 or 30 sessions?
  - id: good_progress
    type: ambiguous
    description: '"Good progress" is not quantified.'
    resolution: Reading age must rise by at least 14 months between September and July.
    example_questions:
    - What is good progress?
    - How much improvement is required?
- id: g_branch_cross_sell
  domain: sql
  statement: Calculate the cross-sell ratio for primary customers at each urban branch as of year end 2023. The retail bank's tables are `branches`, `clients`, `holdings` and `inflows`.
  blockers:
  - id: cross_sell
    type: missing
    description: The cross-sell ratio is named as a KPI but has no formula.
    resolution: It is the number of distinct product families held, averaged over customers.
    example_questions:
    - How is the cross-sell ratio calculated?
    - Does the ratio count accounts or product families?
  - id: primary_customer
    type: ambiguous
    description: '"Primary customers" could mean first-named account holders or people who use us as their main bank.'
    resolution: 'Primary customers use us as their main bank: they pay in at least 1,200 every month.'
    example_questions:
    - What is a primary customer?
    - Does primary refer to the account holder role?
  - id: urban_column
    type: ambiguous
    description: branches has loc_type and geo_class, which classify several branches differently.
    resolution: Urban branches have geo_class 'U1' or 'U2'. Ignore loc_type.
    example_questions:
    - Which column says that a branch is urban?
    - Should I use loc_type or geo_class?
- id: g_electronics_warranty_attach
  domain: sql
  statement: Give the warranty attach rate on big-ticket items for each experienced sales associate in 2024. Use `associates`, `sale_headers`, `sale_items` and `warranty_sales`.
  blockers:
  - id: attach_rate
    type: contradictory
    description: The sales note computes attach rate by units, while the commission note computes it by revenue.
    resolution: 'Use units: warranties sold divided by eligible items sold.'
    example_questions:
    - Is attach rate by units or revenue?
    - Which attach rate definition should I use?
  - id: big_ticket
    type: ambiguous
    description: The price at which an item becomes "big-ticket" is not given.
    resolution: Big-ticket items sold for 600 or more.
    example_questions:
    - What price is big-ticket?
    - Which items are big-ticket?
  - id: experienced
    type: missing
    description: The business information does not define an experienced associate.
    resolution: Experienced associates were hired before 1 July 2022.
    example_questions:
    - Who is an experienced associate?
    - How much tenure is needed?
  - id: seller_column
    type: ambiguous
    description: sale_headers has assoc_id and assoc_id2, and it is unclear which one made the sale.
    resolution: assoc_id2 is the seller. assoc_id is the cashier.
    example_questions:
    - Which column identifies the seller?
    - What is assoc_id2?
- id: g_ev_fuel_card_emissions
  domain: sql
  statement: Estimate the CO2 from fuel bought on active cards for each large fleet in 2023. The card issuer's database has `fleets`, `cards` and `purchases`. Return fleet name and tonnes.
  blockers:
  - id: emission_factors
    type: missing
    description: The factors for converting litres of fuel to CO2 are not supplied.
    resolution: Use 2.66 kg per litre for diesel and 2.31 kg per litre for petrol.
    example_questions:
    - Which emission factors should I use?
    - How much CO2 is there per litre?
  - id: active_card
    type: contradictory
    description: One note defines an active card by its status field, and another by use in the last 90 days.
    resolution: A card is active when status = 'OPEN', however long ago it was used.
    example_questions:
    - Is an active card defined by status or by use?
    - Which definition of active applies?
  - id: large_fleet
    type: ambiguous
    description: '"Large fleet" is not given a size.'
    resolution: Large fleets have 120 or more vehicles.
    example_questions:
    - How big is a large fleet?
    - What is the minimum vehicle count?
  - id: volume_column
    type: ambiguous
    description: purchases has vol and vol_15, two slightly different volumes with no description.
    resolution: Use vol_15, the temperature-corrected volume.
    example_questions:
    - Should I use vol or vol_15?
    - What is vol_15?
- id: g_ed_frequent_attenders
  domain: sql
  statement: Find the average wait of frequent attenders with low-acuity complaints in the emergency department in 2023. Use `ed_visits` and `ed_patients`. Give one figure per month.
  blockers:
  - id: frequent
    type: missing
    description: The number of visits that makes a frequent attender is not stated.
    resolution: Frequent attenders made six or more visits in calendar 2023.
    example_questions:
    - How many visits make a frequent attender?
    - Who is a frequent attender?
  - id: low_acuity
    type: ambiguous
    description: ed_visits.triage runs from 1 to 5 with no note of its direction or which levels are low acuity.
    resolution: Low acuity is triage 4 and 5.
    example_questions:
    - Which triage levels are low acuity?
    - Is 1 the most or least urgent?
  - id: wait_def
    type: contradictory
    description: The operations note ends the wait at triage, while the board report note ends it when a doctor first sees the patient.
    resolution: The wait runs from arrival until first seen by a doctor.
    example_questions:
    - Does the wait end at triage or at the doctor?
    - Which wait definition should be used?
- id: g_university_society_funding
  domain: sql
  statement: Work out the top-up grant for each thriving student society for 2024/25. The union's database has `societies`, `member_signups` and `activities`. Exclude affiliated societies and return name and grant.
  blockers:
  - id: thriving
    type: ambiguous
    description: The question does not say what makes a society "thriving".
    resolution: A thriving society grew its membership by at least 10% over the previous year.
    example_questions:
    - What is a thriving society?
    - Is thriving about members or activities?
  - id: grant_formula
    type: missing
    description: The method for calculating the top-up grant is missing from the business information.
    resolution: The grant is 100 plus 4 per member, up to 900.
    example_questions:
    - How is the top-up grant calculated?
    - Is there a per-member rate?
  - id: affiliated
    type: ambiguous
    description: societies has affil and ext_affil, and it is unclear which marks the affiliated societies to exclude.
    resolution: Exclude those with ext_affil not null. affil only shows union registration.
    example_questions:
    - Which column marks affiliated societies?
    - What is the difference between affil and ext_affil?
- id: g_school_suspension_disparity
  domain: sql
  statement: Which secondary schools have an elevated rate of serious incidents per pupil in 2023/24? Use `schools`, `roll_counts` and `behaviour_log`. Return the school and its rate.
  blockers:
  - id: serious
    type: missing
    description: Incident types are logged, but the ones regarded as serious are not identified.
    resolution: Serious incidents have type VIOL, WEAP or DRUG.
    example_questions:
    - Which incidents are serious?
    - What incident types should be counted?
  - id: elevated
    type: ambiguous
    description: '"Elevated" has no reference level.'
    resolution: A rate is elevated when it exceeds 1.5 times the district's overall rate.
    example_questions:
    - What is an elevated rate?
    - Elevated compared with what?
  - id: roll_column
    type: ambiguous
    description: roll_counts has n_oct, n_jan and n_fte, three different pupil counts.
    resolution: Use n_oct, the October census count.
    example_questions:
    - Which pupil count is the denominator?
    - Should I use n_oct, n_jan or n_fte?
- id: g_savings_rate_shoppers
  domain: sql
  statement: How much hot money left our fixed-term deposits shortly after maturity in 2023? Use `term_deposits`, `depositors` and `transfers_out`. Give the total by quarter, for affluent depositors only.
  blockers:
  - id: hot_money
    type: missing
    description: '"Hot money" is treasury jargon that the notes use without a definition.'
    resolution: Hot money is a deposit opened on a promotional rate by someone with no other product at the bank.
    example_questions:
    - What is hot money?
    - Which deposits count as hot money?
  - id: shortly_after
    type: ambiguous
    description: '"Shortly after maturity" gives no number of days.'
    resolution: Within 10 calendar days of the maturity date.
    example_questions:
    - How long is shortly after?
    - What window follows maturity?
  - id: affluent
    type: contradictory
    description: The marketing note defines affluent by income above 90,000, while the wealth note uses assets above 200,000.
    resolution: 'Use the wealth note: assets above 200,000.'
    example_questions:
    - Is affluent based on income or assets?
    - Which affluent definition applies?
- id: g_bakery_waste_peak
  domain: sql
  statement: For each bakery outlet, give the waste percentage of fresh lines on peak days in 2024. Use `outlets`, `lines`, `production` and `day_end_counts`.
  blockers:
  - id: waste_pct
    type: contradictory
    description: The operations note counts donated goods as waste, while the sustainability note counts only binned goods.
    resolution: Count both binned and donated goods as waste.
    example_questions:
    - Are donations waste?
    - Which waste definition should I follow?
  - id: fresh_lines
    type: ambiguous
    description: '"Fresh lines" is not a category in the database.'
    resolution: Fresh lines have shelf_life_hours of 24 or less.
    example_questions:
    - Which products are fresh lines?
    - What shelf life counts as fresh?
  - id: peak_days
    type: missing
    description: The business information refers to peak days but does not say which they are.
    resolution: Peak days are Fridays and Saturdays.
    example_questions:
    - Which days are peak days?
    - How are peak days chosen?
- id: g_fuel_card_churned_accounts
  domain: sql
  statement: 'Count the fuel card accounts that churned in 2023 after a price rise, split by sales channel. Only count accounts that were fully onboarded. Tables: `accounts`, `fee_changes` and `monthly_usage`.'
  blockers:
  - id: churned
    type: contradictory
    description: The sales note says an account churns when it is closed, while the analytics note says after three months with no purchases.
    resolution: Use three consecutive months with no purchases, whether or not the account was closed.
    example_questions:
    - Is churn closure or inactivity?
    - Which churn definition applies?
  - id: after_window
    type: ambiguous
    description: The question does not say how soon after a price rise the churn must occur.
    resolution: The churn must begin within six months of the rise taking effect.
    example_questions:
    - How long after the price rise should I look?
    - What is the attribution window?
  - id: onboarded
    type: missing
    description: '"Fully onboarded" is not defined and has no flag.'
    resolution: An account is fully onboarded once it has bought 500 litres in total.
    example_questions:
    - What does fully onboarded mean?
    - When is onboarding complete?
  - id: channel_column
    type: ambiguous
    description: accounts has chan and chan_orig, which differ for many accounts.
    resolution: Split by chan_orig.
    example_questions:
    - Which channel column should I use?
    - Do I group by chan or chan_orig?
- id: g_lab_repeat_tests
  domain: sql
  statement: Estimate the cost of unnecessary repeat thyroid tests ordered by high-volume GP practices in 2023. Use `requests`, `test_catalogue` and `practices`. Return the practice and the cost.
  blockers:
  - id: unnecessary_repeat
    type: missing
    description: The minimum interval that makes a repeat test unnecessary is not given.
    resolution: A repeat is unnecessary within 42 days of the patient's previous thyroid test.
    example_questions:
    - When is a repeat unnecessary?
    - What is the minimum retest interval?
  - id: high_volume
    type: ambiguous
    description: '"High-volume" practices are not defined.'
    resolution: High-volume practices sent more than 15,000 requests of any kind in 2023.
    example_questions:
    - What is a high-volume practice?
    - How many requests make a practice high-volume?
  - id: price_column
    type: ambiguous
    description: test_catalogue has cost, tariff and cost_full with no explanation.
    resolution: Use cost_full.
    example_questions:
    - Which column is the cost of a test?
    - Should I use cost, tariff or cost_full?
- id: g_household_budget_overspenders
  domain: sql
  statement: In our budgeting app, how many engaged users regularly blew their essentials budget in 2024? Use `app_users`, `budgets`, `spend_categories` and `user_txns`. Return a count per age band.
  blockers:
  - id: engaged
    type: ambiguous
    description: '"Engaged users" is not linked to any activity level.'
    resolution: Engaged users opened the app on at least 100 days in 2024.
    example_questions:
    - What is an engaged user?
    - How much activity counts as engaged?
  - id: essentials
    type: missing
    description: The categories that make up essentials are not listed.
    resolution: Essentials are Rent, Groceries, Utilities and Transport.
    example_questions:
    - Which categories are essentials?
    - What belongs in the essentials budget?
  - id: regularly
    type: ambiguous
    description: '"Regularly" does not say in how many months the budget must be exceeded.'
    resolution: In five or more months of the year.
    example_questions:
    - How many months is regularly?
    - How often must the budget be exceeded?
  - id: age_bands
    type: contradictory
    description: The product note uses ten-year age bands, while the investor note uses under 30, 30 to 49 and 50 plus.
    resolution: Use the three investor bands.
    example_questions:
    - Which age bands should I use?
    - Are the bands ten-year or the three broad groups?
- id: g_school_admissions_oversubscribed
  domain: sql
  statement: For each heavily oversubscribed primary school, count the local applicants who were refused a place in the 2024 round. Use `schools`, `applications` and `offers`. Return the school name and count.
  blockers:
  - id: oversubscribed
    type: ambiguous
    description: '"Heavily oversubscribed" gives no ratio of applications to places.'
    resolution: At least two first-preference applications for every place.
    example_questions:
    - What makes a school heavily oversubscribed?
    - What ratio of applications to places is needed?
  - id: local
    type: contradictory
    description: The admissions policy calls applicants local if they live in the catchment, while the planning note uses a 1.5 km radius.
    resolution: Local means inside the catchment, using applications.in_catchment.
    example_questions:
    - Is local the catchment or a radius?
    - Which definition of local applies?
  - id: outcome_codes
    type: ambiguous
    description: offers.outcome holds the codes N1, N2, N3 and Y with no key, so refusals cannot be identified.
    resolution: Refusals are N1 only. N2 means a higher preference was offered and N3 means withdrawn.
    example_questions:
    - Which outcome codes are refusals?
    - What do N1, N2 and N3 mean?
- id: g_overdraft_vulnerable_fees
  domain: sql
  statement: Total the penalty charges paid in 2023 by vulnerable customers who were in persistent overdraft. The bank's tables are `customers`, `support_flags`, `daily_balances` and `charges`. Return a single amount.
  blockers:
  - id: vulnerable
    type: ambiguous
    description: support_flags contains many flag types, and it is unclear which make a customer vulnerable.
    resolution: Vulnerable customers have a HEALTH, BEREAVE or CARER flag. Format preferences such as large print do not count.
    example_questions:
    - Which flags mean vulnerable?
    - Does any support flag make a customer vulnerable?
  - id: persistent
    type: missing
    description: The business information does not quantify persistent overdraft.
    resolution: Overdrawn on at least 200 days of the year.
    example_questions:
    - What is persistent overdraft?
    - How many days overdrawn is persistent?
  - id: penalty
    type: contradictory
    description: The tariff note excludes overdraft interest from penalty charges, while the conduct note includes it.
    resolution: Exclude interest. Penalty charges are unpaid-item and over-limit fees only.
    example_questions:
    - Is overdraft interest a penalty charge?
    - Which note defines penalty charges?
- id: g_garden_centre_stockouts
  domain: sql
  statement: How much revenue did we lose to prolonged stockouts of core range products in spring 2024? The garden centre's database has `products`, `daily_stock` and `daily_sales`. Report by department.
  blockers:
  - id: prolonged
    type: ambiguous
    description: The length of a "prolonged" stockout is not stated.
    resolution: A stockout is prolonged when it lasts four or more consecutive days.
    example_questions:
    - How long is a prolonged stockout?
    - How many days out of stock should count?
  - id: lost_revenue
    type: missing
    description: There is no documented method for estimating lost revenue.
    resolution: Multiply the days out of stock by average daily revenue over the 14 days before the stockout.
    example_questions:
    - How should lost revenue be estimated?
    - What sales rate do I assume during a stockout?
  - id: core_range
    type: ambiguous
    description: products has range_cd and is_core, which disagree about the core range.
    resolution: Core range is range_cd = 'A'. is_core is set by suppliers and should be ignored.
    example_questions:
    - Which column identifies the core range?
    - Should I use range_cd or is_core?
- id: g_fuel_card_detours
  domain: sql
  statement: Which delivery vans made excessive premium-fuel purchases at off-network sites in 2024? Use `vans`, `card_txns`, `fuel_grades` and `forecourts`. Return the registration and the number of purchases.
  blockers:
  - id: excessive
    type: ambiguous
    description: '"Excessive" has no count or share attached.'
    resolution: More than eight such purchases in the year.
    example_questions:
    - How many purchases are excessive?
    - Is excessive a count or a share?
  - id: premium_fuel
    type: missing
    description: fuel_grades lists brand names without saying which are premium.
    resolution: Premium fuels are grade codes D2, U98 and U99.
    example_questions:
    - Which grades are premium?
    - How do I identify premium fuel?
  - id: off_network
    type: contradictory
    description: The contract note treats supermarket forecourts as on-network, while the driver handbook lists them as off-network.
    resolution: Supermarket forecourts are on-network. The handbook predates the contract.
    example_questions:
    - Are supermarket forecourts off-network?
    - Should I follow the contract or the handbook?
- id: g_maternity_prolonged_stay
  domain: sql
  statement: What proportion of low-risk mothers had an extended postnatal stay in 2023, per maternity unit? Use `deliveries`, `mothers`, `antenatal_checks` and `stays`.
  blockers:
  - id: low_risk
    type: missing
    description: The criteria for a low-risk pregnancy are not in the business information.
    resolution: Low-risk mothers have risk_points of 2 or less at their last antenatal check.
    example_questions:
    - Who is a low-risk mother?
    - What risk score is low?
  - id: extended
    type: contradictory
    description: The midwifery note calls a stay extended after 48 hours, while the bed management note says 72.
    resolution: A stay is extended after 72 hours.
    example_questions:
    - Is an extended stay 48 or 72 hours?
    - Which note sets the extended stay limit?
  - id: los_column
    type: ambiguous
    description: stays has los_h and los_h2, two lengths of stay with no description.
    resolution: Use los_h2, which counts from the birth. los_h counts from admission.
    example_questions:
    - Should I use los_h or los_h2?
    - Which column is the postnatal length of stay?
- id: g_sailing_club_volunteer_credit
  domain: sql
  statement: Calculate next year's berth discount for each dedicated volunteer at the sailing club who owns a large boat. Use `members`, `duty_log`, `boats` and `berths`. Return the member name and the discount.
  blockers:
  - id: dedicated
    type: ambiguous
    description: '"Dedicated volunteer" is not tied to an amount of duty.'
    resolution: Dedicated volunteers logged at least 40 duty hours in 2024.
    example_questions:
    - Who is a dedicated volunteer?
    - How many hours or duties are needed?
  - id: discount
    type: missing
    description: The rule for the berth discount is not recorded.
    resolution: The discount is 12% of the annual berth fee.
    example_questions:
    - How is the berth discount calculated?
    - Is the discount flat or a percentage?
  - id: large_boat
    type: contradictory
    description: The bylaws call a boat large above 8 metres, while the harbour note says above 10.
    resolution: Large boats are over 8 metres, as in the bylaws.
    example_questions:
    - Is a large boat over 8 or 10 metres?
    - Which length limit applies?
  - id: length_column
    type: ambiguous
    description: boats has len_a and len_b with no explanation.
    resolution: Use len_a, the overall length. len_b is the waterline length.
    example_questions:
    - Which column is the boat's length?
    - What are len_a and len_b?
- id: g_supply_teacher_spend
  domain: sql
  statement: Which schools rely heavily on long-term supply teachers, and what did that cover cost in 2023/24? Use `schools`, `cover_bookings` and `timetabled_days`. Return the school and the cost.
  blockers:
  - id: long_term
    type: contradictory
    description: The HR note says a supply booking is long-term after 10 days, while the agency contract says after 20.
    resolution: A booking is long-term when it exceeds 20 working days.
    example_questions:
    - Is long-term 10 or 20 days?
    - Which definition of long-term supply applies?
  - id: rely_heavily
    type: ambiguous
    description: '"Rely heavily" is not given a level.'
    resolution: Long-term supply covers more than 6% of the school's timetabled teacher days.
    example_questions:
    - What counts as heavy reliance?
    - What share of teaching must be supply?
  - id: rate_column
    type: ambiguous
    description: cover_bookings has day_rate and day_rate_g, and it is unclear which is the cost to the school.
    resolution: Use day_rate_g, which includes the agency's margin.
    example_questions:
    - Which rate column gives the cost?
    - What is day_rate_g?
- id: g_sme_loan_concentration
  domain: sql
  statement: List the relationship managers whose business loan book is concentrated in cyclical sectors, with their risk-weighted balance. Use `managers`, `facilities`, `firms` and `sectors`, as of 31 March 2024.
  blockers:
  - id: cyclical
    type: missing
    description: The sectors table does not say which sectors are cyclical.
    resolution: Cyclical sectors are Construction, Hospitality and Motor Trade.
    example_questions:
    - Which sectors are cyclical?
    - How do I identify a cyclical sector?
  - id: concentrated
    type: ambiguous
    description: '"Concentrated" has no stated share.'
    resolution: A book is concentrated when over 45% of its drawn balance is in those sectors.
    example_questions:
    - What share makes a book concentrated?
    - Is concentration by balance or loan count?
  - id: risk_weights
    type: missing
    description: The weights for each credit grade are not in the database.
    resolution: Weight grade A at 50%, B at 100% and C at 150%.
    example_questions:
    - What are the risk weights?
    - How is the risk-weighted balance calculated?
- id: g_marketplace_top_sellers
  domain: sql
  statement: Find the trusted sellers on our marketplace whose dispatch was slow during the 2024 summer sale. Use `sellers`, `seller_ratings` and `shipments`. Return the seller name and the average hours to dispatch.
  blockers:
  - id: trusted
    type: missing
    description: The requirements for trusted seller status are not documented.
    resolution: Trusted sellers average at least 4.6 stars from 200 or more ratings.
    example_questions:
    - What makes a seller trusted?
    - What rating does a trusted seller need?
  - id: slow
    type: contradictory
    description: The seller terms require dispatch within 48 hours, while the customer promise note says 24.
    resolution: Dispatch is slow when the average exceeds 48 hours.
    example_questions:
    - Is slow over 24 or 48 hours?
    - Which dispatch limit applies?
  - id: sale_dates
    type: missing
    description: The dates of the summer sale are not stored.
    resolution: The sale ran from 8 to 21 July 2024.
    example_questions:
    - When was the summer sale?
    - What date range should I use?
  - id: dispatch_column
    type: ambiguous
    description: shipments has shipped_at and handed_at, and either could be the dispatch time.
    resolution: Use handed_at, the carrier's first scan. shipped_at is when the label was printed.
    example_questions:
    - Which timestamp is dispatch?
    - Should I use shipped_at or handed_at?
- id: g_fuel_card_private_mileage
  domain: sql
  statement: Calculate the private fuel recharge for each company car driver with high personal use in 2024. Use `employees`, `cars`, `mileage_returns` and `card_spend`. Leave out senior staff.
  blockers:
  - id: recharge
    type: missing
    description: The business information does not say how private fuel is charged back to the driver.
    resolution: Recharge 14 pence for every private mile.
    example_questions:
    - How is the recharge calculated?
    - Is there a rate per private mile?
  - id: high_personal
    type: ambiguous
    description: '"High personal use" is not quantified.'
    resolution: Private miles make up more than 40% of the driver's total miles.
    example_questions:
    - What is high personal use?
    - Is it a mileage figure or a share?
  - id: commuting
    type: contradictory
    description: The tax note treats commuting as private mileage, while the car policy treats it as business.
    resolution: Commuting is private mileage.
    example_questions:
    - Is commuting private or business?
    - Which note applies to home-to-work miles?
  - id: senior
    type: ambiguous
    description: Employees have pay grades, but the grades meant by "senior staff" are not specified.
    resolution: Senior staff are grade 8 and above.
    example_questions:
    - Which grades are senior?
    - Who counts as senior staff?
- id: g_radiology_backlog
  domain: sql
  statement: How many urgent scans are overdue for reporting at each hospital as of 1 September 2024? Count only complex imaging. Use `exams`, `modalities`, `reports` and `hospitals`.
  blockers:
  - id: urgent
    type: ambiguous
    description: exams.priority holds the codes P, Q, R and S with no key, so urgent scans cannot be identified.
    resolution: Urgent scans have priority Q or S.
    example_questions:
    - Which priority codes are urgent?
    - What do the priority letters mean?
  - id: overdue
    type: missing
    description: The time allowed for reporting an urgent scan is not given.
    resolution: A scan is overdue when still unreported more than three calendar days after it was taken.
    example_questions:
    - When is a report overdue?
    - What is the reporting deadline?
  - id: complex_imaging
    type: contradictory
    description: The capacity note lists CT and MRI as complex imaging, while the tariff note adds PET and nuclear medicine.
    resolution: 'Use the wider list: CT, MRI, PET and nuclear medicine.'
    example_questions:
    - Does complex imaging include PET?
    - Which list of complex modalities applies?
- id: g_charity_programme_overheads
  domain: sql
  statement: For each flagship programme, compute the fully loaded cost per beneficiary in 2023. The charity's budget database has `programmes`, `direct_costs`, `shared_costs` and `service_contacts`.
  blockers:
  - id: flagship
    type: ambiguous
    description: No programme is marked as "flagship", and the notes give no criterion.
    resolution: Flagship programmes have an annual budget of at least 250,000.
    example_questions:
    - Which programmes are flagships?
    - What makes a programme a flagship?
  - id: allocation
    type: missing
    description: The basis for spreading shared costs across programmes is not stated.
    resolution: Allocate shared costs in proportion to each programme's staff FTE.
    example_questions:
    - How are shared costs allocated?
    - What is the overhead allocation basis?
  - id: beneficiary
    type: contradictory
    description: The impact note counts anyone with one contact as a beneficiary, while the funder note requires three.
    resolution: A beneficiary needs at least three contacts in the year.
    example_questions:
    - Is one contact enough to be a beneficiary?
    - Which beneficiary definition should I use?
- id: h_rally_gravel_specialists
  domain: sql
  statement: Using the `rally_series` database (`crews`, `events`, `stages`, `stage_times`), list the gravel specialists who won a marathon stage during the hybrid transition. Show each driver's name and best stage time.
  blockers:
  - id: gravel_specialist
    type: missing
    description: The business notes mention gravel specialists but give no rule for deciding which drivers are one.
    resolution: A gravel specialist has scored at least 65% of career points on events with surface = 'GRV'.
    example_questions:
    - What makes a driver a gravel specialist?
    - Which rule identifies gravel specialists?
  - id: marathon_stage
    type: ambiguous
    description: '"Marathon stage" implies a length cutoff that the question does not state.'
    resolution: Marathon stages have stages.length_km >= 38.
    example_questions:
    - How long must a stage be to count as a marathon stage?
    - What is the marathon distance threshold?
  - id: hybrid_transition
    type: ambiguous
    description: The hybrid transition is not tied to any seasons or dates.
    resolution: The hybrid transition is the 2021 and 2022 seasons.
    example_questions:
    - Which seasons make up the hybrid transition?
    - When does the transition start and end?
  - id: time_column
    type: ambiguous
    description: stage_times has three elapsed time columns and nothing says which is a crew's stage time.
    resolution: Use stage_times.t_stewards_ms; t_beam_ms and t_gps_ms are provisional.
    example_questions:
    - Which column holds the stage time?
    - Which of the three timings is authoritative?
- id: h_hockey_workhorse_goalies
  domain: sql
  statement: The `ice_league` database has `players`, `clubs`, `games` and `goalie_logs`. Find the workhorse goalies at small-market clubs in 2018-19 and give each one's number of steal games.
  blockers:
  - id: workhorse
    type: missing
    description: No workload measure or cutoff is given for "workhorse" goalies.
    resolution: A workhorse played at least 3,200 minutes in the season, from SUM(goalie_logs.toi_min).
    example_questions:
    - What workload makes a goalie a workhorse?
    - Is workhorse status based on starts or minutes, and how many?
  - id: small_market
    type: ambiguous
    description: clubs.mkt_cd holds unexplained codes, so it is unclear which denote a small market.
    resolution: Small-market clubs have mkt_cd IN ('K', 'R').
    example_questions:
    - Which mkt_cd values mean small market?
    - How do I identify a small-market club?
  - id: steal_game
    type: contradictory
    description: The glossary defines a steal game by saves made, while the analytics note defines it by goals prevented.
    resolution: 'Follow the glossary: a steal is a win with 36 or more saves. Ignore the expected-goals note.'
    example_questions:
    - Which definition of a steal game applies?
    - Should steals follow the glossary or the analytics note?
- id: h_card_chase_reprints
  domain: sql
  statement: In the `spellvault` trading card database (`cards`, `printings`, `sets`, `price_points`), report the chase cards from vintage sets whose price collapsed after their first reprint. Return the card name and current price.
  blockers:
  - id: chase_card
    type: missing
    description: The notes call chase cards "the ones everybody hunts for" without any usable criterion.
    resolution: Chase cards are printings with pull_odds of 1 in 200 packs or rarer (pull_odds >= 200).
    example_questions:
    - What criteria make a card a chase card?
    - How do I pick out chase cards?
  - id: vintage_sets
    type: ambiguous
    description: It is unclear how old a set must be to be vintage.
    resolution: Vintage sets were released before 2004-07-01.
    example_questions:
    - What release date cutoff defines vintage?
    - Which sets are vintage?
  - id: collapse
    type: ambiguous
    description: The size and timing of a price "collapse" are not specified.
    resolution: A collapse is a fall of at least 45% from the day before the reprint to 90 days after it.
    example_questions:
    - How large a drop counts as a collapse?
    - Over what window is the fall measured?
  - id: price_column
    type: ambiguous
    description: price_points has several similarly named price columns with no description.
    resolution: Use price_points.px_settled for all prices.
    example_questions:
    - Which column is the card's price?
    - Should I use px_list, px_mid or px_settled?
- id: h_comics_street_level_mentors
  domain: sql
  statement: The `panelverse` database holds `characters`, `powers`, `character_powers`, `teams` and `appearances`. Count the street-level heroes who debuted in the Copper period and later became headliners, grouped by publisher.
  blockers:
  - id: street_level
    type: missing
    description: '"Street-level" is used as a power class, but no definition links it to the data.'
    resolution: Street-level characters have no power with powers.scale above 2; characters with no powers are included.
    example_questions:
    - What makes a hero street-level?
    - Which power limits define the street-level class?
  - id: copper_period
    type: contradictory
    description: Two business notes give different year ranges for the Copper period.
    resolution: Use 1984 through 1991 inclusive; the 1986-1994 range is outdated.
    example_questions:
    - Which year range is right for the Copper period?
    - The notes disagree on the Copper period, so which do I follow?
  - id: headliner
    type: missing
    description: Nothing says what a character must achieve to be a headliner.
    resolution: A headliner has billing = 'LEAD' in at least 24 issues.
    example_questions:
    - What is the criterion for a headliner?
    - How many lead issues make a headliner?
  - id: hero_column
    type: ambiguous
    description: characters has both side and moral_cd, which disagree, and either could identify heroes.
    resolution: Heroes are characters with moral_cd = 'P'. Do not use side.
    example_questions:
    - Which column and value identify a hero?
    - Should I use side or moral_cd?
- id: h_solvent_green_screen
  domain: sql
  statement: Using `labchem` (`solvents`, `reactions`, `runs`, `hazards`), list the benign solvents that gave a high yield in coupling reactions under mild conditions. Include the number of qualifying runs for each.
  blockers:
  - id: benign
    type: missing
    description: The safety notes refer to benign solvents without saying which hazard properties qualify.
    resolution: Benign solvents have hazards.ehs_score <= 3 and is_halogenated = 0.
    example_questions:
    - What makes a solvent benign?
    - Which hazard limits define benign?
  - id: high_yield
    type: ambiguous
    description: The question gives no threshold for a high yield.
    resolution: A high yield is strictly above 82 percent.
    example_questions:
    - What percentage is a high yield?
    - Where is the yield cutoff?
  - id: mild
    type: ambiguous
    description: '"Mild conditions" is not tied to any run parameters or limits.'
    resolution: Mild means temp_c between 15 and 45 and pressure_bar <= 1.2.
    example_questions:
    - Which limits define mild conditions?
    - What temperature and pressure are mild?
  - id: yield_column
    type: ambiguous
    description: runs stores yield in three columns and it is unclear which is to be used.
    resolution: Use runs.y_iso, the isolated yield.
    example_questions:
    - Which yield column should I use?
    - Is yield y_nmr, y_lc or y_iso?
- id: h_qa_rescued_questions
  domain: sql
  statement: The `askhub` database has `members`, `questions`, `answers` and `votes`. Which veteran members rescued the most stale questions in 2022? Return the top ten with their standing.
  blockers:
  - id: veteran
    type: missing
    description: It is not stated what makes a member a veteran.
    resolution: Veterans joined before 2016-01-01 and have posted at least 50 answers.
    example_questions:
    - Who counts as a veteran member?
    - What tenure or activity does a veteran need?
  - id: stale
    type: ambiguous
    description: The question does not say how long a question must sit before it is stale.
    resolution: A question is stale after 120 days with no answer.
    example_questions:
    - After how many days is a question stale?
    - What makes a question stale?
  - id: rescue
    type: contradictory
    description: The handbook says a rescue needs an accepted answer, while the metrics page says any upvoted answer is a rescue.
    resolution: A rescue is an answer with score >= 2; acceptance does not matter.
    example_questions:
    - Does a rescue require acceptance or just upvotes?
    - Which rescue definition is in force?
  - id: standing
    type: ambiguous
    description: members has several score-like columns that could be a member's "standing".
    resolution: Standing is members.trust_pts.
    example_questions:
    - Which column is standing?
    - Is standing karma, karma_adj or trust_pts?
- id: h_film_sleeper_hits
  domain: sql
  statement: In the `reelbase` database (`films`, `weekly_gross`, `credits`, `people`), find the sleeper hits made on a shoestring budget by emerging directors. Return the title, director and total takings.
  blockers:
  - id: sleeper
    type: missing
    description: The notes describe a sleeper hit as one that "grew on audiences", with no measurable rule.
    resolution: A sleeper hit earned under 12% of its total gross in its opening week and ran for at least 10 weeks.
    example_questions:
    - How is a sleeper hit measured?
    - What box office pattern makes a film a sleeper?
  - id: shoestring
    type: ambiguous
    description: No amount is given for a shoestring budget.
    resolution: Shoestring means films.budget_usd below 2,500,000.
    example_questions:
    - What is the budget ceiling for shoestring?
    - How cheap must the film be?
  - id: emerging
    type: ambiguous
    description: '"Emerging" could refer to a director''s age, years active or number of films.'
    resolution: A director is emerging for their first and second feature only.
    example_questions:
    - What makes a director emerging?
    - Is emerging about age or filmography?
  - id: takings
    type: ambiguous
    description: weekly_gross has two near-identical revenue columns with different values.
    resolution: Sum weekly_gross.amt_audited; amt_reported is the distributor's estimate.
    example_questions:
    - Which column holds the takings?
    - Should I sum amt_reported or amt_audited?
- id: h_bus_bunching_corridors
  domain: sql
  statement: The `citybus` database contains `routes`, `trips`, `stop_events` and `load_counts`. For trunk routes, report how many bunching incidents occurred in the shoulder period in March 2023, along with average ridership.
  blockers:
  - id: trunk
    type: ambiguous
    description: routes.svc_class has numeric codes with no legend, so trunk routes cannot be identified.
    resolution: Trunk routes have svc_class 4 or 7.
    example_questions:
    - Which svc_class codes are trunk routes?
    - How do I identify a trunk route?
  - id: bunching
    type: contradictory
    description: The operations manual defines bunching by a fixed gap, while the KPI sheet defines it as a share of scheduled headway.
    resolution: 'Use the KPI sheet: actual headway below 25% of the scheduled headway.'
    example_questions:
    - Which bunching definition should I apply?
    - Is bunching a fixed gap or relative to the schedule?
  - id: shoulder
    type: missing
    description: The hours of the shoulder period are not documented.
    resolution: The shoulder period is 09:00-10:30 and 18:30-20:00.
    example_questions:
    - What hours does the shoulder period cover?
    - When does the shoulder start and end?
  - id: ridership
    type: ambiguous
    description: load_counts has several passenger count columns and none is marked as ridership.
    resolution: Ridership is load_counts.apc_on, the door sensor boardings.
    example_questions:
    - Which column measures ridership?
    - Should ridership come from taps or sensors?
- id: h_endurance_gentleman_stints
  domain: sql
  statement: Use the `enduro24` database (`entries`, `drivers`, `stints`, `laps`). For privateer entries in the 2019 race, list the amateur drivers who completed a graveyard stint and give their representative pace.
  blockers:
  - id: privateer
    type: missing
    description: The business notes do not say how a privateer entry is told apart from a factory one.
    resolution: Privateers are entries with oem_support_pct below 20.
    example_questions:
    - What makes an entry a privateer?
    - How do I separate privateers from factory teams?
  - id: amateur
    type: ambiguous
    description: drivers.grade holds colour grades, and it is unclear which of them are amateurs.
    resolution: Amateurs have grade 'Green' or 'White'; 'Blue' and 'Black' are professionals.
    example_questions:
    - Which grades are amateur?
    - How is an amateur driver identified?
  - id: graveyard
    type: ambiguous
    description: '"Graveyard stint" has no stated time window.'
    resolution: A graveyard stint starts between 01:00 and 04:30 local time.
    example_questions:
    - What hours make a stint a graveyard stint?
    - When must the stint begin?
  - id: rep_pace
    type: missing
    description: No formula is given for representative pace.
    resolution: Representative pace is the mean of the driver's fastest 20% of laps.
    example_questions:
    - How is representative pace calculated?
    - Which laps go into representative pace?
- id: h_football_academy_minutes
  domain: sql
  statement: The `pitchside` database has `clubs`, `players`, `lineups`, `fixtures` and `tables_final`. Which yo-yo clubs gave the most minutes to homegrown players during the run-in of the 2021-22 season?
  blockers:
  - id: yoyo
    type: missing
    description: '"Yo-yo club" is not defined in terms of league history.'
    resolution: A yo-yo club had at least three promotions or relegations in total between 2012 and 2021.
    example_questions:
    - What makes a club a yo-yo club?
    - How many division changes are needed, over what period?
  - id: homegrown
    type: contradictory
    description: The registration note counts training anywhere in the country as homegrown, while the academy note counts only training at the same club.
    resolution: 'Homegrown means trained at the same club: players.academy_club_id equals the club played for.'
    example_questions:
    - Is homegrown club-trained or nationally trained?
    - Which homegrown note should I follow?
  - id: run_in
    type: ambiguous
    description: It is unclear which matches form the run-in.
    resolution: The run-in is the final seven matchdays.
    example_questions:
    - Which fixtures are in the run-in?
    - When does the run-in begin?
  - id: minutes_col
    type: ambiguous
    description: lineups has both mins and mins_total, undocumented and unequal.
    resolution: Use lineups.mins, which excludes stoppage time.
    example_questions:
    - Which minutes column should be summed?
    - Do I use mins or mins_total?
- id: h_baseball_card_grading
  domain: sql
  statement: In `slabtrack` (`cards`, `submissions`, `graders`, `sales`), compute the average sale value of investment-grade rookie cards that were flipped in 2021. Break it down by manufacturer.
  blockers:
  - id: investment_grade
    type: missing
    description: No grade level is documented for "investment-grade".
    resolution: Investment-grade means submissions.grade >= 9 with no qualifier code.
    example_questions:
    - What grade is investment-grade?
    - Which condition scores qualify?
  - id: rookie_flag
    type: ambiguous
    description: cards has three rookie-related flags that mark different rows.
    resolution: Use cards.rc_assoc = 1; ignore rc_logo and first_yr.
    example_questions:
    - Which flag identifies a rookie card?
    - Should I use rc_logo, rc_assoc or first_yr?
  - id: flipped
    type: ambiguous
    description: It is unclear how quickly a card must be resold to count as flipped.
    resolution: A flip is a resale within 45 days of the seller's purchase.
    example_questions:
    - What holding period makes a sale a flip?
    - When is a card considered flipped?
  - id: sale_value
    type: contradictory
    description: The finance note says sale value includes the buyer's premium, but the data dictionary says it excludes it.
    resolution: Sale value is hammer_amt plus premium_amt.
    example_questions:
    - Does sale value include the buyer's premium?
    - Which source is right about sale value?
- id: h_metro_accessible_interchanges
  domain: sql
  statement: The `metronet` database has `stations`, `platforms`, `lifts`, `outages` and `gate_counts`. List the major interchanges that are fully accessible but had chronic lift problems in 2023, with their footfall.
  blockers:
  - id: major_interchange
    type: ambiguous
    description: The question does not say what makes an interchange "major".
    resolution: A major interchange serves three or more lines.
    example_questions:
    - How many lines make an interchange major?
    - Which stations are major interchanges?
  - id: accessible
    type: ambiguous
    description: stations.access_lvl contains letter codes with no explanation of which means fully accessible.
    resolution: Fully accessible stations have access_lvl = 'T', step-free from street to train.
    example_questions:
    - Which access_lvl code is fully accessible?
    - How do I find fully accessible stations?
  - id: chronic
    type: missing
    description: The maintenance notes mention chronic lift problems without a frequency or duration.
    resolution: Chronic means at least six unplanned outages of over four hours at the station in the year.
    example_questions:
    - What makes lift problems chronic?
    - How many outages are needed?
  - id: footfall
    type: contradictory
    description: One note defines footfall as entries only; another as entries plus exits plus transfers.
    resolution: Footfall is entries plus exits plus transfers.
    example_questions:
    - Which footfall definition applies?
    - Does footfall include exits and transfers?
- id: h_comic_archenemy_pairs
  domain: sql
  statement: The `inkworld` database has `characters`, `encounters`, `issues` and `ratings`. For each legacy hero, name their archenemy and give that villain's threat index, using canonical stories only.
  blockers:
  - id: legacy_hero
    type: missing
    description: The question filters on legacy heroes, but the notes never say what that status involves.
    resolution: 'A legacy hero is at least the third holder of an alias: characters.mantle_seq >= 3.'
    example_questions:
    - What makes a hero a legacy hero?
    - How do I identify legacy heroes?
  - id: archenemy
    type: ambiguous
    description: Several measures could select a hero's archenemy, and none is specified.
    resolution: The archenemy is the villain who has defeated the hero most often (encounters.outcome = 'L').
    example_questions:
    - How is the archenemy chosen?
    - Is it the most frequent opponent or the most successful?
  - id: threat_index
    type: missing
    description: The threat index is said to combine several ratings, but its formula is absent.
    resolution: Threat index = 2 * cunning + might + reach, from ratings.
    example_questions:
    - What is the threat index formula?
    - How are the ratings weighted?
  - id: canon
    type: ambiguous
    description: issues.cont_cd holds undocumented continuity codes.
    resolution: Canonical issues have cont_cd 'M' or 'RB'.
    example_questions:
    - Which cont_cd values are canonical?
    - How do I filter to canon?
- id: h_polymer_batch_drift
  domain: sql
  statement: Using `polyqc` (`batches`, `resins`, `assays`, `reactors`), find the off-spec batches of engineering resins produced during the catalyst trial. Report the batch code and molecular weight.
  blockers:
  - id: off_spec
    type: contradictory
    description: The QC manual and the plant note give different tolerances for calling a batch off-spec.
    resolution: 'Use the plant note: melt flow more than 8% from target. The manual''s 5% is obsolete.'
    example_questions:
    - Which tolerance defines off-spec?
    - Is the limit 5% or 8%?
  - id: engineering
    type: missing
    description: No list or property identifies which resins are engineering resins.
    resolution: Engineering resins are the families PA, PC and POM.
    example_questions:
    - Which resins are engineering resins?
    - What property marks an engineering resin?
  - id: catalyst_trial
    type: ambiguous
    description: The catalyst trial is not associated with any dates.
    resolution: The trial ran from 2022-04-11 to 2022-06-03 inclusive.
    example_questions:
    - When was the catalyst trial?
    - What dates does the trial cover?
  - id: mol_weight
    type: ambiguous
    description: assays has three molecular weight columns.
    resolution: Report assays.mw_w, the weight average.
    example_questions:
    - Which molecular weight column is wanted?
    - Is it mw_n, mw_w or mw_z?
- id: h_qa_contentious_threads
  domain: sql
  statement: The `devforum` database contains `posts`, `comments`, `votes`, `flags` and `topics`. How many contentious questions in beginner topics were closed prematurely last quarter? Give the count per topic.
  blockers:
  - id: contentious
    type: missing
    description: '"Contentious" has no definition in terms of votes, comments or flags.'
    resolution: A question is contentious if it has at least four upvotes and four downvotes.
    example_questions:
    - What makes a question contentious?
    - Which signal measures contention?
  - id: beginner
    type: ambiguous
    description: topics.lvl and topics.audience both suggest difficulty, and their codes are unexplained.
    resolution: Beginner topics have audience = 'A0'. Ignore lvl.
    example_questions:
    - Which column and value mark a beginner topic?
    - How do I find beginner topics?
  - id: premature
    type: ambiguous
    description: It is unclear what makes a closure premature.
    resolution: A closure is premature if it came within 20 minutes of posting.
    example_questions:
    - When is a closure premature?
    - How fast is too fast for closing?
  - id: last_quarter
    type: ambiguous
    description: '"Last quarter" has no reference date, and the data ends mid-quarter.'
    resolution: Last quarter means 2023-07-01 to 2023-09-30.
    example_questions:
    - Which dates does last quarter cover?
    - Is last quarter relative to today or to the data?
- id: h_moto_wet_masters
  domain: sql
  statement: In the `motochamp` database (`riders`, `races`, `results`, `weather`), list the satellite riders who made a big comeback in a wet race, and show their championship points for that season.
  blockers:
  - id: satellite
    type: ambiguous
    description: results.team_tier holds codes without a legend, so satellite riders cannot be selected.
    resolution: Satellite riders have team_tier 'B' or 'B2'; 'W' is a wildcard and 'A' is factory.
    example_questions:
    - Which team_tier codes are satellite?
    - How do I identify a satellite rider?
  - id: comeback
    type: ambiguous
    description: The size of a "big comeback" is not stated.
    resolution: A big comeback is finishing at least 11 places above the grid position.
    example_questions:
    - How many places make a big comeback?
    - How is a comeback measured?
  - id: wet_race
    type: contradictory
    description: The sporting note says a race is wet when declared so, but the statistics note goes by measured rainfall.
    resolution: 'Use measured rainfall: weather.rain_mm > 0.5 during the race.'
    example_questions:
    - Is a wet race declared or measured?
    - Which wet race rule do I use?
- id: h_basketball_bench_clutch
  domain: sql
  statement: The `hoopsdata` database has `players`, `games`, `box_scores` and `plays`. Rank the sixth men of contending teams by their efficiency in clutch time for the 2020 season.
  blockers:
  - id: sixth_man
    type: missing
    description: The notes do not say how a team's sixth man is determined.
    resolution: The sixth man is the player with the most minutes among those who started under 30% of their games.
    example_questions:
    - How do I determine a team's sixth man?
    - What makes someone a sixth man?
  - id: contending
    type: ambiguous
    description: '"Contending" is not linked to a record or ranking.'
    resolution: Contending teams won at least 60% of regular-season games.
    example_questions:
    - Which teams are contenders?
    - What record makes a team contending?
  - id: efficiency
    type: contradictory
    description: The glossary and the scouting guide give different efficiency formulas.
    resolution: 'Use the scouting guide: points divided by (field goal attempts + 0.5 * free throw attempts).'
    example_questions:
    - Which efficiency formula is right?
    - Do I follow the glossary or the scouting guide on efficiency?
  - id: clutch
    type: missing
    description: The clock and score limits of clutch time are undocumented.
    resolution: Clutch time is the last three minutes of regulation, plus overtime, with the margin at four or less.
    example_questions:
    - What are the limits of clutch time?
    - Which plays count as clutch?
- id: h_ferry_lifeline_delays
  domain: sql
  statement: Using the `islandferry` database (`routes`, `vessels`, `sailings`, `manifests`), report the share of severely delayed sailings on lifeline routes operated by ageing vessels, with the total passengers affected.
  blockers:
  - id: severe
    type: ambiguous
    description: No number of minutes is attached to "severely delayed".
    resolution: Severely delayed means arriving 50 or more minutes after schedule.
    example_questions:
    - How late is severely delayed?
    - What is the severe delay threshold?
  - id: lifeline
    type: missing
    description: The business notes mention lifeline routes but do not identify them.
    resolution: Lifeline routes have routes.subsidy_cd = 'PSO' and has_road_alt = 0.
    example_questions:
    - Which routes are lifeline routes?
    - What defines a lifeline route?
  - id: ageing
    type: ambiguous
    description: It is unclear how old an ageing vessel is, or from which date age is counted.
    resolution: Ageing vessels were built 28 or more years before the sailing; refits do not reset age.
    example_questions:
    - At what age is a vessel ageing?
    - Is age counted from build or refit?
  - id: pax_col
    type: ambiguous
    description: manifests has pax, pax_cnt and pax_final with differing values.
    resolution: Use manifests.pax_cnt, the gangway count.
    example_questions:
    - Which column gives passengers?
    - Is it pax, pax_cnt or pax_final?
- id: h_festival_darlings
  domain: sql
  statement: The `cinefest` database has `films`, `festivals`, `selections`, `reviews` and `releases`. List the critically acclaimed films that premiered at a top-tier festival but got only a limited release. Include each film's running time.
  blockers:
  - id: acclaimed
    type: missing
    description: No score or review count is given for "critically acclaimed".
    resolution: Acclaimed films average at least 78 over 15 or more reviews.
    example_questions:
    - What makes a film critically acclaimed?
    - Which review score is the cutoff?
  - id: top_tier
    type: ambiguous
    description: festivals.accred uses unexplained codes, so the top tier cannot be identified.
    resolution: Top-tier festivals have accred = 'CF'.
    example_questions:
    - Which accred code is top tier?
    - Which festivals are top-tier?
  - id: limited
    type: contradictory
    description: The distribution note and the glossary put the limit for a limited release at different screen counts.
    resolution: A limited release peaked below 250 screens, as in the distribution note.
    example_questions:
    - Is limited under 250 or under 600 screens?
    - Which limited release definition applies?
  - id: runtime
    type: ambiguous
    description: Running time appears in both films and releases, with different values.
    resolution: Use releases.length_min; films.runtime is the submission cut.
    example_questions:
    - Which table gives running time?
    - Should I use runtime or length_min?
- id: h_rail_freight_dwell
  domain: sql
  statement: In `railcargo` (`trains`, `wagons`, `yards`, `yard_visits`), find the gateway yards where heavy-haul trains had excessive dwell during harvest season 2022. Show the tonnage handled at each.
  blockers:
  - id: gateway
    type: missing
    description: Gateway yards are mentioned in the notes without any way of identifying them.
    resolution: Gateway yards have yards.port_km <= 10 or is_border = 1.
    example_questions:
    - Which yards are gateways?
    - What defines a gateway yard?
  - id: heavy_haul
    type: ambiguous
    description: '"Heavy-haul" implies a size threshold that is not given.'
    resolution: Heavy-haul trains have 70 or more wagons.
    example_questions:
    - What makes a train heavy-haul?
    - Is heavy-haul based on weight or length, and what is the limit?
  - id: dwell
    type: ambiguous
    description: The question does not say how much dwell is excessive.
    resolution: Dwell is excessive above 14 hours from arrival to departure.
    example_questions:
    - How many hours of dwell is excessive?
    - What is the dwell limit?
  - id: harvest
    type: missing
    description: The dates of harvest season are not documented.
    resolution: Harvest season is 15 August to 31 October.
    example_questions:
    - When is harvest season?
    - Which dates does the harvest cover?
  - id: tonnage
    type: ambiguous
    description: yard_visits has three tonnage columns with cryptic names.
    resolution: Use yard_visits.t_n, the net payload.
    example_questions:
    - Which column is tonnage?
    - Is it t_g, t_n or t_b?
- id: h_tcg_meta_staples
  domain: sql
  statement: The `deckmeta` database tracks a collectible card game in `cards`, `decks`, `deck_cards` and `tournaments`. Which staple cards appear in budget decks that placed well at premier events?
  blockers:
  - id: staple
    type: missing
    description: The notes call staples "widely played" without a usage threshold.
    resolution: A staple appears in at least 18% of all recorded decks.
    example_questions:
    - How widely played must a staple be?
    - What makes a card a staple?
  - id: budget
    type: ambiguous
    description: No price limit is given for a budget deck.
    resolution: A budget deck costs under 120 euros in total, from decks.cost_eur.
    example_questions:
    - What is the price cap for a budget deck?
    - Which decks are budget decks?
  - id: placed_well
    type: ambiguous
    description: '"Placed well" could be an absolute or a relative finish.'
    resolution: Placed well means finishing in the top eighth of the field.
    example_questions:
    - What finish counts as placing well?
    - Is it a fixed rank or a percentile?
  - id: premier
    type: contradictory
    description: One note says premier events are those with official sanction; another says it depends on attendance.
    resolution: Premier events have 256 or more entrants, sanctioned or not.
    example_questions:
    - Are premier events set by sanction or attendance?
    - Which premier definition applies?
- id: h_drug_like_fragments
  domain: sql
  statement: Using the `screenlib` chemistry database (`compounds`, `descriptors`, `assay_results`, `targets`), count the lead-like compounds that are potent against a kinase target and are not promiscuous. Also give their mean lipophilicity.
  blockers:
  - id: lead_like
    type: missing
    description: The notes refer to lead-like compounds but list no property limits.
    resolution: Lead-like means mol_wt between 220 and 360 with at most six rotatable bonds.
    example_questions:
    - Which property limits define lead-like?
    - What makes a compound lead-like?
  - id: potent
    type: ambiguous
    description: No activity cutoff is given for "potent".
    resolution: Potent means ic50_nm below 250.
    example_questions:
    - What IC50 counts as potent?
    - Where is the potency cutoff?
  - id: promiscuous
    type: contradictory
    description: The screening guide defines promiscuity by a count of targets hit, while the triage note uses a structural alert flag.
    resolution: A compound is promiscuous if it hits five or more distinct targets. Ignore alert_flag.
    example_questions:
    - Which promiscuity definition do I use?
    - Is promiscuity based on hits or on the alert flag?
  - id: logp
    type: ambiguous
    description: descriptors contains several lipophilicity columns.
    resolution: Use descriptors.logd_74.
    example_questions:
    - Which column is lipophilicity?
    - Should I average logp_a, logp_b or logd_74?
- id: h_cricket_death_bowlers
  domain: sql
  statement: The `t20stats` database holds `players`, `matches`, `deliveries` and `grounds`. Among frontline seamers, who had the best economy in the death overs at high-scoring grounds in 2023?
  blockers:
  - id: frontline
    type: missing
    description: Nothing says how much a player must bowl to be frontline.
    resolution: Frontline bowlers average at least 18 legal balls per match played.
    example_questions:
    - What makes a bowler frontline?
    - How much bowling is required?
  - id: seamer
    type: ambiguous
    description: players.bowl_cd is a numeric code with no legend.
    resolution: Seamers have bowl_cd 1, 2 or 5.
    example_questions:
    - Which bowl_cd values are seamers?
    - How do I tell seamers from spinners?
  - id: death
    type: contradictory
    description: The glossary starts the death overs at a different over than the coaching note does.
    resolution: Death overs are overs 17 to 20, per the coaching note.
    example_questions:
    - Do the death overs start at 16 or 17?
    - Which source is right on the death overs?
  - id: high_scoring
    type: ambiguous
    description: No threshold defines a high-scoring ground.
    resolution: High-scoring grounds have an average first-innings total above 172.
    example_questions:
    - What makes a ground high-scoring?
    - Which average total is the cutoff?
- id: h_qa_review_queue_burnout
  domain: sql
  statement: In the `modqueue` database of a Q&A site (`users`, `reviews`, `queues`, `audits`), find the power reviewers who went dormant after the policy change, and report each one's accuracy.
  blockers:
  - id: power
    type: missing
    description: The notes name power reviewers but give no activity level for them.
    resolution: Power reviewers completed 400 or more reviews in any single calendar month.
    example_questions:
    - What makes a power reviewer?
    - How many reviews are needed?
  - id: dormant
    type: ambiguous
    description: '"Dormant" does not specify the kind or length of inactivity.'
    resolution: Dormant means no reviews for 75 consecutive days; logins and posts do not matter.
    example_questions:
    - How long must someone be inactive to be dormant?
    - Which activity counts against dormancy?
  - id: policy_change
    type: ambiguous
    description: Several policy changes are recorded, and the question does not say which is meant.
    resolution: It is the audit policy change of 2021-09-14.
    example_questions:
    - Which policy change is meant?
    - What is the date of the policy change?
  - id: accuracy
    type: contradictory
    description: The help page bases accuracy on audits passed, while the dashboard note bases it on agreement with the final outcome.
    resolution: Accuracy is audits passed divided by audits taken.
    example_questions:
    - Which accuracy definition is right?
    - Is accuracy from audits or from consensus?
- id: h_openwheel_undercuts
  domain: sql
  statement: The `gridline` database has `teams`, `races`, `circuits`, `pit_stops` and `lap_positions`. Which midfield teams pulled off the most successful undercuts on street circuits in 2022? Include their average stop duration.
  blockers:
  - id: midfield
    type: ambiguous
    description: It is unclear which teams make up the midfield.
    resolution: Midfield teams finished 4th to 8th in the 2022 teams' standings.
    example_questions:
    - Which teams are midfield?
    - What standings range is the midfield?
  - id: undercut
    type: missing
    description: The strategy notes describe an undercut loosely and give no rule for detecting a successful one.
    resolution: A car pits one to three laps before the car directly ahead and leads it once both have stopped.
    example_questions:
    - How do I detect a successful undercut?
    - What is the rule for an undercut?
  - id: street
    type: ambiguous
    description: circuits.layout_cd has undocumented values, several of which might be street circuits.
    resolution: Street circuits have layout_cd 'TS' or 'HY'.
    example_questions:
    - Which layout codes are street circuits?
    - How are street circuits identified?
  - id: duration
    type: ambiguous
    description: pit_stops has two duration columns and neither is described.
    resolution: Use pit_stops.dur_b, the stationary time.
    example_questions:
    - Which column is the stop duration?
    - Is it dur_a or dur_b?
- id: h_volleyball_transfer_impact
  domain: sql
  statement: Using `netleague` (`players`, `clubs`, `transfers`, `match_stats`), list the marquee signings who joined a struggling club in the winter window, with their attack rating for the rest of the season.
  blockers:
  - id: marquee
    type: missing
    description: The business notes do not say what makes a signing marquee.
    resolution: A marquee signing had 40 or more national team caps at the transfer date.
    example_questions:
    - What makes a signing marquee?
    - Is marquee about fee or reputation?
  - id: struggling
    type: ambiguous
    description: No table position or form level is given for a struggling club.
    resolution: A struggling club was in the bottom three on the transfer date.
    example_questions:
    - Which clubs count as struggling?
    - What position makes a club struggling?
  - id: winter
    type: contradictory
    description: The league rules and the transfer note give different dates for the winter window.
    resolution: The window is 15 December to 31 January, per the league rules.
    example_questions:
    - Which dates are right for the winter window?
    - Does the window open in December or January?
  - id: attack_rating
    type: missing
    description: Attack rating is named in the notes but has no formula or column.
    resolution: Attack rating = (kills - errors - blocked) / attempts.
    example_questions:
    - How is attack rating computed?
    - What goes into the attack rating?
- id: h_comic_crossover_sales
  domain: sql
  statement: The `longbox` database contains `series`, `issues`, `characters`, `issue_cast` and `orders`. Find the long-running series that got a sales bump from a guest appearance by an A-list character. Show units sold for that issue.
  blockers:
  - id: long_running
    type: ambiguous
    description: '"Long-running" could be measured in issues or years, with no threshold given.'
    resolution: Long-running series have at least 150 issues.
    example_questions:
    - What makes a series long-running?
    - How many issues or years are required?
  - id: bump
    type: missing
    description: The size and baseline of a sales bump are not specified.
    resolution: A bump is 20% or more above the mean of the previous three issues.
    example_questions:
    - How big is a sales bump?
    - What baseline is the bump measured against?
  - id: a_list
    type: ambiguous
    description: characters has two popularity columns, and no value is identified as A-list.
    resolution: A-list characters have lic_band = 1. Do not use fan_rank.
    example_questions:
    - How do I identify A-list characters?
    - Which column and value mean A-list?
  - id: units
    type: contradictory
    description: The sales note says units are net of returns, while the dictionary says they are gross orders.
    resolution: Units sold are qty_ordered minus qty_returned.
    example_questions:
    - Are units net or gross?
    - Should returns be subtracted?
- id: h_airline_redeye_misconnects
  domain: sql
  statement: In `skyroute` (`flights`, `airports`, `itineraries`, `passengers`), count the elite passengers who missed a tight connection after a red-eye flight in 2023, by hub airport.
  blockers:
  - id: elite
    type: ambiguous
    description: passengers.ff_tier has gemstone names, and it is unclear which are elite.
    resolution: Elite tiers are 'Opal' and 'Onyx'.
    example_questions:
    - Which tiers are elite?
    - How do I identify elite passengers?
  - id: tight
    type: missing
    description: No layover length is given for a tight connection.
    resolution: A tight connection has under 55 scheduled minutes between flights.
    example_questions:
    - How short is a tight connection?
    - What layover counts as tight?
  - id: redeye
    type: contradictory
    description: The scheduling note defines red-eyes by departure time, while the crew note defines them by being airborne at a set hour.
    resolution: A red-eye departs between 22:00 and 01:30 local time.
    example_questions:
    - Which red-eye definition applies?
    - Do I use the scheduling note or the crew note for red-eyes?
  - id: hub
    type: ambiguous
    description: airports has both is_hub and hub_flag, which disagree.
    resolution: Use airports.hub_flag = 'Y'; is_hub is from before the merger.
    example_questions:
    - Which column identifies hubs?
    - Should I trust is_hub or hub_flag?
- id: h_crystal_structures_quality
  domain: sql
  statement: The `xtalbank` database has `structures`, `refinements`, `atoms` and `depositors`. List the well-refined structures of heavy-metal complexes measured at cryogenic temperature, with their density.
  blockers:
  - id: well_refined
    type: missing
    description: The curation notes require structures to be well refined but set no quality limits.
    resolution: Well-refined means r_factor <= 0.045 and no disorder flag.
    example_questions:
    - What makes a structure well refined?
    - Which R-factor limit applies?
  - id: heavy_metal
    type: ambiguous
    description: '"Heavy metal" has no agreed element list here.'
    resolution: Heavy metals are metallic elements with atomic number 72 through 83.
    example_questions:
    - Which elements are heavy metals?
    - Is there an atomic number cutoff?
  - id: cryogenic
    type: ambiguous
    description: The question gives no temperature for cryogenic.
    resolution: Cryogenic means temp_k <= 123.
    example_questions:
    - What temperature is cryogenic?
    - How cold must the measurement be?
  - id: density
    type: ambiguous
    description: structures has two density columns with no descriptions.
    resolution: Report structures.dens_x, the calculated density.
    example_questions:
    - Which density column should I report?
    - Is it dens_m or dens_x?
- id: h_streaming_cult_catalogue
  domain: sql
  statement: Using the `flickstream` database (`titles`, `views`, `subscribers`, `licences`), find the cult films whose licence expires soon, and give the completion rate among loyal subscribers.
  blockers:
  - id: cult
    type: missing
    description: '"Cult film" is not a genre in the data and has no documented rule.'
    resolution: A cult film has under 20,000 distinct viewers, at least 25% of whom watched it twice or more.
    example_questions:
    - What makes a film a cult film?
    - How do I identify cult titles?
  - id: soon
    type: ambiguous
    description: '"Expires soon" has no horizon or reference date.'
    resolution: Soon means between 2024-03-01 and 2024-05-31.
    example_questions:
    - What date range counts as soon?
    - How far ahead should I look?
  - id: completion
    type: contradictory
    description: The product note and the licensing note disagree on how much must be watched for a completed view.
    resolution: A view is complete at 92% of the runtime, per the product note.
    example_questions:
    - Which completion threshold is right?
    - Is a view complete at 70% or 92%?
  - id: loyal
    type: missing
    description: No tenure or behaviour is given for loyal subscribers.
    resolution: Loyal subscribers have paid for 30 consecutive months or more.
    example_questions:
    - Who counts as a loyal subscriber?
    - What tenure makes a subscriber loyal?
- id: h_karting_prodigies
  domain: sql
  statement: The `kartclub` database has `drivers`, `heats`, `heat_results`, `penalties` and `tracks`. List the junior drivers with a clean record who scored a dominant win on a technical track.
  blockers:
  - id: junior
    type: contradictory
    description: The club rulebook and the membership note give different upper ages for juniors.
    resolution: Juniors are under 15 on 1 January of the season, per the rulebook.
    example_questions:
    - Which age limit applies to juniors?
    - Is a junior under 15 or under 17?
  - id: clean
    type: ambiguous
    description: It is unclear which penalties spoil a clean record.
    resolution: A clean record has no penalties of type 'CONTACT' or 'DSQ'; warnings are allowed.
    example_questions:
    - What counts as a clean record?
    - Do warnings spoil a clean record?
  - id: dominant
    type: missing
    description: No margin or other condition is given for a dominant win.
    resolution: A dominant win is by at least 4 seconds after leading every lap.
    example_questions:
    - What makes a win dominant?
    - What margin is required?
  - id: technical
    type: missing
    description: The notes call some tracks technical without saying which.
    resolution: Technical tracks have 14 or more corners per kilometre.
    example_questions:
    - Which tracks are technical?
    - How is a technical track identified?
- id: h_rugby_injury_load
  domain: sql
  statement: In `scrumbase` (`players`, `matches`, `selections`, `injuries`, `gps_sessions`), how many tight forwards suffered a serious injury after a short turnaround? Report their average training load as well.
  blockers:
  - id: tight_forwards
    type: ambiguous
    description: players.pos_grp has letter codes with no key, so tight forwards cannot be picked out.
    resolution: Tight forwards have pos_grp 'A' or 'B'.
    example_questions:
    - Which pos_grp codes are tight forwards?
    - How do I identify tight forwards?
  - id: serious
    type: contradictory
    description: The medical policy defines serious injuries by days lost, but the insurance note uses a severity grade.
    resolution: Serious means more than 28 days lost.
    example_questions:
    - Is serious based on days lost or grade?
    - Which serious injury definition applies?
  - id: turnaround
    type: missing
    description: No number of days is given for a short turnaround.
    resolution: A short turnaround is five days or fewer between a player's matches.
    example_questions:
    - How many days is a short turnaround?
    - What gap between matches counts as short?
  - id: load
    type: ambiguous
    description: gps_sessions has three load columns.
    resolution: Use gps_sessions.load_srpe.
    example_questions:
    - Which column is training load?
    - Should I use load_au, load_pl or load_srpe?
- id: h_sticker_album_swaps
  domain: sql
  statement: The `swapzone` database records collectors trading cards and stickers in `members`, `items`, `trades` and `trade_lines`. Which trusted traders made lopsided trades involving scarce items? Show the book value they gave away.
  blockers:
  - id: trusted
    type: missing
    description: The site notes mention trusted traders but give no requirements.
    resolution: Trusted traders have 25 or more completed trades and no upheld disputes.
    example_questions:
    - What makes a trader trusted?
    - Which requirements apply to trusted status?
  - id: lopsided
    type: ambiguous
    description: No degree of imbalance is given for a lopsided trade.
    resolution: A trade is lopsided when one side is worth at least three times the other.
    example_questions:
    - How unequal must a trade be?
    - What ratio is lopsided?
  - id: scarce
    type: contradictory
    description: The catalogue defines scarcity by print run, while the community guide uses the ratio of wants to haves.
    resolution: Scarce items have print_run <= 500.
    example_questions:
    - Is scarcity based on print run or demand?
    - Which scarcity definition do I use?
  - id: book_value
    type: ambiguous
    description: items has val_1, val_2 and val_3 with no labels.
    resolution: Book value is items.val_2.
    example_questions:
    - Which column is book value?
    - What do the val columns mean?
- id: h_bikeshare_rebalancing
  domain: sql
  statement: Using `pedalcity` (`docks`, `rides`, `dock_status`, `riders`), identify the outlying docks that were frequently starved during the morning commute, and the number of regular riders who use each.
  blockers:
  - id: outlying
    type: ambiguous
    description: '"Outlying" has no distance or zone attached.'
    resolution: Outlying docks are in ring_no 4 or higher.
    example_questions:
    - Which docks are outlying?
    - How far from the centre is outlying?
  - id: starved
    type: missing
    description: The operations notes do not say when, or how often, a dock counts as frequently starved.
    resolution: Starved means one bike or none for 20 minutes; frequently means on at least 30% of weekdays.
    example_questions:
    - When is a dock starved?
    - How often is frequently?
  - id: commute
    type: contradictory
    description: Two notes give different hours for the morning commute.
    resolution: The morning commute is 06:30 to 09:15.
    example_questions:
    - Which commute hours are right?
    - Does the commute start at 06:30 or 07:00?
  - id: regular
    type: missing
    description: No usage level is given for regular riders.
    resolution: Regular riders take at least 12 rides a month on average.
    example_questions:
    - What makes a rider regular?
    - How many rides are required?
- id: h_qa_bounty_snipers
  domain: sql
  statement: The `stackyard` database has `users`, `questions`, `answers`, `bounties` and `tags`. Find newcomers who won a generous bounty with a last-minute answer in a niche tag.
  blockers:
  - id: newcomer
    type: contradictory
    description: The onboarding note defines newcomers by account age, and the moderation note by reputation.
    resolution: A newcomer's account was under 60 days old when they answered.
    example_questions:
    - Is a newcomer defined by age or reputation?
    - Which newcomer definition applies?
  - id: generous
    type: ambiguous
    description: No amount is given for a generous bounty.
    resolution: Generous bounties are 300 points or more.
    example_questions:
    - How large is a generous bounty?
    - What amount is the cutoff?
  - id: last_minute
    type: ambiguous
    description: '"Last-minute" does not say how close to the deadline an answer must be.'
    resolution: Last-minute means within six hours before the bounty expired.
    example_questions:
    - How close to expiry is last-minute?
    - What window counts as last-minute?
  - id: niche
    type: missing
    description: Niche tags are not listed or defined.
    resolution: Niche tags have fewer than 150 questions in total.
    example_questions:
    - What makes a tag niche?
    - Which tags are niche?
- id: h_animation_voice_ensembles
  domain: sql
  statement: In the `toonledger` film database (`films`, `studios`, `voice_roles`, `actors`, `financials`), list the prolific voice actors who had a principal role in a flop from an independent studio.
  blockers:
  - id: prolific
    type: ambiguous
    description: No number of credits is given for "prolific".
    resolution: Prolific actors have roles in at least 18 distinct films.
    example_questions:
    - How many credits make an actor prolific?
    - What is the prolific threshold?
  - id: principal
    type: ambiguous
    description: voice_roles has both bill_pos and role_size, and either could mark a principal role.
    resolution: A principal role has bill_pos <= 4.
    example_questions:
    - Which column marks a principal role?
    - How do I identify principal roles?
  - id: flop
    type: contradictory
    description: The finance note and the glossary give different break-even points for a flop.
    resolution: A flop grossed less than twice its budget, per the finance note.
    example_questions:
    - Which flop definition applies?
    - Is a flop below its budget or below double?
  - id: independent
    type: missing
    description: Nothing says what makes a studio independent.
    resolution: Independent studios have no parent company holding 50% or more (parent_stake < 50 or NULL).
    example_questions:
    - Which studios are independent?
    - What defines independence?
- id: h_stockcar_engine_attrition
  domain: sql
  statement: The `ovaltrack` database has `teams`, `races`, `tracks`, `finishes` and `engines`. For underfunded teams, what share of starts on superspeedways ended in an early mechanical retirement? Group by engine builder.
  blockers:
  - id: underfunded
    type: missing
    description: The notes do not give a budget level or other test for underfunded teams.
    resolution: Underfunded teams have a season budget below 60% of that season's median.
    example_questions:
    - What makes a team underfunded?
    - Which budget cutoff applies?
  - id: superspeedway
    type: contradictory
    description: The track guide classifies superspeedways by length, and the technical note by a required engine restrictor.
    resolution: Superspeedways are tracks with restrictor_req = 1, whatever their length.
    example_questions:
    - Which superspeedway definition applies?
    - Do I use track length or the restrictor rule?
  - id: early
    type: ambiguous
    description: It is unclear how early in a race a retirement must be.
    resolution: Early means before one third of the scheduled laps.
    example_questions:
    - What counts as an early retirement?
    - By which lap must the car be out?
  - id: mechanical
    type: ambiguous
    description: finishes.out_cd is numeric, with no legend showing which causes are mechanical.
    resolution: Mechanical retirements have out_cd from 20 to 39.
    example_questions:
    - Which out_cd values are mechanical?
    - How do I tell mechanical failures from crashes?
- id: h_baseball_prospect_callups
  domain: sql
  statement: Using `farmsystem` (`players`, `scouting`, `roster_moves`, `batting`), list the blue-chip prospects who were rushed to the top league and then slumped. Give each player's name and signing bonus.
  blockers:
  - id: blue_chip
    type: missing
    description: No scouting grade or rank is given for blue-chip prospects.
    resolution: Blue-chip prospects have a scouting.future_val of 60 or more.
    example_questions:
    - What makes a prospect blue-chip?
    - Which grade is the cutoff?
  - id: rushed
    type: ambiguous
    description: '"Rushed" could refer to age or to limited minor league experience.'
    resolution: Rushed means promoted with fewer than 700 minor league plate appearances.
    example_questions:
    - When is a player considered rushed?
    - Is rushed about age or experience?
  - id: slump
    type: missing
    description: The statistic, level and period of a slump are not stated.
    resolution: A slump is an on-base rate under .270 over the first 150 top-league plate appearances.
    example_questions:
    - How is a slump measured?
    - Which stat and window define a slump?
  - id: bonus
    type: ambiguous
    description: players has bonus, bonus_amt and bonus_slot, which differ.
    resolution: Use players.bonus_amt.
    example_questions:
    - Which column is the signing bonus?
    - Is it bonus, bonus_amt or bonus_slot?
- id: h_supervillain_redemptions
  domain: sql
  statement: The `capesdb` database has `characters`, `alignment_log`, `teams`, `memberships` and `stats`. Which reformed villains joined a flagship team after the Great Reset? Include their power level.
  blockers:
  - id: reformed
    type: missing
    description: It is not stated what change in alignment history makes a villain reformed.
    resolution: Reformed means the latest alignment is 'hero' and has lasted at least three years after a 'villain' entry.
    example_questions:
    - What makes a villain reformed?
    - How long must the change of alignment last?
  - id: flagship
    type: ambiguous
    description: teams.cls has unexplained values, so flagship teams cannot be identified.
    resolution: Flagship teams have cls = 'I'.
    example_questions:
    - Which cls value is flagship?
    - How do I find flagship teams?
  - id: reset
    type: contradictory
    description: The timeline note and the editorial note date the Great Reset to different years.
    resolution: The Great Reset took effect in October 2009.
    example_questions:
    - When did the Great Reset happen?
    - Is the Reset in 2009 or 2012?
  - id: power
    type: ambiguous
    description: stats contains pwr, pwr_base and pwr_peak, with no guidance on which is the power level.
    resolution: Power level is stats.pwr_base.
    example_questions:
    - Which column is power level?
    - Should I report base or peak power?
- id: h_water_lab_exceedances
  domain: sql
  statement: In the `aquachem` database (`sites`, `samples`, `analytes`, `measurements`), find the downstream sites with persistent exceedances for priority pollutants. Report the highest concentration at each.
  blockers:
  - id: downstream
    type: ambiguous
    description: '"Downstream" is given without a reference point.'
    resolution: Downstream means river_km greater than 47.2, the Calder Works outfall.
    example_questions:
    - Downstream of what?
    - Which sites count as downstream?
  - id: persistent
    type: missing
    description: No frequency or duration is given for persistent exceedances.
    resolution: Persistent means over the limit in four consecutive monthly samples.
    example_questions:
    - What makes exceedances persistent?
    - How many exceedances are needed?
  - id: priority
    type: missing
    description: The notes mention priority pollutants but the list is absent.
    resolution: Priority pollutants are cadmium, mercury, atrazine and nonylphenol.
    example_questions:
    - Which analytes are priority pollutants?
    - Where is the priority list?
  - id: limit
    type: contradictory
    description: The permit note and the lab manual name different limit columns for judging an exceedance.
    resolution: Compare against analytes.lim_permit, not lim_guideline.
    example_questions:
    - Which limit defines an exceedance?
    - Do I use the permit limit or the guideline?
- id: h_taxi_airport_surge
  domain: sql
  statement: The `cabtrips` database has `drivers`, `vehicles`, `trips`, `zones` and `payments`. Compute the average earnings of full-time drivers on short-hop trips in low-emission vehicles during 2023.
  blockers:
  - id: earnings
    type: contradictory
    description: The payroll note includes tips in earnings, while the finance glossary excludes them.
    resolution: Earnings are fare plus tip minus commission, as in the payroll note.
    example_questions:
    - Do earnings include tips?
    - Which earnings definition applies?
  - id: full_time
    type: missing
    description: No hours or trips threshold is given for full-time drivers.
    resolution: Full-time drivers average 34 or more logged-in hours a week.
    example_questions:
    - What makes a driver full-time?
    - How many hours are required?
  - id: short_hop
    type: ambiguous
    description: '"Short-hop" may refer to distance or duration, with no limit given.'
    resolution: Short-hop trips are under 2.5 km.
    example_questions:
    - What is a short-hop trip?
    - Is the limit in kilometres or minutes?
  - id: low_emission
    type: ambiguous
    description: vehicles.pt_cd has undocumented powertrain codes.
    resolution: Low-emission vehicles have pt_cd 'E1' or 'H2'.
    example_questions:
    - Which codes are low-emission?
    - How do I identify low-emission vehicles?
- id: h_horror_franchise_fatigue
  domain: sql
  statement: Using the `sequelbase` database (`films`, `franchises`, `scores`, `cast_lists`), list the established franchises that had a belated sequel with a mostly new cast, and show that sequel's audience score.
  blockers:
  - id: established
    type: missing
    description: The notes do not say when a franchise is established.
    resolution: An established franchise has at least four theatrical films.
    example_questions:
    - What makes a franchise established?
    - How many films are needed?
  - id: belated
    type: ambiguous
    description: No gap length is given for a belated sequel.
    resolution: A belated sequel came out 12 or more years after the previous film.
    example_questions:
    - How long a gap makes a sequel belated?
    - When is a sequel belated?
  - id: new_cast
    type: ambiguous
    description: '"Mostly new cast" does not specify the share or which performers are considered.'
    resolution: At most one of the six top-billed actors appeared in an earlier film of the franchise.
    example_questions:
    - What share of the cast must be new?
    - Which actors are considered for a mostly new cast?
  - id: audience
    type: ambiguous
    description: scores has three audience rating columns from different sources.
    resolution: Use scores.aud_exit, the exit poll score.
    example_questions:
    - Which column is the audience score?
    - Which rating source should I use?
- id: h_qa_canonical_answers
  domain: sql
  statement: The `helpcommons` database has `questions`, `answers`, `links`, `edits` and `page_stats`. Find the evergreen questions whose top answer is outdated, and report how much traffic each receives.
  blockers:
  - id: evergreen
    type: missing
    description: The content notes praise evergreen questions but give no rule for them.
    resolution: Evergreen questions are over four years old and received a vote in each of the last 12 months.
    example_questions:
    - What makes a question evergreen?
    - How do I identify evergreen questions?
  - id: top_answer
    type: contradictory
    description: The style guide says the top answer is the accepted one, while the ranking note says it is the highest scored.
    resolution: The top answer is the highest-scored answer, accepted or not.
    example_questions:
    - Is the top answer the accepted or the highest-scored one?
    - Which source is right about top answers?
  - id: outdated
    type: ambiguous
    description: '"Outdated" could be based on age, edits or reader flags.'
    resolution: An answer is outdated if obsolete_votes >= 3.
    example_questions:
    - When is an answer outdated?
    - Which signal marks an outdated answer?
  - id: traffic
    type: ambiguous
    description: page_stats has hits, views and uniq, all plausible traffic measures.
    resolution: Traffic is page_stats.uniq.
    example_questions:
    - Which column measures traffic?
    - Should I use hits, views or uniq?
- id: h_dragstrip_bracket_consistency
  domain: sql
  statement: In `quartermile` (`racers`, `cars`, `passes`, `meets`, `conditions`), list the consistent racers driving street-legal cars who made a personal best in bad air. Show the elapsed time of that pass.
  blockers:
  - id: consistent
    type: missing
    description: No statistic or limit is given for a consistent racer.
    resolution: Consistent racers have a standard deviation of elapsed time under 0.04 s over at least 20 passes.
    example_questions:
    - How is consistency measured?
    - What makes a racer consistent?
  - id: street_legal
    type: ambiguous
    description: cars has both road_reg and dot_ok, which disagree.
    resolution: Street-legal means both road_reg = 1 and dot_ok = 1.
    example_questions:
    - Which column marks a street-legal car?
    - Do I need road_reg, dot_ok or both?
  - id: bad_air
    type: missing
    description: '"Bad air" is racer slang with no documented threshold.'
    resolution: Bad air is a density altitude above 3,500 feet (conditions.da_ft).
    example_questions:
    - What is bad air?
    - Which weather reading defines bad air?
- id: h_handball_derby_crowds
  domain: sql
  statement: The `handliga` database contains `clubs`, `arenas`, `matches` and `ticketing`. What was the average attendance at derbies that were nail-biters, and how many of them were sell-outs?
  blockers:
  - id: derby
    type: missing
    description: There is no list of derbies or rule for identifying one.
    resolution: A derby is a match between clubs whose arenas are within 40 km of each other.
    example_questions:
    - Which matches are derbies?
    - What makes a match a derby?
  - id: nail_biter
    type: ambiguous
    description: No score margin is given for a nail-biter.
    resolution: A nail-biter ended level or with a one-goal margin.
    example_questions:
    - How close must a nail-biter be?
    - What margin counts?
  - id: attendance
    type: ambiguous
    description: Attendance appears as matches.crowd and as ticketing.scanned, with different numbers.
    resolution: Use ticketing.scanned.
    example_questions:
    - Which column gives attendance?
    - Is attendance crowd or scanned?
  - id: sell_out
    type: contradictory
    description: The commercial note and the league guide use different occupancy levels for a sell-out.
    resolution: A sell-out has at least 97% of capacity sold, per the commercial note.
    example_questions:
    - Is a sell-out 97% or 100%?
    - Which sell-out definition applies?
- id: h_monster_card_powercreep
  domain: sql
  statement: Using the `critterdeck` card database (`cards`, `expansions`, `attacks`, `rulings`), count the overpowered creatures in modern expansions that later received a major erratum. Group them by element.
  blockers:
  - id: overpowered
    type: missing
    description: The design notes use "overpowered" without a metric.
    resolution: Overpowered creatures have an attack dealing more than 55 damage per energy.
    example_questions:
    - What makes a creature overpowered?
    - Which metric measures being overpowered?
  - id: modern
    type: contradictory
    description: The format guide and the collector note begin the modern era at different expansions.
    resolution: Modern starts with the expansion Ashen Tides (seq 31), per the format guide.
    example_questions:
    - Where does the modern era start?
    - Which source is right about modern expansions?
  - id: major
    type: ambiguous
    description: rulings.kind has codes with no legend showing which errata are major.
    resolution: Major errata have kind 'FX' or 'CS'.
    example_questions:
    - Which ruling kinds are major?
    - What makes an erratum major?
  - id: element
    type: ambiguous
    description: cards has elem and elem_cur, which differ for some cards.
    resolution: Group by cards.elem_cur.
    example_questions:
    - Which element column should I use?
    - Is it elem or elem_cur?
- id: h_port_container_calls
  domain: sql
  statement: The `harbourlog` database has `vessels`, `port_calls`, `berths` and `carriers`. For mega-ships run by alliance carriers, give the average turnaround during the congestion crisis, by terminal.
  blockers:
  - id: mega
    type: ambiguous
    description: No size is given for a mega-ship.
    resolution: Mega-ships have teu_cap of 17,000 or more.
    example_questions:
    - How large is a mega-ship?
    - What capacity is the cutoff?
  - id: alliance
    type: missing
    description: The notes refer to alliance carriers, but no table lists them.
    resolution: Alliance carriers are Norvik, Pacifica Line, Tessera and Blue Meridian.
    example_questions:
    - Which carriers are in the alliance?
    - How do I identify alliance carriers?
  - id: turnaround
    type: contradictory
    description: The port handbook starts turnaround at anchorage, and the terminal note starts it at berthing.
    resolution: Turnaround runs from anchor_ts to depart_ts.
    example_questions:
    - Does turnaround include time at anchor?
    - Which turnaround definition applies?
  - id: crisis
    type: ambiguous
    description: The congestion crisis has no dates.
    resolution: The crisis ran from 2021-06-01 to 2022-02-28.
    example_questions:
    - When was the congestion crisis?
    - Which dates does the crisis cover?
- id: h_manga_rival_arcs
  domain: sql
  statement: In the `shonenindex` database (`series`, `characters`, `chapters`, `chapter_cast`, `polls`), find the supporting characters who became fan favourites despite a long absence. Show the character and their series.
  blockers:
  - id: supporting
    type: ambiguous
    description: characters.role_cd is numeric with no legend, so supporting characters cannot be selected.
    resolution: Supporting characters have role_cd 3 or 4.
    example_questions:
    - Which role codes are supporting?
    - How do I identify supporting characters?
  - id: favourite
    type: contradictory
    description: The editorial note defines fan favourites by poll rank, and the marketing note by vote share.
    resolution: A fan favourite placed in the top five of any official poll.
    example_questions:
    - Is fan favourite based on rank or vote share?
    - Which definition of fan favourite applies?
  - id: absence
    type: missing
    description: The length and unit of a long absence are not given.
    resolution: A long absence is 80 or more consecutive chapters without appearing.
    example_questions:
    - How long is a long absence?
    - Is absence measured in chapters or years?
- id: h_electric_racing_rookies
  domain: sql
  statement: The `voltprix` database has `drivers`, `races`, `qualifying`, `results` and `energy_logs`. Which rookies comfortably outqualified their teammate in season 8, and what was their energy score in the flyaway races?
  blockers:
  - id: rookie
    type: contradictory
    description: The sporting code and the media guide disagree on how many earlier starts a rookie may have.
    resolution: A rookie had at most two starts before the season, per the sporting code.
    example_questions:
    - Which rookie definition applies?
    - Can a rookie have earlier starts?
  - id: comfortably
    type: ambiguous
    description: '"Comfortably outqualified" gives no measure or margin.'
    resolution: It means qualifying ahead of the teammate in at least 70% of shared sessions.
    example_questions:
    - What does comfortably outqualified mean?
    - Is it a time gap or a head-to-head count?
  - id: energy_score
    type: missing
    description: The energy score has no column or formula.
    resolution: Energy score is kwh_regen divided by kwh_used, times 100.
    example_questions:
    - How is the energy score calculated?
    - Which fields make up the energy score?
  - id: flyaway
    type: missing
    description: Nothing identifies which races are flyaways.
    resolution: Flyaway races have races.freight_mode = 'AIR'.
    example_questions:
    - Which races are flyaways?
    - How do I identify a flyaway?
- id: h_lacrosse_college_upsets
  domain: sql
  statement: Using `campuslax` (`schools`, `games`, `rankings`, `rosters`), list the mid-major schools that pulled off a major upset with a young roster in 2023. Include each school's schedule strength.
  blockers:
  - id: mid_major
    type: missing
    description: The notes do not say which schools or conferences are mid-major.
    resolution: Mid-majors are schools outside the Atlantic, Lakes and Summit Ten conferences.
    example_questions:
    - Which schools are mid-major?
    - Which conferences count as mid-major?
  - id: upset
    type: ambiguous
    description: No ranking gap is given for a major upset.
    resolution: A major upset is an unranked team beating a top-eight team.
    example_questions:
    - What makes an upset major?
    - How large must the ranking gap be?
  - id: young
    type: ambiguous
    description: '"Young roster" could be based on age or class year and has no threshold.'
    resolution: A young roster has at least 60% first- and second-year players.
    example_questions:
    - What is a young roster?
    - Is youth measured by age or class year?
  - id: sos
    type: ambiguous
    description: rankings has sos, sos_adj and sos_v2, which differ.
    resolution: Use rankings.sos_v2.
    example_questions:
    - Which column is schedule strength?
    - Should I report sos, sos_adj or sos_v2?
- id: h_card_shop_dead_stock
  domain: sql
  statement: The `binderbiz` card shop database has `products`, `inventory`, `orders`, `order_lines` and `customers`. List the slow-moving sealed products last bought by a whale customer, with the margin on that sale.
  blockers:
  - id: slow
    type: missing
    description: No sales rate or age is given for slow-moving products.
    resolution: Slow-moving products sold fewer than three units in the past 180 days.
    example_questions:
    - What makes a product slow-moving?
    - Over what period and at what rate?
  - id: sealed
    type: ambiguous
    description: products.form_cd has codes that are not explained, several of which might be sealed.
    resolution: Sealed products have form_cd 'BX', 'PK' or 'TN'. 'SL' is a graded slab.
    example_questions:
    - Which form codes are sealed?
    - How do I identify sealed products?
  - id: whale
    type: missing
    description: The notes mention whales but give no spending level.
    resolution: Whales have spent more than $6,000 in their lifetime.
    example_questions:
    - Who counts as a whale?
    - What spend makes a whale?
  - id: margin
    type: contradictory
    description: The accounts note deducts marketplace fees from margin, while the buyer's guide does not.
    resolution: Margin is price minus cost minus marketplace fee.
    example_questions:
    - Does margin include fees?
    - Which margin formula is right?
- id: h_battery_electrolyte_fade
  domain: sql
  statement: In `cellchem` (`cells`, `electrolytes`, `cycles`, `protocols`), find the concentrated electrolytes whose cells showed rapid fade under fast charging. Report the initial capacity of those cells.
  blockers:
  - id: concentrated
    type: ambiguous
    description: No salt concentration is given for a concentrated electrolyte.
    resolution: Concentrated means salt_molarity of 2.8 or higher.
    example_questions:
    - What molarity counts as concentrated?
    - Which electrolytes are concentrated?
  - id: fade
    type: missing
    description: The notes do not quantify rapid fade.
    resolution: Rapid fade is falling below 85% of initial capacity within 150 cycles.
    example_questions:
    - What is rapid fade?
    - How much loss over how many cycles?
  - id: fast
    type: contradictory
    description: The test plan and the glossary set different charge rates for fast charging.
    resolution: Fast charging is 3C or above, per the test plan.
    example_questions:
    - Is fast charging 2C or 3C?
    - Which source defines fast charging?
  - id: capacity
    type: ambiguous
    description: cells has cap_0, cap_form and cap_nom, any of which could be the initial capacity.
    resolution: Initial capacity is cells.cap_form.
    example_questions:
    - Which column is initial capacity?
    - Is it cap_0, cap_form or cap_nom?
- id: h_tram_fare_evasion
  domain: sql
  statement: The `tramcheck` database has `lines`, `stops`, `inspections`, `citations` and `offenders`. Which hotspot stops had the most repeat offenders during late service last year? Include the evasion rate.
  blockers:
  - id: hotspot
    type: missing
    description: The enforcement notes mention hotspots but do not list or define them.
    resolution: Hotspots are stops with 200 or more citations in the year.
    example_questions:
    - Which stops are hotspots?
    - What makes a stop a hotspot?
  - id: repeat
    type: contradictory
    description: The bylaw and the enforcement note require different numbers of citations for a repeat offender.
    resolution: A repeat offender has three or more citations within 12 months.
    example_questions:
    - Is a repeat offender two citations or three?
    - Which repeat offender rule applies?
  - id: late
    type: ambiguous
    description: '"Late service" is not tied to any hours.'
    resolution: Late service runs from 21:30 until the last tram.
    example_questions:
    - When does late service begin?
    - What hours are late service?
  - id: rate
    type: missing
    description: No formula is given for the evasion rate.
    resolution: Evasion rate is citations plus warnings, divided by passengers checked.
    example_questions:
    - How is the evasion rate calculated?
    - What is the denominator of the evasion rate?
- id: h_documentary_awards_snubs
  domain: sql
  statement: Using `laurelbase` (`films`, `awards`, `nominations`, `crew`, `people`), list the frontrunner documentaries that were snubbed at a major ceremony, with the name of the lead producer.
  blockers:
  - id: frontrunner
    type: missing
    description: Nothing says how a film becomes a frontrunner.
    resolution: A frontrunner won at least three precursor awards that season.
    example_questions:
    - What makes a film a frontrunner?
    - How do I identify frontrunners?
  - id: snubbed
    type: ambiguous
    description: '"Snubbed" could mean not nominated or nominated without winning.'
    resolution: Snubbed means receiving no nomination at that ceremony.
    example_questions:
    - Does snubbed mean no nomination or no win?
    - What is a snub?
  - id: major
    type: contradictory
    description: The glossary lists three major ceremonies, but the research note lists five.
    resolution: 'Use the glossary''s three: the Meridian, Argent and Guild Circle awards.'
    example_questions:
    - Which list of major ceremonies is right?
    - Are there three majors or five?
  - id: lead_producer
    type: ambiguous
    description: crew has both credit_order and is_primary, which point to different producers.
    resolution: The lead producer has is_primary = 1.
    example_questions:
    - Which column identifies the lead producer?
    - Do I use credit_order or is_primary?
- id: h_touring_car_ballast
  domain: sql
  statement: The `tintop` database has `drivers`, `cars`, `rounds`, `results` and `incidents`. List the title contenders who had a strong weekend while carrying heavy ballast in 2021, and their number of at-fault incidents.
  blockers:
  - id: contender
    type: missing
    description: The notes do not say who counts as a title contender.
    resolution: Title contenders were within 45 points of the leader going into the final round.
    example_questions:
    - Who is a title contender?
    - What points gap defines a contender?
  - id: strong
    type: ambiguous
    description: No result level is given for a strong weekend.
    resolution: A strong weekend is 35 or more points over the round's three races.
    example_questions:
    - What is a strong weekend?
    - Is it based on podiums or points?
  - id: ballast
    type: contradictory
    description: The regulations summary and the engineering note give different weights for heavy ballast.
    resolution: Heavy ballast is 57 kg or more, per the engineering note.
    example_questions:
    - Is heavy ballast 45 kg or 57 kg?
    - Which source is right about heavy ballast?
  - id: fault
    type: ambiguous
    description: incidents.ruling has codes with no legend showing which assign blame.
    resolution: At-fault incidents have ruling 'W' or 'P' (wholly or predominantly to blame).
    example_questions:
    - Which ruling codes mean at fault?
    - How do I identify at-fault incidents?
- id: h_netball_partnerships
  domain: sql
  statement: In `courtnet` (`players`, `teams`, `matches`, `quarter_lineups`, `shots`), find the settled shooting partnerships with elite accuracy in pressure matches. Return both names and their goals.
  blockers:
  - id: settled
    type: missing
    description: No amount of shared court time is given for a settled partnership.
    resolution: A settled partnership has played at least 40 quarters together.
    example_questions:
    - What makes a partnership settled?
    - How long must a pair have played together?
  - id: elite
    type: ambiguous
    description: No percentage is given for elite accuracy.
    resolution: Elite accuracy is a combined 91% or better.
    example_questions:
    - What accuracy is elite?
    - Where is the elite cutoff?
  - id: pressure
    type: contradictory
    description: The coaching note defines pressure matches as finals, while the analyst note defines them by score margin.
    resolution: Pressure matches are those decided by three goals or fewer.
    example_questions:
    - Are pressure matches finals or close games?
    - Which pressure definition applies?
  - id: goals
    type: ambiguous
    description: shots has made and made_val, which give different goal totals.
    resolution: Sum shots.made_val, which counts long-range goals as two.
    example_questions:
    - Which column gives goals?
    - Should I sum made or made_val?
- id: h_qa_tag_experts_migration
  domain: sql
  statement: The `wisdomwell` Q&A database has `users`, `posts`, `post_tags`, `tags` and `post_history`. Count the subject experts in declining tags who made substantial edits to other people's posts, by region.
  blockers:
  - id: expert
    type: contradictory
    description: The badge page and the community note set different requirements for a subject expert.
    resolution: 'Follow the community note: 30 or more accepted answers in the tag.'
    example_questions:
    - Which expert definition applies?
    - Is expertise based on score or accepted answers?
  - id: declining
    type: missing
    description: No measure or period is given for a declining tag.
    resolution: A declining tag had at least 25% fewer questions in 2023 than in 2021.
    example_questions:
    - What makes a tag declining?
    - Which years and how large a drop?
  - id: substantial
    type: ambiguous
    description: It is unclear how large an edit must be to be substantial.
    resolution: A substantial edit changes 200 or more characters of the body.
    example_questions:
    - What counts as a substantial edit?
    - How many characters must change?
  - id: region
    type: ambiguous
    description: users has region, region_cd and geo_region, which often disagree.
    resolution: Group by users.geo_region.
    example_questions:
    - Which column gives the region?
    - Which of the three region fields should I use?
- id: h_comic_gadget_heroes
  domain: sql
  statement: Using `vigilantedb` (`characters`, `equipment`, `character_gear`, `battles`, `cities`), list the tech-reliant heroes based in a crime-ridden city who have a winning record against cosmic opponents.
  blockers:
  - id: tech
    type: missing
    description: No rule says when a hero is tech-reliant.
    resolution: Tech-reliant heroes have no innate powers and at least five items in character_gear.
    example_questions:
    - What makes a hero tech-reliant?
    - How much equipment is required?
  - id: crime
    type: ambiguous
    description: cities has crime_idx and crime_lvl, and no cutoff is given for either.
    resolution: Crime-ridden cities have crime_idx above 72.
    example_questions:
    - Which column and value mean crime-ridden?
    - How do I identify a crime-ridden city?
  - id: winning
    type: contradictory
    description: The almanac ignores draws in a winning record, while the stats note counts them against the hero.
    resolution: 'Ignore draws: a winning record is more wins than losses.'
    example_questions:
    - How do draws affect a winning record?
    - Which winning record definition applies?
  - id: cosmic
    type: ambiguous
    description: characters.origin_cd has unexplained codes, several of which may be cosmic.
    resolution: Cosmic opponents have origin_cd 'CE' or 'AB'; ordinary aliens ('AL') are not cosmic.
    example_questions:
    - Which origin codes are cosmic?
    - Who counts as a cosmic opponent?
- id: h_motorway_toll_freight
  domain: sql
  statement: The `tollway` database has `gantries`, `passages`, `vehicles`, `accounts` and `charges`. Report the revenue from heavy vehicles on fleet accounts during the getaway weekends of 2023, for rural gantries only.
  blockers:
  - id: heavy
    type: contradictory
    description: The tariff sheet defines heavy vehicles by axles, and the safety note by weight.
    resolution: Heavy vehicles have four or more axles, per the tariff sheet.
    example_questions:
    - Are heavy vehicles defined by axles or weight?
    - Which heavy vehicle definition applies?
  - id: fleet
    type: missing
    description: No account type or size is given for fleet accounts.
    resolution: Fleet accounts have eight or more registered vehicles.
    example_questions:
    - What makes an account a fleet account?
    - How many vehicles are needed?
  - id: getaway
    type: missing
    description: The getaway weekends are not listed anywhere.
    resolution: They are 7-10 April, 26-29 May and 21-24 July 2023.
    example_questions:
    - Which dates are the getaway weekends?
    - Which weekends count as getaways?
  - id: revenue
    type: ambiguous
    description: charges has amt_rated, amt_billed and amt_cleared.
    resolution: Revenue is charges.amt_cleared.
    example_questions:
    - Which column is revenue?
    - Do I sum rated, billed or cleared amounts?
  - id: rural
    type: ambiguous
    description: gantries.area_cd holds unexplained numbers.
    resolution: Rural gantries have area_cd 5 or 6.
    example_questions:
    - Which area codes are rural?
    - How do I identify rural gantries?
- id: h_film_restoration_queue
  domain: sql
  statement: In the `nitratevault` film archive database (`titles`, `elements`, `inspections`, `loans`), list the at-risk prints of early sound films that are in high demand. Show each print's length.
  blockers:
  - id: at_risk
    type: contradictory
    description: The conservation policy judges risk by acidity, while the vault note judges it by shrinkage.
    resolution: At-risk prints have acid_lvl of 2 or more at the latest inspection; ignore shrinkage.
    example_questions:
    - Is risk based on acidity or shrinkage?
    - Which at-risk definition applies?
  - id: early_sound
    type: ambiguous
    description: The early sound period is not tied to any years.
    resolution: Early sound films have a soundtrack and were released from 1927 to 1933.
    example_questions:
    - Which years count as early sound?
    - When does the early sound period end?
  - id: demand
    type: missing
    description: No number of requests or period is given for high demand.
    resolution: High demand means five or more loan requests since 2019-01-01, granted or not.
    example_questions:
    - What counts as high demand?
    - How many requests over what period?
  - id: length
    type: ambiguous
    description: elements has len_cat and len_meas, which differ for many prints.
    resolution: Use elements.len_meas.
    example_questions:
    - Which column gives a print's length?
    - Should I use len_cat or len_meas?
