import { hmac } from '@noble/hashes/hmac';
import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex, randomBytes } from '@noble/hashes/utils';
import { type Dice, type DiceProof, type DieKinds, type Draw, FACES, kindAt } from './rolls';

/** The state of a campaign's provable dice. Undo never rewinds it. */
export interface DiceStream {
  /** Secret until it is rotated out. */
  seed: string;
  seedHash: string;
  /** The digest of what players have mixed in. */
  mix: string;
  /** The number of the next draw. */
  counter: number;
}

/** SHA-256 of UTF-8 text, in hex: what `printf %s "$text" | sha256sum` prints. */
export const digest = (text: string): string => bytesToHex(sha256(text));

export const randomSecret = (): string => bytesToHex(randomBytes(32));

export const newStream = (seed: string = randomSecret()): DiceStream => ({
  seed,
  seedHash: digest(seed),
  mix: '',
  counter: 0,
});

export const mixedWith = (mix: string, entropy: string): string => digest(`${mix}:${entropy}`);

/** Turns blocks of random bytes into faces, passing over the bytes that would favour low ones. */
export function facesFrom(bytesOf: (block: number) => Uint8Array, kind: DieKinds, count: number): number[] {
  const faces: number[] = [];
  for (let block = 0; faces.length < count; block++) {
    for (const byte of bytesOf(block)) {
      if (faces.length === count) break;
      const sides = FACES[kindAt(kind, faces.length)];
      if (byte < 256 - (256 % sides.length)) faces.push(sides[byte % sides.length] as number);
    }
  }
  return faces;
}

export function facesAt(
  { seed, mix, counter, salt }: Omit<DiceProof, 'seedHash'> & { seed: string },
  kind: DieKinds,
  count: number,
): number[] {
  const place = salt === undefined ? `${mix}:${counter}` : `${mix}:${counter}:${salt}`;
  return facesFrom((block) => hmac(sha256, seed, `${place}:${block}`), kind, count);
}

/** Leaves the stream as it was, so the table sees no trace. Without the salt, even the seed does not give the faces. */
export function drawInSecret(stream: DiceStream, salt: string, kind: DieKinds, count: number): Draw {
  const { seedHash, mix, counter } = stream;
  const faces = facesAt({ ...stream, salt }, kind, count);
  return { faces, entered: false, proof: { seedHash, mix, counter, salt } };
}

export function drawFrom(stream: DiceStream, kind: DieKinds, count: number): [Draw, DiceStream] {
  const { seedHash, mix, counter } = stream;
  return [
    { faces: facesAt(stream, kind, count), entered: false, proof: { seedHash, mix, counter } },
    { ...stream, counter: counter + 1 },
  ];
}

/** From an embedder's dice, which draw one kind at a time. */
export function drawEach(dice: Dice, kinds: DieKinds, count: number): Draw {
  if (typeof kinds === 'string') return dice.draw(kinds, count);
  const draws = kinds.map((kind) => dice.draw(kind, 1));
  return {
    faces: draws.flatMap(({ faces }) => faces),
    entered: draws.some(({ entered }) => entered),
    proof: null,
  };
}

/** Dice that show the given faces in order, for tests and for tools that bring their own. */
export function scriptedDice(faces: number[]): Dice {
  return {
    draw(kind, count) {
      if (faces.length < count) throw new Error(`The script has too few faces left for ${count} ${kind}.`);
      return { faces: faces.splice(0, count), entered: false, proof: null };
    },
  };
}
