import { none } from './inputs';

export const requests = {
  town: {
    action: ({ actionKey }) => ({ key: actionKey, answers: { name: 'Samuel' } }),
    'Campaign.requests': none,
    request: ({ callId }) => ({ id: callId }),
    requestAccept: ({ callId }) => ({ requestId: callId }),
    requestDecline: ({ callId }) => ({ requestId: callId, text: 'Not now.' }),
    requestMake: ({ sam }) => ({ mutation: 'centuryCheckRoll', input: { characterId: sam, stat: 'AGILE' } }),
    requestWithdraw: ({ askingId }) => ({ requestId: askingId }),
  },
};
