import { POSSIBLE_TYPES, VALUE_TYPES } from './schema-facts';

// Settings for other people's GraphQL tools. They are plain data, so this package depends on none of those tools.

type Cached = Readonly<Record<string, unknown>>;

/**
 * Two queries may ask for different fields of one value, such as a sheet's stats. But a field may also come
 * to hold another value, such as the next round, and then nothing of the old one may be kept.
 */
function mergeUnlessChanged(existing: Cached | null | undefined, incoming: Cached): Cached {
  const changed = Object.entries(incoming).some(
    ([field, value]) =>
      typeof value !== 'object' && existing && field in existing && existing[field] !== value,
  );
  return changed ? incoming : { ...existing, ...incoming };
}

const forEachValueType = <Setting>(setting: Setting): Record<string, Setting> =>
  Object.fromEntries(VALUE_TYPES.map((type) => [type, setting]));

/** For Apollo Client: `new InMemoryCache(apolloCacheSettings)`. */
export const apolloCacheSettings = {
  possibleTypes: POSSIBLE_TYPES,
  typePolicies: forEachValueType({ keyFields: false as const, merge: mergeUnlessChanged }),
};

/** For urql's Graphcache: `cacheExchange(graphcacheSettings)`. */
export const graphcacheSettings = {
  possibleTypes: POSSIBLE_TYPES,
  keys: forEachValueType(() => null),
};

/** For GraphQL Code Generator's `scalars`. */
export const codegenScalars = { ID: 'string', DateTime: 'string', JSON: 'unknown' };
