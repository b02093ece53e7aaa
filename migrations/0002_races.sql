-- Owned by the leaderboard. Player ids are the lobby's, and so are not foreign keys.

-- Every version of every track, because replays need the one that they were raced on.
CREATE TABLE tracks (
  hash       text PRIMARY KEY,
  title      text NOT NULL,
  length_m   double precision NOT NULL,
  closed     boolean NOT NULL,
  event      text NOT NULL,
  mode       text NOT NULL,
  grid_slots integer NOT NULL,
  package    bytea NOT NULL
);

CREATE TABLE track_names (
  name text PRIMARY KEY,
  hash text NOT NULL REFERENCES tracks
);

CREATE TABLE races (
  id              text PRIMARY KEY,
  track           text NOT NULL,
  track_hash      text NOT NULL REFERENCES tracks,
  event           text NOT NULL,
  mode            text NOT NULL,
  laps            integer NOT NULL,
  physics_version integer NOT NULL,
  finished_at_ms  bigint NOT NULL
);

CREATE TABLE race_results (
  race_id     text NOT NULL REFERENCES races ON DELETE CASCADE,
  racer       integer NOT NULL,
  player_id   text,  -- Null for AI.
  name        text NOT NULL,
  position    integer NOT NULL,
  finished    boolean NOT NULL,
  best_lap_ms integer NOT NULL,
  total_ms    integer NOT NULL,
  score       integer NOT NULL,
  contacts    integer NOT NULL,
  resets      integer NOT NULL,
  PRIMARY KEY (race_id, racer)
);

-- Without their tracks, which are joined on when one is asked for.
CREATE TABLE recordings (
  race_id   text PRIMARY KEY REFERENCES races ON DELETE CASCADE,
  recording bytea NOT NULL
);

-- Each player's best on each board. A lap goes on its season's board, and on the all-time board,
-- whose season is ''.
CREATE TABLE board_entries (
  track_hash      text NOT NULL REFERENCES tracks,
  event           text NOT NULL,
  car             text NOT NULL,
  physics_version integer NOT NULL,
  season          text NOT NULL,
  player_id       text NOT NULL,
  name            text NOT NULL,
  time_ms         integer NOT NULL,
  score           integer NOT NULL DEFAULT 0,
  assists         boolean NOT NULL,
  set_at_ms       bigint NOT NULL,
  verified        boolean NOT NULL DEFAULT false,
  race_id         text NOT NULL REFERENCES races,
  PRIMARY KEY (track_hash, event, car, physics_version, season, player_id)
);

CREATE INDEX board_order
  ON board_entries (track_hash, event, car, physics_version, season, time_ms, set_at_ms, player_id);
