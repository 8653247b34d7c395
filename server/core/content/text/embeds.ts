// A frame or a player would load another site into ours, so each becomes a link to what it showed.
import { unescape } from 'node:querystring';
import { isTag, type ChildNode, type Element } from 'domhandler';
import { cleanLine } from '#shared/rules/typed-text.ts';
import { quoted } from '../problem.ts';
import { element, type AddNote } from './tree.ts';

export const EMBEDS: ReadonlySet<string> = new Set(['iframe', 'video', 'audio', 'embed', 'object']);

// What the sites' own embed codes say, whatever they show.
const EMPTY_TITLE = /^(?:youtube video player|vimeo-player|google maps?)$/i;

type Target = { href: string; label: string };

function youtube(url: URL): Target | undefined {
  const id = /^\/(?:embed|v)\/([\w-]+)/.exec(url.pathname)?.[1];
  if (!id || !/(?:^|\.)youtube(?:-nocookie)?\.com$/.test(url.hostname)) return undefined;
  const isPlaylist = id === 'videoseries';
  const page = new URL(isPlaylist ? 'https://www.youtube.com/playlist' : `https://www.youtube.com/watch?v=${id}`);
  for (const [name, as] of Object.entries({ list: 'list', start: 't' })) {
    const value = url.searchParams.get(name);
    if (value) page.searchParams.set(as, value);
  }
  return { href: page.href, label: 'Watch on YouTube' };
}

function vimeo(url: URL): Target | undefined {
  const id = url.hostname === 'player.vimeo.com' ? /^\/video\/(\d+)/.exec(url.pathname)?.[1] : undefined;
  const path = [id, url.searchParams.get('h')].filter(Boolean).join('/');
  return id ? { href: `https://vimeo.com/${path}`, label: 'Watch on Vimeo' } : undefined;
}

/** Google refuses to open an embed address outside a frame, so the place is taken out of it. */
function googleMap(url: URL): Target | undefined {
  if (!/^(?:www|maps)\.google\.[a-z.]+$/.test(url.hostname) || !/^\/(?:maps|$)/.test(url.pathname)) return undefined;
  const packed = /[?&]pb=([^&]*)/.exec(url.search)?.[1] ?? '';
  const name = /!1s0x[^!]*!2s([^!]+)/.exec(packed)?.[1];
  const [, longitude, latitude] = /!2d(-?[\d.]+)!3d(-?[\d.]+)/.exec(packed) ?? [];
  const place = url.searchParams.get('q') ?? (name && unescape(name.replaceAll('+', ' ')));
  const query = place ?? (latitude && `${latitude},${longitude}`);
  const href = query ? `https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(query)}` : url.href;
  return { href, label: place ? `Open the map: ${place}` : 'Open the map' };
}

function targetOf(url: URL, tag: string): Target {
  const label = { video: 'Watch the video', audio: 'Listen' }[tag] ?? 'Open the page';
  return youtube(url) ?? vimeo(url) ?? googleMap(url) ?? { href: url.href, label };
}

export function linkCardFor(embed: Element, note: AddNote): ChildNode[] {
  const sources = [embed, ...embed.children.filter(isTag)].map(({ attribs }) => attribs.src ?? attribs.data);
  const written = sources.find(Boolean)?.trim() ?? '';
  const address = written.startsWith('//') ? `https:${written}` : written;
  const title = cleanLine(embed.attribs.title ?? '');
  if (/\.pdf$/i.test(address) && !URL.canParse(address)) {
    note(embed, `The <${embed.name}> is shown as a link to ${quoted(address)}.`);
    const link = element('a', { href: address }, title || unescape(address));
    link.startIndex = embed.startIndex;
    return [link];
  }
  if (!/^https?:/i.test(address) || !URL.canParse(address)) {
    const what = address ? ` of ${quoted(address)}` : '';
    note(embed, `The <${embed.name}>${what} is left out. Put it on a site such as YouTube, and link to it there.`);
    return [];
  }
  const { href, label } = targetOf(new URL(address), embed.name);
  const host = new URL(href).hostname.replace(/^www\./, '');
  note(embed, `The <${embed.name}> is shown as a link to ${host}, since the page loads nothing from other sites.`);
  const heading = title && !EMPTY_TITLE.test(title) ? title : label;
  return [element('a', { class: 'link-card', href }, element('strong', {}, heading), ' ', element('span', {}, host))];
}
