-- For each race whose lease has lapsed: its id, region and last holder, for how many milliseconds it has
-- had none, and how many holders have had it since its last checkpoint.
local races = {}
for _, id in ipairs(leases_count and redis.call('ZRANGEBYSCORE', 'race_leases', '-inf', now) or {}) do
  local region, holder, stranded_at, moves =
    unpack(redis.call('HMGET', 'race:' .. id, 'region', 'holder', 'stranded_at', 'fruitless_moves'))
  races[#races + 1] = {id, region, holder, now - (stranded_at or lapsed_at(id)), tonumber(moves) or 0}
end
return races
