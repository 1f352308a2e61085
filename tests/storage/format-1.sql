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
INSERT INTO "games" VALUES(1456074443980800031,1456074443980800007,1456074443980800010,1.76722560130001592635e+09,'{"rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "clock": 300, "level": "normal"}','{"format": 1, "players": ["Ann", "Ben", "Cod \ud83e\udd16", "Haddock \ud83e\udd16"], "rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "dealer": 1, "deck": "KH 3H TH 6D AD TD 5C 3C 9C 2H 8H KC JC 4C 6C QD QC 6H JS TC 4S KD 9S 6S 7H 7D 9D 3D 9H AC 5D 4D 5H QS AS 7C JD AH QH 2D 4H 7S JH 8D 8S 8C 2C 5S 2S KS TS 3S", "moves": ["ask 1 1 7", "end", "ask 3 1 3", "end", "ask 2 1 7", "end", "ask 3 1 9", "end", "ask 0 1 7", "end", "ask 2 1 9", "end", "ask 0 2 9", "end", "ask 2 3 9", "lay 9", "end", "ask 1 1 A", "end", "ask 3 1 3", "end", "ask 2 1 7", "end", "ask 3 1 A", "end", "ask 2 1 6", "end", "ask 0 1 A", "end", "ask 3 1 6", "end", "ask 1 1 5", "end", "ask 0 2 6", "lay 6", "end", "ask 3 2 5", "end", "ask 2 1 T", "end", "ask 1 1 J", "end", "ask 3 1 T", "end", "ask 2 1 A", "end", "ask 3 2 A", "lay A", "end", "ask 0 1 4", "end", "ask 1 2 T", "end", "ask 0 1 3", "end", "ask 2 1 J", "end", "ask 3 1 4", "end", "ask 1 1 2", "lay 7", "end", "ask 2 2 4", "end", "ask 1 3 4", "lay 4", "end", "ask 2 1 3", "end", "ask 0 2 J", "end", "ask 2 1 5", "end", "ask 3 1 J", "end", "ask 2 1 2", "end", "ask 0 1 J", "end", "ask 3 1 T", "lay 5", "end", "ask 0 1 2", "end", "ask 1 1 T", "end", "ask 2 3 J", "lay J", "end", "ask 3 1 2", "end", "ask 2 2 2", "lay 2", "end", "ask 1 1 Q", "end", "ask 3 1 3", "end", "ask 2 2 Q", "end", "ask 3 3 Q", "lay Q", "end", "ask 2 1 8", "end", "ask 3 1 K", "end", "ask 0 1 8", "end", "ask 3 3 8", "lay 8", "end", "ask 1 2 3", "end", "ask 3 3 3", "lay 3", "end", "ask 2 2 K", "end", "ask 1 1 K", "lay K", "end", "ask 0 3 T"], "salt": "a4c972043277ebc8e8f5096c6044d775"}');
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
INSERT INTO "players" VALUES(1456074443980800007,1456074443980800011,'Ann',25.0,8.06590141354368,12,9,16,10,1,1);
INSERT INTO "players" VALUES(1456074443980800007,1456074443980800012,'Ben',25.0,8.06590141354368,11,7,15,10,1,1);
CREATE TABLE preferences (
	user_id BIGINT NOT NULL,
	sets TEXT NOT NULL,
	dm_channel_id BIGINT,
	PRIMARY KEY (user_id)
);
INSERT INTO "preferences" VALUES(1456074443980800011,'lay',NULL);
CREATE TABLE seats (
	game_id BIGINT NOT NULL,
	user_id BIGINT NOT NULL,
	seat INTEGER,
	rating_before INTEGER,
	rating_after INTEGER,
	PRIMARY KEY (game_id, user_id),
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1456074443980800031,1456074443980800011,0,1000,1032);
INSERT INTO "seats" VALUES(1456074443980800031,1456074443980800012,1,1000,1032);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL,
	setup JSON,
	removed_at DOUBLE,
	PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1456074443980800007,'{"rules": {"decks": 2, "jokers": false, "turn_order": "asked"}, "clock": 300, "level": "normal"}',NULL);
