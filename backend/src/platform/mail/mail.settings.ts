import { defineSettings } from '../config/define-settings.js';
import { setting } from '../config/setting.js';

export class MailSettings extends defineSettings({
  MAIL_FROM: setting.parsed<string | null>(
    'an address, such as Porchlight <help@example.org>',
    (text) => (/^[^\r\n]+@[^\r\n]+$/.test(text) ? text : undefined),
    null,
  ),
}) {}
