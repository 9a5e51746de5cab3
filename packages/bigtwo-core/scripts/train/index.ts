// Rewrites files of src/bot/weights/: by default, both networks.
// Usage: pnpm train [network | belief | self-play | against-eager]
const [, , ...named] = process.argv;

for (const name of named.length > 0 ? named : ['network', 'belief']) {
  if (name === 'network') (await import('./network')).trainNetwork();
  else if (name === 'belief') (await import('./belief')).trainBelief();
  else if (name === 'self-play' || name === 'against-eager')
    (await import('./planner')).trainPlanner(name);
  else throw new Error(`Train network, belief, self-play or against-eager; not ${name}.`);
}

export {};
