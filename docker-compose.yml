# The whole production shape on one machine: `docker compose up`. Every port is published on loopback only.
# The secrets below are public defaults for trying it out. Set your own in .env before anyone else can reach the site.
name: gardawan

x-product: &product
  image: gardawan:local
  pull_policy: never
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ['no-new-privileges:true']
  stop_grace_period: 30s

x-database: &database
  DATABASE_URL: postgres://gardawan@postgres:5432/gardawan
  # Apart from the URL, where a / or a # would need encoding.
  PGPASSWORD: ${POSTGRES_PASSWORD:-local-only-password}
x-app-secret: &app-secret
  APP_SECRET: ${APP_SECRET:-local-only-app-secret}
x-core-token: &core-token
  CORE_API_TOKEN: ${CORE_API_TOKEN:-local-only-core-token}
x-webhooks: &webhooks
  WEBHOOK_URL:
  WEBHOOK_SECRET:
x-common: &common
  PUBLIC_URL: ${PUBLIC_URL:-http://localhost:3000}
  CONSOLE_URL: ${CONSOLE_URL:-http://localhost:3002}
  MIGRATE_ON_START: 'off'
  SAMPLE_CONTENT: ${SAMPLE_CONTENT:-on}
  OTEL_EXPORTER_OTLP_ENDPOINT: ${OTEL_EXPORTER_OTLP_ENDPOINT-http://otel-collector:4318}
  # A name with no value is passed on from .env or the shell, if it is set there.
  TRUST_PROXY:
  KEEP_ALIVE_TIMEOUT:
  DATABASE_POOL_SIZE:
  SMTP_CONNECTIONS:
  SMTP_TIMEOUT:
  SMTP_HELO_NAME:
  SMTP_REQUIRE_TLS:
  CORE_TIMEOUT:
  BRAND_NAME:
  CONTACT_EMAIL:
  CONTACT_PHONE:
  CONTACT_WHATSAPP:
  OFFICE_ADDRESS:
  SITE_TIME_ZONE:
  MAIL_FROM:
  LEADS_EMAIL:
  LEAD_DIGEST:
  CONFIRMATION_TTL:
  REMINDER_BEFORE:
  RETRY_DELAY:
  RETRY_FOR:
  WEBHOOK_EVENTS:
  RETENTION:
  RATE_LIMIT:
  WARM_UP:
  PAGE_CACHE:
  PAGE_CACHE_MB:
  MAX_IN_FLIGHT:
  MAX_WAITING:
  MAX_WAIT:
  ANALYTICS_URL:
  ANALYTICS_DOMAIN:
  OTEL_EXPORTER_OTLP_TRACES_ENDPOINT:
  OTEL_EXPORTER_OTLP_PROTOCOL:
  OTEL_EXPORTER_OTLP_TRACES_PROTOCOL:
  LOG_LEVEL:
  DRAIN_DELAY:
  SHUTDOWN_TIMEOUT:

x-checked-often: &checked-often
  interval: 5s
  timeout: 5s
  retries: 12

services:
  migrate:
    <<: *product
    # Every other role waits for this one, so the image is built once, here.
    build: { context: ., args: [GARDAWAN_REVISION] }
    pull_policy: build
    command: [migrate]
    restart: 'no'
    environment:
      <<: [*common, *database]
    healthcheck: { disable: true }
    depends_on:
      postgres: { condition: service_healthy }

  core:
    <<: *product
    command: [serve, --role, core]
    environment:
      <<: [*common, *database, *app-secret, *core-token, *webhooks]
      OPERATOR_TOKEN: ${OPERATOR_TOKEN:-local-only-operator-token}
      OIDC_ISSUER:
      OIDC_CLIENT_ID:
      OIDC_CLIENT_SECRET:
      CORE_HOST: 0.0.0.0
      CORE_PORT: 4000
    ports: ['127.0.0.1:4000:4000']
    depends_on:
      migrate: { condition: service_completed_successfully }

  worker:
    <<: *product
    command: [serve, --role, worker]
    environment:
      <<: [*common, *database, *app-secret, *webhooks]
      REDIS_URL: redis://redis:6379
      QUEUE_REDIS_URL:
      SMTP_URL: ${SMTP_URL:-smtp://mailpit:1025}
    depends_on:
      migrate: { condition: service_completed_successfully }
      redis: { condition: service_healthy }
      mailpit: { condition: service_healthy }

  web:
    <<: *product
    command: [serve, --role, web]
    environment:
      <<: [*common, *core-token]
      CORE_API_URL: http://core:4000
      REDIS_URL: redis://redis:6379
    ports: ['127.0.0.1:3000:3000']
    depends_on:
      core: { condition: service_healthy }
      redis: { condition: service_healthy }

  # Its first admin: docker compose exec core gardawan staff add you@example.com --role admin
  console:
    <<: *product
    command: [serve, --role, console]
    environment:
      <<: *common
      CORE_API_URL: http://core:4000
      CONSOLE_PORT: 3001
    # Grafana has 3001.
    ports: ['127.0.0.1:3002:3001']
    depends_on:
      core: { condition: service_healthy }

  postgres:
    image: postgres:18.1-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: gardawan
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-local-only-password}
    volumes: ['postgres:/var/lib/postgresql']
    healthcheck:
      <<: *checked-often
      # Over TCP, because the image's first-run server already answers on the socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=gardawan]

  redis:
    image: redis:8.2.2-alpine
    restart: unless-stopped
    # BullMQ needs its keys never to be evicted.
    command: [redis-server, --appendonly, 'yes', --maxmemory, 256mb, --maxmemory-policy, noeviction]
    volumes: ['redis:/data']
    healthcheck:
      <<: *checked-often
      test: [CMD, redis-cli, -e, ping]

  mailpit:
    image: axllent/mailpit:v1.27.10
    restart: unless-stopped
    environment:
      MP_DATABASE: /data/mailpit.db
      MP_DISABLE_VERSION_CHECK: 'true'
      MP_SMTP_DISABLE_RDNS: 'true'
    volumes: ['mailpit:/data']
    ports: ['127.0.0.1:8025:8025']
    healthcheck:
      <<: *checked-often
      test: [CMD, /mailpit, readyz]

  # Its image holds no program that could run a health check. Nothing waits for it.
  otel-collector:
    image: otel/opentelemetry-collector-contrib:0.123.0
    restart: unless-stopped
    command: [--config=/etc/otel-collector.yml]
    volumes: ['./infra/otel-collector.yml:/etc/otel-collector.yml:ro']
    depends_on:
      jaeger: { condition: service_started }

  # Traces are kept in memory, and go when it restarts.
  jaeger:
    image: jaegertracing/jaeger:2.5.0
    restart: unless-stopped
    ports: ['127.0.0.1:16686:16686']
    healthcheck:
      <<: *checked-often
      test: [CMD, wget, -q, --spider, 'http://127.0.0.1:16686/']

  prometheus:
    image: prom/prometheus:v3.4.0
    restart: unless-stopped
    volumes: ['./infra/prometheus:/etc/prometheus:ro', 'prometheus:/prometheus']
    ports: ['127.0.0.1:9090:9090']
    healthcheck:
      <<: *checked-often
      test: [CMD, wget, -q, --spider, 'http://127.0.0.1:9090/-/ready']

  grafana:
    image: grafana/grafana:12.0.1
    restart: unless-stopped
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: 'true'
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:-local-only-password}
      GF_ANALYTICS_REPORTING_ENABLED: 'false'
      GF_ANALYTICS_CHECK_FOR_UPDATES: 'false'
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: 'false'
      GF_NEWS_NEWS_FEED_ENABLED: 'false'
      GF_PLUGINS_PREINSTALL_DISABLED: 'true'
    volumes:
      # Folder by folder: a mount of the parent would hide the image's other ones, which Grafana expects to find.
      - ./infra/grafana/provisioning/dashboards:/etc/grafana/provisioning/dashboards:ro
      - ./infra/grafana/provisioning/datasources:/etc/grafana/provisioning/datasources:ro
      - ./infra/grafana/dashboards:/var/lib/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    ports: ['127.0.0.1:3001:3000']
    depends_on:
      prometheus: { condition: service_healthy }
    healthcheck:
      <<: *checked-often
      test: [CMD, wget, -q, --spider, 'http://127.0.0.1:3000/api/health']

  # RATE_LIMIT=off docker compose run --rm k6 [/k6/launch.ts]
  k6:
    image: grafana/k6:1.2.3
    profiles: [load]
    entrypoint: [k6, run, --no-usage-report]
    command: [/k6/smoke.ts]
    environment:
      BASE_URL: http://web:3000
    volumes: ['./k6:/k6:ro']
    depends_on:
      web: { condition: service_healthy }

volumes:
  postgres:
  redis:
  mailpit:
  prometheus:
  grafana:
