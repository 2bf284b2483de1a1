# Replicas behind one address, on one PostgreSQL. See docs/operating.md.
services:
  db:
    image: postgres:17
    environment:
      POSTGRES_USER: humansim
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
    volumes:
      - log:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username humansim
      interval: 2s
    restart: unless-stopped

  humansim:
    build: .
    command: serve /tasks --host 0.0.0.0
    user: nobody
    environment:
      HUMANSIM_DB: postgresql://humansim@db/humansim
      PGPASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD}
      HUMANSIM_RUN: ${HUMANSIM_RUN:?Set HUMANSIM_RUN, so that all replicas serve one run}
      HUMANSIM_TOKEN: ${HUMANSIM_TOKEN:?Set HUMANSIM_TOKEN}
      HUMANSIM_MODEL:
      HUMANSIM_API_BASE:
      HUMANSIM_API_KEY:
      HUMANSIM_CACHE_DIR: /tmp/humansim
    volumes:
      - ${TASKS:-./simulator/examples}:/tasks:ro
    depends_on:
      db:
        condition: service_healthy
    deploy:
      replicas: 2
    stop_grace_period: 70s
    restart: unless-stopped

  proxy:
    image: caddy:2
    configs:
      - source: proxy
        target: /etc/caddy/Caddyfile
    ports:
      - 127.0.0.1:9521:9521
    restart: unless-stopped

configs:
  proxy:
    content: |
      :9521 {
        reverse_proxy {
          dynamic a humansim 9521 {
            refresh 5s
          }
          lb_policy least_conn
          lb_try_duration 10s
        }
      }

volumes:
  log:
