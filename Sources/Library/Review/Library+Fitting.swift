import Study
import WordStore

extension Library {
  /// With fewer reviews a fit seldom tells a learner from the standard one.
  private static let testsWorthAnOffer = 400

  /// Fits the scheduler to the user's reviews, and changes nothing. Nil if there are too few.
  package func fit() throws -> Fit? {
    Fit(to: try store.reviewHistory(), replacing: settings.parameters)
  }

  /// Whether the history has doubled since a fit was last looked at.
  package func isFitWorthOffering() throws -> Bool {
    let then = try store.changedSettings()[Settings.testsAtLastFitKey].flatMap { Int($0) } ?? 0
    let now = try store.testCount()
    return !store.isReadOnly && now >= Self.testsWorthAnOffer && now / 2 >= then
  }

  /// Puts off the next offer of a fit until there is enough new history.
  package func postponeFit() throws {
    guard !store.isReadOnly else { return }
    try store.setSetting(Settings.testsAtLastFitKey, to: String(store.testCount()))
  }

  /// Schedules by these parameters from each card's next review on. No due date moves now.
  package func adopt(_ parameters: Parameters) throws {
    try store.write {
      try store.setSetting(Settings.parametersKey, to: parameters.description)
      try postponeFit()
      try store.replayAll()
    }
    try reloadSettings()
  }
}

extension Settings {
  static let parametersKey = "parameters"
  fileprivate static let testsAtLastFitKey = "tests-at-last-fit"
}
