{{- range $role := include "gardawan.roles" . | fromJsonArray }}
{{- $scope := dict "root" $ "role" $role }}
---
apiVersion: v1
kind: Service
metadata:
  {{- include "gardawan.metadata" $scope | nindent 2 }}
spec:
  selector:
    {{- include "gardawan.selector" $scope | nindent 4 }}
  ports:
    {{- range $name, $port := get (include "gardawan.ports" $ | fromYaml) $role }}
    - name: {{ $name }}
      port: {{ $port }}
      targetPort: {{ $name }}
    {{- end }}
{{- end }}
