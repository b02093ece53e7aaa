-- Records that Redis is answering. ARGV is the length of a lease. The record goes to neither the
-- log nor a replica, so a restart or a failover shows as a gap.
redis.set_repl(redis.REPL_NONE)
redis.call('HSET', 'lease_watch', 'at', now, 'trusted_from', unbroken and trusted_from or now + ARGV[1])
