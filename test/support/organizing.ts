import ICAL from 'ical.js';
import type { Client } from './client.js';

/** Noon in Chicago, eight days before its clocks go forward. */
export const MARCH_6 = '2027-03-06T18:00:00Z';

/** A valid canvass at 26th and Pulaski, with only the fields that every client sends. */
export function canvassPlan(details = {}) {
  return {
    latitude: 41.84426,
    longitude: -87.72455,
    canvas_date: '2027-03-20',
    canvas_time: '10:00:00',
    canvas_datetime_iso: '2027-03-20T15:00:00.000Z',
    duration_hours: 2,
    materials: ['Flyers'],
    notes: '',
    participant_user_ids: [],
    ...details,
  };
}

export const idsOf = (...people: Client[]) => people.map(({ user }) => user.id);

export async function planCanvass(organizer: Client, partners: Client[] = [], details = {}) {
  const plan = canvassPlan({ participant_user_ids: idsOf(...partners), ...details });
  const { body, text } = await organizer.post('/api/canvas-markers', plan);
  if (!body?.marker) throw new Error(`No marker in the reply: ${text}`);
  return { ...body.marker, path: `/api/canvas-markers/${body.marker.id}` };
}

/** The canvass as this member's list has it. */
export async function canvassSeenBy(member: Client, id: string, includeExpired = true) {
  const { body } = await member.get(`/api/canvas-markers?includeExpired=${includeExpired}`);
  return body.markers.find((marker) => marker.id === id);
}

export function eventDetails(details = {}) {
  return {
    title: 'Know your rights',
    description: 'What to say at the door.',
    event_date: '2027-03-20',
    event_time: '19:00',
    location: 'Little Village library',
    category: 'education',
    organizer: 'The block club',
    contact_email: 'club@example.org',
    is_virtual: false,
    virtual_link: '',
    ...details,
  };
}

export async function addEvent(admin: Client, details = {}) {
  const { body, text } = await admin.post('/api/events', eventDetails(details));
  if (!body?.event) throw new Error(`No event in the reply: ${text}`);
  return { ...body.event, path: `/api/events/${body.event.id}` };
}

/** A calendar file's entries, as a parser that we did not write reads them. */
export function readCalendar(file: string | Buffer) {
  const calendar = new ICAL.Component(ICAL.parse(file.toString()));
  return calendar.getAllSubcomponents('vevent').map((component) => {
    const { uid, summary, description, location, sequence, startDate, endDate } = new ICAL.Event(
      component,
    );
    return {
      ...{ uid, summary, description, location, sequence },
      start: startDate.toString(),
      end: endDate.toString(),
      status: component.getFirstPropertyValue('status'),
      url: component.getFirstPropertyValue('url'),
    };
  });
}
