import FoundationEssentials
import Latin

/// A line of a tab-separated file in `Data/`.
struct DataRow {
  /// A mistake in the data, worded as a compiler would so that an editor can go to it.
  struct Fault: Error, CustomStringConvertible {
    let description: String
  }

  private let path: String
  private let line: Int
  private let fields: [String]

  /// The rows under the file's header.
  static func all(in path: String) throws -> [DataRow] {
    let text = Spelling.composed(try String(contentsOfFile: path, encoding: .utf8))
    let lines = text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
    return lines.enumerated().dropFirst().filter { !$1.isEmpty }.map { index, line in
      let fields = line.split(separator: "\t", omittingEmptySubsequences: false).map(String.init)
      return DataRow(path: path, line: index + 1, fields: fields)
    }
  }

  /// Empty where the line stops short.
  subscript(column: Int) -> String { column < fields.count ? fields[column] : "" }

  func fault(_ message: String) -> Fault {
    Fault(description: "\(path):\(line): error: \(message)")
  }
}
