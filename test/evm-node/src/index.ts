export { createProvider, type Provider } from "./provider.ts";
export { type Hardfork, TRANSACTION_GAS_CAP } from "./rules.ts";
export { serve } from "./server.ts";
