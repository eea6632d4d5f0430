import ControllerKit
import Library
import Study
import WordLists

/// Who in a class has studied, and which words it misses.
final class ClassReportController: TextPageController {
  private let report: ClassReport
  private let library: Library

  init(_ files: ClassFiles, library: Library) {
    report = files.report
    self.library = library
    super.init(title: "Class report") { width in
      files.warnings.flatMap { StyledText($0, style: .wrong).wrapped(to: width) }
        + files.report.lines(width: width)
    }
  }

  override var keyCommands: [KeyCommand] {
    [
      KeyCommand("p", title: "print", help: "Save a page to print", priority: .high) {
        self.present(try PrintReportController(self.report, library: self.library))
      }
    ]
  }
}

/// The sheet that saves the report as a page.
private final class PrintReportController: SaveController {
  private let report: ClassReport

  init(_ report: ClassReport, library: Library) throws {
    self.report = report
    try super.init(
      title: "Print", name: "report \(report.today)", fileExtension: "html", library: library)
    rows = placeRows
  }

  override func contents() -> (bytes: [UInt8], summary: String) {
    (Array(report.html.utf8), "the page to print")
  }
}
