-- A check as a PostGraphile user would write it. It takes the lock, honours the idempotency key, reads the sheet
-- and rolls, but holds no other rule: the JSON that it stores is a real check's, which the benchmark fills in.
CREATE SCHEMA peer_check;
CREATE TYPE peer_check.die AS (face int, kept boolean);
CREATE TYPE peer_check.modifier AS (value int, source text);
CREATE TYPE peer_check.roll AS (total int, dice peer_check.die[], modifiers peer_check.modifier[]);
CREATE TYPE peer_check.result AS (outcome text, roll peer_check.roll);

CREATE FUNCTION peer_check.check_roll(character_id text, stat text, idempotency_key text)
RETURNS peer_check.result LANGUAGE plpgsql VOLATILE AS $function$
DECLARE
  own_campaign uuid := current_setting('jwt.claims.campaign_id');
  own_seat text := current_setting('jwt.claims.seat_id');
  event text := gen_random_uuid();
  first_die int := 1 + floor(random() * 6);
  second_die int := 1 + floor(random() * 6);
  next_revision int;
  bonus int;
  total int;
BEGIN
  UPDATE campaign SET
    revision = revision + 1,
    stored_bytes = stored_bytes + length({{record}}),
    head = jsonb_set(head || jsonb_build_object('revision', revision + 1), '{dice,counter}',
      to_jsonb((head #>> '{dice,counter}')::int + 1))
  WHERE id = own_campaign RETURNING revision INTO STRICT next_revision;

  SELECT data -> 'stats' ->> lower(stat) INTO STRICT bonus
  FROM document WHERE campaign_id = own_campaign AND id = check_roll.character_id;
  total := first_die + second_die + bonus;

  INSERT INTO journal (campaign_id, revision, event_types, record, before_images, touched)
  VALUES (own_campaign, next_revision, {{event_types}}, {{record}}, {{before_images}}, {{touched}});
  INSERT INTO event_index (campaign_id, audience, character_id, revision, position, event_id, type)
  SELECT own_campaign, 'table', named, next_revision, 0, event, 'century.check.rolled'
  FROM unnest(ARRAY['', check_roll.character_id]) named;
  -- A key that was used before fails here.
  INSERT INTO receipt (campaign_id, seat_id, key, fingerprint, payload, created_at)
  VALUES (own_campaign, own_seat, idempotency_key,
    encode(sha256(convert_to(check_roll.character_id || stat, 'UTF8')), 'hex'), {{payload}}, now());

  RETURN ROW(
    CASE WHEN total >= 10 THEN 'SUCCESS' WHEN total >= 7 THEN 'PARTIAL' ELSE 'FAILURE' END,
    ROW(total, ARRAY[ROW(first_die, true), ROW(second_die, true)]::peer_check.die[],
      ARRAY[ROW(bonus, stat)]::peer_check.modifier[])::peer_check.roll
  )::peer_check.result;
END
$function$;
