import { Card } from '../../ui/card';
import { DialogButton } from '../../ui/dialog';
import { ConfirmButton } from '../../ui/form';
import { TieButton } from './adjusting';
import { PlayDeadlineForm } from './deadlines';
import { NewNpcButton } from './npc-form';
import { RetireNpcsButton } from './retire-npcs';

export function Director() {
  return (
    <Card tone="gm" title="The scene">
      <div class="row tools">
        <NewNpcButton />
        <RetireNpcsButton />
        <ConfirmButton label="End the scene" mutation="fateSceneEnd" input={undefined}>
          Every roll is settled, and all wounds but Injured are cleared.
        </ConfirmButton>
        <ConfirmButton label="Refresh aspects" mutation="fateRefreshCall" input={{}}>
          Everyone’s ticked aspect boxes are cleared.
        </ConfirmButton>
        <TieButton />
        <DialogButton id="play-deadline" label="Deadline">
          <PlayDeadlineForm />
        </DialogButton>
      </div>
      <p class="hint">Tap a name below to wound, heal, reward or amend.</p>
    </Card>
  );
}
