import { defineConfig } from 'tsup';

/** Builds a library whose root is `src/index.ts` and whose subpaths are `src/<subpath>/index.ts`. */
export function libraryBuild(subpaths: readonly string[]): ReturnType<typeof defineConfig> {
  return defineConfig({
    entry: {
      index: 'src/index.ts',
      ...Object.fromEntries(subpaths.map((subpath) => [subpath, `src/${subpath}/index.ts`])),
    },
    format: ['esm', 'cjs'],
    target: 'es2022',
    clean: true,
    removeNodeProtocol: false,
    dts: {
      compilerOptions: {
        // tsup sets `baseUrl`, which TypeScript 6 deprecates.
        ignoreDeprecations: '6.0',
        // game-kit is never published, so its types must be inlined.
        paths: { '@parlour/game-kit': ['../game-kit/src/index.ts'] },
      },
    },
  });
}
