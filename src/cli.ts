#!/usr/bin/env node
import { program } from 'commander';
import { app } from './app';
import { demoCommand } from './demo';
import { backupCommand, restoreCommand } from './platform/cli/backups';
import { campaignsCommand, reissueTokenCommand } from './platform/cli/campaigns';
import { exportCommand, importCommand, verifyCommand } from './platform/cli/saves';
import { newKeyCommand, serveCommand } from './platform/cli/serve';
import { StartUpError } from './platform/errors/start-up-error';
import { VERSION } from './platform/config/version';

program
  .name('rulekeeper')
  .description('A referee for tabletop games. Settings come from the environment.')
  .version(VERSION)
  .addCommand(serveCommand(app))
  .addCommand(newKeyCommand())
  .addCommand(demoCommand(app))
  .addCommand(campaignsCommand(app))
  .addCommand(reissueTokenCommand(app))
  .addCommand(exportCommand(app))
  .addCommand(importCommand(app))
  .addCommand(verifyCommand())
  .addCommand(backupCommand())
  .addCommand(restoreCommand(app))
  .parseAsync()
  .catch((error: unknown) => {
    console.error(error instanceof StartUpError ? `rulekeeper: ${error.message}` : error);
    process.exit(1);
  });
