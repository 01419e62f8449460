import { useEffect, useState } from 'preact/hooks';
import { serverNow } from '../api/clock';

const HOUR_MS = 3_600_000;

export function clockTime(moment: string): string {
  const date = new Date(moment);
  const today = date.toDateString() === new Date(serverNow()).toDateString();
  const day = today ? {} : ({ day: 'numeric', month: 'short' } as const);
  return date.toLocaleString(undefined, { ...day, hour: 'numeric', minute: '2-digit' });
}

/** A time of day, which becomes a countdown in its last hour. */
export function Deadline({ at }: { at: string }) {
  const [now, setNow] = useState(serverNow);
  useEffect(() => {
    const timer = setInterval(() => setNow(serverNow()), 1_000);
    return () => clearInterval(timer);
  }, []);
  const leftMs = Math.max(0, Date.parse(at) - now);
  const minutesAndSeconds = new Date(leftMs).toISOString().slice(14, 19);
  return (
    // A countdown must not be read out every second.
    <time class="deadline" dateTime={at} aria-live="off">
      {leftMs < HOUR_MS ? `${minutesAndSeconds} left` : `until ${clockTime(at)}`}
    </time>
  );
}
