/// How well an answer went. Only `again` is a failure.
package enum Rating: Int, CaseIterable, Sendable, Codable {
  case again = 1
  case hard, good, easy

  package var isPass: Bool { self != .again }
}
