import { Injectable } from '@nestjs/common';

/** The time by which every rule is judged. Rules take it as an argument; SQL never calls now(). */
@Injectable()
export class Clock {
  now(): Date {
    return new Date();
  }
}
