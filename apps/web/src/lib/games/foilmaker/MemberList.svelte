<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import type { Member } from 'foilmaker-protocol/rooms';
  import Avatar from '$lib/art/Avatar.svelte';
  import { count } from '$lib/play/words';
  import Confirm, { type Question } from '$lib/ui/Confirm.svelte';
  import type { Room } from './room.svelte';

  const { room }: { room: Room } = $props();
  const { connection } = $derived(room);
  let question = $state<Question>();

  function notesOn(member: Member): string {
    const hostTitle = room.isClassic ? 'leader' : 'host';
    return [
      member.id === connection.me?.id && 'you',
      member.id === room.info.host && (member.role === 'presider' ? 'presiding' : hostTitle),
      member.role === 'spectator' && 'watching',
      member.kind === 'bot' && 'bot',
      member.presence === 'away' && 'away',
      room.isClassic && count(member.totals.score ?? 0, 'point'),
    ]
      .filter(Boolean)
      .join(' · ');
  }

  function remove({ id, name, kind }: Member): void {
    const run = (): Promise<boolean> => connection.attempt(connection.client.kick(id));
    if (kind === 'bot') void run();
    else question = { action: 'Remove', consequence: `${name} cannot rejoin this room.`, run };
  }
</script>

<ul aria-label="In the room" class={{ crowded: room.members.length > 16, managed: room.isHost }}>
  {#each room.members as member (member.id)}
    <li>
      <Avatar index={member.id} bot={member.kind === 'bot'} />
      <p><bdi title={member.name}>{member.name}</bdi> <small>{notesOn(member)}</small></p>
      {#if room.isHost && member.id !== room.info.host}
        <button
          class="button quiet square"
          aria-label="Remove {member.name}"
          onclick={() => remove(member)}
        >
          <X size={18} />
        </button>
      {/if}
    </li>
  {/each}
</ul>

<Confirm bind:question />

<style>
  ul {
    --avatar-size: 2.5em;
    display: grid;
    gap: 0.5em 1em;
    margin: 0;
    padding: 0;
    grid-template-columns: repeat(auto-fill, minmax(min(12em, 100%), 1fr));
  }

  .crowded {
    --avatar-size: 1.9em;
    font-size: max(0.9rem, 0.65em);
    grid-template-columns: repeat(auto-fill, minmax(8.5em, 1fr));
  }

  .crowded.managed {
    row-gap: 0;
    grid-template-columns: repeat(auto-fill, minmax(11.5em, 1fr));
  }

  .crowded p {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.6em;
    animation: arrive 400ms cubic-bezier(0.3, 1.5, 0.5, 1);
  }

  p {
    min-width: 0;
    flex: 1;
    font-weight: 650;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  small {
    display: block;
    color: var(--ink-soft);
    font-weight: 450;
  }

  @keyframes arrive {
    from {
      scale: 0.6;
    }
  }
</style>
