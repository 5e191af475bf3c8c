# Kafka, PostgreSQL, the six services, Prometheus and Grafana. See docs/deploy.md.
# A setting with no value is taken from the shell or from .env, and is otherwise left unset.
name: kibitz

x-container: &container
  restart: unless-stopped
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: json-file
    options: {max-size: 10m, max-file: "3"}

x-service: &service
  <<: *container
  depends_on:
    kafka: {condition: service_healthy}
  read_only: true
  # RocksDB, SQLite and the compression libraries unpack native code here, which Docker by default may not run.
  tmpfs: ["/tmp:exec,size=256m"]
  # With no name, so that each instance has its own. It holds only a copy of what is in Kafka.
  volumes: [/var/lib/kibitz]
  stop_grace_period: 30s
  healthcheck:
    test: [CMD, curl, --fail, --silent, --show-error, "http://127.0.0.1:8080/q/health/ready"]
    interval: 10s
    timeout: 5s
    retries: 3
    start_period: 5m

x-build: &build
  context: .
  dockerfile: deploy/Dockerfile

x-settings: &settings
  QUARKUS_HTTP_HOST: 0.0.0.0
  QUARKUS_HTTP_PORT: "8080"
  KAFKA_BOOTSTRAP_SERVERS: kafka:29092
  KIBITZ_KAFKA_STATE_DIR: /var/lib/kibitz/state
  KIBITZ_KAFKA_PARTITIONS:
  KIBITZ_KAFKA_RETENTION:
  KIBITZ_DISK_MIN_FREE:
  # The broker is Kibitz's own, so a changed retention reaches the topics that exist.
  KIBITZ_KAFKA_ALTER_TOPICS: "true"

