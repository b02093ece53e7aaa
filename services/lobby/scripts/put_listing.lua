-- Drops the directory's expired listings, and then adds or renews one if there is room for it.
-- Returns "listed", or the cap that was reached: "address" or "directory".
local url, address, listing, now, expiry = ARGV[1], ARGV[2], ARGV[3], ARGV[4], ARGV[5]
local most_for_address, most_in_all = tonumber(ARGV[6]), tonumber(ARGV[7])

for _, expired in ipairs(redis.call('ZRANGEBYSCORE', 'directory:expiries', '-inf', now)) do
  redis.call('ZREM', 'directory:expiries', expired)
  redis.call('HDEL', 'directory:addresses', expired)
  redis.call('HDEL', 'directory:listings', expired)
end

local owner = redis.call('HGET', 'directory:addresses', url)
if owner ~= address then
  local held = 0
  for _, each in ipairs(redis.call('HVALS', 'directory:addresses')) do
    if each == address then held = held + 1 end
  end
  if held >= most_for_address then return 'address' end
end
if not owner and redis.call('ZCARD', 'directory:expiries') >= most_in_all then
  return 'directory'
end

redis.call('ZADD', 'directory:expiries', expiry, url)
redis.call('HSET', 'directory:addresses', url, address)
redis.call('HSET', 'directory:listings', url, listing)
return 'listed'
