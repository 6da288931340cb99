CREATE TABLE "kysely_migration" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO kysely_migration VALUES ('1-archive', '2026-12-25T19:35:26.048Z');
INSERT INTO kysely_migration VALUES ('2-engine', '2026-12-25T19:35:26.050Z');
INSERT INTO kysely_migration VALUES ('3-players', '2026-12-25T19:35:26.051Z');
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
INSERT INTO matches VALUES ('b985dd3c8830a9657c631aec', 1798227326257, 0, 'd685f21e49029360f81608bf', 'a5ea8b02ee82bd0f568da462', '{"format":"rpsls-receipt","version":1,"id":"b985dd3c8830a9657c631aec","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"players":[{"id":"d685f21e49029360f81608bf","name":"Meerkat","bot":null},{"id":"a5ea8b02ee82bd0f568da462","name":"Lemur","bot":null}],"startedAt":"2026-12-25T19:35:26.151Z","endedAt":"2026-12-25T19:35:26.257Z","rounds":[{"number":1,"moves":[{"commitment":"d3553109fe35b76afeec595827329b2daec7b8efcffc17e87931e49de9db63e5","gesture":"spock","salt":"ee364b4ff33d854ff82ef309ee6542f9"},{"commitment":"326c188b6d2e3f4fd5c57910f0ef528441121dca50b8fa5314fc02c7a74a112f","gesture":"rock","salt":"547fb0d19b1b0473b579b537d75ebae5"}],"winner":0},{"number":2,"moves":[{"commitment":"a311fc7c51931a1a4314514b776904c3601b7dc3f59d5302fa30d28a6a742316","gesture":"paper","salt":"0e4c140361733f5b740e6ce739402275"},{"commitment":"8a310f7bb1237c6d31509e989633f91e51beadcc96052a05be32e47fe5e9fb5a","gesture":"paper","salt":"4731baf34fedd9e701197d56a9473c87"}],"winner":null},{"number":3,"moves":[{"commitment":"a0b32e1403af3a23472ad211e6ae9e81f2ce05cdeff66912ec77764deecc7129","gesture":"rock","salt":"5c35fade3b6d1fa89874c2ac89549bb6"},{"commitment":"0bc5156e432bb6d13b3b512c7c35b8e1a63d2eb229489bff026f3f6290b61c23","gesture":"lizard","salt":"6d2a15d508f9249d9db3a45dd65c646e"}],"winner":0}],"score":[2,0],"result":{"winner":0,"reason":"target","cheated":false},"rated":true}');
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
INSERT INTO ratings VALUES ('rpsls', 'd685f21e49029360f81608bf', 'Meerkat', 1.66231089390629767e+03, 2.90318963717980466e+02, 5.99996753723381418e-02, 1);
INSERT INTO ratings VALUES ('rpsls', 'a5ea8b02ee82bd0f568da462', 'Lemur', 1.33768910609370232e+03, 2.90318963717980466e+02, 5.99996753723381418e-02, 1);
CREATE INDEX ratings_by_rank on ratings (variant, rating desc, player_id);
CREATE TABLE rated_pairs (
    day text not null,
    pair text not null,
    matches integer not null,
    primary key (day, pair)
  );
