/** The Date header is in whole seconds, so a clock that is nearly right is better left alone. */
const TOLERANCE_MS = 2_000;

let skewMs = 0;

/** The time by the server's clock, which is the one that deadlines go by. */
export const serverNow = () => Date.now() + skewMs;

/** `fetch`, which also learns from each reply how wrong this device's clock is. */
export async function fetchSettingClock(...request: Parameters<typeof fetch>): Promise<Response> {
  const response = await fetch(...request);
  const skew = Date.parse(response.headers.get('date') ?? '') + 500 - Date.now();
  if (!Number.isNaN(skew)) skewMs = Math.abs(skew) > TOLERANCE_MS ? skew : 0;
  return response;
}
