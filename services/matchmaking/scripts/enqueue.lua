-- Gives a party a ticket. If the party already has one for this queue, and has not left its race,
-- that ticket is kept. Returns the ticket's id, the queue's usual wait, and a (player, race) pair
-- for each seat that an earlier ticket was given. On a refusal it returns an empty id and the
-- reason.
local id, queue, roster, party, rating, size, lease_ms, holder, share, left_race = unpack(ARGV)
local usual_wait = redis.call('GET', 'wait:' .. queue) or ''

local replaced, seats = {}, {}
for player_id in string.gmatch(roster, '%S+') do
  local old = read(redis.call('GET', 'queued:' .. player_id) or '')
  if is_repeat(old, queue, roster) and not (old.seated_at and old.race == left_race) then
    redis.call('HDEL', old.key, 'cancelled')
    redis.call('HSET', old.key, 'party', party)
    renew(old, lease_ms)
    return {old.id, usual_wait, {}}
  elseif old and old.claimed then
    return {'', 'seating'}
  elseif old and old.seated_at then
    seats[#seats + 1] = {player_id, old.race}
  elseif old then
    replaced[#replaced + 1] = old
  end
end
if not has_room(holder, share) then
  return {'', 'share'}
end

for _, old in ipairs(replaced) do
  drop(old)
end
redis.call('HSET', 'ticket:' .. id, 'queue', queue, 'roster', roster, 'party', party,
  'rating', rating, 'size', size, 'holder', holder, 'joined', string.format('%.0f', now))
for player_id in string.gmatch(roster, '%S+') do
  redis.call('SET', 'queued:' .. player_id, id)
end
local ticket = read(id)
set_claim(ticket, '', 0)
renew(ticket, lease_ms)
redis.call('SADD', 'pools', queue)
return {id, usual_wait, seats}
