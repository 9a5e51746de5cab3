<script lang="ts">
  import Upload from '@lucide/svelte/icons/upload';

  const {
    label,
    accept,
    onfile,
  }: { label: string; accept?: string; onfile: (file: File) => void } = $props();
  let input: HTMLInputElement;

  function onchange(): void {
    const file = input.files?.[0];
    if (file) onfile(file);
    // Otherwise choosing the same file again would not count as a change.
    input.value = '';
  }
</script>

<button type="button" class="button" onclick={() => input.click()}>
  <Upload size={18} />{label}
</button>
<input type="file" hidden {accept} bind:this={input} {onchange} />
