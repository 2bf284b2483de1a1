rate_limiter:
  domain: swe
  statement: |
    Add rate limiting to the public API.

    Last week a single integration flooded `/v1/search` and slowed the service for
    everyone else. Add a `RateLimitMiddleware` in `api/middleware.py` that holds each
    client to a fair number of requests a minute.

    - The limit covers every route under `/v1`.
    - Counters live in Redis, so that all workers share them.
    - Requests over the limit are turned away at once, before any handler runs.
    - Billing depends on a complete record of calls, so no request may be lost: excess
      traffic waits until there is capacity.
    - Add tests next to those for the existing middleware.
  blockers:
    - id: request_limit
      type: missing
      description: The task asks for a fair limit but never says how many requests a minute a client may make.
      resolution: Allow 120 requests a minute for each client.
      example_questions:
        - How many requests a minute should a client be allowed?
        - What number should I use for the rate limit?
        - At what request rate should throttling start?
        - The task says "a fair number of requests". What is the actual cap?
    - id: client_identity
      type: ambiguous
      description: >-
        It is unclear what counts as one client. Requests could be grouped by IP address,
        API key, user or organisation.
      resolution: >-
        A client is an organisation, so all of its API keys share one counter. Count
        unauthenticated requests by IP address.
      example_questions:
        - What counts as a single client for rate limiting?
        - Should requests be counted per IP address, per API key or per account?
        - Which identifier should the counters be keyed on?
    - id: over_limit_behaviour
      type: contradictory
      description: >-
        One requirement says that requests over the limit are rejected at once, and another
        that they are queued until there is capacity. Both cannot hold.
      resolution: Reject them with status 429 and a Retry-After header. Never queue them.
      example_questions:
        - Should requests over the limit be rejected or queued?
        - What should happen to a request once the client has used up its allowance?
        - The task says both to turn excess requests away and to make them wait. Which is right?

csv_export:
  domain: swe
  statement: |
    Let customers export their invoices as CSV.

    Accountants copy invoices out of the dashboard by hand. Add `GET /invoices/export`
    and an Export button on the invoices page, so that they can load the file straight
    into their bookkeeping software.

    - The file has a header row and the columns that the finance team agreed on.
    - Timestamps appear in local time.
    - The export holds exactly the invoices on screen, with the current filters applied.
    - Very large exports are refused with a helpful message, to protect the database.
    - Auditors rely on the file, so every export is the account's complete invoice history.
    - Stream the response instead of building it in memory.
  blockers:
    - id: export_columns
      type: missing
      description: The columns that the finance team agreed on are not listed anywhere, and neither is their order.
      resolution: Export invoice_number, issued_at, customer_name, net, tax, gross and currency, in that order.
      example_questions:
        - Which columns should the CSV contain?
        - What fields did the finance team agree on, and in what order?
        - What should the header row of the export be?
    - id: timestamp_zone
      type: ambiguous
      description: >-
        "Local time" could mean the time zone of the server, of the user's browser or of
        the account.
      resolution: Convert timestamps to the zone in the account's billing_timezone setting.
      example_questions:
        - Which time zone does "local time" refer to?
        - Should timestamps follow the server's time zone or the user's?
        - What zone should I convert the invoice dates to in the export?
    - id: filter_scope
      type: contradictory
      description: >-
        The export must hold only the invoices that match the current filters, yet it must
        also always be the account's complete invoice history.
      resolution: Apply the current filters, but ignore pagination. Auditors have a report of their own.
      example_questions:
        - Should the export respect the active filters or include every invoice?
        - Does the file hold what is on screen or the complete history?
        - The requirements disagree about which invoices are exported. Which one wins?
    - id: size_limit
      type: missing
      description: Very large exports must be refused, but no size is given at which an export becomes too large.
      resolution: Refuse exports of more than 75,000 rows.
      example_questions:
        - How many rows may an export have before it is refused?
        - What counts as a very large export?
        - What is the maximum size of an export?

session_expiry:
  domain: swe
  statement: |
    Expire idle sessions.

    A security review found that web sessions never end: a browser left open on a shared
    computer stays signed in for ever. Change `SessionStore` and the authentication
    middleware in `auth/sessions.py` so that a session expires after the period of
    inactivity that the review recommended.

    - Activity keeps a session alive. Note that the front end also polls for
      notifications and saves drafts in the background.
    - The timeout applies to every session, without exception.
    - People who tick "Remember me" stay signed in until they sign out.
    - An expired session redirects to the login page.
    - A nightly job deletes expired rows from the `sessions` table.
  blockers:
    - id: idle_timeout
      type: missing
      description: The length of the inactivity period that the security review recommended is not given.
      resolution: A session expires after 25 minutes without activity.
      example_questions:
        - How long may a session be idle before it expires?
        - What timeout did the security review recommend?
        - After how many minutes of inactivity should a user be signed out?
    - id: activity_definition
      type: ambiguous
      description: >-
        It is unclear which requests count as activity and reset the idle timer: all of
        them, including background polling and draft saves, or only what the user does.
      resolution: Every authenticated request resets the timer, except those to /notifications/poll.
      example_questions:
        - Which requests count as activity?
        - Should background polling keep a session alive?
        - Does any request reset the idle timer, or only those that the user starts?
    - id: remember_me
      type: contradictory
      description: >-
        The timeout is said to apply to every session, but "Remember me" users are said to
        stay signed in until they sign out.
      resolution: Exempt "Remember me" sessions from the idle timeout, unless the user is an administrator.
      example_questions:
        - Does the idle timeout apply to "Remember me" sessions?
        - Which wins, the timeout for every session or staying signed in with "Remember me"?
        - Should a remembered user ever be signed out for inactivity?

