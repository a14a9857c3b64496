export type { ContractState } from "@priority-tree/protocol";
export { type Logger, ProverError, type Read } from "@priority-tree/rpc";
export type { Signer } from "@priority-tree/sender";
export type {
  Adapter,
  CountersLog,
  DecodedLog,
  ExecutedBatch,
  ExecutionLog,
  OperationLog,
  Origin,
} from "./adapters/adapter.ts";
export { eraAdapter } from "./adapters/era.ts";
export { inboxAdapter } from "./adapters/inbox.ts";
export type { ChainOptions, ProverOptions } from "./options.ts";
export { type Prover, startProver } from "./service/prover.ts";
