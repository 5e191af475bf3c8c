apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: rating-service
spec:
  serviceName: rating-service
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app.kubernetes.io/name: rating-service}
  template:
    metadata:
      labels: {app.kubernetes.io/name: rating-service}
    spec:
      containers:
        - name: service
          image: kibitz-rating-service
          resources:
            requests: {cpu: 250m, memory: 1Gi}
            limits: {cpu: "2", memory: 2Gi}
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
  name: rating-service
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: rating-service}
  ports:
    - {name: http, port: 8080, targetPort: http}
