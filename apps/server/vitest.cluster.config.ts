import { defineConfig } from 'vitest/config';
import { baseTestConfig } from '../../vitest.base';

if (!process.env.TEST_DATABASE_URL) {
  throw new Error('These tests need PostgreSQL: set TEST_DATABASE_URL.');
}

export default defineConfig({
  ...baseTestConfig,
  test: {
    ...baseTestConfig.test,
    globalSetup: 'test/global-setup.ts',
    include: ['{src,test}/**/*.cluster.test.ts'],
  },
});
