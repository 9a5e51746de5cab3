import { build } from 'esbuild';
import { bundleOptions } from './bundle';

await build(bundleOptions('dist'));
