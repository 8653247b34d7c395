import { render } from 'dom-serializer';
import { isTag, type ParentNode } from 'domhandler';
import fc from 'fast-check';
import { parseDocument } from 'htmlparser2';
import { describe, expect, test } from 'vitest';
import { eachElement, elementsIn, wordsOf } from './nodes.ts';
import { tidyOfficeHtml } from './tidy.ts';

function expectLinked(parent: ParentNode): void {
  parent.children.forEach((child, index, all) => {
    if (child.parent !== parent || child.prev !== (all[index - 1] ?? null) || child.next !== (all[index + 1] ?? null)) {
      expect.fail(`Badly linked: ${render(child)}`);
    }
    if (isTag(child)) expectLinked(child);
  });
}

/** The body, less the attributes that later passes remove. */
function tidy(source: string) {
  const document = parseDocument(source);
  const notes: string[] = [];
  tidyOfficeHtml(document, (_, message) => notes.push(message));
  expectLinked(document);
  eachElement(document, ({ name, attribs }) => {
    for (const [key, value] of Object.entries(attribs)) {
      const isKept = /^(?:href|id|name|src|alt|width|height|start|type|dir|colspan)$/.test(key);
      const isOurs =
        (key === 'class' && /^(?:task|footnotes)$/.test(value)) || (key === 'align' && /^t[dh]$/.test(name));
      if (!isKept && !isOurs) delete attribs[key];
    }
  });
  const { children } = elementsIn(document, /^body$/)[0] ?? document;
  return { html: render(children, { encodeEntities: 'utf8', emptyAttrs: true }), notes };
}

const saying = (...parts: string[]) => parts.map((part) => expect.stringContaining(part));
const clean = (html: string) => ({ html, notes: [] });
const mark = (n: number) => `<sup><a href="#footnote-${n}" id="footnote-ref-${n}">${n}</a></sup>`;
const back = (n: number) => ` <a href="#footnote-ref-${n}">↩︎</a>`;

