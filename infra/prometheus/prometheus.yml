global:
  scrape_interval: 10s
  scrape_timeout: 5s
  evaluation_interval: 10s

rule_files:
  - rules/*.yml

scrape_configs:
  # By DNS, so that every replica of a scaled service is scraped. Rules and dashboards rely on no job's name.
  - job_name: gardawan
    dns_sd_configs:
      - names: [web, core, worker, console]
        type: A
        port: 9464
        refresh_interval: 10s
