declare module 'js-lzma' {
  interface Input {
    readByte(): number;
  }
  const lzma: {
    /** Stops at the stream's end marker, or once `size` bytes are out. */
    decompress(properties: Input, input: Input, output: { writeByte(byte: number): void }, size: number): boolean;
  };
  export default lzma;
}