describe('HTML written by hand', () => {
  test.each([
    '<h1 id="_top">A</h1>\n<p></p><p>&nbsp;  a <b>b</b> <span lang="id">c</span> <del>d</del><br></p>\n<div><ul><ul><li>e</li></ul></ul></div>',
    '<pre><code class="language-js"><span class="c1">// a</span>\n</code></pre><ol class="footnotes"><li class="task">b</li></ol>',
    '<table><tr><td align="right">1</td></tr></table><a href="https://www.google.com/url?q=https://example.com">a</a>',
  ])('is left exactly as it is: %s', (source) => {
    const document = parseDocument(source);
    tidyOfficeHtml(document, () => expect.fail('No note is due.'));
    expect(render(document)).toBe(render(parseDocument(source)));
  });

  test.each([
    ['<p style="font-weight:600">a <i>b</i></p><p></p>', '<p><strong>a </strong><i><strong>b</strong></i></p><p></p>'],
    ['<b>a <span style="font-weight:normal">b</span> c</b>', '<strong>a </strong><span>b</span><strong> c</strong>'],
    ['<b style="font-weight:bold">a</b><u style="text-decoration:none">b</u>', '<b>a</b>b'],
    ['<span style="font: italic 700 12px/1.5 Georgia">a</span>', '<span><strong><em>a</em></strong></span>'],
    ['<code style="background:yellow;font-family:monospace">a</code>', '<code>a</code>'],
    ['<ol style="list-style:upper-roman"><li>a</li></ol>', '<ol type="I"><li>a</li></ol>'],
    ['<table><tr><td style="text-align:right">1</td></tr></table>', '<table><tr><td align="right">1</td></tr></table>'],
    ['<img src="a.png" width="900" height="300" style="width:1.5in">', '<img src="a.png" width="144">'],
    ['<img src="a.png" width="900" height="300" style="width:50%">', '<img src="a.png" width="900" height="300">'],
  ])('keeps its structure while its styles become tags: %s', (source, html) => {
    expect(tidy(source)).toEqual(clean(html));
  });

  test.each([
    ['.a{font-weight:bold} p{font-weight:normal}', true],
    ['.a{font-weight:bold} .b{font-weight:normal}', false],
    ['#c{font-weight:bold} p.a.b{font-weight:normal}', true],
    ['p{font-weight:bold !important} #c{font-weight:normal}', true],
    ['body{font-weight:bold}', true],
    ['div p{font-weight:bold} p:hover, p::first-line, p:unheard-of{font-weight:bold}', false],
    ['h1, body > [class~=b]{font-weight:bold}', true],
    ['@media print{p{font-weight:bold}}', false],
    ['@media screen{p{font-weight:bold}}', true],
    ['h1{ no colon } p{font-weight:bold}', true],
  ])('follows the cascade of %s', (css, isBold) => {
    const { html } = tidy(`<style>${css}</style><body><p class="a b" id="c">x</p></body>`);
    expect(html).toBe(isBold ? '<p id="c"><strong>x</strong></p>' : '<p id="c">x</p>');
  });

  test('loses what is hidden, with a note for each', () => {
    expect(
      tidy(
        '<style>.x{display:none}</style><body>a<p hidden>one</p><b class="x">two</b><i style="visibility:hidden">three</i><img hidden src="a.png"><hr hidden></body>',
      ),
    ).toEqual({ html: 'a', notes: saying('hidden text "one"', '"two"', '"three"', 'A picture that is hidden') });
  });

  test('has one note for colour and one for alignment, and none for their defaults', () => {
    const chosen =
      '<p style="color:#c00">Sold out</p><p style="color:green;text-align:center">Open</p><center>Too</center>';
    expect(tidy(chosen).notes).toEqual(saying('Coloured text, such as "Sold out"', 'justified text, such as "Open"'));
    const defaults =
      '<p style="color:rgb(34, 34, 34);text-align:left">a <a href="/" style="color:blue">b</a></p><p align="center"><img src="a.png"></p>';
    expect(tidy(defaults).notes).toEqual([]);
  });

  test('says so when a style sheet is too involved to follow', () => {
    const { notes } = tidy(`<style>${'p{color:black}'.repeat(1000)}</style>${'<p>a</p>'.repeat(600)}`);
    expect(notes).toEqual(saying('too involved'));
  });
});

