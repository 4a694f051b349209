import sharp from 'sharp';
import type { Client } from './client.js';

export const picture = (width = 400, height = 300, background = 'white') =>
  sharp({ create: { width, height, channels: 3, background } });

/** Uploads a photo and gives its address. */
export async function uploadPhoto(member: Client, bytes?: Buffer) {
  const reply = await member.upload(
    '/api/alert/upload',
    bytes ?? (await picture().jpeg().toBuffer()),
  );
  if (!reply.body.url) throw new Error(`The upload was refused: ${reply.text}`);
  return reply.body.url;
}
