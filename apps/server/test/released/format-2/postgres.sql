CREATE SCHEMA rpsls;
CREATE TABLE rpsls.appearances (
    record_id text NOT NULL,
    player_id text NOT NULL
);
CREATE TABLE rpsls.catching_up (
    after_id text NOT NULL
);
CREATE TABLE rpsls.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);
CREATE TABLE rpsls.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);
CREATE TABLE rpsls.matches (
    id text NOT NULL,
    ended_at bigint NOT NULL,
    against_bot integer NOT NULL,
    player_0 text NOT NULL,
    player_1 text NOT NULL,
    receipt text NOT NULL
);
CREATE TABLE rpsls.migrations (
    number integer NOT NULL
);
CREATE TABLE rpsls.orders (
    id text NOT NULL,
    json text NOT NULL,
    placed_at bigint NOT NULL,
    taken_at bigint NOT NULL,
    answer text
);
CREATE TABLE rpsls.party_games (
    id text NOT NULL,
    ended_at bigint NOT NULL,
    record text NOT NULL
);
CREATE TABLE rpsls.players (
    id text NOT NULL,
    name text NOT NULL,
    named_at bigint NOT NULL
);
CREATE TABLE rpsls.rated_pairs (
    day text NOT NULL,
    pair text NOT NULL,
    matches integer NOT NULL
);
CREATE TABLE rpsls.ratings (
    variant text NOT NULL,
    player_id text NOT NULL,
    name text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    matches integer NOT NULL,
    program integer DEFAULT 0 NOT NULL
);
CREATE TABLE rpsls.reports (
    player_id text NOT NULL,
    about text NOT NULL,
    text text NOT NULL,
    reporter_id text NOT NULL,
    path text NOT NULL,
    reported_at bigint NOT NULL
);
CREATE TABLE rpsls.results (
    match_id text NOT NULL,
    player_id text NOT NULL,
    ended_at bigint NOT NULL,
    opponent_id text NOT NULL,
    stake text NOT NULL,
    own_score integer NOT NULL,
    other_score integer NOT NULL,
    won integer,
    rating_change integer
);
CREATE TABLE rpsls.rivals (
    player_id text NOT NULL,
    rival_id text NOT NULL,
    wins integer NOT NULL,
    losses integer NOT NULL,
    draws integer NOT NULL,
    played_at bigint NOT NULL,
    dropped integer NOT NULL
);
CREATE TABLE rpsls.sanctions (
    player_id text NOT NULL,
    mark text NOT NULL,
    imposed_at bigint NOT NULL
);
CREATE TABLE rpsls.secrets (
    name text NOT NULL,
    value text NOT NULL
);
INSERT INTO rpsls.kysely_migration VALUES ('1-archive', '2026-12-25T20:59:06.667Z');
INSERT INTO rpsls.kysely_migration VALUES ('2-secrets', '2026-12-25T20:59:06.684Z');
INSERT INTO rpsls.kysely_migration VALUES ('3-players', '2026-12-25T20:59:06.722Z');
INSERT INTO rpsls.kysely_migration VALUES ('4-parties', '2026-12-25T20:59:06.736Z');
INSERT INTO rpsls.kysely_migration VALUES ('5-public', '2026-12-25T20:59:06.788Z');
INSERT INTO rpsls.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO rpsls.matches VALUES ('d1fea4fe7a4a3dff0312a304', 1798232347742, 0, '2e679cb81dff59f5770bdee8', '47f9da72f6f165226235e6da', '{"format":"rpsls-receipt","version":1,"id":"d1fea4fe7a4a3dff0312a304","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"players":[{"id":"2e679cb81dff59f5770bdee8","name":"Alpaca","bot":null},{"id":"47f9da72f6f165226235e6da","name":"Yak","bot":null}],"startedAt":"2026-12-25T20:59:07.478Z","endedAt":"2026-12-25T20:59:07.742Z","rounds":[{"number":1,"moves":[{"commitment":"16b715492a48c36fb1cc344ab1f21f4775795d39f372661e77038dd4f9ee85d8","gesture":"spock","salt":"a0312d69f047fc61eaad3bce5180ac49"},{"commitment":"8f9efe3dc422e9489e6563c3f0698817d6b605bcb800d66ecb6ec9d0bc9e720c","gesture":"rock","salt":"d428a405a7c1c2772a55cb9b2963243f"}],"winner":0},{"number":2,"moves":[{"commitment":"b2f0b774e3169cad0dfa22cdb408d89e3159fb441a8241402cb85e0b8e6501a2","gesture":"paper","salt":"1be640a732e8926368cbea32c4138341"},{"commitment":"70ddb116c728a5e2d2cbac619674454c761a4689e3d10c1adca3f778e412afa0","gesture":"paper","salt":"f5e5c9c3248624b9b9f3ca8a911bf119"}],"winner":null},{"number":3,"moves":[{"commitment":"9276d8687db5880a1bb4f8ad715f90955797858f4fc497471a79e52716d60c64","gesture":"rock","salt":"ea3f1a423e51ab50e3fd7c51cf49d31b"},{"commitment":"822e472bcf7c36cc2fb85ffe745bd1f3526371b78151988f7f7fb3467f47c7d8","gesture":"lizard","salt":"2d67352dcf2eeb1b9a6b2ea64273e233"}],"winner":0}],"score":[2,0],"result":{"winner":0,"reason":"target","cheated":false},"rated":true}');
INSERT INTO rpsls.migrations VALUES (1);
INSERT INTO rpsls.rated_pairs VALUES ('2026-12-25', '2e679cb81dff59f5770bdee8:47f9da72f6f165226235e6da', 1);
INSERT INTO rpsls.ratings VALUES ('rpsls', '2e679cb81dff59f5770bdee8', 'Alpaca', 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 1, 0);
INSERT INTO rpsls.ratings VALUES ('rpsls', '47f9da72f6f165226235e6da', 'Yak', 1337.6891060937023, 290.31896371798047, 0.05999967537233814, 1, 0);
INSERT INTO rpsls.results VALUES ('d1fea4fe7a4a3dff0312a304', '2e679cb81dff59f5770bdee8', 1798232347742, '47f9da72f6f165226235e6da', '', 2, 0, 1, 162);
INSERT INTO rpsls.results VALUES ('d1fea4fe7a4a3dff0312a304', '47f9da72f6f165226235e6da', 1798232347742, '2e679cb81dff59f5770bdee8', '', 0, 2, 0, -162);
INSERT INTO rpsls.rivals VALUES ('2e679cb81dff59f5770bdee8', '47f9da72f6f165226235e6da', 1, 0, 0, 1798232347742, 0);
INSERT INTO rpsls.rivals VALUES ('47f9da72f6f165226235e6da', '2e679cb81dff59f5770bdee8', 0, 1, 0, 1798232347742, 0);
INSERT INTO rpsls.secrets VALUES ('addresses', 'ed8057f9116c87e1337619849a20d84f50f656c2521dd42dd6a47cd51567a769');
ALTER TABLE ONLY rpsls.appearances
    ADD CONSTRAINT appearances_pkey PRIMARY KEY (record_id, player_id);
