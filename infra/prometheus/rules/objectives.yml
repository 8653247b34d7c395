# Two objectives, each over 30 days: 99.9% of page requests, and 99.9% of registrations, are answered without a 5xx.
# Both are measured at web. A refusal such as "fully booked" is a right answer.
# `namespace` keeps installations apart on Kubernetes, and is empty elsewhere.
groups:
  - name: gardawan-objectives
    rules:
      - record: objective_status:gardawan_requests:rate5m
        labels: { objective: pages }
        expr: |
          sum by (namespace, status) (rate(gardawan_web_request_duration_seconds_count{
            method=~"GET|HEAD", route=~"/[^.]*", route!~"/(api|media)/.*"}[5m]))
      # A form that is sent without JavaScript posts to its own page.
      - record: objective_status:gardawan_requests:rate5m
        labels: { objective: registrations }
        expr: |
          sum by (namespace, status) (rate(gardawan_web_request_duration_seconds_count{
            method="POST", route=~"/api/events/:id/(register|waitlist)|/events(/:slug)?"}[5m]))
      - record: objective:gardawan_requests:rate5m
        expr: sum without (status) (objective_status:gardawan_requests:rate5m)
      - record: objective:gardawan_errors:rate5m
        expr: |
          sum without (status) (objective_status:gardawan_requests:rate5m{status=~"5.."})
          or 0 * objective:gardawan_requests:rate5m

      # At a burn rate of 1 the budget lasts exactly 30 days.
      - record: objective:gardawan_budget_burn:rate5m
        expr: objective:gardawan_errors:rate5m / (objective:gardawan_requests:rate5m > 0) / 0.001
      - record: objective:gardawan_budget_burn:rate30m
        expr: |
          sum_over_time(objective:gardawan_errors:rate5m[30m])
          / (sum_over_time(objective:gardawan_requests:rate5m[30m]) > 0) / 0.001
      - record: objective:gardawan_budget_burn:rate1h
        expr: |
          sum_over_time(objective:gardawan_errors:rate5m[1h])
          / (sum_over_time(objective:gardawan_requests:rate5m[1h]) > 0) / 0.001
      - record: objective:gardawan_budget_burn:rate6h
        expr: |
          sum_over_time(objective:gardawan_errors:rate5m[6h])
          / (sum_over_time(objective:gardawan_requests:rate5m[6h]) > 0) / 0.001

      # The long window shows that it matters, and the short one that it is still going on.
      # The last line asks for five failures, since on a quiet night one alone is a high rate.
      - alert: GardawanBudgetBurningFast
        expr: |
          objective:gardawan_budget_burn:rate1h > 14.4
          and objective:gardawan_budget_burn:rate5m > 14.4
          and avg_over_time(objective:gardawan_errors:rate5m[1h]) * 3600 >= 5
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'Failing {{ $labels.objective }} will spend the 30-day error budget in about two days or less.'
          runbook_url: docs/runbook.md#error-budget-burning
      - alert: GardawanBudgetBurningSlowly
        expr: |
          objective:gardawan_budget_burn:rate6h > 6
          and objective:gardawan_budget_burn:rate30m > 6
          and avg_over_time(objective:gardawan_errors:rate5m[6h]) * 21600 >= 5
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: 'Failing {{ $labels.objective }} will spend the 30-day error budget in five days or less.'
          runbook_url: docs/runbook.md#error-budget-burning

      - alert: GardawanPagesSlow
        expr: |
          sum by (namespace) (rate(gardawan_web_request_duration_seconds_bucket{
            le=~"1(\\.0)?", method=~"GET|HEAD", route=~"/[^.]*", route!~"/(api|media)/.*"}[5m]))
          / sum by (namespace) (objective:gardawan_requests:rate5m{objective="pages"} > 0.1) < 0.95
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: More than 5% of pages take over a second.
          runbook_url: docs/runbook.md#pages-slow
      - alert: GardawanSheddingLoad
        expr: sum by (namespace) (rate(gardawan_web_refused_total{reason="overload"}[2m])) > 0
        for: 3m
        labels: { severity: warning }
        annotations:
          summary: Web cannot serve its line in time and is turning requests away.
          runbook_url: docs/runbook.md#shedding-load
      # Comes before shedding. A short window, so that an opening's one burst has left it in time.
      - alert: GardawanLongWaitInLine
        expr: |
          sum by (namespace, room) (rate(gardawan_web_wait_seconds_bucket{le="2.5"}[2m]))
          / (sum by (namespace, room) (rate(gardawan_web_wait_seconds_count[2m])) > 1) < 0.9
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'Over a tenth of requests wait more than 2.5 s for a place in the room for {{ $labels.room }}.'
          runbook_url: docs/runbook.md#long-wait-in-line
