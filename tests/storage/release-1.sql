-- Rows written by release 1. Never edit them.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('1');
CREATE TABLE games (
	id BIGINT NOT NULL,
	guild_id BIGINT NOT NULL,
	channel_id BIGINT NOT NULL,
	finished_at DOUBLE NOT NULL,
	setup JSON NOT NULL,
	record JSON NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES(1350000000000000032,1100000000020971520,1200000000000000034,1.74178151843190503122e+09,'{"rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "clock": 86400, "level": "normal"}','{"format": 1, "players": ["Annika", "Benito", "Cyrus", "Dilara"], "rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "dealer": 3, "deck": "2H 7H QS 6H 7C AH JH 9C 9S 8D 7D 4D AD 9D 5C QD 8S 7S 6C TD JC TH 3S 2D 4H TS 4S 3H AS AC KD 8C 6S 8H JD QC QH 9H 5S JS 3D 2S 5D 6D 3C TC 2C KH 4C 5H KC KS", "moves": ["ask 3 1 8", "end", "ask 0 1 4", "end", "ask 1 1 A", "end", "ask 0 1 8", "end", "ask 3 1 A", "lay A", "end", "ask 1 1 4", "end", "ask 0 1 7", "end", "ask 1 1 J", "end", "ask 3 1 7", "end", "ask 2 1 4", "end", "ask 1 2 7", "end", "ask 2 3 7", "lay 7", "end", "ask 0 1 J", "end", "ask 1 2 8", "end", "ask 2 1 T", "end", "ask 3 1 J", "end", "ask 1 1 T", "end", "ask 0 3 8", "lay 8", "end", "ask 2 1 2", "end", "ask 0 1 J", "end", "ask 1 1 Q", "end", "ask 3 2 T", "end", "ask 0 1 Q", "end", "ask 2 1 9", "end", "ask 3 2 Q", "lay Q", "end", "ask 0 1 9", "end", "ask 3 2 9", "end", "ask 0 1 2", "end", "ask 3 1 9", "end", "ask 2 1 4", "end", "ask 1 1 6", "end", "ask 0 3 9", "lay 9", "end", "ask 2 2 J", "end", "ask 0 3 J", "lay J", "end", "ask 1 1 5", "end", "ask 3 1 T", "end", "ask 2 2 6", "end", "ask 0 1 5", "end", "ask 3 2 2", "end", "ask 0 1 6", "lay 6", "end", "ask 1 1 2", "end", "ask 2 2 5", "end", "ask 0 1 3", "end", "ask 3 1 2", "end", "ask 2 2 3", "lay 3", "end", "ask 0 3 2", "lay 2", "end", "ask 1 3 T", "lay T", "end", "ask 3 1 5", "end", "ask 2 1 4", "lay 4", "end", "ask 1 3 5", "lay 5", "end", "ask 3 1 K"], "salt": "74db077cc844cf5f5ddfff0cbe90f74c"}');
INSERT INTO "games" VALUES(1350000000000000033,1100000000020971520,1200000000000000034,1.74178152315716505051e+09,'{"rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "clock": 86400, "level": "normal"}','{"format": 1, "players": ["Gustav", "Hiroko", "Ingrid", "Jamal"], "rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "dealer": 3, "deck": "TD 9S 8C KH AD 7S 6D 6H 2C 6C KS 8D 9C 3H 4C JH 3C 7H 4S 8H 9H KD 2H 4D 9D 2D 5D AH QD 8S 5H AS KC 5S 7D 3D TH QC TC 2S QS QH 4H 3S 5C AC 7C JS JD 6S TS JC", "moves": ["ask 1 1 9", "lay 9", "end", "ask 2 1 7", "end", "ask 3 1 4", "end", "ask 2 1 8", "end", "ask 1 1 4", "end", "ask 3 1 6", "end", "ask 0 1 8", "end", "ask 1 1 3", "end", "ask 2 1 6", "end", "ask 3 2 8", "end", "ask 2 3 8", "lay 8", "end", "ask 3 1 4", "end", "ask 2 1 5", "end", "ask 0 1 4", "end", "ask 1 1 3", "end", "ask 3 1 6", "end", "ask 1 1 5", "end", "ask 0 1 7", "end", "ask 3 2 5", "end", "ask 0 2 3", "end", "ask 2 1 5", "end", "ask 1 1 K", "end", "ask 3 1 7", "end", "ask 2 2 K", "end", "ask 3 3 K", "lay K", "end", "ask 2 1 3", "end", "ask 0 1 A", "end", "ask 3 1 5", "end", "ask 2 2 A", "end", "ask 0 1 2", "end", "ask 3 1 Q", "end", "ask 2 2 2", "end", "ask 0 1 4", "lay 4", "end", "ask 2 1 Q", "end", "ask 3 3 A", "lay A", "end", "ask 2 1 3", "lay 3", "end", "ask 1 3 6", "lay 6", "end", "ask 3 3 2", "lay 2", "end", "ask 1 1 J", "end", "ask 0 1 Q", "end", "ask 1 2 Q", "lay Q", "end", "ask 0 1 T", "end", "ask 1 2 T", "end", "ask 0 3 T", "lay T", "end", "ask 2 1 5", "lay 5", "end", "ask 3 1 J", "end", "ask 2 2 J", "end", "ask 3 3 J", "lay J", "end", "ask 2 1 7"], "salt": "eb3161306c224c210270de09456b7d75"}');
INSERT INTO "games" VALUES(1350000000000000034,1100000000020971520,1200000000000000034,1.7417815285857539177e+09,'{"rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "clock": 86400, "level": "normal"}','{"format": 1, "players": ["Kwame", "Lucia", "Mateo", "Nadia"], "rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "dealer": 1, "deck": "7H 8H 7D JC 4D AS KS KD QC 8D 2C TH 9H JD QS 3H AC KC 6C 3C TC 5S 5C KH QH JS JH 8S 2H 9S TD AD 2S 4C QD 8C 9D 6D 9C 7S 2D 5H 4H 7C 6H 3S TS 6S 4S 3D AH 5D", "moves": ["ask 1 1 Q", "end", "ask 0 1 K", "end", "ask 2 1 Q", "end", "ask 0 2 Q", "end", "ask 2 1 5", "end", "ask 0 1 Q", "end", "ask 1 1 6", "end", "ask 0 1 K", "end", "ask 1 1 9", "end", "ask 3 1 K", "lay K", "end", "ask 0 1 5", "end", "ask 1 1 A", "end", "ask 2 1 3", "end", "ask 0 1 9", "end", "ask 2 3 Q", "lay Q", "end", "ask 0 1 A", "end", "ask 3 1 2", "end", "ask 2 2 A", "end", "ask 0 1 2", "end", "ask 2 2 9", "end", "ask 1 1 T", "end", "ask 2 2 2", "end", "ask 1 1 T", "end", "ask 0 1 2", "end", "ask 3 1 9", "end", "ask 0 1 A", "end", "ask 3 1 7", "end", "ask 1 3 2", "lay 2", "end", "ask 0 3 9", "lay 9", "end", "ask 3 2 5", "end", "ask 2 1 A", "end", "ask 0 1 6", "end", "ask 2 1 7", "end", "ask 3 1 T", "end", "ask 1 1 J", "end", "ask 0 1 8", "end", "ask 3 2 J", "end", "ask 0 3 J", "lay J", "end", "ask 1 1 5", "end", "ask 2 2 6", "end", "ask 0 2 7", "end", "ask 2 3 7", "lay 7", "end", "ask 0 1 T", "lay T", "end", "ask 1 1 3", "end", "ask 0 2 3", "end", "ask 3 1 5", "end", "ask 1 1 8", "end", "ask 3 2 8", "end", "ask 1 3 8", "lay 8", "end", "ask 3 1 3", "end", "ask 1 1 A", "end", "ask 3 1 6", "end", "ask 1 3 3", "lay 3", "end", "ask 3 3 A", "lay A", "end", "ask 0 1 4", "end", "ask 1 3 6", "lay 6", "end", "ask 3 2 4", "end", "ask 0 3 5", "lay 5", "end", "ask 2 1 4"], "salt": "66de68eafaa3a0ba26717a3fb3b31269"}');
INSERT INTO "games" VALUES(1350000000000000035,1100000000020971520,1200000000000000034,1.74178153337421488758e+09,'{"rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "clock": 86400, "level": "normal"}','{"format": 1, "players": ["Annika", "Benito", "Cyrus", "Dilara"], "rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "dealer": 2, "deck": "7H KS 3C 5S 4S QD JC 3S 6S 8D 9H 4C 3D QC 7C 6D JH KH TD QS 9S AH AC 4H 8C 8S KC 5C AS 3H 7D AD 2D JS 8H KD 9D JD 5D 6C 5H 2H QH 4D 9C TS 2S 7S TH TC 2C 6H", "moves": ["ask 2 1 J", "end", "ask 0 1 4", "end", "ask 2 1 Q", "end", "ask 3 1 3", "end", "ask 2 1 4", "end", "ask 3 2 4", "end", "ask 0 1 9", "end", "ask 3 1 Q", "end", "ask 2 1 7", "end", "ask 0 1 3", "end", "ask 1 1 Q", "end", "ask 2 2 3", "end", "ask 1 3 3", "lay 3", "end", "ask 3 1 J", "end", "ask 1 1 8", "end", "ask 3 1 9", "end", "ask 0 1 7", "end", "ask 3 1 8", "lay 8", "end", "ask 1 2 9", "end", "ask 3 1 7", "end", "ask 1 2 7", "end", "ask 2 1 T", "end", "ask 1 2 J", "end", "ask 2 3 J", "lay J", "end", "ask 3 1 4", "end", "ask 2 1 9", "end", "ask 0 1 5", "lay 5", "end", "ask 2 1 Q", "end", "ask 1 1 4", "end", "ask 3 1 A", "end", "ask 1 1 9", "end", "ask 3 1 A", "end", "ask 2 3 4", "lay 4", "end", "ask 0 2 Q", "end", "ask 2 3 Q", "lay Q", "end", "ask 3 1 6", "end", "ask 2 2 6", "end", "ask 3 3 6", "lay 6", "end", "ask 2 1 7", "lay 7", "end", "ask 1 1 T", "lay T", "end", "ask 3 3 9", "lay 9", "end", "ask 1 1 K", "end", "ask 0 1 A", "end", "ask 3 2 K", "lay K", "end", "ask 2 1 2", "end", "ask 3 2 2", "end", "ask 1 3 A", "lay A", "end", "ask 0 1 2"], "salt": "5c2f0d2b365e01d5d387ae0b36569c0d"}');
INSERT INTO "games" VALUES(1350000000000000036,1100000000020971520,1200000000000000035,1.74178153453448200226e+09,'{"rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "clock": 86400, "level": "normal"}','{"format": 1, "players": ["Oksana", "Cod \ud83e\udd16", "Haddock \ud83e\udd16", "Perch \ud83e\udd16"], "rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "dealer": 2, "deck": "9C QS 4S 7D QH QC 3D AC KH 8D 9S 4D TS 8C QD 6C 9H 9D 3H KC 7C 2H 3S 3C 6H 4C 6D 5H 7S 5C JC KD 5S 2C 8H TC TH 2S JS JD 7H 8S KS TD 5D AS AH AD 6S JH 4H 2D", "moves": ["ask 0 1 9", "end", "ask 2 1 Q", "end", "ask 1 1 4", "end", "ask 3 2 9", "end", "ask 1 3 9", "lay 9", "end", "ask 0 1 Q", "end", "ask 2 2 4", "end", "ask 1 1 5", "end", "ask 3 1 3", "end", "ask 1 2 Q", "end", "ask 2 1 3", "lay 3", "end", "ask 3 1 K", "end", "ask 0 1 Q", "lay Q", "end", "ask 3 1 4", "end", "ask 2 1 6", "end", "ask 3 1 5", "end", "ask 2 1 6", "end", "ask 0 1 5", "end", "ask 2 2 K", "end", "ask 1 1 7", "end", "ask 3 2 6", "end", "ask 2 1 7", "end", "ask 1 1 A", "end", "ask 3 1 6", "end", "ask 2 1 7", "end", "ask 0 1 T", "end", "ask 3 2 7", "end", "ask 2 1 T", "end", "ask 3 2 T", "end", "ask 1 1 J", "end", "ask 0 1 6", "end", "ask 2 1 K", "end", "ask 3 2 J", "end", "ask 2 1 2", "end", "ask 1 1 J", "lay T", "end", "ask 0 3 7", "lay 7", "end", "ask 3 1 2", "end", "ask 0 3 K", "lay K", "end", "ask 1 1 8", "end", "ask 0 2 2", "end", "ask 1 3 2", "lay 2", "end", "ask 3 1 6", "lay 6", "end", "ask 2 3 J", "lay J", "end", "ask 0 1 8", "end", "ask 2 2 8", "lay 8", "end", "ask 3 1 5", "lay 5", "end", "ask 2 1 A", "lay A", "end", "ask 0 3 4"], "salt": "9a76e25a0ec0580eea3054f7945a0fa4"}');
INSERT INTO "games" VALUES(1350000000000000037,1100000000025165824,1200000000000000036,1.74178153876281499859e+09,'{"rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "clock": 86400, "level": "normal"}','{"format": 1, "players": ["Annika", "Benito", "Cyrus", "Cod \ud83e\udd16"], "rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "dealer": 1, "deck": "KH 8C 2C 4S 9S 7D 4H 8D KD JD 3H 3S 8S 9H 6S 6D QD 8H 5C QS 6C AD 3D 5S AC KS 7C JS 3C QC 7S 5D AS JH TS QH 9C 5H 2S 7H JC AH 4D KC 2H TD TH TC 9D 2D 6H 4C", "moves": ["ask 3 1 K", "end", "ask 0 1 J", "end", "ask 3 1 3", "end", "ask 2 1 8", "end", "ask 1 1 K", "end", "ask 0 2 3", "end", "ask 1 3 3", "lay 3", "end", "ask 3 2 8", "end", "ask 1 3 8", "lay 8", "end", "ask 3 1 J", "end", "ask 1 1 7", "end", "ask 2 1 J", "end", "ask 0 1 K", "end", "ask 3 1 7", "end", "ask 0 2 7", "end", "ask 3 1 4", "end", "ask 2 1 7", "end", "ask 3 1 K", "end", "ask 0 1 7", "end", "ask 1 2 J", "end", "ask 0 1 4", "end", "ask 1 1 J", "end", "ask 2 1 5", "end", "ask 0 1 Q", "end", "ask 1 1 5", "end", "ask 0 2 5", "end", "ask 1 3 5", "lay 5", "end", "ask 2 1 Q", "end", "ask 1 2 Q", "lay Q", "end", "ask 0 1 4", "end", "ask 3 1 J", "end", "ask 1 1 9", "end", "ask 0 3 J", "lay J", "end", "ask 2 1 A", "end", "ask 3 3 7", "lay 7", "end", "ask 0 2 A", "end", "ask 3 1 6", "end", "ask 1 2 4", "end", "ask 0 1 6", "end", "ask 2 2 K", "end", "ask 3 3 A", "lay A", "end", "ask 1 1 4", "end", "ask 0 1 6", "end", "ask 2 1 K", "lay K", "end", "ask 1 2 6", "end", "ask 0 1 2", "end", "ask 2 3 6", "lay 6", "end", "ask 3 1 9", "end", "ask 1 2 2", "end", "ask 0 1 T", "end", "ask 3 3 2", "lay 2", "end", "ask 1 2 T", "end", "ask 3 1 9", "end", "ask 0 1 T", "lay T", "end", "ask 2 3 9", "lay 9", "end", "ask 0 1 4"], "salt": "9b8afafeecc292d66c851553fce4e069"}');
CREATE TABLE players (
	guild_id BIGINT NOT NULL,
	user_id BIGINT NOT NULL,
	name TEXT NOT NULL,
	mu DOUBLE NOT NULL,
	sigma DOUBLE NOT NULL,
	asks INTEGER NOT NULL,
	hits INTEGER NOT NULL,
	stolen INTEGER NOT NULL,
	lost INTEGER NOT NULL,
	streak INTEGER NOT NULL,
	best_streak INTEGER NOT NULL,
	PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "players" VALUES(1100000000020971520,1000000000000003400,'Annika',24.5269715648303,8.03987234830357877513e+00,24,11,22,25,0,0);
INSERT INTO "players" VALUES(1100000000020971520,1000000000000003401,'Benito',2.25470791667134982114e+01,7.93901373217996475517e+00,21,15,28,27,0,0);
INSERT INTO "players" VALUES(1100000000020971520,1000000000000003402,'Cyrus',3.0432172104914002376e+01,8.18658032417381598122e+00,27,20,36,30,2,2);
INSERT INTO "players" VALUES(1100000000020971520,1000000000000003403,'Dilara',2.25470791667134982114e+01,7.93901373217996475517e+00,27,17,24,28,0,0);
INSERT INTO "players" VALUES(1100000000020971520,1000000000000003404,'Gustav',2.46894163697220960776e+01,8.17961798837266,11,6,9,9,0,0);
INSERT INTO "players" VALUES(1100000000020971520,1000000000000003405,'Hiroko',2.46894163697220960776e+01,8.17961798837266,11,7,11,10,0,0);
INSERT INTO "players" VALUES(1100000000020971520,1000000000000003406,'Ingrid',2.77952526725011352928e+01,8.2635717912594159884e+00,14,10,19,17,1,1);
INSERT INTO "players" VALUES(1100000000020971520,1000000000000003407,'Jamal',2.28259145880546725497e+01,8.17961798837266,13,9,16,19,0,0);
INSERT INTO "players" VALUES(1100000000020971520,1000000000000003408,'Kwame',2.46894163697220960776e+01,8.08412788016878636199e+00,18,9,18,22,0,0);
INSERT INTO "players" VALUES(1100000000020971520,1000000000000003409,'Lucia',2.65529181513895196076e+01,8.17961798837266,16,10,19,16,0,0);
INSERT INTO "players" VALUES(1100000000020971520,1000000000000003410,'Mateo',2.09624128063872454679e+01,8.08412788016878636199e+00,12,7,9,17,0,0);
INSERT INTO "players" VALUES(1100000000020971520,1000000000000003411,'Nadia',2.77952526725011352928e+01,8.2635717912594159884e+00,13,10,21,12,1,1);
INSERT INTO "players" VALUES(1100000000020971520,1000000000000003412,'Oksana',25.0,8.33333333333333392545e+00,10,6,12,15,0,0);
INSERT INTO "players" VALUES(1100000000025165824,1000000000000003600,'Annika',2.78690486807494259831e+01,8.20524337739799314306e+00,16,12,24,17,1,1);
INSERT INTO "players" VALUES(1100000000025165824,1000000000000003601,'Benito',2.14136891490632166315e+01,8.0582242228023783781e+00,14,10,15,22,0,0);
INSERT INTO "players" VALUES(1100000000025165824,1000000000000003602,'Cyrus',2.57172621701873573831e+01,8.0582242228023783781e+00,11,7,13,12,0,0);
CREATE TABLE preferences (
	user_id BIGINT NOT NULL,
	sets TEXT NOT NULL,
	dm_channel_id BIGINT,
	PRIMARY KEY (user_id)
);
INSERT INTO "preferences" VALUES(1000000000000002900,'lay',NULL);
INSERT INTO "preferences" VALUES(1000000000000002901,'keep',1000000000000002951);
INSERT INTO "preferences" VALUES(1000000000000003300,'keep',NULL);
CREATE TABLE seats (
	game_id BIGINT NOT NULL,
	user_id BIGINT NOT NULL,
	seat INTEGER,
	rating_before INTEGER,
	rating_after INTEGER,
	PRIMARY KEY (game_id, user_id),
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1350000000000000032,1000000000000003400,0,1000,931);
INSERT INTO "seats" VALUES(1350000000000000032,1000000000000003401,1,1000,1006);
INSERT INTO "seats" VALUES(1350000000000000032,1000000000000003402,2,1000,1120);
INSERT INTO "seats" VALUES(1350000000000000032,1000000000000003403,3,1000,1006);
INSERT INTO "seats" VALUES(1350000000000000033,1000000000000003404,0,1000,1006);
INSERT INTO "seats" VALUES(1350000000000000033,1000000000000003405,1,1000,1006);
INSERT INTO "seats" VALUES(1350000000000000033,1000000000000003406,2,1000,1120);
INSERT INTO "seats" VALUES(1350000000000000033,1000000000000003407,3,1000,931);
INSERT INTO "seats" VALUES(1350000000000000034,1000000000000003408,0,1000,1017);
INSERT INTO "seats" VALUES(1350000000000000034,1000000000000003409,1,1000,1081);
INSERT INTO "seats" VALUES(1350000000000000034,1000000000000003410,2,1000,868);
INSERT INTO "seats" VALUES(1350000000000000034,1000000000000003411,3,1000,1120);
INSERT INTO "seats" VALUES(1350000000000000035,1000000000000003400,0,931,1016);
INSERT INTO "seats" VALUES(1350000000000000035,1000000000000003401,1,1006,949);
INSERT INTO "seats" VALUES(1350000000000000035,1000000000000003402,2,1120,1235);
INSERT INTO "seats" VALUES(1350000000000000035,1000000000000003403,3,1006,949);
INSERT INTO "seats" VALUES(1350000000000000036,1000000000000003412,0,NULL,NULL);
INSERT INTO "seats" VALUES(1350000000000000037,1000000000000003600,0,1000,1130);
INSERT INTO "seats" VALUES(1350000000000000037,1000000000000003601,1,1000,890);
INSERT INTO "seats" VALUES(1350000000000000037,1000000000000003602,2,1000,1062);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL,
	setup JSON,
	removed_at DOUBLE,
	PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1100000000008388608,'{"rules": {"decks": 2, "jokers": false, "turn_order": "asked"}, "clock": 300, "level": "normal"}',NULL);
INSERT INTO "servers" VALUES(1100000000012582912,'{"rules": {"decks": 1, "jokers": true, "turn_order": "clockwise"}, "clock": 3600, "level": "hard"}',NULL);
INSERT INTO "servers" VALUES(1100000000020971520,NULL,NULL);
INSERT INTO "servers" VALUES(1100000000025165824,NULL,NULL);
CREATE TABLE steals (
	guild_id BIGINT NOT NULL,
	thief_id BIGINT NOT NULL,
	victim_id BIGINT NOT NULL,
	cards INTEGER NOT NULL,
	PRIMARY KEY (guild_id, thief_id, victim_id)
);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003400,1000000000000003401,9);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003400,1000000000000003403,7);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003400,1000000000000003402,6);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003401,1000000000000003400,9);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003401,1000000000000003402,10);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003401,1000000000000003403,9);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003402,1000000000000003401,12);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003402,1000000000000003400,12);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003402,1000000000000003403,12);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003403,1000000000000003400,4);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003403,1000000000000003402,14);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003403,1000000000000003401,6);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003404,1000000000000003405,6);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003404,1000000000000003407,2);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003404,1000000000000003406,1);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003405,1000000000000003407,4);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003405,1000000000000003406,2);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003405,1000000000000003404,5);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003406,1000000000000003407,13);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003406,1000000000000003405,4);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003406,1000000000000003404,2);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003407,1000000000000003406,14);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003407,1000000000000003404,2);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003408,1000000000000003410,10);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003408,1000000000000003411,4);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003408,1000000000000003409,4);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003409,1000000000000003408,6);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003409,1000000000000003411,8);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003409,1000000000000003410,5);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003410,1000000000000003408,8);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003410,1000000000000003409,1);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003411,1000000000000003408,8);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003411,1000000000000003410,2);
INSERT INTO "steals" VALUES(1100000000020971520,1000000000000003411,1000000000000003409,11);
INSERT INTO "steals" VALUES(1100000000025165824,1000000000000003600,1000000000000003601,9);
INSERT INTO "steals" VALUES(1100000000025165824,1000000000000003600,1000000000000003602,10);
INSERT INTO "steals" VALUES(1100000000025165824,1000000000000003601,1000000000000003600,11);
INSERT INTO "steals" VALUES(1100000000025165824,1000000000000003601,1000000000000003602,1);
INSERT INTO "steals" VALUES(1100000000025165824,1000000000000003602,1000000000000003601,4);
CREATE TABLE tables (
	id BIGINT NOT NULL,
	guild_id BIGINT NOT NULL,
	people TEXT NOT NULL,
	document TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES(1350000000000000014,1100000000004194304,' 1000000000000001400 1000000000000001401 1000000000000001402 1000000000000001403 ','{"id":1350000000000000014,"guild_id":1100000000004194304,"channel_id":1200000000000000014,"host":1000000000000001400,"setup":{"rules":{"decks":2,"jokers":false,"turn_order":"asked"},"clock":86400,"level":"normal"},"players":[{"id":1000000000000001400,"name":"Annika","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":1,"stood_in":0,"timeouts":0},{"id":1000000000000001401,"name":"Benito","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0},{"id":1000000000000001402,"name":"Cyrus","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0},{"id":1000000000000001403,"name":"Dilara","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0}],"pictures":true,"stage":"playing","dealt":{"format":1,"players":["","","",""],"rules":{"decks":2,"jokers":false,"turn_order":"asked"},"dealer":3,"deck":"KS 7C AS 8S KH 7S AH 8H KD 2S AD TS KC 2H 3S TH 7S 5S 4S QH 7H 9S 6S 9H 7D QS JS 5H TD AS 8H AC 2H 5C QH JD 2C 3H QC 7C 6S TC 4H 7H 8D KC 9C 4D 3H 2S 8D JD 9D 4S 5S 9H JC 3C KS 5H JH QC 6C TS 6C JH 2D 8S 9C 8C TH 3D 3D KD 6D KH 6H QD 4C QS 5C 4C AH JC AD TC 3C QD 5D JS 6D 9S 9D TD 4H AC 5D 6H 7D 4D 8C 2C 3S 2D","moves":["ask 1 1 7"]},"salt":"122a1c3df259096a3580650fe0cd6341","departed":[],"awaited":[],"stop_votes":[],"step":7,"now":1741781544.5448,"since":1741781501.862715,"calls":1,"news":[],"told":{"news":2,"calls":1}}');
INSERT INTO "tables" VALUES(1350000000000000023,1100000000004194304,' 1000000000000002300 1000000000000002301 1000000000000002302 1000000000000002303 ','{"id":1350000000000000023,"guild_id":1100000000004194304,"channel_id":1200000000000000023,"host":1000000000000002300,"setup":{"rules":{"decks":2,"jokers":false,"turn_order":"asked"},"clock":86400,"level":"normal"},"players":[{"id":1000000000000002300,"name":"Annika","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":1,"stood_in":0,"timeouts":0},{"id":1000000000000002301,"name":"Benito","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0},{"id":1000000000000002302,"name":"Cyrus","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0},{"id":1000000000000002303,"name":"Dilara","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0}],"pictures":true,"stage":"paused","dealt":{"format":1,"players":["","","",""],"rules":{"decks":2,"jokers":false,"turn_order":"asked"},"dealer":3,"deck":"KS 7C AS 8S KH 7S AH 8H KD 2S AD TS KC 2H 3S TH 7S 5S 4S QH 7H 9S 6S 9H 7D QS JS 5H TD AS 8H AC 2H 5C QH JD 2C 3H QC 7C 6S TC 4H 7H 8D KC 9C 4D 3H 2S 8D JD 9D 4S 5S 9H JC 3C KS 5H JH QC 6C TS 6C JH 2D 8S 9C 8C TH 3D 3D KD 6D KH 6H QD 4C QS 5C 4C AH JC AD TC 3C QD 5D JS 6D 9S 9D TD 4H AC 5D 6H 7D 4D 8C 2C 3S 2D","moves":["ask 1 1 7","lay K","end"]},"salt":"175aae9c1bceca4ae9e460d671f3d688","departed":[],"awaited":[],"stop_votes":[],"step":9,"now":1741781544.546298,"since":1741781504.105088,"calls":2,"news":[],"told":{"news":5,"calls":2}}');
INSERT INTO "tables" VALUES(1350000000000000027,1100000000004194304,' 1000000000000003001 1000000000000003000 1000000000000003002 ','{"id":1350000000000000027,"guild_id":1100000000004194304,"channel_id":1200000000000000030,"host":1000000000000003001,"setup":{"rules":{"decks":2,"jokers":true,"turn_order":"clockwise"},"clock":28800,"level":"easy"},"players":[{"id":1000000000000003001,"name":"Benito","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0},{"id":1000000000000003000,"name":"Annika","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0},{"name":"Guppy","level":"easy"},{"name":"Minnow","level":"easy"}],"pictures":true,"stage":"lobby","dealt":null,"salt":"","departed":[{"person":{"id":1000000000000003002,"name":"Cyrus","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0},"seat":2,"kicked":true}],"awaited":[],"stop_votes":[],"step":11,"now":1741781544.546984,"since":1741781505.025056,"calls":0,"news":[],"told":{"news":0,"calls":0}}');
INSERT INTO "tables" VALUES(1350000000000000030,1100000000016777216,' 1000000000000003200 1000000000000003200 1000000000000003201 ','{"id":1350000000000000030,"guild_id":1100000000016777216,"channel_id":1200000000000000032,"host":1000000000000003200,"setup":{"rules":{"decks":1,"jokers":false,"turn_order":"clockwise"},"clock":86400,"level":"easy"},"players":[{"id":1000000000000003200,"name":"Annika","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0},{"name":"Guppy","level":"easy"},{"name":"Minnow","level":"easy"}],"pictures":true,"stage":"lobby","dealt":null,"salt":"","departed":[],"awaited":[1000000000000003200,1000000000000003201],"stop_votes":[],"step":1,"now":1741781544.547118,"since":1741781511.063527,"calls":0,"news":[],"told":{"news":0,"calls":0}}');
INSERT INTO "tables" VALUES(1350000000000000038,1100000000025165824,' 1000000000000003600 1000000000000003601 1000000000000003602 1000000000000003604 ','{"id":1350000000000000038,"guild_id":1100000000025165824,"channel_id":1200000000000000036,"host":1000000000000003600,"setup":{"rules":{"decks":1,"jokers":false,"turn_order":"asked"},"clock":86400,"level":"normal"},"players":[{"id":1000000000000003600,"name":"Annika","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":12,"stood_in":0,"timeouts":0},{"id":1000000000000003601,"name":"Benito","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":13,"stood_in":0,"timeouts":0},{"id":1000000000000003602,"name":"Cyrus","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":18,"stood_in":0,"timeouts":0},{"id":1000000000000003604,"name":"Emeka","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":true,"left_at":null,"turns":11,"stood_in":0,"timeouts":0}],"pictures":true,"stage":"playing","dealt":{"format":1,"players":["","","",""],"rules":{"decks":1,"jokers":false,"turn_order":"asked"},"dealer":1,"deck":"8D 4D KS 7D TS 6D 2C QC 8C AD 4S 3H 2D TD 7S TC 5H KC QD 6C 3C AH JS 5D 4H 6S 9S 9H QS 3S 2H 6H 7H AS 8H TH JH KH JC 9C KD 8S 2S 5S 4C JD QH AC 3D 9D 7C 5C","moves":["ask 1 1 8","end","ask 0 1 T","end","ask 2 1 Q","end","ask 1 1 T","end","ask 0 2 Q","end","ask 2 1 4","end","ask 0 1 8","end","ask 2 1 4","end","ask 3 1 2","end","ask 2 2 T","end","ask 0 1 2","end","ask 3 1 4","end","ask 1 1 T","end","ask 3 1 Q","end","ask 1 1 A","lay T","end","ask 2 1 8","end","ask 1 2 8","end","ask 2 1 Q","end","ask 1 1 2","end","ask 2 1 3","end","ask 3 1 8","end","ask 0 1 A","end","ask 3 1 4","end","ask 2 1 6","end","ask 0 1 2","lay 2","end","ask 3 1 6","end","ask 2 3 8","lay 8","end","ask 1 1 K","end","ask 0 2 6","end","ask 2 1 K","end","ask 0 1 5","end","ask 2 1 K","end","ask 0 3 4","lay 4","end","ask 3 1 K","lay K","end","ask 1 3 6","lay 6","end","ask 2 1 5","end","ask 1 2 5","end","ask 0 1 3","lay Q","end","ask 2 1 J","end","ask 3 1 5","end","ask 2 1 A","lay A","end","ask 1 1 5","end","ask 0 2 J","end","ask 1 3 J","lay J","end","ask 3 1 3","end","ask 2 1 9","end","ask 1 2 3","end","ask 2 3 3","lay 3","end","ask 3 1 7","end","ask 1 1 9","end","ask 3 2 9","end","ask 2 3 5","lay 5","end","ask 0 1 7","end","ask 1 3 9","lay 9","end"]},"salt":"80c57d6a6e555bb5de272d4b421827a1","departed":[],"awaited":[],"stop_votes":[],"step":127,"now":1741781544.547267,"since":1741781543.780815,"calls":55,"news":[],"told":{"news":125,"calls":55}}');
INSERT INTO "tables" VALUES(1350000000000000039,1100000000004194304,' 1000000000000003700 1000000000000003701 1000000000000003704 1000000000000003703 1000000000000003702 ','{"id":1350000000000000039,"guild_id":1100000000004194304,"channel_id":1200000000000000037,"host":1000000000000003700,"setup":{"rules":{"decks":2,"jokers":false,"turn_order":"asked"},"clock":86400,"level":"normal"},"players":[{"id":1000000000000003700,"name":"Annika","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":1,"stood_in":0,"timeouts":0},{"id":1000000000000003701,"name":"Benito","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":1,"stood_in":0,"timeouts":0},{"id":1000000000000003704,"name":"Emeka","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":true,"left_at":null,"turns":0,"stood_in":0,"timeouts":0},{"name":"Cod","level":"normal"}],"pictures":true,"stage":"playing","dealt":{"format":1,"players":["","","",""],"rules":{"decks":2,"jokers":false,"turn_order":"asked"},"dealer":3,"deck":"KS 7C AS 8S KH 7S AH 8H KD 2S AD TS KC 2H 3S TH 7S 5S 4S QH 7H 9S 6S 9H 7D QS JS 5H TD AS 8H AC 2H 5C QH JD 2C 3H QC 7C 6S TC 4H 7H 8D KC 9C 4D 3H 2S 8D JD 9D 4S 5S 9H JC 3C KS 5H JH QC 6C TS 6C JH 2D 8S 9C 8C TH 3D 3D KD 6D KH 6H QD 4C QS 5C 4C AH JC AD TC 3C QD 5D JS 6D 9S 9D TD 4H AC 5D 6H 7D 4D 8C 2C 3S 2D","moves":["ask 1 1 7","lay K","end","ask 0 2 Q","end"]},"salt":"ff39bf9435c16c893eff2b8f7f73562a","departed":[{"person":{"id":1000000000000003703,"name":"Dilara","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":5,"turns":0,"stood_in":0,"timeouts":0},"seat":3,"kicked":false},{"person":{"id":1000000000000003702,"name":"Cyrus","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0},"seat":2,"kicked":true}],"awaited":[],"stop_votes":[],"step":14,"now":1741781544.547437,"since":1741781544.121975,"calls":3,"news":[1,2,3,4,{"what":"left","who":"Dilara","other":"Cod 🤖"},{"what":"kicked","who":"Cyrus","other":"Haddock 🤖"},{"what":"took_over","who":"Emeka","other":"Haddock 🤖"}],"told":{"news":2,"calls":1}}');
CREATE TABLE tallies (
	guild_id BIGINT NOT NULL,
	period TEXT NOT NULL,
	user_id BIGINT NOT NULL,
	rated BOOLEAN NOT NULL,
	games INTEGER NOT NULL,
	wins INTEGER NOT NULL,
	sets INTEGER NOT NULL,
	merit INTEGER NOT NULL,
	PRIMARY KEY (guild_id, period, user_id, rated)
);
INSERT INTO "tallies" VALUES(1100000000020971520,'all',1000000000000003400,1,2,0,6,1016);
INSERT INTO "tallies" VALUES(1100000000020971520,'all',1000000000000003401,1,2,0,5,949);
INSERT INTO "tallies" VALUES(1100000000020971520,'all',1000000000000003402,1,2,2,10,1235);
INSERT INTO "tallies" VALUES(1100000000020971520,'all',1000000000000003403,1,2,0,5,949);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-03',1000000000000003400,1,2,0,6,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-03',1000000000000003401,1,2,0,5,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-03',1000000000000003402,1,2,2,10,2);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-03',1000000000000003403,1,2,0,5,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-W11',1000000000000003400,1,2,0,6,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-W11',1000000000000003401,1,2,0,5,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-W11',1000000000000003402,1,2,2,10,2);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-W11',1000000000000003403,1,2,0,5,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'all',1000000000000003404,1,1,0,3,1006);
INSERT INTO "tallies" VALUES(1100000000020971520,'all',1000000000000003405,1,1,0,3,1006);
INSERT INTO "tallies" VALUES(1100000000020971520,'all',1000000000000003406,1,1,1,5,1120);
INSERT INTO "tallies" VALUES(1100000000020971520,'all',1000000000000003407,1,1,0,2,931);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-03',1000000000000003404,1,1,0,3,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-03',1000000000000003405,1,1,0,3,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-03',1000000000000003406,1,1,1,5,1);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-03',1000000000000003407,1,1,0,2,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-W11',1000000000000003404,1,1,0,3,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-W11',1000000000000003405,1,1,0,3,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-W11',1000000000000003406,1,1,1,5,1);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-W11',1000000000000003407,1,1,0,2,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'all',1000000000000003408,1,1,0,3,1017);
INSERT INTO "tallies" VALUES(1100000000020971520,'all',1000000000000003409,1,1,0,4,1081);
INSERT INTO "tallies" VALUES(1100000000020971520,'all',1000000000000003410,1,1,0,1,868);
INSERT INTO "tallies" VALUES(1100000000020971520,'all',1000000000000003411,1,1,1,5,1120);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-03',1000000000000003408,1,1,0,3,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-03',1000000000000003409,1,1,0,4,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-03',1000000000000003410,1,1,0,1,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-03',1000000000000003411,1,1,1,5,1);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-W11',1000000000000003408,1,1,0,3,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-W11',1000000000000003409,1,1,0,4,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-W11',1000000000000003410,1,1,0,1,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-W11',1000000000000003411,1,1,1,5,1);
INSERT INTO "tallies" VALUES(1100000000020971520,'all',1000000000000003412,0,1,0,2,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-03',1000000000000003412,0,1,0,2,0);
INSERT INTO "tallies" VALUES(1100000000020971520,'2025-W11',1000000000000003412,0,1,0,2,0);
INSERT INTO "tallies" VALUES(1100000000025165824,'all',1000000000000003600,1,1,1,6,1130);
INSERT INTO "tallies" VALUES(1100000000025165824,'all',1000000000000003601,1,1,0,1,890);
INSERT INTO "tallies" VALUES(1100000000025165824,'all',1000000000000003602,1,1,0,3,1062);
INSERT INTO "tallies" VALUES(1100000000025165824,'2025-03',1000000000000003600,1,1,1,6,1);
INSERT INTO "tallies" VALUES(1100000000025165824,'2025-03',1000000000000003601,1,1,0,1,0);
INSERT INTO "tallies" VALUES(1100000000025165824,'2025-03',1000000000000003602,1,1,0,3,0);
INSERT INTO "tallies" VALUES(1100000000025165824,'2025-W11',1000000000000003600,1,1,1,6,1);
INSERT INTO "tallies" VALUES(1100000000025165824,'2025-W11',1000000000000003601,1,1,0,1,0);
INSERT INTO "tallies" VALUES(1100000000025165824,'2025-W11',1000000000000003602,1,1,0,3,0);
CREATE INDEX games_by_channel ON games (guild_id, channel_id, finished_at);
CREATE INDEX seats_by_user ON seats (user_id);
CREATE INDEX tallies_by_merit ON tallies (guild_id, period, rated, merit, user_id);
CREATE INDEX steals_by_victim ON steals (guild_id, victim_id);
COMMIT;
