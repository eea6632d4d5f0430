import ControllerKit
import Library
import Study

extension RootViewController {
  var proofreadingCommands: [KeyCommand] {
    guard let deck else { return [] }
    return [
      KeyCommand(title: "proofread", help: "Proofread this deck") {
        let corrections = try self.withActivity("Proofreading") {
          try self.library.proofread(deck.key)
        }
        guard !corrections.isEmpty else {
          return self.showNotice(
            StyledText("Nothing to correct in \(deck.name).", style: .secondary))
        }
        self.present(ProofreadingController(corrections, of: deck, library: self.library))
      }
    ]
  }
}
