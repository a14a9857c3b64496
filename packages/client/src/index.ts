// What the other packages may use. Users get only `public.ts`.

export { validityVerifierAbi } from "./generated/abis.ts";
export * from "./limits.ts";
export { contractBehind } from "./operation.ts";
export * from "./public.ts";
export { DEFAULT_MAX_FEE, usualOffer } from "./request-fee.ts";
export { DEFAULT_GAS_RESERVE, requestGas } from "./request-gas.ts";
export * from "./schemas.ts";
export { MOVE_WAITS, OPERATOR_WAITS, WAITS } from "./waits.ts";
