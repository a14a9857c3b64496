import { type GatewayInbox, type Inbox, readParentBinding } from "@priority-tree/protocol";

/** What a command that installs a verifier says while the inbox has no parent to give it. */
export async function unknownParentWarnings(inbox: Inbox | GatewayInbox): Promise<string[]> {
  // A Gateway that does not settle gets its commitment with the next entry.
  if ((await readParentBinding(inbox)) !== "unknown" || !(await inbox.read.status()).settling) return [];
  return [
    "The last batch's commitment is unknown, so a verifier that binds the parent passes no batch. " +
      `State it with "priority-tree admin set-commitment".`,
  ];
}
