-- Ends a ticket for one who is on it. Returns 1 if that comes too late: a race has been made with
-- them in it, or may have been, and to let them queue again could put them in two.
local ticket = read(ARGV[2] ~= '' and ARGV[2] or redis.call('GET', 'queued:' .. ARGV[1]) or '')
if not is_on(ticket, ARGV[1]) then
  return 0
elseif ticket.claimed or ticket.seated_at then
  redis.call('HSET', ticket.key, 'cancelled', 1)
  return 1
end
drop(ticket)
return 0
