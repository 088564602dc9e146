import { deflateRawSync, gzipSync } from 'node:zlib';

/** A zip as a streaming writer makes it, with the sizes in the central directory only. `size` overrides the true one. */
export function zip(files, { stored = false, size, flags = 8 } = {}) {
  const little = (...fields) =>
    Buffer.concat(fields.map(([length, value]) => Buffer.from(Uint32Array.of(value).buffer, 0, length)));
  let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [path, content] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(content)];
    const packed = stored ? data : deflateRawSync(data);
    const crc = gzipSync(data, { level: 0 }).subarray(-8).readUInt32LE();
    const start = little([2, 20], [2, flags], [2, stored ? 0 : 8], [4, 0]);
    const sizes = little([4, crc], [4, packed.length], [4, size ?? data.length]);
    const lengths = little([2, name.length], [2, 0]);
    const record = [little([4, 0x02014b50], [2, 20]), start, sizes, lengths, Buffer.alloc(10)];
    directory = Buffer.concat([directory, ...record, little([4, body.length]), name]);
    body = Buffer.concat([
      body,
      little([4, 0x04034b50]),
      start,
      Buffer.alloc(12),
      lengths,
      name,
      packed,
      sizes,
    ]);
  }
  const count = [2, Object.keys(files).length];
  const end = little([4, 0x06054b50], [4, 0], count, count, [4, directory.length], [4, body.length], [2, 0]);
  return Buffer.concat([body, directory, end]);
}
