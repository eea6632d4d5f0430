import Latin

/// The options that several commands take.
extension Option {
  static let db = Option(
    name: "db", value: "PATH", help: "Use this store instead of the usual one", values: .files)
  static let help = Option(name: "help", short: "h", help: "Show this help")
  static let json = Option(name: "json", help: "Print JSON, for scripts")
  static let plain = Option(name: "plain", help: "Work line by line, without the full screen")
  static let type = Option(name: "type", help: "Type the answers and have them marked")
  static let choose = Option(name: "choose", help: "Pick each answer from four options")
  static let count = Option(name: "count", value: "N", help: "Take only this many words, at random")
  static let seed = Option(name: "seed", value: "N", help: "Shuffle the same way each time")

  static let deck = Option(name: "deck", value: "D", help: "Take this deck", values: .decks)
  static let lesson = Option(name: "lesson", value: "1-3,7", help: "Take these lessons")
  static let tag = Option(name: "tag", value: "T", help: "Take the words with this tag")
  static let pos = Option(
    name: "pos", value: "P", help: "Take this part of speech", values: .cases(PartOfSpeech.allCases)
  )

  /// The options that choose terms. `Call.filter` reads all but the deck.
  static let selection = [deck, lesson, tag, pos]
}
