-- Owned by the leaderboard.

-- A JSON list, with the name, title, mode, goal and grid of each. Empty for a track that was stored
-- with only its default event.
ALTER TABLE tracks ADD COLUMN events text NOT NULL DEFAULT '[]';

ALTER TABLE races ADD COLUMN goal text NOT NULL DEFAULT 'time';

-- A player's earnings are the sum of these, so a race that is stored once is banked once.
ALTER TABLE race_results ADD COLUMN coins integer NOT NULL DEFAULT 0;
CREATE INDEX ON race_results (player_id) INCLUDE (coins) WHERE coins > 0;

COMMENT ON COLUMN laps.time_ms IS 'What boards are sorted by. For a lap with a score, 2^24 less that score.';
