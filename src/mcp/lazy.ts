export interface Lazy<Value> {
  (): Value;
  /** The value if something has asked for it, which is all that closing needs. */
  ifCreated(): Value | undefined;
}

/** Creates a value on first use, so that a run pays only for what it needs. A failure is tried again. */
export function lazy<Value extends object>(create: () => Value): Lazy<Value> {
  let value: Value | undefined;
  const get = (): Value => {
    value ??= create();
    return value;
  };
  return Object.assign(get, { ifCreated: () => value });
}
