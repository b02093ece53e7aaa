-- This is prepended to each ticket script. The keys are:
--   ticket:ID      a hash, with a lease. `roster` is its players' ids, with spaces between.
--   queued:PLAYER  the id of the player's ticket, with the same lease
--   pool:QUEUE     for each ticket that has no seats yet, "RATING SIZE JOINED CLAIMED_UNTIL"
--   pools          the queues that may have any
--   wait:QUEUE     how long its tickets have been taking
--   held:REGION:ADDRESS  for each race that the address asked for, "SHARE CLAIMED_UNTIL". A ticket's
--                  `holder` names this key, unless the limits by address spare it.
local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)

local function read(id)
  local fields = redis.call('HGETALL', 'ticket:' .. id)
  if #fields == 0 then
    return nil
  end
  local ticket = {id = id, key = 'ticket:' .. id}
  for i = 1, #fields, 2 do
    ticket[fields[i]] = fields[i + 1]
  end
  ticket.claimed = (tonumber(ticket.claimed_until) or 0) > now
  return ticket
end

local function is_on(ticket, player_id)
  return ticket and string.find(' ' .. ticket.roster .. ' ', ' ' .. player_id .. ' ', 1, true)
end

local function set_claim(ticket, race_id, claimed_until)
  redis.call('HSET', ticket.key, 'race', race_id, 'claimed_until', claimed_until)
  redis.call('HSET', 'pool:' .. ticket.queue, ticket.id,
    string.format('%s %s %s %.0f', ticket.rating, ticket.size, ticket.joined, claimed_until))
end

local function renew(ticket, lease_ms)
  -- A ticket is polled many times a second, and every write goes to Redis's log.
  if redis.call('PTTL', ticket.key) > 0.9 * lease_ms then
    return
  end
  redis.call('PEXPIRE', ticket.key, lease_ms)
  for player_id in string.gmatch(ticket.roster, '%S+') do
    redis.call('PEXPIRE', 'queued:' .. player_id, lease_ms)
  end
end

local function drop(ticket)
  redis.call('HDEL', 'pool:' .. ticket.queue, ticket.id)
  redis.call('DEL', ticket.key)
end


-- A request repeats a ticket if it comes before the party has been told of its seats, or within
-- three seconds after. A later request is for a new race.
local function is_repeat(ticket, queue, roster)
  return ticket and ticket.queue == queue and ticket.roster == roster
    and now - (tonumber(ticket.told_at) or now) < 3000
end

-- Whether an address may hold one more race of this share of the region. It may always hold one. The races
-- in the set `ending`, if there is one, do not count.
local function has_room(holder, share, ending)
  local held, races = 0, holder ~= '' and redis.call('HGETALL', holder) or {}
  for i = 1, #races, 2 do
    local its_share, claimed_until = string.match(races[i + 1], '(%S+) (%S+)')
    if tonumber(claimed_until) > now or redis.call('ZSCORE', 'race_leases', races[i]) then
      held = held + (ending and ending[races[i]] and 0 or its_share)
    else
      redis.call('HDEL', holder, races[i])
    end
  end
  return held == 0 or held + share <= 0.25 + 1e-9
end

-- Counts a race against an address: until `claimed_until`, and after that while it has a lease.
local function hold_share(holder, race_id, share, claimed_until)
  if holder ~= '' then
    redis.call('HSET', holder, race_id, string.format('%s %.0f', share, claimed_until))
    redis.call('EXPIRE', holder, 24 * 3600)
  end
end
