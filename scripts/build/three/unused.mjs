/** What the scenes never ask of three. The build fails if three no longer has one of these. */

/** The release that these lists were drawn up against. After an upgrade, the picture test says whether they hold. */
export const REVISION = '188';

/** The shader programs that are kept. */
export const PROGRAMS = ['basic', 'lambert', 'phong', 'matcap'];

/** Classes that need what is dropped. */
export const REFUSED =
  /^(?!Mesh(Basic|Lambert|Phong|Matcap))\w+Material|^(Point|Spot|RectArea|Sun)Light|^(Points|Sprite|Line)$/;

/** Names that no scene may use, as the stand-ins draw no shadow map and always clear to transparent. */
export const UNHEEDED = ['castShadow', 'setClearColor', 'autoClear', 'autoClearColor'];

/** Properties of a material, by the value that they have unless a scene names them. */
export const MATERIAL = {
  null: `envMap aoMap lightMap bumpMap normalMap displacementMap emissiveMap metalnessMap roughnessMap specularMap
    specularColorMap specularIntensityMap gradientMap alphaMap clippingPlanes precision`,
  0: 'anisotropy clearcoat diffuseRoughness dispersion retroreflectivity iridescence sheen transmission',
  false: 'wireframe alphaHash alphaToCoverage stencilWrite clipShadows',
  'void 0': 'extensions uniformsGroups glslVersion',
};

/** Other expressions within three, by the value that they always have. */
export const EXPRESSIONS = {
  null: ['scene.environment', 'scene.overrideMaterial', 'scene.background', 'object.morphTexture'],
  0: [
    'transmissiveObjects.length',
    'parameters.toneMapping',
    'renderTarget.samples',
    'texture.mipmaps.length',
    'clipping.numPlanes',
    'clipping.numIntersection',
  ],
  false: [
    'xr.enabled',
    'isIntegerFormat',
    'isMultipleRenderTargets',
    ...['RED', 'RED_INTEGER', 'RG', 'RG_INTEGER', 'RGB_INTEGER', 'RGBA_INTEGER'].map(
      (format) => `glFormat === _gl.${format}`,
    ),
    'xr.isPresenting',
    '_clippingEnabled',
    '_outputBufferType !== UnsignedByteType',
    'renderer.shadowMap.enabled',
    'object.castShadow',
    'light.castShadow',
    'capabilities.logarithmicDepthBuffer',
  ],
  'void 0': [
    'm_uniforms.dfgLUT',
    'geometry.morphAttributes.position',
    'geometry.morphAttributes.normal',
    'geometry.morphAttributes.color',
    'this.morphAttributes.position',
  ],
};

/** The counts in shaders that are always 0: the scenes have no such lights, and clip nothing. */
export const ZERO_IN_SHADERS = /^(NUM_(SUN|SPOT|POINT|RECT_AREA|CLIPPING|LIGHT_PROBE)_|UNION_CLIPPING)/;

/** Parts of the renderer that it always makes and calls, each with an object that does nothing in its place. */
export const STAND_INS = {
  WebXRManager:
    '{ addEventListener() {}, removeEventListener() {}, dispose() {}, getEnvironmentBlendMode() {} }',
  WebGLAnimation: '{ setAnimationLoop() {}, setContext() {}, start() {}, stop() {} }',
  WebGLEnvironments: '{ get: (texture) => texture, dispose() {} }',
  WebGLClipping: '{ uniform: { value: null }, init() {} }',
  WebGLBackground: `{
    setClearAlpha() {}, addToRenderList() {}, dispose() {},
    render(_, [renderer, , { buffers }] = made) {
      buffers.color.setClear(0, 0, 0, 0, true);
      buffers.depth.setTest(true);
      buffers.color.setMask(true);
      renderer.clear();
    },
  }`,
  WebGLShadowMap: '{ render() {} }',
  WebGLMorphtargets: '{}',
  WebGLUniformsGroups: '{ dispose() {} }',
  WebGLShaderCache: '{ dispose() {} }',
};

/** Functions that only cube, 3D and array textures call. */
export const UNCALLED = `setValueT3D1 setValueT6 setValueT2DArray1 setValueT3DArray setValueT6Array setValueT2DArrayArray
  getByteLength`;
