import { Entity, PrimaryColumn } from 'typeorm';

@Entity('event_rsvps')
export class Rsvp {
  @PrimaryColumn('uuid') eventId!: string;
  @PrimaryColumn('uuid') userId!: string;
}
