-- One schema for SQLite and PostgreSQL. Times are nanoseconds since 1970; "at" is when Kafka got the record.
-- A column named json holds the document that the API gives, compressed with Zstandard.

-- A row with no state is a game whose start has yet to come, or all that is left of an erased one.
create table games (
    id text ${bytewise} primary key,
    erased boolean not null default false,
    seq bigint not null default 0,
    first_seen bigint,
    begun_at bigint,
    touched_at bigint not null,
    finished_at bigint,
    source text,
    mode text,
    event text,
    round text,
    board text,
    date text,
    time_control text,
    white_id text,
    white_name text,
    white_rating integer,
    black_id text,
    black_name text,
    black_rating integer,
    result text,
    plies integer not null default 0,
    review_plies integer not null default 0,
    review_priority integer,
    -- Where the game that had this id before is kept, until it is known whether this is the same game again.
    earlier_id text,
    state text
);
create index games_in_order on games (first_seen, id, begun_at, finished_at);
create index games_by_age on games (touched_at);
create index games_erased on games (id) where erased;
create index games_to_review on games (review_priority, first_seen desc, review_plies) where review_plies > 0;

-- Every value by which a game could ever be found, since a delayed viewer searches by what it was then.
create table game_terms (
    field text not null,
    value text not null,
    first_seen bigint not null,
    game_id text ${bytewise} not null,
    primary key (field, value, first_seen, game_id)
);
create index game_terms_by_game on game_terms (game_id);

-- Starts, headers, rewinds and finishes.
create table game_events (
    game_id text ${bytewise} not null,
    seq bigint not null,
    kind text not null,
    at bigint not null,
    json bytea not null,
    primary key (game_id, seq)
);

-- A move that was taken back stays for as long as a delayed viewer can see it.
create table plies (
    game_id text ${bytewise} not null,
    seq bigint not null,
    at bigint not null,
    withdrawn_at bigint,
    ply integer not null,
    revision integer not null,
    white boolean not null,
    san text not null,
    received_at bigint not null,
    played_at bigint not null,
    speed integer not null,
    result_signal boolean not null,
    judgement text,
    accuracy double precision,
    win_percent double precision,
    gap double precision not null,
    clock_pressure double precision not null,
    white_in_time_trouble boolean not null,
    black_in_time_trouble boolean not null,
    opponent_clock_ms bigint,
    json bytea not null,
    primary key (game_id, seq)
);

-- The version is the result's rank: a deeper search has a higher one.
create table deep_results (
    game_id text ${bytewise} not null,
    seq bigint not null,
    version bigint not null,
    at bigint not null,
    ply integer not null,
    reviewed boolean not null,
    judgement text,
    accuracy double precision,
    json bytea not null,
    primary key (game_id, seq, version)
);

-- One row for the raising, each renewal and the withdrawal. An alert about a source has an empty game_id.
create table alerts (
    game_id text ${bytewise} not null,
    id text ${bytewise} not null,
    version bigint not null,
    at bigint not null,
    type text not null,
    severity text,
    source text,
    json bytea not null,
    primary key (game_id, id, version)
);
create index alerts_in_order on alerts (at, id);

create table players (
    id text primary key,
    name text,
    title text,
    games integer not null,
    json bytea not null
);

create table player_aliases (
    id text primary key,
    player_id text not null,
    former_ids text not null
);

create table fair_play_flags (
    id text primary key,
    player_id text not null,
    withdrawn boolean not null,
    deviations double precision,
    at bigint not null,
    json bytea not null
);

-- A copy of the operator's topic (marks, channels and kept delays), so that a backup hides what was hidden.
create table operator_commands (
    id text primary key,
    command text not null,
    json bytea not null
);

-- Written in the same transaction as the records' effects. A topic that is made again has another id.
create table kafka_offsets (
    topic_partition text primary key,
    next_offset bigint not null
);

-- Names the consumer group of the instances that share this database.
create table archive_identity (id text not null);
insert into archive_identity values ('${identity}');
