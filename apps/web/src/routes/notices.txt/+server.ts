import { thirdPartyNotices } from '$lib/server/notices';

export const prerender = true;
export const trailingSlash = 'never';

export function GET(): Response {
  return new Response(thirdPartyNotices(), {
    headers: { 'content-type': 'text/plain; charset=utf-8' },
  });
}
