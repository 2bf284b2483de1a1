# Swaps humansim in for an ask_human task's sidecar: harbor run --extra-docker-compose THIS_FILE. See docs/harbor.md.
services:
  ask-human:
    image: ${HUMANSIM_IMAGE:-humansim}
    pull_policy: never
    restart: on-failure:3
    volumes:
      # Only this service mounts it. The log holds every resolution.
      - type: bind
        source: ${HUMANSIM_LOG_DIR:?Set it to the absolute path of a folder for the log}
        target: /log
    environment:
      HUMANSIM_RUN: ${HUMANSIM_RUN:?Set it to a new name for this job}
      # Harbor sets these two for each trial. They name its episode and its task.
      COMPOSE_PROJECT_NAME: ${COMPOSE_PROJECT_NAME}
      CONTEXT_DIR: ${CONTEXT_DIR:-}
      HUMANSIM_AGENT: ${HUMANSIM_AGENT:-}
      HUMANSIM_DB: ${HUMANSIM_SIDECAR_DB:-/log/humansim.db}
      HUMANSIM_JUDGE: ${HUMANSIM_JUDGE:-}
      HUMANSIM_RUBRIC: ${HUMANSIM_RUBRIC:-}
      HUMANSIM_MODEL: ${HUMANSIM_MODEL:-}
      HUMANSIM_API_BASE: ${HUMANSIM_API_BASE:-}
      HUMANSIM_API_KEY: ${HUMANSIM_API_KEY:-}
