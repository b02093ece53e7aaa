-- ARGV is a race id, then pairs of player id and seat. Gives each ticket that is still claimed for
-- that race its seat or, where the seat is '', puts it back to wait.
for i = 2, #ARGV, 2 do
  local key = 'ticket:' .. ARGV[i]
  local race_id, queue = unpack(redis.call('HMGET', key, 'race', 'queue'))
  if race_id == ARGV[1] then
    redis.call('HDEL', key, 'race', 'claimed_until')
    if ARGV[i + 1] ~= '' then
      redis.call('HSET', key, 'seat', ARGV[i + 1])
      redis.call('ZREM', 'queue:' .. queue, ARGV[i])
    end
  end
end
