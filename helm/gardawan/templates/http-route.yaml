{{- if (.Values.httpRoute).enabled }}
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata:
  {{- include "gardawan.metadata" (dict "root" .) | nindent 2 }}
spec:
  parentRefs:
    {{- toYaml .Values.httpRoute.parentRefs | nindent 4 }}
  hostnames: [{{ (urlParse .Values.publicUrl).hostname | lower | quote }}]
  rules:
    - backendRefs:
        - name: {{ include "gardawan.roleName" (dict "root" . "role" "web") }}
          port: {{ (include "gardawan.ports" . | fromYaml).web.http }}
{{- end }}
