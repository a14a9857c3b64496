// What an audit reads of a hatch: its code, and the storage that another constructor could have written.
import { escapeHatchAbi as abi, type HatchSettings, type HatchState, readHatchState } from "@priority-tree/client";
import type { Network, View } from "@priority-tree/rpc";
import { type Address, encodeDeployData } from "viem";
import { type GatewayInbox, type Inbox, readerOf, readLatest } from "../contracts/open.ts";
import { ROLES } from "../contracts/roles.ts";
import { hatchCreationCode } from "../hatch/install.ts";
import { readHatchSettings } from "../hatch/read.ts";
import { isBuiltFrom } from "./our-build.ts";
import { RELEASE_2_HATCH_BYTECODE } from "./release-2.ts";

export interface HatchFacts extends HatchSettings, HatchState {
  isOpen: boolean;
  hasRole: boolean;
  wrapsHatch: boolean;
  /** Its code is what this package deploys for these settings, or what release 2 did. */
  isOurBuild: boolean;
  /** Its code is release 2's. */
  isOlder: boolean;
  /** What its storage holds that its own code cannot have written. */
  planted?: string;
}

/** A mapping cannot be listed, so reports are looked for under this many of the next requests' indices. */
const PROBED_REQUESTS = 120;

function release2CreationCode({ inbox, verifier, grace, step, quota }: HatchSettings): `0x${string}` {
  return encodeDeployData({ abi, bytecode: RELEASE_2_HATCH_BYTECODE, args: [inbox, verifier, grace, step, quota] });
}

/** Release 2's first slot holds `_due`, `_reportedBelow` and `_passing`, from the lowest bits up. */
async function readRelease2Slot(
  network: Network,
  address: Address,
): Promise<{ reportedBelow: number; passing: boolean }> {
  const word = BigInt((await network.client.getStorageAt({ address, slot: "0x0" })) ?? 0);
  return { reportedBelow: Number(BigInt.asUintN(64, word >> 64n)), passing: word >> 128n !== 0n };
}

/** Release 2's hatch believes all its storage. */
async function findPlantedInRelease2(inbox: Inbox | GatewayInbox, address: Address): Promise<string | undefined> {
  const { network } = inbox;
  const { reportedBelow, passing } = await readRelease2Slot(network, address);
  if (passing) return "the flag that lets an executor's empty batches past an open hatch";
  const tail = Number(await inbox.read.totalOperations());
  if (reportedBelow > tail) return `a report of operation ${reportedBelow - 1}, which was never requested`;
  const read = (network.view as View).read(address);
  const indices = Array.from({ length: PROBED_REQUESTS }, (_, ahead) => tail + ahead);
  const times = await Promise.all(
    indices.map((index) => read({ abi, functionName: "opensAt", args: [BigInt(index)] })),
  );
  const index = indices.find((_, at) => times[at] !== 0n);
  return index === undefined ? undefined : `a report of operation ${index}, which was never requested`;
}

export async function readHatchFacts(inbox: Inbox | GatewayInbox, hatch: HatchSettings): Promise<HatchFacts> {
  const { network } = inbox;
  const { address } = hatch;
  const read = readLatest({ network, address });
  const isCurrent = await isBuiltFrom(network, address, hatchCreationCode(hatch));
  const isOlder = !isCurrent && (await isBuiltFrom(network, address, release2CreationCode(hatch)));
  const planted = isOlder ? await findPlantedInRelease2(inbox, address) : undefined;
  const state = await readHatchState(read, Number(await inbox.read.totalOperations()));
  // The tail is read again, since a true opening may be newer than the first reading.
  const isDueFalse = state.due > (await inbox.read.totalOperations());
  return {
    ...hatch,
    ...state,
    isOpen: await read({ abi, functionName: "isOpen" }),
    hasRole: await inbox.read.hasRole([ROLES.EXECUTOR_ROLE, address]),
    wrapsHatch: (await readHatchSettings(readerOf(network), hatch.verifier)) !== undefined,
    isOurBuild: isCurrent || isOlder,
    isOlder,
    planted: isDueFalse ? `an opening for operation ${state.due - 1}, which was never requested` : planted,
  };
}
