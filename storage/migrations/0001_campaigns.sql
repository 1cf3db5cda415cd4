-- Times are seconds since the epoch. Every BLOB is zlib-compressed JSON.

CREATE TABLE campaigns (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,  -- buttons carry it, so it is never reused
    guild    INTEGER NOT NULL,
    revision INTEGER NOT NULL,                   -- the number of its latest revision
    depth    INTEGER NOT NULL,                   -- the top of its undo stack
    ended    INTEGER NOT NULL,
    wake_at  REAL,
    state    BLOB NOT NULL
);
CREATE INDEX campaigns_waking ON campaigns (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX campaigns_of_guild ON campaigns (guild);

-- An index of the channels that each campaign's state lists.
CREATE TABLE channels (
    id       INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE
);
CREATE INDEX channels_of_campaign ON channels (campaign);

-- Kept for good.
CREATE TABLE revisions (
    campaign    INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    number      INTEGER NOT NULL,
    at          REAL NOT NULL,
    actor       INTEGER,                         -- NULL for the clock
    interaction INTEGER,
    kind        TEXT NOT NULL,
    undone      INTEGER NOT NULL DEFAULT 0,
    record      BLOB NOT NULL,                   -- arguments, dice and events
    PRIMARY KEY (campaign, number)
);
CREATE UNIQUE INDEX revisions_once ON revisions (interaction) WHERE interaction IS NOT NULL;

-- The undo stack: the state before each of a campaign's last steps. It is a ring, so that pushing
-- overwrites the oldest: a step at some depth lies in the slot depth % 100.
CREATE TABLE snapshots (
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    slot     INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    owner    INTEGER,                            -- the player who may undo it, if any
    state    BLOB NOT NULL,
    PRIMARY KEY (campaign, slot)
);

-- Committed, but not yet in Discord.
CREATE TABLE posts (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,  -- part of the nonce, so it is never reused
    campaign INTEGER NOT NULL REFERENCES campaigns ON DELETE CASCADE,
    channel  INTEGER NOT NULL,
    secret   INTEGER NOT NULL DEFAULT 0,         -- for the GMs' channel, and never for another
    due_at   REAL NOT NULL,
    attempts INTEGER NOT NULL DEFAULT 0,
    sent     INTEGER NOT NULL DEFAULT 0,         -- how many of its messages have gone out
    obstacle TEXT,                               -- what last kept it out of its channel
    body     BLOB NOT NULL
);
CREATE INDEX posts_of_campaign ON posts (campaign);
CREATE INDEX posts_due ON posts (due_at);

-- What the bot remembers about itself.
CREATE TABLE notes (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
);
