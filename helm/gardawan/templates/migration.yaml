{{- if .Values.core.enabled }}
{{- $scope := dict "root" . "role" "migrate" }}
apiVersion: batch/v1
kind: Job
metadata:
  {{- include "gardawan.metadata" $scope | nindent 2 }}
  annotations:
    # Not on rollback: the earlier version runs on the later schema. A failed Job is kept for its log.
    helm.sh/hook: pre-install,pre-upgrade
    helm.sh/hook-delete-policy: before-hook-creation,hook-succeeded
spec:
  backoffLimit: 2
  activeDeadlineSeconds: {{ int .Values.migration.deadlineSeconds }}
  template:
    metadata:
      {{- include "gardawan.podMetadata" $scope | nindent 6 }}
    spec:
      {{- include "gardawan.podSpec" . | nindent 6 }}
      restartPolicy: Never
      containers:
        - name: migrate
          {{- include "gardawan.container" . | nindent 10 }}
          args: [migrate]
          env:
            {{- include "gardawan.env" $scope | trim | nindent 12 }}
          resources:
            {{- toYaml .Values.migration.resources | nindent 12 }}
{{- end }}
