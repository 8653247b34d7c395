image:
  repository: registry.example.com/gardawan
  pullSecrets: [{ name: registry-login }]
publicUrl: https://www.example.com/
existingSecret: gardawan
settings:
  BRAND_NAME: Contoh
  REMINDER_BEFORE: off
  MAX_IN_FLIGHT: 512
web:
  trustProxy: 10.0.0.0/8,loopback
  settings:
    MAX_IN_FLIGHT: 1024
worker:
  autoscaling: { enabled: true }
ingress:
  className: traefik
  annotations: { cert-manager.io/cluster-issuer: letsencrypt }
networkPolicy:
  siteFrom:
    - namespaceSelector:
        matchLabels: { kubernetes.io/metadata.name: traefik }
monitoring:
  serviceMonitor: { enabled: true, labels: { release: prometheus } }
  prometheusRule: { enabled: true, labels: { release: prometheus } }
  dashboards: { enabled: true }
pod:
  annotations: { example.com/team: marketing }
  labels: { example.com/tier: public }
  volumes: [{ name: ca, configMap: { name: private-ca } }]
  volumeMounts: [{ name: ca, mountPath: /etc/private-ca, readOnly: true }]
  env: [{ name: NODE_EXTRA_CA_CERTS, value: /etc/private-ca/ca.crt }]
  nodeSelector: { kubernetes.io/os: linux }
  tolerations: [{ key: dedicated, operator: Equal, value: site, effect: NoSchedule }]

console:
  enabled: true
  url: https://console.example.com
  ingress:
    className: internal
