import { defineRefusals } from '../../kernel/rules/refusals';

/** The refusals that only the server gives. */
export const PLATFORM_REFUSALS = defineRefusals({
  URL_NOT_ALLOWED: "A webhook's address is not one that this server will call.",
});
