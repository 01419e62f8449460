import { about, id, record } from '../../../../kernel/input/shapes';
import { defineQuery } from '../../../../kernel/referee/query';
import { readEach } from '../../../../kernel/state/source';
import { Checks } from './check-document';
import { viewCheck } from './check-view';
import { Invocations, viewInvocation } from './invocation-document';

export const checkQuery = defineQuery({
  name: 'fateCheck',
  args: record({
    id: about(id, 'Check', "The check's id."),
  }),
  answer(args, picture) {
    const check = picture.get(Checks, args.id);
    return check ? viewCheck(picture, check) : null;
  },
});

export const openChecks = defineQuery({
  name: 'fateOpenChecks',
  args: record({}),
  answer: (_, picture) => readEach(picture.list(Checks), (check) => viewCheck(picture, check)),
});

export const invocations = defineQuery({
  name: 'fateInvocations',
  args: record({}),
  answer: (_, picture) =>
    readEach(picture.list(Invocations), (invocation) => viewInvocation(picture, invocation)),
});
