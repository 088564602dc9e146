/** Every `import()` is in this very file, and costs no request. The build of the classic script makes it true. */
export const INLINED: boolean = false;
