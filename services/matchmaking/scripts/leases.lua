-- This is prepended to each failover script. After Redis starts or stalls, every lease looks
-- expired, because no instance could renew. So an expired lease counts only once Redis has been
-- answering for one whole lease period.
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)
local watched_at, trusted_from = unpack(redis.call('HMGET', 'lease_watch', 'at', 'trusted_from'))
local unbroken = watched_at and now - watched_at < 750
local leases_count = unbroken and now >= tonumber(trusted_from)

-- Returns the time at which a race's lease expired, if it has.
local function lapsed_at(id)
  local ends = tonumber(redis.call('ZSCORE', 'race_leases', id))
  return leases_count and ends and ends <= now and ends
end

