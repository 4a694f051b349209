import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { pipeline } from 'node:stream/promises';

const escaped = (text) =>
  text.replace(/[^\w:-]/gu, (one) => `%${one.codePointAt(0).toString(16)}%`);
const tagsOf = ({ tags = {} }) =>
  `T${Object.entries(tags).map(([key, value]) => `${key}=${escaped(value)}`)}`;

function* linesOf({ nodes, ways, relations = [] }) {
  for (const node of nodes) {
    yield `n${node.id} ${tagsOf(node)} x${node.lng.toFixed(7)} y${node.lat.toFixed(7)}\n`;
  }
  for (const way of ways) yield `w${way.id} ${tagsOf(way)} N${way.nodes.map((id) => `n${id}`)}\n`;
  for (const one of relations) {
    yield `r${one.id} ${tagsOf(one)} M${one.ways.map((id) => `w${id}@outer`)}\n`;
  }
}

function* inChunks(lines) {
  let chunk = '';
  for (const line of lines) {
    chunk += line;
    if (chunk.length < 65_536) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

/** Writes lists or generators of elements as an .osm.pbf file. It needs osmium. */
export async function writeExtract(path, elements) {
  const osmium = spawn(
    'osmium',
    ['cat', '-F', 'opl', '-f', 'pbf,add_metadata=false', '-O', '-o', path],
    {
      stdio: ['pipe', 'inherit', 'inherit'],
    },
  );
  const [[code]] = await Promise.all([
    once(osmium, 'close'),
    pipeline(inChunks(linesOf(elements)), osmium.stdin),
  ]);
  if (code !== 0) throw new Error(`osmium exited with ${code}`);
}
