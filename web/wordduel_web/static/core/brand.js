// What the operator has made their own.

/** @type {any} */
const BRAND = {}; // assets.py fills this in.

/** @type {{name: string, isOwn: boolean, logo: string | null}} */
export const brand = BRAND;
