import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { readSlug } from '#server/core/content/field-values.ts';
import { contentFileAt } from '#server/core/content/find-files.ts';
import { reasonOf } from '#server/core/content/problem.ts';
import { readSettings } from '#server/platform/config/settings.ts';
import { UserError } from '#server/platform/user-error.ts';
import { formatInZone } from '#shared/rules/dates.ts';
import { slugify } from '#shared/rules/slug.ts';
import { print } from '../output.ts';

const DAY = 24 * 60 * 60 * 1000;

type Starter = { fields: string; markdown: string; html: string };

function eventStarter(dayIn: (days: number) => string): Starter {
  return {
    fields: `# offline needs event_location. online needs join_url, which only confirmed attendees get. With both, it is hybrid.
event_type: offline
event_location: Jakarta
# map_url: https://maps.example.com/your-venue
# join_url: https://meet.example.com/your-room

# Times are in the site's zone unless you add one. "10 Maret 2027 09.00 WITA" works too.
event_date: ${dayIn(30)} 09:00
# end_date: ${dayIn(30)} 12:00
registration_deadline: ${dayIn(28)} 17:00

# Leave this out for unlimited seats.
max_participants: 100
# When the event is full, people can queue for seats that come free.
waitlist: true

# Registration opens at this time, and an unconfirmed seat is held for this long.
# registration_opens: ${dayIn(7)} 10:00
# hold: 2h

# Who may come. An unlisted event is in no list, so give it a slug that cannot be guessed.
# visibility: unlisted
# approval: true
# business_email_only: true
# blocked_domains: [rival.example]

# A question's type is text, choice, choices or consent. Its answers are kept under its key.
# questions:
#   - { key: industry, label: Industry, type: choice, options: [Banking, Retail], required: true }
#   - { key: sponsor, label: Share my details with the sponsor, type: consent }

# speakers:
#   - { name: Full Name, role: Head of Security, photo: ./speaker.jpg }
# partners:
#   - { name: Company, logo: ./logo.png, url: https://example.com }

# Guests are mailed the materials once the event is over.
# materials:
#   - { label: Slides, file: ./slides.pdf }
#   - { label: Recording, url: https://video.example.com/recording }
# certificate_hours: 3`,
    markdown: 'Say who the event is for and what they will learn.\n\n## Agenda\n\n- 09:00 Welcome',
    html: '<p>Say who the event is for and what they will learn.</p>\n\n<h2>Agenda</h2>\n<ul>\n  <li>09:00 Welcome</li>\n</ul>',
  };
}

function articleStarter(dayIn: (days: number) => string): Starter {
  return {
    fields: `# A new name makes a new category.
category: Cloud Security

# The article stays hidden until then. Add a time, such as 09:00, to choose the hour.
publish_date: ${dayIn(0)}`,
    markdown: 'The first 150 characters become the teaser.\n\n## A heading\n\nMore text.',
    html: '<p>The first 150 characters become the teaser.</p>\n\n<h2>A heading</h2>\n<p>More text.</p>',
  };
}

function targetOf(given: string): { file: string; format: 'markdown' | 'html'; title: string } {
  const named = contentFileAt(given);
  if (named?.format === 'docx')
    throw new UserError('A starter file is Markdown or HTML. In Word, type the fields as the first lines.');
  const name = named?.name ?? given.trim();
  try {
    readSlug(name);
  } catch (error) {
    throw new UserError(`${reasonOf(error).split('. ')[0]}. Choose another name.`);
  }
  const words = /\s/.test(name) ? name : name.replace(/[-_]+/g, ' ');
  const title = words.replace(/^./u, (first) => first.toUpperCase());
  return { file: named?.file ?? `${slugify(name)}.md`, format: named?.format ?? 'markdown', title };
}

export async function writeStarter(kind: 'events' | 'news', given: string): Promise<void> {
  const { file, format, title } = targetOf(given);
  const { SITE_TIME_ZONE } = readSettings({ SITE_TIME_ZONE: process.env.SITE_TIME_ZONE });
  const dayIn = (days: number): string => formatInZone(new Date(Date.now() + days * DAY), SITE_TIME_ZONE, 'YYYY-MM-DD');
  const starter = kind === 'events' ? eventStarter(dayIn) : articleStarter(dayIn);
  const text = `---
# Lines that start with # are comments. The file's name is the page's address, unless you add "slug:".
title: ${/^\p{L}[\p{L}\p{N} ]*$/u.test(title) ? title : JSON.stringify(title)}

${starter.fields}

# JPEG, PNG, WebP or SVG, up to 15 MB, beside this file. Wide pictures suit best.
# image: ./cover.jpg

# While this is true, publishing only stores a draft.
# draft: true
---

${starter[format]}
`;
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(file, text, { flag: 'wx' });
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown error';
    if (code === 'EEXIST') throw new UserError(`${file} exists already. Edit it, or choose another name.`);
    throw new UserError(`Cannot write ${file} (${code}). Choose a folder that you may write to.`);
  }
  print(`Wrote ${file}. Edit it, then run: gardawan ${kind} publish ${/\s/.test(file) ? `"${file}"` : file}`);
}
