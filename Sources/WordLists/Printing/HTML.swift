/// HTML, written as a string literal. Text that is put into it is escaped, and so stays text.
package struct HTML: Equatable, Sendable, ExpressibleByStringInterpolation {
  package struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var html = ""

    package init(literalCapacity: Int, interpolationCount: Int) {}

    package mutating func appendLiteral(_ literal: String) { html += literal }
    package mutating func appendInterpolation(_ number: Int) { html += String(number) }
    package mutating func appendInterpolation(_ markup: HTML) { html += markup.html }

    package mutating func appendInterpolation(_ text: String) {
      html += HTMLText.escaped(text).replacing("\"", with: "&quot;")
    }

    /// A line for each.
    package mutating func appendInterpolation(_ lines: [HTML]) {
      html += lines.map(\.html).joined(separator: "\n")
    }
  }

  package let html: String

  package init(stringLiteral html: String) {
    self.html = html
  }

  package init(stringInterpolation: StringInterpolation) {
    html = stringInterpolation.html
  }

  /// Latin with its headword in bold, as a dictionary prints it.
  package static func entry(_ latin: String) -> HTML {
    let headword = latin.prefix { $0 != "," }
    return
      #"<span lang="la"><b>\#(String(headword))</b>\#(String(latin[headword.endIndex...]))</span>"#
  }
}
