apiVersion: apps/v1
kind: Deployment
metadata:
  name: ingest-service
spec:
  selector:
    matchLabels: {app.kubernetes.io/name: ingest-service}
  template:
    metadata:
      labels: {app.kubernetes.io/name: ingest-service}
    spec:
      containers:
        - name: service
          image: kibitz-ingest-service
          env:
            # For games against the computer.
            - {name: KIBITZ_EVAL_ENGINE, value: /usr/games/stockfish}
            - name: LICHESS_TOKEN
              valueFrom:
                secretKeyRef: {name: kibitz-tokens, key: LICHESS_TOKEN, optional: true}
          resources:
            requests: {cpu: 250m, memory: 1Gi}
            limits: {cpu: "2", memory: 1536Mi}
      volumes:
        - {name: data, emptyDir: {}}
---
apiVersion: v1
kind: Service
metadata:
  name: ingest-service
spec:
  selector: {app.kubernetes.io/name: ingest-service}
  ports:
    - {name: http, port: 8080, targetPort: http}