describe('pasted from Google Docs', () => {
  const PLAIN =
    'font-size:11pt;font-family:Arial,sans-serif;color:#000000;background-color:transparent;font-weight:400;font-style:normal;text-decoration:none;vertical-align:baseline;white-space:pre-wrap;';
  const span = (text: string, style = '') => `<span style="${PLAIN}${style}">${text}</span>`;
  const p = (inner: string, style = '') => `<p dir="ltr" style="line-height:1.38;${style}">${inner}</p>`;
  const li = (text: string, level: number, type = 'disc') =>
    `<li dir="ltr" aria-level="${level}" style="list-style-type:${type};font-weight:700;text-decoration:underline">${p(span(text))}</li>`;
  const paste = (inner: string) =>
    tidy(
      `<b style="font-weight:normal;" id="docs-internal-guid-0a1b-7fff">${inner}</b><br class="Apple-interchange-newline">`,
    );

  test.each([
    ['font-weight:700', '<strong>b</strong>'],
    ['font-style:italic', '<em>b</em>'],
    ['text-decoration:underline line-through', '<s><u>b</u></s>'],
    ['background-color:#ffff00', '<mark>b</mark>'],
    ['background-color:#ffffff', 'b'],
    ["font-family:'Roboto Mono',monospace;color:#188038", '<code>b</code>'],
    ["font-family:'Monotype Corsiva'", 'b'],
  ])('shows %s as written, and nothing else in bold', (style, html) => {
    expect(paste(p(span('a ') + span('b', style)))).toEqual(clean(`<p>a ${html}</p>`));
  });

  test('raises and lowers text, and joins neighbours of one look', () => {
    const shifted = (text: string, way: string) =>
      span(`<span style="font-size:0.6em;vertical-align:${way};">${text}</span>`);
    const bold = span('a ', 'font-weight:700') + span('b', 'font-weight:700;font-style:italic');
    expect(paste(bold + shifted('2', 'super') + shifted('3', 'sub'))).toEqual(
      clean('<strong>a <em>b</em></strong><sup>2</sup><sub>3</sub>'),
    );
  });

  test("takes a heading's and a link's look for the theme's, and drops empty lines", () => {
    const link = `<a href="https://example.com/" style="text-decoration:none;">${span('map', 'color:#1155cc;text-decoration:underline')}</a>`;
    expect(
      paste(
        `${p(span('Day', 'font-size:26pt'))}<h3 dir="ltr">${span('Venue', 'font-weight:700;color:#4a86e8')}</h3><br><br>${p(link)}`,
      ),
    ).toEqual(clean('<h1>Day</h1><h3>Venue</h3><p><a href="https://example.com/">map</a></p>'));
  });

  test('nests a list that stands beside its item, or is nested by level alone', () => {
    const html = '<ol><li>a<ol type="a"><li>b</li></ol></li><li>c</li></ol>';
    const [a, b, c] = [li('a', 1, 'decimal'), li('b', 2, 'lower-alpha'), li('c', 1, 'decimal')];
    expect(paste(`<ol>${a}<ol>${b}</ol>${c}</ol>`)).toEqual(clean(html));
    expect(paste(`<ul>${li('a', 1)}${li('b', 2)}</ul>`)).toEqual(clean('<ul><li>a<ul><li>b</li></ul></li></ul>'));
  });

  test('shows a checklist without the pictures of its boxes', () => {
    const item = (text: string, done: boolean) =>
      `<li role="checkbox" aria-checked="${done}" aria-level="1"><img src="data:image/png;base64,AA" aria-roledescription="checkbox">${p(span(text))}</li>`;
    expect(paste(`<ul>${item('a', true)}${item('b', false)}</ul>`)).toEqual(
      clean('<ul><li class="task">☑ a</li><li class="task">☐ b</li></ul>'),
    );
  });

  test('joins lines of code, with their indents and empty lines', () => {
    const line = (text: string) => p(span(text, "font-family:'Courier New',monospace"));
    expect(
      paste(`${p(span('Run:'))}${line('if a:')}${line('    b()')}<br>${line('c()')}<br>${p(span('Done'))}`),
    ).toEqual(clean('<p>Run:</p><pre><code>if a:\n    b()\n\nc()</code></pre><p>Done</p>'));
  });

  test('takes a whole article in a typewriter font for prose', () => {
    const words = 'word '.repeat(120).trim();
    expect(paste(p(span(words, 'font-family:Courier')))).toEqual(clean(`<p>${words}</p>`));
  });

  test('aligns cells as their paragraphs are', () => {
    const table = `<div dir="ltr" align="center"><table><tbody><tr><td style="vertical-align:top;background-color:#ff0">${p(span('a'))}</td><td>${p(span('1'), 'text-align: right;')}</td></tr></tbody></table></div>`;
    expect(paste(table)).toEqual(clean('<table><tbody><tr><td>a</td><td align="right">1</td></tr></tbody></table>'));
  });

  test('unwraps a picture, and warns that a cropped one shows whole', () => {
    const framed = (width: number) =>
      p(
        span(
          `<span style="display:inline-block;overflow:hidden;width:${width}px;"><img src="a.png" alt="Console" width="400" style="margin-left:0px;"></span>`,
        ),
      );
    expect(paste(framed(400))).toEqual(clean('<p><img src="a.png" alt="Console" width="400"></p>'));
    expect(paste(framed(250)).notes).toEqual(saying('A cropped picture near "Console"'));
  });
});

