-- Written by release 2. Never edit this.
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
INSERT INTO "admin_actions" VALUES(1456074443980800030,1456074443980800008,1767225600.0,'ban',1456074443980800025,1456074443980800022);
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('6');
CREATE TABLE bans (
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	PRIMARY KEY (guild_id, user_id)
);
INSERT INTO "bans" VALUES(1456074443980800008,1456074443980800022);
CREATE TABLE champion_channels (
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	announced TEXT NOT NULL, 
	nonce TEXT, 
	tried_at DOUBLE, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "champion_channels" VALUES(1456074443980800008,1456074443980800011,'2025-12',NULL,NULL);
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
	finished_at DOUBLE, 
	PRIMARY KEY (guild_id, day, user_id)
);
INSERT INTO "daily_attempts" VALUES(1456074443980800008,'2026-01-01',1456074443980800013,'Ben',1456074443980800496,3,1.76722560000019693372e+09);
INSERT INTO "daily_attempts" VALUES(1456074443980800008,'2026-01-01',1456074443980800016,'Eve',1456074947339223130,NULL,NULL);
CREATE TABLE daily_deals (
	guild_id BIGINT NOT NULL, 
	day TEXT NOT NULL, 
	seed TEXT NOT NULL, 
	par INTEGER NOT NULL, 
	ends_at DOUBLE NOT NULL, 
	PRIMARY KEY (guild_id, day)
);
INSERT INTO "daily_deals" VALUES(1456074443980800008,'2026-01-01','e43259128db45b507a6df999e2b3383d',5,1767308400.0);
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
CREATE TABLE games (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	finished_at DOUBLE NOT NULL, 
	setup JSON NOT NULL, 
	record JSON NOT NULL, closed_until DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES(1456074443980800031,1456074443980800008,1456074443980800011,1.76722560000014495846e+09,'{"rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "clock": 120, "level": "normal", "notes": true, "language": null, "time_limit": null}','{"format": 1, "players": ["Ann", "Ben", "Cy", "Di"], "rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "dealer": 2, "deck": "4H 8S AC 5C 8H 7D KC 6D TS 3D 9S 2D 3C 5H 9H KS 7S 8C AH 5D 2H AD 6H QS QC JC JH 7C JD 6S 2C 3H 7H KH TC 4S 4D 9C 5S QH AS QD 2S KD JS 8D TD 6C 3S 9D TH 4C", "moves": ["ask 2 1 Q", "end", "ask 1 1 5", "end", "ask 2 1 A", "end", "ask 3 1 5", "end", "ask 2 1 T", "end", "ask 0 1 5", "end", "ask 1 1 A", "end", "ask 0 2 A", "end", "ask 2 1 8", "end", "ask 1 1 2", "end", "ask 0 1 A", "end", "ask 1 1 8", "end", "ask 3 1 T", "end", "ask 0 1 8", "end", "ask 3 2 8", "end", "ask 2 1 2", "end", "ask 3 2 2", "end", "ask 1 1 3", "end", "ask 3 1 T", "end", "ask 0 1 3", "end", "ask 3 1 8", "end", "ask 0 1 3", "end", "ask 2 2 5", "end", "ask 0 3 5", "lay 5", "end", "ask 3 1 7", "end", "ask 2 1 3", "end", "ask 0 2 7", "end", "ask 2 3 7", "lay 7", "end", "ask 0 1 2", "end", "ask 2 1 4", "end", "ask 3 2 Q", "end", "ask 1 3 A", "lay A", "end", "ask 0 1 9", "end", "ask 2 3 2", "lay 2", "end", "ask 0 1 Q", "end", "ask 1 1 J", "end", "ask 2 1 9", "end", "ask 0 2 J", "lay J", "end", "ask 3 1 4", "end", "ask 2 3 Q", "lay Q", "end", "ask 3 1 K", "end", "ask 0 2 4", "end", "ask 2 1 8", "end", "ask 1 2 T", "end", "ask 0 3 8", "lay 8", "end", "ask 2 1 6", "end", "ask 0 1 T", "end", "ask 2 1 6", "end", "ask 3 2 3", "end", "ask 2 3 3", "lay 3", "end", "ask 1 1 T", "lay T", "end", "ask 0 2 6", "lay 6", "end", "ask 1 1 9", "end", "ask 0 2 9", "lay 9", "end", "ask 3 3 4", "lay 4", "end", "ask 2 1 K", "end", "ask 1 2 K", "end", "ask 2 3 K"], "salt": "343190a13dc8e8e10efd9f6862515e8f", "movers": [{"seat": 0, "from": 1, "kind": "person", "name": "Ann"}, {"seat": 1, "from": 1, "kind": "person", "name": "Ben"}, {"seat": 2, "from": 1, "kind": "person", "name": "Cy"}, {"seat": 3, "from": 1, "kind": "person", "name": "Di"}]}',NULL);
INSERT INTO "games" VALUES(1456074443980800355,1456074443980800008,0,1.76722560000018191336e+09,'{"rules": {"decks": 2, "jokers": false, "turn_order": "asked"}, "clock": null, "level": "beginner", "notes": true, "language": null, "time_limit": null}','{"format": 1, "players": ["Ann", "Fry \ud83e\udd16", "Nipper \ud83e\udd16", "Smolt \ud83e\udd16"], "rules": {"decks": 2, "jokers": false, "turn_order": "asked"}, "dealer": 1, "deck": "TC 6C 3H KS 3D 9S 6S AS 2S TS 9H 9H TD QC 8H 9C KD 5S 5D 5S 3H JD TD 2C 7S 6D KC KC 2H TS 8S 5C QD 8D 9D 7H JD 8C TH JC 5C TC 4S KD QC QH 6H 2C 2D QD 7C 3C 2D JH 9C AH JS 6D 5D 4D 6H 4D JC 4H QS 8D KH 2S 8S 4C 7S AD 7C JH AH 5H 7D AD TH JS 4H 6C 8H 9D QS AS 7H AC KH AC 3D 4S 7D KS 8C 3S 2H 3C 4C 9S 3S QH 6S 5H", "moves": ["ask 3 1 2", "end", "ask 1 1 9", "end", "ask 0 1 2", "end", "ask 3 2 9", "end", "ask 0 1 5", "end", "ask 1 1 9", "lay 9", "end", "ask 3 1 K", "end", "ask 2 1 T", "end", "ask 3 1 2", "end", "ask 0 1 Q", "end", "ask 3 2 T", "end", "ask 2 1 J", "end", "ask 0 1 5", "end", "ask 1 1 K", "end", "ask 0 1 2", "end", "ask 2 1 T", "lay T", "end", "ask 0 1 2", "end", "ask 1 1 K", "end", "ask 3 1 A", "end", "ask 2 1 Q", "end", "ask 1 1 2", "end", "ask 2 1 7", "end", "ask 0 1 5", "end", "ask 1 1 K", "end", "ask 2 1 T", "end", "ask 3 1 2", "end", "ask 2 1 6", "end", "ask 1 1 9", "end", "ask 2 1 5", "end", "ask 3 1 9", "end", "ask 2 1 6", "end", "ask 3 1 2", "lay 2", "end", "ask 1 1 5", "end", "ask 2 1 7", "end", "ask 0 1 Q", "end", "ask 3 3 5", "lay 5", "end", "ask 1 1 6", "end", "ask 2 1 5", "end", "ask 1 1 4", "end", "ask 0 1 7", "end", "ask 3 1 6", "end", "ask 0 1 K", "end", "ask 3 2 K", "lay K", "end", "ask 0 1 Q", "end", "ask 3 1 6", "end", "ask 1 1 Q", "end", "ask 3 1 7", "end", "ask 0 1 Q", "end", "ask 3 1 6", "lay 6", "end", "ask 2 1 9", "end", "ask 1 1 J", "end", "ask 2 1 7", "end", "ask 3 1 J", "lay J", "end", "ask 2 1 Q", "end", "ask 1 1 4", "end", "ask 2 1 2", "end", "ask 3 1 5", "end", "ask 0 1 Q", "end", "ask 2 1 8", "end", "ask 1 1 4", "end", "ask 3 1 8", "end", "ask 2 1 T", "end", "ask 1 1 Q", "end", "ask 2 1 6", "lay 8", "end", "ask 0 1 3", "end", "ask 2 1 4", "end", "ask 1 1 K", "end", "ask 3 1 7", "end", "ask 0 1 J", "end", "ask 3 1 4", "end", "ask 2 1 A", "end", "ask 0 1 Q", "end", "ask 3 1 4", "lay 4", "end", "ask 1 1 A", "end", "ask 2 1 2", "end", "ask 3 1 Q", "end", "ask 2 1 9", "end", "ask 1 1 3", "end", "ask 0 1 T", "end", "ask 2 1 8", "end", "ask 1 1 3", "lay 3", "lay Q", "end", "ask 2 1 6", "end", "ask 1 1 K", "end", "ask 0 1 6", "lay 7", "end", "ask 3 2 A", "end", "ask 2 1 7", "end", "ask 3 1 J", "end", "ask 2 1 Q", "end", "ask 1 1 K", "end", "ask 0 1 T", "end", "ask 1 1 A", "lay A", "end", "ask 2 1 2", "end", "ask 3 1 5", "end", "ask 0 1 8", "end", "ask 3 2 7", "end", "ask 1 1 8", "end", "ask 0 1 6", "end", "ask 2 1 K", "end", "ask 3 1 J", "end", "ask 1 1 8", "end", "ask 2 1 T", "end", "ask 1 1 4", "end", "ask 3 1 2", "end", "ask 2 1 9", "end", "ask 1 1 K", "end", "ask 0 1 T", "end", "ask 2 2 K", "lay K", "end", "ask 0 1 4", "end", "ask 3 1 Q", "end", "ask 1 1 9", "end", "ask 0 1 8", "end", "ask 2 1 7", "end", "ask 1 1 4", "lay 4", "end", "ask 3 1 T", "lay T", "end", "ask 1 1 9", "end", "ask 3 1 6", "end", "ask 0 1 9", "lay 9", "end", "ask 1 1 Q", "end", "ask 3 1 2", "lay 6", "end", "ask 0 1 8", "end", "ask 3 1 A", "end", "ask 0 1 8", "end", "ask 1 1 A", "end", "ask 2 1 2", "lay 2", "end", "ask 0 1 A", "end", "ask 2 2 A", "lay A", "end", "ask 3 1 J", "end", "ask 2 1 Q", "end", "ask 3 1 5", "end", "ask 1 1 3", "end", "ask 2 1 5", "end", "ask 0 1 J", "end", "ask 3 1 Q", "lay Q", "end", "ask 0 1 8", "end", "ask 3 2 3", "end", "ask 2 1 8", "end", "ask 3 1 5", "end", "ask 1 1 3", "end", "ask 0 1 8", "end", "ask 3 1 3", "lay 3", "end", "ask 1 1 8", "lay 8", "end", "ask 3 1 5", "end", "ask 0 1 7", "end", "ask 3 2 7", "lay 7", "end", "ask 2 1 5", "end", "ask 1 1 5", "end", "ask 2 1 5", "end", "ask 1 1 J", "lay J", "end", "ask 2 1 5"], "salt": "030bff0e4bac5e39de21537fcf8246a5", "movers": [{"seat": 0, "from": 1, "kind": "person", "name": "Ann"}, {"seat": 1, "from": 1, "kind": "computer", "name": "Fry \ud83e\udd16"}, {"seat": 2, "from": 1, "kind": "computer", "name": "Nipper \ud83e\udd16"}, {"seat": 3, "from": 1, "kind": "computer", "name": "Smolt \ud83e\udd16"}]}',NULL);
INSERT INTO "games" VALUES(1456074443980800496,1456074443980800008,0,1.76722560000019693372e+09,'{"rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "clock": null, "level": "normal", "notes": true, "language": null, "time_limit": null}','{"format": 1, "players": ["Ben", "Cod \ud83e\udd16", "Haddock \ud83e\udd16", "Perch \ud83e\udd16"], "rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "dealer": 1, "deck": "JD 6D 4C QS 5D 3S 6H TD 9H JS KH QC AD KC 2D 8D 9D 3H 9S TS 4S TC 6S JC 8S 2C 3D 8H 5S 3C TH 7D KS 5C 2H 9C 7S AH AS QH QD 4H 2S 5H JH 7H 8C AC 7C 6C KD 4D", "moves": ["ask 1 1 4", "end", "ask 2 1 J", "end", "ask 1 1 5", "end", "ask 0 1 J", "end", "ask 2 1 4", "end", "ask 1 1 9", "end", "ask 0 1 T", "end", "ask 2 1 9", "end", "ask 0 2 9", "end", "ask 3 1 4", "end", "ask 1 2 J", "end", "ask 3 1 T", "lay T", "end", "ask 0 1 3", "end", "ask 2 1 5", "end", "ask 3 2 3", "end", "ask 2 3 3", "lay 3", "end", "ask 0 2 5", "end", "ask 1 1 6", "end", "ask 0 1 Q", "end", "ask 3 1 2", "end", "ask 0 1 6", "end", "ask 3 2 6", "end", "ask 1 1 J", "end", "ask 2 3 9", "lay 9", "end", "ask 3 1 5", "end", "ask 2 1 J", "end", "ask 0 1 5", "end", "ask 2 1 2", "end", "ask 1 1 Q", "end", "ask 2 2 Q", "end", "ask 0 1 A", "end", "ask 1 3 Q", "lay Q", "end", "ask 2 1 8", "end", "ask 0 2 4", "end", "ask 3 1 6", "lay 2", "end", "ask 2 1 A", "end", "ask 3 2 A", "end", "ask 0 1 7", "end", "ask 2 1 6", "end", "ask 3 1 7", "end", "ask 2 3 5", "lay 5", "end", "ask 0 1 4", "end", "ask 3 3 J", "lay J", "end", "ask 2 1 K", "end", "ask 1 1 7", "lay A", "end", "ask 3 1 K", "end", "ask 1 2 8", "end", "ask 3 3 8", "lay 8", "end", "ask 2 3 4", "lay 4", "end", "ask 3 1 7", "lay 7", "end", "ask 0 3 6", "lay 6", "end", "ask 1 2 K", "end", "ask 0 3 K"], "salt": "e43259128db45b507a6df999e2b3383d", "movers": [{"seat": 0, "from": 1, "kind": "person", "name": "Ben"}, {"seat": 1, "from": 1, "kind": "computer", "name": "Cod \ud83e\udd16"}, {"seat": 2, "from": 1, "kind": "computer", "name": "Haddock \ud83e\udd16"}, {"seat": 3, "from": 1, "kind": "computer", "name": "Perch \ud83e\udd16"}]}',1767308400.0);
INSERT INTO "games" VALUES(1456074443980800569,1456074443980800008,1456074443980800569,1767225600.00021,'{"rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "clock": 30, "level": "normal", "notes": true, "language": null, "time_limit": 1740}','{"format": 2, "players": ["Ben", "Cy", "Ann", "Di"], "rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "dealer": 0, "deck": "5C QC TH KC 8S 2H 9D 2S 4S AH 8C 3H QS AD TC 2C 6H 4D 3D 6S QD JH JS 7D 3C 4C KS 5S 2D QH 5D 6C 8D AC 7C 4H JC 9H 3S KD 7S AS TD 9C JD 5H 8H KH TS 6D 9S 7H", "moves": ["ask 2 1 Q", "end", "ask 0 1 4", "end", "ask 3 1 2", "end", "ask 0 1 T", "end", "ask 1 2 Q", "end", "ask 0 3 Q", "lay Q", "end", "ask 2 1 2", "end", "ask 0 2 2", "end", "ask 2 3 2", "lay 2", "end", "time"], "salt": "ca6ff91dcba197f17c3661aa75b4dcd8", "movers": [{"seat": 0, "from": 1, "kind": "person", "name": "Ben", "stand_in": [18, 19, 20]}, {"seat": 1, "from": 1, "kind": "person", "name": "Cy"}, {"seat": 2, "from": 1, "kind": "person", "name": "Ann"}, {"seat": 3, "from": 1, "kind": "person", "name": "Di"}]}',NULL);
INSERT INTO "games" VALUES(1456074947339223076,1456074443980800008,1456074947339223076,1.76722572001026797293e+09,'{"rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "clock": 30, "level": "normal", "notes": true, "language": null, "time_limit": 780}','{"format": 2, "players": ["Gus", "Ann", "Eve", "Ben"], "rules": {"decks": 1, "jokers": false, "turn_order": "asked"}, "dealer": 0, "deck": "KH 9C 6D 7D 9S 5C 3D 3H TC 5D 5S JS QH 7H 9D 2S QS 8S 6S 8D 7S 6C TD 8C KD 6H 2C 2H 8H 3C AH AD 7C JC 4H 4C JD 3S 9H KS 4D TH 5H KC JH TS AC 2D QC 4S AS QD", "moves": ["ask 2 1 Q", "end", "ask 0 1 6", "end", "ask 1 1 2", "end", "ask 0 1 K", "end", "ask 3 1 8", "end", "ask 2 1 6", "end", "ask 3 2 6", "end", "ask 2 3 6", "lay 6", "end", "ask 0 1 8", "end", "time"], "salt": "c5522e1cc48ea46829ef869e1ec034a5", "movers": [{"seat": 0, "from": 1, "kind": "person", "name": "Gus"}, {"seat": 1, "from": 1, "kind": "person", "name": "Ann"}, {"seat": 2, "from": 1, "kind": "person", "name": "Eve", "stand_in": [18, 19]}, {"seat": 3, "from": 1, "kind": "person", "name": "Ben"}]}',NULL);
CREATE TABLE months (
	guild_id BIGINT NOT NULL, 
	month TEXT NOT NULL, 
	PRIMARY KEY (guild_id, month)
);
INSERT INTO "months" VALUES(1456074443980800008,'2026-01');
CREATE TABLE night_entrants (
	night_id BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	medal INTEGER, 
	PRIMARY KEY (night_id, number)
);
INSERT INTO "night_entrants" VALUES(1456074443980800556,1,1456074443980800008,1456074443980800012,'Ann',3);
INSERT INTO "night_entrants" VALUES(1456074443980800556,2,1456074443980800008,1456074443980800013,'Ben',1);
INSERT INTO "night_entrants" VALUES(1456074443980800556,3,1456074443980800008,1456074443980800014,'Cy',1);
INSERT INTO "night_entrants" VALUES(1456074443980800556,4,1456074443980800008,1456074443980800015,'Di',3);
INSERT INTO "night_entrants" VALUES(1456074947339223055,1,1456074443980800008,1456074443980800012,'Ann',NULL);
INSERT INTO "night_entrants" VALUES(1456074947339223055,2,1456074443980800008,1456074443980800013,'Ben',NULL);
INSERT INTO "night_entrants" VALUES(1456074947339223055,3,1456074443980800008,1456074443980800014,'Cy',NULL);
INSERT INTO "night_entrants" VALUES(1456074947339223055,4,1456074443980800008,1456074443980800015,'Di',NULL);
INSERT INTO "night_entrants" VALUES(1456074947339223055,5,1456074443980800008,1456074443980800016,'Eve',NULL);
INSERT INTO "night_entrants" VALUES(1456074947339223055,6,1456074443980800008,1456074443980800017,'Flo',NULL);
INSERT INTO "night_entrants" VALUES(1456074947339223055,7,1456074443980800008,1456074443980800018,'Gus',NULL);
INSERT INTO "night_entrants" VALUES(1456074947339223055,8,1456074443980800008,1456074443980800019,'Hal',NULL);
INSERT INTO "night_entrants" VALUES(1456074947339223095,1,1456074443980800008,1456074443980800012,'Ann',NULL);
INSERT INTO "night_entrants" VALUES(1456074947339223095,2,1456074443980800008,1456074443980800013,'Ben',NULL);
INSERT INTO "night_entrants" VALUES(1456074947339223095,3,1456074443980800008,1456074443980800014,'Cy',NULL);
CREATE TABLE night_scores (
	game_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	points DOUBLE NOT NULL, 
	sets INTEGER NOT NULL, 
	share DOUBLE NOT NULL, 
	PRIMARY KEY (game_id, user_id)
);
INSERT INTO "night_scores" VALUES(1456074947339223076,1456074443980800018,1456074443980800008,30.0,0,0.0);
INSERT INTO "night_scores" VALUES(1456074947339223076,1456074443980800012,1456074443980800008,30.0,0,0.0);
INSERT INTO "night_scores" VALUES(1456074947339223076,1456074443980800016,1456074443980800008,30.0,0,0.0);
INSERT INTO "night_scores" VALUES(1456074947339223076,1456074443980800013,1456074443980800008,70.0,1,4.0);
CREATE TABLE nights (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	state TEXT NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "nights" VALUES(1456074443980800556,1456074443980800008,'past','{"version":1,"channel_id":1456074443980800553,"rounds":1,"seconds":1800,"starts_at":null,"language":"en-US","pictures":true,"phase":"over","round":1,"entrants":[[1,"in",0],[2,"in",0],[3,"in",0],[4,"in",0]],"matches":[{"round":1,"number":1,"entrants":[2,3,1,4],"step":"played","thread_id":1456074443980800569,"attempt":0,"scores":[[2,60.0,1,2.0],[3,60.0,1,2.0],[1,20.0,0,0.0],[4,20.0,0,0.0]]}],"began":5.0067901611328125e-6,"until":1800.0000050067902,"hindered":false,"ended_at":1767225600.000211,"now":0.000015020370483398438,"board":{"changes":11,"shown":11,"message_id":1456074443980800578,"posted_at":1767225600.000212,"posts":3,"posting":false,"below":2,"litter":[]}}');
INSERT INTO "nights" VALUES(1456074947339223055,1456074443980800008,'open','{"version":1,"channel_id":1456074947339223052,"rounds":2,"seconds":2700,"starts_at":null,"language":"en-US","pictures":true,"phase":"round","round":1,"entrants":[[1,"in",0],[2,"in",0],[3,"in",0],[4,"in",0],[5,"in",0],[6,"in",0],[7,"in",0],[8,"in",0]],"matches":[{"round":1,"number":1,"entrants":[7,1,5,2],"step":"played","thread_id":1456074947339223076,"attempt":0,"scores":[[7,30.0,0,0.0],[1,30.0,0,0.0],[5,30.0,0,0.0],[2,70.0,1,4.0]]},{"round":1,"number":2,"entrants":[4,6,3,8],"step":"dealt","thread_id":1456074947339223079,"attempt":0,"scores":[]}],"began":9.059906005859375e-6,"until":860.000009059906,"hindered":false,"ended_at":0.0,"now":0.000050067901611328125,"board":{"changes":20,"shown":20,"message_id":1456074947339223085,"posted_at":1767225720.010265,"posts":2,"posting":false,"below":1,"litter":[]}}');
INSERT INTO "nights" VALUES(1456074947339223095,1456074443980800008,'open','{"version":1,"channel_id":1456074947339223092,"rounds":2,"seconds":2700,"starts_at":4200.0,"language":"en-US","pictures":true,"phase":"sign_up","round":0,"entrants":[[1,"in",0],[2,"in",0],[3,"in",0]],"matches":[],"began":0.0,"until":0.0,"hindered":false,"ended_at":0.0,"now":0.000025033950805664062,"board":{"changes":5,"shown":5,"message_id":1456074947339223097,"posted_at":1767225720.010275,"posts":1,"posting":false,"below":0,"litter":[]}}');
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
INSERT INTO "players" VALUES(1456074443980800008,1456074443980800012,'Ann',2.10899774162665423196e+01,7.0739888320013442069e+00,21,12,21,26,0,0,'all');
INSERT INTO "players" VALUES(1456074443980800008,1456074443980800013,'Ben',3.29708880888777926547e+01,7.0842726607536121719e+00,17,11,21,17,3,3,'all');
INSERT INTO "players" VALUES(1456074443980800008,1456074443980800014,'Cy',2.62088512278739926841e+01,7.42715395502190567356e+00,19,11,22,23,1,1,'all');
INSERT INTO "players" VALUES(1456074443980800008,1456074443980800015,'Di',2.16410217405610580962e+01,7.42715395502190567356e+00,13,8,15,14,0,0,'all');
INSERT INTO "players" VALUES(1456074443980800008,1456074443980800018,'Gus',2.38001419853834157431e+01,7.83947630690047425616e+00,2,0,0,1,0,0,'all');
INSERT INTO "players" VALUES(1456074443980800008,1456074443980800016,'Eve',2.38001419853834157431e+01,7.83947630690047425616e+00,2,1,2,4,0,0,'all');
CREATE TABLE practice (
	user_id BIGINT NOT NULL, 
	level TEXT NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	PRIMARY KEY (user_id, level)
);
INSERT INTO "practice" VALUES(1456074443980800012,'beginner',1,1);
CREATE TABLE preferences (
	user_id BIGINT NOT NULL, 
	sets TEXT NOT NULL, 
	dm_channel_id BIGINT, pings TEXT, confirm BOOLEAN, language TEXT, 
	PRIMARY KEY (user_id)
);
INSERT INTO "preferences" VALUES(1456074443980800012,'lay',NULL,'auto',0,NULL);
INSERT INTO "preferences" VALUES(1456074443980800013,'keep',1456074947339223149,'auto',0,NULL);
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
	rating_after INTEGER, movers JSON, 
	PRIMARY KEY (game_id, user_id), 
	FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
INSERT INTO "seats" VALUES(1456074443980800031,1456074443980800012,0,1000,950,'[0]');
INSERT INTO "seats" VALUES(1456074443980800031,1456074443980800013,1,1000,1150,'[1]');
INSERT INTO "seats" VALUES(1456074443980800031,1456074443980800014,2,1000,950,'[2]');
INSERT INTO "seats" VALUES(1456074443980800031,1456074443980800015,3,1000,950,'[3]');
INSERT INTO "seats" VALUES(1456074443980800355,1456074443980800012,0,NULL,NULL,'[0]');
INSERT INTO "seats" VALUES(1456074443980800496,1456074443980800013,0,NULL,NULL,'[0]');
INSERT INTO "seats" VALUES(1456074443980800569,1456074443980800013,0,1150,1220,'[0]');
INSERT INTO "seats" VALUES(1456074443980800569,1456074443980800014,1,950,1048,'[1]');
INSERT INTO "seats" VALUES(1456074443980800569,1456074443980800012,2,950,866,'[2]');
INSERT INTO "seats" VALUES(1456074443980800569,1456074443980800015,3,950,866,'[3]');
INSERT INTO "seats" VALUES(1456074947339223076,1456074443980800018,0,1000,952,'[0]');
INSERT INTO "seats" VALUES(1456074947339223076,1456074443980800012,1,866,844,'[1]');
INSERT INTO "seats" VALUES(1456074947339223076,1456074443980800016,2,1000,952,'[2]');
INSERT INTO "seats" VALUES(1456074947339223076,1456074443980800013,3,1220,1319,'[3]');
CREATE TABLE servers (
	guild_id BIGINT NOT NULL, 
	setup JSON, 
	removed_at DOUBLE, time_zone TEXT, 
	PRIMARY KEY (guild_id)
);
INSERT INTO "servers" VALUES(1456074443980800008,NULL,NULL,'Europe/Paris');
CREATE TABLE steals (
	guild_id BIGINT NOT NULL, 
	thief_id BIGINT NOT NULL, 
	victim_id BIGINT NOT NULL, 
	cards INTEGER NOT NULL, 
	PRIMARY KEY (guild_id, thief_id, victim_id)
);
INSERT INTO "steals" VALUES(1456074443980800008,1456074443980800012,1456074443980800013,5);
INSERT INTO "steals" VALUES(1456074443980800008,1456074443980800012,1456074443980800015,7);
INSERT INTO "steals" VALUES(1456074443980800008,1456074443980800012,1456074443980800014,9);
INSERT INTO "steals" VALUES(1456074443980800008,1456074443980800013,1456074443980800012,10);
INSERT INTO "steals" VALUES(1456074443980800008,1456074443980800013,1456074443980800015,1);
INSERT INTO "steals" VALUES(1456074443980800008,1456074443980800013,1456074443980800014,6);
INSERT INTO "steals" VALUES(1456074443980800008,1456074443980800014,1456074443980800012,9);
INSERT INTO "steals" VALUES(1456074443980800008,1456074443980800014,1456074443980800015,6);
INSERT INTO "steals" VALUES(1456074443980800008,1456074443980800014,1456074443980800013,7);
INSERT INTO "steals" VALUES(1456074443980800008,1456074443980800015,1456074443980800014,8);
INSERT INTO "steals" VALUES(1456074443980800008,1456074443980800015,1456074443980800012,4);
INSERT INTO "steals" VALUES(1456074443980800008,1456074443980800015,1456074443980800013,3);
INSERT INTO "steals" VALUES(1456074443980800008,1456074443980800016,1456074443980800013,2);
INSERT INTO "steals" VALUES(1456074443980800008,1456074443980800013,1456074443980800016,4);
CREATE TABLE tables (
	id BIGINT NOT NULL, 
	guild_id BIGINT NOT NULL, 
	people TEXT NOT NULL, 
	document TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES(1456074443980800581,1456074443980800008,' 1456074443980800012 1456074443980800013 ','{"version":2,"id":1456074443980800581,"guild_id":1456074443980800008,"channel_id":1456074443980800580,"host":1456074443980800012,"kind":"channel","occasion":"","language":"en-US","stage":"paused","setup":{"rules":{"decks":1,"jokers":false,"turn_order":"asked"},"clock":120,"level":"normal","notes":true,"language":null,"time_limit":null},"pictures":true,"players":[{"id":1456074443980800012,"name":"Ann","sets":"lay","dm_channel_id":null,"pings":"auto","confirm":false,"language":null,"also":["user2"],"locale":"en-US","latecomer":false,"left_at":null,"turns":4,"stood_in":0,"timeouts":0},{"id":1456074443980800013,"name":"Ben","sets":"keep","dm_channel_id":1456074947339223149,"pings":"auto","confirm":false,"language":null,"also":["user3"],"locale":"en-US","latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0},{"name":"Cod","level":"normal"},{"name":"Haddock","level":"normal"}],"departed":[],"barred":[],"rematch_players":[],"stop_votes":[],"game":{"dealer":3,"deck":"3C 5D 3H TD JC 7C KH TS KD KC KS 7H JS 9S 8S 8C 5H 6H 4D 6S 5C 2S AD 7D 4S 9D 2H 3S 4H QH TH AS 9C 2D 7S JD 8D 6C 2C 3D AC QD 4C 8H AH 9H JH QS 6D QC 5S TC","salt":"bc05e8dbe58c274fbf45d9e323a112af","moves":["ask 2 1 5","end","ask 0 1 8","end","ask 3 1 4","end","ask 2 1 8","end","ask 0 1 4","end","ask 2 2 4","end","ask 0 1 K","end","ask 1 1 4","end"],"spells":[{"seat":0,"first_move":1,"name":"Ann","user_id":1456074443980800012,"computer":false,"stand_in":[]},{"seat":1,"first_move":1,"name":"Ben","user_id":1456074443980800013,"computer":false,"stand_in":[]},{"seat":2,"first_move":1,"name":"Cod 🤖","user_id":null,"computer":true,"stand_in":[]},{"seat":3,"first_move":1,"name":"Haddock 🤖","user_id":null,"computer":true,"stand_in":[]}]},"notes":[{"after":0,"what":"dealt","who":"","user_id":null,"computer":"","votes_needed":0},{"after":16,"what":"paused","who":"Ann","user_id":1456074443980800012,"computer":"","votes_needed":0}],"step":16,"calls":9,"is_calling":false,"reminded":false,"standing_in":false,"clock":{"now":120.01008486747742,"since":0.000015974044799804688,"unix_time":1767225720.010299,"played":0.000013113021850585938,"looked_at":0.0},"outbox":{"changes":16,"shown":16,"deal_id":1456074443980800582,"message_id":1456074443980800611,"posted_at":1767225600.00023,"nonce":"","litter":[],"called":9,"calls":[]}}');
INSERT INTO "tables" VALUES(1456074443980800613,1456074443980800008,' 1456074443980800012 1456074443980800013 1456074443980800014 1456074443980800015 ','{"version":2,"id":1456074443980800613,"guild_id":1456074443980800008,"channel_id":1456074443980800612,"host":1456074443980800012,"kind":"channel","occasion":"","language":"en-US","stage":"playing","setup":{"rules":{"decks":2,"jokers":false,"turn_order":"asked"},"clock":120,"level":"normal","notes":true,"language":null,"time_limit":null},"pictures":true,"players":[{"id":1456074443980800012,"name":"Ann","sets":"lay","dm_channel_id":null,"pings":"auto","confirm":false,"language":null,"also":["user2"],"locale":"en-US","latecomer":false,"left_at":null,"turns":2,"stood_in":0,"timeouts":0},{"id":1456074443980800013,"name":"Ben","sets":"keep","dm_channel_id":1456074947339223149,"pings":"auto","confirm":false,"language":null,"also":["user3"],"locale":"en-US","latecomer":false,"left_at":null,"turns":1,"stood_in":1,"timeouts":1},{"id":1456074443980800014,"name":"Cy","sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null,"also":["user4"],"locale":"en-US","latecomer":false,"left_at":null,"turns":1,"stood_in":0,"timeouts":0},{"name":"Cod","level":"normal"}],"departed":[{"person":{"id":1456074443980800015,"name":"Di","sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null,"also":["user5"],"locale":"en-US","latecomer":false,"left_at":6,"turns":1,"stood_in":0,"timeouts":0},"seat":3,"after":6,"kicked_by":null,"out":false,"undoable":true}],"barred":[],"rematch_players":[],"stop_votes":[],"game":{"dealer":2,"deck":"JH AS TD AD 4D AH TS 7D 2D AS 4H JD TS 5S 4S 5S 3H 7S 3D 5C 2H 2H KC 5D QS 4D QS KC QH 5D TH 7C 8S 7S 9D 2D TD 5H 8C 4C AH 5C 7H KH 6S KH 3C TH 6C 6H 9H 8C 7D QH 8S KD 9C JC 3S 6C 3H JC 3S 9S JH 8D JS 8H 8D 6D QC 4C AD KS JS 2C KS AC TC 9D 4S 2S 5H QC 4H KD 8H AC 6S 9C 6D 2S QD 7C 7H 9S TC 9H JD 6H QD 3D 3C 2C","salt":"7fc79743048369b7c37d9a85876853b2","moves":["ask 0 1 2","end","ask 1 1 A","end","ask 3 1 T","end","ask 2 1 2","end","ask 0 1 A","end","ask 2 2 A"],"spells":[{"seat":0,"first_move":1,"name":"Ann","user_id":1456074443980800012,"computer":false,"stand_in":[]},{"seat":1,"first_move":1,"name":"Ben","user_id":1456074443980800013,"computer":false,"stand_in":[5,6]},{"seat":2,"first_move":1,"name":"Cy","user_id":1456074443980800014,"computer":false,"stand_in":[]},{"seat":3,"first_move":1,"name":"Di","user_id":1456074443980800015,"computer":false,"stand_in":[]},{"seat":3,"first_move":7,"name":"Cod 🤖","user_id":null,"computer":true,"stand_in":[]}]},"notes":[{"after":0,"what":"dealt","who":"","user_id":null,"computer":"","votes_needed":0},{"after":4,"what":"timed_out","who":"Ben","user_id":1456074443980800013,"computer":"","votes_needed":0},{"after":6,"what":"left","who":"Di","user_id":1456074443980800015,"computer":"Cod 🤖","votes_needed":0}],"step":11,"calls":7,"is_calling":false,"reminded":false,"standing_in":false,"clock":{"now":120.01006698608398,"since":120.01001310348511,"unix_time":1767225720.010299,"played":120.01006293296814,"looked_at":0.0},"outbox":{"changes":16,"shown":16,"deal_id":1456074443980800614,"message_id":1456074443980800619,"posted_at":1767225600.000237,"nonce":"","litter":[],"called":7,"calls":[[7,1456074947339223047,""]]}}');
INSERT INTO "tables" VALUES(1456074947339223079,1456074443980800008,' 0 1456074443980800017 1456074443980800019 1456074443980800014 1456074443980800015 ','{"version":2,"id":1456074947339223079,"guild_id":1456074443980800008,"channel_id":1456074947339223079,"host":0,"kind":"night","occasion":"1456074947339223055","language":"en-US","stage":"playing","setup":{"rules":{"decks":1,"jokers":false,"turn_order":"asked"},"clock":30,"level":"normal","notes":true,"language":null,"time_limit":780},"pictures":true,"players":[{"id":1456074443980800015,"name":"Di","sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null,"also":[],"locale":"","latecomer":false,"left_at":null,"turns":1,"stood_in":0,"timeouts":0},{"id":1456074443980800017,"name":"Flo","sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null,"also":[],"locale":"","latecomer":false,"left_at":null,"turns":2,"stood_in":1,"timeouts":1},{"id":1456074443980800014,"name":"Cy","sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null,"also":[],"locale":"","latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0},{"id":1456074443980800019,"name":"Hal","sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null,"also":[],"locale":"","latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0}],"departed":[],"barred":[],"rematch_players":[],"stop_votes":[],"game":{"dealer":0,"deck":"6D QH 9D JS 8H TS TH AC 2C 7D 3C 7C JC 5H JH 9H 6C AS 4H QC KD KH 9S 2S 3D QS 4C 4S 7S KC JD 3S QD KS 2D 6S 2H 4D 8D 3H TC 7H 5S AD TD 9C 8S 5C AH 8C 6H 5D","salt":"96f144f05b572c5ea80fac6d3bab79a0","moves":["ask 0 1 6","end","ask 1 1 J","end","ask 2 1 6","end"],"spells":[{"seat":0,"first_move":1,"name":"Di","user_id":1456074443980800015,"computer":false,"stand_in":[]},{"seat":1,"first_move":1,"name":"Flo","user_id":1456074443980800017,"computer":false,"stand_in":[5,6]},{"seat":2,"first_move":1,"name":"Cy","user_id":1456074443980800014,"computer":false,"stand_in":[]},{"seat":3,"first_move":1,"name":"Hal","user_id":1456074443980800019,"computer":false,"stand_in":[]}]},"notes":[{"after":0,"what":"dealt","who":"","user_id":null,"computer":"","votes_needed":0},{"after":4,"what":"timed_out","who":"Flo","user_id":1456074443980800017,"computer":"","votes_needed":0}],"step":6,"calls":4,"is_calling":false,"reminded":false,"standing_in":false,"clock":{"now":0.000033855438232421875,"since":0.000031948089599609375,"unix_time":1767225720.010299,"played":0.000033855438232421875,"looked_at":0.0},"outbox":{"changes":4,"shown":4,"deal_id":1456074947339223086,"message_id":1456074947339223087,"posted_at":1767225720.010267,"nonce":"","litter":[],"called":4,"calls":[[4,1456074947339223150,""]]}}');
INSERT INTO "tables" VALUES(1456074947339223105,1456074443980800008,' 1456074443980800012 1456074443980800013 1456074443980800014 ','{"version":2,"id":1456074947339223105,"guild_id":1456074443980800008,"channel_id":1456074947339223104,"host":1456074443980800012,"kind":"channel","occasion":"","language":"en-US","stage":"lobby","setup":{"rules":{"decks":2,"jokers":false,"turn_order":"asked"},"clock":120,"level":"normal","notes":true,"language":null,"time_limit":null},"pictures":true,"players":[{"id":1456074443980800012,"name":"Ann","sets":"lay","dm_channel_id":null,"pings":"auto","confirm":false,"language":null,"also":["user2"],"locale":"en-US","latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0},{"id":1456074443980800013,"name":"Ben","sets":"keep","dm_channel_id":1456074947339223149,"pings":"auto","confirm":false,"language":null,"also":["user3"],"locale":"en-US","latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0},{"id":1456074443980800014,"name":"Cy","sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null,"also":["user4"],"locale":"en-US","latecomer":false,"left_at":null,"turns":0,"stood_in":0,"timeouts":0}],"departed":[],"barred":[],"rematch_players":[],"stop_votes":[],"game":null,"notes":[],"step":0,"calls":0,"is_calling":false,"reminded":false,"standing_in":false,"clock":{"now":0.0000209808349609375,"since":1.9073486328125e-6,"unix_time":1767225720.010299,"played":0.0,"looked_at":0.0},"outbox":{"changes":6,"shown":6,"deal_id":null,"message_id":1456074947339223106,"posted_at":1767225720.010278,"nonce":"","litter":[],"called":0,"calls":[]}}');
INSERT INTO "tables" VALUES(1456074947339223109,1456074443980800008,' 1456074443980800020 ','{"version":2,"id":1456074947339223109,"guild_id":1456074443980800008,"channel_id":0,"host":1456074443980800020,"kind":"solo","occasion":"","language":"","stage":"playing","setup":{"rules":{"decks":2,"jokers":false,"turn_order":"asked"},"clock":null,"level":"normal","notes":true,"language":null,"time_limit":null},"pictures":true,"players":[{"id":1456074443980800020,"name":"Ivy","sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null,"also":["user10"],"locale":"en-US","latecomer":false,"left_at":null,"turns":2,"stood_in":0,"timeouts":0},{"name":"Cod","level":"normal"},{"name":"Haddock","level":"normal"},{"name":"Perch","level":"normal"}],"departed":[],"barred":[],"rematch_players":[],"stop_votes":[],"game":{"dealer":2,"deck":"6C 3H QC 7D 3D TD 5C 4C 4C KS 8S 6C QD QS AH 7C 7H JH 6H 3C 2H JC JS 7H 6S JD 8C 2D 2D TS 2S 7S KC 5H 8H 6D 2H JD 5S JH 4D 3D TH 9D AD KD 8H 7D 4S 9S KS 2S QH TS 5D AS QH AH 5H AC AS 2C 4H 6S 9H 3S 9C 9S 8C 4S KH JC QS QC TC TC 6H 7S 9D 8D AC 7C 9H KH 6D 9C QD 5S 4D 8S 2C TH 5D KC AD 3S 3C 5C 3H KD JS 4H TD 8D","salt":"d9787637c58a9a4567d1fc1017beddbb","moves":["ask 0 1 6","end","ask 3 1 J","end","ask 2 1 6","end","ask 3 1 7","lay 7","end","ask 2 1 6","end","ask 1 1 4","end","ask 3 2 6","end","ask 1 3 6","lay 6","end","ask 0 1 J","end","ask 1 2 J","lay J","end","ask 2 1 8","end","ask 0 1 3","end"],"spells":[{"seat":0,"first_move":1,"name":"Ivy","user_id":1456074443980800020,"computer":false,"stand_in":[]},{"seat":1,"first_move":1,"name":"Cod 🤖","user_id":null,"computer":true,"stand_in":[]},{"seat":2,"first_move":1,"name":"Haddock 🤖","user_id":null,"computer":true,"stand_in":[]},{"seat":3,"first_move":1,"name":"Perch 🤖","user_id":null,"computer":true,"stand_in":[]}]},"notes":[{"after":0,"what":"dealt","who":"","user_id":null,"computer":"","votes_needed":0}],"step":27,"calls":13,"is_calling":false,"reminded":false,"standing_in":false,"clock":{"now":0.000017881393432617188,"since":2.86102294921875e-6,"unix_time":1767225720.010299,"played":0.000017881393432617188,"looked_at":1767225720.010283},"outbox":{"changes":17,"shown":0,"deal_id":null,"message_id":null,"posted_at":0.0,"nonce":"","litter":[],"called":0,"calls":[]}}');
INSERT INTO "tables" VALUES(1456074947339223124,1456074443980800008,' 1456074443980800021 ','{"version":2,"id":1456074947339223124,"guild_id":1456074443980800008,"channel_id":0,"host":1456074443980800021,"kind":"lesson","occasion":"","language":"","stage":"playing","setup":{"rules":{"decks":2,"jokers":false,"turn_order":"asked"},"clock":null,"level":"beginner","notes":true,"language":null,"time_limit":null},"pictures":true,"players":[{"id":1456074443980800021,"name":"Jo","sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null,"also":["user11"],"locale":"en-US","latecomer":false,"left_at":null,"turns":1,"stood_in":0,"timeouts":0},{"name":"Fry","level":"beginner"},{"name":"Nipper","level":"beginner"},{"name":"Smolt","level":"beginner"}],"departed":[],"barred":[],"rematch_players":[],"stop_votes":[],"game":{"dealer":3,"deck":"KS KH KD KC 7S 7H 7D 7C 7S 5S 5H 5D 7H QS QH QD 5C QC QS 9S 5S QH QD 4S QC 9H 4H JS 2S 3S 8S 6S TS AS 2H 3H 8H 6H TH AH 2D 3D 8D 6D TD AD AC 2C 3C 4D 4C 6C 8C 9D 9C TC JH JD JC AS AH AD AC 2S 2H 2D 2C 3S 3H 3D 3C 4S 4H 4D 4C 5H 5D 5C 6S 6H 6D 6C 7D 7C 8S 8H 8D 8C 9S 9H 9D 9C TS TH TD TC JS JH JD JC KS KH KD KC","salt":"","moves":["ask 1 1 K","end","ask 2 2 7","end","ask 0 1 4","end"],"spells":[{"seat":0,"first_move":1,"name":"Jo","user_id":1456074443980800021,"computer":false,"stand_in":[]},{"seat":1,"first_move":1,"name":"Fry 🤖","user_id":null,"computer":true,"stand_in":[]},{"seat":2,"first_move":1,"name":"Nipper 🤖","user_id":null,"computer":true,"stand_in":[]},{"seat":3,"first_move":1,"name":"Smolt 🤖","user_id":null,"computer":true,"stand_in":[]}]},"notes":[{"after":0,"what":"dealt","who":"","user_id":null,"computer":"","votes_needed":0}],"step":6,"calls":4,"is_calling":false,"reminded":false,"standing_in":false,"clock":{"now":0.000015020370483398438,"since":9.5367431640625e-7,"unix_time":1767225720.010299,"played":0.000015020370483398438,"looked_at":1767225720.010284},"outbox":{"changes":5,"shown":0,"deal_id":null,"message_id":null,"posted_at":0.0,"nonce":"","litter":[],"called":0,"calls":[]}}');
INSERT INTO "tables" VALUES(1456074947339223130,1456074443980800008,' 1456074443980800016 ','{"version":2,"id":1456074947339223130,"guild_id":1456074443980800008,"channel_id":0,"host":1456074443980800016,"kind":"daily","occasion":"2026-01-01","language":"","stage":"playing","setup":{"rules":{"decks":1,"jokers":false,"turn_order":"asked"},"clock":null,"level":"normal","notes":true,"language":null,"time_limit":null},"pictures":true,"players":[{"id":1456074443980800016,"name":"Eve","sets":"ask","dm_channel_id":null,"pings":"auto","confirm":false,"language":null,"also":["user6"],"locale":"en-US","latecomer":false,"left_at":null,"turns":2,"stood_in":0,"timeouts":0},{"name":"Cod","level":"normal"},{"name":"Haddock","level":"normal"},{"name":"Perch","level":"normal"}],"departed":[],"barred":[],"rematch_players":[],"stop_votes":[],"game":{"dealer":1,"deck":"JD 6D 4C QS 5D 3S 6H TD 9H JS KH QC AD KC 2D 8D 9D 3H 9S TS 4S TC 6S JC 8S 2C 3D 8H 5S 3C TH 7D KS 5C 2H 9C 7S AH AS QH QD 4H 2S 5H JH 7H 8C AC 7C 6C KD 4D","salt":"e43259128db45b507a6df999e2b3383d","moves":["ask 1 1 4","end","ask 2 1 J","end","ask 1 1 5","end","ask 0 1 J","end","ask 2 1 4","end","ask 1 1 9","end","ask 0 1 T","end","ask 2 1 9","end","ask 0 2 9","end"],"spells":[{"seat":0,"first_move":1,"name":"Eve","user_id":1456074443980800016,"computer":false,"stand_in":[]},{"seat":1,"first_move":1,"name":"Cod 🤖","user_id":null,"computer":true,"stand_in":[]},{"seat":2,"first_move":1,"name":"Haddock 🤖","user_id":null,"computer":true,"stand_in":[]},{"seat":3,"first_move":1,"name":"Perch 🤖","user_id":null,"computer":true,"stand_in":[]}]},"notes":[{"after":0,"what":"dealt","who":"","user_id":null,"computer":"","votes_needed":0}],"step":18,"calls":10,"is_calling":false,"reminded":false,"standing_in":false,"clock":{"now":0.000014066696166992188,"since":3.0994415283203125e-6,"unix_time":1767225720.010299,"played":0.000014066696166992188,"looked_at":1767225720.010287},"outbox":{"changes":11,"shown":0,"deal_id":null,"message_id":null,"posted_at":0.0,"nonce":"","litter":[],"called":0,"calls":[]}}');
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
INSERT INTO "tallies" VALUES(1456074443980800008,'all',1456074443980800012,1,3,0,3,844,NULL);
INSERT INTO "tallies" VALUES(1456074443980800008,'all',1456074443980800013,1,3,3,6,1319,NULL);
INSERT INTO "tallies" VALUES(1456074443980800008,'all',1456074443980800014,1,2,1,4,1048,NULL);
INSERT INTO "tallies" VALUES(1456074443980800008,'all',1456074443980800015,1,2,0,3,866,NULL);
INSERT INTO "tallies" VALUES(1456074443980800008,'2026-01',1456074443980800012,1,3,0,3,0,'[0, 0, 0]');
INSERT INTO "tallies" VALUES(1456074443980800008,'2026-01',1456074443980800013,1,3,3,6,22,'[9, 9, 4]');
INSERT INTO "tallies" VALUES(1456074443980800008,'2026-01',1456074443980800014,1,2,1,4,4,'[4, 0]');
INSERT INTO "tallies" VALUES(1456074443980800008,'2026-01',1456074443980800015,1,2,0,3,0,'[0, 0]');
INSERT INTO "tallies" VALUES(1456074443980800008,'2026-W01',1456074443980800012,1,3,0,3,0,'[0, 0, 0]');
INSERT INTO "tallies" VALUES(1456074443980800008,'2026-W01',1456074443980800013,1,3,3,6,22,'[9, 9, 4]');
INSERT INTO "tallies" VALUES(1456074443980800008,'2026-W01',1456074443980800014,1,2,1,4,4,'[4, 0]');
INSERT INTO "tallies" VALUES(1456074443980800008,'2026-W01',1456074443980800015,1,2,0,3,0,'[0, 0]');
INSERT INTO "tallies" VALUES(1456074443980800008,'all',1456074443980800018,1,1,0,0,952,NULL);
INSERT INTO "tallies" VALUES(1456074443980800008,'all',1456074443980800016,1,1,0,0,952,NULL);
INSERT INTO "tallies" VALUES(1456074443980800008,'2026-01',1456074443980800018,1,1,0,0,0,'[0]');
INSERT INTO "tallies" VALUES(1456074443980800008,'2026-01',1456074443980800016,1,1,0,0,0,'[0]');
INSERT INTO "tallies" VALUES(1456074443980800008,'2026-W01',1456074443980800018,1,1,0,0,0,'[0]');
INSERT INTO "tallies" VALUES(1456074443980800008,'2026-W01',1456074443980800016,1,1,0,0,0,'[0]');
CREATE TABLE waiting (
	channel_id BIGINT NOT NULL, 
	user_id BIGINT NOT NULL, 
	name TEXT NOT NULL, 
	until DOUBLE NOT NULL, 
	PRIMARY KEY (channel_id, user_id)
);
CREATE INDEX games_by_channel ON games (guild_id, channel_id, finished_at);
CREATE INDEX seats_by_user ON seats (user_id);
CREATE INDEX tallies_by_merit ON tallies (guild_id, period, rated, merit, user_id);
CREATE INDEX steals_by_victim ON steals (guild_id, victim_id);
CREATE INDEX daily_attempts_by_user ON daily_attempts (user_id, guild_id, day);
CREATE INDEX tallies_by_user ON tallies (user_id, guild_id);
CREATE INDEX players_by_name ON players (guild_id, name);
CREATE INDEX nights_by_state ON nights (state, guild_id, id);
CREATE INDEX night_entrants_by_user ON night_entrants (user_id, guild_id);
COMMIT;
