-- ARGV is a session's key, a new race id, how long a claim lasts, the race's share of its region, and
-- its address's key. `session:KEY` is a hash of the race that was last tried for the session. Returns
-- what has come of that, or claims the session for the new race:
--   placed ID   the race is running or has finished
--   waiting     another matchmaker is placing it
--   share       the address has no room for it
--   claimed     the caller is to place it, and then settle the claim
local key, id, claim_ms, share, holder = 'session:' .. ARGV[1], unpack(ARGV, 2)
local tried, claimed_until, placed = unpack(redis.call('HMGET', key, 'race', 'claimed_until', 'placed'))
if placed or tried and (redis.call('ZSCORE', 'race_leases', tried) or redis.call('EXISTS', 'outcome:' .. tried) == 1) then
  return {'placed', tried}
elseif tried and tonumber(claimed_until) > now then
  return {'waiting'}
elseif not has_room(holder, share) then
  return {'share'}
end
redis.call('HSET', key, 'race', id, 'claimed_until', string.format('%.0f', now + claim_ms))
redis.call('EXPIRE', key, 600)
hold_share(holder, id, share, now + claim_ms)
return {'claimed'}
