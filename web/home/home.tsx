import { useState } from 'preact/hooks';
import { linkTo } from '../browser/route';
import { forgetSeat, type KnownSeat, readSeatLink, shortcutTo, useKnownSeats } from '../browser/seats';
import { useLook } from '../browser/window';
import { isolated } from '../ui/bidi';
import { Button } from '../ui/button';
import { Card } from '../ui/card';
import { TextField } from '../ui/fields';
import { Form } from '../ui/form';
import { Founding } from './founding';
import { ImportedTag } from './imported';

function KnownSeats() {
  const seats = useKnownSeats();
  if (seats.length === 0) return null;
  function forget(seat: KnownSeat) {
    if (confirm(`Forget ${seat.name}’s seat? You will need its link to come back.`)) forgetSeat(seat);
  }
  return (
    <Card title="Your seats">
      <ul class="lines">
        {seats.map((seat) => (
          <li key={shortcutTo(seat)}>
            <a class="grow seat-link" href={linkTo(seat)}>
              <b>{isolated(seat.campaign)}</b> <span>as {isolated(seat.name)}</span>{' '}
              <ImportedTag campaignId={seat.campaignId} />
            </a>
            <Button
              look="quiet"
              name={`Forget ${seat.name} in ${seat.campaign}`}
              onClick={() => forget(seat)}
            >
              Forget
            </Button>
          </li>
        ))}
      </ul>
    </Card>
  );
}

/** Inside a VTT there is no address bar to open a link in. */
function Join() {
  const [link, setLink] = useState('');
  const [problems, setProblems] = useState<{ message: string }[]>([]);
  function open() {
    const seat = readSeatLink(link);
    if (seat) location.assign(linkTo(seat));
    else setProblems([{ message: 'That is not a seat’s link. One ends in /play#rk_ and a long code.' }]);
  }
  return (
    <Card title="Join a game">
      <Form form={{ busy: false, problems }} submit="Take my seat" onSubmit={open}>
        <TextField field={{ value: link, set: setLink }} label="The link from your GM" required />
      </Form>
    </Card>
  );
}

export function Home() {
  useLook('Rulekeeper', 'century');
  const framed = window.top !== window;
  return (
    <div class="home">
      <header class="hero">
        <h1>Rulekeeper</h1>
        <p>It rolls the dice, keeps the secrets and knows the rules. You tell the story.</p>
      </header>
      <main class="stack">
        <KnownSeats />
        {framed && <Join />}
        <Founding />
        {!framed && <Join />}
      </main>
      <footer>
        Writing a tool? Everything here is done through the API: open <a href="explorer">the explorer</a> or{' '}
        <a href="graphql">Apollo Sandbox</a>.
      </footer>
    </div>
  );
}
