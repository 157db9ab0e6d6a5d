-- A store made by release 1.1. Never edit it.
PRAGMA user_version = 2;
PRAGMA application_id = 1296649797;
BEGIN TRANSACTION;
CREATE TABLE drill_results (
        key BLOB PRIMARY KEY,
        due INTEGER  -- when it comes back, in seconds since 1970; NULL once it is solved
    ) WITHOUT ROWID;
CREATE TABLE drills (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        place INTEGER NOT NULL,
        key BLOB NOT NULL,  -- stands for the position
        cause TEXT NOT NULL,
        wait_ms INTEGER NOT NULL,
        PRIMARY KEY (game, place)
    ) WITHOUT ROWID;
CREATE TABLE events (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        place INTEGER NOT NULL,
        ms INTEGER NOT NULL,
        kind TEXT NOT NULL,
        row INTEGER,
        col INTEGER,
        PRIMARY KEY (game, place)
    ) WITHOUT ROWID;
INSERT INTO "events" VALUES(1,0,0,'dig',4,2);
INSERT INTO "events" VALUES(1,1,1000,'flag',2,0);
INSERT INTO "events" VALUES(1,2,2000,'dig',2,5);
INSERT INTO "events" VALUES(1,3,3000,'dig',1,5);
INSERT INTO "events" VALUES(1,4,4000,'dig',0,5);
INSERT INTO "events" VALUES(2,0,0,'dig',4,2);
INSERT INTO "events" VALUES(2,1,1000,'flag',2,0);
INSERT INTO "events" VALUES(2,2,2000,'dig',2,5);
INSERT INTO "events" VALUES(2,3,3000,'dig',1,5);
INSERT INTO "events" VALUES(2,4,4000,'dig',0,5);
INSERT INTO "events" VALUES(3,0,0,'dig',4,2);
INSERT INTO "events" VALUES(3,1,1000,'flag',2,0);
INSERT INTO "events" VALUES(3,2,2000,'dig',2,5);
INSERT INTO "events" VALUES(3,3,3000,'dig',1,5);
INSERT INTO "events" VALUES(3,4,4000,'dig',0,5);
INSERT INTO "events" VALUES(4,0,0,'dig',4,2);
INSERT INTO "events" VALUES(4,1,1000,'flag',2,0);
INSERT INTO "events" VALUES(4,2,2000,'dig',2,5);
INSERT INTO "events" VALUES(4,3,3000,'dig',1,5);
INSERT INTO "events" VALUES(4,4,4000,'dig',0,5);
INSERT INTO "events" VALUES(5,0,0,'dig',4,2);
INSERT INTO "events" VALUES(5,1,1000,'flag',2,0);
INSERT INTO "events" VALUES(5,2,2000,'dig',2,5);
INSERT INTO "events" VALUES(5,3,3000,'dig',1,5);
INSERT INTO "events" VALUES(5,4,4000,'dig',0,5);
INSERT INTO "events" VALUES(6,0,0,'flag',2,0);
INSERT INTO "events" VALUES(6,1,0,'flag',2,0);
INSERT INTO "events" VALUES(6,2,0,'dig',4,2);
INSERT INTO "events" VALUES(6,3,1000,'flag',2,0);
INSERT INTO "events" VALUES(6,4,2000,'dig',2,5);
INSERT INTO "events" VALUES(6,5,3000,'dig',1,5);
INSERT INTO "events" VALUES(6,6,4000,'dig',0,5);
INSERT INTO "events" VALUES(7,0,0,'dig',4,2);
INSERT INTO "events" VALUES(7,1,1000,'flag',2,0);
INSERT INTO "events" VALUES(7,2,2000,'dig',2,5);
INSERT INTO "events" VALUES(7,3,3000,'dig',1,5);
INSERT INTO "events" VALUES(7,4,4000,'dig',0,5);
INSERT INTO "events" VALUES(8,0,0,'dig',4,2);
INSERT INTO "events" VALUES(8,1,1000,'flag',2,0);
INSERT INTO "events" VALUES(8,2,2000,'dig',2,5);
INSERT INTO "events" VALUES(8,3,3000,'dig',1,5);
INSERT INTO "events" VALUES(8,4,4000,'dig',0,5);
CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        rows INTEGER NOT NULL,
        cols INTEGER NOT NULL,
        mines INTEGER NOT NULL,
        no_guess INTEGER NOT NULL,
        origin TEXT NOT NULL,
        daily TEXT,
        started TEXT,
        forked_from INTEGER,
        ms INTEGER NOT NULL,
        turn INTEGER NOT NULL,  -- rises with each move, so the latest game needs no wall clock
        decided INTEGER NOT NULL,  -- the turn when counts_as last changed: the order of streaks
        events INTEGER NOT NULL,
        result TEXT NOT NULL,
        moves INTEGER NOT NULL,
        assisted INTEGER NOT NULL,
        counts_as TEXT,  -- won, lost or unfinished; NULL if it is left out of the statistics
        ranked INTEGER NOT NULL,  -- may be a best time
        drilled INTEGER NOT NULL DEFAULT 0  -- has no unsolved mistake left
    , bbbv INTEGER, bbbv_solved INTEGER, clicks INTEGER, studied INTEGER NOT NULL DEFAULT 0, player TEXT NOT NULL DEFAULT '');
