import Dispatch
import Study
import Synchronization

/// The folded texts of new terms, until they are stored.
///
/// A run of terms is folded and sorted on another thread, while SQLite takes in the next run.
final class WaitingSpellings: Sendable {
  /// Many texts in one buffer.
  struct Batch {
    struct Entry {
      /// The first eight bytes, which are enough to bring neighbours together.
      fileprivate let prefix: UInt64
      let text: Range<Int>
      let term: Term.Key

      var firstByte: UInt8 { UInt8(prefix >> 56) }
    }

    private(set) var texts: [UInt8] = []
    private(set) var entries: [Entry] = []

    fileprivate mutating func add(_ word: Wording, of term: Term.Key) {
      let start = texts.count
      FoldedText.append(word, to: &texts)
      var prefix: UInt64 = 0
      for index in start..<start + 8 {
        prefix = prefix << 8 | UInt64(index < texts.count ? texts[index] : 0)
      }
      entries.append(Entry(prefix: prefix, text: start..<texts.count, term: term))
    }

    /// Adds another's texts in their order, so that a sorted reading goes through them in a row.
    fileprivate mutating func add(sorting other: Batch) {
      for entry in other.sorted().entries {
        let start = texts.count
        other.texts.withUnsafeBufferPointer { texts += $0[entry.text] }
        entries.append(Entry(prefix: entry.prefix, text: start..<texts.count, term: entry.term))
      }
    }

    fileprivate consuming func sorted() -> Batch {
      entries.sort { $0.prefix < $1.prefix }
      return self
    }
  }

  /// Fewer terms are folded sooner than a thread is woken.
  private static let leastForThread = 500

  private let batch = Mutex(Batch())
  private let work = DispatchGroup()

  func add(_ word: Wording, of term: Term.Key) {
    batch.withLock { $0.add(word, of: term) }
  }

  func add(_ records: ArraySlice<TermRecord>, of terms: [Term.Key]) {
    let fold: @Sendable () -> Void = { [self] in
      var run = Batch()
      let records = records.span
      for index in records.indices { run.add(records[index].wording, of: terms[index]) }
      batch.withLock { $0.add(sorting: run) }
    }
    if terms.count < Self.leastForThread {
      fold()
    } else {
      DispatchQueue.global().async(group: work, execute: fold)
    }
  }

  /// Hands over all that waits, in order.
  func take() -> Batch {
    work.wait()
    return batch.withLock { batch in
      defer { batch = Batch() }
      return batch.sorted()
    }
  }
}
