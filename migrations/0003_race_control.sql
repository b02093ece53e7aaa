ALTER TABLE race_results
  ADD COLUMN pit_stops  integer NOT NULL DEFAULT 0,
  ADD COLUMN penalties  integer NOT NULL DEFAULT 0,
  ADD COLUMN penalty_ms integer NOT NULL DEFAULT 0,  -- Part of total_ms.
  ADD COLUMN jump_start boolean NOT NULL DEFAULT false,
  ADD COLUMN retired    boolean NOT NULL DEFAULT false;
