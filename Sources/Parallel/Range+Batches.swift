import Dispatch
import Synchronization

extension Range<Int> {
  /// Passes the indices to `body` in batches, each with what `prepare` gives for its indices.
  ///
  /// `body` runs on the calling thread. While it has one batch, another thread prepares the next.
  @inlinable
  package func forEachBatch<Prepared: Sendable>(
    of size: Int, prepare: @escaping @Sendable (Int) -> Prepared,
    body: (Range<Int>, [Prepared]) throws -> Void
  ) rethrows {
    var batch = prefix(size)
    var prepared = batch.parallelMap(prepare)
    while batch.upperBound < upperBound {
      let next = (batch.upperBound..<upperBound).prefix(size)
      let headStart = HeadStart(on: next, prepare)
      try body(batch, prepared)
      (batch, prepared) = (next, headStart.finish())
    }
    if !batch.isEmpty { try body(batch, prepared) }
  }
}

/// A `map` that one other thread begins, and that all cores finish when it is wanted.
@usableFromInline
final class HeadStart<Result: Sendable>: Sendable {
  @usableFromInline let indices: Range<Int>
  @usableFromInline let transform: @Sendable (Int) -> Result
  @usableFromInline let results = Mutex<[Result]>([])
  @usableFromInline let isWanted = Atomic(false)

  @inlinable
  init(on indices: Range<Int>, _ transform: @escaping @Sendable (Int) -> Result) {
    (self.indices, self.transform) = (indices, transform)
    DispatchQueue.global().async { [self] in
      results.withLock { results in
        results.reserveCapacity(indices.count)
        for index in indices {
          if isWanted.load(ordering: .relaxed) { return }
          results.append(transform(index))
        }
      }
    }
  }

  @inlinable
  func finish() -> [Result] {
    isWanted.store(true, ordering: .relaxed)
    return results.withLock { results in
      results += indices.dropFirst(results.count).parallelMap(transform)
      return results
    }
  }
}
