-- Owned by the lobby.

-- A player's balance is what the leaderboard says they have earned, less these prices.
CREATE TABLE purchases (
  player_id text NOT NULL REFERENCES players ON DELETE CASCADE,
  item      text NOT NULL,
  price     integer NOT NULL,
  worn      boolean NOT NULL DEFAULT false,  -- At most one paint is.
  PRIMARY KEY (player_id, item)
);
