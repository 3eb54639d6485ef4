import lzma from 'js-lzma';
import { Unreadable } from '../saves/format';
import { LARGEST_FILE } from '../saves/read-file';

const HEADER = 13;

/** Unpacks a .chum5lz: "LZMA alone", of unknown size and closed by an end marker. */
export function unpack(packed: Uint8Array): Uint8Array<ArrayBuffer> {
  const from = (place: number): { readByte(): number } => ({
    readByte(): number {
      const byte = packed[place++];
      if (byte === undefined) throw new Unreadable('It is cut short: the packed data stops before its end.');
      return byte;
    },
  });
  const unpacked = new Uint8Array(LARGEST_FILE);
  let size = 0;
  try {
    lzma.decompress(from(0), from(HEADER), { writeByte: (byte) => (unpacked[size++] = byte) }, LARGEST_FILE + 1);
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable('It is damaged: the packed data cannot be decoded.');
  }
  if (size > LARGEST_FILE) throw new Unreadable('It is too large once unpacked: the limit is 20 MB.');
  return unpacked.subarray(0, size);
}
