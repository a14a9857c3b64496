// What the other packages may use. Users get only `public.ts`.
export { sealWhileOpen } from "./escape.ts";
export { sequencerDefaults } from "./options.ts";
export * from "./public.ts";
