-- ARGV is a queue and a roster. If that party already has a ticket for that queue, returns the race
-- that the ticket is seated in or claimed for, and 1 if it is seated.
local queue, roster = unpack(ARGV)
local ticket = read(redis.call('GET', 'queued:' .. string.match(roster, '%S*')) or '')
if is_repeat(ticket, queue, roster) and (ticket.seated_at or ticket.claimed) then
  return {ticket.race, ticket.seated_at and 1 or 0}
end
return {'', 0}
