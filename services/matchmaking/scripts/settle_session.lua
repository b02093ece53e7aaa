-- ARGV is a session's key, the race that it was claimed for, 1 if that race was placed, and the
-- race's share and address key. Returns 1 if the session is now that race.
local key, id, placed, share, holder = 'session:' .. ARGV[1], unpack(ARGV, 2)
hold_share(holder, id, share, 0)
if redis.call('HGET', key, 'race') ~= id then
  return 0
elseif placed == '1' then
  redis.call('HSET', key, 'placed', 1)
  return 1
end
-- The race's id stays: an instance whose answer was lost may be running it all the same.
redis.call('HSET', key, 'claimed_until', 0)
return 0
