import { afterAll, beforeAll, describe, expect, it } from '@jest/globals';
import {
  addEvent,
  canvassPlan,
  canvassSeenBy,
  eventDetails,
  MARCH_6,
  planCanvass,
  readCalendar,
} from '../support/organizing.js';
import { startSite } from '../support/site.js';

describe.each(['UTC', 'Asia/Tokyo'])('canvasses and events, with the server in %s', (TZ) => {
  let site, admin;

  beforeAll(async () => {
    site = await startSite({ env: { TZ, SESSION_DAYS: '365' }, now: '2027-01-10T18:00:00Z' });
    admin = site.superAdmin;
  });
  afterAll(() => site?.stop());

  const listed = async (query = '') => (await site.visitor.get(`/api/events${query}`)).body.events;
  const timesListed = async (id, query?) =>
    (await listed(query)).filter((event) => event.id === id).length;

  it('keeps 19:00 on 15 January as Chicago time', async () => {
    const { id } = await addEvent(admin, { event_date: '2027-01-15', event_time: '19:00' });
    expect(await listed()).toMatchObject([{ id, date: '2027-01-15', time: '19:00:00' }]);
    expect((await site.visitor.get('/api/events.ics')).text).toContain('DTSTART:20270116T010000Z');
  });

  it('accepts 23:30 today at 23:00, though UTC is in tomorrow, and refuses yesterday', async () => {
    await site.setClock('2027-01-21T05:00:00Z');
    const canvass = await planCanvass(admin, [], {
      canvas_date: '2027-01-20',
      canvas_time: '23:30',
    });
    const event = await addEvent(admin, { event_date: '2027-01-20', event_time: '23:30' });
    expect([canvass.startsAt, event.startsAt]).toEqual(Array(2).fill('2027-01-21T05:30:00.000Z'));
    expect(await timesListed(event.id)).toBe(1);

    const late = await admin.post('/api/events', eventDetails({ event_date: '2027-01-19' }));
    expect([late.status, late.body.fields]).toEqual([400, { event_date: 'date_in_past' }]);
  });

  it('lists an event from 00:00 to 23:59 once', async () => {
    const times = { event_date: '2027-02-01', event_time: '00:00', end_time: '23:59' };
    const { id } = await addEvent(admin, times);
    expect(await timesListed(id)).toBe(1);
    expect(await timesListed(id, '?from=2027-01-01&to=2027-01-31')).toBe(0);
    expect(await timesListed(id, '?from=2027-02-01&to=2027-02-01')).toBe(1);
    expect(await timesListed(id, '?from=2027-02-02')).toBe(0);
  });

  it("lists last night's event only while it is going on", async () => {
    const night = { event_date: '2027-02-10', event_time: '22:00', end_time: '02:00' };
    const { id } = await addEvent(admin, night);
    await site.setClock('2027-02-11T07:30:00Z');
    expect(await timesListed(id)).toBe(1);
    await site.setClock('2027-02-11T08:00:00Z');
    expect(await timesListed(id)).toBe(0);
  });

  it("plans across the change of clocks, whatever instant the client's zone made of it", async () => {
    await site.setClock(MARCH_6);
    const canvass = await planCanvass(admin, [], { canvas_datetime_iso: '2027-03-20T09:00:00Z' });
    expect(await canvassSeenBy(admin, canvass.id)).toMatchObject({
      canvasDate: '2027-03-20',
      canvasTime: '10:00:00',
      startsAt: '2027-03-20T15:00:00.000Z',
      expiresAt: '2027-03-20T17:00:00.000Z',
    });
    expect(readCalendar((await admin.get(`${canvass.path}/calendar.ics`)).text)).toMatchObject([
      { start: '2027-03-20T15:00:00Z', end: '2027-03-20T17:00:00Z' },
    ]);
  });

  it('repeats weekly at the same time on the wall across the change of clocks', async () => {
    await site.setClock(MARCH_6);
    const weekly = { title: 'Weekly', event_date: '2027-03-09', repeat_until: '2027-03-23' };
    await addEvent(admin, { ...weekly, end_time: '20:30' });
    const feed = readCalendar((await site.visitor.get('/api/events.ics')).text);
    expect(feed.filter(({ summary }) => summary === 'Weekly')).toMatchObject([
      { start: '2027-03-10T01:00:00Z', end: '2027-03-10T02:30:00Z' },
      { start: '2027-03-17T00:00:00Z', end: '2027-03-17T01:30:00Z' },
      { start: '2027-03-24T00:00:00Z', end: '2027-03-24T01:30:00Z' },
    ]);
  });

  it('refuses 02:30 on the night the clocks go forward', async () => {
    await site.setClock(MARCH_6);
    const [date, time] = ['2027-03-14', '02:30'];
    const replies = await Promise.all([
      admin.post('/api/canvas-markers', canvassPlan({ canvas_date: date, canvas_time: time })),
      admin.post('/api/events', eventDetails({ event_date: date, event_time: time })),
    ]);
    expect(replies).toMatchObject([
      { status: 400, body: { fields: { canvas_time: 'nonexistent_time' } } },
      { status: 400, body: { fields: { event_time: 'nonexistent_time' } } },
    ]);
  });

  it('leaves a canvass out from the moment it expires, unless asked', async () => {
    await site.setClock('2027-03-20T16:55:00Z');
    const { id } = await planCanvass(admin);
    expect(await canvassSeenBy(admin, id, false)).toBeDefined();
    await site.setClock('2027-03-20T17:00:00Z');
    expect(await canvassSeenBy(admin, id, false)).toBeUndefined();
    expect((await admin.get('/api/canvas-markers')).body.markers).toEqual([]);
    expect(await canvassSeenBy(admin, id, true)).toBeDefined();
  });

  it("keeps both of two partners' edits, saved at once as whole forms", async () => {
    await site.setClock(MARCH_6);
    const [ana, ben] = [await site.member(), await site.member()];
    const { id, path, participants } = await planCanvass(admin, [ana, ben]);
    const participant_user_ids = participants.map((partner) => partner.id);
    const form = { notes: '', materials: ['Flyers'], participant_user_ids };
    const replies = await Promise.all([
      ana.patch(path, { ...form, notes: 'Meet at the bakery' }),
      ben.patch(path, { ...form, materials: ['Flyers', 'Snacks'] }),
    ]);
    expect(replies.map(({ status }) => status)).toEqual([200, 200]);
    expect(await canvassSeenBy(admin, id)).toMatchObject({
      notes: 'Meet at the bakery',
      materials: ['Flyers', 'Snacks'],
    });
  });

  it('gives the last seat to one of ten who race for it', async () => {
    await site.setClock(MARCH_6);
    const { path } = await addEvent(admin, { max_attendees: 2 });
    await admin.put(`${path}/rsvp`);
    const racers = await Promise.all(Array.from({ length: 10 }, () => site.member()));
    const replies = await Promise.all(racers.map((racer) => racer.put(`${path}/rsvp`)));
    expect(replies.map(({ body }) => body.code ?? 'seated').sort()).toEqual([
      ...Array(9).fill('event_full'),
      'seated',
    ]);
    expect((await site.visitor.get(path)).body.event.currentAttendees).toBe(2);
  });
});
