groups:
  - name: gardawan-dependencies
    rules:
      # Only a role that ran in the last day, since a site on an external core has no core or worker of its own.
      - alert: GardawanRoleDown
        expr: |
          max by (namespace, role) (max_over_time(gardawan_role_running[1d]))
          unless max by (namespace, role) (gardawan_role_running)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: 'No {{ $labels.role }} process answers Prometheus.'
          runbook_url: docs/runbook.md#role-down
      - alert: GardawanCoreUnreachable
        expr: |
          sum by (namespace) (rate(gardawan_web_core_call_duration_seconds_count{outcome=~"unreachable|timeout"}[2m]))
          / sum by (namespace) (rate(gardawan_web_core_call_duration_seconds_count[2m])) > 0.5
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: Most of web's calls to core get no answer. Pages are stale and forms fail.
          runbook_url: docs/runbook.md#core-unreachable
      - alert: GardawanDatabaseUnreachable
        expr: max by (namespace) (gardawan_database_up) == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: No core process gets an answer from PostgreSQL.
          runbook_url: docs/runbook.md#database-unreachable
      - alert: GardawanRedisUnreachable
        expr: min by (namespace) (gardawan_web_redis_up) == 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Web is serving without Redis.
          runbook_url: docs/runbook.md#redis-unreachable
      - alert: GardawanQueueUnreachable
        expr: max by (namespace) (gardawan_queue_depth) < 0
        for: 2m
        labels: { severity: warning }
        annotations:
          summary: No worker can reach the queue. Mail is going out without it.
          runbook_url: docs/runbook.md#queue-unreachable
      # An average, since a Redis at its memory limit takes a write now and then.
      - alert: GardawanQueueRefusingWrites
        expr: |
          max by (namespace) (avg_over_time(gardawan_queue_bypassed[5m])) > 0.5
          unless max by (namespace) (gardawan_queue_depth) < 0
        for: 3m
        labels: { severity: warning }
        annotations:
          summary: The queue's Redis is full or read-only. Mail is going out without it.
          runbook_url: docs/runbook.md#queue-refusing-writes
      - alert: GardawanReleasesMixed
        # The first release has no build metric.
        expr: |
          count by (namespace) (count by (namespace, version, revision) (
            gardawan_build_info or on (namespace, instance) gardawan_role_running)) > 1
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: '{{ $value }} releases have been running side by side for half an hour.'
          runbook_url: docs/runbook.md#releases-mixed
