-- How the entries of the last good reading are spread over time: unknown until the feed is next read in full.
ALTER TABLE feeds ADD COLUMN dated_posts INTEGER;
ALTER TABLE feeds ADD COLUMN posting_span INTEGER;
ALTER TABLE feeds ADD COLUMN longest_gap INTEGER;
ALTER TABLE feeds ADD COLUMN posts_by_month TEXT;
