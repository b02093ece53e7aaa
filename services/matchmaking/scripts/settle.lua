-- ARGV is a race id, then for each ticket its id, a count, and that many seats in the order of its
-- roster. A ticket that is still claimed for the race gets them or, if there are none, waits again.
local at = 2
while at <= #ARGV do
  local ticket, seats = read(ARGV[at]), tonumber(ARGV[at + 1])
  local held = ticket and ticket.race == ARGV[1] and not ticket.seated_at
  local share = held and (ticket.holder or '') ~= '' and redis.call('HGET', ticket.holder, ARGV[1])
  if share then
    -- From now on the race counts only while it has a lease.
    redis.call('HSET', ticket.holder, ARGV[1], string.match(share, '%S+') .. ' 0')
  end
  if held and seats > 0 then
    local seat = at + 2
    for player_id in string.gmatch(ticket.roster, '%S+') do
      redis.call('HSET', ticket.key, 'seat:' .. player_id, ARGV[seat])
      seat = seat + 1
    end
    redis.call('HSET', ticket.key, 'seated_at', now, 'claimed_until', 0)
    redis.call('HDEL', 'pool:' .. ticket.queue, ticket.id)
    local waited = now - ticket.joined
    local usual = tonumber(redis.call('GET', 'wait:' .. ticket.queue)) or waited
    redis.call('SET', 'wait:' .. ticket.queue, math.floor(0.8 * usual + 0.2 * waited), 'EX', 300)
  elseif held and ticket.cancelled then
    drop(ticket)
  elseif held then
    set_claim(ticket, '', 0)
  end
  at = at + 2 + seats
end
