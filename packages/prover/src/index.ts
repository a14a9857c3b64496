export type {
  Adapter,
  ContractState,
  CountersLog,
  DecodedLog,
  ExecutedBatch,
  ExecutionLog,
  OperationLog,
  Origin,
  Read,
} from "./adapters/adapter.ts";
export { eraAdapter } from "./adapters/era.ts";
export { inboxAdapter } from "./adapters/inbox.ts";
export { ProverError } from "./errors.ts";
export type { ChainOptions, Logger, ProverOptions, Signer } from "./options.ts";
export { type Prover, startProver } from "./service/prover.ts";
