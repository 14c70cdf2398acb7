export const style = `
:root { color-scheme: light dark; --page: #f2f3f5; --card: #fff; --ink: #1a1d24; --muted: #5a6170;
  --line: #c9cdd5; --accent: #3b5bdb; --link: #3451c7; --danger: #bb2323; --danger-soft: #fdecec }
@media (prefers-color-scheme: dark) {
  :root { --page: #111215; --card: #1f2126; --ink: #eceef2; --muted: #a3a9b6;
    --line: #474b55; --accent: #4263eb; --link: #9db1ff; --danger: #ff9494; --danger-soft: #3a1d1f }
}
* { box-sizing: border-box }
body { margin: 0; padding: 6vh 12px 24px; background: var(--page); color: var(--ink);
  font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
main { max-width: 30rem; margin: auto; padding: clamp(20px, 6vw, 32px); border-radius: 14px; background: var(--card) }
header { color: var(--link); font-weight: 600 }
h1 { margin: 8px 0; font-size: 1.35rem; line-height: 1.3 }
p { margin: 8px 0 }
a { color: var(--link) }
small, .muted { display: block; color: var(--muted); font-size: .875rem }
fieldset { min-width: 0; margin: 20px 0; padding: 0; border: 0 }
legend, label[for] { padding: 0; font-weight: 600 }
.choice { display: flex; gap: 10px; padding: 6px 0 }
.choice input { flex: none; width: 18px; height: 18px; margin: 3px 0 0; accent-color: var(--accent) }
.list { max-height: 18rem; overflow-y: auto }
#password { width: 100%; margin: 6px 0; padding: 10px 12px; border: 1px solid var(--muted); border-radius: 8px;
  background: none; color: inherit; font: inherit }
[role=alert] { padding: 10px 12px; border-radius: 8px; background: var(--danger-soft); color: var(--danger) }
.buttons { display: flex; flex-wrap: wrap; gap: 8px; margin-top: 20px }
button { flex: auto; padding: 10px 14px; border: 1px solid var(--line); border-radius: 8px;
  background: none; color: inherit; font: inherit; font-weight: 500; cursor: pointer }
button[value=allow] { flex-basis: 100%; border-color: var(--accent); background: var(--accent); color: #fff }
`;