INSERT INTO rated_pairs VALUES ('2026-12-25', 'a5ea8b02ee82bd0f568da462:d685f21e49029360f81608bf', 1);
CREATE TABLE things (key text primary key, thing text not null);
INSERT INTO things VALUES ('room:WNPMS8', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"seats":[{"player":{"id":"d685f21e49029360f81608bf","name":"Meerkat","bot":null},"connections":["75e28dfb:0FCsMJV-8b7hCIywAAAA"],"wantsRematch":false},{"player":{"id":"a5ea8b02ee82bd0f568da462","name":"Lemur","bot":null},"connections":["75e28dfb:koiCbFJcFZeA7dEsAAAB"],"wantsRematch":false}],"code":"WNPMS8","version":11,"series":[1,0],"match":{"id":"b985dd3c8830a9657c631aec","pace":"patient","round":3,"score":[2,0],"commitments":[null,null],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":null,"last":{"number":3,"moves":[{"commitment":"a0b32e1403af3a23472ad211e6ae9e81f2ce05cdeff66912ec77764deecc7129","gesture":"rock","salt":"5c35fade3b6d1fa89874c2ac89549bb6"},{"commitment":"0bc5156e432bb6d13b3b512c7c35b8e1a63d2eb229489bff026f3f6290b61c23","gesture":"lizard","salt":"6d2a15d508f9249d9db3a45dd65c646e"}],"winner":0},"cheated":false,"startedAt":1798227326151,"endedAt":1798227326257,"result":{"winner":0,"reason":"target","cheated":false}},"botSecret":null,"closesAt":1798230926257},"indexes":{"room:due":1798230926256},"logLength":3,"outages":1,"lostMs":1}');
INSERT INTO things VALUES ('room:VG99JH', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"seats":[{"player":{"id":"97c2a9b6710e5aa96c0c9729","name":"Ibex","bot":null},"connections":["75e28dfb:W0EuDzNKLjitv8JbAAAC"],"wantsRematch":false},{"player":{"id":"73547a6df532ceebf28d3b01","name":"Salmon","bot":null},"connections":["75e28dfb:bUzOrBAcJjUBP2uTAAAD"],"wantsRematch":false}],"code":"VG99JH","version":11,"series":[1,0],"match":{"id":"95c81473ecdc036584d95b85","pace":"patient","round":3,"score":[2,0],"commitments":[null,null],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":null,"last":{"number":3,"moves":[{"commitment":"08ff9a096fc220735597589e17cc9c12a76b6c03fa4ff38848fc1c8c89180ef8","gesture":"rock","salt":"bc0af5725bc1244a1430672b3a3b2f81"},{"commitment":"36a19fec79097834c14aa1681f74d5fe6a8a4105a620682df6ced3d67899cb7d","gesture":"lizard","salt":"a02047fd81d46fde2e9cf622e4ebed03"}],"winner":0},"cheated":false,"startedAt":1798227326617,"endedAt":1798227326717,"result":{"winner":0,"reason":"target","cheated":false}},"botSecret":null,"closesAt":1798230926717},"indexes":{"room:due":1798230926716},"logLength":3,"outages":1,"lostMs":1}');
INSERT INTO things VALUES ('room:5B9FJN', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":3,"timeLimitSeconds":null,"moveSeconds":60,"stake":"Loser makes tea ☕","listed":false,"turnDays":null},"seats":[{"player":{"id":"1dbadb1461139422f7968bc5","name":"Zoë","bot":null},"connections":["75e28dfb:D6RSgG_5XrMjNLo2AAAE"],"wantsRematch":false},null],"code":"5B9FJN","version":1,"series":[0,0],"match":null,"botSecret":null,"closesAt":1798313726767},"indexes":{"room:opened:1dbadb1461139422f7968bc5":9007199254740991,"room:of:1dbadb1461139422f7968bc5":0,"room:due":1798313726766},"logLength":0,"outages":1,"lostMs":1}');
INSERT INTO things VALUES ('room:36Q4Z5', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"classic","target":3,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":false,"turnDays":null},"seats":[{"player":{"id":"9ecef998adeef65361af911e","name":"Raccoon","bot":null},"connections":["75e28dfb:DklxwwV5kr7ibrNJAAAF"],"wantsRematch":false},null],"code":"36Q4Z5","version":1,"series":[0,0],"match":null,"botSecret":null,"closesAt":1798313726841},"indexes":{"room:opened:9ecef998adeef65361af911e":9007199254740991,"room:of:9ecef998adeef65361af911e":0,"room:due":1798313726840},"logLength":0,"outages":1,"lostMs":1}');
INSERT INTO things VALUES ('room:H86J32', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":3,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":false,"turnDays":null},"seats":[{"player":{"id":"b5e09367918262b8a04fbb46","name":"Seal","bot":null},"connections":["75e28dfb:YOHdvjFC1c8ZCmwUAAAH"],"wantsRematch":false},{"player":{"id":"bot-master","name":"Computer","bot":"master"},"connections":[],"wantsRematch":false}],"code":"H86J32","version":1,"series":[0,0],"match":{"id":"ccc6f5fc00921edfbb53bdf8","pace":"patient","round":1,"score":[0,0],"commitments":[null,"73452164ceec327def341fa063c4ad0be680366b5dead3d3c8bbd3dc5db53055"],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":1798229126961,"last":null,"cheated":false,"startedAt":1798227326961,"endedAt":null,"result":null},"botSecret":{"gesture":"scissors","salt":"0e23e8f09ec3d41728516ffdf254b2b8"},"closesAt":null},"indexes":{"room:opened:b5e09367918262b8a04fbb46":9007199254740991,"room:of:b5e09367918262b8a04fbb46":0,"room:due":1798229126960},"logLength":0,"outages":1,"lostMs":1}');
INSERT INTO things VALUES ('room:XR4ZXX', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":3,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":false,"turnDays":7},"seats":[{"player":{"id":"fc0f762d79c2e32f4103e4e6","name":"Owl","bot":null},"connections":["75e28dfb:rWZ3Jg_jaBesk0U-AAAI"],"wantsRematch":false},null],"code":"XR4ZXX","version":1,"series":[0,0],"match":{"id":"bae195b69523a87bcd739509","pace":"patient","round":1,"score":[0,0],"commitments":[null,null],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":1798832127035,"last":null,"cheated":false,"startedAt":1798227327035,"endedAt":null,"result":null},"botSecret":null,"closesAt":null},"indexes":{"room:opened:fc0f762d79c2e32f4103e4e6":9007199254740991,"room:of:fc0f762d79c2e32f4103e4e6":0,"room:due":1798832127034},"logLength":0,"outages":1,"lostMs":1}');
CREATE TABLE logs (key text not null, last integer not null, entries text not null,
    primary key (key, last));
INSERT INTO logs VALUES ('room:WNPMS8', 3, '[{"number":1,"moves":[{"commitment":"d3553109fe35b76afeec595827329b2daec7b8efcffc17e87931e49de9db63e5","gesture":"spock","salt":"ee364b4ff33d854ff82ef309ee6542f9"},{"commitment":"326c188b6d2e3f4fd5c57910f0ef528441121dca50b8fa5314fc02c7a74a112f","gesture":"rock","salt":"547fb0d19b1b0473b579b537d75ebae5"}],"winner":0},{"number":2,"moves":[{"commitment":"a311fc7c51931a1a4314514b776904c3601b7dc3f59d5302fa30d28a6a742316","gesture":"paper","salt":"0e4c140361733f5b740e6ce739402275"},{"commitment":"8a310f7bb1237c6d31509e989633f91e51beadcc96052a05be32e47fe5e9fb5a","gesture":"paper","salt":"4731baf34fedd9e701197d56a9473c87"}],"winner":null},{"number":3,"moves":[{"commitment":"a0b32e1403af3a23472ad211e6ae9e81f2ce05cdeff66912ec77764deecc7129","gesture":"rock","salt":"5c35fade3b6d1fa89874c2ac89549bb6"},{"commitment":"0bc5156e432bb6d13b3b512c7c35b8e1a63d2eb229489bff026f3f6290b61c23","gesture":"lizard","salt":"6d2a15d508f9249d9db3a45dd65c646e"}],"winner":0}]');
INSERT INTO logs VALUES ('room:VG99JH', 3, '[{"number":1,"moves":[{"commitment":"50013237c5b621b90021ee03fae7428ab20240b9b088e8636d91b9f3f72100e2","gesture":"spock","salt":"9b23112a095385f55acc3985ccbc3417"},{"commitment":"894cc21c8dd346fca4c38ff67934cd8849be14bf7d7ce51b891279e9fef22910","gesture":"rock","salt":"66b4aaacbab4a2520f945a2db3140280"}],"winner":0},{"number":2,"moves":[{"commitment":"d636df31f55e5bce2d7973b4f73a4c3d6ef593a6e17583fbf298bb1076fe0622","gesture":"paper","salt":"79b2c6fe927fdb1daf039329ebb3e95e"},{"commitment":"c923709da8d2a254a0cc9464f89cf9c37d95a6206fa67c05fdf6665fe8474a51","gesture":"paper","salt":"c002611f2f7c11b68c1ec0611dea5fbd"}],"winner":null},{"number":3,"moves":[{"commitment":"08ff9a096fc220735597589e17cc9c12a76b6c03fa4ff38848fc1c8c89180ef8","gesture":"rock","salt":"bc0af5725bc1244a1430672b3a3b2f81"},{"commitment":"36a19fec79097834c14aa1681f74d5fe6a8a4105a620682df6ced3d67899cb7d","gesture":"lizard","salt":"a02047fd81d46fde2e9cf622e4ebed03"}],"winner":0}]');
CREATE TABLE effects (position integer primary key, lane text not null, id text not null,
    json text not null, unique (lane, id));
INSERT INTO effects VALUES (1, 'archive', '95c81473ecdc036584d95b85', '{"format":"rpsls-receipt","version":1,"id":"95c81473ecdc036584d95b85","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"players":[{"id":"97c2a9b6710e5aa96c0c9729","name":"Ibex","bot":null},{"id":"73547a6df532ceebf28d3b01","name":"Salmon","bot":null}],"startedAt":"2026-12-25T19:35:26.617Z","endedAt":"2026-12-25T19:35:26.717Z","rounds":[{"number":1,"moves":[{"commitment":"50013237c5b621b90021ee03fae7428ab20240b9b088e8636d91b9f3f72100e2","gesture":"spock","salt":"9b23112a095385f55acc3985ccbc3417"},{"commitment":"894cc21c8dd346fca4c38ff67934cd8849be14bf7d7ce51b891279e9fef22910","gesture":"rock","salt":"66b4aaacbab4a2520f945a2db3140280"}],"winner":0},{"number":2,"moves":[{"commitment":"d636df31f55e5bce2d7973b4f73a4c3d6ef593a6e17583fbf298bb1076fe0622","gesture":"paper","salt":"79b2c6fe927fdb1daf039329ebb3e95e"},{"commitment":"c923709da8d2a254a0cc9464f89cf9c37d95a6206fa67c05fdf6665fe8474a51","gesture":"paper","salt":"c002611f2f7c11b68c1ec0611dea5fbd"}],"winner":null},{"number":3,"moves":[{"commitment":"08ff9a096fc220735597589e17cc9c12a76b6c03fa4ff38848fc1c8c89180ef8","gesture":"rock","salt":"bc0af5725bc1244a1430672b3a3b2f81"},{"commitment":"36a19fec79097834c14aa1681f74d5fe6a8a4105a620682df6ced3d67899cb7d","gesture":"lizard","salt":"a02047fd81d46fde2e9cf622e4ebed03"}],"winner":0}],"score":[2,0],"result":{"winner":0,"reason":"target","cheated":false},"byInvite":true}');
CREATE INDEX effects_in_order on effects (lane, position);
CREATE TABLE heartbeat (id integer primary key, beat text not null);
INSERT INTO heartbeat VALUES (1, '{"outages":1,"lostMs":1,"resumedAt":1798227326054,"at":1798227326131}');
CREATE TABLE journal (position integer primary key, patches text not null);
INSERT INTO journal VALUES (6317, '[["room:36Q4Z5",{"state":{"seats":{"1":[{"player":{"id":"66d743a015d8d11c4480c1a7","name":"Wren","bot":null},"connections":["75e28dfb:64C51K4LHXz7D4soAAAG"],"wantsRematch":false}]},"version":2,"match":[{"id":"52afa487ed69d0893fa34042","pace":"patient","round":1,"score":[0,0],"commitments":[null,null],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":1798229126856,"last":null,"cheated":false,"startedAt":1798227326856,"endedAt":null,"result":null}],"closesAt":null},"indexes":{"room:of:66d743a015d8d11c4480c1a7":0,"room:due":1798229126855}},[]]]');
INSERT INTO journal VALUES (6876, '[["room:36Q4Z5",{"state":{"version":4,"match":{"commitments":{"0":"d8a830be5a76e423a24fce5a7e628ec4ff2f75569a5426cb8970ae255da22327","1":"015b15681ce24736a1daa9aec67660264d82f176b573e05a889affb0ba3ddfcd"},"deadline":1798227386865,"idleAt":1798229126865}},"indexes":{"room:due":1798227386864}},[]]]');
INSERT INTO journal VALUES (7173, '[["room:36Q4Z5",{"state":{"version":5,"match":{"round":2,"score":{"0":1},"commitments":{"0":null,"1":null},"deadline":null,"idleAt":1798229126882,"last":[{"number":1,"moves":[{"commitment":"d8a830be5a76e423a24fce5a7e628ec4ff2f75569a5426cb8970ae255da22327","gesture":"rock","salt":"0fa5917eb1264d89e2e8d6348c43a2a7"},{"commitment":"015b15681ce24736a1daa9aec67660264d82f176b573e05a889affb0ba3ddfcd","gesture":"scissors","salt":"84eb53fb05e4376594a9dcbd83e8806f"}],"winner":0}]}},"indexes":{"room:due":1798229126881},"logLength":1},[{"number":1,"moves":[{"commitment":"d8a830be5a76e423a24fce5a7e628ec4ff2f75569a5426cb8970ae255da22327","gesture":"rock","salt":"0fa5917eb1264d89e2e8d6348c43a2a7"},{"commitment":"015b15681ce24736a1daa9aec67660264d82f176b573e05a889affb0ba3ddfcd","gesture":"scissors","salt":"84eb53fb05e4376594a9dcbd83e8806f"}],"winner":0}]]]');
INSERT INTO journal VALUES (8025, '[["room:36Q4Z5",{"state":{"version":6,"match":{"commitments":{"0":"83a62c238bae0b4f3b9a9b77793b799e4098a7bd033462920011bb1c4c6f2ad3"},"deadline":1798227386891,"idleAt":1798229126891}},"indexes":{"room:due":1798227386890}},[]]]');
INSERT INTO journal VALUES (8251, '[["room:36Q4Z5",{"state":{"version":7,"match":{"commitments":{"1":"79790886209c90e40018abf4a8927ef05e7c4db9a8382aafd22f56936b54675f"},"deadline":1798227386911,"idleAt":1798229126911}},"indexes":{"room:due":1798227386910}},[]]]');
INSERT INTO journal VALUES (8477, '[["room:36Q4Z5",{"state":{"match":{"openings":{"0":[{"gesture":"rock","salt":"1f3849e753e49127badb37c5592f94c1"}]},"idleAt":1798229126921}}},[]]]');
INSERT INTO journal VALUES (8622, '[["room:H86J32",{"state":{"version":2,"match":{"commitments":{"0":"8ac869f9ea49c4e0297bb2501d08f6e1a680b66d0e080f18b6e2b5e7697efa50"},"openings":{"1":[{"gesture":"scissors","salt":"0e23e8f09ec3d41728516ffdf254b2b8"}]},"deadline":1798227386997,"idleAt":1798229126997},"botSecret":null},"indexes":{"room:due":1798227386996}},[]]]');
INSERT INTO journal VALUES (8949, '[["room:H86J32",{"state":{"version":3,"match":{"round":2,"score":{"0":1},"commitments":{"0":null,"1":"cd1b03b833699a2462fdd02badce3c1c39bc17707abfb6d92c1245676762eab6"},"openings":{"1":null},"deadline":null,"idleAt":1798229127006,"last":[{"number":1,"moves":[{"commitment":"8ac869f9ea49c4e0297bb2501d08f6e1a680b66d0e080f18b6e2b5e7697efa50","gesture":"rock","salt":"5042972aff9c5ff1fdce7afd2b766a0c"},{"commitment":"73452164ceec327def341fa063c4ad0be680366b5dead3d3c8bbd3dc5db53055","gesture":"scissors","salt":"0e23e8f09ec3d41728516ffdf254b2b8"}],"winner":0}]},"botSecret":[{"gesture":"paper","salt":"8a8f064b0f2c8a39cc811b90fb42422f"}]},"indexes":{"room:due":1798229127005},"logLength":1},[{"number":1,"moves":[{"commitment":"8ac869f9ea49c4e0297bb2501d08f6e1a680b66d0e080f18b6e2b5e7697efa50","gesture":"rock","salt":"5042972aff9c5ff1fdce7afd2b766a0c"},{"commitment":"73452164ceec327def341fa063c4ad0be680366b5dead3d3c8bbd3dc5db53055","gesture":"scissors","salt":"0e23e8f09ec3d41728516ffdf254b2b8"}],"winner":0}]]]');
INSERT INTO journal VALUES (9961, '[["room:XR4ZXX",{"state":{"version":2,"match":{"commitments":{"0":"74ed0c19fd8d0e0f0be947104cacc561e8ac08e709af815cb1e26c721eb1ac06"},"openings":{"0":[{"gesture":"spock","salt":"bca034bbef13fcfb66d285220d3356ba"}]},"deadline":1798832127053,"idleAt":1798832127053}},"indexes":{"room:due":1798832127052}},[]]]');
CREATE TABLE disk_probe (filler blob not null);
CREATE TABLE players (id text primary key, name text not null, named_at bigint not null);
INSERT INTO players VALUES ('d685f21e49029360f81608bf', 'Meerkat', 1798227326257);
INSERT INTO players VALUES ('a5ea8b02ee82bd0f568da462', 'Lemur', 1798227326257);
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
INSERT INTO results VALUES ('b985dd3c8830a9657c631aec', 'd685f21e49029360f81608bf', 1798227326257, 'a5ea8b02ee82bd0f568da462', '', 2, 0, 1);
INSERT INTO results VALUES ('b985dd3c8830a9657c631aec', 'a5ea8b02ee82bd0f568da462', 1798227326257, 'd685f21e49029360f81608bf', '', 0, 2, 0);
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
INSERT INTO rivals VALUES ('d685f21e49029360f81608bf', 'a5ea8b02ee82bd0f568da462', 1, 0, 0, 1798227326257, 0);
INSERT INTO rivals VALUES ('a5ea8b02ee82bd0f568da462', 'd685f21e49029360f81608bf', 0, 1, 0, 1798227326257, 0);
CREATE INDEX rivals_of_player on rivals (player_id, dropped, played_at);
CREATE INDEX rivals_by_age on rivals (played_at);
CREATE TABLE catching_up (after_id text not null);
