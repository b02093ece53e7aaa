-- Owned by the leaderboard.

-- `status` and `ai_share` are null in a race from before this migration, whose results are as the
-- cars finished, whoever drove them. `left_race` is kept because a replay does not hold it, and the
-- check of a replay needs it.
ALTER TABLE race_results
  ADD COLUMN status    text,
  ADD COLUMN ai_share  real,
  ADD COLUMN left_race boolean NOT NULL DEFAULT false;

-- `room` is the code of the room that held the race, and null for a queue's. The id of a private
-- race is all that it takes to see it, so lists must not give that to strangers.
ALTER TABLE races
  ADD COLUMN room    text,
  ADD COLUMN private boolean NOT NULL DEFAULT false;

CREATE INDEX ON races (finished_at_ms, id) WHERE NOT private;
CREATE INDEX ON races (room, finished_at_ms, id) WHERE room IS NOT NULL;

-- The name as its author gave it, case-folded; `own_name` is its slug. It tells a new version of a
-- track from another track with the same slug. Null until the track is next published.
ALTER TABLE track_names ADD COLUMN given_name text;

-- Both are compressed already. Stored as they are, a slice is read without what comes before it.
ALTER TABLE recordings ALTER COLUMN recording SET STORAGE EXTERNAL;
ALTER TABLE tracks ALTER COLUMN package SET STORAGE EXTERNAL;
