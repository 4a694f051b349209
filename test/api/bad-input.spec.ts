import { once } from 'node:events';
import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import WebSocket from 'ws';
import * as z from 'zod/mini';
import { topicMessageSchema } from '#common/live/protocol.js';
import { publish, report } from '../support/alerts.js';
import { faultIn, fuzzEndpoint, ROUNDS, sample } from '../support/bad-input/fuzz-endpoint.js';
import { fieldsOf, operationsIn } from '../support/bad-input/operations.js';
import { watchRows } from '../support/bad-input/row-changes.js';
import { startStage } from '../support/bad-input/stage.js';
import { awkwardText, badValue, nested, toJson } from '../support/bad-input/values.js';
import { damagesTo, send, wireOf } from '../support/bad-input/wire.js';
import { until } from '../support/until.js';

const TIME_LIMIT_MS = 180_000 + 30_000 * ROUNDS;

/** Its code comes only with the cookie of a whole sign-in. It is reached, and refuses. */
const NEVER_ACCEPTED = {
  'POST /api/auth/google/exchange': expect.stringContaining('google_failed'),
};

let stage, site, operations, changedTables, strayIds;
beforeAll(async () => {
  stage = await startStage();
  site = stage.site;
  operations = operationsIn((await site.visitor.get('/api/openapi.json')).body);
  strayIds = [
    '00000000-0000-0000-0000-000000000000',
    'ffffffff-ffff-ffff-ffff-ffffffffffff',
    (await site.member()).user.id,
    (await report(await site.member(), { reported_at: site.now().toISOString() })).id,
  ];
  // With no job running, whatever changes in the database is the last request's doing.
  await site.instances[0].call('stopJobs');
  await site.runJob('outbox');
  changedTables = await watchRows(site);
});
afterAll(() => stage?.stop());

const loggedErrors = () =>
  site.instances[0].output.split('\n').filter((line) => line.includes('"level":"error"'));

it('would notice a refusal that left a write behind', async () => {
  await stage.member.post('/api/invites/create');
  const refusal = await stage.member.post('/api/ice-alerts', {});
  expect(faultIn({ ...refusal, ...refusal.body }, await changedTables())).toBe(
    'was refused as location_required, but changed invites',
  );
});

