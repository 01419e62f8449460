/** A fault that the operator can mend. The command line prints its message alone, on one line. */
export class StartUpError extends Error {
  override name = 'StartUpError';
}