CREATE TABLE steals (
	guild_id BIGINT NOT NULL,
	thief_id BIGINT NOT NULL,
	victim_id BIGINT NOT NULL,
	cards INTEGER NOT NULL,
	PRIMARY KEY (guild_id, thief_id, victim_id)
);
INSERT INTO "steals" VALUES(1456074443980800007,1456074443980800011,1456074443980800012,3);
INSERT INTO "steals" VALUES(1456074443980800007,1456074443980800012,1456074443980800011,5);
CREATE TABLE tables (
	id BIGINT NOT NULL,
	guild_id BIGINT NOT NULL,
	people TEXT NOT NULL,
	document TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES(1456074449643110400,1456074443980800007,' 1456074443980800011 1456074443980800012 1456074443980800013 ','{"id":1456074449643110400,"guild_id":1456074443980800007,"channel_id":1456074443980800010,"host":1456074443980800011,"setup":{"rules":{"decks":2,"jokers":false,"turn_order":"asked"},"clock":300,"level":"normal"},"players":[{"id":1456074443980800011,"name":"Ann","preferences":{"sets":"lay","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":3,"stood_in":1,"timeouts":1},{"id":1456074443980800012,"name":"Ben","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":1,"stood_in":0,"timeouts":0},{"name":"Haddock","level":"normal"},{"name":"Cod","level":"normal"}],"pictures":true,"stage":"playing","dealt":{"format":1,"players":["","","",""],"rules":{"decks":2,"jokers":false,"turn_order":"asked"},"dealer":2,"deck":"JH AS TD AD 4D AH TS 7D 2D AS 4H JD TS 5S 4S 5S 3H 7S 3D 5C 2H 2H KC 5D QS 4D QS KC QH 5D TH 7C 8S 7S 9D 2D TD 5H 8C 4C AH 5C 7H KH 6S KH 3C TH 6C 6H 9H 8C 7D QH 8S KD 9C JC 3S 6C 3H JC 3S 9S JH 8D JS 8H 8D 6D QC 4C AD KS JS 2C KS AC TC 9D 4S 2S 5H QC 4H KD 8H AC 6S 9C 6D 2S QD 7C 7H 9S TC 9H JD 6H QD 3D 3C 2C","moves":["ask 1 1 2","end","ask 3 1 T","end","ask 0 1 Q","end","ask 3 1 2","end","ask 0 2 2","end","ask 3 1 A","end","ask 2 1 2","end","ask 0 1 A","end","ask 2 2 A","lay A","end"]},"salt":"7a2b5c6a1bdee25d91b517e41ed3f8ba","departed":[{"person":{"id":1456074443980800013,"name":"Cy","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":14,"turns":0,"stood_in":0,"timeouts":0},"seat":2,"kicked":false}],"awaited":[],"stop_votes":[],"step":24,"now":1767225901.550021,"since":1767225901.550021,"calls":11,"news":[{"what":"timed_out","who":"Ann","other":""},16,17,18],"told":{"news":18,"calls":10}}');
INSERT INTO "tables" VALUES(1456075709024829441,1456074443980800007,' 1456074443980800014 ','{"id":1456075709024829441,"guild_id":1456074443980800007,"channel_id":1456075709024829440,"host":1456074443980800014,"setup":{"rules":{"decks":2,"jokers":false,"turn_order":"asked"},"clock":300,"level":"normal"},"players":[{"id":1456074443980800014,"name":"Di","preferences":{"sets":"ask","dm_channel_id":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0}],"pictures":true,"stage":"lobby","dealt":null,"salt":"","departed":[],"awaited":[],"stop_votes":[],"step":1,"now":1767225901.610021,"since":1767225901.610021,"calls":0,"news":[],"told":{"news":0,"calls":0}}');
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
INSERT INTO "tallies" VALUES(1456074443980800007,'all',1456074443980800011,1,1,1,4,1032);
INSERT INTO "tallies" VALUES(1456074443980800007,'all',1456074443980800012,1,1,1,4,1032);
INSERT INTO "tallies" VALUES(1456074443980800007,'2026-01',1456074443980800011,1,1,1,4,1);
INSERT INTO "tallies" VALUES(1456074443980800007,'2026-01',1456074443980800012,1,1,1,4,1);
INSERT INTO "tallies" VALUES(1456074443980800007,'2026-W01',1456074443980800011,1,1,1,4,1);
INSERT INTO "tallies" VALUES(1456074443980800007,'2026-W01',1456074443980800012,1,1,1,4,1);
CREATE INDEX games_by_channel ON games (guild_id, channel_id, finished_at);
CREATE INDEX seats_by_user ON seats (user_id);
CREATE INDEX tallies_by_merit ON tallies (guild_id, period, rated, merit, user_id);
CREATE INDEX steals_by_victim ON steals (guild_id, victim_id);
COMMIT;
