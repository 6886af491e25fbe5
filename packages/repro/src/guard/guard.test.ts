import { expect, test } from 'vitest';
import { isDeletion, isWrite } from './is-deletion';
import { createdIds, nameWrite, otherNames } from './record-names';

const request = (line, body) => ({
  method: line.split(' ')[0],
  url: `http://a.test${line.split(' ')[1]}`,
  body,
});
const graphql = (query) => JSON.stringify({ query });

test.each([
  ['DELETE /users/1', undefined, true],
  ['POST /users/1/delete', undefined, true],
  ['POST /trpc/user.removeMany', undefined, true],
  ['POST /users/1', 'name=Ann&_method=DELETE', true],
  ['POST /api', '{"action":"destroy","id":1}', true],
  ['POST /graphql', graphql('mutation Go($id: ID!) { deleteUser(id: $id) }'), true],
  ['GET /users/1/delete', undefined, true],
  ['GET /admin?action=delete&id=1', undefined, true],
  ['POST /users/1/trash', undefined, true],
  ['POST /api/deleteuser', undefined, true],
  ['PATCH /users/1', '{"deleted":true}', true],
  ['GET /users?delete=3', undefined, true],
  ['PATCH /users/1', '{"deleted":false}', false],
  ['GET /deleted-items', undefined, false],
  ['POST /notes', '{"text":"delete the old branch"}', false],
  ['POST /graphql', graphql('query { removedUsers { id } }'), false],
])('%s %s is a deletion: %s', (line, body, deletes) => {
  expect(isDeletion(request(line, body))).toBe(deletes);
});

test("a GraphQL query and a dev server's own post change nothing", () => {
  expect(isWrite(request('POST /graphql', graphql('{ me { id } }')))).toBe(false);
  expect(isWrite(request('POST /__nextjs_original-stack-frames', '{}'))).toBe(false);
  expect(isWrite(request('POST /graphql', graphql('mutation { save }')))).toBe(true);
});

test.each([
  ['PATCH /users/1', undefined, 'PATCH /users/2', undefined, ['2']],
  ['POST /users/ann/ban', undefined, 'POST /users/bob/ban', undefined, ['bob']],
  ['POST /ban', '{"user":{"id":1},"requestId":"a"}', 'POST /ban', '{"user":{"id":2},"requestId":"b"}', ['2']],
  ['POST /ban', 'user_id=1', 'POST /ban', 'user_id=2', ['2']],
  ['POST /ban?ids=1&ids=2', undefined, 'POST /ban?ids=2&ids=3', undefined, ['3']],
  ['POST /approve', '{"transactionId":1}', 'POST /approve', '{"transactionId":2}', ['2']],
  [
    'POST /ban',
    '{"user":"ann","name":"Draft one"}',
    'POST /ban',
    '{"user":"bob","name":"Draft two"}',
    ['bob'],
  ],
  ['PUT /users/undefined', undefined, 'PUT /users/2', undefined, []],
  ['POST /user/1', undefined, 'POST /users/1', undefined, undefined],
])('after %s %s, %s %s names %j', (was, wasBody, now, body, names) => {
  const [recorded, write] = [nameWrite(request(was, wasBody)), nameWrite(request(now, body))];
  expect(otherNames(write, recorded, (word) => word === 'bob')).toEqual(names);
});

test('a reply names the record that it made, and not those that it lists or belongs to', () => {
  expect(createdIds('{"data":{"id":7,"owner":{"id":2},"all":[{"id":1}]}}')).toEqual(['7']);
  expect(createdIds('[{"id":1}]')).toEqual([]);
});
