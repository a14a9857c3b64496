import type { RequestOperationParameters } from "@priority-tree/client";
import type { Hex } from "viem";
import { readAddress, readIndex } from "../../model/typed-input.ts";
import { faultOfAddress } from "./link.ts";

export type RequestFields = Record<"target" | "data" | "gasLimit", string>;
export type Request = Required<Pick<RequestOperationParameters, keyof RequestFields>>;

/** The request that was typed, or each field's fault. */
export function readRequest(fields: RequestFields): { request?: Request; faults: Partial<RequestFields> } {
  const target = readAddress(fields.target);
  const digits = fields.data.replace(/[\s\p{Cf}]/gu, "").replace(/^0x/i, "");
  const data = /^([0-9a-f]{2})*$/i.test(digits) ? (`0x${digits.toLowerCase()}` as Hex) : undefined;
  const gasLimit = readIndex(fields.gasLimit);
  if (target && data && gasLimit) return { request: { target, data, gasLimit: BigInt(gasLimit) }, faults: {} };
  const faults = {
    target: target ? undefined : faultOfAddress(fields.target),
    data: data ? undefined : "Calldata is 0x and an even number of hex digits.",
    gasLimit: gasLimit ? undefined : "Write a whole number above 0.",
  };
  return { faults };
}
