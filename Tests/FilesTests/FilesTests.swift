import Files
import Glibc
import TestSupport
import Testing

struct FilesTests {
  @Test(arguments: [
    Array("rēx/王.csv".utf8), [0x63, 0xE9, 0x2E], [0xFF, 0xC3, 0xE2, 0x82], [0x80],
    Array("\u{10FEE9}".utf8),
  ])
  func `any bytes go back to the system as they came`(bytes: [UInt8]) {
    let path = bytes.map { CChar(truncatingIfNeeded: $0) } + [0]
    #expect(String(systemPath: path).systemPath == path)
  }

  @Test func `a name that is not UTF-8 is listed, found and shown`() throws {
    let folder = try TemporaryFolder()
    let name = String(systemPath: [0x63, 0x61, 0x66, CChar(truncatingIfNeeded: 0xE9), 0])
    #expect(mkdir(folder.path(name).systemPath, 0o700) == 0)
    defer { rmdir(folder.path(name).systemPath) }
    #expect(FileSystem.names(in: folder.path) == [name])
    #expect(FileSystem.isFolder(folder.path(name)))
    #expect(name.legible == "café")
  }

  @Test func `temporary files go at Ctrl-C`() async throws {
    let folder = try TemporaryFolder()
    let draft = try folder.write("draft", "half")
    await #expect(processExitsWith: .signal(SIGINT)) { [draft = draft as String] in
      // Tests may be started with the signal ignored, and their threads block it.
      signal(SIGINT, SIG_DFL)
      var none = sigset_t()
      sigemptyset(&none)
      pthread_sigmask(SIG_SETMASK, &none, nil)
      TemporaryFiles.watchSignals()
      TemporaryFiles.using([draft]) { _ = raise(SIGINT) }
    }
    #expect(FileSystem.names(in: folder.path).isEmpty)
  }

  @Test func `temporary files go when their work ends`() throws {
    let folder = try TemporaryFolder()
    try TemporaryFiles.using([folder.path("work"), folder.path("work/draft")]) {
      mkdir(folder.path("work"), 0o700)
      try folder.write("work/draft", "half")
      try folder.write("result", "whole")
    }
    #expect(FileSystem.names(in: folder.path) == ["result"])
  }
}
