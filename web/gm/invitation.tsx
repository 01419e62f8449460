import { encode } from 'uqr';
import { SITE_URL, useSite } from '../api/site';
import { browserStorage, useStored } from '../browser/storage';
import { CopyBox } from '../ui/copy';
import { Select } from '../ui/fields';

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
  const [picked, pick] = useStored<string>(browserStorage, 'invite-url');
  if (!site) return null;
  const { networks, inviteUrl, inContainer } = site;
  // The computer may have changed networks since the GM picked.
  const url = networks.find((network) => network.url === picked)?.url ?? inviteUrl ?? SITE_URL;
  const link = `${url}/play#${token}`;
  return (
    <>
      <p>This is for {name} alone: whoever has it sits in that seat.</p>
      <QrCode text={link} />
      <CopyBox label={`${name}’s link`} text={link} rows={4} />
      {networks.length > 1 && (
        <Select
          field={{ value: url, set: pick }}
          label="This computer’s address"
          hint="If the link does not open on their phone, try another."
          options={networks.map(({ url, adapter }) => ({
            value: url,
            label: `${new URL(url).hostname} (${adapter})`,
          }))}
        />
      )}
      {isLocal(link) && (
        <p class="problem warning">
          This link works only on this computer. For phones on a network that you trust,{' '}
          {inContainer
            ? 'set BIND_ADDRESS=0.0.0.0 and PUBLIC_URL to this computer’s address in .env, and start Compose again.'
            : 'start Rulekeeper with “npm start -- --share”.'}
        </p>
      )}
    </>
  );
}
