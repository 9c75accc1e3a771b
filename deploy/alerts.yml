# Example Prometheus rules, for a scrape job named "reembed".
# Every api reports the whole fleet, so each rule takes the max over instances and never the sum.
groups:
  - name: reembed
    rules:
      - alert: ReembedUnreachable
        expr: absent(up{job="reembed"} == 1)
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No api answers, or Postgres is away. Most senders do not retry a webhook.

      - alert: ReembedNoWorker
        expr: max(reembed_workers) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: No worker is running. Edits are kept, but nothing is indexed.

      - alert: ReembedQueueDown
        expr: max(reembed_queue_up) == 0
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: The queue does not answer. Edits wait in Postgres.

      - alert: ReembedProviderRefusing
        expr: max by (model, kind) (max_over_time(reembed_provider_paused{kind!="rate-limit"}[1m])) == 1
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "Calls to {{ $labels.model }} are paused ({{ $labels.kind }}). `reembed status` has the reason."

      - alert: ReembedFallingBehind
        expr: max by (collection) (reembed_oldest_waiting_seconds - reembed_max_wait_seconds) > 300
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "An edit to {{ $labels.collection }} is {{ $value | humanizeDuration }} past its maxWait."

      - alert: ReembedDocumentsParked
        expr: max by (collection) (reembed_documents{state="parked"}) > 0
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.collection }} has {{ $value }} documents that cannot be indexed."

      - alert: ReembedHookRefusing
        # The latest request was refused, and within the hour.
        expr: |
          max by (hook) (reembed_hook_last_request_timestamp_seconds{result="refused"})
            == max by (hook) (reembed_hook_last_request_timestamp_seconds) > time() - 3600
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The hook {{ $labels.hook }} is refusing requests. The dashboard's Hooks view has the reason."

      - alert: ReembedWebhooksMissing
        expr: max by (collection) (increase(reembed_swept_total[1h])) > 0
        labels: { severity: warning }
        annotations:
          summary: "A sweep of {{ $labels.collection }} found changes that no webhook told of."

      - alert: ReembedSweepBlocked
        expr: max by (collection) (reembed_sweep_blocked) == 1
        for: 15m
        labels: { severity: warning }
        annotations:
          summary: "The sweep of {{ $labels.collection }} is blocked. `reembed status` has the reason."
