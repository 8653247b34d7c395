# Every core process reports the same outbox, so its gauges are combined with max, never sum.
groups:
  - name: gardawan-deliveries
    rules:
      # One full mailbox can keep one mail waiting for a day, and that should wake nobody.
      - alert: GardawanMailBacklog
        expr: |
          max by (namespace) (gardawan_outbox_oldest_pending_seconds{channel="mail"}) > 300
          and max by (namespace) (gardawan_outbox_pending{channel="mail"}) >= 5
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Mail has been waiting for over five minutes.
          runbook_url: docs/runbook.md#mail-backlog
      - alert: GardawanDeliveryOverdue
        expr: max by (namespace, channel) (gardawan_outbox_oldest_pending_seconds) > 1800
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: 'A {{ $labels.channel }} has been waiting for over half an hour.'
          runbook_url: docs/runbook.md#delivery-overdue
      - alert: GardawanDeliveriesFailed
        expr: |
          max by (namespace, channel) (gardawan_outbox_failed)
          - min by (namespace, channel) (min_over_time(gardawan_outbox_failed[1h])) > 0
        labels: { severity: warning }
        annotations:
          summary: 'Given up on in the last hour: {{ $value }} by {{ $labels.channel }}.'
          runbook_url: docs/runbook.md#deliveries-failed
      # Mistyped addresses fail all the time, but they are never a fifth of all mail.
      - alert: GardawanMailBeingRefused
        expr: |
          (sum by (namespace) (increase(gardawan_delivery_attempts_total{channel="mail", outcome="failed"}[15m])) >= 5)
          / sum by (namespace) (increase(gardawan_delivery_attempts_total{channel="mail", outcome=~"failed|sent"}[15m]))
          > 0.2
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: More than a fifth of mail is being refused for good.
          runbook_url: docs/runbook.md#deliveries-failed
