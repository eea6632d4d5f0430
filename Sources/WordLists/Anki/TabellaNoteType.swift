import Study

/// The note type of the packages that Tabella writes, which it reads back without guessing.
enum TabellaNoteType {
  /// Fixed, so that Anki knows the type again in every package.
  static let id = 1_798_000_000_001

  /// The questions in the order of their templates.
  static let questions = Question.printable

  /// The two last fields switch on the cards that ask for the Latin and for its parts.
  static let fieldNames = [
    "Latin", "Meaning", "Lesson", "Part of speech", "Note", "Headword", "Ask Latin", "Ask parts",
  ]

  static let roles: [ColumnRole] = [.latin, .meaning, .lesson, .partOfSpeech, .note]

  /// A note's fields as plain text.
  static func fields(of word: Wording, asking questions: Set<Question>) -> [String] {
    [
      word.latin, word.meaning, word.lesson?.name ?? "", word.partOfSpeech?.rawValue ?? "",
      word.note ?? "", String(word.latin.prefix { $0 != "," }),
      questions.contains(.latin) ? "y" : "", questions.contains(.parts) ? "y" : "",
    ]
  }

  /// The type as schema 11 describes it.
  static var json: JSON {
    let fields: [JSON] = fieldNames.enumerated().map { ordinal, name in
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
      "id": .integer(id), "name": .string("Tabella"), "type": .integer(0),
      "mod": .integer(1_700_000_000), "usn": .integer(0), "sortf": .integer(0), "did": .null,
      "flds": .array(fields), "tmpls": .array(cards), "css": .string(style),
    ]
  }

  private static let templates: [(name: String, front: String, back: String)] = [
    ("Meaning", "<div class=latin>{{Latin}}</div>", "{{Meaning}}"),
    (
      "Latin", "{{#Ask Latin}}{{Meaning}}<div class=aside>{{Part of speech}}</div>{{/Ask Latin}}",
      "<div class=latin>{{Latin}}</div>"
    ),
    (
      "Parts",
      "{{#Ask parts}}<div class=latin>{{Headword}}, …</div>{{Meaning}}{{/Ask parts}}",
      "<div class=latin>{{Latin}}</div>"
    ),
  ]

  private static let style = """
    .card { font: 22px/1.5 Palatino, Georgia, serif; text-align: center; }
    .latin { font-size: 28px; }
    .aside { font-size: 16px; font-style: italic; opacity: 0.7; }
    """
}
