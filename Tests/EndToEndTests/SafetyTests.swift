import FoundationEssentials
import Glibc
import TestSupport
import Testing

struct SafetyTests {
  var installation: Installation
  let longList: String

  init() throws {
    installation = try Installation()
    let rows = (0..<60_000).map { "glurum \($0),word \($0)\n" }
    longList = try installation.home.write("long.csv", "Latin,English\n" + rows.joined())
  }

  @Test func `an import killed in the middle of its writing leaves nothing`() throws {
    let child = try installation.start("import", longList, "--deck", "T")
    var log = stat()
    try waitUntil("the import to write") {
      stat(installation.store + "-wal", &log) == 0 && log.st_size > 100_000
        || access("/proc/\(child.id)/exe", F_OK) != 0
    }
    kill(child.id, SIGKILL)
    _ = try child.wait()
    #expect(try [3, 60_003].contains(installation.termCount))
    #expect(try installation.run("check").contains("is whole"))
  }

  @Test func `several programs on one store lose no answer`() throws {
    let drills = try (0..<6).map { _ in try installation.start("drill", input: "\ny\n\ny\n\ny\n") }
    #expect(try drills.map { try $0.wait().status } == [0, 0, 0, 0, 0, 0])
    #expect(try installation.answerCount == 18)
  }

  @Test func `a write that the disk refuses is reported, and changes nothing`() throws {
    let outcome = try installation.shell("ulimit -f 2000; $0 import long.csv --deck T")
    #expect(outcome.status == 1)
    #expect(outcome.errors.contains("words.sqlite"))
    #expect(try installation.termCount == 3)
    #expect(try installation.shell("$0 list >/dev/full").errors.contains("no space left"))
  }

  @Test func `an export that fails leaves the earlier file whole`() throws {
    let path = try installation.home.write("out.csv", "earlier")
    #expect(try installation.shell("ulimit -f 100; $0 export -o out.csv").status == 1)
    #expect(try String(contentsOfFile: path, encoding: .utf8) == "earlier")
  }

  @Test func `a store in a read-only folder can be read, and says why it cannot be written`() throws
  {
    // Permissions do not bind root, so root runs a copy of the program as nobody.
    let user = getuid() == 0 ? "setpriv --reuid 65534 --regid 65534 --clear-groups" : ""
    let outcome = try installation.shell(
      "cp $0 tabella; chmod -R a+rX-w .; \(user) ./tabella drill --deck T; s=$?; chmod -R u+w .; exit $s",
      input: "\ny\n")
    #expect(outcome.status == 1)
    #expect(outcome.output.hasPrefix("[1/3]"))
    #expect(outcome.errors.contains("read-only"))
  }

  @Test func `a closed pipe ends the program quietly`() throws {
    let outcome = try installation.shell("$0 list | head -n 1")
    #expect((outcome.output.split(separator: "\n").count, outcome.errors) == (1, ""))
  }

  @Test mutating func `the static binary knows the local time zone and Windows-1252`() throws {
    let days = try ["WEST+12", "EAST-12"].map { zone in
      installation.environment["TZ"] = zone
      return try installation.run("plan", "--by", "tomorrow")
    }
    #expect(days[0] != days[1])
    let list = try installation.home.write(
      "old.csv", Array("Latein;Deutsch\nrex;K".utf8) + [0xF6] + "nig\n".utf8)
    try installation.run("import", list)
    #expect(try installation.run("list", "--deck", "old").contains("König"))
  }

  @Test func `a store on a full disk can still be read`() throws {
    let outcome = try installation.shell(
      "(ulimit -f 8; $0 list --deck T; $0 config macrons ignore 2>&1) | cat")
    let lines = outcome.output.split(separator: "\n")
    #expect(lines.count == 4)
    #expect(lines.last?.hasPrefix("tabella: The disk is full") == true)
  }
}
