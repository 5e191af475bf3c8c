global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files:
  - alerts.yml

scrape_configs:
  - job_name: kibitz
    metrics_path: /q/metrics
    # Empty unless the dashboard service has a read token.
    authorization:
      credentials_file: /tmp/read-token
    # A service's name has an address for each of its instances.
    dns_sd_configs:
      - type: A
        port: 8080
        refresh_interval: 15s
        names:
          - ingest-service
          - feature-service
          - eval-service
          - timing-service
          - rating-service
          - dashboard-service
    relabel_configs:
      - source_labels: [__meta_dns_name]
        target_label: job
