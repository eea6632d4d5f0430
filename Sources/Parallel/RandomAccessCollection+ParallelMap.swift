import Dispatch

extension RandomAccessCollection where Self: Sendable, Index == Int {
  /// What `map` gives, with the work shared among the cores.
  @inlinable
  package func parallelMap<Result: Sendable>(_ transform: @Sendable (Element) -> Result) -> [Result]
  {
    // Several shares for each core keep all of them busy where some elements take long.
    let shares = Swift.min(count, 32)
    return Array(unsafeUninitializedCapacity: count) { buffer, initializedCount in
      // Each share writes to places of its own.
      nonisolated(unsafe) let results = buffer
      DispatchQueue.concurrentPerform(iterations: shares) { share in
        for offset in count * share / shares..<count * (share + 1) / shares {
          results.initializeElement(at: offset, to: transform(self[startIndex + offset]))
        }
      }
      initializedCount = count
    }
  }
}
