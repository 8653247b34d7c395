{{- $monitoring := .Values.monitoring }}
{{- if $monitoring.serviceMonitor.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  {{- include "gardawan.metadata" (dict "root" . "labels" $monitoring.serviceMonitor.labels) | nindent 2 }}
spec:
  selector:
    matchLabels:
      {{- include "gardawan.selector" (dict "root" .) | nindent 6 }}
  endpoints:
    - port: ops
      path: /metrics
      interval: {{ $monitoring.serviceMonitor.interval }}
{{- end }}
{{- if $monitoring.prometheusRule.enabled }}
---
apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  {{- include "gardawan.metadata" (dict "root" . "labels" $monitoring.prometheusRule.labels) | nindent 2 }}
spec:
  groups:
    {{- range $path, $file := .Files.Glob "files/rules/*.yml" }}
    {{- (toString $file | replace "docs/runbook.md" $monitoring.prometheusRule.runbookUrl | fromYaml).groups | toYaml | nindent 4 }}
    {{- end }}
{{- end }}
{{- if $monitoring.dashboards.enabled }}
{{- range $path, $file := .Files.Glob "files/dashboards/*.json" }}
{{- $role := printf "dashboard-%s" (base $path | trimPrefix "gardawan-" | trimSuffix ".json") }}
---
apiVersion: v1
kind: ConfigMap
metadata:
  {{- include "gardawan.metadata" (dict "root" $ "role" $role "labels" $monitoring.dashboards.labels) | nindent 2 }}
data:
  {{ base $path }}: {{ toString $file | quote }}
{{- end }}
{{- end }}
