# Prometheus rules for the prover, which they expect to be scraped under the job priority-tree. docs/runbook.md lists them.
groups:
  # These follow the prover's verdict, and have no thresholds of their own: set --stale-after, --stalled-after and
  # --overdue-after instead. Trouble is critical, and a risk is a warning. "for" lets a passing fault wake nobody.
  - name: priority-tree
    rules:
      - alert: ChainInTrouble
        # The other rules name a cause, and fire sooner. This one lets no trouble go unheard.
        expr: priority_tree_verdict{level="in_trouble"} == 1
        for: 15m
        labels: { severity: critical }
        annotations:
          summary: "Chain {{ $labels.chain }} is in trouble. Its status and the explorer say why."

      - alert: NoProgress
        expr: priority_tree_verdict_reason{code="no_progress", level="at_risk"}
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Chain {{ $labels.chain }} has work, and executes none of it."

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

      - alert: ChainNotLive
        expr: max by (chain) (priority_tree_verdict_reason{code=~"syncing|problem"})
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "Chain {{ $labels.chain }} is not caught up, or has a problem."

      - alert: ProverLagging
        expr: priority_tree_verdict_reason{code="lagging"}
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "Chain {{ $labels.chain }} is read behind the head."

      - alert: HeadStale
        expr: max by (instance) (priority_tree_verdict_reason{code="head_stale", level="in_trouble"})
        for: 2m
        labels: { severity: critical }
        annotations:
          summary: "The newest L1 block that {{ $labels.instance }} knows is old."

      # The next three read the nodes' own gauges, which a prover that writes no chain has too.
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

      - alert: BalanceLow
        expr: max by (chain) (priority_tree_verdict_reason{code=~"funds_low|no_funds"})
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: "A key of chain {{ $labels.chain }} is running out of ETH."

      - alert: BatchesInvalid
        expr: priority_tree_verdict_reason{code=~"batch_invalid|batch_replaced|batch_refused"}
        labels: { severity: critical }
        annotations:
          summary: "The sequencer of chain {{ $labels.chain }} must seal again: {{ $labels.code }}."

      - alert: BatchBlocked
        expr: priority_tree_verdict_reason{code="batch_blocked"}
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "The next batch of chain {{ $labels.chain }} cannot be sent."

      - alert: TransactionStuck
        expr: priority_tree_verdict_reason{code="transaction_stuck"}
        for: 10m
        labels: { severity: critical }
        annotations:
          summary: "A transaction of chain {{ $labels.chain }} is not being mined."

      - alert: OperationBacklog
        expr: priority_tree_verdict_reason{code="backlog"}
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: "Chain {{ $labels.chain }} has a long backlog of operations or batches."

      - alert: OperationOverdue
        expr: priority_tree_verdict_reason{code="operation_overdue"}
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: "An operation of chain {{ $labels.chain }} has waited too long."

      - alert: OperationReported
        expr: max by (chain) (priority_tree_verdict_reason{code="reported_late"})
        labels: { severity: warning }
        annotations:
          summary: "An operation of chain {{ $labels.chain }} is reported late, and the escape hatch's clock runs."

      - alert: HatchDeadlineNear
        expr: priority_tree_verdict_reason{code="reported_late", level="in_trouble"}
        labels: { severity: critical }
        annotations:
          summary: "The escape hatch of chain {{ $labels.chain }} can open soon, or at the rate at which it executes."

      - alert: HatchOpen
        expr: priority_tree_verdict_reason{code="hatch_open"}
        labels: { severity: critical }
        annotations:
          summary: "Anyone may execute batches of chain {{ $labels.chain }}."

      - alert: HatchUnread
        expr: priority_tree_verdict_reason{code="hatch_unread"}
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The escape hatch of chain {{ $labels.chain }} cannot be read, so reports may go unseen."

      - alert: HatchUnusable
        expr: priority_tree_verdict_reason{code="hatch_unusable"}
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: "The escape hatch of chain {{ $labels.chain }} lacks the executor role."

      - alert: ChainPaused
        expr: priority_tree_verdict_reason{code="paused"}
        for: 30m
        labels: { severity: warning }
        annotations:
          summary: "Chain {{ $labels.chain }} is paused, and sends nothing until its operator resumes it."

      - alert: ForcedResume
        expr: priority_tree_verdict_reason{code="forced_resume"}
        labels: { severity: warning }
        annotations:
          summary: "The admin of chain {{ $labels.chain }} has announced a forced resume."

      - alert: MoveStalled
        # A healthy return takes a week, so the time that a move has lasted says nothing.
        expr: priority_tree_move_needs_action == 1
        for: 1h
        labels: { severity: warning }
        annotations:
          summary: "Chain {{ $labels.chain }} waits for a message that nobody carries, or for its admin to resume."

  # What a verdict cannot tell: that there is none, and what happens too often. Fit these thresholds to your traffic.
  - name: priority-tree-process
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

      - alert: FrequentReorgs
        expr: increase(priority_tree_reorgs_total[1h]) > 3
        labels: { severity: warning }
        annotations:
          summary: "Reorgs on {{ $labels.layer }} keep undoing work of chain {{ $labels.chain }}."

      - alert: BatchesWereInvalid
        expr: increase(priority_tree_invalidations_total[15m]) > 0
        labels: { severity: warning }
        annotations:
          summary: "Batches of chain {{ $labels.chain }} became invalid in the last 15 minutes."

      - alert: TransactionsReverting
        expr: increase(priority_tree_transactions_total{outcome="reverted"}[1h]) > 2
        labels: { severity: warning }
        annotations:
          summary: "Transactions of chain {{ $labels.chain }} pass simulation, and then revert."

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
