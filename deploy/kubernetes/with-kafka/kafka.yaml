apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: kafka
spec:
  serviceName: kafka
  selector:
    matchLabels: {app.kubernetes.io/name: kafka}
  template:
    metadata:
      labels: {app.kubernetes.io/name: kafka}
    spec:
      automountServiceAccountToken: false
      # They would add variables such as KAFKA_PORT, which would be read as settings.
      enableServiceLinks: false
      terminationGracePeriodSeconds: 60
      securityContext:
        runAsNonRoot: true
        runAsUser: 1000
        runAsGroup: 1000
        fsGroup: 1000
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: kafka
          image: apache/kafka:4.1.2
          env:
            # Written into the volume at the first start: never change it.
            - {name: CLUSTER_ID, value: a2liaXR6LWNsdXN0ZXItMQ}
            - {name: KAFKA_NODE_ID, value: "1"}
            - {name: KAFKA_PROCESS_ROLES, value: "broker,controller"}
            - {name: KAFKA_CONTROLLER_QUORUM_VOTERS, value: "1@127.0.0.1:29093"}
            - {name: KAFKA_CONTROLLER_LISTENER_NAMES, value: CONTROLLER}
            - {name: KAFKA_INTER_BROKER_LISTENER_NAME, value: SERVICES}
            - {name: KAFKA_LISTENERS, value: "SERVICES://:29092,CONTROLLER://127.0.0.1:29093"}
            - {name: KAFKA_ADVERTISED_LISTENERS, value: "SERVICES://kafka:29092"}
            - {name: KAFKA_LISTENER_SECURITY_PROTOCOL_MAP, value: "SERVICES:PLAINTEXT,CONTROLLER:PLAINTEXT"}
            # Below the volume's top, since Kafka refuses a folder that holds lost+found.
            - {name: KAFKA_LOG_DIRS, value: /var/lib/kafka/data/log}
            - {name: KAFKA_LOG_RETENTION_HOURS, value: "720"}
            - {name: KAFKA_AUTO_CREATE_TOPICS_ENABLE, value: "false"}
            - {name: KAFKA_GROUP_INITIAL_REBALANCE_DELAY_MS, value: "0"}
            - {name: KAFKA_OFFSETS_RETENTION_MINUTES, value: "525600"}
            - {name: KAFKA_OFFSETS_TOPIC_NUM_PARTITIONS, value: "4"}
            - {name: KAFKA_OFFSETS_TOPIC_REPLICATION_FACTOR, value: "1"}
            - {name: KAFKA_TRANSACTION_STATE_LOG_NUM_PARTITIONS, value: "4"}
            - {name: KAFKA_TRANSACTION_STATE_LOG_REPLICATION_FACTOR, value: "1"}
            - {name: KAFKA_TRANSACTION_STATE_LOG_MIN_ISR, value: "1"}
            - {name: KAFKA_HEAP_OPTS, value: -Xmx768m}
          ports:
            - {name: kafka, containerPort: 29092}
          resources:
            requests: {cpu: 500m, memory: 1Gi}
            limits: {cpu: "2", memory: 1536Mi}
          # The root stays writable, since the image writes the broker's settings there at each start.
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
          startupProbe:
            tcpSocket: {port: kafka}
            periodSeconds: 5
            failureThreshold: 120
          livenessProbe:
            tcpSocket: {port: kafka}
            failureThreshold: 6
          readinessProbe:
            tcpSocket: {port: kafka}
            periodSeconds: 5
          volumeMounts:
            - {name: data, mountPath: /var/lib/kafka/data}
  volumeClaimTemplates:
    - metadata: {name: data}
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests: {storage: 50Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: kafka
spec:
  clusterIP: None
  # The broker sends transaction markers to itself under this name.
  publishNotReadyAddresses: true
  selector: {app.kubernetes.io/name: kafka}
  ports:
    - {name: kafka, port: 29092, targetPort: kafka}
