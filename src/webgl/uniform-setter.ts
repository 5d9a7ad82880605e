export type Numbers = readonly number[] | Float32Array;
export type UniformSetter = (values: Numbers) => void;

/** The call that sets a uniform, or an array of them, whatever its type. */
export function uniformSetter(
  gl: WebGL2RenderingContext,
  program: WebGLProgram,
  name: string,
): UniformSetter {
  const location = gl.getUniformLocation(program, name);
  // The compiler drops a uniform that nothing reads.
  if (!location) return () => {};
  const [index] = gl.getUniformIndices(program, [name])!;
  switch (gl.getActiveUniform(program, index)!.type) {
    case gl.FLOAT:
      return (values) => gl.uniform1fv(location, values);
    case gl.FLOAT_VEC2:
      return (values) => gl.uniform2fv(location, values);
    case gl.FLOAT_VEC3:
      return (values) => gl.uniform3fv(location, values);
    case gl.FLOAT_VEC4:
      return (values) => gl.uniform4fv(location, values);
    case gl.FLOAT_MAT2:
      return (values) => gl.uniformMatrix2fv(location, false, values);
    case gl.FLOAT_MAT3:
      return (values) => gl.uniformMatrix3fv(location, false, values);
    case gl.FLOAT_MAT4:
      return (values) => gl.uniformMatrix4fv(location, false, values);
    case gl.INT_VEC2:
    case gl.BOOL_VEC2:
      return (values) => gl.uniform2iv(location, values);
    case gl.INT_VEC3:
    case gl.BOOL_VEC3:
      return (values) => gl.uniform3iv(location, values);
    case gl.INT_VEC4:
    case gl.BOOL_VEC4:
      return (values) => gl.uniform4iv(location, values);
    default:
      return (values) => gl.uniform1iv(location, values);
  }
}
