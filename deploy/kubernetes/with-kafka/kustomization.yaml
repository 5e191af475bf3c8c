# The services and a single broker, for a trial. Nothing is replicated.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization

resources:
  - ../base
  - kafka.yaml

labels:
  - pairs: {app.kubernetes.io/part-of: kibitz}
    includeTemplates: true