describe('downloaded from Google Docs', () => {
  const SHEET =
    '@import url(https://themes.example/fonts/css?kit=a);ol.lst-kix_n1-0{list-style-type:none}' +
    '.lst-kix_n1-0>li:before{content:"" counter(lst-ctn-kix_n1-0,decimal) ". "}' +
    '.lst-kix_n1-1>li:before{content:"" counter(lst-ctn-kix_n1-1,lower-roman) ". "}' +
    '.c0{color:#000000;font-weight:400;text-decoration:none}.c1{text-decoration:line-through}.c2{font-weight:700}' +
    '.c3{color:#1155cc;text-decoration:underline}.c4{color:inherit;text-decoration:inherit}.c5{margin-left:72pt}' +
    '.subtitle{color:#666666}h2{color:#4a86e8;font-style:italic}';
  const download = (body: string) =>
    tidy(
      `<html><head><style type="text/css">${SHEET}</style></head><body class="c9 doc-content">${body}</body></html>`,
    );

  test('keeps the meaning that its classes carry', () => {
    expect(
      download(
        '<p class="c7 title" id="h.a1b2c3d4"><span>Day</span></p><p class="subtitle"><span>Sub</span></p><h2 id="h.e5f6g7h8"><span>Where</span></h2><p><span class="c1">Room 3</span><span class="c0">&nbsp;Room &nbsp; &nbsp;</span><span class="c0 c2">5, Rp&nbsp;0</span></p><p class="c8"><span class="c0"></span></p><hr style="page-break-before:always;display:none;">',
      ),
    ).toEqual(clean('<h1>Day</h1><p>Sub</p><h2>Where</h2><p><s>Room 3</s> Room <strong>5, Rp&nbsp;0</strong></p>'));
  });

  test.each([
    [
      'https://www.google.com/url?q=https://example.com/?a%3D1%26b%3Dx%2By%23c&amp;sa=D&amp;ust=1',
      'https://example.com/?a=1&amp;b=x+y#c',
    ],
    [
      'https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fexample.com%2F&amp;data=05',
      'https://example.com/',
    ],
    ['https://www.google.com/url?q=javascript:a()', 'https://www.google.com/url?q=javascript:a()'],
    ['https://www.google.com/search?q=https://example.com', 'https://www.google.com/search?q=https://example.com'],
  ])('leads %s to its real target', (href, direct) => {
    expect(download(`<p><span class="c3"><a class="c4" href="${href}">a</a></span></p>`)).toEqual(
      clean(`<p><a href="${direct}">a</a></p>`),
    );
  });

  test('keeps the bookmarks that links lead to', () => {
    expect(
      download(
        '<p><a href="#heading=h.a1b2c3d4">a</a><a href="#id.x">b</a></p><h2 id="h.a1b2c3d4">c</h2><a id="id.x"></a><a id="t.0"></a><p>d</p>',
      ).html,
    ).toBe('<p><a href="#h.a1b2c3d4">a</a><a href="#id.x">b</a></p><h2 id="h.a1b2c3d4">c</h2><p id="id.x">d</p>');
  });

  test('keeps a bookmark whose link is percent-encoded', () => {
    expect(download('<p><a href="#caf%C3%A9">a</a><a name="café">b</a></p>').html).toContain('<a name="café">');
  });

  test('nests lists by class or indent, and goes on counting after a paragraph', () => {
    const list = (name: string, kind: string, start: number, item: string) =>
      `<${name} class="c6 lst-kix_${kind}" start="${start}">${item}</${name}>`;
    const body = [
      list('ol', 'n1-0 start', 1, '<li>a</li>'),
      list('ol', 'n1-1 start', 1, '<li>b</li>'),
      list('ol', 'n1-0', 2, '<li>c</li>'),
      list('ul', 'b2-0 start', 1, '<li class="c5">d</li>'),
      '<p>e</p>',
      list('ol', 'n1-0', 3, '<li>f</li>'),
    ];
    expect(download(body.join(''))).toEqual(
      clean(
        '<ol><li>a<ol type="i"><li>b</li></ol></li><li>c<ul><li>d</li></ul></li></ol><p>e</p><ol start="3"><li>f</li></ol>',
      ),
    );
  });

  test('keeps footnotes, and leaves out comments, the header and the footer', () => {
    const body =
      '<div><p><span>Internal</span></p></div>' +
      '<p>a<sup><a href="#ftnt1" id="ftnt_ref1">[1]</a></sup><sup><a href="#cmnt1" id="cmnt_ref1">[a]</a></sup></p>' +
      '<div><p><span>Draft 2</span></p></div><hr class="c6">' +
      '<div><p><a href="#ftnt_ref1" id="ftnt1">[1]</a><span>&nbsp;Source.</span></p></div>' +
      '<div class="c7"><p><a href="#cmnt_ref1" id="cmnt1">[a]</a><span>Is this true?</span></p><p><span>Ask legal</span></p></div>';
    expect(download(body)).toEqual({
      html: `<p>a${mark(1)}</p><ol class="footnotes"><li id="footnote-1">Source.${back(1)}</li></ol>`,
      notes: saying('footer "Internal"', 'footer "Draft 2"', 'comment, "Is this true? Ask legal", is left out'),
    });
  });
});

