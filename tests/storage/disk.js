// A localStorage for Node that can fill up, refuse writes, or die between two of them.

export function seeded(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

export function mount(seed = 0, values = {}) {
  const disk = { values, quota: Infinity, refusing: false, writesLeft: Infinity, written: 0 };
  disk.used = () => Object.entries(values).flat().join("").length;
  const methods = {
    getItem: (key) => values[key] ?? null,
    removeItem: (key) => void (disk.writesLeft-- > 0 && delete values[key]),
    setItem(key, value) {
      const growth = value.length - (values[key]?.length ?? -key.length);
      const full = growth > 0 && disk.quota < Infinity && disk.used() + growth > disk.quota;
      if (disk.refusing || full) throw new DOMException("", "QuotaExceededError");
      if (disk.writesLeft-- > 0) values[key] = value;
      disk.written += value.length;
    },
  };
  const storage = new Proxy(values, { get: (_, name) => methods[name] });
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
  Math.random = seeded(seed);
  let now = 1_800_000_000_000;
  Date.now = () => now++;
  return disk;
}
