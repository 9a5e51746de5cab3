import { existsSync } from 'node:fs';
import { expect, it } from 'vitest';
import { PATHS_BY_SLUG, TEXT_FILES } from './doc-files';
import { renderDoc } from './render-doc';

const ROOT = new URL('../../../../../', import.meta.url);

it('links only to files and headings that exist', () => {
  const docs = new Map([...PATHS_BY_SLUG.values()].map((path) => [path, renderDoc(path)]));
  const links = [...docs].flatMap(([from, doc]) => doc.links.map((to) => ({ from, to })));
  const broken = links.filter(({ to }) => {
    const [file, anchor] = to.split('#');
    if (!anchor || !docs.has(file)) return !existsSync(new URL(file, ROOT));
    return !docs.get(file).headings.some(({ id }) => id === anchor);
  });
  expect(links.length).toBeGreaterThan(20);
  expect(broken).toEqual([]);
});

it('shows an HTML example as highlighted text, not as markup', () => {
  const path = [...TEXT_FILES.keys()].find((path) => path.endsWith('.html'));
  const { html } = renderDoc(path);
  expect(html).toContain('class="hljs-tag"');
  expect(html).not.toContain('<script');
});
