/// The shape of a window. Resizing is the terminal's rotation.
public nonisolated enum Orientation: CaseIterable, Sendable {
  case portrait
  case landscape
}

/// Whether there is room across for a generous layout.
package nonisolated enum SizeClass: Sendable {
  case compact
  case regular
}

nonisolated extension Size {
  /// The smallest window in which every screen works.
  package static let minimumWindow = Size(width: 40, height: 12)

  /// A cell is about twice as tall as it is wide.
  package var orientation: Orientation { width >= 2 * height ? .landscape : .portrait }

  package var horizontalSizeClass: SizeClass { width < 60 ? .compact : .regular }
}

nonisolated extension Rect {
  /// The largest centred frame that has one of the given shapes.
  func largestFrame(for orientations: Set<Orientation>) -> Rect {
    guard !orientations.contains(size.orientation) else { return self }
    switch size.orientation {
    case .landscape:
      return centering(Size(width: max(2 * height - 1, Size.minimumWindow.width), height: height))
    case .portrait:
      return centering(Size(width: width, height: max(width / 2, Size.minimumWindow.height)))
    }
  }
}
