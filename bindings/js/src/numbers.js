// WebAssembly would wrap or cut these without a word, and give another level than was meant.

/** @param {string} name @param {number} value */
export function checkedInt(name, value, least = -(2 ** 31), most = 2 ** 31 - 1) {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const given = typeof value === "string" ? `the text "${value}"` : value;
  throw new RangeError(`${name} must be a whole number from ${least} to ${most}, not ${given}`);
}

/** @param {number} seed */
export const checkedSeed = (seed) => checkedInt("the seed", seed, 0, 2 ** 32 - 1);
