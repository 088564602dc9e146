/**
 * What the scenes never ask of three, where the pruner cannot work that out. The build fails if three no longer has one
 * of these, or if a scene does ask for it.
 */
import { wordsOf } from './names.mjs';

/** The release that these lists were drawn up against. After an upgrade, the picture test says whether they hold. */
export const REVISION = '188';

/** The shader programs that are kept. */
export const PROGRAMS = ['basic', 'lambert', 'matcap'];

/** Classes that need what is dropped. */
export const REFUSED = [
  /^(?!Mesh(Basic|Lambert|Matcap))\w+Material$/,
  /^(Point|Spot|RectArea|Sun)Light|^LightProbe/,
  /^(Points|Sprite|Line(Loop|Segments)?|(Skinned|Batched)Mesh|Fog\w*|ArrayCamera)$/,
  /^(?!Canvas)\w+Texture$|Loader$|RenderTarget$/,
  /^(?!Float32|Instanced)\w+BufferAttribute$|^InstancedBufferGeometry$/,
  // These keep only the methods that three itself calls.
  /^(Box3|Frustum|Layers|Vector4)$/,
];

/**
 * Members that no scene may use. The renderer draws on the canvas that it is given, in sRGB, with no shadow map, after
 * clearing it to transparent; and textures are 8-bit canvases.
 */
export const UNHEEDED = `castShadow receiveShadow shadow shadowMap setClearColor autoClear autoClearColor setRenderTarget
  toneMapping outputColorSpace outputBufferType reversedDepthBuffer logarithmicDepthBuffer info xr setAnimationLoop debug
  environment overrideMaterial morphAttributes morphTexture setMorphAt mipmaps internalFormat compareFunction
  setViewOffset layers channel anisotropy normalized boundingBox computeBoundingBox intersectObject
  intersectObjects attach envMap clippingPlanes`;

/** The same, for names that the scenes have other uses for. */
export const UNHEEDED_OF =
  /^(Scene\.(background|fog)|Texture\.(format|type)|\w*Camera\.view|EventDispatcher\.addEventListener)$/;

/** How many arguments a scene may give these. */
export const MOST_ARGUMENTS = {
  CanvasTexture: 1,
  Texture: 0,
  BufferAttribute: 2,
  Float32BufferAttribute: 2,
  InstancedBufferAttribute: 2,
};

/** Properties of a material, by the value that they have unless a scene names them. */
export const MATERIAL = {
  null: `envMap aoMap lightMap bumpMap normalMap displacementMap emissiveMap metalnessMap roughnessMap specularMap
    specularColorMap specularIntensityMap gradientMap alphaMap clippingPlanes precision`,
  0: 'anisotropy clearcoat diffuseRoughness dispersion retroreflectivity iridescence sheen transmission alphaTest combine',
  false: 'wireframe alphaHash alphaToCoverage stencilWrite clipShadows flatShading',
  'void 0':
    'extensions uniformsGroups glslVersion isRawShaderMaterial sizeAttenuation depthPacking index0AttributeName',
};

/** In three, a variable or a property of each of these names holds an instance of this class. */
export const HOLDERS = {
  Material: 'material',
  Texture: 'texture map alphaMap',
  Object3D: 'object',
  Scene: 'scene',
  Camera: 'camera',
  BufferGeometry: 'geometry',
  BufferAttribute: 'attribute geometryAttribute',
  WebGLRenderer: '_this renderer',
};

