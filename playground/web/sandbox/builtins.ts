// JavaScript's own objects: which of them a bot sees, and restoring them after its game.

/** The globals that a worker shares with Node, except those that could keep state from game to game. */
const KEPT = new Set(
  `AggregateError Array ArrayBuffer Atomics BigInt BigInt64Array BigUint64Array Boolean DataView Date Error EvalError
  Float32Array Float64Array Function Infinity Int16Array Int32Array Int8Array Intl JSON Map Math NaN Number Object
  Promise Proxy RangeError ReferenceError Reflect RegExp Set String Symbol SyntaxError TextDecoder TextEncoder
  TypeError URIError Uint16Array Uint32Array Uint8Array Uint8ClampedArray WeakMap WeakRef WeakSet
  decodeURI decodeURIComponent encodeURI encodeURIComponent escape eval globalThis isFinite isNaN parseFloat parseInt
  undefined unescape atob btoa queueMicrotask structuredClone`.split(/\s+/),
);

const { ownKeys, getOwnPropertyDescriptor, getPrototypeOf, defineProperty, deleteProperty, isExtensible } = Reflect;
const { is } = Object;

/** The sandbox already makes the browser's objects harmless. They are removed because the judge has none. */
export function hideBrowser(): void {
  for (let scope: object | null = globalThis; scope && scope !== Object.prototype; scope = getPrototypeOf(scope)) {
    for (const key of ownKeys(scope)) {
      if (typeof key === "string" && !KEPT.has(key)) deleteProperty(scope, key);
    }
  }
}

/** One object, as it was before any game. */
class Original {
  readonly properties = new Map<PropertyKey, PropertyDescriptor>();
  readonly #object: Record<PropertyKey, unknown>;
  readonly #prototype: object | null;
  readonly #isExtensible: boolean;
  readonly #values: [PropertyKey, unknown][] = [];

  constructor(object: object) {
    this.#object = object as Record<PropertyKey, unknown>;
    this.#prototype = getPrototypeOf(object);
    this.#isExtensible = isExtensible(object);
    for (const key of ownKeys(object)) {
      const property = getOwnPropertyDescriptor(object, key) ?? {};
      this.properties.set(key, property);
      if (property.writable) this.#values.push([key, property.value]);
    }
  }

  /** Returns false if the object cannot be restored, as when it was frozen. */
  restore(): boolean {
    const object = this.#object;
    if (getPrototypeOf(object) !== this.#prototype || isExtensible(object) !== this.#isExtensible) return false;
    const keys = ownKeys(object);
    if (keys.length === this.properties.size && this.#values.every((it) => is(object[it[0]], it[1]))) return true;
    return (
      keys.every((key) => this.properties.has(key) || deleteProperty(object, key)) &&
      [...this.properties].every(([key, property]) => defineProperty(object, key, property))
    );
  }
}

/** Saves every object that a bot can reach from the globals, and returns the function that restores them. */
export function snapshotBuiltins(): () => boolean {
  const originals: Original[] = [];
  const reached = new Set<unknown>([globalThis, getPrototypeOf([].values())]);
  for (const object of reached) {
    if (Object(object) !== object) continue;
    const original = new Original(object as object);
    for (const { value } of original.properties.values()) reached.add(value);
    reached.add(getPrototypeOf(object as object));
    // Most objects are methods, on which no bot keeps anything. Once frozen, they need no check after each game.
    if (typeof object === "function" && !original.properties.has("prototype") && object !== Function.prototype) {
      Object.freeze(object);
    } else {
      originals.push(original);
    }
  }
  return () => originals.every((original) => original.restore());
}
