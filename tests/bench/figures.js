// What the benchmarks share.

export async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return session;
}

export const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.ceil(share * times.length) - 1];
