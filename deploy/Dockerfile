# One target for each service. From the checkout's top folder:
#   docker build -f deploy/Dockerfile --target eval-service -t kibitz-eval-service .

FROM node:22-bookworm-slim AS build
# Java's packages link their manual pages into a folder that slim images may lack.
RUN mkdir -p /usr/share/man/man1 \
    && apt-get update \
    && apt-get install -y --no-install-recommends openjdk-17-jdk-headless ca-certificates curl unzip \
    && rm -rf /var/lib/apt/lists/*
WORKDIR /src
COPY . .
RUN --mount=type=cache,target=/root/.m2,sharing=locked --mount=type=cache,target=/root/.npm,sharing=locked \
    ./mvnw -B -ntp -Dquick -DskipTests -Dmaven.test.skip -pl '!training,!cli,!system-tests' package </dev/null \
    && chmod -R a+rX kibitz ./*-service/target/quarkus-app

# Debian 12 has Stockfish 15.1, which the models were trained with.
FROM debian:bookworm-slim AS runtime
RUN mkdir -p /usr/share/man/man1 \
    && apt-get update \
    && apt-get install -y --no-install-recommends openjdk-17-jre-headless ca-certificates curl \
    && rm -rf /var/lib/apt/lists/* \
    && groupadd --gid 10001 kibitz \
    && useradd --uid 10001 --gid 10001 --home-dir /var/lib/kibitz --no-create-home kibitz \
    && install -d -o 10001 -g 10001 /var/lib/kibitz
# Without this folder, RocksDB leaves a copy of its library under a new name at every crash.
ENV ROCKSDB_SHAREDLIB_DIR=/tmp \
    LANG=C.UTF-8 \
    QUARKUS_HTTP_HOST=0.0.0.0 \
    QUARKUS_HTTP_PORT=8080 \
    KIBITZ_KAFKA_STATE_DIR=/var/lib/kibitz/state
WORKDIR /var/lib/kibitz
USER 10001:10001
EXPOSE 8080
ENTRYPOINT ["/opt/kibitz/bin/kibitz-service"]

FROM runtime AS service-with-stockfish
USER root
RUN apt-get update \
    && apt-get install -y --no-install-recommends 'stockfish=15.1-*' \
    && rm -rf /var/lib/apt/lists/*
USER 10001:10001
COPY --from=build /src/kibitz /opt/kibitz/bin/kibitz-service

FROM runtime AS service
COPY --from=build /src/kibitz /opt/kibitz/bin/kibitz-service

FROM service-with-stockfish AS ingest-service
COPY --from=build /src/ingest-service/target/quarkus-app /opt/kibitz/lib

FROM service-with-stockfish AS eval-service
COPY --from=build /src/eval-service/target/quarkus-app /opt/kibitz/lib

FROM service AS feature-service
COPY --from=build /src/feature-service/target/quarkus-app /opt/kibitz/lib

FROM service AS timing-service
COPY --from=build /src/timing-service/target/quarkus-app /opt/kibitz/lib

FROM service AS rating-service
COPY --from=build /src/rating-service/target/quarkus-app /opt/kibitz/lib

FROM service AS dashboard-service
COPY --from=build /src/dashboard-service/target/quarkus-app /opt/kibitz/lib
