apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: timing-service
spec:
  serviceName: timing-service
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app.kubernetes.io/name: timing-service}
  template:
    metadata:
      labels: {app.kubernetes.io/name: timing-service}
    spec:
      containers:
        - name: service
          image: kibitz-timing-service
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
  name: timing-service
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: timing-service}
  ports:
    - {name: http, port: 8080, targetPort: http}
