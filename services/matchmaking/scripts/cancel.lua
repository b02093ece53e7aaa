-- ARGV is a player and, optionally, a ticket that they are on. Ends the ticket. Returns 1 if that
-- is too late, because a race may already have been created for it: to let the player queue again
-- could then put them in two races.
local ticket = read(ARGV[2] ~= '' and ARGV[2] or redis.call('GET', 'queued:' .. ARGV[1]) or '')
if not is_on(ticket, ARGV[1]) then
  return 0
elseif ticket.claimed or ticket.seated_at then
  redis.call('HSET', ticket.key, 'cancelled', 1)
  return 1
end
drop(ticket)
return 0
