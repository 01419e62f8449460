import type { Picture, PublicHead } from '../secrets/picture';

export interface CampaignView extends Omit<PublicHead, 'charactersMade'> {
  /** Reading events after this gives only what happens from now on. */
  cursor: string;
}

export function viewCampaign(picture: Pick<Picture, 'campaign'>): CampaignView {
  const { charactersMade, ...head } = picture.campaign;
  return { cursor: `${head.revision}`, ...head };
}
