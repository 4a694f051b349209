import { zxyToTileId } from 'pmtiles';

function varint(value: number): number[] {
  return value < 128 ? [value] : [(value % 128) + 128, ...varint(Math.floor(value / 128))];
}

/** An uncompressed PMTiles version 3 archive that holds one tile. */
export function archiveOf(
  [z, x, y]: [number, number, number],
  tile: Buffer,
  { tileType = 1, layers = ['transportation'] } = {},
): Buffer {
  const directory = Buffer.from([1, ...varint(zxyToTileId(z, x, y)), 1, ...varint(tile.length), 1]);
  const metadata = Buffer.from(JSON.stringify({ vector_layers: layers.map((id) => ({ id })) }));
  const sections = [directory, metadata, Buffer.alloc(0), tile];

  const header = Buffer.alloc(127);
  header.write('PMTiles\x03');
  let offset = header.length;
  sections.forEach((section, position) => {
    header.writeBigUInt64LE(BigInt(offset), 8 + 16 * position);
    header.writeBigUInt64LE(BigInt(section.length), 16 + 16 * position);
    offset += section.length;
  });
  const [clustered, uncompressed, minZoom] = [1, 1, 0];
  header.set([clustered, uncompressed, uncompressed, tileType, minZoom, z], 96);
  return Buffer.concat([header, ...sections]);
}
