{{/* The keys of the existing Secret that each role is given. */}}
{{- define "gardawan.secretKeys" -}}
web:
  {{- if .Values.core.enabled }}
  required: [REDIS_URL, CORE_API_TOKEN]
  {{- else }}
  required: [REDIS_URL]
  optional: [CORE_API_TOKEN]
  {{- end }}
core:
  required: [DATABASE_URL, APP_SECRET, CORE_API_TOKEN, OPERATOR_TOKEN]
  optional: [WEBHOOK_URL, WEBHOOK_SECRET, OIDC_CLIENT_SECRET]
worker:
  required: [DATABASE_URL, APP_SECRET, REDIS_URL, SMTP_URL]
  optional: [QUEUE_REDIS_URL, WEBHOOK_URL, WEBHOOK_SECRET]
console:
  required: []
migrate:
  required: [DATABASE_URL]
{{- end }}

{{/* Takes a scope. The settings that follow from the chart's other values. */}}
{{- define "gardawan.ownSettings" -}}
{{- $values := .root.Values -}}
{{- $ports := include "gardawan.ports" . | fromYaml -}}
PUBLIC_URL: {{ $values.publicUrl | trimSuffix "/" | quote }}
{{- with get $ports .role }}
OPS_HOST: 0.0.0.0
OPS_PORT: {{ .ops }}
{{- end }}
MIGRATE_ON_START: "off"
DRAIN_DELAY: {{ if eq .role "worker" }}0{{ else }}{{ int $values.shutdown.drainSeconds }}{{ end }}s
SHUTDOWN_TIMEOUT: {{ int $values.shutdown.timeoutSeconds }}s
{{- if and ($values.console).enabled (ne .role "web") }}
CONSOLE_URL: {{ $values.console.url | trimSuffix "/" | quote }}
{{- end }}
{{- if has .role (list "web" "console") }}
{{- $prefix := ternary "" "CONSOLE_" (eq .role "web") }}
{{ $prefix }}HOST: 0.0.0.0
{{ $prefix }}PORT: {{ (get $ports .role).http }}
TRUST_PROXY: {{ (get $values .role).trustProxy | quote }}
{{- if $values.core.enabled }}
CORE_API_URL: http://{{ include "gardawan.roleName" (dict "root" .root "role" "core") }}:{{ $ports.core.http }}
{{- else }}
CORE_API_URL: {{ $values.externalCore.url | quote }}
{{- end }}
{{- else if eq .role "core" }}
CORE_HOST: 0.0.0.0
CORE_PORT: {{ $ports.core.http }}
{{- end }}
{{- end }}

{{/* For every pod, as given. */}}
{{- define "gardawan.extraEnv" -}}
{{- with .Values.pod.env }}
{{ toYaml . }}
{{- end }}
{{- end }}

{{/* Takes a scope. The migration has core's settings. */}}
{{- define "gardawan.env" -}}
{{- $role := get .root.Values (ternary "core" .role (eq .role "migrate")) -}}
{{- $given := mergeOverwrite (deepCopy .root.Values.settings) $role.settings -}}
{{- $own := include "gardawan.ownSettings" . | fromYaml -}}
{{- range $name, $value := $given }}
{{- if hasKey $own $name }}
{{- fail (printf "settings.%s cannot be given: the chart sets it from its other values" $name) }}
{{- end }}
{{- end }}
{{- range $name, $value := mergeOverwrite $given $own }}
- name: {{ $name }}
  value: {{ include "gardawan.text" $value | quote }}
{{- end }}
{{- $keys := get (include "gardawan.secretKeys" .root | fromYaml) .role -}}
{{- range $key := concat $keys.required ($keys.optional | default list) }}
- name: {{ $key }}
  valueFrom:
    secretKeyRef:
      name: {{ $.root.Values.existingSecret | quote }}
      key: {{ $key }}
      optional: {{ not (has $key $keys.required) }}
{{- end }}
{{- include "gardawan.extraEnv" .root }}
{{- end }}
