import { toHtml } from 'hast-util-to-html';
import { h, type Child } from 'hastscript';

const CONTENT_SECURITY_POLICY = "default-src 'none'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'";

const BASE_STYLE = `
:root { --background: #fff; --text: #1c2127; --muted: #59626c; --border: #d8dce1; --surface: #f1f3f5; }
* { box-sizing: border-box; }
body {
  max-width: 62rem; margin: 0 auto; padding: 1.5rem 1rem 3rem; color: var(--text); background: var(--background);
  font: 1rem/1.5 system-ui, sans-serif;
}
h1 { margin: 0 0 1rem; font-size: 1.7rem; line-height: 1.2; }
h2 { font-size: 1.25rem; }
h3, h4 { font-size: 1rem; }
p { margin: .5rem 0; }
a { color: inherit; text-underline-offset: .2em; }
summary { cursor: pointer; }
table { border-collapse: collapse; }
th, td { text-align: left; font-weight: normal; }
.number { text-align: right; font-variant-numeric: tabular-nums; }
`;

export interface PageOptions {
  title: string;
  /** CSS that follows the base rules. It is not escaped, so it must not contain user input. */
  style?: string;
  /** Emits `raw` nodes unescaped, for markup that its renderer has already escaped. */
  allowRawNodes?: boolean;
}

/** Serializes `body` as an HTML page that loads no resource and runs no script. Strings in `body` are escaped. */
export function renderPage(body: Child, { title, style = '', allowRawNodes = false }: PageOptions): string {
  const head = h('head', [
    h('meta', { charSet: 'utf-8' }),
    h('meta', { httpEquiv: 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('title', title),
    h('style', BASE_STYLE + style),
  ]);
  const page = h('html', { lang: 'en' }, head, h('body', h('main', h('h1', h('bdi', title)), body)));
  return `${toHtml([{ type: 'doctype' }, page], { allowDangerousHtml: allowRawNodes })}\n`;
}
