{{- range $role := include "gardawan.roles" . | fromJsonArray }}
{{- $scope := dict "root" $ "role" $role }}
{{- $values := get $.Values $role }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  {{- include "gardawan.metadata" $scope | nindent 2 }}
spec:
  {{- if not $values.autoscaling.enabled }}
  replicas: {{ $values.replicas }}
  {{- end }}
  # A new pod is ready before an old one goes, so two versions serve side by side for a while.
  strategy:
    type: RollingUpdate
    rollingUpdate:
      maxSurge: 25%
      maxUnavailable: 0
  minReadySeconds: 5
  selector:
    matchLabels:
      {{- include "gardawan.selector" $scope | nindent 6 }}
  template:
    metadata:
      {{- include "gardawan.podMetadata" $scope | nindent 6 }}
    spec:
      {{- include "gardawan.podSpec" $ | nindent 6 }}
      terminationGracePeriodSeconds: {{ add $.Values.shutdown.drainSeconds $.Values.shutdown.timeoutSeconds 5 }}
      {{- with $.Values.pod.spreadOver }}
      topologySpreadConstraints:
        {{- range . }}
        - topologyKey: {{ . }}
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          matchLabelKeys: [pod-template-hash]
          labelSelector:
            matchLabels:
              {{- include "gardawan.selector" $scope | nindent 14 }}
        {{- end }}
      {{- end }}
      containers:
        - name: {{ $role }}
          {{- include "gardawan.container" $ | nindent 10 }}
          args: [serve, --role, {{ $role }}]
          env:
            {{- include "gardawan.env" $scope | trim | nindent 12 }}
          ports:
            {{- range $name, $port := get (include "gardawan.ports" $ | fromYaml) $role }}
            - name: {{ $name }}
              containerPort: {{ $port }}
            {{- end }}
          startupProbe:
            httpGet: { path: /healthz, port: ops }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 60
          # Patient, because restarting a busy process in a rush makes the rush worse.
          livenessProbe:
            httpGet: { path: /healthz, port: ops }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: ops }
            periodSeconds: 5
            timeoutSeconds: 5
            failureThreshold: 3
          resources:
            {{- toYaml $values.resources | nindent 12 }}
{{- end }}
