import SQLite
import Study

extension Schedule {
  /// The columns that `answer` and `card` share.
  static let columns = "phase, step, stability, difficulty, due"

  init(_ row: Row, from first: Int32) {
    self.init(
      phase: row.named(first) ?? .learning, step: row.int(first + 1),
      memory: Memory(stability: row.double(first + 2), difficulty: row.double(first + 3)),
      due: row.date(first + 4))
  }

  static func arguments(_ schedule: Schedule?) -> [any Bindable] {
    [
      schedule?.phase, schedule?.step, schedule?.memory.stability, schedule?.memory.difficulty,
      schedule?.due,
    ]
  }
}
