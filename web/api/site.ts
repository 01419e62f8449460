import { useEffect, useState } from 'preact/hooks';

/** The page's own folder, which a proxy may have put under a sub-path. */
export const SITE_URL = new URL('.', location.href).href.replace(/\/$/, '');
export const API_URL = `${SITE_URL}/graphql`;

interface Site {
  needsOperatorKey: boolean;
  /** Where other people reach the server, if that is not where this page came from. */
  inviteUrl: string | null;
  /** The server's address on each of its networks, likeliest first. Only its own computer is told. */
  networks: { url: string; adapter: string }[];
  inContainer: boolean;
}

/** How the operator has set the server up. Undefined until it is known. */
export function useSite(): Site | undefined {
  const [site, setSite] = useState<Site>();
  useEffect(() => {
    fetch('play/site.json')
      .then((response) => response.json() as Promise<Site>)
      .then(setSite, () =>
        setSite({ needsOperatorKey: false, inviteUrl: null, networks: [], inContainer: false }),
      );
  }, []);
  return site;
}
