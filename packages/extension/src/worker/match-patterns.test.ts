import { siteOf } from '@peek/protocol/sites';
import { expect, test } from 'vitest';
import { matchPatterns } from './match-patterns';

test("Vault's port gets no script until the user turns it on", () => {
  const origin = 'http://127.0.0.1:8200';
  expect(siteOf({}, origin)).toMatchObject({ level: 0, secretApp: 'Vault' });
  expect(matchPatterns({}).all.excludeMatches).toContain(`${origin}/*`);
  expect(matchPatterns({ [origin]: { level: 1, maskTyping: false } }).all.excludeMatches).not.toContain(
    `${origin}/*`,
  );
});
