import type { DemoTable, GameModule } from '../../platform/runtime/game-module';
import { characterCreate } from './services/creation';
import { generationStart, stageAdvance } from './services/generation/commands/advancing';
import { slipSubmit } from './services/generation/commands/bidding';
import { planSubmit } from './services/generation/commands/planning';
import { skillsDirect, skillsSpend } from './services/generation/commands/spending';

const raises = (...skills: string[]) => skills.map((skill) => ({ skill }));

async function addChild(table: DemoTable, player: string, name: string, age: number) {
  const seat = await table.addPlayer(player);
  const { character } = await table.run(characterCreate, { name, age }, seat);
  return { seat, characterId: character.id };
}

/** Three children in phase 3, where the elder two both want Daddy and one of them has yet to bid. */
export const demo: GameModule['demo'] = {
  name: 'The Ashcombe Children',
  async build(table) {
    const margaret = await addChild(table, 'Player 1', 'Margaret Ashcombe', 17);
    const hugh = await addChild(table, 'Player 2', 'Hugh Ashcombe', 14);
    const dot = await addChild(table, 'Player 3', 'Dot Ashcombe', 11);
    const plan = ({ seat, characterId }: typeof dot, choice: object) =>
      table.run(planSubmit, { characterId, ...choice }, seat);
    const advance = () => table.run(stageAdvance, {});

    await table.run(generationStart, {});
    await plan(margaret, { aspects: ['Bossy'] });
    await advance();
    await advance();

    await plan(margaret, { training: { parent: 'MUMMY' } });
    await plan(hugh, {});
    await advance();
    const { characterId, seat } = margaret;
    await table.run(skillsDirect, { characterId, raises: raises('Domestic') });
    await table.run(skillsSpend, { characterId, raises: raises('Presence', 'Presence', 'Empathy') }, seat);
    await advance();

    await plan(margaret, { training: { parent: 'DADDY' } });
    await plan(hugh, { training: { parent: 'DADDY' }, aspects: ['Mad about aeroplanes'] });
    await plan(dot, { aspects: ['Angelic smile'] });
    await advance();
    await table.run(slipSubmit, { characterId: hugh.characterId, bid: 2 }, hugh.seat);
  },
};
