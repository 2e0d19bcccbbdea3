-- Times are milliseconds since 1970. Addresses have their passwords masked.
CREATE TABLE runs (
    id INTEGER PRIMARY KEY,
    at INTEGER NOT NULL,
    kept INTEGER NOT NULL,
    replaced INTEGER NOT NULL,
    dropped INTEGER NOT NULL
);

CREATE TABLE feeds (
    id INTEGER PRIMARY KEY,
    url TEXT NOT NULL UNIQUE,
    last_seen INTEGER NOT NULL,
    strikes INTEGER NOT NULL,
    failing_since INTEGER,
    last_strike INTEGER,
    outage_since INTEGER,
    last_worked INTEGER,
    marks TEXT NOT NULL,
    millis INTEGER NOT NULL,
    -- The last good reading: all null if there was none.
    read_at INTEGER,
    format TEXT,
    encoding TEXT,
    title TEXT,
    site_link TEXT,
    entries INTEGER,
    entry_ids BLOB,
    newest_post INTEGER,
    announced TEXT,
    complaint TEXT,
    whole INTEGER,
    body_hash INTEGER,
    issuer TEXT,
    etag TEXT,
    last_modified TEXT,
    local INTEGER
);

-- Keyed by run first, so that a run only appends and pruning only cuts the front.
CREATE TABLE checks (
    run INTEGER NOT NULL,
    feed INTEGER NOT NULL,
    status TEXT NOT NULL,
    action TEXT NOT NULL,
    reason TEXT NOT NULL,
    strikes INTEGER NOT NULL,
    PRIMARY KEY (run, feed)
) WITHOUT ROWID;

CREATE TABLE pauses (
    host TEXT PRIMARY KEY,
    until INTEGER NOT NULL
) WITHOUT ROWID;
