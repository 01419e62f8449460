export * from './campaign';
export * from './documents';
export * from './event-index';
export * from './journal';
export * from './ledger';
