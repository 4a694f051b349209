import { Column, Entity, PrimaryColumn } from 'typeorm';
import { LeftOutOfBackups } from '../database/left-out-of-backups.js';

/** Something still to be sent. A sent message is deleted; a failed one loses its payload. */
@Entity('outbox')
@LeftOutOfBackups()
export class OutboxMessage {
  @PrimaryColumn('uuid') id!: string;
  @Column('text') channel!: string;
  @Column('text') kind!: string;
  /** Whatever the message should not outlive, such as its recipient's account. */
  @Column('uuid', { nullable: true }) ownerId!: string | null;
  @Column('jsonb', { nullable: true }) payload!: object | null;
  @Column('timestamptz') createdAt!: Date;
  @Column('timestamptz') notAfter!: Date;
  /** When to try next; null once it has failed for good. */
  @Column('timestamptz', { nullable: true }) dueAt!: Date | null;
  @Column('integer') attempts!: number;
  /** A short code for the last failure, never a server's own words. */
  @Column('text', { nullable: true }) failure!: string | null;
}
