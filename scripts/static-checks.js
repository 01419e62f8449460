// `npm run typecheck` and `npm run lint`. The server and the page are separate programs, so each has a lane.
const { runLanes, tool, tsc } = require('./lanes');

const check = (project) => tsc('-p', project, '--noEmit');
const eslint = (...args) => tool('eslint', 'eslint', ...args);

const LANES = {
  types: [
    ['tsconfig.build.json', 'migrations'].map(check),
    ['web', 'integrations/foundry', 'test/types'].map(check),
  ],
  lint: [
    [eslint('.', '--ignore-pattern', 'web')],
    [eslint('web')],
    [tool('prettier', 'prettier', '--check', '--cache', '.')],
    [tool('dependency-cruiser', 'depcruise', 'src', 'web')],
  ],
};

// The client's types are generated, and both the server's program and the page's need them.
void runLanes([['--import', 'tsx', 'scripts/client-types.ts']]).then(
  (passed) => passed && runLanes(...LANES[process.argv[2]]),
);
