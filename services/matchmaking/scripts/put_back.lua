-- Makes a claim on a stranded race expire after a pause, unless an instance has taken the race
-- after all. If `patient` is set, the count of how long the race has been stranded starts again.
local id, epoch, pause_ms, patient = unpack(ARGV)
local stored_epoch, address = unpack(redis.call('HMGET', 'race:' .. id, 'epoch', 'address'))
if stored_epoch == epoch and address == '' then
  redis.call('ZADD', 'race_leases', 'XX', now + pause_ms, id)
  if patient ~= '' then
    redis.call('HSET', 'race:' .. id, 'stranded_at', now)
  end
end
