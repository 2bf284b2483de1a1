"""Work on a finished log: import, export, re-judging and comparing runs."""
