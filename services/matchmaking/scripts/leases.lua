-- Stands before each script of the failover. A lapsed lease means that an instance has gone only if Redis
-- has been there to take its renewals: so not until one lease after Redis has started, or has stalled.
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
local watched_at, trusted_from = unpack(redis.call('HMGET', 'lease_watch', 'at', 'trusted_from'))
local unbroken = watched_at and now - watched_at < 750
local leases_count = unbroken and now >= tonumber(trusted_from)

-- When the lease lapsed, if it has.
local function lapsed_at(id)
  local ends = tonumber(redis.call('ZSCORE', 'race_leases', id))
  return leases_count and ends and ends <= now and ends
end

