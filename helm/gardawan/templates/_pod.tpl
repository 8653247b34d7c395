{{/* Takes a scope. */}}
{{- define "gardawan.podLabels" -}}
{{ include "gardawan.labels" . }}
{{- with .root.Values.pod.labels }}
{{ toYaml . }}
{{- end }}
{{- end }}

{{/* Takes a scope. */}}
{{- define "gardawan.podMetadata" -}}
labels:
  {{- include "gardawan.podLabels" . | nindent 2 }}
{{- with .root.Values.pod.annotations }}
annotations:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}

{{/* What every pod shares. With the container's part below, it meets the restricted Pod Security level. */}}
{{- define "gardawan.podSpec" -}}
automountServiceAccountToken: false
# A Service named "core" or "ops" would otherwise set CORE_PORT or OPS_PORT.
enableServiceLinks: false
securityContext:
  runAsNonRoot: true
  runAsUser: 10001
  runAsGroup: 10001
  seccompProfile:
    type: RuntimeDefault
{{- with .Values.image.pullSecrets }}
imagePullSecrets:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- range $field, $value := pick .Values.pod "serviceAccountName" "priorityClassName" "nodeSelector" "tolerations" "affinity" "volumes" }}
{{- if $value }}
{{ dict $field $value | toYaml }}
{{- end }}
{{- end }}
{{- end }}

{{- define "gardawan.container" -}}
{{- with .Values.image -}}
{{- $version := ternary (printf "@%s" .digest) (printf ":%s" (include "gardawan.text" (.tag | default $.Chart.AppVersion))) (ne .digest "") -}}
image: {{ printf "%s%s" .repository $version | quote }}
imagePullPolicy: {{ .pullPolicy }}
{{- end }}
terminationMessagePolicy: FallbackToLogsOnError
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities:
    drop: [ALL]
{{- with .Values.pod.volumeMounts }}
volumeMounts:
  {{- toYaml . | nindent 2 }}
{{- end }}
{{- end }}
