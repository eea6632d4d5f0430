import Latin
import Study
import Tutor

/// The user's preferences, which are read from and written as text.
package struct Settings: Equatable, Sendable {
  package enum Key: String, CaseIterable, Sendable {
    case macrons
    case newPerDay = "new-per-day"
    case reviewsPerDay = "reviews-per-day"
    case retention
    case dayStarts = "day-starts"
    case animation, dictionary, forms

    package var summary: String {
      switch self {
      case .macrons: "How macrons count in typed answers"
      case .newPerDay: "New cards a day, for each deck and question"
      case .reviewsPerDay: "Due cards a day, in all decks together"
      case .retention: "The chance of recall at which a card falls due"
      case .dayStarts: "The hour at which a new study day begins"
      case .animation: "Whether pages slide and screens cover"
      case .dictionary: "The outside dictionary for rare words; on is Whitaker's Words"
      case .forms: "The cases, tenses, moods and voices in which forms are asked"
      }
    }

    /// Every allowed value, where there are only a few.
    package var choices: [String]? {
      switch self {
      case .macrons: MacronRule.allCases.map(\.rawValue)
      case .animation: ["on", "off"]
      case .dictionary: DictionaryChoice.allCases.map(\.rawValue)
      case .newPerDay, .reviewsPerDay, .retention, .dayStarts, .forms: nil
      }
    }

    /// The allowed values, in words.
    package var allowed: String {
      switch self {
      case .macrons: "ignore, note or require"
      case .newPerDay: "a whole number from 0 to 9999"
      case .reviewsPerDay: "all, or a whole number from 0 to 9999"
      case .retention: "a number from 0.7 to 0.99"
      case .dayStarts: "a whole hour from 0 to 23"
      case .animation: "on or off"
      case .dictionary: "on, collatinus or off"
      case .forms: "all, or some of " + FormChoice.choosable.map(\.rawValue).joined(separator: ", ")
      }
    }
  }

  /// A value that a setting cannot have.
  package struct InvalidValue: Error, CustomStringConvertible {
    let key: Key
    let value: String

    package var description: String {
      "“\(value)” is not a value for \(key.rawValue), which takes \(key.allowed)."
    }
  }

  package private(set) var macrons = MacronRule.note
  package private(set) var newPerDay = 20
  /// Nil for no limit.
  package private(set) var reviewsPerDay: Int?
  package private(set) var retention = 0.9
  package private(set) var dayStarts = 4
  package private(set) var animates = true
  package private(set) var dictionary = DictionaryChoice.whitakersWords
  package private(set) var forms = FormChoice.firstYear
  /// Fitted to the user's reviews, and never typed.
  package let parameters: Parameters

  /// A stored value that this version cannot read leaves the default in force.
  init(stored: [String: String]) {
    parameters = stored[Self.parametersKey].flatMap { Parameters($0) } ?? .standard
    for key in Key.allCases {
      if let value = stored[key.rawValue] { try? set(key, to: value) }
    }
  }

  package subscript(key: Key) -> String {
    switch key {
    case .macrons: macrons.rawValue
    case .newPerDay: String(newPerDay)
    case .reviewsPerDay: reviewsPerDay.map(String.init) ?? "all"
    case .retention: String(retention)
    case .dayStarts: String(dayStarts)
    case .animation: animates ? "on" : "off"
    case .dictionary: dictionary.rawValue
    case .forms: forms.description
    }
  }

  package mutating func set(_ key: Key, to text: String) throws(InvalidValue) {
    func valid<Value>(_ value: Value?, if isAllowed: (Value) -> Bool = { _ in true })
      throws(InvalidValue) -> Value
    {
      guard let value, isAllowed(value) else { throw InvalidValue(key: key, value: text) }
      return value
    }
    let word = text.lowercased()
    let isOn = ["on": true, "off": false][word]
    switch key {
    case .macrons: macrons = try valid(MacronRule(rawValue: word))
    case .newPerDay: newPerDay = try valid(Int(word), if: (0...9999).contains)
    case .reviewsPerDay:
      reviewsPerDay = word == "all" ? nil : try valid(Int(word), if: (0...9999).contains)
    case .retention: retention = try valid(Double(word), if: (0.7...0.99).contains)
    case .dayStarts: dayStarts = try valid(Int(word), if: (0...23).contains)
    case .animation: animates = try valid(isOn)
    case .dictionary: dictionary = try valid(DictionaryChoice(rawValue: word))
    case .forms: forms = try valid(FormChoice(word))
    }
  }
}

extension Library {
  /// Checks a setting's new value and keeps it.
  package func change(_ key: Settings.Key, to text: String) throws {
    var changed = settings
    try changed.set(key, to: text)
    try store.setSetting(key.rawValue, to: changed[key])
    settings = changed
  }
}
