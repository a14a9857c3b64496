import type { PairHasher } from "./hasher.ts";
import { plainHasher } from "./plain.ts";

export const hasher: PairHasher = plainHasher;
