<script lang="ts" module>
  import type { Preset } from 'minesweeper-core';

  /** Kept while the site is open, so that the next game starts from the same choices. */
  const choices = $state({
    difficulty: '' as Preset | 'custom' | '',
    custom: { width: 24, height: 20, mines: 90 },
  });
</script>

<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import Trophy from '@lucide/svelte/icons/trophy';
  import Upload from '@lucide/svelte/icons/upload';
  import { PRESETS } from 'minesweeper-core';
  import MinefieldArt from '$lib/home/MinefieldArt.svelte';
  import { focusForTyping } from '$lib/play/focus';
  import { playerName } from '$lib/play/player-name';
  import Switch from '$lib/ui/Switch.svelte';
  import { describeSize, LONGEST_SIDE, PRESET_NAMES } from './deal';
  import type { Session } from './session.svelte';

  interface Props {
    session: Session;
    onimport: () => void;
    onrecords: () => void;
  }

  const { session, onimport, onrecords }: Props = $props();
  const id = $props.id();

  const GROUPS: Record<string, Preset[]> = {
    'Classic, 15 × 15': ['easy', 'medium', 'hard'],
    Tournament: ['beginner', 'intermediate', 'expert'],
  };
  const CUSTOM_FIELDS = [
    ['width', 'Width'],
    ['height', 'Height'],
    ['mines', 'Mines'],
  ] as const;

  let name = $state(playerName.value);
  let problem = $state('');
  const unfinished = $derived(session.table?.round.isUnderWay ? session.table.round : undefined);

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const { difficulty, custom } = choices;
    if (!difficulty || !name.trim()) {
      problem = 'Both a difficulty and a name are required.';
      return;
    }
    if (
      difficulty === 'custom' &&
      !Object.values(custom).every((value) => Number.isInteger(value) && value > 0)
    ) {
      problem = 'The width, the height and the mines must each be a whole number from 1.';
      return;
    }
    playerName.value = name.trim();
    const size = difficulty === 'custom' ? custom : PRESETS[difficulty];
    const started = session.start({ ...size, noGuess: session.noGuess.value });
    problem = started.ok ? '' : started.error.message;
  }
</script>

<div class="screen felt">
  <div class="card">
    <div class="art" aria-hidden="true"><MinefieldArt /></div>
    <form class="panel stack" novalidate {onsubmit} oninput={() => (problem = '')}>
      <h2>Clear the field</h2>
      {#if unfinished}
        <div class="unfinished">
          <p class="hint">{unfinished.summary}. A new game replaces it.</p>
          <button type="button" class="button" onclick={() => session.resume()}>Continue</button>
        </div>
      {/if}
      <div class="field">
        <label for="{id}-difficulty">Difficulty</label>
        <select
          id="{id}-difficulty"
          required
          bind:value={choices.difficulty}
          {@attach session.table && focusForTyping}
        >
          <option value="" disabled>Choose…</option>
          {#each Object.entries(GROUPS) as [label, presets] (label)}
            <optgroup {label}>
              {#each presets as preset (preset)}<option value={preset}>
                  {PRESET_NAMES[preset]}
                </option>{/each}
            </optgroup>
          {/each}
          <option value="custom">Custom</option>
        </select>
        {#if choices.difficulty && choices.difficulty !== 'custom'}
          <p class="hint">{describeSize(PRESETS[choices.difficulty])}</p>
        {/if}
      </div>
      {#if choices.difficulty === 'custom'}
        <div class="custom">
          {#each CUSTOM_FIELDS as [key, label] (key)}
            <label class="field">
              {label}
              <input
                type="number"
                min="1"
                max={key === 'mines' ? undefined : LONGEST_SIDE}
                bind:value={choices.custom[key]}
              />
            </label>
          {/each}
        </div>
      {/if}
      <label class="field">
        Name <input required maxlength="40" autocomplete="nickname" bind:value={name} />
      </label>
      <Switch
        label="No guessing"
        hint="Logic alone will clear the board."
        bind:checked={session.noGuess.value}
      />
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
      <button class="button primary large">Start</button>
    </form>
    <div class="more">
      <button class="button quiet" onclick={() => session.startDaily()}>
        <CalendarDays size={18} />Daily
      </button>
      <button class="button quiet" onclick={onimport}><Upload size={18} />Import</button>
      <button class="button quiet" onclick={onrecords}><Trophy size={18} />Best times</button>
    </div>
  </div>
</div>

<style>
  .screen {
    display: flex;
    overflow: hidden auto;
    padding: 1rem;
  }

  .card {
    width: min(100%, 26rem);
    margin: auto;
  }

  .art {
    display: grid;
    margin-bottom: -2.25rem;
    justify-items: center;
  }

  form {
    position: relative;
  }

  .unfinished {
    display: flex;
    align-items: center;
    padding: 0.6rem 0.75rem;
    border-radius: var(--radius);
    background: var(--accent-soft);
    gap: 0.75rem;
  }

  .custom {
    display: grid;
    gap: 0.6rem;
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }

  .more {
    display: flex;
    justify-content: space-evenly;
    margin-top: 0.5rem;
  }

  .more button {
    padding-inline: 0.6rem;
  }
</style>
