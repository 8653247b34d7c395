apiVersion: 1

providers:
  - name: gardawan
    folder: Gardawan
    type: file
    # Changes belong in infra/grafana/source.
    allowUiUpdates: false
    options:
      path: /var/lib/grafana/dashboards
