-- Removes a ticket, if it is still the player's present one.
local player_id, wanted_id = unpack(ARGV)
local key = 'ticket:' .. player_id
local id, queue = unpack(redis.call('HMGET', key, 'id', 'queue'))

if id == wanted_id then
  redis.call('ZREM', 'queue:' .. queue, player_id)
  redis.call('DEL', key)
end
