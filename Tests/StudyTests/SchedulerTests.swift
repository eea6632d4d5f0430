import FoundationEssentials
import TestSupport
import Testing

@testable import Study

func time(_ text: String) throws -> Date {
  try Date(text, strategy: .iso8601)
}

struct SchedulerTests {
  let scheduler = Scheduler(calendar: StudyCalendar())

  @Test(arguments: Rating.allCases)
  func `no review takes a memory out of its bounds`(rating: Rating) {
    for stability in [Memory.stabilities.lowerBound, Memory.stabilities.upperBound] {
      let memory = Memory(stability: stability, difficulty: 1).reviewed(
        rating, afterDays: 20_000, using: .standard)
      #expect(Memory.stabilities.contains(memory.stability))
    }
  }

  @Test func `every row of the reference vectors is matched`() throws {
    var last: (schedule: Schedule, time: Date)?
    let rows = try Project.table("fsrs-vectors.tsv")
    #expect(rows.count == 1625)
    for row in rows {
      if row["step"] == "1" { last = nil }
      let now = try time(row["review_time", default: ""])
      let rating = try #require(row["rating"].flatMap { Int($0) }.flatMap(Rating.init))
      let days = last.map { max(0, Int(now.timeIntervalSince($0.time)) / 86_400) } ?? 0
      let next = scheduler.transition(from: last?.schedule, rating: rating, afterDays: days)
      let due =
        switch next.wait {
        case .seconds(let seconds): now + Double(seconds)
        case .days(let days): now + Double(days * 86_400)
        }
      let stability = try #require(row["stability"].flatMap(Double.init))
      let difficulty = try #require(row["difficulty"].flatMap(Double.init))
      #expect(next.phase.rawValue == row["state"], "\(row)")
      #expect(try due == time(row["due", default: ""]), "\(row)")
      #expect(abs(next.memory.stability / stability - 1) < 1e-9, "\(row)")
      #expect(abs(next.memory.difficulty / difficulty - 1) < 1e-9, "\(row)")
      last = (Schedule(phase: next.phase, step: next.step, memory: next.memory, due: due), now)
    }
  }

  @Test func `a night counts as a day, however short`() throws {
    var generator = SeededGenerator(seed: 1)
    let evening = scheduler.review(
      nil, of: .meaning, rating: .good, at: try time("2027-01-04T20:00:00Z"), using: &generator)
    let morning = scheduler.review(
      evening, of: .meaning, rating: .good, at: try time("2027-01-05T08:00:00Z"), using: &generator)
    #expect(
      morning.schedule.memory
        == evening.schedule.memory.reviewed(.good, afterDays: 1, using: .standard))
    #expect(scheduler.wait(of: evening) == .seconds(600))
    #expect(morning.schedule.due.formatted(.iso8601).hasSuffix("T04:00:00Z"))
  }

  @Test(arguments: [
    (1, 1...1), (2, 2...2), (8, 6...10), (100, 93...107), (36_500, 34_673...36_500),
  ])
  func `fuzz stays near the interval`(days: Int, allowed: ClosedRange<Int>) {
    var generator = SeededGenerator(seed: 1)
    let drawn = Set((0..<200).map { _ in Scheduler.fuzzed(days, using: &generator) })
    #expect(drawn.allSatisfy(allowed.contains))
    #expect(drawn.count >= min(allowed.count, 15))
  }

  @Test func `waits are written in a few characters`() {
    let waits: [Wait] = [.seconds(60), .seconds(330), .days(8), .days(92), .days(550)]
    #expect(waits.map(\.description) == ["1m", "6m", "8d", "3mo", "1.5y"])
  }
}
