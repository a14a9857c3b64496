export type { EscapeReport } from "./demo/censorship.ts";
export { tellOfCensorship } from "./demo/censorship.ts";
export type { DemoReport } from "./demo/story.ts";
export { sequence, setStage, tellStory } from "./demo/story.ts";
export { startDev } from "./dev.ts";
export type { Lifetime } from "./lifetime.ts";
