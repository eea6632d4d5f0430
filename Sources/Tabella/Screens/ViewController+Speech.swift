import ControllerKit
import Library

extension ViewController {
  /// The key that shows how some Latin is pronounced, and says it if it can.
  func sayCommand(for latin: @autoclosure @escaping () -> String, in library: Library) -> KeyCommand
  {
    KeyCommand("S", title: "say", help: "Say it, and show the stress", priority: .hidden) {
      let speech = Speech(latin())
      let caveats = [
        speech.unsure.isEmpty ? nil : "lengths unsure",
        library.speaker.isInstalled ? nil : "for sound, install espeak-ng",
      ]
      let notes = caveats.compactMap { $0.map { StyledText($0, style: .secondary) } }
      self.showNotice(
        ([StyledText(speech.spelledOut, style: .strong)] + notes).joined(separator: .dot))
      library.speaker.beginSaying(speech)
    }
  }
}
