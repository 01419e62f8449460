import * as v from 'valibot';
import { CampaignCreated } from '../commands/campaign';
import { DiceEntropyAdded, DiceSeedRotated } from '../commands/dice';
import { type DiceProof, DIE_KINDS, faultInFaces, NO_RULE, sum } from '../dice/rolls';
import { digest, facesAt, mixedWith } from '../dice/stream';
import { int, oneOf } from '../input/shapes';
import { placedRolls } from './commits';
import { parseAt, type Path, refuseFile } from './faults';
import type { CampaignFile, FiledEvent } from './format';
import { CampaignImported } from './import';

/** How many rolls there were of each sort. All have had their totals checked; only `verified` ones their faces. */
export interface DiceFindings {
  verified: number;
  /** Drawn from the seed that is still secret. */
  liveSeed: number;
  /** Drawn from a seed that an import left behind before it was revealed. */
  lostSeed: number;
  typedIn: number;
  /** From dice that an embedder supplied. */
  unproved: number;
}

/** An event with the path of its data. */
export type PlacedEvent = FiledEvent & { path: Path };

const rollShape = v.object({
  label: v.string(),
  dice: v.pipe(
    v.array(v.object({ kind: oneOf(DIE_KINDS), face: int(), kept: v.boolean() })),
    v.minLength(1, 'must hold a die'),
  ),
  modifiers: v.array(v.object({ value: v.number() })),
  total: v.number(),
  ruleId: v.optional(v.string()),
  entered: v.boolean(),
  proof: v.nullable(
    v.object({ seedHash: v.string(), mix: v.string(), counter: int(0), salt: v.optional(v.string()) }),
  ),
});
type PlacedRoll = v.InferOutput<typeof rollShape> & { path: Path };

const creation = v.object({ seedHash: v.string() });
const entropy = v.object({ entropy: v.string(), mix: v.string() });
const changeOfSeed = v.object({ seedHash: v.string(), draws: int(0), revealedSeed: v.optional(v.string()) });

const mixOf = ({ seedHash, mix }: DiceProof) => `${seedHash}:${mix}`;

/** Follows a campaign's stream of dice through its journal, and throws `FileRefused` where they part. */
export class DiceAudit {
  readonly findings: DiceFindings = { verified: 0, liveSeed: 0, lostSeed: 0, typedIn: 0, unproved: 0 };
  /** By their hashes. */
  readonly #seeds = new Map<string, string>();
  #stream: DiceProof | undefined;
  /** Every mix that each seed has had so far, since a secret roll may be revealed long after it was drawn. */
  readonly #pastMixes = new Set<string>();
  readonly #salts = new Set<string>();
  /** The rolls without a proof since the last one with. If a draw has gone missing, it is among them. */
  #suspects: PlacedRoll[] = [];

  constructor(private readonly file: CampaignFile) {
    const revealed = file.journal
      .flatMap((commit) => commit?.events ?? [])
      .map(({ type, data }) => type === DiceSeedRotated.type && 'revealedSeed' in data && data.revealedSeed);
    for (const seed of [...revealed, file.secrets?.seed]) {
      if (typeof seed === 'string') this.#seeds.set(digest(seed), seed);
    }
  }

  /** Takes one command's events. */
  check(events: PlacedEvent[]): void {
    for (const event of events) this.#follow(event);
    if (this.#stream) this.#pastMixes.add(mixOf(this.#stream));
    const rolls = events.flatMap(({ data, path: from }) =>
      placedRolls(data).map(({ place, roll }) => {
        const path = [...from, ...place.split('.')];
        return { ...parseAt(path, rollShape, roll), path };
      }),
    );
    // A command may report its rolls in another order than it drew them.
    rolls.sort((a, b) => (a.proof?.counter ?? -1) - (b.proof?.counter ?? -1));
    const unproved = rolls.filter(({ proof }) => !proof);
    for (const roll of rolls) {
      if (roll.proof?.salt !== undefined) {
        this.#checkSecretDraw(roll, roll.proof, roll.proof.salt);
      } else if (roll.proof) {
        this.#checkDraw(roll, roll.proof);
        this.#suspects = [...unproved];
      } else {
        this.findings[roll.entered ? 'typedIn' : 'unproved']++;
        this.#suspects.push(roll);
      }
      checkSum(roll);
    }
  }

  finish(): void {
    const at = ['campaign', 'dice'];
    const { dice } = this.file.campaign;
    this.#checkPlace(at, dice);
    this.#checkCount([...at, 'counter'], dice.counter);
  }

  get #current(): DiceProof {
    return this.#stream ?? refuseFile(['journal', 0], "must publish the hash of the campaign's first seed");
  }

