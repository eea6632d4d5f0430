import ControllerKit

/// Sets options in the room that there is, so that no two read alike.
struct OptionLayout {
  /// The rows of each option.
  let blocks: [[StyledText]]

  /// Options that are too wide are abbreviated if they are parses, then wrapped, and at last cut.
  init(_ options: [String], areParses: Bool, in room: Size) {
    var texts = options.map(\.onOneLine)
    if areParses, texts.contains(where: { $0.cellWidth > room.width }) {
      texts = texts.map(\.abbreviatingParses)
    }
    let wrapped = texts.map { StyledText($0).wrapped(to: room.width) }
    blocks =
      wrapped.joined().count <= room.height
      ? wrapped : texts.map { [Self.cut($0, among: texts, to: room.width)] }
  }

  var size: Size {
    Size(width: blocks.joined().map(\.width).max() ?? 0, height: blocks.joined().count)
  }

  /// The option to which a row belongs.
  func option(atRow row: Int) -> Int? {
    let owners = blocks.indices.flatMap { repeatElement($0, count: blocks[$0].count) }
    return owners.indices.contains(row) ? owners[row] : nil
  }

  /// Cuts the end off. If another would then read the same, what they share gives way instead.
  private static func cut(_ text: String, among all: [String], to width: Int) -> StyledText {
    let plain = StyledText(text).truncated(to: width)
    let twins = all.filter { $0 != text && StyledText($0).truncated(to: width) == plain }
    guard let shared = twins.map({ zip($0, text).prefix { $0 == $1 }.count }).max() else {
      return plain
    }
    // A third of the row each for the start, the lead up to the difference, and the difference.
    let lead = text.prefix(shared).suffix(width / 3)
    let start = lead.firstIndex(of: " ") ?? lead.startIndex
    return (StyledText(text).truncated(to: width / 3) + StyledText(String(text[start...])))
      .truncated(to: width)
  }
}
