import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  isExecutableDefinitionNode,
  Kind,
  Lexer,
  type SelectionSetNode,
  Source,
  TokenKind,
} from 'graphql';
import { enforce } from '../config/limits';

// Parsing recurses and validation compares fields in pairs, so each is measured before it is begun.

const OPENING = [TokenKind.BRACE_L, TokenKind.BRACKET_L, TokenKind.PAREN_L];
const CLOSING = [TokenKind.BRACE_R, TokenKind.BRACKET_R, TokenKind.PAREN_R];

/** Comments count, since the parser keeps them too. */
export function countTokens(query: string): number {
  enforce('querySize', query.length);
  const lexer = new Lexer(new Source(query));
  let [tokens, nesting] = [0, 0];
  for (let token = lexer.advance(); ; token = lexer.advance()) {
    for (let before = token.prev; before?.kind === TokenKind.COMMENT; before = before.prev) tokens++;
    if (token.kind === TokenKind.EOF) break;
    enforce('tokens', ++tokens);
    if (OPENING.includes(token.kind)) enforce('nesting', ++nesting);
    else if (CLOSING.includes(token.kind)) nesting--;
  }
  enforce('tokens', tokens);
  return tokens;
}

export type Fragments = Map<string, FragmentDefinitionNode>;

export const fragmentsOf = ({ definitions }: DocumentNode): Fragments =>
  new Map(
    definitions.flatMap((definition) =>
      definition.kind === Kind.FRAGMENT_DEFINITION ? [[definition.name.value, definition] as const] : [],
    ),
  );

/** A place in the result, and the fields so far that land there. */
interface Place {
  fields: number;
  argumentsLength: number;
  inside: Map<string, Place>;
}

const emptyPlace = (): Place => ({ fields: 0, argumentsLength: 0, inside: new Map() });

const argumentsLength = ({ arguments: given = [] }: FieldNode): number =>
  given.reduce((length, { loc }) => length + (loc ? loc.end - loc.start : 0), 0);

/** Walks every definition with its fragments written out, and stops at the first limit. It need not be valid. */
export function enforceShapeLimits(document: DocumentNode, fragments: Fragments): void {
  enforce('fragments', fragments.size);
  const spreading = new Set<FragmentDefinitionNode>();
  let [selections, repeats, aliases, directives] = [0, 0, 0, 0];

  // `wraps` counts the fragments around a field, as validation compares it again within each.
  function walk(set: SelectionSetNode, place: Place, depth: number, wraps: number): void {
    enforce('nesting', wraps);
    for (const selection of set.selections) {
      enforce('selections', ++selections);
      enforce('directives', (directives += selection.directives?.length ?? 0));
      if (selection.kind === Kind.FIELD) {
        enforce('depth', depth);
        if (selection.alias) enforce('aliases', ++aliases);
        enforce('aliasLength', selection.alias?.value.length ?? 0);
        const key = (selection.alias ?? selection.name).value;
        const own = place.inside.get(key) ?? emptyPlace();
        place.inside.set(key, own);
        const length = argumentsLength(selection);
        enforce('repeats', (repeats += (own.fields * (1 + length) + own.argumentsLength) * (wraps || 1)));
        own.fields++;
        own.argumentsLength += length;
        if (selection.selectionSet) walk(selection.selectionSet, own, depth + 1, 0);
      } else if (selection.kind === Kind.INLINE_FRAGMENT) {
        walk(selection.selectionSet, place, depth, wraps + 1);
      } else {
        const fragment = fragments.get(selection.name.value);
        // Validation reports a fragment that is unknown or that includes itself.
        if (!fragment || spreading.has(fragment)) continue;
        spreading.add(fragment);
        walk(fragment.selectionSet, place, depth, wraps + 1);
        spreading.delete(fragment);
      }
    }
  }

  for (const definition of document.definitions.filter(isExecutableDefinitionNode)) {
    aliases = 0;
    enforce('directives', (directives = definition.directives?.length ?? 0));
    walk(definition.selectionSet, emptyPlace(), 1, 0);
  }
}
