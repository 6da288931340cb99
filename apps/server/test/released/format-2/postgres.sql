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
INSERT INTO rpsls.kysely_migration VALUES ('1-archive', '2026-12-25T19:35:27.501Z');
INSERT INTO rpsls.kysely_migration VALUES ('2-secrets', '2026-12-25T19:35:27.509Z');
INSERT INTO rpsls.kysely_migration VALUES ('3-players', '2026-12-25T19:35:27.529Z');
INSERT INTO rpsls.kysely_migration_lock VALUES ('migration_lock', 0);
INSERT INTO rpsls.matches VALUES ('8c26a11548397be05eba40d3', 1798227327902, 0, '710ea528eabb975422cfd178', 'e8370617941fda5fff26d389', '{"format":"rpsls-receipt","version":1,"id":"8c26a11548397be05eba40d3","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"players":[{"id":"710ea528eabb975422cfd178","name":"Fox","bot":null},{"id":"e8370617941fda5fff26d389","name":"Gecko","bot":null}],"startedAt":"2026-12-25T19:35:27.800Z","endedAt":"2026-12-25T19:35:27.902Z","rounds":[{"number":1,"moves":[{"commitment":"6e35a9826dcc0910ad97be6ad1768be2fe0f756b641bfc51495587319db459a4","gesture":"spock","salt":"e4d1a7a3867c46e331a8cc96f97e22e3"},{"commitment":"62b660f08c9c0a32e6ef992f4244549845a22cde32829f979ebf1e09b21edfd1","gesture":"rock","salt":"06f6b3adeb4d000603d888dd521de7d0"}],"winner":0},{"number":2,"moves":[{"commitment":"bbe4a9495f6a2f43016e2f5bdbdeaa2d7100c3f2eec02608a4bb6be2f82f92ed","gesture":"paper","salt":"efe16f2c33e8b3901815f4e04ef92ac7"},{"commitment":"1d910dc48d7062f141b747b76d689b9a38b8ad1ec9ebd0b980135b642d09aa19","gesture":"paper","salt":"00706565c649e6466709ae732982960b"}],"winner":null},{"number":3,"moves":[{"commitment":"58610fa1c3d820acaf91fe1913a20e3d5625480806a4393c521bffa9fdcaad07","gesture":"rock","salt":"18d839affa6def939bc2a799bdac68fa"},{"commitment":"c7134cd6108944e90799d0900455485b94e798af6fb8c913dee275ef505778d5","gesture":"lizard","salt":"6d80d535d138c52d258389b420068b65"}],"winner":0}],"score":[2,0],"result":{"winner":0,"reason":"target","cheated":false},"rated":true}');
INSERT INTO rpsls.migrations VALUES (1);
INSERT INTO rpsls.players VALUES ('710ea528eabb975422cfd178', 'Fox', 1798227327902);
INSERT INTO rpsls.players VALUES ('e8370617941fda5fff26d389', 'Gecko', 1798227327902);
INSERT INTO rpsls.rated_pairs VALUES ('2026-12-25', '710ea528eabb975422cfd178:e8370617941fda5fff26d389', 1);
INSERT INTO rpsls.ratings VALUES ('rpsls', '710ea528eabb975422cfd178', 'Fox', 1662.3108939062977, 290.31896371798047, 0.05999967537233814, 1);
INSERT INTO rpsls.ratings VALUES ('rpsls', 'e8370617941fda5fff26d389', 'Gecko', 1337.6891060937023, 290.31896371798047, 0.05999967537233814, 1);
INSERT INTO rpsls.results VALUES ('8c26a11548397be05eba40d3', '710ea528eabb975422cfd178', 1798227327902, 'e8370617941fda5fff26d389', '', 2, 0, 1);
INSERT INTO rpsls.results VALUES ('8c26a11548397be05eba40d3', 'e8370617941fda5fff26d389', 1798227327902, '710ea528eabb975422cfd178', '', 0, 2, 0);
INSERT INTO rpsls.rivals VALUES ('710ea528eabb975422cfd178', 'e8370617941fda5fff26d389', 1, 0, 0, 1798227327902, 0);
INSERT INTO rpsls.rivals VALUES ('e8370617941fda5fff26d389', '710ea528eabb975422cfd178', 0, 1, 0, 1798227327902, 0);
INSERT INTO rpsls.secrets VALUES ('addresses', 'd09cbd3c814cd592d181115953e3a7d0643cc75b1c9a511ed1d552e2bb59c649');
ALTER TABLE ONLY rpsls.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rpsls.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);
ALTER TABLE ONLY rpsls.matches
    ADD CONSTRAINT matches_pkey PRIMARY KEY (id);
ALTER TABLE ONLY rpsls.migrations
    ADD CONSTRAINT migrations_pkey PRIMARY KEY (number);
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
CREATE INDEX players_by_age ON rpsls.players USING btree (named_at);
CREATE INDEX ratings_by_rank ON rpsls.ratings USING btree (variant, rating DESC, player_id);
CREATE INDEX results_of_pair ON rpsls.results USING btree (player_id, opponent_id, ended_at);
CREATE INDEX results_of_player ON rpsls.results USING btree (player_id, ended_at);
CREATE INDEX rivals_by_age ON rpsls.rivals USING btree (played_at);
CREATE INDEX rivals_of_player ON rpsls.rivals USING btree (player_id, dropped, played_at);
