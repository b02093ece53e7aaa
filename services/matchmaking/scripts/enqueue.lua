-- Gives a player a ticket, unless they are already waiting in this queue. Returns the ticket's id.
local player_id, new_id, queue, player, lease_ms = unpack(ARGV)
local key = 'ticket:' .. player_id
local id, old_queue, seat = unpack(redis.call('HMGET', key, 'id', 'queue', 'seat'))

if not id or old_queue ~= queue or seat then
  if old_queue then
    redis.call('ZREM', 'queue:' .. old_queue, player_id)
  end
  local time = redis.call('TIME')
  id = new_id
  redis.call('DEL', key)
  redis.call('HSET', key, 'id', id, 'queue', queue, 'player', player)
  redis.call('ZADD', 'queue:' .. queue, time[1] * 1000 + time[2] / 1000, player_id)
  redis.call('SADD', 'queues', queue)
end
redis.call('PEXPIRE', key, lease_ms)
return id
