image:
  repository: registry.example.com/gardawan
publicUrl: https://www.example.com
existingSecret: gardawan
externalCore:
  url: https://api.example.com
core:
  enabled: false
worker:
  enabled: false
