import ControllerKit
import Latin
import Library
import Study

extension ViewController {
  /// Shows a word's forms. A bare word that does not settle them stands for the entry of which it
  /// is the headword or a form; where there are several, the user chooses.
  func presentForms(of word: Wording, in library: Library) throws {
    let own = library.entry(of: word)
    guard own.remainder.isEmpty, !own.isSettled else {
      return present(FormsController.screen(for: own))
    }
    let found = try library.entries(for: [own.headword])[0]
      .filter { $0.meaning != nil && $0.entry.isInflected }
    guard found.count > 1 else {
      return present(FormsController.screen(for: found.first?.entry ?? own))
    }
    presentChoice(among: found.prefix(9), for: own.headword)
  }

  private func presentChoice(among entries: ArraySlice<DefinedEntry>, for headword: String) {
    let choices = zip("123456789", entries)
    let lines = choices.map { key, choice in
      StyledText("\(key)  ", style: .selected) + StyledText(choice.entry.text)
        + StyledText("  \(choice.meaning ?? "")", style: .secondary)
    }
    let alert = AlertController(
      title: "Which “\(headword)”?", message: lines.joined(separator: "\n"))
    for (key, choice) in choices {
      alert.addAction(.character(key), title: "choose") { [unowned self] in
        present(FormsController.screen(for: choice.entry))
      }
    }
    present(alert)
  }
}
