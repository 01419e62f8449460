// The tours' convention: `$rexId` comes from an earlier result's `rexId`, and `# As gm` sends its `gmToken`.

const STORE = 'rulekeeper:values';
/** Longer values, such as an export, last only until a reload. */
const LONGEST_STORED = 5_000;

/** `[tab's key, values from its results]`, the latest used first. */
let known = JSON.parse(sessionStorage.getItem(STORE) ?? '[]');

// Other tabs of the browser play the same campaigns. A new one asks the rest what they know.
const channel = new BroadcastChannel(`rulekeeper:${new URL('.', import.meta.url).pathname}`);
channel.onmessage = ({ data }) => (data ? keep(data) : channel.postMessage(known));
if (known.length === 0) channel.postMessage(null);

function keep(latest) {
  known = latest;
  const isShort = ([, value]) => JSON.stringify(value).length <= LONGEST_STORED;
  const short = known.map(([key, values]) => [
    key,
    Object.fromEntries(Object.entries(values).filter(isShort)),
  ]);
  sessionStorage.setItem(STORE, JSON.stringify(short));
}

const valuesOf = (tab) => known.find(([key]) => key === tab.key)?.[1] ?? {};
const others = (tab) => known.filter(([key]) => key !== tab.key);

function setValues(tab, values) {
  keep([[tab.key, values], ...others(tab)]);
  channel.postMessage(known);
}

function* entriesIn(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const [key, inner] of Object.entries(value)) {
    if (inner !== null && !Array.isArray(value)) yield [key, inner];
    yield* entriesIn(inner);
  }
}

export const remember = (tab, data) =>
  setValues(tab, { ...valuesOf(tab), ...Object.fromEntries(entriesIn(data)) });

export const forget = (tab) => setValues(tab, {});

/** A tour keeps to its own campaign. Another tab borrows what it lacks, from one tab if it can, so as not to mix campaigns. */
function valuesFor(tab, names) {
  const own = valuesOf(tab);
  if (tab.tour) return own;
  const lenders = others(tab).map(([, values]) => values);
  const all = Object.assign({}, ...lenders.toReversed());
  const lacking = names.filter((name) => !(name in own) && name in all);
  return { ...(lenders.find((values) => lacking.every((name) => name in values)) ?? all), ...own };
}

/** Adds the token and the variables that the user did not give. Throws if one that is needed is not known yet. */
export function complete(tab, { operation, seat }, { variables, headers = {} }) {
  const authorized = Object.keys(headers).some((name) => name.toLowerCase() === 'authorization');
  const token = seat && !authorized ? `${seat}Token` : undefined;
  const wanted = operation.variableDefinitions.filter(
    ({ variable }) => !(variable.name.value in (variables ?? {})),
  );
  const names = wanted.map(({ variable }) => variable.name.value);
  const values = valuesFor(tab, token ? [token, ...names] : names);

  if (token && !values[token])
    throw new Error(`This runs as ${seat}. First run the operation that returns ${token}.`);
  const lacking = names.find(
    (name, index) =>
      !(name in values) && wanted[index].type.kind === 'NonNullType' && !wanted[index].defaultValue,
  );
  if (lacking)
    throw new Error(`First run the operation that returns ${lacking}, or give it under Variables.`);
  return {
    variables: { ...Object.fromEntries(names.map((name) => [name, values[name]])), ...variables },
    headers: token ? { ...headers, authorization: `Bearer ${values[token]}` } : headers,
  };
}
