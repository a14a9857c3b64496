// What the other packages may use. Users get only `public.ts`.

export { DEFAULT_WINDOW } from "./choose-tree-size.ts";
export * from "./public.ts";
