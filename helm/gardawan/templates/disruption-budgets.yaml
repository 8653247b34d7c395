{{- range $role := include "gardawan.roles" . | fromJsonArray }}
{{- $scope := dict "root" $ "role" $role }}
{{- $budget := (get $.Values $role).disruptionBudget }}
{{- if $budget.enabled }}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  {{- include "gardawan.metadata" $scope | nindent 2 }}
spec:
  maxUnavailable: {{ $budget.maxUnavailable }}
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels:
      {{- include "gardawan.selector" $scope | nindent 6 }}
{{- end }}
{{- end }}