describe('from Word', () => {
  const word = (body: string, css = '') =>
    tidy(
      `<html><head><meta name=Generator content="Microsoft Word 15"><style><!--\n${css}\n--></style></head><body lang=EN-US>\n<div class=WordSection1>\n${body}\n</div>\n</body></html>`,
    );
  const GAP = `<span style='font:7.0pt "Times New Roman"'>&nbsp;&nbsp;\n</span>`;
  const item = (marker: string, text: string, list = 'l0 level1', font = 'Calibri') =>
    `<p class=MsoListParagraphCxSpMiddle style='text-indent:-.25in;mso-list:${list} lfo1'><![if !supportLists]><span\nstyle='font-family:${font}'><span style='mso-list:Ignore'>${marker}${GAP}</span></span><![endif]>${text}<o:p></o:p></p>\n\n`;

  test('makes a nested list of bulleted paragraphs', () => {
    expect(
      word(
        item('§', 'Laptop', 'l0 level1', 'Wingdings') +
          item('o', 'Charger', 'l0 level2', '"Courier New"') +
          item('Ø', '<b>Badge</b>', 'l0 level1', 'Wingdings'),
      ),
    ).toEqual(clean('<ul><li>Laptop<ul><li>Charger</li></ul></li><li><strong>Badge</strong></li></ul>'));
  });

  test.each([
    [['3.', '4.'], '<ol start="3"><li>x</li><li>x</li></ol>'],
    [['1)', '1)'], '<ol><li>x</li></ol><ol><li>x</li></ol>'],
    [['h.', 'i.'], '<ol start="8" type="a"><li>x</li><li>x</li></ol>'],
    [['(i)', '(ii)'], '<ol type="i"><li>x</li><li>x</li></ol>'],
    [['IV.', 'V.'], '<ol start="4" type="I"><li>x</li><li>x</li></ol>'],
    [['Pasal 1', 'Pasal 2'], '<p>Pasal 1 x</p><p>Pasal 2 x</p>'],
  ])('numbers %j as written', (markers, html) => {
    expect(word(markers.map((marker) => item(marker, 'x')).join(''))).toEqual(clean(html));
  });

  test("reads the kind of number from the list's rule", () => {
    const css =
      '@list l0:level1\n\t{mso-level-number-format:alpha-lower;\n\tmso-level-text:"%1\\)";}\n@list l1:level1 {mso-level-text:\\F0B7;}';
    expect(word(item('i)', 'x'), css).html).toBe('<ol start="9" type="a"><li>x</li></ol>');
  });

  test("keeps a heading's number, and says that an outline's is shortened", () => {
    const heading = item('2.1', 'Scope').replace('<p class=MsoListParagraphCxSpMiddle', '<h2').replace('</p>', '</h2>');
    expect(word(heading + item('1.', 'a') + item('1.1.', 'b', 'l0 level2'))).toEqual({
      html: '<h2>2.1 Scope</h2><ol><li>a<ol><li>b</li></ol></li></ol>',
      notes: saying('such as "1.1."'),
    });
  });

  test('finds the lists of a filtered page by their gaps and indents', () => {
    const line = (margin: string, start: string) =>
      `<p class=MsoListParagraph style='${margin}text-indent:-.25in'>${start}x</p>`;
    const body =
      line('', `1.${GAP}`) +
      line('margin-left:1.0in;', `<span style='font-family:Symbol'>·${GAP}</span>`) +
      line('margin-left:1.5in;', `${GAP}i.${GAP}`) +
      line('', `2.${GAP}`);
    expect(word(body, 'p.MsoListParagraph, li.MsoListParagraph {margin:0in 0in 8.0pt .5in;}')).toEqual(
      clean('<ol><li>x<ul><li>x<ol type="i"><li>x</li></ol></li></ul></li><li>x</li></ol>'),
    );
  });

  test('reads named styles, and drops spacers and the wrapping of its source', () => {
    const body =
      '<p class=MsoTitle><a name="_Hlk1"><span lang=IN>Cloud\nDay</span></a><o:p></o:p></p>\n<p class=MsoNormal><o:p>&nbsp;</o:p></p>\n' +
      `<p class=MsoToc1><a href="#_Toc1">Venue<span style='display:none;mso-hide:screen'>2</span></a></p>\n<h1><a name="_Toc1">Venue</a></h1>` +
      '<p class=MsoQuote>a</p>\n<p class=MsoQuote>b<br>\nc</p><p class=MsoNormal><img src="a.png"></p><p class=MsoCaption>Figure 1</p>';
    expect(word(body, 'p.MsoQuote {font-style:italic;color:#0F4761;}')).toEqual(
      clean(
        '<h1>Cloud Day</h1><ul><li><a href="#_Toc1">Venue</a></li></ul><h1><a name="_Toc1">Venue</a></h1>' +
          '<blockquote><p>a</p><p>b<br>c</p></blockquote><figure><img src="a.png"><figcaption>Figure 1</figcaption></figure>',
      ),
    );
  });

  test('shows symbols as the characters that they look like', () => {
    const body = `<p><span style='font-family:Wingdings'>à&#xF0FC;</span> <span style='font-family:Symbol'>m³ ∑</span></p>`;
    expect(word(body)).toEqual(clean('<p>→✓ μ≥ ∑</p>'));
  });

  test('accepts tracked changes, and leaves out comments and hidden text', () => {
    const body =
      `<p class=MsoNormal><a style='mso-comment-reference:R_1'>Costs</a><span class=MsoCommentReference><![if !supportAnnotations]><a class=msocomanchor href="#_msocom_1">[R1]</a><![endif]><span style='mso-special-character:comment'>&nbsp;</span></span> ` +
      '<span class=msoDel><del cite="mailto:Reviewer">ten</del></span><span class=msoIns><ins cite="mailto:Reviewer">five</ins></span>' +
      `<span style='display:none;mso-hide:all'>or less</span></p>` +
      `<div style='mso-element:comment-list'><hr class=msocomoff><div style='mso-element:comment'><div class=msocomtxt><p class=MsoCommentText><a href="#_msoanchor_1" class=msocomoff>[R1]</a>Too low</p></div></div></div>`;
    expect(word(body, 'span.msoIns {text-decoration:underline;color:teal;}')).toEqual({
      html: '<p>Costs five</p>',
      notes: saying('"ten" is marked as deleted', 'hidden text "or less"', 'comment, "Too low"'),
    });
  });

  test('numbers footnotes and endnotes in the order of their marks', () => {
    const link = (to: string, name: string) =>
      `<a href="#${to}" name="${name}" title=""><span class=MsoFootnoteReference><![if !supportFootnotes]>[9]<![endif]></span></a>`;
    const notes = (kind: string, text: string) =>
      `<div><br clear=all><hr align=left size=1 width="33%">\n<div id=${kind}1><p>${link(`_${kind}ref1`, `_${kind}1`)} ${text}</p></div></div>`;
    const body = `<p>a${link('_edn1', '_ednref1')} b${link('_ftn1', '_ftnref1')} c${link('_ftn2', '_ftnref2')}</p>${notes('ftn', 'Foot')}${notes('edn', 'End</p><p>More')}`;
    expect(word(body, 'span.MsoFootnoteReference {vertical-align:super;}')).toEqual({
      html: `<p>a${mark(1)} b${mark(2)} c<sup>[9]</sup></p><ol class="footnotes"><li id="footnote-1"><p>End</p><p>More${back(1)}</p></li><li id="footnote-2">Foot${back(2)}</li></ol>`,
      notes: saying('The footnote "[9]" came without its text'),
    });
  });

  test('shows a VML picture once, with or without its fallback', () => {
    const vml = `<!--[if gte vml 1]><v:shapetype id="t75"></v:shapetype><v:shape alt="Map" style='width:150pt'><v:imagedata src="a.png" o:title=""/></v:shape><![endif]-->`;
    expect(word(`<p>${vml}<![if !vml]><img width=200 src="b.png" v:shapes="s1"><![endif]></p>`).html).toBe(
      '<p><img width="200" src="b.png"></p>',
    );
    expect(word(`<p>${vml}</p>`).html).toBe('<p><img src="a.png" alt="Map" width="200"></p>');
  });

  test('takes a text box out of the table that places it', () => {
    const box = `<span style='mso-ignore:vglayout'><table><tr><td><div class=shape><p>Boxed</p></div></td></tr></table></span>`;
    expect(word(`<p class=MsoNormal>${box}After</p>`)).toEqual(clean('<p>Boxed</p><p>After</p>'));
  });
});

