export const STYLES = `
:root {
  color-scheme: light dark;
  --page: #f5f6f8; --card: #fff; --line: #dcdfe5; --text: #1b1f27; --quiet: #535b69; --link: #1d4fc4;
  --error: #b01e1e; --error-fill: #fdecec; --warning: #7d4a00; --warning-fill: #fdf2d9;
  --info: #1d4fc4; --info-fill: #e9efff; --ok: #14653a; --ok-fill: #e3f5ea; --code: #eef0f4;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --page: #12151b; --card: #1b2029; --line: #333b49; --text: #e8ebf0; --quiet: #a8b1c0; --link: #93b4ff;
    --error: #ffa3a3; --error-fill: #451c1f; --warning: #f5cb74; --warning-fill: #3d2f10;
    --info: #a9c3ff; --info-fill: #1d2c50; --ok: #8fdfb0; --ok-fill: #153624; --code: #272e3a;
  }
}
* { box-sizing: border-box }
body { margin: 0; background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
header, main, footer { max-width: 1080px; margin: 0 auto; padding: 0 20px }
header { padding-top: 32px }
footer { padding-block: 32px; color: var(--quiet); font-size: 13px }
h1 { margin: 2px 0 8px; font-size: 28px; line-height: 1.2 }
h2 { margin: 36px 0 12px; font-size: 20px; break-after: avoid }
h3 { margin: 0; font-size: 15px }
p { margin: 6px 0 }
a { color: var(--link) }
code { padding: 1px 5px; border-radius: 4px; background: var(--code); font: 13px ui-monospace, monospace }
ul, ol { margin: 0; padding: 0; list-style: none }
img { display: block; max-width: 100%; height: auto; border: 1px solid var(--line); border-radius: 6px }
summary { padding: 2px 0; color: var(--link); cursor: pointer }
nav ul, .inline { display: flex; flex-wrap: wrap; gap: 2px 14px }
nav { margin-top: 16px }
.inline a, nav a { display: inline-block; min-width: 24px; line-height: 24px }
.brand { color: var(--quiet); font-size: 13px; font-weight: 600; letter-spacing: .04em }
.quiet { color: var(--quiet); font-size: 13px }
.figures { display: flex; flex-wrap: wrap; gap: 10px; margin-top: 18px }
.figures li { flex: 1 1 96px; color: var(--quiet) }
.figures strong { display: block; color: var(--tone, var(--text)); font-size: 26px; line-height: 1.2 }
.card, .figures li { padding: 12px 16px; border: 1px solid var(--line); border-radius: 10px; background: var(--card); break-inside: avoid }
.cards { display: grid; gap: 10px; grid-template-columns: minmax(0, 1fr) }
.finding { display: flex; flex-wrap: wrap; gap: 10px 20px; align-items: start; border-left: 4px solid var(--tone) }
.finding > div { flex: 1 1 340px; min-width: 0 }
.finding > img { max-width: min(100%, 340px) }
.tag { display: inline-block; margin-right: 6px; padding: 0 8px; border-radius: 10px; background: var(--fill, var(--code)); color: var(--tone, var(--text)); font-size: 12px; font-weight: 600; line-height: 20px }
.error { --tone: var(--error); --fill: var(--error-fill) }
.warning { --tone: var(--warning); --fill: var(--warning-fill) }
.info { --tone: var(--info); --fill: var(--info-fill) }
.ok { --tone: var(--ok); --fill: var(--ok-fill) }
.plain { --tone: var(--text); --fill: var(--code) }
.gallery { display: grid; gap: 10px; grid-template-columns: repeat(auto-fill, minmax(min(100%, 300px), 1fr)); align-items: start }
.gallery img { width: 100%; max-height: 320px; margin-bottom: 10px; object-fit: cover; object-position: top }
.rows li { padding: 4px 0 }
.rows li + li { border-top: 1px solid var(--line) }
.shots { display: flex; flex-wrap: wrap; gap: 10px; align-items: start; margin-top: 8px }
.shots img { max-width: min(100%, 480px) }
@page { size: A4; margin: 14mm 8mm }
@media print {
  :root { --page: #fff }
  body { font-size: 12px }
  h3 { font-size: 13px }
  code, .quiet { font-size: 11px }
  header { padding-top: 0 }
  nav { display: none }
  .finding > img { max-width: 240px }
  .gallery { grid-template-columns: repeat(3, 1fr) }
}`;
