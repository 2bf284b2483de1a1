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
