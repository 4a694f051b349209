import { defineErrors } from '../api/errors.js';

export const userErrors = defineErrors({
  cannot_modify_self: [403, 'Cannot modify admin'],
  last_super_admin: [409, 'The site must keep at least one active super admin'],
});
