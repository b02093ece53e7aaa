-- Returns the StoredRace of each race that has no instance just now.
local orders = {}
local leases = redis.call('ZRANGE', 'race_leases', 0, -1, 'WITHSCORES')
for i = 1, #leases, 2 do
  local race = 'race:' .. leases[i]
  if tonumber(leases[i + 1]) <= now or redis.call('HGET', race, 'address') == '' then
    orders[#orders + 1] = redis.call('HGET', race, 'order')
  end
end
return orders
