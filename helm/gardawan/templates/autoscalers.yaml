{{- range $role := include "gardawan.roles" . | fromJsonArray }}
{{- $scope := dict "root" $ "role" $role }}
{{- $autoscaling := (get $.Values $role).autoscaling }}
{{- if $autoscaling.enabled }}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  {{- include "gardawan.metadata" $scope | nindent 2 }}
spec:
  scaleTargetRef:
    apiVersion: apps/v1
    kind: Deployment
    name: {{ include "gardawan.roleName" $scope }}
  minReplicas: {{ $autoscaling.minReplicas }}
  maxReplicas: {{ max $autoscaling.minReplicas $autoscaling.maxReplicas }}
  metrics:
    - type: Resource
      resource:
        name: cpu
        target:
          type: Utilization
          averageUtilization: {{ $autoscaling.targetCpu }}
  behavior:
    # A crowd comes in waves, so capacity is given back slowly.
    scaleDown:
      stabilizationWindowSeconds: 600
{{- end }}
{{- end }}
