/** @jsxRuntime automatic */
import { hydrateRoot } from 'react-dom/client';
import { Minesweeper } from './Minesweeper';

const root = document.getElementById('root')!;
hydrateRoot(root, <Minesweeper seed={root.dataset.seed!} />);
