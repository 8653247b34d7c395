{{- range include "gardawan.fronts" . | fromJsonArray }}
{{- if (.httpRoute).enabled }}
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  {{- include "gardawan.metadata" (dict "root" $ "role" .owner) | nindent 2 }}
spec:
  parentRefs:
    {{- toYaml .httpRoute.parentRefs | nindent 4 }}
  hostnames: [{{ (urlParse .url).hostname | lower | quote }}]
  rules:
    - backendRefs:
        - name: {{ include "gardawan.roleName" (dict "root" $ "role" .role) }}
          port: {{ (get (include "gardawan.ports" $ | fromYaml) .role).http }}
{{- end }}
{{- end }}
