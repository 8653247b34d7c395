receivers:
  otlp:
    protocols:
      # All interfaces of the container. Do not publish these ports: the receiver asks for no credentials.
      grpc:
        endpoint: 0.0.0.0:4317
      http:
        endpoint: 0.0.0.0:4318

processors:
  # Refuses spans before the collector runs out of memory. The site then drops them and carries on.
  memory_limiter:
    check_interval: 1s
    limit_mib: 256
    spike_limit_mib: 64
  batch:
    timeout: 2s

exporters:
  # Jaeger and Tempo both take OTLP.
  otlp:
    endpoint: ${env:TRACE_STORE_ENDPOINT:-jaeger:4317}
    tls:
      insecure: true

extensions:
  health_check:
    endpoint: 0.0.0.0:13133

service:
  extensions: [health_check]
  pipelines:
    traces:
      receivers: [otlp]
      processors: [memory_limiter, batch]
      exporters: [otlp]
