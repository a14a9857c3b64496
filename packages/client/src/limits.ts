// Limits that several packages keep to. No node or prover can be asked for them, so they are fixed.

/** The most items on one page of the API. */
export const MAX_PAGE = 1000;

/**
 * The bytes of a signed transaction. Ethereum's and the OP Stack's nodes pass on 131,072, and Arbitrum's sequencer
 * takes 95,000. A Gateway gets the smaller figure, which holds on both stacks.
 */
export const MAX_TRANSACTION_BYTES = { l1: 131_072, gateway: 95_000 } as const;

/** This many hashes fit those bytes even with the longest paths. */
export const MAX_BATCH_OPERATIONS = { l1: 3500, gateway: 2800 } as const;
