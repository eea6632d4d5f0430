import ControllerKit
import Library
import Study

extension RootViewController {
  var proofreadingCommands: [KeyCommand] {
    guard let deck else { return [] }
    return [
      KeyCommand(title: "proofread", help: "Proofread this deck") {
        self.showActivity("Proofreading…")
        let corrections = try self.library.proofread(deck.key)
        self.showNotice(corrections.isEmpty ? .hint("Nothing to correct in \(deck.name).") : nil)
        guard !corrections.isEmpty else { return }
        self.present(ProofreadingController(corrections, of: deck, library: self.library))
      }
    ]
  }
}
