import request from 'supertest';

const ENVELOPE = 'refusals { code message field rule { id } } events { id type summary revision cursor }';

export const ROLL = '{ dice { kind face kept } modifiers { value source rule { id } } total entered }';

/** One caller of the real API, over HTTP. */
export class Client {
  /** The seat's id, where the caller has one. */
  id;
  /** The GM who made the seat, if `addSeat` did. */
  host;

  constructor(
    readonly server,
    readonly token = undefined,
    readonly headers = {},
  ) {}

  /** The whole HTTP response, errors and all. */
  post(query, variables = {}) {
    const authorization = this.token ? { authorization: `Bearer ${this.token}` } : {};
    return request(this.server.url)
      .post('/graphql')
      .set({ ...authorization, ...this.headers })
      .send({ query, variables });
  }

  /** The data. Any top-level error throws. */
  async query(query, variables = {}) {
    const { body } = await this.post(query, variables);
    if (body.errors) throw new Error(`${JSON.stringify(body.errors)}\nin ${query}`);
    return body.data;
  }

  /** A mutation's payload: its refusals, its events and whatever else `select` asks for. */
  async try(mutation, input = undefined, select = '', options = undefined) {
    const field = this.server.schema.getMutationType().getFields()[mutation];
    if (!field) throw new Error(`There is no mutation ${mutation}.`);
    const declared = field.args.map(({ name, type }) => `$${name}: ${type}`).join(', ');
    const passed = field.args.map(({ name }) => `${name}: $${name}`).join(', ');
    const data = await this.query(
      `mutation (${declared}) { ${mutation}(${passed}) { ${ENVELOPE} ${select} } }`,
      { input, options },
    );
    return data[mutation];
  }

  /** The same for a command that must be accepted. It goes ahead in spite of warnings. */
  async do(mutation, input = undefined, select = '', options = undefined) {
    const payload = await this.try(mutation, input, select, { strict: false, ...options });
    if (payload.refusals.length > 0)
      throw new Error(`${mutation} was refused: ${JSON.stringify(payload.refusals)}`);
    return payload;
  }

  /** The codes that a command is refused with. */
  async refusals(mutation, input = undefined, options = undefined) {
    return (await this.try(mutation, input, '', options)).refusals.map(({ code }) => code);
  }

  async revision() {
    return (await this.query('{ campaign { revision } }')).campaign.revision;
  }

  /** The whole journal as this caller sees it. */
  async events(select = 'type summary') {
    const events = [];
    for (let after = null, more = true; more;) {
      const { campaign } = await this.query(
        `query ($after: String) { campaign { events(first: 200, after: $after) { nodes { ${select} } pageInfo { hasNextPage endCursor } } } }`,
        { after },
      );
      events.push(...campaign.events.nodes);
      ({ hasNextPage: more, endCursor: after } = campaign.events.pageInfo);
    }
    return events;
  }

  /** Adds a seat, as a GM, and returns its client. */
  async addSeat(name, role = 'PLAYER', externalId = undefined) {
    const { seat, token } = await this.do('seatCreate', { name, role, externalId }, 'seat { id } token');
    return Object.assign(new Client(this.server, token), { id: seat.id, host: this });
  }

  /** The same token, sent with `X-Act-As`. */
  actingAs(seat) {
    return new Client(this.server, this.token, { 'x-act-as': seat });
  }

  /** The same caller at another replica. */
  at(server) {
    return Object.assign(new Client(server, this.token, this.headers), { id: this.id });
  }
}

/** Makes a campaign and returns its GM's client, which also has the `campaignId`. */
export async function createCampaign(server, game, input = {}, operatorKey = undefined) {
  const { campaign, token } = await new Client(server, operatorKey).do(
    'campaignCreate',
    { name: 'Test campaign', game, ...input },
    'campaign { id viewer { id } } token',
  );
  return Object.assign(new Client(server, token), { id: campaign.viewer.id, campaignId: campaign.id });
}
