/** Agents spell actions as other tools taught them. Whatever has one clear meaning is accepted. */

const TYPES = new Map(
  Object.entries({
    dblclick: 'doubleclick',
    click: 'tap rightclick',
    navigate: 'goto open',
    back: 'goback navigateback',
    forward: 'goforward',
    reload: 'refresh',
    wait: 'waitfor sleep waitforselector waitfortext waitforrequest',
    select: 'selectoption choose',
    press: 'presskey key keypress',
    scroll: 'scrollto scrollintoview',
    drag: 'draganddrop dragto',
    fill: 'clear',
    autofill: 'fillform',
    upload: 'uploadfile fileupload',
    evaluate: 'eval',
    ask_user: 'askuser',
  }).flatMap(([type, others]) => others.split(' ').map((other) => [other, type] as const)),
);

const FIELDS = {
  type: 'action',
  selector: 'ref source from',
  to: 'toSelector targetSelector destination dropTarget',
  value:
    'url key keys ms time duration direction option file files path paths script expression code function message',
  fields: 'overrides data',
  timeoutMs: 'timeout',
  until: 'state for',
};

const TAKES_TEXT = ['fill', 'type', 'select', 'press'];
const UNTIL = new Map(
  Object.entries({
    hidden: 'gone',
    detached: 'gone',
    attached: 'visible',
    element: 'visible',
    text: 'visible',
    response: 'request',
    time: undefined,
  }),
);

const KEYS = new Map([
  ...'Enter Escape Tab Space Backspace Delete Home End PageUp PageDown ArrowUp ArrowDown ArrowLeft ArrowRight Control Shift Alt Meta'
    .split(' ')
    .map((key) => [key.toLowerCase(), key] as const),
  ...Object.entries({
    return: 'Enter',
    esc: 'Escape',
    del: 'Delete',
    ctrl: 'Control',
    cmd: 'Meta',
    up: 'ArrowUp',
    down: 'ArrowDown',
    left: 'ArrowLeft',
    right: 'ArrowRight',
  }),
]);

type Spelled = Record<string, unknown>;

export function respell(given: unknown): unknown {
  if (!isRecord(given)) return given;
  const action = { ...given };
  for (const [field, others] of Object.entries(FIELDS))
    for (const other of others.split(' ')) move(action, other, field);
  if (typeof action.type !== 'string') return action;
  const word = action.type.toLowerCase().replace(/[\s_-]/g, '');
  const type = TYPES.get(word) ?? word;
  action.type = type;
  if (word === 'rightclick') action.button ??= 'right';
  if (word === 'clear') action.value ??= '';
  if (word === 'waitforrequest') action.until ??= 'request';

  move(action, 'target', type === 'drag' ? 'to' : 'selector');
  move(action, 'values', type === 'autofill' ? 'fields' : 'value');
  move(action, 'label', type === 'select' && action.value === undefined ? 'value' : 'name');
  const targeted = action.selector ?? action.role ?? action.name;
  if (TAKES_TEXT.includes(type) && (targeted || type === 'type')) move(action, 'text', 'value');
  if (type === 'drag') move(action, 'value', 'to');
  if (type === 'autofill') respellFields(action);
  if (type === 'wait') respellWait(action);
  if (Array.isArray(action.value)) action.value = action.value.join('\n');
  if (typeof action.value === 'number') action.value = String(action.value);
  if (type === 'press' && typeof action.value === 'string')
    action.value = action.value.replace(
      /[^+]{2,}/g,
      (key) => KEYS.get(key.trim().toLowerCase()) ?? key.trim(),
    );
  return action;
}

function respellFields(action: Spelled): void {
  if (typeof action.value === 'string') {
    try {
      action.value = JSON.parse(action.value);
    } catch {
      // Validation then says that `fields` must be an object.
    }
  }
  move(action, 'value', 'fields');
  if (isRecord(action.fields))
    action.fields = Object.fromEntries(
      Object.entries(action.fields).map(([key, value]) => [key, String(value)]),
    );
}

function respellWait(action: Spelled): void {
  const targeted = action.selector ?? action.role ?? action.name ?? action.text;
  if (targeted) move(action, 'value', /^\d+$/.test(String(action.value)) ? 'timeoutMs' : 'until');
  if (typeof action.timeoutMs === 'string') action.timeoutMs = Number(action.timeoutMs);
  for (const [until, field] of [
    ['gone', 'selector'],
    ['request', 'value'],
  ] as const) {
    if (action[until]) action.until = until;
    if (typeof action[until] === 'boolean') delete action[until];
    move(action, until, field);
  }
  if (UNTIL.has(String(action.until))) action.until = UNTIL.get(String(action.until));
  if (targeted || action.selector || action.until === 'request') return;
  if (action.value === undefined && !action.until) move(action, 'timeoutMs', 'value');
  if (action.value === undefined || (!action.until && /^\d+$/.test(String(action.value)))) return;
  if (!action.until && /^(\/|\*|https?:)/.test(String(action.value))) action.until = 'request';
  else move(action, 'value', 'text');
}

/** If both are given, both stay, and validation names the stray one. */
function move(action: Spelled, from: string, to: string): void {
  if (action[from] === undefined || action[to] !== undefined) return;
  action[to] = action[from];
  delete action[from];
}

function isRecord(value: unknown): value is Spelled {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
