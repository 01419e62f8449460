import type { ComponentType } from 'preact';
import type { GameScreens } from '../table/game';
import { Pending } from '../ui/card';
import { CatalogContext, useLoadingCatalog } from './catalog';
import { HouseRules } from './gm/house-rules';
import { NewCharacters } from './new-characters';
import { Play, Stage } from './play';
import { SheetAndStory } from './sheet/sheet';

function withCatalog<Props extends object>(Screen: ComponentType<Props>) {
  return function Catalogued(props: Props) {
    const catalog = useLoadingCatalog();
    if (!catalog.data) return <Pending of={catalog} />;
    return (
      <CatalogContext.Provider value={catalog.data.fateCatalog}>
        <Screen {...props} />
      </CatalogContext.Provider>
    );
  };
}

export const fate: GameScreens = {
  title: 'FATE children',
  pitch: 'Grow up as brothers and sisters in Britain, and face 1939 together.',
  theme: 'fate',
  Play: withCatalog(Play),
  Stage: withCatalog(Stage),
  Sheet: withCatalog(SheetAndStory),
  NewCharacters: withCatalog(NewCharacters),
  Settings: HouseRules,
};
