import type { GameScreens } from '../table/game';
import { usePlace } from '../table/memory';
import { Secret } from '../ui/card';
import { Switcher } from '../ui/switcher';
import { CampaignSettings, Export } from './campaign';
import { Channels } from './channels';
import { Seats } from './seats';
import { Episode, Recap } from './story';
import { Undo } from './undo';

const PARTS = ['Seats', 'Story', 'Undo', 'Rules', 'Chat', 'Campaign'] as const;

export function GmTab({ screens }: { screens: GameScreens }) {
  const [part, setPart] = usePlace<(typeof PARTS)[number]>('gm', 'Seats');
  return (
    <>
      <div class="row">
        <Switcher
          label="The GM’s tools"
          options={PARTS.map((label) => ({ value: label, label }))}
          value={part}
          onChange={setPart}
        />
        <Secret>GM only</Secret>
      </div>
      {part === 'Seats' && <Seats />}
      {part === 'Story' && <Episode />}
      {part === 'Story' && <Recap />}
      {part === 'Undo' && <Undo />}
      {part === 'Chat' && <Channels />}
      {part === 'Rules' && <screens.Settings />}
      {part === 'Campaign' && <CampaignSettings />}
      {part === 'Campaign' && <Export />}
    </>
  );
}
