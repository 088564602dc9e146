/** These two also know values from another frame, which `instanceof` does not. */

function isA(name: string, value: unknown): boolean {
  return Object.prototype.toString.call(value) === `[object ${name}]`;
}

export function isBlob(value: unknown): value is Blob {
  return isA('Blob', value) || isA('File', value);
}

/** The bytes of a buffer or of a view of one; `null` for anything else. */
export function bytesOf(value: unknown): Uint8Array | null {
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  return isA('ArrayBuffer', value) ? new Uint8Array(value as ArrayBuffer) : null;
}
