import type { Express } from 'express';
import { createServer, type Server } from 'node:http';

// Longer than the minute for which common proxies keep a connection, or they would reuse one that is closing.
const KEEP_ALIVE_MS = 65_000;
const UPLOAD_MS = 120_000;

export const serverFor = (site: Express): Server =>
  createServer({ keepAliveTimeout: KEEP_ALIVE_MS, requestTimeout: UPLOAD_MS }, site);
