import { about, flag, id, maybe, record } from '../input/shapes';
import { emptyPage, mapPage, pageAmong, pageArgs } from '../queries/paging';
import { defineQuery } from '../referee/query';
import { DOCUMENT_ID } from '../state/documents';
import { requestAccept } from './answering';
import { Requests } from './documents';
import { requestMake } from './making';
import type { RequestView } from './request';
import { viewRequest } from './view';

const oneRequest = record({ id: about(id, 'Request', "The request's id.") });

export const request = defineQuery({
  name: 'request',
  args: oneRequest,
  answer(args, picture, { game }) {
    const found = picture.get(Requests, args.id);
    return found ? viewRequest(game, picture, found) : null;
  },
});

export const requests = defineQuery({
  name: 'requests',
  args: record({
    ...pageArgs,
    includeSettled: flag(),
    groupId: maybe(id),
  }),
  answer({ includeSettled, groupId, ...args }, picture, { game }) {
    if (groupId !== null && !DOCUMENT_ID.test(groupId)) return emptyPage<RequestView>(args);
    const visible = {
      get: (requestId: string) => picture.get(Requests, requestId),
      find: (filter: Parameters<typeof picture.find>[1]) => picture.find(Requests, filter),
    };
    const which =
      groupId === null
        ? { includeInactive: includeSettled }
        : { includeInactive: true, containing: [{ groupId }] };
    return mapPage(pageAmong(visible, { ...args, ...which }), (found) => viewRequest(game, picture, found));
  },
});

/** Why an open request could not be carried out now, for its parties. */
export const requestRefusals = defineQuery({
  name: 'requestRefusals',
  args: oneRequest,
  answer(args, picture, { game, judge }) {
    const found = picture.get(Requests, args.id);
    if (found?.status !== 'OPEN' || found.posterId !== null) return [];
    const { viewer } = picture;
    const own = viewRequest(game, picture, found).player?.id === viewer?.id;
    if (viewer?.role === 'GM' || (own && found.fromGm))
      return judge(requestAccept, { requestId: found.id }).refusals;
    const again = own ? judge(requestMake, { mutation: found.mutation, input: found.input }).refusals : [];
    return again.filter(({ field }) => field !== null);
  },
});