ALTER TABLE ONLY rpsls.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rpsls.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY rpsls.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rpsls.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (number);
ALTER TABLE ONLY rpsls.orders
    ADD CONSTRAINT orders_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rpsls.party_games
    ADD CONSTRAINT party_games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rpsls.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rpsls.rated_pairs
    ADD CONSTRAINT rated_pairs_pkey PRIMARY KEY (day, pair);
ALTER TABLE ONLY rpsls.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (variant, player_id);
ALTER TABLE ONLY rpsls.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (player_id, about, text, reporter_id);
ALTER TABLE ONLY rpsls.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (match_id, player_id);
ALTER TABLE ONLY rpsls.rivals
    ADD CONSTRAINT rivals_pkey PRIMARY KEY (player_id, rival_id);
ALTER TABLE ONLY rpsls.sanctions
    ADD CONSTRAINT sanctions_pkey PRIMARY KEY (mark, player_id);
ALTER TABLE ONLY rpsls.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);
CREATE INDEX appearances_of_player ON rpsls.appearances USING btree (player_id);
CREATE INDEX matches_by_age ON rpsls.matches USING btree (against_bot, ended_at);
CREATE INDEX party_games_by_age ON rpsls.party_games USING btree (ended_at);
CREATE INDEX players_by_age ON rpsls.players USING btree (named_at);
CREATE INDEX ratings_by_rank ON rpsls.ratings USING btree (variant, rating DESC, player_id);
CREATE INDEX ratings_settled ON rpsls.ratings USING btree (variant, program, rating DESC, player_id) WHERE (deviation <= (180)::double precision);
CREATE INDEX reports_by_age ON rpsls.reports USING btree (reported_at);
CREATE INDEX results_of_pair ON rpsls.results USING btree (player_id, opponent_id, ended_at);
CREATE INDEX results_of_player ON rpsls.results USING btree (player_id, ended_at);
CREATE INDEX rivals_by_age ON rpsls.rivals USING btree (played_at);
CREATE INDEX rivals_of_player ON rpsls.rivals USING btree (player_id, dropped, played_at);