services:
  kafka:
    <<: *container
    image: apache/kafka:4.1.2
    environment:
      # Written into the volume at the first start: never change it.
      CLUSTER_ID: a2liaXR6LWNvbXBvc2UtMQ
      KAFKA_NODE_ID: "1"
      KAFKA_PROCESS_ROLES: broker,controller
      KAFKA_CONTROLLER_QUORUM_VOTERS: 1@127.0.0.1:29093
      KAFKA_CONTROLLER_LISTENER_NAMES: CONTROLLER
      KAFKA_INTER_BROKER_LISTENER_NAME: SERVICES
      KAFKA_LISTENERS: SERVICES://:29092,HOST://:9092,CONTROLLER://127.0.0.1:29093
      KAFKA_ADVERTISED_LISTENERS: SERVICES://kafka:29092,HOST://127.0.0.1:9092
      KAFKA_LISTENER_SECURITY_PROTOCOL_MAP: SERVICES:PLAINTEXT,HOST:PLAINTEXT,CONTROLLER:PLAINTEXT
      KAFKA_LOG_DIRS: /var/lib/kafka/data
      KAFKA_LOG_RETENTION_HOURS: "720"
      KAFKA_AUTO_CREATE_TOPICS_ENABLE: "false"
      KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS: "0"
      # A year: a group that was stopped for over a week would otherwise read its topics again.
      KAFKA_OFFSETS_RETENTION_MINUTES: "525600"
      KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS: "4"
      KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_NUM_PARTITIONS: "4"
      KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR: "1"
      KAFKA_TRANSACTION_STATE_LOG_MIN_ISR: "1"
      KAFKA_HEAP_OPTS: -Xmx768m
    # The broker has no authentication, so KIBITZ_HOST does not move it.
    ports: ["127.0.0.1:9092:9092"]
    volumes: ["kafka-data:/var/lib/kafka/data"]
    mem_limit: 1536m
    stop_grace_period: 1m
    healthcheck:
      # Kafka's own tools would start a JVM each time.
      test: [CMD, bash, -c, "</dev/tcp/127.0.0.1/29092"]
      interval: 5s
      timeout: 5s
      retries: 3
      start_period: 5m

  postgres:
    <<: *container
    image: postgres:15-bookworm
    user: postgres
    environment:
      POSTGRES_USER: kibitz
      # Written into the volume at the first start.
      POSTGRES_PASSWORD: &database-password
        ${KIBITZ_DATABASE_PASSWORD:?put a random one in .env, as docs/deploy.md shows}
    volumes: ["postgres-data:/var/lib/postgresql/data"]
    mem_limit: 1g
    shm_size: 256m
    stop_grace_period: 1m
    healthcheck:
      # Over TCP, which the image's first-time set-up does not listen on.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=kibitz]
      interval: 5s
      timeout: 5s
      retries: 3
      start_period: 5m

  ingest-service:
    <<: *service
    build: {<<: *build, target: ingest-service}
    environment:
      <<: *settings
      # For games against the computer.
      KIBITZ_EVAL_ENGINE: /usr/games/stockfish
      KIBITZ_INGEST_SOURCES:
      KIBITZ_INGEST_SPEED:
      KIBITZ_FEEDS_CONTACT:
      LICHESS_TOKEN:
    mem_limit: 1536m

  feature-service:
    <<: *service
    build: {<<: *build, target: feature-service}
    environment: *settings
    mem_limit: 1536m

  eval-service:
    <<: *service
    build: {<<: *build, target: eval-service}
    environment:
      <<: *settings
      # Named, so that a missing engine stops the service and does not leave it on the classifier.
      KIBITZ_EVAL_ENGINE: /usr/games/stockfish
      # Else every instance would start one for each of the host's cores.
      KIBITZ_EVAL_ENGINES: "2"
    mem_limit: 2g

  timing-service:
    <<: *service
    build: {<<: *build, target: timing-service}
    environment: *settings
    mem_limit: 1536m

  rating-service:
    <<: *service
    build: {<<: *build, target: rating-service}
    environment: *settings
    mem_limit: 2g

  dashboard-service:
    <<: *service
    build: {<<: *build, target: dashboard-service}
    depends_on:
      kafka: {condition: service_healthy}
      postgres: {condition: service_healthy}
    environment:
      <<: *settings
      KIBITZ_DATABASE_URL: jdbc:postgresql://postgres:5432/kibitz
      KIBITZ_DATABASE_USER: kibitz
      KIBITZ_DATABASE_PASSWORD: *database-password
      KIBITZ_ARCHIVE_RETENTION:
      KIBITZ_DASHBOARD_INGEST_URL: http://ingest-service:8080
      KIBITZ_DASHBOARD_EVAL_URL: http://eval-service:8080
      KIBITZ_DASHBOARD_TIMING_URL: http://timing-service:8080
      # No request comes from a container's loopback, so nobody can write over HTTP until this is set.
      KIBITZ_DASHBOARD_TOKEN:
      KIBITZ_DASHBOARD_READ_TOKEN:
    # For several instances, make KIBITZ_PORT a range such as 8080-8081.
    ports: ["${KIBITZ_HOST:-127.0.0.1}:${KIBITZ_PORT:-8080}:8080"]
    mem_limit: 2560m

  prometheus:
    <<: *container
    image: prom/prometheus:v3.5.0
    # Prometheus reads a token only from a file.
    entrypoint:
      - /bin/sh
      - -c
      - >-
        printf %s "$$KIBITZ_DASHBOARD_READ_TOKEN" >/tmp/read-token &&
        exec /bin/prometheus --config.file=/etc/prometheus/prometheus.yml
        --storage.tsdb.path=/prometheus --storage.tsdb.retention.time=30d
    environment:
      KIBITZ_DASHBOARD_READ_TOKEN:
    networks: [default, monitoring]
    ports: ["127.0.0.1:9090:9090"]
    tmpfs: ["/tmp:mode=1777"]
    volumes: ["./deploy/prometheus:/etc/prometheus:ro", "prometheus-data:/prometheus"]
    mem_limit: 512m
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:9090/-/ready"]
      interval: 10s
      timeout: 5s
      retries: 3
      start_period: 1m

  grafana:
    <<: *container
    image: grafana/grafana:12.1.1
    depends_on: [prometheus]
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_ANONYMOUS_ORG_ROLE: Viewer
      GF_SECURITY_ADMIN_PASSWORD: ${GF_SECURITY_ADMIN_PASSWORD:?put a random one in .env, as docs/deploy.md shows}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/provisioning/dashboards/kibitz.json
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_ANALYTICS_CHECK_FOR_UPDATES: "false"
      GF_ANALYTICS_CHECK_FOR_PLUGIN_UPDATES: "false"
      GF_PLUGINS_PREINSTALL_DISABLED: "true"
    # Apart from the services: Grafana can relay requests, and only the dashboard service checks a token.
    networks: [monitoring]
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ./deploy/grafana/datasources:/etc/grafana/provisioning/datasources:ro
      - ./deploy/grafana/dashboards:/etc/grafana/provisioning/dashboards:ro
      - grafana-data:/var/lib/grafana
    mem_limit: 512m
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:3000/api/health"]
      interval: 10s
      timeout: 5s
      retries: 3
      start_period: 2m

networks:
  monitoring:

volumes:
  kafka-data:
  postgres-data:
  prometheus-data:
  grafana-data:
