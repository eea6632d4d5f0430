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
