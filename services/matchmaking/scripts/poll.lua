-- ARGV is a lease, then pairs of player id and ticket id. Renews each ticket, and returns for each
-- its seat, '' while it waits, or -1 if it is gone.
local statuses = {}
for i = 2, #ARGV, 2 do
  local key = 'ticket:' .. ARGV[i]
  local id, seat = unpack(redis.call('HMGET', key, 'id', 'seat'))
  if id == ARGV[i + 1] then
    redis.call('PEXPIRE', key, ARGV[1])
    statuses[#statuses + 1] = seat or ''
  else
    statuses[#statuses + 1] = -1
  end
end
return statuses
