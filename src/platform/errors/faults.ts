/** What the log keeps of a fault. A failed statement's error also holds its parameters, which may be secrets. */
export function describeFault(error: unknown): { message: string; stack?: string | undefined } {
  return error instanceof Error ? { message: error.message, stack: error.stack } : { message: String(error) };
}
