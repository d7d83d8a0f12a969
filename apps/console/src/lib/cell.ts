import { useLayoutEffect, useState } from "preact/hooks";

/** A value that is shared by the whole page. */
export class Cell<Value> {
  private readonly listeners = new Set<(value: Value) => void>();

  constructor(private current: Value) {}

  get value(): Value {
    return this.current;
  }

  set(value: Value): void {
    if (value !== this.current) {
      this.current = value;
      this.listeners.forEach((listener) => listener(value));
    }
  }

  /** Returns the way to stop listening. */
  listen(listener: (value: Value) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }
}

/** The cell's value. The component is drawn again when it changes. */
export function useCell<Value>(cell: Cell<Value>): Value {
  const [, setSeen] = useState(cell.value);
  useLayoutEffect(() => {
    setSeen(cell.value);
    return cell.listen(setSeen);
  }, [cell]);
  return cell.value;
}
