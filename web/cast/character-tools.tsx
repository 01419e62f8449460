import { useState } from 'preact/hooks';
import { graphql } from 'rulekeeper/client';
import { useQuery } from '../api/use-query';
import { ActionButtons, only, OpenAction, useActions } from '../forms';
import { CommonAction } from '../gm/common-action';
import { type CastMember, useTable } from '../table/table';
import { Card, Pending } from '../ui/card';
import { Checkbox } from '../ui/choices';
import { CopyBox } from '../ui/copy';
import { DialogButton } from '../ui/dialog';

interface Props {
  character: CastMember;
}

const SHEET = graphql(`
  query SheetText($id: ID!, $includeSecrets: Boolean!) {
    characterSheet(characterId: $id, includeSecrets: $includeSecrets)
  }
`);

function SheetText({ character: { id } }: Props) {
  // Never stored: secrets are left out unless they are asked for each time.
  const [includeSecrets, set] = useState(false);
  const sheet = useQuery(SHEET, { id, includeSecrets });
  const text = sheet.current ? sheet.data?.characterSheet : undefined;
  return (
    <>
      <Checkbox
        field={{ value: includeSecrets, set }}
        label="With its secrets"
        hint="Without them, it is what the table knows."
      />
      {text === undefined && <Pending of={sheet} />}
      {text === null && <p class="empty">The table knows nothing of them.</p>}
      {text && <CopyBox label="The sheet, as Markdown" rows={12} text={text} />}
    </>
  );
}

const VISIBILITIES = [
  ['OPEN', 'Reveal the sheet'],
  ['MASKED', 'Show name and description'],
  ['HIDDEN', 'Hide from the table'],
] as const;

/** What can be done to a character of any game. */
export function CharacterTools({ character }: Props) {
  const { isGm } = useTable();
  const actions = useActions(character.id);
  const [setVisibility] = only(actions, 'characterVisibilitySet');
  return (
    <>
      {isGm && (
        <Card tone="gm" title={character.npc ? 'Behind the screen' : 'Player'}>
          <div class="row">
            {VISIBILITIES.filter(([visibility]) => visibility !== character.visibility).map(
              ([visibility, label]) => (
                <OpenAction
                  key={visibility}
                  action={setVisibility}
                  label={label}
                  title={label}
                  answers={{ visibility }}
                  omit={['visibility']}
                />
              ),
            )}
            <ActionButtons actions={only(actions, 'characterLend', 'characterRecall', 'characterReassign')} />
            <CommonAction does="tallyStart" about={{ characterId: character.id }} />
          </div>
        </Card>
      )}
      <div class="row centred">
        <ActionButtons look="quiet" actions={only(actions, 'characterDescribe', 'characterRename')} />
        <DialogButton id="sheet-text" look="quiet" label="Copy as text">
          <SheetText character={character} />
        </DialogButton>
      </div>
    </>
  );
}
