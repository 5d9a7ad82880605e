/** `offset` and `length` are in elements, and a length of 0 takes the rest. A size alone sends nothing. */
function bufferBytes(data, offset = 0, length = 0) {
  if (!ArrayBuffer.isView(data)) return data?.byteLength ?? 0;
  return (length || data.length - offset) * data.BYTES_PER_ELEMENT;
}

/** Counts four channels for each texel. An image has a byte for each. */
const texelBytes = (width, height, data) =>
  data ? width * height * 4 * (data.BYTES_PER_ELEMENT ?? 1) : 0;

/** The bytes that each call sends, from its arguments. */
const SIZES = {
  bufferData: (args) => bufferBytes(args[1], args[3], args[4]),
  bufferSubData: (args) => bufferBytes(args[2], args[3], args[4]),
  texImage2D: (args) => texelBytes(args[3], args[4], args[8]),
  texSubImage2D: (args) => texelBytes(args[4], args[5], args[8]),
};

/** Starts to count a context's uploads. Returns a function that stops, and gives the bytes. */
export function countUploads(gl) {
  let bytes = 0;
  for (const [name, sizeOf] of Object.entries(SIZES)) {
    const call = gl[name].bind(gl);
    gl[name] = (...args) => {
      bytes += sizeOf(args);
      call(...args);
    };
  }
  return () => {
    for (const name of Object.keys(SIZES)) delete gl[name];
    return bytes;
  };
}
