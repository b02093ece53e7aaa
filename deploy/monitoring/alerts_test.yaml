# Tests of alerts.yaml, for `promtool test rules`.
rule_files: [alerts.yaml]
evaluation_interval: 1m
tests:
  - name: A failed check fires for an hour, even on a replica whose first scrape already counts it
    interval: 1m
    input_series:
      - {series: 'hairpin_verification_failures_total{instance="sound"}', values: 0x200}
      - {series: 'hairpin_verification_failures_total{instance="old"}', values: 0x69 1x130}
      - {series: 'hairpin_verification_failures_total{instance="new"}', values: _x70 1x130}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 69m, exp_samples: []}
      - expr: count by (alertname, instance) (ALERTS{alertstate="firing"})
        eval_time: 71m
        exp_samples:
          - {labels: '{alertname="HairpinRaceFailedItsCheck", instance="old"}', value: 1}
          - {labels: '{alertname="HairpinRaceFailedItsCheck", instance="new"}', value: 1}
      - {expr: ALERTS, eval_time: 135m, exp_samples: []}
  - name: Withheld times fire once the first retries have failed, and until they are settled
    interval: 1m
    input_series:
      - {series: hairpin_races_withheld, values: 1x100 0x10}
    promql_expr_test:
      - {expr: 'ALERTS{alertstate="firing"}', eval_time: 10m, exp_samples: []}
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 100m
        exp_samples: [{labels: '{alertname="HairpinTimesWithheld"}', value: 1}]
      - {expr: ALERTS, eval_time: 105m, exp_samples: []}
  - name: A race that waits over half an hour for its check fires
    interval: 1m
    input_series:
      - {series: hairpin_verification_wait_seconds, values: 0+60x40}
    promql_expr_test:
      - {expr: ALERTS, eval_time: 29m, exp_samples: []}
      - expr: count by (alertname) (ALERTS{alertstate="firing"})
        eval_time: 32m
        exp_samples: [{labels: '{alertname="HairpinChecksLate"}', value: 1}]
