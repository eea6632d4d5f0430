import Study

extension ClassReport {
  /// The report as a page to print.
  package var html: String {
    var page = HTMLPage(title: "Class report", style: Self.style)
    page.addSheet(
      "\(today.spelledOut) \(today.date.year)", "<p>\(summary)</p>\n\(sections.map(Self.markup))")
    return page.html
  }

  private static func markup(of section: Section) -> HTML {
    let headings: [HTML] = section.columns.map { heading, kind in
      kind == .number ? #"<th class="number">\#(heading)</th>"# : "<th>\(heading)</th>"
    }
    let rows: [HTML] = section.rows.map { row in
      let cells: [HTML] = zip(row, section.columns).map { cell($0, as: $1.kind) }
      return "<tr>\(cells)</tr>"
    }
    let table: HTML =
      rows.isEmpty ? "" : "<table>\n<thead><tr>\(headings)</tr></thead>\n\(rows)\n</table>"
    let remark: HTML = section.remark.map { #"<p class="aside">\#($0)</p>"# } ?? ""
    return "<h2>\(section.title)</h2>\n\(table)\(remark)"
  }

  private static func cell(_ text: String, as kind: Section.Kind) -> HTML {
    switch kind {
    case .text: "<td>\(text)</td>"
    case .latin: "<td>\(HTML.entry(text))</td>"
    case .number: #"<td class="number">\#(text)</td>"#
    }
  }

  private static let style = """
    table { font-size: 10.5pt; }
    th { padding: 0.4em 1em 0.3em 0; border-bottom: 0.6pt solid #888; color: #666;
      font-style: italic; letter-spacing: 0; text-transform: none; white-space: nowrap; }
    .number { padding-right: 2em; font-variant-numeric: tabular-nums; text-align: right;
      white-space: nowrap; }
    """
}
