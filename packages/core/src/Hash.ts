import { sha256 } from "@noble/hashes/sha2.js"
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js"

/** 128 bits of the SHA-256 of a value's JSON, in hex. The order of keys counts, as it does for a model. */
export const hashOf = (value: unknown): string => bytesToHex(sha256(utf8ToBytes(JSON.stringify(value))).subarray(0, 16))
