-- ARGV is a count, that many pairs of a key and the value that it must still have, and then
-- commands, each after its length. Returns 1 if it ran them, and 0 if a value has changed.
local at = 2
for _ = 1, tonumber(ARGV[1]) do
  if (redis.call('GET', ARGV[at]) or '') ~= ARGV[at + 1] then
    return 0
  end
  at = at + 2
end
while at <= #ARGV do
  local last = at + tonumber(ARGV[at])
  redis.call(unpack(ARGV, at + 1, last))
  at = last + 1
end
return 1
