{{/* Templates that take a "scope" expect (dict "root" $ "role" NAME). */}}

{{/* Short enough for the longest suffix to fit in a 63-character label. */}}
{{- define "gardawan.name" -}}
{{- $name := ternary .Release.Name (printf "%s-%s" .Release.Name .Chart.Name) (contains .Chart.Name .Release.Name) -}}
{{- $name | trunc 53 | trimSuffix "-" -}}
{{- end }}

{{- define "gardawan.roleName" -}}
{{ include "gardawan.name" .root }}-{{ .role }}
{{- end }}

{{/* The roles that this release runs, as a JSON array. */}}
{{- define "gardawan.roles" -}}
{{- list "web" (ternary "core" "" .Values.core.enabled) (ternary "worker" "" .Values.worker.enabled) (ternary "console" "" (not (empty (.Values.console).enabled))) | compact | toJson -}}
{{- end }}

{{/* The ports that each role listens on, by name. */}}
{{- define "gardawan.ports" -}}
web: { http: 3000, ops: 9464 }
core: { http: 4000, ops: 9464 }
worker: { ops: 9464 }
console: { http: 3001, ops: 9464 }
{{- end }}

{{/* The roles that are reached from outside, each with its host and its way in. `owner` names its objects. */}}
{{- define "gardawan.fronts" -}}
{{- $fronts := list (dict "role" "web" "owner" "" "url" .Values.publicUrl "ingress" .Values.ingress "httpRoute" .Values.httpRoute) -}}
{{- if (.Values.console).enabled -}}
{{- $fronts = append $fronts (merge (dict "role" "console" "owner" "console") (pick .Values.console "url" "ingress" "httpRoute")) -}}
{{- end -}}
{{- toJson $fronts -}}
{{- end }}

{{/* Takes a scope. Without a role, it selects the whole release. */}}
{{- define "gardawan.selector" -}}
app.kubernetes.io/name: {{ .root.Chart.Name }}
app.kubernetes.io/instance: {{ .root.Release.Name | quote }}
{{- with .role }}
app.kubernetes.io/component: {{ . }}
{{- end }}
{{- end }}

{{- define "gardawan.labels" -}}
{{ include "gardawan.selector" . }}
app.kubernetes.io/managed-by: {{ .root.Release.Service }}
helm.sh/chart: {{ printf "%s-%s" .root.Chart.Name .root.Chart.Version | replace "+" "_" }}
{{- end }}

{{/* Takes a scope. */}}
{{- define "gardawan.metadata" -}}
name: {{ if .role }}{{ include "gardawan.roleName" . }}{{ else }}{{ include "gardawan.name" .root }}{{ end }}
namespace: {{ .root.Release.Namespace }}
labels:
  {{- include "gardawan.labels" . | nindent 2 }}
  {{- with .labels }}
  {{- toYaml . | nindent 2 }}
  {{- end }}
{{- end }}

{{/* YAML reads a bare on or off as a boolean, and Helm would print a large number with an exponent. */}}
{{- define "gardawan.text" -}}
{{- if kindIs "bool" . }}{{ ternary "on" "off" . }}{{ else if kindIs "string" . }}{{ . }}{{ else }}{{ toJson . }}{{ end -}}
{{- end }}
