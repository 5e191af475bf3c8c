apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: feature-service
spec:
  serviceName: feature-service
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app.kubernetes.io/name: feature-service}
  template:
    metadata:
      labels: {app.kubernetes.io/name: feature-service}
    spec:
      containers:
        - name: service
          image: kibitz-feature-service
          resources:
            requests: {cpu: 250m, memory: 1Gi}
            limits: {cpu: "2", memory: 1536Mi}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 10Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: feature-service
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: feature-service}
  ports:
    - {name: http, port: 8080, targetPort: http}
