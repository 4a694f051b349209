import { defineSettings } from '../config/define-settings.js';
import { setting } from '../config/setting.js';

export class MetricsSettings extends defineSettings({
  /** 0 turns metrics off. */
  METRICS_PORT: setting.integer(0, 0, 65535),
  METRICS_HOST: setting.text('127.0.0.1'),
}) {}
