<script lang="ts">
  const COLOURS = ['#e2b95f', '#d0493d', '#3fa27f', '#4c86d9', '#f8f2e2'];
  const between = (low: number, high: number): number => low + Math.random() * (high - low);
  const scraps = Array.from({ length: 70 }, (_, index) => ({
    colour: COLOURS[index % COLOURS.length],
    left: between(0, 100),
    drift: between(-12, 12),
    turns: between(-3, 3),
    delay: between(0, 0.9),
    seconds: between(1.8, 3),
  }));
</script>

<div class="confetti" aria-hidden="true">
  {#each scraps as scrap, index (index)}
    <i
      style:background={scrap.colour}
      style:left="{scrap.left}%"
      style:--drift="{scrap.drift}vw"
      style:--turns="{scrap.turns}turn"
      style:animation-delay="{scrap.delay}s"
      style:animation-duration="{scrap.seconds}s"
    ></i>
  {/each}
</div>

<style>
  .confetti {
    position: fixed;
    z-index: 50;
    overflow: hidden;
    inset: 0;
    pointer-events: none;
  }

  i {
    position: absolute;
    top: -1.5rem;
    width: 0.55rem;
    height: 0.95rem;
    border-radius: 2px;
    animation: fall cubic-bezier(0.35, 0.1, 0.7, 0.8) forwards;
  }

  @keyframes fall {
    to {
      transform: translate(var(--drift), calc(100vh + 3rem)) rotate(var(--turns)) rotateX(3turn);
    }
  }
</style>
