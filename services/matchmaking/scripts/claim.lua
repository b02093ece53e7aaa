-- Claims the first players of a queue for a race, if they fill its grid or have waited long enough.
-- They stay in the queue, so a claim that is never settled lapses and costs them no place.
local queue, race_id = ARGV[1], ARGV[2]
local grid, gather_ms, claim_ms = tonumber(ARGV[3]), tonumber(ARGV[4]), tonumber(ARGV[5])
local queue_key = 'queue:' .. queue
local time = redis.call('TIME')
local now = time[1] * 1000 + time[2] / 1000

local keys, players, first_joined = {}, {}, nil
local index = 0
while #keys < grid do
  local player_id, joined = unpack(redis.call('ZRANGE', queue_key, index, index, 'WITHSCORES'))
  if not player_id then
    break
  end
  local key = 'ticket:' .. player_id
  local its_queue, player, claimed_until =
    unpack(redis.call('HMGET', key, 'queue', 'player', 'claimed_until'))
  if its_queue ~= queue then
    redis.call('ZREM', queue_key, player_id) -- Its lease lapsed.
  else
    index = index + 1
    if (tonumber(claimed_until) or 0) <= now then
      keys[#keys + 1], players[#players + 1] = key, player
      first_joined = first_joined or tonumber(joined)
    end
  end
end

if index == 0 then
  redis.call('SREM', 'queues', queue)
end
if #keys == 0 or (#keys < grid and now - first_joined < gather_ms) then
  return {}
end
for _, key in ipairs(keys) do
  redis.call('HSET', key, 'race', race_id, 'claimed_until', now + claim_ms)
end
return players
