-- Owned by the leaderboard.

-- A PNG. Empty for a version that was stored without one.
ALTER TABLE tracks ADD COLUMN picture bytea NOT NULL DEFAULT '';

-- Both are null for the operator's tracks. `own_name` is the one that the author asked for.
ALTER TABLE track_names ADD COLUMN author_id text, ADD COLUMN own_name text;
CREATE UNIQUE INDEX ON track_names (author_id, own_name);

-- Each version that a player published, and that counts against their quota.
CREATE TABLE publications (
  hash      text PRIMARY KEY REFERENCES tracks ON DELETE CASCADE,
  player_id text NOT NULL,
  bytes     bigint NOT NULL,
  -- When it last had a name. A race may still be running on it for a while after that.
  named_at  timestamptz NOT NULL DEFAULT now()
);
CREATE INDEX ON publications (player_id);
CREATE INDEX ON races (track_hash);
