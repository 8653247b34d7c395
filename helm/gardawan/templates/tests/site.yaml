{{- $scope := dict "root" . "role" "test" }}
apiVersion: v1
kind: Pod
metadata:
  name: {{ include "gardawan.roleName" $scope }}
  namespace: {{ .Release.Namespace }}
  labels:
    {{- include "gardawan.podLabels" $scope | nindent 4 }}
  annotations:
    helm.sh/hook: test
    helm.sh/hook-delete-policy: before-hook-creation
spec:
  {{- include "gardawan.podSpec" . | nindent 2 }}
  restartPolicy: Never
  containers:
    - name: test
      {{- include "gardawan.container" . | nindent 6 }}
      command: [node, --input-type=module, --eval]
      args:
        # The last path is new every time, so its 404 can only have come through core and not from a cache.
        - |
          const expected = { '/': 200, '/events': 200, '/api/events/active': 200, ['/api/events/helm-test-' + Date.now()]: 404 };
          for (const [path, status] of Object.entries(expected)) {
            const answer = await fetch(process.env.SITE_URL + path, { signal: AbortSignal.timeout(30000) });
            console.log(answer.status === status ? 'ok' : 'FAILED', path, answer.status);
            if (answer.status !== status) process.exitCode = 1;
            await answer.arrayBuffer();
          }
      env:
        - name: SITE_URL
          value: http://{{ include "gardawan.roleName" (dict "root" . "role" "web") }}:{{ (include "gardawan.ports" . | fromYaml).web.http }}
        {{- include "gardawan.extraEnv" . | nindent 8 }}
      resources:
        requests: { cpu: 50m, memory: 64Mi }
        limits: { memory: 256Mi }
