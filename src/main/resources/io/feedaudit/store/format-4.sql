-- How the entries of the last good reading are spread over time: unknown until the feed is next read in full.
ALTER TABLE feeds ADD COLUMN dated_posts INTEGER;
ALTER TABLE feeds ADD COLUMN posting_span INTEGER;
ALTER TABLE feeds ADD COLUMN longest_gap INTEGER;
ALTER TABLE feeds ADD COLUMN posts_by_month TEXT;
-- The addresses in its newest entry, if that says that the feed has moved; a line each.
ALTER TABLE feeds ADD COLUMN forwarding TEXT;
-- The last strike was for an answer that no rule knows.
ALTER TABLE feeds ADD COLUMN unknown_answer INTEGER;
-- Since when the address has given no feed, the hashes of the guesses that missed, and where a run proved it to have moved.
ALTER TABLE feeds ADD COLUMN trouble_since INTEGER;
ALTER TABLE feeds ADD COLUMN missed_guesses TEXT;
ALTER TABLE feeds ADD COLUMN moved_to TEXT;
-- A DOCTYPE is no fault, and a 304 would repeat the complaint.
UPDATE feeds SET complaint = '' WHERE complaint LIKE 'it has a DOCTYPE%';
