import { spawn } from 'node:child_process';
import { context } from 'esbuild';
import { bundleOptions } from './bundle';

const bundler = await context(bundleOptions('dist'));
await bundler.rebuild();
await bundler.watch();
spawn(process.execPath, ['--watch', 'dist/main.js', ...process.argv.slice(2)], {
  stdio: 'inherit',
}).on('exit', () => void bundler.dispose());