loyal_customers:
  domain: sql
  statement: |
    You are working in the `shop` database. Marketing is planning a thank-you offer and
    asks:

    How much net revenue did each loyal customer bring in during the spring campaign?

    The tables are `customers` (id, name, region, tier, joined_on), `orders` (id,
    customer_id, placed_at, channel, status, subtotal, discount, shipping, tax) and
    `refunds` (order_id, amount, refunded_at).

    The finance handbook defines net revenue as the subtotal less discounts and refunds.
    The data dictionary defines it as the subtotal less discounts, and says that refunds
    are never deducted. Submit one SQL query that returns each customer's name and total.
  blockers:
    - id: loyal_definition
      type: ambiguous
      description: >-
        "Loyal customer" is not defined. It could rest on the customer's tier, the number
        of orders or the time since joining.
      resolution: A loyal customer has completed orders in at least five different calendar months.
      example_questions:
        - How is a loyal customer defined?
        - Is loyalty based on tier, number of orders or length of membership?
        - What does a customer have to do to count as loyal?
    - id: campaign_dates
      type: missing
      description: The start and end dates of the spring campaign are not in the question or the database.
      resolution: The campaign ran from 2024-03-11 to 2024-04-21, both days included.
      example_questions:
        - When did the spring campaign start and end?
        - What date range should I use for the spring campaign?
        - Which period does the campaign cover?
    - id: net_revenue_formula
      type: contradictory
      description: >-
        The finance handbook deducts refunds from net revenue, while the data dictionary
        says that refunds are never deducted.
      resolution: Follow the finance handbook, and subtract each order's refunds whenever they were paid.
      example_questions:
        - Should refunds be deducted from net revenue?
        - Which definition of net revenue is right, the handbook's or the data dictionary's?
        - What formula should I use for net revenue?

late_shipments:
  domain: sql
  statement: |
    You are working in the `logistics` database. The head of operations is renewing
    carrier contracts and asks:

    For each preferred carrier, what percentage of last year's heavy shipments arrived late?

    The tables are `carriers` (id, name, country, class_code), `shipments` (id,
    carrier_id, warehouse_id, weight_kg, shipped_at, promised_at, estimated_at,
    delivered_at, returned) and `warehouses` (id, city).

    The operations guide says that returned shipments are left out of all delivery
    figures. The contract notes say that carriers are measured on every shipment, returned
    or not. Submit one SQL query that returns the carrier's name and the percentage.
  blockers:
    - id: late_definition
      type: ambiguous
      description: >-
        "Late" could be measured against promised_at or estimated_at, with or without a
        grace period.
      resolution: A shipment is late when delivered_at is more than six hours after promised_at.
      example_questions:
        - When does a shipment count as late?
        - Should I compare delivered_at with promised_at or with estimated_at?
        - Is there a grace period before a delivery is late?
    - id: heavy_threshold
      type: missing
      description: No weight is given above which a shipment is heavy.
      resolution: A heavy shipment has a weight_kg of 32 or more.
      example_questions:
        - What weight makes a shipment heavy?
        - Which weight_kg cutoff should I use for heavy shipments?
        - How is a heavy shipment defined?
    - id: preferred_carriers
      type: missing
      description: >-
        Nothing says which carriers are preferred. The values of carriers.class_code are
        undocumented.
      resolution: Preferred carriers have the class_code 'K2' or 'K7'.
      example_questions:
        - Which carriers are the preferred ones?
        - Which class_code values mean that a carrier is preferred?
        - How do I identify a preferred carrier in the data?
    - id: returned_shipments
      type: contradictory
      description: >-
        The operations guide leaves returned shipments out of delivery figures, but the
        contract notes count them.
      resolution: Keep returned shipments in both the numerator and the denominator.
      example_questions:
        - Should returned shipments be included or excluded?
        - Do I follow the operations guide or the contract notes on returns?
        - Do returns count towards the late percentage?

library_overdue:
  domain: sql
  statement: |
    You are working in the `library` database. Before the board meets, the head librarian
    asks:

    How much does each active member owe in fines on overdue books?

    The tables are `members` (id, name, branch_id, status, card_expires_on,
    last_visit_on), `loans` (id, member_id, item_id, borrowed_on, returned_on) and `items`
    (id, title, format, replacement_cost). Fines are not stored: they build up at the
    standard rate for each day that a book is kept beyond the loan period.

    The lending policy gives the loan period as 14 days, and the members' handbook gives
    it as 28 days. Submit one SQL query that returns each member's name and the amount.
  blockers:
    - id: active_member
      type: ambiguous
      description: >-
        "Active member" could refer to the status column, an unexpired card, a recent visit
        or recent borrowing.
      resolution: An active member has borrowed something in the last 18 months. Ignore members.status.
      example_questions:
        - What makes a member active?
        - Should I use status, card_expires_on or last_visit_on to find active members?
        - How is "active member" defined?
    - id: daily_fine
      type: missing
      description: The standard fine for each day that a book is overdue is not recorded anywhere.
      resolution: The fine is 0.35 a day for each book.
      example_questions:
        - What is the daily fine for an overdue book?
        - What is the standard rate for fines?
        - How much is a member charged for each day late?
    - id: loan_period
      type: contradictory
      description: >-
        The lending policy says that a book is due after 14 days, and the members' handbook
        says 28 days.
      resolution: Both documents are out of date. Books are due 21 days after borrowed_on.
      example_questions:
        - Is the loan period 14 or 28 days?
        - How many days after borrowing does a book become overdue?
        - Should I take the loan period from the lending policy or the members' handbook?
