-- The latest verdict in one column.
ALTER TABLE feeds ADD COLUMN verdict TEXT;
UPDATE feeds SET verdict = action || ' ' || reason;

-- What is known of the address, besides its reading. Its former addresses are a line each.
ALTER TABLE feeds ADD COLUMN first_checked INTEGER;
ALTER TABLE feeds ADD COLUMN showed_life INTEGER;
ALTER TABLE feeds ADD COLUMN searched_in_vain INTEGER;
ALTER TABLE feeds ADD COLUMN former_urls TEXT;

-- More of the last good reading: unknown until the feed is next read in full.
ALTER TABLE feeds ADD COLUMN language TEXT;
ALTER TABLE feeds ADD COLUMN media INTEGER;
ALTER TABLE feeds ADD COLUMN notice TEXT DEFAULT 'NONE';
ALTER TABLE feeds ADD COLUMN entries_hash INTEGER;
ALTER TABLE feeds ADD COLUMN entries_since INTEGER;
UPDATE feeds SET entries_since = read_at;

CREATE TEMPORARY TABLE seen AS
SELECT feed,
    min(runs.at) AS first_checked,
    max(CASE WHEN checks.reason IN ('blocked', 'rate_limited', 'robots', 'tls_error') THEN run END) AS last_wall,
    max(CASE WHEN checks.reason IN ('blocked', 'rate_limited', 'robots')
        OR (checks.reason = 'tls_error') <> (feeds.reason = 'tls_error') THEN run END) AS last_break
FROM checks JOIN runs ON runs.id = run JOIN feeds ON feeds.id = feed GROUP BY feed;

UPDATE feeds SET first_checked = seen.first_checked, showed_life = last_wall IS NOT NULL FROM seen WHERE feed = feeds.id;

-- Strikes were counted on across walls, and across TLS failures.
UPDATE feeds SET strikes = min(strikes, later.failures), failing_since = max(failing_since, later.since)
FROM (SELECT seen.feed, count(*) AS failures, min(runs.at) AS since FROM checks JOIN seen USING (feed) JOIN runs ON runs.id = run
    WHERE run > last_break GROUP BY seen.feed) AS later
WHERE later.feed = feeds.id;

DROP TABLE seen;
ALTER TABLE feeds DROP COLUMN action;
ALTER TABLE feeds DROP COLUMN reason;
