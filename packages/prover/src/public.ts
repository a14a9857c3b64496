export type { ContractState } from "@priority-tree/protocol";
export { type Logger, ProverError, type Read } from "@priority-tree/rpc";
export type { Signer } from "@priority-tree/sender";
export type {
  Adapter,
  BatchToExecute,
  CountersLog,
  DecodedLog,
  ExecutedBatch,
  ExecutionLog,
  OperationLog,
  Origin,
  RangelessLog,
  Revert,
} from "./adapters/adapter.ts";
export { executingEraAdapter } from "./adapters/era/executing.ts";
export { encodeEraPayload } from "./adapters/era/payload.ts";
export { eraAdapter } from "./adapters/era/reading.ts";
export { inboxAdapter } from "./adapters/inbox.ts";
export type { ChainOptions, ProverOptions } from "./options.ts";
export { type Prover, startProver } from "./service/prover.ts";
