import { InstancedBufferAttribute, InstancedMesh, type BufferGeometry, type Material } from 'three';

/** Copies of a shape, each with its own colour, painted in the order of `layer`. */
export function instances<Finish extends Material>(
  geometry: BufferGeometry,
  material: Finish,
  count: number,
  layer: number,
): InstancedMesh<BufferGeometry, Finish> {
  // three sorts only transparent things by layer alone.
  const mesh = new InstancedMesh(geometry, Object.assign(material, { transparent: true, fog: false }), count);
  mesh.instanceColor = new InstancedBufferAttribute(new Float32Array(3 * count), 3);
  mesh.frustumCulled = false;
  mesh.renderOrder = layer;
  return mesh;
}

/** Sends only these instances to the GPU again. */
export function resend(mesh: InstancedMesh, first: number, count: number): void {
  for (const attribute of [mesh.instanceMatrix, mesh.instanceColor, mesh.geometry.attributes.square]) {
    if (!(attribute instanceof InstancedBufferAttribute)) continue;
    attribute.addUpdateRange(first * attribute.itemSize, count * attribute.itemSize);
    attribute.needsUpdate = true;
  }
}
