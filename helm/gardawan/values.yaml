image:
  # Required. Where you pushed the image built from the Dockerfile.
  repository: ''
  # The chart's appVersion when empty.
  tag: ''
  # sha256:... Used instead of the tag when set.
  digest: ''
  pullPolicy: IfNotPresent
  # Such as [{name: registry-login}].
  pullSecrets: []

# Required. The site's address, such as https://www.example.com. It is the base of links in mail, and the Ingress's host.
publicUrl: ''

# Required. A Secret in the release's namespace. Each role is given only its own keys:
#   DATABASE_URL    core, worker, migration
#   REDIS_URL       web, worker
#   SMTP_URL        worker
#   APP_SECRET      core, worker
#   CORE_API_TOKEN  web, core (optional with an external core)
#   OPERATOR_TOKEN  core
#   QUEUE_REDIS_URL, WEBHOOK_URL, WEBHOOK_SECRET, OIDC_CLIENT_SECRET  optional
# The console is given none.
existingSecret: ''

# Further settings for every role, as listed in docs/settings.md. A role's own `settings` take precedence.
#   BRAND_NAME: Gardawan
#   CONTACT_EMAIL: hello@example.com
#   OTEL_EXPORTER_OTLP_ENDPOINT: http://collector.monitoring:4318
settings: {}

# To use another server as core, give its address and set core.enabled and worker.enabled to false.
externalCore:
  url: ''

shutdown:
  # After SIGTERM, web, core and the console go on serving for this long while the cluster stops routing to them.
  drainSeconds: 10
  # Then they get this long to finish the work in hand.
  timeoutSeconds: 20

web:
  # The proxies in front of web, as a number of hops or as address ranges. Rate limits need it to see the real client.
  # 1 fits an ingress controller that receives the client's address; add one for each HTTP load balancer or CDN.
  trustProxy: 1
  # Used when autoscaling is off.
  replicas: 2
  autoscaling:
    enabled: true
    minReplicas: 2
    maxReplicas: 12
    # Percent of the CPU request.
    targetCpu: 70
  disruptionBudget:
    enabled: true
    maxUnavailable: 1
  # One process uses about one core at most, so add replicas and not CPU. A CPU limit would only add latency.
  resources:
    requests: { cpu: 500m, memory: 320Mi }
    limits: { memory: 512Mi }
  settings: {}

core:
  enabled: true
  replicas: 2
  # Each core and worker opens up to DATABASE_POOL_SIZE (10) connections. Keep their sum below max_connections.
  autoscaling:
    enabled: true
    minReplicas: 2
    maxReplicas: 4
    targetCpu: 70
  disruptionBudget:
    enabled: true
    maxUnavailable: 1
  # Reading an uploaded picture is what needs the memory.
  resources:
    requests: { cpu: 500m, memory: 256Mi }
    limits: { memory: 1Gi }
  settings: {}

worker:
  enabled: true
  replicas: 2
  # Off, since it is the mail server and not the CPU that limits a worker.
  autoscaling:
    enabled: false
    minReplicas: 2
    maxReplicas: 4
    targetCpu: 70
  disruptionBudget:
    enabled: true
    maxUnavailable: 1
  resources:
    requests: { cpu: 100m, memory: 192Mi }
    limits: { memory: 512Mi }
  settings: {}

# The staff's console, on a host of its own. For single sign-on, give core.settings OIDC_ISSUER and OIDC_CLIENT_ID.
console:
  enabled: false
  # Required when enabled, such as https://console.example.com.
  url: ''
  # As for web.
  trustProxy: 1
  replicas: 2
  autoscaling:
    enabled: false
    minReplicas: 2
    maxReplicas: 4
    targetCpu: 70
  disruptionBudget:
    enabled: true
    maxUnavailable: 1
  resources:
    requests: { cpu: 50m, memory: 128Mi }
    limits: { memory: 256Mi }
  settings: {}
  # Apart from the site's, so that it can be an internal one.
  ingress:
    enabled: true
    className: ''
    annotations: {}
    tls:
      enabled: true
      # RELEASE-console-tls when empty.
      secretName: ''
  httpRoute:
    enabled: false
    parentRefs: []

# A Job that migrates the database before each install and upgrade, with core's settings. If it fails, the running
# version is left as it is.
migration:
  deadlineSeconds: 240
  resources:
    requests: { cpu: 100m, memory: 128Mi }
    limits: { memory: 512Mi }

ingress:
  enabled: true
  # The cluster's default class when empty.
  className: ''
  # Such as {cert-manager.io/cluster-issuer: letsencrypt}.
  annotations: {}
  tls:
    enabled: true
    # The Secret with the certificate. RELEASE-tls when empty.
    secretName: ''

# An HTTPRoute for the Gateway API, in place of the Ingress: set ingress.enabled to false. The Gateway holds the certificate.
httpRoute:
  enabled: false
  # Such as [{name: public, namespace: gateways, sectionName: https}].
  parentRefs: []

# Only web and the console may reach core, and nothing may reach a worker, apart from the scraping of metrics.
networkPolicy:
  enabled: true
  # Who may reach the site's port; anyone when empty. Name the ingress controller, since web trusts its X-Forwarded-For.
  siteFrom: []
  # The same for the console's port.
  consoleFrom: []
  # Who may reach the ops port; nobody when empty. The kubelet's probes need no rule.
  metricsFrom:
    - namespaceSelector:
        matchLabels:
          kubernetes.io/metadata.name: monitoring

# The first two need the Prometheus Operator. Give them the labels that your Prometheus selects by.
monitoring:
  serviceMonitor:
    enabled: false
    interval: 15s
    labels: {}
  prometheusRule:
    enabled: false
    # Where your team can read docs/runbook.md. Each alert links to its section.
    runbookUrl: docs/runbook.md
    labels: {}
  # A ConfigMap for each dashboard, labelled for Grafana's sidecar.
  dashboards:
    enabled: false
    labels:
      grafana_dashboard: '1'

# For every pod.
pod:
  annotations: {}
  labels: {}
  # An existing account. No pod is given its token.
  serviceAccountName: ''
  priorityClassName: ''
  nodeSelector: {}
  tolerations: []
  affinity: {}
  # In Kubernetes' own form, as for a private CA. The migration gets them too, so what they name must exist beforehand.
  volumes: []
  volumeMounts: []
  env: []
  # Each role's replicas are spread over these node labels as far as the cluster allows.
  spreadOver:
    - topology.kubernetes.io/zone
    - kubernetes.io/hostname
