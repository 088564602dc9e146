// Only React's development build runs StrictMode's second render and reports a bad hydration.
export default { define: { 'process.env.NODE_ENV': '"development"' }, build: { minify: false } };
