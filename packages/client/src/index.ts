// What the other packages may use. Users get only `public.ts`.
export * from "./limits.ts";
export * from "./public.ts";
export * from "./schemas.ts";
