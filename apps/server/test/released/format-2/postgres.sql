CREATE SCHEMA rpsls;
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
    matches integer NOT NULL
);
CREATE TABLE rpsls.results (
    match_id text NOT NULL,
    player_id text NOT NULL,
    ended_at bigint NOT NULL,
    opponent_id text NOT NULL,
    stake text NOT NULL,
    own_score integer NOT NULL,
    other_score integer NOT NULL,
    won integer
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
CREATE TABLE rpsls.secrets (
    name text NOT NULL,
    value text NOT NULL
);
INSERT INTO rpsls.kysely_migration VALUES ('1-archive', '2026-12-25T20:40:55.768Z');
INSERT INTO rpsls.kysely_migration VALUES ('2-secrets', '2026-12-25T20:40:55.776Z');
INSERT INTO rpsls.kysely_migration VALUES ('3-players', '2026-12-25T20:40:55.794Z');
INSERT INTO rpsls.kysely_migration VALUES ('4-parties', '2026-12-25T20:40:55.799Z');
INSERT INTO rpsls.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO rpsls.matches VALUES ('7e380c054e3f79b07cab0853', 1798231256188, 0, 'c0b6a908fd5ce97e128c5087', '2db8955ec2f95498bc3badef', '{"format":"rpsls-receipt","version":1,"id":"7e380c054e3f79b07cab0853","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"players":[{"id":"c0b6a908fd5ce97e128c5087","name":"Ibex","bot":null},{"id":"2db8955ec2f95498bc3badef","name":"Mouse","bot":null}],"startedAt":"2026-12-25T20:40:56.067Z","endedAt":"2026-12-25T20:40:56.188Z","rounds":[{"number":1,"moves":[{"commitment":"679d0eb6046f1cdc15cdf99e2ce057570cda922489b2261bd04530a0718acf19","gesture":"spock","salt":"4f2c726d3f64f6e332a9680063ce256c"},{"commitment":"e81c2c4f89fc298a2d1c0f033294b0738886f53b554aca8b8348fca75a81f5be","gesture":"rock","salt":"87e072ffef41b610ae3f63eabb5436d1"}],"winner":0},{"number":2,"moves":[{"commitment":"26f794ba09735c62002c646564f77dc80501349f2891849da11667f6e1fe8117","gesture":"paper","salt":"8102ab33acae4b532a8b20d1cfdc8ed7"},{"commitment":"52e174bc9cb89a9406db4b195d812eda2a1b6c0102fee76693e0796e17abfecf","gesture":"paper","salt":"2368d6652bc2b244c55726a05b3c060a"}],"winner":null},{"number":3,"moves":[{"commitment":"5b0c6f97905ea565bd34d59aee625e312d22a2d65f64b041a159237b9e0ef1bf","gesture":"rock","salt":"da50b6424f0fce36aa53dc81d78aed5f"},{"commitment":"d6258e0536d974350eb47f8b74fc682abddf795beff71f3145cacd3630f304d9","gesture":"lizard","salt":"96e556b2036e533131d7209562ca6b4a"}],"winner":0}],"score":[2,0],"result":{"winner":0,"reason":"target","cheated":false},"rated":true}');
INSERT INTO rpsls.migrations VALUES (1);
INSERT INTO rpsls.players VALUES ('c0b6a908fd5ce97e128c5087', 'Ibex', 1798231256188);
INSERT INTO rpsls.players VALUES ('2db8955ec2f95498bc3badef', 'Mouse', 1798231256188);
INSERT INTO rpsls.rated_pairs VALUES ('2026-12-25', '2db8955ec2f95498bc3badef:c0b6a908fd5ce97e128c5087', 1);
INSERT INTO rpsls.ratings VALUES ('rpsls', 'c0b6a908fd5ce97e128c5087', 'Ibex', 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 1);
INSERT INTO rpsls.ratings VALUES ('rpsls', '2db8955ec2f95498bc3badef', 'Mouse', 1337.6891060937023, 290.31896371798047, 0.05999967537233814, 1);
INSERT INTO rpsls.results VALUES ('7e380c054e3f79b07cab0853', 'c0b6a908fd5ce97e128c5087', 1798231256188, '2db8955ec2f95498bc3badef', '', 2, 0, 1);
INSERT INTO rpsls.results VALUES ('7e380c054e3f79b07cab0853', '2db8955ec2f95498bc3badef', 1798231256188, 'c0b6a908fd5ce97e128c5087', '', 0, 2, 0);
INSERT INTO rpsls.rivals VALUES ('c0b6a908fd5ce97e128c5087', '2db8955ec2f95498bc3badef', 1, 0, 0, 1798231256188, 0);
INSERT INTO rpsls.rivals VALUES ('2db8955ec2f95498bc3badef', 'c0b6a908fd5ce97e128c5087', 0, 1, 0, 1798231256188, 0);
INSERT INTO rpsls.secrets VALUES ('addresses', 'a68cc18b22abd235ae3efc889bb61a155f6fe2c635f82bc3bd7de503aa33dac7');
ALTER TABLE ONLY rpsls.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rpsls.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY rpsls.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rpsls.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (number);
ALTER TABLE ONLY rpsls.party_games
    ADD CONSTRAINT party_games_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rpsls.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rpsls.rated_pairs
    ADD CONSTRAINT rated_pairs_pkey PRIMARY KEY (day, pair);
ALTER TABLE ONLY rpsls.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (variant, player_id);
ALTER TABLE ONLY rpsls.results
    ADD CONSTRAINT results_pkey PRIMARY KEY (match_id, player_id);
ALTER TABLE ONLY rpsls.rivals
    ADD CONSTRAINT rivals_pkey PRIMARY KEY (player_id, rival_id);
ALTER TABLE ONLY rpsls.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);
CREATE INDEX matches_by_age ON rpsls.matches USING btree (against_bot, ended_at);
CREATE INDEX party_games_by_age ON rpsls.party_games USING btree (ended_at);
CREATE INDEX players_by_age ON rpsls.players USING btree (named_at);
CREATE INDEX ratings_by_rank ON rpsls.ratings USING btree (variant, rating DESC, player_id);
CREATE INDEX results_of_pair ON rpsls.results USING btree (player_id, opponent_id, ended_at);
CREATE INDEX results_of_player ON rpsls.results USING btree (player_id, ended_at);
CREATE INDEX rivals_by_age ON rpsls.rivals USING btree (played_at);
CREATE INDEX rivals_of_player ON rpsls.rivals USING btree (player_id, dropped, played_at);