/** Other expressions within three, by the value that they always have. */
export const EXPRESSIONS = {
  null: [
    'scene.environment',
    'scene.overrideMaterial',
    'scene.background',
    'scene.fog',
    'object.morphTexture',
    'this.morphTexture',
    'this.previousMorphTexture',
    'this.morphAttributes',
    'light.shadow',
    'this.view',
    'texture.onUpdate',
    'renderer.debug.onShaderError',
    'materialProperties.envMap',
    'renderer.getRenderTarget()',
    'clipping.uniform',
    'environments.get(material.envMap || environment, usePMREM)',
    'environments.get(material.envMap || materialProperties.environment, usePMREM)',
  ],
  0: [
    'transmissiveObjects.length',
    'transmissive.length',
    'parameters.toneMapping',
    'texture.mipmaps.length',
    'mipmaps.length',
    'clipping.numPlanes',
    'clipping.numIntersection',
    'materialProperties.numLightProbeGrids',
    'countLightProbeGrids(currentRenderState.state.lightProbeGridArray)',
    'lightProbeGrids.filter((grid) => grid.texture !== null).length',
    'shadowSamplers.length',
    'lights.numSpotLightShadowsWithMaps',
    ...['sun', 'point', 'spot', 'spotLightMap', 'rectArea'].map((kind) => `lights.${kind}.length`),
    ...['sun', 'directional', 'point', 'spot'].flatMap((kind) => [
      `lights.${kind}ShadowMap.length`,
      `lights.state.${kind}ShadowMap.length`,
    ]),
  ],
  false: [
    'xr.enabled',
    'xr.isPresenting',
    '_outputBufferType !== UnsignedByteType',
    'renderer.shadowMap.enabled',
    'object.castShadow',
    'light.castShadow',
    'capabilities.logarithmicDepthBuffer',
    'capabilities.reversedDepthBuffer',
    'parameters.reversedDepthBuffer',
    'camera.reversedDepth',
    'this.reversedDepth',
    '_gl === null',
    'this.normalized',
    'attribute.normalized',
    'geometryAttribute.normalized',
    'this.boundingBox !== null',
    'image.complete === false',
    'type === gl.INT',
    'type === gl.UNSIGNED_INT',
    ...wordsOf(`sunLength pointLength spotLength rectAreaLength numSunShadows numDirectionalShadows numPointShadows
      numSpotShadows numSpotMaps`).map((count) => `hash.${count} !== ${count}`),
    '_currentRenderTarget !== null',
    'scene === null',
    '/OculusBrowser/g.test(navigator.userAgent)',
    'extensions.has("WEBGL_multisampled_render_to_texture")',
    ...[1, 2, 3].map((channel) => `_activeChannels.has(${channel})`),
    ...wordsOf('vertexTangents morphTargets morphNormals morphColors morphTargetsCount').map(
      (name) => `materialProperties.${name} !== ${name}`,
    ),
    'materialProperties.numClippingPlanes !== void 0',
    'this.type === gl.SAMPLER_2D_SHADOW',
    'materialProperties.envMap !== envMap',
    'materialProperties.fog !== fog',
    'materialProperties.outputColorSpace !== colorSpace',
    'materialProperties.toneMapping !== toneMapping',
    'this.spaces[sourceColorSpace].primaries !== this.spaces[targetColorSpace].primaries',
  ],
  true: [
    'context !== null',
    'workingPrimaries === texturePrimaries',
    'scene.isScene',
    'camera.isCamera',
    '_currentRenderTarget === null',
    'object.layers.test(camera.layers)',
  ],
  UnsignedByteType: ['texture.type'],
  '_gl.RGBA': ['utils.convert(texture.format, texture.colorSpace)'],
  '_gl.UNSIGNED_BYTE': ['utils.convert(texture.type)'],
  'void 0': [
    'm_uniforms.dfgLUT',
    'renderer.shadowMap.type',
    'geometry.morphAttributes.position',
    'geometry.morphAttributes.normal',
    'geometry.morphAttributes.color',
    'morphAttributes.position',
    'morphAttributes.normal',
    'morphAttributes.color',
    'this.morphAttributes.position',
    'texture.compareFunction',
    'properties.get(texture).__currentAnisotropy',
  ],
};

/** Conditions that always hold: every material has one of three's programs. */
export const CONDITIONS = ['shaderID', 'parameters.shaderID'];

/** Classes of the browser's that nothing is an instance of, unless a scene names them. */
export const NEVER_MADE =
  /^(HTML(Image|Video)Element|VideoFrame|ImageBitmap|WebGLRenderingContext|(Float16|Int\d+|Uint8(Clamped)?)Array)$/;

/** Texts that choose among ways of working. One that only three's comparisons spell is never chosen. */
export const CHOICES = /^([XYZ]{3}|\w+Light|\w+Material)$/;

/** The counts in shaders that are always 0: the scenes have no such lights, and clip nothing. */
export const ZERO_IN_SHADERS =
  /^(NUM_(SUN|SPOT|POINT|RECT_AREA|CLIPPING|LIGHT_PROBE)_|UNION_CLIPPING|NUM_DIR_LIGHT_SHADOWS)/;

/** The kinds of uniform that a shader may have, each with three's function for it. */
export const UNIFORMS = {
  float: 'setValueV1f',
  vec2: 'setValueV2f',
  vec3: 'setValueV3f',
  'vec3[]': 'setValueV3fArray',
  mat3: 'setValueM3',
  mat4: 'setValueM4',
  bool: 'setValueV1i',
  sampler2D: 'setValueT1',
};

