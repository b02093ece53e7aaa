-- ARGV is a lease, then pairs of player id and ticket id. Renews each ticket, and returns for each
-- the player's seat, '' while it waits, or -1 if it is gone.
local statuses = {}
for i = 2, #ARGV, 2 do
  local ticket = read(ARGV[i + 1])
  local status = -1
  if is_on(ticket, ARGV[i]) and (ticket.seated_at or ticket.claimed or not ticket.cancelled) then
    renew(ticket, ARGV[1])
    status = ticket['seat:' .. ARGV[i]] or ''
    if ticket.seated_at then
      redis.call('HSETNX', ticket.key, 'told_at', now)
    end
  end
  statuses[#statuses + 1] = status
end
return statuses