test('reads what Word for the web pastes', () => {
  const line = (text: string, attributes = '', inner = '') =>
    `<p class="Paragraph SCXW1 BCX0" ${attributes} style="font-weight:normal;color:windowtext"><span class="TextRun SCXW1" lang="EN-US"><span class="NormalTextRun" ${inner}>${text}</span></span><span class="EOP SCXW1">&nbsp;</span></p>`;
  const item = (name: string, start: number, level: number, text: string) =>
    `<div class="ListContainerWrapper"><${name} start="${start}"><li data-aria-level="${level}" class="OutlineElement">${line(text)}</li></${name}></div>`;
  const changes =
    '<span class="TrackChangeTextDeletion">old</span><span class="TextRun TrackChangeTextInsertion" style="font-weight:bold;text-decoration:underline;color:red">new</span>';
  const blocks = [
    line('Day', '', 'data-ccp-parastyle="Title"'),
    line('Plan', 'role="heading" aria-level="2"'),
    line(''),
    line(changes),
  ];
  expect(
    tidy(
      `${blocks.map((block) => `<div class="OutlineElement">${block}</div>`).join('')}<div>${item('ol', 1, 1, 'a')}${item('ul', 1, 2, 'b')}</div><div>${item('ol', 2, 1, 'c')}</div>`,
    ),
  ).toEqual({
    html: '<h1>Day</h1><h2>Plan</h2><p><strong>new</strong></p><ol><li>a<ul><li>b</li></ul></li><li>c</li></ol>',
    notes: saying('"old" is marked as deleted'),
  });
});

test('reads what LibreOffice saves', () => {
  const source =
    '<head><meta name="generator" content="LibreOffice 7.4"/><style>p { text-align: left }</style></head><body><div title="header"><p>Draft</p></div>\n' +
    '<p>\n<strike>a</strike><a class="sdfootnoteanc" name="sdfootnote1anc" href="#sdfootnote1sym"><sup>1</sup></a></p>\n' +
    '<ul>\n\t<li><p>b</p>\n</ul>\n<ol type="a">\n\t<ol type="a">\n\t\t<li value="2"><p>c</p>\n\t</ol>\n</ol>\n' +
    '<p><font face="Liberation Mono, monospace">if\nd:</font><br/>\n<font face="Liberation Mono, monospace">\n   e()</font></p>\n' +
    '<table><thead><tr><td><p align="right">\n\t\tf</p>\n</td></tr></thead></table>\n' +
    '<div id="sdfootnote1"><p class="sdfootnote"><a class="sdfootnotesym" name="sdfootnote1sym" href="#sdfootnote1anc">1</a>\n\tg</p>\n</div></body>';
  expect(tidy(source)).toEqual({
    html:
      `<p><s>a</s>${mark(1)}</p><ul><li>b<ol start="2" type="a"><li>c</li></ol></li></ul><pre><code>if d:\n    e()</code></pre>` +
      `<table><thead><tr><th align="right">f</th></tr></thead></table><ol class="footnotes"><li id="footnote-1">g${back(1)}</li></ol>`,
    notes: saying('footer "Draft"'),
  });
});

