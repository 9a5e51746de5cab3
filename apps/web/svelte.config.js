import adapter from '@sveltejs/adapter-static';

/** @type {import('@sveltejs/kit').Config} */
export default {
  compilerOptions: {
    warningFilter: (warning) => !warning.filename?.includes('.svelte-kit/generated'),
  },
  kit: {
    adapter: adapter(),
    // Written into each page, so the policy holds on any static host too.
    csp: { mode: 'hash', directives: { 'script-src': ['self'], 'object-src': ['none'] } },
    // Every page is listed, and a test reports broken links in the docs.
    prerender: { crawl: false },
    serviceWorker: { register: false },
  },
};
