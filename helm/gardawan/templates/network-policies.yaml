{{- if .Values.networkPolicy.enabled }}
{{- $release := dict "root" . }}
{{- $web := dict "root" . "role" "web" }}
# This one selects every pod of the release, so whatever no policy allows is refused.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "gardawan.metadata" $release | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "gardawan.selector" $release | nindent 6 }}
  policyTypes: [Ingress]
  {{- with .Values.networkPolicy.metricsFrom }}
  ingress:
    - ports: [{ port: ops }]
      from:
        {{- toYaml . | nindent 8 }}
  {{- end }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "gardawan.metadata" $web | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "gardawan.selector" $web | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: http }]
      {{- with .Values.networkPolicy.siteFrom }}
      from:
        {{- toYaml . | nindent 8 }}
        - podSelector:
            matchLabels:
              {{- include "gardawan.selector" (dict "root" $ "role" "test") | nindent 14 }}
      {{- end }}
{{- if .Values.core.enabled }}
{{- $core := dict "root" . "role" "core" }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "gardawan.metadata" $core | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "gardawan.selector" $core | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: http }]
      from:
        - podSelector:
            matchLabels:
              {{- include "gardawan.selector" $web | nindent 14 }}
{{- if (.Values.console).enabled }}
{{- $console := dict "root" . "role" "console" }}
        - podSelector:
            matchLabels:
              {{- include "gardawan.selector" $console | nindent 14 }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  {{- include "gardawan.metadata" $console | nindent 2 }}
spec:
  podSelector:
    matchLabels:
      {{- include "gardawan.selector" $console | nindent 6 }}
  policyTypes: [Ingress]
  ingress:
    - ports: [{ port: http }]
      {{- with .Values.networkPolicy.consoleFrom }}
      from:
        {{- toYaml . | nindent 8 }}
      {{- end }}
{{- end }}
{{- end }}
{{- end }}
