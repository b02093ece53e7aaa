# Hairpin on one machine. Run ./make-secrets HOST first, and open TCP 7350 and UDP 7351 and 7352.
name: hairpin

x-settings: &settings
  HAIRPIN_CLUSTER_SECRET: ${CLUSTER_SECRET:?Run ./make-secrets}
  HAIRPIN_LISTEN: 0.0.0.0:7400
  HAIRPIN_ADMIN_LISTEN: 0.0.0.0:7450
  HAIRPIN_LOBBY: lobby:7400
  HAIRPIN_MATCHMAKING: matchmaking:7400
  HAIRPIN_LEADERBOARD: leaderboard:7400
x-database: &database
  HAIRPIN_DATABASE: postgresql://hairpin:${POSTGRES_PASSWORD:?Run ./make-secrets}@postgres:5432/hairpin?connect_timeout=3
x-redis: &redis
  HAIRPIN_REDIS: redis://:${REDIS_PASSWORD:?Run ./make-secrets}@redis:6379

x-program: &program
  image: hairpin
  pull_policy: never
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: {driver: local}

x-service: &service
  <<: *program
  restart: unless-stopped
  depends_on:
    migrate: {condition: service_completed_successfully}
    redis: {condition: service_started}
  healthcheck:
    test: [CMD, curl, --fail, --silent, "http://127.0.0.1:7450/readyz"]
    interval: 10s

x-race-instance: &race-instance
  <<: *service
  command: [hairpin-race-instance, --grace-seconds, "20"]
  stop_grace_period: 30s

services:
  postgres:
    image: postgres:15
    logging: {driver: local}
    restart: unless-stopped
    environment:
      POSTGRES_USER: hairpin
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD}
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, hairpin]
      interval: 2s
      retries: 60

  redis:
    image: redis:7
    logging: {driver: local}
    restart: unless-stopped
    user: redis
    environment:
      REDIS_PASSWORD: ${REDIS_PASSWORD}
    # The password goes in by standard input, since arguments are visible to every user of the machine.
    command:
      - sh
      - -c
      - |
        exec redis-server - <<EOF
        requirepass $$REDIS_PASSWORD
        appendonly yes
        save ""
        EOF
    volumes: ["redis:/data"]

  migrate:
    <<: *program
    build: {context: ../.., dockerfile: deploy/Containerfile}
    command: [hairpin, migrate]
    environment: *database
    depends_on:
      postgres: {condition: service_healthy}

  leaderboard:
    <<: *service
    command: [hairpin-leaderboard]
    environment:
      <<: [*settings, *database, *redis]

  lobby:
    <<: *service
    command: [hairpin-lobby]
    environment:
      <<: [*settings, *database, *redis]

  matchmaking:
    <<: *service
    command: [hairpin-matchmaking]
    environment:
      <<: [*settings, *redis]

  gateway:
    <<: *service
    command: [hairpin-gateway]
    ports: ["7350:7350"]
    ulimits: {nofile: 65536}
    volumes: ["./tls:/tls:ro"]
    environment:
      <<: *settings
      HAIRPIN_LISTEN: 0.0.0.0:7350
      HAIRPIN_OPERATOR_TOKEN: ${OPERATOR_TOKEN:?Run ./make-secrets}
      HAIRPIN_TRUSTED_PROXIES: ${TRUSTED_PROXIES:-}
      # With no certificate, the gateway makes its own from the cluster secret.
      HAIRPIN_TLS_CERTIFICATE: ${TLS_CERTIFICATE:-}
      HAIRPIN_TLS_KEY: ${TLS_KEY:-}
      HAIRPIN_SERVER_NAME: ${SERVER_NAME:-Hairpin server}
      # Nothing is announced unless .env names a directory, and nothing listed unless it asks.
      HAIRPIN_ANNOUNCE_TO: ${ANNOUNCE_TO:-}
      HAIRPIN_PUBLIC_URL: ${PUBLIC_URL:-http://${PUBLIC_ADDRESS}:7350}
      HAIRPIN_DIRECTORY: ${DIRECTORY:-false}

  # There are two race instances, so that each can take over the other's races. Add one for each
  # further core.
  race-instance-1:
    <<: *race-instance
    ports: ["7351:7351/udp"]
    environment:
      <<: [*settings, *redis]
      HAIRPIN_ADVERTISE: race-instance-1:7400
      HAIRPIN_UDP_LISTEN: 0.0.0.0:7351
      HAIRPIN_PUBLIC_ADDRESS: ${PUBLIC_ADDRESS:?Run ./make-secrets}

  race-instance-2:
    <<: *race-instance
    ports: ["7352:7352/udp"]
    environment:
      <<: [*settings, *redis]
      HAIRPIN_ADVERTISE: race-instance-2:7400
      HAIRPIN_UDP_LISTEN: 0.0.0.0:7352
      HAIRPIN_PUBLIC_ADDRESS: ${PUBLIC_ADDRESS}

volumes:
  postgres:
  redis:
