/** Puts the keyboard where a new screen begins, since what it was on has just been removed. */
export function takeFocus(element: HTMLElement): void {
  element.focus({ preventScroll: true });
}

/** On a phone, focusing a field would raise the keyboard over what there is to read. */
export function takeFocusUnlessTouch(element: HTMLElement): void {
  if (!matchMedia('(pointer: coarse)').matches) takeFocus(element);
}
