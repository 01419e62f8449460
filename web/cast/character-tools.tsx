import { useState } from 'preact/hooks';
import { graphql } from 'rulekeeper/client';
import { useQuery } from '../api/use-query';
import { type CastMember, useTable } from '../table/table';
import { CommandButton } from '../ui/button';
import { Card, Pending } from '../ui/card';
import { Checkbox } from '../ui/choices';
import { CopyBox } from '../ui/copy';
import { DialogButton } from '../ui/dialog';
import { optionsOf, Select, TextArea, TextField } from '../ui/fields';
import { Form, useForm } from '../ui/form';

interface Props {
  character: CastMember;
}

const SHEET = graphql(`
  query SheetText($id: ID!, $includeSecrets: Boolean!) {
    characterSheet(characterId: $id, includeSecrets: $includeSecrets)
  }
`);

function Rename({ character: { id, name } }: Props) {
  const form = useForm(`rename:${id}`, { name });
  return (
    <Form
      form={form}
      submit="Rename"
      onSubmit={() => form.send('characterRename', { characterId: id, ...form.values })}
    >
      <TextField field={form.field('name')} label="Name" required />
    </Form>
  );
}

function Describe({ character: { id, description, pronouns } }: Props) {
  const form = useForm(`describe:${id}`, { description: description ?? '', pronouns: pronouns ?? '' });
  const save = () =>
    form.send('characterDescribe', {
      characterId: id,
      description: form.values.description.trim() || null,
      pronouns: form.values.pronouns.trim() || null,
    });
  return (
    <Form form={form} submit="Save" onSubmit={save}>
      <TextArea
        field={form.field('description')}
        label="Description"
        hint="Whoever meets them can read it."
      />
      <TextField
        field={form.field('pronouns')}
        label="Pronouns"
        suggestions={['she/her', 'he/him', 'they/them']}
      />
    </Form>
  );
}

function HandOver({ character: { id: characterId, npc } }: Props) {
  const { seats } = useTable();
  const form = useForm(`hand-over:${characterId}`, { seatId: '' });
  const { seatId } = form.values;
  const players = seats.filter(({ role }) => role === 'PLAYER' || (role === 'GM' && !npc));
  const send = () =>
    npc
      ? form.send('characterLend', { characterId, seatId })
      : form.send('characterReassign', { characterId, ownerId: seatId });
  return (
    <Form form={form} submit={npc ? 'Lend' : 'Hand over'} onSubmit={send}>
      <Select field={form.field('seatId')} label="Player" options={optionsOf(players)} />
    </Form>
  );
}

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

/** What can be done to a character of either game. */
export function CharacterTools({ character }: Props) {
  const { isGm } = useTable();
  const { id: characterId, npc, lentTo } = character;
  const changes = npc ? VISIBILITIES.filter(([visibility]) => visibility !== character.visibility) : [];
  return (
    <>
      {isGm && (
        <Card tone="gm" title={npc ? 'Behind the screen' : 'Player'}>
          <div class="row">
            {changes.map(([visibility, label]) => (
              <CommandButton
                key={visibility}
                mutation="characterVisibilitySet"
                input={{ characterId, visibility }}
              >
                {label}
              </CommandButton>
            ))}
            {lentTo ? (
              <CommandButton mutation="characterRecall" input={{ characterId }}>
                Take back from {lentTo.name}
              </CommandButton>
            ) : (
              <DialogButton id="hand-over" label={npc ? 'Lend to a player' : 'Hand to another player'}>
                <HandOver character={character} />
              </DialogButton>
            )}
          </div>
        </Card>
      )}
      <div class="row centred">
        <DialogButton id="describe" look="quiet" label="Describe">
          <Describe character={character} />
        </DialogButton>
        <DialogButton id="rename" look="quiet" label="Rename">
          <Rename character={character} />
        </DialogButton>
        <DialogButton id="sheet-text" look="quiet" label="Copy as text">
          <SheetText character={character} />
        </DialogButton>
      </div>
    </>
  );
}
