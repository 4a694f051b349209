import type { FlagReason } from '#common/ratings/rating.constants.js';
import type { RatingRow } from './rating.entity.js';

export type CommentState = Pick<
  RatingRow,
  'comment' | 'version' | 'hidden' | 'awaitsReview' | 'flags' | 'flagReasons'
>;

const UNFLAGGED = { awaitsReview: false, flags: 0, flagReasons: [] };

export const NO_COMMENT: CommentState = { comment: null, version: 0, hidden: false, ...UNFLAGGED };

export function isReadable({ comment, hidden }: CommentState): boolean {
  return comment !== null && !hidden;
}

/** Rewriting neither clears flags nor unhides: a hidden comment goes back to the admins. */
export function rewritten<S extends CommentState>(state: S, comment: string | null): S {
  if (comment === state.comment) return state;
  const next = { ...state, comment, version: state.version + 1 };
  if (comment === null) return { ...next, ...UNFLAGGED };
  return { ...next, awaitsReview: state.awaitsReview || state.hidden };
}

/** No number of flags hides a comment, or anyone could silence a warning. */
export function flagged<S extends CommentState>(state: S, reason?: FlagReason | null): S {
  const flagReasons = reason ? [...new Set([...state.flagReasons, reason])] : state.flagReasons;
  return { ...state, awaitsReview: true, flags: state.flags + 1, flagReasons };
}

export function reviewed<S extends CommentState>(state: S, hidden: boolean): S {
  return { ...state, hidden, ...UNFLAGGED };
}
