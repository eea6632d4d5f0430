import Files
import FoundationEssentials
import TestSupport
import Testing

struct OutputFileTests {
  let folder: TemporaryFolder
  private var files: FileManager { .default }

  init() throws {
    folder = try TemporaryFolder()
  }

  @Test func `the old file is swapped for a whole new one, never written into`() throws {
    let path = try folder.write("list.csv", "old")
    try files.linkItem(atPath: path, toPath: folder.path("held"))
    try files.setAttributes([.posixPermissions: 0o600], ofItemAtPath: path)
    try OutputFile(path: path).replace(with: Array("new".utf8))
    #expect(try String(contentsOfFile: path, encoding: .utf8) == "new")
    #expect(try String(contentsOfFile: folder.path("held"), encoding: .utf8) == "old")
    #expect(try files.attributesOfItem(atPath: path)[.posixPermissions] as? UInt == 0o600)
    #expect(try files.contentsOfDirectory(atPath: folder.path).sorted() == ["held", "list.csv"])
  }

  @Test func `a symbolic link keeps pointing at the file`() throws {
    let path = try folder.write("list.csv", "old")
    try files.createSymbolicLink(atPath: folder.path("link"), withDestinationPath: path)
    let link = OutputFile(path: folder.path("link"))
    try link.replace(with: Array("new".utf8))
    #expect(try String(contentsOfFile: path, encoding: .utf8) == "new")
  }

  @Test func `a failure names the file and the cause`() {
    let path = folder.path("absent/list.csv")
    let error = #expect(throws: OutputFile.Failure.self) {
      try OutputFile(path: path).replace(with: [])
    }
    #expect(
      error?.description
        == "Cannot write \(path): no such file or directory. Choose another place and try again."
    )
  }
}
