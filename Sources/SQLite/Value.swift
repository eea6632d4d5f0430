/// What SQLite can store in a column or take as an argument.
package enum Value: Hashable, Sendable {
  case null
  case integer(Int)
  case real(Double)
  case text(String)

  package init(_ text: String?) {
    self = text.map(Value.text) ?? .null
  }
}

/// A Swift value that can be an argument of a statement.
package protocol Bindable {
  var sqlValue: Value { get }
}

extension Value: Bindable {
  package var sqlValue: Value { self }
}

extension Int: Bindable {
  package var sqlValue: Value { .integer(self) }
}

extension Bool: Bindable {
  package var sqlValue: Value { .integer(self ? 1 : 0) }
}

extension Double: Bindable {
  package var sqlValue: Value { .real(self) }
}

extension String: Bindable {
  package var sqlValue: Value { .text(self) }
}

extension Optional: Bindable where Wrapped: Bindable {
  package var sqlValue: Value { self?.sqlValue ?? .null }
}

extension Bindable where Self: RawRepresentable, RawValue: Bindable {
  package var sqlValue: Value { rawValue.sqlValue }
}
