import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity('secrets')
export class Secret {
  @PrimaryColumn('text') name!: string;
  @Column('text') value!: string;
}
