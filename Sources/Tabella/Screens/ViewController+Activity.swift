import ControllerKit

extension ViewController {
  /// Says what the program is busy with, for as long as that takes.
  func withActivity<Result>(_ activity: String, _ work: () throws -> Result) rethrows -> Result {
    showNotice(.hint(activity + "…"))
    displayNow()
    defer { showNotice(nil) }
    return try work()
  }
}
