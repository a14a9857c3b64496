/** Where a prover listens unless told otherwise. It stands alone, so that a command can ask a prover without loading one. */
export const DEFAULT_ADDRESS = { host: "127.0.0.1", port: 8480 };
