import { useCast, useCastMember } from '../table/cast';
import { usePlace } from '../table/memory';
import { useTable } from '../table/table';
import { isolated } from '../ui/bidi';
import { Button } from '../ui/button';
import { Checkbox, ChooseMany } from '../ui/choices';
import { optionsOf, Select } from '../ui/fields';
import { list } from '../ui/text';

/** Who speaks from this tab, and to whom. */
export function useVoice() {
  const { seats, viewer, mayPlay } = useTable();
  const [speakerId, setSpeakerId] = usePlace('speaker', '');
  const [chosenIds, setSeatIds] = usePlace<string[] | null>('hearers', null);
  const [outOfCharacter, setOutOfCharacter] = usePlace('out-of-character', false);
  const character = useCastMember(speakerId);
  const others = seats.filter(({ id, role }) => id !== viewer.id && role !== 'SPECTATOR');
  return {
    outOfCharacter,
    setOutOfCharacter,
    speaker: character && !outOfCharacter && mayPlay(character.id) ? character : undefined,
    setSpeakerId,
    others,
    /** Undefined for speech to everyone. If every hearer has left it is empty, and so is still a whisper. */
    hearers: chosenIds ? others.filter(({ id }) => chosenIds.includes(id)) : undefined,
    setSeatIds,
  };
}

export function VoiceChooser({ voice }: { voice: ReturnType<typeof useVoice> }) {
  const { isGm, mayPlay } = useTable();
  const { speaker, outOfCharacter, setOutOfCharacter, others, hearers, setSpeakerId, setSeatIds } = voice;
  const { characters, search } = useCast(speaker ? [speaker.id] : []);
  const name = speaker ? isolated(speaker.name) : isGm ? 'the narrator' : 'yourself';
  const heardBy = hearers && (list(hearers.map((seat) => isolated(seat.name))) || 'the GM');
  return (
    <details class="more">
      <summary>{`${outOfCharacter ? 'Out of character' : `As ${name}`}, ${heardBy ? `whispering to ${heardBy}` : 'to everyone'}`}</summary>
      <div class="stack">
        {isGm && !outOfCharacter && search}
        {!outOfCharacter && (
          <Select
            field={{ value: speaker?.id ?? '', set: setSpeakerId }}
            label="Speak as"
            blank={isGm ? 'The narrator' : 'Yourself'}
            options={optionsOf(characters.filter(({ id }) => mayPlay(id)))}
          />
        )}
        <Checkbox
          field={{ value: outOfCharacter, set: setOutOfCharacter }}
          label="Out of character"
          hint="Table talk, which the recap leaves out."
        />
        <ChooseMany
          field={{
            value: hearers?.map(({ id }) => id) ?? [],
            set: (seatIds) => setSeatIds(seatIds.length > 0 ? seatIds : undefined),
          }}
          label="Whisper to"
          hint="The GM hears every whisper. For one line, type /w and a name. To roll, type /r 2d6+1."
          options={optionsOf(others)}
        />
        {hearers?.length === 0 && <Button onClick={() => setSeatIds(undefined)}>Speak to everyone</Button>}
      </div>
    </details>
  );
}
