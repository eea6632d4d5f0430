/// A cell's position: columns from the left and rows from the top.
public nonisolated struct Point: Hashable, Sendable {
  package var x: Int
  package var y: Int

  package static let zero = Point(x: 0, y: 0)

  package init(x: Int, y: Int) {
    self.x = x
    self.y = y
  }
}

/// An extent in cells, which is never negative.
public nonisolated struct Size: Hashable, Sendable {
  package let width: Int
  package let height: Int

  package static let zero = Size(width: 0, height: 0)

  package init(width: Int, height: Int) {
    self.width = max(0, width)
    self.height = max(0, height)
  }

  /// This size, cut down to fit inside another.
  package func limited(to limit: Size) -> Size {
    Size(width: min(width, limit.width), height: min(height, limit.height))
  }
}

/// A rectangle of cells. `maxX` and `maxY` lie just outside it.
public nonisolated struct Rect: Hashable, Sendable {
  package var origin: Point
  package var size: Size

  package static let zero = Rect(size: .zero)

  package init(origin: Point = .zero, size: Size) {
    self.origin = origin
    self.size = size
  }

  package init(x: Int, y: Int, width: Int, height: Int) {
    self.init(origin: Point(x: x, y: y), size: Size(width: width, height: height))
  }

  package var width: Int { size.width }
  package var height: Int { size.height }
  package var minX: Int { origin.x }
  package var minY: Int { origin.y }
  package var maxX: Int { minX + width }
  package var maxY: Int { minY + height }
  package var isEmpty: Bool { width == 0 || height == 0 }

  package func contains(_ point: Point) -> Bool {
    point.x >= minX && point.x < maxX && point.y >= minY && point.y < maxY
  }

  package func intersection(_ other: Rect) -> Rect {
    let x = max(minX, other.minX)
    let y = max(minY, other.minY)
    return Rect(x: x, y: y, width: min(maxX, other.maxX) - x, height: min(maxY, other.maxY) - y)
  }

  package func offsetBy(dx: Int, dy: Int) -> Rect {
    Rect(x: minX + dx, y: minY + dy, width: width, height: height)
  }

  package func insetBy(dx: Int, dy: Int) -> Rect {
    inset(top: dy, left: dx, bottom: dy, right: dx)
  }

  package func inset(top: Int = 0, left: Int = 0, bottom: Int = 0, right: Int = 0) -> Rect {
    Rect(x: minX + left, y: minY + top, width: width - left - right, height: height - top - bottom)
  }

  /// A rectangle of the given size in the middle of this one, cut down if it does not fit.
  package func centering(_ wanted: Size) -> Rect {
    let fitted = wanted.limited(to: size)
    let corner = Point(x: minX + (width - fitted.width) / 2, y: minY + (height - fitted.height) / 2)
    return Rect(origin: corner, size: fitted)
  }

  /// One row of this rectangle, counted from its top.
  package func row(_ index: Int) -> Rect {
    Rect(x: minX, y: minY + index, width: width, height: 1).intersection(self)
  }
}
