// What the other packages may use. Users get only `public.ts`.

export { shortestTimes } from "./check-options.ts";
export { DEFAULT_ADDRESS } from "./default-address.ts";
export { diagnose } from "./doctor/doctor.ts";
export type { GatewayTruth } from "./doctor/gateway-truth.ts";
export { readGatewayTruth } from "./doctor/gateway-truth.ts";
export type { Check } from "./doctor/report.ts";
export { isLoopback } from "./loopback.ts";
export { defaults, type InternalOptions } from "./options.ts";
export * from "./public.ts";
export { importForInbox } from "./snapshot/backlog.ts";
export type { ChainSummary } from "./snapshot/entries.ts";
export { exportSnapshot } from "./snapshot/export.ts";
export { importSnapshot } from "./snapshot/import.ts";
