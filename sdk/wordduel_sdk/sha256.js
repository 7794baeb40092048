// SHA-256 (FIPS 180-4). Neither plain-http pages nor React Native have `crypto.subtle`.

const NUMBERS = Array.from({ length: 310 }, (_, index) => index + 2);
const PRIMES = NUMBERS.filter((n) => NUMBERS.every((m) => m >= n || n % m));
const START = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

/**
 * @param {string} text
 * @returns {string} The digest of its UTF-8 bytes, in hex.
 */
export function sha256(text) {
  const message = padded(new TextEncoder().encode(text));
  let state = START;
  for (let offset = 0; offset < message.byteLength; offset += 64) {
    const mixed = compress(state, schedule(message, offset));
    state = state.map((word, index) => (word + (mixed[index] ?? 0)) >>> 0);
  }
  return state.map((word) => word.toString(16).padStart(8, "0")).join("");
}

/** @param {Uint8Array} bytes */
function padded(bytes) {
  const blocks = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  blocks.set([...bytes, 0x80]);
  const view = new DataView(blocks.buffer);
  view.setUint32(blocks.length - 4, bytes.length * 8);
  return view;
}

/**
 * @param {DataView} message
 * @param {number} offset
 */
function schedule(message, offset) {
  const words = Array.from({ length: 16 }, (_, index) => message.getUint32(offset + index * 4));
  while (words.length < 64) {
    const [w2 = 0, w7 = 0, w15 = 0, w16 = 0] = [2, 7, 15, 16].map((back) => words.at(-back));
    const s0 = rotate(w15, 7) ^ rotate(w15, 18) ^ (w15 >>> 3);
    const s1 = rotate(w2, 17) ^ rotate(w2, 19) ^ (w2 >>> 10);
    words.push((w16 + s0 + w7 + s1) | 0);
  }
  return words;
}

/**
 * @param {number[]} state
 * @param {number[]} words
 */
function compress(state, words) {
  return words.reduce(([a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0], word, round) => {
    const s0 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22);
    const s1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
    const t1 = h + s1 + ((e & f) ^ (~e & g)) + (ROUND_CONSTANTS[round] ?? 0) + word;
    const t2 = s0 + ((a & b) ^ (a & c) ^ (b & c));
    return [(t1 + t2) | 0, a, b, c, (d + t1) | 0, e, f, g];
  }, state);
}

/** @type {(word: number, bits: number) => number} */
const rotate = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {number} root */
function fractionBits(root) {
  return Math.floor((root % 1) * 2 ** 32);
}
