import type { Component } from 'svelte';

/** One of `@lucide/svelte/icons/*`. */
export type Icon = Component<{ size?: number }>;

export interface MenuItem {
  readonly label: string;
  readonly icon: Icon;
  readonly disabled?: boolean;
  /** Makes the item a switch. */
  readonly checked?: boolean;
  run(): void;
}
