import { app } from '../../src/app';
import type { App } from '../../src/platform/service';
import { marblesModule } from './module';

/** For `useApi({ app: withMarbles })`. A real game is listed in src/app.ts instead. */
export const withMarbles: App = { ...app, modules: [...app.modules, marblesModule] };
