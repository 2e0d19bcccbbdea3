-- The latest verdict, which a run compares its own with.
ALTER TABLE feeds ADD COLUMN checked_at INTEGER;
ALTER TABLE feeds ADD COLUMN action TEXT;
ALTER TABLE feeds ADD COLUMN reason TEXT;

-- What the feed needed to be read: a letter for each need, and a cookie that its server set.
ALTER TABLE feeds ADD COLUMN needs TEXT;
ALTER TABLE feeds ADD COLUMN needs_cookie TEXT;
ALTER TABLE feeds ADD COLUMN needs_since INTEGER;

-- More of the last good reading: null until the feed is next read in full.
ALTER TABLE feeds ADD COLUMN entry_aliases BLOB;
ALTER TABLE feeds ADD COLUMN latest_posts TEXT;
ALTER TABLE feeds ADD COLUMN author TEXT;
ALTER TABLE feeds ADD COLUMN podcast_guid TEXT;
ALTER TABLE feeds ADD COLUMN ended INTEGER;

UPDATE feeds SET checked_at = runs.at, action = latest.action, reason = latest.reason
FROM (SELECT feed, max(run) AS run, action, reason FROM checks GROUP BY feed) AS latest
JOIN runs ON runs.id = latest.run
WHERE latest.feed = feeds.id;