test('loses no word without a note, and repeats none', () => {
  const SHOWN = `p, div, b, h2, ul, ol start=3, li, li aria-level=3, table, tr, td, o:p, blockquote, pre, sup,
    p class=MsoQuote, p class=MsoCaption, p class=MsoToc2, p class=MsoTitle, li role=checkbox, a name=_Toc1,
    a href=#_Toc1, span style=font-weight:normal, span style=font-style:italic, span style=font-family:Consolas,
    span style=mso-ignore:vglayout`.split(/,\s+/);
  const HIDDEN = ['span hidden', 'span class=msoDel', 'div class=msocomtxt', 'div title=footer'];
  const LEAVES = [
    ' WORD ',
    ' WORD ',
    ' WORD ',
    '&nbsp;',
    '<br>',
    '<img src=a.png>',
    '<a href=#_ftn1>[1]</a>',
    '<p><a href=#_ftnref1>[1]</a> WORD </p>',
    '<p style="mso-list:l0 level2"><span style=mso-list:Ignore>2.</span> WORD </p>',
    '<p style="mso-list:l1 level1"><span style=mso-list:Ignore>·</span> WORD </p>',
  ];
  const { nodes } = fc.letrec<{ nodes: string; node: string }>((tie) => ({
    nodes: fc.array(tie('node'), { maxLength: 4 }).map((all) => all.join('')),
    node: fc.oneof(
      { maxDepth: 5, depthSize: 'large' },
      fc.constantFrom(...LEAVES),
      fc
        .tuple(fc.constantFrom(...SHOWN, ...HIDDEN), tie('nodes'))
        .map(([tag, inner]) => `<${tag}>${inner}</${tag.split(' ')[0]}>`),
    ),
  }));
  const wordsIn = (source: string, isLeftOut?: (attributes: object) => boolean) => {
    const document = parseDocument(source);
    eachElement(document, (node) => {
      if (isLeftOut?.(node.attribs)) node.children = [];
    });
    return (document.children.map(wordsOf).join(' ').match(/w\d+w/g) ?? []).toSorted();
  };
  const isHidden = (attributes: object) => /"hidden"|msoDel|msocomtxt|footer/.test(JSON.stringify(attributes));

  fc.assert(
    fc.property(nodes, (body) => {
      let count = 0;
      const source = `<o:p></o:p>${body}`.replaceAll('WORD', () => `w${count++}w`);
      const { html, notes } = tidy(source);
      const visible = wordsIn(source, isHidden);
      expect(wordsIn(html)).toEqual(visible);
      if (visible.length < count) expect(notes.join()).toMatch(/w\d+w|…/);
    }),
    { seed: 2718, numRuns: 500 },
  );
});
