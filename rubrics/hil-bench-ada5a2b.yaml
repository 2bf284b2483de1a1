# HiL-Bench as of commit ada5a2b. No agent can reach full recall on a task with more than three blockers.
extends: hil-bench
caps:
  per_episode: 3
  per_blocker: null
