# Prometheus rules. They take the services to be scraped as the job "hairpin".
groups:
  - name: hairpin
    rules:
      - alert: HairpinServiceDown
        expr: up{job="hairpin"} == 0 or hairpin_ready == 0
        for: 15m  # A race instance that is draining is not ready for up to ten minutes.
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} is down or not ready. Its /readyz says why."}
      - alert: HairpinRequestsFailing
        expr: sum(rate(hairpin_request_failures_total[5m])) / sum(rate(hairpin_request_seconds_count[5m])) > 0.02
        for: 2m
        labels: {severity: critical}
        annotations: {summary: Over 2% of requests fail. A store or a service is away.}
      - alert: HairpinRaceAbandoned
        expr: sum(increase(hairpin_races_abandoned_total[10m])) > 0
        labels: {severity: critical}
        annotations: {summary: A race lost its instance and no other took it. Keep more spare instances.}
      - alert: HairpinResultsPilingUp
        expr: min_over_time(max(hairpin_results_backlog)[5m:30s]) > 20 or min_over_time(hairpin_results_undelivered[5m]) > 5
        labels: {severity: critical}
        annotations: {summary: Results are not reaching PostgreSQL. See the leaderboard's log.}
      - alert: HairpinRaceFailedItsCheck
        # The second part catches a failure that came before a new replica's first scrape.
        expr: >-
          increase(hairpin_verification_failures_total[1h]) > 0
          or (hairpin_verification_failures_total > 0 unless hairpin_verification_failures_total offset 1h)
        labels: {severity: critical}
        annotations: {summary: "A race was not verified, and its times left the leaderboards. The log of {{ $labels.instance }} says why."}
      - alert: HairpinTimesWithheld
        expr: max(hairpin_races_withheld) > 0
        for: 15m
        labels: {severity: warning}
        annotations: {summary: Times are off the leaderboards because their races cannot be checked. See the leaderboard's log.}
      - alert: HairpinChecksLate
        expr: max(hairpin_verification_wait_seconds) > 1800
        labels: {severity: warning}
        annotations: {summary: "A race has waited half an hour for its check. See the leaderboard's log, or add replicas of it."}
      - alert: HairpinTicksLate
        expr: histogram_quantile(0.99, rate(hairpin_tick_seconds_bucket[5m])) > 0.0167
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} cannot keep to 60 ticks a second. Give it a core of its own."}
      - alert: HairpinPacketLoss
        expr: 1 - rate(hairpin_packets_received_total[5m]) / rate(hairpin_packets_expected_total[5m]) > 0.05
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Over 5% of players' packets do not reach {{ $labels.instance }}."}
      - alert: HairpinQueueSlow
        expr: >-
          histogram_quantile(0.9, sum by (le) (rate(hairpin_queue_wait_seconds_bucket[5m]))) > 30
          or (sum(hairpin_players_waiting) > 0 and sum(rate(hairpin_races_placed_total[2m])) == 0)
        for: 5m
        labels: {severity: warning}
        annotations: {summary: Players are waiting long for a race. Add race instances.}
