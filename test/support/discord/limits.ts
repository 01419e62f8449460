import * as v from 'valibot';

// What Discord accepts, for the requests that the app makes. A field that it does not define is a fault too.

export const EPHEMERAL = 1 << 6;
export const COMPONENTS_V2 = 1 << 15;

const text = (max, min = 1) =>
  v.pipe(
    v.string(),
    v.check((value) => [...value].length <= max, `is over ${max} characters`),
    v.check((value) => value.trim().length >= min, 'is empty'),
  );
const list = (item, max, min = 1) => v.pipe(v.array(item), v.minLength(min), v.maxLength(max));
const whole = (min, max) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const maybe = v.nullish;
const flag = maybe(v.boolean());
const snowflake = v.pipe(v.string(), v.regex(/^(0|[1-9]\d*)$/));
const distinct = (values) => new Set(values).size === values.length;
const set = (item, max, min = 1) => v.pipe(list(item, max, min), v.check(distinct, 'repeats a value'));
const typed = (type, entries) => v.strictObject({ type: v.literal(type), ...entries });

const button = v.pipe(
  typed(2, {
    style: whole(1, 5),
    label: text(80),
    custom_id: maybe(text(100)),
    url: maybe(v.pipe(text(512), v.url())),
  }),
  v.check(
    ({ style, url, custom_id }) => (style === 5 ? !!url && !custom_id : !url && !!custom_id),
    'needs an id or a URL',
  ),
);

const select = v.pipe(
  typed(3, {
    custom_id: text(100),
    placeholder: maybe(text(150, 0)),
    min_values: maybe(whole(0, 25), 1),
    max_values: maybe(whole(1, 25), 1),
    options: list(
      v.strictObject({ label: text(100), value: text(100), description: maybe(text(100, 0)), default: flag }),
      25,
    ),
  }),
  v.check(({ options }) => distinct(options.map(({ value }) => value)), 'repeats an option'),
  v.check(
    ({ options, min_values, max_values }) => min_values <= max_values && max_values <= options.length,
    'has bad bounds',
  ),
  v.check(
    ({ options, max_values }) => options.filter((each) => each.default).length <= max_values,
    'has too many defaults',
  ),
);

const row = typed(1, { components: v.union([list(button, 5), list(select, 1)]) });
const display = typed(10, { content: text(4_000) });
const section = typed(9, { components: list(display, 3), accessory: button });
const part = v.variant('type', [row, display, section, typed(14, {})]);
const container = typed(17, { accent_color: maybe(whole(0, 0xffffff)), components: list(part, 40) });

/** Each component, and all those inside it. */
export const flatten = (components) =>
  (components ?? []).flatMap((each) => [
    each,
    ...flatten([...(each.components ?? []), ...[each.accessory, each.component].filter(Boolean)]),
  ]);

const hasDistinctIds = ({ components }) =>
  distinct(flatten(components).flatMap(({ custom_id }) => custom_id ?? []));

const embed = v.strictObject({
  title: maybe(text(256)),
  description: maybe(text(4_096)),
  fields: maybe(list(v.strictObject({ name: text(256), value: text(1_024) }), 25, 0)),
  footer: maybe(v.strictObject({ text: text(2_048) })),
  timestamp: maybe(v.pipe(v.string(), v.isoTimestamp())),
});

export const embedText = ({ title, description, fields, footer }) =>
  [title, description, ...(fields ?? []).flatMap(({ name, value }) => [name, value]), footer?.text].filter(
    Boolean,
  );

const isV2 = ({ flags }) => (flags & COMPONENTS_V2) !== 0;
const lengthOf = (texts) => [...texts.join('')].length;

