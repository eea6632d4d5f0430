import FoundationEssentials
import Latin

/// A term with its history, apart from any store: what is imported and exported.
@dynamicMemberLookup
package struct TermRecord: Equatable, Sendable {
  /// What a record may have beside its wording. Each member is also one of the record.
  package struct Details: Equatable, Sendable {
    /// The permanent id, where the file has one.
    package var id: String?
    /// The name of the deck, where the file has one.
    package var deck: String?
    package var isSuspended = false
    package var origin = Origin()
    /// Oldest first.
    package var answers: [Answer] = []
    package var cards: [Card] = []
    package var suspendedQuestions: Set<Question> = []
    package var accepted: [AcceptedAnswer] = []
    /// When the text last changed; nil if it never has, or the file does not say.
    package var changed: Date?
    /// When each card was moved or reset by hand, if that was after its last review.
    package var rescheduled: [Question: Date] = [:]
    /// The word, where the program itself vouches for it. No file is believed in this.
    package var link: Link?
  }

  package var wording: Wording
  /// None or one. The rows of a list have none, and so take a third of the memory. A loop over many
  /// records is faster through this than by member, or through a getter, which copies each record.
  package private(set) var details: [Details] = []

  package init(wording: Wording) {
    self.wording = wording
  }

  package init(
    id: String? = nil, deck: String? = nil, wording: Wording, isSuspended: Bool = false,
    origin: Origin = Origin(), answers: [Answer] = [], cards: [Card] = []
  ) {
    self.wording = wording
    details = [
      Details(
        id: id, deck: deck, isSuspended: isSuspended, origin: origin, answers: answers, cards: cards
      )
    ]
  }

  package subscript<Value>(dynamicMember member: WritableKeyPath<Details, Value>) -> Value {
    get { (details.first ?? Details())[keyPath: member] }
    set {
      if details.isEmpty { details = [Details()] }
      details[0][keyPath: member] = newValue
    }
  }

  package static func == (a: TermRecord, b: TermRecord) -> Bool {
    a.wording == b.wording && a.details.first ?? Details() == b.details.first ?? Details()
  }
}
