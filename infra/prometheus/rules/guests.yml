# Every core process reports the same events, so their gauges are combined with max, never sum.
groups:
  - name: gardawan-guests
    rules:
      # Core leaves out links that are under ten minutes old, so a launch's first minutes are not in this.
      - alert: GardawanFewConfirmations
        expr: |
          max by (namespace, event) (gardawan_event_recent_links{link="opened"})
          / (sum by (namespace, event) (max by (namespace, event, link) (gardawan_event_recent_links)) >= 20) < 0.25
        for: 3m
        labels: { severity: warning }
        annotations:
          summary: 'Only {{ $value | humanizePercentage }} of recent links for {{ $labels.event }} were opened. Mail may be going to spam.'
          runbook_url: docs/runbook.md#few-confirmations
      # One or two are offices. Three hold three fifths of the seats, and an office would have confirmed by now.
      - alert: GardawanSeatsHoarded
        expr: max by (namespace, event) (gardawan_event_clients_at_budget) >= 3
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: '{{ $value }} clients each hold all the unconfirmed seats that one may at {{ $labels.event }}.'
          runbook_url: docs/runbook.md#seats-hoarded
      - alert: GardawanRegistrationsLimited
        expr: |
          (sum by (namespace) (objective_status:gardawan_requests:rate5m{objective="registrations", status="429"}) * 300 >= 20)
          / (sum by (namespace) (objective:gardawan_requests:rate5m{objective="registrations"}) * 300) > 0.2
        for: 6m
        labels: { severity: warning }
        annotations:
          summary: Over a fifth of registrations are refused by a rate limit or a budget.
          runbook_url: docs/runbook.md#registrations-limited
