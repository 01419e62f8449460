import { useEffect, useRef, useState } from 'preact/hooks';
import { type Client, createClient, graphql, type ResultOf } from 'rulekeeper/client';
import type { Problem } from '../api/problems';
import { API_URL, useSite } from '../api/site';
import type { Loaded } from '../api/use-query';
import { operatorKeyFromLink } from '../browser/operator-key';
import { linkTo } from '../browser/route';
import { tabStorage, useStored } from '../browser/storage';
import { type Game, screensOf } from '../games';
import type { Pace } from '../table/game';
import { Button } from '../ui/button';
import { Card, Pending } from '../ui/card';
import { ChooseOne } from '../ui/choices';
import { TextField } from '../ui/fields';
import { Form } from '../ui/form';
import { adviceOnFailure, adviceOnFile, faultInKey } from './advice';
import { rememberImport } from './imported';

const CREATE = graphql(`
  mutation Create($input: CampaignCreateInput!) {
    result: campaignCreate(input: $input) {
      refusals {
        message
      }
      token
    }
  }
`);

const IMPORT = graphql(`
  mutation Import($export: String!) {
    result: campaignImport(input: { export: $export }) {
      refusals {
        message
      }
      campaign {
        id
      }
      token
    }
  }
`);

const GAMES = graphql(`
  query Games {
    games {
      key
      title
    }
  }
`);

const PACES = [
  {
    value: 'table',
    label: 'At a table',
    detail: 'Together, or on a call. Players may roll real dice, and nothing is timed.',
  },
  {
    value: 'post',
    label: 'By post',
    detail: 'Over days. Players ask the GM for more, and a silent one cannot stall a scene.',
  },
] as const;

const IMPORT_MS = 300_000;

type Found = (client: Client) => Promise<{ result: { refusals: Problem[]; token: string | null } }>;

/** Makes a campaign and opens its GM's seat. There is no seat yet, so this is not a `useCommand`. */
function useFounding(operatorKey: string) {
  const [feedback, setFeedback] = useState({ busy: false, problems: [] as Problem[] });
  async function found(send: Found) {
    if (feedback.busy) return;
    const fail = (message: string) => setFeedback({ busy: false, problems: [{ message }] });
    const fault = faultInKey(operatorKey);
    if (fault) return fail(fault);
    setFeedback({ busy: true, problems: [] });
    try {
      const { result } = await send(createClient({ url: API_URL, token: operatorKey, timeoutMs: IMPORT_MS }));
      if (result.token) location.assign(linkTo({ token: result.token }));
      else setFeedback({ busy: false, problems: result.refusals });
    } catch (error) {
      fail(adviceOnFailure(error));
    }
  }
  return [feedback, (send: Found) => void found(send)] as const;
}

async function importFile(client: Client, file: File): ReturnType<Found> {
  const { campaign, token, refusals } = (await client.request(IMPORT, { export: await file.text() })).result;
  if (campaign) rememberImport(campaign.id);
  return { result: { token, refusals: refusals.map((one) => ({ message: adviceOnFile(file.name, one) })) } };
}

/** The games that this server referees. */
function useGames() {
  const [loaded, setLoaded] = useState<Loaded<ResultOf<typeof GAMES>>>({});
  useEffect(() => {
    createClient({ url: API_URL })
      .request(GAMES, {})
      .then(
        (data) => setLoaded({ data }),
        (error: unknown) => setLoaded({ error: adviceOnFailure(error) }),
      );
  }, []);
  return loaded;
}

interface PickerProps {
  games: { key: Game; title: string }[];
  game: Game | undefined;
  onChange: (game: Game) => void;
}

function GamePicker({ games, game, onChange }: PickerProps) {
  return (
    <fieldset class="field">
      <legend>Game</legend>
      <div class="covers">
        {games.map(({ key, title }) => (
          <label key={key} class={`choice cover ${screensOf(key).theme}-cover`}>
            <input type="radio" name="game" checked={key === game} onChange={() => onChange(key)} />
            <span>
              <b>{screensOf(key).title || title}</b> <small>{screensOf(key).pitch}</small>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Founding() {
  const site = useSite();
  const [name = '', setName] = useStored<string>(tabStorage, 'new-campaign:name');
  const loaded = useGames();
  const games = loaded.data?.games;
  const [chosen, setGame] = useStored<Game>(tabStorage, 'new-campaign:game');
  const game = (games?.find(({ key }) => key === chosen) ?? games?.[0])?.key;
  const [pace = 'table', setPace] = useStored<Pace>(tabStorage, 'new-campaign:pace');
  // A key that is typed is never stored.
  const [key, setKey] = useState(operatorKeyFromLink);
  const [feedback, found] = useFounding(key);
  const picker = useRef<HTMLInputElement>(null);

  async function create(client: Client, game: Game) {
    const created = await client.request(CREATE, {
      input: { name, game, playersEnterDice: pace === 'table' },
    });
    const { token } = created.result;
    const setUp = screensOf(game).setUp?.[pace] ?? [];
    // The campaign is made whatever comes of this, and its token must not be lost.
    if (token)
      for (const action of setUp)
        await createClient({ url: API_URL, token }).perform(action).catch(console.warn);
    return created;
  }

  function importChosen(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    // Choosing the same file again must count as a change.
    input.value = '';
    if (file) found((client) => importFile(client, file));
  }

  return (
    <Card title="Start a campaign">
      <Form
        form={feedback}
        submit="Start as the GM"
        disabled={!game}
        onSubmit={() => game && found((client) => create(client, game))}
        also={<Button onClick={() => picker.current?.click()}>Import a saved one</Button>}
      >
        {games ? <GamePicker games={games} game={game} onChange={setGame} /> : <Pending of={loaded} />}
        <div class="as-rows">
          <ChooseOne
            field={{ value: pace, set: setPace }}
            label="How you will play"
            hint="You can change any of it later, in the GM’s tab."
            options={PACES}
          />
        </div>
        <TextField field={{ value: name, set: setName }} label="Campaign name" required />
        {site?.needsOperatorKey && (
          <TextField
            field={{ value: key, set: setKey }}
            type="password"
            label="Operator’s key"
            hint="Whoever runs this server set it as OPERATOR_KEY."
            required
          />
        )}
      </Form>
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => importChosen(currentTarget)} />
    </Card>
  );
}
