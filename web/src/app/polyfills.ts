/** What Safari has only from 15.4 on. */

function supply(owner: object, name: string, value: unknown): void {
  if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
}

function at<Item>(this: ArrayLike<Item>, index: number): Item | undefined {
  return this[index < 0 ? this.length + index : index];
}

supply(Array.prototype, "at", at);
supply(String.prototype, "at", at);
// biome-ignore lint/suspicious/noPrototypeBuiltins: this is what stands in for the better way.
supply(Object, "hasOwn", (object: object, key: PropertyKey) => Object.prototype.hasOwnProperty.call(object, key));

export {};
