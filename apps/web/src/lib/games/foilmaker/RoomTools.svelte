<script lang="ts">
  import LogOut from '@lucide/svelte/icons/log-out';
  import Pause from '@lucide/svelte/icons/pause';
  import Play from '@lucide/svelte/icons/play';
  import SkipForward from '@lucide/svelte/icons/skip-forward';
  import TimerReset from '@lucide/svelte/icons/timer-reset';
  import Users from '@lucide/svelte/icons/users';
  import ToolButton from '$lib/ui/ToolButton.svelte';
  import type { Question } from '$lib/ui/Confirm.svelte';
  import PlayersDialog from './PlayersDialog.svelte';
  import type { Room } from './room.svelte';

  const EXTRA_SECONDS = 30;
  const { room, onask }: { room: Room; onask: (question: Question) => void } = $props();
  let showsPlayers = $state(false);
  const isPlaying = $derived(room.info.phase === 'playing');
  const isPaused = $derived(typeof room.game?.pausedAt === 'number');
  const exit = $derived(room.isClassic && !room.isBigScreen ? 'Quit' : 'Leave');

  function leave(): void {
    const run = (): Promise<boolean> => (exit === 'Quit' ? room.quit() : room.leave());
    if (!isPlaying || room.isBigScreen) return void run();
    onask({
      action: `${exit} the game`,
      consequence: `The others play on without you.${room.isClassic ? ' You will be logged out.' : ''}`,
      run,
    });
  }
</script>

{#if room.isHost && isPlaying && !room.isClassic}
  <ToolButton
    icon={isPaused ? Play : Pause}
    label={isPaused ? 'Resume' : 'Pause'}
    shortcut="p"
    onclick={() => room.move({ type: isPaused ? 'resume' : 'pause' })}
  />
  <ToolButton
    icon={TimerReset}
    label="+{EXTRA_SECONDS} s"
    disabled={room.game?.endsAt === null}
    onclick={() => room.move({ type: 'extend', seconds: EXTRA_SECONDS })}
  />
  <ToolButton icon={SkipForward} label="Move on" onclick={() => room.advance()} />
{/if}
<ToolButton icon={Users} label="Players" onclick={() => (showsPlayers = true)} />
<ToolButton icon={LogOut} label={exit} onclick={leave} />

<PlayersDialog {room} bind:open={showsPlayers} />