describe('every endpoint', () => {
  const results = new Map();
  beforeAll(async () => {
    for (const operation of operations) {
      results.set(
        operation.route,
        await fuzzEndpoint(stage, operation, { strayIds, changedTables }),
      );
    }
    if (process.env.BAD_INPUT_ROUNDS) {
      const total = (key) => [...results.values()].reduce((sum, result) => sum + result[key], 0);
      console.log(
        `${results.size} endpoints, ${total('sent')} requests, ${total('accepted')} accepted`,
      );
    }
  }, TIME_LIMIT_MS);

  it('is reached, since it accepts the request that the bad ones are made from', () => {
    // A new endpoint that needs a row to exist, or a special value, gets a scene in stage.ts.
    const refused = [...results].filter(([, { valid }]) => valid.status >= 400);
    expect(Object.fromEntries(refused.map(([route, { valid }]) => [route, valid.text]))).toEqual(
      NEVER_ACCEPTED,
    );
  });

  it('answers bad input with a clear refusal and no write, or accepts it', () => {
    expect([...results.values()].flatMap(({ faults }) => faults)).toEqual([]);
    expect(loggedErrors()).toEqual([]);
  });

  it(
    'can still read all that was accepted, and so can every job',
    async () => {
      const lists = operations.filter(({ route }) => /^GET [^{]+$/.test(route));
      for (const { route } of lists) {
        for (const reader of [stage.member, stage.super_admin]) {
          const reply = await reader.get(route.slice('GET '.length));
          expect([route, faultIn({ ...reply, code: reply.body?.code }, [])]).toEqual([route, null]);
        }
      }
      for (const job of await site.instances[0].call('jobNames')) await site.runJob(job);
      expect(loggedErrors()).toEqual([]);
    },
    TIME_LIMIT_MS,
  );
});

it('serves its pages and files, or refuses, however the request is spoilt', async () => {
  const [script] = /\/assets\/[\w-]+\.js/.exec((await site.visitor.get('/')).text);
  for (const path of ['/', '/alert', script]) {
    const page = { route: `GET ${path}`, schema: { properties: {} } };
    for (const [name, damage] of Object.entries(damagesTo(page))) {
      const reply = await send(site.url, damage(wireOf(page, {})));
      expect([path, name, faultIn(reply, [])]).toEqual([path, name, null]);
    }
  }
});

describe('a limit', () => {
  const codeFor = async (body: string) =>
    (await stage.admin.post('/api/admin/resource-hours', body)).body.code;

  it('on a JSON body is 102,400 bytes and 16 levels', async () => {
    const ofSize = (bytes: number) => '{}'.padEnd(bytes);
    const ofDepth = (levels: number) => toJson({ unknown: nested(levels - 1) });
    const bodies = [ofSize(102_400), ofSize(102_401), ofDepth(16), ofDepth(17)];
    expect(await Promise.all(bodies.map(codeFor))).toEqual([
      undefined,
      'too_large',
      undefined,
      'too_deep',
    ]);
  });

  it.each([
    ['no closing boundary', 'malformed_request'],
    ['a nested field', 'malformed_request'],
    ['two files', 'file_required'],
    ['a field of 200 kB', 'too_large'],
    ['a thousand fields', 'too_large'],
  ])('on a form names the cause when it has %s', async (damage, code) => {
    const upload = operations.find(({ route }) => route === 'POST /api/alert/upload');
    const wire = wireOf(upload, { body: { file: stage.jpeg } });
    const reply = await send(site.url, damagesTo(upload)[damage](wire), stage.member.token);
    expect(reply.code).toBe(code);
  });
});

describe('a socket', () => {
  const schema = z.toJSONSchema(topicMessageSchema);
  const message = fc.oneof(
    badValue(schema, {}, []),
    ...fieldsOf(schema, ['message']).map(({ path, schema: field }) =>
      badValue(field, '', []).map((value) => ({ [path[1]]: value })),
    ),
  );
  const fits = (value: unknown) => toJson(value).length < 4000;

  /** Speaks Socket.IO's frames directly, so as to send what its client never would. */
  async function connect(auth: unknown) {
    const socket = new WebSocket(`${site.url}/socket.io/?EIO=4&transport=websocket`);
    const frames: string[] = [];
    socket.on('message', (frame) => frames.push(String(frame))).on('error', () => {});
    await once(socket, 'message');
    const isClosed = () => socket.readyState === WebSocket.CLOSED;
    /** The rest of the next frame that starts so, or null once the server has hung up. */
    async function answerTo(frame: string | Buffer, start: string) {
      socket.send(frame);
      const find = () => frames.find((each) => each.startsWith(start));
      await until(() => find() || isClosed());
      return find()?.slice(start.length) ?? null;
    }
    await answerTo(`40${toJson(auth)}`, '40');
    return { socket, answerTo };
  }

  const isAnswered = expect.stringMatching(
    /^\[(\{\}|\{"feed":.*|.*"code":"(?!server_error|unavailable).*)\]$/,
  );

  it('gets an answer to every bad message', async () => {
    const { socket, answerTo } = await connect({ token: stage.responder.token });
    const event = fc.constantFrom(
      'subscribe',
      'subscribe',
      'unsubscribe',
      'error',
      'changes',
      '__proto__',
      7,
    );
    const sent = sample('messages', fc.tuple(event, message.filter(fits)), 40 * ROUNDS);
    const answers = await Promise.all(
      sent.map((each, id) => answerTo(`42${id}${toJson(each)}`, `43${id}[`)),
    );
    socket.close();
    expect(answers.map((answer) => `[${answer}`)).toEqual(sent.map(() => isAnswered));
  });

  it(
    'is a visitor when its token is anything but a token',
    async () => {
      const tokens = sample(
        'tokens',
        badValue({ type: 'string', maxLength: 200 }, 'e30.e30.', []).filter(fits),
        4 * ROUNDS,
      );
      async function subscribeWith(token: unknown) {
        const { socket, answerTo } = await connect({ token });
        return answerTo('421["subscribe",{"topic":"alerts"}]', '431').finally(() => socket.close());
      }
      expect(await Promise.all(tokens.map(subscribeWith))).toEqual(
        tokens.map(() => expect.stringContaining('alerts:public')),
      );
    },
    TIME_LIMIT_MS,
  );

  it(
    'that breaks the protocol harms nobody else',
    async () => {
      const listener = await stage.anyone.listen('alerts');
      // prettier-ignore
      const broken = [
      '', '4', '42', '42[', '42[]', '42{}', '42[null]', '42[{"toString":1}]', '42["disconnect"]', '40',
      '40/other,', '40"a"', '41', '431[]', '44{}', '49', '9', '5', '0{}', '2probe', 'b\0',
      '451-["subscribe",{"_placeholder":true,"num":"length"}]', '45999999999-["subscribe"]',
      `42${'9'.repeat(400)}["subscribe"]`, `42${nested(2000).text}`, `42["${'a'.repeat(5000)}"]`,
      Buffer.from([0, 255]),
      ...sample('frames', fc.tuple(fc.nat(49), awkwardText), 4 * ROUNDS).map((parts) => parts.join('')),
    ];
      async function sendAlone(frame: string | Buffer) {
        const { socket } = await connect({});
        socket.send(frame);
        socket.send(Buffer.from([1]));
        socket.close();
        await until(() => socket.readyState === WebSocket.CLOSED);
      }
      await Promise.all(broken.map(sendAlone));
      const { id } = await publish(stage.responder, { reported_at: site.now().toISOString() });
      await listener.waitForChange(({ item }) => item?.id === id);
      expect(loggedErrors()).toEqual([]);
    },
    TIME_LIMIT_MS,
  );
});
