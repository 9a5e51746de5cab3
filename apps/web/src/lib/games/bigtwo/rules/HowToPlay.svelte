<script lang="ts">
  import { classify, parseCards, unwrap, type RuleSet } from 'bigtwo-core';
  import CardFan from '../table/CardFan.svelte';
  import RuleList from './RuleList.svelte';

  const { rules }: { rules: RuleSet } = $props();

  const EXAMPLES = Object.entries({
    Single: 'QH',
    Pair: '8C 8S',
    Triple: '5D 5H 5S',
    'Two pair': '4D 4S JC JH',
    Straight: '6S 7D 8H 9C TD',
    Flush: '3H 6H 9H JH KH',
    'Full house': '9D 9H 9S 4C 4H',
    Quad: '7D 7C 7H 7S KD',
    'Straight flush': '8S 9S TS JS QS',
  }).map(([name, cards]) => ({ name, cards: unwrap(parseCards(cards)) }));
</script>

<p>
  Be the first to play all your cards. The 2 is the highest rank, which gives the game its name.
</p>
<div class="examples">
  {#each EXAMPLES.filter(({ cards }) => classify(cards, rules)) as { name, cards } (name)}
    <figure>
      <CardFan {cards} />
      <figcaption class="hint">{name}</figcaption>
    </figure>
  {/each}
</div>
<h3>At this table</h3>
<RuleList {rules} />
<h3>Keyboard</h3>
<p>
  <kbd>←</kbd> and <kbd>→</kbd> move along your hand, <kbd>Space</kbd> picks a card,
  <kbd>Enter</kbd>
  plays and <kbd>Esc</kbd> puts the cards back. <kbd>P</kbd> passes, <kbd>H</kbd> asks for a hint
  and
  <kbd>S</kbd> sorts.
</p>

<style>
  .examples {
    --card: 2.8rem;
    --step: 1rem;
    display: flex;
    flex-wrap: wrap;
    gap: 0.6rem 1.2rem;
  }

  figure {
    margin: 0;
  }
</style>
