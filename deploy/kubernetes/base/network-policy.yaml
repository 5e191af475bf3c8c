# Only the dashboard service checks a token, so only it is open to all.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: kibitz-private
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/part-of: kibitz}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {app.kubernetes.io/part-of: kibitz}
    - from:
        - namespaceSelector:
            matchLabels: {kubernetes.io/metadata.name: monitoring}
          podSelector:
            matchLabels: {app.kubernetes.io/name: prometheus}
      ports:
        - port: http
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: kibitz-dashboard
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: dashboard-service}
  policyTypes: [Ingress]
  ingress:
    - ports:
        - port: http
