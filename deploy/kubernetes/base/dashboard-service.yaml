apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: dashboard-service
spec:
  serviceName: dashboard-service
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app.kubernetes.io/name: dashboard-service}
  template:
    metadata:
      labels: {app.kubernetes.io/name: dashboard-service}
    spec:
      containers:
        - name: service
          image: kibitz-dashboard-service
          env:
            - {name: KIBITZ_DASHBOARD_INGEST_URL, value: "http://ingest-service:8080"}
            - {name: KIBITZ_DASHBOARD_EVAL_URL, value: "http://eval-service:8080"}
            - {name: KIBITZ_DASHBOARD_TIMING_URL, value: "http://timing-service:8080"}
            - name: KIBITZ_DATABASE_PASSWORD
              valueFrom:
                secretKeyRef: {name: kibitz-database, key: KIBITZ_DATABASE_PASSWORD}
            - name: KIBITZ_DASHBOARD_TOKEN
              valueFrom:
                secretKeyRef: {name: kibitz-tokens, key: KIBITZ_DASHBOARD_TOKEN, optional: true}
            - name: KIBITZ_DASHBOARD_READ_TOKEN
              valueFrom:
                secretKeyRef: {name: kibitz-tokens, key: KIBITZ_DASHBOARD_READ_TOKEN, optional: true}
          resources:
            requests: {cpu: 500m, memory: 1536Mi}
            limits: {cpu: "2", memory: 2560Mi}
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
  name: dashboard-service
spec:
  selector: {app.kubernetes.io/name: dashboard-service}
  ports:
    - {name: http, port: 8080, targetPort: http}
