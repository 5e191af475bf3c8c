# promtool test rules deploy/prometheus/alerts-test.yml
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: a service is down when its last instance fails or leaves DNS
    interval: 1m
    input_series:
      - series: up{job="ingest-service", instance="a"}
        values: 1x10
      - series: up{job="feature-service", instance="b"}
        values: 1 1 0x8
      - series: up{job="eval-service", instance="c"}
        values: 1x10
      - series: up{job="eval-service", instance="d"}
        values: 0x10
      - series: up{job="timing-service", instance="e"}
        values: 1 1 stale
      - series: up{job="rating-service", instance="f"}
        values: 1x10
      - series: up{job="dashboard-service", instance="g"}
        values: 1x10
    alert_rule_test:
      - {eval_time: 3m, alertname: KibitzServiceDown, exp_alerts: []}
      - eval_time: 5m
        alertname: KibitzServiceDown
        exp_alerts:
          - exp_labels: {severity: critical, job: feature-service}
            exp_annotations:
              summary: No instance of feature-service answers
              description: "Read its log. Its input waits in Kafka."
          - exp_labels: {severity: critical, job: timing-service}
            exp_annotations:
              summary: No instance of timing-service answers
              description: "Read its log. Its input waits in Kafka."

  - name: three restarts count, and one does not
    interval: 1m
    input_series:
      - series: process_start_time_seconds{job="eval-service", instance="a"}
        values: 1 1 2 2 3 3 4x4
      - series: process_start_time_seconds{job="eval-service", instance="b"}
        values: 1 1 2x8
    alert_rule_test:
      - eval_time: 8m
        alertname: KibitzServiceRestarting
        exp_alerts:
          - exp_labels: {severity: warning, job: eval-service, instance: a}
            exp_annotations:
              summary: An instance of eval-service keeps restarting
              description: "Read its log; if it was killed, raise its memory limit."

  - name: what survives collection fills the heap
    interval: 1m
    input_series:
      - series: jvm_gc_live_data_size_bytes{job="dashboard-service", instance="a"}
        values: 50x4 95x20
      - series: jvm_gc_max_data_size_bytes{job="dashboard-service", instance="a"}
        values: 100x25
    alert_rule_test:
      - {eval_time: 12m, alertname: KibitzHeapNearlyFull, exp_alerts: []}
      - eval_time: 16m
        alertname: KibitzHeapNearlyFull
        exp_alerts:
          - exp_labels: {severity: warning, job: dashboard-service, instance: a}
            exp_annotations:
              summary: An instance of dashboard-service is nearly out of heap
              description: "Raise its memory limit."

  - name: one failed send passes, and lasting failures do not
    interval: 1m
    input_series:
      - series: kibitz_ingest_send_failures_total
        values: 0 0 1x7 2+1x10
    alert_rule_test:
      - {eval_time: 5m, alertname: KibitzUpdatesFailing, exp_alerts: []}
      - eval_time: 16m
        alertname: KibitzUpdatesFailing
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: Kafka does not take ingest's updates
              description: "Check the broker and its disk. Pushes get 503 meanwhile."

  - name: a retrying source counts, and a running one does not
    interval: 1m
    input_series:
      - series: kibitz_ingest_sources{state="running"}
        values: 2x20
      - series: kibitz_ingest_sources{state="retrying"}
        values: 0x9 1x10
    alert_rule_test:
      - {eval_time: 9m, alertname: KibitzSourceFailing, exp_alerts: []}
      - eval_time: 16m
        alertname: KibitzSourceFailing
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: A source has failed or keeps retrying
              description: "See lastError in /api/sources."

  - name: a stalled stage is neither busy nor idle
    interval: 1m
    input_series:
      - series: kibitz_stage_lag_records{service="feature"}
        values: 500x10
      - series: kibitz_stage_work_seconds_count{service="feature"}
        values: 7x10
      - series: kibitz_stage_lag_records{service="timing"}
        values: 500x10
      - series: kibitz_stage_work_seconds_count{service="timing"}
        values: 0+60x10
      - series: kibitz_stage_lag_records{service="rating"}
        values: 4x10
      - series: kibitz_stage_work_seconds_count{service="rating"}
        values: 7x10
    alert_rule_test:
      - eval_time: 8m
        alertname: KibitzStageStalled
        exp_alerts:
          - exp_labels: {severity: critical, service: feature}
            exp_annotations:
              summary: The feature stage has records waiting and takes none
              description: "See its readiness; it may be rebuilding its state."

  - name: a backlog that grows counts, and one that shrinks does not
    interval: 1m
    input_series:
      - series: kibitz_stage_lag_records{service="feature"}
        values: 90000-1000x20
      - series: kibitz_stage_lag_records{service="timing"}
        values: 20000+1000x20
    alert_rule_test:
      - {eval_time: 10m, alertname: KibitzStageFallingBehind, exp_alerts: []}
      - eval_time: 18m
        alertname: KibitzStageFallingBehind
        exp_alerts:
          - exp_labels: {severity: warning, service: timing}
            exp_annotations:
              summary: The timing stage falls further and further behind
              description: "Add instances. A large backfill causes it too."

  - name: a stage that starts again once is no alert
    interval: 1m
    input_series:
      - series: kibitz_stage_restarts_total{service="feature"}
        values: 0 1x14
      - series: kibitz_stage_restarts_total{service="rating"}
        values: 0+1x15
    alert_rule_test:
      - eval_time: 10m
        alertname: KibitzStageRestarting
        exp_alerts:
          - exp_labels: {severity: warning, service: rating}
            exp_annotations:
              summary: The rating stage keeps starting again from its last commit
              description: "Its log has the cause."

  - name: a dead letter is told for a quarter of an hour
    interval: 1m
    input_series:
      - series: kibitz_dead_letters_total{service="feature"}
        values: 0 0 1x30
      - series: kibitz_dead_letters_total{service="eval"}
        values: 5x32
    alert_rule_test:
      - eval_time: 5m
        alertname: KibitzDeadLetters
        exp_alerts:
          - exp_labels: {severity: info, service: feature}
            exp_annotations:
              summary: The feature service has sent records to the dead letters
              description: "Run kibitz dead-letters for the cause. An illegal move makes one too."
      - {eval_time: 20m, alertname: KibitzDeadLetters, exp_alerts: []}

  - name: live moves become slow
    interval: 1m
    input_series:
      - series: kibitz_dashboard_delivery_seconds_bucket{le="1.0"}
        values: 0+100x15 1590+90x20
      - series: kibitz_dashboard_delivery_seconds_bucket{le="5.0"}
        values: 0+100x36
      - series: kibitz_dashboard_delivery_seconds_bucket{le="+Inf"}
        values: 0+100x36
    alert_rule_test:
      - {eval_time: 15m, alertname: KibitzLiveMovesSlow, exp_alerts: []}
      - eval_time: 30m
        alertname: KibitzLiveMovesSlow
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: More than 1% of live moves take over a second
              description: "Find the slow stage on /operations, and compare the machines' clocks."

  - name: the eval service stops publishing
    interval: 1m
    input_series:
      - series: kibitz_eval_open_records{lane="backfill"}
        values: 2000x20
      - series: kibitz_eval_moves_total{lane="backfill", tier="quick"}
        values: 0+100x10 1000x9
    alert_rule_test:
      - {eval_time: 10m, alertname: KibitzEvalStalled, exp_alerts: []}
      - eval_time: 19m
        alertname: KibitzEvalStalled
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: The eval service holds records and publishes no move
              description: "Check the broker, then restart the service."

  - name: live moves begin to fall to the classifier
    interval: 1m
    input_series:
      - series: kibitz_eval_searches_total
        values: 0+100x36
      - series: kibitz_eval_moves_total{lane="live", tier="quick"}
        values: 0+100x36
      - series: kibitz_eval_moves_total{lane="live", tier="classifier"}
        values: 0+1x15 65+50x20
    alert_rule_test:
      - {eval_time: 15m, alertname: KibitzEnginesOverloaded, exp_alerts: []}
      - eval_time: 30m
        alertname: KibitzEnginesOverloaded
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: More than 10% of live moves fall to the classifier
              description: "Add eval instances, with cores for them."

  - name: with no engine, the classifier is no overload
    interval: 1m
    input_series:
      - series: kibitz_eval_moves_total{lane="live", tier="classifier"}
        values: 0+100x20
    alert_rule_test:
      - {eval_time: 20m, alertname: KibitzEnginesOverloaded, exp_alerts: []}

  - name: an engine that is replaced once is no alert
    interval: 1m
    input_series:
      - series: kibitz_eval_engine_restarts_total
        values: 0 1x9 2+1x9
    alert_rule_test:
      - {eval_time: 10m, alertname: KibitzEnginesRestarting, exp_alerts: []}
      - eval_time: 16m
        alertname: KibitzEnginesRestarting
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations:
              summary: Engines keep dying or hanging
              description: "Check the eval service's memory and CPU limits."

  - name: a disk that fills warns before input is refused, and a steady one does not
    interval: 1m
    input_series:
      - series: kibitz_disk_free_bytes{job="ingest-service"}
        values: 10000-100x40
      - series: kibitz_disk_free_bytes{job="eval-service"}
        values: 10000x40
      - series: kibitz_disk_paused{job="ingest-service"}
        values: 0x30 1x10
    alert_rule_test:
      - {eval_time: 30m, alertname: KibitzDiskNearlyFull, exp_alerts: []}
      - eval_time: 30m
        alertname: KibitzDiskFilling
        exp_alerts:
          - exp_labels: {severity: warning, job: ingest-service}
            exp_annotations:
              summary: At this rate the disk of ingest-service is full within 6 hours
              description: "Enlarge the disk, or shorten a retention."
      - eval_time: 32m
        alertname: KibitzDiskNearlyFull
        exp_alerts:
          - exp_labels: {severity: critical, job: ingest-service}
            exp_annotations:
              summary: "The disk of ingest-service is nearly full, and input is refused"
              description: "Make room. Kibitz then goes on by itself."
