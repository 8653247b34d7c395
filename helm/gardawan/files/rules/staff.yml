groups:
  - name: gardawan-staff
    rules:
      # A person who turns back at the issuer counts as a failure too, so one success clears it.
      - alert: GardawanSingleSignOnFailing
        expr: |
          sum by (namespace) (increase(gardawan_sign_ins_total{outcome="issuer_failed"}[15m])) >= 3
          unless sum by (namespace) (increase(gardawan_sign_ins_total{step="finish_sso", outcome="ok"}[15m])) > 0
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: Staff are trying single sign-on, and nobody gets in.
          runbook_url: docs/runbook.md#single-sign-on-failing
      - alert: GardawanSignInsRefused
        expr: sum by (namespace) (increase(gardawan_sign_ins_total{outcome!~"ok|error|issuer_failed"}[15m])) >= 30
        labels: { severity: warning }
        annotations:
          summary: 'Sign-ins to the console refused in 15 minutes: {{ $value | humanize }}.'
          runbook_url: docs/runbook.md#sign-ins-refused
      # The error budgets are measured at web, which the door does not use.
      - alert: GardawanDoorFailing
        expr: |
          (sum by (namespace) (increase(gardawan_core_request_duration_seconds_count{
            route=~"/operator/events/:slug/door.*", status=~"5.."}[5m])) >= 5)
          / sum by (namespace) (increase(gardawan_core_request_duration_seconds_count{
            route=~"/operator/events/:slug/door.*"}[5m])) > 0.1
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: Over a tenth of the calls from phones at the door fail.
          runbook_url: docs/runbook.md#door-failing
      - alert: GardawanDoorConflicts
        expr: sum by (namespace) (increase(gardawan_check_in_conflicts_total[15m])) >= 10
        labels: { severity: warning }
        annotations:
          summary: Phones at the door are letting people in twice, or without a seat.
          runbook_url: docs/runbook.md#door-conflicts
