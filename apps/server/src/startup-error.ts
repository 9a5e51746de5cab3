/** A fault that the operator can put right. It is shown as one line, with no stack. */
export class StartupError extends Error {}

export function messageOf(error: unknown): string {
  // Node reports a refused connection to a name with several addresses as an empty aggregate.
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return (error instanceof Error ? error.message : String(error)).replace(/\s+/g, ' ');
}
