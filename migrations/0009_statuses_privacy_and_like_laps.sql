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

-- A board holds like laps: `car_hash` is of the car's content, and `conditions` is 'dry' or 'wet'.
-- Both are '' on a board of physics 2, which recorded neither.
ALTER TABLE boards
  ADD COLUMN car_hash   text NOT NULL DEFAULT '',
  ADD COLUMN conditions text NOT NULL DEFAULT '',
  DROP CONSTRAINT boards_track_hash_event_physics_version_car_season_key,
  ADD UNIQUE (track_hash, event, physics_version, car, season, car_hash, conditions);

-- A lap is off its board if the operator `struck` it, or if it is `withheld` because its race did not
-- pass its check. They are kept apart so that a race which passes a later check does not undo a strike.
-- No lap of physics 2 is withheld: another C library was enough to make its check fail.
ALTER TABLE laps
  ADD COLUMN towed    boolean NOT NULL DEFAULT false,
  ADD COLUMN withheld boolean NOT NULL DEFAULT false;
ALTER TABLE best_laps ADD COLUMN towed boolean NOT NULL DEFAULT false;

-- These are of physics 2, which can no longer be run.
UPDATE races SET verification = 'unchecked' WHERE verification = 'pending';

-- Set for a race that is rated or holds a time in a top hundred. It is checked before the others.
ALTER TABLE races ADD COLUMN check_first boolean NOT NULL DEFAULT false;

DROP INDEX races_check_after_idx;
CREATE INDEX ON races (check_first DESC, check_after) WHERE verification = 'pending';
CREATE INDEX ON races (physics_version, check_after) WHERE verification = 'cannot_check';

-- The race that last changed a rating, and the rating before it, in case that race fails its check.
ALTER TABLE ratings
  ADD COLUMN last_race_id text,
  ADD COLUMN mu_before    double precision,
  ADD COLUMN sigma_before double precision;