const messageWith = (more) =>
  v.pipe(
    v.strictObject({
      content: maybe(text(2_000, 0)),
      embeds: maybe(list(embed, 10, 0)),
      components: maybe(list(v.variant('type', [container, part]), 40, 0)),
      allowed_mentions: maybe(
        v.strictObject({
          parse: maybe(v.array(v.picklist(['users', 'roles', 'everyone']))),
          users: maybe(set(snowflake, 100, 0)),
        }),
      ),
      flags: maybe(v.pipe(v.number(), v.integer())),
      ...more,
    }),
    v.check(hasDistinctIds, 'repeats a custom_id'),
    v.check(
      ({ content, embeds, components }) => !!(content || embeds?.length || components?.length),
      'is empty',
    ),
    v.check(
      ({ embeds }) => lengthOf((embeds ?? []).flatMap(embedText)) <= 6_000,
      'has over 6,000 characters in embeds',
    ),
    v.check(
      (body) => !isV2(body) || !(body.content || body.embeds?.length),
      'mixes components v2 with content',
    ),
    v.check((body) => !isV2(body) || flatten(body.components).length <= 40, 'has over 40 components'),
    v.check(
      ({ components }) => lengthOf(flatten(components).map(({ content }) => content ?? '')) <= 4_000,
      'has over 4,000 characters of text',
    ),
    v.check(
      (body) => isV2(body) || (body.components ?? []).every(({ type }, index) => type === 1 && index < 5),
      'may have only five rows, without components v2',
    ),
  );

const message = messageWith({});

const input = v.pipe(
  typed(4, {
    custom_id: text(100),
    style: whole(1, 2),
    value: maybe(text(4_000, 0)),
    placeholder: maybe(text(100, 0)),
    required: flag,
    max_length: maybe(whole(1, 4_000)),
  }),
  v.check(
    ({ value, max_length }) => [...(value ?? '')].length <= (max_length ?? 4_000),
    'starts out too long',
  ),
);

const modal = v.pipe(
  v.strictObject({
    custom_id: text(100),
    title: text(45),
    components: list(typed(18, { label: text(45), description: maybe(text(100)), component: input }), 5),
  }),
  v.check(hasDistinctIds, 'repeats a custom_id'),
);

const choices = list(v.strictObject({ name: text(100), value: text(100, 0) }), 25, 0);

const named = { name: v.pipe(v.string(), v.regex(/^[-_a-z0-9]{1,32}$/)), description: text(100) };

const optionsOf = (option) =>
  maybe(
    v.pipe(
      list(option, 25, 0),
      v.check((options) => distinct(options.map(({ name }) => name)), 'repeats a name'),
      v.check(
        (options) => options.every(({ required }, at) => !required || at === 0 || options[at - 1].required),
        'has a required option after an optional one',
      ),
    ),
  );

const option = v.pipe(
  v.strictObject({
    type: whole(3, 11),
    ...named,
    required: flag,
    autocomplete: flag,
    choices: maybe(choices),
  }),
  v.check((each) => !(each.autocomplete && each.choices), 'has both choices and autocomplete'),
);

const command = v.pipe(
  v.strictObject({
    ...named,
    options: optionsOf(v.union([typed(1, { ...named, options: optionsOf(option) }), option])),
    contexts: maybe(set(whole(0, 2), 3)),
    integration_types: maybe(set(whole(0, 1), 2)),
  }),
  v.check((each) => {
    const words = (node) => [
      node.name,
      node.description,
      node.value,
      ...(node.options ?? node.choices ?? []).flatMap(words),
    ];
    return lengthOf(words(each)) <= 8_000;
  }, 'is over 8,000 characters'),
);

const SHAPES = {
  message,
  channelMessage: messageWith({ nonce: maybe(text(25)), enforce_nonce: flag }),
  commands: list(command, 100, 0),
  dm: v.strictObject({ recipient_id: snowflake }),
  callback: v.variant('type', [
    typed(4, { data: message }),
    typed(5, { data: maybe(v.strictObject({ flags: v.literal(EPHEMERAL) })) }),
    typed(6, {}),
    typed(7, { data: message }),
    typed(8, { data: v.strictObject({ choices }) }),
    typed(9, { data: modal }),
  ]),
};

const leaves = (issue) => issue.issues?.flatMap(leaves) ?? [issue];

/** What Discord would object to in a request's body. */
export const faultsIn = (kind, body) =>
  (v.safeParse(SHAPES[kind], body).issues ?? [])
    .flatMap(leaves)
    .map((issue) => `${v.getDotPath(issue) ?? kind} ${issue.message}`);
