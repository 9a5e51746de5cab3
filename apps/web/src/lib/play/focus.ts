/** Puts the keyboard where a new screen begins, if what it was on has just been removed. */
export function takeFocus(element: HTMLElement): void {
  if (document.activeElement === document.body) element.focus({ preventScroll: true });
}

/** Not on a phone, where the keyboard would rise over what there is to read. */
export function focusForTyping(field: HTMLElement): void {
  const isInMenu = document.activeElement?.closest('[role="menu"]');
  if (!isInMenu && !matchMedia('(pointer: coarse)').matches) field.focus({ preventScroll: true });
}
