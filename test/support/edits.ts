const NUMBERS = [0, 1, -1, 2, 7, 100, 100_000, 2_147_483_647, -2_147_483_647, 0.5];
const TIMES = ['2000-01-01T00:00:00.000Z', '2030-01-01T00:10:00.000Z', '9999-12-31T23:59:59.000Z'];

/** Every value within a JSON value, as `{ holder, key, path }`. */
function placesIn(holder, path) {
  if (typeof holder !== 'object' || holder === null) return [];
  return Object.keys(holder).flatMap((key) => [
    { holder, key, path: `${path}.${key}` },
    ...placesIn(holder[key], `${path}.${key}`),
  ]);
}

/** Picks a kind before a document, so that a lone timer is edited as often as the many characters. */
function pickDocument({ documents }, random) {
  const kind = random.pick([...new Set(documents.map((document) => document.kind))]);
  const document = random.pick(documents.filter((each) => each.kind === kind));
  return { document, index: documents.indexOf(document) };
}

function editValue(file, random, places) {
  const { holder, key, path } = random.pick(places);
  const old = holder[key];
  const others = placesIn(file.documents, '');
  const like = (wanted) => random.pick(others.filter(wanted).map((place) => place.holder[place.key])) ?? null;
  const choices = [() => null, () => like((place) => place.key === key)];
  if (typeof old === 'number')
    choices.push(
      () => random.pick(NUMBERS),
      () => old + random.pick([-1, 1, 5]),
    );
  if (typeof old === 'boolean')
    choices.push(
      () => !old,
      () => !old,
    );
  if (typeof old === 'string' || old === null)
    choices.push(
      () => like((place) => place.key === 'id'),
      () => random.pick(['', 'nothing', ...TIMES]),
    );
  if (Array.isArray(old))
    choices.push(
      () => [],
      () => old.slice(1),
      () => [...old, ...old],
      () => old.toReversed(),
    );
  holder[key] = structuredClone(random.pick(choices)());
  return `${path} = ${JSON.stringify(holder[key]).slice(0, 200)}`;
}

const EDITS = {
  value(file, random) {
    const { document, index } = pickDocument(file, random);
    return `${editValue(file, random, placesIn(document.data, `documents.${index}.data`))} (${document.kind})`;
  },
  anywhere: (file, random) => editValue(file, random, placesIn(file, 'file')),
  remove(file, random) {
    const { document, index } = pickDocument(file, random);
    file.documents.splice(index, 1);
    return `removed a ${document.kind}`;
  },
  rename(file, random) {
    const { document } = pickDocument(file, random);
    const copied = random.chance(50);
    if (copied) file.documents.push(structuredClone(document));
    document.id = document.data.id = random.ids();
    return `${copied ? 'copied' : 'changed the id of'} a ${document.kind}`;
  },
  /** With its ledger, so that the sums still agree. */
  balance(file, random) {
    const entry = random.pick(file.ledger);
    if (!entry) return 'nothing';
    const { characterId, account } = entry;
    const last = file.ledger.findLast((each) => each.characterId === characterId && each.account === account);
    const balance = random.pick([0, 1, 1_000, 2_147_483_647]);
    Object.assign(last, { change: last.change + balance - last.balance, balance });
    file.documents.find(({ id }) => id === characterId).data.balances[account] = balance;
    return `${account} = ${balance}`;
  },
};

/** Changes an export in one place, as someone with an editor might, and says how. */
export const editAtRandom = (file, random) =>
  EDITS[
    random.pick(['value', 'value', 'value', 'value', 'value', 'anywhere', 'remove', 'rename', 'balance'])
  ](file, random);
