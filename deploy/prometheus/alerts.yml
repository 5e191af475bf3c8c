# docs/operations.md says what to do about each alert. The label job must be the service's name, such as eval-service.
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
      - alert: KibitzServiceRestarting
        expr: changes(process_start_time_seconds{job=~"(ingest|feature|eval|timing|rating|dashboard)-service"}[15m]) > 2
        labels: {severity: warning}
        annotations:
          summary: "An instance of {{ $labels.job }} keeps restarting"
      - alert: KibitzHeapNearlyFull
        expr: |
          jvm_gc_live_data_size_bytes{job=~"(ingest|feature|eval|timing|rating|dashboard)-service"}
          / (jvm_gc_max_data_size_bytes > 0) > 0.9
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "An instance of {{ $labels.job }} is nearly out of heap"

  - name: kibitz-pipeline
    rules:
      - alert: KibitzUpdatesFailing
        expr: sum(rate(kibitz_ingest_send_failures_total[2m])) > 0
        for: 3m
        labels: {severity: critical}
        annotations:
          summary: Kafka does not take ingest's updates
      - alert: KibitzSourceFailing
        expr: sum(kibitz_ingest_sources{state=~"retrying|failed"}) > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: A source has failed or keeps retrying
      # A transaction's marker takes an offset too, so an idle stage can show a little lag.
      - alert: KibitzStageStalled
        expr: |
          sum by (service) (kibitz_stage_lag_records) > 100
          unless sum by (service) (rate(kibitz_stage_work_seconds_count[2m])) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: "The {{ $labels.service }} stage has records waiting and takes none"
      - alert: KibitzStageFallingBehind
        expr: |
          sum by (service) (kibitz_stage_lag_records) > 10000
          and sum by (service) (delta(kibitz_stage_lag_records[5m])) > 0
        for: 15m
        labels: {severity: warning}
        annotations:
          summary: "The {{ $labels.service }} stage falls further and further behind"
      - alert: KibitzStageRestarting
        expr: sum by (service) (increase(kibitz_stage_restarts_total[15m])) > 3
        labels: {severity: warning}
        annotations:
          summary: "The {{ $labels.service }} stage keeps starting again from its last commit"
      - alert: KibitzDeadLetters
        expr: sum by (service) (increase(kibitz_dead_letters_total[15m])) > 0
        labels: {severity: info}
        annotations:
          summary: "The {{ $labels.service }} service has sent records to the dead letters"
      - alert: KibitzLiveMovesSlow
        expr: histogram_quantile(0.99, sum by (le) (rate(kibitz_dashboard_delivery_seconds_bucket[5m]))) > 1
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: More than 1% of live moves take over a second

  - name: kibitz-engines
    rules:
      - alert: KibitzEvalStalled
        expr: sum(kibitz_eval_open_records) > 0 unless sum(rate(kibitz_eval_moves_total[2m])) > 0
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: The eval service holds records and publishes no move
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
      - alert: KibitzEnginesRestarting
        expr: sum(increase(kibitz_eval_engine_restarts_total[15m])) > 3
        labels: {severity: warning}
        annotations:
          summary: Engines keep dying or hanging
