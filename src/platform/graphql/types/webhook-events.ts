import { ObjectType } from 'type-graphql';
import * as kinds from '../../webhooks/events';
import { field } from '../decorators';
import { Event, event } from './event';
import { Seat } from './seat';
import { WebhookRef } from './webhook';

const KEEPERS = 'Only GMs and the seat whose view it asks for see this.';

@ObjectType({ simpleResolvers: true })
abstract class WebhookEvent extends Event {
  @field(() => WebhookRef, 'The webhook.')
  webhook!: WebhookRef;
}

@event(kinds.WebhookCreated, `A webhook was added. ${KEEPERS}`)
export class WebhookCreatedEvent extends WebhookEvent {
  @field(() => Boolean, 'True if it asks for the view of a seat that has yet to agree.')
  awaitingConsent!: boolean;
}

@event(kinds.WebhookUpdated, `A webhook was changed, paused or resumed. ${KEEPERS}`)
export class WebhookUpdatedEvent extends WebhookEvent {
  @field(() => Boolean, 'Whether it is now on.')
  enabled!: boolean;
}

@event(kinds.WebhookDeleted, `A webhook was deleted. ${KEEPERS}`)
export class WebhookDeletedEvent extends WebhookEvent {}

@event(kinds.WebhookSecretRotated, `A webhook was given a new secret. ${KEEPERS}`)
export class WebhookSecretRotatedEvent extends WebhookEvent {}

@event(kinds.WebhookReplayed, `A webhook was moved to another place in the journal. ${KEEPERS}`)
export class WebhookReplayedEvent extends WebhookEvent {}

@event(kinds.WebhookTested, `A GM tested a webhook, and it is sent to that one alone. ${KEEPERS}`)
export class WebhookTestedEvent extends WebhookEvent {}

@event(kinds.WebhookDisabled, `The server switched a webhook off. ${KEEPERS}`)
export class WebhookDisabledEvent extends WebhookEvent {}

@event(
  kinds.WebhookWarned,
  `A webhook that is still on is not getting through, has skipped an event, or cannot redraw a card. ${KEEPERS}`,
)
export class WebhookWarnedEvent extends WebhookEvent {}

@event(
  kinds.WebhookConsentGiven,
  'A seat agreed that a webhook be sent its secrets. This is public, so that it cannot be done unnoticed.',
)
export class WebhookConsentGivenEvent extends WebhookEvent {
  @field(() => Seat, 'The seat that agreed.')
  seat!: Seat;
}

@event(kinds.WebhookConsentEnded, 'A seat withdrew its consent, or someone else changed what it agreed to.')
export class WebhookConsentEndedEvent extends WebhookEvent {
  @field(() => Seat, 'The seat that had agreed.')
  seat!: Seat;
}
