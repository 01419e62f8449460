# Needs OPERATOR_KEY and POSTGRES_PASSWORD, from the environment or from .env: see docs/docker.md.
name: rulekeeper

services:
  rulekeeper:
    build: .
    init: true
    restart: unless-stopped
    read_only: true
    cap_drop: [ALL]
    # Time for the backup that it takes as it stops.
    stop_grace_period: 2m
    volumes:
      - data:/data
    ports:
      - '${BIND_ADDRESS:-127.0.0.1}:${PORT:-4000}:4000'
    environment:
      # The password is not in the address, where some characters would need escaping.
      DATABASE_URL: postgres://rulekeeper@database/rulekeeper
      PGPASSWORD: ${POSTGRES_PASSWORD:?set it to a long random text}
      OPERATOR_KEY: ${OPERATOR_KEY:?set it to what openssl rand -hex 16 prints}
      BACKUP_MINUTES:
      CAMPAIGN_STORAGE_MB:
      CORS_ORIGINS:
      DISCORD_API_URL:
      DISCORD_GUILDS:
      DISCORD_TOKEN:
      LOG_LEVEL:
      PLAY_PAGE:
      PUBLIC_URL:
      RATE_LIMIT_PER_MINUTE:
      TRUSTED_PROXIES:
      WEBHOOK_ALLOWED_HOSTS:
      WEBHOOK_RETRY_SECONDS:
    healthcheck:
      test:
        - CMD
        - node
        - -e
        - fetch('http://127.0.0.1:4000/readyz').then((r) => process.exit(+!r.ok), () => process.exit(1))
      interval: 10s
      timeout: 5s
      start_period: 60s
    depends_on:
      database:
        condition: service_healthy

  database:
    image: postgres:17-bookworm
    restart: unless-stopped
    environment:
      POSTGRES_USER: rulekeeper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it to a long random text}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: during its first start the server answers on its Unix socket before it is ready.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=rulekeeper]
      interval: 5s
      timeout: 5s
      start_period: 30s

volumes:
  data:
  database:
