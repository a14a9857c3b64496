const LONGEST_QUOTE = 80;

/** Shows a rejected value of any type in one short line. */
function describe(value: unknown): string {
  if (typeof value === "string") {
    if (value.length <= LONGEST_QUOTE) return JSON.stringify(value);
    return `${JSON.stringify(value.slice(0, LONGEST_QUOTE))}… (${value.length} characters)`;
  }
  if (value instanceof Uint8Array) return `${value.length} bytes`;
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return Object(value) === value ? `a value of type ${typeof value}` : String(value);
}

/** The base of every error that the tree throws. A call that throws has changed nothing. */
export class PriorityTreeError extends Error {
  override name = "PriorityTreeError";
}

/** An argument has the wrong type or shape. */
export class InvalidArgumentError extends PriorityTreeError {
  override name = "InvalidArgumentError";
  readonly argument: string;
  readonly value: unknown;

  constructor(argument: string, value: unknown, expected: string) {
    super(`${argument} must be ${expected}, but got ${describe(value)}.`);
    this.argument = argument;
    this.value = value;
  }
}

export class InvalidHashError extends InvalidArgumentError {
  override name = "InvalidHashError";

  constructor(argument: string, value: unknown) {
    super(argument, value, "32 bytes, or 0x and 64 hex digits");
  }
}

/** An index or a size lies outside `min` to `max`, both included. */
export class OutOfRangeError extends InvalidArgumentError {
  override name = "OutOfRangeError";
  readonly min: number;
  readonly max: number;

  constructor(argument: string, value: unknown, min: number, max: number, reason?: string) {
    super(argument, value, `a whole number from ${min} to ${max}${reason ? ` (${reason})` : ""}`);
    this.min = min;
    this.max = max;
  }
}

export class ZeroLeafError extends PriorityTreeError {
  override name = "ZeroLeafError";
  readonly index: number;

  constructor(index: number) {
    super(`The hash of operation ${index} is zero, which the contract refuses as a leaf. Check where it came from.`);
    this.index = index;
  }
}

/** The peaks, or Era's sides, cannot belong to a tree of `treeSize` leaves. */
export class InvalidCommitmentError extends PriorityTreeError {
  override name = "InvalidCommitmentError";
  readonly treeSize: number;

  constructor(treeSize: number, problem: string) {
    super(`Not a commitment to ${treeSize} leaves: ${problem}. Read all of its fields at the same block.`);
    this.treeSize = treeSize;
  }
}

export type SnapshotFault = "format" | "version" | "length" | "checksum";

export class InvalidSnapshotError extends PriorityTreeError {
  override name = "InvalidSnapshotError";
  readonly fault: SnapshotFault;

  constructor(fault: SnapshotFault, problem: string) {
    const cure = fault === "version" ? "Upgrade priority-tree" : "Use another copy, or take a new snapshot";
    super(`Cannot restore the snapshot: ${problem}. ${cure}.`);
    this.fault = fault;
  }
}
