import { useGame } from '../table/game';
import { usePlace } from '../table/memory';
import { Card, Secret } from '../ui/card';
import { Switcher } from '../ui/switcher';
import { CampaignSettings } from './campaign';
import { Channels } from './channels';
import { CommonForm } from './common-action';
import { Seats } from './seats';
import { Story } from './story';

function Undo() {
  return (
    <Card title="Take something back">
      <p class="hint">These are the latest. For an older one, press Undo on its entry in the log.</p>
      <CommonForm does="commandUndo" submit="Take it back" />
    </Card>
  );
}

export function GmTab() {
  const { Settings } = useGame();
  const parts = { Seats, Story, Undo, Rules: Settings, Chat: Channels, Campaign: CampaignSettings };
  const [part, setPart] = usePlace<keyof typeof parts>('gm', 'Seats');
  const Part = parts[part];
  return (
    <>
      <div class="row">
        <Switcher
          label="The GM’s tools"
          options={(Object.keys(parts) as (typeof part)[]).map((label) => ({ value: label, label }))}
          value={part}
          onChange={setPart}
        />
        <Secret>GM only</Secret>
      </div>
      <Part />
    </>
  );
}
