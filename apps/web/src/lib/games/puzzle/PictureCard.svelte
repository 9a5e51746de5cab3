<script lang="ts">
  const { title, thumbnail, onclick }: { title: string; thumbnail: string; onclick: () => void } =
    $props();
</script>

<button {onclick}>
  <img src={thumbnail} alt="" />
  <span>{title}</span>
</button>

<style>
  button {
    display: grid;
    overflow: hidden;
    width: 100%;
    height: 100%;
    align-content: start;
    padding: 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--ink);
    box-shadow: var(--shadow-small);
    text-align: start;
    transition:
      translate var(--quick),
      box-shadow var(--quick);
  }

  img {
    width: 100%;
    background: var(--surface-sunken);
    aspect-ratio: 3 / 2;
    object-fit: cover;
  }

  span {
    padding: 0.55rem 0.8rem 0.65rem;
    font: 600 clamp(0.95rem, 2vw, 1.15rem) / 1.25 var(--font-display);
  }

  @media (hover: hover) {
    button:hover {
      box-shadow: var(--shadow);
      translate: 0 -3px;
    }
  }
</style>
