import { configDefaults, mergeConfig } from 'vitest/config';
import { baseTestConfig } from '../../vitest.base';

export default mergeConfig(baseTestConfig, {
  test: {
    globalSetup: 'test/global-setup.ts',
    // These need PostgreSQL, and run through vitest.cluster.config.ts.
    exclude: [...configDefaults.exclude, '**/*.cluster.test.ts'],
  },
});
