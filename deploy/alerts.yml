# Prometheus rules for the prover. docs/runbook.md gives the cause and the cure of each.
# They assume that the scrape job is named priority-tree. Fit the thresholds to your chain's traffic.
# What a critical rule fires on is trouble in the prover's own verdict too. To keep it so, change --stale-after with
# HeadStale, and --overdue-after with OperationOverdue.
groups:
  - name: priority-tree
    rules:
      - alert: ProverDown
        expr: up{job="priority-tree"} == 0 or absent(up{job="priority-tree"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "The prover {{ $labels.instance }} does not answer."

      - alert: StoreDown
        # A disk that is nearly full fails now and then.
        expr: min_over_time(priority_tree_store_up[2m]) == 0
        for: 3m
        labels: { severity: critical }
        annotations:
          summary: "The prover {{ $labels.instance }} cannot write to its database: it is full, locked, gone or read-only."

      - alert: ChainHalted
        expr: priority_tree_state{state="halted"} == 1
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "Chain {{ $labels.chain }} is halted: {{ $labels.problem }}."

      - alert: GatewayForged
        expr: priority_tree_state{problem="gateway_forged"} == 1
        labels: { severity: critical }
        annotations:
          summary: "The Gateway of chain {{ $labels.chain }} holds what L1 never sent. Stop its executor and its relayer."

      - alert: ChainInTrouble
        # The other rules name a cause, and most fire sooner. This one lets no trouble go unheard.
        expr: priority_tree_verdict{level="in_trouble"} == 1
        for: 15m
        labels: { severity: critical }
        annotations:
          summary: "Chain {{ $labels.chain }} is in trouble. Its status and the explorer say why."

      - alert: ChainNotLive
        expr: max by (chain) (priority_tree_state{state="syncing"}) == 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "Chain {{ $labels.chain }} is not caught up."

      - alert: ProverLagging
        expr: priority_tree_lag_blocks > 10
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Chain {{ $labels.chain }} is read {{ $value }} blocks behind L1's head."

      - alert: HeadStale
        expr: max by (instance) (priority_tree_head_age_seconds) > 180
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "The newest L1 block that {{ $labels.instance }} knows is {{ $value | humanizeDuration }} old."

      - alert: FinalityStalled
        expr: priority_tree_finality_stalled == 1
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "Blocks of chain {{ $labels.network }} have stopped becoming final."

      - alert: NodeForked
        expr: priority_tree_node_status{status="forked"} == 1
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "Node {{ $labels.node }} of chain {{ $labels.network }} is on another chain or fork."

      - alert: StandbyUnfit
        expr: priority_tree_node_status{status=~"unreachable|behind"} == 1
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: "Node {{ $labels.node }} of chain {{ $labels.network }} is {{ $labels.status }}, and could not take over."

      - alert: NodesFlapping
        expr: increase(priority_tree_node_switches_total[15m]) > 5
        labels: { severity: warning }
        annotations:
          summary: "The nodes of {{ $labels.layer }} keep taking over from each other."

      - alert: RpcErrors
        expr: >-
          sum by (instance) (rate(priority_tree_rpc_errors_total[5m]))
          / sum by (instance) (rate(priority_tree_rpc_calls_total[5m])) > 0.2
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $value | humanizePercentage }} of the calls from {{ $labels.instance }} to its nodes fail."

      - alert: OperationBacklog
        expr: priority_tree_backlog_operations > 10000
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: "Chain {{ $labels.chain }} has {{ $value }} pending operations."

      - alert: BatchBacklog
        expr: priority_tree_backlog_batches > 100
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: "Chain {{ $labels.chain }} has {{ $value }} batches that have not executed."

      - alert: OperationOverdue
        expr: priority_tree_oldest_pending_age_seconds > 6 * 3600
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "An operation of chain {{ $labels.chain }} has waited for {{ $value | humanizeDuration }}."

      - alert: OperationReported
        expr: priority_tree_hatch_reports > 0
        labels: { severity: warning }
        annotations:
          summary: "{{ $value }} operations of chain {{ $labels.chain }} are reported late, and the escape hatch's clock runs."

      - alert: HatchRateTooLow
        expr: priority_tree_hatch_needed_operations_per_hour > clamp_min(delta(priority_tree_executed_operations[1h]), 0)
        for: 1h
        labels: { severity: critical }
        annotations:
          summary: "Chain {{ $labels.chain }} must execute {{ $value | humanize }} operations an hour to keep its escape hatch shut."

      - alert: HatchDeadlineNear
        # Keep it well below the hatch's grace.
        expr: priority_tree_hatch_deadline_timestamp_seconds - time() < 6 * 3600
        labels: { severity: critical }
        annotations:
          summary: "The escape hatch of chain {{ $labels.chain }} can open in {{ $value | humanizeDuration }}."

      - alert: HatchOpen
        expr: priority_tree_hatch_open == 1
        labels: { severity: critical }
        annotations:
          summary: "Anyone may execute batches of chain {{ $labels.chain }}."

      - alert: HatchUnread
        expr: priority_tree_hatch_unread == 1
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The escape hatch of chain {{ $labels.chain }} cannot be read, so reports may go unseen."

      - alert: FrequentReorgs
        expr: increase(priority_tree_reorgs_total[1h]) > 3
        labels: { severity: warning }
        annotations:
          summary: "Reorgs on {{ $labels.layer }} keep undoing work of chain {{ $labels.chain }}."

      - alert: BatchesInvalid
        expr: priority_tree_invalid_batch == 1
        labels: { severity: critical }
        annotations:
          summary: "Batches of chain {{ $labels.chain }} became invalid, and must be sealed again."

      - alert: BatchesWereInvalid
        expr: increase(priority_tree_invalidations_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "Batches of chain {{ $labels.chain }} became invalid in the last 15 minutes."

      - alert: TransactionStuck
        expr: max by (chain) (priority_tree_waiting{reason=~"stuck_transaction|cancellation"}) == 1
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: "A transaction of chain {{ $labels.chain }} is not being mined."

      - alert: BatchBlocked
        expr: priority_tree_waiting{reason=~"funds|signer|revert|quota"} == 1
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "The next batch of chain {{ $labels.chain }} cannot be sent: {{ $labels.reason }}."

      - alert: TransactionsReverting
        expr: increase(priority_tree_transactions_total{outcome="reverted"}[1h]) > 2
        labels: { severity: warning }
        annotations:
          summary: "Transactions of chain {{ $labels.chain }} pass simulation, and then revert."

      - alert: MoveStalled
        # A healthy return takes a week, so the time that a move has lasted says nothing.
        expr: priority_tree_move_needs_action == 1
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: "Chain {{ $labels.chain }} waits for a message that nobody carries, or for its admin to resume."

      - alert: FeePerGasHigh
        # Four fifths of the default ceiling of 500 gwei.
        expr: priority_tree_fee_per_gas_wei > 400e9
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.signer }} bids close to the fee ceiling on chain {{ $labels.network }}."

      - alert: FeeSpendHigh
        expr: sum by (chain) (increase(priority_tree_fees_paid_wei_total[1h])) / 1e18 > 0.5
        labels: { severity: warning }
        annotations:
          summary: "Chain {{ $labels.chain }} spent {{ $value | humanize }} ETH on gas in an hour."

      - alert: BalanceLow
        expr: priority_tree_signer_balance_wei / 1e18 < 0.5
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "{{ $labels.signer }} has {{ $value | humanize }} ETH left on chain {{ $labels.network }}."
