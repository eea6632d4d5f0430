import ControllerKit

extension ViewController {
  /// Says at once what the program is busy with. Clear the notice when the work is done.
  func showActivity(_ activity: String) {
    showNotice(.hint(activity))
    displayNow()
  }

  /// Says how far the index of stems has come, which a large deck takes a while to build.
  func showIndexingProgress(_ share: Double) {
    showActivity("Indexing the forms of your words: \(share.percentage)")
  }
}
