/** A user of the subpath exports. scripts/check-install.mjs compiles and runs it beside an installed peek. */

import assert from 'node:assert/strict';
import { join } from 'node:path';
import { openDb, peekHomeDir } from 'peek/db';
import { loadSessionEvents } from 'peek/mcp/event-blobs';
import { generatePlaywrightRepro } from 'peek/mcp/playwright-repro';
import { buildManifest, installManifests } from 'peek/native-host';

const db = openDb();
assert.equal(db.name, join(peekHomeDir(), 'sessions.db'));
assert.throws(() => loadSessionEvents('nosuch', { db }), /no session/);
assert.throws(() => generatePlaywrightRepro('nosuch', { db, network: 'recorded' }), /no session/);
db.close();

const { launcher } = installManifests({ userDataDir: join(peekHomeDir(), 'profile') });
assert.equal(buildManifest(launcher).path, launcher);
