-- Owned by the lobby.

ALTER TABLE players
  -- The name with its case and its look-alike forms folded. The lobby works it out, and fills it in
  -- where it is null; the later of two players with one name is then given a number.
  ADD COLUMN name_key      text UNIQUE,
  ADD COLUMN password_hash text,  -- Argon2id. Null for a guest.
  ADD COLUMN ban_reason    text,  -- Null unless banned.
  ADD COLUMN deleted       boolean NOT NULL DEFAULT false,  -- Until the leaderboard knows.
  ADD COLUMN unannounced   boolean NOT NULL DEFAULT false;  -- The leaderboard has yet to hear of a change.

CREATE INDEX ON players (created_at) WHERE name_key IS NULL;
CREATE INDEX ON players (id) WHERE unannounced;

ALTER TABLE sign_ins
  ADD COLUMN id         text NOT NULL UNIQUE DEFAULT replace(gen_random_uuid()::text, '-', ''),
  ADD COLUMN expires_at timestamptz NOT NULL DEFAULT now() + interval '180 days';

CREATE INDEX ON sign_ins (expires_at);

CREATE TABLE mutes (
  player_id text NOT NULL REFERENCES players ON DELETE CASCADE,
  muted_id  text NOT NULL REFERENCES players ON DELETE CASCADE,
  PRIMARY KEY (player_id, muted_id)
);

CREATE INDEX ON mutes (muted_id);
