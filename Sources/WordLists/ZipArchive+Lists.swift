import Archive

extension ZipArchive {
  /// Opens a file that is being imported.
  convenience init(_ bytes: [UInt8]) throws {
    try self.init(bytes, limit: Limits.fileBytes)
  }
}

extension ListError.Cause {
  init(_ error: ArchiveError) {
    self =
      switch error {
      case .damaged: .damaged(kind: "file", detail: "it cannot be unpacked")
      case .encrypted: .unsupported(kind: "protected by a password")
      case .missingMember: .damaged(kind: "file", detail: "one of its parts is missing")
      case .tooLarge: .tooLargeUnpacked
      }
  }
}
