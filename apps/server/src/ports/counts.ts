/** How many of something each key holds across the server's nodes. It never fails. */
export interface Counts {
  add(key: string, amount: 1 | -1): void
  of(key: string): Promise<number>
  ofEach(keys: string[]): Promise<number[]>
  /** How many keys hold any. */
  size(): Promise<number>
  /** The keys that hold most, in that order. */
  top(limit: number): Promise<string[]>
  /** Hears each key's new count, whichever node changed it. One listener. */
  watch(listener: (key: string, count: number) => void): void
}

/** Counts in this process alone. A key that holds none is forgotten. */
export class CountMap extends Map<string, number> {
  of(key: string): number {
    return this.get(key) ?? 0
  }

  add(key: string, amount: 1 | -1): void {
    if (this.of(key) + amount > 0) this.set(key, this.of(key) + amount)
    else this.delete(key)
  }
}
