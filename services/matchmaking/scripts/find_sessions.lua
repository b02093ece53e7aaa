-- ARGV is race ids. Returns for each its outcome if it has left one, or else 1 if it is running.
local statuses = {}
for i, id in ipairs(ARGV) do
  statuses[i] = redis.call('GET', 'outcome:' .. id) or (redis.call('ZSCORE', 'race_leases', id) and 1 or 0)
end
return statuses
