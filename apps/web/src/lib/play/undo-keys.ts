/** A key listener for Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, or their ⌘ forms, while no dialog is open. */
export function undoKeys(undo: () => void, redo: () => void): (event: KeyboardEvent) => void {
  return (event) => {
    if (!(event.ctrlKey || event.metaKey) || document.querySelector('dialog[open]')) return;
    const key = event.key.toLowerCase();
    if (key !== 'z' && key !== 'y') return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) redo();
    else undo();
  };
}
