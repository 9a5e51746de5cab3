<script lang="ts">
  import Switch from '$lib/ui/Switch.svelte';
  import type { Room } from '../room.svelte';
  import RoomLock from '../RoomLock.svelte';
  import DeckChoice from './DeckChoice.svelte';

  type Timer = 'suggestSeconds' | 'chooseSeconds' | 'revealSeconds' | 'reviewSeconds';

  const { room }: { room: Room } = $props();
  const { connection } = $derived(room);
  const { settings, deck } = $derived(room.info);
  const cards = $derived(deck?.size ?? 1);
  const rounds = $derived(Math.min(settings.rounds ?? deck?.rounds ?? 1, cards));

  function describe(seconds: number | null): string {
    if (seconds === null) return 'No limit';
    return seconds === 0 ? 'Off' : `${seconds} seconds`;
  }

  function setRounds(field: HTMLInputElement): void {
    const wanted = Math.min(Math.max(Math.round(field.valueAsNumber || rounds), 1), cards);
    field.valueAsNumber = wanted;
    void room.configure({ rounds: wanted });
  }
</script>

{#snippet timer(label: string, name: Timer, choices: (number | null)[])}
  <label class="field">
    {label}
    <select bind:value={() => settings[name], (seconds) => room.configure({ [name]: seconds })}>
      {#each choices.includes(settings[name]) ? choices : [settings[name], ...choices] as seconds (seconds)}
        <option value={seconds}>{describe(seconds)}</option>
      {/each}
    </select>
  </label>
{/snippet}

<h3>Settings</h3>
<DeckChoice {room} />
<div class="pairs">
  <label class="field">
    Rounds
    <input
      type="number"
      inputmode="numeric"
      min="1"
      max={cards}
      value={rounds}
      onchange={(event) => setRounds(event.currentTarget)}
    />
  </label>
  {#if !room.isClassic}
    {@render timer('Time to lie', 'suggestSeconds', [20, 30, 45, 60, 90, 120, 180, null])}
    {@render timer('Time to choose', 'chooseSeconds', [10, 20, 30, 45, 60, 90, null])}
    {@render timer('Each reveal', 'revealSeconds', [2, 3, 4, 6, 10])}
    {#if room.isPresiding}
      {@render timer('Time to check lies', 'reviewSeconds', [0, 5, 10, 20, 30, 60])}
    {/if}
  {/if}
</div>
{#if !room.isClassic}
  <Switch
    label="Preside without playing"
    hint="Read the deck and strike rude lies. You stay in charge while away."
    bind:checked={
      () => room.isPresiding,
      (presides) => connection.attempt(connection.client.setRole(presides ? 'presider' : 'player'))
    }
  />
{/if}
<RoomLock {room} />

<style>
  .pairs {
    display: grid;
    gap: 0.8rem;
    grid-template-columns: 1fr 1fr;
  }
</style>
