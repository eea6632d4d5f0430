/// A document to open in a browser and print, which needs no other file.
package struct HTMLPage {
  private let title: String
  private let style: String
  private var sheets: [HTML] = []

  /// `style` is CSS to follow the style that all pages share.
  package init(title: String, style: String = "") {
    self.title = title
    self.style = style
  }

  /// Adds a part that starts on a new sheet of paper, under the title and its own name.
  package mutating func addSheet(_ name: String, _ body: HTML) {
    sheets.append(
      "<section>\n<header><h1>\(title)</h1><p>\(name)</p></header>\n\(body)\n</section>")
  }

  package var html: String {
    let page: HTML = """
      <!DOCTYPE html>
      <html lang="en">
      <head>
      <meta charset="utf-8">
      <meta name="viewport" content="width=device-width, initial-scale=1">
      <title>\(title)</title>
      <style>
      \(HTML(stringLiteral: Self.sharedStyle + "\n" + style))
      </style>
      </head>
      <body>
      \(sheets)
      </body>
      </html>

      """
    return page.html
  }

  /// Its text is 170 mm wide, which fits both A4 and Letter.
  private static let sharedStyle = """
    @page { margin: 18mm 20mm; }
    body { margin: 0; color: #1c1a17;
      font: 11.5pt/1.35 "Palatino Linotype", Palatino, Cambria, "Noto Serif", serif; }
    section + section { break-before: page; }
    header { display: flex; justify-content: space-between; align-items: baseline; gap: 2em;
      margin-bottom: 1.2em; border-bottom: 1.5pt solid #7a2e1d; }
    h1 { margin: 0 0 0.25em; font-size: 19pt; font-weight: normal; }
    header p, h2, th { margin: 0; color: #7a2e1d; font-size: 9.5pt; font-weight: normal;
      letter-spacing: 0.12em; text-transform: uppercase; }
    header p { white-space: nowrap; }
    h2 { margin: 2em 0 0.4em; break-after: avoid; }
    table { width: 100%; border-collapse: collapse; }
    tr { break-inside: avoid; }
    tr:has(th) { break-after: avoid; }
    th { padding: 1.6em 0 0.4em; text-align: left; }
    td { padding: 0.28em 1em 0.28em 0; vertical-align: baseline; border-bottom: 0.4pt solid #ddd;
      overflow-wrap: break-word; }
    td:last-child { padding-right: 0; }
    small { display: block; }
    small, .aside { color: #666; font-size: 9.5pt; }
    @media screen {
      body { background: #ece9e4; }
      section { max-width: 170mm; margin: 8mm auto; padding: 18mm 20mm; background: white;
        box-shadow: 0 1px 4px #0003; }
    }
    """
}
