import { MAX_PAIRS, PAIR_BYTES } from "./hasher.ts";

const INPUT_BYTES = MAX_PAIRS * PAIR_BYTES;

/** Offsets in the kernel's one page of memory. After a change, run `./run generate:kernel`. */
export const INPUT = 0;
export const OUTPUT = INPUT + INPUT_BYTES;
/** From here on the memory is the kernel's own. */
export const SCRATCH = OUTPUT + INPUT_BYTES / 2;
