-- ARGV is an address's key, a share of the region, and races that are about to end. Returns 1 if the
-- address has room for that share.
local ending = {}
for i = 3, #ARGV do
  ending[ARGV[i]] = true
end
return has_room(ARGV[1], ARGV[2], ending) and 1 or 0
