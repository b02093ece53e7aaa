-- Stores checkpoints and renews leases. ARGV is this instance's id, address and region, and then
-- seven values for each race: its id, its epoch, its lease, how many bytes of its recording Redis
-- should have, the bytes that follow, the checkpoint at their end, and its StoredRace. The last
-- three may be empty. Returns for each race the length of its recording in Redis, or -1 if the race
-- has moved to another instance.
local holder, address, region = unpack(ARGV, 1, 3)
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)

local function keep(id, epoch, lease_ms, offset, more, checkpoint, order)
  local race, recording = 'race:' .. id, 'recording:' .. id
  local stored_epoch, stored_holder = unpack(redis.call('HMGET', race, 'epoch', 'holder'))
  if (tonumber(stored_epoch) or 0) > tonumber(epoch) then
    return -1
  end
  -- With no epoch or an earlier one, Redis has lost data, and is given the race afresh.
  local length = stored_epoch == epoch and redis.call('STRLEN', recording) or 0
  if more ~= '' and tonumber(offset) == length then
    if length == 0 then
      redis.call('DEL', race, recording)
      redis.call('HSET', race, 'epoch', epoch, 'region', region)
      stored_holder = nil
    end
    length = redis.call('APPEND', recording, more)
    redis.call('HSET', race, 'checkpoint', checkpoint, 'fruitless_moves', 0)
  end
  if length > 0 then
    if order ~= '' then
      redis.call('HSET', race, 'order', order)
    end
    if stored_holder ~= holder then
      redis.call('HSET', race, 'holder', holder, 'address', address)
      redis.call('HINCRBY', race, 'fruitless_moves', 1)
      redis.call('HDEL', race, 'stranded_at')
    end
    redis.call('ZADD', 'race_leases', now + lease_ms, id)
  end
  return length
end

local lengths = {}
for at = 4, #ARGV, 7 do
  lengths[#lengths + 1] = keep(unpack(ARGV, at, at + 6))
end
return lengths
