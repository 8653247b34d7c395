apiVersion: v2
name: gardawan
description: The Gardawan website, as web, core and worker, on an external PostgreSQL, Redis and SMTP server.
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: '>=1.27.0-0'
