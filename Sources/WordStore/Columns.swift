import FoundationEssentials
import Latin
import SQLite
import Study

extension Deck.Key: Bindable {}
extension Term.Key: Bindable {}
extension StudyDay: Bindable {}
extension Question: Bindable {}
extension Rating: Bindable {}
extension Phase: Bindable {}
extension Answer.Mode: Bindable {}
extension Answering: Bindable {}
extension PartOfSpeech: Bindable {}
extension WordID: Bindable {}

extension Set: Bindable where Element == Question {
  /// The names with commas between them, or `NULL` for none.
  package var sqlValue: Value {
    isEmpty ? .null : .text(map(\.rawValue).sorted().joined(separator: ","))
  }
}

extension Date: Bindable {
  package var sqlValue: Value { .integer(milliseconds) }
}

extension Row {
  func date(_ column: Int32) -> Date {
    Date(milliseconds: int(column))
  }

  func day(_ column: Int32) -> StudyDay {
    StudyDay(rawValue: int(column))
  }

  func termKey(_ column: Int32) -> Term.Key {
    Term.Key(rawValue: int(column))
  }

  func question(_ column: Int32) -> Question {
    named(column) ?? .meaning
  }

  func questions(_ column: Int32) -> [Question] {
    string(column).split(separator: ",").compactMap { Question(rawValue: String($0)) }
  }

  func answering(_ column: Int32) -> Answering {
    Answering(rawValue: int(column)) ?? .selfMarked
  }

  /// The word in a column, with the part of speech in the next.
  func link(_ column: Int32) -> Link? {
    named(column).map { Link($0, partOfSpeech: named(column + 1)) }
  }

  func lesson(_ column: Int32) -> Lesson? {
    let name = string(column)
    return name.isEmpty ? nil : Lesson(name)
  }

  /// The case of an enumeration that the column names.
  func named<Case: RawRepresentable<String>>(_ column: Int32) -> Case? {
    optionalString(column).flatMap(Case.init)
  }
}
