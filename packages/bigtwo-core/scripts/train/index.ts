// Rewrites files of src/bot/weights/: by default, both networks.
// Usage: pnpm train [network | belief | self-play | against-eager]
import { execFileSync } from 'node:child_process';

const [, script, name] = process.argv;

if (name === undefined) {
  // Each has its own process, since the second must import the weights that the first wrote.
  for (const part of ['network', 'belief']) {
    execFileSync(process.execPath, [...process.execArgv, script!, part], { stdio: 'inherit' });
  }
} else if (name === 'network') (await import('./network')).trainNetwork();
else if (name === 'belief') (await import('./belief')).trainBelief();
else if (name === 'self-play' || name === 'against-eager')
  (await import('./planner')).trainPlanner(name);
else throw new Error(`Train network, belief, self-play or against-eager; not ${name}.`);
