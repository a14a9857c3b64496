import type { Lease, Member } from "../store/leases.ts";

/**
 * Which leases `me` should take and give up. Provers with the same list of chains share it evenly, and those without
 * a key hold chains only while none with a key is alive.
 */
export function planLeases(me: Member, alive: Member[], leases: Lease[]): { take: Lease[]; release: Lease[] } {
  const members = new Map(alive.map((member) => [member.id, member]));
  const pool = alive.filter((member) => member.pool === me.pool);
  const able = pool.some((member) => member.signs) ? pool.filter((member) => member.signs) : pool;
  const rank = able.findIndex((member) => member.id === me.id);
  const share = rank < 0 ? 0 : Math.ceil(leases.length / able.length);

  const mine = leases.filter((lease) => lease.owner === me.id);
  const free = leases.filter((lease) => {
    const owner = members.get(lease.owner ?? "");
    return !owner || (owner.signs < me.signs && owner.id !== me.id);
  });
  return { take: free.slice(0, Math.max(0, share - mine.length)), release: mine.slice(share) };
}
