CREATE TABLE "kysely_migration" ("name" varchar(255) not null primary key, "timestamp" varchar(255) not null);
INSERT INTO kysely_migration VALUES ('1-archive', '2026-12-25T21:19:48.262Z');
INSERT INTO kysely_migration VALUES ('2-engine', '2026-12-25T21:19:48.266Z');
INSERT INTO kysely_migration VALUES ('3-players', '2026-12-25T21:19:48.268Z');
INSERT INTO kysely_migration VALUES ('4-parties', '2026-12-25T21:19:48.269Z');
INSERT INTO kysely_migration VALUES ('5-public', '2026-12-25T21:19:48.270Z');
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
INSERT INTO matches VALUES ('2c0e1df395b2d9d2e6fa1189', 1798233588571, 0, 'baec2ee3681638a38c4ba0e8', 'b5ed16d132b953bd88a6cbc9', '{"format":"rpsls-receipt","version":1,"id":"2c0e1df395b2d9d2e6fa1189","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"players":[{"id":"baec2ee3681638a38c4ba0e8","name":"Crab","bot":null},{"id":"b5ed16d132b953bd88a6cbc9","name":"Elephant","bot":null}],"startedAt":"2026-12-25T21:19:48.503Z","endedAt":"2026-12-25T21:19:48.571Z","rounds":[{"number":1,"moves":[{"commitment":"65a1cbdfe21452a5daa25f2ce1b634fc8da29d1503ceb1433c5bbd518297b65a","gesture":"spock","salt":"0c4e709c4530ad843a8d9aca2b7bd782"},{"commitment":"7bdcaa477208b387287b2d9a9e748f8def6a11511356f2054e62b77d9b76aa27","gesture":"rock","salt":"9a88f903e24ea3ba322fd9985f79450f"}],"winner":0},{"number":2,"moves":[{"commitment":"163aab6f7681b2b8be0d1aebb6c724c64de045afc53c6ce8316ea12057914224","gesture":"paper","salt":"de6f962b298797edc9517f2d5238caf8"},{"commitment":"b1c0244729c06dff8b3391e2d9620bcd3f4752e95dd0fb883361e824f65f3e03","gesture":"paper","salt":"9c8638aa672449f9f72b8d43f8cb6820"}],"winner":null},{"number":3,"moves":[{"commitment":"a3bc6459690fc5043c76a73a3779af7f63a8a57bbba9b4ea436e47d63b196044","gesture":"rock","salt":"afc074e4c03d99fc581c9c56cc6f5adc"},{"commitment":"29b451eea4065180403b61c851b5ce7192891afe0762cbdf9b5bc28320d76cc5","gesture":"lizard","salt":"c4dd6547d12b8984c9c1ccb42d107eeb"}],"winner":0}],"score":[2,0],"result":{"winner":0,"reason":"target","cheated":false},"rated":true}');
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
INSERT INTO ratings VALUES ('rpsls', 'baec2ee3681638a38c4ba0e8', 'Crab', 1.66231089390629767e+03, 2.90318963717980466e+02, 5.99996753723381418e-02, 1, 0);
INSERT INTO ratings VALUES ('rpsls', 'b5ed16d132b953bd88a6cbc9', 'Elephant', 1.33768910609370232e+03, 2.90318963717980466e+02, 5.99996753723381418e-02, 1, 0);
CREATE INDEX ratings_by_rank on ratings (variant, rating desc, player_id);
CREATE TABLE rated_pairs (
    day text not null,
    pair text not null,
    matches integer not null,
    primary key (day, pair)
  );
