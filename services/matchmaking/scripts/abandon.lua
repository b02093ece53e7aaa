-- Ends a stranded race with no result. A short record stays, with a new epoch: it stops the race's
-- last instance from writing, and tells the players what happened.
local id = ARGV[1]
local race = 'race:' .. id
if not lapsed_at(id) then
  return 0
end
local epoch = math.max((tonumber(redis.call('HGET', race, 'epoch')) or 0) + 1, now)
redis.call('DEL', race, 'recording:' .. id)
redis.call('ZREM', 'race_leases', id)
redis.call('HSET', race, 'epoch', string.format('%.0f', epoch), 'abandoned', 1)
redis.call('EXPIRE', race, 24 * 3600)
return 1
