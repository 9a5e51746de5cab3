import type { Attachment } from 'svelte/attachments';

export function downloadFile(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Takes a file dropped on the element, which has `data-dropping` while one hovers over it. */
export function fileDrop(onfile: (file: File) => void): Attachment<HTMLElement> {
  return (element) => {
    const listening = new AbortController();
    const listen = (type: 'dragover' | 'dragleave' | 'drop'): void =>
      element.addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return;
          event.preventDefault();
          event.stopPropagation();
          element.toggleAttribute('data-dropping', type === 'dragover');
          const file = event.dataTransfer.files[0];
          if (type === 'drop' && file) onfile(file);
        },
        { signal: listening.signal },
      );
    listen('dragover');
    listen('dragleave');
    listen('drop');
    return () => listening.abort();
  };
}
