export * from './campaign';
export * from './documents';
export * from './journal';
export * from './ledger';
