-- Claims a stranded race under a new epoch, which stops its last instance from writing. The epoch
-- is the present time, so that it is later than any epoch that Redis may have lost.
local id, claim_ms = unpack(ARGV)
local race, since = 'race:' .. id, lapsed_at(id)
if not since then
  return {}
end
local old, order, checkpoint = unpack(redis.call('HMGET', race, 'epoch', 'order', 'checkpoint'))
local epoch = math.max((tonumber(old) or 0) + 1, now)
redis.call('HSET', race, 'epoch', string.format('%.0f', epoch), 'address', '')
redis.call('HSETNX', race, 'stranded_at', since)
redis.call('ZADD', 'race_leases', now + claim_ms, id)
return {epoch, order, checkpoint, redis.call('GET', 'recording:' .. id)}
