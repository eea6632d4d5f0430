import FoundationEssentials
import Study
import TestSupport
import Testing

struct MemoryCommandTests {
  let program: TestProgram
  let easy = String(repeating: "\n4\n", count: 9)

  init() throws {
    program = try TestProgram(words: TestApp.words)
    program.run("review", "--deck", "T", input: easy)
  }

  @Test func `reset needs a selection, and keeps the answers`() {
    #expect(program.run("reset").status == 2)
    #expect(program.run("reset", "--deck", "T", "--lesson", "7").status == 1)
    #expect(
      program.run("reset", "--deck", "T", "--lesson", "1").output == "Started 2 words afresh.\n")
    #expect(program.run("review", "--deck", "T").output.hasPrefix("[2 left] rēx"))
    #expect(program.run("stats", "--json").output.hasPrefix(#"{"today":{"answers":5,"#))
  }

  @Test func `an import says how many of its words are learnt or marked`() throws {
    program.run("known", try program.folder.write("known.txt", Array("via\n".utf8)))
    let list = "latin,meaning\nrex,ruler\naqua,water\nvia,road\nnauta,sailor\n"
    let file = try program.folder.write("New.csv", Array(list.utf8))
    #expect(program.run("import", file).output == "New: 4 added (you know 3 already).\n")
  }

  @Test func `a word that keeps lapsing is named, and listed as hard`() {
    var remarks: [String] = []
    for _ in 1...CardStanding.lapsesOfAHardCard {
      program.clock.advance(days: 20)
      remarks.append(program.run("review", "--deck", "T", "--lesson", "10", input: "\n1\n").errors)
    }
    #expect(remarks == ["", "", "", "You keep forgetting “bonus”. See `tabella list --hard`.\n"])
    #expect(
      program.run("list", "--deck", "T", "--hard").output == "bonus, bona, bonum\tgood\t10\tT\n")
  }

  @Test func `stats takes a selection`() {
    let json = program.run("stats", "--deck", "T", "--lesson", "2", "--json").output
    #expect(
      json.hasPrefix(#"{"today":{"answers":2,"right":2,"new":2,"retention":null},"streak":1,"#))
    #expect(json.contains(#""lessons":[{"lesson":"2","terms":2,"seen":2,"learnt":2,"mature":0}]"#))
    #expect(program.run("stats", "--lesson", "10").output.hasPrefix("Today:          1 answer,"))
  }

  @Test func `a limited review says what waits, and more goes past the limit`() {
    program.clock.advance(days: 60)
    program.run("config", "reviews-per-day", "2")
    #expect(program.run("config").output.contains("\nreviews-per-day  2\n"))
    let limited = program.run("review", "--all", input: easy)
    #expect(limited.errors == "3 due cards left for later. New words wait meanwhile.\n")
    #expect(program.run("review", "--all", "--more", "2").output.hasPrefix("[2 left]"))
    #expect(program.run("review", "--more", "2", "--count", "2").status == 2)
  }

  @Test func `what a clock at 1970 wrote can be exported and imported`() throws {
    program.clock.advance(seconds: 300 - Int(program.clock.now.timeIntervalSince1970))
    #expect(program.run("review", "--deck", "T", input: easy).status == 0)
    let file = program.folder.path("all.json")
    program.run("export", "--deck", "T", "-o", file)
    #expect(try TestProgram().run("import", file).output.contains("10 past answers"))
  }
}
