import FoundationEssentials
import Study

/// The note types of the packages that Tabella writes, which it reads back without guessing.
enum TabellaNoteType {
  /// Every note has a card for its meaning.
  case usual
  /// Has one more field, which switches that card on. Anki updates no note whose type has changed
  /// its fields, so the usual type cannot gain it.
  case withoutMeaning

  /// The questions in the order of their templates.
  static let questions = Question.printable

  /// The two last fields switch on the cards that ask for the Latin and for its parts.
  static let fieldNames = [
    "Latin", "Meaning", "Lesson", "Part of speech", "Note", "Headword", "Ask Latin", "Ask parts",
  ]

  static let roles: [ColumnRole] = [.latin, .meaning, .lesson, .partOfSpeech, .note]

  /// Seconds since 1970, before any package was written: the date of what has never changed.
  private static let beginning = 1_700_000_000

  init(asking questions: Set<Question>) {
    self = questions.contains(.meaning) ? .usual : .withoutMeaning
  }

  /// Fixed, so that Anki knows the type again in every package.
  var id: Int { self == .usual ? 1_798_000_000_001 : 1_798_000_000_002 }

  /// A note's time of change. Anki takes a note only if it is newer than its own, and a further
  /// card changes a field too: so each adds a second.
  static func stamp(forChangeAt time: Date?, cardCount: Int) -> Int {
    max(beginning, (time?.milliseconds ?? 0) / 1000) + cardCount - 1
  }

  /// The reverse of `stamp`.
  static func timeOfChange(stamped stamp: Int, cardCount: Int) -> Date? {
    guard Date.plausibleSeconds.contains(stamp), stamp >= beginning + questions.count else {
      return nil
    }
    return Date(milliseconds: (stamp - cardCount + 1) * 1000)
  }

  /// A note's fields as plain text.
  func fields(of word: Wording, asking questions: Set<Question>) -> [String] {
    let fields: [String] = [
      word.latin, word.meaning, word.lesson?.name ?? "", word.partOfSpeech?.rawValue ?? "",
      word.note ?? "", String(word.latin.prefix { $0 != "," }),
      questions.contains(.latin) ? "y" : "", questions.contains(.parts) ? "y" : "",
    ]
    return self == .usual ? fields : fields + [""]
  }

  /// The type as schema 11 describes it.
  var json: JSON {
    let names = Self.fieldNames + (self == .usual ? [] : ["Ask meaning"])
    let fields: [JSON] = names.enumerated().map { ordinal, name in
      [
        "name": .string(name), "ord": .integer(ordinal), "sticky": .bool(false),
        "rtl": .bool(false), "font": .string("Arial"), "size": .integer(20),
      ]
    }
    let cards: [JSON] = templates.enumerated().map { ordinal, template in
      let back = "{{FrontSide}}<hr id=answer>\(template.back)<div class=aside>{{Note}}</div>"
      return [
        "name": .string(template.name), "ord": .integer(ordinal), "qfmt": .string(template.front),
        "afmt": .string(back),
      ]
    }
    return [
      "id": .integer(id), "name": .string(self == .usual ? "Tabella" : "Tabella (chosen cards)"),
      "type": .integer(0),
      "mod": .integer(Self.beginning), "usn": .integer(0), "sortf": .integer(0), "did": .null,
      "flds": .array(fields), "tmpls": .array(cards), "css": .string(Self.style),
    ]
  }

  private var templates: [(name: String, front: String, back: String)] {
    let latin = "<div class=latin>{{Latin}}</div>"
    return [
      (
        "Meaning", self == .usual ? latin : "{{#Ask meaning}}\(latin){{/Ask meaning}}",
        "{{Meaning}}"
      ),
      (
        "Latin", "{{#Ask Latin}}{{Meaning}}<div class=aside>{{Part of speech}}</div>{{/Ask Latin}}",
        latin
      ),
      (
        "Parts",
        "{{#Ask parts}}<div class=latin>{{Headword}}, …</div>{{Meaning}}{{/Ask parts}}", latin
      ),
    ]
  }

  private static let style = """
    .card { font: 22px/1.5 Palatino, Georgia, serif; text-align: center; }
    .latin { font-size: 28px; }
    .aside { font-size: 16px; font-style: italic; opacity: 0.7; }
    """
}
