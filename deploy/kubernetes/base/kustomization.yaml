# The six services and PostgreSQL, for a Kafka cluster that is there already. See docs/deploy.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - ingest-service.yaml
  - feature-service.yaml
  - eval-service.yaml
  - timing-service.yaml
  - rating-service.yaml
  - dashboard-service.yaml
  - postgres.yaml
  - network-policy.yaml

labels:
  - pairs: {app.kubernetes.io/part-of: kibitz}
    includeTemplates: true

configMapGenerator:
  - name: kibitz-settings
    literals:
      - KAFKA_BOOTSTRAP_SERVERS=kafka:29092
      - KIBITZ_DATABASE_URL=jdbc:postgresql://postgres:5432/kibitz
      - KIBITZ_DATABASE_USER=kibitz

patches:
  - path: every-service.yaml
    target: {kind: Deployment|StatefulSet, name: .*-service}
