import { readFileSync } from "node:fs";

const unit = readFileSync(new URL("../../deploy/priority-tree.service", import.meta.url), "utf8");
const flags = /^Environment="HEAP_FLAGS=(.+)"$/m.exec(unit)?.[1];
if (!flags) throw new Error("deploy/priority-tree.service sets no HEAP_FLAGS.");

/** The flags with which the systemd unit starts Node. */
export const UNIT_FLAGS = flags.split(" ");
