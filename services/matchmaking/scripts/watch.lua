-- Notes that Redis is there. ARGV is the length of a lease.
redis.call('HSET', 'lease_watch', 'run_id', run_id, 'at', now,
  'trusted_from', unbroken and trusted_from or now + ARGV[1])