INSERT INTO rated_pairs VALUES ('2026-12-25', 'b5ed16d132b953bd88a6cbc9:baec2ee3681638a38c4ba0e8', 1);
CREATE TABLE things (key text primary key, thing text not null);
INSERT INTO things VALUES ('room:R6FNDN', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"seats":[{"player":{"id":"baec2ee3681638a38c4ba0e8","name":"Crab","bot":null},"connections":["96289024:suuDamXdLjLoTUbWAAAA"],"wantsRematch":false},{"player":{"id":"b5ed16d132b953bd88a6cbc9","name":"Elephant","bot":null},"connections":["96289024:tDwTltZBFouCi1pnAAAB"],"wantsRematch":false}],"code":"R6FNDN","version":11,"series":[1,0],"match":{"id":"2c0e1df395b2d9d2e6fa1189","pace":"patient","round":3,"score":[2,0],"commitments":[null,null],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":null,"last":{"number":3,"moves":[{"commitment":"a3bc6459690fc5043c76a73a3779af7f63a8a57bbba9b4ea436e47d63b196044","gesture":"rock","salt":"afc074e4c03d99fc581c9c56cc6f5adc"},{"commitment":"29b451eea4065180403b61c851b5ce7192891afe0762cbdf9b5bc28320d76cc5","gesture":"lizard","salt":"c4dd6547d12b8984c9c1ccb42d107eeb"}],"winner":0},"cheated":false,"startedAt":1798233588503,"endedAt":1798233588571,"result":{"winner":0,"reason":"target","cheated":false}},"botSecret":null,"closesAt":1798237188571},"indexes":{"room:of:baec2ee3681638a38c4ba0e8":1,"room:of:b5ed16d132b953bd88a6cbc9":1,"room:due":1798233648516},"logLength":3,"outages":1,"lostMs":0}');
INSERT INTO things VALUES ('room:Q9T4MX', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"seats":[{"player":{"id":"20defb997dcef9574b84be05","name":"Rhino","bot":null},"connections":["96289024:sfSaoSt3r7_Q1Ap2AAAC"],"wantsRematch":false},{"player":{"id":"3c09c4e1ccc4f8c5162db44e","name":"Badger","bot":null},"connections":["96289024:tfh2u0cj45QSuwcqAAAD"],"wantsRematch":false}],"code":"Q9T4MX","version":11,"series":[1,0],"match":{"id":"62b67304576911ba726c4367","pace":"patient","round":3,"score":[2,0],"commitments":[null,null],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":null,"last":{"number":3,"moves":[{"commitment":"8ff6b64b4ebed9b445926a67ab02bdb6b31d468181ddff249e34c0e1e2130551","gesture":"rock","salt":"38b39acb2e35ba39e41f8fbfde3f15d3"},{"commitment":"a1b9dc2726381cf8b20170687fab89f6e8ad015123cf908221433bae38d6ca7f","gesture":"lizard","salt":"b89c2402be0a4a8f9678ea2a7cd3d24d"}],"winner":0},"cheated":false,"startedAt":1798233588806,"endedAt":1798233588912,"result":{"winner":0,"reason":"target","cheated":false}},"botSecret":null,"closesAt":1798237188912},"indexes":{"room:of:20defb997dcef9574b84be05":1,"room:of:3c09c4e1ccc4f8c5162db44e":1,"room:due":1798233648821},"logLength":3,"outages":1,"lostMs":0}');
INSERT INTO things VALUES ('room:ZT8CBC', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":3,"timeLimitSeconds":null,"moveSeconds":60,"stake":"Loser makes tea ☕","listed":false,"turnDays":null},"seats":[{"player":{"id":"521e255b4f478f07465e52ee","name":"Zoë","bot":null},"connections":["96289024:cbpNUVvTOqP3zZb_AAAE"],"wantsRematch":false},null],"code":"ZT8CBC","version":1,"series":[0,0],"match":null,"botSecret":null,"closesAt":1798319989007},"indexes":{"room:opened:521e255b4f478f07465e52ee":9007199254740991,"room:of:521e255b4f478f07465e52ee":0,"room:due":1798319989007},"logLength":0,"outages":1,"lostMs":0}');
INSERT INTO things VALUES ('room:NW2WX6', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"classic","target":3,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":false,"turnDays":null},"seats":[{"player":{"id":"62aa0c5f0e8892201c916260","name":"Sloth","bot":null},"connections":["96289024:EUDNIs0ASxXoYyLxAAAF"],"wantsRematch":false},null],"code":"NW2WX6","version":1,"series":[0,0],"match":null,"botSecret":null,"closesAt":1798319989076},"indexes":{"room:opened:62aa0c5f0e8892201c916260":9007199254740991,"room:of:62aa0c5f0e8892201c916260":0,"room:due":1798319989076},"logLength":0,"outages":1,"lostMs":0}');
INSERT INTO things VALUES ('room:Z6D9GW', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":3,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":false,"turnDays":null},"seats":[{"player":{"id":"165ffb6bf3b2a06de8730b6d","name":"Rhino","bot":null},"connections":["96289024:_SOCll2GqdDekHdMAAAH"],"wantsRematch":false},{"player":{"id":"bot-master","name":"Computer","bot":"master"},"connections":[],"wantsRematch":false}],"code":"Z6D9GW","version":1,"series":[0,0],"match":{"id":"906abbab6c88caaa714f4d19","pace":"patient","round":1,"score":[0,0],"commitments":[null,"cb33028c2d4f290173cad29943fd17c9351ab89afe572b4ee466f4a6442b9328"],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":1798235389189,"last":null,"cheated":false,"startedAt":1798233589189,"endedAt":null,"result":null},"botSecret":{"gesture":"scissors","salt":"1d0dcfd8de7dc6b891f0481fe9cf56bb"},"closesAt":null},"indexes":{"room:opened:165ffb6bf3b2a06de8730b6d":9007199254740991,"room:of:165ffb6bf3b2a06de8730b6d":0,"room:due":1798235389189},"logLength":0,"outages":1,"lostMs":0}');
INSERT INTO things VALUES ('room:B6DK35', '{"state":{"format":2,"against":null,"kind":"invite","settings":{"variant":"rpsls","target":3,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":false,"turnDays":7},"seats":[{"player":{"id":"95a90bfa050186163a4f64dc","name":"Monkey","bot":null},"connections":["96289024:vYgr8cUfwIkowOBuAAAI"],"wantsRematch":false},null],"code":"B6DK35","version":1,"series":[0,0],"match":{"id":"3d9498588c3f8ddc9b4766f8","pace":"patient","round":1,"score":[0,0],"commitments":[null,null],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":1798838389327,"last":null,"cheated":false,"startedAt":1798233589327,"endedAt":null,"result":null},"botSecret":null,"closesAt":null},"indexes":{"room:opened:95a90bfa050186163a4f64dc":9007199254740991,"room:of:95a90bfa050186163a4f64dc":0,"room:due":1798838389327},"logLength":0,"outages":1,"lostMs":0}');
INSERT INTO things VALUES ('party:5VF2TX', '{"state":{"format":1,"code":"5VF2TX","version":4,"host":"f8bce37d9a63a9598848c91b","settings":{"format":"knockout","variant":"rpsls","target":1,"moveSeconds":120,"pick":"winner","stake":"","names":"typed","locked":false},"members":[{"id":"c02eb153d1a8d4f2b250ff13","name":"Guest 0","typed":"Guest 0","crowns":0,"seenAt":1798233589442},{"id":"046122198d4692780fb02dc3","name":"Guest 1","typed":"Guest 1","crowns":0,"seenAt":1798233589442}],"removed":[],"game":{"id":"299e1b2a4263cdc6c8fbfa6d","startedAt":1798233589449,"players":["046122198d4692780fb02dc3","c02eb153d1a8d4f2b250ff13"],"line":[],"departed":[],"pairings":[{"stage":1,"players":["046122198d4692780fb02dc3","c02eb153d1a8d4f2b250ff13"],"winner":null,"by":null,"match":null,"score":null,"absent":[],"room":"BZQNZV","isOpen":false,"dueAt":1798233619449,"stops":0}],"resting":[],"throwdown":null,"idleAt":null,"ending":null},"past":[],"closesAt":1800825589449},"indexes":{"party:hosted:f8bce37d9a63a9598848c91b":9007199254740991,"party:of:f8bce37d9a63a9598848c91b":0,"party:of:c02eb153d1a8d4f2b250ff13":0,"party:of:046122198d4692780fb02dc3":0,"party:due":1798233619449},"logLength":0,"outages":1,"lostMs":0}');
INSERT INTO things VALUES ('room:BZQNZV', '{"state":{"format":2,"against":null,"code":"BZQNZV","kind":"party","settings":{"variant":"rpsls","target":1,"timeLimitSeconds":240,"moveSeconds":120,"stake":"","listed":false,"turnDays":null},"seats":[{"player":{"id":"046122198d4692780fb02dc3","name":"Guest 1","bot":null},"connections":[],"wantsRematch":false},{"player":{"id":"c02eb153d1a8d4f2b250ff13","name":"Guest 0","bot":null},"connections":[],"wantsRematch":false}],"slot":{"party":"5VF2TX","game":"299e1b2a4263cdc6c8fbfa6d","number":0},"version":1,"series":[0,0],"match":null,"botSecret":null,"closesAt":1798233709456},"indexes":{"room:of:046122198d4692780fb02dc3":1,"room:of:c02eb153d1a8d4f2b250ff13":1,"room:due":1798233709456},"logLength":0,"outages":1,"lostMs":0}');
INSERT INTO things VALUES ('party:63JGKP', '{"state":{"format":1,"code":"63JGKP","version":1,"host":"8f193daa722f006e594047fe","settings":{"format":"throwdown","variant":"rpsls","target":2,"moveSeconds":120,"pick":"winner","stake":"","names":"typed","locked":false},"members":[],"removed":[],"game":null,"past":[],"closesAt":1798319989612},"indexes":{"party:unused":1798319989612,"party:hosted:8f193daa722f006e594047fe":1798319989612,"party:of:8f193daa722f006e594047fe":0,"party:due":1798319989612},"logLength":0,"outages":1,"lostMs":0}');
CREATE TABLE logs (key text not null, last integer not null, entries text not null,
    primary key (key, last));
INSERT INTO logs VALUES ('room:R6FNDN', 3, '[{"number":1,"moves":[{"commitment":"65a1cbdfe21452a5daa25f2ce1b634fc8da29d1503ceb1433c5bbd518297b65a","gesture":"spock","salt":"0c4e709c4530ad843a8d9aca2b7bd782"},{"commitment":"7bdcaa477208b387287b2d9a9e748f8def6a11511356f2054e62b77d9b76aa27","gesture":"rock","salt":"9a88f903e24ea3ba322fd9985f79450f"}],"winner":0},{"number":2,"moves":[{"commitment":"163aab6f7681b2b8be0d1aebb6c724c64de045afc53c6ce8316ea12057914224","gesture":"paper","salt":"de6f962b298797edc9517f2d5238caf8"},{"commitment":"b1c0244729c06dff8b3391e2d9620bcd3f4752e95dd0fb883361e824f65f3e03","gesture":"paper","salt":"9c8638aa672449f9f72b8d43f8cb6820"}],"winner":null},{"number":3,"moves":[{"commitment":"a3bc6459690fc5043c76a73a3779af7f63a8a57bbba9b4ea436e47d63b196044","gesture":"rock","salt":"afc074e4c03d99fc581c9c56cc6f5adc"},{"commitment":"29b451eea4065180403b61c851b5ce7192891afe0762cbdf9b5bc28320d76cc5","gesture":"lizard","salt":"c4dd6547d12b8984c9c1ccb42d107eeb"}],"winner":0}]');
INSERT INTO logs VALUES ('room:Q9T4MX', 3, '[{"number":1,"moves":[{"commitment":"4c4834f32d2fda9fe03c21375202db4ae4af3a659981231fbc9b770e0aeacff7","gesture":"spock","salt":"650270d418065bfb44aabec91ee49566"},{"commitment":"8fb5414f071a3d243e289a811bd4adb4548ce79946ae64e6d78f6c7592774b75","gesture":"rock","salt":"ae9da2ffe3f8da684d0304318f818d1b"}],"winner":0},{"number":2,"moves":[{"commitment":"3d7b271efb24b5d27ea0c231eccfea889d2a86442b76cc8f33c937d56bf570ce","gesture":"paper","salt":"419bcb30050c0ea1daa585ffac9bc358"},{"commitment":"214c7b97be08fa788ff02fa378402aa86313eba905334eff6418a57617727627","gesture":"paper","salt":"86ff9d743f9a323c5cc8eb8ae4cd2b46"}],"winner":null},{"number":3,"moves":[{"commitment":"8ff6b64b4ebed9b445926a67ab02bdb6b31d468181ddff249e34c0e1e2130551","gesture":"rock","salt":"38b39acb2e35ba39e41f8fbfde3f15d3"},{"commitment":"a1b9dc2726381cf8b20170687fab89f6e8ad015123cf908221433bae38d6ca7f","gesture":"lizard","salt":"b89c2402be0a4a8f9678ea2a7cd3d24d"}],"winner":0}]');
CREATE TABLE effects (position integer primary key, lane text not null, id text not null,
    json text not null, unique (lane, id));
INSERT INTO effects VALUES (1, 'archive', '62b67304576911ba726c4367', '{"format":"rpsls-receipt","version":1,"id":"62b67304576911ba726c4367","settings":{"variant":"rpsls","target":2,"timeLimitSeconds":null,"moveSeconds":60,"stake":"","listed":true,"turnDays":null},"players":[{"id":"20defb997dcef9574b84be05","name":"Rhino","bot":null},{"id":"3c09c4e1ccc4f8c5162db44e","name":"Badger","bot":null}],"startedAt":"2026-12-25T21:19:48.806Z","endedAt":"2026-12-25T21:19:48.912Z","rounds":[{"number":1,"moves":[{"commitment":"4c4834f32d2fda9fe03c21375202db4ae4af3a659981231fbc9b770e0aeacff7","gesture":"spock","salt":"650270d418065bfb44aabec91ee49566"},{"commitment":"8fb5414f071a3d243e289a811bd4adb4548ce79946ae64e6d78f6c7592774b75","gesture":"rock","salt":"ae9da2ffe3f8da684d0304318f818d1b"}],"winner":0},{"number":2,"moves":[{"commitment":"3d7b271efb24b5d27ea0c231eccfea889d2a86442b76cc8f33c937d56bf570ce","gesture":"paper","salt":"419bcb30050c0ea1daa585ffac9bc358"},{"commitment":"214c7b97be08fa788ff02fa378402aa86313eba905334eff6418a57617727627","gesture":"paper","salt":"86ff9d743f9a323c5cc8eb8ae4cd2b46"}],"winner":null},{"number":3,"moves":[{"commitment":"8ff6b64b4ebed9b445926a67ab02bdb6b31d468181ddff249e34c0e1e2130551","gesture":"rock","salt":"38b39acb2e35ba39e41f8fbfde3f15d3"},{"commitment":"a1b9dc2726381cf8b20170687fab89f6e8ad015123cf908221433bae38d6ca7f","gesture":"lizard","salt":"b89c2402be0a4a8f9678ea2a7cd3d24d"}],"winner":0}],"score":[2,0],"result":{"winner":0,"reason":"target","cheated":false},"byInvite":true}');
CREATE INDEX effects_in_order on effects (lane, position);
CREATE TABLE heartbeat (id integer primary key, beat text not null);
INSERT INTO heartbeat VALUES (1, '{"outages":1,"lostMs":0,"resumedAt":1798233588276,"at":1798233589563}');
CREATE TABLE journal (position integer primary key, patches text not null);
INSERT INTO journal VALUES (6024, '[["room:NW2WX6",{"state":{"seats":{"1":[{"player":{"id":"a491ef7ff210db0a46804100","name":"Butterfly","bot":null},"connections":["96289024:2pwJUvxnA1rzeB2qAAAG"],"wantsRematch":false}]},"version":2,"match":[{"id":"40270324be7cd05d8d04278d","pace":"patient","round":1,"score":[0,0],"commitments":[null,null],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":1798235389080,"last":null,"cheated":false,"startedAt":1798233589080,"endedAt":null,"result":null}],"closesAt":null},"indexes":{"room:of:a491ef7ff210db0a46804100":0,"room:due":1798235389080}},[]]]');
INSERT INTO journal VALUES (6588, '[["room:NW2WX6",{"state":{"version":4,"match":{"commitments":{"0":"9aeaac434998c41353430716762b707c99a37f7c957de1a783006306d51ae07a","1":"a44fa134c6a5c30e0205024c9d5519b5a50c3a507c5bc474817732145513561a"},"deadline":1798233649094,"idleAt":1798235389094}},"indexes":{"room:due":1798233649094}},[]]]');
INSERT INTO journal VALUES (6885, '[["room:NW2WX6",{"state":{"version":5,"match":{"round":2,"score":{"0":1},"commitments":{"0":null,"1":null},"deadline":null,"idleAt":1798235389112,"last":[{"number":1,"moves":[{"commitment":"9aeaac434998c41353430716762b707c99a37f7c957de1a783006306d51ae07a","gesture":"rock","salt":"9f11e99a06d20a0aa4de96ae0c65fa1a"},{"commitment":"a44fa134c6a5c30e0205024c9d5519b5a50c3a507c5bc474817732145513561a","gesture":"scissors","salt":"d428d65dd8e0382772a3c72cf5de2c3b"}],"winner":0}]}},"logLength":1},[{"number":1,"moves":[{"commitment":"9aeaac434998c41353430716762b707c99a37f7c957de1a783006306d51ae07a","gesture":"rock","salt":"9f11e99a06d20a0aa4de96ae0c65fa1a"},{"commitment":"a44fa134c6a5c30e0205024c9d5519b5a50c3a507c5bc474817732145513561a","gesture":"scissors","salt":"d428d65dd8e0382772a3c72cf5de2c3b"}],"winner":0}]]]');
INSERT INTO journal VALUES (7700, '[["room:NW2WX6",{"state":{"version":6,"match":{"commitments":{"0":"5b1e73bfcc9f9092b6aacdfe8a2fb74149c9fc0dba83794ed0aba735f3d519ef"},"deadline":1798233649127,"idleAt":1798235389127}}},[]]]');
INSERT INTO journal VALUES (7889, '[["room:NW2WX6",{"state":{"version":7,"match":{"commitments":{"1":"5615c8a2e25cb9c9594bf5497096d3e134abd405d7218c1bdccdf3b3bb5505b1"},"deadline":1798233649142,"idleAt":1798235389142}}},[]]]');
INSERT INTO journal VALUES (8078, '[["room:NW2WX6",{"state":{"match":{"openings":{"0":[{"gesture":"rock","salt":"28373ccd6abec11a326a52d1f83968fe"}]},"idleAt":1798235389150}}},[]]]');
INSERT INTO journal VALUES (8223, '[["room:Z6D9GW",{"state":{"version":2,"match":{"commitments":{"0":"8b3d6e581866a5e0317661ed640a961e3f26bd8a02e75751bc07eb5240463d3d"},"openings":{"1":[{"gesture":"scissors","salt":"1d0dcfd8de7dc6b891f0481fe9cf56bb"}]},"deadline":1798233649236,"idleAt":1798235389236},"botSecret":null},"indexes":{"room:due":1798233649236}},[]]]');
INSERT INTO journal VALUES (8550, '[["room:Z6D9GW",{"state":{"version":3,"match":{"round":2,"score":{"0":1},"commitments":{"0":null,"1":"00bafade2e92b9876dec435640ababf30b6fbd6b7272f2788f8e12ff404874a3"},"openings":{"1":null},"deadline":null,"idleAt":1798235389244,"last":[{"number":1,"moves":[{"commitment":"8b3d6e581866a5e0317661ed640a961e3f26bd8a02e75751bc07eb5240463d3d","gesture":"rock","salt":"84626c2368955cbcb8ac24aabe33bf31"},{"commitment":"cb33028c2d4f290173cad29943fd17c9351ab89afe572b4ee466f4a6442b9328","gesture":"scissors","salt":"1d0dcfd8de7dc6b891f0481fe9cf56bb"}],"winner":0}]},"botSecret":[{"gesture":"lizard","salt":"c4cdcdd62332a1d0ee3cd68e2b32810e"}]},"logLength":1},[{"number":1,"moves":[{"commitment":"8b3d6e581866a5e0317661ed640a961e3f26bd8a02e75751bc07eb5240463d3d","gesture":"rock","salt":"84626c2368955cbcb8ac24aabe33bf31"},{"commitment":"cb33028c2d4f290173cad29943fd17c9351ab89afe572b4ee466f4a6442b9328","gesture":"scissors","salt":"1d0dcfd8de7dc6b891f0481fe9cf56bb"}],"winner":0}]]]');
INSERT INTO journal VALUES (9526, '[["room:B6DK35",{"state":{"version":2,"match":{"commitments":{"0":"cdcfb1d976c98133d9540a4616eef40fe7011c57fee96e787dd8aca54d9a9986"},"openings":{"0":[{"gesture":"spock","salt":"7d5f1f8370c282852ed206d44602a0d2"}]},"deadline":1798838389359,"idleAt":1798838389359}}},[]]]');
INSERT INTO journal VALUES (9796, '[["party:5VF2TX",{"state":{"version":3,"members":{"0":[{"id":"c02eb153d1a8d4f2b250ff13","name":"Guest 0","typed":"Guest 0","crowns":0,"seenAt":1798233589442}],"1":[{"id":"046122198d4692780fb02dc3","name":"Guest 1","typed":"Guest 1","crowns":0,"seenAt":1798233589442}]},"closesAt":1798319989442},"indexes":{"party:hosted:f8bce37d9a63a9598848c91b":9007199254740991,"party:of:c02eb153d1a8d4f2b250ff13":0,"party:of:046122198d4692780fb02dc3":0,"party:unused":[]}},[]]]');
INSERT INTO journal VALUES (10259, '[["party:5VF2TX"]]');
INSERT INTO journal VALUES (10277, '[["party:5VF2TX",{"state":{"version":5,"game":{"pairings":{"0":{"isOpen":true,"dueAt":1798234579457}}},"closesAt":1800825589457}},[]]]');
INSERT INTO journal VALUES (10411, '[["room:BZQNZV",{"state":{"seats":{"1":{"connections":{"0":"96289024:I_EWCctrlRXPBaN2AAAK"},"hasCome":true}},"version":2}},[]]]');
INSERT INTO journal VALUES (10538, '[["room:BZQNZV",{"state":{"seats":{"0":{"connections":{"0":"96289024:J3oiyHuFkTDr8IxjAAAL"},"hasCome":true}},"version":3,"match":[{"id":"8de0b65fab4a90b35e00caf3","pace":"brisk","round":1,"score":[0,0],"commitments":[null,null],"openings":[null,null],"deadline":null,"endsAt":null,"idleAt":1798233709573,"last":null,"cheated":false,"startedAt":1798233589573,"endedAt":null,"result":null}],"closesAt":null}},[]]]');
INSERT INTO journal VALUES (10949, '[["party:63JGKP",{"state":{"version":3,"members":{"0":[{"id":"9127fabb43ef58d921905974","name":"Guest 0","typed":"Guest 0","crowns":0,"seenAt":1798233589648}],"1":[{"id":"4e86071c31edbeed5b418c5e","name":"Guest 1","typed":"Guest 1","crowns":0,"seenAt":1798233589648}]},"closesAt":1798319989648},"indexes":{"party:hosted:8f193daa722f006e594047fe":9007199254740991,"party:of:9127fabb43ef58d921905974":0,"party:of:4e86071c31edbeed5b418c5e":0,"party:unused":[]}},[]]]');
INSERT INTO journal VALUES (11412, '[["party:63JGKP",{"state":{"version":4,"game":[{"id":"4f0acbe256ebb37d862d7c4e","startedAt":1798233589654,"players":["9127fabb43ef58d921905974","4e86071c31edbeed5b418c5e"],"line":[],"departed":[],"pairings":[],"resting":[],"throwdown":{"stalemate":{"fruitless":0,"empty":0},"places":{},"last":null,"picked":null,"round":1,"phase":"commit","deadline":1798233709654,"seal":null,"moves":[{"player":"9127fabb43ef58d921905974","commitment":null,"gesture":null,"salt":null},{"player":"4e86071c31edbeed5b418c5e","commitment":null,"gesture":null,"salt":null}]},"idleAt":null,"ending":null}],"closesAt":1800825589654},"indexes":{"party:due":1798233709654}},[]]]');
INSERT INTO journal VALUES (12064, '[["party:63JGKP",{"state":{"version":5,"game":{"throwdown":{"moves":{"0":{"commitment":"324f61ffc4ece4fbe78fb27b32f072dc4d475dcf116361c8222042cd9555fb56","gesture":"spock","salt":"00000000000000000000000000000000"}}}},"closesAt":1800825589666}},[]]]');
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
INSERT INTO results VALUES ('2c0e1df395b2d9d2e6fa1189', 'baec2ee3681638a38c4ba0e8', 1798233588571, 'b5ed16d132b953bd88a6cbc9', '', 2, 0, 1, 162);
INSERT INTO results VALUES ('2c0e1df395b2d9d2e6fa1189', 'b5ed16d132b953bd88a6cbc9', 1798233588571, 'baec2ee3681638a38c4ba0e8', '', 0, 2, 0, -162);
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
INSERT INTO rivals VALUES ('baec2ee3681638a38c4ba0e8', 'b5ed16d132b953bd88a6cbc9', 1, 0, 0, 1798233588571, 0);
INSERT INTO rivals VALUES ('b5ed16d132b953bd88a6cbc9', 'baec2ee3681638a38c4ba0e8', 0, 1, 0, 1798233588571, 0);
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
