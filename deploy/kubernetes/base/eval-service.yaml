apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: eval-service
spec:
  serviceName: eval-service
  podManagementPolicy: Parallel
  selector:
    matchLabels: {app.kubernetes.io/name: eval-service}
  template:
    metadata:
      labels: {app.kubernetes.io/name: eval-service}
    spec:
      containers:
        - name: service
          image: kibitz-eval-service
          env:
            - {name: KIBITZ_EVAL_ENGINE, value: /usr/games/stockfish}
            # One for each core that is requested.
            - {name: KIBITZ_EVAL_ENGINES, value: "2"}
          resources:
            requests: {cpu: "2", memory: 1536Mi}
            limits: {cpu: "3", memory: 2Gi}
      volumes:
        - {name: data, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata:
  name: eval-service
spec:
  clusterIP: None
  selector: {app.kubernetes.io/name: eval-service}
  ports:
    - {name: http, port: 8080, targetPort: http}
