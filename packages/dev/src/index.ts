export { startAnvil } from "./anvil.ts";
export type { DemoReport } from "./demo/story.ts";
export { sequence, setStage, tellStory } from "./demo/story.ts";
export type { Lifetime } from "./lifetime.ts";
export { ADMIN_KEY, deployLocalInbox, L1_CHAIN_ID, startLocalProver, startSequencer } from "./stack.ts";
