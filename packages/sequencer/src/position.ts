// Where a sequencer stands, as its journal keeps it.

/** Always `final <= delivered <= last`, and the journal holds every batch of `(final, last]`. */
export interface LedgerPosition {
  l1ChainId: number;
  l2ChainId: number;
  /** No reorg can touch this batch or an earlier one. */
  final: number;
  /** The database `storeId` took the batches up to this one, with their results. It may have lost them since. */
  delivered: number;
  storeId: string;
  /** The last batch that L2 has run whole, and its end. */
  last: number;
  nextOperation: number;
  /** L2 may hold something after `last`. */
  needsRollback: boolean;
}
