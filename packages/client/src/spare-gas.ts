// The gas that a call to our contracts gets on top of its estimate.

/** Sending the peaks costs about 3,400 gas each. It takes a million requests to add twenty while a call waits. */
const GAS_FOR_NEW_PEAKS = 68_000n;

/** Amsterdam's prices for a write, which are above Osaka's. */
const NEW_SLOT_GAS = 110_020n;
const CHANGED_SLOT_GAS = 12_100n;

/** Well above the price of reading a slot for the first time, under either fork. */
const READ_SLOT_GAS = 10_000n;

/** The functions whose cost can rise between the estimate and the block. */
export const SPARE_GAS: Record<string, bigint> = {
  enter: GAS_FOR_NEW_PEAKS,
  // A repeat changes neither the inbox's slot nor the one in which a proven messenger marks it, until a request lands.
  checkpoint: GAS_FOR_NEW_PEAKS + CHANGED_SLOT_GAS + NEW_SLOT_GAS,
  // If the entry arrives first, `leave` stops the settling, and keeps a commitment in two slots.
  leave: 2n * (CHANGED_SLOT_GAS + NEW_SLOT_GAS),
  // It stores the block's number, which changes nothing in an estimate on the block of the last sending.
  resend: CHANGED_SLOT_GAS,
  // A repeat writes nothing, until a batch brings another commitment.
  pin: NEW_SLOT_GAS,
  // Once a batch has replaced its commitment, a claim reads whether that is pinned.
  claim: READ_SLOT_GAS,
  claimTo: READ_SLOT_GAS,
};
