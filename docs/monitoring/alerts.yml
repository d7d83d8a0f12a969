# Prometheus rules for what Tickring cannot be relied on to report itself. They expect the scrape job `tickring`.
groups:
  - name: tickring
    rules:
      - alert: TickringDown
        expr: up{job="tickring"} == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.instance }} does not answer"}
      - alert: TickringNotScheduling
        expr: tickring_scheduling == 0
        for: 2m
        labels: {severity: critical}
        annotations: {summary: "{{ $labels.instance }} is not scheduling; its /readyz says why"}
      - alert: TickringPartitionsUnheld
        expr: max(tickring_leases_unheld) > 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "Some jobs have no node to fire them"}
      - alert: TickringTicksLate
        expr: tickring_tick_lag_seconds > 0.5
        for: 1m
        labels: {severity: warning}
        annotations: {summary: "The time ring of {{ $labels.instance }} is lagging"}
      - alert: TickringFiresLate
        expr: histogram_quantile(0.99, sum by (instance, le) (rate(tickring_fire_lateness_seconds_bucket[5m]))) > 1
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "One fire in a hundred from {{ $labels.instance }} is over a second late"}
      - alert: TickringCommitsSlow
        expr: histogram_quantile(0.99, sum by (instance, le) (rate(tickring_commit_duration_seconds_bucket[5m]))) > 0.5
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "The store is slow for {{ $labels.instance }}"}
      - alert: TickringMisfires
        expr: sum(increase(tickring_misfires_total[10m])) > 0
        labels: {severity: warning}
        annotations: {summary: "Due times passed the misfire threshold"}
      - alert: TickringExecutorsDown
        expr: max(tickring_executors{health=~"unreachable|unhealthy"}) > 0
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "Executors are unreachable or unhealthy; `tickring executors` lists them"}
      - alert: TickringAlertsUndelivered
        expr: max(tickring_alert_outbox_age_seconds) > 300
        labels: {severity: critical}
        annotations: {summary: "Tickring's own alerts are not getting through; `tickring channels` says why"}
