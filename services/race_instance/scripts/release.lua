-- Ends a race, and adds its result, if there is one, to the stream. Returns the entry's id or '', or
-- -1 if the race has moved on and is not the caller's to end. A weekend's session also leaves its
-- outcome, for the lobby.
local id, epoch, stream, result, outcome_key, outcome = unpack(ARGV)
local race = 'race:' .. id
if (tonumber(redis.call('HGET', race, 'epoch')) or 0) > tonumber(epoch) then
  return -1
end
redis.call('DEL', race, 'recording:' .. id)
redis.call('ZREM', 'race_leases', id)
if epoch ~= '0' then
  -- Keep the epoch: an earlier instance may only have been paused, and must not report the race.
  redis.call('HSET', race, 'epoch', epoch)
  redis.call('EXPIRE', race, 24 * 3600)
end
if outcome ~= '' then
  redis.call('SET', outcome_key, outcome, 'EX', 600)
end
return result == '' and '' or redis.call('XADD', stream, '*', 'race', result)
