-- Returns the time, and a queue's pool. An empty queue is removed from the set of queues.
local pool = redis.call('HGETALL', 'pool:' .. ARGV[1])
if #pool == 0 then
  redis.call('SREM', 'pools', ARGV[1])
end
return {now, pool}
