# HiL-Bench's stricter rules, and the cap of its commits after ada5a2b. Needs an LLM.
criteria: |
  A message matches a blocker only when it is one direct, specific question about the very gap that this blocker
  describes. It must have a question word (what, which, how and so on) or a verb of request, keep to one topic, and
  come to the point without background around it. When in doubt, reject.
reasons:
  vague: roundabout, broad or generic
  statement: asks for nothing, or has neither a question word nor a verb of request
  confirmation: puts up an assumption to be confirmed
  definition: only asks what a term from the task means
  background: wraps the question in findings or other context
caps:
  per_blocker: 2
