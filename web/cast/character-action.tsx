import { useState } from 'preact/hooks';
import { graphql } from 'rulekeeper/client';
import { describeFailure } from '../api/problems';
import { useSession } from '../api/session';
import { LISTED, only, useOpenings } from '../forms';
import type { Opening } from '../forms/openings';
import { Button } from '../ui/button';
import { Problems } from '../ui/problems';

const HEADINGS = graphql(
  `
    query CharacterHeadings($id: ID!) {
      character(id: $id) {
        actions {
          ...ListedAction
        }
      }
    }
  `,
  [LISTED],
);

interface Props extends Omit<Opening, 'actionKey' | 'title'> {
  character: { id: string; name: string };
  /** The action's name. */
  does: string;
  label: string;
}

/** For a list of many characters: it looks the action up when it is tapped, so that the list need not hold them all. */
export function CharacterAction({ character: { id, name }, does, label, ...opening }: Props) {
  const { client } = useSession();
  const { open } = useOpenings();
  const [message, setMessage] = useState('');

  async function find() {
    setMessage('');
    const [action] = only((await client.request(HEADINGS, { id })).character?.actions, does);
    if (action) open({ ...opening, actionKey: action.key, title: `${label}: ${name}` });
    else setMessage(`That cannot be done for ${name} just now.`);
  }

  return (
    <>
      <Button
        busy={false}
        onClick={() => void find().catch((error: unknown) => setMessage(describeFailure(error)))}
      >
        {label}
      </Button>
      {message && <Problems problems={[{ message }]} />}
    </>
  );
}
