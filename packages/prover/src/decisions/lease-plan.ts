/** A prover on the database. */
export interface Member {
  id: string;
  /** The chains that it is configured for, and those of them that it has a key for. */
  serves: ReadonlySet<number>;
  signs: ReadonlySet<number>;
  /** No node of L1 has answered it for a while. */
  blind: boolean;
}

/** A chain's row, without its record. */
export interface LeaseRow {
  id: number;
  owner: string | null;
  fence: number;
  revision: number;
}

/**
 * Which leases `me` should take and give up. A chain belongs with the live provers that can do most for it: first
 * those whose node answers, and among them those with its key. Chains that have the same such provers are shared evenly.
 */
export function planLeases(me: string, alive: Member[], leases: LeaseRow[]): { take: LeaseRow[]; release: LeaseRow[] } {
  const groups = new Map<string, { able: string[]; leases: LeaseRow[] }>();
  for (const lease of leases) {
    const able = ablest(alive, lease.id);
    const group = groups.get(able.join()) ?? { able, leases: [] };
    groups.set(able.join(), group);
    group.leases.push(lease);
  }

  const [take, release]: [LeaseRow[], LeaseRow[]] = [[], []];
  for (const { able, leases } of groups.values()) {
    // Whoever is abler takes the chain by itself, so that it is never without an owner.
    if (!able.includes(me)) continue;
    const share = Math.ceil(leases.length / able.length);
    const mine = leases.filter(({ owner }) => owner === me);
    const free = leases.filter(({ owner }) => owner === null || !able.includes(owner));
    take.push(...free.slice(0, Math.max(0, share - mine.length)));
    release.push(...mine.slice(share));
  }
  return { take, release };
}

function ablest(alive: Member[], chain: number): string[] {
  const serving = alive.filter(({ serves }) => serves.has(chain));
  const worth = ({ blind, signs }: Member): number => (blind ? 0 : 2) + (signs.has(chain) ? 1 : 0);
  const best = Math.max(...serving.map(worth));
  return serving.filter((member) => worth(member) === best).map(({ id }) => id);
}
