-- Owned by the leaderboard.

-- Each player's present name. One who has deleted their account keeps a row with none, so that a
-- race that was still running then does not bring them back.
CREATE TABLE racers (
  player_id text PRIMARY KEY,
  name      text
);

INSERT INTO racers
SELECT DISTINCT ON (player_id) player_id, name FROM race_results WHERE player_id IS NOT NULL;

ALTER TABLE races
  ADD COLUMN verification text NOT NULL DEFAULT 'unchecked',
  ADD COLUMN check_after  timestamptz NOT NULL DEFAULT now(),  -- Put off while a worker has it.
  ADD COLUMN check_tries  integer NOT NULL DEFAULT 0;

CREATE INDEX ON races (finished_at_ms, id);
CREATE INDEX ON races (check_after) WHERE verification = 'pending';

ALTER TABLE race_results
  ADD COLUMN finished_at_ms bigint,  -- The race's, so that an index can give a player's history.
  ADD COLUMN lap_ms         integer[] NOT NULL DEFAULT '{}',
  ADD COLUMN car            text NOT NULL DEFAULT 'gt',
  ADD COLUMN colour         integer NOT NULL DEFAULT 0,
  ADD COLUMN rating_before  double precision,  -- As shown. Null if the race was not rated.
  ADD COLUMN rating_after   double precision;

UPDATE race_results SET finished_at_ms = races.finished_at_ms FROM races WHERE id = race_id;
ALTER TABLE race_results ALTER COLUMN finished_at_ms SET NOT NULL;
CREATE INDEX ON race_results (player_id, finished_at_ms, race_id) WHERE player_id IS NOT NULL;

CREATE TABLE ratings (
  player_id text NOT NULL,
  mode      text NOT NULL,
  mu        double precision NOT NULL,
  sigma     double precision NOT NULL,
  races     integer NOT NULL DEFAULT 0,
  PRIMARY KEY (player_id, mode)
);

CREATE INDEX ON ratings (mode, (mu - 3 * sigma));

-- The all-time board's season is ''.
CREATE TABLE boards (
  id              integer PRIMARY KEY GENERATED ALWAYS AS IDENTITY,
  track_hash      text NOT NULL REFERENCES tracks,
  event           text NOT NULL,
  physics_version integer NOT NULL,
  car             text NOT NULL,
  season          text NOT NULL,
  UNIQUE (track_hash, event, physics_version, car, season)
);

INSERT INTO boards (track_hash, event, physics_version, car, season)
SELECT DISTINCT track_hash, event, physics_version, car, season FROM board_entries;

-- Every lap that ranks, once for each of its two boards, so that there is a next best to fall back on.
CREATE TABLE laps (
  player_id text NOT NULL,
  board_id  integer NOT NULL REFERENCES boards,
  race_id   text NOT NULL REFERENCES races,
  time_ms   integer NOT NULL,
  score     integer NOT NULL DEFAULT 0,
  assists   boolean NOT NULL,
  set_at_ms bigint NOT NULL,
  struck    boolean NOT NULL DEFAULT false,
  PRIMARY KEY (player_id, board_id, race_id)
);

CREATE INDEX ON laps (race_id);

INSERT INTO laps
SELECT player_id, id, race_id, time_ms, score, assists, set_at_ms
FROM board_entries JOIN boards USING (track_hash, event, physics_version, car, season);

DROP TABLE board_entries;

-- Each player's best lap on each board, of those that are not struck. Rows are never updated.
CREATE TABLE best_laps (
  player_id text NOT NULL,
  board_id  integer NOT NULL REFERENCES boards,
  race_id   text NOT NULL REFERENCES races,
  time_ms   integer NOT NULL,
  score     integer NOT NULL,
  assists   boolean NOT NULL,
  set_at_ms bigint NOT NULL,
  PRIMARY KEY (player_id, board_id)
);

CREATE INDEX ON best_laps (board_id, time_ms, set_at_ms, player_id);
CREATE INDEX ON best_laps (race_id);

-- How many of a board's times there are in each stretch of 1, 64, 64² and 64³ ms. The times ahead of
-- any one are then the sum of fewer than 64 rows of each size, however long the board is.
CREATE TABLE board_counts (
  board_id integer NOT NULL REFERENCES boards,
  shift    integer NOT NULL,
  bucket   integer NOT NULL,  -- time_ms >> shift
  count    integer NOT NULL,
  PRIMARY KEY (board_id, shift, bucket)
);

CREATE FUNCTION count_best_laps() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO board_counts
  SELECT board_id, shift, time_ms >> shift, count(*) * CASE TG_OP WHEN 'INSERT' THEN 1 ELSE -1 END
  FROM changed, generate_series(0, 18, 6) AS shift GROUP BY 1, 2, 3
  ON CONFLICT (board_id, shift, bucket) DO UPDATE SET count = board_counts.count + excluded.count;
  RETURN NULL;
END $$;

CREATE TRIGGER count_added AFTER INSERT ON best_laps REFERENCING NEW TABLE AS changed
  FOR EACH STATEMENT EXECUTE FUNCTION count_best_laps();
CREATE TRIGGER count_removed AFTER DELETE ON best_laps REFERENCING OLD TABLE AS changed
  FOR EACH STATEMENT EXECUTE FUNCTION count_best_laps();

-- From 1. The earlier of two equal times leads.
CREATE FUNCTION rank_of(lap best_laps) RETURNS bigint LANGUAGE sql STABLE AS $$
  SELECT 1 + (
    SELECT coalesce(sum(ahead), 0)::bigint FROM generate_series(0, 18, 6) AS size, LATERAL (
      SELECT sum(count) AS ahead FROM board_counts
      WHERE board_id = lap.board_id AND shift = size AND bucket < lap.time_ms >> size
        AND bucket >= CASE size WHEN 18 THEN 0 ELSE (lap.time_ms >> size) & ~63 END) AS level
  ) + (
    SELECT count(*) FROM best_laps
    WHERE board_id = lap.board_id AND time_ms = lap.time_ms
      AND (set_at_ms, player_id) < (lap.set_at_ms, lap.player_id))
$$;

INSERT INTO best_laps SELECT player_id, board_id, race_id, time_ms, score, assists, set_at_ms FROM laps;
UPDATE races SET verification = 'pending'
WHERE id IN (SELECT race_id FROM best_laps WHERE rank_of(best_laps) <= 10);
