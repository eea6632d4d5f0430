import FoundationEssentials

/// A row's place in a table.
public typealias IndexPath = FoundationEssentials.IndexPath

nonisolated extension IndexPath {
  package init(row: Int, section: Int = 0) { self.init(indexes: [section, row]) }

  package var section: Int { self[0] }
  package var row: Int { self[1] }
}