/** Statements that are dropped, by how they begin. */
export const STATEMENTS = [
  // This extends a program that is dropped.
  /^ShaderLib\.physical =/,
  // These tell the page, and its own three, that we are here.
  /^if \(typeof (window|__THREE_DEVTOOLS__) !== "undefined"\)/,
  // WebXR, the renderer's own loop, shadows, clipping and statistics.
  /^(xr|animation|shadowMap|this\.shadow)\./,
  /^if \(typeof self !== "undefined"\) animation/,
  /^(this\.shadow|_clippingEnabled|_localClippingEnabled) =/,
  /^(info\.(memory|update|programs|autoReset)|if \(this\.info\.autoReset)/,
  /^lights\.sort|^lightProbeGridArray\.sort/,
  /^this\.updateMorphTargets\(/,
  // Extensions for targets and textures of other kinds, and the blanks that stand for those.
  /^extensions\.init\(/,
  /^emptyTextures\[gl\.TEXTURE_(CUBE_MAP|2D_ARRAY|3D)\]/,
  /^_(scratch|src|dst)Framebuffer = _gl/,
  /^for \(const u of this\.seq\)/,
  // Only the disposal of a renderer needs to find its textures.
  /^(un)?track\(texture\)/,
  /^(_activeChannels|_customShaders)\./,
  // Lines are never drawn, so their widths do not matter.
  /^if \(glVersion\.indexOf/,
  // Uniforms that no shader has.
  /^uniforms\.\w+(ShadowMatrix|ShadowCascade|LightMatrix|LightMap)\.value =/,
  /^if \(refreshMaterial \|\| materialProperties\.receiveShadow/,
  /^p_uniforms\.setValue\(_gl, "toneMappingExposure"/,
  /^materialProperties\.(envMapRotation|environment|fog) =/,
  // Events that no scene listens for.
  /^(object|this)\.dispatchEvent\(_|^_child\w+Event\./,
  // What three tells a programmer, which the tests hear from the whole of it. A shader that a GPU refuses is still told.
  /^(log|warn|warnOnce)\(|^error\((?!\s*"WebGLProgram)/,
  /^if \((data\.size !== attribute\.array|Array\.isArray\(array\)\)|string === void 0\))/,
  /^throw new Error\("THREE\.(Vector\d: index|WebGLAttributes: Unsupported)/,
  /^canvas\.\w+EventListener\("webglcontextcreationerror"/,
  // What only the dropped code reads.
  /^if \(object\.isInstancedMesh !== true && geometry\._maxInstanceCount/,
  /^this\._normalizationScale =|^Color\.NAMES =|^equationToGL\[/,
  /^_m(\$1)?\.set\(-1/,
];

/** Methods that are dropped although their names are used, on other classes. */
export const METHODS = [
  [/^WebGL\w+$/, 'dispose getSize clearColor clearDepth clearStencil getContextAttributes'],
  [/^WebGLExtensions$/, 'init'],
  [/^(Object3D|Scene|\w*(Mesh|Material|Texture|Geometry|Attribute|Camera|Light|Curve))$/, 'clone copy'],
  [/^Object3D$/, 'applyMatrix4 clear'],
  [/^InstancedMesh$/, 'computeBoundingBox'],
  [/^Texture$/, 'width height depth setValues addUpdateRange clearUpdateRanges'],
  [/^BufferGeometry$/, 'center lookAt setFromPoints applyQuaternion'],
  [/^(BufferAttribute|Vector2)$/, 'applyMatrix3 transformDirection'],
  [/^Color$/, 'applyMatrix3 fromBufferAttribute'],
  [/^(Box3|Sphere|Plane|Ray|Frustum|Raycaster|Layers)$/, 'set equals translate clone lookAt'],
  [/^Box3$/, 'applyMatrix4 getSize getParameter intersectsSphere distanceToPoint union'],
  [/^(Sphere|Ray)$/, 'intersectsSphere distanceToPoint setFromPoints'],
  [/^(Plane|Ray|Frustum)$/, 'copy'],
  [/^(Plane|Ray)$/, 'applyMatrix4 intersectsSphere negate'],
  [
    /^Matrix3$/,
    `scale translate makeTranslation makeScale multiplyScalar determinant equals multiply premultiply multiplyMatrices
    identity toArray`,
  ],
  [/^Matrix4$/, 'equals transpose multiplyScalar'],
  [/^(Quaternion|Euler)$/, 'equals fromArray toArray fromBufferAttribute dot lengthSq length normalize'],
  [
    /^Vector4$/,
    `getComponent width height setScalar setX setY setZ setW clone add addScalar addVectors addScaledVector sub subVectors
    multiply divideScalar setFromMatrixPosition min max dot lengthSq length normalize setLength lerp toArray
    fromBufferAttribute`,
  ],
];

/** Parts of the renderer that it always makes and calls, each with an object that does nothing in its place. */
export const STAND_INS = {
  WebGLBackground: `{
    setClearAlpha() {}, addToRenderList() {},
    render(_, [renderer, , { buffers }] = made) {
      buffers.color.setClear(0, 0, 0, 0, true);
      buffers.depth.setTest(true);
      buffers.color.setMask(true);
      renderer.clear();
    },
  }`,
  WebGLInfo: '{ render: { frame: 0 } }',
  ...Object.fromEntries(
    wordsOf(`WebXRManager WebGLAnimation WebGLEnvironments WebGLClipping WebGLShadowMap WebGLMorphtargets
      WebGLUniformsGroups WebGLShaderCache WebGLUtils`).map((part) => [part, '{}']),
  ),
};

/** Functions, each with a shorter one that does the same for these scenes. */
export const SHORTER = {
  // The shaders have no lines worth quoting.
  getShaderErrors: '(gl, shader) => gl.getShaderInfoLog(shader)',
  // Their only samplers are 2D.
  generatePrecision:
    "({ precision }) => ['float', 'int', 'sampler2D'].map((type) => `precision ${precision} ${type};`).join('')",
  // From linear sRGB to sRGB, the matrix of primaries is the identity.
  getTexelEncodingFunction: "() => 'vec4 linearToOutputTexel(vec4 value){return sRGBTransferOETF(value);}'",
  // No shader clips, draws in batches or asks for a luminance.
  generateVertexExtensions: "() => ''",
  getLuminanceFunction: "() => ''",
  // The renderer is given its canvas.
  createCanvasElement: '() => null',
};
