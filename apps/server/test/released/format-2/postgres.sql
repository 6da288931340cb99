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
INSERT INTO rpsls.kysely_migration VALUES ('1-archive', '2026-12-25T21:19:34.874Z');
INSERT INTO rpsls.kysely_migration VALUES ('2-secrets', '2026-12-25T21:19:34.889Z');
INSERT INTO rpsls.kysely_migration VALUES ('3-players', '2026-12-25T21:19:34.909Z');
INSERT INTO rpsls.kysely_migration VALUES ('4-parties', '2026-12-25T21:19:34.916Z');
INSERT INTO rpsls.kysely_migration VALUES ('5-public', '2026-12-25T21:19:34.936Z');
INSERT INTO rpsls.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO rpsls.matches VALUES ('d8cba8439a8b2ad5af1c389e', 1798233575376, 0, 'fb1e4edb087989d1c677a5cb', '175ea5c5b42f7831ecb14d1a', '{"format":"rpsls-receipt","version":1,"id":"d8cba8439a8b2ad5af1c389e","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"players":[{"id":"fb1e4edb087989d1c677a5cb","name":"Cat","bot":null},{"id":"175ea5c5b42f7831ecb14d1a","name":"Fox","bot":null}],"startedAt":"2026-12-25T21:19:35.275Z","endedAt":"2026-12-25T21:19:35.376Z","rounds":[{"number":1,"moves":[{"commitment":"b04f5d310e509644895f1d9a20ec6b6ee9522291c8538f1c430303b186656756","gesture":"spock","salt":"47fc5e172d10883dd55d7252e26da5da"},{"commitment":"c6afa17241cdea7614fe904a8a16e81c04927396be16d8259adf3c4e16a5028a","gesture":"rock","salt":"860d0f6f9e5ad47cb6bcb26b331dc506"}],"winner":0},{"number":2,"moves":[{"commitment":"759461bda3e9a09c280442218c60f70d4a570375bbe2c5af9fbd341609418818","gesture":"paper","salt":"f3d1be3f317405f285247e6c1af13982"},{"commitment":"642303edb5f3148b8673c2ae855442d8575445aea4ca88193625c244ea5328b7","gesture":"paper","salt":"e4555c0dd60da7f382f66818b1c37541"}],"winner":null},{"number":3,"moves":[{"commitment":"4d7dbe05b39e6be71e834d23981b8caf8e82fc8aa55012b896405631dd5e6390","gesture":"rock","salt":"83602d545ec65e7a54ba086ae737604c"},{"commitment":"f147ac0305d1ce2cb1e55b72e04772817bc26006a46238cf8556e1b5199c5ad2","gesture":"lizard","salt":"614f7f6c407c44a3357ba541c92eb840"}],"winner":0}],"score":[2,0],"result":{"winner":0,"reason":"target","cheated":false},"rated":true}');
INSERT INTO rpsls.migrations VALUES (1);
INSERT INTO rpsls.rated_pairs VALUES ('2026-12-25', '175ea5c5b42f7831ecb14d1a:fb1e4edb087989d1c677a5cb', 1);
INSERT INTO rpsls.ratings VALUES ('rpsls', 'fb1e4edb087989d1c677a5cb', 'Cat', 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 1, 0);
INSERT INTO rpsls.ratings VALUES ('rpsls', '175ea5c5b42f7831ecb14d1a', 'Fox', 1337.6891060937023, 290.31896371798047, 0.05999967537233814, 1, 0);
INSERT INTO rpsls.results VALUES ('d8cba8439a8b2ad5af1c389e', 'fb1e4edb087989d1c677a5cb', 1798233575376, '175ea5c5b42f7831ecb14d1a', '', 2, 0, 1, 162);
INSERT INTO rpsls.results VALUES ('d8cba8439a8b2ad5af1c389e', '175ea5c5b42f7831ecb14d1a', 1798233575376, 'fb1e4edb087989d1c677a5cb', '', 0, 2, 0, -162);
INSERT INTO rpsls.rivals VALUES ('fb1e4edb087989d1c677a5cb', '175ea5c5b42f7831ecb14d1a', 1, 0, 0, 1798233575376, 0);
INSERT INTO rpsls.rivals VALUES ('175ea5c5b42f7831ecb14d1a', 'fb1e4edb087989d1c677a5cb', 0, 1, 0, 1798233575376, 0);
INSERT INTO rpsls.secrets VALUES ('addresses', '5ef8badb496d11dfdcb2575f5e76f400df647b0f9ce821796f56de79e7fff520');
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