INSERT INTO "games" VALUES(1,6,6,4,0,'imported',NULL,'2023-11-14T22:13:20+00:00',NULL,4000,0,0,5,'won',4,0,NULL,0,0,4,4,5,0,'³Â«h');
INSERT INTO "games" VALUES(2,6,6,4,0,'imported',NULL,'2023-11-14T22:13:20+00:00',NULL,4000,0,0,5,'won',4,0,NULL,0,0,4,4,5,0,'Pää');
INSERT INTO "games" VALUES(3,6,6,4,0,'imported',NULL,'2023-11-14T22:13:20+00:00',NULL,4000,0,0,5,'won',4,0,NULL,0,0,4,4,5,0,'É¨À×');
INSERT INTO "games" VALUES(4,6,6,4,0,'imported',NULL,NULL,NULL,4000,0,0,5,'won',4,0,NULL,0,0,4,4,5,0,'Bo');
INSERT INTO "games" VALUES(5,6,6,4,0,'imported',NULL,NULL,NULL,4000,0,0,5,'won',4,0,NULL,0,0,4,4,5,0,'Cy');
INSERT INTO "games" VALUES(6,6,6,4,0,'imported',NULL,'2023-11-14T22:13:20+00:00',NULL,4000,0,0,7,'won',4,0,NULL,0,0,4,4,7,0,'Di');
INSERT INTO "games" VALUES(7,6,6,4,0,'imported',NULL,'2020-01-02T10:00:00+00:00',NULL,4000,0,0,5,'won',4,0,NULL,0,0,4,4,5,0,'P滗skynen 滗');
INSERT INTO "games" VALUES(8,6,6,4,0,'imported',NULL,'2023-11-14T22:13:20+00:00',NULL,4000,0,0,5,'won',4,0,NULL,0,0,4,4,5,0,'Ed');
CREATE TABLE imports (
        fingerprint BLOB PRIMARY KEY,
        game INTEGER NOT NULL  -- imported games are never deleted
    ) WITHOUT ROWID;
INSERT INTO "imports" VALUES(X'024027FEA0FE0EAB0032BC0F9D05F275',3);
INSERT INTO "imports" VALUES(X'0F1210F1E3B2260ABB23C00A70BA8CD2',1);
INSERT INTO "imports" VALUES(X'3AC4937526D80A6BD876CD71D5A2E9A2',4);
INSERT INTO "imports" VALUES(X'46D9853DDB8B908B47054D4A32C4E2C3',8);
INSERT INTO "imports" VALUES(X'737BD0CF9A89666FD840291334ADFFD7',2);
INSERT INTO "imports" VALUES(X'834DEDD08E5034F893EDCC93B473F276',5);
INSERT INTO "imports" VALUES(X'B5C8378B9BF16DEA2ABA0E0F84050090',7);
INSERT INTO "imports" VALUES(X'F69665C108D288EDCB35A6A886E286FF',6);
CREATE TABLE layouts (
        game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        bitmap BLOB NOT NULL,  -- little-endian; a mine sets bit row * (cols + 1) + col
        start TEXT
    , mines_could_move INTEGER NOT NULL DEFAULT 0);
INSERT INTO "layouts" VALUES(1,X'104800040000','C5',0);
INSERT INTO "layouts" VALUES(2,X'104800040000','C5',0);
INSERT INTO "layouts" VALUES(3,X'104800040000','C5',0);
INSERT INTO "layouts" VALUES(4,X'104800040000','C5',0);
INSERT INTO "layouts" VALUES(5,X'104800040000','C5',0);
INSERT INTO "layouts" VALUES(6,X'104800040000','C5',0);
INSERT INTO "layouts" VALUES(7,X'104800040000','C5',0);
INSERT INTO "layouts" VALUES(8,X'104800040000','C5',0);
CREATE TABLE memory (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID;
CREATE TABLE pattern_costs (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        pattern TEXT NOT NULL,
        waits TEXT NOT NULL,  -- a JSON list of milliseconds, one for each time that it was met
        lost_ms INTEGER NOT NULL,
        mistakes INTEGER NOT NULL,
        PRIMARY KEY (game, pattern)
    ) WITHOUT ROWID;
CREATE TABLE solved_drills (
        game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
        place INTEGER NOT NULL,
        PRIMARY KEY (game, place)
    ) WITHOUT ROWID;
CREATE INDEX by_turn ON games (turn);
CREATE INDEX by_level ON games (rows, cols, mines, no_guess, decided, counts_as);
CREATE INDEX by_time ON games (rows, cols, mines, no_guess, ms) WHERE ranked;
CREATE INDEX by_day ON games (daily) WHERE daily IS NOT NULL;
CREATE INDEX by_key ON drills (key);
CREATE INDEX by_start ON games (started);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('games',8);
COMMIT;
