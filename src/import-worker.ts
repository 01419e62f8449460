// The server starts this in a process of its own for each large import.
import 'reflect-metadata';
import { app } from './app';
import { runImportWorker } from './platform/http/import-worker';

runImportWorker(app.modules);
