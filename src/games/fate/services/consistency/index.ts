import { generationChecks } from './generation';
import { playChecks } from './play';
import { sheetChecks } from './sheets';

/** What an import is refused for: states that no play can reach, and that a later command would fail on. */
export const consistency = [...sheetChecks, ...generationChecks, ...playChecks];
