import { VERSION } from '../config/version';

export const OWLBEAR_ORIGIN = 'https://www.owlbear.rodeo';

/** What Owlbear Rodeo reads to install the play page as an extension. */
export function owlbearManifest(url: string): object {
  const icon = `${url}/play/assets/icon.svg`;
  return {
    name: 'Rulekeeper',
    version: VERSION,
    manifest_version: 1,
    description: 'Sheets, dice and secret choices for the Twentieth Century and FATE children.',
    icon,
    action: { title: 'Rulekeeper', icon, popover: `${url}/play`, width: 420, height: 720 },
  };
}
