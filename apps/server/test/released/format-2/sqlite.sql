CREATE TABLE "kysely_migration" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO kysely_migration VALUES ('1-archive', '2026-12-25T20:40:53.205Z');
INSERT INTO kysely_migration VALUES ('2-engine', '2026-12-25T20:40:53.220Z');
INSERT INTO kysely_migration VALUES ('3-players', '2026-12-25T20:40:53.221Z');
INSERT INTO kysely_migration VALUES ('4-parties', '2026-12-25T20:40:53.244Z');
CREATE TABLE "kysely_migration_lock" ("id" varchar(255) not null primary key, "is_locked" integer default 0 not null);
INSERT INTO kysely_migration_lock VALUES ('migration_lock', 0);
CREATE TABLE migrations (number integer primary key);
INSERT INTO migrations VALUES (1);
INSERT INTO migrations VALUES (2);
CREATE TABLE matches (
    id text primary key,
    ended_at bigint not null,
    against_bot integer not null,
    player_0 text not null,
    player_1 text not null,
    receipt text not null
  );
INSERT INTO matches VALUES ('50bd64863bff03c421bfee19', 1798231253756, 0, 'f21e32e8c8ffb9b92c3bfb9b', '0268c2a5dd70598c1cb69264', '{"format":"rpsls-receipt","version":1,"id":"50bd64863bff03c421bfee19","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"players":[{"id":"f21e32e8c8ffb9b92c3bfb9b","name":"Gorilla","bot":null},{"id":"0268c2a5dd70598c1cb69264","name":"Lion","bot":null}],"startedAt":"2026-12-25T20:40:53.610Z","endedAt":"2026-12-25T20:40:53.756Z","rounds":[{"number":1,"moves":[{"commitment":"f7b96b85a00e8aaf7a795186673c4dcc2cdf0dfceed9244caa1995e483aa24ce","gesture":"spock","salt":"2f6edef0cd5703c7744d5e858ea6ce87"},{"commitment":"059f60c5f29b05308bd2c78a48e04e2ea58c56069cfd5d8b8e6523698bc59d53","gesture":"rock","salt":"63f0b20053f608ecb0e08a8cabb244a1"}],"winner":0},{"number":2,"moves":[{"commitment":"95c185e4ab795a48f876eb8361b651cc38495c8c72270d3f46a856248387f520","gesture":"paper","salt":"763f97b6c39c3f7d6e5bd1da22afced2"},{"commitment":"74df82fbfa8fc2011c124855ce5dc7ffc069b7a875c8f6c5a436cc7f1b92f228","gesture":"paper","salt":"e1aec50ab019e05472fa6c510c5f2093"}],"winner":null},{"number":3,"moves":[{"commitment":"24f6b9fcf8a87aba6aaa00efed067e3c42f996d0431b29ca75afe473ed2747c6","gesture":"rock","salt":"8a62fe3e14934f33b8c784bd718b0050"},{"commitment":"a249cbdb14bf43a8cc81111d76d974bf30770de3a11fa90b985c0c0cb92af55d","gesture":"lizard","salt":"54372a8e7fa1713d8c6958664f314a22"}],"winner":0}],"score":[2,0],"result":{"winner":0,"reason":"target","cheated":false},"rated":true}');
CREATE INDEX matches_by_age on matches (against_bot, ended_at);
CREATE TABLE ratings (
    variant text not null,
    player_id text not null,
    name text not null,
    rating double precision not null,
    deviation double precision not null,
    volatility double precision not null,
    matches integer not null,
    primary key (variant, player_id)
  );
INSERT INTO ratings VALUES ('rpsls', 'f21e32e8c8ffb9b92c3bfb9b', 'Gorilla', 1.66231089390629767e+03, 2.90318963717980466e+02, 5.99996753723381418e-02, 1);
INSERT INTO ratings VALUES ('rpsls', '0268c2a5dd70598c1cb69264', 'Lion', 1.33768910609370232e+03, 2.90318963717980466e+02, 5.99996753723381418e-02, 1);
CREATE INDEX ratings_by_rank on ratings (variant, rating desc, player_id);
CREATE TABLE rated_pairs (
    day text not null,
    pair text not null,
    matches integer not null,
    primary key (day, pair)
  );
INSERT INTO rated_pairs VALUES ('2026-12-25', '0268c2a5dd70598c1cb69264:f21e32e8c8ffb9b92c3bfb9b', 1);
CREATE TABLE things (key text primary key, thing text not null);
INSERT INTO things VALUES ('room:ZRGS5N', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"seats":[{"player":{"id":"f21e32e8c8ffb9b92c3bfb9b","name":"Gorilla","bot":null},"connections":["47da7412:TSf2jT4IhCIc5K2eAAAA"],"wantsRematch":false},{"player":{"id":"0268c2a5dd70598c1cb69264","name":"Lion","bot":null},"connections":["47da7412:hGtye3FuWkIfisnsAAAB"],"wantsRematch":false}],"code":"ZRGS5N","version":11,"series":[1,0],"match":{"id":"50bd64863bff03c421bfee19","pace":"patient","round":3,"score":[2,0],"commitments":[null,null],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":null,"last":{"number":3,"moves":[{"commitment":"24f6b9fcf8a87aba6aaa00efed067e3c42f996d0431b29ca75afe473ed2747c6","gesture":"rock","salt":"8a62fe3e14934f33b8c784bd718b0050"},{"commitment":"a249cbdb14bf43a8cc81111d76d974bf30770de3a11fa90b985c0c0cb92af55d","gesture":"lizard","salt":"54372a8e7fa1713d8c6958664f314a22"}],"winner":0},"cheated":false,"startedAt":1798231253610,"endedAt":1798231253756,"result":{"winner":0,"reason":"target","cheated":false}},"botSecret":null,"closesAt":1798234853756},"indexes":{"room:due":1798231313639},"logLength":3,"outages":1,"lostMs":1}');
INSERT INTO things VALUES ('room:FFTFRG', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"seats":[{"player":{"id":"1ae5539ae34a30d136a42fc2","name":"Seal","bot":null},"connections":["47da7412:1Apwg9_PdHqAoOhEAAAC"],"wantsRematch":false},{"player":{"id":"fbdc6f807843f1f1a0c49dab","name":"Butterfly","bot":null},"connections":["47da7412:9bxz2pbd7lpoHm-eAAAD"],"wantsRematch":false}],"code":"FFTFRG","version":11,"series":[1,0],"match":{"id":"63f0a3ef66be819886109ce5","pace":"patient","round":3,"score":[2,0],"commitments":[null,null],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":null,"last":{"number":3,"moves":[{"commitment":"72f58562495e7f2b0ccc17e2e075e224afdfb45c09f30c06a3bb650d6574ebcf","gesture":"rock","salt":"df5dd94b9f72bcaa3af1ea1367a394fd"},{"commitment":"5aa596fa6649d46ac3229d9d90387d89f12740c6e5ab64d69045afd2593743fc","gesture":"lizard","salt":"a8aca59db0879b16a3a58c559e143faf"}],"winner":0},"cheated":false,"startedAt":1798231254254,"endedAt":1798231254498,"result":{"winner":0,"reason":"target","cheated":false}},"botSecret":null,"closesAt":1798234854498},"indexes":{"room:due":1798231314275},"logLength":3,"outages":1,"lostMs":1}');
INSERT INTO things VALUES ('room:KP6XHV', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":3,"timeLimitSeconds":null,"moveSeconds":60,"stake":"Loser makes tea ☕","listed":false,"turnDays":null},"seats":[{"player":{"id":"0c23f918ef2c8ed446f5ee26","name":"Zoë","bot":null},"connections":["47da7412:o96fJ5CEb2McfNPoAAAE"],"wantsRematch":false},null],"code":"KP6XHV","version":1,"series":[0,0],"match":null,"botSecret":null,"closesAt":1798317654581},"indexes":{"room:opened:0c23f918ef2c8ed446f5ee26":9007199254740991,"room:of:0c23f918ef2c8ed446f5ee26":0,"room:due":1798317654580},"logLength":0,"outages":1,"lostMs":1}');
INSERT INTO things VALUES ('room:KHR4FR', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"classic","target":3,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":false,"turnDays":null},"seats":[{"player":{"id":"4d3802b4fe5f0de6b0c72d8a","name":"Lion","bot":null},"connections":["47da7412:chnAA3FfEpHHneGtAAAF"],"wantsRematch":false},null],"code":"KHR4FR","version":1,"series":[0,0],"match":null,"botSecret":null,"closesAt":1798317654667},"indexes":{"room:opened:4d3802b4fe5f0de6b0c72d8a":9007199254740991,"room:of:4d3802b4fe5f0de6b0c72d8a":0,"room:due":1798317654666},"logLength":0,"outages":1,"lostMs":1}');
INSERT INTO things VALUES ('room:BF3CMS', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":3,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":false,"turnDays":null},"seats":[{"player":{"id":"02d2af4f338a96c1b75fc4be","name":"Butterfly","bot":null},"connections":["47da7412:DD0iaXWelaKtSHJzAAAH"],"wantsRematch":false},{"player":{"id":"bot-master","name":"Computer","bot":"master"},"connections":[],"wantsRematch":false}],"code":"BF3CMS","version":1,"series":[0,0],"match":{"id":"d32beb2383168847901abb2e","pace":"patient","round":1,"score":[0,0],"commitments":[null,"568dd169787bb832f243e848113a1b16d0ad69995603f830224655d54f1585b3"],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":1798233054852,"last":null,"cheated":false,"startedAt":1798231254852,"endedAt":null,"result":null},"botSecret":{"gesture":"lizard","salt":"a5cea0da3c2e2caedd9d485b99595db6"},"closesAt":null},"indexes":{"room:opened:02d2af4f338a96c1b75fc4be":9007199254740991,"room:of:02d2af4f338a96c1b75fc4be":0,"room:due":1798233054851},"logLength":0,"outages":1,"lostMs":1}');
INSERT INTO things VALUES ('room:H2JMD6', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":3,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":false,"turnDays":7},"seats":[{"player":{"id":"77c83a384b37d93bd1272456","name":"Octopus","bot":null},"connections":["47da7412:jIfd6jUsUfXmdqvYAAAI"],"wantsRematch":false},null],"code":"H2JMD6","version":1,"series":[0,0],"match":{"id":"677115c21c19b734116d2a87","pace":"patient","round":1,"score":[0,0],"commitments":[null,null],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":1798836054958,"last":null,"cheated":false,"startedAt":1798231254958,"endedAt":null,"result":null},"botSecret":null,"closesAt":null},"indexes":{"room:opened:77c83a384b37d93bd1272456":9007199254740991,"room:of:77c83a384b37d93bd1272456":0,"room:due":1798836054957},"logLength":0,"outages":1,"lostMs":1}');
CREATE TABLE logs (key text not null, last integer not null, entries text not null,
    primary key (key, last));
INSERT INTO logs VALUES ('room:ZRGS5N', 3, '[{"number":1,"moves":[{"commitment":"f7b96b85a00e8aaf7a795186673c4dcc2cdf0dfceed9244caa1995e483aa24ce","gesture":"spock","salt":"2f6edef0cd5703c7744d5e858ea6ce87"},{"commitment":"059f60c5f29b05308bd2c78a48e04e2ea58c56069cfd5d8b8e6523698bc59d53","gesture":"rock","salt":"63f0b20053f608ecb0e08a8cabb244a1"}],"winner":0},{"number":2,"moves":[{"commitment":"95c185e4ab795a48f876eb8361b651cc38495c8c72270d3f46a856248387f520","gesture":"paper","salt":"763f97b6c39c3f7d6e5bd1da22afced2"},{"commitment":"74df82fbfa8fc2011c124855ce5dc7ffc069b7a875c8f6c5a436cc7f1b92f228","gesture":"paper","salt":"e1aec50ab019e05472fa6c510c5f2093"}],"winner":null},{"number":3,"moves":[{"commitment":"24f6b9fcf8a87aba6aaa00efed067e3c42f996d0431b29ca75afe473ed2747c6","gesture":"rock","salt":"8a62fe3e14934f33b8c784bd718b0050"},{"commitment":"a249cbdb14bf43a8cc81111d76d974bf30770de3a11fa90b985c0c0cb92af55d","gesture":"lizard","salt":"54372a8e7fa1713d8c6958664f314a22"}],"winner":0}]');
INSERT INTO logs VALUES ('room:FFTFRG', 3, '[{"number":1,"moves":[{"commitment":"be76b8e56200875fda04381bd8f50d1f2c2c3a2cc710b2759989656b292196c5","gesture":"spock","salt":"6d05930ab030736b5349d5e49abf2c0b"},{"commitment":"f41656a609bc10a0e4613dafe1f3992813046da7d1a6072367771e05fdb57924","gesture":"rock","salt":"19964940e5b388991bf91a177acad9d1"}],"winner":0},{"number":2,"moves":[{"commitment":"89e844c8f26f6fe1a02e62b3081755cf0c410cc64c5746c2bea3c9a3bc1c1f73","gesture":"paper","salt":"d19c900e6a91da2f5d4aa1a799c28f34"},{"commitment":"478999990542fa133c95710cb86b4864bbce254d87dda8f5ce2c7dfc1f0d4a27","gesture":"paper","salt":"5de55d44bf8f6e7814f82a8e3690ba3b"}],"winner":null},{"number":3,"moves":[{"commitment":"72f58562495e7f2b0ccc17e2e075e224afdfb45c09f30c06a3bb650d6574ebcf","gesture":"rock","salt":"df5dd94b9f72bcaa3af1ea1367a394fd"},{"commitment":"5aa596fa6649d46ac3229d9d90387d89f12740c6e5ab64d69045afd2593743fc","gesture":"lizard","salt":"a8aca59db0879b16a3a58c559e143faf"}],"winner":0}]');
CREATE TABLE effects (position integer primary key, lane text not null, id text not null,
    json text not null, unique (lane, id));
INSERT INTO effects VALUES (1, 'archive', '63f0a3ef66be819886109ce5', '{"format":"rpsls-receipt","version":1,"id":"63f0a3ef66be819886109ce5","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"players":[{"id":"1ae5539ae34a30d136a42fc2","name":"Seal","bot":null},{"id":"fbdc6f807843f1f1a0c49dab","name":"Butterfly","bot":null}],"startedAt":"2026-12-25T20:40:54.254Z","endedAt":"2026-12-25T20:40:54.498Z","rounds":[{"number":1,"moves":[{"commitment":"be76b8e56200875fda04381bd8f50d1f2c2c3a2cc710b2759989656b292196c5","gesture":"spock","salt":"6d05930ab030736b5349d5e49abf2c0b"},{"commitment":"f41656a609bc10a0e4613dafe1f3992813046da7d1a6072367771e05fdb57924","gesture":"rock","salt":"19964940e5b388991bf91a177acad9d1"}],"winner":0},{"number":2,"moves":[{"commitment":"89e844c8f26f6fe1a02e62b3081755cf0c410cc64c5746c2bea3c9a3bc1c1f73","gesture":"paper","salt":"d19c900e6a91da2f5d4aa1a799c28f34"},{"commitment":"478999990542fa133c95710cb86b4864bbce254d87dda8f5ce2c7dfc1f0d4a27","gesture":"paper","salt":"5de55d44bf8f6e7814f82a8e3690ba3b"}],"winner":null},{"number":3,"moves":[{"commitment":"72f58562495e7f2b0ccc17e2e075e224afdfb45c09f30c06a3bb650d6574ebcf","gesture":"rock","salt":"df5dd94b9f72bcaa3af1ea1367a394fd"},{"commitment":"5aa596fa6649d46ac3229d9d90387d89f12740c6e5ab64d69045afd2593743fc","gesture":"lizard","salt":"a8aca59db0879b16a3a58c559e143faf"}],"winner":0}],"score":[2,0],"result":{"winner":0,"reason":"target","cheated":false},"byInvite":true}');
CREATE INDEX effects_in_order on effects (lane, position);
CREATE TABLE heartbeat (id integer primary key, beat text not null);
INSERT INTO heartbeat VALUES (1, '{"outages":1,"lostMs":1,"resumedAt":1798231253279,"at":1798231254581}');
CREATE TABLE journal (position integer primary key, patches text not null);
INSERT INTO journal VALUES (6023, '[["room:KHR4FR",{"state":{"seats":{"1":[{"player":{"id":"c75b6f318b71dce9e6fd379f","name":"Butterfly","bot":null},"connections":["47da7412:opLhAZzDMB825DdRAAAG"],"wantsRematch":false}]},"version":2,"match":[{"id":"ab5e9bab1f2e3f6f3bbd0b24","pace":"patient","round":1,"score":[0,0],"commitments":[null,null],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":1798233054690,"last":null,"cheated":false,"startedAt":1798231254690,"endedAt":null,"result":null}],"closesAt":null},"indexes":{"room:of:c75b6f318b71dce9e6fd379f":0,"room:due":1798233054689}},[]]]');
INSERT INTO journal VALUES (6587, '[["room:KHR4FR",{"state":{"version":4,"match":{"commitments":{"0":"6198c8835d0e985ded364a43b1e4ef7708a3fa0b76047dbf1503c30f9964cec2","1":"b3043e5b387d7b19ef9c3970093cf54e043046d80cf7782a4e97854ee772774b"},"deadline":1798231314726,"idleAt":1798233054726}},"indexes":{"room:due":1798231314725}},[]]]');
INSERT INTO journal VALUES (6884, '[["room:KHR4FR",{"state":{"version":5,"match":{"round":2,"score":{"0":1},"commitments":{"0":null,"1":null},"deadline":null,"idleAt":1798233054747,"last":[{"number":1,"moves":[{"commitment":"6198c8835d0e985ded364a43b1e4ef7708a3fa0b76047dbf1503c30f9964cec2","gesture":"rock","salt":"86e059744d98675169420d40ea5fabe1"},{"commitment":"b3043e5b387d7b19ef9c3970093cf54e043046d80cf7782a4e97854ee772774b","gesture":"scissors","salt":"65abdb041d45b312c4a2587a0cf9da64"}],"winner":0}]}},"logLength":1},[{"number":1,"moves":[{"commitment":"6198c8835d0e985ded364a43b1e4ef7708a3fa0b76047dbf1503c30f9964cec2","gesture":"rock","salt":"86e059744d98675169420d40ea5fabe1"},{"commitment":"b3043e5b387d7b19ef9c3970093cf54e043046d80cf7782a4e97854ee772774b","gesture":"scissors","salt":"65abdb041d45b312c4a2587a0cf9da64"}],"winner":0}]]]');
INSERT INTO journal VALUES (7699, '[["room:KHR4FR",{"state":{"version":6,"match":{"commitments":{"0":"b5725a10aefdac45100d77933e6d3b6c2d677cc706f3027aa33cc96b9d58d49b"},"deadline":1798231314766,"idleAt":1798233054766}}},[]]]');
INSERT INTO journal VALUES (7888, '[["room:KHR4FR",{"state":{"version":7,"match":{"commitments":{"1":"0ba8671d77dc3e26fe8df481bed409c8ab1d666e3d6abc3acededfda5e8d9b69"},"deadline":1798231314776,"idleAt":1798233054776}}},[]]]');
INSERT INTO journal VALUES (8077, '[["room:KHR4FR",{"state":{"match":{"openings":{"0":[{"gesture":"rock","salt":"36200b0788b8ad86c49aaf515a1447e5"}]},"idleAt":1798233054796}}},[]]]');
INSERT INTO journal VALUES (8222, '[["room:BF3CMS",{"state":{"version":2,"match":{"commitments":{"0":"55d8574cd8adc69db775aa62f346ef043fff9423ad22cffd10b82754fc6ee410"},"openings":{"1":[{"gesture":"lizard","salt":"a5cea0da3c2e2caedd9d485b99595db6"}]},"deadline":1798231314878,"idleAt":1798233054878},"botSecret":null},"indexes":{"room:due":1798231314877}},[]]]');
INSERT INTO journal VALUES (8547, '[["room:BF3CMS",{"state":{"version":3,"match":{"round":2,"score":{"0":1},"commitments":{"0":null,"1":"279dd5c534771f089196cd1af8749abe9e7b3eed928951151534f3192894ea97"},"openings":{"1":null},"deadline":null,"idleAt":1798233054889,"last":[{"number":1,"moves":[{"commitment":"55d8574cd8adc69db775aa62f346ef043fff9423ad22cffd10b82754fc6ee410","gesture":"rock","salt":"4a1fc579229c6248942b36900d7e39bc"},{"commitment":"568dd169787bb832f243e848113a1b16d0ad69995603f830224655d54f1585b3","gesture":"lizard","salt":"a5cea0da3c2e2caedd9d485b99595db6"}],"winner":0}]},"botSecret":[{"gesture":"paper","salt":"6d71ce362f0cdf2adfa628c0b888ebf3"}]},"logLength":1},[{"number":1,"moves":[{"commitment":"55d8574cd8adc69db775aa62f346ef043fff9423ad22cffd10b82754fc6ee410","gesture":"rock","salt":"4a1fc579229c6248942b36900d7e39bc"},{"commitment":"568dd169787bb832f243e848113a1b16d0ad69995603f830224655d54f1585b3","gesture":"lizard","salt":"a5cea0da3c2e2caedd9d485b99595db6"}],"winner":0}]]]');
INSERT INTO journal VALUES (9518, '[["room:H2JMD6",{"state":{"version":2,"match":{"commitments":{"0":"eeeb291baab666fa6420d0966d8234e96aadd920366a3845d975402996ced08b"},"openings":{"0":[{"gesture":"spock","salt":"da2923144a0f2004de0341e97b619766"}]},"deadline":1798836054979,"idleAt":1798836054979}}},[]]]');
CREATE TABLE disk_probe (filler blob not null);
CREATE TABLE players (id text primary key, name text not null, named_at bigint not null);
INSERT INTO players VALUES ('f21e32e8c8ffb9b92c3bfb9b', 'Gorilla', 1798231253756);
INSERT INTO players VALUES ('0268c2a5dd70598c1cb69264', 'Lion', 1798231253756);
CREATE INDEX players_by_age on players (named_at);
CREATE TABLE results (
    match_id text not null,
    player_id text not null,
    ended_at bigint not null,
    opponent_id text not null,
    stake text not null,
    own_score integer not null,
    other_score integer not null,
    won integer,
    primary key (match_id, player_id)
  );
INSERT INTO results VALUES ('50bd64863bff03c421bfee19', 'f21e32e8c8ffb9b92c3bfb9b', 1798231253756, '0268c2a5dd70598c1cb69264', '', 2, 0, 1);
INSERT INTO results VALUES ('50bd64863bff03c421bfee19', '0268c2a5dd70598c1cb69264', 1798231253756, 'f21e32e8c8ffb9b92c3bfb9b', '', 0, 2, 0);
CREATE INDEX results_of_player on results (player_id, ended_at);
CREATE INDEX results_of_pair on results (player_id, opponent_id, ended_at);
CREATE TABLE rivals (
    player_id text not null,
    rival_id text not null,
    wins integer not null,
    losses integer not null,
    draws integer not null,
    played_at bigint not null,
    dropped integer not null,
    primary key (player_id, rival_id)
  );
INSERT INTO rivals VALUES ('f21e32e8c8ffb9b92c3bfb9b', '0268c2a5dd70598c1cb69264', 1, 0, 0, 1798231253756, 0);
INSERT INTO rivals VALUES ('0268c2a5dd70598c1cb69264', 'f21e32e8c8ffb9b92c3bfb9b', 0, 1, 0, 1798231253756, 0);
CREATE INDEX rivals_of_player on rivals (player_id, dropped, played_at);
CREATE INDEX rivals_by_age on rivals (played_at);
CREATE TABLE catching_up (after_id text not null);
CREATE TABLE party_games (id text primary key, ended_at bigint not null, record text not null);
CREATE INDEX party_games_by_age on party_games (ended_at);
