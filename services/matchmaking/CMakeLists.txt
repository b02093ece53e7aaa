hairpin_library(matchmaking
  PUBLIC hairpin::common)
hairpin_embed(hairpin_matchmaking
  scripts/cancel.lua scripts/claim.lua scripts/enqueue.lua scripts/poll.lua scripts/pool.lua
  scripts/repeated.lua scripts/settle.lua scripts/share.lua scripts/shared.lua
  scripts/abandon.lua scripts/leases.lua scripts/moving.lua scripts/put_back.lua scripts/stranded.lua scripts/take.lua
  scripts/watch.lua
  scripts/claim_session.lua scripts/find_sessions.lua scripts/settle_session.lua)
hairpin_program(hairpin-matchmaking SOURCES main.cpp LINK hairpin::matchmaking)
