-- Owned by the lobby.

CREATE TABLE players (
  id         text PRIMARY KEY,
  name       text NOT NULL,
  bot        boolean NOT NULL,
  created_at timestamptz NOT NULL DEFAULT now()
);

-- Only a hash of each token is kept, so a copy of the database signs nobody in.
CREATE TABLE sign_ins (
  token_hash bytea PRIMARY KEY,
  player_id  text NOT NULL REFERENCES players ON DELETE CASCADE,
  created_at timestamptz NOT NULL DEFAULT now()
);

CREATE INDEX ON sign_ins (player_id);
