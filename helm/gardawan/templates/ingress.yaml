{{- range include "gardawan.fronts" . | fromJsonArray }}
{{- if .ingress.enabled }}
{{- $host := (urlParse .url).hostname | lower }}
{{- $metadata := include "gardawan.metadata" (dict "root" $ "role" .owner) }}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  {{- $metadata | nindent 2 }}
  {{- with .ingress.annotations }}
  annotations:
    {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- with .ingress.className }}
  ingressClassName: {{ . }}
  {{- end }}
  {{- if .ingress.tls.enabled }}
  tls:
    - hosts: [{{ $host | quote }}]
      secretName: {{ .ingress.tls.secretName | default (printf "%s-tls" (fromYaml $metadata).name) }}
  {{- end }}
  rules:
    - host: {{ $host | quote }}
      http:
        paths:
          - path: /
            pathType: Prefix
            backend:
              service:
                name: {{ include "gardawan.roleName" (dict "root" $ "role" .role) }}
                port:
                  name: http
{{- end }}
{{- end }}
