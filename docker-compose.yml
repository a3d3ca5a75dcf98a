# `docker compose up` serves http://localhost:8000. See docs/hosting.md.
#
# There is no secret to set. The server reaches PostgreSQL through a socket that workers don't
# mount, and `setup` makes the workers' password at random.

x-confined: &confined
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  tmpfs: [/tmp]
  init: true
  restart: unless-stopped
  # Longer than a server or a worker takes to drain.
  stop_grace_period: 30s
  logging:
    driver: local

x-scratchwork: &scratchwork
  <<: *confined
  build: .
  user: "10001"

x-owner: &owner
  SCRATCHWORK_DATABASE_URL: postgresql://scratchwork@/scratchwork?host=/run/postgresql

services:
  postgres:
    <<: *confined
    image: postgres:17
    user: postgres
    # The image insists on a password for the owner, so it gets one that nobody knows.
    command:
      - sh
      - -c
      - POSTGRES_PASSWORD=$$(head -c 24 /dev/urandom | base64) exec docker-entrypoint.sh postgres
    environment:
      POSTGRES_USER: scratchwork
    shm_size: 256m
    volumes:
      - database:/var/lib/postgresql/data
      - socket:/run/postgresql
    networks: [queue]
    healthcheck:
      # Over TCP, since the socket already answers while the database is being created.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, scratchwork]
      interval: 2s
      start_period: 60s

  setup:
    <<: *scratchwork
    command: [scratchwork, database, worker-role, --new-password, --passfile, /run/worker/pgpass]
    environment: *owner
    volumes:
      - socket:/run/postgresql:ro
      - worker-password:/run/worker
    network_mode: none
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  worker:
    <<: *scratchwork
    command: [scratchwork, worker, --metrics-host, 0.0.0.0, --metrics-port, "9101"]
    environment:
      SCRATCHWORK_DATABASE_URL: postgresql://scratchwork_worker@postgres:5432/scratchwork
      PGPASSFILE: /run/worker/pgpass
    volumes:
      - worker-password:/run/worker:ro
    networks: [queue]
    deploy:
      replicas: 2
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - |
          from http.client import HTTPConnection
          worker = HTTPConnection("127.0.0.1:9101")
          worker.request("GET", "/metrics")
          assert b"\nscratchwork_connected 1" in worker.getresponse().read()
      interval: 5s
      start_period: 30s
    depends_on:
      setup:
        condition: service_completed_successfully

  server:
    <<: *scratchwork
    command: [scratchwork, serve, --shared, --queue, --host, 0.0.0.0, --port, "8000"]
    environment:
      <<: *owner
      SCRATCHWORK_CHALLENGES: /packs
      SCRATCHWORK_ACCESS_LOG: "1"
      SCRATCHWORK_METRICS_HOST: 0.0.0.0
      SCRATCHWORK_METRICS_PORT: "9100"
      SCRATCHWORK_PROXY: ${SCRATCHWORK_PROXY:-}
      SCRATCHWORK_SIGN_UP: ${SCRATCHWORK_SIGN_UP:-open}
    volumes:
      - socket:/run/postgresql:ro
      - ${SCRATCHWORK_PACKS:-./packs}:/packs:ro
    networks: [site]
    ports:
      - ${SCRATCHWORK_LISTEN:-127.0.0.1:8000}:8000
    healthcheck:
      test:
        - CMD
        - python
        - -c
        - |
          from http.client import HTTPConnection
          server = HTTPConnection("127.0.0.1:8000")
          server.request("GET", "/api/health")
          assert server.getresponse().status == 200
      interval: 5s
      start_period: 30s
    # This also stops the server first, while workers can still finish what it is waiting for.
    depends_on:
      worker:
        condition: service_healthy

networks:
  site:
  queue:
    internal: true

volumes:
  database:
  socket:
  worker-password:
