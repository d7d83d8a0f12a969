rule_files: [../../docs/monitoring/alerts.yml]
tests:
  - interval: 1m
    input_series:
      - {series: 'up{job="tickring", instance="a"}', values: 1x10 0x10}
      - {series: 'tickring_tick_lag_seconds{instance="a"}', values: 0x4 3x5 0x10}
    promql_expr_test:
      - {expr: 'count(ALERTS)', eval_time: 3m, exp_samples: []}
      - expr: 'count by (alertname) (ALERTS{alertstate="firing"})'
        eval_time: 9m
        exp_samples: [{labels: '{alertname="TickringTicksLate"}', value: 1}]
      - expr: 'count by (alertname) (ALERTS{alertstate="firing"})'
        eval_time: 15m
        exp_samples: [{labels: '{alertname="TickringDown"}', value: 1}]
