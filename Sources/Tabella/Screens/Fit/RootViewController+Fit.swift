import ControllerKit
import Library
import Study

extension RootViewController {
  var fitCommands: [KeyCommand] {
    [KeyCommand(title: "fit", help: "Fit the scheduler to you") { try self.fit() }]
  }

  /// Says so, once, when there is enough new history for a fit.
  func offerFit() throws {
    guard try library.isFitWorthOffering() else { return }
    try library.postponeFit()
    showNotice(.hint("Type `:fit` to tune reviews to you."))
  }

  private func fit() throws {
    let title = "Fit the scheduler"
    let fit = try withActivity("Studying your reviews", library.fit)
    try library.postponeFit()
    let findings = (fit?.findings(retention: library.settings.retention) ?? [Fit.tooEarly])
      .joined(separator: " ")
    guard let fit, fit.isBetter else {
      return present(AlertController(title: title, message: StyledText(findings)))
    }
    confirm(findings, title: title, verb: "adopt it") { [unowned self] in
      try library.adopt(fit.new.parameters)
      showNotice(.hint(Fit.adopted))
    }
  }
}
