CREATE SCHEMA rpsls;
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
CREATE TABLE rpsls.secrets (
    name text NOT NULL,
    value text NOT NULL
);
INSERT INTO rpsls.kysely_migration VALUES ('1-archive', '2026-12-25T18:02:13.701Z');
INSERT INTO rpsls.kysely_migration VALUES ('2-secrets', '2026-12-25T18:02:13.706Z');
INSERT INTO rpsls.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO rpsls.matches VALUES ('9ee9aa03776795a0d5a51356', 1798221733931, 0, '579c5e76a1fcd97304541c13', 'bf3ac8de657c4640a109b87e', '{"format":"rpsls-receipt","version":1,"id":"9ee9aa03776795a0d5a51356","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true},"players":[{"id":"579c5e76a1fcd97304541c13","name":"Condor","bot":null},{"id":"bf3ac8de657c4640a109b87e","name":"Falcon","bot":null}],"startedAt":"2026-12-25T18:02:13.844Z","endedAt":"2026-12-25T18:02:13.931Z","rounds":[{"number":1,"moves":[{"commitment":"dde1559a3493a69fa311bcbda03aede9f50cf287812219498a7b977524ef6746","gesture":"spock","salt":"c4773adbc56d5b253289c0c7064767a1"},{"commitment":"3982a8ef44d7b23506fadd29ec38e06d76c95e1a44363289c7231e3a4f000e1a","gesture":"rock","salt":"c90f20167a1ad74b31bcd88aca4d0a8d"}],"winner":0},{"number":2,"moves":[{"commitment":"e06894696c34aad612311c91251576eed4f03dea1237fa21ad93a8a6766c0286","gesture":"paper","salt":"2f879d7e98d560711eaf2ea3c8e84658"},{"commitment":"6d4c02fa7e5622e7b11de1dd70745b22ab3e6e4f03ef48e0ae6c8e9009d389bf","gesture":"paper","salt":"15d18f3ff01f74ae6aec024aa29a3fbd"}],"winner":null},{"number":3,"moves":[{"commitment":"8125e27b786f3f63d3c450bdd4582deb7178128d4adc6ed1b7b9f6a9caa434ac","gesture":"rock","salt":"f61c00eb56eb96f1f29fba8d257af259"},{"commitment":"6826a44e37aedaeb6e758c82efc25a512dd43e432439a5e817872daf8403f0ec","gesture":"lizard","salt":"700681fc840ab81edae77c36c48f8021"}],"winner":0}],"score":[2,0],"result":{"winner":0,"reason":"target","cheated":false},"rated":true}');
INSERT INTO rpsls.migrations VALUES (1);
INSERT INTO rpsls.rated_pairs VALUES ('2026-12-25', '579c5e76a1fcd97304541c13:bf3ac8de657c4640a109b87e', 1);
INSERT INTO rpsls.ratings VALUES ('rpsls', '579c5e76a1fcd97304541c13', 'Condor', 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 1);
INSERT INTO rpsls.ratings VALUES ('rpsls', 'bf3ac8de657c4640a109b87e', 'Falcon', 1337.6891060937023, 290.31896371798047, 0.05999967537233814, 1);
INSERT INTO rpsls.secrets VALUES ('addresses', '8802a687956e11c228342607ff84ddc13b0aebf3d71da313f42762a5a7ee0095');
ALTER TABLE ONLY rpsls.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rpsls.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY rpsls.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rpsls.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (number);
ALTER TABLE ONLY rpsls.rated_pairs
    ADD CONSTRAINT rated_pairs_pkey PRIMARY KEY (day, pair);
ALTER TABLE ONLY rpsls.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (variant, player_id);
ALTER TABLE ONLY rpsls.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);
CREATE INDEX matches_by_age ON rpsls.matches USING btree (against_bot, ended_at);
CREATE INDEX ratings_by_rank ON rpsls.ratings USING btree (variant, rating DESC, player_id);
