-- ARGV is a queue, a race id, how long the claim lasts, the race's share of its region, and
-- tickets. Claims all of the tickets or none, and returns their parties. The tickets stay in the
-- pool, so a claim that is never settled costs them no place.
local tickets, free = {}, true
for i = 5, #ARGV do
  local ticket = read(ARGV[i])
  if not ticket or ticket.seated_at or (ticket.cancelled and not ticket.claimed) then
    redis.call('HDEL', 'pool:' .. ARGV[1], ARGV[i])
    free = false
  elseif ticket.claimed then
    free = false
  elseif not has_room(ticket.holder or '', ARGV[4]) then
    drop(ticket)  -- In the pool, it would block every race that it was picked for.
    free = false
  end
  tickets[#tickets + 1] = ticket
end

local parties = {}
for _, ticket in ipairs(free and tickets or {}) do
  set_claim(ticket, ARGV[2], now + ARGV[3])
  hold_share(ticket.holder or '', ARGV[2], ARGV[4], now + ARGV[3])
  parties[#parties + 1] = ticket.party
end
return parties