  #follow({ type, data, path }: PlacedEvent): void {
    if (type === CampaignCreated.type) {
      if (this.#stream) refuseFile(path, 'begins the campaign a second time');
      this.#stream = { ...parseAt(path, creation, data), mix: '', counter: 0 };
    } else if (type === DiceEntropyAdded.type) {
      const added = parseAt(path, entropy, data);
      this.#current.mix = mixedWith(this.#current.mix, added.entropy);
      if (added.mix !== this.#current.mix)
        refuseFile([...path, 'entropy'], 'does not give the published mix');
    } else if (type === DiceSeedRotated.type || type === CampaignImported.type) {
      const { seedHash, draws, revealedSeed = '' } = parseAt(path, changeOfSeed, data);
      this.#checkCount([...path, 'draws'], draws);
      if (type === DiceSeedRotated.type && digest(revealedSeed) !== this.#current.seedHash) {
        refuseFile([...path, 'revealedSeed'], 'is not the seed whose hash was published');
      }
      this.findings.lostSeed += this.findings.liveSeed;
      this.findings.liveSeed = 0;
      this.#stream = { seedHash, mix: '', counter: 0 };
      this.#suspects = [];
    }
  }

  #checkDraw(roll: PlacedRoll, proof: DiceProof): void {
    this.#checkPlace([...roll.path, 'proof'], proof);
    this.#checkCount([...roll.path, 'proof', 'counter'], proof.counter);
    this.#current.counter++;
    this.findings[this.#checkFaces(roll, proof)]++;
  }

  #checkSecretDraw(roll: PlacedRoll, proof: DiceProof, salt: string): void {
    if (!this.#pastMixes.has(mixOf(proof))) {
      refuseFile([...roll.path, 'proof'], 'names a seed and a mix that had not been published by then');
    }
    const finding = this.#checkFaces(roll, proof);
    // Those in on a revealed roll have it twice.
    if (!this.#salts.has(salt)) this.findings[finding]++;
    this.#salts.add(salt);
  }

  #checkFaces({ label, dice, entered, path }: PlacedRoll, proof: DiceProof): keyof DiceFindings {
    if (entered) refuseFile([...path, 'entered'], `says that "${label}" was typed in, but it was drawn`);
    const seed = this.#seeds.get(proof.seedHash);
    if (seed === undefined) return proof.seedHash === this.#current.seedHash ? 'liveSeed' : 'lostSeed';
    const faces = facesAt(
      { ...proof, seed },
      dice.map(({ kind }) => kind),
      dice.length,
    );
    dice.forEach(({ face }, index) => {
      if (face === faces[index]) return;
      refuseFile(
        [...path, 'dice', index, 'face'],
        `is ${face} in "${label}", but the seed gives ${faces[index] ?? ''}`,
      );
    });
    return 'verified';
  }

  #checkPlace(path: Path, { seedHash, mix }: DiceProof): void {
    if (seedHash !== this.#current.seedHash)
      refuseFile([...path, 'seedHash'], 'is not the hash last published');
    if (mix !== this.#current.mix) refuseFile([...path, 'mix'], 'is not what had been mixed in by then');
  }

  #checkCount(path: Path, counter: number): void {
    const next = this.#current.counter;
    if (counter === next) return;
    if (counter < next) refuseFile(path, `is ${counter}, but draws up to ${next - 1} were already made`);
    const [suspect, ...others] = this.#suspects;
    if (!suspect) refuseFile(path, `is ${counter}, so the roll of draw ${next} was removed or moved`);
    const which = others.length > 0 ? `"${suspect.label}" or a later roll without one` : `"${suspect.label}"`;
    refuseFile(
      [...suspect.path, 'proof'],
      `is null, and draw ${next} is missing: ${which} lost its proof, or a roll was removed`,
    );
  }
}

function checkSum({ label, dice, modifiers, total, ruleId, path }: PlacedRoll): void {
  dice.forEach(({ kind, face }, index) => {
    if (ruleId !== NO_RULE.id && kind !== dice[0]?.kind)
      refuseFile([...path, 'dice', index, 'kind'], `differs from the first die of "${label}"`);
    if (faultInFaces({ kind, count: 1 }, [face]))
      refuseFile([...path, 'dice', index, 'face'], `is ${face}, which that die cannot show`);
  });
  const expected = sum([
    ...dice.map(({ face, kept }) => (kept ? face : 0)),
    ...modifiers.map(({ value }) => value),
  ]);
  if (total !== expected) {
    refuseFile([...path, 'total'], `is ${total} in "${label}", but its dice and modifiers make ${expected}`);
  }
}
