import ControllerKit

extension RootViewController: ImportDelegate {
  func importDidFinish(summary: String) throws {
    showNotice(StyledText(summary))
    dismiss()
    try reload()
  }
}
