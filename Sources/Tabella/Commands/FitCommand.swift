import Library
import Study
import WordLists

/// `tabella fit`: a scheduler that suits this learner.
enum FitCommand: Command {
  private static let dryRun = Option(
    name: "dry-run", help: "Say what would change, and change nothing")
  private static let standard = Option(name: "standard", help: "Go back to the standard scheduler")

  static let syntax = Syntax(
    name: "fit", summary: "Fit the scheduler to your own reviews",
    details: """
      Finds how fast you learn and forget, and adopts the result if it predicts your answers \
      better. No due date moves until its card is next reviewed.
      """,
    options: [dryRun, standard, .json])

  static func run(_ call: Call) throws {
    let isDryRun = call.arguments.has(dryRun)
    if isDryRun, call.arguments.has(standard) {
      throw UsageError("Give --dry-run or --standard, not both.")
    }
    let library = try isDryRun ? call.openLibrary() : call.openLibraryForChanges()
    if call.arguments.has(standard) {
      try library.adopt(.standard)
      return try call.console.print(
        call.arguments.has(.json)
          ? json(of: nil, isAdopted: false, in: library).text : "The standard scheduler is in use.")
    }
    let fit = try library.fit()
    var text = fit?.findings(retention: library.settings.retention) ?? [Fit.tooEarly]
    if let fit, fit.isBetter {
      if !isDryRun { try library.adopt(fit.new.parameters) }
      text.append(isDryRun ? "Run `tabella fit` to adopt it." : Fit.adopted)
    } else if !isDryRun {
      try library.postponeFit()
    }
    try call.console.print(
      call.arguments.has(.json)
        ? json(of: fit, isAdopted: fit?.isBetter == true && !isDryRun, in: library).text
        : text.joined(separator: "\n"))
  }

  private static func json(of fit: Fit?, isAdopted: Bool, in library: Library) -> JSON {
    let better = fit.flatMap { $0.isBetter ? $0.new.parameters : nil }
    return [
      "adopted": .bool(isAdopted),
      "better": .bool(better != nil),
      "parameters": .array((better ?? library.settings.parameters).values.map(JSON.number)),
      "log_loss_before": fit.map { .number($0.old.score.logLoss) } ?? .null,
      "log_loss_after": fit.map { .number($0.new.score.logLoss) } ?? .null,
    ]
  }
}

extension Call {
  func offerFit(in library: Library) throws {
    guard try library.isFitWorthOffering() else { return }
    try library.postponeFit()
    console.remark(
      "You have enough reviews to fit the scheduler to your memory: run `tabella fit`.")
  }
}
