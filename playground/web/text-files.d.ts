// The bundler gives such a file as its text; see ../tools/assemble.mjs.
declare module "*?text" {
  const text: string;
  export default text;
}
