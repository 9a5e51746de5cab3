const BREAKS_CLIENTS = /[-\p{Cc}\u2028\u2029]/gu;

/**
 * Text as a classic client can take it. Some split a line at a single hyphen, so none is sent. The
 * stand-in is ASCII, because a client with an old code page must be able to send it back.
 */
export function wireText(text: string): string {
  return text.replace(BREAKS_CLIENTS, ' ');
}

/**
 * Gives texts that differ wire forms that differ, so that a choice can be mapped back. `fixed` has
 * been sent already and keeps its form; after it, texts that need no change keep theirs.
 */
export function wireForms(texts: readonly string[], fixed?: string): Map<string, string> {
  const forms = new Map<string, string>();
  const taken = new Set<string>();
  const unchanged = texts.filter((text) => wireText(text) === text);
  for (const text of new Set([...(fixed === undefined ? [] : [fixed]), ...unchanged, ...texts])) {
    let form = wireText(text);
    if (taken.has(form)) form = text.replace(BREAKS_CLIENTS, '_');
    while (taken.has(form)) form += '_';
    taken.add(form);
    forms.set(text, form);
  }
  return forms;
}
