-- Gives a party a ticket, unless it has one for this queue. Returns the ticket's id and the queue's
-- usual wait, or nothing if one of the party is being seated elsewhere.
local id, queue, roster, party, rating, size, lease_ms = unpack(ARGV)
local usual_wait = redis.call('GET', 'wait:' .. queue) or ''
-- Asking again before hearing of a seat, or this soon after, is a repeat, and not asking for more.
local repeat_ms = 3000

local replaced = {}
for player_id in string.gmatch(roster, '%S+') do
  local old = read(redis.call('GET', 'queued:' .. player_id) or '')
  if old and old.queue == queue and old.roster == roster
    and now - (tonumber(old.told_at) or now) < repeat_ms then
    redis.call('HDEL', old.key, 'cancelled')
    redis.call('HSET', old.key, 'party', party)
    renew(old, lease_ms)
    return {old.id, usual_wait}
  elseif old and old.claimed then
    return {}
  elseif old and not old.seated_at then
    replaced[#replaced + 1] = old
  end
end

for _, old in ipairs(replaced) do
  drop(old)
end
redis.call('HSET', 'ticket:' .. id, 'queue', queue, 'roster', roster, 'party', party,
  'rating', rating, 'size', size, 'joined', string.format('%.0f', now))
for player_id in string.gmatch(roster, '%S+') do
  redis.call('SET', 'queued:' .. player_id, id)
end
local ticket = read(id)
set_claim(ticket, '', 0)
renew(ticket, lease_ms)
redis.call('SADD', 'pools', queue)
return {id, usual_wait}
