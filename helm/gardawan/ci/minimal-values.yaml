image:
  repository: registry.example.com/gardawan
publicUrl: https://www.example.com
existingSecret: gardawan
