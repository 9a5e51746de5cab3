import { GAMES } from '../games';
import type { BotTask } from './pool';

export default function chooseMove({ game, request }: BotTask): unknown {
  return GAMES.find(({ id }) => id === game)!.chooseMove(request);
}
