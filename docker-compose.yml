# Needs reembed.config.ts and .env beside it: see docs/operations.md.
name: reembed

x-reembed: &reembed
  build: .
  init: true
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  # Longer than REEMBED_SHUTDOWN_TIMEOUT.
  stop_grace_period: 15s
  env_file: .env
  environment:
    DATABASE_URL: postgres://reembed:${POSTGRES_PASSWORD:?set it in .env, as from openssl rand -hex 24}@postgres/reembed
    REDIS_URL: redis://redis
    HOST: 0.0.0.0
    PORT: 4680
  volumes:
    - type: bind
      source: ./reembed.config.ts
      target: /app/reembed.config.ts
      read_only: true
      bind: { create_host_path: false }
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

services:
  # The api and the workers have the image's own health check, on /readyz.
  api:
    <<: *reembed
    command: [api]
    ports: ["${REEMBED_PUBLISH:-127.0.0.1:4680}:4680"]

  worker:
    <<: *reembed
    command: [worker]
    deploy: { replicas: 2 }

  postgres:
    image: pgvector/pgvector:pg18
    restart: unless-stopped
    # A parallel HNSW build keeps maintenance_work_mem in shared memory.
    shm_size: 2gb
    command: [postgres, -c, max_connections=200, -c, shared_buffers=512MB]
    environment:
      POSTGRES_USER: reembed
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set it in .env, as from openssl rand -hex 24}
    volumes: ["postgres:/var/lib/postgresql"]
    healthcheck:
      # Over TCP: the server that initializes the database listens only on its socket.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, reembed]
      interval: 5s
      start_period: 60s

  # Postgres is the record of what is owed, so Redis keeps nothing on disk.
  redis:
    image: redis:8-alpine
    restart: unless-stopped
    command: [redis-server, --save, "", --maxmemory-policy, noeviction]
    healthcheck:
      test: [CMD, redis-cli, ping]
      interval: 5s

volumes:
  postgres:
