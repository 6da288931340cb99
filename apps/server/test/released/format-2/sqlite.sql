CREATE TABLE "kysely_migration" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO kysely_migration VALUES ('1-archive', '2026-12-25T20:59:22.703Z');
INSERT INTO kysely_migration VALUES ('2-engine', '2026-12-25T20:59:22.723Z');
INSERT INTO kysely_migration VALUES ('3-players', '2026-12-25T20:59:22.735Z');
INSERT INTO kysely_migration VALUES ('4-parties', '2026-12-25T20:59:22.736Z');
INSERT INTO kysely_migration VALUES ('5-public', '2026-12-25T20:59:22.741Z');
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
INSERT INTO matches VALUES ('70d39e818b1696ef7d34a85e', 1798232363123, 0, 'fb440c845775116496a51b14', 'd198f955f5eab6cb2fad229f', '{"format":"rpsls-receipt","version":1,"id":"70d39e818b1696ef7d34a85e","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"players":[{"id":"fb440c845775116496a51b14","name":"Sloth","bot":null},{"id":"d198f955f5eab6cb2fad229f","name":"Raccoon","bot":null}],"startedAt":"2026-12-25T20:59:23.031Z","endedAt":"2026-12-25T20:59:23.123Z","rounds":[{"number":1,"moves":[{"commitment":"5550c16c8032d95bc9e4c16d23ea4689e9b7c880b036dcf5603039071d45f798","gesture":"spock","salt":"6e4bd8f7c486482d6ffeb61a78f83bd1"},{"commitment":"de9e62bb3f5dd8450f19b246427b1b655c27e852f67ffa1c2f5f38be84c3065a","gesture":"rock","salt":"af6a750c3fdcd344bf16247816bf6fbd"}],"winner":0},{"number":2,"moves":[{"commitment":"86d9cb04e1ca4d9120e7433ae7f16902c678d95ab57676600aa32da48439e4b6","gesture":"paper","salt":"a169034619fef3aa4796b3d066083eb0"},{"commitment":"3f621e650214b7f663d31ab4c39f8f9024773b32718099985f006ceb47776df2","gesture":"paper","salt":"bb39b90fe793a1a8e73478bb0665d1d0"}],"winner":null},{"number":3,"moves":[{"commitment":"bcbca1627d17c2e976ea2d3671d21b8e668a0c197a580546d4db97d37e5e9747","gesture":"rock","salt":"13a2a956a61090864b844f581a9b65da"},{"commitment":"0e108241d51c064c26f1c4d3d47a907e1d6ce44680ce9f0289ed0fd899556d01","gesture":"lizard","salt":"2f6555cf1e7a65195d8f110782e6bd37"}],"winner":0}],"score":[2,0],"result":{"winner":0,"reason":"target","cheated":false},"rated":true}');
CREATE INDEX matches_by_age on matches (against_bot, ended_at);
CREATE TABLE ratings (
    variant text not null,
    player_id text not null,
    name text not null,
    rating double precision not null,
    deviation double precision not null,
    volatility double precision not null,
    matches integer not null, program integer not null default 0,
    primary key (variant, player_id)
  );
INSERT INTO ratings VALUES ('rpsls', 'fb440c845775116496a51b14', 'Sloth', 1.66231089390629767e+03, 2.90318963717980466e+02, 5.99996753723381418e-02, 1, 0);
INSERT INTO ratings VALUES ('rpsls', 'd198f955f5eab6cb2fad229f', 'Raccoon', 1.33768910609370232e+03, 2.90318963717980466e+02, 5.99996753723381418e-02, 1, 0);
CREATE INDEX ratings_by_rank on ratings (variant, rating desc, player_id);
CREATE TABLE rated_pairs (
    day text not null,
    pair text not null,
    matches integer not null,
    primary key (day, pair)
  );
INSERT INTO rated_pairs VALUES ('2026-12-25', 'd198f955f5eab6cb2fad229f:fb440c845775116496a51b14', 1);
CREATE TABLE things (key text primary key, thing text not null);
INSERT INTO things VALUES ('room:NV9K2R', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"seats":[{"player":{"id":"fb440c845775116496a51b14","name":"Sloth","bot":null},"connections":["3f9df947:3x1zJfQZP_Dkl0F1AAAA"],"wantsRematch":false},{"player":{"id":"d198f955f5eab6cb2fad229f","name":"Raccoon","bot":null},"connections":["3f9df947:YOBGPEUZfNwHVtOnAAAB"],"wantsRematch":false}],"code":"NV9K2R","version":11,"series":[1,0],"match":{"id":"70d39e818b1696ef7d34a85e","pace":"patient","round":3,"score":[2,0],"commitments":[null,null],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":null,"last":{"number":3,"moves":[{"commitment":"bcbca1627d17c2e976ea2d3671d21b8e668a0c197a580546d4db97d37e5e9747","gesture":"rock","salt":"13a2a956a61090864b844f581a9b65da"},{"commitment":"0e108241d51c064c26f1c4d3d47a907e1d6ce44680ce9f0289ed0fd899556d01","gesture":"lizard","salt":"2f6555cf1e7a65195d8f110782e6bd37"}],"winner":0},"cheated":false,"startedAt":1798232363031,"endedAt":1798232363123,"result":{"winner":0,"reason":"target","cheated":false}},"botSecret":null,"closesAt":1798235963123},"indexes":{"room:of:fb440c845775116496a51b14":1,"room:of:d198f955f5eab6cb2fad229f":1,"room:due":1798232423053},"logLength":3,"outages":1,"lostMs":0}');
INSERT INTO things VALUES ('room:S79PS3', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"seats":[{"player":{"id":"a175642d1f01a760ff0ef6e5","name":"Bee","bot":null},"connections":["3f9df947:-fFzXPWRtXNGvsNjAAAC"],"wantsRematch":false},{"player":{"id":"a1fe244c328501fa0d668733","name":"Bee","bot":null},"connections":["3f9df947:0SGsAa_97NjxhYtMAAAD"],"wantsRematch":false}],"code":"S79PS3","version":11,"series":[1,0],"match":{"id":"248c9490558f89ec1f7cb029","pace":"patient","round":3,"score":[2,0],"commitments":[null,null],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":null,"last":{"number":3,"moves":[{"commitment":"0b14ac5dcd0b879298402628cf4d9a167ccb3413220a6cb349c679e90e0d88b6","gesture":"rock","salt":"5b156357318c99aecdf87ccb87291843"},{"commitment":"4d02b02e76058114235e2156232be61ed182b01066c329817f32faae61913b26","gesture":"lizard","salt":"77be37fb4124ffddcbfc8132a3fae93e"}],"winner":0},"cheated":false,"startedAt":1798232363364,"endedAt":1798232363507,"result":{"winner":0,"reason":"target","cheated":false}},"botSecret":null,"closesAt":1798235963507},"indexes":{"room:of:a175642d1f01a760ff0ef6e5":1,"room:of:a1fe244c328501fa0d668733":1,"room:due":1798232423399},"logLength":3,"outages":1,"lostMs":0}');
INSERT INTO things VALUES ('room:RPR4CW', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":3,"timeLimitSeconds":null,"moveSeconds":60,"stake":"Loser makes tea ☕","listed":false,"turnDays":null},"seats":[{"player":{"id":"e3fbd7f816dc5937629b6731","name":"Zoë","bot":null},"connections":["3f9df947:KNS4gJNjaKttnWBrAAAE"],"wantsRematch":false},null],"code":"RPR4CW","version":1,"series":[0,0],"match":null,"botSecret":null,"closesAt":1798318763568},"indexes":{"room:opened:e3fbd7f816dc5937629b6731":9007199254740991,"room:of:e3fbd7f816dc5937629b6731":0,"room:due":1798318763568},"logLength":0,"outages":1,"lostMs":0}');
INSERT INTO things VALUES ('room:RNWVM7', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"classic","target":3,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":false,"turnDays":null},"seats":[{"player":{"id":"b51519bf6e93a487d56f299c","name":"Bear","bot":null},"connections":["3f9df947:8OTWrRqsYd9pBgVaAAAF"],"wantsRematch":false},null],"code":"RNWVM7","version":1,"series":[0,0],"match":null,"botSecret":null,"closesAt":1798318763639},"indexes":{"room:opened:b51519bf6e93a487d56f299c":9007199254740991,"room:of:b51519bf6e93a487d56f299c":0,"room:due":1798318763639},"logLength":0,"outages":1,"lostMs":0}');
INSERT INTO things VALUES ('room:J8XTJD', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":3,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":false,"turnDays":null},"seats":[{"player":{"id":"4d0b91053babd8c3e21b7142","name":"Raven","bot":null},"connections":["3f9df947:Ld_gU4QCBT9xGNAZAAAH"],"wantsRematch":false},{"player":{"id":"bot-master","name":"Computer","bot":"master"},"connections":[],"wantsRematch":false}],"code":"J8XTJD","version":1,"series":[0,0],"match":{"id":"110f44756780547905c5140c","pace":"patient","round":1,"score":[0,0],"commitments":[null,"07fdeef74b219e820f25698ddad015bcf3d72995394c5d5d412f22aa35f6b942"],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":1798234163775,"last":null,"cheated":false,"startedAt":1798232363775,"endedAt":null,"result":null},"botSecret":{"gesture":"spock","salt":"254cf825940be9f309cfa5beb29ace52"},"closesAt":null},"indexes":{"room:opened:4d0b91053babd8c3e21b7142":9007199254740991,"room:of:4d0b91053babd8c3e21b7142":0,"room:due":1798234163775},"logLength":0,"outages":1,"lostMs":0}');
INSERT INTO things VALUES ('room:FPRX9R', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":3,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":false,"turnDays":7},"seats":[{"player":{"id":"64245203c1f4705bb2cd7e42","name":"Robin","bot":null},"connections":["3f9df947:TCJMs4Au4l0aYuAcAAAI"],"wantsRematch":false},null],"code":"FPRX9R","version":1,"series":[0,0],"match":{"id":"3923da5d06b144626daf2440","pace":"patient","round":1,"score":[0,0],"commitments":[null,null],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":1798837163912,"last":null,"cheated":false,"startedAt":1798232363912,"endedAt":null,"result":null},"botSecret":null,"closesAt":null},"indexes":{"room:opened:64245203c1f4705bb2cd7e42":9007199254740991,"room:of:64245203c1f4705bb2cd7e42":0,"room:due":1798837163912},"logLength":0,"outages":1,"lostMs":0}');
CREATE TABLE logs (key text not null, last integer not null, entries text not null,
    primary key (key, last));
INSERT INTO logs VALUES ('room:NV9K2R', 3, '[{"number":1,"moves":[{"commitment":"5550c16c8032d95bc9e4c16d23ea4689e9b7c880b036dcf5603039071d45f798","gesture":"spock","salt":"6e4bd8f7c486482d6ffeb61a78f83bd1"},{"commitment":"de9e62bb3f5dd8450f19b246427b1b655c27e852f67ffa1c2f5f38be84c3065a","gesture":"rock","salt":"af6a750c3fdcd344bf16247816bf6fbd"}],"winner":0},{"number":2,"moves":[{"commitment":"86d9cb04e1ca4d9120e7433ae7f16902c678d95ab57676600aa32da48439e4b6","gesture":"paper","salt":"a169034619fef3aa4796b3d066083eb0"},{"commitment":"3f621e650214b7f663d31ab4c39f8f9024773b32718099985f006ceb47776df2","gesture":"paper","salt":"bb39b90fe793a1a8e73478bb0665d1d0"}],"winner":null},{"number":3,"moves":[{"commitment":"bcbca1627d17c2e976ea2d3671d21b8e668a0c197a580546d4db97d37e5e9747","gesture":"rock","salt":"13a2a956a61090864b844f581a9b65da"},{"commitment":"0e108241d51c064c26f1c4d3d47a907e1d6ce44680ce9f0289ed0fd899556d01","gesture":"lizard","salt":"2f6555cf1e7a65195d8f110782e6bd37"}],"winner":0}]');
INSERT INTO logs VALUES ('room:S79PS3', 3, '[{"number":1,"moves":[{"commitment":"8867569d6211945aa6aa46a89cfe5785230b90ec601d1549a335badc499eda0c","gesture":"spock","salt":"f84edb8b8a2dab2554993918f3f776a9"},{"commitment":"4acc5ae10e5c7a968d31a943c82565cac41e66927c3d7c65b57a39a22a38242e","gesture":"rock","salt":"70a8f0e32ed05f293b802fafa6bb9f24"}],"winner":0},{"number":2,"moves":[{"commitment":"e26d05b1ea80b3db7124f08b7bc139e9f88154b579d1d9d36879d0cb8f8cdae5","gesture":"paper","salt":"de982eae72176fcd7719f7c780755327"},{"commitment":"856f607de24bd51657e0cff235f46cadb34a71970d9b93eba40a7cfa86201989","gesture":"paper","salt":"0c52148f64dcef4935dbd3ad8b3640d3"}],"winner":null},{"number":3,"moves":[{"commitment":"0b14ac5dcd0b879298402628cf4d9a167ccb3413220a6cb349c679e90e0d88b6","gesture":"rock","salt":"5b156357318c99aecdf87ccb87291843"},{"commitment":"4d02b02e76058114235e2156232be61ed182b01066c329817f32faae61913b26","gesture":"lizard","salt":"77be37fb4124ffddcbfc8132a3fae93e"}],"winner":0}]');
CREATE TABLE effects (position integer primary key, lane text not null, id text not null,
    json text not null, unique (lane, id));
INSERT INTO effects VALUES (1, 'archive', '248c9490558f89ec1f7cb029', '{"format":"rpsls-receipt","version":1,"id":"248c9490558f89ec1f7cb029","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"players":[{"id":"a175642d1f01a760ff0ef6e5","name":"Bee","bot":null},{"id":"a1fe244c328501fa0d668733","name":"Bee","bot":null}],"startedAt":"2026-12-25T20:59:23.364Z","endedAt":"2026-12-25T20:59:23.507Z","rounds":[{"number":1,"moves":[{"commitment":"8867569d6211945aa6aa46a89cfe5785230b90ec601d1549a335badc499eda0c","gesture":"spock","salt":"f84edb8b8a2dab2554993918f3f776a9"},{"commitment":"4acc5ae10e5c7a968d31a943c82565cac41e66927c3d7c65b57a39a22a38242e","gesture":"rock","salt":"70a8f0e32ed05f293b802fafa6bb9f24"}],"winner":0},{"number":2,"moves":[{"commitment":"e26d05b1ea80b3db7124f08b7bc139e9f88154b579d1d9d36879d0cb8f8cdae5","gesture":"paper","salt":"de982eae72176fcd7719f7c780755327"},{"commitment":"856f607de24bd51657e0cff235f46cadb34a71970d9b93eba40a7cfa86201989","gesture":"paper","salt":"0c52148f64dcef4935dbd3ad8b3640d3"}],"winner":null},{"number":3,"moves":[{"commitment":"0b14ac5dcd0b879298402628cf4d9a167ccb3413220a6cb349c679e90e0d88b6","gesture":"rock","salt":"5b156357318c99aecdf87ccb87291843"},{"commitment":"4d02b02e76058114235e2156232be61ed182b01066c329817f32faae61913b26","gesture":"lizard","salt":"77be37fb4124ffddcbfc8132a3fae93e"}],"winner":0}],"score":[2,0],"result":{"winner":0,"reason":"target","cheated":false},"byInvite":true}');
CREATE INDEX effects_in_order on effects (lane, position);
CREATE TABLE heartbeat (id integer primary key, beat text not null);
INSERT INTO heartbeat VALUES (1, '{"outages":1,"lostMs":0,"resumedAt":1798232362757,"at":1798232363006}');
CREATE TABLE journal (position integer primary key, patches text not null);
INSERT INTO journal VALUES (6020, '[["room:RNWVM7",{"state":{"seats":{"1":[{"player":{"id":"6cd27958f808bd198c8aaecf","name":"Raccoon","bot":null},"connections":["3f9df947:PmXhH2GycdFT53PRAAAG"],"wantsRematch":false}]},"version":2,"match":[{"id":"84617c7915b01bbafceb1bec","pace":"patient","round":1,"score":[0,0],"commitments":[null,null],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":1798234163655,"last":null,"cheated":false,"startedAt":1798232363655,"endedAt":null,"result":null}],"closesAt":null},"indexes":{"room:of:6cd27958f808bd198c8aaecf":0,"room:due":1798234163655}},[]]]');
INSERT INTO journal VALUES (6582, '[["room:RNWVM7",{"state":{"version":4,"match":{"commitments":{"0":"74c87a4814478a784e62baf6998b5ffcd5c98057619ff1799e916b78fa4d3c14","1":"e241f047916d75780294a4cac8cf2ef4f0df28d9769c8bafd0455dac70f6c637"},"deadline":1798232423677,"idleAt":1798234163677}},"indexes":{"room:due":1798232423677}},[]]]');
INSERT INTO journal VALUES (6879, '[["room:RNWVM7",{"state":{"version":5,"match":{"round":2,"score":{"0":1},"commitments":{"0":null,"1":null},"deadline":null,"idleAt":1798234163692,"last":[{"number":1,"moves":[{"commitment":"74c87a4814478a784e62baf6998b5ffcd5c98057619ff1799e916b78fa4d3c14","gesture":"rock","salt":"c730ebd10061580f97fde0f244e4cb0a"},{"commitment":"e241f047916d75780294a4cac8cf2ef4f0df28d9769c8bafd0455dac70f6c637","gesture":"scissors","salt":"870ce8e266e21ddc25c52ece9f673738"}],"winner":0}]}},"logLength":1},[{"number":1,"moves":[{"commitment":"74c87a4814478a784e62baf6998b5ffcd5c98057619ff1799e916b78fa4d3c14","gesture":"rock","salt":"c730ebd10061580f97fde0f244e4cb0a"},{"commitment":"e241f047916d75780294a4cac8cf2ef4f0df28d9769c8bafd0455dac70f6c637","gesture":"scissors","salt":"870ce8e266e21ddc25c52ece9f673738"}],"winner":0}]]]');
INSERT INTO journal VALUES (7694, '[["room:RNWVM7",{"state":{"version":6,"match":{"commitments":{"0":"74556f3e193d5fa216f833a9e6df3742524de36e4d7eadbefc69f402a8b69a39"},"deadline":1798232423708,"idleAt":1798234163708}}},[]]]');
INSERT INTO journal VALUES (7883, '[["room:RNWVM7",{"state":{"version":7,"match":{"commitments":{"1":"c6f8bbf6b4f672e92caa403dbbcdc07045486ba6fad05eea6c2fc3d34cdb3f7f"},"deadline":1798232423724,"idleAt":1798234163724}}},[]]]');
INSERT INTO journal VALUES (8072, '[["room:RNWVM7",{"state":{"match":{"openings":{"0":[{"gesture":"rock","salt":"264bd091e8732839c97b8d6e53a562bf"}]},"idleAt":1798234163740}}},[]]]');
INSERT INTO journal VALUES (8217, '[["room:J8XTJD",{"state":{"version":2,"match":{"commitments":{"0":"e21107193082c27f4438d2a177208720312e225c636e6c38a7ead49bf0cbcbba"},"openings":{"1":[{"gesture":"spock","salt":"254cf825940be9f309cfa5beb29ace52"}]},"deadline":1798232423808,"idleAt":1798234163808},"botSecret":null},"indexes":{"room:due":1798232423808}},[]]]');
INSERT INTO journal VALUES (8541, '[["room:J8XTJD",{"state":{"version":3,"match":{"round":2,"score":{"1":1},"commitments":{"0":null,"1":"01351ead7732533dbe4e048525be4de4c4a747c1d9976fc83222d1fa63ca9a93"},"openings":{"1":null},"deadline":null,"idleAt":1798234163823,"last":[{"number":1,"moves":[{"commitment":"e21107193082c27f4438d2a177208720312e225c636e6c38a7ead49bf0cbcbba","gesture":"rock","salt":"73063635f37605435afa319064aa0f4a"},{"commitment":"07fdeef74b219e820f25698ddad015bcf3d72995394c5d5d412f22aa35f6b942","gesture":"spock","salt":"254cf825940be9f309cfa5beb29ace52"}],"winner":1}]},"botSecret":[{"gesture":"lizard","salt":"f0ba5b3df1ad3c7ff20ebe2fb37707e6"}]},"logLength":1},[{"number":1,"moves":[{"commitment":"e21107193082c27f4438d2a177208720312e225c636e6c38a7ead49bf0cbcbba","gesture":"rock","salt":"73063635f37605435afa319064aa0f4a"},{"commitment":"07fdeef74b219e820f25698ddad015bcf3d72995394c5d5d412f22aa35f6b942","gesture":"spock","salt":"254cf825940be9f309cfa5beb29ace52"}],"winner":1}]]]');
INSERT INTO journal VALUES (9511, '[["room:FPRX9R",{"state":{"version":2,"match":{"commitments":{"0":"b829bcc6e5a4ba3a0649b4313a0cd74f325dc8e9a6c40a1e6ec238cb27b13470"},"openings":{"0":[{"gesture":"spock","salt":"770b98d2c0532c3e05eba622dab29a0a"}]},"deadline":1798837163925,"idleAt":1798837163925}}},[]]]');
CREATE TABLE disk_probe (filler blob not null);
CREATE TABLE players (id text primary key, name text not null, named_at bigint not null);
CREATE INDEX players_by_age on players (named_at);
CREATE TABLE results (
    match_id text not null,
    player_id text not null,
    ended_at bigint not null,
    opponent_id text not null,
    stake text not null,
    own_score integer not null,
    other_score integer not null,
    won integer, rating_change integer,
    primary key (match_id, player_id)
  );
INSERT INTO results VALUES ('70d39e818b1696ef7d34a85e', 'fb440c845775116496a51b14', 1798232363123, 'd198f955f5eab6cb2fad229f', '', 2, 0, 1, 162);
INSERT INTO results VALUES ('70d39e818b1696ef7d34a85e', 'd198f955f5eab6cb2fad229f', 1798232363123, 'fb440c845775116496a51b14', '', 0, 2, 0, -162);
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
INSERT INTO rivals VALUES ('fb440c845775116496a51b14', 'd198f955f5eab6cb2fad229f', 1, 0, 0, 1798232363123, 0);
INSERT INTO rivals VALUES ('d198f955f5eab6cb2fad229f', 'fb440c845775116496a51b14', 0, 1, 0, 1798232363123, 0);
CREATE INDEX rivals_of_player on rivals (player_id, dropped, played_at);
CREATE INDEX rivals_by_age on rivals (played_at);
CREATE TABLE catching_up (after_id text not null);
CREATE TABLE party_games (id text primary key, ended_at bigint not null, record text not null);
CREATE INDEX party_games_by_age on party_games (ended_at);
CREATE INDEX ratings_settled on ratings (variant, program, rating desc, player_id)
    where deviation <= 180;
CREATE TABLE appearances (
    record_id text not null,
    player_id text not null,
    primary key (record_id, player_id)
  );
CREATE INDEX appearances_of_player on appearances (player_id);
CREATE TABLE sanctions (
    player_id text not null,
    mark text not null,
    imposed_at bigint not null,
    primary key (mark, player_id)
  );
CREATE TABLE reports (
    player_id text not null,
    about text not null,
    text text not null,
    reporter_id text not null,
    path text not null,
    reported_at bigint not null,
    primary key (player_id, about, text, reporter_id)
  );
CREATE INDEX reports_by_age on reports (reported_at);
CREATE TABLE orders (
    id text primary key,
    json text not null,
    placed_at bigint not null,
    taken_at bigint not null,
    answer text
  );
