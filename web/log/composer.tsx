import { useRef, useState } from 'preact/hooks';
import { parseChatLine } from 'rulekeeper/client';
import { usePlace } from '../table/memory';
import { useTable } from '../table/table';
import { Button } from '../ui/button';
import { Problems } from '../ui/problems';
import { FreeRoll } from './free-roll';
import { type Line, Unsent, useOutbox } from './outbox';
import { useVoice, VoiceChooser } from './voice';

/** A phone's keyboard has no Shift+Enter, so there Enter makes a new line. */
const hasTouchKeyboard = () => matchMedia('(pointer: coarse)').matches;

function isSendKey({ key, shiftKey, ctrlKey, metaKey, isComposing }: KeyboardEvent): boolean {
  return key === 'Enter' && !shiftKey && !isComposing && (ctrlKey || metaKey || !hasTouchKeyboard());
}

/** A command on a later line would be posted as it stands, with whatever was meant to be whispered. */
const hasLateCommand = (text: string) =>
  text
    .trim()
    .split('\n')
    .slice(1)
    .some((line) => parseChatLine(line).kind !== 'say');

/** Narration, speech in character, whispers and quick rolls. */
export function Composer() {
  const { cast, seats } = useTable();
  const voice = useVoice();
  const outbox = useOutbox();
  const [text, storeText] = usePlace('composer', '');
  const [isOldDraft, setOldDraft] = useState(text !== '');
  const [doubt, setDoubt] = useState<{ message: string; mayPost?: boolean }>();
  const box = useRef<HTMLTextAreaElement>(null);
  const seatIds = voice.hearers?.map(({ id }) => id);
  const isWhisper = seatIds !== undefined || /^\s*\/(w|whisper|gm)\s/i.test(text);

  function setText(typed: string) {
    // The next key may come before the next drawing does.
    if (box.current && box.current.value !== typed) box.current.value = typed;
    storeText(typed);
    setOldDraft(false);
    setDoubt(undefined);
  }

  function queue(line: Line) {
    outbox.add(line);
    setText('');
  }

  const speech = { characterId: voice.speaker?.id, outOfCharacter: voice.outOfCharacter };
  const postAsTyped = (typed: string) => queue({ typed, post: { ...speech, text: typed, seatIds } });

  function send() {
    const typed = box.current?.value ?? '';
    if (!typed.trim()) return;
    const characters = cast.flatMap(({ name, owner }) => (owner ? { id: owner.id, name } : []));
    const read = parseChatLine(typed, [...seats.filter(({ role }) => role !== 'SPECTATOR'), ...characters]);
    if (read.kind === 'problem') setDoubt({ message: read.problem });
    else if (read.kind === 'unknown')
      setDoubt({ message: `There is no ${read.command}, only /w and /r. Post it as it is?`, mayPost: true });
    else if (read.kind === 'whisper')
      queue({ typed, post: { ...speech, text: read.text, seatIds: read.seatIds } });
    else if (read.kind === 'roll') {
      const roll = { dice: read.dice, visibility: seatIds && ('PRIVATE' as const) };
      queue({ typed, roll, caption: read.caption ?? undefined });
    } else if (hasLateCommand(typed))
      setDoubt({
        message: '/w and /r work only at the start of a post. Post all of it as it is?',
        mayPost: true,
      });
    else postAsTyped(typed);
  }

  function takeBack(line: Line) {
    setText(line.typed);
    // A whisper must not come back as speech to everyone.
    if ('post' in line && line.post.seatIds && parseChatLine(line.typed).kind === 'say')
      voice.setSeatIds([...line.post.seatIds]);
  }

  return (
    <div class={isWhisper ? 'composer hushed' : 'composer'}>
      <Unsent outbox={outbox} onEdit={text ? undefined : takeBack} />
      <VoiceChooser voice={voice} />
      {doubt && <Problems problems={[doubt]} goAhead={doubt.mayPost ? () => postAsTyped(text) : undefined} />}
      {isOldDraft && (
        <div class="row">
          <span class="hint grow">A draft that you did not send.</span>
          <Button look="quiet" onClick={() => setText('')}>
            Discard the draft
          </Button>
        </div>
      )}
      <div class="composer-line">
        <FreeRoll />
        <textarea
          ref={box}
          aria-label="What you say"
          placeholder={isWhisper ? 'Whisper…' : 'Say something…'}
          rows={1}
          value={text}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
          onKeyDown={(event) => {
            if (!isSendKey(event)) return;
            event.preventDefault();
            send();
          }}
        />
        <Button look="primary" onClick={send}>
          {isWhisper ? 'Whisper' : 'Say'}
        </Button>
      </div>
    </div>
  );
}
