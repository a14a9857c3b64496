import { keccak256, toHex } from "viem";

/** The ids of our contracts' roles, by the names of their constants. */
export const ROLES = {
  EXECUTOR_ROLE: keccak256(toHex("EXECUTOR_ROLE")),
  RELAYER_ROLE: keccak256(toHex("RELAYER_ROLE")),
};
