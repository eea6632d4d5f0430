import CSQLite

extension Connection {
  private final class Lookout {
    let shouldAbandon: () -> Bool
    var hasAbandoned = false

    init(_ shouldAbandon: @escaping () -> Bool) { self.shouldAbandon = shouldAbandon }
  }

  /// Steps of SQLite's machine: a fraction of a millisecond.
  private static let stepsBetweenLooks: Int32 = 5000

  /// Like `read`, but gives up with nil once `shouldAbandon`, which it asks as it works, says so.
  package func read<Result>(
    abandoningIf shouldAbandon: @escaping () -> Bool, _ body: () throws -> Result
  ) throws -> Result? {
    let lookout = Lookout(shouldAbandon)
    do {
      let result = try read {
        sqlite3_progress_handler(
          handle, Self.stepsBetweenLooks,
          { pointer in
            guard let pointer else { return 0 }
            let lookout = Unmanaged<Lookout>.fromOpaque(pointer).takeUnretainedValue()
            if lookout.shouldAbandon() { lookout.hasAbandoned = true }
            return lookout.hasAbandoned ? 1 : 0
          }, Unmanaged.passUnretained(lookout).toOpaque())
        defer { sqlite3_progress_handler(handle, 0, nil, nil) }
        return try body()
      }
      // The body may have caught the interruption, and made do without a part.
      return lookout.hasAbandoned ? nil : .some(result)
    } catch  where lookout.hasAbandoned {
      return nil
    }
  }
}
