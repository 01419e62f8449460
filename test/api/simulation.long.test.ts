import { newTally, startSimulator } from '../simulation/simulate';

let simulator;
beforeAll(async () => {
  simulator = await startSimulator();
});
afterAll(() => simulator.close());

test.each([
  [0, 'centuryActionDeclare'],
  [1, 'fateSkillsSpend'],
])(
  'seed %d: the API and the embedded table agree, ledgers add up and secrets hold',
  async (seed, command) => {
    const tally = newTally();
    await simulator.play(seed, 300, tally);
    // The run must have met what it claims to check.
    expect(Object.keys(tally.carriedOut)).toEqual(
      expect.arrayContaining([command, 'commandUndo', 'requestMake', 'requestAccept', 'tallySet']),
    );
    expect(
      Math.min(tally.duplicates, tally.retries, tally.secrets, tally.refused.STALE_REVISION),
    ).toBeGreaterThan(0);
  },
);
