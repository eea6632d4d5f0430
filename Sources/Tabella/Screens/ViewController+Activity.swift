import ControllerKit

extension ViewController {
  /// Says at once what the program is busy with. Clear the notice when the work is done.
  func showActivity(_ activity: String) {
    showNotice(.hint(activity))
    displayNow()
  }
}
