import { ok, refuse } from '@parlour/game-kit';
import { checkField, checkLastField } from '../wire/fields';
import type { Outcome } from './types';

const LONGEST_SUGGESTION = 200;

function checkText(what: string, text: string, check = checkField): Outcome {
  const field = check(text);
  if (!field.ok) return refuse('invalid-text', field.error.message.replace('text', what));
  return text === '' ? refuse('invalid-text', `The ${what} cannot be empty.`) : ok(undefined);
}

export function checkKey(key: string): Outcome {
  return checkText('key', key);
}

export function checkChoice(option: string): Outcome {
  return checkText('choice', option, checkLastField);
}

export function checkLogin(name: string, password: string): Outcome {
  const checked = checkText('name', name);
  return checked.ok ? checkText('password', password, checkLastField) : checked;
}

export function checkRegistration(name: string, password: string): Outcome {
  const checked = checkLogin(name, password);
  // The original accepts a colon, and then cannot read the account back from its file.
  return checked.ok && (name + password).includes(':')
    ? refuse('invalid-text', 'A new name or password cannot hold a colon.')
    : checked;
}

export function checkSuggestion(text: string, answer: string): Outcome {
  const checked = checkText('suggestion', text);
  if (!checked.ok) return checked;
  if (!text.trim() || text.length > LONGEST_SUGGESTION || /\p{Cc}/u.test(text)) {
    return refuse(
      'invalid-text',
      `A suggestion is 1 to ${LONGEST_SUGGESTION} characters of visible text.`,
    );
  }
  return text.trim().toLowerCase() === answer.trim().toLowerCase()
    ? refuse('is-the-answer', 'That is the true answer. Make one up instead.')
    : checked;
}
