-- Returns, for each race whose lease has expired: its id, its region, its last instance, the
-- milliseconds for which it has had none, and how many instances have taken it since its last
-- checkpoint.
local races = {}
for _, id in ipairs(leases_count and redis.call('ZRANGEBYSCORE', 'race_leases', '-inf', now) or {}) do
  local region, holder, stranded_at, moves =
    unpack(redis.call('HMGET', 'race:' .. id, 'region', 'holder', 'stranded_at', 'fruitless_moves'))
  races[#races + 1] = {id, region, holder, now - (stranded_at or lapsed_at(id)), tonumber(moves) or 0}
end
return races
