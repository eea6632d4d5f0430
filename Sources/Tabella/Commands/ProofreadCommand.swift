import Lexicon
import Library
import Study
import WordLists
import WordStore

/// `tabella proofread`: what is amiss in the entries of a deck.
enum ProofreadCommand: Command {
  private static let fix = Option(name: "fix", help: "Mend the slips and add the macrons")

  static let syntax = Syntax(
    name: "proofread", summary: "Find misspelt parts, wrong genders and missing macrons",
    details: """
      Each entry is compared with the lexicon. A slip is a misspelt part, or a wrong gender or case. A \
      doubt is a part that the lexicon lacks, and --fix leaves it to you. Meanings are never changed.
      """,
    options: Option.selection + [fix, .json])

  static func run(_ call: Call) throws {
    let filter = try call.filter
    let isFixing = call.arguments.has(fix)
    let library = try isFixing ? call.openLibraryForChanges() : call.openLibrary()
    let deck = try call.oneDeck(in: library)
    try library.checkSelection(in: deck, filter)
    let found = try library.proofread(deck.key, filter)
    if isFixing { try library.apply(found.sure) }
    if call.arguments.has(.json) {
      try call.console.printJSON(found.map(json))
    } else {
      for kind in Finding.Kind.allCases {
        for correction in found where correction.finding.kind == kind {
          try call.console.print(
            "\(kind.rawValue): \(correction.term.latin.onOneLine) → \(correction.finding.suggested.onOneLine)"
          )
        }
      }
    }
    call.console.remark(conclusion(found, isFixed: isFixing))
  }

  private static func conclusion(_ found: [Correction], isFixed: Bool) -> String {
    let (sure, doubts) = (found.sure, found.count - found.sure.count)
    if sure.isEmpty { return "Found \(found.summary)." }
    guard isFixed else { return "Found \(found.summary). Add --fix to mend what is sure." }
    return "Mended \(sure.summary)." + (doubts > 0 ? " Left \(doubts.of("doubt")) to you." : "")
  }

  private static func json(_ correction: Correction) -> JSON {
    [
      "id": .string(correction.term.id), "latin": .string(correction.term.latin),
      "suggested": .string(correction.finding.suggested),
      "kind": .string(correction.finding.kind.rawValue),
    ]
  }
}
