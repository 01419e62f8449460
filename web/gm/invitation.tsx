import { encode } from 'uqr';
import { SITE_URL, useSite } from '../api/site';
import { CopyBox } from '../ui/copy';

function QrCode({ text }: { text: string }) {
  const { data, size } = encode(text, { border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={squares.join('')} />
    </svg>
  );
}

const isLocal = (url: string) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(new URL(url).hostname);

/** A seat's link, to send or to scan. */
export function Invitation({ name, token }: { name: string; token: string }) {
  const site = useSite();
  if (!site) return null;
  const link = `${site.inviteUrl ?? SITE_URL}/play#${token}`;
  return (
    <>
      <p>This is for {name} alone: whoever has it sits in that seat.</p>
      <QrCode text={link} />
      <CopyBox label={`${name}’s link`} text={link} rows={4} />
      {isLocal(link) && (
        <p class="problem warning">
          This link works only on this computer. For phones, start Rulekeeper with HOST=0.0.0.0 and an
          OPERATOR_KEY.
        </p>
      )}
    </>
  );
}
