-- Written by release 3. Never edit this.
BEGIN TRANSACTION;
CREATE TABLE admin_actions (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	at DOUBLE NOT NULL, 
	action TEXT NOT NULL, 
	admin_id BIGINT, 
	user_id BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "admin_actions" VALUES(1456074443980800071,1456074443980800047,1767225600.0,'ban',1456074443980800068,1456074443980800061);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('10');
CREATE TABLE announcements (
	guild_id BIGINT NOT NULL, 
	topic TEXT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	announced TEXT NOT NULL, 
	PRIMARY KEY (guild_id, topic)
);
INSERT INTO "announcements" VALUES(1456074443980800047,'champion',1456074443980800050,'2025-12');
INSERT INTO "announcements" VALUES(1456074443980800047,'daily',1456074443980800050,'2025-12-31');
CREATE TABLE bans (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "bans" VALUES(1456074443980800047,1456074443980800061);
CREATE TABLE claims (
	shard BIGINT NOT NULL, 
	shard_count BIGINT NOT NULL, 
	owner BIGINT NOT NULL, 
	commits BIGINT NOT NULL, 
	PRIMARY KEY (shard)
);
CREATE TABLE daily_attempts (
	guild_id BIGINT NOT NULL, 
	day TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	game_id BIGINT NOT NULL, 
	sets INTEGER, 
	finished_at DOUBLE, shared BOOLEAN, late BOOLEAN, 
	PRIMARY KEY (guild_id, day, user_id)
);
INSERT INTO "daily_attempts" VALUES(1456074443980800047,'2026-01-01',1456074443980800052,'Ben',1456075199416893481,3,1.76722578011002707477e+09,NULL,0);
INSERT INTO "daily_attempts" VALUES(1456074443980800047,'2026-01-01',1456074443980800055,'Eve',1456075199416893483,NULL,NULL,NULL,NULL);
CREATE TABLE daily_deals (
	guild_id BIGINT NOT NULL, 
	day TEXT NOT NULL, 
	seed TEXT NOT NULL, 
	par INTEGER NOT NULL, 
	ends_at DOUBLE NOT NULL, begins_at DOUBLE, revealed_at DOUBLE, 
	PRIMARY KEY (guild_id, day)
);
INSERT INTO "daily_deals" VALUES(1456074443980800047,'2026-01-01','022f1adf80d264b28ee78a0a29de524e',4,1767308400.0,1767222000.0,NULL);
CREATE TABLE daily_marks (
	guild_id BIGINT NOT NULL, 
	day TEXT NOT NULL, 
	mark TEXT NOT NULL, 
	PRIMARY KEY (guild_id, day, mark)
);
CREATE TABLE damaged (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	people TEXT NOT NULL, 
	document BLOB NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE forgotten (
	table_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (table_id, user_id)
);
CREATE TABLE game_events (
	game_id BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	"after" INTEGER NOT NULL, 
	what TEXT NOT NULL, 
	who TEXT NOT NULL, 
	computer TEXT NOT NULL, 
	user_id BIGINT, 
	PRIMARY KEY (game_id, number), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "game_events" VALUES(1456074443980800095,0,0,'dealt','Ann','',1456074443980800051);
INSERT INTO "game_events" VALUES(1456074443980800116,0,0,'dealt','Ann','',1456074443980800051);
INSERT INTO "game_events" VALUES(1456074443980800116,1,64,'kicked','Ben','Cod 🤖',1456074443980800052);
INSERT INTO "game_events" VALUES(1456074443980800116,2,64,'stopped','','',NULL);
INSERT INTO "game_events" VALUES(1456074443980800135,0,0,'dealt','Ann','',1456074443980800051);
INSERT INTO "game_events" VALUES(1456074443980800135,1,46,'kicked','Ben','Cod 🤖',1456074443980800052);
INSERT INTO "game_events" VALUES(1456074443980800163,0,0,'dealt','','',NULL);
INSERT INTO "game_events" VALUES(1456074443980800163,1,16,'timed_out','Ben','',1456074443980800052);
INSERT INTO "game_events" VALUES(1456074443980800165,0,0,'dealt','','',NULL);
INSERT INTO "game_events" VALUES(1456074443980800165,1,16,'timed_out','Cy','',1456074443980800053);
INSERT INTO "game_events" VALUES(1456074695639040000,0,0,'dealt','','',NULL);
INSERT INTO "game_events" VALUES(1456074695639040000,1,18,'timed_out','Di','',1456074443980800054);
INSERT INTO "game_events" VALUES(1456075199416893466,0,0,'dealt','Ann','',1456074443980800051);
INSERT INTO "game_events" VALUES(1456075199416893481,0,0,'dealt','Ben','',1456074443980800052);
INSERT INTO "game_events" VALUES(1456075199416893519,0,0,'dealt','','',NULL);
INSERT INTO "game_events" VALUES(1456075199416893519,1,17,'timed_out','Ann','',1456074443980800051);
CREATE TABLE games (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	setup JSON NOT NULL, 
	record JSON NOT NULL, closed_until DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES(1456074443980800095,1456074443980800047,1456074443980800050,1.76722560000000190731e+09,'{"rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "level": "normal", "time_limit": null, "notes": true, "language": null, "by_post": false, "clock": 120}','{"format": 1, "players": ["Ann", "Ben", "Cy", "Di"], "rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "dealer": 1, "deck": "KH 3H TH 6D AD TD 5C 3C 9C 2H 8H KC JC 4C 6C QD QC 6H JS TC 4S KD 9S 6S 7H 7D 9D 3D 9H AC 5D 4D 5H QS AS 7C JD AH QH 2D 4H 7S JH 8D 8S 8C 2C 5S 2S KS TS 3S", "moves": ["ask 3 1 K", "end", "ask 0 1 3", "end", "ask 2 1 9", "end", "ask 0 1 K", "end", "ask 1 1 9", "end", "ask 2 2 K", "end", "ask 1 1 A", "end", "ask 3 1 3", "end", "ask 0 2 9", "end", "ask 3 3 9", "lay 9", "end", "ask 1 1 7", "end", "ask 3 1 K", "end", "ask 0 1 4", "end", "ask 3 1 5", "end", "ask 2 1 A", "end", "ask 3 2 A", "end", "ask 1 1 4", "end", "ask 2 1 K", "end", "ask 3 1 4", "end", "ask 2 1 7", "end", "ask 0 1 A", "lay A", "end", "ask 3 1 5", "end", "ask 0 1 7", "end", "ask 2 1 5", "end", "ask 3 1 4", "end", "ask 2 1 7", "lay 7", "end", "ask 1 1 Q", "end", "ask 2 2 Q", "end", "ask 1 1 J", "end", "ask 2 1 3", "end", "ask 0 1 J", "end", "ask 1 3 Q", "lay Q", "end", "ask 2 3 J", "lay J", "end", "ask 0 1 4", "lay 4", "end", "ask 2 1 5", "lay 5", "end", "ask 1 3 K", "lay K", "end", "ask 3 1 3", "end", "ask 1 1 2", "end", "ask 2 1 3", "end", "ask 3 1 2", "end", "ask 1 2 3", "end", "ask 3 3 3", "lay 3", "end", "ask 2 2 2", "end", "ask 3 3 2", "lay 2", "end", "ask 1 1 6", "end", "ask 3 2 6", "end", "ask 2 1 T", "end", "ask 0 1 8", "lay 8", "end", "ask 1 3 6", "lay 6", "end", "ask 3 1 T", "end", "ask 1 2 T", "end", "ask 0 3 T"], "salt": "1cec739376b6e738feda140c159f4a7a", "movers": [{"seat": 0, "from": 1, "kind": "person", "name": "Ann"}, {"seat": 1, "from": 1, "kind": "person", "name": "Ben"}, {"seat": 2, "from": 1, "kind": "person", "name": "Cy"}, {"seat": 3, "from": 1, "kind": "person", "name": "Di"}]}',NULL);
INSERT INTO "games" VALUES(1456074443980800116,1456074443980800047,1456074443980800115,1.76722560000000691415e+09,'{"rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "level": "normal", "time_limit": null, "notes": true, "language": null, "by_post": false, "clock": 120}','{"format": 1, "players": ["Ann", "Cod \ud83e\udd16", "Cy", "Di"], "rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "dealer": 2, "deck": "8S 4S QH JH TD 2C 2H TS AH KH 9H AS 2S 9C 6S 4D KC 8H 9D QS TC 3C JD 5H 4C 3D 6H 7C KD 6C AC JC 3H QC 2D JS 5D 3S QD 4H TH 6D 8D 5C 7H 8C 9S 5S AD 7D KS 7S", "moves": ["ask 1 1 T", "end", "ask 2 1 6", "end", "ask 3 1 T", "end", "ask 2 2 T", "end", "ask 0 1 Q", "end", "ask 2 1 4", "end", "ask 3 1 A", "end", "ask 0 2 4", "end", "ask 2 1 3", "end", "ask 3 1 A", "end", "ask 1 1 4", "end", "ask 2 1 Q", "end", "ask 0 1 3", "end", "ask 2 2 3", "end", "ask 0 1 A", "end", "ask 1 1 3", "end", "ask 3 1 9", "end", "ask 1 2 Q", "end", "ask 0 1 6", "end", "ask 1 1 9", "end", "ask 0 3 3", "lay 3", "end", "ask 1 1 9", "end", "ask 3 1 6", "end", "ask 2 1 Q", "lay 4", "end", "ask 1 1 A", "end", "ask 3 3 Q", "lay Q", "end", "ask 2 1 T", "lay T", "end", "ask 0 1 2", "end", "ask 1 1 J", "end", "ask 2 2 2", "end"], "salt": "11dd3ef13cb4449154b46cf98557b0a5", "movers": [{"seat": 0, "from": 1, "kind": "person", "name": "Ann"}, {"seat": 1, "from": 1, "kind": "person", "name": "Ben"}, {"seat": 2, "from": 1, "kind": "person", "name": "Cy"}, {"seat": 3, "from": 1, "kind": "person", "name": "Di"}, {"seat": 1, "from": 65, "kind": "computer", "name": "Cod \ud83e\udd16"}]}',NULL);
INSERT INTO "games" VALUES(1456074443980800135,1456074443980800047,1456074443980800134,1.76722560000001192087e+09,'{"rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "level": "normal", "time_limit": null, "notes": true, "language": null, "by_post": false, "clock": 120}','{"format": 1, "players": ["Ann", "Cod \ud83e\udd16", "Cy", "Di"], "rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "dealer": 0, "deck": "7C JC 2S TC TD JS 6D 8S 9S 2C KH 7S 4C KC QH 5D QS 9H AC 4D 3S 8H 3C 9D 3D 4H QD JH 5C 7H 6H QC 9C 2D 7D 4S KS 5H AH 6S 6C 8D TH JD 3H AS AD 5S 8C 2H TS KD", "moves": ["ask 0 1 3", "end", "ask 1 1 T", "end", "ask 3 1 3", "end", "ask 2 1 Q", "end", "ask 0 1 9", "end", "ask 2 1 T", "end", "ask 3 1 K", "end", "ask 1 1 Q", "end", "ask 2 2 9", "end", "ask 1 1 K", "end", "ask 3 1 9", "lay 9", "end", "ask 1 1 Q", "end", "ask 3 1 3", "end", "ask 2 1 2", "end", "ask 3 2 Q", "end", "ask 2 3 Q", "lay Q", "end", "ask 0 1 K", "end", "ask 1 1 8", "end", "ask 2 1 3", "end", "ask 0 1 8", "end", "ask 2 2 K", "end", "ask 1 1 4", "end", "ask 3 1 7", "end", "ask 1 1 2", "end", "ask 2 1 7", "end", "ask 0 1 4", "lay 4", "end", "ask 1 2 7", "end", "ask 0 3 7", "lay 7", "end", "ask 2 1 K", "end", "ask 3 1 8", "end", "ask 0 1 2", "end", "ask 3 1 6", "end", "ask 0 2 T", "end", "ask 1 1 6", "lay 6", "end", "ask 2 1 5", "end", "ask 3 1 J", "end", "ask 1 1 T", "end", "ask 2 1 J", "end", "ask 1 2 3", "end", "ask 2 3 3", "lay 3", "end", "ask 1 2 J", "end", "ask 3 1 5", "end", "ask 1 1 A", "lay A", "end", "ask 0 1 5", "end", "ask 2 3 J", "lay J", "end", "ask 0 1 8", "end", "ask 3 1 K", "end", "ask 0 1 T", "lay 2", "end", "ask 2 2 8", "end", "ask 0 3 8", "lay 8", "end", "ask 1 1 K", "end", "ask 0 1 5", "end", "ask 3 3 T", "lay T", "end", "ask 2 1 K", "end", "ask 1 2 5", "end", "ask 2 3 5", "lay 5", "end", "ask 1 1 K"], "salt": "ee1637d24548d51aafbf4134ad52b1db", "movers": [{"seat": 0, "from": 1, "kind": "person", "name": "Ann"}, {"seat": 1, "from": 1, "kind": "person", "name": "Ben"}, {"seat": 2, "from": 1, "kind": "person", "name": "Cy"}, {"seat": 3, "from": 1, "kind": "person", "name": "Di"}, {"seat": 1, "from": 47, "kind": "computer", "name": "Cod \ud83e\udd16"}]}',NULL);
INSERT INTO "games" VALUES(1456074443980800163,1456074443980800047,1456074443980800163,1.76722560000001502038e+09,'{"rules": {"decks": 1, "jokers": false, "turn_order": "clockwise"}, "level": "normal", "time_limit": 840, "notes": true, "language": null, "by_post": false, "clock": 30}','{"format": 2, "players": ["Ben", "Hal", "Eve", "Gus"], "rules": {"decks": 1, "jokers": false, "turn_order": "clockwise"}, "dealer": 3, "deck": "AD 9D TS TC TH 8S 5D 8H AC QD 7C QH 6C 7H 2D KC 8C 4C 2S JS 6D 5S 9C 3C 3H 7D QS 6H KH KD 6S AH 3D JH AS KS 4H 3S 4D 8D 7S QC 5C 5H JD TD 2C 4S 9H JC 9S 2H", "moves": ["ask 2 1 A", "end", "ask 0 1 7", "end", "ask 1 1 7", "end", "ask 2 1 Q", "end", "ask 1 1 8", "end", "ask 3 2 Q", "end", "ask 3 1 2", "end", "ask 0 2 8", "end", "ask 3 1 A", "end", "time"], "salt": "cc7ccfc00b640d646670c7e39e9c50ff", "movers": [{"seat": 0, "from": 1, "kind": "person", "name": "Ben", "stand_in": [17, 18]}, {"seat": 1, "from": 1, "kind": "person", "name": "Hal"}, {"seat": 2, "from": 1, "kind": "person", "name": "Eve"}, {"seat": 3, "from": 1, "kind": "person", "name": "Gus"}]}',NULL);
INSERT INTO "games" VALUES(1456074443980800165,1456074443980800047,1456074443980800165,1.76722560000001502038e+09,'{"rules": {"decks": 1, "jokers": false, "turn_order": "clockwise"}, "level": "normal", "time_limit": 840, "notes": true, "language": null, "by_post": false, "clock": 30}','{"format": 2, "players": ["Cy", "Flo", "Ann", "Di"], "rules": {"decks": 1, "jokers": false, "turn_order": "clockwise"}, "dealer": 3, "deck": "AS TC AC JH 6D 4D 3H 2D AD 7H QC TH JD KC QS 5D TD 2S 6H 6S 9C 7S 7C 4C KD KS 4H 3S 9H 8H 3D KH 9S TS QD 6C 5S 2C 9D JS AH 3C 8C 8S 5H JC 4S 2H 7D QH 5C 8D", "moves": ["ask 1 1 A", "end", "ask 2 1 K", "end", "ask 0 1 A", "end", "ask 2 1 T", "end", "ask 2 2 A", "end", "ask 3 1 T", "end", "ask 3 1 Q", "end", "ask 2 1 3", "end", "ask 1 2 T", "end", "time"], "salt": "013ccedf86797dbb11b2a6def242cfda", "movers": [{"seat": 0, "from": 1, "kind": "person", "name": "Cy", "stand_in": [17, 18]}, {"seat": 1, "from": 1, "kind": "person", "name": "Flo"}, {"seat": 2, "from": 1, "kind": "person", "name": "Ann"}, {"seat": 3, "from": 1, "kind": "person", "name": "Di"}]}',NULL);
INSERT INTO "games" VALUES(1456074695639040000,1456074443980800047,1456074695639040000,1.7672256601000161171e+09,'{"rules": {"decks": 1, "jokers": false, "turn_order": "clockwise"}, "level": "normal", "time_limit": 1680, "notes": true, "language": null, "by_post": false, "clock": 30}','{"format": 2, "players": ["Ann", "Ben", "Cy", "Di", "Eve"], "rules": {"decks": 1, "jokers": false, "turn_order": "clockwise"}, "dealer": 4, "deck": "3S 7S 9H 6H 2D 8D QS QC 4D JH KH 8H 6D 2H 9S 6S 2S KS JD 9D TD JS AD 4C 5S 7D 7C 7H 4H KC 5C 5H 3H 4S JC 8C TH 6C 2C TS QH AH 3C AC 8S TC AS 9C 5D 3D KD QD", "moves": ["ask 3 1 3", "end", "ask 0 1 7", "end", "ask 1 2 7", "end", "ask 2 1 4", "lay 4", "end", "ask 1 1 9", "end", "ask 1 1 8", "end", "ask 2 3 7", "lay 7", "end", "ask 4 1 9", "end", "ask 1 1 J", "end", "time"], "salt": "73cbcbc911fe6c9071ed429aa84cc7d4", "movers": [{"seat": 0, "from": 1, "kind": "person", "name": "Ann"}, {"seat": 1, "from": 1, "kind": "person", "name": "Ben"}, {"seat": 2, "from": 1, "kind": "person", "name": "Cy"}, {"seat": 3, "from": 1, "kind": "person", "name": "Di", "stand_in": [19, 20]}, {"seat": 4, "from": 1, "kind": "person", "name": "Eve"}]}',NULL);
INSERT INTO "games" VALUES(1456075199416893466,1456074443980800047,0,1.76722578011002588271e+09,'{"rules": {"decks": 2, "jokers": false, "turn_order": "asked"}, "level": "beginner", "time_limit": null, "notes": true, "language": null, "by_post": false, "clock": null}','{"format": 1, "players": ["Ann", "Fry \ud83e\udd16", "Nipper \ud83e\udd16", "Smolt \ud83e\udd16"], "rules": {"decks": 2, "jokers": false, "turn_order": "asked"}, "dealer": 1, "deck": "4H 6H JH 8S 7C 9S QC 7D 4C 8S 4C 7H 4D 2D 6S JH 3D JD 3S 2C KD 6C KH 2C 5D AS 7S KC 4S KS 3H TD 9C TC TS QS 3C 6S AD QH JC 9D 3S 5S 6C 9S 2S 3D QD KD 8C QC 3C QH 5D 2H 5H 6D 8H 6H 3H 8H AC TH 9C AD TC AH AH JS 6D 9H QS 8C TD 8D AC 9D 4S 7C 4H 5C KC 8D KH 4D 2D JD KS 5H QD JS JC 2H TS 5C 9H 7D TH AS 7H 2S 5S 7S", "moves": ["ask 0 1 3", "end", "ask 1 1 J", "end", "ask 3 1 2", "end", "ask 0 1 A", "end", "ask 1 1 6", "end", "ask 3 1 8", "end", "ask 2 1 J", "end", "ask 1 1 4", "end", "ask 0 1 8", "end", "ask 3 1 J", "end", "ask 2 1 6", "end", "ask 3 1 K", "end", "ask 2 1 3", "end", "ask 0 1 4", "lay 4", "end", "ask 2 1 K", "end", "ask 1 1 5", "end", "ask 0 1 2", "end", "ask 3 1 6", "end", "ask 2 1 9", "end", "ask 3 1 Q", "end", "ask 0 1 9", "end", "ask 2 1 Q", "end", "ask 1 1 T", "end", "ask 2 1 2", "end", "ask 1 1 T", "end", "ask 0 1 8", "end", "ask 1 1 K", "lay K", "end", "ask 3 1 2", "end", "ask 0 1 Q", "end", "ask 3 2 Q", "end", "ask 1 1 4", "end", "ask 2 1 3", "end", "ask 0 1 5", "end", "ask 2 1 J", "lay J", "end", "ask 1 1 2", "end", "ask 0 1 9", "end", "ask 1 1 Q", "lay Q", "end", "ask 3 1 2", "end", "ask 2 1 3", "end", "ask 1 1 2", "end", "ask 2 1 2", "end", "ask 0 1 2", "end", "ask 2 1 6", "end", "ask 1 1 T", "end", "ask 3 1 2", "end", "ask 1 1 T", "end", "ask 0 1 K", "end", "ask 3 1 6", "end", "ask 2 1 3", "lay 3", "end", "ask 1 1 A", "end", "ask 3 1 9", "end", "ask 0 1 9", "end", "ask 1 1 6", "lay 6", "end", "ask 2 1 8", "end", "ask 0 1 2", "end", "ask 1 1 7", "end", "ask 3 1 3", "end", "ask 2 1 6", "end", "ask 1 1 5", "end", "ask 0 1 8", "lay 8", "end", "ask 3 1 7", "end", "ask 2 1 5", "end", "ask 1 1 2", "end", "ask 3 1 9", "end", "ask 1 1 6", "end", "ask 2 1 3", "end", "ask 3 1 T", "end", "ask 2 1 A", "end", "ask 0 1 T", "end", "ask 3 2 A", "end", "ask 2 1 3", "end", "ask 3 1 T", "lay T", "end", "ask 0 1 5", "end", "ask 2 1 A", "lay A", "end", "ask 0 1 7", "end", "ask 2 2 7", "end", "ask 3 1 2", "end", "ask 2 1 5", "end", "ask 1 1 2", "end", "ask 0 1 K", "lay 9", "end", "ask 1 1 7", "lay 7", "end", "ask 3 1 T", "end", "ask 1 1 5", "end", "ask 3 1 2", "end", "ask 2 1 5", "lay 5", "end", "ask 3 1 J", "lay 2", "end", "ask 2 1 4", "end", "ask 1 1 J", "end", "ask 2 1 8", "end", "ask 0 1 T", "end", "ask 2 1 Q", "end", "ask 1 1 9", "end", "ask 0 1 T", "end", "ask 3 1 4", "end", "ask 1 1 6", "lay 6", "end", "ask 3 1 3", "lay 3", "end", "ask 2 1 A", "end", "ask 1 1 9", "end", "ask 0 1 8", "end", "ask 3 1 4", "end", "ask 1 1 Q", "end", "ask 2 1 5", "end", "ask 3 1 9", "end", "ask 0 1 A", "end", "ask 3 2 Q", "end", "ask 0 1 A", "end", "ask 1 1 K", "end", "ask 2 1 T", "end", "ask 3 1 9", "end", "ask 2 1 A", "end", "ask 1 1 K", "end", "ask 2 1 8", "end", "ask 3 1 9", "end", "ask 1 1 A", "end", "ask 3 1 5", "end", "ask 2 1 A", "end", "ask 0 1 4", "end", "ask 2 1 K", "end", "ask 0 1 J", "end", "ask 2 2 4", "end", "ask 0 1 9", "lay 9", "end", "ask 3 1 Q", "end", "ask 2 1 A", "end", "ask 0 1 5", "end", "ask 2 1 Q", "end", "ask 0 1 5", "end", "ask 1 1 Q", "lay Q", "end", "ask 0 1 2", "end", "ask 3 1 K", "lay K", "end", "ask 0 1 T", "end", "ask 1 1 4", "end", "ask 3 1 8", "lay 8", "end", "ask 2 1 J", "end", "ask 3 1 J", "end", "ask 0 1 T", "end", "ask 3 1 4", "lay 4", "end", "ask 1 1 A", "end", "ask 2 1 T", "end", "ask 0 1 J", "end", "ask 3 1 7", "end", "ask 0 1 A", "end", "ask 1 1 7", "lay 7", "end", "ask 3 1 2", "end", "ask 2 1 A", "lay A", "end", "ask 1 1 J", "end", "ask 2 1 T", "end", "ask 1 1 5", "end", "ask 2 2 5", "end", "ask 1 1 5", "end", "ask 3 1 2", "end", "ask 2 1 T", "end", "ask 3 1 5", "end", "ask 1 1 T", "end", "ask 2 1 5", "end", "ask 1 3 5", "lay 5", "end", "ask 2 1 2", "lay 2", "end", "ask 3 1 J", "lay J", "end", "ask 1 1 T"], "salt": "b892dd9a31db76644f40f4946c0438a7", "movers": [{"seat": 0, "from": 1, "kind": "person", "name": "Ann"}, {"seat": 1, "from": 1, "kind": "computer", "name": "Fry \ud83e\udd16"}, {"seat": 2, "from": 1, "kind": "computer", "name": "Nipper \ud83e\udd16"}, {"seat": 3, "from": 1, "kind": "computer", "name": "Smolt \ud83e\udd16"}]}',NULL);
INSERT INTO "games" VALUES(1456075199416893481,1456074443980800047,0,1.76722578011002707477e+09,'{"rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "level": "normal", "time_limit": null, "notes": true, "language": null, "by_post": false, "clock": null}','{"format": 1, "players": ["Ben", "Cod \ud83e\udd16", "Haddock \ud83e\udd16", "Perch \ud83e\udd16"], "rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "dealer": 1, "deck": "KD 2C 4S JD TH 9H 9S QC JH KS 8C 3C 2S 3H 2H 6S QH 3S 2D 7H 4H 5D 5H 9C 3D TD 8D TS KC JC KH 6C AS AH 4C AC 4D 9D 8S 6H TC QS JS 5S 7S QD 5C 7D 8H 7C AD 6D", "moves": ["ask 1 1 4", "end", "ask 0 1 T", "end", "ask 2 1 4", "end", "ask 1 1 T", "end", "ask 3 1 9", "end", "ask 2 2 T", "end", "ask 0 1 K", "end", "ask 1 2 9", "end", "ask 3 1 J", "end", "ask 2 1 K", "end", "ask 3 2 K", "lay K", "end", "ask 1 1 T", "end", "ask 0 1 6", "end", "ask 3 1 9", "end", "ask 2 1 T", "end", "ask 1 1 J", "end", "ask 2 2 J", "end", "ask 3 1 Q", "end", "ask 0 1 A", "end", "ask 1 1 9", "end", "ask 2 1 Q", "end", "ask 0 2 4", "end", "ask 2 3 4", "lay 4", "end", "ask 1 1 3", "end", "ask 3 1 A", "end", "ask 2 2 3", "lay 3", "end", "ask 1 1 2", "end", "ask 2 1 J", "end", "ask 1 1 6", "end", "ask 3 3 T", "lay T", "end", "ask 0 3 9", "lay 9", "end", "ask 2 1 2", "end", "ask 3 1 6", "end", "ask 0 2 2", "end", "ask 3 3 2", "lay 2", "end", "ask 1 2 A", "end", "ask 2 2 6", "end", "ask 1 2 Q", "end", "ask 2 1 6", "lay J", "end", "ask 0 1 Q", "end", "ask 2 1 8", "end", "ask 1 1 Q", "lay Q", "end", "ask 3 1 7", "end", "ask 2 1 A", "end", "ask 0 1 5", "end", "ask 1 1 7", "end", "ask 2 2 5", "end", "ask 1 3 6", "lay 6", "end", "ask 2 1 5", "end", "ask 3 3 A", "lay A", "end", "ask 1 3 5", "lay 5", "end", "ask 0 2 7", "end", "ask 3 1 8", "end", "ask 2 3 7", "lay 7", "end", "ask 0 1 8", "end", "ask 2 2 8"], "salt": "022f1adf80d264b28ee78a0a29de524e", "movers": [{"seat": 0, "from": 1, "kind": "person", "name": "Ben"}, {"seat": 1, "from": 1, "kind": "computer", "name": "Cod \ud83e\udd16"}, {"seat": 2, "from": 1, "kind": "computer", "name": "Haddock \ud83e\udd16"}, {"seat": 3, "from": 1, "kind": "computer", "name": "Perch \ud83e\udd16"}]}',1767308400.0);
INSERT INTO "games" VALUES(1456075199416893519,1456074443980800047,1456075199416893519,1.76722578011003303528e+09,'{"rules": {"decks": 1, "jokers": false, "turn_order": "clockwise"}, "level": "normal", "time_limit": 780, "notes": true, "language": null, "by_post": false, "clock": 30}','{"format": 2, "players": ["Cy", "Ben", "Ann", "Gus"], "rules": {"decks": 1, "jokers": false, "turn_order": "clockwise"}, "dealer": 1, "deck": "8C 4C 9H QD KS QC 5C 4D QS 8D 7H TH 6S 7D JS KH 4H JH 2D 3H JD 4S 6D TS 5D 5S 2S AC AH 2C KD 9D 7C 8S 3D 7S AD 9C QH 2H TD KC 9S 6H AS JC 3C 3S 5H 6C TC 8H", "moves": ["ask 3 1 8", "end", "ask 0 1 4", "end", "ask 3 1 2", "end", "ask 3 1 4", "end", "ask 1 2 4", "end", "ask 2 3 4", "lay 4", "end", "ask 2 1 2", "end", "ask 0 1 T", "end", "ask 0 1 5", "end", "time"], "salt": "ae08d52ce29bf4840f7483fa4947329b", "movers": [{"seat": 0, "from": 1, "kind": "person", "name": "Cy"}, {"seat": 1, "from": 1, "kind": "person", "name": "Ben"}, {"seat": 2, "from": 1, "kind": "person", "name": "Ann", "stand_in": [18, 19]}, {"seat": 3, "from": 1, "kind": "person", "name": "Gus"}]}',NULL);
CREATE TABLE invitees (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	alerts BOOLEAN NOT NULL, 
	invitations BOOLEAN NOT NULL, 
	invited_at DOUBLE DEFAULT '0' NOT NULL, 
	pinged_at DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "invitees" VALUES(1456074443980800047,1456074443980800060,1,1,0.0,1767225600.0);
INSERT INTO "invitees" VALUES(1456074443980800047,1456074443980800057,0,1,1.76722578011003494261e+09,1.76722578011003494261e+09);
CREATE TABLE months (
	guild_id BIGINT NOT NULL, 
	month TEXT NOT NULL, 
	PRIMARY KEY (guild_id, month)
);
INSERT INTO "months" VALUES(1456074443980800047,'2026-01');
CREATE TABLE night_entrants (
	night_id BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	medal INTEGER, 
	PRIMARY KEY (night_id, number)
);
INSERT INTO "night_entrants" VALUES(1456074443980800158,1,1456074443980800047,1456074443980800051,'Ann',3);
INSERT INTO "night_entrants" VALUES(1456074443980800158,2,1456074443980800047,1456074443980800052,'Ben',1);
INSERT INTO "night_entrants" VALUES(1456074443980800158,3,1456074443980800047,1456074443980800053,'Cy',3);
INSERT INTO "night_entrants" VALUES(1456074443980800158,4,1456074443980800047,1456074443980800054,'Di',1);
INSERT INTO "night_entrants" VALUES(1456074443980800158,5,1456074443980800047,1456074443980800055,'Eve',3);
INSERT INTO "night_entrants" VALUES(1456074443980800158,6,1456074443980800047,1456074443980800056,'Flo',6);
INSERT INTO "night_entrants" VALUES(1456074443980800158,7,1456074443980800047,1456074443980800057,'Gus',6);
INSERT INTO "night_entrants" VALUES(1456074443980800158,8,1456074443980800047,1456074443980800058,'Hal',6);
INSERT INTO "night_entrants" VALUES(1456075199416893514,1,1456074443980800047,1456074443980800051,'Ann',NULL);
INSERT INTO "night_entrants" VALUES(1456075199416893514,2,1456074443980800047,1456074443980800052,'Ben',NULL);
INSERT INTO "night_entrants" VALUES(1456075199416893514,3,1456074443980800047,1456074443980800053,'Cy',NULL);
INSERT INTO "night_entrants" VALUES(1456075199416893514,4,1456074443980800047,1456074443980800054,'Di',NULL);
INSERT INTO "night_entrants" VALUES(1456075199416893514,5,1456074443980800047,1456074443980800055,'Eve',NULL);
INSERT INTO "night_entrants" VALUES(1456075199416893514,6,1456074443980800047,1456074443980800056,'Flo',NULL);
INSERT INTO "night_entrants" VALUES(1456075199416893514,7,1456074443980800047,1456074443980800057,'Gus',NULL);
INSERT INTO "night_entrants" VALUES(1456075199416893514,8,1456074443980800047,1456074443980800058,'Hal',NULL);
INSERT INTO "night_entrants" VALUES(1456075199416893537,1,1456074443980800047,1456074443980800051,'Ann',NULL);
INSERT INTO "night_entrants" VALUES(1456075199416893537,2,1456074443980800047,1456074443980800052,'Ben',NULL);
INSERT INTO "night_entrants" VALUES(1456075199416893537,3,1456074443980800047,1456074443980800053,'Cy',NULL);
CREATE TABLE night_scores (
	game_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	points DOUBLE NOT NULL, 
	sets INTEGER NOT NULL, 
	share DOUBLE NOT NULL, 
	PRIMARY KEY (game_id, user_id)
);
INSERT INTO "night_scores" VALUES(1456075199416893519,1456074443980800053,1456074443980800047,30.0,0,0.0);
INSERT INTO "night_scores" VALUES(1456075199416893519,1456074443980800052,1456074443980800047,30.0,0,0.0);
INSERT INTO "night_scores" VALUES(1456075199416893519,1456074443980800051,1456074443980800047,30.0,0,0.0);
INSERT INTO "night_scores" VALUES(1456075199416893519,1456074443980800057,1456074443980800047,70.0,1,4.0);
CREATE TABLE nights (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "nights" VALUES(1456074443980800158,1456074443980800047,'past','{"version":2,"night":{"channel_id":1456074443980800155,"rounds":1,"seconds":1800,"turn_order":"clockwise","starts_at":null,"reminded":null,"language":"en-US","pictures":true,"phase":"over","round":2,"entrants":[{"number":1,"status":"in","tapped_in":0},{"number":2,"status":"in","tapped_in":0},{"number":3,"status":"in","tapped_in":0},{"number":4,"status":"in","tapped_in":0},{"number":5,"status":"in","tapped_in":0},{"number":6,"status":"in","tapped_in":0},{"number":7,"status":"in","tapped_in":0},{"number":8,"status":"in","tapped_in":0}],"matches":[{"round":1,"number":1,"entrants":[2,8,5,7],"stage":"played","thread_id":1456074443980800163,"attempt":0,"scores":[[2,[40.0,0,1.0]],[8,[40.0,0,1.0]],[5,[40.0,0,1.0]],[7,[40.0,0,1.0]]]},{"round":1,"number":2,"entrants":[3,6,1,4],"stage":"played","thread_id":1456074443980800165,"attempt":0,"scores":[[3,[40.0,0,1.0]],[6,[40.0,0,1.0]],[1,[40.0,0,1.0]],[4,[40.0,0,1.0]]]},{"round":2,"number":1,"entrants":[1,2,3,4,5],"stage":"played","thread_id":1456074695639040000,"attempt":0,"scores":[[1,[25.0,0,0.0]],[2,[62.5,1,2.5]],[3,[25.0,0,0.0]],[4,[62.5,1,2.5]],[5,[25.0,0,0.0]]]}],"began":9.5367431640625e-7,"until":1800.0000009536743,"time_limit":1680,"hindered":false,"ended_at":1767225660.100016,"now":60.1000030040741,"unix_time":1767225660.100016,"version":19}}');
INSERT INTO "nights" VALUES(1456075199416893514,1456074443980800047,'open','{"version":2,"night":{"channel_id":1456075199416893511,"rounds":2,"seconds":2700,"turn_order":"clockwise","starts_at":null,"reminded":null,"language":"en-US","pictures":true,"phase":"round","round":1,"entrants":[{"number":1,"status":"in","tapped_in":0},{"number":2,"status":"in","tapped_in":0},{"number":3,"status":"in","tapped_in":0},{"number":4,"status":"in","tapped_in":0},{"number":5,"status":"in","tapped_in":0},{"number":6,"status":"in","tapped_in":0},{"number":7,"status":"in","tapped_in":0},{"number":8,"status":"in","tapped_in":0}],"matches":[{"round":1,"number":1,"entrants":[3,2,1,7],"stage":"played","thread_id":1456075199416893519,"attempt":0,"scores":[[3,[30.0,0,0.0]],[2,[30.0,0,0.0]],[1,[30.0,0,0.0]],[7,[70.0,1,4.0]]]},{"round":1,"number":2,"entrants":[4,6,8,5],"stage":"dealt","thread_id":1456075199416893521,"attempt":0,"scores":[]}],"began":1.1920928955078125e-6,"until":860.0000011920929,"time_limit":780,"hindered":false,"ended_at":0,"now":2.1457672119140625e-6,"unix_time":1767225780.110033,"version":12}}');
INSERT INTO "nights" VALUES(1456075199416893537,1456074443980800047,'open','{"version":2,"night":{"channel_id":1456075199416893534,"rounds":2,"seconds":2700,"turn_order":"clockwise","starts_at":1767229980.110034,"reminded":null,"language":"en-US","pictures":true,"phase":"sign_up","round":0,"entrants":[{"number":1,"status":"in","tapped_in":0},{"number":2,"status":"in","tapped_in":0},{"number":3,"status":"in","tapped_in":0}],"matches":[],"began":0,"until":0,"time_limit":0,"hindered":false,"ended_at":0,"now":9.5367431640625e-7,"unix_time":1767225780.110035,"version":2}}');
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
	best_streak INTEGER NOT NULL, season TEXT DEFAULT 'all' NOT NULL, 
	PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "players" VALUES(1456074443980800047,1456074443980800051,'Ann',2.40428410332560211766e+01,6.17683636175868,38,25,41,34,0,1,'all');
INSERT INTO "players" VALUES(1456074443980800047,1456074443980800052,'Ben',2.72163999286310094301e+01,6.40132668747678579279e+00,27,16,32,29,0,1,'all');
INSERT INTO "players" VALUES(1456074443980800047,1456074443980800053,'Cy',2.1408728867213916657e+01,6.18507977394131280846e+00,44,28,41,48,0,1,'all');
INSERT INTO "players" VALUES(1456074443980800047,1456074443980800054,'Di',2.64772030541116656357e+01,6.44479200569895382955e+00,35,17,26,34,1,1,'all');
INSERT INTO "players" VALUES(1456074443980800047,1456074443980800058,'Hal',25.0,7.84186623591372544694e+00,2,1,2,2,0,0,'all');
INSERT INTO "players" VALUES(1456074443980800047,1456074443980800055,'Eve',2.3048296297674042421e+01,7.33939354762895934669e+00,3,1,1,2,0,0,'all');
INSERT INTO "players" VALUES(1456074443980800047,1456074443980800057,'Gus',2.85546722136310151532e+01,7.38535768386336499702e+00,4,3,6,4,1,1,'all');
INSERT INTO "players" VALUES(1456074443980800047,1456074443980800056,'Flo',25.0,7.81557989302598521419e+00,2,1,1,2,0,0,'all');
CREATE TABLE practice (
	user_id BIGINT NOT NULL, 
	level TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	PRIMARY KEY (user_id, level)
);
INSERT INTO "practice" VALUES(1456074443980800051,'beginner',1,1);
CREATE TABLE preferences (
	user_id BIGINT NOT NULL, 
	sets TEXT NOT NULL, 
	dm_channel_id BIGINT, pings TEXT, confirm BOOLEAN, language TEXT, 
	PRIMARY KEY (user_id)
);
INSERT INTO "preferences" VALUES(1456074443980800051,'ask',NULL,'always',1,NULL);
INSERT INTO "preferences" VALUES(1456074443980800052,'keep',1456074443980800084,'auto',0,NULL);
INSERT INTO "preferences" VALUES(1456074443980800058,'ask',NULL,'never',0,'de');
CREATE TABLE receipts (
	owner TEXT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (owner)
);
INSERT INTO "receipts" VALUES('table 1456074696058470405',1456074443980800047,'{"lobby":{"channel_id":1456074696058470404,"message_id":1456074696058470406,"version":0,"posted_at":1767225660.100017,"stays":true,"attempt":null},"table":{"channel_id":1456074696058470404,"message_id":1456075199416893447,"version":13,"posted_at":1767225780.110022,"stays":false,"attempt":null}}');
INSERT INTO "receipts" VALUES('table 1456075199416893451',1456074443980800047,'{"where":{"channel_id":1456075199416893452,"message_id":1456075199416893461,"version":0,"posted_at":1767225780.110024,"stays":true,"attempt":null},"table":{"channel_id":1456075199416893452,"message_id":1456075199416893462,"version":8,"posted_at":1767225780.110024,"stays":false,"attempt":null},"ping 3":{"channel_id":1456075199416893452,"message_id":1456075199416893464,"version":0,"posted_at":1767225780.110025,"stays":false,"attempt":null}}');
INSERT INTO "receipts" VALUES('table 1456075199416893491',1456074443980800047,'{"lobby":{"channel_id":1456075199416893490,"message_id":1456075199416893492,"version":0,"posted_at":1767225780.110028,"stays":true,"attempt":null},"table":{"channel_id":1456075199416893490,"message_id":1456075199416893505,"version":7,"posted_at":1767225780.11003,"stays":false,"attempt":null},"ping 1":{"channel_id":1456075199416893490,"message_id":1456075199416893503,"version":0,"posted_at":1767225780.110029,"stays":false,"attempt":null}}');
INSERT INTO "receipts" VALUES('night 1456075199416893514',1456074443980800047,'{"board 1":{"channel_id":1456075199416893511,"message_id":1456075199416893525,"version":9,"posted_at":1767225780.110032,"stays":false,"attempt":null}}');
INSERT INTO "receipts" VALUES('table 1456075199416893521',1456074443980800047,'{"lobby":{"channel_id":1456075199416893521,"message_id":1456075199416893529,"version":0,"posted_at":1767225780.110032,"stays":true,"attempt":null},"table":{"channel_id":1456075199416893521,"message_id":1456075199416893530,"version":1,"posted_at":1767225780.110032,"stays":false,"attempt":null},"ping 1":{"channel_id":1456075199416893521,"message_id":1456075199416893531,"version":0,"posted_at":1767225780.110032,"stays":false,"attempt":null}}');
INSERT INTO "receipts" VALUES('night 1456075199416893537',1456074443980800047,'{"board 0":{"channel_id":1456075199416893534,"message_id":1456075199416893539,"version":1,"posted_at":1767225780.110034,"stays":false,"attempt":null}}');
INSERT INTO "receipts" VALUES('table 1456075199416893541',1456074443980800047,'{"lobby":{"channel_id":1456075199416893540,"message_id":1456075199416893547,"version":5,"posted_at":1767225780.110036,"stays":true,"attempt":null},"lobby ping 0":{"channel_id":1456075199416893540,"message_id":1456075199416893543,"version":0,"posted_at":1767225780.110035,"stays":true,"attempt":null}}');
INSERT INTO "receipts" VALUES('table 1456075199416893549',1456074443980800047,'{"lobby":{"channel_id":1456075199416893548,"message_id":1456075199416893550,"version":0,"posted_at":1767225780.110037,"stays":true,"attempt":null},"table":{"channel_id":1456075199416893548,"message_id":null,"version":null,"posted_at":0,"stays":false,"attempt":{"nonce":"64b70692ab6a8e788b99","marker":"fish:play:1456075199416893549:0:table e3b0c44298fc1c14","version":4,"at":1767225780.110038}},"ping 1":{"channel_id":1456075199416893548,"message_id":null,"version":null,"posted_at":0,"stays":false,"attempt":{"nonce":"3c2168ba6cae302d2b9b","marker":"fish:play:1456075199416893549:0:call 2747ffaf1758a3cd","version":0,"at":1767225780.110038}}}');
CREATE TABLE seasons (
	guild_id BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	began_at DOUBLE NOT NULL, 
	PRIMARY KEY (guild_id, number)
);
CREATE TABLE seats (
	game_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	seat INTEGER, 
	rating_before INTEGER, 
	rating_after INTEGER, movers JSON, judged_asks INTEGER, accuracy DOUBLE, 
	PRIMARY KEY (game_id, user_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1456074443980800095,1456074443980800051,0,1000,1050,'[0]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800095,1456074443980800052,1,1000,950,'[1]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800095,1456074443980800053,2,1000,1150,'[2]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800095,1456074443980800054,3,1000,850,'[3]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800116,1456074443980800051,0,1050,952,'[0]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800116,1456074443980800053,2,1150,1038,'[2]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800116,1456074443980800054,3,850,962,'[3]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800116,1456074443980800052,NULL,950,1048,'[1]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800135,1456074443980800051,0,952,1060,'[0]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800135,1456074443980800053,2,1038,926,'[2]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800135,1456074443980800054,3,962,965,'[3]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800135,1456074443980800052,NULL,NULL,NULL,'[1]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800163,1456074443980800052,0,1048,1048,'[0]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800163,1456074443980800058,1,1000,1000,'[1]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800163,1456074443980800055,2,1000,1000,'[2]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800163,1456074443980800057,3,1000,1000,'[3]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800165,1456074443980800053,0,926,926,'[0]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800165,1456074443980800056,1,1000,1000,'[1]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800165,1456074443980800051,2,1060,1060,'[2]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074443980800165,1456074443980800054,3,965,965,'[3]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074695639040000,1456074443980800051,0,1060,993,'[0]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074695639040000,1456074443980800052,1,1048,1139,'[1]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074695639040000,1456074443980800053,2,926,875,'[2]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074695639040000,1456074443980800054,3,965,1059,'[3]',NULL,NULL);
INSERT INTO "seats" VALUES(1456074695639040000,1456074443980800055,4,1000,922,'[4]',NULL,NULL);
INSERT INTO "seats" VALUES(1456075199416893466,1456074443980800051,0,NULL,NULL,'[0]',NULL,NULL);
INSERT INTO "seats" VALUES(1456075199416893481,1456074443980800052,0,NULL,NULL,'[0]',NULL,NULL);
INSERT INTO "seats" VALUES(1456075199416893519,1456074443980800053,0,875,856,'[0]',NULL,NULL);
INSERT INTO "seats" VALUES(1456075199416893519,1456074443980800052,1,1139,1089,'[1]',NULL,NULL);
INSERT INTO "seats" VALUES(1456075199416893519,1456074443980800051,2,993,962,'[2]',NULL,NULL);
INSERT INTO "seats" VALUES(1456075199416893519,1456074443980800057,3,1000,1142,'[3]',NULL,NULL);
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	setup JSON, 
	removed_at DOUBLE, time_zone TEXT, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1456074443980800047,'{"rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "level": "normal", "time_limit": null, "notes": true, "language": null, "by_post": false, "clock": 120}',NULL,'Europe/Paris');
CREATE TABLE steals (
	guild_id BIGINT NOT NULL, 
	thief_id BIGINT NOT NULL, 
	victim_id BIGINT NOT NULL, 
	cards INTEGER NOT NULL, 
	PRIMARY KEY (guild_id, thief_id, victim_id)
);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800051,1456074443980800053,13);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800051,1456074443980800054,8);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800051,1456074443980800052,14);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800052,1456074443980800053,13);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800052,1456074443980800054,10);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800052,1456074443980800051,7);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800053,1456074443980800054,13);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800053,1456074443980800052,7);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800053,1456074443980800051,13);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800054,1456074443980800051,7);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800054,1456074443980800053,12);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800054,1456074443980800052,5);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800052,1456074443980800058,1);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800058,1456074443980800057,2);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800055,1456074443980800058,1);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800057,1456074443980800055,1);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800057,1456074443980800052,2);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800056,1456074443980800054,1);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800053,1456074443980800055,1);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800052,1456074443980800057,1);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800051,1456074443980800057,1);
INSERT INTO "steals" VALUES(1456074443980800047,1456074443980800057,1456074443980800051,3);
CREATE TABLE tables (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	people TEXT NOT NULL, 
	document TEXT NOT NULL, owner_id BIGINT, expires_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES(1456074696058470405,1456074443980800047,' 1456074443980800051 1456074443980800052 1456074443980800053 1456074443980800054 1456074443980800055 ','{"version":3,"mode":"channel","table":{"id":1456074696058470405,"guild_id":1456074443980800047,"channel_id":1456074696058470404,"host":1456074443980800051,"setup":{"rules":{"decks":2,"jokers":false,"turn_order":"asked"},"turn_seconds":120,"level":"normal","time_limit":null,"notes":true,"language":null,"by_post":false},"players":[{"id":1456074443980800051,"name":"Ann","preferences":{"sets":"ask","dm_channel_id":null,"pings":"always","confirm":true,"language":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0,"also":["user2"],"locale":"en-US","bank_full_at":0},{"id":1456074443980800052,"name":"Ben","preferences":{"sets":"keep","dm_channel_id":1456074443980800084,"pings":"auto","confirm":false,"language":null},"latecomer":false,"left_at":null,"turns":3,"stood_in":1,"timeouts":0,"also":["user3"],"locale":"en-US","bank_full_at":0},{"id":1456074443980800053,"name":"Cy","preferences":{"sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null},"latecomer":false,"left_at":null,"turns":3,"stood_in":0,"timeouts":0,"also":["user4"],"locale":"en-US","bank_full_at":0},{"id":1456074443980800055,"name":"Eve","preferences":{"sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null},"latecomer":true,"left_at":null,"turns":1,"stood_in":0,"timeouts":0,"also":["user6"],"locale":"en-US","bank_full_at":0}],"day":"","night_id":null,"language":"en-US","pictures":true,"place":"channel","stage":"paused","salt":"0bcf7388184a7a9deb2600c862f9be51","tenures":[{"seat":0,"first_move":1,"name":"Ann","computer":false,"stand_in":[],"user_id":1456074443980800051},{"seat":1,"first_move":1,"name":"Ben","computer":false,"stand_in":[12,13,14],"user_id":1456074443980800052},{"seat":2,"first_move":1,"name":"Cy","computer":false,"stand_in":[],"user_id":1456074443980800053},{"seat":3,"first_move":1,"name":"Di","computer":false,"stand_in":[],"user_id":1456074443980800054},{"seat":3,"first_move":15,"name":"Cod 🤖","computer":true,"stand_in":[],"user_id":null},{"seat":3,"first_move":17,"name":"Eve","computer":false,"stand_in":[],"user_id":1456074443980800055}],"departed":[{"person":{"id":1456074443980800054,"name":"Di","preferences":{"sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null},"latecomer":false,"left_at":14,"turns":2,"stood_in":0,"timeouts":0,"also":["user5"],"locale":"en-US","bank_full_at":0},"seat":3,"after":14,"kicked_by":null,"out":false,"undoable":true}],"barred":[],"rematch_players":[],"lobby_pings":[],"stop_votes":[],"events":[{"after":0,"what":"dealt","who":"Ann","user_id":1456074443980800051,"computer":""},{"after":11,"what":"timed_out","who":"Ben","user_id":1456074443980800052,"computer":""},{"after":14,"what":"left","who":"Di","user_id":1456074443980800054,"computer":"Cod 🤖"},{"after":16,"what":"took_over","who":"Eve","user_id":1456074443980800055,"computer":"Cod 🤖"},{"after":22,"what":"paused","who":"Ann","user_id":1456074443980800051,"computer":""}],"version":13,"ping_number":12,"ping_pending":false,"reminded":false,"standing_in":false,"now":120.01000499725342,"since":120.01000499725342,"unix_time":1767225780.110022,"played":120.0100040435791,"looked_at":0},"game":{"dealer":2,"deck":"JH AS TD AD 4D AH TS 7D 2D AS 4H JD TS 5S 4S 5S 3H 7S 3D 5C 2H 2H KC 5D QS 4D QS KC QH 5D TH 7C 8S 7S 9D 2D TD 5H 8C 4C AH 5C 7H KH 6S KH 3C TH 6C 6H 9H 8C 7D QH 8S KD 9C JC 3S 6C 3H JC 3S 9S JH 8D JS 8H 8D 6D QC 4C AD KS JS 2C KS AC TC 9D 4S 2S 5H QC 4H KD 8H AC 6S 9C 6D 2S QD 7C 7H 9S TC 9H JD 6H QD 3D 3C 2C","moves":["ask 2 1 2","end","ask 1 1 5","lay 5","end","ask 2 1 T","end","ask 3 1 J","end","ask 1 1 T","end","ask 3 2 T","lay T","end","ask 2 1 Q","end","ask 1 1 J","end","ask 3 1 Q","end","ask 1 2 Q","end"]}}',NULL,NULL);
INSERT INTO "tables" VALUES(1456075199416893451,1456074443980800047,' 1456074443980800051 1456074443980800052 1456074443980800053 1456074443980800054 ','{"version":3,"mode":"channel","table":{"id":1456075199416893451,"guild_id":1456074443980800047,"channel_id":1456075199416893452,"host":1456074443980800051,"setup":{"rules":{"decks":2,"jokers":false,"turn_order":"asked"},"turn_seconds":7200,"level":"normal","time_limit":null,"notes":true,"language":null,"by_post":true},"players":[{"id":1456074443980800051,"name":"Ann","preferences":{"sets":"ask","dm_channel_id":null,"pings":"always","confirm":true,"language":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0,"also":["user2"],"locale":"en-US","bank_full_at":0},{"id":1456074443980800052,"name":"Ben","preferences":{"sets":"keep","dm_channel_id":1456074443980800084,"pings":"auto","confirm":false,"language":null},"latecomer":false,"left_at":null,"turns":1,"stood_in":0,"timeouts":0,"also":["user3"],"locale":"en-US","bank_full_at":0},{"id":1456074443980800053,"name":"Cy","preferences":{"sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null},"latecomer":false,"left_at":null,"turns":1,"stood_in":0,"timeouts":0,"also":["user4"],"locale":"en-US","bank_full_at":0},{"id":1456074443980800054,"name":"Di","preferences":{"sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0,"also":["user5"],"locale":"en-US","bank_full_at":0}],"day":"","night_id":null,"language":"en-US","pictures":true,"place":"own_thread","stage":"playing","salt":"b511242818dde8978ddc6de0856a5855","tenures":[{"seat":0,"first_move":1,"name":"Ann","computer":false,"stand_in":[],"user_id":1456074443980800051},{"seat":1,"first_move":1,"name":"Ben","computer":false,"stand_in":[],"user_id":1456074443980800052},{"seat":2,"first_move":1,"name":"Cy","computer":false,"stand_in":[],"user_id":1456074443980800053},{"seat":3,"first_move":1,"name":"Di","computer":false,"stand_in":[],"user_id":1456074443980800054}],"departed":[],"barred":[],"rematch_players":[],"lobby_pings":[],"stop_votes":[],"events":[{"after":0,"what":"dealt","who":"Ann","user_id":1456074443980800051,"computer":""}],"version":8,"ping_number":3,"ping_pending":false,"reminded":false,"standing_in":false,"now":1.9073486328125e-6,"since":1.9073486328125e-6,"unix_time":1767225780.110025,"played":9.5367431640625e-7,"looked_at":0},"game":{"dealer":0,"deck":"2D 7H QD QH 3H 5C 2C JD 6S 4S TD KC AC 5D 4H 7C 2H TC KC AS 2S KS QC 3C 8S AH 9C 4C 2C 9S 3H JH 3D 5S QS 6H 3D 3C KD 6H 4D JH AS TH 9H 6D TS 9C 9S 7D 7D JS 4C 7C JC KS 4H 8C JC AD 2D 6C 4S 5H 2S 8D AD 7S 8C 9D AC TD 2H 6S JD JS KH 4D QS TS 5C 8H KD 9D TH KH TC 7S 8H 5D 9H QH AH QD 3S 6D 8S 3S 7H QC 5S 5H 6C 8D","moves":["ask 2 1 2","lay 2","end","ask 3 1 5","end"]}}',NULL,NULL);
INSERT INTO "tables" VALUES(1456075199416893468,1456074443980800047,' 1456074443980800059 ','{"version":3,"mode":"solo","table":{"id":1456075199416893468,"guild_id":1456074443980800047,"channel_id":0,"host":1456074443980800059,"setup":{"rules":{"decks":2,"jokers":false,"turn_order":"asked"},"turn_seconds":null,"level":"beginner","time_limit":null,"notes":true,"language":null,"by_post":false},"players":[{"id":1456074443980800059,"name":"Ivy","preferences":{"sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null},"latecomer":false,"left_at":null,"turns":3,"stood_in":0,"timeouts":0,"also":["user10"],"locale":"en-US","bank_full_at":0},{"name":"Fry","level":"beginner"},{"name":"Nipper","level":"beginner"},{"name":"Smolt","level":"beginner"}],"day":"","night_id":null,"language":"","pictures":true,"place":"channel","stage":"playing","salt":"f8fb7d29f0320edd4b952ca9baa1aa67","tenures":[{"seat":0,"first_move":1,"name":"Ivy","computer":false,"stand_in":[],"user_id":1456074443980800059},{"seat":1,"first_move":1,"name":"Fry 🤖","computer":true,"stand_in":[],"user_id":null},{"seat":2,"first_move":1,"name":"Nipper 🤖","computer":true,"stand_in":[],"user_id":null},{"seat":3,"first_move":1,"name":"Smolt 🤖","computer":true,"stand_in":[],"user_id":null}],"departed":[],"barred":[],"rematch_players":[],"lobby_pings":[],"stop_votes":[],"events":[{"after":0,"what":"dealt","who":"Ivy","user_id":1456074443980800059,"computer":""}],"version":10,"ping_number":20,"ping_pending":false,"reminded":false,"standing_in":false,"now":0.0,"since":0.0,"unix_time":1767225780.110027,"played":0.0,"looked_at":1767225780.110027},"game":{"dealer":0,"deck":"3H 4H AD 6D TD 6S QS 3S KC QH JC 8S 5D QD 9H 2H JH TC 2D TD 3C 3C 2S 5H 3S 3D 9D 8C JS 8H TC JH 7D AH KH 5C QH TH KD 8D 5H AC TS 7C 4S 9S TS 5S AD QC 2C KD 7H 4S 4D 6H 8H 5D 9H QC JD KS 7S 2D JD KS AC 4H 3H AS 7H 5C 6D QD AS KC 7D 8C 9S 9C 2C KH 4D TH AH 5S 6C QS 7C 3D 8D JC 9C 6C 6H JS 7S 4C 2S 4C 8S 9D 2H 6S","moves":["ask 2 1 3","end","ask 0 1 6","end","ask 1 2 3","end","ask 3 1 3","end","ask 2 1 9","end","ask 0 1 6","end","ask 1 1 3","lay 3","end","ask 2 1 K","end","ask 1 1 6","end","ask 2 1 J","end","ask 0 1 T","end","ask 1 1 8","end","ask 3 1 K","end","ask 2 1 2","end","ask 1 1 Q","end","ask 3 1 5","end","ask 2 1 9","end","ask 1 1 T","lay T","end","ask 0 1 J","end"]}}',1456074443980800059,1.76783058011002707486e+09);
INSERT INTO "tables" VALUES(1456075199416893479,1456074443980800047,' 1456074443980800060 ','{"version":3,"mode":"lesson","table":{"id":1456075199416893479,"guild_id":1456074443980800047,"channel_id":0,"host":1456074443980800060,"setup":{"rules":{"decks":2,"jokers":false,"turn_order":"asked"},"turn_seconds":null,"level":"beginner","time_limit":null,"notes":true,"language":null,"by_post":false},"players":[{"id":1456074443980800060,"name":"Jo","preferences":{"sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0,"also":["user11"],"locale":"en-US","bank_full_at":0},{"name":"Fry","level":"beginner"},{"name":"Nipper","level":"beginner"},{"name":"Smolt","level":"beginner"}],"day":"","night_id":null,"language":"","pictures":true,"place":"channel","stage":"playing","salt":"","tenures":[{"seat":0,"first_move":1,"name":"Jo","computer":false,"stand_in":[],"user_id":1456074443980800060},{"seat":1,"first_move":1,"name":"Fry 🤖","computer":true,"stand_in":[],"user_id":null},{"seat":2,"first_move":1,"name":"Nipper 🤖","computer":true,"stand_in":[],"user_id":null},{"seat":3,"first_move":1,"name":"Smolt 🤖","computer":true,"stand_in":[],"user_id":null}],"departed":[],"barred":[],"rematch_players":[],"lobby_pings":[],"stop_votes":[],"events":[{"after":0,"what":"dealt","who":"Jo","user_id":1456074443980800060,"computer":""}],"version":2,"ping_number":1,"ping_pending":false,"reminded":false,"standing_in":false,"now":0.0,"since":0.0,"unix_time":1767225780.110027,"played":0.0,"looked_at":1767225780.110027},"game":{"dealer":3,"deck":"KS KH KD KC 7S 7H 7D 7C 7S 5S 5H 5D 7H QS QH QD 5C QC QS 9S 5S QH QD 4S QC 9H 4H JS 2S 3S 8S 6S TS AS 2H 3H 8H 6H TH AH 2D 3D 8D 6D TD AD AC 2C 3C 4D 4C 6C 8C 9D 9C TC JH JD JC AS AH AD AC 2S 2H 2D 2C 3S 3H 3D 3C 4S 4H 4D 4C 5H 5D 5C 6S 6H 6D 6C 7D 7C 8S 8H 8D 8C 9S 9H 9D 9C TS TH TD TC JS JH JD JC KS KH KD KC","moves":[]}}',1456074443980800060,1.76783058011002707486e+09);
INSERT INTO "tables" VALUES(1456075199416893483,1456074443980800047,' 1456074443980800055 ','{"version":3,"mode":"daily","table":{"id":1456075199416893483,"guild_id":1456074443980800047,"channel_id":0,"host":1456074443980800055,"setup":{"rules":{"decks":1,"jokers":false,"turn_order":"asked"},"turn_seconds":null,"level":"normal","time_limit":null,"notes":true,"language":null,"by_post":false},"players":[{"id":1456074443980800055,"name":"Eve","preferences":{"sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null},"latecomer":false,"left_at":null,"turns":2,"stood_in":0,"timeouts":0,"also":["user6"],"locale":"en-US","bank_full_at":0},{"name":"Cod","level":"normal"},{"name":"Haddock","level":"normal"},{"name":"Perch","level":"normal"}],"day":"2026-01-01","night_id":null,"language":"","pictures":true,"place":"channel","stage":"playing","salt":"022f1adf80d264b28ee78a0a29de524e","tenures":[{"seat":0,"first_move":1,"name":"Eve","computer":false,"stand_in":[],"user_id":1456074443980800055},{"seat":1,"first_move":1,"name":"Cod 🤖","computer":true,"stand_in":[],"user_id":null},{"seat":2,"first_move":1,"name":"Haddock 🤖","computer":true,"stand_in":[],"user_id":null},{"seat":3,"first_move":1,"name":"Perch 🤖","computer":true,"stand_in":[],"user_id":null}],"departed":[],"barred":[],"rematch_players":[],"lobby_pings":[],"stop_votes":[],"events":[{"after":0,"what":"dealt","who":"Eve","user_id":1456074443980800055,"computer":""}],"version":7,"ping_number":14,"ping_pending":false,"reminded":false,"standing_in":false,"now":0.0,"since":0.0,"unix_time":1767225780.110028,"played":0.0,"looked_at":1767225780.110028},"game":{"dealer":1,"deck":"KD 2C 4S JD TH 9H 9S QC JH KS 8C 3C 2S 3H 2H 6S QH 3S 2D 7H 4H 5D 5H 9C 3D TD 8D TS KC JC KH 6C AS AH 4C AC 4D 9D 8S 6H TC QS JS 5S 7S QD 5C 7D 8H 7C AD 6D","moves":["ask 1 1 4","end","ask 0 1 T","end","ask 2 1 4","end","ask 1 1 T","end","ask 3 1 9","end","ask 2 2 T","end","ask 0 1 K","end","ask 1 2 9","end","ask 3 1 J","end","ask 2 1 K","end","ask 3 2 K","lay K","end","ask 1 1 T","end","ask 0 1 6","end"]}}',1456074443980800055,1.76783058011002802852e+09);
INSERT INTO "tables" VALUES(1456075199416893491,1456074443980800047,' 1456074443980800051 1456074443980800052 1456074443980800053 1456074443980800054 ','{"version":3,"mode":"channel","table":{"id":1456075199416893491,"guild_id":1456074443980800047,"channel_id":1456075199416893490,"host":1456074443980800051,"setup":{"rules":{"decks":2,"jokers":false,"turn_order":"asked"},"turn_seconds":120,"level":"normal","time_limit":null,"notes":true,"language":null,"by_post":false},"players":[{"id":1456074443980800051,"name":"Ann","preferences":{"sets":"ask","dm_channel_id":null,"pings":"always","confirm":true,"language":null},"latecomer":false,"left_at":null,"turns":1,"stood_in":0,"timeouts":0,"also":["user2"],"locale":"en-US","bank_full_at":0},{"id":1456074443980800052,"name":"Ben","preferences":{"sets":"keep","dm_channel_id":1456074443980800084,"pings":"auto","confirm":false,"language":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0,"also":["user3"],"locale":"en-US","bank_full_at":0},{"id":1456074443980800053,"name":"Cy","preferences":{"sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0,"also":["user4"],"locale":"en-US","bank_full_at":0},{"name":"Cod","level":"normal"}],"day":"","night_id":null,"language":"en-US","pictures":true,"place":"channel","stage":"playing","salt":"b04cc1604d6ba56f08f4bf84cc641bdf","tenures":[{"seat":0,"first_move":1,"name":"Ann","computer":false,"stand_in":[],"user_id":1456074443980800051},{"seat":1,"first_move":1,"name":"Ben","computer":false,"stand_in":[],"user_id":1456074443980800052},{"seat":2,"first_move":1,"name":"Cy","computer":false,"stand_in":[],"user_id":1456074443980800053},{"seat":3,"first_move":1,"name":"Cod 🤖","computer":true,"stand_in":[],"user_id":null}],"departed":[{"person":{"id":1456074443980800054,"name":"Di","preferences":{"sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0,"also":["user5"],"locale":"en-US","bank_full_at":0},"seat":3,"after":0,"kicked_by":1456074443980800051,"out":false,"undoable":false}],"barred":[],"rematch_players":[],"lobby_pings":[],"stop_votes":[[1456074443980800053,2.86102294921875e-6]],"events":[{"after":0,"what":"dealt","who":"Ann","user_id":1456074443980800051,"computer":""},{"after":0,"what":"kicked","who":"Di","user_id":1456074443980800054,"computer":"Cod 🤖"},{"after":0,"what":"stop_vote","who":"Cy","user_id":1456074443980800053,"computer":""}],"version":8,"ping_number":1,"ping_pending":false,"reminded":false,"standing_in":false,"now":2.86102294921875e-6,"since":9.5367431640625e-7,"unix_time":1767225780.110031,"played":1.9073486328125e-6,"looked_at":0},"game":{"dealer":3,"deck":"AD AD 2D 3C AC AS 6C 4H 2D AS 7S 5S 2H 6S 8D TH 3S 7S TD JC 4C 8C JH QS 5H KC QS KS 9C 9C 9S 6D 7D 8H QD TC QC 5D 3D 8H 5C JC KS 8S 9D 4D TS JS 2S 2C 6S KD 4C 6H 8C 8S 6C 8D KD 6H 7H KH QD 3C AH 2C QC 4D 2S JD 7D JS AC JH 9H 5C 3S JD 3H 9D TC 5D 7H 5S 9S 7C 4S TH TS 5H 4S 7C 6D QH 3H TD KC 3D 4H 9H 2H AH QH KH","moves":["ask 1 2 A"]}}',NULL,NULL);
INSERT INTO "tables" VALUES(1456075199416893521,1456074443980800047,' 0 1456074443980800054 1456074443980800055 1456074443980800056 1456074443980800058 ','{"version":3,"mode":"night","table":{"id":1456075199416893521,"guild_id":1456074443980800047,"channel_id":1456075199416893521,"host":0,"setup":{"rules":{"decks":1,"jokers":false,"turn_order":"clockwise"},"turn_seconds":30,"level":"normal","time_limit":780,"notes":true,"language":null,"by_post":false},"players":[{"id":1456074443980800054,"name":"Di","preferences":{"sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0,"also":[],"locale":"","bank_full_at":0},{"id":1456074443980800056,"name":"Flo","preferences":{"sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0,"also":[],"locale":"","bank_full_at":0},{"id":1456074443980800058,"name":"Hal","preferences":{"sets":"ask","dm_channel_id":null,"pings":"never","confirm":false,"language":"de"},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0,"also":[],"locale":"","bank_full_at":0},{"id":1456074443980800055,"name":"Eve","preferences":{"sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0,"also":[],"locale":"","bank_full_at":0}],"day":"","night_id":1456075199416893514,"language":"en-US","pictures":true,"place":"channel","stage":"playing","salt":"854700ea53e2e61b06f69e42088f6c53","tenures":[{"seat":0,"first_move":1,"name":"Di","computer":false,"stand_in":[],"user_id":1456074443980800054},{"seat":1,"first_move":1,"name":"Flo","computer":false,"stand_in":[],"user_id":1456074443980800056},{"seat":2,"first_move":1,"name":"Hal","computer":false,"stand_in":[],"user_id":1456074443980800058},{"seat":3,"first_move":1,"name":"Eve","computer":false,"stand_in":[],"user_id":1456074443980800055}],"departed":[],"barred":[],"rematch_players":[],"lobby_pings":[],"stop_votes":[],"events":[{"after":0,"what":"dealt","who":"","user_id":null,"computer":""}],"version":1,"ping_number":1,"ping_pending":false,"reminded":false,"standing_in":false,"now":0.0,"since":0.0,"unix_time":1767225780.110032,"played":0.0,"looked_at":0},"game":{"dealer":0,"deck":"QS 5S 7H 3D 7D 8D 8S AC KH 5H TC 3H 4D KD 3C JS JC 6C 9C 5C 9H 2S 5D 6D 8H 7S 6S 2D TS AD 4H JH 8C QD 9S KC 9D 3S 2H QH 6H JD 4S TH KS AS TD 2C QC 7C 4C AH","moves":[]}}',NULL,NULL);
INSERT INTO "tables" VALUES(1456075199416893541,1456074443980800047,' 1456074443980800056 1456074443980800057 1456074443980800058 1456074443980800053 ','{"version":3,"mode":"channel","table":{"id":1456075199416893541,"guild_id":1456074443980800047,"channel_id":1456075199416893540,"host":1456074443980800056,"setup":{"rules":{"decks":1,"jokers":false,"turn_order":"asked"},"turn_seconds":120,"level":"normal","time_limit":null,"notes":true,"language":null,"by_post":false},"players":[{"id":1456074443980800056,"name":"Flo","preferences":{"sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0,"also":["user7"],"locale":"en-US","bank_full_at":0},{"id":1456074443980800053,"name":"Cy","preferences":{"sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0,"also":["user4"],"locale":"en-US","bank_full_at":0}],"day":"","night_id":null,"language":"en-US","pictures":true,"place":"channel","stage":"lobby","salt":"","tenures":[],"departed":[],"barred":[1456074443980800058],"rematch_players":[],"lobby_pings":[{"occasion":"invitation","user_ids":[1456074443980800057],"at":0.0,"sender":1456074443980800056}],"stop_votes":[],"events":[],"version":5,"ping_number":0,"ping_pending":false,"reminded":false,"standing_in":false,"now":9.5367431640625e-7,"since":9.5367431640625e-7,"unix_time":1767225780.110036,"played":0,"looked_at":0},"game":null}',NULL,NULL);
INSERT INTO "tables" VALUES(1456075199416893549,1456074443980800047,' 1456074443980800051 1456074443980800052 ','{"version":3,"mode":"channel","table":{"id":1456075199416893549,"guild_id":1456074443980800047,"channel_id":1456075199416893548,"host":1456074443980800051,"setup":{"rules":{"decks":1,"jokers":false,"turn_order":"asked"},"turn_seconds":120,"level":"normal","time_limit":null,"notes":true,"language":null,"by_post":false},"players":[{"id":1456074443980800051,"name":"Ann","preferences":{"sets":"ask","dm_channel_id":null,"pings":"always","confirm":true,"language":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0,"also":["user2"],"locale":"en-US","bank_full_at":0},{"id":1456074443980800052,"name":"Ben","preferences":{"sets":"keep","dm_channel_id":1456074443980800084,"pings":"auto","confirm":false,"language":null},"latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0,"also":["user3"],"locale":"en-US","bank_full_at":0},{"name":"Cod","level":"normal"},{"name":"Haddock","level":"normal"}],"day":"","night_id":null,"language":"en-US","pictures":true,"place":"channel","stage":"playing","salt":"bc231e24ad93fa1566f806fb8b0c0d72","tenures":[{"seat":0,"first_move":1,"name":"Ann","computer":false,"stand_in":[],"user_id":1456074443980800051},{"seat":1,"first_move":1,"name":"Ben","computer":false,"stand_in":[],"user_id":1456074443980800052},{"seat":2,"first_move":1,"name":"Cod 🤖","computer":true,"stand_in":[],"user_id":null},{"seat":3,"first_move":1,"name":"Haddock 🤖","computer":true,"stand_in":[],"user_id":null}],"departed":[],"barred":[],"rematch_players":[],"lobby_pings":[],"stop_votes":[],"events":[{"after":0,"what":"dealt","who":"Ann","user_id":1456074443980800051,"computer":""}],"version":5,"ping_number":1,"ping_pending":true,"reminded":false,"standing_in":false,"now":9.5367431640625e-7,"since":9.5367431640625e-7,"unix_time":1767225782.110038,"played":0.0,"looked_at":0},"game":{"dealer":3,"deck":"3C 5D 3H TD JC 7C KH TS KD KC KS 7H JS 9S 8S 8C 5H 6H 4D 6S 5C 2S AD 7D 4S 9D 2H 3S 4H QH TH AS 9C 2D 7S JD 8D 6C 2C 3D AC QD 4C 8H AH 9H JH QS 6D QC 5S TC","moves":[]}}',NULL,NULL);
CREATE TABLE tallies (
	guild_id BIGINT NOT NULL, 
	period TEXT NOT NULL, 
	user_id BIGINT NOT NULL, 
	rated BOOLEAN NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	sets INTEGER NOT NULL, 
	merit INTEGER NOT NULL, best JSON, 
	PRIMARY KEY (guild_id, period, user_id, rated)
);
INSERT INTO "tallies" VALUES(1456074443980800047,'all',1456074443980800051,1,6,1,8,962,NULL);
INSERT INTO "tallies" VALUES(1456074443980800047,'all',1456074443980800052,1,5,2,6,1089,NULL);
INSERT INTO "tallies" VALUES(1456074443980800047,'all',1456074443980800053,1,6,1,7,856,NULL);
INSERT INTO "tallies" VALUES(1456074443980800047,'all',1456074443980800054,1,5,2,7,1059,NULL);
INSERT INTO "tallies" VALUES(1456074443980800047,'2026-01',1456074443980800051,1,6,1,8,8,'[4, 4, 0, 0, 0, 0]');
INSERT INTO "tallies" VALUES(1456074443980800047,'2026-01',1456074443980800052,1,5,2,6,14,'[9, 4, 1, 0, 0]');
INSERT INTO "tallies" VALUES(1456074443980800047,'2026-01',1456074443980800053,1,6,1,7,9,'[9, 0, 0, 0, 0, 0]');
INSERT INTO "tallies" VALUES(1456074443980800047,'2026-01',1456074443980800054,1,5,2,7,14,'[9, 4, 1, 0, 0]');
INSERT INTO "tallies" VALUES(1456074443980800047,'2026-W01',1456074443980800051,1,6,1,8,8,'[4, 4, 0, 0, 0, 0]');
INSERT INTO "tallies" VALUES(1456074443980800047,'2026-W01',1456074443980800052,1,5,2,6,14,'[9, 4, 1, 0, 0]');
INSERT INTO "tallies" VALUES(1456074443980800047,'2026-W01',1456074443980800053,1,6,1,7,9,'[9, 0, 0, 0, 0, 0]');
INSERT INTO "tallies" VALUES(1456074443980800047,'2026-W01',1456074443980800054,1,5,2,7,14,'[9, 4, 1, 0, 0]');
INSERT INTO "tallies" VALUES(1456074443980800047,'all',1456074443980800058,1,1,0,0,1000,NULL);
INSERT INTO "tallies" VALUES(1456074443980800047,'all',1456074443980800055,1,2,0,0,922,NULL);
INSERT INTO "tallies" VALUES(1456074443980800047,'all',1456074443980800057,1,2,1,1,1142,NULL);
INSERT INTO "tallies" VALUES(1456074443980800047,'2026-01',1456074443980800058,1,1,0,0,0,'[0]');
INSERT INTO "tallies" VALUES(1456074443980800047,'2026-01',1456074443980800055,1,2,0,0,0,'[0, 0]');
INSERT INTO "tallies" VALUES(1456074443980800047,'2026-01',1456074443980800057,1,2,1,1,9,'[9, 0]');
INSERT INTO "tallies" VALUES(1456074443980800047,'2026-W01',1456074443980800058,1,1,0,0,0,'[0]');
INSERT INTO "tallies" VALUES(1456074443980800047,'2026-W01',1456074443980800055,1,2,0,0,0,'[0, 0]');
INSERT INTO "tallies" VALUES(1456074443980800047,'2026-W01',1456074443980800057,1,2,1,1,9,'[9, 0]');
INSERT INTO "tallies" VALUES(1456074443980800047,'all',1456074443980800056,1,1,0,0,1000,NULL);
INSERT INTO "tallies" VALUES(1456074443980800047,'2026-01',1456074443980800056,1,1,0,0,0,'[0]');
INSERT INTO "tallies" VALUES(1456074443980800047,'2026-W01',1456074443980800056,1,1,0,0,0,'[0]');
CREATE TABLE uptime (
	shard BIGINT NOT NULL, 
	began_at DOUBLE NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	PRIMARY KEY (shard, began_at)
);
INSERT INTO "uptime" VALUES(0,1767225600.0,1767225600.0);
CREATE TABLE waiting (
	channel_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	until DOUBLE NOT NULL, 
	PRIMARY KEY (channel_id, user_id)
);
INSERT INTO "waiting" VALUES(1456075199416893490,1456074443980800057,'Gus',1.76723658011003088947e+09);
CREATE INDEX games_by_channel ON games (guild_id, channel_id, finished_at);
CREATE INDEX seats_by_user ON seats (user_id);
CREATE INDEX tallies_by_merit ON tallies (guild_id, period, rated, merit, user_id);
CREATE INDEX steals_by_victim ON steals (guild_id, victim_id);
CREATE INDEX daily_attempts_by_user ON daily_attempts (user_id, guild_id, day);
CREATE INDEX tallies_by_user ON tallies (user_id, guild_id);
CREATE INDEX players_by_name ON players (guild_id, name);
CREATE INDEX nights_by_state ON nights (state, guild_id, id);
CREATE INDEX night_entrants_by_user ON night_entrants (user_id, guild_id);
CREATE INDEX game_events_by_user ON game_events (user_id);
CREATE INDEX tables_by_owner ON tables (owner_id);
COMMIT;
