import { prefersReducedMotion } from 'svelte/motion';

/** The length of a scripted animation: none for those who asked for less motion. */
export function motionMs(ms: number): number {
  return prefersReducedMotion.current ? 0 : ms;
}
