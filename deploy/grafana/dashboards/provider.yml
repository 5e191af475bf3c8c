apiVersion: 1
providers:
  - name: kibitz
    type: file
    options:
      path: /etc/grafana/provisioning/dashboards
