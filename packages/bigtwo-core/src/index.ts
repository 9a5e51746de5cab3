export { unwrap, type Result } from '@parlour/game-kit';
