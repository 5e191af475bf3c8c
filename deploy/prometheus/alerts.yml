# Each description says what to do. The label job must be the service's name, such as eval-service.
groups:
  - name: kibitz-services
    rules:
      # A stopped container leaves DNS, and then has no "up" at all.
      - alert: KibitzServiceDown
        expr: |
          max by (job) (up{job=~"(ingest|feature|eval|timing|rating|dashboard)-service"}) == 0
          or absent(up{job="ingest-service"})
          or absent(up{job="feature-service"})
          or absent(up{job="eval-service"})
          or absent(up{job="timing-service"})
          or absent(up{job="rating-service"})
          or absent(up{job="dashboard-service"})
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "No instance of {{ $labels.job }} answers"
          description: "Read its log. Its input waits in Kafka."
      - alert: KibitzServiceRestarting
        expr: changes(process_start_time_seconds{job=~"(ingest|feature|eval|timing|rating|dashboard)-service"}[15m]) > 2
        labels: {severity: warning}
        annotations:
          summary: "An instance of {{ $labels.job }} keeps restarting"
          description: "Read its log; if it was killed, raise its memory limit."
      - alert: KibitzDiskNearlyFull
        expr: max by (job) (kibitz_disk_paused) > 0
        labels: {severity: critical}
        annotations:
          summary: "The disk of {{ $labels.job }} is nearly full, and input is refused"
          description: "Make room. Kibitz then goes on by itself."
      - alert: KibitzDiskFilling
        expr: min by (job) (predict_linear(kibitz_disk_free_bytes[1h], 6 * 3600)) < 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "At this rate the disk of {{ $labels.job }} is full within 6 hours"
          description: "Enlarge the disk, or shorten a retention."
      - alert: KibitzHeapNearlyFull
        expr: |
          jvm_gc_live_data_size_bytes{job=~"(ingest|feature|eval|timing|rating|dashboard)-service"}
          / (jvm_gc_max_data_size_bytes > 0) > 0.9
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "An instance of {{ $labels.job }} is nearly out of heap"
          description: "Raise its memory limit."

  - name: kibitz-pipeline
    rules:
      - alert: KibitzUpdatesFailing
        expr: sum(rate(kibitz_ingest_send_failures_total[2m])) > 0
        for: 3m
        labels: {severity: critical}
        annotations:
          summary: Kafka does not take ingest's updates
          description: "Check the broker and its disk. Pushes get 503 meanwhile."
      - alert: KibitzSourceFailing
        expr: sum(kibitz_ingest_sources{state=~"retrying|failed"}) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A source has failed or keeps retrying
          description: "See lastError in /api/sources."
      # A transaction's marker takes an offset too, so an idle stage can show a little lag.
      - alert: KibitzStageStalled
        expr: |
          sum by (service) (kibitz_stage_lag_records) > 100
          unless sum by (service) (rate(kibitz_stage_work_seconds_count[2m])) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "The {{ $labels.service }} stage has records waiting and takes none"
          description: "See its readiness; it may be rebuilding its state."
      - alert: KibitzStageFallingBehind
        expr: |
          sum by (service) (kibitz_stage_lag_records) > 10000
          and sum by (service) (delta(kibitz_stage_lag_records[5m])) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "The {{ $labels.service }} stage falls further and further behind"
          description: "Add instances. A large backfill causes it too."
      - alert: KibitzStageRestarting
        expr: sum by (service) (increase(kibitz_stage_restarts_total[15m])) > 3
        labels: {severity: warning}
        annotations:
          summary: "The {{ $labels.service }} stage keeps starting again from its last commit"
          description: "Its log has the cause."
      - alert: KibitzDeadLetters
        expr: sum by (service) (increase(kibitz_dead_letters_total[15m])) > 0
        labels: {severity: info}
        annotations:
          summary: "The {{ $labels.service }} service has sent records to the dead letters"
          description: "Run kibitz dead-letters for the cause. An illegal move makes one too."
      - alert: KibitzLiveMovesSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(kibitz_dashboard_delivery_seconds_bucket[5m]))) > 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: More than 1% of live moves take over a second
          description: "Find the slow stage on /operations, and compare the machines' clocks."

  - name: kibitz-engines
    rules:
      - alert: KibitzEvalStalled
        expr: sum(kibitz_eval_open_records) > 0 unless sum(rate(kibitz_eval_moves_total[2m])) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: The eval service holds records and publishes no move
          description: "Check the broker, then restart the service."
      # The count of searches exists only where there is an engine.
      - alert: KibitzEnginesOverloaded
        expr: |
          sum(rate(kibitz_eval_moves_total{lane="live", tier="classifier"}[5m]))
          / sum(rate(kibitz_eval_moves_total{lane="live"}[5m])) > 0.1
          and count(kibitz_eval_searches_total)
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: More than 10% of live moves fall to the classifier
          description: "Add eval instances, with cores for them."
      - alert: KibitzEnginesRestarting
        expr: sum(increase(kibitz_eval_engine_restarts_total[15m])) > 3
        labels: {severity: warning}
        annotations:
          summary: Engines keep dying or hanging
          description: "Check the eval service's memory and CPU limits."
