-- Lets a claim lapse at once, unless an instance has the race after all.
local id, epoch = unpack(ARGV)
local stored_epoch, address = unpack(redis.call('HMGET', 'race:' .. id, 'epoch', 'address'))
if stored_epoch == epoch and address == '' then
  redis.call('ZADD', 'race_leases', 'XX', now, id)
end
